//! The paperdoll's 24 slots, and the map of which part of the figure is where.

use dat::{Absent, Image, Library};
use wire::Wire;

use super::{ElementId, group, image};
use crate::Build;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub name: &'static str,
    pub element: ElementId,
    /// The equip locations that show here.
    pub mask: u32,
    /// The cell that retail's list names. It stands in if a list names none.
    pub prototype: ElementId,
    pub shown: Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Always,
    /// In place of the figure.
    InSlotsView,
    /// Once this bit of the player's aetheria property is set.
    WithAetheria(i32),
}

const fn slot(name: &'static str, element: u32, mask: u32, prototype: u32, shown: Shown) -> Slot {
    Slot { name, element: ElementId(element), mask, prototype: ElementId(prototype), shown }
}

pub const SLOTS: [Slot; 24] = [
    slot("Neck", 0x1000_01DA, 0x8000, 0x1000_0446, Shown::Always),
    slot("Left wrist", 0x1000_01DB, 0x1_0000, 0x1000_0447, Shown::Always),
    slot("Left ring", 0x1000_01DC, 0x4_0000, 0x1000_0448, Shown::Always),
    slot("Right wrist", 0x1000_01DD, 0x2_0000, 0x1000_0449, Shown::Always),
    slot("Right ring", 0x1000_01DE, 0x8_0000, 0x1000_044A, Shown::Always),
    slot("Weapon", 0x1000_01DF, 0x350_0000, 0x1000_044B, Shown::Always),
    slot("Ammunition", 0x1000_01E0, 0x80_0000, 0x1000_044C, Shown::Always),
    slot("Shield", 0x1000_01E1, 0x20_0000, 0x1000_044D, Shown::Always),
    slot("Shirt", 0x1000_01E2, 0x2, 0x1000_044E, Shown::Always),
    slot("Pants", 0x1000_01E3, 0x40, 0x1000_044F, Shown::Always),
    slot("Trinket", 0x1000_058E, 0x400_0000, 0x1000_058F, Shown::Always),
    slot("Cloak", 0x1000_05E9, 0x800_0000, 0x1000_05EA, Shown::Always),
    slot("Blue sigil", 0x1000_0595, 0x1000_0000, 0x1000_0592, Shown::WithAetheria(1)),
    slot("Yellow sigil", 0x1000_0596, 0x2000_0000, 0x1000_0593, Shown::WithAetheria(2)),
    slot("Red sigil", 0x1000_0597, 0x4000_0000, 0x1000_0594, Shown::WithAetheria(4)),
    slot("Head", 0x1000_05AB, 0x1, 0x1000_05B4, Shown::InSlotsView),
    slot("Chest", 0x1000_05AC, 0x200, 0x1000_05B5, Shown::InSlotsView),
    slot("Abdomen", 0x1000_05AD, 0x400, 0x1000_05B6, Shown::InSlotsView),
    slot("Upper arms", 0x1000_05AE, 0x800, 0x1000_05B7, Shown::InSlotsView),
    slot("Lower arms", 0x1000_05AF, 0x1000, 0x1000_05B8, Shown::InSlotsView),
    slot("Hands", 0x1000_05B0, 0x20, 0x1000_05B9, Shown::InSlotsView),
    slot("Upper legs", 0x1000_05B1, 0x2000, 0x1000_05BA, Shown::InSlotsView),
    slot("Lower legs", 0x1000_05B2, 0x4000, 0x1000_05BB, Shown::InSlotsView),
    slot("Feet", 0x1000_05B3, 0x100, 0x1000_05BD, Shown::InSlotsView),
];

/// The colour of each part of the figure, and the locations of the clothing and armour that cover it.
const ZONES: [([u8; 3], u32); 9] = [
    ([0x00, 0x00, 0xFF], 0x1),
    ([0x00, 0xFF, 0x00], 0x202),
    ([0xFF, 0x00, 0x00], 0x404),
    ([0x00, 0xFF, 0xFF], 0x808),
    ([0xFF, 0x00, 0xFF], 0x1010),
    ([0xFF, 0xFF, 0x00], 0x2040),
    ([0x00, 0x00, 0x80], 0x4080),
    ([0x00, 0x80, 0x00], 0x20),
    ([0x80, 0x00, 0x00], 0x100),
];

#[derive(Clone, Debug, Wire)]
pub struct ClickMap(Image);

impl ClickMap {
    /// The equip locations under a pixel of the figure: none beside it.
    pub fn locations_at(&self, x: i32, y: i32) -> u32 {
        let pixel = u32::try_from(x).ok().zip(u32::try_from(y).ok()).and_then(|(x, y)| image::pixel_at(&self.0, x, y));
        let zone = pixel.and_then(|[colour @ .., _]| ZONES.iter().find(|(zone, _)| *zone == colour));
        zone.map_or(0, |&(_, locations)| locations)
    }
}

#[derive(Clone, Debug, Wire)]
pub struct ClickMapRequest;

impl Build for ClickMapRequest {
    type Output = ClickMap;

    fn build(&self, library: &Library) -> Result<ClickMap, Absent> {
        library.image(library.lookup(group::ASSETS, group::CLICK_MAP_ROW)?).map(ClickMap)
    }
}
