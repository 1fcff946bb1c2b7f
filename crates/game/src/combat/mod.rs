//! Attacks and the power bar.
//!
//! The client waits for the bar to fill and then asks once. The server repeats the attack by itself, saying when each
//! swing begins and ends, until it reports the run over with an error code.

mod blows;
mod stance;

pub(crate) use blows::{Blow, damage_name};
use protocol::*;
use wire::ObjectId;

use crate::{Category, Event, Game, Object};

/// The seconds that a full bar takes with a weapon in each hand. Otherwise it takes one.
const DUAL_WIELD_FILL: f64 = 0.8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CombatCommand {
    /// Between peace and the mode that suits the weapon.
    ToggleStance,
    /// Attacks the selected creature once the bar has filled.
    Attack(AttackHeight),
    StopAttack,
    /// From 0 to 1: power in melee, accuracy with missiles.
    SetPower(f32),
    /// Changes it by tenths.
    StepPower(i8),
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Attack {
    #[default]
    Idle,
    /// The bar fills before the first swing.
    Charging { since: f64 },
    /// `again` is an attack asked for meanwhile.
    Striking { again: bool },
    /// The bar fills between the server's repeats.
    Refilling { since: f64 },
}

pub(crate) struct Combat {
    attack: Attack,
    height: AttackHeight,
    power: f32,
    attacker: Option<ObjectId>,
    stance_watch: Option<stance::StanceWatch>,
}

impl Default for Combat {
    fn default() -> Self {
        Self { attack: Attack::Idle, height: AttackHeight::MEDIUM, power: 0.5, attacker: None, stance_watch: None }
    }
}

impl Game {
    pub fn attack_height(&self) -> AttackHeight {
        self.play.combat.height
    }

    /// Where the bar's slider stands, from 0 to 1.
    pub fn wanted_power(&self) -> f32 {
        self.play.combat.power
    }

    pub fn is_attacking(&self) -> bool {
        self.play.combat.attack != Attack::Idle
    }

    /// How full the bar is just now, from 0 to 1.
    pub fn power(&self) -> f32 {
        self.power_fill()
            .map_or(0.0, |(since, seconds)| (((self.now - since) / seconds) as f32).min(self.wanted_power()))
    }

    /// While the bar fills: when it began, and the seconds that a whole bar takes. A view can animate from this.
    pub fn power_fill(&self) -> Option<(f64, f64)> {
        let (Attack::Charging { since } | Attack::Refilling { since }) = self.play.combat.attack else { return None };
        let dual = self.worn_in(EquipMask::SHIELD).any(|held| held.is(ItemType::MELEE_WEAPON));
        Some((since, if dual { DUAL_WIELD_FILL } else { 1.0 }))
    }

    /// A monster, or a player of the same kind of killer as the player.
    pub fn is_enemy(&self, object: &Object) -> bool {
        let shared =
            self.object(self.me()).map_or(ObjectFlags::empty(), |player| player.weenie.flags & object.weenie.flags);
        let mutual = shared.intersects(ObjectFlags::PLAYER_KILLER | ObjectFlags::PK_LITE_STATUS);
        let is_pet = object.weenie.pet_owner.and_then(ObjectId::some).is_some();
        object.is_monster() && !is_pet || object.has(ObjectFlags::PLAYER) && object.id != self.me() && mutual
    }

    pub(crate) fn last_attacker(&self) -> Option<ObjectId> {
        self.play.combat.attacker
    }

    fn target(&self) -> Option<ObjectId> {
        let can_attack = |target: &Object| self.is_enemy(target) || target.has(ObjectFlags::FREE_PK_STATUS);
        self.selected().filter(|&id| self.object(id).is_some_and(can_attack))
    }

    pub(crate) fn combat_command(&mut self, command: CombatCommand) {
        match command {
            CombatCommand::ToggleStance => self.toggle_stance(),
            CombatCommand::Attack(height) => self.attack(height),
            CombatCommand::StopAttack => self.stop_attacking(),
            CombatCommand::SetPower(power) => self.set_power(power),
            CombatCommand::StepPower(tenths) => {
                self.set_power(((self.wanted_power() * 10.0).round() + f32::from(tenths)) / 10.0)
            }
        }
    }

    fn set_attack(&mut self, attack: Attack) {
        if std::mem::replace(&mut self.play.combat.attack, attack) != attack {
            self.emit(Event::Attack);
        }
    }

    fn is_repeating(&self) -> bool {
        let begun = matches!(self.play.combat.attack, Attack::Striking { .. } | Attack::Refilling { .. });
        begun && self.option(CharacterOption::AUTO_REPEAT_ATTACKS)
    }

    fn set_power(&mut self, power: f32) {
        if power.is_finite() {
            self.play.combat.power = power.clamp(0.0, 1.0);
            self.emit(Event::Attack);
            if self.is_repeating() {
                self.send_attack();
            }
        }
    }

    fn attack(&mut self, height: AttackHeight) {
        self.play.combat.height = height;
        self.emit(Event::Attack);
        if !matches!(self.combat_mode(), CombatMode::MELEE | CombatMode::MISSILE) {
            return self.notice("Ready a weapon before you attack");
        }
        if self.target().is_none() {
            self.target_next();
        }
        match self.play.combat.attack {
            _ if self.target().is_none() => self.notice("Select something to attack"),
            // This changes the height of the swings to come.
            _ if self.is_repeating() => self.send_attack(),
            Attack::Charging { .. } => {}
            Attack::Striking { .. } => self.set_attack(Attack::Striking { again: true }),
            Attack::Idle | Attack::Refilling { .. } => self.set_attack(Attack::Charging { since: self.now }),
        }
    }

    fn send_attack(&mut self) {
        let Combat { height, power, .. } = self.play.combat;
        match (self.target(), self.combat_mode()) {
            (Some(target), CombatMode::MELEE) => self.act(Action::MeleeAttack { target, height, power }),
            (Some(target), CombatMode::MISSILE) => self.act(Action::MissileAttack { target, height, accuracy: power }),
            _ => self.end_attack(),
        }
    }

    pub(crate) fn stop_attacking(&mut self) {
        if matches!(self.play.combat.attack, Attack::Striking { .. } | Attack::Refilling { .. }) {
            self.act(Action::CancelAttack);
        }
        self.end_attack();
    }

    fn end_attack(&mut self) {
        self.set_attack(Attack::Idle);
    }

    pub(crate) fn attack_commenced(&mut self) {
        if matches!(self.play.combat.attack, Attack::Refilling { .. }) {
            self.set_attack(Attack::Striking { again: false });
        }
    }

    pub(crate) fn attack_done(&mut self, error: WeenieError) {
        match self.play.combat.attack {
            // This is the end of an attack that was given up.
            Attack::Idle | Attack::Charging { .. } => {}
            _ if error == WeenieError::NONE && self.is_repeating() => {
                self.set_attack(Attack::Refilling { since: self.now })
            }
            Attack::Striking { again: true } => self.set_attack(Attack::Charging { since: self.now }),
            _ => self.end_attack(),
        }
        if error != WeenieError::ACTION_CANCELLED {
            self.hear_error(error, None);
        }
    }

    /// With auto-target on, selects the nearest enemy.
    pub(crate) fn target_next(&mut self) {
        let wanted = self.option(CharacterOption::AUTO_TARGET) && self.combat_mode() != CombatMode::NON_COMBAT;
        if let Some(next) = self.nearest(Category::Monster).filter(|_| wanted) {
            self.select(Some(next));
        }
    }

    /// A notice of a blow gives only a name. Of several with that name, the server's last word picks, or the nearest.
    fn attacked_by(&mut self, name: &str) {
        let named = self.properties().instance_id(PropertyInstanceId::CURRENT_ATTACKER);
        let mut suspects = named.into_iter().chain(self.by_distance(Category::Monster));
        let Some(attacker) = suspects.find(|&id| self.object(id).is_some_and(|object| object.weenie.name == name))
        else {
            return;
        };
        self.play.combat.attacker = Some(attacker);
        if self.selected().is_none() && self.option(CharacterOption::AUTO_TARGET) {
            self.select(Some(attacker));
        }
    }

    pub(crate) fn advance_combat(&mut self) {
        if matches!(self.play.combat.attack, Attack::Charging { .. }) && self.power() >= self.wanted_power() {
            self.set_attack(Attack::Striking { again: false });
            self.send_attack();
        }
    }
}
