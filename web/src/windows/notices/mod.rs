//! The messages that show over the scene.

use assets::ui::elements::world_view;
use game::Event;
use leptos::prelude::*;

use crate::{client, layout};

pub fn bind() {
    let lines = || {
        client::watch(Event::Notices, |game| game.chat().notices().map(|line| line.text.clone()).collect::<Vec<_>>())
    };
    let list = layout::screen().bare_child(world_view::MESSAGE_BOX).bare_child(world_view::MESSAGES);
    list.mount(move || view! { <div class="notices" role="status">{move || lines().join("\n")}</div> });
}
