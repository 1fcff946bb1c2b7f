//! Attributes, vitals and skills. A server sends only ranks, so the client works out the rest as the server does.

use protocol::{Attribute, EnchantmentFlags, PropertyInt, Skill, Training, Vital};

use crate::Game;

pub const VITALS: [Vital; 3] = [Vital::MAX_HEALTH, Vital::MAX_STAMINA, Vital::MAX_MANA];

const MELEE: &[Skill] =
    &[Skill::LIGHT_WEAPONS, Skill::HEAVY_WEAPONS, Skill::FINESSE_WEAPONS, Skill::DUAL_WIELD, Skill::TWO_HANDED_COMBAT];
const MISSILE: &[Skill] = &[Skill::MISSILE_WEAPONS];
const MAGIC: &[Skill] =
    &[Skill::CREATURE_ENCHANTMENT, Skill::ITEM_ENCHANTMENT, Skill::LIFE_MAGIC, Skill::WAR_MAGIC, Skill::VOID_MAGIC];
const ATTACK_MAGIC: &[Skill] = &[Skill::LIFE_MAGIC, Skill::WAR_MAGIC, Skill::VOID_MAGIC];
const DEFENSE: &[Skill] = &[Skill::MELEE_DEFENSE, Skill::MISSILE_DEFENSE, Skill::MAGIC_DEFENSE, Skill::SHIELD];

/// The augmentations that add ten to a family of skills.
const FAMILIES: [(PropertyInt, &[Skill]); 3] = [
    (PropertyInt::AUGMENTATION_SKILLED_MELEE, MELEE),
    (PropertyInt::AUGMENTATION_SKILLED_MISSILE, MISSILE),
    (PropertyInt::AUGMENTATION_SKILLED_MAGIC, MAGIC),
];

/// A figure without magic and vitae, and with them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rating {
    pub base: u32,
    pub current: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct VitalLevel {
    pub current: u32,
    pub max: u32,
}

impl VitalLevel {
    /// From 0 to 1.
    pub fn fraction(self) -> f32 {
        (self.current as f32 / self.max.max(1) as f32).min(1.0)
    }
}

impl std::fmt::Display for VitalLevel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.current, self.max)
    }
}

/// The part of a skill or a vital that comes from attributes.
pub(crate) fn evaluate(formula: &dat::Formula, attribute: impl Fn(Attribute) -> u32) -> u32 {
    if formula.attribute1_multiplier == 0 {
        return 0;
    }
    let sum = attribute(Attribute(formula.attribute1)).saturating_add(attribute(Attribute(formula.attribute2)));
    (sum as f32 / formula.divisor.max(1) as f32).round() as u32
}

pub(crate) fn is_usable(skill: &dat::Skill, training: Training) -> bool {
    training >= Training::TRAINED || training == Training::UNTRAINED && skill.min_level == Training::UNTRAINED.0
}

/// Rounds, and keeps magic from taking a figure below `floor`, or below 1 if it began under the floor.
fn floored(enchanted: f32, plain: f32, floor: u32) -> u32 {
    (enchanted.round() as u32).max(if plain >= floor as f32 { floor } else { 1 })
}

impl Game {
    pub fn attribute(&self, attribute: Attribute) -> Rating {
        let Some(state) = self.properties().attribute(attribute) else { return Rating::default() };
        let base = state.initial.saturating_add(state.ranks);
        let (factor, bonus) = self.modifiers(EnchantmentFlags::ATTRIBUTE, attribute.0);
        Rating { base, current: floored(base as f32 * factor + bonus, base as f32, 10) }
    }

    /// A formula's worth from the attributes without magic, and with it.
    fn rate(&self, formula: Option<dat::Formula>) -> (f32, f32) {
        let formula = formula.unwrap_or_default();
        let base = evaluate(&formula, |attribute| self.attribute(attribute).base);
        (base as f32, evaluate(&formula, |attribute| self.attribute(attribute).current) as f32)
    }

    fn amount(&self, key: PropertyInt) -> f32 {
        self.properties().count(key) as f32
    }

    /// The most that a vital can be. `vital` is one of [`VITALS`].
    pub fn max_vital(&self, vital: Vital) -> Rating {
        let Some(state) = self.properties().vital(vital) else { return Rating::default() };
        let formula = self.records.get::<dat::VitalTable>(dat::VitalTable::ID).ok().map(|table| match vital {
            Vital::MAX_HEALTH => table.health,
            Vital::MAX_STAMINA => table.stamina,
            _ => table.mana,
        });
        let mut own = state.initial as f32 + state.ranks as f32;
        if vital == Vital::MAX_HEALTH {
            own += 2.0 * self.amount(PropertyInt::ENLIGHTENMENT) + self.amount(PropertyInt::GEAR_MAX_HEALTH);
        }
        let (base, current) = self.rate(formula);
        let (factor, bonus) = self.modifiers(EnchantmentFlags::SECOND_ATT, vital.0);
        let enchanted = (own + current) * factor * self.vitae_factor() + bonus;
        Rating { base: (own + base) as u32, current: floored(enchanted, own + current, 5) }
    }

    /// What a vital's bar shows. `vital` is one of [`VITALS`].
    pub fn vital(&self, vital: Vital) -> VitalLevel {
        let current = self.properties().vital(vital).map_or(0, |state| state.current);
        VitalLevel { current, max: self.max_vital(vital).current }
    }

    pub fn skill(&self, skill: Skill) -> Rating {
        let Some(state) = self.properties().skill(skill) else { return Rating::default() };
        let table = self.records.get::<dat::SkillTable>(dat::SkillTable::ID).ok();
        let record = table.as_ref().and_then(|table| table.skills.get(skill.0));
        let (base, current) =
            self.rate(record.filter(|record| is_usable(record, state.training)).map(|record| record.formula));

        let family = FAMILIES.iter().find(|(_, skills)| skills.contains(&skill));
        let mut own = state.initial as f32 + f32::from(state.ranks) + self.amount(PropertyInt::LUM_AUG_ALL_SKILLS);
        own += family.map_or(0.0, |&(augmentation, _)| 10.0 * self.amount(augmentation));
        if state.training >= Training::TRAINED {
            own += self.amount(PropertyInt::ENLIGHTENMENT);
        }

        // These bonuses are beyond the reach of vitae.
        let (factor, mut bonus) = self.modifiers(EnchantmentFlags::SKILL, skill.0);
        bonus += 5.0 * self.amount(PropertyInt::AUGMENTATION_JACK_OF_ALL_TRADES);
        if state.training == Training::SPECIALIZED {
            bonus += 2.0 * self.amount(PropertyInt::LUM_AUG_SKILLED_SPEC);
        }
        if DEFENSE.contains(&skill) {
            bonus += self.family_bonus(EnchantmentFlags::DEFENSE_SKILLS);
        } else if [MELEE, MISSILE, ATTACK_MAGIC].iter().any(|skills| skills.contains(&skill)) {
            bonus += self.family_bonus(EnchantmentFlags::ATTACK_SKILLS);
        }
        Rating {
            base: (own + base) as u32,
            current: ((own + current) * factor * self.vitae_factor() + bonus).round() as u32,
        }
    }
}
