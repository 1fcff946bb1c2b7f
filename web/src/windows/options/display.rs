use std::fmt::Display;
use std::str::FromStr;

use leptos::prelude::*;

use crate::settings::{FRAME_RATE, MOUSE_SENSITIVITY, OVERLAY, RENDER_SCALE, Setting, UI_SCALE, VIEW_DISTANCE};
use crate::windows::parts::{button, checkbox, menu};

/// A name, then view distance, resolution and frame rate.
const PRESETS: [(&str, (u8, f32, u32)); 4] =
    [("Battery saver", (2, 0.5, 30)), ("Low", (3, 0.75, 60)), ("Medium", (5, 1.0, 60)), ("High", (8, 1.0, 0))];

pub fn page() -> AnyView {
    let percent = |share: f32| format!("{:.0}%", share * 100.0);
    let frames = |rate| if rate == 0 { "As the display".to_owned() } else { format!("{rate} a second") };
    view! {
        <h3>"Graphics"</h3>
        {presets()}
        {choice("View distance", VIEW_DISTANCE, &[1, 2, 3, 5, 8], |blocks| format!("{} m", u32::from(blocks) * 192))}
        {choice("Resolution", RENDER_SCALE, &[0.5, 0.75, 1.0], percent)}
        {choice("Frames", FRAME_RATE, &[15, 30, 60, 0], frames)}
        <h3>"Windows"</h3>
        {choice("Size", UI_SCALE, &[0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0], percent)}
        {checkbox("Show frame and network figures", || OVERLAY.get(), |shown| OVERLAY.set(shown))}
        {choice("Mouse speed", MOUSE_SENSITIVITY, &[0.5, 0.75, 1.0, 1.5, 2.0], percent)}
        <div class="buttons">{button("Full screen", toggle_full_screen)}</div>
    }
    .into_any()
}

fn presets() -> AnyView {
    let now = || (VIEW_DISTANCE.get(), RENDER_SCALE.get(), FRAME_RATE.get());
    let chosen = Signal::derive(move || PRESETS.iter().position(|(_, values)| *values == now()));
    let choose = |index: usize| {
        let (_, (distance, scale, rate)) = PRESETS[index];
        VIEW_DISTANCE.set(distance);
        RENDER_SCALE.set(scale);
        FRAME_RATE.set(rate);
    };
    menu("Preset", PRESETS.map(|(name, _)| name.to_owned()).into(), chosen, Box::new(choose))
}

fn choice<T>(label: &'static str, setting: Setting<T>, values: &'static [T], name: fn(T) -> String) -> AnyView
where
    T: FromStr + Display + Copy + PartialEq + Send + Sync,
{
    let chosen = Signal::derive(move || values.iter().position(|value| *value == setting.get()));
    menu(label, values.iter().copied().map(name).collect(), chosen, Box::new(move |index| setting.set(values[index])))
}

fn toggle_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else if let Err(thrown) = gloo::utils::document_element().request_fullscreen() {
        log::warn!("the browser refused full screen: {}", browser::describe(&thrown));
    }
}
