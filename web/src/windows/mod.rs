//! The windows over the world, a folder each.

mod book;
mod character;
mod chat;
mod combat;
mod container;
mod dialogs;
mod effects;
mod examine;
mod house;
mod inventory;
mod items;
mod journal;
mod lamps;
mod map;
mod notices;
mod options;
mod overlay;
pub mod parts;
mod radar;
mod salvage;
mod shortcuts;
mod social;
mod spellbook;
mod toolbar;
mod trade;
mod vendor;
mod vitals;

use assets::ui::InterfaceRequest;
use leptos::prelude::*;

use crate::screens::alert;
use crate::{client, layout, settings};

const NO_LAYOUTS: &str = "The game's data files hold no interface, so there are no windows. \
    `portalspace dat verify --deep` tells what they lack.";

/// Each binds one window.
const WINDOWS: &[fn()] = &[
    inventory::bind,
    items::bind,
    shortcuts::bind,
    container::bind,
    vendor::bind,
    trade::bind,
    salvage::bind,
    combat::bind,
    spellbook::bind,
    effects::bind,
    options::bind,
    chat::bind,
    examine::bind,
    lamps::bind,
    notices::bind,
    radar::bind,
    toolbar::bind,
    vitals::bind,
    book::bind,
    character::bind,
    dialogs::bind,
    house::bind,
    journal::bind,
    map::bind,
    social::bind,
];

#[component]
pub fn Hud() -> impl IntoView {
    let hud = NodeRef::<leptos::html::Div>::new();
    let missing = RwSignal::new(false);
    let interface = client::data().build(InterfaceRequest);
    leptos::task::spawn_local_scoped_with_cancellation(async move {
        let Some((interface, hud)) = interface.await.zip(hud.get_untracked()) else { return missing.set(true) };
        let character = client::read(|game| format!("{}.{}", game.server_name(), game.player().unwrap_or_default()));
        hud.append_child(&layout::start(interface, character).dom()).ok();
        untrack(|| WINDOWS.iter().for_each(|bind| bind()));
    });
    view! {
        <div class="hud" node_ref=hud></div>
        <Show when=|| settings::OVERLAY.get()>
            <overlay::Overlay />
        </Show>
        {move || missing.get().then(|| view! { <div class="status-line">{alert(NO_LAYOUTS)}</div> })}
    }
}
