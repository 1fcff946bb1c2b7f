//! People: the player, the villagers, and those who stand in for other players.

use super::fixtures::ALWAYS_ON_RADAR;
use super::{lots, object};
use crate::figure::body::HairStyle::{self, *};
use crate::figure::body::Sex::{self, *};
use crate::figure::{COMBAT_TABLE, MOTION_TABLE};
use crate::look::dyes::{BASE_PALETTE, Dye, skin_palette};
use crate::look::faces::{STRIPS, VARIANTS, strip_texture};
use crate::sound::table;
use crate::template::state::*;
use crate::template::{Body, Bool, Data, Float, Int, Kind, Lot, Template, Text, damage, item_type, killer, useable};
use crate::ui::Icon;

/// The value of [`Int::CreatureType`] for a human.
const HUMAN: u32 = 31;
/// A value of [`Int::Tolerance`].
pub const NEVER_ATTACKS: u32 = 1;
/// Values of [`Int::RadarBlipColor`].
const GREEN_BLIP: u32 = 7;
const YELLOW_BLIP: u32 = 8;

/// What everything alive has.
pub fn creature(key: &'static str, name: &str, setup: wire::DataId, icon: Icon, level: u32, body: Body) -> Template {
    let template = object(key, name, Kind::Creature, item_type::CREATURE, setup, icon)
        .with(Int::Level, level)
        .with(Int::ItemsCapacity, 102u32)
        .with(Int::ContainersCapacity, 7u32)
        .with(Int::PhysicsState, REPORT_COLLISIONS | GRAVITY)
        .with(Int::ShowableOnRadar, ALWAYS_ON_RADAR)
        .with(Bool::Stuck, true)
        .with(Bool::Attackable, true)
        .with(Data::MotionTable, MOTION_TABLE)
        .with(Data::CombatTable, COMBAT_TABLE)
        .with(Data::PaletteBase, BASE_PALETTE);
    Template { body: Some(body), ..template }
}

/// A sex, a hair style and colour, and a skin from 0 (fair) to 7 (dark).
pub struct Looks(pub Sex, pub HairStyle, pub Dye, pub u32);

pub fn person(key: &'static str, name: &str, Looks(sex, style, hair, skin): Looks, wielded: Vec<Lot>) -> Template {
    let body = Body {
        attributes: [60; 6],
        vitals: [80, 100, 80],
        skill: 60,
        damage: 4,
        damage_type: damage::BLUDGEON,
        armor: 0,
    };
    let mut person = creature(key, name, sex.setup(), Icon::Person, 5, body)
        .with(Int::CreatureType, HUMAN)
        .with(Data::SoundTable, table::HUMAN)
        .with(Int::Gender, sex as u32)
        .with(Int::HeritageGroup, 1u32)
        .with(Float::DefaultScale, if sex == Female { 0.96 } else { 1.0 })
        .with(Data::HeadObject, style.head(sex))
        .with(Data::HairPalette, hair.palette())
        .with(Data::SkinPalette, skin_palette(skin))
        .with(Data::EyesPalette, if skin < 2 { Dye::Blue } else { Dye::Brown }.palette());
    let chosen = [Data::EyesTexture, Data::NoseTexture, Data::MouthTexture];
    let modelled = [Data::DefaultEyesTexture, Data::DefaultNoseTexture, Data::DefaultMouthTexture];
    for ((strip, chosen), modelled) in STRIPS.into_iter().zip(chosen).zip(modelled) {
        let variant = if sex == Female { 1 } else { skin / 2 % 2 * (VARIANTS - 1) };
        person = person.with(modelled, strip.texture()).with(chosen, strip_texture(strip, variant));
    }
    Template { wielded, ..person }
}

impl Template {
    fn villager(self, trade: &str, lines: &[&'static str]) -> Self {
        let villager = self
            .with(Bool::Attackable, false)
            .with(Bool::AllowGive, true)
            .with(Int::ItemUseable, useable::REMOTE)
            .with(Int::RadarBlipColor, YELLOW_BLIP)
            .with(Float::UseRadius, 3.0)
            .with(Text::Template, trade);
        Self { lines: lines.to_vec(), ..villager }
    }

    fn selling(mut self, stock: Vec<Lot>) -> Self {
        self.ints.remove(&Int::RadarBlipColor);
        Self { kind: Kind::Vendor, stock, ..self }
            .with(Int::MerchandiseItemTypes, !(item_type::CREATURE | item_type::MONEY))
            .with(Int::MerchandiseMinValue, 0u32)
            .with(Int::MerchandiseMaxValue, 100_000u32)
            .with(Bool::DealMagicalItems, true)
            .with(Float::BuyPrice, 0.8)
            .with(Float::SellPrice, 1.2)
    }

    fn playing(self, status: u32) -> Self {
        self.with(Int::PlayerKillerStatus, status).with(Int::Tolerance, NEVER_ATTACKS)
    }
}

pub fn all() -> Vec<Template> {
    let plate = [
        "shirt",
        "trousers",
        "helm",
        "breastplate",
        "girth",
        "pauldrons",
        "gauntlets",
        "tassets",
        "greaves",
        "sollerets",
        "spear",
        "shield",
    ];
    vec![
        person("human", "Human", Looks(Male, Tousled, Dye::Brown, 1), Vec::new())
            .with(Int::PhysicsState, IGNORE_COLLISIONS | GRAVITY | EDGE_SLIDE),
        person(
            "greeter",
            "Maren the Greeter",
            Looks(Female, Long, Dye::Copper, 0),
            lots(["shirt", "sea-robe", "shoes"]),
        )
        .villager(
            "Greeter",
            &[
                "Welcome to Larkspur! Use the lifestone before you wander, and help yourself from the \
                 armoury chest.",
                "That coin? It has been there all morning. Take it.",
            ],
        ),
        person("guard", "Warden Oswin", Looks(Male, Tousled, Dye::Black, 4), lots(plate))
            .villager("Warden", &["Capfolk have come down from the barrow again. Thin them out, would you?"])
            .with(Int::RadarBlipColor, GREEN_BLIP),
        person(
            "vendor",
            "Tamsin the Grocer",
            Looks(Female, Elder, Dye::Black, 5),
            lots(["yellowshirt", "breeches", "jerkin", "shoes"]),
        )
        .villager("Grocer", &["Fresh this morning, most of it."])
        .selling(lots([
            "apple",
            "bread",
            "healthpotion",
            "staminapotion",
            "manapotion",
            "healingkit",
            "sack",
            "pouch",
            "lockpick",
            "ust",
            "guide",
            "contract",
            "hoardcontract",
            "shirt",
            "trousers",
            "cap",
            "cloak",
        ])),
        person(
            "smith",
            "Brannoch the Smith",
            Looks(Male, Bald, Dye::Black, 6),
            lots(["redtunic", "breeches", "boots", "bracers", "mace"]),
        )
        .villager("Smith", &["If it has an edge, I sell it."])
        .selling(lots([
            "sword",
            "dagger",
            "axe",
            "mace",
            "spear",
            "greatsword",
            "bow",
            "crossbow",
            "arrow",
            "quarrel",
            "shield",
            "buckler",
            "helm",
            "breastplate",
            "coat",
            "leggings",
            "gauntlets",
            "ingot",
        ])),
        person("mage", "Old Ferrin", Looks(Male, Elder, Dye::White, 1), lots(["robe", "shoes", "wand"]))
            .villager("Scrivener", &["Mind the tapers. They are not for reading by."])
            .selling(
                [
                    lots([
                        "wand",
                        "orb",
                        "manastone",
                        "manapotion",
                        "robe",
                        "pointedhat",
                        "charm",
                        "firescroll",
                        "mendscroll",
                    ]),
                    super::magic::components(),
                ]
                .concat(),
            ),
        person(
            "collector",
            "Isolde the Collector",
            Looks(Female, Tail, Dye::Grey, 3),
            lots(["greenshirt", "breeches", "boots", "blackcloak"]),
        )
        .villager("Collector", &["Keep your pyreals. I deal in barrow tokens."])
        .selling(lots(["gem", "necklace", "blueaetheria"]))
        .with(Float::BuyPrice, 0.01)
        .with(Float::SellPrice, 0.02)
        .with(Data::AlternateCurrency, wire::DataId(super::TOKEN_CLASS)),
        person(
            "innkeeper",
            "Hob the Innkeeper",
            Looks(Male, Elder, Dye::Copper, 2),
            lots(["shirt", "jerkin", "trousers", "shoes"]),
        )
        .villager("Innkeeper", &["Beds are up the stairs. If you go down to the cellar, the larder is not locked."]),
        person("tutor", "Tutor Ansel", Looks(Male, Tousled, Dye::Grey, 3), lots(["shirt", "robe", "shoes", "staff"]))
            .villager(
                "Tutor",
                &["Open the door, take what you like from the chest, and the portal at the far end will \
                 bring you to Larkspur."],
            ),
        person(
            "traveller",
            "Wren",
            Looks(Female, Tail, Dye::Yellow, 1),
            lots(["greenshirt", "trousers", "boots", "cap", "bow"]),
        )
        .playing(killer::NON_KILLER),
        person(
            "killer",
            "Red Corvin",
            Looks(Male, Long, Dye::Black, 2),
            lots(["coat", "breeches", "boots", "blackcloak", "axe"]),
        )
        .playing(killer::KILLER),
        person(
            "duellist",
            "Pell",
            Looks(Male, Tousled, Dye::Yellow, 0),
            lots(["redtunic", "trousers", "boots", "dagger"]),
        )
        .playing(killer::LITE),
        person(
            "admin",
            "Steward Alys",
            Looks(Female, Long, Dye::Black, 6),
            lots(["robe", "pointedhat", "shoes", "orb"]),
        )
        .playing(killer::NON_KILLER)
        .with(Bool::IsAdmin, true),
    ]
}
