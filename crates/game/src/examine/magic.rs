//! An item's spells and special properties, and what it asks of its user.

use dat::School;
use protocol::*;

use super::{Details, Report};
use crate::combat::damage_name;
use crate::{Game, Properties, Stat, text};

/// No spell reaches further, in metres.
pub(super) const MAX_RANGE: f32 = 75.0;

/// By the bits of `IMBUED_EFFECT`.
const IMBUES: [&str; 15] = [
    "Critical Strike",
    "Crippling Blow",
    "Armor Rending",
    "Slash Rending",
    "Pierce Rending",
    "Bludgeon Rending",
    "Acid Rending",
    "Cold Rending",
    "Lightning Rending",
    "Fire Rending",
    "+1 Melee Defense",
    "+1 Missile Defense",
    "+1 Magic Defense",
    "Imbued Spell",
    "Nether Rending",
];

/// The kind, the subject and the figure of each requirement for wielding.
const WIELD_REQUIREMENTS: [[PropertyInt; 3]; 4] = [
    [PropertyInt::WIELD_REQUIREMENTS, PropertyInt::WIELD_SKILL_TYPE, PropertyInt::WIELD_DIFFICULTY],
    [PropertyInt::WIELD_REQUIREMENTS2, PropertyInt::WIELD_SKILL_TYPE2, PropertyInt::WIELD_DIFFICULTY2],
    [PropertyInt::WIELD_REQUIREMENTS3, PropertyInt::WIELD_SKILL_TYPE3, PropertyInt::WIELD_DIFFICULTY3],
    [PropertyInt::WIELD_REQUIREMENTS4, PropertyInt::WIELD_SKILL_TYPE4, PropertyInt::WIELD_DIFFICULTY4],
];

const GEAR_RATINGS: [(PropertyInt, &str); 10] = [
    (PropertyInt::GEAR_DAMAGE, "Damage"),
    (PropertyInt::GEAR_DAMAGE_RESIST, "Damage resistance"),
    (PropertyInt::GEAR_CRIT, "Critical"),
    (PropertyInt::GEAR_CRIT_RESIST, "Critical resistance"),
    (PropertyInt::GEAR_CRIT_DAMAGE, "Critical damage"),
    (PropertyInt::GEAR_CRIT_DAMAGE_RESIST, "Critical damage resistance"),
    (PropertyInt::GEAR_HEALING_BOOST, "Healing boost"),
    (PropertyInt::GEAR_NETHER_RESIST, "Nether resistance"),
    (PropertyInt::GEAR_LIFE_RESIST, "Life resistance"),
    (PropertyInt::GEAR_MAX_HEALTH, "Vitality"),
];

wire::open_enum! {
    struct Requirement(u32) {
        SKILL = 1, BASE_SKILL = 2, ATTRIBUTE = 3, BASE_ATTRIBUTE = 4, VITAL = 5, BASE_VITAL = 6, LEVEL = 7, TRAINING = 8,
        SPECIES = 11, HERITAGE = 12,
    }
}

pub(super) fn school_skill(school: School) -> Skill {
    match school {
        School::WAR => Skill::WAR_MAGIC,
        School::LIFE => Skill::LIFE_MAGIC,
        School::ITEM => Skill::ITEM_ENCHANTMENT,
        School::CREATURE => Skill::CREATURE_ENCHANTMENT,
        School::VOID => Skill::VOID_MAGIC,
        _ => Skill::NONE,
    }
}

fn special_properties(facts: &Properties) -> Vec<String> {
    let (is, has) = (|key| facts.bool(key) == Some(true), |key| facts.float(key).is_some());
    let traits = [
        (facts.count(PropertyInt::ATTUNED) > 0, "Attuned"),
        (facts.count(PropertyInt::BONDED) > 0, "Bonded"),
        (facts.int(PropertyInt::BONDED).is_some_and(|bond| bond < 0), "Lost on death"),
        (is(PropertyBool::RETAINED), "Retained"),
        (facts.bool(PropertyBool::IS_SELLABLE) == Some(false), "Cannot be sold"),
        (is(PropertyBool::IVORYABLE), "Ivoryable"),
        (is(PropertyBool::DYABLE), "Dyeable"),
        (is(PropertyBool::AUTOWIELD_LEFT), "Left-handed"),
        (is(PropertyBool::APPRAISAL_HAS_ALLOWED_WIELDER), "Only its owner can wield it"),
        (is(PropertyBool::APPRAISAL_HAS_ALLOWED_ACTIVATOR), "Only its owner can activate it"),
        (facts.count(PropertyInt::RESIST_MAGIC) >= 9999, "Unenchantable"),
        (facts.count(PropertyInt::CLEAVING) > 1, "Cleaving"),
        (has(PropertyFloat::CRITICAL_MULTIPLIER), "Crushing Blow"),
        (has(PropertyFloat::CRITICAL_FREQUENCY), "Biting Strike"),
        (has(PropertyFloat::IGNORE_ARMOR), "Armor Cleaving"),
        (has(PropertyFloat::ABSORB_MAGIC_DAMAGE), "Magic Absorbing"),
        (facts.data_id(PropertyDataId::PROC_SPELL).is_some(), "Cast on Strike"),
    ];
    let imbues = (PropertyInt::IMBUED_EFFECT2.0..=PropertyInt::IMBUED_EFFECT5.0)
        .map(PropertyInt)
        .chain([PropertyInt::IMBUED_EFFECT]);
    let imbues = text::by_bits(&IMBUES, imbues.fold(0, |bits, key| bits | facts.int(key).unwrap_or(0).cast_unsigned()));
    let mut all: Vec<_> = traits
        .into_iter()
        .filter(|&(applies, _)| applies)
        .map(|(_, name)| name)
        .chain(imbues)
        .map(str::to_owned)
        .collect();
    let prey =
        facts.int(PropertyInt::SLAYER_CREATURE_TYPE).map(|kind| text::words(CreatureType(kind.cast_unsigned()).name()));
    all.extend(prey.map(|prey| format!("{prey} slayer")));
    let cleaved = facts.int(PropertyInt::RESISTANCE_MODIFIER_TYPE).map(|kind| damage_name(kind.cast_unsigned().into()));
    all.extend(cleaved.map(|kind| format!("Cleaves {kind} resistance")));
    all
}

impl Game {
    fn wield_requirement(&self, [kind, subject, figure]: [u32; 3]) -> Option<String> {
        let (kind, skill) = (Requirement(kind), Stat::Skill(Skill(subject)));
        let stat = match kind {
            Requirement::SKILL | Requirement::BASE_SKILL => skill,
            Requirement::ATTRIBUTE | Requirement::BASE_ATTRIBUTE => Stat::Attribute(Attribute(subject)),
            Requirement::VITAL | Requirement::BASE_VITAL => Stat::Vital(Vital(subject)),
            Requirement::LEVEL => return Some(format!("level {figure}")),
            Requirement::TRAINING => {
                return Some(format!("{} {}", text::words(Training(figure).name()), self.stat_name(skill)));
            }
            Requirement::SPECIES => return Some(text::words(CreatureType(figure).name())),
            Requirement::HERITAGE => return Some(format!("{} heritage", text::words(Heritage(figure).name()))),
            _ => return None,
        };
        let base = if kind.name().is_some_and(|name| name.starts_with("BASE")) { "base " } else { "" };
        Some(format!("{base}{} {figure}", self.stat_name(stat)))
    }

    fn requirements(&self, details: &mut Details, facts: &Properties) {
        let wield =
            WIELD_REQUIREMENTS.into_iter().filter_map(|keys| self.wield_requirement(keys.map(|key| facts.count(key))));
        details.list("Wielding needs", wield);

        let figure = |name: String, key| {
            Some(facts.count(key)).filter(|&least| least > 0).map(|least| format!("{name} {least}"))
        };
        let skill = |key| self.stat_name(Stat::Skill(Skill(facts.count(key))));
        let attribute = self.stat_name(Stat::Attribute(Attribute(facts.count(PropertyInt::ITEM_ATTRIBUTE_LIMIT))));
        let vital = self.stat_name(Stat::Vital(Vital(facts.count(PropertyInt::ITEM_ATTRIBUTE2ND_LIMIT))));
        let activation = [
            figure("Arcane Lore".to_owned(), PropertyInt::ITEM_DIFFICULTY),
            figure("allegiance rank".to_owned(), PropertyInt::ITEM_ALLEGIANCE_RANK_LIMIT),
            figure(skill(PropertyInt::APPRAISAL_ITEM_SKILL), PropertyInt::ITEM_SKILL_LEVEL_LIMIT),
            figure(attribute, PropertyInt::ITEM_ATTRIBUTE_LEVEL_LIMIT),
            figure(vital, PropertyInt::ITEM_ATTRIBUTE2ND_LEVEL_LIMIT),
        ];
        details.list("Activation needs", activation.into_iter().flatten());
        let using = [
            figure("level".to_owned(), PropertyInt::USE_REQUIRES_LEVEL),
            figure(skill(PropertyInt::USE_REQUIRES_SKILL), PropertyInt::USE_REQUIRES_SKILL_LEVEL),
            facts
                .int(PropertyInt::USE_REQUIRES_SKILL_SPEC)
                .map(|_| format!("specialized {}", skill(PropertyInt::USE_REQUIRES_SKILL_SPEC))),
            facts
                .int64(PropertyInt64::AUGMENTATION_COST)
                .map(|cost| format!("{} experience", text::grouped(cost.unsigned_abs()))),
        ];
        details.list("Use needs", using.into_iter().flatten());
    }

    pub(super) fn describe_magic_item(&self, details: &mut Details, Report { appraisal, facts }: &Report) {
        let spells = |cast_on_it: bool| {
            let listed = appraisal.spells.iter().flatten().filter(move |spell| spell.is_enchantment() == cast_on_it);
            listed.map(|spell| self.spell(spell.spell()))
        };
        details.list("Spells", spells(false).map(|spell| spell.name));
        details.list("Enchantments", spells(true).map(|spell| spell.name));
        details.list("Properties", special_properties(facts));
        let ratings = GEAR_RATINGS.into_iter().filter(|&(key, _)| facts.count(key) > 0);
        details.list("Ratings", ratings.map(|(key, name)| format!("{name} {}", facts.count(key))));
        let experience = text::grouped(facts.count64(PropertyInt64::ITEM_TOTAL_XP));
        details.maybe(
            "Item experience",
            facts.int(PropertyInt::ITEM_MAX_LEVEL).map(|most| format!("{experience} (it grows to level {most})")),
        );
        details.gap();
        self.requirements(details, facts);
        details.gap();

        details.maybe("Spellcraft", facts.int(PropertyInt::ITEM_SPELLCRAFT));
        let most = facts.int(PropertyInt::ITEM_MAX_MANA).map(|most| format!("/{most}")).unwrap_or_default();
        details.maybe("Mana", facts.int(PropertyInt::ITEM_CUR_MANA).map(|mana| format!("{mana}{most}")));
        let drain = facts.float(PropertyFloat::MANA_RATE).filter(|&rate| rate < 0.0);
        details.maybe("Mana cost", drain.map(|rate| format!("1 every {:.0} seconds", -1.0 / rate)));
        details.maybe("Mana cost of casting", facts.int(PropertyInt::ITEM_MANA_COST));
        details.gap();
        spells(false)
            .filter(|spell| !spell.description.is_empty())
            .for_each(|spell| details.line(&spell.name, spell.description));
    }
}
