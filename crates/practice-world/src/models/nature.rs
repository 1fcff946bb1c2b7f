//! Trees, plants and rocks. There are thousands, so they are spare and give way to simpler shapes.

use glam::{Vec3, vec3};

use crate::kit::mesh::Mesh;
use crate::kit::setup::Prop;
use crate::kit::shapes::Shapes;
use crate::look::Material::{self, *};

const NEAR: f32 = 90.0;
const FAR: f32 = 700.0;

fn trunk(bark: Material, radius: f32, height: f32) -> Mesh {
    let rings = [
        [-1.0, radius * 1.9, radius * 1.9, 0.0],
        [0.7, radius, radius, 0.0],
        [height, radius * 0.6, radius * 0.6, 0.15],
    ];
    bark.loft(5, &rings).only(|_, facing| facing.z.abs() < 0.9).shaded(0.6, 0.2)
}

/// A tree whose crown is lumps, each a place and a radius.
fn broadleaf(bark: Material, leaves: Material, girth: f32, lumps: &[(Vec3, f32)]) -> Prop {
    let lump = |(seed, &(place, radius)): (u32, &(Vec3, f32))| {
        let lump = leaves.lump(if seed == 1 { 7 } else { 5 }, radius, seed).stretched(1.0, 1.0, 0.88).shifted(place);
        if seed == 1 {
            lump
        } else {
            lump + bark
                .rod(3, Vec3::Z * place.z * 0.5, place, [girth * 0.35, 0.04])
                .only(|_, facing| facing.z.abs() < 0.75)
        }
    };
    let (heart, radius) = lumps[0];
    let far = leaves.lathe(5, &[[0.0, -0.95], [1.1, -0.4], [0.85, 0.5], [0.0, 0.95]]).shaded(0.1, 0.95).scaled(radius);
    let far = far.shifted(heart) + bark.lathe(3, &[[girth, -1.0], [0.0, heart.z]]);
    Prop::from(trunk(bark, girth, heart.z) + (1..).zip(lumps).map(lump).sum())
        .post(girth, 4.0)
        .within(NEAR)
        .then(far, FAR)
}

pub fn oak(leaves: Material) -> Prop {
    let lumps = [(vec3(0.0, 0.0, 6.2), 2.9), (vec3(2.3, 0.5, 4.7), 1.8), (vec3(-1.9, -1.2, 4.9), 1.9)];
    broadleaf(Bark, leaves, 0.38, &lumps)
}

pub fn birch() -> Prop {
    broadleaf(Linen, Lime, 0.19, &[(vec3(0.1, 0.0, 6.0), 1.9), (vec3(-1.1, 0.4, 4.2), 1.2)])
}

pub fn cherry() -> Prop {
    let lumps = [
        (vec3(0.0, 0.0, 4.3), 1.9),
        (vec3(1.7, 0.3, 3.4), 1.25),
        (vec3(-1.4, 0.9, 3.5), 1.3),
        (vec3(-0.3, -1.5, 3.2), 1.1),
    ];
    broadleaf(Timber, Blossom, 0.24, &lumps)
}

pub fn poplar() -> Prop {
    let profile = [[0.0, 1.3], [1.2, 2.6], [1.4, 5.0], [0.8, 8.2], [0.0, 10.5]];
    let crown = |sides| Leaf.lathe(sides, &profile).shaded(0.0, 0.9);
    let near = trunk(Bark, 0.2, 2.0) + crown(6).roughened(0.22, 4).dappled(0.12);
    Prop::from(near).post(0.25, 4.0).within(NEAR).then(crown(4), FAR)
}

pub fn fir() -> Prop {
    let tier = |step: u32| {
        let (radius, foot) = (2.5 - 0.52 * step as f32, 1.6 + 1.75 * step as f32);
        let shade = 0.08 * step as f32;
        let cone = Pine.lathe(6, &[[radius, foot], [0.0, foot + 3.3]]).shaded(0.3 + shade, 0.75 + shade);
        cone.roughened(0.16, step).about_z(31.0 * step as f32)
    };
    let far = Pine.lathe(5, &[[2.4, 1.2], [0.0, 10.2]]).shaded(0.25, 0.9);
    Prop::from(trunk(Bark, 0.26, 2.2) + (0..4).map(tier).sum()).post(0.3, 4.0).within(NEAR).then(far, FAR)
}

pub fn bush() -> Prop {
    Prop::from(Leaf.lump(5, 0.85, 8).at(0.0, 0.0, 0.4) + Lime.lump(5, 0.55, 9).at(0.75, 0.2, 0.25)).within(NEAR)
}

pub fn boulder() -> Prop {
    let big = Rock.lump(6, 1.3, 11).stretched(1.15, 0.95, 0.85).at(0.0, 0.0, 0.45);
    Prop::from(big + Rock.lump(4, 0.55, 12).at(1.4, 0.5, 0.1)).post(1.15, 1.4).within(250.0)
}

pub fn stones() -> Prop {
    Prop::from(Rock.lump(4, 0.3, 13) + Stone.lump(4, 0.18, 14).at(0.5, 0.2, 0.0)).within(30.0)
}

pub fn toadstools() -> Prop {
    let one = Linen.drum(4, 0.05, -0.1, 0.24) + Red.lathe(6, &[[0.2, 0.22], [0.14, 0.33], [0.0, 0.37]]);
    Prop::from(one.clone() + one.scaled(0.6).at(0.3, 0.14, 0.0)).within(20.0)
}

/// Three crossed pictures of a plant.
pub fn plant(picture: Material, height: f32) -> Prop {
    Prop::from(picture.card(height * 1.3, height).at(0.0, 0.06, -0.02).ringed(3)).within(30.0)
}

/// A row of a crop, 10 m long.
pub fn crop() -> Prop {
    let row = Wheat.card(1.5, 1.15).about_z(20.0) + Wheat.card(1.5, 1.05).about_z(-50.0).at(0.4, 0.0, 0.0);
    Prop::from(row.at(-4.5, 0.0, 0.0).repeated(11, Vec3::X * 0.9)).within(120.0)
}
