//! Retail's rules for distance and direction.

use glam::Vec3;
use wire::Position;

/// Within this many metres a sound is at its full volume, and in both ears alike.
const NEAR: f32 = 5.0;
/// -50 dB, below which a sound is not played.
const QUIETEST: f32 = 0.003_16;
/// The most that one ear is quieter than the other.
const WIDEST_DECIBELS: f32 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ears {
    pub position: Position,
    /// The direction that is right on the screen.
    pub right: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    pub gain: f32,
    /// For an equal-power panner: -1 is all left, and 1 all right.
    pub pan: f32,
}

impl Mix {
    /// `None` if it is too faint to play.
    pub(super) fn of(offset: Vec3, right: Vec3, volume: f32) -> Option<Self> {
        let distance = offset.length();
        let gain = volume * (NEAR / distance.clamp(NEAR, f32::INFINITY)).powi(2);
        let side = if distance < NEAR { 0.0 } else { offset.with_z(0.0).normalize_or_zero().dot(right) };
        let ratio = 10_f32.powf(side * WIDEST_DECIBELS / 20.0);
        (gain >= QUIETEST).then(|| Self { gain: gain.min(1.0), pan: ratio.atan() / std::f32::consts::FRAC_PI_4 - 1.0 })
    }
}
