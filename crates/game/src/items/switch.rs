//! Putting an item on, by double-click or by a drop on the paperdoll.
//!
//! A server never makes room, and in combat it takes a weapon off only after an animation. So a switch asks for one
//! thing at a time: it puts away whatever is in the way, looks again once the server has confirmed that, and is busy
//! until the item itself is confirmed.

use protocol::{CombatMode, EquipMask};
use wire::ObjectId;

use super::Refusal;
use super::requests::{Move, Outcome};
use super::slot_walk::{Manner, Step};
use crate::{Event, Game};

/// In combat, ACE follows a removal with a change to unarmed melee 50 ms later. A wield that gets in before it, as on a
/// fast network, races it, and can leave the player at peace in a fighting stance that no request gets out of.
const COMBAT_PAUSE_SECONDS: f64 = 0.2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Wish {
    item: ObjectId,
    amount: u32,
    manner: Manner,
    began_in_combat: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum Switch {
    #[default]
    Idle,
    Unblocking {
        wish: Wish,
        blocker: ObjectId,
    },
    Pausing {
        wish: Wish,
        until: f64,
    },
    Wielding(Wish),
}

impl Switch {
    pub fn item(self) -> Option<ObjectId> {
        match self {
            Self::Idle => None,
            Self::Unblocking { wish, .. } | Self::Pausing { wish, .. } | Self::Wielding(wish) => Some(wish.item),
        }
    }
}

impl Game {
    /// Whether an item is being put on. Until that ends, asking for another does nothing.
    pub fn is_switching(&self) -> bool {
        self.play.items.switch != Switch::Idle
    }

    pub(super) fn put_on(&mut self, item: ObjectId, manner: Manner) {
        if !self.is_switching() && !self.is_pending(item) {
            let began_in_combat = self.combat_mode() != CombatMode::NON_COMBAT;
            self.pursue(Wish { item, amount: self.amount_of(item), manner, began_in_combat });
        }
    }

    fn pursue(&mut self, wish: Wish) {
        match self.take_step(wish) {
            Ok(switch) => {
                self.play.items.switch = switch;
                self.cancel_stance_watch();
            }
            Err(refusal) => self.refuse(refusal),
        }
        self.emit(Event::Object(wish.item));
    }

    fn take_step(&mut self, wish: Wish) -> Result<Switch, Refusal> {
        let item = self.object(wish.item).ok_or(Refusal::SILENT)?;
        let amount = wish.amount.min(item.stack_size());
        match self.next_step(item, wish.manner)? {
            Step::Wield(location) => self.request(wish.item, Move::Wield(location), amount),
            Step::Merge { into, room } => self.request(wish.item, Move::Merge { into }, amount.min(room)),
            Step::PutAway(blocker) => {
                // One that the player has already asked to move is only waited for.
                if !self.is_pending(blocker) {
                    self.put_away(blocker)?;
                }
                return Ok(Switch::Unblocking { wish, blocker });
            }
        }
        Ok(Switch::Wielding(wish))
    }

    fn put_away(&mut self, blocker: ObjectId) -> Result<(), Refusal> {
        let name = self.name_of(blocker);
        let moving = format!("Moving {name} to your backpack");
        match self.pack_with_room(blocker, self.me()) {
            Ok(container) => {
                self.notice(moving);
                self.request(blocker, Move::Put { container, index: 0 }, u32::MAX);
                Ok(())
            }
            Err(mut refusal) => {
                refusal.0.push(format!("{moving} - cannot unwield the {name}"));
                Err(refusal)
            }
        }
    }

    pub(super) fn advance_switch(&mut self) {
        if let Switch::Pausing { wish, until } = self.play.items.switch
            && self.now >= until
        {
            self.play.items.switch = Switch::Idle;
            self.pursue(wish);
        }
    }

    /// Called whenever the server has moved, refused or removed an item.
    pub(super) fn continue_switch(&mut self, item: ObjectId, outcome: Outcome) {
        let switch = self.play.items.switch;
        let (Switch::Unblocking { wish, .. } | Switch::Pausing { wish, .. } | Switch::Wielding(wish)) = switch else {
            return;
        };
        let is_blocker = switch == Switch::Unblocking { wish, blocker: item };
        if item != wish.item && !is_blocker {
            return;
        }
        self.play.items.switch = Switch::Idle;
        self.emit(Event::Object(wish.item));
        if outcome != Outcome::Done {
            return;
        }
        if is_blocker && self.combat_mode() != CombatMode::NON_COMBAT {
            self.play.items.switch = Switch::Pausing { wish, until: self.now + COMBAT_PAUSE_SECONDS };
        } else if is_blocker {
            self.pursue(wish);
        } else if wish.began_in_combat && self.worn_at(item).intersects(EquipMask::HANDS) {
            self.watch_stance();
        }
    }
}
