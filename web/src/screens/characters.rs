use game::{Event, Game, SessionCommand};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use protocol::CharacterSummary;

use super::{Screen, refusal};
use crate::client;

#[component]
pub fn Characters() -> impl IntoView {
    let characters = Memo::new(|_| client::watch(Event::Characters, |game| game.characters().to_vec()));
    let waiting = || client::watch(Event::Characters, Game::is_waiting);
    let picked = RwSignal::new(None);
    let chosen = Memo::new(move |_| {
        let characters = characters.read();
        characters.iter().find(|character| Some(character.id) == picked.get()).or(characters.first()).cloned()
    });
    let name = RwSignal::new(String::new());
    client::listen(move |event| {
        if let Event::CharacterCreated(id) = *event {
            picked.set(Some(id));
            name.set(String::new());
        }
    });

    let enter =
        move || chosen.get().into_iter().for_each(|character| client::send(SessionCommand::Enter(character.id)));
    let row = move |CharacterSummary { id, name, .. }| {
        let is_chosen = move || chosen.read().as_ref().is_some_and(|character| character.id == id).to_string();
        view! {
            <button aria-pressed=is_chosen on:click=move |_| picked.set(Some(id)) on:dblclick=move |_| enter()>{name}</button>
        }
    };
    let create = move |event: SubmitEvent| {
        event.prevent_default();
        client::send(SessionCommand::CreateNamed(name.get()));
    };

    view! {
        <Screen subtitle=|| client::watch(Event::Characters, |game| game.server_name().to_owned())>
            <Show when=move || chosen.read().is_some() fallback=|| view! { <p class="note">"You have no character here yet."</p> }>
                <div class="roster">{move || characters.get().into_iter().map(row).collect_view()}</div>
                <button class="primary big" disabled=waiting on:click=move |_| enter()>"Enter world"</button>
            </Show>
            <form class="row" on:submit=create>
                <input name="character" aria-label="Name" placeholder="A new character's name" required bind:value=name />
                <button disabled=waiting>"Create"</button>
            </form>
            {refusal}
            <button on:click=|_| client::send(SessionCommand::LogOff)>"Log out"</button>
        </Screen>
    }
}
