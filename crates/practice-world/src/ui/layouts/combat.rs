//! The combat bar with its melee and spell pages, and the power bar.

use super::styles::*;
use super::{Layout, cells};
use crate::ui::fonts;
use crate::ui::part::*;
use crate::ui::picture::{Ink, Picture};
use crate::ui::property::{Property::*, Value};
use crate::ui::skin::{self, Mood};

pub const COMBAT: Base = (0x2100_0073, 0x1000_06A4);
pub const POWER_BAR: Base = (0x2100_0072, 0x1000_0612);
const POWER: Ink = Ink(0xF0A040FF, 0x983818FF);
const UNFILLED: Ink = Ink(0x0C0E13FF, 0x20242EFF);

pub fn layouts() -> Vec<Layout> {
    let combat = part(COMBAT.1, 0x1000_0054, [0, 0, 610, 90])
        .with([attacks(), spells()].map(|page| page.image(skin::slate()).stretch().hidden()));
    let bar = |id, ink| meter(id, inside(610, 25), skin::tube(8, 15, UNFILLED), skin::tube(8, 15, ink)).stretch();
    let power = part(POWER_BAR.1, 0x1000_0053, [0, 0, 610, 25])
        .with([bar(0x1000_0034, POWER), bar(0x1000_0035, Ink(0xE0483CFF, 0x80161CFF)).hidden()]);
    vec![
        (COMBAT.0, vec![framed(combat, 0x1000_06A5, Some((460, 1600)), None)]),
        (POWER_BAR.0, vec![framed(power, 0x1000_0683, Some((200, 1600)), None)]),
    ]
}

fn attacks() -> Part {
    let track = [12, 24, 490, 16];
    let caption = |id, x, text| derive(id, LINE, [x, 5, 100, 16]).label(text).colour(skin::AMBER);
    let band = Picture::new(8, 16).band([0, 13, 8, 2], Ink::plain(0xF04030FF));
    let heights = (0..)
        .zip(["High", "Medium", "Low"])
        .map(|(row, name)| text_button(0x1000_0057 + row as u32, [0, 23 * row, 76, 22], name));
    let options = [(0x1000_0053, "Repeat attacks"), (0x1000_0054, "Auto target"), (0x1000_0055, "Keep in view")];
    let options = (0..).zip(options).map(|(index, (id, name))| checkbox(id, [12 + 120 * index, 54, 110, 14], name));
    part(0x1000_005C, 0x1000_000C, inside(610, 90)).with(options).with([
        caption(0x1000_0051, 12, "Speed"),
        caption(0x1000_0052, 402, "Power").right_aligned().anchor(FAR, NEAR),
        meter(0x1000_0050, track, skin::tube(8, 16, UNFILLED), skin::tube(8, 16, POWER)).anchor(STRETCH, NEAR),
        field(0x1000_05EF, [61, 24, 392, 16]).image(band).anchor(Anchor(4, 4), NEAR).hidden(),
        slider(0x1000_004F, track).anchor(STRETCH, NEAR),
        part(0x1000_0056, kind::RADIO_GROUP, [516, 6, 76, 68]).anchor(FAR, NEAR).with(heights),
    ])
}

fn spells() -> Part {
    let ids =
        |index: u32| if index < 7 { (0x1000_00A3 + index, 0x1000_00AA + index) } else { (0x1000_05C2, 0x1000_05C3) };
    let entries = (0..8).map(|index| {
        let (tab, page) = ids(index);
        Value::Members(vec![(Tab, tab.into()), (TabPage, page.into()), (TabIsDefault, (index == 0).into())])
    });
    let tabs = (0..).zip(["I", "II", "III", "IV", "V", "VI", "VII", "VIII"]).flat_map(|(index, name)| {
        let (tab, page) = ids(index);
        let tab = derive(tab, LINE, [40 * index as i32, 0, 39, 18]).font(fonts::SMALL).label(name).centred();
        [
            tab.shows(state::CLOSED, skin::plate(39, 18, Mood::Rest))
                .shows(state::OPEN, skin::plate(39, 18, Mood::Lit)),
            field(page, [0, 20, 448, 32]).stretch().with([item_row(
                0x1000_00B6,
                [0, 0, 448, 32],
                cells::FAVOURITE_SPELL,
            )
            .stretch()]),
        ]
    });
    part(0x1000_0061, 0x1000_0015, inside(610, 90)).with([
        part(0x1000_00A2, kind::TABS, [56, 5, 448, 52]).set(Tabs, Value::array(TabEntry, entries)).stretch().with(tabs),
        picture(0x1000_00B1, 12, 25, skin::socket()),
        text_button(0x1000_00B2, [516, 25, 76, 32], "Cast").anchor(FAR, NEAR),
        derive(0x1000_048B, LINE, [56, 60, 448, 16]).centred().anchor(STRETCH, NEAR),
    ])
}
