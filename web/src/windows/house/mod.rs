//! A covenant crystal's terms, and the page about the player's own house.

use game::text::{grouped, words};
use game::{Coordinates, Event, Game, HouseCommand, ItemList, Payment};
use leptos::prelude::*;
use protocol::HouseAccessFlags;

use super::items::{self, CellList};
use super::parts::{button, button_if, fact, following, heading, line, paragraph};
use crate::{client, layout};

pub fn bind() {
    let terms = Memo::new(|_| client::watch(Event::House, Game::house_terms));
    let title = move || {
        let title = |terms: game::HouseTerms| match terms.owner {
            Some(owner) => format!("{} of {owner}", terms.kind),
            None => format!("{} for sale", terms.kind),
        };
        terms.get().map(title).unwrap_or_default()
    };
    let offered = move || terms.get().map(|terms| terms.offered).unwrap_or_default();
    layout::own_environment_page(
        move || terms.read().is_some(),
        title,
        || client::send(HouseCommand::CloseTerms),
        move || {
            view! { <div class="counter">{items::list_tray(CellList::loose(), ItemList::HousePayment, offered)}{following(Event::House, dues)}</div> }
        },
    );
}

fn listed(payments: &[Payment]) -> String {
    let one = |it: &Payment| {
        format!(
            "{} / {} {}",
            grouped(it.paid.saturating_add(it.offered).min(it.required)),
            grouped(it.required),
            it.name
        )
    };
    if payments.is_empty() { "nothing".to_owned() } else { payments.iter().map(one).collect::<Vec<_>>().join(", ") }
}

fn dues(game: &Game) -> Vec<AnyView> {
    let Some(terms) = game.house_terms() else { return Vec::new() };
    let (what, verb) = if terms.owner.is_none() { ("Price", "Buy") } else { ("Maintenance", "Pay") };
    let upkeep: Vec<_> = terms.upkeep.iter().map(|it| format!("{} {}", grouped(it.required), it.name)).collect();
    let upkeep = (!upkeep.is_empty()).then(|| format!("Maintenance: {}", upkeep.join(", ")));
    let notes: Vec<_> =
        [format!("{what}: {}", listed(&terms.due))].into_iter().chain(upkeep).chain(terms.conditions).collect();
    let controls = vec![
        button("Add what is due", || client::send(HouseCommand::OfferWhatIsDue)),
        button_if(terms.can_pay, verb, || client::send(HouseCommand::Pay)),
    ];
    vec![line(notes.join(". "), controls)]
}

pub fn page() -> AnyView {
    Effect::new(|| client::send(HouseCommand::Refresh));
    following(Event::House, own_house)
}

fn own_house(game: &Game) -> Vec<AnyView> {
    let Some((house, due)) = game.house().zip(game.rent_due()) else {
        return vec![paragraph("dim", "You have no house. Use the crystal outside one to see its price.")];
    };
    let rent: Vec<_> = house.rent.iter().map(|payment| game.payment(payment, &[])).collect();
    let due = String::from(js_sys::Date::new(&(due as f64 * 1000.0).into()).to_date_string());
    let mut parts = vec![heading(words(house.kind.name()))];
    parts.extend(Coordinates::of(house.position.cell).map(|at| fact("Where", at)));
    parts.extend([
        fact("This period ends", due),
        paragraph("", format!("Maintenance paid: {}", listed(&rent))),
        heading("Guests"),
    ]);
    if let Some(access) = game.house_access() {
        parts.extend(
            access.flags.contains(HouseAccessFlags::OPEN_HOUSE).then(|| paragraph("", "The house is open to all.")),
        );
        parts.extend(
            access.guests.iter().map(|(_, guest)| fact(&guest.name, if guest.storage { "with storage" } else { "" })),
        );
    }
    parts.push(paragraph("dim", "Type /help house for the commands that manage guests, storage and hooks."));
    parts
}
