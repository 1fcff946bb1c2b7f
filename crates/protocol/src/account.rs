//! The character screen.

use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct CharacterList {
    pub status: u32,
    pub characters: Vec<CharacterSummary>,
    pub deleted: Vec<CharacterSummary>,
    pub slots: u32,
    /// As the server spells it, which creation and entry must repeat.
    #[wire(with = Text16)]
    pub account: String,
    #[wire(with = Bool32)]
    pub turbine_chat: bool,
    #[wire(with = Bool32)]
    pub throne_of_destiny: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct CharacterSummary {
    pub id: ObjectId,
    #[wire(with = Text16)]
    pub name: String,
    /// Not zero while a deletion can still be undone.
    pub seconds_greyed_out: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct CharacterCreate {
    #[wire(with = Text16)]
    pub account: String,
    /// Always 1.
    pub version: u32,
    pub heritage: Heritage,
    pub gender: Gender,
    pub appearance: Appearance,
    /// The profession's place in the heritage's list.
    pub template: i32,
    pub strength: u32,
    pub endurance: u32,
    pub coordination: u32,
    pub quickness: u32,
    pub focus: u32,
    pub willpower: u32,
    pub slot: u32,
    pub class: ClassId,
    /// Indexed by skill, with [`Self::SKILL_COUNT`] entries.
    pub skills: Vec<Training>,
    #[wire(with = Text16)]
    pub name: String,
    pub start_area: u32,
    #[wire(with = Bool32)]
    pub admin: bool,
    #[wire(with = Bool32)]
    pub sentinel: bool,
    /// ACE does not read it.
    #[wire(with = Trailing(Plain))]
    pub checksum: Option<u32>,
}

impl CharacterCreate {
    /// ACE boots a client that sends any other number.
    pub const SKILL_COUNT: usize = 55;
}

/// Places in CharGen's lists, and shades from 0 to 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Appearance {
    pub eyes: u32,
    pub nose: u32,
    pub mouth: u32,
    pub hair_color: u32,
    pub eye_color: u32,
    pub hair_style: u32,
    /// [`Self::NO_HEADGEAR`] for a bare head.
    pub headgear_style: u32,
    pub headgear_color: u32,
    pub shirt_style: u32,
    pub shirt_color: u32,
    pub pants_style: u32,
    pub pants_color: u32,
    pub footwear_style: u32,
    pub footwear_color: u32,
    pub skin_hue: f64,
    pub hair_hue: f64,
    pub headgear_hue: f64,
    pub shirt_hue: f64,
    pub pants_hue: f64,
    pub footwear_hue: f64,
}

impl Appearance {
    pub const NO_HEADGEAR: u32 = u32::MAX;
}

/// A face, as a barber shows it and as it is sent back.
#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Barber {
    pub base_palette: DataId,
    pub head: DataId,
    pub hair_texture: DataId,
    pub default_hair_texture: DataId,
    pub eyes_texture: DataId,
    pub default_eyes_texture: DataId,
    pub nose_texture: DataId,
    pub default_nose_texture: DataId,
    pub mouth_texture: DataId,
    pub default_mouth_texture: DataId,
    pub skin_palette: DataId,
    pub hair_palette: DataId,
    pub eyes_palette: DataId,
    pub setup: DataId,
    /// The first keeps an Empyrean on the ground.
    pub options: [u32; 2],
}
