//! Windows that move, resize and stack.
//!
//! A moved window's place is a share of the room that the screen has beside it. So one pushed into a corner stays
//! there, and none can be lost off screen, whatever size the screen takes.

use std::cell::{Cell, RefCell};

use assets::ui::elements::{FRAME_PIECES, FRAMES};
use assets::ui::{ElementId, Property};
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use super::{Node, follow_pointer};
use crate::settings;

const CLASS: &str = "window";
/// The whole of the room beside a window.
const ROOM: i32 = 10_000;

thread_local! {
    static CHARACTER: RefCell<String> = RefCell::default();
    static LOCKED: ArcRwSignal<bool> = ArcRwSignal::new(false);
    static TOP: Cell<u32> = const { Cell::new(0) };
}

/// Along one axis: the share of the room that lies before the window, and the window's length.
type Span = [i32; 2];

pub(super) fn start(character: String) {
    CHARACTER.set(character);
    set_locked(false);
}

/// Locked windows neither move nor resize.
pub fn set_locked(locked: bool) {
    LOCKED.with(|signal| signal.set(locked));
}

fn is_locked() -> bool {
    LOCKED.with(|locked| locked.get())
}

/// One of the screen's floating windows. It shows unless its visibility is bound.
pub fn window(id: ElementId) -> Node {
    let window = super::screen().bare_child(id);
    if !is_window(window) {
        window.dom().class_list().add_1(CLASS).ok();
        window.set_visible(true);
        window.own(|| untrack(|| float(window)));
    }
    window
}

fn is_window(node: Node) -> bool {
    node.dom().class_list().contains(CLASS)
}

fn float(window: Node) {
    // Bindings run first, so a window that starts hidden costs nothing until it is opened.
    leptos::task::spawn_local(async move {
        leptos::task::tick().await;
        window.grow();
    });
    let stored = settings::load::<String>(&setting(window)).unwrap_or_default();
    if let [x, width, y, height] = stored.split(' ').filter_map(|number| number.parse().ok()).collect::<Vec<i32>>()[..]
    {
        let [widths, heights] = limits(window);
        place(window, [[x, width.clamp(widths[0], widths[1])], [y, height.clamp(heights[0], heights[1])]]);
    } else {
        keep_on_screen(window);
    }
    let id = window.element().id;
    for (_, first) in FRAMES.into_iter().filter(|&(framed, _)| framed == id) {
        let pieces: Vec<_> = (0..2 * FRAME_PIECES).map(|index| window.bare_child(ElementId(first.0 + index))).collect();
        Effect::new(move || {
            (0..).zip(&pieces).for_each(|(index, piece)| piece.set_visible((index < FRAME_PIECES) == is_locked()))
        });
    }
    window.on(ev::pointerdown, move |press| {
        raise(window);
        let target = press.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
        let background = target.as_ref().is_some_and(|target| *target == *window.dom());
        let grip = target.and_then(|target| target.get_attribute("data-grip")).or(background.then(String::new));
        if let Some(sides) = grip.filter(|_| press.button() == 0 && !is_locked()) {
            drag(window, &press, &sides);
        }
    });
    window.on(ev::contextmenu, |event| {
        if !event.target().is_some_and(|target| target.has_type::<web_sys::HtmlInputElement>()) {
            event.prevent_default();
        }
    });
}

pub(super) fn raise(window: Node) {
    let on_top =
        || window.dom().style().get_property_value("z-index").is_ok_and(|level| level == TOP.get().to_string());
    if is_window(window) && !on_top() {
        TOP.set(TOP.get() + 1);
        window.set_style("z-index", &TOP.get().to_string());
    }
}

fn setting(window: Node) -> String {
    CHARACTER.with_borrow(|character| format!("window.{character}.{}", window.element().id))
}

/// The least and greatest width, then height.
fn limits(window: Node) -> [[i32; 2]; 2] {
    let rect = window.element().rect;
    let axes = [
        (Property::MIN_WIDTH, Property::MAX_WIDTH, rect.width),
        (Property::MIN_HEIGHT, Property::MAX_HEIGHT, rect.height),
    ];
    axes.map(|(least, most, authored)| {
        let limit = |property| window.integer(property).filter(|&limit| limit > 0);
        [limit(least).unwrap_or(authored).min(authored), limit(most).unwrap_or(i32::MAX).max(authored)]
    })
}

fn keep_on_screen(window: Node) {
    let style = window.dom().style();
    for (near, length) in [("left", "width"), ("top", "height")] {
        let [place, length] = [near, length].map(|name| style.get_property_value(name).unwrap_or_default());
        window.set_style(near, &format!("clamp(0px, {place}, 100% - {length})"));
    }
}

fn place(window: Node, spans: [Span; 2]) {
    for ([share, length], (near, size)) in spans.into_iter().zip([("left", "width"), ("top", "height")]) {
        window.set_style(near, &format!("max(0px, (100% - {length}px) * {} / {ROOM})", share.clamp(0, ROOM)));
        window.set_style(size, &format!("{length}px"));
    }
}

/// Moves the edges that `sides` names by compass point, or with none the whole window.
fn drag(window: Node, press: &PointerEvent, sides: &str) {
    let (dom, screen) = (window.dom(), super::screen().dom());
    let [widths, heights] = limits(window);
    let pressed = super::screen().pointer_at(press);
    let axis = |start: i32, length: i32, room: i32, [least, most]: [i32; 2], pressed: i32, [near, far]: [char; 2]| {
        let (moves, near, far) = (sides.is_empty(), sides.contains(near), sides.contains(far));
        move |pointer: i32| {
            let (shift, end) = (pointer - pressed, start + length);
            let (start, length) = if near {
                let length = (length - shift).min(end).clamp(least, most);
                (end - length, length)
            } else if far {
                (start, (length + shift).min(room - start).clamp(least, most))
            } else {
                (if moves { start + shift } else { start }, length)
            };
            let room = (room - length).max(1);
            [(start.clamp(0, room) * ROOM + room / 2) / room, length]
        }
    };
    let across = axis(dom.offset_left(), dom.offset_width(), screen.client_width(), widths, pressed.0, ['w', 'e']);
    let down = axis(dom.offset_top(), dom.offset_height(), screen.client_height(), heights, pressed.1, ['n', 's']);
    let spans = std::rc::Rc::new(Cell::new(None));
    let last = spans.clone();
    follow_pointer(
        move |event| {
            let (x, y) = super::screen().pointer_at(event);
            let moved = [across(x), down(y)];
            spans.set(Some(moved));
            place(window, moved);
        },
        move |_| {
            if let Some([[x, width], [y, height]]) = last.get() {
                settings::store(&setting(window), Some(format!("{x} {width} {y} {height}")));
            }
        },
    );
}
