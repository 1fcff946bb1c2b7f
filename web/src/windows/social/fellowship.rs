use game::{Event, FellowshipCommand, SelectCommand, VitalLevel};
use leptos::prelude::*;
use protocol::{CharacterOption, Fellow};
use wire::ObjectId;

use crate::client;
use crate::windows::options::option_box;
use crate::windows::parts::{button, button_if, buttons, fact, heading, name_form, paragraph};

type Gauge = fn(&Fellow) -> VitalLevel;

/// All but the fellows' vitals, which change too often to make the buttons again for.
#[derive(Clone, PartialEq)]
struct Roster {
    name: String,
    sharing: &'static str,
    leader: ObjectId,
    open: bool,
    members: Vec<ObjectId>,
}

pub fn page() -> AnyView {
    let roster = Memo::new(|_| {
        client::watch(Event::Fellowship, |game| {
            game.fellowship().map(|fellowship| Roster {
                name: fellowship.name.clone(),
                sharing: match (fellowship.share_experience, fellowship.even_share) {
                    (true, true) => "shared evenly",
                    (true, false) => "shared by level",
                    (false, _) => "not shared",
                },
                leader: fellowship.leader,
                open: fellowship.open,
                members: fellowship.fellows.iter().map(|&(id, _)| id).collect(),
            })
        })
    });
    (move || roster.get().map_or_else(alone, together)).into_any()
}

fn alone() -> Vec<AnyView> {
    let mut parts = vec![
        paragraph("dim", "You are not in a fellowship. Form one, or wait to be invited."),
        name_form("The fellowship's name", "Form", Box::new(|name| client::send(FellowshipCommand::Create(name)))),
    ];
    use CharacterOption as O;
    let options = [
        O::IGNORE_FELLOWSHIP_REQUESTS,
        O::AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS,
        O::SHARE_FELLOWSHIP_EXP_AND_LUMINANCE,
        O::SHARE_FELLOWSHIP_LOOT,
    ];
    parts.extend(
        game::OPTION_GROUPS
            .iter()
            .flat_map(|(_, group)| *group)
            .filter(|(option, _)| options.contains(option))
            .map(option_box),
    );
    parts
}

fn together(Roster { name, sharing, leader, open, members }: Roster) -> Vec<AnyView> {
    let (leads, recruits) = client::read(|game| (game.leads_fellowship(), game.can_recruit()));
    let send = |command: FellowshipCommand| move || client::send(command.clone());
    let on_selected = |command: fn(ObjectId) -> FellowshipCommand| {
        move || match client::read(|game| game.selected().filter(|&id| game.is_fellow(id) && Some(id) != game.player()))
        {
            Some(fellow) => client::send(command(fellow)),
            None => client::update(|game| game.notice("Select another fellow first")),
        }
    };
    let mut parts = vec![heading(name), fact("Experience", sharing)];
    parts.extend(members.into_iter().map(|id| member(id, id == leader, leads)));
    let mut controls = vec![
        button_if(recruits, "Recruit", send(FellowshipCommand::Recruit)),
        button("Quit", send(FellowshipCommand::Quit)),
    ];
    if leads {
        controls.extend([
            button("Make leader", on_selected(FellowshipCommand::MakeLeader)),
            button(if open { "Close" } else { "Open" }, send(FellowshipCommand::SetOpen(!open))),
            button("Disband", send(FellowshipCommand::Disband)),
        ]);
    }
    parts.push(buttons(controls));
    parts
}

fn member(id: ObjectId, is_leader: bool, can_dismiss: bool) -> AnyView {
    let fellow =
        Memo::new(move |_| client::watch(Event::Fellowship, |game| game.fellowship()?.fellows.get(id).cloned()));
    let bar = move |(class, level): (&'static str, Gauge)| {
        let level = move || fellow.read().as_ref().map(level).unwrap_or_default();
        view! { <progress class=class aria-label=class title=move || level().to_string() value=move || level().fraction()></progress> }
    };
    let bars: [(_, Gauge); 3] = [
        ("health", |it| VitalLevel { current: it.health, max: it.max_health }),
        ("stamina", |it| VitalLevel { current: it.stamina, max: it.max_stamina }),
        ("mana", |it| VitalLevel { current: it.mana, max: it.max_mana }),
    ];
    let name =
        move || fellow.get().map(|it| format!("{} ({}){}", it.name, it.level, if is_leader { ", leader" } else { "" }));
    let selected = move || client::watch(Event::Selection, |game| game.selected() == Some(id)).to_string();
    view! {
        <div class="line fellow" aria-selected=selected>
            <span on:click=move |_| client::send(SelectCommand::Click(Some(id)))>{name}</span>
            {(can_dismiss && !is_leader).then(|| button("Dismiss", move || client::send(FellowshipCommand::Dismiss(id))))}
            <div>{bars.map(bar)}</div>
        </div>
    }
    .into_any()
}
