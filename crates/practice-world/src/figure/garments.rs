//! Clothes and armour. Each replaces whole parts of the body, as retail's do.

use glam::{Vec3, vec3};

use super::body::{Member, Member::*, Sex, fringe, head, nape};
use super::rig::CLOAK_PANEL;
use crate::kit::mesh::{Coat, Mesh, extent};
use crate::kit::shapes::Shapes;
use crate::look::Material::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Garment {
    Shirt,
    Tunic,
    Trousers,
    Breeches,
    Boots,
    Shoes,
    Robe,
    Cloak,
    Cap,
    PointedHat,
    Jerkin,
    Coat,
    Leggings,
    Helm,
    Breastplate,
    Girth,
    Pauldrons,
    Bracers,
    Gauntlets,
    Tassets,
    Greaves,
    Sollerets,
}

/// Where a piece of a garment goes.
#[derive(Clone, Copy)]
pub enum Seat {
    Body(Member),
    Head,
    CloakPanel(usize),
}

/// A band round a part.
fn band(material: Material, sides: u32, [width, depth]: [f32; 2], z: f32, height: f32) -> Mesh {
    material.loft(sides, &[[z, width, depth, 0.0], [z + height, width, depth, 0.0]])
}

/// A cone of cloth or plate that widens downward.
fn flare(material: Material, radii: [f32; 2], foot: f32, top: f32) -> Mesh {
    material.lathe(6, &[[radii[0], foot], [radii[1], top]])
}

fn belt(pad: f32) -> Mesh {
    let buckle = Gold.block(0.055, 0.02, 0.056).at(0.0, 0.11 + pad, 0.042);
    band(Leather, 8, [0.16 + pad, 0.113 + pad], 0.046, 0.048) + buckle
}

fn skirt(material: Material, hem: f32) -> Mesh {
    material.loft(
        8,
        &[
            [hem, 0.225, 0.17, 0.0],
            [-0.04, 0.195, 0.135, -0.002],
            [0.05, 0.166, 0.116, -0.004],
            [0.13, 0.146, 0.102, 0.0],
        ],
    )
}

fn collar(material: Material) -> Mesh {
    material.loft(8, &[[0.43, 0.1, 0.086, -0.002], [0.485, 0.074, 0.07, -0.01]])
}

fn spaulder(material: Material, trim: Material) -> Mesh {
    let dome = material.lathe(7, &[[0.1, -0.06], [0.098, 0.01], [0.064, 0.066], [0.0, 0.088]]).shaded(0.4, 1.0);
    (dome + flare(trim, [0.106, 0.104], -0.075, -0.055)).about_y(16.0).at(0.012, 0.0, 0.0)
}

fn cloak_panel(panel: usize) -> Mesh {
    let edge = |level: usize, z: f32| {
        let (half, fold) = (0.165 + 0.036 * level as f32, 0.012 + 0.014 * level as f32);
        [(-1.0, 0.07), (-0.62, -fold), (-0.25, 0.0), (0.25, -fold), (0.62, 0.0), (1.0, 0.07)]
            .map(|(x, y)| vec3(x * half, y - 0.02, z))
    };
    let (top, foot) = (edge(panel, 0.012), edge(panel + 1, -CLOAK_PANEL - 0.012));
    let folds = (0..5).map(|at| Cloak.polygon(&[foot[at], foot[at + 1], top[at + 1], top[at]]));
    let shade = |level: usize| 0.75 - 0.13 * level as f32;
    let cloth = folds.sum::<Mesh>().shaded(shade(panel + 1), shade(panel)).two_sided();
    if panel == 2 {
        let hem = |at: usize| {
            Gold.polygon(&[foot[at] - Vec3::Z * 0.035, foot[at + 1] - Vec3::Z * 0.035, foot[at + 1], foot[at]])
        };
        return cloth + (0..5).map(hem).sum::<Mesh>().two_sided();
    } else if panel == 1 {
        return cloth;
    }
    let device = Gold.plate(&[[0.0, -0.28], [0.065, -0.18], [0.0, -0.08], [-0.065, -0.18]], 0.01).at(0.0, -0.046, 0.0);
    let mantle =
        Cloak.loft(8, &[[-0.06, 0.235, 0.148, 0.125], [0.015, 0.205, 0.124, 0.118], [0.085, 0.094, 0.09, 0.1]]);
    cloth + device + mantle.shaded(0.55, 0.8) + Gold.ball(6, 0.026).at(0.0, 0.26, -0.005)
}

impl Garment {
    #[rustfmt::skip]
    pub const ALL: [Self; 22] = [
        Self::Shirt, Self::Tunic, Self::Trousers, Self::Breeches, Self::Boots, Self::Shoes, Self::Robe, Self::Cloak,
        Self::Cap, Self::PointedHat, Self::Jerkin, Self::Coat, Self::Leggings, Self::Helm, Self::Breastplate,
        Self::Girth, Self::Pauldrons, Self::Bracers, Self::Gauntlets, Self::Tassets, Self::Greaves, Self::Sollerets,
    ];

    /// The material that takes its dye.
    pub fn cloth(self) -> Material {
        match self {
            Self::Shirt | Self::Tunic => Shirt,
            Self::Trousers | Self::Breeches => Trousers,
            Self::Boots | Self::Shoes | Self::Sollerets => Boots,
            Self::Robe | Self::Jerkin | Self::Coat | Self::Breastplate => Cuirass,
            Self::Cloak => Cloak,
            Self::Cap | Self::PointedHat | Self::Helm => Hat,
            Self::Leggings | Self::Tassets => Tassets,
            Self::Girth => Girth,
            Self::Pauldrons => Pauldrons,
            Self::Bracers => Bracers,
            Self::Gauntlets => Gloves,
            Self::Greaves => Greaves,
        }
    }

    /// How it lies on the ground: armour as one of its pieces, and cloth folded and tied.
    pub fn dropped(self) -> Mesh {
        let cloth = self.cloth();
        if matches!(cloth, Shirt | Trousers | Cloak) || matches!(self, Self::Robe | Self::Coat | Self::Leggings) {
            let folded = cloth.loft(4, &[[0.0, 0.2, 0.15, 0.0], [0.05, 0.21, 0.16, 0.0], [0.09, 0.18, 0.13, 0.0]]);
            return folded + Leather.block(0.03, 0.33, 0.096);
        }
        let mut piece = self.pieces(Sex::Male).swap_remove(0).1;
        piece.faces.retain(|face| ![Skin, Hair, Eyes, Nose, Mouth].map(Coat::from).contains(&face.coat));
        let (low, _) = extent(piece.points());
        piece.at(0.0, 0.0, -low.z)
    }

    pub fn pieces(self, sex: Sex) -> Vec<(Seat, Mesh)> {
        let cloth = self.cloth();
        let piece = |member: Member, pad: f32, trim: Mesh| (Seat::Body(member), member.clad(sex, cloth, pad) + trim);
        let plain = |member, pad| piece(member, pad, Mesh::default());
        let over_skin = |member: Member, trim: Mesh| (Seat::Body(member), member.bare(sex) + trim);
        let hat = |hat: Mesh| vec![(Seat::Head, head(sex) + nape() + fringe(0.23) + hat)];
        let knee = || cloth.ball(6, 0.06).stretched(1.0, 0.8, 1.1).at(0.0, 0.042, -0.005).shaded(0.5, 1.0);
        let sole = || Timber.loft(6, &[[-0.09, 0.061, 0.11, 0.036], [-0.07, 0.061, 0.11, 0.036]]);
        match self {
            Self::Shirt => vec![
                piece(Chest, 0.006, collar(Linen)),
                plain(UpperArm, 0.008),
                piece(Forearm, 0.007, flare(Linen, [0.041, 0.046], -0.255, -0.205)),
            ],
            Self::Tunic => vec![
                piece(Chest, 0.008, collar(Leather)),
                (Seat::Body(Abdomen), skirt(cloth, -0.17) + belt(0.012)),
                over_skin(UpperArm, cloth.lathe(6, &[[0.068, -0.19], [0.07, -0.02], [0.054, 0.036], [0.0, 0.064]])),
            ],
            Self::Trousers => vec![piece(Abdomen, 0.004, belt(0.0)), plain(Thigh, 0.006), plain(Shin, 0.008)],
            Self::Breeches => vec![
                piece(Abdomen, 0.004, belt(0.0)),
                plain(Thigh, 0.014),
                (Seat::Body(Shin), Shin.clad(sex, Linen, 0.002) + flare(cloth, [0.07, 0.066], -0.09, 0.03)),
            ],
            Self::Boots => {
                let leg = cloth
                    .loft(6, &[[-0.44, 0.048, 0.052, 0.0], [-0.3, 0.053, 0.058, 0.0], [-0.17, 0.07, 0.078, -0.008]]);
                let cuff = flare(cloth, [0.078, 0.086], -0.18, -0.1).at(0.0, -0.008, 0.0).shaded(0.7, 0.9);
                let shin = (Seat::Body(Shin), Shin.clad(sex, Trousers, 0.004) + leg + cuff);
                vec![shin, piece(Foot, 0.008, sole()), plain(Toe, 0.008)]
            }
            Self::Shoes => vec![piece(Foot, 0.007, sole()), plain(Toe, 0.007)],
            Self::Robe => vec![
                piece(Chest, 0.01, collar(Gold)),
                (Seat::Body(Abdomen), skirt(cloth, -0.2) + band(Gold, 8, [0.17, 0.122], 0.04, 0.04)),
                (Seat::Body(Thigh), flare(cloth, [0.125, 0.095], -0.46, 0.0).shaded(0.5, 0.5)),
                (
                    Seat::Body(Shin),
                    flare(cloth, [0.15, 0.116], -0.37, 0.04) + flare(Gold, [0.156, 0.152], -0.39, -0.36),
                ),
                plain(UpperArm, 0.012),
                piece(
                    Forearm,
                    0.006,
                    flare(cloth, [0.08, 0.05], -0.24, -0.04) + flare(Gold, [0.084, 0.08], -0.255, -0.235),
                ),
            ],
            Self::Cloak => (0..3).map(|panel| (Seat::CloakPanel(panel), cloak_panel(panel))).collect(),
            Self::Cap => {
                let rings = [[0.222, 0.122, 0.15, 0.016], [0.26, 0.108, 0.122, 0.002], [0.345, 0.03, 0.07, -0.03]];
                let feather = Red.blade(&[[0.004, 0.0], [0.026, 0.12], [0.0, 0.24]]).about_x(52.0).at(0.11, 0.02, 0.25);
                hat(cloth.loft(6, &rings) + feather)
            }
            Self::PointedHat => {
                let brim = cloth.lathe(9, &[[0.22, 0.215], [0.22, 0.225], [0.11, 0.25]]);
                let cone = [[0.24, 0.108, 0.116, 0.0], [0.42, 0.052, 0.056, -0.02], [0.54, 0.0, 0.0, -0.1]];
                hat(brim + cloth.loft(7, &cone) + band(Gold, 7, [0.11, 0.118], 0.245, 0.03))
            }
            Self::Jerkin => {
                let lace = Linen.block(0.06, 0.012, 0.012).at(0.0, 0.138, 0.17).repeated(3, vec3(0.0, 0.009, 0.045));
                vec![piece(Chest, 0.016, collar(Leather) + lace)]
            }
            Self::Coat => vec![
                piece(Chest, 0.018, collar(Iron)),
                (Seat::Body(Abdomen), skirt(cloth, -0.22) + belt(0.014)),
                piece(UpperArm, 0.012, spaulder(Leather, Copper).scaled(0.85)),
                piece(Forearm, 0.01, flare(Leather, [0.044, 0.056], -0.25, -0.15)),
            ],
            Self::Leggings => vec![plain(Thigh, 0.012), piece(Shin, 0.012, knee())],
            Self::Helm => {
                let dome =
                    cloth.lathe(8, &[[0.116, 0.205], [0.11, 0.27], [0.066, 0.325], [0.0, 0.35]]).shaded(0.4, 1.0);
                let guard = cloth.loft(8, &[[0.07, 0.122, 0.09, -0.05], [0.21, 0.116, 0.094, -0.028]]);
                let nasal = Gold.block(0.02, 0.012, 0.075).at(0.0, 0.125, 0.145);
                let crest = [[-0.2, 0.2], [-0.1, 0.27], [0.05, 0.33], [0.06, 0.4], [-0.06, 0.43], [-0.17, 0.36]];
                hat(dome
                    + guard
                    + nasal
                    + band(Gold, 8, [0.121; 2], 0.2, 0.026)
                    + Red.plate(&crest, 0.03).about_z(90.0))
            }
            Self::Breastplate => {
                let boss =
                    Gold.plate(&[[0.0, 0.19], [0.04, 0.26], [0.0, 0.31], [-0.04, 0.26]], 0.03).at(0.0, 0.158, 0.0);
                vec![(Seat::Body(Chest), Chest.clad(sex, cloth, 0.02).shaded(0.3, 1.0) + collar(Gold) + boss)]
            }
            Self::Girth => {
                let lame = cloth.loft(8, &[[-0.04, 0.2, 0.142, 0.0], [0.05, 0.17, 0.12, 0.0]]);
                vec![piece(
                    Abdomen,
                    0.008,
                    lame.clone() + lame.stretched(1.08, 1.06, 1.0).at(0.0, 0.0, -0.075) + belt(0.014),
                )]
            }
            Self::Pauldrons => vec![piece(UpperArm, 0.008, spaulder(cloth, Gold))],
            Self::Bracers => {
                vec![piece(Forearm, 0.011, flare(Gold, [0.047, 0.05], -0.25, -0.225) + cloth.ball(5, 0.055))]
            }
            Self::Gauntlets => vec![piece(Hand, 0.006, flare(cloth, [0.04, 0.06], -0.01, 0.06))],
            Self::Tassets => vec![piece(Thigh, 0.01, flare(cloth, [0.112, 0.1], -0.2, -0.02).shifted(Vec3::X * 0.008))],
            Self::Greaves => vec![piece(Shin, 0.014, knee() + flare(Gold, [0.06, 0.061], -0.41, -0.385))],
            Self::Sollerets => vec![piece(Foot, 0.011, flare(cloth, [0.066, 0.054], -0.02, 0.04)), plain(Toe, 0.012)],
        }
    }
}
