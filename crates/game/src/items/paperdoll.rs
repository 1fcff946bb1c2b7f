//! The paperdoll's slots and what they show.

use protocol::{AetheriaSlots, EquipMask, PropertyInt};
use wire::ObjectId;

use super::{Place, Shelf};
use crate::Game;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub name: &'static str,
    /// Its element in the paperdoll's layout.
    pub element: u32,
    pub locations: EquipMask,
    /// The cell, in the catalog of cells, that carries its empty art.
    pub prototype: u32,
}

const fn slot(name: &'static str, element: u32, locations: EquipMask, prototype: u32) -> Slot {
    Slot { name, element, locations, prototype }
}

pub const SLOTS: [Slot; 24] = [
    slot("Necklace", 0x1000_01DA, EquipMask::NECK_WEAR, 0x1000_0446),
    slot("Left bracelet", 0x1000_01DB, EquipMask::WRIST_WEAR_LEFT, 0x1000_0447),
    slot("Left ring", 0x1000_01DC, EquipMask::FINGER_WEAR_LEFT, 0x1000_0448),
    slot("Right bracelet", 0x1000_01DD, EquipMask::WRIST_WEAR_RIGHT, 0x1000_0449),
    slot("Right ring", 0x1000_01DE, EquipMask::FINGER_WEAR_RIGHT, 0x1000_044A),
    slot("Weapon", 0x1000_01DF, EquipMask::WEAPON_READY, 0x1000_044B),
    slot("Ammunition", 0x1000_01E0, EquipMask::MISSILE_AMMO, 0x1000_044C),
    slot("Shield", 0x1000_01E1, EquipMask::SHIELD, 0x1000_044D),
    slot("Shirt", 0x1000_01E2, EquipMask::CHEST_WEAR, 0x1000_044E),
    slot("Pants", 0x1000_01E3, EquipMask::UPPER_LEG_WEAR, 0x1000_044F),
    slot("Trinket", 0x1000_058E, EquipMask::TRINKET_ONE, 0x1000_058F),
    slot("Cloak", 0x1000_05E9, EquipMask::CLOAK, 0x1000_05EA),
    slot("Blue aetheria", 0x1000_0595, EquipMask::SIGIL_ONE, 0x1000_0592),
    slot("Yellow aetheria", 0x1000_0596, EquipMask::SIGIL_TWO, 0x1000_0593),
    slot("Red aetheria", 0x1000_0597, EquipMask::SIGIL_THREE, 0x1000_0594),
    slot("Head", 0x1000_05AB, EquipMask::HEAD_WEAR, 0x1000_05B4),
    slot("Chest", 0x1000_05AC, EquipMask::CHEST_ARMOR, 0x1000_05B5),
    slot("Abdomen", 0x1000_05AD, EquipMask::ABDOMEN_ARMOR, 0x1000_05B6),
    slot("Upper arms", 0x1000_05AE, EquipMask::UPPER_ARM_ARMOR, 0x1000_05B7),
    slot("Lower arms", 0x1000_05AF, EquipMask::LOWER_ARM_ARMOR, 0x1000_05B8),
    slot("Hands", 0x1000_05B0, EquipMask::HAND_WEAR, 0x1000_05B9),
    slot("Upper legs", 0x1000_05B1, EquipMask::UPPER_LEG_ARMOR, 0x1000_05BA),
    slot("Lower legs", 0x1000_05B2, EquipMask::LOWER_LEG_ARMOR, 0x1000_05BB),
    slot("Feet", 0x1000_05B3, EquipMask::FOOT_WEAR, 0x1000_05BD),
];

/// The colours of the figure's click map, and the clothing and armour that each covers.
const CLICK_MAP: [([u8; 3], EquipMask); 9] = [
    ([0, 0, 255], EquipMask::HEAD_WEAR),
    ([0, 255, 0], EquipMask::CHEST_WEAR.union(EquipMask::CHEST_ARMOR)),
    ([255, 0, 0], EquipMask::ABDOMEN_WEAR.union(EquipMask::ABDOMEN_ARMOR)),
    ([0, 255, 255], EquipMask::UPPER_ARM_WEAR.union(EquipMask::UPPER_ARM_ARMOR)),
    ([255, 0, 255], EquipMask::LOWER_ARM_WEAR.union(EquipMask::LOWER_ARM_ARMOR)),
    ([255, 255, 0], EquipMask::UPPER_LEG_WEAR.union(EquipMask::UPPER_LEG_ARMOR)),
    ([0, 0, 128], EquipMask::LOWER_LEG_WEAR.union(EquipMask::LOWER_LEG_ARMOR)),
    ([0, 128, 0], EquipMask::HAND_WEAR),
    ([128, 0, 0], EquipMask::FOOT_WEAR),
];

impl Slot {
    /// Whether it is one of the nine that take the figure's place in the slots view.
    pub fn is_armor(&self) -> bool {
        self.locations.intersects(EquipMask::ARMOR | EquipMask::HEAD_WEAR | EquipMask::HAND_WEAR | EquipMask::FOOT_WEAR)
    }
}

impl Game {
    /// What is worn or wielded, with where. An item on its way counts as there.
    pub fn equipment(&self) -> Vec<(ObjectId, EquipMask)> {
        let located = |id| match self.shown_place(id)? {
            Place::Worn { location, .. } => Some((id, location)),
            Place::In(_) => None,
        };
        self.shown_shelf(self.me(), Shelf::Worn).into_iter().filter_map(located).collect()
    }

    /// The outermost item in any of `locations`, such as a slot's. An item shows in every slot that it covers.
    pub fn equipped(&self, locations: EquipMask) -> Option<ObjectId> {
        let covering = self.equipment().into_iter().filter(|(_, worn)| worn.intersects(locations));
        let priority = |id| self.object(id).and_then(|object| object.weenie.priority).unwrap_or_default().bits();
        covering.max_by_key(|&(id, _)| priority(id)).map(|(id, _)| id)
    }

    /// False for an aetheria slot that the character has not yet opened.
    pub fn has_slot(&self, slot: &Slot) -> bool {
        let opened = AetheriaSlots::from(self.properties().count(PropertyInt::AETHERIA_BITFIELD));
        match slot.locations {
            EquipMask::SIGIL_ONE => opened.contains(AetheriaSlots::BLUE),
            EquipMask::SIGIL_TWO => opened.contains(AetheriaSlots::YELLOW),
            EquipMask::SIGIL_THREE => opened.contains(AetheriaSlots::RED),
            _ => true,
        }
    }

    /// What a click on the figure picks, given the click map's colour there: what is worn, or else the player.
    pub fn figure_pick(&self, color: [u8; 3]) -> ObjectId {
        let part = CLICK_MAP.iter().find(|(mapped, _)| *mapped == color);
        part.and_then(|&(_, locations)| self.equipped(locations)).unwrap_or(self.me())
    }

    /// How many shots are left, for the missile stance's button.
    pub fn ammunition(&self) -> u32 {
        let weapon = self.worn_in(EquipMask::MISSILE_WEAPON).next();
        let thrown = weapon.filter(|weapon| weapon.ammo_type().is_empty());
        thrown.or_else(|| self.worn_in(EquipMask::MISSILE_AMMO).next()).map_or(0, crate::Object::stack_size)
    }
}
