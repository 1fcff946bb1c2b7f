//! How large the windows are drawn. Layouts stay in their own pixels, and the browser zooms them.

use std::cell::Cell;

use leptos::ev;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::Node;
use crate::settings;

thread_local! {
    static SCALE: Cell<f64> = const { Cell::new(1.0) };
}

/// The windows are never enlarged past what the screen holds, so the options that undo it stay within reach.
pub(super) fn start(screen: Node) {
    let resized = Trigger::new();
    let listener = window_event_listener(ev::resize, move |_| resized.notify());
    on_cleanup(|| listener.remove());
    Effect::new(move || {
        resized.track();
        let (page, design) = (gloo::utils::document_element(), screen.element().rect);
        let room = |page: i32, design: i32| f64::from(page) / f64::from(design.max(1));
        let most = room(page.client_width(), design.width).min(room(page.client_height(), design.height)).max(1.0);
        let scale = f64::from(settings::UI_SCALE.get()).max(0.5).min(most);
        SCALE.set(scale);
        screen.set_style("zoom", &(scale as f32).to_string());
        let whole = (scale * window().device_pixel_ratio()).fract() == 0.0;
        screen.set_style("image-rendering", if whole { "pixelated" } else { "auto" });
    });
}

impl Node {
    /// Where the pointer is, in the layout's pixels from this element's corner.
    pub fn pointer_at(self, pointer: &MouseEvent) -> (i32, i32) {
        let corner = self.dom().get_bounding_client_rect();
        let local = |pointer: i32, corner: f64| ((f64::from(pointer) - corner) / SCALE.get()).floor() as i32;
        (local(pointer.client_x(), corner.x()), local(pointer.client_y(), corner.y()))
    }
}
