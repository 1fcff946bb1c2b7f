//! What assessing a creature or a player shows.

use protocol::*;

use super::{Detail, Details, Report, Subject, tone};
use crate::{Game, Object, text};

/// What a failed assessment shows in place of a figure.
const UNKNOWN: &str = "???";

const RATINGS: [(PropertyInt, &str); 13] = [
    (PropertyInt::DAMAGE_RATING, "Damage rating"),
    (PropertyInt::CRIT_RATING, "Critical rating"),
    (PropertyInt::CRIT_DAMAGE_RATING, "Critical damage rating"),
    (PropertyInt::DAMAGE_RESIST_RATING, "Damage resistance"),
    (PropertyInt::CRIT_RESIST_RATING, "Critical resistance"),
    (PropertyInt::CRIT_DAMAGE_RESIST_RATING, "Critical damage resistance"),
    (PropertyInt::HEALING_BOOST_RATING, "Healing boost"),
    (PropertyInt::DOT_RESIST_RATING, "Resistance to damage over time"),
    (PropertyInt::LIFE_RESIST_RATING, "Life resistance"),
    (PropertyInt::ALLEGIANCE_RANK, "Allegiance rank"),
    (PropertyInt::ALLEGIANCE_FOLLOWERS, "Followers"),
    (PropertyInt::ENLIGHTENMENT, "Enlightenment"),
    (PropertyInt::NUM_CHARACTER_TITLES, "Titles earned"),
];

const TIES: [(PropertyString, &str); 5] = [
    (PropertyString::ALLEGIANCE_NAME, "Allegiance"),
    (PropertyString::MONARCHS_TITLE, "Monarch"),
    (PropertyString::PATRONS_TITLE, "Patron"),
    (PropertyString::FELLOWSHIP, "Fellowship"),
    (PropertyString::DATE_OF_BIRTH, "Arrived in the world"),
];

const SOCIETIES: [&str; 3] = ["Celestial Hand", "Eldrytch Web", "Radiant Blood"];

fn stats(profile: &CreatureProfile) -> Vec<Detail> {
    let (known, mut stats) = (profile.attributes.as_ref(), Details::default());
    let pair = |current: u32, max: u32| format!("{current}/{max}");
    let percent = u64::from(profile.health) * 100 / u64::from(profile.max_health.max(1));
    let health =
        known.map_or(format!("{percent}%"), |_| format!("{} ({percent}%)", pair(profile.health, profile.max_health)));
    let rows = [
        ("Strength", AttributeMask::STRENGTH, known.map(|it| it.strength.to_string())),
        ("Endurance", AttributeMask::ENDURANCE, known.map(|it| it.endurance.to_string())),
        ("Coordination", AttributeMask::COORDINATION, known.map(|it| it.coordination.to_string())),
        ("Quickness", AttributeMask::QUICKNESS, known.map(|it| it.quickness.to_string())),
        ("Focus", AttributeMask::FOCUS, known.map(|it| it.focus.to_string())),
        ("Self", AttributeMask::SELF, known.map(|it| it.willpower.to_string())),
        ("Health", AttributeMask::HEALTH, Some(health)),
        ("Stamina", AttributeMask::STAMINA, known.map(|it| pair(it.stamina, it.max_stamina))),
        ("Mana", AttributeMask::MANA, known.map(|it| pair(it.mana, it.max_mana))),
    ];
    for (label, figure, value) in rows {
        stats.toned(label, value.as_deref().unwrap_or(UNKNOWN), tone(profile.highlights.as_ref(), figure));
    }
    stats.finish()
}

/// A level past this is marked as armour that cannot be enchanted.
const UNENCHANTABLE: u32 = 9999;

fn armor(details: &mut Details, levels: &ArmorLevels) {
    let level =
        |level: u32| if level >= UNENCHANTABLE { format!("*{}", level - UNENCHANTABLE) } else { level.to_string() };
    details.line("Head/Chest/Groin", [levels.head, levels.chest, levels.abdomen].map(level).join("/"));
    details.line("Bicep/Wrist/Hand", [levels.upper_arm, levels.lower_arm, levels.hand].map(level).join("/"));
    details.line("Thigh/Shin/Foot", [levels.upper_leg, levels.lower_leg, levels.foot].map(level).join("/"));
}

impl Game {
    pub(super) fn examine_creature(&self, object: &Object, report: Option<&Report>) -> (Subject, Vec<Detail>) {
        let (id, mut details) = (object.id, Details::default());
        let Some(Report { appraisal, facts }) = report else {
            return (Subject::Creature { id, level: None, kind: String::new(), stats: Vec::new() }, Vec::new());
        };
        let is_player = object.has(ObjectFlags::PLAYER);
        let person = self.describe_person(facts, TitleId(facts.count(PropertyInt::CHARACTER_TITLE_ID)));
        let species = CreatureType(facts.count(PropertyInt::CREATURE_TYPE));
        let kind =
            if person.is_empty() && species != CreatureType::NONE { text::words(species.name()) } else { person };

        details.prose(is_player.then(|| self.killer_status(id)));
        TIES.into_iter().for_each(|(key, label)| details.maybe(label, facts.string(key)));
        let society = facts.count(PropertyInt::FACTION1_BITS).trailing_zeros();
        details.maybe("Society", SOCIETIES.get(society as usize));
        if let Some(levels) = appraisal.armor_levels.as_ref().filter(|_| is_player) {
            armor(&mut details, levels);
        }
        RATINGS.into_iter().for_each(|(key, label)| details.maybe(label, facts.int(key).filter(|&value| value != 0)));
        details.maybe("Time played", facts.int(PropertyInt::AGE).map(|age| text::duration(age.into())));
        details.maybe("Deaths", facts.int(PropertyInt::NUM_DEATHS));
        details.maybe("Chess rank", facts.int(PropertyInt::CHESS_RANK));
        details.maybe("Fishing skill", facts.int(PropertyInt::FAKE_FISHING_SKILL));

        let level = facts.int(PropertyInt::LEVEL).and_then(|level| level.try_into().ok());
        let stats = appraisal.creature.as_ref().map(stats).unwrap_or_default();
        (Subject::Creature { id, level, kind, stats }, details.finish())
    }
}
