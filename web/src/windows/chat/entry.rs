//! A chat window's edit box.

use assets::ui::elements::chat;
use game::{ChatCommand, MESSAGE_LIMIT};
use leptos::ev;
use leptos::prelude::*;
use protocol::CharacterOption;
use web_sys::HtmlInputElement;

use crate::client;
use crate::layout::Node;

pub fn bind(window: Node) -> HtmlInputElement {
    let field = window.child(chat::ENTRY);
    let input = move || field.input("Chat");
    input().set_max_length(MESSAGE_LIMIT as i32);
    // How far back in the history the box is, where 0 is what is being typed.
    let depth = StoredValue::new(0_usize);

    let send = move || {
        let text = input().value();
        input().set_value("");
        depth.set_value(0);
        let stays = client::read(|game| game.option(CharacterOption::STAY_IN_CHAT_MODE_AFTER_SENDING_MESSAGE));
        if text.is_empty() || !stays {
            input().blur().ok();
        }
        if !text.trim().is_empty() {
            client::send(ChatCommand::Submit(text));
        }
    };
    let recall = move |wanted: usize| {
        let text = wanted.checked_sub(1).map(|back| client::read(|game| game.chat_history(back).map(str::to_owned)));
        if let Some(text) = text.unwrap_or(Some(String::new())) {
            depth.set_value(wanted);
            input().set_value(&text);
        }
    };
    window.child(chat::SEND).on_click(send);
    field.on(ev::keydown, move |event| {
        // A key that is held for running, or that is finishing a composed letter, is not meant for us.
        if event.repeat() || event.is_composing() {
            return;
        }
        match event.key().as_str() {
            "Enter" => send(),
            "ArrowUp" => recall(depth.get_value() + 1),
            "ArrowDown" if depth.get_value() > 0 => recall(depth.get_value() - 1),
            _ => return,
        }
        event.prevent_default();
    });
    input()
}
