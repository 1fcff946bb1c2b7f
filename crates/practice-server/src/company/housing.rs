//! Houses: buying, maintenance, guests, hooks and storage.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct House {
    pub owner: Option<ObjectId>,
    /// The house itself, which carries the barrier, and its covenant crystal.
    building: Option<ObjectId>,
    crystal: Option<ObjectId>,
    /// Each guest, and whether they may use the storage.
    guests: BTreeMap<ObjectId, bool>,
    open: bool,
    bought_at: u32,
    rent_paid: BTreeMap<ClassId, u32>,
}

impl House {
    pub fn restrictions(&self) -> Restrictions {
        let guests = Table::new(768, self.guests.iter().map(|(&guest, &storage)| (guest, storage.into())));
        Restrictions { version: HOUSE_LIST_VERSION, open: self.open, monarch: ObjectId::NONE, guests }
    }
}

impl Server {
    fn house_id(&self, part: ObjectId) -> Option<DataId> {
        self.object(part)?.get(PropertyDataId::HOUSE_ID)
    }

    pub(crate) fn house_of(&self, part: ObjectId) -> Option<&House> {
        self.houses.get(&self.house_id(part)?)
    }

    fn home(&self, me: ObjectId) -> Option<(DataId, &House)> {
        self.houses.iter().find(|(_, house)| house.owner == Some(me)).map(|(&id, house)| (id, house))
    }

    /// Notes an object that is part of a house.
    pub(crate) fn register_house(&mut self, part: ObjectId) -> Done {
        let (id, kind) = (self.house_id(part)?, self.object(part)?.kind);
        let house = self.houses.entry(id).or_default();
        match kind {
            Kind::House => house.building.get_or_insert(part),
            Kind::SlumLord => house.crystal.get_or_insert(part),
            _ => return None,
        };
        Some(())
    }

    /// True of anything that is not a house's.
    pub(crate) fn may_use_storage(&self, me: ObjectId, container: ObjectId) -> bool {
        let is_storage = self.object(container).is_some_and(|object| object.kind == Kind::Storage);
        self.house_of(container)
            .is_none_or(|house| house.owner == Some(me) || is_storage && house.guests.get(&me) == Some(&true))
    }

    /// The price and the maintenance.
    fn payments(&self, house: &House) -> Option<[Vec<HousePayment>; 2]> {
        let crystal = self.template(house.crystal?)?;
        let payment = |lot: &Lot, paid: &BTreeMap<ClassId, u32>| {
            let template = self.population.template(lot.key)?;
            let class = ClassId(template.class);
            Some(HousePayment {
                required: lot.count,
                paid: paid.get(&class).copied().unwrap_or_default(),
                class,
                name: template.name().into(),
                plural_name: crate::world::plural_name(template),
            })
        };
        Some(
            [(&crystal.stock, &BTreeMap::new()), (&crystal.contents, &house.rent_paid)]
                .map(|(lots, paid)| lots.iter().filter_map(|lot| payment(lot, paid)).collect()),
        )
    }

    pub(crate) fn show_terms(&mut self, me: ObjectId, crystal: ObjectId) -> Done {
        let house = self.house_of(crystal)?;
        let [buy, rent] = self.payments(house)?;
        let profile = HouseProfile {
            dwelling: self.house_id(crystal)?.0,
            owner: house.owner.unwrap_or_default(),
            flags: HouseFlags::ACTIVE,
            min_level: -1,
            max_level: -1,
            min_rank: -1,
            max_rank: -1,
            maintenance_free: false,
            kind: HouseType::COTTAGE,
            owner_name: house.owner.map(|owner| self.name(owner)).unwrap_or_default(),
            buy,
            rent,
        };
        self.event(me, GameEvent::HouseProfile { crystal, profile: Box::new(profile) })
    }

    pub(crate) fn show_house(&mut self, me: ObjectId) -> Done {
        let Some((_, house)) = self.home(me) else {
            return self.event(me, GameEvent::HouseStatus { error: WeenieError::BAD_PARAM });
        };
        let [buy, rent] = self.payments(house)?;
        let data = HouseData {
            buy_time: house.bought_at,
            rent_time: house.bought_at,
            kind: HouseType::COTTAGE,
            maintenance_free: false,
            buy,
            rent,
            position: self.position(house.crystal?)?,
        };
        self.event(me, GameEvent::HouseData(Box::new(data)))
    }

    /// How much of a class is among the items that a player put forward.
    fn tendered(&self, me: ObjectId, items: &[ObjectId], class: ClassId) -> u32 {
        self.each(&self.belongings(me))
            .filter(|item| item.class == class && items.contains(&item.id))
            .map(Object::stack_size)
            .fold(0, u32::saturating_add)
    }

    pub(crate) fn buy_house(&mut self, me: ObjectId, crystal: ObjectId, items: &[ObjectId]) -> Done {
        let house = self.house_of(crystal)?;
        let [price, _] = self.payments(house)?;
        let verdict = first_unmet([
            (self.home(me).is_none(), "You already own a house!"),
            (house.owner.is_none(), "That house already has an owner."),
            (
                price.iter().all(|part| self.tendered(me, items, part.class) >= part.required),
                "You have not offered all that the house costs.",
            ),
        ]);
        verdict.map_err(|reason| self.inform(me, reason)).ok()?;
        price.iter().for_each(|part| self.consume_class(me, part.class, part.required));
        let id = self.house_id(crystal)?;
        let house = self.houses.get_mut(&id)?;
        (house.owner, house.bought_at) = (Some(me), self.calendar + self.now as u32);
        self.inform(me, "Congratulations! You now own this dwelling.");
        self.show_barrier(id);
        self.show_terms(me, crystal);
        self.show_house(me)
    }

    pub(crate) fn pay_rent(&mut self, me: ObjectId, crystal: ObjectId, items: &[ObjectId]) -> Done {
        let [_, rent] = self.payments(self.house_of(crystal).filter(|house| house.owner.is_some())?)?;
        for part in rent {
            let paying = self.tendered(me, items, part.class).min(part.required - part.paid);
            self.consume_class(me, part.class, paying);
            self.houses.get_mut(&self.house_id(crystal)?)?.rent_paid.insert(part.class, part.paid + paying);
        }
        self.show_terms(me, crystal);
        self.show_house(me)
    }

    fn show_barrier(&mut self, house: DataId) -> Done {
        let house = self.houses.get(&house)?;
        let (id, owner, restrictions) = (house.building?, house.owner.unwrap_or_default(), house.restrictions());
        self.set_public(id, PropertyInstanceId::HOUSE_OWNER, owner);
        let sequence = self.object_mut(id)?.raise(|counters| &mut counters.state).state as u8;
        for player in self.audience(id) {
            self.event(player, GameEvent::HouseRestrictions { sequence, id, restrictions: restrictions.clone() });
        }
        Some(())
    }

    pub(crate) fn give_up_house(&mut self, me: ObjectId) -> Done {
        let id = self.home(me)?.0;
        let house = self.houses.get_mut(&id)?;
        *house = House { building: house.building, crystal: house.crystal, ..House::default() };
        self.show_barrier(id);
        self.inform(me, "You abandon your house!");
        self.show_house(me)
    }

    pub(crate) fn recall_home(&mut self, me: ObjectId) -> Done {
        match self.home(me).and_then(|(_, house)| self.ahead_of(house.crystal?, 2.0)) {
            Some(doorstep) => self.recall(me, motion::HOUSE_RECALL, doorstep),
            None => self.notice(me, WeenieError::YOU_MUST_OWN_HOUSE_TO_USE_COMMAND),
        }
    }

    /// The owner's commands. Each is answered with the list of guests.
    pub(crate) fn manage_house(&mut self, me: ObjectId, action: Action) -> Done {
        let Some((id, _)) = self.home(me) else {
            return self.notice(me, WeenieError::YOU_MUST_OWN_HOUSE_TO_USE_COMMAND);
        };
        let guest = match &action {
            Action::AddGuest { name } | Action::RemoveGuest { name } | Action::SetStoragePermission { name, .. } => {
                self.character_named(name)
                    .or_else(|| self.notice(me, WeenieError::THAT_CHARACTER_DOES_NOT_EXIST).and(None))?
            }
            _ => me,
        };
        let house = self.houses.get_mut(&id)?;
        match action {
            Action::AbandonHouse => return self.give_up_house(me),
            Action::AddGuest { .. } => _ = house.guests.entry(guest).or_default(),
            Action::RemoveGuest { .. } => _ = house.guests.remove(&guest),
            Action::SetStoragePermission { allowed, .. } => _ = house.guests.insert(guest, allowed),
            Action::RemoveAllGuests => house.guests.clear(),
            Action::SetOpenHouse { open } => house.open = open,
            Action::AddAllStoragePermission => house.guests.values_mut().for_each(|storage| *storage = true),
            Action::RemoveAllStoragePermission => house.guests.values_mut().for_each(|storage| *storage = false),
            Action::SetHooksVisible { visible } => self.show_hooks(id, visible),
            _ => {}
        }
        self.show_barrier(id);
        let house = self.houses.get(&id)?;
        let guests = Table::new(
            64,
            house.guests.iter().map(|(&guest, &storage)| (guest, Guest { storage, name: self.name(guest) })),
        );
        let flags = if house.open { HouseAccessFlags::OPEN_HOUSE } else { HouseAccessFlags::empty() };
        self.event(
            me,
            GameEvent::HouseAccess(HouseAccess { version: HOUSE_LIST_VERSION, flags, guests, ..Default::default() }),
        )
    }

    fn show_hooks(&mut self, house: DataId, visible: bool) {
        let is_bare_hook = |object: &&Object| {
            object.kind == Kind::Hook && object.contents.is_empty() && self.house_id(object.id) == Some(house)
        };
        let (set, clear) = if visible {
            (PhysicsState::empty(), PhysicsState::NO_DRAW)
        } else {
            (PhysicsState::NO_DRAW, PhysicsState::empty())
        };
        for hook in self.objects.values().filter(is_bare_hook).map(|hook| hook.id).collect::<Vec<_>>() {
            self.change_state(hook, set, clear);
        }
    }
}
