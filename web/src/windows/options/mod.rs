//! The options panel.

mod character;
mod chat_filters;
mod display;
mod key_list;
mod sound;
mod support;

use assets::ui::Panel;
pub use character::option_box;
use leptos::prelude::*;

use super::parts::{Page, tabs};
use crate::keys::{self, Binding};
use crate::layout;

const PAGES: &[Page] = &[
    ("Display", display::page),
    ("Play", character::page),
    ("Sound", sound::page),
    ("Chat", chat_filters::page),
    ("Keys", key_list::page),
    ("Data", crate::screens::storage),
    ("Help", support::page),
];

pub fn bind() {
    let open = RwSignal::new(0);
    layout::own_panel(Panel::OPTIONS, || "Options".to_owned(), move || tabs(PAGES, open));
    keys::on_press(Binding::Options, || layout::toggle_panel(Panel::OPTIONS));
    keys::on_press(Binding::Help, move || {
        open.set(PAGES.len() - 1);
        layout::open_panel(Panel::OPTIONS);
    });
}
