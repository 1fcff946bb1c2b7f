//! The inventory page with its paperdoll, packs and contents, and the window on a chest or a corpse.

use super::styles::*;
use super::{Layout, cells};
use crate::ui::part::*;
use crate::ui::picture::{Ink, Picture};
use crate::ui::property::Property::*;
use crate::ui::{fonts, skin};

pub const INVENTORY: Base = (0x2100_0023, 0x1000_01CC);
pub const CONTAINER: Base = (0x2100_0008, 0x1000_0063);
const PAPERDOLL: Base = (0x2100_0024, 0x1000_01D4);
const PACKS: Base = (0x2100_0022, 0x1000_01C8);
const CONTENTS: Base = (0x2100_0021, 0x1000_01C4);
const FIGURE: [i32; 4] = [50, 0, 100, 214];

pub fn layouts() -> Vec<Layout> {
    [
        (INVENTORY, inventory()),
        (PAPERDOLL, paperdoll()),
        (PACKS, packs()),
        (CONTENTS, contents()),
        (CONTAINER, container()),
    ]
    .map(|((layout, _), root)| (layout, vec![root]))
    .into()
}

fn inventory() -> Part {
    part(INVENTORY.1, 0x1000_0023, [500, 138, 300, 362]).anchor(FAR, STRETCH).with([
        derive(0x1000_01CD, PAPERDOLL, [0, 23, 224, 214]).depth(50),
        derive(0x1000_01CE, PACKS, [239, 23, 61, 339]).anchor(FAR, STRETCH).depth(50),
        derive(0x1000_01CF, CONTENTS, [0, 237, 234, 120]).stretch().depth(50),
        field(0x1000_01D0, [0, 0, 300, 362]).stretch().depth(100).image(skin::slate().under(0x0600_4D0A)),
        field(0x1000_01D1, [0, 361, 300, 1]).anchor(STRETCH, FAR).depth(50).image(skin::smoke().under(0x0600_4D0B)),
        close_button(0x1000_01D2, 276, 0).depth(10),
        derive(0x1000_01D3, TITLE, [0, 0, 276, 25]).anchor(STRETCH, NEAR).depth(10),
    ])
}

fn paperdoll() -> Part {
    let alcove = Picture::new(224, 214)
        .shape(Ink(0x151922FF, 0x0D1016FF), "44,208 44,48 q44,5 100,5 q156,5 156,48 156,208")
        .map(|x, y, [r, g, b, a]| {
            let glow = (30.0 - ((x - 100) as f32 * 1.7).hypot((y - 100) as f32) * 0.28).max(0.0) as u8;
            [r + glow * 3 / 4, g + glow * 7 / 8, b + glow, a]
        })
        .shape(
            Ink(0x9C8048FF, 0x54401EFF),
            "flat line1 44.5,208.5 44.5,48 q44.5,5.5 100,5.5 q155.5,5.5 155.5,48 155.5,208.5 44.5,208.5",
        );
    let halo = |ink| Picture::new(100, 214).shape(ink, "line2.6 o50,80,12");
    let slots =
        cells::SLOTS.iter().map(|slot| item_list(slot.element, [slot.place.0, slot.place.1, 32, 32], slot.prototype));
    part(PAPERDOLL.1, 0x1000_0024, [0, 0, 224, 214])
        .image(alcove)
        .with([
            part(0x1000_01D5, kind::VIEWPORT, FIGURE),
            field(0x1000_01D6, FIGURE).set(CatchesDrops, true),
            field(0x1000_046D, FIGURE)
                .shows(state::HINT_NONE, None)
                .shows(state::HINT_ACCEPT, halo(crate::ui::ink::GREEN))
                .shows(state::HINT_REFUSE, halo(crate::ui::ink::RED)),
            tip(checkbox(0x1000_05BE, [1, 153, 46, 14], "Slots"), "Show the armour slots in place of the figure"),
        ])
        .with(slots)
}

/// Which part of the figure lies under each pixel of its viewport.
pub fn click_map() -> Picture {
    let zones = [
        (0x0000FFFF, [36, 6, 14, 32]),
        (0x00FF00FF, [32, 38, 18, 42]),
        (0xFF0000FF, [32, 80, 18, 28]),
        (0x00FFFFFF, [14, 38, 18, 34]),
        (0xFF00FFFF, [12, 72, 20, 28]),
        (0x008000FF, [12, 100, 20, 22]),
        (0xFFFF00FF, [32, 108, 18, 40]),
        (0x000080FF, [30, 148, 20, 38]),
        (0x800000FF, [26, 186, 24, 22]),
    ];
    let map = zones.into_iter().fold(
        Picture::new(100, 214).fill(Ink::plain(0xFF)),
        |map, (colour, [x, y, width, height])| {
            map.band([x, y, width, height], Ink::plain(colour))
                .band([100 - x - width, y, width, height], Ink::plain(colour))
        },
    );
    map.under(0x0600_4D8B)
}

fn packs() -> Part {
    let gauge = skin::well(11, 58);
    let load = gauge
        .clone()
        .band([1, 1, 9, 38], Ink(0xE04030FF, 0xF0C040FF))
        .band([1, 39, 9, 18], Ink(0xB0D858FF, 0x48A048FF));
    let note = |id, y| derive(id, LINE, [0, y, 41, 14]).font(fonts::SMALL).right_aligned();
    let packs = |id, rect| item_list(id, rect, cells::PACK).set(HoldsPacks, true).depth(10);
    part(PACKS.1, 0x1000_0022, [0, 0, 61, 339]).with([
        note(0x1000_01D7, 5).label("Burden").colour(skin::AMBER),
        note(0x1000_01D8, 18),
        upright_meter(0x1000_01D9, [44, 8, 11, 58], gauge.under(0x0600_121D), load.under(0x0600_121C)),
        packs(0x1000_01C9, [6, 32, 36, 36]),
        packs(0x1000_01CA, [6, 73, 36, 252]).set(SlotCount, 7).set(VerticalBar, 0x1000_01CBu32).anchor(NEAR, STRETCH),
        derive(0x1000_01CB, SCROLLBAR, [41, 73, 16, 252]).anchor(NEAR, STRETCH),
    ])
}

fn contents() -> Part {
    let grid = item_list(0x1000_01C6, [15, 20, 192, 96], cells::PLAIN)
        .set(SlotCount, 102)
        .set(Columns, 6)
        .set(Horizontal, true);
    part(CONTENTS.1, 0x1000_0021, [0, 0, 234, 120]).with([
        derive(0x1000_01C5, LINE, [0, 0, 192, 18]).colour(skin::AMBER).set(MarginLeft, 15),
        grid.set(VerticalBar, 0x1000_01C7u32).stretch().depth(10),
        derive(0x1000_01C7, SCROLLBAR, [207, 20, 16, 96]).anchor(FAR, STRETCH).depth(9),
    ])
}

fn container() -> Part {
    part(CONTAINER.1, 0x1000_000D, [0, 0, 600, 110]).image(skin::slate()).with([
        field(0x1000_0065, [0, 0, 600, 46]).image(skin::leather(46)).anchor(STRETCH, NEAR),
        item_list(0x1000_0064, [10, 4, 36, 36], cells::PACK).set(HoldsPacks, true),
        item_row(0x1000_0067, [56, 4, 504, 36], cells::PACK).set(HoldsPacks, true).anchor(STRETCH, NEAR),
        close_button(0x1000_0068, 576, 0),
        item_row(0x1000_006A, [12, 54, 576, 32], cells::PLAIN).set(HorizontalBar, 0x1000_006Bu32).anchor(STRETCH, NEAR),
        derive(0x1000_006B, SIDEWAYS_SCROLLBAR, [12, 88, 576, 16]).anchor(STRETCH, NEAR),
    ])
}
