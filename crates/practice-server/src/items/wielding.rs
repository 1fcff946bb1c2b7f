//! Wearing and wielding. As in ACE, the server never makes room: the client must.

use super::{Refusal, Verdict, require};
use crate::prelude::*;

/// Where a garment takes every slot that it is valid in.
const GARMENTS: EquipMask = EquipMask::CLOTHING.union(EquipMask::ARMOR).union(EquipMask::CLOAK);
const SIGILS: [(EquipMask, AetheriaSlots); 3] = [
    (EquipMask::SIGIL_ONE, AetheriaSlots::BLUE),
    (EquipMask::SIGIL_TWO, AetheriaSlots::YELLOW),
    (EquipMask::SIGIL_THREE, AetheriaSlots::RED),
];

fn valid_locations(item: &Object) -> EquipMask {
    item.int(PropertyInt::VALID_LOCATIONS)
}

fn takes_both_hands(item: &Object) -> bool {
    matches!(item.kind, Kind::MissileLauncher | Kind::Caster) || valid_locations(item).contains(EquipMask::TWO_HANDED)
}

/// Whether two things rule each other out, though their slots differ.
fn clash(a: (&Object, EquipMask), b: (&Object, EquipMask)) -> bool {
    let one_way = |(weapon, hand): (&Object, EquipMask), (other, slot): (&Object, EquipMask)| {
        let ammunition = |item: &Object| item.get(PropertyInt::AMMO_TYPE);
        let wrong_ammunition =
            slot == EquipMask::MISSILE_AMMO && ammunition(weapon).is_some_and(|kind| Some(kind) != ammunition(other));
        let no_free_hand = slot == EquipMask::SHIELD && takes_both_hands(weapon);
        hand.intersects(EquipMask::WEAPON_READY)
            && (slot.intersects(EquipMask::WEAPON_READY) || wrong_ammunition || no_free_hand)
    };
    one_way(a, b) || one_way(b, a)
}

fn grip(item: &Object, location: EquipMask) -> Option<(ParentLocation, Placement)> {
    match location {
        EquipMask::SHIELD if item.item_type() == ItemType::ARMOR => Some((ParentLocation::SHIELD, Placement::SHIELD)),
        EquipMask::SHIELD => Some((ParentLocation::LEFT_WEAPON, Placement::RIGHT_HAND_NON_COMBAT)),
        EquipMask::MISSILE_WEAPON if [motion::BOW, motion::CROSSBOW].contains(&crate::combat::stance_of(item)) => {
            Some((ParentLocation::LEFT_HAND, Placement::LEFT_HAND))
        }
        _ => location
            .intersects(EquipMask::WEAPON_READY)
            .then_some((ParentLocation::RIGHT_HAND, Placement::RIGHT_HAND_COMBAT)),
    }
}

impl Server {
    /// What a creature has in any of these slots.
    pub(crate) fn wielded(&self, id: ObjectId, slots: EquipMask) -> Option<&Object> {
        self.each(&self.object(id)?.equipment).find(|item| item.location().intersects(slots))
    }

    /// The slots that the item would really take.
    pub(super) fn check_slot(&self, me: ObjectId, item: &Object, asked: EquipMask) -> Verdict<EquipMask> {
        let (wearer, valid) = (self.object(me).ok_or(Refusal::SILENT)?, valid_locations(item));
        let off_hand = valid == EquipMask::MELEE_WEAPON && asked == EquipMask::SHIELD;
        require(off_hand || valid.intersects(asked), Refusal::SILENT)?;
        let location = if valid.intersects(GARMENTS) { valid } else { asked };
        let opened: AetheriaSlots = wearer.int(PropertyInt::AETHERIA_BITFIELD);
        require(SIGILS.iter().all(|&(slot, key)| !location.contains(slot) || opened.contains(key)), Refusal::SILENT)?;

        let coverage = |item: &Object| item.int::<CoverageMask>(PropertyInt::CLOTHING_PRIORITY);
        for worn in self.each(&wearer.equipment).filter(|worn| worn.id != item.id) {
            require(!clash((item, location), (worn, worn.location())), Refusal::SILENT)?;
            let layered = !coverage(item).is_empty() && !coverage(worn).is_empty();
            let in_the_way =
                if layered { coverage(item).intersects(coverage(worn)) } else { location.intersects(worn.location()) };
            require(
                !in_the_way,
                Refusal::Said(format!("You must remove your {} to wield {}", worn.name(), item.name())),
            )?;
        }
        Ok(location)
    }

    pub(crate) fn wield_item(&mut self, me: ObjectId, item: ObjectId, asked: EquipMask) -> Done {
        let check = move |server: &Self| server.check_slot(me, server.check_movable(me, item)?, asked);
        self.vet(me, item, check(self))?;
        self.between(me, item, me, move |server| {
            let location = server.vet(me, item, check(server))?;
            if !server.object(item)?.location().is_empty() {
                return server.change_slot(me, item, location);
            }
            server.release(me, item);
            server.equip(me, item, location)
        })
    }

    fn attach(&mut self, by: ObjectId, item: ObjectId, location: EquipMask) -> Done {
        self.detach(item);
        let object = self.object_mut(item)?;
        (object.place, object.grip) = (Place::Wielded { by, location }, grip(object, location));
        self.object_mut(by)?.equipment.push(item);
        Some(())
    }

    /// Dresses a creature in an item, in the first slot that takes it, or else packs it. Nobody is told.
    pub(crate) fn put_on(&mut self, wearer: ObjectId, item: ObjectId) -> Done {
        let object = self.object(item)?;
        match valid_locations(object).iter().find_map(|slot| self.check_slot(wearer, object, slot).ok()) {
            Some(location) => self.attach(wearer, item, location).and_then(|()| self.wake_item(wearer, item)),
            None => self.stow(item, wearer, u32::MAX),
        }
    }

    pub(crate) fn show_grip(&mut self, parent: ObjectId, child: ObjectId) -> Done {
        let object = self.object_mut(child)?;
        let (location, placement) = object.grip?;
        let position_sequence = object.raise(|counters| &mut counters.position).position;
        let instance_sequence = self.object(parent)?.sequences.instance;
        self.broadcast(
            parent,
            ServerMessage::ParentEvent { parent, child, location, placement, instance_sequence, position_sequence },
        )
    }

    /// ACE sends these two both when an item is wielded and when it is taken off.
    fn clear_wielder(&mut self, me: ObjectId, item: ObjectId) {
        self.update([me], item, Quality::InstanceId { key: PropertyInstanceId::WIELDER, value: ObjectId::NONE });
        self.update([me], item, Quality::Int { key: PropertyInt::CURRENT_WIELDED_LOCATION, value: 0 });
    }

    pub(super) fn equip(&mut self, me: ObjectId, item: ObjectId, location: EquipMask) -> Done {
        self.attach(me, item, location);
        self.show_grip(me, item);
        self.show_look(me, self.audience(me));
        if location.intersects(EquipMask::HANDS | EquipMask::MISSILE_AMMO) {
            self.introduce(self.onlookers(me), item);
        }
        self.clear_wielder(me, item);
        self.event(me, GameEvent::WieldItem { item, location });
        self.private_sound(me, Sound::WIELD_OBJECT);
        self.shuffle_stance(me, location);
        self.wake_item(me, item)
    }

    /// Moves a wielded item to another slot, such as the other hand.
    fn change_slot(&mut self, me: ObjectId, item: ObjectId, location: EquipMask) -> Done {
        self.attach(me, item, location);
        self.update(
            [me],
            item,
            Quality::Int { key: PropertyInt::CURRENT_WIELDED_LOCATION, value: location.bits().cast_signed() },
        );
        self.event(me, GameEvent::WieldItem { item, location });
        self.show_grip(me, item);
        self.private_sound(me, Sound::WIELD_OBJECT);
        self.shuffle_stance(me, location)
    }

    pub(super) fn unequip(&mut self, me: ObjectId, item: ObjectId) -> Done {
        let location = self.object(item)?.location();
        self.detach(item);
        self.show_look(me, self.audience(me));
        self.dispel_from(me, item);
        if location.intersects(EquipMask::HANDS | EquipMask::MISSILE_AMMO) {
            self.delete_for(self.onlookers(me), item);
        }
        self.clear_wielder(me, item);
        self.show_pickup([me], item);
        self.private_sound(me, Sound::UNWIELD_OBJECT);
        match self.players.get(&me)?.mode {
            CombatMode::MISSILE if location == EquipMask::MISSILE_AMMO => self.change_mode(me, CombatMode::NON_COMBAT),
            _ if self.is_fighting(me) && location.intersects(EquipMask::HANDS) => {
                self.change_mode(me, self.mode_for_hands(me))
            }
            _ => Some(()),
        }
    }

    /// In combat, a change of hands picks the mode anew.
    fn shuffle_stance(&mut self, me: ObjectId, location: EquipMask) -> Done {
        (self.is_fighting(me) && location.intersects(EquipMask::HANDS))
            .then(|| self.change_mode(me, self.mode_for_hands(me)))?
    }
}
