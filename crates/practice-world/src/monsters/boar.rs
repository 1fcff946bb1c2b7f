//! The boar.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};
use wire::Frame;

use super::Beast;
use crate::kit::clip::{Pose, Take, joint, placed};
use crate::kit::mesh::Mesh;
use crate::kit::motion::Gaits;
use crate::kit::shapes::Shapes;
use crate::look::Material::*;

const SHIFT: usize = 0;
const BODY: usize = 1;
const HEAD: usize = 2;
const TAIL: usize = 3;
/// Four channels, each the swing of a leg and the bend of its knee.
const LEGS: usize = 4;
const HIPS: [Vec3; 4] =
    [vec3(-0.2, 0.32, -0.14), vec3(0.2, 0.32, -0.14), vec3(-0.18, -0.42, -0.14), vec3(0.18, -0.42, -0.14)];

fn frames(Pose(channels): &Pose) -> Vec<Frame> {
    let body = placed(channels[SHIFT] + Vec3::Z * 0.64, channels[BODY]);
    let mut frames = vec![
        body,
        joint(body, vec3(0.0, 0.5, 0.02), channels[HEAD]),
        joint(body, vec3(0.0, -0.66, 0.1), channels[TAIL]),
    ];
    for (hip, leg) in HIPS.into_iter().zip(&channels[LEGS..]) {
        let thigh = joint(body, hip, Vec3::X * leg.x);
        frames.extend([thigh, joint(thigh, Vec3::NEG_Z * 0.25, Vec3::X * leg.y)]);
    }
    frames
}

/// Legs that swing by so many degrees, each so far behind in the cycle.
fn stride(seconds: f32, swing: f32, lags: [f32; 4], bound: f32) -> Take {
    Take::cycle(seconds, 12, |phase| {
        let (sin, cos) = (phase * TAU).sin_cos();
        let pose = Pose::default()
            .with(SHIFT, Vec3::Z * (cos * bound - swing * 0.0006))
            .with(BODY, vec3(sin * bound * 110.0, cos * 2.0, 0.0));
        let pose = pose.with(HEAD, Vec3::X * -sin * 5.0).with(TAIL, vec3(swing, sin * 20.0, 0.0));
        (LEGS..).zip(lags).fold(pose, |pose, (leg, lag)| {
            let (sin, cos) = ((phase + lag) * TAU).sin_cos();
            pose.with(leg, vec3(sin * swing, (-cos).max(0.0) * swing * 1.5, 0.0))
        })
    })
}

fn gaits() -> Gaits {
    const TROT: [f32; 4] = [0.0, 0.5, 0.5, 0.0];
    let rooting = Take::cycle(3.0, 30, |phase| {
        let down = 0.5 - 0.5 * (phase * TAU).cos();
        let pose = Pose::default().with(HEAD, vec3(down * 26.0, 0.0, (phase * 4.0 * TAU).sin() * 9.0 * down));
        pose.with(BODY, Vec3::X * down * 3.0).with(TAIL, Vec3::Y * (phase * 5.0 * TAU).sin() * 30.0)
    });
    Gaits {
        idle: rooting,
        walk: stride(0.45, 32.0, TROT, 0.012),
        run: stride(0.5, 44.0, [0.0, 0.1, 0.5, 0.6], 0.06),
        turn: stride(0.5, 12.0, TROT, 0.0),
        sidestep: stride(0.5, 14.0, TROT, 0.0),
    }
}

pub fn beast() -> Beast {
    // Lofts are upright, so these are tipped forward: a ring's fourth number becomes how far down it is.
    let along = |mesh: Mesh| mesh.about_x(-90.0).shaded(0.2, 0.8).dappled(0.08);
    let trunk = [
        [-0.7, 0.12, 0.13, 0.0],
        [-0.48, 0.26, 0.27, 0.02],
        [0.0, 0.31, 0.32, 0.0],
        [0.34, 0.32, 0.38, -0.04],
        [0.58, 0.22, 0.27, -0.02],
    ];
    let bristle = |step: i32| {
        Soot.rod(
            3,
            vec3(0.0, 0.46 - 0.13 * step as f32, 0.3),
            vec3(0.0, 0.36 - 0.14 * step as f32, 0.6 - 0.035 * step as f32),
            [0.05, 0.0],
        )
    };
    let body = along(Pelt.loft(7, &trunk)) + (0..7).map(bristle).sum();
    let skull = along(Pelt.loft(6, &[[-0.05, 0.22, 0.26, 0.0], [0.22, 0.18, 0.19, 0.04], [0.48, 0.085, 0.085, 0.14]]));
    let tusk =
        Linen.bough(4, &[vec3(0.08, 0.38, -0.17), vec3(0.17, 0.45, -0.1), vec3(0.18, 0.46, 0.06)], [0.032, 0.004]);
    let ear = Pelt.rod(3, vec3(0.13, 0.08, 0.14), vec3(0.27, 0.04, 0.34), [0.06, 0.0]);
    let snout = Blossom.rod(6, vec3(0.0, 0.47, -0.14), vec3(0.0, 0.53, -0.15), [0.085, 0.095]);
    let head = skull + snout + (tusk + ear + Ember.ball(4, 0.024).at(0.135, 0.26, 0.04)).paired();
    let tail = Soot.bough(3, &[Vec3::ZERO, vec3(0.0, -0.1, -0.04), vec3(0.0, -0.13, -0.24)], [0.015, 0.028]);
    let thigh = Pelt.lathe(5, &[[0.055, -0.28], [0.125, 0.08]]).shaded(0.2, 0.5);
    let shin = Pelt.lathe(5, &[[0.04, -0.18], [0.056, 0.02]]).shaded(0.1, 0.25)
        + Soot.lathe(5, &[[0.055, -0.25], [0.044, -0.17]]);
    let pose = |shift, body, head| Pose::default().with(SHIFT, shift).with(BODY, body).with(HEAD, head);
    Beast {
        parts: [body, head, tail].into_iter().chain([thigh, shin].into_iter().cycle().take(8)).collect(),
        rig: frames,
        radius: 0.55,
        gaits,
        attack: [
            pose(vec3(0.0, -0.2, -0.04), Vec3::X * 6.0, Vec3::X * 28.0),
            pose(vec3(0.0, 0.5, 0.1), Vec3::X * -14.0, vec3(-30.0, 20.0, 0.0)),
        ],
        dead: pose(Vec3::NEG_Z * 0.34, Vec3::Y * 88.0, Vec3::X * 14.0),
    }
}
