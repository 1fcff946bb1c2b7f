//! Animations, and the tables that say which to play.

use super::prelude::*;

wire::flags! {
    pub struct AnimationFlags: u32 {
        const ROOT_FRAMES = 0x1;
    }

    pub struct MotionFlags: u8 {
        const VELOCITY = 0x1;
        const OMEGA = 0x2;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Animation {
    pub id: DataId,
    pub flags: AnimationFlags,
    /// How many parts each frame has. Unlike the other counts, it must be set.
    pub num_parts: u32,
    #[serde(skip)]
    pub frame_count: u32,
    /// How the whole object moves in each frame.
    #[wire(flag(flags, AnimationFlags::ROOT_FRAMES), count = frame_count)]
    pub root_frames: Option<Vec<Frame>>,
    #[wire(count = frame_count, with = In(*num_parts as usize))]
    pub frames: Vec<Keyframe>,
}

/// Every part's frame in object space, and what happens on reaching it.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
#[wire(context(part_count: usize))]
pub struct Keyframe {
    #[wire(with = Repeat(part_count, Plain))]
    pub parts: Vec<Frame>,
    pub hooks: Vec<Hook>,
}

/// Its keys are made by [`MotionTable::key`] from a stance and a motion command.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct MotionTable {
    pub id: DataId,
    pub default_style: u32,
    /// Each stance's resting motion.
    pub style_defaults: Table<u32, u32>,
    pub cycles: Table<u32, Motion>,
    pub modifiers: Table<u32, Motion>,
    /// From a key, to a whole motion command.
    pub links: Table<u32, Table<u32, Motion>>,
}

impl MotionTable {
    pub const fn key(style: u32, motion: u32) -> u32 {
        style << 16 | motion & 0xFF_FFFF
    }
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Motion {
    #[serde(skip)]
    pub clip_count: u8,
    pub bitfield: u8,
    #[wire(align)]
    pub flags: MotionFlags,
    #[wire(count = clip_count)]
    pub clips: Vec<Clip>,
    #[wire(flag(flags, MotionFlags::VELOCITY))]
    pub velocity: Option<Vec3>,
    #[wire(flag(flags, MotionFlags::OMEGA))]
    pub omega: Option<Vec3>,
}

/// A stretch of an [`Animation`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Clip {
    pub animation: DataId,
    pub low_frame: i32,
    /// Negative for the last.
    pub high_frame: i32,
    /// Negative to play backwards.
    pub framerate: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct CombatTable {
    pub id: DataId,
    pub maneuvers: Vec<Maneuver>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Maneuver {
    pub style: u32,
    pub attack_height: u32,
    pub attack_type: u32,
    pub min_skill_level: u32,
    pub motion: u32,
}
