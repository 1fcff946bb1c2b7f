//! What appraising an item shows, apart from its magic.

use protocol::*;

use super::{Detail, Details, Report, Tone, tone};
use crate::combat::damage_name;
use crate::{Game, Object, Properties, Stat, text};

pub(super) const YARDS_PER_METRE: f32 = 1.094;
const GRAVITY: f64 = 9.8;
/// No missile flies further, in yards.
const MAX_MISSILE_RANGE: f64 = 85.0;

const WORKMANSHIP: [&str; 10] = [
    "Poorly crafted",
    "Well-crafted",
    "Finely crafted",
    "Exquisitely crafted",
    "Magnificent",
    "Nearly flawless",
    "Flawless",
    "Utterly flawless",
    "Incomparable",
    "Priceless",
];

/// Each word is for the figures below its bound.
const SPEEDS: [(f32, &str); 5] =
    [(11.0, "Very fast"), (31.0, "Fast"), (50.0, "Average"), (80.0, "Slow"), (f32::INFINITY, "Very slow")];
const PROTECTIONS: [(f32, &str); 7] = [
    (0.001, "None"),
    (0.4, "Poor"),
    (0.8, "Below average"),
    (1.2, "Average"),
    (1.6, "Above average"),
    (2.0, "Excellent"),
    (f32::INFINITY, "Unparalleled"),
];

const BODY_PARTS: [(&str, CoverageMask); 9] = [
    ("head", CoverageMask::HEAD),
    ("chest", CoverageMask::UNDERWEAR_CHEST.union(CoverageMask::OUTERWEAR_CHEST)),
    ("abdomen", CoverageMask::UNDERWEAR_ABDOMEN.union(CoverageMask::OUTERWEAR_ABDOMEN)),
    ("upper arms", CoverageMask::UNDERWEAR_UPPER_ARMS.union(CoverageMask::OUTERWEAR_UPPER_ARMS)),
    ("lower arms", CoverageMask::UNDERWEAR_LOWER_ARMS.union(CoverageMask::OUTERWEAR_LOWER_ARMS)),
    ("hands", CoverageMask::HANDS),
    ("upper legs", CoverageMask::UNDERWEAR_UPPER_LEGS.union(CoverageMask::OUTERWEAR_UPPER_LEGS)),
    ("lower legs", CoverageMask::UNDERWEAR_LOWER_LEGS.union(CoverageMask::OUTERWEAR_LOWER_LEGS)),
    ("feet", CoverageMask::FEET),
];

/// By the bits of `PORTAL_BITMASK`, from the second up.
const PORTAL_RULES: [&str; 9] = [
    "Player killers may not use this portal.",
    "Lite player killers may not use this portal.",
    "Only player killers may use this portal.",
    "This portal cannot be summoned.",
    "This portal cannot be recalled to or linked to.",
    "Only Olthoi may use this portal.",
    "Olthoi may not use this portal.",
    "Those with a vitae penalty may not use this portal.",
    "New accounts may not use this portal.",
];

fn word_for(words: &[(f32, &'static str)], figure: f32) -> &'static str {
    words.iter().find(|&&(bound, _)| figure < bound).map_or("Unknown", |&(_, word)| word)
}

/// A multiplier as the percentage that it adds, unless that is none.
pub(super) fn bonus(multiplier: f64) -> Option<String> {
    let tenths = ((multiplier - 1.0) * 1000.0).round();
    (tenths != 0.0 && multiplier != 0.0).then(|| format!("{:+}%", tenths / 10.0))
}

fn making(details: &mut Details, item: &Object, facts: &Properties) {
    let amount = |key| facts.int(key).map(|amount| text::grouped(amount.unsigned_abs()));
    details.maybe("Value", amount(PropertyInt::VALUE));
    details.maybe("Burden", amount(PropertyInt::ENCUMBRANCE_VAL));
    if let Some(total) = facts.int(PropertyInt::ITEM_WORKMANSHIP) {
        // A bag of salvage holds the sum over the items that went into it.
        let items = facts.count(PropertyInt::NUM_ITEMS_IN_MATERIAL);
        let each = (total as f32 / items.max(1) as f32 * 100.0).round() / 100.0;
        let word = WORKMANSHIP[(each.round() as usize).clamp(1, WORKMANSHIP.len()) - 1];
        details.line("Workmanship", format!("{word} ({each})"));
        details.maybe("Salvaged from", (items > 0).then(|| text::counted(items, "item")));
    }
    let tinkered = facts.count(PropertyInt::NUM_TIMES_TINKERED);
    details.maybe("Tinkered", (tinkered > 0).then(|| text::counted(tinkered, "time")));
    details.maybe("Last tinkered by", facts.string(PropertyString::TINKER_NAME));
    details.maybe("Imbued by", facts.string(PropertyString::IMBUER_NAME));
    details.maybe("Made by", facts.string(PropertyString::CRAFTSMAN_NAME));
    let covered =
        BODY_PARTS.iter().filter(|(_, part)| item.weenie.priority.is_some_and(|covers| covers.intersects(*part)));
    details.list("Covers", covered.map(|&(name, _)| name.to_owned()));
}

fn armor(details: &mut Details, Report { appraisal, facts }: &Report) {
    let Some(level) = facts.int(PropertyInt::ARMOR_LEVEL).filter(|&level| level > 0) else { return };
    let highlights = appraisal.armor_highlights.as_ref();
    details.toned("Armor level", level, tone(highlights, ArmorMask::ARMOR_LEVEL));
    let Some(profile) = &appraisal.armor else { return };
    let rows = [
        ("Slashing", profile.slashing, Some(ArmorMask::SLASHING_PROTECTION)),
        ("Piercing", profile.piercing, Some(ArmorMask::PIERCING_PROTECTION)),
        ("Bludgeoning", profile.bludgeoning, Some(ArmorMask::BLUDGEONING_PROTECTION)),
        ("Fire", profile.fire, Some(ArmorMask::FIRE_PROTECTION)),
        ("Cold", profile.cold, Some(ArmorMask::COLD_PROTECTION)),
        ("Acid", profile.acid, Some(ArmorMask::ACID_PROTECTION)),
        ("Electric", profile.lightning, Some(ArmorMask::LIGHTNING_PROTECTION)),
        ("Nether", profile.nether, None),
    ];
    for (label, factor, figure) in rows {
        let value = format!("{} ({:.0})", word_for(&PROTECTIONS, factor), level as f32 * factor);
        details.toned(label, value, figure.map_or(Tone::Plain, |figure| tone(highlights, figure)));
    }
}

fn uses(details: &mut Details, item: &Object, facts: &Properties) {
    let percent = |key| facts.float(key).map(|share| format!("{:.0}%", share * 100.0));
    let vital = text::words(Vital(facts.count(PropertyInt::BOOSTER_ENUM)).name());
    match facts.int(PropertyInt::BOOST_VALUE) {
        boost if item.has(ObjectFlags::HEALER) => details.maybe("Bonus to Healing", boost),
        Some(boost) if boost != 0 => {
            details.line(if boost > 0 { "Restores" } else { "Takes" }, format!("{} {vital}", boost.unsigned_abs()))
        }
        _ => {}
    }
    details.maybe("Restoration", percent(PropertyFloat::HEALKIT_MOD));
    details.maybe("Efficiency", percent(PropertyFloat::ITEM_EFFICIENCY));
    details.maybe("Chance of breaking", percent(PropertyFloat::MANA_STONE_DESTROY_CHANCE));
    details.maybe("Uses left", facts.int(PropertyInt::STRUCTURE));
    details.prose(facts.bool(PropertyBool::UNLIMITED_USE).filter(|&unlimited| unlimited).map(|_| "It never runs out."));
    details.maybe("Keys held", facts.int(PropertyInt::NUM_KEYS));
    details.maybe("Cooldown", facts.float(PropertyFloat::COOLDOWN_DURATION).map(text::duration));
    details
        .maybe("Crumbles in", facts.int(PropertyInt::REMAINING_LIFESPAN).map(|seconds| text::duration(seconds.into())));
    details.maybe(
        "Holds",
        item.weenie.item_capacity.filter(|&cells| cells > 0).map(|cells| text::counted(cells.into(), "item")),
    );
    let pages = facts.int(PropertyInt::APPRAISAL_PAGES).zip(facts.int(PropertyInt::APPRAISAL_MAX_PAGES));
    details.maybe("Pages", pages.map(|(used, most)| format!("{used} of {most}")));

    details.prose(facts.bool(PropertyBool::LOCKED).map(|locked| if locked { "Locked." } else { "Unlocked." }));
    let chance =
        facts.int(PropertyInt::APPRAISAL_LOCKPICK_SUCCESS_PERCENT).map(|chance| format!(" (your chance is {chance}%)"));
    details.maybe(
        "Lock's resistance",
        facts.int(PropertyInt::RESIST_LOCKPICK).map(|it| format!("{it}{}", chance.unwrap_or_default())),
    );

    details.maybe("Destination", facts.string(PropertyString::APPRAISAL_PORTAL_DESTINATION));
    details.maybe("Lowest level", facts.int(PropertyInt::MIN_LEVEL).filter(|&level| level > 1));
    details.maybe("Highest level", facts.int(PropertyInt::MAX_LEVEL).filter(|&level| level > 0));
    text::by_bits(&PORTAL_RULES, facts.count(PropertyInt::PORTAL_BITMASK) >> 1).for_each(|rule| details.line("", rule));
}

impl Game {
    pub(super) fn describe_item(&self, item: &Object, report: &Report) -> Vec<Detail> {
        let (facts, mut details) = (&report.facts, Details::default());
        details.prose((!report.appraisal.success).then_some("You can make out little about it."));
        making(&mut details, item, facts);
        details.gap();
        self.weapon(&mut details, item, report);
        armor(&mut details, report);
        details.gap();
        self.describe_magic_item(&mut details, report);
        details.gap();
        uses(&mut details, item, facts);
        details.gap();
        details.prose(facts.string(PropertyString::USE));
        details.gap();
        details.prose(
            facts.string(PropertyString::LONG_DESC).or(facts.string(PropertyString::SHORT_DESC)).map(str::trim_end),
        );
        let (gems, gem) = (facts.count(PropertyInt::GEM_COUNT), MaterialType(facts.count(PropertyInt::GEM_TYPE)));
        details.maybe("Set with", (gems > 0).then(|| text::counted(gems, &text::words(gem.name()))));
        details.finish()
    }

    fn weapon(&self, details: &mut Details, item: &Object, Report { appraisal, facts }: &Report) {
        let tone_of = |figure| tone(appraisal.weapon_highlights.as_ref(), figure);
        let is_ammunition = item.weenie.combat_use == Some(CombatUse::AMMO);
        if let Some(weapon) = appraisal.weapon.as_ref().filter(|_| !item.is(ItemType::CASTER)) {
            details.maybe("Skill", (weapon.skill != Skill::NONE).then(|| self.stat_name(Stat::Skill(weapon.skill))));
            if is_ammunition || item.ammo_type().is_empty() {
                let least = (f64::from(weapon.damage) * (1.0 - weapon.variance) * 10.0).round() / 10.0;
                details.toned(
                    "Damage",
                    format!("{least} - {}, {}", weapon.damage, damage_name(weapon.damage_type)),
                    tone_of(WeaponMask::DAMAGE),
                );
            } else {
                details.toned("Damage bonus", weapon.damage, tone_of(WeaponMask::DAMAGE));
                details.toned(
                    "Damage modifier",
                    bonus(weapon.damage_modifier).as_deref().unwrap_or("+0%"),
                    tone_of(WeaponMask::DAMAGE_MOD),
                );
            }
            if !is_ammunition {
                details.toned(
                    "Speed",
                    format!("{} ({})", word_for(&SPEEDS, weapon.speed as f32), weapon.speed),
                    tone_of(WeaponMask::SPEED),
                );
            }
            let range = (weapon.max_velocity.powi(2) / GRAVITY * f64::from(YARDS_PER_METRE)).min(MAX_MISSILE_RANGE);
            details.maybe(
                "Range",
                (item.weenie.combat_use == Some(CombatUse::MISSILE)).then(|| format!("{range:.0} yds.")),
            );
            if let Some(offense) = bonus(weapon.offense) {
                details.toned("Bonus to attack skill", offense, tone_of(WeaponMask::ATTACK_SKILL));
            }
        }
        let ammunition = item.ammo_type().iter_names().map(|(name, _)| text::words(Some(name)));
        details.list(if is_ammunition { "Kind" } else { "Ammunition" }, ammunition);
        details.maybe(
            "Elemental damage bonus",
            facts.int(PropertyInt::ELEMENTAL_DAMAGE_BONUS).filter(|&bonus| bonus != 0),
        );

        let resist_tone = |figure| tone(appraisal.resist_highlights.as_ref(), figure);
        let element = format!("Bonus to {} spells", damage_name(facts.count(PropertyInt::DAMAGE_TYPE).into()));
        let rows = [
            ("Bonus to Melee Defense", facts.float(PropertyFloat::WEAPON_DEFENSE), tone_of(WeaponMask::MELEE_DEFENSE)),
            ("Bonus to Missile Defense", facts.float(PropertyFloat::WEAPON_MISSILE_DEFENSE), Tone::Plain),
            ("Bonus to Magic Defense", facts.float(PropertyFloat::WEAPON_MAGIC_DEFENSE), Tone::Plain),
            (
                "Bonus to Mana Conversion",
                facts.float(PropertyFloat::MANA_CONVERSION_MOD).map(|it| it + 1.0),
                resist_tone(ResistMask::MANA_CONVERSION_MOD),
            ),
            (&element, facts.float(PropertyFloat::ELEMENTAL_DAMAGE_MOD), resist_tone(ResistMask::ELEMENTAL_DAMAGE_MOD)),
        ];
        for (label, multiplier, tone) in rows {
            if let Some(bonus) = multiplier.and_then(bonus) {
                details.toned(label, bonus, tone);
            }
        }
    }
}
