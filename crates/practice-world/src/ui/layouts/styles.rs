//! The elements that others inherit from, and the recipes that several windows share.

use super::{Layout, popups};
use crate::ui::fonts;
use crate::ui::part::*;
use crate::ui::picture::{Ink, Picture};
use crate::ui::property::{Property::*, Value};
use crate::ui::skin::{self, FRAME, Mood};

const STYLES: u32 = 0x2100_003F;
const BARS: u32 = 0x2100_003E;

pub const TEXT: Base = (STYLES, 0x1000_0370);
/// One line, centred from top to bottom.
pub const LINE: Base = (STYLES, 0x1000_0371);
pub const TITLE: Base = (STYLES, 0x1000_0372);
pub const EDIT_BOX: Base = (STYLES, 0x1000_0373);
const CHECKBOX: Base = (STYLES, 0x1000_0374);
const BUTTON: Base = (STYLES, 0x1000_0375);
pub const SCROLLBAR: Base = (BARS, 0x1000_0455);
pub const SIDEWAYS_SCROLLBAR: Base = (BARS, 0x1000_0456);
pub const ITEM_LIST: Base = (0x2100_003D, 0x1000_0339);

pub const CROSS: &str = "flat line5 7,7 25,25 / 25,7 7,25";
pub const UP: &str = "flat 16,6 29,24 3,24";
pub const DOWN: &str = "flat 16,26 29,8 3,8";

pub fn layouts() -> Vec<Layout> {
    let place = [0, 0, 100, 16];
    let text = part(TEXT.1, kind::TEXT, place).font(fonts::BODY).colour(skin::CREAM);
    let line = derive(LINE.1, TEXT, place).set(OneLine, true).set(JustifyDown, 1u32);
    let title = derive(TITLE.1, LINE, [0, 0, 276, 25]).font(fonts::TITLE).colour(skin::AMBER).centred();
    let edit_box = derive(EDIT_BOX.1, LINE, place).set(Editable, true).set(MarginLeft, 4).set(MarginRight, 4);
    let button = part(BUTTON.1, kind::BUTTON, place).font(fonts::BODY).colour(skin::CREAM).set(OneLine, true).centred();
    let item_list = part(ITEM_LIST.1, kind::ITEM_LIST, [0, 0, 32, 32])
        .set(SlotCount, 1)
        .set(Columns, 1)
        .set(AllowsDragging, true)
        .set(CatchesDrops, true);
    let styles = vec![
        text,
        line,
        title.set(Outlined, true).image(skin::leather(25).under(0x0600_4CFA)),
        edit_box.image(Picture::new(8, 8).fill(Ink::plain(0x0C0E13FF))),
        button.sets(state::GHOSTED, Colours, Value::array(Colour, [skin::GREY])),
        checkbox_style(),
    ];
    vec![(STYLES, styles), (BARS, vec![scrollbar(true), scrollbar(false)]), (ITEM_LIST.0, vec![item_list])]
}

fn checkbox_style() -> Part {
    let blank = skin::well(12, 12).bevel(0, skin::TRIM);
    let ticked = blank.clone().stamp(&skin::glyph(12, "flat line5 8,17 14,23 24,9"), 0, 0);
    let tick = field(0x1000_0328, [0, 1, 12, 12]).shows(state::NORMAL, blank).shows(state::HIGHLIGHT, ticked);
    derive(CHECKBOX.1, BUTTON, [0, 0, 120, 14])
        .font(fonts::SMALL)
        .set(Toggles, true)
        .set(JustifyAcross, 2u32)
        .set(MarginLeft, 16)
        .passes([state::NORMAL, state::HIGHLIGHT])
        .with([tick])
}

/// As in retail, the button for the start of the bar is authored at its end, and the widget puts it right.
fn scrollbar(upright: bool) -> Part {
    let turn = |picture: Picture| if upright { picture } else { picture.transposed() };
    let place = |along| if upright { [0, along, 16, 16] } else { [along, 0, 16, 16] };
    let arrow = |id, along, shape| icon_button(id, place(along), &turn(skin::glyph(8, shape))).set(Repeats, true);
    let grip = skin::plate(16, 16, Mood::Hovered);
    let slice = |id, from, length| {
        let [x, y] = if upright { [0, from] } else { [from, 0] };
        picture(id, x, y, turn(grip.crop([0, from, 16, length])))
    };
    let along = |part: Part, anchor| if upright { part.anchor(NEAR, anchor) } else { part.anchor(anchor, NEAR) };
    let shaft = slice(0x1000_0365, 3, 10).image(turn(grip.crop([0, 7, 16, 1])));
    let thumb = field(1, place(16)).with([
        slice(0x1000_0364, 0, 3),
        along(shaft, STRETCH),
        along(slice(0x1000_0366, 13, 3), FAR),
    ]);
    let (id, size) = if upright { (SCROLLBAR.1, [0, 0, 16, 48]) } else { (SIDEWAYS_SCROLLBAR.1, [0, 0, 48, 16]) };
    part(id, kind::SCROLLBAR, size)
        .image(turn(skin::well(16, 16).crop([0, 4, 16, 1])))
        .set(StartButton, 0x1000_0072u32)
        .set(EndButton, 0x1000_0071u32)
        .set(ProportionalThumb, true)
        .set(MinThumb, 16)
        .set(HideWhenDisabled, true)
        .with([thumb, arrow(0x1000_0071, 0, DOWN), along(arrow(0x1000_0072, 32, UP), FAR)])
}

/// Gives a button the picture for each of the moods that every button has.
pub fn moods(button: Part, picture: impl Fn(Mood) -> Picture) -> Part {
    button
        .shows(state::NORMAL, picture(Mood::Rest))
        .shows(state::ROLLOVER, picture(Mood::Hovered))
        .shows(state::PRESSED, picture(Mood::Pressed))
        .shows(state::HIGHLIGHT, picture(Mood::Lit))
        .shows(state::GHOSTED, picture(Mood::Disabled))
        .starts(state::NORMAL)
}

pub fn icon_button(id: u32, rect @ [_, _, width, height]: [i32; 4], face: &Picture) -> Part {
    moods(derive(id, BUTTON, rect), |mood| skin::badge(width, height, mood, face))
}

pub fn text_button(id: u32, rect @ [_, _, width, height]: [i32; 4], label: &str) -> Part {
    moods(derive(id, BUTTON, rect), |mood| skin::plate(width, height, mood)).label(label)
}

pub fn close_button(id: u32, x: i32, y: i32) -> Part {
    tip(icon_button(id, [x, y, 24, 23], &skin::glyph(12, CROSS)), "Close").anchor(FAR, NEAR)
}

pub fn checkbox(id: u32, rect: [i32; 4], label: &str) -> Part {
    derive(id, CHECKBOX, rect).label(label).starts(state::NORMAL)
}

pub fn slider(id: u32, rect @ [_, _, _, height]: [i32; 4]) -> Part {
    part(id, kind::SCROLLBAR, rect).with([picture(1, 0, 0, skin::plate(9, height, Mood::Lit))])
}

pub fn tip(part: Part, text: &str) -> Part {
    part.set(TooltipOn, true)
        .set(TooltipLayout, popups::TOOLTIP.0)
        .set(TooltipElement, popups::TOOLTIP.1)
        .set(TooltipText, text)
}

pub fn meter(id: u32, rect @ [_, _, width, height]: [i32; 4], back: Picture, fill: Picture) -> Part {
    part(id, kind::METER, rect)
        .image(back)
        .set(Level, 0.0)
        .with([field(2, [0, 0, width, height]).image(fill).stretch()])
}

/// A meter that fills from the bottom.
pub fn upright_meter(id: u32, rect: [i32; 4], back: Picture, fill: Picture) -> Part {
    meter(id, rect, back, fill).set(GrowsFrom, 4u32)
}

pub fn item_list(id: u32, rect: [i32; 4], prototype: u32) -> Part {
    derive(id, ITEM_LIST, rect).set(CellPrototype, prototype)
}

/// An item list of one row, which grows to the right.
pub fn item_row(id: u32, rect: [i32; 4], prototype: u32) -> Part {
    item_list(id, rect, prototype).set(SlotCount, -1).set(Columns, -1).set(Rows, 1).set(KeepsEmptySlot, true)
}

/// The least and greatest lengths to which a window may be resized along one axis.
pub type Limits = Option<(i32, i32)>;

/// A floating window: eight pieces of frame for a locked interface, then eight that move and resize it.
pub fn framed(mut window: Part, first_id: u32, widths: Limits, heights: Limits) -> Part {
    let [_, _, width, height] = window.rect.unwrap_or_default();
    for (limits, least, most) in [(widths, MinWidth, MaxWidth), (heights, MinHeight, MaxHeight)] {
        if let Some(limits) = limits {
            window = window.set(least, limits.0).set(most, limits.1);
        }
    }
    let span =
        |side, length| [(0, FRAME, NEAR), (FRAME, length - 2 * FRAME, STRETCH), (length - FRAME, FRAME, FAR)][side];
    let places = [(0, 0), (1, 0), (2, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1)];
    let pieces = [false, true].into_iter().flat_map(|unlocked| places.map(|place| (unlocked, place)));
    window.with((first_id..).zip(pieces).map(|(id, (unlocked, (column, row)))| {
        let ((x, width, across), (y, height, down)) = (span(column, width), span(row, height));
        let image = match (column, row) {
            (1, _) => skin::rail(),
            (_, 1) => skin::rail().transposed(),
            _ => skin::stud(unlocked),
        };
        let piece = field(id, [x, y, width, height]).anchor(across, down).image(image).set(Hidden, !unlocked);
        let sides = [
            (widths, [Some(GripLeft), None, Some(GripRight)][column]),
            (heights, [Some(GripTop), None, Some(GripBottom)][row]),
        ];
        let grips: Vec<_> = sides.into_iter().filter_map(|(limits, side)| limits.and(side)).collect();
        match (unlocked, grips.is_empty()) {
            (false, _) => piece,
            (true, true) => Part { kind: kind::DRAG_BAR, ..piece },
            (true, false) => {
                grips.into_iter().fold(Part { kind: kind::GRIP, ..piece }, |piece, side| piece.set(side, true))
            }
        }
    }))
}

/// What a frame encloses, in a window of this size.
pub const fn inside(width: i32, height: i32) -> [i32; 4] {
    [FRAME, FRAME, width - 2 * FRAME, height - 2 * FRAME]
}
