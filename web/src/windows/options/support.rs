//! First steps, and ways to get settings and diagnostics out of the browser.

use game::SessionCommand;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlElement, HtmlInputElement};

use crate::keys::Binding;
use crate::windows::parts::button;
use crate::{client, diagnostics, settings};

const FIRST_STEPS: [(&str, &[Binding]); 7] = [
    ("Run and turn", &[Binding::Forward, Binding::TurnLeft, Binding::Backward, Binding::TurnRight]),
    ("Jump", &[Binding::Jump]),
    ("Use, examine or pick up", &[Binding::Use, Binding::Examine, Binding::PickUp]),
    ("Inventory", &[Binding::Inventory]),
    ("Combat or peace", &[Binding::ToggleCombat]),
    ("Attack low, medium, high", &[Binding::AttackLow, Binding::AttackMedium, Binding::AttackHigh]),
    ("Chat; /help lists commands", &[Binding::Chat]),
];

pub fn page() -> AnyView {
    let step = |(label, bindings): (&'static str, &[Binding])| {
        let keys: Vec<_> = bindings.iter().map(|binding| binding.entry().key_name()).collect();
        view! { <div class="line"><span>{label}</span><kbd>{keys.join(" ")}</kbd></div> }
    };
    let said = RwSignal::new(String::new());
    let report = RwSignal::new(None);
    let copy = move || {
        let text = diagnostics::report();
        // A page served over plain http has no clipboard, so the text is shown as well.
        if window().is_secure_context() {
            drop(window().navigator().clipboard().write_text(&text));
            said.set("Copied. It holds no names and no chat.".to_owned());
        }
        report.set(Some(text));
    };
    let picker = NodeRef::<leptos::html::Input>::new();
    view! {
        {FIRST_STEPS.map(step)}
        <p>"Click to select, double-click to use or wield, right-click to examine. Drag with the right button to look around."</p>
        <div class="buttons">
            {button("Export settings", export)}
            {button("Import settings", move || picker.get().iter().for_each(|picker| picker.click()))}
            {button("Copy diagnostics", copy)}
            {button("Log off", || client::send(SessionCommand::LogOff))}
        </div>
        <input type="file" accept=".json" hidden node_ref=picker on:change:target=move |event| import(&event.target(), said) />
        <p role="status">{said}</p>
        {move || report.get().map(|text| view! { <textarea readonly rows="8" aria-label="Diagnostics" style="width: 100%">{text}</textarea> })}
    }
    .into_any()
}

fn export() {
    let Ok(link) = document().create_element("a") else { return };
    let url = format!("data:application/json,{}", js_sys::encode_uri_component(&settings::export()));
    link.set_attribute("href", &url).and_then(|()| link.set_attribute("download", "portalspace-settings.json")).ok();
    link.unchecked_into::<HtmlElement>().click();
}

fn import(picker: &HtmlInputElement, said: RwSignal<String>) {
    let Some(file) = picker.files().and_then(|files| files.get(0)) else { return };
    picker.set_value("");
    spawn_local(async move {
        let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()).unwrap_or_default();
        said.try_set(match settings::import(&text) {
            Ok(count) => format!("Imported {count} settings."),
            Err(reason) => format!("{} was not imported: {reason}.", file.name()),
        });
    });
}
