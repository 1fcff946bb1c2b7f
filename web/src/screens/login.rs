use game::{Event, Phase, SessionCommand};
use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use pack::Manifest;

use super::own_files::OwnFiles;
use super::{Screen, alert, refusal, storage};
use crate::net::Server;
use crate::{client, settings};

const LAST_SERVER: &str = "server";

/// The practice server gives an account whose name starts so a ready character.
const GUEST: &str = "guest";
/// Each visit has a new guest, so that two tabs can meet, but always with these looks.
const GUEST_LOOKS: &str = "guest-looks";

/// The login screen, and what of it outlasts the screen.
#[derive(Clone, Copy)]
pub struct Login {
    /// The chosen server's game data, once it has been opened or has failed to.
    dats: RwSignal<Option<Result<Manifest, String>>>,
    /// Whether to go past the character screen.
    straight_in: StoredValue<bool>,
}

impl Login {
    pub fn new() -> Self {
        let login = Self { dats: RwSignal::new(None), straight_in: StoredValue::new(false) };
        client::listen(move |event| {
            if *event == Event::Phase && client::read(|game| game.phase() == Phase::Characters) {
                let first = client::read(|game| game.characters().first().map(|character| character.id));
                if let Some(id) = first.filter(|_| login.straight_in.get_value()) {
                    login.straight_in.set_value(false);
                    client::send(SessionCommand::Enter(id));
                }
            }
        });
        login
    }

    pub fn view(self, servers: Vec<Server>) -> impl IntoView {
        let names: Vec<_> = servers.iter().map(|server| server.name.clone()).collect();
        let server = Memo::new(move |_| {
            let last = settings::load::<String>(LAST_SERVER);
            servers.iter().find(|server| last.as_ref() == Some(&server.name)).or(servers.first()).cloned()
        });
        let own_files = ReadSignal::from(client::data().own_files());
        let edition = Memo::new(move |_| own_files.read().edition);
        Effect::new(move || {
            // Other files are other dats.
            edition.with(|_| ());
            self.open_dats(server.get());
        });
        let needs_own_files = move || server.read().as_ref().is_some_and(|server| server.packs.is_none());
        // Until the player has tried, the list of files says all there is to say.
        let untried =
            move || needs_own_files() && own_files.read().files.iter().all(|file| *file == Default::default());

        let connecting = || client::watch(Event::Characters, game::Game::is_connected);
        let ready = move || matches!(*self.dats.read(), Some(Ok(_))) && !connecting();
        let log_in = move |account: &str, password: &str, straight_in| {
            if let (Some(server), Some(Ok(dats))) = (server.get_untracked(), self.dats.get_untracked()) {
                self.straight_in.set_value(straight_in);
                client::log_in(&server.name, dats.iterations, account, password);
            }
        };
        let play_now = move |_| {
            let random = || (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
            let looks = settings::load(GUEST_LOOKS).unwrap_or_else(random);
            settings::store(GUEST_LOOKS, Some(looks.to_string()));
            log_in(&format!("{GUEST}{}-{looks}", random()), &random().to_string(), true);
        };
        let (account, password) = (NodeRef::<Input>::new(), NodeRef::<Input>::new());
        let submit = move |event: SubmitEvent| {
            event.prevent_default();
            let [account, password] =
                [account, password].map(|field| field.get().map(|it| it.value()).unwrap_or_default());
            settings::store(settings::ACCOUNT, Some(account.trim().to_owned()));
            log_in(account.trim(), &password, false);
        };
        let is_practice = move || server.read().as_ref().is_some_and(|server| server.practice);

        view! {
            <Screen subtitle="Asheron's Call in a browser tab">
                {(names.len() > 1).then(|| server_menu(names, server))}
                <Show when=move || needs_own_files() && (own_files.read().edition > 0 || matches!(*self.dats.read(), Some(Err(_))))>
                    <OwnFiles />
                </Show>
                <Show when=is_practice>
                    <button class="primary big" disabled=move || !ready() on:click=play_now>"Play now"</button>
                    <p class="note">"Walk into the practice world with a ready character."</p>
                    <p class="note rule">"or make your own"</p>
                </Show>
                <form method="post" on:submit=submit>
                    <label>
                        "Account"
                        <input
                            node_ref=account name="username" autocomplete="username" autocapitalize="none"
                            spellcheck="false" maxlength="50" required
                            value=untrack(|| settings::load::<String>(settings::ACCOUNT))
                        />
                    </label>
                    <label>
                        "Password"
                        <input node_ref=password name="password" type="password" autocomplete="current-password" required />
                    </label>
                    <button class:primary=move || !is_practice() disabled=move || !ready()>
                        {move || if connecting() { "Connecting…" } else { "Log in" }}
                    </button>
                </form>
                {move || self.dats.get()?.err().filter(|_| !untried()).map(alert)}
                {patch_progress}
                {refusal}
                <p class="note">"Most servers make a new account for a name they do not know."</p>
                <details class="storage-fold" on:toggle=|_| client::data().measure()>
                    <summary>"Storage"</summary>
                    {storage()}
                </details>
            </Screen>
        }
    }

    fn open_dats(self, server: Option<Server>) {
        self.dats.set(None);
        let Some(Server { name, packs, .. }) = server else { return };
        // Leaving the screen or choosing again cancels this.
        leptos::task::spawn_local_scoped_with_cancellation(async move {
            self.dats.set(Some(client::data().open(name, packs).await));
        });
    }
}

fn patch_progress() -> Option<impl IntoView> {
    let (done, total) = client::watch(Event::Characters, game::Game::patch_progress)?;
    Some(
        view! { <p class="note" role="status">{format!("The server is updating your game data: {done} of {total}")}</p> },
    )
}

fn server_menu(names: Vec<String>, chosen: Memo<Option<Server>>) -> impl IntoView {
    let option = |name: String| {
        let selected = chosen.read_untracked().as_ref().is_some_and(|server| server.name == name);
        view! { <option selected=selected>{name}</option> }
    };
    view! {
        <label>
            "Server"
            <select name="server" on:change:target=|event| settings::store(LAST_SERVER, Some(event.target().value()))>
                {names.into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}
