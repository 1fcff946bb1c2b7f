//! The art that the client finds through enum maps: what icons are put together from, and the target indicator.

use tiny_skia::Transform;

use super::filing::Filing;
use super::icon::{Icon, SIDE};
use super::ink::*;
use super::layouts;
use super::picture::{Ink, Picture};

/// Row 0x21 of the maps of tiles is their fallback.
const DEFAULT: u32 = 0x21;
/// The one row among the assets that is not a picture.
const INTERFACE_SOUNDS: u32 = 0x1000_0003;

pub fn generate(filing: &mut Filing<'_>) {
    let assets = vec![(0x1000_0004, Icon::Pack.picture().under(0x0600_127E)), (0x1000_000C, layouts::click_map())];
    let attributes = [Icon::Gauntlets, Icon::Shield, Icon::Boots, Icon::Bow, Icon::Eye, Icon::Orb];
    let vitals = [Icon::Heart, Icon::SpellLightning, Icon::ManaStone].into_iter().flat_map(|icon| [icon; 2]);
    let maps = [
        (7, 0x2500_0010, assets),
        (0x1000_0002, 0x2500_0006, (1..).zip(attributes.map(Icon::picture)).collect()),
        (0x1000_0003, 0x2500_0007, (1..).zip(vitals.map(Icon::picture)).collect()),
        (0x1000_0004, 0x2500_0008, type_tiles()),
        (0x1000_0005, 0x2500_0009, effect_tiles()),
        (0x1000_0006, 0x2500_000A, spell_backgrounds()),
        (0x1000_0007, 0x2500_000B, spell_overlays()),
        (0x1000_0009, 0x2500_000D, target_sprites()),
    ];
    for (group, id, rows) in maps {
        let mut rows: Vec<_> = rows.iter().map(|(row, picture)| (*row, filing.image(picture))).collect();
        rows.extend((group == 7).then_some((INTERFACE_SOUNDS, crate::sound::table::INTERFACE)));
        filing.enum_map(group, id, rows);
    }
}

fn flat(ink: Ink) -> Picture {
    Picture::new(SIDE, SIDE).fill(ink)
}

/// Brightest in the middle, so that a black contour stands out.
fn tile(colour: u32) -> Picture {
    let [tint @ .., _] = colour.to_be_bytes();
    let lit = Picture::new(SIDE, SIDE).map(|x, y, _| {
        let light = 1.0 - (x as f32 - 14.0).hypot(y as f32 - 13.0) / 46.0;
        let [r, g, b] = tint.map(|channel| (f32::from(channel) * light) as u8);
        [r, g, b, 255]
    });
    lit.bevel(0, Ink(0xFFFFFF28, 0x000000A0))
}

/// One row for each bit of an item's type.
fn type_tiles() -> Vec<(u32, Picture)> {
    let colour = |row| match row {
        1 | 9 => 0x8C4840FF,        // melee and missile weapons
        2 => 0x486490FF,            // armour
        3 => 0x40807CFF,            // clothing
        4 | 12 => 0x74548CFF,       // jewellery and gems
        6 => 0x5C8048FF,            // food
        7 | 19 => 0x8C7838FF,       // money and notes
        10 => 0x7C6448FF,           // containers
        13 | 16 | 20 => 0x54549CFF, // components, casters and mana stones
        _ => 0x646A74FF,
    };
    (1..=DEFAULT).map(|row| (row, tile(colour(row)))).collect()
}

/// One row for each bit of an item's effects, up to the twelfth as in retail.
fn effect_tiles() -> Vec<(u32, Picture)> {
    let known = [
        (1, Ink(0x9CE0FFFF, 0x3070FFFF), 0x0600_11CA),
        (2, Ink(0xB0FF70FF, 0x20B030FF), 0x0600_11C6),
        (3, Ink(0xFF9080FF, 0xF02020FF), 0x0600_1B05),
        (5, Ink(0xFFFF90FF, 0xF0C010FF), 0x0600_1B06),
        (DEFAULT, Ink::plain(0x000000FF), 0x0600_11C5),
    ];
    let others = [(4, BLUE), (6, ORANGE), (7, PURPLE), (8, CYAN), (9, GREEN), (10, STONE), (11, TAN), (12, STEEL)];
    let known = known.map(|(row, ink, id)| (row, flat(ink).under(id)));
    known.into_iter().chain(others.map(|(row, ink)| (row, flat(ink)))).collect()
}

/// One for each scarab.
fn spell_backgrounds() -> Vec<(u32, Picture)> {
    let metals = [
        0x545C70FF, 0x6C6468FF, 0x9C603CFF, 0x8490A0FF, 0xA88830FF, 0x48905CFF, 0x68A0B4FF, 0x9C90B0FF, 0x40284CFF,
        0x3C54B4FF,
    ];
    (0..).zip([0x484858FF].into_iter().chain(metals).map(tile)).collect()
}

/// The contours of harmful and other spells, then the badges of spells on oneself and on the fellowship.
fn spell_overlays() -> Vec<(u32, Picture)> {
    let badge = |ink, shape| Picture::new(SIDE, SIDE).shape(ink, shape);
    let overlays = [
        flat(Ink(0xC02020FF, 0x600810FF)),
        flat(Ink::plain(0x080C20FF)),
        badge(GOLD, "o27,27,3"),
        badge(GREEN, "o27.5,27.5,2.4 / o22,27.5,2.4 / o27.5,22,2.4"),
    ];
    (1..).zip(overlays).collect()
}

/// Pale, for the client to tint: four corners, then eight arrows.
fn target_sprites() -> Vec<(u32, Picture)> {
    let sprite = |side: i32, shape, degrees| {
        let middle = side as f32 / 2.0;
        let figure = [(Ink(0xFFFFFFFF, 0xC8C8C8FF), shape)];
        Picture::new(side, side).figure(&figure, Transform::from_rotate_at(degrees, middle, middle))
    };
    let corners = [0.0, 90.0, 180.0, 270.0].map(|degrees| sprite(14, "13,13 1,8.5 6,6 8.5,1", degrees));
    let arrows = [315.0, 0.0, 45.0, 270.0, 90.0, 225.0, 180.0, 135.0]
        .map(|degrees| sprite(24, "12,1.5 19.5,19 12,15 4.5,19", degrees));
    (1..).zip(corners.into_iter().chain(arrows)).collect()
}
