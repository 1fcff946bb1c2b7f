//! Double-clicks, and using one item on another.

use protocol::{Action, CharacterOption, CombatMode, CombatUse, EquipMask, ItemType, ObjectFlags, Usable};
use wire::ObjectId;

use super::slot_walk::{Manner, Side};
use super::{Place, Refusal};
use crate::{Event, Game, Object};

/// An item is sorted if it could be worn in one of these groups and is not.
const SORT_GROUPS: [EquipMask; 3] = [EquipMask::ARMOR, EquipMask::CLOTHING.union(EquipMask::CLOAK), EquipMask::JEWELRY];

/// What a double-click on an object means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UseResult {
    Nothing,
    Use,
    PlaceInBackpack,
    WieldRight,
    WieldLeft,
    AutoSort,
    OpenSecureTrade,
    OpenSalvage,
    BeginGame,
}

/// Whether `place` is the widest that an item or a target may be in.
fn needs(usable: Usable, place: Usable) -> bool {
    let widest_first = [Usable::REMOTE, Usable::VIEWED, Usable::CONTAINED, Usable::WIELDED];
    widest_first.into_iter().find(|&found| usable.contains(found)) == Some(place)
}

impl Game {
    pub fn use_result(&self, id: ObjectId) -> UseResult {
        let Some(item) = self.object(id) else { return UseResult::Nothing };
        let loose = match self.place(id) {
            None => !item.has(ObjectFlags::STUCK),
            Some(Place::In(_)) => Some(self.root_of(id)) == self.external_container(),
            Some(Place::Worn { .. }) => false,
        };
        let (owned, worn) = (self.owns(id), self.worn_at(id));
        let wieldable = item.weenie.combat_use.is_some_and(|kind| kind != CombatUse::NONE)
            || item.is(ItemType::CASTER)
            || item.has(ObjectFlags::WIELD_ON_USE);
        let unworn = |group: &EquipMask| item.valid_locations().intersects(*group) && !worn.intersects(*group);

        if loose && id != self.me() && (!item.takes_pack_slot() || self.is_component_pack(item)) {
            UseResult::PlaceInBackpack
        } else if owned && wieldable && worn.is_empty() {
            if item.has(ObjectFlags::WIELD_LEFT) { UseResult::WieldLeft } else { UseResult::WieldRight }
        } else if owned && SORT_GROUPS.iter().any(unworn) {
            UseResult::AutoSort
        } else if owned && item.is(ItemType::TINKERING_TOOL) {
            UseResult::OpenSalvage
        } else if !owned && item.is(ItemType::GAMEBOARD) {
            UseResult::BeginGame
        } else if !item.usable().contains(Usable::NO) {
            UseResult::Use
        } else if item.has(ObjectFlags::PLAYER) && id != self.me() {
            UseResult::OpenSecureTrade
        } else {
            UseResult::Nothing
        }
    }

    /// The item that the next click will be used on its target.
    pub fn targeting(&self) -> Option<ObjectId> {
        self.play.items.targeting
    }

    /// Whether the item that is waiting for a target can be used on this one.
    pub fn is_valid_target(&self, target: ObjectId) -> bool {
        self.targeting().is_some_and(|item| self.check_target(item, target).is_ok())
    }

    pub(crate) fn set_targeting(&mut self, item: Option<ObjectId>) {
        if std::mem::replace(&mut self.play.items.targeting, item) != item {
            self.emit(Event::Targeting);
        }
    }

    pub(super) fn use_object(&mut self, id: ObjectId) -> Result<(), Refusal> {
        let item = self.object(id).ok_or(Refusal::SILENT)?;
        if self.is_for_sale(id) || self.is_pending(id) {
            return Err(Refusal::SILENT);
        }
        self.check_not_traded(item)?;
        if id == self.me() || item.is_container() && matches!(self.place(id), Some(Place::In(_))) {
            self.show_pack(id);
            return Ok(());
        }
        match self.use_result(id) {
            UseResult::PlaceInBackpack => self.pick_up(id)?,
            UseResult::WieldRight => self.put_on(id, Manner::Wield(Side::Right)),
            UseResult::WieldLeft => self.put_on(id, Manner::Wield(Side::Left)),
            UseResult::AutoSort => self.put_on(id, Manner::Sort),
            UseResult::OpenSalvage => self.open_salvage(id),
            UseResult::OpenSecureTrade => self.open_trade(id, None),
            UseResult::BeginGame => return Err("This client cannot play chess".to_owned().into()),
            UseResult::Use => self.activate(id)?,
            UseResult::Nothing => return Err(self.why_unusable(item)),
        }
        Ok(())
    }

    fn check_not_traded(&self, item: &Object) -> Result<(), Refusal> {
        if self.is_traded(item.id) {
            return Err(format!("You cannot use the {} because you are trading it", item.name()).into());
        }
        Ok(())
    }

    fn check_usable(&self, id: ObjectId) -> Result<&Object, Refusal> {
        let item = self.object(id).ok_or(Refusal::SILENT)?;
        self.check_not_traded(item)?;
        if needs(item.usable(), Usable::WIELDED) && self.worn_at(id).is_empty() {
            return Err(format!("You must wield the {} to use it", item.name()).into());
        }
        Ok(item)
    }

    fn activate(&mut self, id: ObjectId) -> Result<(), Refusal> {
        let item = self.check_usable(id)?;
        let question = if item.has(ObjectFlags::PK_SWITCH) {
            Some("This will make you a player killer, whom other player killers may attack. Go on?")
        } else if item.has(ObjectFlags::NPK_SWITCH) {
            Some("This will end your time as a player killer. Go on?")
        } else if item.has(ObjectFlags::VOLATILE_RARE) && self.option(CharacterOption::CONFIRM_USE_OF_RARE_GEMS) {
            Some("This rare item will be used up. Go on?")
        } else {
            None
        };
        if !item.usable().target().is_empty() {
            self.notice(format!("Choose a target for the {}", item.name()));
            self.set_targeting(Some(id));
        } else if let Some(question) = question {
            self.confirm(question, Action::Use { item: id });
        } else {
            self.act(Action::Use { item: id });
        }
        Ok(())
    }

    fn why_unusable(&self, item: &Object) -> Refusal {
        let name = item.name();
        if item.has(ObjectFlags::DOOR) {
            format!("You can't open or close this {name} that way").into()
        } else if !item.is_monster() {
            format!("The {name} cannot be used").into()
        } else if self.combat_mode() == CombatMode::NON_COMBAT {
            format!("To attack {name}, click on the dove icon first").into()
        } else {
            Refusal::SILENT
        }
    }

    /// Uses an item on the selected object if it takes a target, and otherwise as a double-click would.
    pub(crate) fn use_on_selection(&mut self, id: ObjectId) -> Result<(), Refusal> {
        let item = self.check_usable(id)?;
        match self.selected() {
            _ if item.usable().target().is_empty() => self.use_object(id),
            Some(target) => self.use_on(id, target),
            None => Err(format!("Select your target before using the {}", item.name()).into()),
        }
    }

    pub(super) fn use_on(&mut self, item: ObjectId, target: ObjectId) -> Result<(), Refusal> {
        self.set_targeting(None);
        self.check_target(item, target)?;
        self.act(Action::UseWithTarget { item, target });
        Ok(())
    }

    fn check_target(&self, item: ObjectId, target: ObjectId) -> Result<(), Refusal> {
        let (item, target) = (self.check_usable(item)?, self.object(target).ok_or(Refusal::SILENT)?);
        let (name, allowed) = (item.name(), item.usable().target());
        let (is_self, owned) = (target.id == self.me(), self.owns(target.id));
        Err(Refusal::from(if self.is_traded(target.id) {
            format!("You can't use the {name} on an item you are trading")
        } else if is_self && !allowed.contains(Usable::SELF) {
            format!("Cannot use the {name} on yourself")
        } else if !is_self && !owned && needs(allowed, Usable::CONTAINED) {
            format!("You can't use the {name} on what you don't own")
        } else if !is_self && !owned && needs(allowed, Usable::WIELDED) {
            format!("You can't use the {name} on what you aren't wielding")
        } else if !target.is(item.weenie.target_type.unwrap_or_default()) {
            format!("Cannot use the {name} with the {}", target.name())
        } else {
            return Ok(());
        }))
    }
}
