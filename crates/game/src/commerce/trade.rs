//! Secure trade. The server keeps both sides, so the window changes only on its word.

use protocol::{Action, CombatMode, TradeSide, TradeState, WeenieError};
use wire::ObjectId;

use crate::{Event, Game, ItemList, Place};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TradeCommand {
    Open(ObjectId),
    Offer(ObjectId),
    Accept,
    /// Takes back an acceptance.
    Decline,
    /// Empties both sides.
    Clear,
    Close,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Trade {
    pub partner: ObjectId,
    pub mine: Vec<ObjectId>,
    pub theirs: Vec<ObjectId>,
    pub accepted: bool,
    pub partner_accepted: bool,
    initiator: ObjectId,
    stamp: f64,
}

impl Game {
    /// The trade that is open.
    pub fn trade(&self) -> Option<&Trade> {
        self.play.commerce.trade.as_ref()
    }

    /// Whether the player has offered an item, or the pack that it is in.
    pub(crate) fn is_traded(&self, id: ObjectId) -> bool {
        self.trade()
            .is_some_and(|trade| self.play.items.holdings.holders(id).any(|holder| trade.mine.contains(&holder)))
    }

    pub(crate) fn trade_command(&mut self, command: TradeCommand) {
        match (command, self.trade()) {
            (TradeCommand::Open(partner), _) => self.open_trade(partner, None),
            (_, None) => {}
            (TradeCommand::Offer(item), _) => self.add_to_list(ItemList::Trade, item),
            (TradeCommand::Accept, Some(&Trade { partner, initiator, stamp, partner_accepted, .. })) => {
                self.act(Action::AcceptTrade(TradeState {
                    partner,
                    stamp,
                    status: 0,
                    initiator,
                    accepted: true,
                    partner_accepted,
                }));
            }
            (TradeCommand::Decline, _) => self.act(Action::DeclineTrade),
            (TradeCommand::Clear, _) => self.act(Action::ResetTrade),
            (TradeCommand::Close, _) => self.act(Action::CloseTrade),
        }
    }

    pub(crate) fn open_trade(&mut self, partner: ObjectId, item: Option<ObjectId>) {
        if self.trade().is_some_and(|trade| trade.partner == partner) {
            item.into_iter().for_each(|item| self.add_to_list(ItemList::Trade, item));
        } else if self.combat_mode() == CombatMode::NON_COMBAT {
            self.play.commerce.first_offer = item.map(|item| (partner, item));
            self.act(Action::OpenTrade { partner });
        } else {
            self.hear_error(WeenieError::YOU_MUST_BE_IN_PEACE_MODE_TO_TRADE, None);
        }
    }

    pub(super) fn offer(&mut self, item: ObjectId) {
        let place = self.trade().map_or(0, |trade| trade.mine.len() as u32);
        self.act(Action::AddToTrade { item, place });
    }

    /// To the player who was asked, ACE gives the other's id in both places.
    pub(crate) fn trade_opened(&mut self, initiator: ObjectId, partner: ObjectId, stamp: f64) {
        self.trade_closed();
        let partner = if partner == self.me() { initiator } else { partner };
        self.play.commerce.trade = Some(Trade { partner, initiator, stamp, ..Trade::default() });
        self.emit(Event::Trade);
        if let Some((_, item)) = self.play.commerce.first_offer.take().filter(|&(meant_for, _)| meant_for == partner) {
            self.add_to_list(ItemList::Trade, item);
        }
    }

    pub(crate) fn trade_closed(&mut self) {
        self.trade_cleared();
        self.play.commerce.trade = None;
    }

    /// ACE also empties both sides when it says only that the acceptances are cleared.
    pub(crate) fn trade_cleared(&mut self) {
        let Some(trade) = &mut self.play.commerce.trade else { return };
        let (mine, theirs) = (std::mem::take(&mut trade.mine), std::mem::take(&mut trade.theirs));
        (trade.accepted, trade.partner_accepted) = (false, false);
        self.events.extend(mine.into_iter().map(Event::Object).chain([Event::Trade]));
        for id in theirs {
            if matches!(self.place(id), Some(Place::In(_))) && !self.owns(id) {
                self.remove_object(id);
            }
        }
    }

    /// Any change to either side takes back both acceptances.
    pub(crate) fn trade_changed(&mut self, item: ObjectId, side: TradeSide, added: bool) {
        let Some(trade) = &mut self.play.commerce.trade else { return };
        let items = if side == TradeSide::SELF { &mut trade.mine } else { &mut trade.theirs };
        items.retain(|&listed| listed != item);
        items.extend(added.then_some(item));
        (trade.accepted, trade.partner_accepted) = (false, false);
        self.events.extend([Event::Trade, Event::Object(item)]);
    }

    pub(crate) fn trade_answered(&mut self, player: ObjectId, accepted: bool) {
        let Some(trade) = &mut self.play.commerce.trade else { return };
        *(if player == trade.partner { &mut trade.partner_accepted } else { &mut trade.accepted }) = accepted;
        self.emit(Event::Trade);
    }
}
