//! Follows the pointer from a press to its release, wherever it goes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

thread_local! {
    static GESTURE: RefCell<Vec<EventListener>> = RefCell::default();
}

/// Call it on a press. `ended` gets the release, or `None` if the gesture was broken off.
pub fn follow_pointer(
    mut moved: impl FnMut(&PointerEvent) + 'static,
    ended: impl FnOnce(Option<&PointerEvent>) + 'static,
) {
    let ended = Rc::new(Cell::new(Some(ended)));
    let ends = ["pointerup", "pointercancel", "blur"].map(|kind| {
        let ended = ended.clone();
        EventListener::new(&window(), kind, move |event| {
            let release = (kind == "pointerup").then(|| event.unchecked_ref());
            let ended = ended.take();
            GESTURE.take();
            ended.into_iter().for_each(|ended| ended(release));
        })
    });
    let moves = EventListener::new(&window(), "pointermove", move |event| moved(event.unchecked_ref()));
    GESTURE.set(ends.into_iter().chain([moves]).collect());
}
