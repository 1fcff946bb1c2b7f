//! Straight lines through the world, for the camera and for what the pointer can see.

use glam::Vec3;
use wire::CellId;

use super::Solid;
use crate::{
    geometry::{Bounds, Ray, Sphere},
    space::Locale,
};

/// A line is followed in pieces this long, so that only the rooms it really passes through are gathered.
const PIECE: f32 = 1.0;

/// Moves a sphere along `offset` until it touches something. Returns where its centre ends, and in which cell.
pub(crate) fn sweep(locale: &mut Locale, mut cell: CellId, mut sphere: Sphere, offset: Vec3) -> (CellId, Vec3) {
    const HALVINGS: usize = 8;
    let pieces = (offset.length() / PIECE).ceil().max(1.0);
    let steps = (offset.length() / pieces / sphere.radius).ceil().max(1.0);
    let step = offset / pieces / steps;
    for _ in 0..pieces as u32 {
        let start = sphere;
        locale.survey(cell, &start.bounds().union(start.bounds().moved(step * steps)));
        // Whatever the sphere starts in does not hold it, unless it goes deeper.
        let depth = |solid: &Solid, sphere| solid.overlap(sphere).map_or(0.0, |overlap| overlap.depth);
        let buried = |center| (start.radius - height_above_land(locale, center).unwrap_or(f32::MAX)).max(0.0);
        let free = |center: Vec3| {
            let moved = Sphere { center, ..start };
            let clear = buried(center) <= buried(start.center)
                && locale.solids().iter().all(|solid| depth(solid, moved) <= depth(solid, start));
            locale.cell_at(center).filter(|_| clear)
        };
        let mut advance = |step: Vec3| {
            let entered = free(sphere.center + step);
            entered.inspect(|&entered| (cell, sphere.center) = (entered, sphere.center + step)).is_some()
        };
        if !(0..steps as u32).all(|_| advance(step)) {
            for halving in 1..=HALVINGS {
                advance(step / (1 << halving) as f32);
            }
            break;
        }
    }
    (cell, sphere.center)
}

/// How far `ray` goes before a wall or the land stops it, up to `limit`.
pub(crate) fn sight(locale: &mut Locale, mut cell: CellId, ray: Ray, limit: f32) -> f32 {
    let at = |distance: f32| ray.origin + ray.direction * distance;
    let mut reached = 0.0;
    while reached < limit {
        let end = limit.min(reached + PIECE);
        locale.survey(cell, &Bounds::of([at(reached), at(end)]).grown(Vec3::splat(0.05)));
        let walls = locale.solids().iter().filter_map(|solid| match solid {
            Solid::Face(triangle) => triangle.hit(ray).filter(|distance| *distance <= end),
            _ => None,
        });
        let clearance = |distance| height_above_land(locale, at(distance));
        let land = clearance(end).filter(|below| *below < 0.0).map(|below| {
            let above = clearance(reached).unwrap_or(0.0).max(0.0);
            reached + (end - reached) * above / (above - below)
        });
        if let Some(stop) = walls.chain(land).min_by(f32::total_cmp) {
            return stop;
        }
        let Some(entered) = locale.cell_at(at(end)) else { return end };
        (cell, reached) = (entered, end);
    }
    limit
}

/// `None` indoors.
fn height_above_land(locale: &Locale, point: Vec3) -> Option<f32> {
    let (ground, outdoors) = locale.ground(Sphere { center: point, radius: 0.0 })?;
    outdoors.then_some(point.z - ground.height)
}
