//! The smaller tables of game rules.

use super::prelude::*;

/// The emotes typed between asterisks.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct ChatPoseTable {
    pub id: DataId,
    #[serde(skip)]
    pub pose_count: u16,
    #[serde(skip)]
    pub pose_buckets: u16,
    /// What is typed, and the name of the motion.
    #[wire(count = pose_count, with = (Text16, Text16))]
    pub poses: Vec<(String, String)>,
    #[serde(skip)]
    pub emote_count: u16,
    #[serde(skip)]
    pub emote_buckets: u16,
    /// By the name of the motion.
    #[wire(count = emote_count, with = (Text16, Plain))]
    pub emotes: Vec<(String, ChatEmote)>,
}

impl ChatPoseTable {
    pub const ID: DataId = DataId(0x0E00_0007);
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct ChatEmote {
    #[wire(with = Text16)]
    pub my_emote: String,
    #[wire(with = Text16)]
    pub other_emote: String,
}

/// The developers' menu of things to create.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct ObjectHierarchy {
    pub id: DataId,
    pub root: HierarchyNode,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct HierarchyNode {
    #[wire(with = Obfuscated)]
    pub name: String,
    pub weenie: u32,
    pub children: Vec<HierarchyNode>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct BadDataTable {
    pub id: DataId,
    #[wire(with = table::<Bucketed>())]
    pub bad_ids: Table<u32, u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct ContractTable {
    pub id: DataId,
    #[wire(with = table::<Bucketed>())]
    pub contracts: Table<u32, Contract>,
}

impl ContractTable {
    pub const ID: DataId = DataId(0x0E00_001D);
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Contract {
    pub version: u32,
    pub id: u32,
    #[wire(with = Text16)]
    pub name: String,
    #[wire(with = Text16)]
    pub description: String,
    #[wire(with = Text16)]
    pub description_progress: String,
    #[wire(with = Text16)]
    pub start_npc: String,
    #[wire(with = Text16)]
    pub end_npc: String,
    #[wire(with = Text16)]
    pub quest_flag_stamped: String,
    #[wire(with = Text16)]
    pub quest_flag_started: String,
    #[wire(with = Text16)]
    pub quest_flag_finished: String,
    #[wire(with = Text16)]
    pub quest_flag_progress: String,
    #[wire(with = Text16)]
    pub quest_flag_timer: String,
    #[wire(with = Text16)]
    pub quest_flag_repeat_time: String,
    pub start_location: Position,
    pub end_location: Position,
    pub quest_area: Position,
}

/// Words that names may not hold, by audience.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct TabooTable {
    pub id: DataId,
    #[wire(with = table::<Hashed>())]
    pub audiences: Table<u32, Taboos>,
}

impl TabooTable {
    pub const ID: DataId = DataId(0x0E00_001E);
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Taboos {
    pub key: u32,
    pub unknown: u16,
    #[wire(with = list::<u32>().of(NARROW))]
    pub patterns: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct NameFilterTable {
    pub id: DataId,
    #[wire(with = table::<Bucketed<u8>>())]
    pub languages: Table<u32, NameFilter>,
}

impl NameFilterTable {
    pub const ID: DataId = DataId(0x0E00_0020);
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct NameFilter {
    pub maximum_same_characters_in_a_row: u32,
    pub maximum_vowels_in_a_row: u32,
    pub first_n_characters_must_have_a_vowel: u32,
    pub vowel_containing_substring_length: u32,
    #[wire(with = WIDE)]
    pub extra_allowed_characters: String,
    #[wire(with = list::<u32>().of(WIDE))]
    pub compound_letter_groups: Vec<String>,
}

/// Lists of property ids, by type.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct QualityFilter {
    pub id: DataId,
    #[serde(skip)]
    pub int_count: u32,
    #[serde(skip)]
    pub int64_count: u32,
    #[serde(skip)]
    pub bool_count: u32,
    #[serde(skip)]
    pub float_count: u32,
    #[serde(skip)]
    pub data_id_count: u32,
    #[serde(skip)]
    pub instance_id_count: u32,
    #[serde(skip)]
    pub string_count: u32,
    #[serde(skip)]
    pub position_count: u32,
    #[wire(count = int_count)]
    pub ints: Vec<u32>,
    #[wire(count = int64_count)]
    pub int64s: Vec<u32>,
    #[wire(count = bool_count)]
    pub bools: Vec<u32>,
    #[wire(count = float_count)]
    pub floats: Vec<u32>,
    #[wire(count = data_id_count)]
    pub data_ids: Vec<u32>,
    #[wire(count = instance_id_count)]
    pub instance_ids: Vec<u32>,
    #[wire(count = string_count)]
    pub strings: Vec<u32>,
    #[wire(count = position_count)]
    pub positions: Vec<u32>,
    #[serde(skip)]
    pub attribute_count: u32,
    #[serde(skip)]
    pub vital_count: u32,
    #[serde(skip)]
    pub skill_count: u32,
    #[wire(count = attribute_count)]
    pub attributes: Vec<u32>,
    #[wire(count = vital_count)]
    pub vitals: Vec<u32>,
    #[wire(count = skill_count)]
    pub skills: Vec<u32>,
}
