//! Buying and selling.

use crate::prelude::*;

/// Metres between their sides within which a player can deal with a vendor.
const COUNTER: f32 = 8.0;
/// How many second-hand things a vendor keeps.
const SHELF: usize = 50;
/// The most stacks in one purchase: more than any pack holds.
const LARGEST_ORDER: u64 = 300;

/// The class and key of a kind of money.
#[derive(Clone, Copy)]
pub(crate) struct Currency {
    pub class: u32,
    pub key: &'static str,
}

/// ACE's rounding, which forgives a tenth.
fn price(value: u32, rate: f64, vendor_sells: bool) -> u32 {
    let exact = f64::from(rate as f32 * value as f32);
    (if vendor_sells { (exact - 0.1).ceil() } else { (exact + 0.1).floor() } as u32).max(1)
}

impl Server {
    pub(crate) fn coin(&self) -> Option<Currency> {
        self.population
            .templates
            .iter()
            .find(|template| template.kind == Kind::Coin)
            .map(|template| Currency { class: template.class, key: template.key })
    }

    fn token(&self, vendor: &Object) -> Option<&Template> {
        self.population.template_of_class(vendor.get(PropertyDataId::ALTERNATE_CURRENCY)?.0)
    }

    /// ACE counts in the tokens just `spent`, as the retail client takes them off again.
    pub(crate) fn show_wares(&mut self, me: ObjectId, id: ObjectId, spent: u32) -> Done {
        let vendor = self.object(id)?;
        let ware = |item: &Object, supply| VendorItem { supply, id: item.id, weenie: self.weenie(item) };
        let second_hand = self.each(&vendor.contents).map(|item| ware(item, item.stack_size().cast_signed()));
        let token = self.token(vendor);
        let wares = Vendor {
            id,
            item_types: vendor.int(PropertyInt::MERCHANDISE_ITEM_TYPES),
            min_value: vendor.number(PropertyInt::MERCHANDISE_MIN_VALUE),
            max_value: vendor.number(PropertyInt::MERCHANDISE_MAX_VALUE),
            deals_in_magic: vendor.is(PropertyBool::DEAL_MAGICAL_ITEMS),
            buy_rate: vendor.get(PropertyFloat::BUY_PRICE).unwrap_or(1.0) as f32,
            sell_rate: vendor.get(PropertyFloat::SELL_PRICE).unwrap_or(1.0) as f32,
            currency: ClassId(token.map_or(0, |token| token.class)),
            currency_held: token.map_or(0, |token| self.count_of(me, ClassId(token.class)).saturating_add(spent)),
            currency_name: token.map(crate::world::plural_name).unwrap_or_default(),
            items: self.each(&vendor.stock).map(|item| ware(item, VendorItem::UNLIMITED)).chain(second_hand).collect(),
        };
        self.event(me, GameEvent::ApproachVendor(Box::new(wares)))
    }

    fn vendor_near(&self, me: ObjectId, id: ObjectId) -> Result<&Object, &'static str> {
        let is_near = self.gap(me, id).is_some_and(|gap| gap <= COUNTER) && !self.is_busy(me);
        self.object(id)
            .filter(|object| object.kind == Kind::Vendor && is_near)
            .ok_or("You cannot deal with that vendor just now.")
    }

    fn end_deal(&mut self, me: ObjectId, outcome: Result<(), &str>) -> Done {
        match outcome {
            Ok(()) => self.private_sound(me, Sound::PICK_UP_ITEM),
            Err(reason) => self
                .flash(me, reason)
                .and(self.event(me, GameEvent::InventoryFailed { item: me, error: WeenieError::NONE })),
        };
        self.use_done(me, WeenieError::NONE)
    }

    pub(crate) fn buy(&mut self, me: ObjectId, vendor: ObjectId, order: &[ItemAmount]) -> Done {
        let mut made = Vec::new();
        let outcome = self.try_buy(me, vendor, order, &mut made);
        if outcome.is_err() {
            made.into_iter().for_each(|item| self.erase(item));
        }
        self.end_deal(me, outcome)
    }

    /// What is newly `made` is to be thrown away if it fails.
    fn try_buy(
        &mut self,
        me: ObjectId,
        id: ObjectId,
        order: &[ItemAmount],
        made: &mut Vec<ObjectId>,
    ) -> Result<(), &'static str> {
        const NOT_SOLD: &str = "The vendor does not have that.";
        const TOO_MUCH: &str = "You cannot carry all of that!";
        let vendor = self.vendor_near(me, id)?.clone();
        let mut used = BTreeSet::new();
        for line in order {
            if vendor.contents.contains(&line.id) {
                used.insert(line.id);
                continue;
            }
            let (ware, template) = self
                .object(line.id)
                .zip(self.template(line.id))
                .filter(|_| vendor.stock.contains(&line.id))
                .ok_or(NOT_SOLD)?;
            if made.len() as u64 + u64::from(line.amount.div_ceil(ware.max_stack_size())) > LARGEST_ORDER {
                return Err(TOO_MUCH);
            }
            made.extend(self.make_stacks(template.key, line.amount));
        }
        let goods: Vec<_> = made.iter().copied().chain(used).collect();
        let rate = vendor.get(PropertyFloat::SELL_PRICE).unwrap_or(1.0);
        let cost = self
            .each(&goods)
            .map(|item| price(item.number(PropertyInt::VALUE), rate, true))
            .fold(0, u32::saturating_add);
        let currency = ClassId(
            self.token(&vendor).map(|token| token.class).or(self.coin().map(|coin| coin.class)).ok_or(NOT_SOLD)?,
        );
        first_unmet([
            (self.count_of(me, currency) >= cost, "You cannot afford that!"),
            (self.can_take(me, &goods), TOO_MUCH),
        ])?;
        self.consume_class(me, currency, cost);
        goods.into_iter().for_each(|item| _ = self.grant(me, item));
        self.show_wares(me, id, cost);
        Ok(())
    }

    pub(crate) fn sell(&mut self, me: ObjectId, vendor: ObjectId, goods: &[ItemAmount]) -> Done {
        let outcome = self.try_sell(me, vendor, goods);
        self.end_deal(me, outcome)
    }

    /// As in ACE, a stack is sold whole whatever amount is named.
    fn try_sell(&mut self, me: ObjectId, id: ObjectId, goods: &[ItemAmount]) -> Result<(), &'static str> {
        const UNWANTED: &str = "The vendor will not buy that.";
        let vendor = self.vendor_near(me, id)?;
        let (wanted, rate) = (
            vendor.int::<ItemType>(PropertyInt::MERCHANDISE_ITEM_TYPES),
            vendor.get(PropertyFloat::BUY_PRICE).unwrap_or(1.0),
        );
        let is_saleable = |item: &&Object| {
            let has_worth = item.item_type().intersects(wanted) && item.number(PropertyInt::VALUE) > 0;
            has_worth && item.contents.is_empty() && self.owns(me, item.id) && !self.is_offered(me, item.id)
        };
        let offered = goods.iter().filter_map(|line| self.object(line.id)).filter(is_saleable);
        let prices: BTreeMap<_, _> = offered
            .map(|item| (item.id, (price(item.number(PropertyInt::VALUE), rate, false), item.container_type())))
            .collect();
        let coin = self.coin().filter(|_| !prices.is_empty()).ok_or(UNWANTED)?;
        for (&item, &(_, kind)) in &prices {
            self.release(me, item);
            self.stow(item, id, u32::MAX);
            self.show_burden(me);
            self.event(me, GameEvent::ContainItem { item, container: id, place: 0, kind });
        }
        while let Some(&oldest) =
            self.object(id).filter(|vendor| vendor.contents.len() > SHELF).and_then(|vendor| vendor.contents.first())
        {
            self.erase(oldest);
        }
        self.show_wares(me, id, 0);
        for stack in self.make_stacks(coin.key, prices.values().map(|&(price, _)| price).fold(0, u32::saturating_add)) {
            self.grant(me, stack);
        }
        Ok(())
    }
}
