//! What an element holds besides its children: text, an edit box, or a window's own content.
//!
//! Content lies on a *paper*, seen through a *port* as large as the element. The port aligns the paper, and scrolls it.

use std::cell::OnceCell;

use assets::ui::{Property, Value};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use super::Node;
use super::node::create;

#[derive(Default)]
pub(super) struct Slot {
    port_and_paper: OnceCell<(HtmlElement, HtmlElement)>,
    input: OnceCell<HtmlInputElement>,
    /// Whether the window has put its own words in place of the layout's.
    is_own: std::cell::Cell<bool>,
}

/// Shows the layout's own label, and applies the text properties.
pub(super) fn dress(node: Node) {
    let inner = node.inner();
    let label = node.property(Property::TEXT);
    if let Some(label) = label.as_ref().and_then(Value::text).filter(|_| !inner.text.is_own.get()) {
        node.write(label);
    }
    if let Some((port, _)) = inner.text.port_and_paper.get() {
        restyle(node, port);
    }
}

fn restyle(node: Node, port: &HtmlElement) {
    const CENTRE: u32 = 1;
    const FAR: [u32; 2] = [3, 5];
    let first = |property| node.property(property)?.list().first().cloned();
    let colour = |value: Option<Value>| Some(format!("#{:08x}", u32::from_be_bytes(value?.colour()?)));
    let justify = |property| match node.id(property) {
        Some(CENTRE) => "center",
        Some(side) if FAR.contains(&side) => "end",
        _ => "start",
    };
    let margins = [Property::MARGIN_TOP, Property::MARGIN_RIGHT, Property::MARGIN_BOTTOM, Property::MARGIN_LEFT];
    let font = first(Property::FONTS).and_then(|font| font.font());
    let outline = node.flag(Property::OUTLINED).then(|| {
        let colour = colour(node.property(Property::OUTLINE_COLOUR)).unwrap_or_else(|| "#000".to_owned());
        ["1px 0", "-1px 0", "0 1px", "0 -1px"].map(|offset| format!("{offset} {colour}")).join(",")
    });
    let declarations = [
        ("font-size", font.map(|font| format!("{}px", font.size))),
        ("line-height", font.map(|font| format!("{}px", font.line_height))),
        ("color", colour(first(Property::COLOURS))),
        ("text-shadow", outline),
        ("text-align", Some(justify(Property::JUSTIFY_ACROSS).to_owned())),
        ("justify-content", Some(format!("safe {}", justify(Property::JUSTIFY_DOWN)))),
        ("padding", Some(margins.map(|margin| format!("{}px", node.integer(margin).unwrap_or(0))).join(" "))),
        ("white-space", node.flag(Property::ONE_LINE).then(|| "pre".to_owned())),
        ("user-select", node.flag(Property::SELECTABLE).then(|| "text".to_owned())),
    ];
    for (name, value) in declarations {
        port.style().set_property(name, &value.unwrap_or_default()).ok();
    }
}

impl Node {
    fn port_and_paper(self) -> (HtmlElement, HtmlElement) {
        let inner = self.inner();
        let parts = inner.text.port_and_paper.get_or_init(|| {
            let (port, paper) = (create("div", "port"), create("div", "paper"));
            restyle(self, &port);
            port.append_child(&paper).ok();
            inner.dom.prepend_with_node_1(&port).ok();
            (port, paper)
        });
        parts.clone()
    }

    /// The box that scrolls, if the layout gives the element a scrollbar.
    pub fn port(self) -> HtmlElement {
        self.port_and_paper().0
    }

    /// Holds the element's content, in its font and colour.
    pub fn paper(self) -> HtmlElement {
        self.port_and_paper().1
    }

    pub fn set_text(self, text: &str) {
        self.inner().text.is_own.set(true);
        self.write(text);
    }

    fn write(self, text: &str) {
        if let Some(input) = self.inner().text.input.get() {
            return input.set_value(text);
        }
        let paper = self.paper();
        if paper.text_content().as_deref() != Some(text) {
            paper.set_text_content(Some(text));
        }
    }

    /// Makes the element a one-line edit box, which assistive tools know by `name`.
    pub fn input(self, name: &str) -> HtmlInputElement {
        let inner = self.inner();
        let input = inner.text.input.get_or_init(|| {
            let input: HtmlInputElement = create("input", "").unchecked_into();
            input.set_attribute("aria-label", name).ok();
            input.set_autocomplete("off");
            input.set_spellcheck(false);
            self.integer(Property::MAX_LENGTH).filter(|&most| most > 0).inspect(|&most| input.set_max_length(most));
            self.paper().replace_children_with_node_1(&input);
            input
        });
        input.clone()
    }

    /// Resizes this box until its descendant `label` just holds `text`, in lines no longer than `max_width`.
    /// Returns the new size. The box must be on show.
    pub(super) fn fit(self, label: Node, text: &str, max_width: i32, may_shrink: bool) -> (i32, i32) {
        label.set_text(text);
        let paper = label.paper();
        paper.style().set_css_text(&format!("width:max-content;max-width:{max_width}px"));
        let margin = |side| label.integer(side).unwrap_or(0);
        let (outer, inner) = (self.element().rect, label.element().rect);
        let extra = [
            paper.offset_width() + 1 + margin(Property::MARGIN_LEFT) + margin(Property::MARGIN_RIGHT) - inner.width,
            paper.offset_height() + margin(Property::MARGIN_TOP) + margin(Property::MARGIN_BOTTOM) - inner.height,
        ];
        paper.style().set_css_text("");
        let [across, down] = extra.map(|extra| if may_shrink { extra } else { extra.max(0) });
        self.resize(outer.width + across, outer.height + down);
        (outer.width + across, outer.height + down)
    }
}
