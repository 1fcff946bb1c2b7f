//! Small things that lie on the ground or a table.

use glam::{Vec3, vec3};

use crate::kit::mesh::Mesh;
use crate::kit::shapes::Shapes;
use crate::look::Material::{self, *};

pub fn coins() -> Mesh {
    let coin = Gold.drum(8, 0.055, 0.0, 0.016).shaded(0.4, 1.0);
    let pile = coin.clone().repeated(4, vec3(0.004, 0.003, 0.017));
    pile + coin.clone().at(0.11, 0.03, 0.0).repeated(2, vec3(-0.01, 0.0, 0.017)) + coin.at(-0.04, 0.11, 0.0)
}

pub fn pack() -> Mesh {
    let bag = Leather.loft(6, &[[0.0, 0.14, 0.09, 0.0], [0.1, 0.18, 0.12, 0.0], [0.36, 0.15, 0.1, 0.0]]);
    let flap = Wood.loft(6, &[[0.24, 0.17, 0.12, 0.012], [0.4, 0.14, 0.095, 0.0]]);
    bag + flap
        + Gold.block(0.04, 0.02, 0.05).at(0.0, 0.135, 0.21)
        + Teal.rod(6, vec3(-0.2, 0.0, 0.45), vec3(0.2, 0.0, 0.45), [0.06; 2])
}

pub fn sack() -> Mesh {
    let bag = Straw.lathe(7, &[[0.12, 0.0], [0.2, 0.12], [0.16, 0.3], [0.04, 0.39], [0.09, 0.47]]).roughened(0.012, 1);
    bag + Red.drum(7, 0.052, 0.37, 0.4)
}

pub fn potion(liquid: Material) -> Mesh {
    let flask = Glass.lathe(7, &[[0.04, 0.0], [0.075, 0.06], [0.06, 0.12], [0.02, 0.15], [0.022, 0.2]]);
    liquid.lathe(7, &[[0.034, 0.006], [0.067, 0.06], [0.056, 0.105]]) + Wood.drum(5, 0.018, 0.19, 0.23) + flask
}

pub fn apple() -> Mesh {
    Red.ball(7, 0.055).at(0.0, 0.0, 0.05) + Leaf.rod(3, vec3(0.0, 0.0, 0.1), vec3(0.03, 0.0, 0.13), [0.004, 0.012])
}

pub fn bread() -> Mesh {
    Amber.lathe(7, &[[0.07, 0.0], [0.08, 0.04], [0.05, 0.085], [0.0, 0.095]]).stretched(1.0, 1.9, 1.0)
}

pub fn book(cover: Material) -> Mesh {
    let boards =
        cover.block(0.22, 0.3, 0.012).repeated(2, Vec3::Z * 0.055) + cover.block(0.014, 0.3, 0.066).at(-0.11, 0.0, 0.0);
    boards + Linen.block(0.2, 0.28, 0.06) + Gold.block(0.07, 0.07, 0.07).about_z(45.0)
}

pub fn scroll() -> Mesh {
    (Linen.drum(7, 0.03, -0.15, 0.15) + Red.drum(7, 0.033, -0.015, 0.015)).about_y(90.0).at(0.0, 0.0, 0.033)
}

pub fn key() -> Mesh {
    let wards = Gold.block(0.04, 0.014, 0.012).at(0.02, 0.14, 0.0).repeated(2, Vec3::Y * 0.03);
    Gold.hoop(6, 0.032, 0.014).at(0.0, 0.0, 0.007) + Gold.block(0.014, 0.15, 0.014).at(0.0, 0.105, 0.0) + wards
}

pub fn gem(stone: Material) -> Mesh {
    stone.lathe(6, &[[0.0, 0.0], [0.07, 0.08], [0.04, 0.12]]).dappled(0.4)
}

pub fn jewel() -> Mesh {
    Gold.hoop(8, 0.06, 0.018).at(0.0, 0.0, 0.01) + gem(Red).scaled(0.4).at(0.0, 0.06, 0.0)
}

pub fn kit() -> Mesh {
    let cross = Leaf.block(0.11, 0.035, 0.105).ringed(4);
    Linen.block(0.24, 0.17, 0.1) + cross
}

pub fn pouch() -> Mesh {
    sack().recoated(Violet, |centre, _| !(0.36..0.41).contains(&centre.z)).scaled(0.4)
}

pub fn ingot() -> Mesh {
    Iron.loft(4, &[[0.0, 0.06, 0.14, 0.0], [0.06, 0.042, 0.12, 0.0]]).shaded(0.5, 1.0)
}

pub fn hide() -> Mesh {
    Wood.lathe(7, &[[0.3, 0.0], [0.2, 0.025]]).stretched(0.8, 1.2, 1.0).roughened(0.01, 2)
}

pub fn tool() -> Mesh {
    let tool = Wood.drum(5, 0.014, -0.14, 0.1) + Steel.block(0.12, 0.035, 0.045).at(0.0, 0.0, 0.1);
    tool.about_x(90.0).at(0.0, 0.0, 0.02)
}
