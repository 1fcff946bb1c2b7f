//! A secure trade with another player.

use game::{Drag, Event, ItemList, Trade, TradeCommand};
use leptos::prelude::*;

use super::items::{self, CellList};
use super::parts::button;
use crate::{client, layout};

fn trade<T: Default>(look: impl FnOnce(&Trade) -> T) -> T {
    client::watch(Event::Trade, |game| game.trade().map(look).unwrap_or_default())
}

fn partner() -> String {
    let partner = trade(|trade| trade.partner);
    client::read(|game| game.object(partner).map(game::Object::name).unwrap_or_default())
}

pub fn bind() {
    let title = || format!("Trading with {}", partner());
    layout::own_environment_page(|| trade(|_| true), title, || client::send(TradeCommand::Close), page);
}

fn page() -> impl IntoView {
    let (accepted, they_accepted) = (|| trade(|trade| trade.accepted), || trade(|trade| trade.partner_accepted));
    let toggle = move |_| client::send(if untrack(accepted) { TradeCommand::Decline } else { TradeCommand::Accept });
    let theirs = || trade(|trade| trade.theirs.iter().copied().map(Drag::Item).collect());
    view! {
        <div class="counter halves">
            <div>
                {items::tray(CellList::loose().on_double_click(|_| ()), None, theirs)}
                <div class="line">
                    <span class:good=they_accepted>
                        {move || format!("{} {}", partner(), if they_accepted() { "has accepted." } else { "has not accepted yet." })}
                    </span>
                </div>
            </div>
            <div>
                {items::list_tray(CellList::loose(), ItemList::Trade, || trade(|trade| trade.mine.clone()))}
                <div class="line">
                    <span class:good=accepted>{move || if accepted() { "You have accepted." } else { "Drag your offer here." }}</span>
                    <button on:click=toggle>{move || if accepted() { "Take back" } else { "Accept" }}</button>
                    {button("Clear", || client::send(TradeCommand::Clear))}
                </div>
            </div>
        </div>
    }
}
