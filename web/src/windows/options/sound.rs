use leptos::prelude::*;

use crate::audio::{MASTER_VOLUME, VOLUMES};
use crate::settings::Setting;

pub fn page() -> AnyView {
    view! {
        <h3>"Volume"</h3>
        {slider(("All sound", MASTER_VOLUME))}
        {VOLUMES.map(slider)}
    }
    .into_any()
}

fn slider((label, volume): (&'static str, Setting<f32>)) -> AnyView {
    view! {
        <label class="line">
            <span>{label}</span>
            <input
                type="range" min="0" max="1" step="0.05" prop:value=move || volume.get()
                on:input:target=move |event| volume.set(event.target().value_as_number() as f32)
            />
        </label>
    }
    .into_any()
}
