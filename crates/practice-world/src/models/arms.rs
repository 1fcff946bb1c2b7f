//! Weapons and shields. Each is modelled about its grip, pointing up, with its edge or its aim forward.

use glam::{Vec3, vec3};

use crate::kit::mesh::Mesh;
use crate::kit::setup::Prop;
use crate::kit::shapes::Shapes;
use crate::look::Material::{self, *};

fn weapon(mesh: Mesh) -> Prop {
    Prop::from(mesh).held(vec3(0.0, 90.0, 25.0))
}

fn hilt(length: f32, guard: f32) -> Mesh {
    let cross = Gold.loft(4, &[[0.06, 0.016, guard * 0.6, 0.0], [0.085, 0.018, guard, 0.0], [0.1, 0.012, guard, 0.0]]);
    Leather.drum(6, 0.017, 0.06 - length, 0.06) + Gold.ball(6, 0.028).at(0.0, 0.0, 0.045 - length) + cross
}

pub fn sword(blade: Material) -> Prop {
    weapon(hilt(0.15, 0.11) + blade.blade(&[[0.04, 0.1], [0.034, 0.74], [0.0, 0.88]]))
}

pub fn greatsword() -> Prop {
    weapon(hilt(0.3, 0.17) + Steel.blade(&[[0.035, 0.1], [0.058, 0.24], [0.048, 1.1], [0.0, 1.28]]))
}

pub fn dagger() -> Prop {
    weapon(hilt(0.12, 0.05) + Steel.blade(&[[0.022, 0.1], [0.03, 0.22], [0.0, 0.4]]))
}

pub fn axe() -> Prop {
    let bit =
        Steel.plate(&[[-0.04, 0.5], [0.17, 0.38], [0.21, 0.52], [0.17, 0.66], [-0.04, 0.58]], 0.024).about_z(90.0);
    weapon(Wood.drum(6, 0.018, -0.14, 0.64) + Iron.drum(6, 0.03, 0.49, 0.59) + bit.shaded(0.5, 1.0))
}

pub fn mace() -> Prop {
    let flange = Steel.plate(&[[0.0, 0.46], [0.085, 0.54], [0.07, 0.62], [0.0, 0.66]], 0.016).ringed(6);
    weapon(Timber.drum(6, 0.018, -0.12, 0.5) + Gold.drum(6, 0.028, 0.44, 0.67) + flange)
}

pub fn spear() -> Prop {
    let head = Steel.blade(&[[0.012, 1.0], [0.045, 1.1], [0.0, 1.34]]) + Red.lathe(5, &[[0.04, 0.88], [0.02, 1.0]]);
    weapon(Wood.drum(5, 0.016, -0.6, 1.0) + head)
}

pub fn staff() -> Prop {
    weapon(Wood.drum(6, 0.02, -0.65, 0.95) + Copper.drum(6, 0.026, -0.7, -0.58).repeated(2, Vec3::Z * 1.56))
}

pub fn knuckles() -> Prop {
    let spike = Steel.rod(4, vec3(0.0, 0.06, -0.04), vec3(0.0, 0.16, -0.04), [0.014, 0.0]).repeated(3, Vec3::Z * 0.04);
    weapon(Copper.block(0.04, 0.03, 0.13).at(0.0, 0.06, -0.065) + spike)
}

/// The arms of a bow, from the middle to a tip, and its string.
fn stave(material: Material, span: f32, bend: f32) -> Mesh {
    let path = [(0.0, 0.0), (-0.15, 0.45), (-0.75, 0.85), (-1.0, 1.0)].map(|(y, z)| vec3(0.0, y * bend, z * span));
    let arm = material.bough(4, &path, [0.018, 0.009]) + Linen.rod(3, vec3(0.0, -bend, 0.0), path[3], [0.002; 2]);
    arm.clone() + arm.stretched(1.0, 1.0, -1.0)
}

pub fn bow() -> Prop {
    weapon(stave(Wood, 0.68, 0.19) + Red.drum(6, 0.023, -0.06, 0.06))
}

pub fn crossbow() -> Prop {
    let stock = Wood.between(vec3(-0.022, -0.3, 0.03), vec3(0.022, 0.36, 0.085)) + Timber.drum(4, 0.016, -0.06, 0.04);
    Prop::from(stock + stave(Iron, 0.33, 0.13).about_y(90.0).at(0.0, 0.33, 0.08)).held(Vec3::ZERO)
}

pub fn atlatl() -> Prop {
    let arm = Wood.bough(
        5,
        &[vec3(0.0, 0.0, -0.1), vec3(0.0, -0.03, 0.25), vec3(0.0, 0.0, 0.52), vec3(0.0, 0.05, 0.54)],
        [0.018, 0.01],
    );
    weapon(arm + Teal.ball(5, 0.035).at(0.0, -0.03, 0.28))
}

/// A missile lies forward from its nock, as it flies.
pub fn missile(length: f32, feathers: Material) -> Prop {
    let fletching = feathers.plate(&[[0.0, 0.01], [0.028, 0.0], [0.024, 0.09], [0.0, 0.13]], 0.003).ringed(3);
    let head = Steel.blade(&[[0.004, length - 0.09], [0.022, length - 0.08], [0.0, length]]);
    Prop::from((Wood.drum(4, 0.006, 0.0, length - 0.08) + fletching + head).about_x(-90.0)).held(Vec3::ZERO)
}

pub fn wand() -> Prop {
    let claws = Gold.rod(3, vec3(0.012, 0.0, 0.36), vec3(0.045, 0.0, 0.45), [0.008, 0.002]).ringed(3);
    weapon(Timber.lathe(5, &[[0.01, -0.1], [0.017, 0.38]]) + claws + Azure.crystal(0.03, 0.17).at(0.0, 0.0, 0.38))
}

pub fn orb() -> Prop {
    let cup = Gold.lathe(6, &[[0.022, -0.07], [0.014, 0.05], [0.06, 0.11]]);
    weapon(cup + Amethyst.ball(8, 0.08).dappled(0.3).at(0.0, 0.0, 0.17))
}

/// A shield faces left, where the back of the hand that holds it is.
pub fn shield(field: Material, radius: f32) -> Prop {
    let board = field.lathe(12, &[[radius, 0.0], [radius * 0.6, 0.04], [0.0, 0.055]]).shaded(0.5, 0.7);
    let board = board
        .recoated(Linen, |centre, _| centre.x * centre.y > 0.01 * radius)
        .recoated(Wood, |_, facing| facing.z < -0.9);
    let boss = Gold.lathe(8, &[[0.075, 0.04], [0.055, 0.09], [0.0, 0.11]]);
    Prop::from((board + boss + Steel.hoop(12, radius, 0.035)).about_y(-90.0)).held(vec3(0.0, 90.0, 0.0))
}
