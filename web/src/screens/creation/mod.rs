//! Making a character, with a figure that follows every choice.

mod abilities;
mod looks;

use std::time::Duration;

use assets::scene::{Look, ModelKey};
use dat::Absent;
use game::{CharacterDraft, Event, Game, SessionCommand};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use protocol::Gender;
use render::{Framing, Outfit};

use super::refusal;
use crate::client;
use crate::scene::Figure;
use crate::windows::parts::{Page, button, menu, paragraph, tabs};

const PAGES: &[Page] = &[
    ("Origin", origin),
    ("Attributes", abilities::attributes),
    ("Skills", abilities::skills),
    ("Face", looks::face),
    ("Clothes", looks::clothes),
];
const FACE_PAGE: usize = 3;
/// How soon to look again for palettes and clothes that are still on their way.
const RETRY: Duration = Duration::from_millis(150);

type Draft = RwSignal<CharacterDraft>;

pub fn editor(start: CharacterDraft, back: impl Fn() + 'static) -> AnyView {
    let (draft, open, turn) = (RwSignal::new(start), RwSignal::new(0), RwSignal::new(-0.2));
    provide_context(draft);
    let retry = ArcTrigger::new();
    let outfit = Memo::new(move |shown: Option<&Option<Outfit>>| {
        retry.track();
        let draft = draft.read();
        match client::read(|game| draft.preview(game.library())) {
            Ok((setup, look)) => Some(Outfit {
                body: ModelKey::object(setup, Look::from(&look)),
                motion_table: draft.body().motion_table,
                held: Vec::new(),
            }),
            Err(Absent::Missing) => None,
            Err(Absent::Pending) => {
                let retry = retry.clone();
                set_timeout(move || retry.notify(), RETRY);
                shown.cloned().flatten()
            }
        }
    });
    let framing = Signal::derive(move || Framing { turn: turn.get(), zoom: f32::from(open.get() == FACE_PAGE) });
    let drag = move |event: leptos::ev::PointerEvent| {
        if event.buttons() != 0 {
            turn.update(|turn| *turn += event.movement_x() as f32 / 80.0);
        }
    };
    let create = move |event: SubmitEvent| {
        event.prevent_default();
        client::send(SessionCommand::Create(Box::new(draft.get())));
    };
    view! {
        <div class="creation page">
            <div class="stand" title="Drag to turn" on:pointermove=drag><Figure outfit framing /></div>
            {tabs(PAGES, open)}
        </div>
        <form class="row" on:submit=create>
            {button("Back", back)}
            <input
                name="character" aria-label="Name" placeholder="Name" required maxlength=CharacterDraft::NAME_LENGTH
                value=draft.read_untracked().name.clone()
                on:input:target=move |event| draft.write().name = event.target().value()
            />
            <button class="primary" disabled=|| client::watch(Event::Characters, Game::is_waiting)>"Create"</button>
        </form>
        {refusal}
    }
    .into_any()
}

/// A menu whose items follow the draft. Each item is a value and its label.
fn choice(
    label: &'static str,
    items: fn(&CharacterDraft) -> Vec<(u32, String)>,
    get: fn(&CharacterDraft) -> u32,
    set: fn(&mut CharacterDraft, u32),
) -> AnyView {
    let draft = expect_context::<Draft>();
    let items = Memo::new(move |_| items(&draft.read()));
    let menu = move || {
        let (values, labels): (Vec<_>, _) = items.get().into_iter().unzip();
        let chosen = Signal::derive(move || items.read().iter().position(|&(value, _)| value == get(&draft.read())));
        (!values.is_empty()).then(|| {
            menu(
                label,
                labels,
                chosen,
                Box::new(move |index| values.get(index).into_iter().for_each(|&value| set(&mut draft.write(), value))),
            )
        })
    };
    menu.into_any()
}

/// A slider from `least` to 100, with its value beside it if `numbered`.
fn slider(label: String, least: u32, numbered: bool, value: Signal<u32>, set: Box<dyn Fn(u32)>) -> AnyView {
    view! {
        <label class="line">
            <span>{label}</span>
            <input
                type="range" min=least max="100" prop:value=move || value.get()
                on:input:target=move |event| {
                    set(event.target().value_as_number() as u32);
                    // The draft may have allowed less than was asked for.
                    event.target().set_value_as_number(value.get_untracked().into());
                }
            />
            {numbered.then(|| view! { <output>{move || value.get()}</output> })}
        </label>
    }
    .into_any()
}

fn origin() -> AnyView {
    vec![
        choice(
            "Heritage",
            |draft| draft.heritages().into_iter().map(|(id, heritage)| (id.0, heritage.name.clone())).collect(),
            |draft| draft.heritage().0.0,
            |draft, id| draft.set_heritage(id.into()),
        ),
        choice(
            "Gender",
            |draft| draft.heritage().1.genders.iter().map(|(id, gender)| (*id, gender.name.clone())).collect(),
            |draft| draft.gender().0,
            |draft, id| draft.set_gender(Gender(id)),
        ),
        choice(
            "Profession",
            |draft| (0..).zip(draft.heritage().1.templates.iter().map(|profession| profession.name.clone())).collect(),
            |draft| draft.profession() as u32,
            |draft, index| draft.set_profession(index as usize),
        ),
        choice(
            "Starting town",
            |draft| draft.start_areas().into_iter().map(|(area, name)| (area, name.to_owned())).collect(),
            |draft| draft.start_area,
            |draft, area| draft.start_area = area,
        ),
        paragraph("dim", "A profession sets attributes and skills. You can change them on the next two pages."),
    ]
    .into_any()
}
