//! Chooses what fills the page.

use game::{Event, Game, Phase, SessionCommand};
use leptos::ev;
use leptos::prelude::*;

use crate::keys::{self, Binding};
use crate::net::{self, Link};
use crate::screens::{Characters, Login, Screen, Waiting, alert};
use crate::{client, windows};

const NO_SERVER: &str = "No Portalspace server answers at this address. Start one with `cargo xtask play` or \
    `portalspace serve`, then reload this page.";

#[component]
pub fn App() -> impl IntoView {
    // `None` until the proxy has answered, or failed to.
    let servers = RwSignal::new(None);
    wasm_bindgen_futures::spawn_local(async move { servers.set(Some(net::servers().await)) });

    let phase = Memo::new(move |_| servers.read().is_some().then(client::phase));
    let playing = Memo::new(move |_| matches!(phase.get(), Some(Phase::Portal | Phase::World)));
    Effect::new(move || {
        gloo::utils::body().set_attribute("data-phase", phase.get().map_or("loading", Phase::name)).ok();
    });
    Effect::new(|| document().set_title(&title()));
    window_event_listener(ev::beforeunload, move |event| {
        if playing.get_untracked() {
            event.prevent_default();
        }
    });

    crate::script::publish();
    crate::audio::start();

    let login = Login::new();
    let screen = move || match (phase.get()?, servers.get_untracked()?) {
        (_, None) => Some(view! { <Screen subtitle="">{alert(NO_SERVER)}</Screen> }.into_any()),
        (Phase::Login, Some(servers)) => Some(login.view(servers).into_any()),
        (Phase::Characters, _) => Some(view! { <Characters /> }.into_any()),
        (Phase::Portal, _) => Some(view! { <Waiting label="In portal space…" /> }.into_any()),
        (Phase::World, _) => None,
    };
    view! {
        <crate::scene::Scene />
        <Show when=move || playing.get()>
            <Playing />
        </Show>
        {screen}
        <Show when=|| client::link() == Link::Resuming>
            <div class="status-line bad" role="status">"The connection dropped. Reconnecting…"</div>
        </Show>
    }
}

/// All that lasts as long as one character's stay.
#[component]
fn Playing() -> impl IntoView {
    keys::capture();
    keys::on_press(Binding::LogOff, || client::send(SessionCommand::LogOff));
    view! { <crate::controls::Controls /> <windows::Hud /> }
}

fn title() -> String {
    let Some(player) = client::watch(Event::Phase, Game::player) else { return "Portalspace".to_owned() };
    let name = client::watch(Event::Created(player), |game| game.object(player).map(|it| it.name().to_owned()));
    format!("{} – Portalspace", name.as_deref().unwrap_or("Entering"))
}
