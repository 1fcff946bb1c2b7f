//! What this browser keeps of the game's data.

use leptos::prelude::*;
use pack::messages::Shelf;

use super::alert;
use crate::client;

pub fn storage() -> AnyView {
    client::data().measure();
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
        <div class="storage">
            {rows}
            <p class="dim">"This browser keeps game data so that it is only fetched once."</p>
        </div>
    }
    .into_any()
}
