//! One popup serves every DOM element that has a `data-tip`.

use std::cell::RefCell;
use std::rc::Rc;

use assets::ui::Property;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use super::Node;

const DELAY_MS: u32 = 250;
const OFFSET: i32 = 32;
const MAX_WIDTH: i32 = 256;

#[derive(Default)]
struct Hover {
    text: Option<String>,
    pointer: (i32, i32),
    _timer: Option<Timeout>,
}

impl Node {
    /// An empty text removes it.
    pub fn set_tooltip(self, text: &str) {
        let text = Some(text).filter(|text| !text.is_empty());
        self.set_attribute("data-tip", text);
        if self.element().widget.is_button() && self.property(Property::TEXT).is_none() {
            self.set_attribute("aria-label", text);
        }
    }
}

pub(super) fn start() {
    let interface = super::interface();
    let mut skins = interface.templates.iter().map(|(_, template)| template);
    let Some(skin) = skins.find(|skin| skin.property(Property::TOOLTIP_TEXT_CHILD).is_some()) else { return };
    let popup = Node::bare(skin);
    popup.set_visible(false);
    popup.grow().dom().set_class_name("el tooltip");
    popup.set_attribute("role", Some("tooltip"));
    super::screen().dom().append_child(&popup.dom()).ok();

    let hover = Rc::<RefCell<Hover>>::default();
    let listeners = ["pointermove", "pointerdown", "pointerleave"].map(|kind| {
        let hover = hover.clone();
        EventListener::new(&gloo::utils::document_element(), kind, move |event| {
            let event: &PointerEvent = event.unchecked_ref();
            let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
            let text = target
                .filter(|_| event.buttons() == 0)
                .and_then(|target| target.closest("[data-tip]").ok()??.get_attribute("data-tip"));
            let shared = Rc::downgrade(&hover);
            let mut hover = hover.borrow_mut();
            hover.pointer = super::screen().pointer_at(event);
            if hover.text != text {
                popup.set_visible(false);
                let open = move || drop(shared.upgrade().inspect(|hover| show(popup, &hover.borrow())));
                *hover = Hover {
                    _timer: text.is_some().then(|| Timeout::new(DELAY_MS, open)),
                    text,
                    pointer: hover.pointer,
                };
            }
        })
    });
    StoredValue::new_local(listeners);
}

fn show(popup: Node, hover: &Hover) {
    popup.set_visible(true);
    let label = popup.child(popup.id(Property::TOOLTIP_TEXT_CHILD).unwrap_or_default());
    let (width, height) = popup.fit(label, hover.text.as_deref().unwrap_or_default(), MAX_WIDTH, true);
    let (screen, (x, y)) = (super::screen().dom(), hover.pointer);
    // At the foot of the screen it goes above the pointer, so as not to hide what it tells of.
    let top = if y + OFFSET + height > screen.client_height() { y - height - OFFSET / 2 } else { y + OFFSET };
    popup.move_to((x + OFFSET).min(screen.client_width() - width).max(0), top.max(0));
}
