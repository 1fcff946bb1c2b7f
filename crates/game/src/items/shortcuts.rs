//! The toolbar's shortcuts, which the server keeps.

use protocol::{Action, Shortcut};
use wire::ObjectId;

use crate::{Event, Game};

pub const SHORTCUT_COUNT: usize = 18;

impl Game {
    /// What is in a slot of the toolbar, counting from 0.
    pub fn shortcut(&self, slot: usize) -> Option<ObjectId> {
        let id = (*self.play.items.shortcuts.get(slot)?)?;
        self.object(id).map(|_| id)
    }

    pub(super) fn shortcut_slot(&self, id: ObjectId) -> Option<usize> {
        self.play.items.shortcuts.iter().position(|&held| held == Some(id))
    }

    pub(super) fn free_shortcut_slot(&self) -> Option<usize> {
        (0..SHORTCUT_COUNT).find(|&slot| self.shortcut(slot).is_none())
    }

    pub(crate) fn describe_shortcuts(&mut self, shortcuts: &[Shortcut]) {
        for shortcut in shortcuts {
            if let Some(slot) = self.play.items.shortcuts.get_mut(shortcut.index as usize) {
                *slot = shortcut.id.some();
            }
        }
        self.emit(Event::Shortcuts);
    }

    pub(crate) fn touch_shortcuts(&mut self) {
        self.events.extend(self.play.items.shortcuts.iter().flatten().copied().map(Event::Object));
    }

    /// Fills or empties a slot, and gives back what was in it.
    pub(super) fn set_shortcut(&mut self, slot: usize, id: Option<ObjectId>) -> Option<ObjectId> {
        let old = std::mem::replace(self.play.items.shortcuts.get_mut(slot)?, id);
        let index = slot as u32;
        if let Some(old) = old {
            self.act(Action::RemoveShortcut { index });
            self.emit(Event::Object(old));
        }
        if let Some(id) = id {
            self.act(Action::AddShortcut(Shortcut { index, id, ..Shortcut::default() }));
            self.emit(Event::Object(id));
        }
        self.emit(Event::Shortcuts);
        old
    }

    /// An item has one shortcut at most. What it displaces takes its old slot, or else the first free one.
    pub(super) fn add_shortcut(&mut self, slot: usize, id: ObjectId) {
        let from = self.shortcut_slot(id);
        if from == Some(slot) {
            return;
        }
        if let Some(from) = from {
            self.set_shortcut(from, None);
        }
        let displaced = self.set_shortcut(slot, Some(id)).filter(|&old| self.object(old).is_some());
        if let Some((free, displaced)) = from.or(self.free_shortcut_slot()).zip(displaced) {
            self.set_shortcut(free, Some(displaced));
        }
    }

    /// The shortcut of a stack that has been merged away passes to the stack that took it.
    pub(super) fn drop_shortcut(&mut self, id: ObjectId) {
        if let Some(slot) = self.shortcut_slot(id) {
            let heir = self.merging_into(id).filter(|&heir| self.owns(heir) && self.shortcut_slot(heir).is_none());
            self.set_shortcut(slot, heir);
        }
    }
}
