//! An element's box and behaviour under the pointer, said in CSS.

use assets::ui::elements::METER_FILL;
use assets::ui::{Anchor, Length, Property, Rect, Value, Widget};

use super::Node;

/// Without a parent in the layout, the element has its own size and goes with the flow.
pub(super) fn place(node: Node, parent: Option<Rect>) {
    let element = node.element();
    let Rect { x, y, width, height } = element.rect;
    let css = parent.map_or_else(
        || format!("position:relative;width:{width}px;height:{height}px"),
        |parent| {
            let span = |anchor: Anchor, start, length, within| {
                let [near, far] = anchor.edges(start, length, within);
                (length_css(near), length_css(far.minus(near)))
            };
            let (left, width) = span(element.anchors.across, x, width, parent.width);
            let (top, height) = span(element.anchors.down, y, height, parent.height);
            format!("left:{left};top:{top};width:{width};height:{height}")
        },
    );
    node.dom().style().set_css_text(&css);
}

fn length_css(Length { share, offset }: Length) -> String {
    if share == 0.0 { format!("{offset}px") } else { format!("calc({}% + {offset}px)", (share * 100.0) as f32) }
}

/// Applies the properties that are not about text.
pub(super) fn dress(node: Node) {
    let widget = node.element().widget;
    let solid = matches!(widget, Widget::DRAG_BAR | Widget::GRIP | Widget::LIST_BOX | Widget::ITEM_LIST);
    if solid || widget.is_bar() || node.flag(Property::BLOCKS_CLICKS) || node.flag(Property::SELECTABLE) {
        node.catch_pointer();
    }
    if widget == Widget::DRAG_BAR || widget == Widget::GRIP {
        let sides = [
            (Property::GRIP_TOP, "n"),
            (Property::GRIP_BOTTOM, "s"),
            (Property::GRIP_LEFT, "w"),
            (Property::GRIP_RIGHT, "e"),
        ];
        let sides: String = sides.into_iter().filter(|&(side, _)| node.flag(side)).map(|(_, name)| name).collect();
        node.set_style("cursor", &if sides.is_empty() { "move".to_owned() } else { format!("{sides}-resize") });
        node.set_attribute("data-grip", Some(&sides));
    }
    if let Some(tip) = node.property(Property::TOOLTIP_TEXT).as_ref().and_then(Value::text) {
        node.set_tooltip(tip);
    }
    let opacity = node.element().property_in(node.current_state(), Property::OPACITY).and_then(Value::float);
    node.set_style("opacity", &opacity.map(|opacity| opacity.to_string()).unwrap_or_default());
    let shift = [Property::TILE_SHIFT_ACROSS, Property::TILE_SHIFT_DOWN]
        .map(|shift| -i64::from(node.integer(shift).unwrap_or(0)));
    if shift != [0, 0] {
        node.set_style("background-position", &format!("{}px {}px", shift[0], shift[1]));
    }
}

/// A meter's fill is clipped to its level, never scaled.
pub(super) fn clip_fill(meter: Node) {
    const FROM_TOP: u32 = 2;
    const FROM_RIGHT: u32 = 3;
    const FROM_BOTTOM: u32 = 4;
    let empty = "calc(100% * (1 - var(--level)))";
    let inset = match meter.id(Property::GROWS_FROM) {
        Some(FROM_TOP) => format!("inset(0 0 {empty} 0)"),
        Some(FROM_RIGHT) => format!("inset(0 0 0 {empty})"),
        Some(FROM_BOTTOM) => format!("inset({empty} 0 0 0)"),
        _ => format!("inset(0 {empty} 0 0)"),
    };
    meter.child(METER_FILL).set_style("clip-path", &inset);
    meter.set_attribute("role", Some("meter"));
    if meter.dom().style().get_property_value("--level").unwrap_or_default().is_empty() {
        meter.set_level(meter.property(Property::LEVEL).and_then(|level| level.float()).unwrap_or(0.0));
    }
}

impl Node {
    /// Fills a meter, or moves a slider's thumb: from 0 to 1.
    pub fn set_level(self, level: f32) {
        let thousandths = (level.clamp(0.0, 1.0) * 1000.0) as u32;
        self.set_style("--level", &format!("{}.{:03}", thousandths / 1000, thousandths % 1000));
    }

    /// Has the browser fill a meter from one level to another, with no further word from us.
    pub fn sweep_level(self, from: f32, to: f32, seconds: f64) {
        let fill = self.child(METER_FILL);
        fill.set_style("transition", "none");
        self.set_level(from);
        // Reading the layout makes the transition start from there.
        fill.dom().offset_width();
        fill.set_style("transition", &format!("clip-path {}ms linear", (seconds * 1000.0) as u32));
        self.set_level(to);
    }

    /// Plain pictures let the pointer through. This one no longer does.
    pub fn catch_pointer(self) {
        self.set_style("pointer-events", "auto");
    }

    pub fn move_to(self, x: i32, y: i32) {
        self.set_style("left", &format!("{x}px"));
        self.set_style("top", &format!("{y}px"));
    }

    pub fn resize(self, width: i32, height: i32) {
        self.set_style("width", &format!("{width}px"));
        self.set_style("height", &format!("{height}px"));
    }

    pub(super) fn fill_parent(self) -> Self {
        self.dom().style().set_css_text("inset:0");
        self
    }
}
