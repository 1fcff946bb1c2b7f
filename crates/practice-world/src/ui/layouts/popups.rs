//! Tooltips and dialogs, which grow to fit their text.

use super::Layout;
use super::styles::*;
use crate::ui::part::*;
use crate::ui::picture::{Ink, Picture};
use crate::ui::property::Property::*;
use crate::ui::skin;

pub const DIALOGS: u32 = 0x2100_003C;
pub const TOOLTIP: Base = (0x2100_0041, 0x1000_0395);
const DIALOG_BOX: Base = (DIALOGS, 0x3C);

pub fn layouts() -> Vec<Layout> {
    let flat = |colour| Picture::new(8, 8).fill(Ink::plain(colour));
    let tooltip =
        field(TOOLTIP.1, [0, 0, 30, 30]).image(flat(0xA88444FF)).set(TooltipTextChild, 0x1000_0396u32).with([
            field(0x1000_0399, [1, 1, 28, 28]).image(flat(0x14171EFF)).stretch(),
            derive(0x1000_0396, TEXT, [6, 3, 18, 24]).stretch(),
        ]);
    let skins = [0x1000_0397, 0x1000_0398, 0x1000_0487].map(|id| derive(id, TOOLTIP, [0, 0, 30, 30]));

    let frame = field(DIALOG_BOX.1, [0, 0, 400, 110]).image(skin::slate()).with([
        derive(0x3E, TEXT, [20, 18, 360, 32]).centred().stretch(),
        derive(0x33, LINE, [12, 86, 90, 16]).label("More waiting").colour(skin::GREY).anchor(NEAR, FAR).hidden(),
    ]);
    let button = |id, x, y, label| text_button(id, [x, y, 80, 26], label).anchor(NEAR, FAR);
    let dialog = |id, kind, height, children: Vec<Part>| {
        let popup = derive(0x3D, DIALOG_BOX, [200, 245, 400, height]).anchor(CENTRE, CENTRE).with(children);
        part(id, kind, [0, 0, 800, 600]).stretch().with([popup])
    };
    let entry = [40, 72, 320, 20];
    let menu = |id| Part { kind: kind::MENU, ..derive(id, EDIT_BOX, entry).anchor(STRETCH, FAR) };
    let dialogs = vec![
        framed(frame, 0x40, None, None),
        dialog(0x15, 0x13, 110, vec![button(0x17, 110, 68, "Yes"), button(0x19, 210, 68, "No")]),
        dialog(0x24, 0x17, 110, vec![button(0x26, 160, 68, "OK")]),
        dialog(0x31, 0x19, 110, vec![]),
        dialog(
            0x2C,
            0x15,
            146,
            vec![
                derive(0x2D, EDIT_BOX, entry).anchor(STRETCH, FAR),
                button(0x2E, 110, 104, "Done"),
                button(0x2F, 210, 104, "Cancel"),
            ],
        ),
        dialog(0x1B, 0x16, 146, vec![menu(0x1D), button(0x1E, 160, 104, "OK")]),
        dialog(0x1F, 0x14, 146, vec![menu(0x21), button(0x22, 110, 104, "OK"), button(0x23, 210, 104, "Cancel")]),
    ];
    vec![(TOOLTIP.0, [tooltip].into_iter().chain(skins).collect()), (DIALOGS, dialogs)]
}
