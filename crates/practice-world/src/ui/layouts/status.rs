//! The windows that only show how things stand: vitals, lamps and radar.

use super::Layout;
use super::styles::*;
use crate::ui::icon::Icon;
use crate::ui::ink::*;
use crate::ui::part::*;
use crate::ui::picture::{Ink, Picture};
use crate::ui::property::Property::*;
use crate::ui::skin::{self, FRAME, Mood};

pub const VITALS: Base = (0x2100_006C, 0x1000_05F9);
pub const SIDE_VITALS: Base = (0x2100_0075, 0x1000_06D4);
pub const LAMPS: Base = (0x2100_0071, 0x1000_0610);
pub const RADAR: Base = (0x2100_0074, 0x1000_06D3);
const DETAIL: [u32; 2] = [state::HIDE_DETAIL, state::SHOW_DETAIL];

pub fn layouts() -> Vec<Layout> {
    let stacked = vitals(part(VITALS.1, 0x1000_004D, [0, 0, 160, 58]), (0, 16), STRETCH);
    let side_by_side = vitals(part(SIDE_VITALS.1, 0x1000_0056, [0, 0, 460, 26]), (150, 0), NEAR);
    vec![
        (VITALS.0, vec![framed(stacked, 0x1000_0633, Some((160, 610)), None)]),
        (SIDE_VITALS.0, vec![framed(side_by_side, 0x1000_06D6, None, None)]),
        (LAMPS.0, vec![framed(lamps(), 0x1000_0643, None, None)]),
        (RADAR.0, vec![radar()]),
    ]
}

fn vitals(window: Part, (step_x, step_y): (i32, i32), across: Anchor) -> Part {
    let vitals = [
        (0x1000_00E6, 0x1000_00EB, Ink(0xE0483CFF, 0x80161CFF), Icon::Heart),
        (0x1000_00EC, 0x1000_00ED, Ink(0xE0A830FF, 0x8C5410FF), Icon::SpellLightning),
        (0x1000_00EE, 0x1000_00EF, Ink(0x4888E8FF, 0x1C3890FF), Icon::ManaStone),
    ];
    window.passes(DETAIL).with((0..).zip(vitals).map(|(index, (id, label, ink, icon))| {
        let whole = [0, 0, 150, 16];
        let detail = picture(0x1000_04A9, 3, 1, icon.bare(14));
        part(id, kind::METER, [FRAME + index * step_x, FRAME + index * step_y, 150, 16])
            .anchor(across, NEAR)
            .passes(DETAIL)
            .with([
                strip(0x1000_00E7, Ink(0x0C0E13FF, 0x20242EFF)),
                strip(2, ink),
                detail.sets(state::HIDE_DETAIL, Hidden, true).starts(state::HIDE_DETAIL),
                derive(label, LINE, whole).centred().colour(0xFFFFFFFF).set(Outlined, true).stretch(),
            ])
    }))
}

/// A left cap, a tiled middle and a right cap.
fn strip(id: u32, ink: Ink) -> Part {
    let tube = skin::tube(10, 16, ink);
    let cap = |x| tube.clone().band([x, 0, 1, 16], Ink::plain(0x00000080));
    field(id, [0, 0, 150, 16]).stretch().with([
        picture(0x1000_00E8, 0, 0, cap(0)),
        field(0x1000_00E9, [10, 0, 130, 16]).image(tube.clone()).stretch(),
        picture(0x1000_00EA, 140, 0, cap(9)).anchor(FAR, NEAR),
    ])
}

fn lamps() -> Part {
    let place = |index: i32| [FRAME + 20 * index, FRAME, 20, 20];
    let lamp = |index, id, kind, icon: Icon| Part {
        kind,
        base: None,
        ..icon_button(id, place(index), &icon.bare(16)).starts(state::GHOSTED)
    };
    let graded = |index, id, kind, icon: Icon, first_state: u32, tints: &[u32]| {
        (first_state..).zip(tints).fold(part(id, kind, place(index)).starts(first_state), |lamp, (state, &tint)| {
            lamp.shows(state, skin::badge(20, 20, Mood::Rest, &icon.bare(16).monochrome(tint)))
        })
    };
    let (good, fair, bad) = (0x90F880FF, 0xFFE860FF, 0xFF6050FF);
    part(LAMPS.1, 0x1000_0052, [0, 0, 150, 30]).with([
        graded(0, 0x1000_00F8, 0x1000_0003, Icon::Link, 0x11, &[good, fair, bad, skin::GREY]),
        lamp(1, 0x1000_00F5, 0x1000_0002, Icon::SpellBuff),
        lamp(2, 0x1000_00F6, 0x1000_0002, Icon::SpellDebuff),
        lamp(3, 0x1000_00F4, 0x1000_0006, Icon::Corpse),
        graded(4, 0x1000_00F7, 0x1000_0001, Icon::Weight, 0xE, &[good, fair, bad]),
        lamp(5, 0x1000_00F3, 0x1000_0004, Icon::Skill),
        tip(icon_button(0x1000_00FA, place(6), &Icon::Door.bare(16)), "Log off"),
    ])
}

fn radar() -> Part {
    let dial = Picture::new(120, 120)
        .shape(Ink(0x141C28E0, 0x080C12E0), "flat o60,60,55")
        .shape(Ink(0xC8E0FF20, 0xC8E0FF10), "flat 60,60 26,23 q60,-4 94,23")
        .shape(Ink::plain(0xC9A45C30), "flat line1 o60,60,17 / o60,60,34 / 60,10 60,110 / 10,60 110,60")
        .shape(Ink(0x3A4354FF, 0x1C2029FF), "flat o60,60,59 / o60,60,50")
        .shape(BRASS, "line1.2 o60,60,58.6")
        .shape(BRASS, "line1 o60,60,50.5");
    let compass = [("N", 55, 1), ("E", 110, 55), ("S", 55, 110), ("W", 0, 55)];
    let compass = (0x1000_0040..).zip(compass).map(|(id, (letter, x, y))| {
        let colour = if letter == "N" { 0xFF9878FF } else { skin::CREAM };
        let indent = if letter == "W" { 0.6 } else { 2.0 };
        picture(id, x, y, Picture::new(11, 10).letters(letter, 11.0, (indent, 8.0), colour).contour(0x000000C0))
    });
    let knob = |figure: &[(Ink, &str)]| Picture::new(14, 14).emblem(figure, 14);
    let shut = knob(&[(STEEL, "line4 10,16 q9,4 16,4 q23,4 22,16"), (BRASS, "r5,15,22,15")]);
    let open = knob(&[(STEEL, "line4 17,16 q16,4 23,4 q30,4 29,11"), (BRASS, "r2,15,22,15")]);
    let arrows = knob(&[(BRASS, "sym 16,1 10,8 14,8 14,14 8,14 8,10 1,16 8,22 8,18 14,18 14,24 10,24 16,31")]);
    let lock =
        part(0x1000_0619, kind::BUTTON, [2, 2, 14, 14]).shows(state::UI_LOCKED, shut).shows(state::UI_UNLOCKED, open);
    part(RADAR.1, 0x1000_0010, [0, 0, 120, 140]).with([picture(0x1000_003F, 0, 0, dial)]).with(compass).with([
        derive(0x1000_003E, LINE, [0, 120, 120, 18]).font(crate::ui::fonts::TITLE).centred().set(Outlined, true),
        tip(lock.starts(state::UI_UNLOCKED), "Lock or unlock the windows"),
        part(0x1000_06A3, kind::DRAG_BAR, [104, 2, 14, 14]).image(arrows),
    ])
}
