//! Whether a blow lands, and what it does.

use crate::prelude::*;

const CRITICAL_CHANCE: f32 = 0.1;
/// The armour level that halves a blow.
const HALVING_ARMOR: f32 = 200.0 / 3.0;
const FIST_DAMAGE: u32 = 4;

/// The slots that cover each [`DamageLocation`].
const COVER: [EquipMask; 9] = [
    EquipMask::HEAD_WEAR,
    EquipMask::CHEST_ARMOR.union(EquipMask::CHEST_WEAR),
    EquipMask::ABDOMEN_ARMOR.union(EquipMask::ABDOMEN_WEAR),
    EquipMask::UPPER_ARM_ARMOR.union(EquipMask::UPPER_ARM_WEAR),
    EquipMask::LOWER_ARM_ARMOR.union(EquipMask::LOWER_ARM_WEAR),
    EquipMask::HAND_WEAR,
    EquipMask::UPPER_LEG_ARMOR.union(EquipMask::UPPER_LEG_WEAR),
    EquipMask::LOWER_LEG_ARMOR.union(EquipMask::LOWER_LEG_WEAR),
    EquipMask::FOOT_WEAR,
];

/// An attack on its way.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    skill: u32,
    defence: Skill,
    height: AttackHeight,
    damage_type: DamageType,
    most: f32,
    variance: f32,
}

impl Server {
    pub(super) fn blow(&self, id: ObjectId, weapon: Option<&Object>, height: AttackHeight, power: f32) -> Blow {
        let body = self.object(id).and_then(|object| object.body.as_ref());
        let is_missile = weapon.is_some_and(|weapon| weapon.kind != Kind::MeleeWeapon);
        let (skill, attribute, defence) = if is_missile {
            (Skill::MISSILE_WEAPONS, Attribute::COORDINATION, Skill::MISSILE_DEFENSE)
        } else {
            (
                weapon.and_then(|weapon| weapon.typed(PropertyInt::WEAPON_SKILL)).unwrap_or(Skill::LIGHT_WEAPONS),
                Attribute::STRENGTH,
                Skill::MELEE_DEFENSE,
            )
        };
        let natural = body.map_or((FIST_DAMAGE, DamageType::BLUDGEON), |body| (body.damage, body.damage_type.into()));
        let (damage, types) =
            weapon.map_or(natural, |weapon| (weapon.number(PropertyInt::DAMAGE), weapon.int(PropertyInt::DAMAGE_TYPE)));
        let launcher = self
            .wielded(id, EquipMask::MISSILE_WEAPON)
            .and_then(|launcher| launcher.get(PropertyFloat::DAMAGE_MOD))
            .unwrap_or(1.0) as f32;
        let might = 1.0 + self.attribute(id, attribute).saturating_sub(55) as f32 * 0.01;
        Blow {
            skill: self.skill(id, skill),
            defence,
            height,
            damage_type: types.iter().next().unwrap_or(DamageType::BLUDGEON),
            most: damage as f32 * might * if is_missile { launcher } else { 0.5 + power },
            variance: weapon.and_then(|weapon| weapon.get(PropertyFloat::DAMAGE_VARIANCE)).unwrap_or(0.5) as f32,
        }
    }

    pub(crate) fn armor(&self, id: ObjectId, part: DamageLocation) -> u32 {
        let Some(object) = self.object(id) else { return 0 };
        let slots = COVER.get(part.0 as usize).copied().unwrap_or_default();
        let worn = self
            .each(&object.equipment)
            .filter(|item| item.location().intersects(slots))
            .map(|item| item.number(PropertyInt::ARMOR_LEVEL));
        self.enchanted(
            id,
            EnchantmentFlags::BODY_ARMOR_VALUE,
            0,
            worn.fold(object.body.as_ref().map_or(0, |body| body.armor), u32::saturating_add),
        )
    }

    pub(super) fn strike(&mut self, attacker: ObjectId, victim: ObjectId, blow: Blow) -> Done {
        self.object(victim).filter(|object| object.is_alive() && !object.state.contains(PhysicsState::HIDDEN))?;
        self.provoke(victim, attacker);
        self.update_self(victim, Quality::InstanceId { key: PropertyInstanceId::CURRENT_ATTACKER, value: attacker });
        if !self.succeeds(blow.skill, self.skill(victim, blow.defence) / 2) {
            self.event(attacker, GameEvent::EvasionAttackerNotification { defender: self.name(victim) });
            return self.event(victim, GameEvent::EvasionDefenderNotification { attacker: self.name(attacker) });
        }
        // Three body parts lie at each height.
        let location = DamageLocation((blow.height.0.clamp(1, 3) - 1) * 3 + self.rng.u32(0..3));
        let critical = self.rng.f32() < CRITICAL_CHANCE;
        let rolled = blow.most * if critical { 2.0 } else { 1.0 - blow.variance * self.rng.f32() };
        let damage = (rolled * HALVING_ARMOR / (HALVING_ARMOR + self.armor(victim, location) as f32)).ceil() as u32;

        let (damage_type, conditions) = (blow.damage_type, AttackConditions::empty());
        let fraction = f64::from(damage) / f64::from(self.max_vital(victim, Pool::Health));
        if damage < self.vital(victim, Pool::Health) {
            self.event(
                attacker,
                GameEvent::AttackerNotification {
                    defender: self.name(victim),
                    damage_type,
                    fraction,
                    damage,
                    critical,
                    conditions,
                },
            );
            self.event(
                victim,
                GameEvent::DefenderNotification {
                    attacker: self.name(attacker),
                    damage_type,
                    fraction,
                    damage,
                    location,
                    critical,
                    conditions,
                },
            );
        }
        self.sound(victim, Sound::HIT_FLESH1);
        self.sound(victim, Sound::WOUND1);
        self.effect(victim, PlayScript::SPLATTER_MID_LEFT_FRONT);
        self.hurt(victim, attacker, damage)
    }

    pub(crate) fn hurt(&mut self, victim: ObjectId, attacker: ObjectId, damage: u32) -> Done {
        if damage >= self.vital(victim, Pool::Health) {
            return self.die(victim, attacker);
        }
        self.change_vital(victim, Pool::Health, -damage.cast_signed());
        self.provoke(victim, attacker)
    }

    pub(crate) fn query_health(&mut self, me: ObjectId, id: ObjectId) -> Done {
        let player = self.players.get_mut(&me)?;
        (player.health_query, player.selection) = (id.some(), id.some());
        self.tell_health(me, id)
    }

    fn tell_health(&mut self, me: ObjectId, id: ObjectId) -> Done {
        self.object(id).filter(|object| object.is_creature())?;
        self.event(
            me,
            GameEvent::UpdateHealth {
                id,
                fraction: self.vital(id, Pool::Health) as f32 / self.max_vital(id, Pool::Health) as f32,
            },
        )
    }

    /// Updates everyone who has the creature selected.
    pub(crate) fn show_health(&mut self, id: ObjectId) {
        let watchers: Vec<_> = self
            .players
            .iter()
            .filter(|(_, player)| player.health_query == Some(id))
            .map(|(&watcher, _)| watcher)
            .collect();
        for watcher in watchers {
            self.tell_health(watcher, id);
        }
    }
}
