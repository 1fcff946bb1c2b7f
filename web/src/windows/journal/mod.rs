//! The contracts that the character has taken up.

use assets::ui::Panel;
use game::{AbandonContract, ContractRow, Event, Game};
use leptos::prelude::*;

use super::parts::{button, fact, following, heading, line, paragraph};
use crate::{client, layout};

pub fn bind() {
    let page = || view! { <div class="padded tall">{following(Event::Contracts, contracts)}</div> };
    layout::own_panel(Panel::JOURNAL, || "Journal".to_owned(), page);
}

fn contracts(game: &Game) -> Vec<AnyView> {
    let parts: Vec<_> = game.contracts().into_iter().flat_map(contract).collect();
    if parts.is_empty() {
        vec![paragraph("dim", "You have no contracts. Use one to follow its quest here.")]
    } else {
        parts
    }
}

fn contract(ContractRow { id, name, description, status, contact, contact_at, area }: ContractRow) -> Vec<AnyView> {
    let mut parts = vec![heading(name), paragraph("", description)];
    let whereabouts = contact_at.map(|at| format!(" at {at}")).unwrap_or_default();
    parts.extend((!contact.is_empty()).then(|| fact("See", format!("{contact}{whereabouts}"))));
    parts.extend(area.map(|area| fact("Where", area)));
    parts.push(line(status, vec![button("Abandon", move || client::send(AbandonContract(id)))]));
    parts
}
