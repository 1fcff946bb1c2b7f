//! What there is to fight.

use super::folk::creature;
use super::lots;
use crate::kit::setup::motion_table_of;
use crate::look::dyes::Dye;
use crate::monsters::{BEAST_COMBAT_TABLE, Monster};
use crate::sound::table;
use crate::template::{Body, Data, Float, Int, Template, damage};
use crate::ui::Icon;

/// The value of [`Int::Tolerance`] for one that fights only when attacked.
const RETALIATES: u32 = 0x40;

fn monster(key: &'static str, name: &str, kind: Monster, dye: Dye, scale: f64, level: u32) -> Template {
    // The numbers of ACE's creature types that are nearest.
    let (creature_type, voice, damage_type): (u32, _, _) = match kind {
        Monster::Capfolk => (82, table::BEAST, damage::BLUDGEON),
        Monster::Golem => (13, table::GOLEM, damage::BLUDGEON),
        Monster::Boar => (11, table::BEAST, damage::SLASH),
        Monster::Wasp => (9, table::INSECT, damage::PIERCE),
    };
    let body = Body {
        attributes: [20 + level * 5; 6],
        vitals: [12 + level * 7, 60 + level * 10, 10],
        skill: 15 + level * 6,
        damage: 2 + level,
        damage_type,
        armor: level * 2,
    };
    let monster = creature(key, name, kind.setup(), Icon::Creature, level, body)
        .dyed(dye)
        .with(Data::ClothingBase, kind.clothing_table())
        .with(Data::SoundTable, voice)
        .with(Int::CreatureType, creature_type)
        .with(Int::XpOverride, level * level * 40 + 460)
        .with(Float::DefaultScale, scale)
        .with(Float::VisualAwarenessRange, 10.0);
    match kind {
        Monster::Capfolk | Monster::Golem => monster,
        Monster::Boar | Monster::Wasp => {
            monster.with(Data::MotionTable, motion_table_of(kind.setup())).with(Data::CombatTable, BEAST_COMBAT_TABLE)
        }
    }
}

pub fn all() -> Vec<Template> {
    let capfolk = |key, name, dye, scale, level| monster(key, name, Monster::Capfolk, dye, scale, level);
    let golem = |key, name, dye, scale, level| monster(key, name, Monster::Golem, dye, scale, level);
    vec![
        Template {
            contents: lots([("coinstack", 12), ("apple", 1)]),
            ..capfolk("sprout", "Capfolk Sprout", Dye::Red, 0.55, 1).with(Int::Tolerance, RETALIATES)
        },
        Template {
            contents: lots([("coinstack", 40), ("token", 1)]),
            ..capfolk("capfolk", "Capfolk Forager", Dye::Copper, 0.7, 3)
        },
        Template {
            contents: lots([("key", 1), ("token", 3), ("healthpotion", 1)]),
            wielded: lots(["mace"]),
            ..capfolk("capfolkchief", "Capfolk Elder", Dye::Purple, 0.9, 6)
        },
        Template {
            contents: lots([("token", 2)]),
            ..capfolk("ghostcap", "Ghostcap", Dye::Aqua, 0.75, 4).with(Float::Translucency, 0.45)
        },
        Template {
            contents: lots(["hide"]),
            ..monster("boar", "Bristleback Boar", Monster::Boar, Dye::Brown, 1.0, 4).with(Int::Tolerance, RETALIATES)
        },
        Template {
            contents: lots([("manapotion", 1), ("token", 1)]),
            ..monster("wasp", "Lantern Wasp", Monster::Wasp, Dye::Gold, 0.9, 3)
        },
        Template {
            contents: lots([("gem", 1), ("ingot", 2), ("token", 4)]),
            ..golem("golem", "Barrow Golem", Dye::Grey, 1.3, 10)
        },
        Template {
            contents: lots([("gem", 10)]),
            ..golem("colossus", "The Old Man of the Moor", Dye::Tan, 7.0, 60).with(Int::Tolerance, RETALIATES)
        },
    ]
}
