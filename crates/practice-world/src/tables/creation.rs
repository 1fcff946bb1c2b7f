//! What a new character can choose among.

use dat::{
    CharGen, EyeStrip, FaceStrip, Gear, Gender, Heritage, ObjDesc, PartChange, Profession, StartArea, TextureChange,
};
use wire::DataId;

use super::skills::SkillId::{self, *};
use crate::effects::SCRIPT_TABLE;
use crate::figure::body::{HairStyle, Sex};
use crate::figure::rig::part;
use crate::figure::{COMBAT_TABLE, MOTION_TABLE};
use crate::look::Material;
use crate::look::dyes::{BASE_PALETTE, Dye, SKIN_SET};
use crate::look::faces::{VARIANTS, strip_texture};
use crate::population::Population;
use crate::template::Data;
use crate::ui::Icon;

/// Each with the place where it begins.
const START_AREAS: [(&str, &str); 2] = [("Larkspur", "start"), ("The Academy", "academy")];

/// Each with its height in hundredths, and its hair colours. Servers know the first four heritages as plain humans.
const HERITAGES: [(&str, u32, [Dye; 4]); 4] = [
    ("Islander", 100, [Dye::Brown, Dye::Copper, Dye::Yellow, Dye::Grey]),
    ("Dunewalker", 102, [Dye::Black, Dye::Brown, Dye::Maroon, Dye::White]),
    ("Riverfolk", 96, [Dye::Black, Dye::Brown, Dye::Blue, Dye::Grey]),
    ("Highlander", 105, [Dye::Copper, Dye::Red, Dye::Yellow, Dye::White]),
];

/// What every character is trained in for nothing.
const FREE: [SkillId; 6] = [ArcaneLore, MagicDefense, Jump, Run, Loyalty, Salvaging];

fn professions() -> Vec<Profession> {
    let profession = |name: &str, icon: Icon, attributes: [u32; 6], specialized: &[SkillId], trained: &[SkillId]| {
        let [strength, endurance, coordination, quickness, focus, willpower] = attributes;
        Profession {
            name: name.to_owned(),
            icon: icon.id(),
            title: super::lore::TITLES.iter().position(|&title| title == name).map_or(0, |index| index as u32 + 1),
            strength,
            endurance,
            coordination,
            quickness,
            focus,
            willpower,
            trained_skills: trained.iter().chain(&FREE).map(|&skill| skill as u32).collect(),
            specialized_skills: specialized.iter().map(|&skill| skill as u32).collect(),
        }
    };
    vec![
        profession("Adventurer", Icon::Map, [55; 6], &[], &[]),
        profession(
            "Archer",
            Icon::Bow,
            [40, 50, 100, 80, 50, 10],
            &[MissileWeapons, MeleeDefense],
            &[Healing, Fletching, MissileDefense, FinesseWeapons],
        ),
        profession(
            "Duelist",
            Icon::Dagger,
            [50, 50, 100, 100, 20, 10],
            &[FinesseWeapons, MeleeDefense, DualWield],
            &[Healing, Lockpick, MissileDefense],
        ),
        profession(
            "Healer",
            Icon::SpellHeal,
            [30, 50, 20, 30, 100, 100],
            &[LifeMagic],
            &[CreatureEnchantment, ItemEnchantment, ManaConversion, Healing, LightWeapons],
        ),
        profession(
            "Stormcaller",
            Icon::SpellLightning,
            [30, 50, 10, 40, 100, 100],
            &[WarMagic],
            &[LifeMagic, ManaConversion, Alchemy],
        ),
        profession(
            "Soldier",
            Icon::Sword,
            [100, 60, 100, 50, 10, 10],
            &[HeavyWeapons, MeleeDefense, Shield],
            &[Healing, TwoHanded],
        ),
    ]
}

fn texture_swap(old: DataId, new: DataId) -> ObjDesc {
    ObjDesc { texture_changes: vec![TextureChange { part: part::HEAD, old, new }], ..ObjDesc::default() }
}

fn gender(population: &Population, sex: Sex, scale: u32, hair: [Dye; 4]) -> Gender {
    let icon = Icon::Person.id();
    let strips = |strip: Material| {
        (0..VARIANTS).map(move |variant| texture_swap(strip.texture(), strip_texture(strip, variant)))
    };
    let plain_strips = |strip| strips(strip).map(|obj_desc| FaceStrip { icon, obj_desc }).collect();
    let hair_style = |style: HairStyle| dat::HairStyle {
        icon,
        bald: style == HairStyle::Bald,
        alternate_setup: DataId::NONE,
        obj_desc: ObjDesc {
            part_changes: vec![PartChange { part: part::HEAD, gfx_obj: style.head(sex) }],
            ..texture_swap(Material::Hair.texture(), Material::Hair.texture())
        },
    };
    let gear = |keys: [&str; 2]| {
        let templates = keys.into_iter().filter_map(|key| population.template(key));
        let gear = templates.map(|item| Gear {
            name: item.name().to_owned(),
            clothing_table: item.id(Data::ClothingBase).unwrap_or_default(),
            weenie: item.class,
        });
        gear.collect()
    };
    Gender {
        name: format!("{sex:?}"),
        scale: if sex == Sex::Female { scale - 4 } else { scale },
        setup: sex.setup(),
        sound_table: crate::sound::table::HUMAN,
        icon,
        base_palette: BASE_PALETTE,
        skin_palette_set: SKIN_SET,
        script_table: SCRIPT_TABLE,
        motion_table: MOTION_TABLE,
        combat_table: COMBAT_TABLE,
        obj_desc: ObjDesc::default(),
        hair_colors: hair.map(Dye::palette_set).into(),
        hair_styles: HairStyle::ALL.map(hair_style).into(),
        eye_colors: [Dye::Brown, Dye::Blue, Dye::Green, Dye::Grey].map(Dye::palette).into(),
        eye_strips: strips(Material::Eyes)
            .map(|obj_desc| EyeStrip { icon, bald_icon: icon, bald_obj_desc: obj_desc.clone(), obj_desc })
            .collect(),
        nose_strips: plain_strips(Material::Nose),
        mouth_strips: plain_strips(Material::Mouth),
        headgears: gear(["cap", "pointedhat"]),
        shirts: gear(["shirt", "tunic"]),
        pants: gear(["trousers", "breeches"]),
        footwear: gear(["boots", "shoes"]),
        clothing_colors: Dye::all().map(|dye| dye as u32).collect(),
    }
}

pub fn char_gen(population: &Population) -> CharGen {
    let heritage = |(name, scale, hair): (&str, u32, [Dye; 4])| Heritage {
        name: name.to_owned(),
        icon: Icon::Person.id(),
        setup: Sex::Male.setup(),
        environment_setup: DataId::NONE,
        attribute_credits: 330,
        skill_credits: 52,
        primary_start_areas: vec![0],
        secondary_start_areas: (1..START_AREAS.len() as u32).collect(),
        skills: Vec::new(),
        templates: professions(),
        genders: Sex::BOTH.map(|sex| (sex as u32, gender(population, sex, scale, hair))).into(),
    };
    let start_area = |(name, place): (&str, &str)| StartArea {
        name: name.to_owned(),
        locations: population.place(place).into_iter().collect(),
    };
    CharGen {
        id: CharGen::ID,
        unknown: 0,
        start_areas: START_AREAS.map(start_area).into(),
        heritages: (1..).zip(HERITAGES.map(heritage)).collect(),
    }
}
