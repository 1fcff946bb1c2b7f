//! Items: where they are, what their cells show, and every way of moving, wielding and using them.

mod cell;
mod dragging;
mod holdings;
mod packs;
mod paperdoll;
mod requests;
mod shortcuts;
mod slot_walk;
mod switch;
mod using;

pub use cell::{Cell, IconInputs, Mark};
pub(crate) use dragging::not_owned;
pub use dragging::{Drag, DropHint, DropTarget, ItemList};
pub use holdings::Place;
pub(crate) use holdings::Shelf;
pub use packs::Burden;
pub use paperdoll::{SLOTS, Slot};
use requests::{Move, Outcome};
pub use shortcuts::SHORTCUT_COUNT;
pub use using::UseResult;
use wire::ObjectId;

use crate::Game;

/// A move of a selected stack moves [`Game::amount_of`] it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ItemCommand {
    /// A double-click: see [`UseResult`].
    Use(ObjectId),
    UseOn {
        item: ObjectId,
        target: ObjectId,
    },
    /// Uses an item on the selected object, without asking for a target.
    UseOnSelection(ObjectId),
    /// Takes an item from the ground or a container, or takes it off.
    PickUp(ObjectId),
    Drop(Drag, DropTarget),
    /// Splits off the selected amount of a stack, or else half, and puts it next to the rest.
    Split(ObjectId),
    /// Shows a pack's contents. The player stands for the main pack.
    OpenPack(ObjectId),
    CloseContainer,
    /// Gives an item the first free slot of the toolbar.
    MakeShortcut(ObjectId),
    UseShortcut(usize),
}

/// Why something cannot be done, in as many messages as retail gives. Some refusals are silent.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Refusal(Vec<String>);

impl Refusal {
    pub const SILENT: Self = Self(Vec::new());

    pub fn wrong_place() -> Self {
        "You can't put that item there".to_owned().into()
    }
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self(vec![message])
    }
}

#[derive(Default)]
pub(crate) struct Items {
    pub holdings: holdings::Holdings,
    requests: Vec<requests::Request>,
    switch: switch::Switch,
    open_pack: Option<ObjectId>,
    external: Option<packs::External>,
    shortcuts: [Option<ObjectId>; SHORTCUT_COUNT],
    targeting: Option<ObjectId>,
}

impl Game {
    pub(crate) fn item_command(&mut self, command: ItemCommand) {
        if let Err(refusal) = self.try_item_command(command) {
            self.refuse(refusal);
        }
    }

    fn try_item_command(&mut self, command: ItemCommand) -> Result<(), Refusal> {
        match command {
            ItemCommand::Use(id) => self.use_object(id)?,
            ItemCommand::UseOn { item, target } => self.use_on(item, target)?,
            ItemCommand::UseOnSelection(id) => self.use_on_selection(id)?,
            ItemCommand::PickUp(id) => self.pick_up(id)?,
            ItemCommand::Drop(drag, target) => self.drop_on(drag, target)?,
            ItemCommand::Split(id) => self.split(id)?,
            ItemCommand::OpenPack(id) => self.show_pack(id),
            ItemCommand::CloseContainer => self.close_external(),
            ItemCommand::MakeShortcut(id) => {
                let slot = self.shortcut_slot(id).or(self.free_shortcut_slot());
                let slot = slot.ok_or("There are no free shortcut slots".to_owned())?;
                self.drop_on(Drag::Item(id), DropTarget::Shortcut(slot))?;
            }
            ItemCommand::UseShortcut(slot) => match (self.shortcut(slot), self.targeting()) {
                (Some(target), Some(item)) => self.use_on(item, target)?,
                (Some(item), None) => self.use_object(item)?,
                (None, _) => {}
            },
        }
        Ok(())
    }

    pub(crate) fn refuse(&mut self, refusal: Refusal) {
        refusal.0.into_iter().for_each(|message| self.notice(message));
    }

    fn is_partial(&self, item: ObjectId) -> bool {
        self.object(item).is_some_and(|object| self.amount_of(item) < object.stack_size())
    }

    fn pick_up(&mut self, id: ObjectId) -> Result<(), Refusal> {
        let item = self.object(id).ok_or(Refusal::SILENT)?;
        self.check_movable(item)?;
        if !self.owns(id) || !self.worn_at(id).is_empty() {
            self.move_item(id, self.stow(item)?);
        }
        Ok(())
    }

    fn split(&mut self, id: ObjectId) -> Result<(), Refusal> {
        let item = self.object(id).filter(|item| item.stack_size() > 1).ok_or(Refusal::SILENT)?;
        self.check_movable(item)?;
        let amount = if self.is_partial(id) { self.amount_of(id) } else { item.stack_size() / 2 };
        let beside = self.place(id).map_or(self.me(), Place::holder);
        let mut packs = [beside, self.me()].into_iter().chain(self.packs(self.me()));
        let container = packs.find(|&pack| self.has_room(pack, id, true)).ok_or_else(|| self.full(self.me()))?;
        let index = self.contents(container).iter().position(|&listed| listed == id).map_or(0, |index| index + 1);
        self.request(id, Move::Put { container, index }, amount);
        Ok(())
    }

    /// An item is no longer the player's, and nor is anything in it.
    fn item_lost(&mut self, id: ObjectId) {
        let inside = self.play.items.holdings.shelf(id, Shelf::Items).to_vec();
        for id in inside.into_iter().chain([id]) {
            self.drop_shortcut(id);
            self.unlist_everywhere(id);
            if self.targeting() == Some(id) {
                self.set_targeting(None);
            }
        }
    }

    /// Clears every trace of an object that has gone, and gives back what it held.
    pub(crate) fn item_removed(&mut self, id: ObjectId) -> Vec<ObjectId> {
        self.set_place(id, None, Shelf::Items, 0);
        self.finish_request(id, Outcome::Gone);
        self.abandon_requests_to(id);
        self.play.items.holdings.held_by(id)
    }

    /// An item that has been described may be one that a shortcut already names.
    pub(crate) fn item_described(&mut self, id: ObjectId) {
        self.place_described(id);
        if self.shortcut_slot(id).is_some() {
            self.emit(crate::Event::Shortcuts);
        }
    }

    pub(crate) fn advance_items(&mut self) {
        self.expire_requests();
        self.advance_switch();
        self.check_open_containers();
    }
}
