//! Houses: the terms at a covenant crystal, the player's own house, and its guests.

use protocol::*;
use wire::{CellId, ObjectId};

use crate::items::Refusal;
use crate::{Coordinates, Event, Game, ItemList, Object, text};

const PYREAL: ClassId = ClassId(273);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum HouseCommand {
    /// Sets aside what the player carries of the things that the crystal asks for.
    OfferWhatIsDue,
    /// Hands over what has been set aside: buys the house after asking, or pays its maintenance.
    Pay,
    CloseTerms,
    /// Asks again about the player's house and its guests.
    Refresh,
}

/// One of the things that a house costs.
#[derive(Debug, Clone, PartialEq)]
pub struct Payment {
    pub name: String,
    pub required: u32,
    pub paid: u32,
    /// How much has been set aside towards it.
    pub offered: u32,
}

/// What a covenant crystal shows.
#[derive(Debug, Clone, PartialEq)]
pub struct HouseTerms {
    pub kind: String,
    /// `None` for a house that is for sale.
    pub owner: Option<String>,
    /// What a buyer must be.
    pub conditions: Vec<String>,
    /// The price of a house that is for sale, or else its maintenance.
    pub due: Vec<Payment>,
    /// The maintenance that a house for sale will have.
    pub upkeep: Vec<Payment>,
    pub offered: Vec<ObjectId>,
    pub can_pay: bool,
}

pub(super) struct Crystal {
    pub id: ObjectId,
    profile: HouseProfile,
    pub offered: Vec<ObjectId>,
}

impl Crystal {
    fn due(&self) -> &[HousePayment] {
        if self.profile.owner.is_none() { &self.profile.buy } else { &self.profile.rent }
    }
}

#[derive(Default)]
pub(super) struct House {
    pub crystal: Option<Crystal>,
    own: Option<HouseData>,
    access: Option<HouseAccess>,
    /// Whether the guests were asked for in chat, and so are to be listed there.
    print_guests: bool,
}

/// How much an item counts towards a payment. Trade notes count as pyreals.
fn worth(item: &Object, payment: &HousePayment) -> u32 {
    match item.weenie.class {
        class if class == payment.class => item.stack_size(),
        _ if payment.class == PYREAL && item.is(ItemType::PROMISSORY_NOTE) => item.weenie.value.unwrap_or(0),
        _ => 0,
    }
}

impl Game {
    /// The player's own house.
    pub fn house(&self) -> Option<&HouseData> {
        self.play.commerce.house.own.as_ref()
    }

    /// The Unix time at which the present period of maintenance ends.
    pub fn rent_due(&self) -> Option<u64> {
        const DAY: u64 = 24 * 60 * 60;
        self.house()
            .map(|house| u64::from(house.rent_time) + DAY * if house.kind == HouseType::APARTMENT { 90 } else { 30 })
    }

    /// Who may enter the player's house, once that has been asked for.
    pub fn house_access(&self) -> Option<&HouseAccess> {
        self.play.commerce.house.access.as_ref()
    }

    pub fn house_terms(&self) -> Option<HouseTerms> {
        let crystal = self.play.commerce.house.crystal.as_ref()?;
        let profile = &crystal.profile;
        let for_sale = profile.owner.is_none();
        let limits = [
            (profile.min_level, "Level {} or above"),
            (profile.max_level, "Level {} or below"),
            (profile.min_rank, "Allegiance rank {} or above"),
            (profile.max_rank, "Allegiance rank {} or below"),
        ];
        let limits = limits
            .into_iter()
            .filter(|&(limit, _)| limit > 0)
            .map(|(limit, words)| words.replace("{}", &limit.to_string()));
        let due: Vec<_> = crystal.due().iter().map(|payment| self.payment(payment, &crystal.offered)).collect();
        Some(HouseTerms {
            kind: text::words(profile.kind.name()),
            owner: (!for_sale).then(|| profile.owner_name.clone()),
            conditions: limits
                .chain(profile.flags.contains(HouseFlags::REQUIRES_MONARCH).then(|| "A monarch".to_owned()))
                .collect(),
            upkeep: profile.rent.iter().filter(|_| for_sale).map(|payment| self.payment(payment, &[])).collect(),
            offered: crystal.offered.clone(),
            can_pay: if for_sale {
                due.iter().all(|it| it.offered >= it.required)
            } else {
                !crystal.offered.is_empty()
            },
            due,
        })
    }

    /// A payment as it is shown, with what `offered` would add to it.
    pub fn payment(&self, payment: &HousePayment, offered: &[ObjectId]) -> Payment {
        let offered = offered
            .iter()
            .filter_map(|&id| self.object(id))
            .map(|item| worth(item, payment))
            .fold(0, u32::saturating_add);
        let name = match payment.plural_name.as_str() {
            _ if payment.required == 1 => payment.name.clone(),
            "" => text::plural(&payment.name),
            plural => plural.to_owned(),
        };
        Payment { name, required: payment.required, paid: payment.paid, offered }
    }

    pub(super) fn check_payment(&self, item: &Object) -> Result<(), Refusal> {
        let crystal = self.play.commerce.house.crystal.as_ref().ok_or(Refusal::SILENT)?;
        let is_short =
            |due: &&HousePayment| due.paid.saturating_add(self.payment(due, &crystal.offered).offered) < due.required;
        let needed = crystal.due().iter().filter(is_short).any(|due| worth(item, due) > 0);
        if needed { Ok(()) } else { Err(format!("The {} is not needed for this payment", item.name()).into()) }
    }

    pub(crate) fn house_command(&mut self, command: HouseCommand) {
        match command {
            HouseCommand::OfferWhatIsDue => {
                // A trade note gets no change, so one is only ever offered by hand.
                let plain: Vec<_> =
                    self.carried().filter(|item| !item.is(ItemType::PROMISSORY_NOTE)).map(|item| item.id).collect();
                plain.into_iter().for_each(|item| self.add_entry(ItemList::HousePayment, item));
            }
            HouseCommand::Pay => {
                match (self.house_terms(), self.play.commerce.house.crystal.as_ref().map(|it| it.id)) {
                    (Some(HouseTerms { can_pay: true, owner: None, kind, offered: items, .. }), Some(crystal)) => {
                        self.confirm(
                            format!("Buy this {}?", kind.to_ascii_lowercase()),
                            Action::BuyHouse { crystal, items },
                        );
                    }
                    (Some(HouseTerms { can_pay: true, .. }), Some(crystal)) => {
                        let items = self.take_list(ItemList::HousePayment);
                        self.act(Action::RentHouse { crystal, items });
                    }
                    _ => self.notice("Set aside what is due first"),
                }
            }
            HouseCommand::CloseTerms => {
                self.play.commerce.house.crystal = None;
                self.emit(Event::House);
            }
            HouseCommand::Refresh => {
                self.act(Action::QueryHouse);
                if self.house().is_some() {
                    self.ask_for_guests(false);
                }
            }
        }
    }

    pub(crate) fn ask_for_guests(&mut self, print: bool) {
        self.play.commerce.house.print_guests = print;
        self.act(Action::ListGuests);
    }

    pub(crate) fn show_terms(&mut self, id: ObjectId, profile: HouseProfile) {
        self.play.commerce.house.crystal = Some(Crystal { id, profile, offered: Vec::new() });
        self.emit(Event::House);
    }

    pub(crate) fn change_house(&mut self, change: impl FnOnce(&mut Option<HouseData>)) {
        let house = &mut self.play.commerce.house;
        change(&mut house.own);
        house.access.take_if(|_| house.own.is_none());
        self.emit(Event::House);
    }

    /// Says that the terms on show are out of date.
    pub(crate) fn house_transacted(&mut self) {
        if let Some(crystal) = self.play.commerce.house.crystal.as_ref().map(|crystal| crystal.id) {
            self.act(Action::QueryCrystal { crystal });
        }
    }

    pub(crate) fn list_guests(&mut self, access: HouseAccess) {
        if std::mem::take(&mut self.play.commerce.house.print_guests) {
            let name = |(_, guest): &(_, Guest)| {
                format!("{}{}", guest.name, if guest.storage { " (with storage)" } else { "" })
            };
            self.print_list("Your guests", &access.guests.iter().map(name).collect::<Vec<_>>());
        }
        self.play.commerce.house.access = Some(access);
        self.emit(Event::House);
    }

    pub(crate) fn list_houses_for_sale(&mut self, kind: HouseType, cells: &[CellId], total: i32) {
        let kind = text::words(kind.name()).to_ascii_lowercase();
        self.print(ChatType::BROADCAST, format!("For sale: {}.", text::counted(total.unsigned_abs(), &kind)));
        let places: Vec<_> = cells.iter().filter_map(|&cell| Coordinates::of(cell)).map(|at| at.to_string()).collect();
        if !places.is_empty() {
            self.print(ChatType::BROADCAST, places.join("  "));
        }
    }
}
