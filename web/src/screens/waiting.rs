use leptos::prelude::*;

use crate::client;

/// Says what the player is waiting for, and how the downloads for it are going.
#[component]
pub fn Waiting(label: &'static str) -> impl IntoView {
    let progress = ReadSignal::from(client::data().progress());
    let fetched = move || {
        let megabytes = progress.read().downloaded as f64 / 1e6;
        (megabytes >= 0.1).then(|| format!("{megabytes:.1} MB of game data downloaded"))
    };
    view! {
        <div class="status-line" role="status">
            {label}
            <progress aria-label="Game data" value=move || progress.read().fraction()></progress>
            <span class="dim">{fetched}</span>
            <span class="bad">{move || progress.read().trouble.clone()}</span>
        </div>
    }
}
