//! The row of lamps, and the small panels that they open.

use assets::ui::elements::lamps;
use assets::ui::{Panel, State};
use game::{BurdenLevel, Event, Game, Lamps, LinkQuality, SessionCommand, text};
use leptos::prelude::*;

use crate::{client, layout};

type Reading = fn(Lamps) -> State;

pub fn bind() {
    let window = layout::window(lamps::ROOT);
    let now = Memo::new(|_| {
        [Event::Link, Event::Enchantments, Event::Burden].into_iter().for_each(client::track);
        client::read(Game::lamps)
    });
    let states: [(_, _, _, Reading); 5] = [
        (lamps::LINK, Panel::LINK, "Connection", |lamps| link_state(lamps.link)),
        (lamps::HELPFUL, Panel::HELPFUL_EFFECTS, "Helpful spells", |lamps| lit(lamps.helpful)),
        (lamps::HARMFUL, Panel::HARMFUL_EFFECTS, "Harmful spells", |lamps| lit(lamps.harmful)),
        (lamps::VITAE, Panel::VITAE, "Vitae penalty", |lamps| lit(lamps.vitae)),
        (lamps::BURDEN, Panel::CHARACTER_INFO, "Burden", |lamps| burden_state(lamps.burden)),
    ];
    for (id, panel, name, state) in states {
        window
            .child(id)
            .state(move || state(now.get()))
            .on_click(move || layout::toggle_panel(panel))
            .set_tooltip(name);
    }
    window.child(lamps::GAME).set_state(State::GHOSTED);

    let asking = RwSignal::new(false);
    window.child(lamps::LOG_OFF).on_click(move || asking.set(true));
    Effect::new(move || {
        if asking.get() {
            layout::ask("Log off, and go back to the list of characters?", move |yes| {
                asking.set(false);
                if yes {
                    client::send(SessionCommand::LogOff);
                }
            });
        }
    });

    prose_panel(Panel::LINK, "Connection", Event::Link, link_text);
    prose_panel(Panel::CHARACTER_INFO, "Burden", Event::Burden, burden_text);
}

fn lit(lit: bool) -> State {
    if lit { State::NORMAL } else { State::GHOSTED }
}

fn link_state(link: LinkQuality) -> State {
    match link {
        LinkQuality::Good => State::LINK_GOOD,
        LinkQuality::Uncertain => State::LINK_UNCERTAIN,
        LinkQuality::Bad => State::LINK_BAD,
        LinkQuality::Lost => State::LINK_LOST,
    }
}

fn burden_state(burden: BurdenLevel) -> State {
    match burden {
        BurdenLevel::Light => State::UNBURDENED,
        BurdenLevel::Encumbered => State::BURDENED,
        BurdenLevel::Overloaded => State::OVERBURDENED,
    }
}

fn prose_panel(panel: Panel, title: &'static str, event: Event, prose: fn(&Game) -> String) {
    let view = move || view! { <p class="padded">{move || client::watch(event, prose)}</p> };
    layout::own_panel(panel, || title.to_owned(), view);
}

fn link_text(game: &Game) -> String {
    match (game.lamps().link, game.round_trip()) {
        (LinkQuality::Good, Some(seconds)) => format!("The server answers in {:.0} ms.", seconds * 1000.0),
        (LinkQuality::Good, None) => "The connection is good.".to_owned(),
        _ => "The server has not answered for a while. If this goes on, check your connection.".to_owned(),
    }
}

fn burden_text(game: &Game) -> String {
    let burden = game.burden();
    format!(
        "You carry {} units, which is {}% of the {} that you can carry freely. More than that slows your running and \
         jumping, and weakens your defences.",
        text::grouped(burden.carried),
        burden.percent(),
        text::grouped(burden.capacity)
    )
}
