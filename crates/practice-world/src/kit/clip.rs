//! Poses, and the animations made by moving between them.

use dat::{Animation, Hook, HookDirection, HookKind, Keyframe};
use glam::{EulerRot, Quat, Vec3, Vec4};
use wire::{DataId, Frame};

use crate::archive::{Archive, spare};

const CHANNELS: usize = 13;

/// Numbers that a [`Rig`] turns into the frames of its parts. Any two poses of one rig can be blended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose(pub [Vec3; CHANNELS]);

pub type Rig = fn(&Pose) -> Vec<Frame>;

impl Pose {
    pub fn with(mut self, channel: usize, value: Vec3) -> Self {
        self.0[channel] = value;
        self
    }

    pub fn nudged(self, channel: usize, by: Vec3) -> Self {
        self.with(channel, self.0[channel] + by)
    }
}

/// The turn made of a bow forward, a lean to the right and a turn to the left, in degrees.
pub fn tilt(angles: Vec3) -> Quat {
    Quat::from_euler(EulerRot::ZYX, angles.z.to_radians(), angles.y.to_radians(), -angles.x.to_radians())
}

/// The frame of a part that is joined to another.
pub fn joint(parent: Frame, offset: Vec3, angles: Vec3) -> Frame {
    Frame { origin: parent.origin + parent.rotation * offset, rotation: parent.rotation * tilt(angles) }
}

/// A frame by its place and its [`tilt`].
pub fn placed(origin: Vec3, angles: Vec3) -> Frame {
    Frame { origin, rotation: tilt(angles) }
}

pub fn hook(kind: HookKind) -> Hook {
    Hook { direction: HookDirection::FORWARD, kind }
}

/// An animation in the making.
#[derive(Clone)]
pub struct Take {
    pub poses: Vec<Pose>,
    pub seconds: f32,
    /// How fast it carries the whole object.
    velocity: Vec3,
    /// Each with the fraction of the way through at which it fires.
    hooks: Vec<(f32, Hook)>,
}

impl Take {
    /// A loop of so many frames, from a pose for each phase from 0 up to 1.
    pub fn cycle(seconds: f32, frames: u32, pose: impl Fn(f32) -> Pose) -> Self {
        let poses = (0..frames).map(|frame| pose(frame as f32 / frames as f32)).collect();
        Self { poses, seconds, velocity: Vec3::ZERO, hooks: Vec::new() }
    }

    /// From one pose through others, each reached so many seconds after the last. It never overshoots a key.
    pub fn keyed(start: Pose, steps: &[(f32, Pose)]) -> Self {
        const FRAMERATE: f32 = 20.0;
        let mut keys = vec![(0.0, start)];
        for &(wait, pose) in steps {
            keys.push((keys[keys.len() - 1].0 + wait, pose));
        }
        let seconds = keys[keys.len() - 1].0;
        let frames = (seconds * FRAMERATE).round().max(3.0);
        Self::cycle(seconds, frames as u32, |phase| between(&keys, phase * seconds * frames / (frames - 1.0)))
    }

    pub fn moving(self, velocity: Vec3) -> Self {
        Self { velocity, ..self }
    }

    pub fn hooked(mut self, fraction: f32, hook: Hook) -> Self {
        self.hooks.push((fraction, hook));
        self
    }

    /// Plays a sound from the object's sound table.
    pub fn sounding(self, fraction: f32, sound: u32) -> Self {
        self.hooked(fraction, hook(HookKind::SoundTable { sound }))
    }

    pub fn framerate(&self) -> f32 {
        self.poses.len() as f32 / self.seconds
    }

    pub fn add(&self, archive: &mut Archive, rig: Rig) -> DataId {
        let mut frames: Vec<_> = self.poses.iter().map(|pose| still(rig(pose))).collect();
        for (fraction, hook) in &self.hooks {
            frames[(fraction * (self.poses.len() - 1) as f32) as usize].hooks.push(*hook);
        }
        let step = Frame { origin: self.velocity / self.framerate(), ..Frame::default() };
        archive.animation(frames, (self.velocity != Vec3::ZERO).then_some(step))
    }
}

/// A keyframe with no hooks, rounded so that it compresses.
pub fn still(mut parts: Vec<Frame>) -> Keyframe {
    let rounded = |value: Vec4| (value * 16384.0).round() / 16384.0;
    for Frame { origin, rotation } in &mut parts {
        (*origin, *rotation) = (rounded(origin.extend(0.0)).truncate(), Quat::from_vec4(rounded((*rotation).into())));
    }
    Keyframe { parts, hooks: Vec::new() }
}

impl Archive {
    /// Files keyframes, in each of which the whole object may take a step.
    pub fn animation(&mut self, frames: Vec<Keyframe>, step: Option<Frame>) -> DataId {
        let (num_parts, root_frames) = (frames[0].parts.len() as u32, step.map(|step| vec![step; frames.len()]));
        let animation = Animation { num_parts, root_frames, frames, ..Animation::default() };
        self.share(spare::ANIMATION, animation, |record| &mut record.id)
    }
}

/// A monotone cubic through the keys.
fn between(keys: &[(f32, Pose)], time: f32) -> Pose {
    let next = keys.iter().position(|&(at, _)| at > time).unwrap_or(keys.len() - 1);
    let span = keys[next].0 - keys[next - 1].0;
    let t = ((time - keys[next - 1].0) / span).min(1.0);
    Pose(std::array::from_fn(|channel| {
        let slope = |to: usize| (keys[to].1.0[channel] - keys[to - 1].1.0[channel]) / (keys[to].0 - keys[to - 1].0);
        let tangent = |key: usize| {
            if key == 0 || key == keys.len() - 1 {
                return Vec3::ZERO;
            }
            let (before, after) = (slope(key), slope(key + 1));
            Vec3::select((before * after).cmpgt(Vec3::ZERO), 2.0 * before * after / (before + after), Vec3::ZERO)
        };
        let level = keys[next - 1].1.0[channel].lerp(keys[next].1.0[channel], t * t * (3.0 - 2.0 * t));
        level + (tangent(next - 1) * (1.0 - t) - tangent(next) * t) * t * (1.0 - t) * span
    }))
}
