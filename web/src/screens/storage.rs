//! What this browser keeps of the game's data.

use leptos::prelude::*;
use pack::messages::Shelf;

use super::alert;
use crate::client;

#[component]
pub fn Storage() -> impl IntoView {
    let usage = ReadSignal::from(client::data().usage());
    let row = |label: &'static str, action: &'static str, shelf, bytes: u64| {
        view! {
            <li>
                <span>{label}</span>
                <span class="dim">{format!("{:.1} MB", bytes as f64 / 1e6)}</span>
                <button disabled=bytes == 0 on:click=move |_| client::data().clear(shelf)>{action}</button>
            </li>
        }
    };
    let rows = move || match usage.get()? {
        Ok(usage) => {
            let downloads = row("Game data", "Clear", Shelf::Downloads, usage.downloads);
            let own = (usage.own_files > 0).then(|| row("Your dat files", "Remove", Shelf::OwnFiles, usage.own_files));
            Some(view! { <ul>{downloads}{own}</ul> }.into_any())
        }
        Err(sentence) => Some(alert(sentence).into_any()),
    };
    view! {
        <details class="storage" on:toggle=|_| client::data().measure()>
            <summary>"Storage"</summary>
            {rows}
        </details>
    }
}
