//! The examine window, with a page each for items, creatures and spells.

use super::Layout;
use super::styles::*;
use crate::ui::part::*;
use crate::ui::property::{Property::*, Value};
use crate::ui::skin::{self, FRAME};

pub const EXAMINE: Base = (0x2100_006B, 0x1000_05F2);
const ROW: u32 = 0x1000_0166;
const COMPONENT: u32 = 0x1000_032E;

pub fn layouts() -> Vec<Layout> {
    let page = |id| field(id, [FRAME, 30, 300, 365]).stretch().hidden();
    let prose = |id, rect| derive(id, TEXT, rect).set(MarginLeft, 8).set(MarginRight, 4).set(MarginTop, 4);
    let item = page(0x1000_012E).with([
        prose(0x1000_013C, [0, 0, 284, 290]).set(VerticalBar, 0x1000_013Du32).set(Selectable, true).stretch(),
        derive(0x1000_013D, SCROLLBAR, [284, 0, 16, 290]).anchor(FAR, STRETCH),
        prose(0x1000_013E, [6, 294, 288, 50]).image(skin::smoke()).set(Editable, true).anchor(STRETCH, FAR),
        derive(0x1000_013F, LINE, [6, 346, 288, 16]).right_aligned().colour(skin::AMBER).anchor(STRETCH, FAR),
    ]);
    let list = |id, rect, row: u32| {
        let template = Value::Members(vec![(RowElement, row.into()), (RowLayout, EXAMINE.0.into())]);
        part(id, kind::LIST_BOX, rect).set(RowTemplates, Value::array(RowTemplate, [template]))
    };
    let creature = page(0x1000_0140).with([
        part(0x1000_0148, kind::VIEWPORT, [0, 0, 300, 365]).stretch(),
        derive(0x1000_014E, LINE, [8, 6, 200, 18]).colour(skin::AMBER).anchor(STRETCH, NEAR),
        derive(0x1000_014D, LINE, [212, 6, 46, 18]).label("Level").right_aligned().anchor(FAR, NEAR),
        derive(0x1000_014C, LINE, [260, 6, 32, 18]).right_aligned().anchor(FAR, NEAR),
        list(0x1000_0149, [4, 32, 292, 180], ROW).anchor(STRETCH, NEAR),
        list(0x1000_0335, [4, 218, 292, 142], ROW).stretch(),
    ]);
    let facts = (0..).zip([0x1000_015E, 0x1000_0160, 0x1000_0161, 0x1000_0162]);
    let spell = page(0x1000_0153).with(facts.map(|(row, id)| derive(id, LINE, [52, 6 + 17 * row, 240, 16]))).with([
        field(0x1000_015F, [10, 10, 32, 32]),
        prose(0x1000_0163, [0, 78, 300, 240]).stretch(),
        list(0x1000_032D, [10, 324, 280, 32], COMPONENT).set(Horizontal, true).anchor(STRETCH, FAR),
    ]);
    let window = part(EXAMINE.1, 0x1000_004C, [0, 0, 310, 400]).image(skin::slate()).with([
        derive(0x1000_012D, TITLE, [FRAME, FRAME, 276, 25]).anchor(STRETCH, NEAR),
        close_button(0x1000_05F3, 281, FRAME),
        item,
        creature,
        spell,
    ]);
    let row = field(ROW, [0, 0, 292, 20]).with([
        derive(0x1000_012A, LINE, [4, 0, 160, 20]),
        derive(0x1000_012B, LINE, [168, 0, 120, 20]).right_aligned().anchor(FAR, NEAR),
    ]);
    let component = field(COMPONENT, [0, 0, 32, 32]);
    vec![(EXAMINE.0, vec![framed(window, 0x1000_0673, Some((310, 800)), Some((250, 1200))), row, component])]
}
