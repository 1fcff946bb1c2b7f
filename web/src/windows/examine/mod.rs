//! The examine window: a page each for an item, a creature and a spell.

use assets::ui::Picture;
use assets::ui::elements::examine;
use game::{Detail, Event, Examination, ExamineCommand, Game, Inscription, Subject, Tone};
use leptos::prelude::*;

use crate::layout::{self, Icon, Node};
use crate::scene::ObjectFigure;
use crate::{client, keys};

type Shown = Memo<Option<Examination>>;

pub fn bind() {
    let shown = Memo::new(|_| client::watch(Event::Examined, Game::examination));
    let close = || client::send(ExamineCommand::Close);
    keys::on_cancel(move || shown.get_untracked().map(|_| close()).is_some());
    layout::window(examine::ROOT).when_shown(
        move || shown.read().is_some(),
        move |window| {
            window.child(examine::TITLE).text(move || shown.get().map(|shown| shown.title).unwrap_or_default());
            window.child(examine::CLOSE).on_click(close);
            item_page(window.child(examine::ITEM_PAGE), shown);
            creature_page(window.child(examine::CREATURE_PAGE), shown);
            spell_page(window.child(examine::SPELL_PAGE), shown);
        },
    );
}

/// What one page shows, while it is that page's turn.
fn part<T>(shown: Shown, pick: fn(Subject, Vec<Detail>) -> Option<T>) -> Memo<Option<T>>
where
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| shown.get().and_then(|shown| pick(shown.subject, shown.details)))
}

fn item_page(page: Node, shown: Shown) {
    let details = part(shown, |subject, details| matches!(subject, Subject::Item { .. }).then_some(details));
    page.visible(move || details.read().is_some());
    page.child(examine::ITEM_TEXT).mount(move || move || lines(details.get(), "prose"));

    let inscription =
        part(shown, |subject, _| if let Subject::Item { inscription, .. } = subject { inscription } else { None });
    let field = |Inscription { text, editable, .. }| {
        view! {
            <textarea
                class="inscription" aria-label="Inscription" readonly=!editable
                placeholder=editable.then_some("Write an inscription here") prop:value=text
                on:change:target=|event| client::send(ExamineCommand::Inscribe(event.target().value()))
            ></textarea>
        }
    };
    page.child(examine::INSCRIPTION)
        .visible(move || inscription.read().is_some())
        .mount(move || move || inscription.get().map(field));
    let scribe = move || inscription.get().map(|it| it.scribe).filter(|scribe| !scribe.is_empty());
    page.child(examine::SIGNATURE).text(move || scribe().map(|scribe| format!("-- {scribe}")).unwrap_or_default());
}

fn creature_page(page: Node, shown: Shown) {
    let creature = part(shown, |subject, details| match subject {
        Subject::Creature { id, level, kind, stats } => Some((id, level, kind, [stats, details])),
        _ => None,
    });
    page.visible(move || creature.read().is_some());
    let id = Memo::new(move |_| creature.read().as_ref().map(|&(id, ..)| id));
    page.child(examine::VIEWPORT)
        .overlay(move || view! { <div class="backdrop-figure"><ObjectFigure object=id /></div> });
    page.child(examine::CREATURE_NAME).text(move || creature.get().map(|(_, _, kind, _)| kind).unwrap_or_default());
    let level = move || creature.get().and_then(|(_, level, ..)| level);
    page.child(examine::LEVEL).text(move || level().map_or("???".to_owned(), |level| level.to_string()));
    for (index, list) in [examine::STATS, examine::EXTRAS].into_iter().enumerate() {
        page.child(list)
            .mount(move || move || lines(creature.get().map(|(.., lists)| lists[index].clone()), "figures"));
    }
}

fn spell_page(page: Node, shown: Shown) {
    let spell = part(shown, |subject, details| match subject {
        Subject::Spell { icon, formula, .. } => Some((icon, formula, details)),
        _ => None,
    });
    page.visible(move || spell.read().is_some());
    page.child(examine::SPELL_ICON).picture(move || spell.get().map(|(icon, ..)| Picture::Art(icon)));
    let details = move || spell.get().map(|(.., details)| details).unwrap_or_default();
    let facts = move || details().into_iter().filter(|detail| !detail.label.is_empty());
    for (index, id) in [examine::SCHOOL, examine::MANA, examine::DURATION, examine::RANGE].into_iter().enumerate() {
        page.child(id).text(move || facts().nth(index).map(|fact| fact.to_string()).unwrap_or_default());
    }
    page.child(examine::SPELL_TEXT).text(move || details().pop().map(|last| last.value).unwrap_or_default());
    let component =
        |it: game::Component| view! { <span data-tip=it.name><Icon picture=Picture::Component(it.icon) /></span> };
    let formula = move || spell.get().into_iter().flat_map(|(_, formula, _)| formula).map(component).collect_view();
    page.child(examine::FORMULA).mount(move || view! { <div class="formula">{formula}</div> });
}

fn lines(details: Option<Vec<Detail>>, style: &'static str) -> impl IntoView {
    let line = |Detail { label, value, tone }| {
        let tone = match tone {
            Tone::Plain => "",
            Tone::Better => "good",
            Tone::Worse => "bad",
        };
        view! { <div>{(!label.is_empty()).then(|| view! { <dt>{label}</dt> })} <dd class=tone>{value}</dd></div> }
    };
    view! { <dl class=format!("details {style}")>{details.into_iter().flatten().map(line).collect_view()}</dl> }
}
