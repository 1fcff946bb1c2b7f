//! A chat window's lines. New ones are added and old ones dropped by hand, so a line costs the same however many
//! there are, and a selection in the rest is left alone.

use assets::ui::elements::chat;
use game::{Event, Game, Line, NAME_COLOR, Transcript};
use gloo::events::EventListener;
use leptos::ev;
use leptos::prelude::*;
use protocol::CharacterOption;
use wasm_bindgen::JsValue;
use web_sys::{Element, HtmlInputElement};

use crate::client;
use crate::layout::Node;

/// Scrolled up by no more than this many pixels, the window still follows new lines.
const SLACK: i32 = 4;

pub fn bind(window: Node, number: usize, input: HtmlInputElement) {
    let transcript = window.child(chat::TRANSCRIPT);
    transcript.set_attribute("role", Some("log"));
    let (following, unread) = (StoredValue::new(true), RwSignal::new(false));
    let to_end = move || transcript.port().set_scroll_top(transcript.port().scroll_height());
    window.find(chat::UNREAD).map(|marker| marker.visible(move || unread.get()).on_click(to_end));
    StoredValue::new_local(EventListener::new(&transcript.port(), "scroll", move |_| {
        let port = transcript.port();
        following.set_value(port.scroll_height() - port.client_height() - port.scroll_top() <= SLACK);
        if following.get_value() && unread.get_untracked() {
            unread.set(false);
        }
    }));

    let style = Memo::new(move |_| {
        (
            client::watch(Event::ChatSettings, |game| game.chat_filter(number)),
            client::option(CharacterOption::DISPLAY_TIMESTAMPS),
        )
    });
    // Each run leaves the style that it wrote in, and the first line that it has not seen.
    Effect::new(move |before: Option<(_, u64)>| {
        let (paper, now @ (filter, stamped)) = (transcript.paper(), style.get());
        let mut next = before.filter(|&(style, _)| style == now).map_or(0, |(_, next)| next);
        if next == 0 {
            paper.set_text_content(None);
        }
        let mut added = false;
        client::watch(Event::Chat, |game| {
            let fresh = game.chat().lines().rev().take_while(|line| line.id >= next).count();
            for line in game.chat().lines().skip(game.chat().lines().len() - fresh) {
                next = line.id + 1;
                added |= filter.shows(line.kind) && append(&paper, game, line, stamped).is_ok();
            }
        });
        while let Some(oldest) =
            paper.first_element_child().filter(|_| paper.child_element_count() as usize > Transcript::LIMIT)
        {
            oldest.remove();
        }
        match (added, following.get_value()) {
            (true, true) => to_end(),
            (true, false) => unread.set(true),
            (false, _) => {}
        }
        (now, next)
    });

    transcript.on(ev::click, move |event| {
        let clicked = event_target::<Element>(&event);
        if let Some(name) = clicked.text_content().filter(|_| clicked.class_name() == "speaker") {
            input.set_value(&format!("/tell {name}, "));
            input.focus().ok();
        }
    });
}

fn append(paper: &Element, game: &Game, line: &Line, stamped: bool) -> Result<(), JsValue> {
    let coloured = |tag, color| {
        let element = document().create_element(tag)?;
        element.set_attribute("style", &format!("color:{color}")).map(|()| element)
    };
    let row = coloured("div", line.color())?;
    if stamped {
        let then = js_sys::Date::new(&(js_sys::Date::now() - (game.now() - line.time) * 1000.0).into());
        row.append_with_str_1(&format!("{:02}:{:02} ", then.get_hours(), then.get_minutes()))?;
    }
    let (before, name, after) = line.parts();
    row.append_with_str_1(before)?;
    if !name.is_empty() {
        let speaker = coloured("span", NAME_COLOR)?;
        speaker.set_class_name("speaker");
        speaker.append_with_str_1(name)?;
        row.append_with_node_1(&speaker)?;
    }
    row.append_with_str_1(after)?;
    paper.append_with_node_1(&row)
}
