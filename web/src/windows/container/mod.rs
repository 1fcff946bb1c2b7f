//! The open chest or corpse.

use assets::ui::elements::environment_host::{CLOSE, ITEMS, OWN_CELL, PACKS};
use game::{DropTarget, Event, Game, ItemCommand};

use super::items::{CellList, container};
use crate::{client, layout};

pub fn bind() {
    let open = || client::watch(Event::ExternalContainer, Game::external_container);
    let shown = || client::watch(Event::ExternalContainer, Game::external_pack).unwrap_or_default();
    layout::environment_page(
        ITEMS,
        move || open().is_some(),
        move |page| {
            page.child(CLOSE).on_click(|| client::send(ItemCommand::CloseContainer));
            container::show_packs(page.child(OWN_CELL), page.child(PACKS), || {
                client::watch(Event::ExternalContainer, Game::external_container).unwrap_or_default()
            });
            let items = page.child(ITEMS);
            CellList::new(items)
                .drops_onto(move |spot| DropTarget::Cell { container: shown(), index: spot.index })
                .show(move || container::contents(items, shown()));
        },
    );
}
