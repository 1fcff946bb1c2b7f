//! Attributes, vitals and skills, of characters and of other creatures.

use dat::{Formula, SkillTable, VitalTable};

use crate::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pool {
    Health,
    Stamina,
    Mana,
}

impl Pool {
    pub const ALL: [Self; 3] = [Self::Health, Self::Stamina, Self::Mana];

    pub const fn maximum(self) -> Vital {
        [Vital::MAX_HEALTH, Vital::MAX_STAMINA, Vital::MAX_MANA][self as usize]
    }

    pub const fn level(self) -> Vital {
        [Vital::HEALTH, Vital::STAMINA, Vital::MANA][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["health", "stamina", "mana"][self as usize]
    }
}

/// The burden that a point of strength carries freely.
const BURDEN_PER_STRENGTH: u32 = 150;
/// The share of each vital that a heartbeat restores.
const REGENERATION: f32 = 0.04;

impl Server {
    pub(crate) fn attribute(&self, id: ObjectId, attribute: Attribute) -> u32 {
        let base = match self.characters.get(&id) {
            Some(character) => character.attributes.get(&attribute).map(|state| state.initial + state.ranks),
            None => self
                .object(id)
                .and_then(|object| object.body.as_ref()?.attributes.get(attribute.0.checked_sub(1)? as usize).copied()),
        };
        base.map_or(0, |base| self.enchanted(id, EnchantmentFlags::ATTRIBUTE, attribute.0, base))
    }

    fn by_formula(&self, id: ObjectId, formula: &Formula) -> u32 {
        let sum: u32 =
            [formula.attribute1, formula.attribute2].into_iter().map(|key| self.attribute(id, Attribute(key))).sum();
        if formula.attribute1_multiplier == 0 { 0 } else { (sum as f32 / formula.divisor.max(1) as f32).round() as u32 }
    }

    pub(crate) fn training(&self, id: ObjectId, skill: Skill) -> Training {
        self.characters
            .get(&id)
            .and_then(|character| character.skills.get(&skill))
            .map_or(Training::INACTIVE, |state| state.training)
    }

    pub(crate) fn skill(&self, id: ObjectId, skill: Skill) -> u32 {
        let of_character = || {
            let state = self.characters.get(&id)?.skills.get(&skill)?;
            let table = self.library.get::<SkillTable>(SkillTable::ID).ok()?;
            let rule = table.skills.get(skill.0).filter(|rule| state.training.0 >= rule.min_level);
            Some(rule.map_or(0, |rule| self.by_formula(id, &rule.formula)) + state.initial + u32::from(state.ranks))
        };
        let base = of_character().or_else(|| Some(self.object(id)?.body.as_ref()?.skill));
        self.enchanted(id, EnchantmentFlags::SKILL, skill.0, base.unwrap_or_default())
    }

    /// Rolls a skill against a difficulty. Even odds when they are equal.
    pub(crate) fn succeeds(&mut self, skill: u32, difficulty: u32) -> bool {
        self.rng.f32() < chance(skill, difficulty)
    }

    pub(crate) fn vital(&self, id: ObjectId, pool: Pool) -> u32 {
        self.object(id).map_or(0, |object| object.vitals[pool as usize])
    }

    pub(crate) fn max_vital(&self, id: ObjectId, pool: Pool) -> u32 {
        let of_character = || {
            let state = self.characters.get(&id)?.vitals[pool as usize];
            let table = self.library.get::<VitalTable>(VitalTable::ID).ok();
            Some(
                table.map_or(0, |table| {
                    self.by_formula(id, [&table.health, &table.stamina, &table.mana][pool as usize])
                }) + state.initial
                    + state.ranks,
            )
        };
        let base = of_character().or_else(|| Some(self.object(id)?.body.as_ref()?.vitals[pool as usize]));
        self.enchanted(id, EnchantmentFlags::SECOND_ATT, pool.maximum().0, base.unwrap_or_default()).max(1)
    }

    pub(crate) fn vital_state(&self, id: ObjectId, pool: Pool) -> Option<VitalState> {
        Some(VitalState { current: self.vital(id, pool), ..self.characters.get(&id)?.vitals[pool as usize] })
    }

    /// Returns by how much it really changed.
    pub(crate) fn change_vital(&mut self, id: ObjectId, pool: Pool, change: i32) -> u32 {
        let before = self.vital(id, pool);
        let value = before.saturating_add_signed(change).min(self.max_vital(id, pool));
        if let Some(object) = self.object_mut(id).filter(|_| value != before) {
            object.vitals[pool as usize] = value;
            self.update_self(id, Quality::VitalLevel { key: pool.level(), value });
            self.show_fellow(id, FellowUpdate::VITALS);
            if pool == Pool::Health {
                self.show_health(id);
            }
        }
        value.abs_diff(before)
    }

    pub(crate) fn restore_vitals(&mut self, id: ObjectId, share: f32) -> Done {
        for pool in Pool::ALL {
            let wanted = (self.max_vital(id, pool) as f32 * share).ceil() as i32;
            self.change_vital(id, pool, wanted - self.vital(id, pool).cast_signed());
        }
        Some(())
    }

    pub(crate) fn regenerate(&mut self, id: ObjectId) -> Done {
        self.object(id).filter(|object| object.is_alive())?;
        for pool in Pool::ALL {
            self.change_vital(id, pool, (self.max_vital(id, pool) as f32 * REGENERATION).ceil() as i32);
        }
        Some(())
    }

    /// The load as a share of what can be carried freely.
    pub(crate) fn load(&self, id: ObjectId, extra: u32) -> f32 {
        self.burden(id).saturating_add(extra) as f32
            / (self.attribute(id, Attribute::STRENGTH) * BURDEN_PER_STRENGTH).max(1) as f32
    }

    pub(crate) fn run_rate(&self, id: ObjectId) -> f32 {
        physics::Abilities { run_skill: self.skill(id, Skill::RUN), burden: self.load(id, 0), ..Default::default() }
            .run_rate()
    }
}

pub(crate) fn chance(skill: u32, difficulty: u32) -> f32 {
    1.0 / (1.0 + (0.03 * (difficulty as f32 - skill as f32)).exp())
}
