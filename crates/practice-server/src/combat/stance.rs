//! Peace and the three combat modes.
//!
//! As in ACE, a change waits for the last one's animation and a little more. A weapon swap can therefore leave a stale
//! change queued, which no longer suits the hands and drops the player to peace. Clients must cope with that.

use crate::prelude::*;
use crate::server::Deed;

/// The seconds that a change waits beyond the last one's end.
const SETTLING: f64 = 0.05;

/// Values of [`PropertyInt::DEFAULT_COMBAT_STYLE`], and their stances.
const STYLES: [(u32, Command); 7] = [
    (0x2, motion::SWORD),
    (0x8, motion::TWO_HANDED),
    (0x10, motion::BOW),
    (0x20, motion::CROSSBOW),
    (0x80, motion::THROWING),
    (0x200, motion::MAGIC),
    (0x400, motion::ATLATL),
];

pub(crate) fn stance_of(weapon: &Object) -> Command {
    let style = weapon.number(PropertyInt::DEFAULT_COMBAT_STYLE);
    STYLES.into_iter().find(|&(value, _)| value == style).map_or(motion::UNARMED, |(_, stance)| stance)
}

impl Server {
    pub(crate) fn is_fighting(&self, me: ObjectId) -> bool {
        self.players.get(&me).is_some_and(|player| player.mode != CombatMode::NON_COMBAT)
    }

    pub(crate) fn mode_for_hands(&self, id: ObjectId) -> CombatMode {
        match self.wielded(id, EquipMask::WEAPON_READY).map(Object::location) {
            Some(EquipMask::MISSILE_WEAPON) => CombatMode::MISSILE,
            Some(EquipMask::HELD) => CombatMode::MAGIC,
            _ => CombatMode::MELEE,
        }
    }

    pub(super) fn fighting_stance(&self, id: ObjectId) -> Command {
        let stance = self.wielded(id, EquipMask::WEAPON_READY).map_or(motion::UNARMED, stance_of);
        match (stance, self.wielded(id, EquipMask::SHIELD).map(|item| item.kind)) {
            (_, Some(Kind::MeleeWeapon)) => motion::DUAL_WIELD,
            (motion::SWORD, Some(_)) => motion::SWORD_AND_SHIELD,
            (motion::THROWING, Some(_)) => motion::THROWING_AND_SHIELD,
            _ => stance,
        }
    }

    pub(crate) fn change_mode(&mut self, me: ObjectId, mode: CombatMode) -> Done {
        self.change_mode_then(me, mode, false, None)
    }

    /// `bare` takes the unarmed stance whatever is held. `then` follows the animation.
    pub(crate) fn change_mode_then(&mut self, me: ObjectId, mode: CombatMode, bare: bool, then: Option<Deed>) -> Done {
        let change = move |server: &mut Self| {
            server.cancel_attack(me);
            let suits = bare || mode == server.mode_for_hands(me);
            let seconds =
                server.set_mode(me, if suits { mode } else { CombatMode::NON_COMBAT }, bare).unwrap_or_default();
            if suits || mode == CombatMode::NON_COMBAT {
                server.players.get_mut(&me)?.stance_ready = server.now + seconds;
            }
            server.later(me, seconds, then?)
        };
        match self.players.get(&me)?.stance_ready + SETTLING - self.now {
            wait if wait > 0.0 => self.later(me, wait, change),
            _ => change(self),
        }
    }

    /// Changes at once. Returns the seconds that the animation takes.
    pub(crate) fn set_mode(&mut self, me: ObjectId, mode: CombatMode, bare: bool) -> Option<f64> {
        let stance = match mode {
            CombatMode::NON_COMBAT => Command::PEACE,
            _ if bare => motion::UNARMED,
            _ => self.fighting_stance(me),
        };
        self.object(me).filter(|object| object.is_alive() && (object.stance != stance || stance == Command::PEACE))?;
        self.lower_ammunition(me);
        self.players.get_mut(&me)?.mode = mode;
        let seconds = self.take_stance(me, stance)?;
        self.update_self(me, Quality::Int { key: PropertyInt::COMBAT_MODE, value: mode.0.cast_signed() });
        if mode != CombatMode::NON_COMBAT {
            self.close_trade(me, EndTradeReason::ENTERED_COMBAT);
        }
        if mode == CombatMode::MISSILE && self.wielded(me, EquipMask::MISSILE_WEAPON)?.kind == Kind::MissileLauncher {
            self.later(me, seconds, move |server| server.reload(me).map(drop));
        }
        Some(seconds)
    }

    /// Drops to peace if the player is not there.
    pub(crate) fn make_peace(&mut self, me: ObjectId) -> Done {
        self.is_fighting(me).then(|| self.set_mode(me, CombatMode::NON_COMBAT, false).map(drop))?
    }

    /// Takes up the next shot or, with none left, falls back to peace. Returns the seconds that it takes.
    pub(super) fn reload(&mut self, me: ObjectId) -> Option<f64> {
        self.players.get(&me).filter(|player| player.mode == CombatMode::MISSILE)?;
        let Some(ammunition) = self.ammunition(me) else {
            self.flash(me, "You are out of ammunition!");
            return self.make_peace(me).and(None);
        };
        let seconds = self.pose(me, motion::RELOAD);
        self.later(me, seconds, move |server| {
            server.players.get(&me).filter(|player| player.mode == CombatMode::MISSILE)?;
            server.stand(me);
            let object = server.object_mut(ammunition).filter(|object| object.location() == EquipMask::MISSILE_AMMO)?;
            object.grip = Some((ParentLocation::RIGHT_HAND, Placement::RIGHT_HAND_COMBAT));
            server.show_grip(me, ammunition)
        });
        Some(seconds)
    }

    /// What would be shot or thrown.
    pub(super) fn ammunition(&self, id: ObjectId) -> Option<ObjectId> {
        let weapon = self.wielded(id, EquipMask::MISSILE_WEAPON)?;
        if weapon.kind == Kind::MissileLauncher {
            self.wielded(id, EquipMask::MISSILE_AMMO).map(|item| item.id)
        } else {
            Some(weapon.id)
        }
    }

    pub(super) fn lower_ammunition(&mut self, me: ObjectId) -> Done {
        let ammunition = self.wielded(me, EquipMask::MISSILE_AMMO)?.id;
        self.object_mut(ammunition)?.grip.take()?;
        self.show_pickup(self.audience(me), ammunition)
    }
}
