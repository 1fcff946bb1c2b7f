//! What holds for the whole world: its calendar, sky, ambience, scenery and kinds of ground.

use super::prelude::*;

wire::flags! {
    pub struct RegionParts: u32 {
        const SOUND = 0x1;
        const SCENES = 0x2;
        const SKY = 0x10;
        const MISC = 0x200;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Region {
    pub id: DataId,
    pub number: u32,
    pub version: u32,
    #[wire(with = Text16)]
    pub name: String,
    pub land: LandDefs,
    pub time: GameTime,
    pub parts: RegionParts,
    #[wire(flag(parts, RegionParts::SKY))]
    pub sky: Option<Sky>,
    #[wire(flag(parts, RegionParts::SOUND))]
    pub ambiences: Option<Vec<Ambience>>,
    #[wire(flag(parts, RegionParts::SCENES))]
    pub scene_types: Option<Vec<SceneType>>,
    pub terrain_types: Vec<TerrainType>,
    pub land_surface: LandSurface,
    #[wire(flag(parts, RegionParts::MISC))]
    pub misc: Option<RegionMisc>,
}

impl Region {
    pub const ID: DataId = DataId(0x1300_0000);
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct LandDefs {
    pub num_block_length: i32,
    pub num_block_width: i32,
    pub square_length: f32,
    pub block_length: i32,
    pub vertex_per_cell: i32,
    pub max_object_height: f32,
    pub sky_height: f32,
    pub road_width: f32,
    /// Always 256 heights.
    #[wire(with = Repeat(256, Plain))]
    pub heights: Vec<f32>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct GameTime {
    pub zero_time_of_year: f64,
    pub zero_year: u32,
    /// In seconds.
    pub day_length: f32,
    pub days_per_year: u32,
    #[wire(with = Text16)]
    pub year_spec: String,
    pub times_of_day: Vec<TimeOfDay>,
    #[wire(with = list::<u32>().of(Text16))]
    pub days_of_week: Vec<String>,
    pub seasons: Vec<Season>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct TimeOfDay {
    pub start: f32,
    #[wire(with = Bool32)]
    pub is_night: bool,
    #[wire(with = Text16)]
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Season {
    pub start: u32,
    #[wire(with = Text16)]
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Sky {
    pub tick_size: f64,
    pub light_tick_size: f64,
    pub day_groups: Vec<DayGroup>,
}

/// One kind of day's weather.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct DayGroup {
    pub chance: f32,
    #[wire(with = Text16)]
    pub name: String,
    pub objects: Vec<SkyObject>,
    pub times: Vec<SkyTime>,
}

/// Times are fractions of a day, and angles degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SkyObject {
    pub begin_time: f32,
    pub end_time: f32,
    pub begin_angle: f32,
    pub end_angle: f32,
    pub texture_velocity: Vec2,
    pub gfx_obj: DataId,
    pub script: DataId,
    pub properties: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SkyTime {
    pub begin: f32,
    pub sun_brightness: f32,
    pub sun_heading: f32,
    pub sun_pitch: f32,
    pub sun_color: Color,
    pub ambient_brightness: f32,
    pub ambient_color: Color,
    pub min_fog: f32,
    pub max_fog: f32,
    pub fog_color: Color,
    pub fog: u32,
    pub replacements: Vec<SkyReplacement>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SkyReplacement {
    pub object_index: u32,
    pub gfx_obj: DataId,
    pub rotate: f32,
    pub transparent: f32,
    pub luminosity: f32,
    pub max_bright: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Ambience {
    pub sound_table: DataId,
    pub sounds: Vec<AmbientSound>,
}

/// With no `base_chance` it plays without a break. The rates are seconds between plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct AmbientSound {
    pub sound: u32,
    pub volume: f32,
    pub base_chance: f32,
    pub min_rate: f32,
    pub max_rate: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SceneType {
    /// An index into the ambiences, or past their end for silence.
    pub ambience: u32,
    pub scenes: Vec<DataId>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct TerrainType {
    #[wire(with = Text16)]
    pub name: String,
    pub color: Color,
    /// Indices into the region's scene types.
    pub scene_types: Vec<u32>,
}

/// How the ground's textures are blended.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct LandSurface {
    /// 0 in every known file.
    pub kind: u32,
    pub base_texture_size: u32,
    pub corner_maps: Vec<AlphaMap>,
    pub side_maps: Vec<AlphaMap>,
    pub road_maps: Vec<AlphaMap>,
    /// By terrain type. The road's is [`LandSurface::ROAD`].
    pub textures: Table<u32, TerrainTexture>,
}

impl LandSurface {
    pub const ROAD: u32 = 32;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct AlphaMap {
    pub code: u32,
    pub texture: DataId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct TerrainTexture {
    pub texture: DataId,
    pub tiling: u32,
    pub max_vert_bright: u32,
    pub min_vert_bright: u32,
    pub max_vert_saturate: u32,
    pub min_vert_saturate: u32,
    pub max_vert_hue: u32,
    pub min_vert_hue: u32,
    pub detail_tiling: u32,
    pub detail_texture: DataId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct RegionMisc {
    pub version: u32,
    pub game_map: DataId,
    pub autotest_map: DataId,
    pub autotest_map_size: u32,
    pub clear_cell: u32,
    pub clear_monster: u32,
}

/// Trees, rocks and the like that are scattered round a vertex of the ground.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Scene {
    pub id: DataId,
    pub objects: Vec<SceneObject>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SceneObject {
    pub model: DataId,
    pub frame: Frame,
    pub frequency: f32,
    pub displace_x: f32,
    pub displace_y: f32,
    pub min_scale: f32,
    pub max_scale: f32,
    pub max_rotation: f32,
    pub min_slope: f32,
    pub max_slope: f32,
    pub align: i32,
    pub orient: i32,
    pub weenie: u32,
}
