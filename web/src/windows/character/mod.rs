//! The character sheet: attributes, skills and titles.

use std::cmp::Ordering;

use assets::ui::{Panel, Picture};
use game::text::{counted, grouped, words};
use game::{CharacterCommand, Event, Game, Stat, StatRow};
use leptos::prelude::*;
use protocol::Training;

use super::parts::{Page, button_if, buttons, fact, following, heading, line, paragraph, tabs};
use crate::client;
use crate::keys::Binding;
use crate::layout::{self, Icon};

const PAGES: &[Page] = &[
    ("Attributes", || stats(Game::attribute_rows)),
    ("Skills", || stats(Game::skill_rows)),
    ("Titles", || following(Event::Titles, titles)),
];

pub fn bind() {
    let open = RwSignal::new(0);
    let title = || client::watch(Event::Stats, |game| game.player_name().to_owned());
    layout::own_panel(Panel::CHARACTER, title, move || {
        view! { <div class="character"><header>{summary}</header>{tabs(PAGES, open)}</div> }
    });
    super::parts::open_tabs_by_key(Panel::CHARACTER, open, &[Binding::Attributes, Binding::Skills]);
}

fn summary() -> Vec<AnyView> {
    client::track(Event::Titles);
    client::watch(Event::Stats, |game| {
        let experience = game.experience();
        let next = experience
            .to_next_level
            .map_or("The highest level".to_owned(), |left| format!("{} to the next level", grouped(left)));
        let mut parts = vec![
            fact(game.player_description(), format!("Level {}", experience.level)),
            view! { <progress value=experience.progress aria-label="Progress to the next level"></progress> }
                .into_any(),
            fact(format!("{} experience", grouped(experience.total)), next),
        ];
        parts.extend(
            experience
                .luminance
                .map(|(held, most)| fact("Luminance", format!("{} / {}", grouped(held), grouped(most)))),
        );
        parts
    })
}

fn stats(rows: fn(&Game) -> Vec<StatRow>) -> AnyView {
    let rows = Memo::new(move |_| client::watch(Event::Stats, rows));
    let chosen = RwSignal::new(None);
    let list = move || {
        let (mut parts, mut section) = (Vec::new(), None);
        for row in rows.get() {
            match row.training {
                training if training == section => {}
                Some(Training::INACTIVE) => parts.push(heading("Unusable until trained")),
                training => parts.push(heading(words(training.and_then(Training::name)))),
            }
            section = row.training;
            parts.push(stat_row(row, chosen));
        }
        parts
    };
    let footer =
        move || client::watch(Event::Stats, |game| spending(game, chosen.get().map(|stat| game.stat_row(stat))));
    view! { <div class="stats"><div role="listbox">{list}</div><footer>{footer}</footer></div> }.into_any()
}

fn stat_row(StatRow { stat, name, icon, rating, description, .. }: StatRow, chosen: RwSignal<Option<Stat>>) -> AnyView {
    let tone = match rating.current.cmp(&rating.base) {
        Ordering::Greater => "good",
        Ordering::Less => "bad",
        Ordering::Equal => "",
    };
    let selected = move || (chosen.get() == Some(stat)).to_string();
    view! {
        <div class="line" role="option" title=description aria-selected=selected on:click=move |_| chosen.set(Some(stat))>
            <span>{icon.some().map(|icon| view! { <span class="small-icon"><Icon picture=Picture::Art(icon) /></span> })}{name}</span>
            <span class="dim">{(!tone.is_empty()).then(|| format!("({})", rating.base))}</span>
            <span class=tone>{rating.current}</span>
        </div>
    }
    .into_any()
}

/// What there is to spend, and what the chosen row would cost.
fn spending(game: &Game, row: Option<StatRow>) -> Vec<AnyView> {
    let experience = game.experience();
    let purse = fact(
        format!("{} unassigned experience", grouped(experience.unassigned)),
        counted(experience.skill_credits, "credit"),
    );
    let offer = match row {
        None => paragraph("dim", "Choose a row to raise it."),
        Some(StatRow { stat: Stat::Skill(skill), train_cost: Some(credits), affordable, .. }) => {
            let label = format!("Train for {}", counted(credits, "credit"));
            buttons(vec![button_if(affordable, label, move || client::send(CharacterCommand::Train(skill)))])
        }
        Some(StatRow { stat, raise_cost: Some(cost), affordable, .. }) => {
            let raise = |enabled, ranks, cost| {
                button_if(enabled, format!("+{ranks} for {}", grouped(cost)), move || {
                    client::send(CharacterCommand::Raise(stat, ranks))
                })
            };
            let several = game
                .raise_offer(stat, 10)
                .filter(|&(ranks, _)| ranks > 1)
                .map(|(ranks, cost)| raise(true, ranks, cost));
            buttons([raise(affordable, 1, cost)].into_iter().chain(several).collect())
        }
        Some(StatRow { name, .. }) => paragraph("dim", format!("{name} can go no higher.")),
    };
    vec![purse, offer]
}

fn titles(game: &Game) -> Vec<AnyView> {
    let row = |(title, name)| {
        let shown = title == game.title();
        line(
            name,
            vec![button_if(!shown, if shown { "Shown" } else { "Show" }, move || {
                client::send(CharacterCommand::SetTitle(title))
            })],
        )
    };
    let rows: Vec<_> = game.titles().into_iter().map(row).collect();
    if rows.is_empty() { vec![paragraph("dim", "You have earned no titles yet.")] } else { rows }
}
