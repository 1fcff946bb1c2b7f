//! Who holds what, as far as the server has said.
//!
//! Lists are kept by id alone, apart from the objects, because a server names an item's place and describes the item
//! in either order. Just before it moves an item, ACE sets its wielder, location and container to zero. Those zeroes
//! are not acted on: the event that follows them says where the item has really gone.

use protocol::{ContainerType, ContentEntry, EquipMask, EquippedItem, WeenieDesc};
use rustc_hash::FxHashMap;
use wire::ObjectId;

use super::requests::Outcome;
use crate::{Event, Game};

/// Packs nest two deep. This only stops a loop.
const MAX_DEPTH: usize = 8;

/// Where an item is, when it is not lying in the world.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    In(ObjectId),
    Worn { by: ObjectId, location: EquipMask },
}

impl Place {
    pub fn holder(self) -> ObjectId {
        match self {
            Self::In(holder) | Self::Worn { by: holder, .. } => holder,
        }
    }

    fn described(weenie: &WeenieDesc) -> Option<Self> {
        match (weenie.wielder.and_then(ObjectId::some), weenie.container.and_then(ObjectId::some)) {
            (Some(by), _) => Some(Self::Worn { by, location: weenie.wielded_location.unwrap_or_default() }),
            (None, container) => container.map(Self::In),
        }
    }
}

/// The lists that a holder has. Each has its own order and its own capacity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Shelf {
    Items,
    Packs,
    Worn,
}

impl Shelf {
    const ALL: [Self; 3] = [Self::Items, Self::Packs, Self::Worn];
}

impl From<ContainerType> for Shelf {
    fn from(kind: ContainerType) -> Self {
        if kind == ContainerType::ITEM { Self::Items } else { Self::Packs }
    }
}

#[derive(Default)]
pub(crate) struct Holdings {
    places: FxHashMap<ObjectId, (Place, Shelf)>,
    shelves: FxHashMap<(ObjectId, Shelf), Vec<ObjectId>>,
}

impl Holdings {
    pub fn place(&self, id: ObjectId) -> Option<Place> {
        self.places.get(&id).map(|&(place, _)| place)
    }

    pub fn shelf(&self, holder: ObjectId, shelf: Shelf) -> &[ObjectId] {
        self.shelves.get(&(holder, shelf)).map_or(&[], Vec::as_slice)
    }

    /// All that `holder` holds directly.
    pub fn held_by(&self, holder: ObjectId) -> Vec<ObjectId> {
        Shelf::ALL.into_iter().flat_map(|shelf| self.shelf(holder, shelf)).copied().collect()
    }

    /// The object itself, what holds it, what holds that, and so on.
    pub fn holders(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        std::iter::successors(Some(id), |&id| self.place(id).map(Place::holder)).take(MAX_DEPTH)
    }

    fn take(&mut self, id: ObjectId) -> Option<Place> {
        let (place, shelf) = self.places.remove(&id)?;
        let key = (place.holder(), shelf);
        let list = self.shelves.get_mut(&key)?;
        list.retain(|&listed| listed != id);
        if list.is_empty() {
            self.shelves.remove(&key);
        }
        Some(place)
    }

    fn insert(&mut self, id: ObjectId, place: Place, shelf: Shelf, index: usize) {
        let shelf = if matches!(place, Place::Worn { .. }) { Shelf::Worn } else { shelf };
        self.places.insert(id, (place, shelf));
        let list = self.shelves.entry((place.holder(), shelf)).or_default();
        list.insert(index.min(list.len()), id);
    }
}

impl Game {
    /// Where the server has said that an object is. `None` is out in the world.
    pub fn place(&self, id: ObjectId) -> Option<Place> {
        self.play.items.holdings.place(id)
    }

    /// The outermost thing that holds an object, or the object itself.
    pub fn root_of(&self, id: ObjectId) -> ObjectId {
        self.play.items.holdings.holders(id).last().unwrap_or(id)
    }

    /// Whether the player carries or wears it.
    pub fn owns(&self, id: ObjectId) -> bool {
        id != self.me() && self.root_of(id) == self.me()
    }

    /// Where the player wears it, as far as the server has said. Empty if they do not.
    pub(crate) fn worn_at(&self, id: ObjectId) -> EquipMask {
        match self.place(id) {
            Some(Place::Worn { by, location }) if by == self.me() => location,
            _ => EquipMask::empty(),
        }
    }

    /// What the server has said is worn in any of `locations`.
    pub(crate) fn worn_in(&self, locations: EquipMask) -> impl Iterator<Item = &crate::Object> {
        let worn = self.play.items.holdings.shelf(self.me(), Shelf::Worn);
        worn.iter().filter(move |&&id| self.worn_at(id).intersects(locations)).filter_map(|&id| self.object(id))
    }

    pub(crate) fn shelf_for(&self, item: ObjectId) -> Shelf {
        if self.object(item).is_some_and(crate::Object::takes_pack_slot) { Shelf::Packs } else { Shelf::Items }
    }

    /// Tells the views of a place that what they show has changed.
    pub(crate) fn touch_place(&mut self, place: Option<Place>) {
        match place {
            Some(Place::In(container)) => {
                self.emit(Event::Contents(container));
                self.emit(Event::Object(container));
            }
            Some(Place::Worn { by, .. }) if by == self.me() => self.emit(Event::Equipment),
            _ => {}
        }
    }

    pub(crate) fn set_place(&mut self, id: ObjectId, place: Option<Place>, shelf: Shelf, index: usize) {
        let owned = self.owns(id);
        let old = self.play.items.holdings.take(id);
        if let Some(place) = place {
            self.play.items.holdings.insert(id, place, shelf, index);
        }
        self.touch_place(old);
        self.touch_place(place);
        self.emit(Event::Object(id));
        if let Some(Place::In(_)) = place {
            self.play.movement.leave_world(id);
            self.attach(id, None);
        }
        if owned && !self.owns(id) {
            self.item_lost(id);
        }
        if owned != self.owns(id) {
            self.carried_changed();
        }
    }

    /// What counts the player's items must count again.
    pub(crate) fn carried_changed(&mut self) {
        self.emit(Event::Components);
        if self.shop().is_some() {
            self.emit(Event::Vendor);
        }
    }

    /// Takes the place in a new description. An item that is already listed there keeps its turn.
    pub(crate) fn place_described(&mut self, id: ObjectId) {
        let place = self.object(id).and_then(|object| Place::described(&object.weenie));
        if place == self.place(id) {
            self.touch_place(place);
            if self.owns(id) {
                self.carried_changed();
            }
        } else {
            self.set_place(id, place, self.shelf_for(id), usize::MAX);
        }
    }

    pub(crate) fn describe_inventory(&mut self, contents: &[ContentEntry], equipped: &[EquippedItem]) {
        self.list_contents(self.me(), contents);
        for &EquippedItem { id, location, .. } in equipped {
            self.set_place(id, Some(Place::Worn { by: self.me(), location }), Shelf::Worn, usize::MAX);
        }
    }

    pub(crate) fn list_contents(&mut self, container: ObjectId, contents: &[ContentEntry]) {
        for entry in contents {
            self.set_place(entry.id, Some(Place::In(container)), entry.kind.into(), usize::MAX);
        }
    }

    pub(crate) fn item_contained(&mut self, item: ObjectId, container: ObjectId, index: u32, kind: ContainerType) {
        let root = self.root_of(container);
        if root == self.me() || Some(root) == self.external_container() {
            self.set_place(item, Some(Place::In(container)), kind.into(), index as usize);
            self.finish_request(item, Outcome::Done);
        } else {
            // It has been given away or sold.
            self.remove_object(item);
        }
    }

    pub(crate) fn item_wielded(&mut self, item: ObjectId, location: EquipMask) {
        self.set_place(item, Some(Place::Worn { by: self.me(), location }), Shelf::Worn, usize::MAX);
        self.finish_request(item, Outcome::Done);
    }

    pub(crate) fn item_dropped(&mut self, item: ObjectId) {
        self.set_place(item, None, Shelf::Items, 0);
        self.finish_request(item, Outcome::Done);
    }
}
