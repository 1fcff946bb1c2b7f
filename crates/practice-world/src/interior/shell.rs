//! The outside of a house.

use dat::GfxObj;
use glam::{Vec3, vec3};

use super::house::{House, STOREY};
use super::room::{Panel, Side};
use crate::kit::geometry::gfx_obj;
use crate::kit::mesh::Mesh;
use crate::kit::shapes::Shapes;
use crate::look::Material::*;

const FOOTING: f32 = -0.5;
const PLINTH: f32 = 0.75;
/// The rise of a roof over its run.
const PITCH: f32 = 0.92;
const OVERHANG: f32 = 0.65;

/// A timber on the face of a wall that lies across the origin and faces forward.
fn stud(from: (f32, f32), to: (f32, f32), thickness: f32) -> Mesh {
    // Thicker timbers stand further out, so that where two cross their faces do not fight.
    let timber = Timber.beam(vec3(from.0, 0.0, from.1), vec3(to.0, 0.0, to.1), thickness);
    timber.warped(|point| point.with_y(point.y * 0.7)).only(|_, facing| facing.y > -0.5).shaded(0.5, 0.65)
}

impl House {
    fn eaves(&self) -> f32 {
        STOREY * self.storeys.len() as f32 + 0.1
    }

    /// Half the roof's span, and half the length of its ridge.
    fn roof_plan(&self) -> (f32, f32) {
        if self.gabled { (self.width / 2.0, self.depth / 2.0) } else { (self.depth / 2.0, self.width / 2.0) }
    }

    /// The top of the chimney.
    pub fn flue(&self) -> Vec3 {
        let (span, length) = self.roof_plan();
        let (across, along) = (-span * 0.3, -length * 0.55);
        let top = self.eaves() + span * PITCH + 0.7;
        if self.gabled { vec3(across, along, top) } else { vec3(-along, across, top) }
    }

    fn window(&self, sill: f32, lintel: f32, half: f32) -> Mesh {
        let frame = stud((half + 0.05, sill), (half + 0.05, lintel), 0.12).paired()
            + stud((-half - 0.2, lintel + 0.06), (half + 0.2, lintel + 0.06), 0.16);
        let bars = Linen.block(0.05, 0.05, lintel - sill)
            + Linen.block(half * 2.0, 0.04, 0.05).at(0.0, 0.0, (lintel - sill) * 0.58);
        let shutter = self
            .shutters
            .between(vec3(half + 0.12, 0.0, sill), vec3(half * 2.0 + 0.1, 0.09, lintel))
            .shaded(0.45, 0.75);
        let flowers = if sill < STOREY { Poppies } else { Lupins }
            .card(0.55, 0.42)
            .at(-0.34, 0.17, sill - 0.08)
            .repeated(3, Vec3::X * 0.34);
        let trough = Wood.block(half * 2.0 + 0.3, 0.3, 0.22).at(0.0, 0.15, sill - 0.22);
        frame + bars.at(0.0, -0.1, sill) + shutter.paired() + trough + flowers
    }

    fn porch(&self, top: f32, half: f32) -> Mesh {
        let frame = stud((half + 0.11, 0.0), (half + 0.11, top), 0.24).paired()
            + stud((-half - 0.3, top + 0.13), (half + 0.3, top + 0.13), 0.28);
        let hood = self
            .roof
            .plate(&[[0.0, top + 0.3], [1.05, top + 0.16], [1.05, top + 0.24], [0.0, top + 0.78]], half * 2.0 + 1.1)
            .about_z(90.0);
        let bracket = Timber.beam(vec3(half + 0.3, 0.0, top - 0.5), vec3(half + 0.3, 0.8, top + 0.22), 0.1).paired();
        let lamp = Lamp.lathe(4, &[[0.06, 0.0], [0.1, 0.26]]) + Iron.lathe(4, &[[0.14, 0.26], [0.0, 0.4]]);
        let step = Stone.block(half * 2.0 + 0.6, 0.8, 0.055).at(0.0, 0.4, 0.0);
        frame + hood.recoated(Timber, |_, facing| facing.z < 0.5) + bracket + lamp.at(half + 0.55, 0.16, 1.6) + step
    }

    /// What is fixed to one wall, made as if it were the front. Each hole is its middle, half width, foot and top.
    fn dressing(&self, half: f32, holes: &[[f32; 4]]) -> Mesh {
        let is_door = |hole: &&[f32; 4]| hole[2] < PLINTH;
        let gap = holes.iter().find(is_door).map_or(0.0, |door| door[1] + 0.2);
        let mut mesh = Masonry.between(vec3(gap, -0.05, FOOTING), vec3(half + 0.119, 0.12, PLINTH)).paired();
        for hole @ &[middle, half, foot, top] in holes {
            mesh +=
                if is_door(&hole) { self.porch(top, half) } else { self.window(foot, top, half) }.at(middle, 0.0, 0.0);
        }
        for storey in 0..self.storeys.len() {
            let (foot, top) = ((STOREY * storey as f32).max(PLINTH), STOREY * (storey + 1) as f32);
            mesh += stud((-half - 0.15, top), (half + 0.15, top), 0.3);
            if self.walls == Masonry {
                continue;
            }
            mesh += (stud((half - 0.04, foot), (half - 0.04, top), 0.26)
                + stud((half - 0.1, top - 0.95), (half - 0.95, top - 0.05), 0.15))
            .paired();
            let clear = |x: &f32| {
                holes.iter().all(|hole| hole[3] < foot || hole[2] > top || (x - hole[0]).abs() > hole[1] * 2.0 + 0.22)
            };
            let posts = [-0.6, -0.3, 0.3, 0.6].map(|share| share * half);
            mesh += posts.into_iter().filter(clear).map(|x| stud((x, foot), (x, top), 0.18)).sum();
        }
        mesh
    }

    /// A roof whose ridge runs forward, over eaves at height 0, with its gables.
    fn gable_roof(&self, span: f32, length: f32, overhang: f32) -> Mesh {
        let (rise, reach, thick) = (span * PITCH, span + overhang, if self.roof == Thatch { 0.5 } else { 0.26 });
        // The slope eases towards the eaves.
        let (knee, tip) = ([span * 0.7, rise * 0.3], [reach, -overhang * PITCH * 0.35]);
        let slab = |[x, z]: [f32; 2], [far_x, far_z]: [f32; 2]| {
            self.roof
                .plate(&[[x, z], [far_x, far_z], [far_x, far_z + thick], [x, z + thick]], (length + overhang) * 2.0)
        };
        let slope = (slab([0.0, rise], knee) + slab(knee, tip))
            .recoated(if self.roof == Thatch { Straw } else { Timber }, |_, facing| facing.z < 0.3);
        let ridge = Timber.beam(
            vec3(0.0, -length - overhang - 0.1, rise + thick),
            vec3(0.0, length + overhang + 0.1, rise + thick),
            0.24,
        );
        let outline = [
            vec3(span, 0.0, 0.0),
            vec3(-span, 0.0, 0.0),
            vec3(-span, 0.0, 0.2),
            vec3(0.0, 0.0, rise + 0.1),
            vec3(span, 0.0, 0.2),
        ];
        let truss =
            stud((0.0, rise * 0.5), (0.0, rise), 0.18) + stud((-span * 0.5, rise * 0.5), (span * 0.5, rise * 0.5), 0.2);
        let braces = stud((span * 0.55, 0.0), (span * 0.25, rise * 0.5), 0.15).paired();
        let eye = (Timber.drum(8, span * 0.11, 0.0, 0.08) + Lamp.drum(8, span * 0.08, 0.0, 0.1)).about_x(-90.0).at(
            0.0,
            0.0,
            rise * 0.25,
        );
        slope.paired() + ridge + (self.walls.polygon(&outline) + truss + braces + eye).at(0.0, length, 0.0).ringed(2)
    }

    fn top(&self) -> Mesh {
        let (span, length) = self.roof_plan();
        let mut top = self.gable_roof(span, length, OVERHANG).about_z(if self.gabled { 0.0 } else { 90.0 });
        if !self.gabled && self.storeys.len() > 1 {
            top += self.gable_roof(span * 0.55, span / 2.0, OVERHANG * 0.8).at(0.0, span / 2.0 + 0.02, 0.35);
            top += self.walls.block(span * 1.1, span, 0.35).at(0.0, span / 2.0 + 0.02, 0.0);
        }
        if self.belfry {
            let stage = Timber.block(0.25, 0.25, 2.0).at(1.05, 1.05, 3.0).ringed(4)
                + Gold.lathe(7, &[[0.6, 3.5], [0.42, 3.8], [0.34, 4.4], [0.0, 4.7]]);
            let spire =
                self.roof.lathe(4, &[[1.7, 5.0], [0.95, 6.0], [0.0, 10.0]]) + Gold.ball(5, 0.2).at(0.0, 0.0, 10.1);
            let tower =
                self.walls.block(2.4, 2.4, 5.0).at(0.0, 0.0, -2.0) + Stone.block(2.7, 2.7, 0.2).at(0.0, 0.0, 2.9);
            top += (tower + stage + spire).at(0.0, length - 1.6, span * PITCH);
        }
        let stack = Masonry.block(0.95, 0.95, 3.0).at(0.0, 0.0, -3.3)
            + Stone.block(1.15, 1.15, 0.18).at(0.0, 0.0, -0.4)
            + Copper.drum(6, 0.22, -0.3, 0.2);
        top.at(0.0, 0.0, self.eaves()) + stack.shifted(self.flue())
    }

    pub fn shell(&self) -> GfxObj {
        let openings: Vec<Panel> = self.rooms().iter().filter_map(|room| room.exit_opening()).collect();
        let corner = vec3(self.width / 2.0, self.depth / 2.0, self.eaves());
        let walls = |holes: &[Panel]| {
            let wall = |side| Panel::of_box(side, (-corner).with_z(FOOTING), corner).pierced(holes, self.walls);
            Side::WALLS.into_iter().map(wall).sum::<Mesh>().inside_out()
        };
        let dressing = |side: Side| {
            let rightward = side.outward().cross(Vec3::Z);
            let hole = |hole: &Panel| {
                [
                    hole.low.midpoint(hole.high).dot(rightward),
                    (hole.high - hole.low)[1 - side.axis] / 2.0,
                    hole.low.z,
                    hole.high.z,
                ]
            };
            let holes: Vec<_> = openings.iter().filter(|hole| hole.side == side).map(hole).collect();
            let dressing = self.dressing(corner[1 - side.axis], &holes).at(0.0, corner[side.axis], 0.0);
            dressing.about_z(-side.heading())
        };
        let seen = walls(&openings) + Side::WALLS.into_iter().map(dressing).sum() + self.top();
        let (span, length) = self.roof_plan();
        let roof = self
            .roof
            .plate(&[[-span, 0.0], [span, 0.0], [0.0, span * PITCH]], length * 2.0)
            .only(|_, facing| facing.z > -0.5);
        let solid =
            walls(&openings[..1]) + roof.about_z(if self.gabled { 0.0 } else { 90.0 }).at(0.0, 0.0, self.eaves());
        gfx_obj(&seen, Some(&solid), &openings.iter().map(|opening| opening.mesh(Opening)).sum::<Mesh>().inside_out())
    }
}
