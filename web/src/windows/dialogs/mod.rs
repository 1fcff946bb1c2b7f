//! The game's questions and messages, one at a time.

use game::{DialogCommand, Event};
use leptos::prelude::*;

use crate::{client, layout};

pub fn bind() {
    let first = Memo::new(|_| client::watch(Event::Dialog, |game| game.dialogs().first().cloned()));
    let answer = |yes| client::send(if yes { DialogCommand::Yes } else { DialogCommand::No });
    Effect::new(move || match first.get() {
        Some(dialog) if dialog.is_question() => untrack(|| layout::ask(&dialog.text, answer)),
        Some(dialog) => untrack(|| layout::tell(&dialog.text, move || answer(true))),
        None => {}
    });
}
