//! Dealings in items: vendors, secure trade, salvage and paying for a house. Each sets items aside in a list.

mod house;
mod salvage;
mod trade;
mod vendor;

pub use house::{HouseCommand, HouseTerms, Payment};
pub use salvage::{SalvageCommand, Salvaging};
pub use trade::{Trade, TradeCommand};
pub use vendor::{Shop, VendorCommand, Ware};
use wire::ObjectId;

use crate::items::{Refusal, not_owned};
use crate::{Event, Game, ItemList, Object};

/// The reach of an object that states none, in metres, and how much further the player may stray before it closes.
const USUAL_REACH: f32 = 0.6;
const SLACK: f32 = 2.0;

#[derive(Default)]
pub(crate) struct Commerce {
    shop: Option<Shop>,
    trade: Option<Trade>,
    /// A partner, and what to offer as soon as a trade with them opens.
    first_offer: Option<(ObjectId, ObjectId)>,
    salvaging: Option<Salvaging>,
    house: house::House,
}

impl Game {
    /// Whether the player has walked away from something that they had opened.
    pub(crate) fn is_out_of_reach(&self, id: ObjectId) -> bool {
        let reach = self.object(id).and_then(|object| object.weenie.use_radius).unwrap_or(USUAL_REACH).max(USUAL_REACH);
        self.object(id).is_none() || self.movement().distance(self.me(), id).is_some_and(|gap| gap > reach + SLACK)
    }

    /// The items that adding one to a list would add. For a sale or salvage, a pack stands for what is in it.
    fn listable(&self, list: ItemList, item: &Object) -> Result<Vec<ObjectId>, Refusal> {
        let contents = self.contents(item.id);
        if matches!(list, ItemList::Sell | ItemList::Salvage) && !contents.is_empty() {
            let fits = |&id: &ObjectId| self.object(id).is_some_and(|inside| self.check_entry(list, inside).is_ok());
            let fitting: Vec<_> = contents.into_iter().filter(fits).collect();
            return if fitting.is_empty() {
                Err(format!("Nothing in the {} is wanted there", item.name()).into())
            } else {
                Ok(fitting)
            };
        }
        self.check_entry(list, item).map(|()| vec![item.id])
    }

    pub(crate) fn check_listable(&self, list: ItemList, item: &Object) -> Result<(), Refusal> {
        self.listable(list, item).map(drop)
    }

    fn check_entry(&self, list: ItemList, item: &Object) -> Result<(), Refusal> {
        match list {
            ItemList::Buy if self.is_for_sale(item.id) => Ok(()),
            ItemList::Buy => Err(Refusal::wrong_place()),
            _ if !self.owns(item.id) => Err(not_owned(item)),
            _ if self.is_pending(item.id) || self.is_traded(item.id) => Err(Refusal::SILENT),
            // A server takes the whole of a listed stack.
            ItemList::Sell | ItemList::Trade if self.amount_of(item.id) < item.stack_size() => {
                Err("Split the stack first, or offer all of it".to_owned().into())
            }
            ItemList::Sell => self.check_sellable(item),
            ItemList::Salvage => self.check_salvageable(item),
            ItemList::Trade => self.trade().map(drop).ok_or(Refusal::SILENT),
            ItemList::HousePayment => self.check_payment(item),
        }
    }

    /// The lists that are the client's own until they are sent.
    fn staged(&mut self, list: ItemList) -> Option<(&mut Vec<ObjectId>, Event)> {
        let commerce = &mut self.play.commerce;
        match list {
            ItemList::Sell => Some((&mut commerce.shop.as_mut()?.selling, Event::Vendor)),
            ItemList::Salvage => Some((&mut commerce.salvaging.as_mut()?.items, Event::Salvage)),
            ItemList::HousePayment => Some((&mut commerce.house.crystal.as_mut()?.offered, Event::House)),
            ItemList::Buy | ItemList::Trade => None,
        }
    }

    pub(crate) fn add_to_list(&mut self, list: ItemList, item: ObjectId) {
        let Some(item) = self.object(item) else { return };
        match self.listable(list, item) {
            Ok(items) => items.into_iter().for_each(|item| self.add_entry(list, item)),
            Err(refusal) => self.refuse(refusal),
        }
    }

    fn add_entry(&mut self, list: ItemList, item: ObjectId) {
        // What was added before it may rule it out.
        let allowed = self.object(item).is_some_and(|item| self.check_entry(list, item).is_ok());
        match (list, self.staged(list)) {
            (ItemList::Buy, _) => self.order(item, 1),
            (ItemList::Trade, _) => self.offer(item),
            (_, Some((items, event))) if allowed && !items.contains(&item) => {
                items.push(item);
                self.events.extend([event, Event::Object(item)]);
            }
            _ => {}
        }
    }

    pub(crate) fn remove_from_list(&mut self, list: ItemList, item: ObjectId) {
        match (list, self.staged(list)) {
            (ItemList::Buy, _) => self.set_order(item, 0),
            (ItemList::Trade, _) => self.notice("Clear the trade to take an item back"),
            (_, Some((items, event))) if items.contains(&item) => {
                items.retain(|&listed| listed != item);
                self.events.extend([event, Event::Object(item)]);
            }
            _ => {}
        }
    }

    /// Empties a list, and gives back what was in it.
    fn take_list(&mut self, list: ItemList) -> Vec<ObjectId> {
        let Some((items, event)) = self.staged(list) else { return Vec::new() };
        let items = std::mem::take(items);
        self.events.extend(items.iter().copied().map(Event::Object).chain([event]));
        items
    }

    /// Takes an item that the player no longer has out of every list.
    pub(crate) fn unlist_everywhere(&mut self, item: ObjectId) {
        for list in [ItemList::Sell, ItemList::Salvage, ItemList::HousePayment] {
            self.remove_from_list(list, item);
        }
        if self.salvaging().is_some_and(|salvaging| salvaging.tool == item) {
            self.salvage_command(SalvageCommand::Close);
        }
    }

    pub(crate) fn advance_commerce(&mut self) {
        if self.shop().is_some_and(|shop| self.is_out_of_reach(shop.id)) {
            self.vendor_command(VendorCommand::Close);
        }
        if self.play.commerce.house.crystal.as_ref().is_some_and(|crystal| self.is_out_of_reach(crystal.id)) {
            self.house_command(HouseCommand::CloseTerms);
        }
    }
}
