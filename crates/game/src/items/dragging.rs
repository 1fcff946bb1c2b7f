//! Drag and drop. One function decides what a drop would do, for the hint under the pointer and for the drop itself.

use protocol::{CharacterOption, EquipMask, ItemType, ObjectFlags};
use wire::ObjectId;

use super::requests::Move;
use super::slot_walk::{Manner, Side, WEARABLE, merge_room};
use super::{Place, Refusal, Shelf};
use crate::{Game, Object};

const LEFT_SLOTS: EquipMask = EquipMask::WRIST_WEAR_LEFT.union(EquipMask::FINGER_WEAR_LEFT).union(EquipMask::SHIELD);

/// A list in which items are set aside without being moved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ItemList {
    Buy,
    Sell,
    Salvage,
    Trade,
    HousePayment,
}

/// What is being dragged. Only [`Drag::Item`] ever moves an item.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Drag {
    /// From a pack, the paperdoll, a container, a vendor's stock or the ground.
    Item(ObjectId),
    /// From a slot of the toolbar.
    Shortcut(usize),
    /// From a list. Dropping it anywhere else takes it off the list.
    Row(ItemList, ObjectId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DropTarget {
    /// A cell, filled or not, in a container's grid.
    Cell {
        container: ObjectId,
        index: usize,
    },
    /// A cell, filled or not, in a container's column of packs.
    PackCell {
        container: ObjectId,
        index: usize,
    },
    /// A container's own cell. The player stands for the main pack and for the toolbar's backpack button.
    Container(ObjectId),
    /// A paperdoll slot, by its locations.
    Slot(EquipMask),
    Figure,
    Shortcut(usize),
    List(ItemList),
    /// The scene, and the object under the pointer.
    World(Option<ObjectId>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DropHint {
    /// The drop would change nothing.
    None,
    Accept,
    /// The item would go inside the pack under the pointer.
    IntoPack,
    Refuse,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Plan {
    Nothing,
    Move(ObjectId, Move),
    PutOn(ObjectId, Manner),
    AddShortcut(usize, ObjectId),
    RemoveShortcut(usize),
    List(ItemList, ObjectId),
    Unlist(ItemList, ObjectId),
    Trade { partner: ObjectId, item: ObjectId },
}

impl Game {
    /// The object whose icon a drag shows.
    pub fn dragged(&self, drag: Drag) -> Option<ObjectId> {
        match drag {
            Drag::Item(id) | Drag::Row(_, id) => Some(id),
            Drag::Shortcut(slot) => self.shortcut(slot),
        }
    }

    /// Whether an object can be dragged, from a cell or from the ground.
    pub fn can_drag(&self, id: ObjectId) -> bool {
        self.is_for_sale(id) || self.object(id).is_some_and(|item| self.check_movable(item).is_ok())
    }

    pub fn drop_hint(&self, drag: Drag, target: DropTarget) -> DropHint {
        match (self.plan(drag, target), target) {
            (Err(_), _) => DropHint::Refuse,
            (Ok(Plan::Nothing | Plan::RemoveShortcut(_) | Plan::Unlist(..)), _) => DropHint::None,
            (Ok(Plan::Move(item, _)), DropTarget::Container(_) | DropTarget::PackCell { .. })
                if self.shelf_for(item) == Shelf::Items =>
            {
                DropHint::IntoPack
            }
            (Ok(_), _) => DropHint::Accept,
        }
    }

    pub(super) fn drop_on(&mut self, drag: Drag, target: DropTarget) -> Result<(), Refusal> {
        match self.plan(drag, target)? {
            Plan::Nothing => {}
            Plan::Move(item, what) => self.move_item(item, what),
            Plan::PutOn(item, manner) => self.put_on(item, manner),
            Plan::AddShortcut(slot, item) => self.add_shortcut(slot, item),
            Plan::RemoveShortcut(slot) => drop(self.set_shortcut(slot, None)),
            Plan::List(list, item) => self.add_to_list(list, item),
            Plan::Unlist(list, item) => self.remove_from_list(list, item),
            Plan::Trade { partner, item } => self.open_trade(partner, Some(item)),
        }
        Ok(())
    }

    pub(super) fn move_item(&mut self, item: ObjectId, what: Move) {
        let room = match what {
            Move::Merge { into } => {
                self.object(item).zip(self.object(into)).and_then(|(from, into)| merge_room(from, into))
            }
            _ => None,
        };
        self.request(item, what, self.amount_of(item).min(room.unwrap_or(u32::MAX)));
    }

    pub(super) fn check_movable(&self, item: &Object) -> Result<(), Refusal> {
        let name = item.name();
        let root = self.root_of(item.id);
        Err(Refusal::from(if self.is_pending(item.id) || item.id == self.me() {
            return Err(Refusal::SILENT);
        } else if self.is_traded(item.id) {
            format!("You are trading the {name}, so it cannot be moved")
        } else if root == item.id && (item.has(ObjectFlags::STUCK) || item.is(ItemType::CREATURE)) {
            format!("The {name} cannot be picked up")
        } else if root == item.id || root == self.me() || Some(root) == self.external_container() {
            return Ok(());
        } else if matches!(self.place(item.id), Some(Place::Worn { .. })) {
            format!("The {name} is being wielded by someone else")
        } else {
            format!("The {name} is not yours to take")
        }))
    }

    fn plan(&self, drag: Drag, target: DropTarget) -> Result<Plan, Refusal> {
        let item = self.dragged(drag).and_then(|id| self.object(id)).ok_or(Refusal::SILENT)?;
        let id = item.id;
        match (drag, target) {
            (Drag::Row(from, _), DropTarget::List(to)) if from == to => Ok(Plan::Nothing),
            (Drag::Row(list, _), _) => Ok(Plan::Unlist(list, id)),
            (_, DropTarget::Shortcut(slot)) if self.root_of(id) == self.me() => Ok(Plan::AddShortcut(slot, id)),
            (_, DropTarget::Shortcut(_)) => Err(not_owned(item)),
            (Drag::Shortcut(slot), _) => Ok(Plan::RemoveShortcut(slot)),
            (_, DropTarget::List(list)) => self.check_listable(list, item).map(|()| Plan::List(list, id)),
            _ => self.check_movable(item).and_then(|()| self.plan_move(item, target)),
        }
    }

    fn plan_move(&self, item: &Object, target: DropTarget) -> Result<Plan, Refusal> {
        let valid = item.valid_locations();
        match target {
            DropTarget::Cell { container, .. } if item.takes_pack_slot() => self.plan_put(item, container, usize::MAX),
            DropTarget::Cell { container, index } => match self.contents(container).get(index) {
                Some(&stack) if self.can_merge(item, stack) => {
                    self.plan_transfer(item, stack, Move::Merge { into: stack })
                }
                _ => self.plan_put(item, container, index),
            },
            DropTarget::PackCell { container, index } if item.takes_pack_slot() => {
                self.plan_put(item, container, index)
            }
            DropTarget::PackCell { container, index } => {
                self.plan_put(item, *self.packs(container).get(index).ok_or(Refusal::wrong_place())?, 0)
            }
            DropTarget::Container(container) if container == self.me() => {
                self.plan_put(item, self.pack_with_room(item.id, container)?, 0)
            }
            DropTarget::Container(container) => self.plan_put(item, container, 0),
            DropTarget::Figure => self.plan_put_on(item, Manner::Wear),
            DropTarget::Slot(slot) if self.worn_at(item.id).intersects(slot) => Ok(Plan::Nothing),
            DropTarget::Slot(slot) if valid.intersects(slot & WEARABLE) => self.plan_put_on(item, Manner::Wear),
            DropTarget::Slot(slot)
                if valid.intersects(slot) || slot == EquipMask::SHIELD && valid.intersects(EquipMask::MELEE_WEAPON) =>
            {
                self.plan_put_on(item, Manner::Slot(if slot.intersects(LEFT_SLOTS) { Side::Left } else { Side::Right }))
            }
            DropTarget::World(under) => self.plan_world(item, under.and_then(|id| self.object(id))),
            DropTarget::Slot(_) | DropTarget::Shortcut(_) | DropTarget::List(_) => Err(Refusal::wrong_place()),
        }
    }

    fn can_merge(&self, item: &Object, stack: ObjectId) -> bool {
        let free = !self.is_pending(stack) && !self.is_traded(stack);
        free && self.object(stack).is_some_and(|stack| merge_room(item, stack).is_some())
    }

    fn plan_put_on(&self, item: &Object, manner: Manner) -> Result<Plan, Refusal> {
        if self.is_switching() {
            return Err(Refusal::SILENT);
        }
        self.next_step(item, manner).map(|_| Plan::PutOn(item.id, manner))
    }

    fn plan_put(&self, item: &Object, container: ObjectId, index: usize) -> Result<Plan, Refusal> {
        let (shelf, partial) = (self.shelf_for(item.id), self.is_partial(item.id));
        let capacity =
            if shelf == Shelf::Packs { self.pack_capacity(container) } else { self.item_capacity(container) };
        if capacity == 0 || container == item.id {
            return Err(Refusal::wrong_place());
        }
        if !self.has_room(container, item.id, partial) {
            return Err(self.full(container));
        }
        // A server leaves a gap when asked for a place past the end.
        let list = self.shown_shelf(container, shelf);
        let from = list.iter().position(|&id| id == item.id).filter(|_| !partial);
        let index = index.min(list.len() - usize::from(from.is_some()));
        if from == Some(index) {
            Ok(Plan::Nothing)
        } else {
            self.plan_transfer(item, container, Move::Put { container, index })
        }
    }

    /// Checks that an item may pass into whatever holds `goal`.
    fn plan_transfer(&self, item: &Object, goal: ObjectId, what: Move) -> Result<Plan, Refusal> {
        let root = self.root_of(goal);
        if root == self.me() {
            Ok(Plan::Move(item.id, what))
        } else if Some(root) != self.external_container() {
            Err(format!("You must open the {} first", self.name_of(root)).into())
        } else if self.object(root).is_some_and(|holder| holder.has(ObjectFlags::CORPSE)) {
            Err(Refusal::wrong_place())
        } else if self.owns(item.id) || self.root_of(item.id) == root {
            Ok(Plan::Move(item.id, what))
        } else {
            Err(not_owned(item))
        }
    }

    fn plan_world(&self, item: &Object, under: Option<&Object>) -> Result<Plan, Refusal> {
        let id = item.id;
        match under.filter(|under| under.id != id) {
            Some(under) if under.id == self.me() => self.stow(item).map(|what| Plan::Move(id, what)),
            _ if self.place(id).is_none() => Ok(Plan::Nothing),
            _ if !self.owns(id) => Err(not_owned(item)),
            Some(under) if self.can_merge(item, under.id) => Ok(Plan::Move(id, Move::Merge { into: under.id })),
            Some(under) if self.shop().is_some_and(|shop| shop.id == under.id) => {
                self.check_listable(ItemList::Sell, item).map(|()| Plan::List(ItemList::Sell, id))
            }
            Some(under) if under.has(ObjectFlags::VENDOR) => {
                Err(format!("Speak to {} before you sell", under.name()).into())
            }
            Some(under)
                if under.has(ObjectFlags::PLAYER) && self.option(CharacterOption::DRAG_ITEM_TO_PLAYER_OPENS_TRADE) =>
            {
                Ok(Plan::Trade { partner: under.id, item: id })
            }
            Some(under) if under.is(ItemType::CREATURE) => Ok(Plan::Move(id, Move::Give { to: under.id })),
            Some(under)
                if under.is_container()
                    && Some(under.id) != self.external_container()
                    && !under.has(ObjectFlags::OPENABLE) =>
            {
                Err(format!("The {} is locked", under.name()).into())
            }
            Some(under) if under.is_container() => self.plan_put(item, under.id, 0),
            _ => Ok(Plan::Move(id, Move::Drop)),
        }
    }
}

pub(crate) fn not_owned(item: &Object) -> Refusal {
    format!("You must first pick up the {}", item.name()).into()
}
