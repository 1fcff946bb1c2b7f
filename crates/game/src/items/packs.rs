//! The player's packs, and the chest or corpse that is open.

use protocol::{Action, CharacterOption, ContentEntry, PropertyInt};
use wire::ObjectId;

use super::requests::Move;
use super::slot_walk::merge_room;
use super::{Place, Refusal, Shelf};
use crate::{Event, Game, Object};

/// What the player's own description may leave unsaid.
const MAIN_PACK_ITEMS: u8 = 102;
const MAIN_PACK_PACKS: u8 = 7;

/// A chest or a corpse, and the pack in it whose contents are shown.
#[derive(Debug, Clone, Copy)]
pub(super) struct External {
    container: ObjectId,
    shown: ObjectId,
}

/// What the player carries, against what they can carry unhindered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Burden {
    pub carried: u32,
    pub capacity: u32,
}

impl Burden {
    const MOST_PERCENT: u64 = 300;

    /// 1 is the most that does not slow the player down.
    pub fn load(self) -> f32 {
        self.carried as f32 / self.capacity.max(1) as f32
    }

    /// The meter's level, from 0 to 1.
    pub fn level(self) -> f32 {
        (self.load() / 3.0).min(1.0)
    }

    /// The meter's text, which stops at 300.
    pub fn percent(self) -> u32 {
        (u64::from(self.carried) * 100 / u64::from(self.capacity.max(1))).min(Self::MOST_PERCENT) as u32
    }
}

impl Game {
    /// The items in a container, in order. The player stands for the main pack.
    pub fn contents(&self, container: ObjectId) -> Vec<ObjectId> {
        self.shown_shelf(container, Shelf::Items)
    }

    /// The side packs and foci in a container, in order.
    pub fn packs(&self, container: ObjectId) -> Vec<ObjectId> {
        self.shown_shelf(container, Shelf::Packs)
    }

    /// How many cells a container's grid has.
    pub fn item_capacity(&self, container: ObjectId) -> usize {
        self.capacity(container, Shelf::Items)
    }

    /// How many cells a container's column of packs has.
    pub fn pack_capacity(&self, container: ObjectId) -> usize {
        self.capacity(container, Shelf::Packs)
    }

    fn capacity(&self, container: ObjectId, shelf: Shelf) -> usize {
        let weenie = self.object(container).map(|object| &object.weenie);
        let (stated, usual) = match shelf {
            Shelf::Packs => (weenie.and_then(|weenie| weenie.container_capacity), MAIN_PACK_PACKS),
            _ => (weenie.and_then(|weenie| weenie.item_capacity), MAIN_PACK_ITEMS),
        };
        stated.unwrap_or(if container == self.me() { usual } else { 0 }).into()
    }

    /// The pack whose contents the inventory shows.
    pub fn open_pack(&self) -> ObjectId {
        self.play.items.open_pack.unwrap_or(self.me())
    }

    /// The heading over a container's grid.
    pub fn contents_heading(&self, container: ObjectId) -> String {
        if container == self.me() {
            "Contents of Backpack".to_owned()
        } else {
            format!("Contents of {}", self.name_of(container))
        }
    }

    /// The chest or corpse that is open.
    pub fn external_container(&self) -> Option<ObjectId> {
        self.play.items.external.map(|external| external.container)
    }

    /// The open chest or corpse, or the pack in it, whose contents are shown.
    pub fn external_pack(&self) -> Option<ObjectId> {
        self.play.items.external.map(|external| external.shown)
    }

    /// Everything in the player's packs: the main pack's items, then each side pack and its items.
    pub fn carried(&self) -> impl Iterator<Item = &Object> {
        let holdings = &self.play.items.holdings;
        let side_packs = holdings.shelf(self.me(), Shelf::Packs).iter();
        let side_packs = side_packs.flat_map(|pack| std::iter::once(pack).chain(holdings.shelf(*pack, Shelf::Items)));
        holdings.shelf(self.me(), Shelf::Items).iter().chain(side_packs).filter_map(|&id| self.object(id))
    }

    /// How many of a class of item are in the player's packs.
    pub fn count_carried(&self, class: protocol::ClassId) -> u32 {
        self.carried().filter(|item| item.weenie.class == class).map(Object::stack_size).sum()
    }

    /// What the player carries or wears whose name has every word of `query`, in any letter case.
    pub fn search(&self, query: &str) -> Vec<ObjectId> {
        let everything = self.carried().chain(self.worn_in(protocol::EquipMask::all()));
        everything.filter(|item| crate::text::matches(&item.name(), query)).map(|item| item.id).collect()
    }

    pub fn burden(&self) -> Burden {
        const PER_STRENGTH: u32 = 150;
        const PER_AUGMENTATION: u32 = 30;
        let augmentations = self.properties().count(PropertyInt::AUGMENTATION_INCREASED_CARRYING_CAPACITY).min(5);
        let strength = self.attribute(protocol::Attribute::STRENGTH).current;
        Burden {
            carried: self.properties().count(PropertyInt::ENCUMBRANCE_VAL),
            capacity: strength.saturating_mul(PER_STRENGTH + PER_AUGMENTATION * augmentations),
        }
    }

    /// Whether `item`, or a part split from it, fits into a container.
    pub(super) fn has_room(&self, container: ObjectId, item: ObjectId, partial: bool) -> bool {
        let shelf = self.shelf_for(item);
        let others = self.shown_shelf(container, shelf).into_iter().filter(|&id| partial || id != item);
        others.count() < self.capacity(container, shelf)
    }

    /// `first` if it has room for an item, else the main pack, else the first side pack that has.
    pub(super) fn pack_with_room(&self, item: ObjectId, first: ObjectId) -> Result<ObjectId, Refusal> {
        let partial = self.is_partial(item);
        let mut packs = [first, self.me()].into_iter().chain(self.packs(self.me()));
        packs.find(|&pack| self.has_room(pack, item, partial)).ok_or_else(|| self.full(self.me()))
    }

    pub(super) fn full(&self, container: ObjectId) -> Refusal {
        let name =
            if container == self.me() { "Backpack".to_owned() } else { format!("The {}", self.name_of(container)) };
        format!("{name} is completely full!").into()
    }

    /// Where an item goes that is picked up or taken off: onto a stack that can take all of it, or into a pack.
    pub(super) fn stow(&self, item: &Object) -> Result<Move, Refusal> {
        let amount = self.amount_of(item.id);
        let takes_all =
            |stack: &&Object| !self.is_pending(stack.id) && merge_room(item, stack).is_some_and(|room| room >= amount);
        if !self.owns(item.id)
            && let Some(stack) = self.carried().find(takes_all)
        {
            return Ok(Move::Merge { into: stack.id });
        }
        let prefers_main = self.option(CharacterOption::USE_MAIN_PACK_AS_DEFAULT_FOR_PICKING_UP_ITEMS);
        let container = self.pack_with_room(item.id, if prefers_main { self.me() } else { self.open_pack() })?;
        Ok(Move::Put { container, index: 0 })
    }

    /// Shows a pack's contents, in the inventory or in the external container's window.
    pub(super) fn show_pack(&mut self, pack: ObjectId) {
        if pack != self.me() && !self.object(pack).is_some_and(Object::is_container) {
            return;
        }
        let (root, me) = (self.root_of(pack), self.me());
        let (before, event) = if root == me {
            (self.play.items.open_pack.replace(pack).unwrap_or(me), Event::OpenPack)
        } else if let Some(external) = self.play.items.external.as_mut().filter(|it| it.container == root) {
            (std::mem::replace(&mut external.shown, pack), Event::ExternalContainer)
        } else {
            return;
        };
        self.events.extend([Event::Object(before), Event::Object(pack), event]);
    }

    pub(crate) fn view_contents(&mut self, container: ObjectId, contents: &[ContentEntry]) {
        // A pack that is being handed over is listed before it is described, and is not opened.
        let lies_in_world =
            container != self.me() && self.place(container).is_none() && self.object(container).is_some();
        if lies_in_world && self.external_container() != Some(container) {
            self.close_external();
            self.play.items.external = Some(External { container, shown: container });
            self.emit(Event::ExternalContainer);
        }
        if self.root_of(container) != self.me() {
            let gone = self.play.items.holdings.held_by(container).into_iter();
            gone.filter(|&id| contents.iter().all(|entry| entry.id != id)).for_each(|id| self.remove_object(id));
        }
        self.list_contents(container, contents);
    }

    pub(crate) fn close_external(&mut self) {
        if let Some(container) = self.external_container() {
            self.act(Action::StopViewingContents { container });
            self.external_closed(container);
        }
    }

    /// The contents are forgotten, as the server describes them again at the next opening.
    pub(crate) fn external_closed(&mut self, container: ObjectId) {
        if self.play.items.external.take_if(|external| external.container == container).is_some() {
            self.emit(Event::ExternalContainer);
            if !self.owns(container) {
                self.play.items.holdings.held_by(container).into_iter().for_each(|id| self.remove_object(id));
            }
        }
    }

    /// Closes what has been carried off or left behind, and turns from a pack that is no longer there.
    pub(super) fn check_open_containers(&mut self) {
        if self.root_of(self.open_pack()) != self.me() {
            self.show_pack(self.me());
        }
        let Some(External { container, shown }) = self.play.items.external else { return };
        if self.place(container).is_some() || self.object(container).is_none() {
            self.external_closed(container);
        } else if self.is_out_of_reach(container) {
            self.close_external();
        } else if shown != container && self.place(shown) != Some(Place::In(container)) {
            self.show_pack(container);
        }
    }
}
