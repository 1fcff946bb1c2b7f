//! Secure trade between two players.

use crate::prelude::*;

/// Seconds from the second acceptance until the items arrive.
const TRANSFER_SECONDS: f64 = 0.5;

/// One player's side of a trade.
pub(crate) struct Offer {
    partner: ObjectId,
    items: Vec<ObjectId>,
    accepted: bool,
}

impl Server {
    fn offer_of(&mut self, me: ObjectId) -> Option<&mut Offer> {
        self.players.get_mut(&me)?.trade.as_mut()
    }

    /// The player and then the partner.
    fn traders(&mut self, me: ObjectId) -> Option<[ObjectId; 2]> {
        Some([me, self.offer_of(me)?.partner])
    }

    /// Whether an item is on offer, holds something that is, or is in a pack that is.
    pub(crate) fn is_offered(&self, me: ObjectId, item: ObjectId) -> bool {
        let holder = |id| self.object(id).and_then(Object::holder);
        let offer = self.players.get(&me).and_then(|player| player.trade.as_ref()).filter(|_| item != me);
        offer.is_some_and(|offer| {
            offer
                .items
                .iter()
                .any(|&offered| offered == item || holder(offered) == Some(item) || holder(item) == Some(offered))
        })
    }

    fn check_trade(&self, me: ObjectId, partner: ObjectId) -> Result<(), WeenieError> {
        let is_free = |id| self.players.get(&id).is_some_and(|player| player.trade.is_none() && !player.leaving);
        first_unmet([
            (partner != me && self.players.contains_key(&partner), WeenieError::CHARACTER_NOT_AVAILABLE),
            (!self.option(partner, CharacterOption::IGNORE_ALL_TRADE_REQUESTS), WeenieError::TRADE_IGNORING_REQUESTS),
            (is_free(me) && is_free(partner), WeenieError::TRADE_ALREADY_TRADING),
            (!self.is_fighting(me) && !self.is_fighting(partner), WeenieError::TRADE_NON_COMBAT_MODE),
        ])
    }

    pub(crate) fn open_trade(&mut self, me: ObjectId, partner: ObjectId) -> Done {
        self.check_trade(me, partner).map_err(|error| self.notice(me, error)).ok()?;
        self.approach(me, partner, move |server, arrived| {
            let verdict =
                if arrived { server.check_trade(me, partner) } else { Err(WeenieError::TRADE_MAX_DISTANCE_EXCEEDED) };
            verdict.map_err(|error| server.notice(me, error)).ok()?;
            // ACE names the initiator twice to the other player.
            for (trader, other) in [(me, partner), (partner, me)] {
                server.players.get_mut(&trader)?.trade =
                    Some(Offer { partner: other, items: Vec::new(), accepted: false });
                server.event(trader, GameEvent::RegisterTrade { initiator: me, partner: other, stamp: 0.0 });
            }
            Some(())
        })
    }

    pub(crate) fn close_trade(&mut self, me: ObjectId, reason: EndTradeReason) -> Done {
        for trader in self.traders(me)? {
            self.players.get_mut(&trader)?.trade = None;
            self.event(trader, GameEvent::CloseTrade { reason });
            self.notice(trader, WeenieError::TRADE_CLOSED);
        }
        Some(())
    }

    pub(crate) fn offer(&mut self, me: ObjectId, item: ObjectId) -> Done {
        let [_, partner] = self.traders(me)?;
        if !self.owns(me, item) || self.is_offered(me, item) {
            return self.event(me, GameEvent::TradeFailure { item, error: WeenieError::NONE });
        }
        self.offer_of(me)?.items.push(item);
        self.offer_of(me)?.accepted = false;
        self.offer_of(partner)?.accepted = false;
        self.event(me, GameEvent::AddToTrade { item, side: TradeSide::SELF, place: 0 });
        self.introduce([partner], item);
        // A tick later, or the event's queue would take it past the object.
        self.later(partner, 0.0, move |server| {
            server.event(partner, GameEvent::AddToTrade { item, side: TradeSide::PARTNER, place: 0 })
        })
    }

    fn tell_traders(&mut self, me: ObjectId, news: &GameEvent) -> Done {
        self.traders(me)?.into_iter().try_for_each(|trader| self.event(trader, news.clone()))
    }

    pub(crate) fn decline_trade(&mut self, me: ObjectId) -> Done {
        self.offer_of(me)?.accepted = false;
        self.tell_traders(me, &GameEvent::DeclineTrade { player: me })
    }

    pub(crate) fn reset_trade(&mut self, me: ObjectId) -> Done {
        for trader in self.traders(me)? {
            let offer = self.offer_of(trader)?;
            (offer.items, offer.accepted) = (Vec::new(), false);
        }
        self.tell_traders(me, &GameEvent::ResetTrade { player: me })
    }

    pub(crate) fn accept_trade(&mut self, me: ObjectId) -> Done {
        let [_, partner] = self.traders(me)?;
        self.offer_of(me)?.accepted = true;
        self.tell_traders(me, &GameEvent::AcceptTrade { player: me });
        self.flash(me, "You have accepted the offer");
        self.flash(partner, format!("{} has accepted the offer", self.name(me)));
        self.offer_of(partner)?.accepted.then_some(())?;

        let deals =
            [(me, partner, self.offer_of(me)?.items.clone()), (partner, me, self.offer_of(partner)?.items.clone())];
        if !deals.iter().all(|(from, to, items)| {
            !self.is_busy(*from) && items.iter().all(|&item| self.owns(*from, item)) && self.can_take(*to, items)
        }) {
            for (trader, ..) in deals {
                self.offer_of(trader)?.accepted = false;
                self.flash(trader, "The trade cannot be made: one of you is busy, or cannot carry it all.");
            }
            return self.tell_traders(me, &GameEvent::ClearTradeAcceptance);
        }
        for (from, to, items) in deals {
            let offer = self.offer_of(from)?;
            (offer.items, offer.accepted) = (Vec::new(), false);
            for &item in &items {
                self.release(from, item);
                self.update(
                    [from],
                    item,
                    Quality::InstanceId { key: PropertyInstanceId::CONTAINER, value: ObjectId::NONE },
                );
                self.delete_for([from], item);
            }
            self.show_burden(from);
            self.after(TRANSFER_SECONDS, move |server| {
                items.into_iter().for_each(|item| _ = server.grant(to, item));
                server.notice(to, WeenieError::TRADE_COMPLETE);
                server.offer_of(to)?.items.clear();
                server.event(to, GameEvent::ResetTrade { player: to })
            });
        }
        Some(())
    }

    /// Whether a player has the room and the strength for all of these.
    pub(super) fn can_take(&self, me: ObjectId, items: &[ObjectId]) -> bool {
        let fits = |kind| self.each(items).filter(|item| item.container_type() == kind).count() <= self.room(me, kind);
        fits(ContainerType::ITEM)
            && fits(ContainerType::PACK)
            && self.can_lift(me, items.iter().map(|&item| self.burden(item)).fold(0, u32::saturating_add))
    }
}
