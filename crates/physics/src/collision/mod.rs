//! Moves a body's spheres through the world by retail's rules.
//!
//! A path is cut into steps shorter than the lower sphere's radius, so nothing is tunnelled through. Each step gathers
//! the nearby solids, goes to its end, and is pushed back out until it fits; one that will not fit is not taken. A
//! body on the ground is only ever pushed level, and takes its height from what it rests on. An overlap that a step
//! began with may stay but not deepen, so a body that was put inside something can leave, and is never squeezed
//! through a wall.

mod fly;
mod solid;
mod trace;
mod walk;

use glam::{Vec2, Vec3, Vec3Swizzles};
use wire::CellId;

use self::solid::{Overlap, Support};
pub(crate) use self::{
    solid::Solid,
    trace::{sight, sweep},
};
use crate::{
    geometry::{Bounds, Sphere},
    space::Locale,
};

/// The least upward part of the normal of a surface that can be stood on: about 48 degrees of slope.
pub(crate) const WALKABLE: f32 = 0.664_174_14;
/// Overlaps this shallow are rounding, and are left alone.
const TOLERANCE: f32 = 0.0005;
/// The longest step, in radii.
const STEP: f32 = 0.8;
const MOST_STEPS: f32 = 128.0;
const MOST_PUSHES: usize = 6;

/// What a body collides with the world as. The centres are relative to its origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure {
    pub feet: Sphere,
    pub head: Option<Sphere>,
    pub step_up: f32,
    pub step_down: f32,
}

/// A figure on the move.
pub(crate) struct Mover<'a> {
    pub locale: Locale<'a>,
    pub figure: Figure,
    pub cell: CellId,
    /// The centre of the lower sphere, which decides the cell.
    pub center: Vec3,
}

/// The land beneath a sphere.
#[derive(Clone, Copy)]
struct Land {
    support: Support,
    /// Whether the sphere must stay above it. Just inside a door it may be stood on, but a cellar goes beneath it.
    binding: bool,
}

impl Mover<'_> {
    fn feet(&self, center: Vec3) -> Sphere {
        Sphere { center, radius: self.figure.feet.radius }
    }

    fn spheres(&self, center: Vec3) -> impl Iterator<Item = Sphere> {
        let Figure { feet, head, .. } = self.figure;
        let head = head.map(|head| Sphere { center: center + head.center - feet.center, ..head });
        [Some(self.feet(center)), head].into_iter().flatten()
    }

    /// How many steps a path takes.
    fn steps(&self, length: f32) -> u32 {
        (length / (self.figure.feet.radius * STEP)).ceil().clamp(1.0, MOST_STEPS) as u32
    }

    /// Gathers what a step of `length` could touch, looking `up` and `down` for places to stand.
    fn survey(&mut self, length: f32, up: f32, down: f32) {
        let body = self.spheres(self.center).map(|sphere| sphere.bounds()).fold(Bounds::EMPTY, Bounds::union);
        let reach = body.grown(Vec2::splat(length * 1.5).extend(length));
        self.locale.survey(self.cell, &Bounds { min: reach.min - Vec3::Z * down, max: reach.max + Vec3::Z * up });
    }

    /// The worst overlap at `center`, counting only what is deeper than it is where the body is now.
    fn deepest(&self, center: Vec3) -> Option<Overlap> {
        let mut deepest: Option<Overlap> = None;
        for (there, here) in self.spheres(center).zip(self.spheres(self.center)) {
            for solid in self.locale.solids() {
                let Some(overlap) = solid.overlap(there).filter(|overlap| overlap.depth > TOLERANCE) else { continue };
                let before = solid.overlap(here).map_or(0.0, |overlap| overlap.depth);
                // Ending a little shallower than before keeps rounding from refusing the same step again.
                let depth = overlap.depth - (before - TOLERANCE).max(0.0);
                if overlap.depth > before && deepest.is_none_or(|deepest| depth > deepest.depth) {
                    deepest = Some(Overlap { depth, ..overlap });
                }
            }
        }
        deepest
    }

    /// As in retail, it is the lowest point of the sphere that meets the land, and it sinks where there is water.
    fn land(&self, center: Vec3) -> Option<Land> {
        let feet = self.feet(center);
        let (ground, binding) = self.locale.ground(feet)?;
        let height = ground.height - ground.water_depth + feet.radius;
        Some(Land { support: Support { height, normal: ground.normal, inward: Vec2::ZERO }, binding })
    }

    /// The way back from a landblock that may not be entered.
    fn off_limits(&self, center: Vec3, swims: bool) -> Option<Vec2> {
        self.locale.border(self.center.xy(), center, swims)
    }

    /// Moves to `center`, unless it is in no cell or behind a house's barrier. One who is already behind it may move.
    fn arrive(&mut self, center: Vec3) -> Option<()> {
        let cell = self.locale.cell_at(center)?;
        if cell != self.cell && self.locale.is_barred(cell) && !self.locale.is_barred(self.cell) {
            return None;
        }
        self.cell = cell;
        self.center = center;
        Some(())
    }
}
