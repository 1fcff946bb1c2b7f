//! The spells that are in effect on the player, and the vitae penalty.

use std::time::Duration;

use assets::ui::Panel;
use game::{Event, Game, text};
use leptos::prelude::*;

use super::items::Thing;
use crate::client;
use crate::layout::{self, Icon};

pub fn bind() {
    for (panel, title, helpful) in
        [(Panel::HELPFUL_EFFECTS, "Helpful spells", true), (Panel::HARMFUL_EFFECTS, "Harmful spells", false)]
    {
        layout::own_panel(panel, move || title.to_owned(), move || effects(helpful));
    }
    layout::own_panel(Panel::VITAE, || "Vitae".to_owned(), || view! { <p class="padded">{vitae}</p> });
}

fn effects(helpful: bool) -> impl IntoView {
    let second = Trigger::new();
    if let Ok(timer) = set_interval_with_handle(move || second.notify(), Duration::from_secs(1)) {
        on_cleanup(move || timer.clear());
    }
    let effects = Memo::new(move |_| client::watch(Event::Enchantments, |game| game.effects(helpful)));
    let row = move |game::Effect { spell, name, description, ends, .. }| {
        let left = move || {
            second.track();
            let (now, shown) = client::watch(Event::Options, |game| {
                (game.now(), game.option(protocol::CharacterOption::DISPLAY_SPELL_DURATIONS))
            });
            ends.filter(|_| shown).map(|ends| text::duration((ends - now).max(0.0)))
        };
        view! {
            <div class="line pictured" data-tip=description on:contextmenu=move |_| Thing::Spell(spell).examine()>
                {Thing::Spell(spell).face().picture.map(|picture| view! { <Icon picture /> })}
                <span>{name}</span>
                <span class="dim">{left}</span>
            </div>
        }
    };
    view! {
        <div class="padded">
            <For each=move || effects.get() key=|effect| (effect.spell, effect.icon, effect.ends.map(f64::to_bits)) children=row />
            {move || effects.read().is_empty().then(|| view! { <p class="dim">"No such spell is on you."</p> })}
        </div>
    }
}

fn vitae() -> String {
    client::track(Event::Stats);
    match client::watch(Event::Enchantments, Game::vitae) {
        Some(game::Vitae { percent, experience }) => format!(
            "Death has weakened you: your vitals and skills are {percent}% lower. \
            Earn {} more experience to win back 1%.",
            text::grouped(experience)
        ),
        None => "You are at full strength.".to_owned(),
    }
}
