//! Lets a player hand over their own dats, for a server that offers none.

use dat::DatKind;
use leptos::ev::{self, DragEvent};
use leptos::prelude::*;
use pack::messages::OwnFile;

use super::alert;
use crate::client;

/// Files may be dropped anywhere on the page.
#[component]
pub fn OwnFiles() -> impl IntoView {
    let state = ReadSignal::from(client::data().own_files());
    let hover = window_event_listener(ev::dragover, |event| event.prevent_default());
    let drop = window_event_listener(ev::drop, |event: DragEvent| {
        event.prevent_default();
        event.data_transfer().and_then(|dropped| dropped.files()).inspect(|files| client::data().pick_files(files));
    });
    on_cleanup(move || [hover, drop].into_iter().for_each(WindowListenerHandle::remove));

    let row = move |kind: DatKind| {
        let file = move || state.read().files[kind as usize];
        view! {
            <li>
                <span>{kind.file_name()}</span>
                <span class:good=move || file().is_usable class:dim=move || !file().is_usable>
                    {move || describe(kind, file())}
                </span>
            </li>
        }
    };
    let kept = move || state.read().files.iter().filter(|file| file.is_usable).map(|file| file.percent_kept).min();
    view! {
        <section class="own-files" aria-label="Your game files">
            <p class="note">"This server needs the files from your own copy of the game. They stay in this browser."</p>
            <ul>{DatKind::ALL.map(row)}</ul>
            <label class="picker">
                "Choose them, or drop them here"
                <input
                    type="file" accept=".dat" multiple
                    on:change:target=|event| {
                        event.target().files().inspect(|files| client::data().pick_files(files));
                        // So that the same files can be chosen again.
                        event.target().set_value("");
                    }
                />
            </label>
            <Show when=move || state.read().is_copying && kept().is_some()>
                <p class="note">"You can play while they are copied for next time."</p>
                <button on:click=|_| client::data().stop_copying()>"Stop copying"</button>
            </Show>
            {move || state.read().faults.iter().map(|fault| alert(fault.clone())).collect_view()}
        </section>
    }
}

fn describe(kind: DatKind, file: OwnFile) -> String {
    match (file.is_usable, file.percent_kept) {
        (_, 100) => "kept".to_owned(),
        (true, percent) => format!("ready, {percent}% kept"),
        (false, 0) if kind == DatKind::Highres => "optional".to_owned(),
        (false, 0) => "needed".to_owned(),
        (false, percent) => format!("stopped at {percent}%"),
    }
}
