use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::keys::{self, Entry, GROUPS};
use crate::windows::parts::button;

pub fn page() -> AnyView {
    let group = |group: &keys::Group| (view! { <h3>{group.title}</h3> }, group.entries.iter().map(row).collect_view());
    view! {
        <p class="dim">"Click a key, then press the new one. Escape keeps the old one."</p>
        {GROUPS.iter().map(group).collect_view()}
        <div class="buttons">{button("Restore every default", keys::restore_defaults)}</div>
    }
    .into_any()
}

fn row(entry: &'static Entry) -> impl IntoView {
    let listening = RwSignal::new(false);
    let hear = move |event: KeyboardEvent| {
        if !listening.get() {
            return;
        }
        event.prevent_default();
        // A modifier is a key of its own only if it comes up again with nothing pressed meanwhile.
        let is_modifier = matches!(event.key().as_str(), "Shift" | "Control" | "Alt" | "Meta");
        if is_modifier == (event.type_() == "keyup") {
            let chord = keys::chord(&event);
            if chord != "Escape" {
                entry.rebind(&chord);
            }
            event_target::<web_sys::HtmlElement>(&event).blur().ok();
        }
    };
    view! {
        <label class="line">
            <span>{entry.label}</span>
            <button
                data-binding=entry.name()
                on:click=move |_| listening.set(true)
                on:blur=move |_| listening.set(false)
                on:keydown=hear
                on:keyup=hear
            >
                {move || if listening.get() { "Press a key…".to_owned() } else { entry.key_name() }}
            </button>
        </label>
    }
}
