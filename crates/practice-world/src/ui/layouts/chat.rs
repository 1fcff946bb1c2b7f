//! The main chat window and the floating ones.

use super::Layout;
use super::styles::*;
use crate::ui::fonts;
use crate::ui::part::*;
use crate::ui::property::Property::*;
use crate::ui::skin::{self, FRAME};

pub const MAIN: Base = (0x2100_006F, 0x1000_0600);
pub const FLOATING: Base = (0x2100_005B, 0x1000_04F7);

pub fn layouts() -> Vec<Layout> {
    let menu = Part { kind: kind::MENU, base: None, ..text_button(0x1000_0014, [0, 0, 46, 17], "Chat") };
    let menu = menu.font(fonts::SMALL).colour(skin::CREAM).centred().set(OneLine, true);
    let windows = (0..4).map(|index| {
        let button =
            text_button(0x1000_0522 + index as u32, [FRAME, FRAME + 14 * index, 16, 14], &(index + 1).to_string());
        tip(button.font(fonts::SMALL), "Show or hide a floating chat window")
    });
    let maximise = icon_button(0x1000_046F, [373, FRAME, 16, 16], &skin::glyph(8, UP));
    let main = part(MAIN.1, 0x1000_0050, [0, 0, 410, 100])
        .with([transcript([FRAME, FRAME, 400, 73], 16), entry([FRAME, 78, 400, 17], 46).with([menu])])
        .with(windows)
        .with([tip(maximise, "Enlarge or shrink the window").anchor(FAR, NEAR)]);
    let floating = part(FLOATING.1, 0x1000_0040, [0, 0, 250, 104]).with([
        derive(0x1000_04D9, LINE, [FRAME, FRAME, 240, 16])
            .image(skin::slate())
            .colour(skin::AMBER)
            .centred()
            .anchor(STRETCH, NEAR),
        icon_button(0x1000_052A, [229, FRAME, 16, 16], &skin::glyph(8, CROSS)).anchor(FAR, NEAR),
        transcript([FRAME, 21, 240, 61], 0),
        entry([FRAME, 82, 240, 17], 0),
    ]);
    vec![
        (MAIN.0, vec![framed(main, 0x1000_0693, Some((300, 2000)), Some((100, 2000)))]),
        (FLOATING.0, vec![framed(floating, 0x1000_04F8, Some((200, 2000)), Some((90, 2000)))]),
    ]
}

fn transcript(rect @ [_, _, width, height]: [i32; 4], indent: i32) -> Part {
    let text =
        derive(0x1000_0011, TEXT, [indent, 0, width - indent - 16, height]).set(Selectable, true).set(MarginLeft, 4);
    field(0x1000_0010, rect).image(skin::smoke()).stretch().with([
        text.set(VerticalBar, 0x1000_0012u32).stretch(),
        derive(0x1000_0012, SCROLLBAR, [width - 16, 0, 16, height]).set(HideWhenDisabled, false).anchor(FAR, STRETCH),
        icon_button(0x1000_048C, [0, height - 16, 16, 16], &skin::glyph(8, DOWN)).anchor(NEAR, FAR).hidden(),
    ])
}

fn entry(rect @ [_, _, width, height]: [i32; 4], indent: i32) -> Part {
    field(0x1000_0013, rect).anchor(STRETCH, FAR).with([
        derive(0x1000_0016, EDIT_BOX, [indent, 0, width - indent - 46, height]).set(MaxLength, 255).stretch(),
        text_button(0x1000_0019, [width - 46, 0, 46, height], "Send").font(fonts::SMALL).anchor(FAR, NEAR),
    ])
}
