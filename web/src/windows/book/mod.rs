//! The book that is being read. A page that can be written on is saved when it loses the focus.

use assets::ui::Panel;
use game::{BookCommand, Event, Game, Reading};
use leptos::prelude::*;

use super::parts::{button, button_if, buttons, fact};
use crate::{client, layout};

pub fn bind() {
    let reading = Memo::new(|_| client::watch(Event::Book, Game::reading));
    let is_open = Memo::new(move |_| reading.read().is_some());
    let is_shown = Memo::new(|_| layout::shown_panel() == Some(Panel::BOOK));
    Effect::new(move || {
        if is_open.get() {
            layout::open_panel(Panel::BOOK);
        } else if is_shown.get_untracked() {
            layout::close_panel();
        }
    });
    Effect::watch(move || is_shown.get(), |&shown, _, _| (!shown).then(|| client::send(BookCommand::Close)), false);

    // What is written does not make the page again, or a click that takes the focus would miss its button.
    let frame = Memo::new(move |_| reading.get().map(|reading| Reading { text: None, ..reading }));
    let text = Signal::derive(move || reading.get().and_then(|reading| reading.text).unwrap_or_default());
    let title = move || frame.get().map(|reading| reading.title).unwrap_or_default();
    layout::own_panel(Panel::BOOK, title, move || move || frame.get().map(|frame| page(frame, text)));
}

fn page(
    Reading { page, page_count, author, editable, can_add_page, max_characters, .. }: Reading,
    text: Signal<String>,
) -> impl IntoView {
    let mut controls = vec![
        button_if(page > 0, "Previous", move || client::send(BookCommand::Turn(page.saturating_sub(1)))),
        button_if(page + 1 < page_count, "Next", move || client::send(BookCommand::Turn(page + 1))),
    ];
    controls.extend(can_add_page.then(|| button("New page", || client::send(BookCommand::AddPage))));
    controls.extend(editable.then(|| button("Tear out", || client::send(BookCommand::DeletePage))));
    view! {
        <div class="book">
            <textarea
                aria-label="Page" readonly=!editable maxlength=max_characters prop:value=text
                on:change:target=|event| client::send(BookCommand::Write(event.target().value()))
            ></textarea>
            {fact(author, if page_count == 0 { "No pages".to_owned() } else { format!("Page {} of {page_count}", page + 1) })}
            {buttons(controls)}
        </div>
    }
}
