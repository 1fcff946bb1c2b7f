//! Scrollbars and sliders. The browser does the scrolling, and a bar follows it through two CSS variables:
//! `--level`, how far along it is, and `--share`, how much of the whole can be seen.

use std::rc::Rc;

use assets::ui::elements::THUMB;
use assets::ui::{Property, Widget};
use gloo::events::EventListener;
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{PointerEvent, ResizeObserver};

use super::{Node, follow_pointer};

/// Picks the horizontal or the vertical of two, as a bar lies.
fn along<T>(bar: Node, across: T, down: T) -> T {
    let rect = bar.element().rect;
    if rect.width > rect.height { across } else { down }
}

fn length(bar: Node, part: Node) -> i32 {
    along(bar, part.element().rect.width, part.element().rect.height)
}

fn buttons(bar: Node) -> [Option<Node>; 2] {
    [Property::START_BUTTON, Property::END_BUTTON].map(|button| bar.find(bar.id(button)?))
}

/// The lengths of the bar's two buttons.
fn ends(bar: Node) -> [i32; 2] {
    buttons(bar).map(|button| button.map_or(0, |button| length(bar, button)))
}

/// Retail's buttons are not authored where they go.
pub(super) fn make_bar(bar: Node) {
    let (near, size) = along(bar, ("left", "width"), ("top", "height"));
    let [start, end] = ends(bar);
    for (button, place) in buttons(bar).into_iter().zip(["0".to_owned(), format!("calc(100% - {end}px)")]) {
        button.inspect(|button| button.set_style(near, &place));
    }
    let thumb = bar.child(THUMB);
    let track = format!("(100% - {}px)", start + end);
    let thumb_length = if bar.flag(Property::PROPORTIONAL_THUMB) {
        format!("max({}px, {track} * var(--share, 0))", bar.integer(Property::MIN_THUMB).unwrap_or(0))
    } else {
        format!("{}px", length(bar, thumb))
    };
    thumb.set_style(size, &thumb_length);
    thumb.set_style(near, &format!("calc({start}px + ({track} - {thumb_length}) * var(--level, 0))"));
}

impl Node {
    /// Hears where a slider's thumb is dragged to, from 0 to 1. It moves when it is given that level.
    pub fn on_slide(self, slid: impl Fn(f32) + 'static) -> Self {
        let slid = Rc::new(slid);
        self.on(ev::pointerdown, move |press| {
            let on_button = buttons(self)
                .iter()
                .flatten()
                .any(|button| button.dom().contains(press.target().as_ref().map(JsCast::unchecked_ref)));
            if press.button() != 0 || on_button {
                return;
            }
            let pointer = move |event: &PointerEvent| {
                let (x, y) = self.pointer_at(event);
                along(self, x, y)
            };
            let (bar, thumb, [start, end]) = (self.dom(), self.child(THUMB).dom(), ends(self));
            let [bar_length, thumb_start, thumb_length] = along(
                self,
                [bar.offset_width(), thumb.offset_left(), thumb.offset_width()],
                [bar.offset_height(), thumb.offset_top(), thumb.offset_height()],
            );
            let grasp = Some(pointer(&press) - thumb_start)
                .filter(|grasp| (0..thumb_length).contains(grasp))
                .unwrap_or(thumb_length / 2);
            let (slid, travel) = (slid.clone(), (bar_length - start - end - thumb_length).max(1));
            let slide = move |event: &PointerEvent| {
                slid(((pointer(event) - grasp - start) as f32 / travel as f32).clamp(0.0, 1.0))
            };
            slide(&press);
            follow_pointer(slide, |_| {});
        })
    }
}

/// Lets an element's content scroll, if it names a bar.
pub(super) fn link_bar(content: Node) {
    let named = [Property::VERTICAL_BAR, Property::HORIZONTAL_BAR]
        .into_iter()
        .find_map(|bar| content.element().property(bar)?.id());
    let mut ancestors = std::iter::successors(Some(content), |node| node.parent());
    let Some(bar) = named.and_then(|id| ancestors.find_map(|ancestor| ancestor.find(id))) else { return };
    let port = content.port();
    port.class_list().add_1(along(bar, "scrolls-across", "scrolls")).ok();

    // How far it is scrolled, how much shows, and how much there is.
    let measure = move || {
        let port = content.port();
        along(
            bar,
            [port.scroll_left(), port.client_width(), port.scroll_width()],
            [port.scroll_top(), port.client_height(), port.scroll_height()],
        )
    };
    let scroll_to = move |offset: i32| {
        if along(bar, true, false) {
            content.port().set_scroll_left(offset)
        } else {
            content.port().set_scroll_top(offset)
        }
    };
    let follow = move || {
        let [offset, shown, whole] = measure();
        bar.set_level(offset as f32 / (whole - shown).max(1) as f32);
        bar.set_style("--share", &(shown as f32 / whole.max(1) as f32).to_string());
        bar.set_visible(whole > shown || !bar.flag(Property::HIDE_WHEN_DISABLED));
    };
    bar.on_slide(move |level| {
        let [_, shown, whole] = measure();
        scroll_to((level * (whole - shown) as f32).round() as i32);
    });
    let step = if content.element().widget == Widget::ITEM_LIST { 32 } else { 16 };
    for (button, step) in buttons(bar).into_iter().zip([-step, step]) {
        button.map(|button| button.on_click(move || scroll_to(measure()[0] + step)));
    }
    if along(bar, true, false) {
        content.on(ev::wheel, move |turn| scroll_to(measure()[0] + turn.delta_y() as i32));
    }
    content.inner().listeners.borrow_mut().push(EventListener::new(&port, "scroll", move |_| follow()));

    let resized = Closure::<dyn Fn()>::new(follow);
    if let Ok(observer) = ResizeObserver::new(resized.as_ref().unchecked_ref()) {
        observer.observe(&port);
        observer.observe(&content.paper());
        StoredValue::new_local(Watch { observer, _resized: resized });
    }
}

struct Watch {
    observer: ResizeObserver,
    _resized: Closure<dyn Fn()>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
