//! The catalog of item cells, and the paperdoll's slots, each of which has a cell of its own.

use std::f32::consts::TAU;

use super::Layout;
use super::styles::{LINE, upright_meter};
use crate::ui::icon::{Icon, SIDE};
use crate::ui::ink::*;
use crate::ui::part::*;
use crate::ui::picture::{Ink, Picture};
use crate::ui::property::{Property::*, Value};
use crate::ui::{fonts, skin};

pub const CATALOG: u32 = 0x2100_0037;
pub const PLAIN: u32 = 0x1000_033A;
pub const PACK: u32 = 0x1000_033F;
pub const FAVOURITE_SPELL: u32 = 0x1000_0341;
const SHORTCUT: u32 = 0x1000_045C;
const ICON: u32 = 0x1000_033B;
const DROP_HINT: u32 = 0x1000_045A;
const WHOLE: [i32; 4] = [0, 0, SIDE, SIDE];
const PLAIN_TINT: u32 = 0x8892A4A0;

pub struct Slot {
    pub element: u32,
    pub prototype: u32,
    pub place: (i32, i32),
    art: u32,
    icon: Icon,
}

const fn slot(element: u32, prototype: u32, art: u32, place: (i32, i32), icon: Icon) -> Slot {
    Slot { element, prototype, place, art, icon }
}

pub const SLOTS: [Slot; 24] = [
    slot(0x1000_01DA, 0x1000_0446, 0x0600_0F68, (8, 8), Icon::Necklace),
    slot(0x1000_01DB, 0x1000_0447, 0x0600_0F5D, (156, 80), Icon::Bracelet),
    slot(0x1000_01DC, 0x1000_0448, 0x0600_0F5A, (156, 116), Icon::Ring),
    slot(0x1000_01DD, 0x1000_0449, 0x0600_0F6A, (8, 80), Icon::Bracelet),
    slot(0x1000_01DE, 0x1000_044A, 0x0600_0F6B, (8, 116), Icon::Ring),
    slot(0x1000_01DF, 0x1000_044B, 0x0600_0F66, (156, 172), Icon::Sword),
    slot(0x1000_01E0, 0x1000_044C, 0x0600_0F5E, (190, 172), Icon::Arrow),
    slot(0x1000_01E1, 0x1000_044D, 0x0600_0F6C, (8, 172), Icon::Shield),
    slot(0x1000_01E2, 0x1000_044E, 0x0600_32C5, (192, 80), Icon::Shirt),
    slot(0x1000_01E3, 0x1000_044F, 0x0600_32C4, (192, 116), Icon::Trousers),
    slot(0x1000_058E, 0x1000_058F, 0x0600_6A6C, (8, 44), Icon::Trinket),
    slot(0x1000_05E9, 0x1000_05EA, 0x0600_708F, (192, 44), Icon::Cloak),
    slot(0x1000_0595, 0x1000_0592, 0x0600_6BEF, (126, 8), Icon::AetheriaBlue),
    slot(0x1000_0596, 0x1000_0593, 0x0600_6BF0, (158, 8), Icon::AetheriaYellow),
    slot(0x1000_0597, 0x1000_0594, 0x0600_6BF1, (190, 8), Icon::AetheriaRed),
    slot(0x1000_05AB, 0x1000_05B4, 0x0600_6D7F, (84, 28), Icon::Helm),
    slot(0x1000_05AC, 0x1000_05B5, 0x0600_6D7B, (84, 64), Icon::Breastplate),
    slot(0x1000_05AD, 0x1000_05B6, 0x0600_6D79, (84, 100), Icon::Girth),
    slot(0x1000_05AE, 0x1000_05B7, 0x0600_6D87, (48, 64), Icon::Pauldrons),
    slot(0x1000_05AF, 0x1000_05B8, 0x0600_6D81, (48, 100), Icon::Bracers),
    slot(0x1000_05B0, 0x1000_05B9, 0x0600_6D7D, (48, 136), Icon::Gauntlets),
    slot(0x1000_05B1, 0x1000_05BA, 0x0600_6D89, (120, 100), Icon::Tassets),
    slot(0x1000_05B2, 0x1000_05BB, 0x0600_6D83, (120, 136), Icon::Greaves),
    slot(0x1000_05B3, 0x1000_05BD, 0x0600_6D85, (120, 172), Icon::Boots),
];

/// The prototype of the toolbar's slot `index`, counted from 0 over both rows.
pub fn shortcut_prototype(index: u32) -> u32 {
    if index < 9 { 0x1000_043B + index } else { 0x1000_06C1 + index - 9 }
}

pub fn layouts() -> Vec<Layout> {
    let accept = hint(GREEN, "line3 16,8 16,22 / 10,17 16,23 22,17").under(0x0600_11FA);
    let mut cells = vec![
        plain(),
        pack(),
        variant(SHORTCUT, PLAIN, skin::socket().under(0x0600_74CF))
            .with([amend(DROP_HINT).shows(state::HINT_ACCEPT, accept).starts(state::HINT_NONE)]),
        variant(FAVOURITE_SPELL, PLAIN, skin::socket().bevel(1, Ink(0x241C38FF, 0x3C3058FF)).under(0x0600_1A97)),
    ];
    cells.extend(SLOTS.iter().map(|slot| {
        let tint = match slot.icon {
            Icon::AetheriaBlue => 0x5890F0B0,
            Icon::AetheriaYellow => 0xD8B840A0,
            Icon::AetheriaRed => 0xF05848B0,
            _ => PLAIN_TINT,
        };
        variant(slot.prototype, PLAIN, skin::socket_for(slot.icon, tint).under(slot.art))
    }));
    cells.extend((0..18).map(|index| {
        let empty = skin::socket().stamp(&digit(index, [0x8A8270FF, 0x5C7C88FF]), 0, 0);
        variant(shortcut_prototype(index), SHORTCUT, empty)
    }));
    vec![(CATALOG, cells)]
}

/// The number of a shortcut, in the colour of its row.
fn digit(index: u32, colours: [u32; 2]) -> Picture {
    skin::digit(index as i32 % 9 + 1, colours[index as usize / 9])
}

/// A cell that differs from its base only in how it looks when empty.
fn variant(id: u32, base: u32, empty: Picture) -> Part {
    derive(id, (CATALOG, base), WHOLE).with([amend(ICON).shows(state::EMPTY, empty)])
}

fn blank() -> Picture {
    Picture::new(SIDE, SIDE)
}

fn hint(ink: Ink, shape: &str) -> Picture {
    blank().fill(Ink::plain(0x00000050)).bevel(0, ink).shape(ink, shape)
}

fn plain() -> Part {
    let icon = field(ICON, WHOLE).shows(state::EMPTY, skin::socket().under(0x0600_4D20)).shows(state::FILLED, None);
    let drop_hint = field(DROP_HINT, WHOLE)
        .shows(state::HINT_NONE, None)
        .shows(state::HINT_ACCEPT, hint(GREEN, "line2.6 o16,16,8").under(0x0600_11F9))
        .shows(state::HINT_REFUSE, hint(RED, "line3 9,9 23,23 / 23,9 9,23").under(0x0600_11F8))
        .shows(state::HINT_INTO_PACK, hint(GREEN, "sym 16,6 13,6 13,16 7,16 16,26").under(0x0600_11F7))
        .starts(state::HINT_NONE);
    let overlays = field(0x1000_033C, WHOLE).sets(state::EMPTY, Hidden, true).sets(state::FILLED, Hidden, false);
    part(PLAIN, kind::ITEM_CELL, WHOLE).with([icon, overlays.with(layers().map(Part::hidden)), drop_hint])
}

fn layers() -> impl Iterator<Item = Part> {
    let layer = |id, art, image: Picture| picture(id, 0, 0, image.under(art));
    let gauge = |id, art: u32, ink| {
        let back = Picture::new(5, 30).fill(Ink::plain(0x101014FF)).bevel(0, skin::EDGE);
        upright_meter(id, [26, 1, 5, 30], back.clone().under(art), back.band([1, 1, 3, 28], ink).under(art + 1))
    };
    let digits = |first: u32, colours| {
        let digits = (0..18).map(|index| (index, digit(index, colours).contour(0x000000E0)));
        Value::array(
            ShortcutDigit,
            digits.map(|(index, digit)| if index < 9 { digit.under(first + index) } else { digit }),
        )
    };
    let ghost = blank().map(|x, y, _| [16, 18, 24, if (x + y) % 2 == 0 { 220 } else { 110 }]);
    let selection = blank().bevel(0, Ink::plain(0xFFE070FF)).bevel(1, Ink::plain(0xFFC030B0));
    let quantity = derive(0x1000_04F5, LINE, [0, 18, 30, 14]).font(fonts::SMALL).right_aligned().set(Outlined, true);
    [
        layer(0x1000_0438, 0x0600_1DAE, blank().shape(CYAN, "3,24 8,19 8,22 13,22 13,19 18,24 13,29 13,26 8,26 8,29")),
        layer(
            0x1000_0437,
            0x0600_12D9,
            blank().shape(GOLD, "o9,23,6").shape(LEATHER, "flat 9,19.5 11.5,23 9,26.5 6.5,23"),
        ),
        field(0x1000_034A, WHOLE)
            .set(ShortcutDigits, digits(0x0600_109E, [0xFFF0B0FF, 0xB0ECFFFF]))
            .set(GreyShortcutDigits, digits(0x0600_1ACC, [0x909090FF; 2])),
        gauge(0x1000_0347, 0x0600_4D22, Ink(0xF08040FF, 0xF0D060FF)),
        gauge(0x1000_0348, 0x0600_4D24, Ink(0x80E070FF, 0x40A050FF)),
        layer(0x1000_0349, 0x0600_109A, ghost),
        layer(0x1000_0342, 0x0600_4D21, selection).with([quantity.hidden()]),
    ]
    .into_iter()
    .chain((0..10).map(move |step| layer(0x1000_054F + step, 0x0600_67CF + step, cooldown(step))))
}

/// Shades the share of the cell that is still to wait: a tenth at step 0, all of it at step 9.
fn cooldown(step: u32) -> Picture {
    blank().map(|x, y, _| {
        let turn = (15.5 - x as f32).atan2(15.5 - y as f32).rem_euclid(TAU) / TAU;
        [8, 12, 28, if turn * 10.0 <= (step + 1) as f32 { 190 } else { 0 }]
    })
}

fn pack() -> Part {
    let cell = variant(0x1000_0340, PLAIN, skin::socket_for(Icon::Sack, 0x8892A448).under(0x0600_0F6E));
    let open =
        Picture::new(36, 36).bevel(0, skin::TRIM).bevel(1, GOLD).shape(GOLD, "flat 0,18 6,13 6,23").under(0x0600_5D9C);
    part(PACK, kind::ITEM_CELL, [0, 0, 36, 36])
        .with([Part { rect: Some([2, 2, SIDE, SIDE]), ..cell }, picture(0x1000_0450, 0, 0, open).hidden()])
}
