//! Standing, walking, running and falling, in whatever pose the arms are held.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, vec3};

use super::rig::{ANKLE_HEIGHT, LEFT, RIGHT, rest};
use crate::kit::clip::{Pose, Take};
use crate::kit::motion::Gaits;
use crate::kit::noise::{ease, mix};
use crate::sound::kind as sound;

/// One way of putting a foot before the other.
struct Stride {
    seconds: f32,
    /// The share of the cycle that a foot is on the ground, and how far it moves back meanwhile.
    planted: f32,
    length: f32,
    /// How high the heel is thrown.
    kick: f32,
    crouch: f32,
    bounce: f32,
    bow: f32,
    /// How far the elbows are bent, from 0 to 1.
    pump: f32,
    cloak: f32,
}

const WALK: Stride = Stride {
    seconds: 0.8,
    planted: 0.46,
    length: 0.92,
    kick: 0.15,
    crouch: 0.055,
    bounce: 0.022,
    bow: 5.0,
    pump: 0.15,
    cloak: 14.0,
};
const RUN: Stride = Stride {
    seconds: 0.95,
    planted: 0.26,
    length: 0.98,
    kick: 0.42,
    crouch: 0.05,
    bounce: -0.04,
    bow: 15.0,
    pump: 1.0,
    cloak: 42.0,
};

impl Stride {
    /// An ankle and the dip of its toes. The heel strikes at phase 0.
    fn foot(&self, phase: f32) -> (Vec3, f32) {
        let (front, back) = (self.length * 0.42, self.length * -0.58);
        if phase < self.planted {
            let along = phase / self.planted;
            let heel = ease(0.55, 1.0, along);
            let ankle = vec3(0.0, mix(front, back, along), ANKLE_HEIGHT + heel * 0.085);
            return (ankle, heel * 42.0 - ease(0.2, 0.0, along) * 14.0);
        }
        let along = (phase - self.planted) / (1.0 - self.planted);
        let overrun = -(along * TAU).sin() * 0.14 * self.pump;
        let lift = (along.powf(0.72) * PI).sin() * self.kick + (1.0 - along) * 0.085;
        let dip = mix(42.0, -14.0, ease(0.25, 0.9, along)) + (along * PI).sin() * 40.0 * self.pump * (1.0 - along);
        (vec3(0.0, mix(back, front, ease(0.0, 1.0, along)) + overrun, ANKLE_HEIGHT + lift), dip)
    }

    /// The cycle, with the arms of `guard` if they are not free to swing.
    fn take(&self, guard: Option<Pose>) -> Take {
        // Starting with the legs passing makes for a short way in from standing.
        let start = self.planted / 2.0;
        let take = Take::cycle(self.seconds, 20, |phase| {
            let (swing, beat) = (((phase + start) * TAU).cos(), (phase * 2.0 * TAU).cos());
            let mut pose = rest()
                .hips(-(phase * TAU).cos() * 0.012, 0.0, beat * self.bounce - self.crouch)
                .lean(self.bow * 0.6, 0.0, -swing * 7.0)
                .chest(self.bow * 0.4, 0.0, swing * if guard.is_some() { 10.0 } else { 17.0 })
                .head(-self.bow * 0.7, 0.0, -swing * if guard.is_some() { 3.0 } else { 9.0 })
                .cloak(self.cloak, (phase * 2.0 * TAU).sin() * self.cloak * 0.2);
            for (side, x, lag) in [(LEFT, -0.095, 0.0), (RIGHT, 0.095, 0.5)] {
                let (ankle, dip) = self.foot((phase + start + lag).fract());
                pose = pose.foot(side, ankle.with_x(x), dip);
            }
            let arm = |forward: f32| {
                let (hanging, bent) = (vec3(0.0, 0.04, 0.03), vec3(-0.05, 0.13, 0.21));
                hanging.lerp(bent, self.pump) + vec3(-0.03 * self.pump, 0.24, 0.03 + 0.08 * self.pump) * forward
            };
            match guard {
                Some(guard) => pose.arms_of(guard).swing(Vec3::Y * -swing * 0.04, Vec3::Y * swing * 0.04),
                None => pose.swing(arm(-swing) * vec3(-1.0, 1.0, 1.0), arm(swing)),
            }
        });
        take.sounding(0.5 - start, sound::FOOTSTEP).sounding(1.0 - start, sound::FOOTSTEP)
    }
}

/// Every gait, for one who stands in this pose.
pub fn from(ready: Pose) -> Gaits {
    let guard = (ready != rest()).then_some(ready);
    let (breath, sink) = if guard.is_some() { (1.6, 0.022) } else { (3.6, 0.006) };
    let idle = Take::cycle(breath, 12, |phase| {
        let sunk = 0.5 - 0.5 * (phase * TAU).cos();
        let drift = Vec3::Y * (phase * TAU).sin() * 0.012;
        ready.sway(-sunk * sink, sunk * 2.0).swing(drift, drift).cloak(sunk * 2.0, (phase * TAU).sin() * 2.0)
    });
    let shuffle = |seconds, reach: f32| {
        Take::cycle(seconds, 10, move |phase| {
            let (lift, spread) = ((phase * TAU).sin() * 0.07, reach * (0.5 - 0.5 * (phase * TAU).cos()));
            let left = vec3(-spread, 0.0, (-lift).max(0.0));
            ready.step(left, vec3(spread, 0.0, lift.max(0.0))).sway(-spread * 0.25, 0.0)
        })
    };
    Gaits { idle, walk: WALK.take(guard), run: RUN.take(guard), turn: shuffle(0.6, 0.02), sidestep: shuffle(0.7, 0.22) }
}

/// In the air, with one knee up.
pub fn falling(ready: Pose) -> Take {
    Take::cycle(1.0, 8, |phase| {
        let wobble = (phase * TAU).sin();
        let pose = rest().twist(8.0, 6.0).foot(LEFT, vec3(-0.13, 0.16, 0.42 + wobble * 0.02), 25.0);
        let pose = pose.foot(RIGHT, vec3(0.12, -0.24, 0.24 - wobble * 0.02), 50.0).cloak(55.0, wobble * 12.0);
        if ready == rest() { pose.left(-0.6, -0.08, 1.25).right(0.55, 0.2, 1.32) } else { pose.arms_of(ready) }
    })
}

/// Flat on the back.
pub fn lying() -> Pose {
    let down = rest().hips(0.0, -0.3, -0.86).lean(-88.0, 0.0, 0.0).head(0.0, 0.0, 35.0).cloak(-12.0, 0.0);
    let down = down.foot(LEFT, vec3(-0.22, 0.56, 0.07), -70.0).foot(RIGHT, vec3(0.16, 0.36, 0.08), -30.0);
    down.left(-0.6, -0.06, 1.15).right(0.55, -0.06, 1.72).blade(1.0, 0.0, -0.6).off_blade(-0.5, 0.0, 1.0)
}

/// Reels, sinks to the knees and falls on the back.
pub fn dying() -> Take {
    let struck = rest().hips(0.0, -0.08, -0.04).lean(-10.0, 0.0, 0.0).chest(-16.0, 0.0, 10.0).head(-22.0, 0.0, 0.0);
    let sinking = struck.hips(0.0, -0.25, -0.48).lean(-25.0, 6.0, 0.0).chest(14.0, 0.0, 0.0).head(20.0, 0.0, 0.0);
    let down = lying();
    let steps = [
        (0.2, struck.left(-0.4, 0.25, 1.3).right(0.1, 0.22, 1.3)),
        (0.4, sinking.hands(0.45, 0.2, 1.1)),
        (0.25, down),
        (0.12, down.sway(0.04, 7.0)),
        (0.18, down),
    ];
    Take::keyed(rest(), &steps).sounding(0.1, sound::DEATH)
}
