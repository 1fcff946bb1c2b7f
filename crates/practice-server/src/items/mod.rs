//! Who holds what, and the steps that every kind of item handling shares.

mod appraisal;
mod books;
mod containers;
mod crafting;
mod locks;
mod mana;
mod moving;
mod stacks;
mod using;
mod wielding;

pub(crate) use books::printed_pages;

use crate::prelude::*;

/// The most that can be lifted, as a multiple of what can be carried freely.
const HEAVIEST_LOAD: f32 = 3.0;

/// Why a request about an item fails.
#[derive(Debug)]
enum Refusal {
    Code(WeenieError),
    /// ACE flashes the reason, and then fails with no code.
    Said(String),
}

impl Refusal {
    const SILENT: Self = Self::Code(WeenieError::NONE);
}

type Verdict<T = ()> = Result<T, Refusal>;

fn require(condition: bool, otherwise: Refusal) -> Verdict {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Server {
    /// Passes on what a check found, or sends its refusal.
    fn vet<T>(&mut self, me: ObjectId, item: ObjectId, verdict: Verdict<T>) -> Option<T> {
        let error = match verdict {
            Ok(found) => return Some(found),
            Err(Refusal::Code(error)) => error,
            Err(Refusal::Said(text)) => self.flash(me, text).map(|()| WeenieError::NONE)?,
        };
        self.event(me, GameEvent::InventoryFailed { item, error });
        None
    }

    pub(crate) fn owns(&self, me: ObjectId, item: ObjectId) -> bool {
        item != me && self.root(item) == me
    }

    /// Whether it is the player's own, in plain view, or in the container that they have open.
    fn can_touch(&self, me: ObjectId, id: ObjectId) -> bool {
        let root = self.root(id);
        root == me
            || self.players.get(&me).is_some_and(|player| {
                player.open_container == Some(root) || root == id && player.known.contains_key(&id)
            })
    }

    fn check_movable(&self, me: ObjectId, item: ObjectId) -> Verdict<&Object> {
        let object =
            self.object(item).filter(|_| self.can_touch(me, item)).ok_or(Refusal::Said("Item not found!".into()))?;
        require(
            !object.is(PropertyBool::STUCK) && !object.is_creature() && object.velocity.is_none(),
            Refusal::Code(WeenieError::STUCK),
        )?;
        require(!self.is_offered(me, item), Refusal::Code(WeenieError::TRADE_ITEM_BEING_TRADED))?;
        require(
            self.owns(me, item) || self.can_lift(me, self.burden(item)),
            Refusal::Said("You are too encumbered to carry that!".into()),
        )?;
        Ok(object)
    }

    fn check_idle(&self, me: ObjectId) -> Verdict {
        require(!self.is_busy(me), Refusal::Code(WeenieError::YOURE_TOO_BUSY))
    }

    pub(crate) fn can_lift(&self, me: ObjectId, burden: u32) -> bool {
        self.load(me, burden) <= HEAVIEST_LOAD
    }

    /// Everything inside or on an object, however deep.
    pub(crate) fn belongings(&self, id: ObjectId) -> Vec<ObjectId> {
        let held = self.object(id).into_iter().flat_map(|object| object.equipment.iter().chain(&object.contents));
        held.flat_map(|&item| [vec![item], self.belongings(item)].concat()).collect()
    }

    /// With all that it holds.
    pub(crate) fn burden(&self, id: ObjectId) -> u32 {
        let own = self.object(id).filter(|object| !object.is_creature());
        self.each(&self.belongings(id))
            .chain(own)
            .map(|item| item.number(PropertyInt::ENCUMBRANCE_VAL))
            .fold(0, u32::saturating_add)
    }

    /// How many things of a class a player has.
    pub(crate) fn count_of(&self, me: ObjectId, class: ClassId) -> u32 {
        self.each(&self.belongings(me))
            .filter(|item| item.class == class)
            .map(Object::stack_size)
            .fold(0, u32::saturating_add)
    }

    pub(crate) fn coins(&self, me: ObjectId) -> u32 {
        self.each(&self.belongings(me))
            .filter(|item| item.kind == Kind::Coin)
            .map(Object::stack_size)
            .fold(0, u32::saturating_add)
    }

    /// A container's items in order, and then its packs.
    pub(crate) fn listing(&self, container: ObjectId) -> Vec<ContentEntry> {
        let contents = self.object(container).map_or(&[][..], |object| &object.contents);
        let mut entries: Vec<_> =
            self.each(contents).map(|item| ContentEntry { id: item.id, kind: item.container_type() }).collect();
        entries.sort_by_key(|entry| entry.kind);
        entries
    }

    /// The things in a container that share slots with `kind`, in order.
    fn neighbours(&self, container: ObjectId, kind: ContainerType) -> Vec<ObjectId> {
        self.listing(container).into_iter().filter(|entry| entry.kind == kind).map(|entry| entry.id).collect()
    }

    fn free_slots(&self, container: ObjectId, kind: ContainerType) -> usize {
        let key =
            if kind == ContainerType::PACK { PropertyInt::CONTAINERS_CAPACITY } else { PropertyInt::ITEMS_CAPACITY };
        self.object(container)
            .map_or(0, |object| object.number(key) as usize)
            .saturating_sub(self.neighbours(container, kind).len())
    }

    /// The main pack, and then the side packs.
    fn packs(&self, me: ObjectId) -> Vec<ObjectId> {
        [vec![me], self.neighbours(me, ContainerType::PACK)].concat()
    }

    pub(crate) fn room(&self, me: ObjectId, kind: ContainerType) -> usize {
        self.packs(me).into_iter().map(|pack| self.free_slots(pack, kind)).sum()
    }

    /// Takes an item from whatever holds it, telling nobody.
    pub(crate) fn detach(&mut self, item: ObjectId) -> Done {
        let object = self.object_mut(item)?;
        let holder = object.holder();
        (object.place, object.grip) = (Place::Nowhere, None);
        let holder = self.object_mut(holder?)?;
        holder.contents.retain(|&other| other != item);
        holder.equipment.retain(|&other| other != item);
        Some(())
    }

    /// Puts an item into a container at a place among its kind, or last, telling nobody.
    pub(crate) fn stow(&mut self, item: ObjectId, container: ObjectId, place: u32) -> Done {
        self.detach(item);
        let next = self.neighbours(container, self.object(item)?.container_type()).get(place as usize).copied();
        let contents = &mut self.object_mut(container)?.contents;
        contents.insert(contents.iter().position(|&other| Some(other) == next).unwrap_or(contents.len()), item);
        self.object_mut(item)?.place = Place::Inside(container);
        Some(())
    }

    pub(crate) fn confirm_contained(&mut self, me: ObjectId, item: ObjectId) -> Done {
        let object = self.object(item)?;
        let (container, kind) = (object.holder()?, object.container_type());
        let place = self.neighbours(container, kind).iter().position(|&other| other == item)? as u32;
        self.event(me, GameEvent::ContainItem { item, container, place, kind })
    }

    /// Sends what a side pack holds. Does nothing for other items.
    pub(crate) fn show_pack(&mut self, me: ObjectId, pack: ObjectId) -> Done {
        self.object(pack).filter(|object| object.kind == Kind::Container)?;
        self.show_contents(me, pack)
    }

    fn show_contents(&mut self, me: ObjectId, container: ObjectId) -> Done {
        let items = self.listing(container);
        self.event(me, GameEvent::ViewContents { container, items: items.clone() });
        for item in items {
            self.introduce([me], item.id);
            self.show_pack(me, item.id);
        }
        Some(())
    }

    /// Sends the burden, and the count of coins if that has changed.
    pub(crate) fn show_burden(&mut self, me: ObjectId) -> Done {
        self.update_self(me, Quality::Int { key: PropertyInt::ENCUMBRANCE_VAL, value: self.burden(me).cast_signed() });
        let coins = self.coins(me).cast_signed();
        (self.object(me)?.get(PropertyInt::COIN_VALUE) != Some(coins))
            .then(|| self.set_private(me, PropertyInt::COIN_VALUE, coins));
        Some(())
    }

    /// Gives a player an item that their client does not have. With no room, it falls at their feet.
    pub(crate) fn grant(&mut self, me: ObjectId, item: ObjectId) -> Done {
        let kind = self.object(item)?.container_type();
        let Some(pack) = self.packs(me).into_iter().find(|&pack| self.free_slots(pack, kind) > 0) else {
            self.detach(item);
            return self.lay_down(me, item);
        };
        self.stow(item, pack, 0);
        self.introduce([me], item);
        self.show_pack(me, item);
        self.confirm_contained(me, item);
        self.show_burden(me)
    }

    /// Makes full stacks until there are `count` in all.
    pub(crate) fn make_stacks(&mut self, key: &'static str, mut count: u32) -> Vec<ObjectId> {
        let mut stacks = Vec::new();
        while let Some(stack) = (count > 0).then(|| self.make(Lot { key, count })).flatten() {
            count = count.saturating_sub(self.object(stack).map_or(count, Object::stack_size));
            stacks.push(stack);
        }
        stacks
    }

    /// Uses up some of a stack that a player has.
    pub(crate) fn consume(&mut self, me: ObjectId, item: ObjectId, amount: u32) -> Done {
        match self.object(item)?.stack_size().saturating_sub(amount) {
            0 => {
                self.release(me, item);
                self.send(me, ServerMessage::InventoryRemoveObject { id: item });
                self.erase(item);
            }
            left => self.resize(item, left)?,
        }
        self.show_burden(me)
    }

    pub(crate) fn consume_class(&mut self, me: ObjectId, class: ClassId, mut amount: u32) {
        let stacks: Vec<_> = self
            .each(&self.belongings(me))
            .filter(|item| item.class == class)
            .map(|item| (item.id, item.stack_size()))
            .collect();
        for (stack, size) in stacks {
            if amount > 0 {
                self.consume(me, stack, amount.min(size));
                amount = amount.saturating_sub(size);
            }
        }
    }

    /// Takes an item from the ground, a slot or a container, with the messages that leaving there brings.
    pub(crate) fn release(&mut self, me: ObjectId, item: ObjectId) -> Done {
        match self.object(item)?.place {
            Place::Wielded { .. } => return self.unequip(me, item),
            Place::Ground(_) => {
                self.online().into_iter().for_each(|player| _ = self.close_container(player, item));
                self.vacate(item);
                self.show_pickup(self.audience(item), item);
                self.forget(item);
                self.detach(item);
            }
            Place::Inside(container) => {
                self.detach(item);
                self.show_hook(container);
            }
            Place::Nowhere => {}
        }
        Some(())
    }
}
