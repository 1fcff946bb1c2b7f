//! The toolbar: stance, panel buttons, the selected object and two rows of shortcuts.

use super::styles::*;
use super::{Layout, cells};
use crate::ui::icon::Icon;
use crate::ui::ink::{BLUE, GREEN};
use crate::ui::part::*;
use crate::ui::picture::{Ink, Picture};
use crate::ui::property::Property::*;
use crate::ui::{fonts, skin};

pub const TOOLBAR: Base = (0x2100_0016, 0x1000_0191);

pub fn layouts() -> Vec<Layout> {
    let stances = [
        (Icon::Dove, "Peace: click to fight"),
        (Icon::Sword, "Melee: click for peace"),
        (Icon::Bow, "Missile: click for peace"),
        (Icon::Wand, "Magic: click for peace"),
    ];
    let stances = (0x1000_0192..).zip(stances).map(|(id, (icon, name))| {
        let button = tip(icon_button(id, [0, 0, 55, 58], &icon.bare(44)), name).set(Hidden, icon != Icon::Dove);
        button.right_aligned().set(JustifyDown, 5u32).set(MarginRight, 4).set(Outlined, true)
    });
    let panels = [
        (0x1000_0197, 12u32, Icon::Fellows, "Allegiance and fellowship"),
        (0x1000_0198, 13, Icon::Book, "Spellbook"),
        (0x1000_0199, 11, Icon::Person, "Attributes and skills"),
        (0x1000_055A, 25, Icon::Scroll, "Journal"),
        (0x1000_019A, 16, Icon::Map, "Map"),
        (0x1000_019B, 10, Icon::Gear, "Options"),
    ];
    let panels = (0..).zip(panels).map(|(index, (id, panel, icon, name))| {
        let (left, right) = (55 + index * 185 / 6, 55 + (index + 1) * 185 / 6);
        tip(icon_button(id, [left, 0, right - left, 27], &icon.bare(21)), name).set(PanelId, panel)
    });
    let accept = Picture::new(60, 58).bevel(0, GREEN).bevel(1, GREEN).bevel(2, GREEN);
    let overlay = field(0x1000_046C, [0, 0, 60, 58]).shows(state::HINT_NONE, None).shows(state::HINT_ACCEPT, accept);
    let backpack = tip(icon_button(0x1000_01B1, [240, 0, 60, 58], &Icon::Pack.bare(46)), "Inventory");
    let shortcuts = (0..18).map(|index: u32| {
        let id = if index < 9 { 0x1000_01A7 + index } else { 0x1000_06B7 + index - 9 };
        let (x, y) = (6 + 32 * (index as i32 % 9), 58 + 32 * (index as i32 / 9));
        item_list(id, [x, y, 32, 32], cells::shortcut_prototype(index)).set(HoldsShortcuts, true)
    });
    let filler = |id, x| field(id, [x, 58, 6, 64]).image(skin::slate().under(0x0600_4CC2));
    let toolbar = part(TOOLBAR.1, 0x1000_0007, [0, 0, 300, 122]).with(stances).with(panels).with([
        tip(icon_button(0x1000_019D, [55, 27, 23, 31], &Icon::Hand.bare(19)), "Use the selected object"),
        selection(),
        tip(icon_button(0x1000_01A5, [218, 27, 22, 31], &Icon::Lens.bare(18)), "Examine the selected object"),
        filler(0x1000_01A6, 0),
        filler(0x1000_01B0, 294),
        backpack.set(PanelId, 7u32).set(CatchesDrops, true).with([overlay]),
    ]);
    vec![(TOOLBAR.0, vec![toolbar.with(shortcuts)])]
}

fn selection() -> Part {
    let whole = [0, 0, 140, 31];
    let gauge = |id, ink| {
        let bar = |ink| Picture::new(140, 31).stamp(&skin::tube(136, 27, ink), 2, 2);
        meter(id, whole, bar(Ink(0x201418FF, 0x140C10FF)), bar(ink)).hidden()
    };
    let groove = Picture::new(8, 14).band([0, 6, 8, 2], skin::TRIM);
    field(0x1000_019E, [78, 27, 140, 31]).image(skin::well(140, 31)).with([
        gauge(0x1000_01A1, Ink(0xB03028FF, 0x601418FF)),
        gauge(0x1000_01A2, Ink(0x3868C8FF, BLUE.1)),
        derive(0x1000_019F, TEXT, whole).font(fonts::SMALL).centred().set(Outlined, true),
        derive(0x1000_01A3, EDIT_BOX, [2, 15, 48, 14]).font(fonts::SMALL).right_aligned().set(MaxLength, 6).hidden(),
        slider(0x1000_01A4, [52, 15, 86, 14]).image(groove).hidden(),
    ])
}
