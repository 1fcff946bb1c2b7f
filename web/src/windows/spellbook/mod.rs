//! The spellbook, and the components that its spells burn.

mod components;

use assets::ui::Panel;
use game::{Event, Game, MagicCommand, Spell};
use leptos::prelude::*;
use protocol::{SpellId, SpellbookFilter};

use super::items::{Thing, drag, spell_picture};
use super::parts::{Page, button, tabs};
use crate::client;
use crate::keys::{self, Binding};
use crate::layout::{self, Icon};

const PAGES: &[Page] = &[("Spells", spells), ("Components", components::page)];
const SCHOOLS: [(&str, SpellbookFilter); 5] = [
    ("Creature", SpellbookFilter::CREATURE),
    ("Item", SpellbookFilter::ITEM),
    ("Life", SpellbookFilter::LIFE),
    ("War", SpellbookFilter::WAR),
    ("Void", SpellbookFilter::VOID),
];
const LEVELS: [&str; 8] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII"];
/// A book may hold thousands of spells, so only the rows in sight are made: enough for the tallest panel.
const ROW_HEIGHT: usize = 34;
const ROWS_MADE: usize = 36;

pub fn bind() {
    let open = RwSignal::new(0);
    layout::own_panel(Panel::SPELLBOOK, || "Spellbook".to_owned(), move || tabs(PAGES, open));
    for (page, binding) in [Binding::Spellbook, Binding::Components].into_iter().enumerate() {
        keys::on_press(binding, move || {
            if open.get_untracked() == page {
                layout::toggle_panel(Panel::SPELLBOOK)
            } else {
                layout::open_panel(Panel::SPELLBOOK)
            }
            open.set(page);
        });
    }
}

fn spells() -> AnyView {
    let (query, first, chosen) = (RwSignal::new(String::new()), RwSignal::new(0), RwSignal::new(None));
    let book = Memo::new(move |_| client::watch(Event::Spellbook, |game| game.spellbook(&query.read())));
    let first_made = Memo::new(move |_| first.get().min(book.read().len().saturating_sub(ROWS_MADE)));
    let in_sight = move || book.read().iter().skip(first_made.get()).take(ROWS_MADE).cloned().collect::<Vec<_>>();
    let room =
        move || format!("height:{}px;padding-top:{}px", book.read().len() * ROW_HEIGHT, first_made.get() * ROW_HEIGHT);
    let with_chosen = |label, command: fn(SpellId) -> MagicCommand| {
        button(label, move || chosen.get().map(command).into_iter().for_each(client::send))
    };
    let levels =
        (0..).zip(LEVELS).map(|(level, name)| filter((name, (SpellbookFilter::LEVEL1.bits() << level).into())));
    view! {
        <div class="stack">
            <input type="search" placeholder="Search" aria-label="Search the spellbook" bind:value=query />
            <div class="filters">{SCHOOLS.map(filter)}</div>
            <div class="filters">{levels.collect_view()}</div>
            <div class="rows" on:scroll:target=move |event| first.set(event.target().scroll_top().max(0) as usize / ROW_HEIGHT)>
                <div style=room>
                    <For each=in_sight key=|spell| (spell.id, spell.icon) children=move |spell| row(spell, chosen) />
                </div>
                {move || book.read().is_empty().then(|| view! { <p class="dim">"No spell matches."</p> })}
            </div>
            <fieldset class="buttons" disabled=move || chosen.read().is_none()>
                {[with_chosen("Cast", MagicCommand::Cast), with_chosen("Add to bar", add_to_bar), with_chosen("Forget", MagicCommand::Forget)]}
            </fieldset>
        </div>
    }
    .into_any()
}

fn add_to_bar(spell: SpellId) -> MagicCommand {
    MagicCommand::AddToBar { spell, index: client::read(|game| game.spell_bar().len()) }
}

fn filter((name, bit): (&'static str, SpellbookFilter)) -> impl IntoView {
    let shown = || client::watch(Event::Spellbook, Game::spellbook_filter);
    let toggle = move |_| client::send(MagicCommand::SetFilter(untrack(shown) ^ bit));
    view! { <button aria-pressed=move || shown().contains(bit).to_string() on:click=toggle>{name}</button> }
}

fn row(spell: Spell, chosen: RwSignal<Option<SpellId>>) -> impl IntoView {
    let (id, picture) = (spell.id, spell_picture(&spell));
    view! {
        <div
            class="line pictured"
            data-tip=spell.description
            aria-selected=move || (chosen.get() == Some(id)).to_string()
            on:pointerdown=move |press| {
                chosen.set(Some(id));
                drag::begin(&press, Thing::Spell(id), Some(picture), |_| ());
            }
            on:dblclick=move |_| client::send(add_to_bar(id))
            on:contextmenu=move |_| Thing::Spell(id).examine()
        >
            <Icon picture />
            <span>{spell.name}</span>
        </div>
    }
}
