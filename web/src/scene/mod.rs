//! The 3D view behind the windows, and the figures inside them.

mod figure;
mod screen;
mod stage;
mod stats;

use std::cell::OnceCell;

use game::{Event, Phase};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

pub use figure::{Figure, ObjectFigure};
pub use stats::stats;

use crate::{client, screens};

const NO_GRAPHICS: &str = "This browser offers neither WebGPU nor WebGL 2, so the world cannot be drawn. Turn on \
    graphics acceleration in its settings, or try a current Chrome, Firefox or Safari, then reload this page.";

/// Lasts as long as the page, so that every pipeline is made before a character enters.
#[component]
pub fn Scene() -> impl IntoView {
    let holder = NodeRef::<leptos::html::Div>::new();
    let failed = RwSignal::new(false);
    holder.on_load(move |holder| {
        stage::open(holder.into(), failed);
        request_frame();
    });
    window_event_listener(leptos::ev::resize, |_| stage::with(|stage| stage.screen.measure()).unwrap_or(()));
    client::listen(hear);
    view! {
        <div class="scene" node_ref=holder></div>
        <Show when=move || failed.get()>
            <div class="no-graphics">{screens::alert(NO_GRAPHICS)}</div>
        </Show>
    }
}

/// Where the middle of an object was in the last frame, in CSS pixels. `None` if it is behind the camera.
pub fn screen_point(id: wire::ObjectId) -> Option<glam::Vec2> {
    stage::with(|stage| Some(stage.scene.screen_point(id)? * stage.screen.extent))?
}

fn hear(event: &Event) {
    client::read(|game| {
        stage::with(|stage| match (event, game.phase()) {
            // The next server may have other dats.
            (Event::Phase, Phase::Login | Phase::Characters) => stage.reset(),
            _ => stage.scene.hear(game, event),
        })
    });
}

fn request_frame() {
    thread_local! {
        static CALLBACK: OnceCell<Closure<dyn Fn(f64)>> = const { OnceCell::new() };
    }
    CALLBACK.with(|callback| {
        let callback = callback.get_or_init(|| {
            Closure::new(|milliseconds: f64| {
                request_frame();
                stage::frame(milliseconds / 1000.0);
            })
        });
        window().request_animation_frame(callback.as_ref().unchecked_ref()).ok();
    });
}
