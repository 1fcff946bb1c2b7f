//! The lantern wasp, which hovers on glassy wings and has a glowing tail.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};
use wire::Frame;

use super::Beast;
use crate::kit::clip::{Pose, Take, joint, placed};
use crate::kit::motion::Gaits;
use crate::kit::shapes::Shapes;
use crate::look::Material::*;

const SHIFT: usize = 0;
const BODY: usize = 1;
const TAIL: usize = 2;
const WINGS: usize = 3;
const HOVER: f32 = 1.25;

fn frames(Pose(channels): &Pose) -> Vec<Frame> {
    let body = placed(channels[SHIFT] + Vec3::Z * HOVER, channels[BODY]);
    let wing = |side: f32| joint(body, vec3(0.06 * side, 0.0, 0.12), Vec3::Y * side * (channels[WINGS].x - 25.0));
    vec![body, joint(body, vec3(0.0, -0.14, -0.05), channels[TAIL] + Vec3::X * 48.0), wing(1.0), wing(-1.0)]
}

fn flight(bow: f32, bank: f32) -> Take {
    Take::cycle(1.2, 36, |phase| {
        let (sin, cos) = (phase * TAU).sin_cos();
        let pose = Pose::default().with(SHIFT, Vec3::Z * sin * 0.08).with(BODY, vec3(bow, bank, 0.0));
        pose.with(TAIL, Vec3::X * (cos - 1.0) * 5.0).with(WINGS, Vec3::X * (phase * 9.0 * TAU).sin() * 38.0)
    })
}

fn gaits() -> Gaits {
    Gaits {
        idle: flight(0.0, 0.0),
        walk: flight(14.0, 0.0),
        run: flight(26.0, 0.0),
        turn: flight(0.0, 8.0),
        sidestep: flight(0.0, 18.0),
    }
}

pub fn beast() -> Beast {
    let leg = Soot.bough(3, &[vec3(0.08, 0.08, -0.08), vec3(0.19, 0.16, -0.2), vec3(0.13, 0.12, -0.4)], [0.014, 0.005]);
    let feeler = Soot.bough(3, &[vec3(0.03, 0.3, 0.13), vec3(0.08, 0.36, 0.28), vec3(0.14, 0.5, 0.28)], [0.008, 0.004]);
    let eye = Emerald.ball(5, 0.058).at(0.07, 0.3, 0.07);
    let body = Soot.ball(6, 0.15).stretched(1.0, 1.25, 1.0)
        + Pelt.ball(6, 0.11).at(0.0, 0.25, 0.04)
        + (leg.repeated(3, Vec3::NEG_Y * 0.08) + feeler + eye).paired();
    let rings = [
        [0.0, -0.72],
        [0.03, -0.56],
        [0.12, -0.48],
        [0.17, -0.38],
        [0.18, -0.29],
        [0.16, -0.2],
        [0.11, -0.11],
        [0.03, 0.02],
    ];
    let tail = Pelt
        .lathe(7, &rings)
        .recoated(Soot, |centre, _| [-0.62, -0.335, -0.155].iter().any(|band| (centre.z - band).abs() < 0.04));
    let tail = tail.recoated(Emerald, |centre, _| (-0.56..-0.47).contains(&centre.z));
    let outline = [
        vec3(0.0, 0.03, 0.0),
        vec3(0.3, -0.2, 0.0),
        vec3(0.68, -0.2, 0.0),
        vec3(0.74, -0.06, 0.0),
        vec3(0.4, 0.07, 0.0),
    ];
    let wing =
        Glass.polygon(&outline).two_sided() + Soot.bough(3, &[outline[0], outline[4], outline[3]], [0.008, 0.003]);
    let pose =
        |shift, bow, curl| Pose::default().with(SHIFT, shift).with(BODY, Vec3::X * bow).with(TAIL, Vec3::X * curl);
    Beast {
        parts: vec![body, tail, wing.clone(), wing.mirrored()],
        rig: frames,
        radius: 0.6,
        gaits,
        attack: [
            pose(vec3(0.0, -0.3, 0.35), 10.0, 20.0),
            pose(vec3(0.0, 0.55, -0.05), -40.0, -85.0).with(WINGS, Vec3::X * -35.0),
        ],
        dead: pose(Vec3::NEG_Z * (HOVER - 0.17), 0.0, 35.0).with(BODY, Vec3::Y * 165.0).with(WINGS, Vec3::X * 25.0),
    }
}
