//! The list of items that are to be broken down for their materials.

use game::{Event, ItemList, SalvageCommand};
use leptos::prelude::*;

use super::items::{self, CellList};
use super::parts::button;
use crate::{client, layout};

pub fn bind() {
    let is_open = || client::watch(Event::Salvage, |game| game.salvaging().is_some());
    layout::own_environment_page(is_open, || "Salvage".to_owned(), || client::send(SalvageCommand::Close), page);
}

fn page() -> impl IntoView {
    let rows =
        || client::watch(Event::Salvage, |game| game.salvaging().map(|list| list.items.clone()).unwrap_or_default());
    view! {
        <div class="counter">
            {items::list_tray(CellList::loose(), ItemList::Salvage, rows)}
            <div class="line">
                <span>"Drag items or a whole pack here. Salvaging destroys them."</span>
                <fieldset disabled=move || rows().is_empty()>{button("Salvage", || client::send(SalvageCommand::Salvage))}</fieldset>
            </div>
        </div>
    }
}
