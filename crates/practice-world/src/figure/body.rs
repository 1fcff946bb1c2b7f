//! The bare figure. Each part is modelled about its joint, and limbs are those of the right side.

use glam::{vec2, vec3};

use crate::kit::mesh::Mesh;
use crate::kit::shapes::{Ring, Shapes};
use crate::look::Material::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sex {
    Male = 1,
    Female = 2,
}

impl Sex {
    pub const BOTH: [Self; 2] = [Self::Male, Self::Female];
}

/// A part of the body, whichever side it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Member {
    Abdomen,
    Thigh,
    Shin,
    Foot,
    Toe,
    Chest,
    UpperArm,
    Forearm,
    Hand,
}

use Member::*;

impl Member {
    pub const ALL: [Self; 9] = [Abdomen, Thigh, Shin, Foot, Toe, Chest, UpperArm, Forearm, Hand];

    #[rustfmt::skip]
    fn rings(self, sex: Sex) -> &'static [Ring] {
        match (self, sex) {
            (Abdomen, Sex::Male) => &[[-0.14, 0.06, 0.06, 0.0], [-0.06, 0.168, 0.112, -0.008], [0.04, 0.156, 0.106, -0.004], [0.13, 0.138, 0.094, 0.0]],
            (Abdomen, Sex::Female) => &[[-0.14, 0.06, 0.06, 0.0], [-0.06, 0.176, 0.116, -0.012], [0.03, 0.158, 0.104, -0.006], [0.13, 0.116, 0.082, 0.0]],
            (Chest, Sex::Male) => &[[-0.03, 0.14, 0.096, 0.0], [0.1, 0.152, 0.108, 0.006], [0.26, 0.188, 0.128, 0.014], [0.385, 0.196, 0.1, 0.0], [0.455, 0.075, 0.062, -0.006]],
            (Chest, Sex::Female) => &[[-0.03, 0.122, 0.086, 0.0], [0.12, 0.126, 0.088, 0.004], [0.245, 0.158, 0.126, 0.028], [0.38, 0.184, 0.084, 0.0], [0.445, 0.06, 0.052, -0.006]],
            (Thigh, _) => &[[-0.46, 0.052, 0.056, 0.0], [-0.36, 0.063, 0.069, 0.005], [-0.13, 0.084, 0.094, 0.004], [0.04, 0.066, 0.078, 0.0]],
            (Shin, _) => &[[-0.44, 0.037, 0.041, 0.0], [-0.31, 0.043, 0.047, 0.0], [-0.13, 0.061, 0.068, -0.01], [-0.01, 0.056, 0.062, 0.003], [0.04, 0.036, 0.04, 0.004]],
            (Foot, _) => &[[-0.088, 0.05, 0.1, 0.036], [-0.04, 0.048, 0.096, 0.034], [0.02, 0.038, 0.046, 0.0]],
            (Toe, _) => &[[-0.028, 0.05, 0.058, 0.022], [0.002, 0.048, 0.054, 0.02], [0.024, 0.032, 0.032, -0.004]],
            (UpperArm, _) => &[[-0.315, 0.037, 0.04, 0.0], [-0.17, 0.049, 0.055, 0.0], [-0.04, 0.06, 0.064, 0.0], [0.03, 0.048, 0.054, 0.0], [0.056, 0.02, 0.026, 0.0]],
            (Forearm, _) => &[[-0.27, 0.028, 0.031, 0.0], [-0.08, 0.045, 0.048, 0.0], [0.025, 0.034, 0.036, 0.0]],
            (Hand, _) => &[[-0.125, 0.02, 0.036, 0.0], [-0.09, 0.034, 0.049, 0.0], [-0.04, 0.03, 0.046, 0.0], [0.01, 0.024, 0.028, 0.0]],
        }
    }

    /// The part in a material, thickened by `pad`.
    pub fn clad(self, sex: Sex, material: Material, pad: f32) -> Mesh {
        let slim =
            if sex == Sex::Female && matches!(self, UpperArm | Forearm | Hand | Foot | Toe) { 0.86 } else { 1.0 };
        let padded = |&[z, width, depth, forward]: &Ring| [z, width * slim + pad, depth * slim + pad, forward];
        let rings: Vec<_> = self.rings(sex).iter().map(padded).collect();
        let mut mesh = material.loft(if matches!(self, Abdomen | Chest) { 8 } else { 6 }, &rings);
        if self == Hand {
            mesh += material.rod(4, vec3(-0.012, 0.03, -0.02), vec3(-0.026, 0.062, -0.075), [0.018 + pad, 0.012]);
        }
        mesh.shaded(0.45, 0.75)
    }

    /// The part as it is with nothing on but smallclothes.
    pub fn bare(self, sex: Sex) -> Mesh {
        let covered = |height: f32| match self {
            Abdomen => height < 0.04,
            Thigh => height > -0.2,
            Chest => sex == Sex::Female && (0.12..0.36).contains(&height),
            _ => false,
        };
        self.clad(sex, Skin, 0.0).recoated(Linen, |centre, _| covered(centre.z))
    }
}

/// The heights between which the mouth, nose and eyes strips lie.
const BANDS: [f32; 4] = [0.052, 0.108, 0.142, 0.222];
/// The width that a strip covers.
const FACE_WIDTH: f32 = 0.22;

/// A head with no hair, about the base of the neck.
pub fn head(sex: Sex) -> Mesh {
    let jaw = if sex == Sex::Male { 0.0 } else { 0.008 };
    let [chin, lip, cheek, brow] = BANDS;
    let rings = [
        [0.03, 0.036 - jaw, 0.04, 0.052],
        [chin, 0.066 - jaw, 0.078, 0.028],
        [lip, 0.088 - jaw / 2.0, 0.1, 0.012],
        [cheek, 0.094, 0.106, 0.006],
        [brow, 0.096, 0.108, 0.004],
        [0.272, 0.076, 0.088, 0.0],
        [0.298, 0.036, 0.044, 0.0],
    ];
    let mut skull = Skin.loft(8, &rings).shaded(0.6, 0.6);
    for (strip, band) in [Mouth, Nose, Eyes].into_iter().zip(BANDS.windows(2)) {
        let (foot, top) = (band[0], band[1]);
        let uv = |point: glam::Vec3| vec2(0.5 + point.x / FACE_WIDTH, 0.02 + 0.96 * (top - point.z) / (top - foot));
        skull = skull.recoated(strip, |at, facing| facing.y > 0.4 && (foot..top).contains(&at.z)).mapped(strip, uv);
    }
    let nose =
        Skin.loft(3, &[[0.116, 0.006, 0.004, -0.11], [0.126, 0.01, 0.01, -0.114], [0.178, 0.004, 0.002, -0.108]]);
    let ear = Skin.loft(4, &[[0.12, 0.004, 0.008, 0.004], [0.15, 0.01, 0.016, 0.0], [0.18, 0.008, 0.012, -0.004]]);
    let neck = Skin.drum(6, 0.048 - jaw, -0.04, 0.08).shaded(0.55, 0.3);
    skull + nose.about_z(180.0).shaded(0.45, 0.7) + ear.at(0.099, 0.0, 0.0).paired().shaded(0.4, 0.55) + neck
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HairStyle {
    Tousled,
    Long,
    Tail,
    /// A beard on a man and a bun on a woman.
    Elder,
    Bald,
}

impl HairStyle {
    pub const ALL: [Self; 5] = [Self::Tousled, Self::Long, Self::Tail, Self::Elder, Self::Bald];

    pub fn mesh(self, sex: Sex) -> Mesh {
        let crown = [[0.226, 0.108, 0.122, -0.002], [0.28, 0.094, 0.108, 0.0], [0.32, 0.048, 0.06, 0.0]];
        let cap = Hair.loft(8, &crown) + fringe(0.29);
        let hair = match (self, sex) {
            (Self::Bald, _) => return Mesh::default(),
            (Self::Tousled, _) => cap + nape(),
            (Self::Long, _) => {
                let fall = [[-0.05, 0.08, 0.03, -0.095], [0.06, 0.118, 0.07, -0.052], [0.23, 0.112, 0.09, -0.036]];
                cap + Hair.loft(8, &fall)
            }
            (Self::Tail, _) => {
                let tail = [[-0.06, 0.006, 0.006, -0.16], [0.1, 0.04, 0.036, -0.18], [0.24, 0.024, 0.03, -0.14]];
                cap + nape() + Hair.loft(5, &tail)
            }
            (Self::Elder, Sex::Male) => {
                let beard = [[-0.04, 0.016, 0.014, 0.105], [0.02, 0.06, 0.046, 0.075], [0.068, 0.086, 0.07, 0.046]];
                cap + nape() + Hair.loft(6, &beard)
            }
            (Self::Elder, Sex::Female) => cap + nape() + Hair.ball(6, 0.058).at(0.0, -0.115, 0.295),
        };
        hair.shaded(0.25, 0.8).dappled(0.1)
    }
}

/// Locks that fall over the brow from a height.
pub fn fringe(root: f32) -> Mesh {
    let lock = |(x, tip): (f32, f32)| Hair.rod(4, vec3(x * 0.5, 0.075, root), vec3(x, 0.126, tip), [0.034, 0.006]);
    let temple = Hair.rod(4, vec3(0.094, 0.045, 0.24), vec3(0.1, 0.05, 0.13), [0.018, 0.005]).paired();
    temple + [(-0.07, 0.205), (-0.02, 0.222), (0.06, 0.21)].into_iter().map(lock).sum()
}

/// The short hair behind the ears, which shows under a hat.
pub fn nape() -> Mesh {
    Hair.loft(8, &[[0.085, 0.066, 0.05, -0.05], [0.15, 0.098, 0.072, -0.046], [0.23, 0.106, 0.094, -0.03]])
}
