//! Where an item can be wielded or worn just now, and what is in the way. Nothing here changes anything.

use protocol::{CombatMode, CombatUse, EquipMask, ItemType};
use wire::ObjectId;

use super::{Place, Refusal};
use crate::{Game, Object};

/// What is put on by its clothing priority rather than by a slot.
pub(super) const WEARABLE: EquipMask = EquipMask::CLOTHING.union(EquipMask::ARMOR).union(EquipMask::CLOAK);
/// What sorting looks for a slot for, when it cannot be worn.
const SORTABLE: EquipMask =
    EquipMask::JEWELRY.union(EquipMask::HANDS).union(EquipMask::MISSILE_AMMO).difference(EquipMask::HELD);
/// What goes to the off hand when it is wanted on the left.
const OFF_HAND_WEAPON: EquipMask = EquipMask::WEAPON_READY.difference(EquipMask::HELD);
const UNDERCLOTHES: EquipMask = EquipMask::CHEST_WEAR.union(EquipMask::UPPER_LEG_WEAR);

/// The slots that are tried first, in order, each with what it says when it is taken.
const SINGLE_SLOTS: [(EquipMask, &str); 15] = [
    (EquipMask::NECK_WEAR, "wearing jewelry on your neck"),
    (EquipMask::TRINKET_ONE, "wearing a trinket"),
    (EquipMask::CLOAK, "wearing a cloak"),
    (EquipMask::SIGIL_ONE, "using aetheria of Lyr"),
    (EquipMask::SIGIL_TWO, "using aetheria of Kor"),
    (EquipMask::SIGIL_THREE, "using aetheria of Tem"),
    (EquipMask::HEAD_WEAR, "wearing a helm"),
    (EquipMask::CHEST_ARMOR, "wearing chest armor"),
    (EquipMask::ABDOMEN_ARMOR, "wearing abdomen armor"),
    (EquipMask::UPPER_ARM_ARMOR, "wearing upper arm armor"),
    (EquipMask::LOWER_ARM_ARMOR, "wearing lower arm armor"),
    (EquipMask::HAND_WEAR, "wearing hand armor"),
    (EquipMask::UPPER_LEG_ARMOR, "wearing upper leg armor"),
    (EquipMask::LOWER_LEG_ARMOR, "wearing lower leg armor"),
    (EquipMask::FOOT_WEAR, "wearing foot armor"),
];

/// Left, right, and what the two say when both are taken.
const PAIRED_SLOTS: [(EquipMask, EquipMask, &str); 2] = [
    (EquipMask::WRIST_WEAR_LEFT, EquipMask::WRIST_WEAR_RIGHT, "wearing jewelry on both wrists"),
    (EquipMask::FINGER_WEAR_LEFT, EquipMask::FINGER_WEAR_RIGHT, "wearing jewelry on both hands"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

/// How an item is to be put on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    /// By double-click: on this side for choice, making room if need be.
    Wield(Side),
    /// By a drop on a slot: on this side only, making room if need be.
    Slot(Side),
    /// As clothing, taking nothing off.
    Wear,
    /// As clothing, or else in any free slot.
    Sort,
}

/// The next thing to ask of the server.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Step {
    Wield(EquipMask),
    Merge { into: ObjectId, room: u32 },
    PutAway(ObjectId),
}

/// Whether an item leaves no hand for a shield. A thrown weapon, which has no ammunition type, does leave one.
fn blocks_shield(item: &Object) -> bool {
    match item.weenie.combat_use {
        Some(CombatUse::TWO_HANDED) => true,
        Some(CombatUse::MISSILE) if !item.ammo_type().is_empty() => true,
        _ => item.is(ItemType::CASTER),
    }
}

/// How many of `from` a stack can take, if it is of the same class and not full.
pub(super) fn merge_room(from: &Object, into: &Object) -> Option<u32> {
    let room = into.max_stack_size().saturating_sub(into.stack_size());
    (from.id != into.id && from.weenie.class == into.weenie.class && room > 0).then_some(room)
}

/// A walk through the slots that an item fits, which ends at the first free one.
struct Walk<'a> {
    game: &'a Game,
    item: &'a Object,
    /// What was last found in the way.
    blocker: Option<ObjectId>,
    complaints: Vec<String>,
}

impl<'a> Walk<'a> {
    fn occupant(&self, slot: EquipMask) -> Option<&'a Object> {
        self.game.worn_in(slot).find(|worn| worn.id != self.item.id)
    }

    fn fits(&self, slot: EquipMask) -> bool {
        self.item.valid_locations().intersects(slot)
    }

    fn take(&mut self, slot: EquipMask) -> Option<Step> {
        let Some(occupant) = self.occupant(slot) else { return Some(Step::Wield(slot)) };
        self.blocker = Some(occupant.id);
        None
    }

    fn merge(&self, slot: EquipMask) -> Option<Step> {
        let worn = self.occupant(slot)?;
        merge_room(self.item, worn).map(|room| Step::Merge { into: worn.id, room })
    }

    /// Tries those of `slots` that the item fits, and complains if there were any and all were taken.
    fn any_of(&mut self, slots: &[EquipMask], complaint: impl FnOnce() -> String) -> Option<Step> {
        let fitting: Vec<_> = slots.iter().copied().filter(|&slot| self.fits(slot)).collect();
        let step = fitting.iter().find_map(|&slot| self.take(slot));
        if step.is_none() && !fitting.is_empty() {
            self.complaints.push(complaint());
        }
        step
    }

    fn main_hand(&mut self) -> Option<Step> {
        if let Some(merge) = self.merge(EquipMask::WEAPON_READY) {
            return Some(merge);
        }
        self.take(EquipMask::WEAPON_READY)?;
        if blocks_shield(self.item) {
            self.take(EquipMask::SHIELD)?;
        }
        let wanted = self.item.ammo_type();
        if !wanted.is_empty() && self.occupant(EquipMask::MISSILE_AMMO).is_some_and(|ammo| ammo.ammo_type() != wanted) {
            self.take(EquipMask::MISSILE_AMMO)?;
        }
        Some(Step::Wield(self.item.valid_locations() & EquipMask::WEAPON_READY))
    }

    fn run(&mut self, side: Side, either_side: bool) -> Result<Option<Step>, Refusal> {
        for (slot, complaint) in SINGLE_SLOTS {
            if let Some(step) = self.any_of(&[slot], || format!("You're already {complaint}.")) {
                return Ok(Some(step));
            }
        }
        for (left, right, complaint) in PAIRED_SLOTS {
            let sides = if side == Side::Left { [left, right] } else { [right, left] };
            let sides = if either_side { &sides[..] } else { &sides[..1] };
            if let Some(step) = self.any_of(sides, || format!("You're already {complaint}.")) {
                return Ok(Some(step));
            }
        }
        let off_hand = side == Side::Left && self.fits(OFF_HAND_WEAPON);
        let mut step = if self.fits(EquipMask::WEAPON_READY) && !off_hand { self.main_hand() } else { None };
        if step.is_none() && (off_hand || self.fits(EquipMask::SHIELD)) {
            step = self.take(EquipMask::SHIELD);
        }
        if step.is_none() && self.fits(EquipMask::MISSILE_AMMO) {
            step = self.merge(EquipMask::MISSILE_AMMO);
            let same_class = |worn: &Object| worn.weenie.class == self.item.weenie.class;
            if step.is_none() && self.occupant(EquipMask::MISSILE_AMMO).is_some_and(same_class) {
                return Err(format!("You cannot wield more {}", self.item.plural_name()).into());
            }
            step = step.or_else(|| self.take(EquipMask::MISSILE_AMMO));
        }
        let underclothes = self.item.valid_locations() & UNDERCLOTHES;
        Ok(step.or_else(|| {
            self.any_of(&[underclothes], || "You must unwield your shirt and pants to wield that.".to_owned())
        }))
    }
}

impl Game {
    pub(super) fn next_step(&self, item: &Object, manner: Manner) -> Result<Step, Refusal> {
        if matches!(self.place(item.id), Some(Place::Worn { by, .. }) if by != self.me()) {
            return Err(format!("The {} is being wielded by someone else", item.name()).into());
        }
        let fits = |locations| item.valid_locations().intersects(locations);
        let side = match manner {
            Manner::Wield(side) | Manner::Slot(side) => side,
            Manner::Wear => return self.wear_step(item),
            Manner::Sort => match fits(WEARABLE).then(|| self.wear_step(item)) {
                Some(worn) if worn.is_ok() || !fits(SORTABLE) => return worn,
                _ if fits(SORTABLE) => Side::Right,
                _ => return Err(Refusal::SILENT),
            },
        };
        self.check_wield(item)?;
        let mut walk = Walk { game: self, item, blocker: None, complaints: Vec::new() };
        match (walk.run(side, !matches!(manner, Manner::Slot(_)))?, walk.blocker) {
            (Some(Step::Wield(location)), _) if location == self.worn_at(item.id) => Err(Refusal::SILENT),
            (Some(step), _) => Ok(step),
            (None, Some(blocker)) if manner != Manner::Sort => Ok(Step::PutAway(blocker)),
            (None, _) => Err(Refusal(walk.complaints)),
        }
    }

    fn check_wield(&self, item: &Object) -> Result<(), Refusal> {
        let fits = |locations| item.valid_locations().intersects(locations);
        let weapon = self.worn_in(EquipMask::WEAPON_READY).find(|weapon| weapon.id != item.id);
        let takes_other_ammo =
            |weapon: &Object| !weapon.ammo_type().is_empty() && weapon.ammo_type() != item.ammo_type();
        let in_combat = self.combat_mode() != CombatMode::NON_COMBAT;
        Err(match weapon {
            _ if item.valid_locations().is_empty() => Refusal::SILENT,
            Some(weapon) if fits(EquipMask::MISSILE_AMMO) && takes_other_ammo(weapon) => {
                format!("Cannot be used with {}", weapon.name()).into()
            }
            Some(weapon) if fits(EquipMask::SHIELD) && blocks_shield(weapon) => {
                format!("A shield may not be worn with the {}", weapon.name()).into()
            }
            _ if fits(EquipMask::HELD) && !item.is(ItemType::CASTER) && in_combat => {
                format!("Cannot hold {} while in combat", item.name()).into()
            }
            _ => return Ok(()),
        })
    }

    fn wear_step(&self, item: &Object) -> Result<Step, Refusal> {
        let priority = |object: &Object| object.weenie.priority.unwrap_or_default();
        if !item.valid_locations().intersects(WEARABLE) {
            Err(Refusal::wrong_place())
        } else if !self.worn_at(item.id).is_empty() {
            Err(format!("The {} is already being worn", item.name()).into())
        } else if let Some(worn) = self.worn_in(WEARABLE).find(|worn| priority(worn).intersects(priority(item))) {
            Err(format!("You must remove your {} to wear that", worn.name()).into())
        } else {
            Ok(Step::Wield(item.valid_locations()))
        }
    }
}
