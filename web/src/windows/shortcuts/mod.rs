//! The toolbar's 18 shortcuts, and its backpack as a place to drop things.

use assets::ui::elements::toolbar;
use game::{Drag, DropTarget, Event, Game, ItemCommand};
use protocol::CombatMode;

use super::items::{self, CellList, Thing};
use crate::keys::{self, Stroke};
use crate::{client, layout};

/// In magic mode the keys of the first row cast spells.
pub const FIRST_ROW: usize = 9;

pub fn bind() {
    let window = layout::window(toolbar::ROOT);
    for (slot, id) in toolbar::SHORTCUTS.into_iter().enumerate() {
        CellList::new(window.child(id))
            .on_double_click(move |_| client::send(ItemCommand::UseShortcut(slot)))
            .drops_onto(move |_| DropTarget::Shortcut(slot))
            .show(move || {
                let filled = client::watch(Event::Shortcuts, |game| game.shortcut(slot).is_some());
                vec![filled.then_some(Thing::Item(Drag::Shortcut(slot)))]
            });
    }
    items::take_items(window.child(toolbar::BACKPACK), window.child(toolbar::BACKPACK_HINT), || {
        DropTarget::Container(items::me())
    });
    on_key(|slot| {
        if slot >= FIRST_ROW || client::read(Game::combat_mode) != CombatMode::MAGIC {
            client::send(ItemCommand::UseShortcut(slot));
        }
    });
}

/// Hears the shortcut keys, counted from 0.
pub fn on_key(pressed: impl Fn(usize) + 'static) {
    keys::on(move |binding, stroke| {
        binding.shortcut().filter(|_| stroke == Stroke::Press).into_iter().for_each(&pressed);
    });
}
