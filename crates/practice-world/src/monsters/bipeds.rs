//! Capfolk, which are walking toadstools, and golems.

use dat::{Setup, Sphere};
use glam::{Vec3, vec3};
use wire::DataId;

use crate::archive::Archive;
use crate::figure::body::{Member, Member::*, Sex};
use crate::figure::garments::Seat;
use crate::figure::{self, seated};
use crate::kit::mesh::Mesh;
use crate::kit::shapes::Shapes;
use crate::look::Material::*;

fn biped(archive: &mut Archive, id: DataId, head: Mesh, member: fn(Member) -> Mesh) -> Setup {
    let pieces = Member::ALL.map(|which| (Seat::Body(which), member(which))).into_iter().chain([(Seat::Head, head)]);
    let setup = figure::setup(id, pieces.flat_map(|(seat, mesh)| seated(archive, seat, mesh)));
    Setup { selection_sphere: Sphere { origin: Vec3::Z * 1.05, radius: 1.15 }, ..setup }
}

pub fn capfolk(archive: &mut Archive, id: DataId) -> Setup {
    let cap = Pelt.lathe(10, &[[0.2, 0.3], [0.66, 0.26], [0.62, 0.42], [0.38, 0.64], [0.0, 0.74]]).shaded(0.35, 0.9);
    let spot = |tilt: f32, reach: f32, size: f32| {
        Linen.ball(5, size).stretched(1.0, 1.0, 0.3).about_x(-tilt).at(
            0.0,
            reach,
            0.8 - reach * reach * 0.62 - reach * 0.2,
        )
    };
    let spots = spot(44.0, 0.54, 0.1).ringed(5) + spot(16.0, 0.24, 0.09).about_z(30.0).ringed(3);
    let eye = Soot.ball(6, 0.055).stretched(1.0, 0.5, 1.2) + Lamp.ball(4, 0.022).at(0.0, 0.024, 0.0);
    let brow = Bark.beam(vec3(0.03, 0.255, 0.17), vec3(0.17, 0.215, 0.23), 0.03);
    let face = (eye.at(0.1, 0.235, 0.12) + brow).paired() + Soot.block(0.13, 0.03, 0.025).at(0.0, 0.25, -0.02);
    let stalk = Linen.lathe(8, &[[0.23, -0.12], [0.25, 0.05], [0.22, 0.32]]);
    let head = (cap.recoated(Straw, |_, facing| facing.z < -0.5) + spots).about_x(10.0) + stalk + face;
    biped(archive, id, head, |member| match member {
        Chest => {
            Linen.lathe(8, &[[0.27, -0.04], [0.25, 0.2], [0.2, 0.44]])
                + Straw.lathe(8, &[[0.36, 0.28], [0.23, 0.42]]).roughened(0.02, 1)
        }
        Abdomen => {
            Linen.lathe(8, &[[0.14, -0.26], [0.28, -0.1], [0.27, 0.1]])
                + Leaf.lathe(7, &[[0.35, -0.28], [0.28, 0.0]]).roughened(0.035, 2)
        }
        Thigh => member.clad(Sex::Male, Linen, 0.03),
        UpperArm => Wood.rod(5, vec3(0.1, 0.0, -0.3), Vec3::ZERO, [0.05, 0.07]),
        Forearm => member.clad(Sex::Male, Wood, 0.015).at(0.1, 0.0, 0.0),
        Hand => member.clad(Sex::Male, Bark, 0.04).at(0.05, 0.0, 0.0),
        _ => member.clad(Sex::Male, if member == Shin { Linen } else { Bark }, 0.025),
    })
}

pub fn golem(archive: &mut Archive, id: DataId) -> Setup {
    fn stone(size: [f32; 3], z: f32, seed: u32) -> Mesh {
        let stone = Pelt.lump(6, 1.0, seed).stretched(size[0], size[1], size[2]).at(0.0, 0.0, z);
        stone.recoated(Leaf, |_, facing| facing.z > 0.86 && size[0] > 0.18)
    }
    let eyes = Azure.block(0.055, 0.04, 0.025).at(0.055, 0.18, 0.11).paired();
    let head =
        stone([0.15, 0.16, 0.16], 0.1, 1).at(0.0, 0.04, 0.0) + Pelt.block(0.26, 0.1, 0.05).at(0.0, 0.16, 0.145) + eyes;
    biped(archive, id, head, |member| match member {
        Chest => {
            let spines = Azure.crystal(0.05, 0.36).about_x(35.0).about_y(20.0).at(0.12, -0.16, 0.36).paired();
            stone([0.36, 0.27, 0.31], 0.25, 2) + spines + Azure.crystal(0.05, 0.18).at(0.0, 0.255, 0.16)
        }
        Abdomen => stone([0.23, 0.18, 0.17], 0.0, 3),
        Thigh => stone([0.13, 0.14, 0.28], -0.2, 4).at(0.03, 0.0, 0.0),
        Shin => stone([0.15, 0.16, 0.27], -0.24, 5).at(0.03, 0.0, 0.0),
        Foot => stone([0.13, 0.18, 0.08], -0.03, 6).at(0.03, 0.04, 0.0),
        Toe => stone([0.1, 0.08, 0.05], 0.0, 7).at(0.03, 0.07, 0.0),
        UpperArm => {
            stone([0.19, 0.18, 0.16], 0.03, 8).at(0.12, 0.0, 0.0) + stone([0.1, 0.1, 0.19], -0.18, 9).at(0.1, 0.0, 0.0)
        }
        Forearm => stone([0.14, 0.14, 0.21], -0.16, 10).at(0.1, 0.0, 0.0),
        Hand => stone([0.13, 0.14, 0.14], -0.13, 11).at(0.1, 0.0, 0.0),
    })
}
