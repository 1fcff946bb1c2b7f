//! What stands about the village, indoors and out. Each faces forward.

use glam::{Vec3, vec2, vec3};

use super::goods;
use crate::effects::Effect;
use crate::kit::mesh::Mesh;
use crate::kit::setup::Prop;
use crate::kit::shapes::Shapes;
use crate::look::Material::{self, *};

const FLAME: u32 = 0xCC8844;
const SMALL: f32 = 110.0;
/// The opening that a door fills.
pub const DOOR_WIDTH: f32 = 1.5;
pub const DOOR_HEIGHT: f32 = 2.4;

/// Four copies, one at each corner of a rectangle.
fn corners(mesh: Mesh, x: f32, y: f32) -> Mesh {
    mesh.at(x, -y, 0.0).repeated(2, Vec3::Y * 2.0 * y).paired()
}

/// Something that is bumped into as a box.
fn boxed(mesh: Mesh, width: f32, depth: f32, height: f32) -> Prop {
    Prop::from(mesh).solid(Wood.block(width, depth, height)).within(SMALL)
}

pub fn lifestone() -> Prop {
    let steps = Stone.drum(8, 1.15, 0.0, 0.18) + Stone.lathe(8, &[[0.85, 0.18], [0.75, 0.42]]).shaded(0.5, 0.9);
    let horn = Rock.bough(4, &[vec3(0.0, 0.6, 0.3), vec3(0.0, 0.82, 1.05), vec3(0.0, 0.66, 1.75)], [0.17, 0.03]);
    let shards = Azure.crystal(0.07, 0.4).at(0.62, 0.0, 1.3).ringed(3);
    Prop::from(steps + horn.about_z(45.0).ringed(4) + Gold.hoop(8, 0.5, 0.07).at(0.0, 0.0, 0.43))
        .spinning(Azure.crystal(0.33, 2.1) + shards, Vec3::Z * 0.62, Vec3::Z, 8.0)
        .post(0.9, 2.6)
        .lit(Vec3::Z * 1.6, 0x4098FF, 5.0, 6.0)
        .scripted(Effect::LifestoneMotes.script())
}

pub fn portal() -> Prop {
    let rune = Amethyst.crystal(0.06, 0.3).at(0.95, 0.0, 0.0).ringed(7);
    let whirl = Vortex.card(2.7, 2.7).at(0.0, 0.0, -1.35);
    Prop::from(rune + Rock.hoop(7, 0.95, 0.16).about_z(13.0))
        .spinning(whirl, Vec3::Z * 1.45, Vec3::Y, 4.0)
        .post(0.6, 2.6)
        .lit(Vec3::Z * 1.4, 0xA050FF, 6.0, 6.0)
        .scripted(Effect::PortalMotes.script())
}

pub fn door() -> Prop {
    let (half, top) = (DOOR_WIDTH / 2.0, DOOR_HEIGHT);
    let board =
        Teal.between(vec3(0.01, -0.04, 0.02), vec3(0.29, 0.04, top - 0.02)).repeated(5, Vec3::X * 0.298).dappled(0.1);
    let straps = Iron.between(vec3(0.0, -0.055, 0.45), vec3(1.15, 0.055, 0.55)).repeated(2, Vec3::Z * 1.4);
    let backing = Soot.between(vec3(0.0, -0.02, 0.0), vec3(DOOR_WIDTH, 0.02, top));
    let leaf = board + backing + straps + Gold.ball(5, 0.06).stretched(1.0, 2.2, 1.0).at(1.3, 0.0, 1.1);
    let pins = Iron.drum(5, 0.04, 0.4, 0.6).at(-half, 0.0, 0.0).repeated(2, Vec3::Z * 1.4);
    Prop::from(pins).hinged(leaf, Vec3::NEG_X * half, Vec3::Z * -95.0).solid(Wood.block(DOOR_WIDTH, 0.12, top))
}

pub fn chest() -> Prop {
    let body = Wood.block(0.9, 0.56, 0.42) + Iron.block(0.07, 0.58, 0.42).at(0.3, 0.0, 0.0).paired();
    let arch = [[-0.56, 0.0], [0.0, 0.0], [-0.08, 0.17], [-0.28, 0.23], [-0.48, 0.17]];
    let band = Iron.plate(&arch, 0.07).stretched(1.03, 1.0, 1.06).about_z(-90.0).at(0.3, -0.008, 0.0).paired();
    let lid = Wood.plate(&arch, 0.9).about_z(-90.0) + band + Gold.block(0.11, 0.03, 0.16).at(0.0, 0.57, -0.09);
    Prop::from(body + Soot.block(0.8, 0.46, 0.425))
        .hinged(lid, vec3(0.0, -0.28, 0.42), Vec3::X * -80.0)
        .post(0.45, 0.65)
}

pub fn well() -> Prop {
    let wall = Masonry.lathe(10, &[[1.05, 0.0], [1.05, 0.8]])
        + Stone.hoop(10, 0.95, 0.3).stretched(1.0, 1.0, 0.5).at(0.0, 0.0, 0.86);
    let frame = Timber.block(0.15, 0.15, 2.6).at(0.95, 0.0, 0.0).paired()
        + Wood.rod(6, vec3(-1.1, 0.0, 1.85), vec3(1.1, 0.0, 1.85), [0.07; 2]);
    let roof = Terracotta
        .plate(&[[-1.15, 2.35], [1.15, 2.35], [0.0, 3.2]], 2.6)
        .about_z(90.0)
        .recoated(Timber, |_, facing| facing.z < 0.1);
    let bucket = Wood.lathe(6, &[[0.12, 1.15], [0.16, 1.4]]) + Linen.drum(3, 0.01, 1.4, 1.85);
    Prop::from(wall + Teal.drum(10, 0.8, 0.7, 0.81) + frame + roof + bucket).post(1.1, 3.0).within(250.0)
}

pub fn stall(awning: Material, wares: Material) -> Prop {
    let sheet = [[-1.2, 2.7], [1.35, 2.12], [1.35, 2.15], [-1.2, 2.74]];
    let scallop =
        awning.plate(&[[-0.175, 0.0], [-0.12, -0.2], [0.12, -0.2], [0.175, 0.0]], 0.02).at(-1.575, 1.35, 2.14);
    let canopy = awning.plate(&sheet, 3.5).about_z(90.0) + scallop.repeated(10, Vec3::X * 0.35);
    let posts =
        (Timber.block(0.1, 0.1, 2.2).at(1.55, 1.0, 0.0) + Timber.block(0.1, 0.1, 2.66).at(1.55, -1.0, 0.0)).paired();
    let tray = |produce: Material, x: f32| {
        let heap =
            produce.ball(5, 0.1).at(-0.24, 0.0, 0.16).repeated(4, Vec3::X * 0.16).repeated(2, vec3(0.0, -0.17, 0.04));
        (Timber.block(0.8, 0.55, 0.12).at(0.0, -0.08, 0.0) + heap).at(x, 0.75, 0.85)
    };
    let counter = Planks.block(3.0, 0.8, 0.85).at(0.0, 0.65, 0.0);
    let mesh = canopy + posts + counter.clone() + tray(wares, -0.95) + tray(Lime, 0.0) + tray(Amber, 0.95);
    Prop::from(mesh).solid(counter).within(200.0)
}

fn lantern() -> Mesh {
    let cap = Iron.lathe(4, &[[0.19, 0.34], [0.03, 0.5]]) + Iron.drum(4, 0.1, -0.03, 0.0);
    Lamp.lathe(4, &[[0.09, 0.0], [0.135, 0.34]]) + cap
}

pub fn lamp_post() -> Prop {
    let post = Stone.lathe(6, &[[0.22, 0.0], [0.15, 0.45]]) + Timber.block(0.13, 0.13, 3.3);
    let arm = Timber.beam(vec3(0.0, -0.15, 3.15), vec3(0.0, 0.75, 3.15), 0.09)
        + Timber.beam(vec3(0.0, 0.0, 2.65), vec3(0.0, 0.42, 3.12), 0.06);
    Prop::from(post + arm + lantern().at(0.0, 0.65, 2.6))
        .post(0.18, 3.0)
        .lit(vec3(0.0, 0.7, 2.5), 0xFFB060, 9.0, 7.0)
        .within(200.0)
}

/// A lamp that hangs from its origin.
pub fn hanging_lamp() -> Prop {
    let lamp = lantern().scaled(0.8).at(0.0, 0.0, -0.62) + Iron.drum(3, 0.012, -0.25, 0.0);
    Prop::from(lamp).lit(Vec3::Z * -0.8, 0xD09858, 5.0, 8.0).within(SMALL)
}

/// A torch on the wall behind its origin.
pub fn torch() -> Prop {
    let torch = Timber.rod(5, vec3(0.0, 0.03, -0.45), vec3(0.0, 0.25, -0.05), [0.02, 0.035])
        + Iron.lathe(5, &[[0.04, -0.08], [0.09, 0.05]]).at(0.0, 0.26, 0.0);
    let flame = Ember.crystal(0.06, 0.26).at(0.0, 0.26, 0.02);
    Prop::from(torch + flame)
        .lit(vec3(0.0, 0.7, 0.2), FLAME, 9.0, 8.0)
        .scripted(Effect::TorchFlame.script())
        .within(SMALL)
}

pub fn campfire() -> Prop {
    let logs = Bark.rod(5, vec3(0.0, 0.5, 0.03), vec3(0.0, 0.05, 0.4), [0.07, 0.05]).ringed(5);
    let mesh = Rock.lump(4, 0.17, 3).at(0.62, 0.0, 0.05).ringed(9) + logs + Ember.crystal(0.2, 0.7);
    Prop::from(mesh).post(0.6, 0.7).lit(Vec3::Z * 0.9, FLAME, 9.0, 8.0).scripted(Effect::Fire.script()).within(SMALL)
}

pub fn brazier() -> Prop {
    let bowl =
        Iron.lathe(6, &[[0.3, 0.0], [0.1, 0.15], [0.1, 0.6], [0.45, 0.9]]) + Ember.lump(5, 0.3, 5).at(0.0, 0.0, 0.85);
    Prop::from(bowl)
        .post(0.4, 1.0)
        .lit(Vec3::Z * 1.6, FLAME, 8.0, 10.0)
        .scripted(Effect::BrazierFlame.script())
        .within(SMALL)
}

pub fn hearth() -> Prop {
    let cheeks =
        Masonry.block(0.35, 0.7, 1.2).at(0.75, 0.0, 0.0).paired() + Soot.block(1.2, 0.1, 1.2).at(0.0, -0.28, 0.0);
    let hood = Masonry.loft(4, &[[1.3, 0.9, 0.35, 0.0], [2.95, 0.55, 0.25, -0.1]])
        + Timber.block(2.05, 0.85, 0.14).at(0.0, 0.0, 1.18);
    let fire = Bark.rod(5, vec3(-0.4, 0.0, 0.08), vec3(0.4, 0.1, 0.08), [0.08; 2]) + Ember.crystal(0.17, 0.55);
    boxed(cheeks + hood + fire, 1.9, 0.7, 2.9)
        .lit(vec3(0.0, 0.8, 0.7), 0xFF8030, 4.0, 5.0)
        .scripted(Effect::Fire.script())
}

pub fn barrel() -> Prop {
    let staves = Wood.lathe(9, &[[0.32, 0.0], [0.4, 0.3], [0.4, 0.65], [0.32, 0.95]]).dappled(0.12);
    Prop::from(staves + Iron.drum(9, 0.405, 0.24, 0.3).repeated(2, Vec3::Z * 0.41)).post(0.4, 0.95).within(SMALL)
}

pub fn crates() -> Prop {
    let one = Planks.block(0.8, 0.8, 0.8) + corners(Timber.block(0.09, 0.09, 0.82), 0.37, 0.37);
    boxed(one.clone() + one.scaled(0.65).about_z(22.0).at(0.0, 0.0, 0.8), 0.85, 0.85, 1.3)
}

/// A length of 6 m, from side to side.
pub fn fence() -> Prop {
    let post = Wood.lathe(4, &[[0.06, -0.2], [0.06, 1.0], [0.0, 1.12]]).at(-3.0, 0.0, 0.0).repeated(5, Vec3::X * 1.5);
    boxed(post + Wood.block(6.0, 0.05, 0.11).at(0.0, 0.06, 0.35).repeated(2, Vec3::Z * 0.4), 6.0, 0.15, 1.0)
}

/// A compass rose let into the paving.
pub fn mosaic() -> Prop {
    let point = |material: Material, length: f32, z: f32| {
        let half = [vec3(0.0, 0.0, z), vec3(length * 0.17, length * 0.17, z), vec3(0.0, length, z)];
        (material.polygon(&half).shaded(0.45, 0.45) + material.polygon(&half).shaded(0.85, 0.85).mirrored()).ringed(4)
    };
    let field = Stone.drum(16, 2.9, 0.0, 0.01).shaded(0.5, 0.5)
        + Teal.drum(16, 2.65, 0.0, 0.014).shaded(0.6, 0.6)
        + Linen.drum(16, 2.4, 0.0, 0.018).shaded(0.5, 0.5);
    Prop::from((field + point(Teal, 1.8, 0.022).about_z(45.0) + point(Copper, 2.6, 0.026)).stretched(0.75, 0.75, 1.0))
        .within(10.0)
}

/// A round bed of grass and flowers, low enough to walk over.
pub fn garden() -> Prop {
    let kerb = Stone.block(0.56, 0.2, 0.11).at(0.0, 1.3, 0.0).ringed(14).dappled(0.3);
    let turf = Leaf.lathe(14, &[[1.25, 0.05], [0.7, 0.12], [0.0, 0.14]]).shaded(0.6, 0.75).dappled(0.08);
    let clump = |(plant, reach, turn): (Material, f32, f32)| {
        plant.card(0.62, 0.5).at(0.0, 0.05, 0.05).ringed(3).at(0.0, reach, 0.0).about_z(turn).ringed(3)
    };
    let plants = [(Poppies, 0.85, 0.0), (Daisies, 0.9, 42.0), (Lupins, 0.6, 80.0), (Grass, 1.0, 95.0)].map(clump);
    Prop::from(kerb + turf + Lime.lump(6, 0.42, 4).at(0.0, 0.0, 0.35) + plants.into_iter().sum()).within(30.0)
}

/// A stone trough of flowers.
pub fn planter() -> Prop {
    let clump = |flowers: Material, x: f32| flowers.card(0.8, 0.62).at(0.0, 0.05, 0.0).ringed(3).at(x, 0.0, 0.4);
    let trough = Masonry.block(2.0, 0.75, 0.38) + Stone.block(2.1, 0.85, 0.07).at(0.0, 0.0, 0.36);
    let greenery = Leaf.lump(5, 0.3, 1).stretched(1.2, 1.0, 0.6).at(-0.6, 0.0, 0.45).repeated(3, Vec3::X * 0.6);
    boxed(trough + greenery + clump(Poppies, -0.6) + clump(Daisies, 0.0) + clump(Lupins, 0.6), 2.1, 0.85, 0.7)
}

pub fn signpost() -> Prop {
    let arrow =
        Wood.plate(&[[-0.3, 0.0], [0.6, 0.0], [0.78, 0.12], [0.6, 0.24], [-0.3, 0.24]], 0.05).at(0.0, 0.07, 0.0);
    let arrows = arrow.clone().at(0.0, 0.0, 1.85) + arrow.about_z(150.0).at(0.0, 0.0, 1.5);
    Prop::from(Timber.block(0.12, 0.12, 2.25) + arrows).post(0.12, 2.2)
}

pub fn banner() -> Prop {
    let pole = Timber.drum(5, 0.05, 0.0, 4.6)
        + Gold.ball(5, 0.09).at(0.0, 0.0, 4.65)
        + Timber.block(1.1, 0.05, 0.05).at(0.0, 0.06, 4.3);
    let cloth = Blue.plate(&[[-0.45, 2.7], [0.0, 2.3], [0.45, 2.7], [0.45, 4.3], [-0.45, 4.3]], 0.02);
    let device = Gold.plate(&[[0.0, 3.05], [0.24, 3.5], [0.0, 3.95], [-0.24, 3.5]], 0.04);
    Prop::from(pole + (cloth + device).at(0.0, 0.09, 0.0)).post(0.08, 4.0)
}

/// Pennants on a cord 14 m long, between two poles.
pub fn bunting() -> Prop {
    let cord = |step: i32| vec3(step as f32 * 0.7, 0.0, 4.3 + (step * step) as f32 * 0.009);
    let pennant = |step: i32| {
        let (from, to) = (cord(step), cord(step + 1));
        let cloth = [Red, Linen, Gold, Teal][step.rem_euclid(4) as usize];
        cloth.polygon(&[from, from.midpoint(to) - Vec3::Z * 0.55, from.lerp(to, 0.85)]).shaded(0.6, 0.9).two_sided()
            + Timber.rod(3, from, to, [0.008; 2])
    };
    Prop::from((-10..10).map(pennant).sum::<Mesh>() + Timber.drum(5, 0.06, 0.0, 5.35).at(7.0, 0.0, 0.0).paired())
        .within(200.0)
}

pub fn cart() -> Prop {
    let wheel =
        (Timber.hoop(10, 0.52, 0.09) + Wood.block(0.05, 1.0, 0.04).ringed(3)).about_y(90.0).at(0.78, -0.2, 0.56);
    let shaft = Wood.beam(vec3(0.5, 0.9, 0.7), vec3(0.45, 2.5, 0.05), 0.07);
    let load = Straw.lump(6, 0.8, 6).stretched(0.8, 1.2, 0.7).at(0.0, 0.0, 1.2);
    boxed(Planks.block(1.4, 2.1, 0.5).at(0.0, 0.0, 0.62) + (wheel + shaft).paired() + load, 1.6, 2.1, 1.5)
}

pub fn haystack() -> Prop {
    let stack = Straw.lathe(8, &[[1.3, 0.0], [1.45, 0.9], [0.9, 2.0], [0.0, 2.6]]).roughened(0.08, 7).dappled(0.1);
    Prop::from(stack + Timber.drum(4, 0.04, 2.4, 3.1)).post(1.35, 2.4).within(300.0)
}

pub fn bench() -> Prop {
    boxed(
        Wood.block(1.8, 0.4, 0.08).at(0.0, 0.0, 0.4) + Timber.block(0.1, 0.34, 0.4).at(0.7, 0.0, 0.0).paired(),
        1.8,
        0.4,
        0.48,
    )
}

pub fn table() -> Prop {
    let things = goods::bread().at(-0.4, 0.1, 0.0)
        + goods::apple().at(0.0, -0.2, 0.0)
        + Copper.drum(6, 0.06, 0.0, 0.16).at(0.5, 0.15, 0.0);
    let table = Planks.block(1.8, 1.0, 0.08).at(0.0, 0.0, 0.72) + corners(Timber.block(0.1, 0.1, 0.72), 0.75, 0.38);
    boxed(table + things.at(0.0, 0.0, 0.8), 1.8, 1.0, 0.8)
}

pub fn bed() -> Prop {
    let frame = Timber.block(1.15, 2.1, 0.3) + Wood.block(1.2, 0.08, 0.95).at(0.0, -1.05, 0.0);
    let bedding = Blue.block(1.2, 1.5, 0.3).at(0.0, 0.28, 0.2)
        + Linen.block(1.05, 2.0, 0.46)
        + Linen.ball(6, 0.3).stretched(1.2, 0.7, 0.35).at(0.0, -0.75, 0.5);
    boxed(frame + bedding, 1.2, 2.1, 0.5)
}

pub fn shelves() -> Prop {
    let case =
        Timber.block(0.06, 0.4, 2.1).at(0.8, 0.0, 0.0).paired() + Timber.block(1.6, 0.04, 2.1).at(0.0, -0.18, 0.0);
    let volume = |index: usize| {
        let (shelf, along) = ((index / 7) as f32, (index * 5 % 9) as f32);
        let cover = [Red, Teal, Straw, Blue, Violet][index * 3 % 5];
        cover.block(0.13, 0.26, 0.26 + 0.03 * (index % 3) as f32).at(along * 0.16 - 0.64, 0.0, 0.15 + shelf * 0.5)
    };
    boxed(
        case + Wood.block(1.6, 0.4, 0.05).at(0.0, 0.0, 0.1).repeated(5, Vec3::Z * 0.5) + (0..28).map(volume).sum(),
        1.66,
        0.4,
        2.1,
    )
}

pub fn rug() -> Prop {
    let rug = Rug.block(2.6, 1.8, 0.02).only(|_, facing| facing.z > 0.5);
    Prop::from(rug.mapped(Rug, |point| vec2(point.x / 2.6, point.y / 1.8) + 0.5)).within(SMALL)
}

pub fn anvil() -> Prop {
    let anvil =
        Iron.loft(4, &[[0.5, 0.2, 0.12, 0.0], [0.62, 0.1, 0.06, 0.0], [0.72, 0.26, 0.1, 0.0], [0.8, 0.26, 0.1, 0.0]]);
    let horn = Iron.rod(4, vec3(0.26, 0.0, 0.74), vec3(0.52, 0.0, 0.78), [0.06, 0.0]);
    Prop::from(Bark.drum(7, 0.32, 0.0, 0.5) + (anvil + horn).shaded(0.4, 1.0)).post(0.35, 0.8).within(SMALL)
}

pub fn pillar() -> Prop {
    let profile = [[0.6, 0.0], [0.6, 0.35], [0.42, 0.5], [0.38, 4.3], [0.62, 4.7], [0.62, 5.0]];
    Prop::from(Rock.lathe(8, &profile).shaded(0.4, 0.8)).post(0.5, 5.0).within(SMALL)
}

pub fn crystals() -> Prop {
    let cluster = Emerald.crystal(0.2, 1.3) + Emerald.crystal(0.12, 0.75).about_x(32.0).at(0.0, -0.1, 0.0).ringed(4);
    Prop::from(cluster + Rock.lump(5, 0.4, 2)).post(0.45, 1.2).lit(Vec3::Z * 1.5, 0x40F0A0, 9.0, 8.0).within(SMALL)
}

pub fn tomb() -> Prop {
    let lid = Stone.loft(4, &[[0.7, 0.6, 1.2, 0.0], [0.82, 0.6, 1.2, 0.0], [0.98, 0.4, 1.0, 0.0]]);
    boxed(Vault.block(1.05, 2.25, 0.7) + lid, 1.2, 2.4, 0.95)
}

/// An iron grating that stands against a wall.
pub fn grating() -> Prop {
    Prop::from(
        Soot.block(1.6, 0.04, 2.2)
            + Grille.card(1.6, 2.2).at(0.0, 0.12, 0.0)
            + Stone.block(1.9, 0.3, 0.2).at(0.0, 0.0, 2.2),
    )
    .within(SMALL)
}

pub fn menhir() -> Prop {
    let stone = Rock
        .loft(5, &[[-0.5, 0.75, 0.5, 0.0], [2.2, 0.7, 0.45, 0.0], [3.6, 0.35, 0.3, 0.05]])
        .roughened(0.12, 3)
        .dappled(0.12);
    Prop::from(stone).post(0.65, 3.5).within(400.0)
}

/// A jetty that runs forward for 24 m from a ramp.
pub fn jetty() -> Prop {
    let side = [[0.0, -0.1], [24.0, 0.5], [24.0, 0.7], [3.0, 0.7], [0.0, 0.0]];
    let deck = Planks.plate(&side, 3.2).about_z(90.0);
    let piles = Timber.drum(6, 0.14, -1.5, 1.25).at(1.65, 3.5, 0.0).repeated(6, Vec3::Y * 4.0).paired();
    Prop::from(deck.clone() + piles).solid(deck).within(400.0)
}

pub fn boat() -> Prop {
    let section = |y: f32, half: f32, sheer: f32| {
        vec![vec3(-half, y, sheer), vec3(half, y, sheer), vec3(half * 0.55, y, -0.2), vec3(-half * 0.55, y, -0.2)]
    };
    let hull = Red.hull(&[
        section(-2.6, 0.7, 0.75),
        section(-0.6, 1.1, 0.6),
        section(1.6, 0.85, 0.7),
        section(3.2, 0.03, 1.05),
    ]);
    let sail = Linen.polygon(&[vec3(0.0, 0.5, 1.4), vec3(0.0, 0.5, 6.2), vec3(0.5, -2.4, 1.5)])
        + Ochre.polygon(&[vec3(0.0, 3.1, 1.2), vec3(0.0, 0.7, 5.4), vec3(0.4, 0.9, 1.4)]);
    let mast = Timber.drum(5, 0.06, 0.5, 6.5).at(0.0, 0.6, 0.0);
    Prop::from(hull.recoated(Planks, |_, facing| facing.z > 0.8) + mast + sail.shaded(0.6, 1.0).two_sided())
        .within(600.0)
}

pub fn windmill() -> Prop {
    let tower = Masonry.lathe(8, &[[3.5, -1.0], [3.3, 2.0]])
        + Plaster.lathe(8, &[[3.15, 2.0], [2.2, 10.5]])
        + Timber.drum(8, 2.75, 6.0, 6.3);
    let cap = Terracotta.lathe(8, &[[2.75, 10.3], [1.9, 12.3], [0.0, 13.8]]);
    let openings =
        Teal.block(1.3, 0.4, 2.2).at(0.0, 3.25, 0.0) + Soot.block(0.6, 0.3, 0.9).at(0.0, 2.45, 7.4).ringed(4);
    let sail = Timber.block(0.2, 0.2, 8.0)
        + Linen.block(1.7, 0.05, 5.9).at(0.95, 0.0, 1.9).shaded(0.6, 1.0)
        + Wood.block(1.9, 0.1, 0.08).at(0.9, 0.0, 1.9).repeated(6, Vec3::Z * 1.17);
    let sails = sail.about_x(90.0).ringed(4).about_x(-90.0) + Timber.rod(6, Vec3::Y * -1.6, Vec3::Y * 0.4, [0.3; 2]);
    Prop::from(tower + cap + openings).spinning(sails, vec3(0.0, 3.5, 10.8), Vec3::Y, 14.0).post(3.4, 13.0)
}

pub fn lighthouse() -> Prop {
    let storey = |step: u32| {
        let (foot, radius) = (2.0 + 4.0 * step as f32, 3.0 - 0.25 * step as f32);
        [Linen, Red][step as usize % 2].lathe(10, &[[radius, foot], [radius - 0.25, foot + 4.0]]).shaded(0.55, 0.7)
    };
    let gallery = Stone.lathe(10, &[[2.0, 17.6], [2.9, 18.3], [2.9, 18.6]])
        + Lamp.drum(8, 1.3, 18.6, 21.0)
        + Iron.block(0.14, 0.14, 2.5).at(1.4, 0.0, 18.5).ringed(8);
    let mesh = Masonry.lathe(10, &[[3.7, -2.0], [3.3, 2.0]])
        + (0..4).map(storey).sum()
        + gallery
        + Slate.lathe(8, &[[2.0, 21.0], [0.0, 23.2]]);
    Prop::from(mesh + Teal.block(1.3, 0.4, 2.2).at(0.0, 3.3, 0.0)).post(3.5, 22.0).lit(
        Vec3::Z * 20.0,
        FLAME,
        100.0,
        20.0,
    )
}

/// The glowing heart of a spell in flight.
pub fn bolt(heart: Material, trail: Effect, hex: u32) -> Prop {
    Prop::from(heart.lump(6, 0.16, 1).stretched(1.0, 1.8, 1.0)).lit(Vec3::ZERO, hex, 6.0, 4.0).scripted(trail.script())
}

/// A peg on a wall, which holds what is hung on it.
pub fn hook() -> Prop {
    Prop::from(
        Wood.block(0.3, 0.04, 0.3)
            + Gold.bough(4, &[vec3(0.0, 0.0, 0.15), vec3(0.0, 0.14, 0.1), vec3(0.0, 0.17, 0.2)], [0.018; 2]),
    )
}
