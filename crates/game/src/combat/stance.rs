//! Peace and combat. The mode is the server's to set; the client only asks.
//!
//! After a weapon is swapped in combat, ACE picks the right mode for it. With some lengths of animation, though, a
//! callback left over from taking the old weapon off then drops the player to peace: it reports peace, the right
//! mode, and peace again. That one order, and no other, is answered by asking for the mode once more.

use protocol::{Action, CombatMode, EquipMask, ItemType, PropertyInt};

use crate::{Event, Game};

/// Seconds after a swap in which a change of mode can still be due to it.
const WATCH_SECONDS: f64 = 6.0;

#[derive(Debug, Clone, Copy)]
pub(super) struct StanceWatch {
    wanted: CombatMode,
    seen: Seen,
    until: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Seen {
    Nothing,
    Peace,
    PeaceThenWanted,
}

impl Game {
    pub fn combat_mode(&self) -> CombatMode {
        self.properties()
            .int(PropertyInt::COMBAT_MODE)
            .map_or(CombatMode::NON_COMBAT, |mode| CombatMode(mode.cast_unsigned()))
    }

    /// The mode that suits what is in the main hand.
    fn ready_mode(&self) -> CombatMode {
        match self.worn_in(EquipMask::WEAPON_READY).next().map(|weapon| self.worn_at(weapon.id)) {
            Some(EquipMask::MISSILE_WEAPON) => CombatMode::MISSILE,
            Some(EquipMask::HELD) => CombatMode::MAGIC,
            _ => CombatMode::MELEE,
        }
    }

    pub(super) fn toggle_stance(&mut self) {
        self.cancel_stance_watch();
        self.stop_attacking();
        let mode =
            if self.combat_mode() == CombatMode::NON_COMBAT { self.ready_mode() } else { CombatMode::NON_COMBAT };
        let held = self.worn_in(EquipMask::HELD).find(|held| !held.is(ItemType::CASTER)).map(crate::Object::name);
        match held.filter(|_| mode != CombatMode::NON_COMBAT) {
            Some(held) => self.notice(format!("Cannot hold {held} while in combat")),
            None => self.act(Action::ChangeCombatMode { mode }),
        }
    }

    pub(crate) fn watch_stance(&mut self) {
        let wanted = self.ready_mode();
        // A bow without arrows falls back to peace of its own accord.
        let can_fight = wanted != CombatMode::MISSILE || self.ammunition() > 0;
        self.play.combat.stance_watch =
            can_fight.then_some(StanceWatch { wanted, seen: Seen::Nothing, until: self.now + WATCH_SECONDS });
    }

    pub(crate) fn cancel_stance_watch(&mut self) {
        self.play.combat.stance_watch = None;
    }

    pub(crate) fn combat_mode_reported(&mut self, before: CombatMode) {
        let mode = self.combat_mode();
        if mode != before {
            self.end_attack();
            self.touch_shortcuts();
            self.emit(Event::CombatMode);
        }
        let Some(watch) = self.play.combat.stance_watch.take().filter(|watch| self.now < watch.until) else { return };
        let seen = match watch.seen {
            Seen::PeaceThenWanted if mode == CombatMode::NON_COMBAT => {
                return self.act(Action::ChangeCombatMode { mode: watch.wanted });
            }
            _ if mode == CombatMode::NON_COMBAT => Seen::Peace,
            Seen::Nothing if mode == watch.wanted => return,
            _ if mode == watch.wanted => Seen::PeaceThenWanted,
            seen => seen,
        };
        self.play.combat.stance_watch = Some(StanceWatch { seen, ..watch });
    }
}
