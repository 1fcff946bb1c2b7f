//! The main chat window and the four floating ones.

mod entry;
mod transcript;

use assets::ui::State;
use assets::ui::elements::{FLOATING_CHAT_CLOSE, FLOATING_CHAT_TITLE, FLOATING_CHATS, chat};
use game::{Audience, ChatCommand, Event, Game};
use leptos::prelude::*;

use crate::keys::{self, Binding};
use crate::layout::{self, Node};
use crate::{client, settings};

pub fn bind() {
    let main = layout::window(chat::ROOT);
    let input = connect(main, 0);
    keys::on_press(Binding::Chat, move || drop(input.focus()));
    audience_menu(main.child(chat::CHANNEL));

    let tall = RwSignal::new(false);
    let state = move || if tall.get() { State::MAXIMISED } else { State::MINIMISED };
    let maximise = main.child(chat::MAXIMISE).on_click(move || tall.update(|tall| *tall = !*tall));
    if maximise.element().state(State::MAXIMISED).is_some() {
        maximise.state(state);
    }
    Effect::new(move || main.set_attribute("data-tall", tall.get().then_some("")));

    for (number, (root, button)) in (1..).zip(FLOATING_CHATS.into_iter().zip(chat::FLOATING_BUTTONS)) {
        floating(number, layout::window(root), main.child(button));
    }
}

/// Returns the window's edit box.
fn connect(window: Node, number: usize) -> web_sys::HtmlInputElement {
    let input = entry::bind(window);
    transcript::bind(window, number, input.clone());
    input
}

fn floating(number: usize, window: Node, button: Node) {
    let setting = move || format!("chat-window.{number}");
    let is_open = Memo::new(move |_| settings::load(&setting()).unwrap_or(false));
    let toggle = move || settings::store(&setting(), Some((!is_open.get_untracked()).to_string()));
    button.lit(move || is_open.get()).on_click(toggle);
    window.visible(move || is_open.get());
    window.find(FLOATING_CHAT_CLOSE).map(|close| close.on_click(toggle));
    window.find(FLOATING_CHAT_TITLE).inspect(|title| title.set_text(&format!("Chat {number}")));
    connect(window, number);
}

/// The browser's own menu, unseen, over the dats' button.
fn audience_menu(button: Node) {
    let chosen = || client::watch(Event::ChatSettings, Game::audience);
    let option = move |audience: Audience| {
        let reachable = move || {
            [Event::Selection, Event::Fellowship, Event::Allegiance].into_iter().for_each(client::track);
            client::watch(Event::ChatSettings, |game| game.can_address(audience))
        };
        view! { <option prop:disabled=move || !reachable() prop:selected=move || chosen() == audience>{audience.label()}</option> }
    };
    button.set_text("");
    button.mount(move || {
        view! {
            {move || chosen().label()}
            <select
                class="audience" aria-label="Who hears you" on:mousedown=|event| event.stop_propagation()
                on:change:target=|event| {
                    let audience = Audience::ALL.get(event.target().selected_index() as usize);
                    audience.into_iter().for_each(|&audience| client::send(ChatCommand::SetAudience(audience)));
                    event.target().blur().ok();
                }
            >
                {Audience::ALL.map(option)}
            </select>
        }
    });
}
