//! The fellowship, the allegiance, friends and squelches.

mod fellowship;

use assets::ui::Panel;
use game::text::grouped;
use game::{AllegianceCommand, ContactCommand, Event, Game};
use leptos::prelude::*;
use protocol::{AllegianceMember, MemberFlags};

use super::parts::{self, Page, button, buttons, checkbox, fact, following, heading, line, name_form, paragraph};
use crate::keys::Binding;
use crate::{client, layout};

const PAGES: &[Page] =
    &[("Fellowship", fellowship::page), ("Allegiance", allegiance), ("Friends", friends), ("Squelch", squelches)];

pub fn bind() {
    let open = RwSignal::new(0);
    layout::own_panel(Panel::SOCIAL, || "Company".to_owned(), move || parts::tabs(PAGES, open));
    parts::open_tabs_by_key(Panel::SOCIAL, open, &[Binding::Fellowship, Binding::Allegiance]);

    let tab = Memo::new(move |_| (layout::shown_panel() == Some(Panel::SOCIAL)).then(|| open.get()));
    Effect::watch(
        move || tab.get(),
        |&tab, before, _| {
            let changed = |index| (tab == Some(index)) != (before == Some(&Some(index)));
            if changed(0) {
                client::send(game::FellowshipCommand::Watch(tab == Some(0)));
            }
            if changed(1) {
                client::send(AllegianceCommand::Watch(tab == Some(1)));
            }
        },
        false,
    );
}

fn presence(online: bool) -> AnyView {
    view! { <span class=if online { "good" } else { "dim" }>{if online { "online" } else { "offline" }}</span> }
        .into_any()
}

fn allegiance() -> AnyView {
    following(Event::Allegiance, |game: &Game| {
        let swear = || buttons(vec![button("Swear to the selected player", || client::send(AllegianceCommand::Swear))]);
        let Some(ties) = game.allegiance() else {
            return vec![paragraph("dim", "You have no patron and no vassals."), swear()];
        };
        let bond = |member: &AllegianceMember, note: String| {
            let (id, online) = (member.id, member.flags.contains(MemberFlags::ONLINE));
            line(
                &member.name,
                vec![
                    note.into_any(),
                    presence(online),
                    button("Break", move || client::send(AllegianceCommand::Break(id))),
                ],
            )
        };
        let passed_up = |member: &AllegianceMember| format!("{} XP", grouped(member.tithed_experience));
        let mut parts = vec![
            heading(ties.name),
            fact("Monarch", &ties.monarch.name),
            fact("Members", ties.size),
            fact("Your rank", ties.member.rank),
            fact("Your followers", ties.followers),
            heading("Patron"),
            ties.patron.map_or_else(swear, |patron| bond(patron, passed_up(ties.member))),
        ];
        parts.extend((!ties.vassals.is_empty()).then(|| heading("Vassals")));
        parts.extend(ties.vassals.iter().map(|vassal| bond(vassal, passed_up(vassal))));
        parts
    })
}

fn friends() -> AnyView {
    let list = following(Event::Friends, |game| {
        let row = |friend: &protocol::Friend| {
            let id = friend.id;
            line(
                &friend.name,
                vec![presence(friend.online), button("Remove", move || client::send(ContactCommand::RemoveFriend(id)))],
            )
        };
        game.friends().iter().map(row).collect()
    });
    vec![name_form("A friend's name", "Add", Box::new(|name| client::send(ContactCommand::AddFriend(name)))), list]
        .into_any()
}

fn squelches() -> AnyView {
    let whole = RwSignal::new(false);
    let squelch = move |name| client::send(ContactCommand::Squelch { name, whole_account: whole.get_untracked() });
    let list = following(Event::Squelches, |game| {
        let row = |squelched: &game::Squelched| {
            let (who, note) = (squelched.clone(), if squelched.whole_account { "whole account" } else { "" });
            line(
                &squelched.name,
                vec![
                    note.into_any(),
                    button("Hear again", move || client::send(ContactCommand::Unsquelch(who.clone()))),
                ],
            )
        };
        game.squelched().iter().map(row).collect()
    });
    let account = checkbox("Every character on their account", move || whole.get(), move |ticked| whole.set(ticked));
    vec![name_form("Whom not to hear", "Squelch", Box::new(squelch)), account, list].into_any()
}
