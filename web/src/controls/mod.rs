//! The keyboard and the mouse, where they act on the world and not on a window.
//!
//! The mouse is heard through a clear sheet that lies over the scene and beneath the windows, so whatever a window
//! covers is never picked.

mod keyboard;
mod look;

use std::time::Duration;

use game::movement::{CameraCommand, Command};
use game::{ExamineCommand, ItemCommand, SelectCommand};
use glam::Vec2;
use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::{MouseEvent, WheelEvent};
use wire::ObjectId;

use self::look::{Button, Drag};
use crate::client;

/// How often to look at what is under the pointer, since things also move beneath a still one.
const HOVER_PERIOD: Duration = Duration::from_millis(120);

/// The object that shows at a point of the page, in CSS pixels, whether or not a window covers it.
pub fn object_at(point: Vec2) -> Option<ObjectId> {
    let page = document().document_element()?;
    let size = Vec2::new(page.client_width() as f32, page.client_height() as f32).max(Vec2::ONE);
    client::read(|game| game.pick((point / size * 2.0 - 1.0) * Vec2::new(1.0, -1.0), size.x / size.y))
}

fn point(event: &MouseEvent) -> Vec2 {
    Vec2::new(event.client_x() as f32, event.client_y() as f32)
}

#[component]
pub fn Controls() -> impl IntoView {
    keyboard::listen();
    let sheet = NodeRef::<html::Div>::new();
    let drag = StoredValue::new(None::<Drag>);
    let pointer = StoredValue::new(None::<Vec2>);
    // What the last click picked. It may have walked on by the second click of a double one.
    let clicked = StoredValue::new(None::<ObjectId>);
    // Windows opens its menu when the button comes up, wherever the pointer is by then.
    let just_dragged = StoredValue::new(false);

    let end_drag = move || {
        look::unlock_pointer();
        drag.set_value(None);
    };
    let moved = move |event: MouseEvent| match drag.get_value().zip(sheet.get_untracked()) {
        Some((mut current, sheet)) if current.button.is_down(&event) => {
            current.follow(&event, point(&event), &sheet);
            drag.set_value(Some(current));
        }
        Some(_) => end_drag(),
        None => just_dragged.set_value(false),
    };
    let released = move |event: MouseEvent| {
        let Some(ended) = drag.get_value().filter(|drag| Some(drag.button) == Button::of(&event)) else { return };
        just_dragged.set_value(true);
        end_drag();
        if let Some(id) = object_at(point(&event)).filter(|_| ended.button == Button::Right && !ended.looking) {
            client::send(ExamineCommand::Object(id));
        }
    };
    let handles = [
        window_event_listener(ev::mousemove, moved),
        window_event_listener(ev::mouseup, released),
        window_event_listener(ev::blur, move |_| end_drag()),
        window_event_listener(ev::contextmenu, move |event| {
            if just_dragged.get_value() {
                event.prevent_default();
            }
        }),
        // A lock can be granted after the drag that asked for it is over.
        window_event_listener_untyped("pointerlockchange", move |_| {
            if drag.get_value().is_none() {
                look::unlock_pointer();
            }
        }),
    ];
    on_cleanup(move || {
        handles.into_iter().for_each(WindowListenerHandle::remove);
        look::unlock_pointer();
    });

    let pressed = move |event: MouseEvent| {
        if let Some(button) = Button::of(&event) {
            // The middle button would start scrolling, or paste.
            event.prevent_default();
            drag.set_value(Some(Drag::begin(button, point(&event))));
        } else if event.button() == 0 && drag.get_value().is_none() {
            if let Some(id) = clicked.get_value().filter(|_| event.detail() == 2) {
                client::send(ItemCommand::Use(id));
            } else {
                clicked.set_value(object_at(point(&event)));
                client::send(SelectCommand::Click(clicked.get_value()));
            }
        }
    };

    view! {
        <div
            class="world-sheet"
            node_ref=sheet
            on:mousedown=pressed
            on:mousemove=move |event| pointer.set_value(Some(point(&event)))
            on:mouseleave=move |_| pointer.set_value(None)
            on:contextmenu=|event| event.prevent_default()
            on:wheel=zoom
        >
            <HoverName pointer=move || pointer.get_value().filter(|_| drag.get_value().is_none()) />
        </div>
    }
}

fn zoom(event: WheelEvent) {
    /// Doublings of the distance for one notch of a wheel, which is about this many pixels.
    const NOTCH: (f32, f32) = (0.25, 100.0);
    let pixels = event.delta_y() as f32;
    let notches = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { pixels / NOTCH.1 } else { pixels };
    client::send(Command::Camera(CameraCommand::Zoom(notches.clamp(-1.0, 1.0) * NOTCH.0)));
}

/// The name of what the pointer is on, beside the pointer.
#[component]
fn HoverName(pointer: impl Fn() -> Option<Vec2> + 'static) -> impl IntoView {
    let hovered = RwSignal::new(None::<(String, Vec2)>);
    let look = move || {
        let named = |at| Some((client::read(|game| game.object(object_at(at)?).map(|object| object.label()))?, at));
        let now = pointer().and_then(named);
        if hovered.with_untracked(|before| *before != now) {
            hovered.set(now);
        }
    };
    if let Ok(timer) = set_interval_with_handle(look, HOVER_PERIOD) {
        on_cleanup(move || timer.clear());
    }
    move || {
        let (name, at) = hovered.get()?;
        Some(view! { <div class="hover-name" style=format!("--x:{}px;--y:{}px", at.x, at.y)>{name}</div> })
    }
}
