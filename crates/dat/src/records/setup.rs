//! Objects made of several meshes.

use super::prelude::*;

wire::flags! {
    pub struct SetupFlags: u32 {
        const PARENTS = 0x1;
        const SCALES = 0x2;
        const FREE_HEADING = 0x4;
        /// Collision uses the parts' trees in place of spheres and cylinders.
        const PHYSICS_BSP = 0x8;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Setup {
    pub id: DataId,
    pub flags: SetupFlags,
    /// [`GfxObj`]s.
    pub parts: Vec<DataId>,
    #[wire(flag(flags, SetupFlags::PARENTS), with = Repeat(parts.len(), Plain))]
    pub parents: Option<Vec<u32>>,
    #[wire(flag(flags, SetupFlags::SCALES), with = Repeat(parts.len(), Plain))]
    pub scales: Option<Vec<Vec3>>,
    /// Where a held child goes, by parent location.
    pub holding_locations: Table<u32, Attachment>,
    pub connection_points: Table<u32, Attachment>,
    /// Still poses, by placement.
    #[wire(with = table::<u32>().of(In(parts.len())))]
    pub placements: Table<u32, Keyframe>,
    pub cylinders: Vec<Cylinder>,
    pub spheres: Vec<Sphere>,
    pub height: f32,
    pub radius: f32,
    pub step_up_height: f32,
    pub step_down_height: f32,
    pub sorting_sphere: Sphere,
    pub selection_sphere: Sphere,
    pub lights: Table<u32, Light>,
    pub default_animation: DataId,
    pub default_script: DataId,
    pub default_motion_table: DataId,
    pub default_sound_table: DataId,
    pub default_script_table: DataId,
}

impl Setup {
    pub const HUMAN: DataId = DataId(0x0200_0001);
    pub const DEFAULT_PLACEMENT: u32 = 0;
    pub const RESTING_PLACEMENT: u32 = 0x65;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Attachment {
    /// Negative for the object itself.
    pub part: i32,
    pub frame: Frame,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Light {
    pub frame: Frame,
    pub color: Color,
    pub intensity: f32,
    pub falloff: f32,
    pub cone_angle: f32,
}
