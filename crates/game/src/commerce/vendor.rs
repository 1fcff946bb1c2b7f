//! Buying and selling. While a shop is open its stock are objects like any other, held by the vendor.

use protocol::*;
use wire::ObjectId;

use crate::items::{Refusal, Shelf};
use crate::{Event, Game, ItemList, Object, Place, text};

/// What every vendor asks for a trade note, as a multiple of its value. They pay its value.
const NOTE_RATE: f32 = 1.15;
/// Prices round in the vendor's favour unless they are this near a whole number.
const ROUNDING_SLACK: f64 = 0.1;
/// The most of one ware in an order.
const ORDER_LIMIT: u32 = 5000;

/// The shelves of a shop. Anything else is under the last.
const CATEGORIES: [(&str, ItemType); 15] = [
    ("Weapons", ItemType::MELEE_WEAPON.union(ItemType::MISSILE_WEAPON)),
    ("Armor", ItemType::ARMOR),
    ("Clothing", ItemType::CLOTHING),
    ("Jewelry", ItemType::JEWELRY),
    ("Magic items", ItemType::CASTER.union(ItemType::MAGIC_WIELDABLE)),
    ("Spell components", ItemType::SPELL_COMPONENTS),
    ("Mana stones", ItemType::MANA_STONE),
    ("Food", ItemType::FOOD),
    ("Gems", ItemType::GEM),
    ("Books and scrolls", ItemType::WRITABLE),
    ("Containers", ItemType::CONTAINER),
    ("Keys and tools", ItemType::KEY.union(ItemType::TINKERING_TOOL)),
    ("Trade notes", ItemType::PROMISSORY_NOTE),
    ("Services", ItemType::SERVICE),
    ("Miscellaneous", ItemType::empty()),
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum VendorCommand {
    /// Buys this many of a ware at once, leaving the buy list alone.
    Buy(ObjectId, u32),
    /// Adds this many of a ware to the buy list.
    Order(ObjectId, u32),
    /// Adds the spell components that the player is short of to the buy list.
    FillComponents,
    BuyAll,
    /// Adds one of the player's items, or the contents of a pack, to the sell list.
    Offer(ObjectId),
    /// Sells one item at once.
    Sell(ObjectId),
    SellAll,
    /// Takes a row off the buy list or the sell list.
    Remove(ObjectId),
    ClearBuyList,
    ClearSellList,
    Close,
}

#[derive(Debug, Clone)]
pub struct Shop {
    pub id: ObjectId,
    /// Without its items, which have become objects.
    terms: Vendor,
    supplies: Vec<(ObjectId, Option<u32>)>,
    buying: Vec<ItemAmount>,
    pub(super) selling: Vec<ObjectId>,
}

/// A row of the stock, the buy list or the sell list.
#[derive(Debug, Clone, PartialEq)]
pub struct Ware {
    pub id: ObjectId,
    pub name: String,
    pub category: &'static str,
    /// In the stock, the least that can be bought.
    pub amount: u32,
    /// For that amount.
    pub price: u32,
    /// How many the vendor has, where there is an end to them.
    pub supply: Option<u32>,
}

impl Shop {
    /// What the prices of its stock are in. A vendor always pays in pyreals.
    pub fn currency_name(&self) -> &str {
        if self.terms.currency == ClassId::default() { "pyreals" } else { &self.terms.currency_name }
    }

    fn supply(&self, id: ObjectId) -> Option<u32> {
        self.supplies.iter().find(|(listed, _)| *listed == id)?.1
    }

    /// A stack that a player has sold to the vendor is sold on whole.
    fn least(&self, item: &Object) -> u32 {
        if self.supply(item.id) == Some(item.stack_size()) { item.stack_size() } else { 1 }
    }

    fn allowed(&self, item: &Object, amount: u32) -> u32 {
        amount.max(self.least(item)).min(self.supply(item.id).unwrap_or(ORDER_LIMIT))
    }

    /// The price is rounded for each stack that is handed over.
    fn asks(&self, item: &Object, amount: u32) -> u32 {
        let rate = if item.weenie.item_type == ItemType::PROMISSORY_NOTE { NOTE_RATE } else { self.terms.sell_rate };
        let each = item.weenie.value.unwrap_or(0) / item.stack_size();
        let stack =
            |count: u32| ((f64::from(rate * each.saturating_mul(count) as f32) - ROUNDING_SLACK).ceil() as u32).max(1);
        let (full, rest) = (amount / item.max_stack_size(), amount % item.max_stack_size());
        full.saturating_mul(stack(item.max_stack_size())).saturating_add(if rest > 0 { stack(rest) } else { 0 })
    }

    fn pays(&self, item: &Object) -> u32 {
        let rate = if item.weenie.item_type == ItemType::PROMISSORY_NOTE { 1.0 } else { self.terms.buy_rate };
        ((f64::from(rate * item.weenie.value.unwrap_or(0) as f32) + ROUNDING_SLACK).floor() as u32).max(1)
    }

    fn ware(&self, item: &Object, amount: u32, price: u32) -> Ware {
        let [shelves @ .., (other, _)] = CATEGORIES;
        let category = shelves.into_iter().find(|&(_, types)| item.is(types)).map_or(other, |(name, _)| name);
        Ware { id: item.id, name: item.name(), category, amount, price, supply: self.supply(item.id) }
    }
}

impl Game {
    /// The shop that is open.
    pub fn shop(&self) -> Option<&Shop> {
        self.play.commerce.shop.as_ref()
    }

    pub(crate) fn is_for_sale(&self, id: ObjectId) -> bool {
        self.shop().is_some_and(|shop| self.place(id) == Some(Place::In(shop.id)))
    }

    /// What the vendor sells, by category and then in the vendor's order.
    pub fn stock(&self) -> Vec<Ware> {
        let Some(shop) = self.shop() else { return Vec::new() };
        let items = self.play.items.holdings.shelf(shop.id, Shelf::Items).iter().filter_map(|&id| self.object(id));
        let mut wares: Vec<_> =
            items.map(|item| shop.ware(item, shop.least(item), shop.asks(item, shop.least(item)))).collect();
        wares.sort_by_key(|ware| CATEGORIES.iter().position(|&(name, _)| name == ware.category));
        wares
    }

    /// What the vendor asks for this many of a ware.
    pub fn price(&self, id: ObjectId, amount: u32) -> Option<u32> {
        self.shop().zip(self.object(id)).map(|(shop, item)| shop.asks(item, shop.allowed(item, amount)))
    }

    pub fn buy_list(&self) -> Vec<Ware> {
        let Some(shop) = self.shop() else { return Vec::new() };
        let row = |&ItemAmount { id, amount }: &ItemAmount| {
            self.object(id).map(|item| shop.ware(item, amount, shop.asks(item, amount)))
        };
        shop.buying.iter().filter_map(row).collect()
    }

    pub fn sell_list(&self) -> Vec<Ware> {
        let Some(shop) = self.shop() else { return Vec::new() };
        shop.selling
            .iter()
            .filter_map(|&id| self.object(id))
            .map(|item| shop.ware(item, item.stack_size(), shop.pays(item)))
            .collect()
    }

    pub(crate) fn is_on_sell_list(&self, id: ObjectId) -> bool {
        self.shop().is_some_and(|shop| shop.selling.contains(&id))
    }

    /// How much the player has of the open shop's currency, or else of pyreals.
    pub fn purse(&self) -> u32 {
        match self.shop().map(|shop| shop.terms.currency) {
            Some(currency) if currency != ClassId::default() => self.count_carried(currency),
            _ => self.properties().count(PropertyInt::COIN_VALUE),
        }
    }

    pub(super) fn check_sellable(&self, item: &Object) -> Result<(), Refusal> {
        let terms = &self.shop().ok_or(Refusal::SILENT)?.terms;
        let (name, value) = (item.name(), item.weenie.value.unwrap_or(0));
        let (each, is_note) = (value / item.stack_size(), item.is(ItemType::PROMISSORY_NOTE));
        Err(Refusal::from(if !item.is(terms.item_types) {
            format!("{} does not buy things like the {name}", self.name_of(terms.id))
        } else if item.has(ObjectFlags::RETAINED) || value == 0 {
            format!("The {name} cannot be sold")
        } else if each > terms.max_value && terms.max_value > 0 && !is_note {
            format!("The {name} is too valuable to sell here")
        } else if each < terms.min_value && terms.min_value < u32::MAX {
            format!("The {name} is too cheap to sell here")
        } else if !self.contents(item.id).is_empty() {
            format!("Empty the {name} before you sell it")
        } else {
            return Ok(());
        }))
    }

    pub(crate) fn vendor_command(&mut self, command: VendorCommand) {
        let Some(shop) = self.shop() else { return self.notice("Speak to a vendor first") };
        let (vendor, orders) = (shop.id, shop.buying.clone());
        match command {
            VendorCommand::Buy(id, amount) => {
                if let Some(item) = self.object(id).filter(|_| self.is_for_sale(id)) {
                    self.buy(vendor, vec![ItemAmount { id, amount: shop.allowed(item, amount) }]);
                }
            }
            VendorCommand::Order(id, amount) => self.order(id, amount),
            VendorCommand::FillComponents => {
                for wanted in self.components().into_iter().filter(|it| it.desired > it.carried) {
                    match self
                        .contents(vendor)
                        .into_iter()
                        .find(|&id| self.object(id).is_some_and(|it| it.weenie.class == wanted.class))
                    {
                        Some(id) => self.set_order(id, wanted.desired - wanted.carried),
                        None => self.print(ChatType::BROADCAST, format!("{} is not sold here.", wanted.name)),
                    }
                }
            }
            VendorCommand::BuyAll => {
                if self.buy(vendor, orders) {
                    self.vendor_command(VendorCommand::ClearBuyList);
                }
            }
            VendorCommand::Offer(id) => self.add_to_list(ItemList::Sell, id),
            VendorCommand::Sell(id) => match self.object(id).map(|item| self.check_entry(ItemList::Sell, item)) {
                Some(Ok(())) => self.sell(vendor, &[id]),
                Some(Err(refusal)) => self.refuse(refusal),
                None => {}
            },
            VendorCommand::SellAll => {
                let items = self.take_list(ItemList::Sell);
                self.sell(vendor, &items);
            }
            VendorCommand::Remove(id) => {
                [ItemList::Buy, ItemList::Sell].into_iter().for_each(|list| self.remove_from_list(list, id))
            }
            VendorCommand::ClearBuyList => orders.into_iter().for_each(|order| self.set_order(order.id, 0)),
            VendorCommand::ClearSellList => drop(self.take_list(ItemList::Sell)),
            VendorCommand::Close => {
                self.take_list(ItemList::Sell);
                self.play.commerce.shop = None;
                self.clear_stock(vendor, &[]);
            }
        }
    }

    pub(super) fn order(&mut self, id: ObjectId, more: u32) {
        let ordered = self.shop().and_then(|shop| shop.buying.iter().find(|order| order.id == id));
        self.set_order(id, ordered.map_or(0, |order| order.amount).saturating_add(more));
    }

    pub(super) fn set_order(&mut self, id: ObjectId, amount: u32) {
        let offered = self.shop().zip(self.object(id)).filter(|_| amount > 0 && self.is_for_sale(id));
        let amount = offered.map_or(0, |(shop, item)| shop.allowed(item, amount));
        let Some(shop) = &mut self.play.commerce.shop else { return };
        match shop.buying.iter_mut().find(|order| order.id == id) {
            Some(order) => order.amount = amount,
            None => shop.buying.push(ItemAmount { id, amount }),
        }
        shop.buying.retain(|order| order.amount > 0);
        self.emit(Event::Vendor);
    }

    /// Returns whether the order was sent.
    fn buy(&mut self, vendor: ObjectId, items: Vec<ItemAmount>) -> bool {
        let Some(shop) = self.shop().filter(|_| !items.is_empty()) else { return false };
        let total: u64 = items.iter().filter_map(|order| self.price(order.id, order.amount)).map(u64::from).sum();
        let affordable = total <= self.purse().into();
        if affordable {
            self.act(Action::Buy { vendor, items, currency: Some(shop.terms.currency) });
        } else {
            self.notice(format!(
                "That costs {} {}, and you have {}",
                text::grouped(total),
                shop.currency_name(),
                text::grouped(self.purse())
            ));
        }
        affordable
    }

    fn sell(&mut self, vendor: ObjectId, items: &[ObjectId]) {
        let whole = |&id: &ObjectId| self.object(id).map(|item| ItemAmount { id, amount: item.stack_size() });
        let items: Vec<_> = items.iter().filter_map(whole).collect();
        if !items.is_empty() {
            self.act(Action::Sell { vendor, items });
        }
    }

    fn clear_stock(&mut self, vendor: ObjectId, but: &[VendorItem]) {
        for id in self.play.items.holdings.shelf(vendor, Shelf::Items).to_vec() {
            if but.iter().all(|item| item.id != id) {
                self.set_order(id, 0);
                self.remove_object(id);
            }
        }
        self.emit(Event::Vendor);
    }

    /// A vendor lists the whole stock on being approached, and again after each sale.
    pub(crate) fn open_shop(&mut self, mut terms: Vendor) {
        let (vendor, items) = (terms.id, std::mem::take(&mut terms.items));
        if self.shop().is_some_and(|shop| shop.id != vendor) {
            self.vendor_command(VendorCommand::Close);
        }
        self.clear_stock(vendor, &items);
        let (buying, selling) =
            self.play.commerce.shop.take().map(|shop| (shop.buying, shop.selling)).unwrap_or_default();
        let supplies = items.iter().map(|item| (item.id, item.supply.try_into().ok())).collect();
        self.play.commerce.shop = Some(Shop { id: vendor, terms, supplies, buying, selling });
        for VendorItem { id, weenie, .. } in items {
            self.play.objects.table.insert(id, CreateObject { id, weenie, ..CreateObject::default() }.into());
            self.set_place(id, Some(Place::In(vendor)), Shelf::Items, usize::MAX);
        }
    }
}
