//! The account's characters: entering, making, deleting and restoring.

use dat::Absent;
use game::{CharacterDraft, Event, Game, SessionCommand};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use protocol::CharacterSummary;
use wire::ObjectId;

use super::{Screen, alert, creation, refusal};
use crate::client;
use crate::windows::parts::{button, button_if, paragraph};

const NO_CHOICES: &str = "The game's data files have nothing to make a character from. \
    `portalspace dat verify` tells what they lack.";

#[component]
pub fn Characters() -> impl IntoView {
    let (picked, designing, name) = (RwSignal::new(None), RwSignal::new(false), RwSignal::new(String::new()));
    client::listen(move |event| {
        if let Event::CharacterCreated(id) = *event {
            picked.set(Some(id));
            designing.set(false);
            name.set(String::new());
        }
    });
    let start = Memo::new(move |_| designing.get().then(|| client::watch(Event::Characters, Game::draft_character)));
    let back = move || {
        client::send(SessionCommand::DismissRefusal);
        designing.set(false);
    };
    let content = move || match start.get() {
        None => roster(picked, name, designing),
        Some(Ok(mut draft)) => {
            draft.name = name.get_untracked();
            untrack(|| creation::editor(draft, back))
        }
        Some(Err(Absent::Pending)) => vec![paragraph("note", "Loading…"), button("Back", back)].into_any(),
        Some(Err(Absent::Missing)) => (alert(NO_CHOICES), button("Back", back)).into_any(),
    };
    view! { <Screen subtitle=|| client::watch(Event::Characters, |game| game.server_name().to_owned())>{content}</Screen> }
}

fn roster(picked: RwSignal<Option<ObjectId>>, name: RwSignal<String>, designing: RwSignal<bool>) -> AnyView {
    let characters = Memo::new(|_| client::watch(Event::Characters, |game| game.characters().to_vec()));
    let waiting = || client::watch(Event::Characters, Game::is_waiting);
    let chosen = Memo::new(move |_| {
        let characters = characters.read();
        characters.iter().find(|character| Some(character.id) == picked.get()).or(characters.first()).cloned()
    });
    let row = move |CharacterSummary { id, name, seconds_greyed_out }| {
        let is_chosen = move || chosen.read().as_ref().is_some_and(|character| character.id == id).to_string();
        view! {
            <button aria-pressed=is_chosen on:click=move |_| picked.set(Some(id)) on:dblclick=move |_| client::send(SessionCommand::Enter(id))>
                {name}
                {(seconds_greyed_out > 0).then(|| view! { <span class="dim">" (being deleted)"</span> })}
            </button>
        }
    };
    let create = move |event: SubmitEvent| {
        event.prevent_default();
        client::send(SessionCommand::CreateNamed(name.get()));
    };

    let doomed = RwSignal::new(None);
    let actions = move || {
        let Some(CharacterSummary { id, name, seconds_greyed_out }) = chosen.get() else {
            return paragraph("note", "You have no character here yet.");
        };
        if doomed.get() == Some(id) {
            let delete = move || {
                client::send(SessionCommand::Delete(id));
                doomed.set(None);
            };
            let question = format!("Delete {name}? Most servers let you restore a character for an hour.");
            return view! { {paragraph("", question)} <div class="row">{button("Yes, delete", delete)} {button("Keep", move || doomed.set(None))}</div> }.into_any();
        }
        let (label, command) = if seconds_greyed_out > 0 {
            ("Restore", SessionCommand::Restore(id))
        } else {
            ("Enter world", SessionCommand::Enter(id))
        };
        view! { <button class="primary big" disabled=waiting on:click=move |_| client::send(command.clone())>{label}</button> }.into_any()
    };
    let delete = move || {
        let living = chosen.get().filter(|character| character.seconds_greyed_out == 0).map(|character| character.id);
        button_if(living.is_some(), "Delete…", move || doomed.set(living))
    };

    view! {
        <div class="roster" hidden=move || characters.read().is_empty()>{move || characters.get().into_iter().map(row).collect_view()}</div>
        {actions}
        <form class="row" on:submit=create>
            <input name="character" aria-label="Name" placeholder="A new character's name" required maxlength=CharacterDraft::NAME_LENGTH bind:value=name />
            <button disabled=waiting title="With the usual looks and skills">"Create"</button>
        </form>
        {button("Design a character…", move || designing.set(true))}
        {refusal}
        <div class="row">{delete} {button("Log out", || client::send(SessionCommand::LogOff))}</div>
    }
    .into_any()
}
