//! What a new character can be, and how one grows.

use super::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct CharGen {
    pub id: DataId,
    pub unknown: u32,
    #[wire(with = list::<Compressed>())]
    pub start_areas: Vec<StartArea>,
    #[wire(with = table::<Hashed>())]
    pub heritages: Table<u32, Heritage>,
}

impl CharGen {
    pub const ID: DataId = DataId(0x0E00_0002);
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct StartArea {
    #[wire(with = NARROW)]
    pub name: String,
    #[wire(with = list::<Compressed>())]
    pub locations: Vec<Position>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Heritage {
    #[wire(with = NARROW)]
    pub name: String,
    pub icon: DataId,
    pub setup: DataId,
    pub environment_setup: DataId,
    pub attribute_credits: u32,
    pub skill_credits: u32,
    #[wire(with = list::<Compressed>())]
    pub primary_start_areas: Vec<u32>,
    #[wire(with = list::<Compressed>())]
    pub secondary_start_areas: Vec<u32>,
    /// Costs that differ from the [`SkillTable`]'s.
    #[wire(with = list::<Compressed>())]
    pub skills: Vec<SkillCost>,
    #[wire(with = list::<Compressed>())]
    pub templates: Vec<Profession>,
    #[wire(with = table::<Hashed>())]
    pub genders: Table<u32, Gender>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SkillCost {
    pub skill: u32,
    pub trained_cost: i32,
    pub specialized_cost: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Profession {
    #[wire(with = NARROW)]
    pub name: String,
    pub icon: DataId,
    pub title: u32,
    pub strength: u32,
    pub endurance: u32,
    pub coordination: u32,
    pub quickness: u32,
    pub focus: u32,
    /// The attribute that the game calls Self.
    pub willpower: u32,
    #[wire(with = list::<Compressed>())]
    pub trained_skills: Vec<u32>,
    #[wire(with = list::<Compressed>())]
    pub specialized_skills: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Gender {
    #[wire(with = NARROW)]
    pub name: String,
    /// In hundredths.
    pub scale: u32,
    pub setup: DataId,
    pub sound_table: DataId,
    pub icon: DataId,
    pub base_palette: DataId,
    pub skin_palette_set: DataId,
    pub script_table: DataId,
    pub motion_table: DataId,
    pub combat_table: DataId,
    pub obj_desc: ObjDesc,
    /// [`PaletteSet`]s.
    #[wire(with = list::<Compressed>())]
    pub hair_colors: Vec<DataId>,
    #[wire(with = list::<Compressed>())]
    pub hair_styles: Vec<HairStyle>,
    /// [`Palette`]s.
    #[wire(with = list::<Compressed>())]
    pub eye_colors: Vec<DataId>,
    #[wire(with = list::<Compressed>())]
    pub eye_strips: Vec<EyeStrip>,
    #[wire(with = list::<Compressed>())]
    pub nose_strips: Vec<FaceStrip>,
    #[wire(with = list::<Compressed>())]
    pub mouth_strips: Vec<FaceStrip>,
    #[wire(with = list::<Compressed>())]
    pub headgears: Vec<Gear>,
    #[wire(with = list::<Compressed>())]
    pub shirts: Vec<Gear>,
    #[wire(with = list::<Compressed>())]
    pub pants: Vec<Gear>,
    #[wire(with = list::<Compressed>())]
    pub footwear: Vec<Gear>,
    /// Palette templates.
    #[wire(with = list::<Compressed>())]
    pub clothing_colors: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct HairStyle {
    pub icon: DataId,
    pub bald: bool,
    pub alternate_setup: DataId,
    pub obj_desc: ObjDesc,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct EyeStrip {
    pub icon: DataId,
    pub bald_icon: DataId,
    pub obj_desc: ObjDesc,
    pub bald_obj_desc: ObjDesc,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct FaceStrip {
    pub icon: DataId,
    pub obj_desc: ObjDesc,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Gear {
    #[wire(with = NARROW)]
    pub name: String,
    pub clothing_table: DataId,
    pub weenie: u32,
}

/// Two attributes summed and divided. A first multiplier of zero means that attributes play no part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Formula {
    pub additive_bonus: u32,
    pub attribute1_multiplier: u32,
    pub attribute2_multiplier: u32,
    pub divisor: u32,
    pub attribute1: u32,
    pub attribute2: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct VitalTable {
    pub id: DataId,
    pub health: Formula,
    pub stamina: Formula,
    pub mana: Formula,
}

impl VitalTable {
    pub const ID: DataId = DataId(0x0E00_0003);
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SkillTable {
    pub id: DataId,
    #[wire(with = table::<Bucketed>())]
    pub skills: Table<u32, Skill>,
}

impl SkillTable {
    pub const ID: DataId = DataId(0x0E00_0004);
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Skill {
    #[wire(with = Text16)]
    pub description: String,
    #[wire(with = Text16)]
    pub name: String,
    pub icon: DataId,
    pub trained_cost: i32,
    /// Includes the cost of training.
    pub specialized_cost: i32,
    /// 1 is combat, 2 other, 3 magic.
    pub category: u32,
    #[wire(with = Bool32)]
    pub chargen_use: bool,
    /// 1 if it can be used untrained, 2 if not.
    pub min_level: u32,
    pub formula: Formula,
    pub upper_bound: f64,
    pub lower_bound: f64,
    pub learn_mod: f64,
}

/// The total experience that each rank or level takes.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct ExperienceTable {
    pub id: DataId,
    #[wire(with = LastIndex)]
    #[serde(skip)]
    pub attribute_count: u32,
    #[wire(with = LastIndex)]
    #[serde(skip)]
    pub vital_count: u32,
    #[wire(with = LastIndex)]
    #[serde(skip)]
    pub trained_count: u32,
    #[wire(with = LastIndex)]
    #[serde(skip)]
    pub specialized_count: u32,
    #[wire(with = LastIndex)]
    #[serde(skip)]
    pub level_count: u32,
    #[wire(count = attribute_count)]
    pub attributes: Vec<u32>,
    #[wire(count = vital_count)]
    pub vitals: Vec<u32>,
    #[wire(count = trained_count)]
    pub trained_skills: Vec<u32>,
    #[wire(count = specialized_count)]
    pub specialized_skills: Vec<u32>,
    #[wire(count = level_count)]
    pub levels: Vec<u64>,
    /// Given on reaching each level.
    #[wire(count = level_count)]
    pub skill_credits: Vec<u32>,
}

impl ExperienceTable {
    pub const ID: DataId = DataId(0x0E00_0018);
}
