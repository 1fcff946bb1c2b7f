//! The three kinds of tree that a model or a room needs.
//!
//! A collision tree is cut by the planes of its own polygons. A polygon that lies in a cutting plane goes on down the
//! side behind it, so it ends in the leaves that it bounds, and those leaves are the solid ones. An opening in a room
//! is cut out first, with planes along its edges, or the solid behind the wall would run on across the doorway.

use dat::{CellBsp, DrawingBsp, PhysicsBsp, Plane, PortalPolygon, Sphere, Split};
use glam::Vec3;

use super::mesh::{centre, extent, normal};

const TOLERANCE: f32 = 1e-3;

pub fn plane_of(polygon: &[Vec3]) -> Plane {
    let normal = normal(polygon);
    Plane { normal, d: -normal.dot(centre(polygon)) }
}

pub fn sphere_round(points: impl Iterator<Item = Vec3> + Clone) -> Sphere {
    let (low, high) = extent(points.clone());
    let origin = low.midpoint(high);
    Sphere { origin, radius: points.map(|point| point.distance(origin)).fold(0.0, f32::max) }
}

fn bounds(polygons: &[Vec<Vec3>], keys: &[u16]) -> Sphere {
    sphere_round(keys.iter().flat_map(|&key| polygons[usize::from(key)].iter().copied()))
}

/// What is left of a polygon in one part of space.
#[derive(Clone)]
struct Fragment {
    points: Vec<Vec3>,
    plane: Plane,
    /// None for a cut that only guides the tree.
    polygon: Option<u16>,
    /// Whether its plane has been cut by.
    spent: bool,
}

impl Fragment {
    fn new(points: Vec<Vec3>, polygon: Option<u16>) -> Self {
        Self { plane: plane_of(&points), points, polygon, spent: false }
    }

    /// What lies on the side of `plane` that `sign` picks.
    fn clipped(&self, plane: &Plane, sign: f32) -> Option<Self> {
        let height = |point: Vec3| (plane.normal.dot(point) + plane.d) * sign;
        if self.points.iter().all(|&point| height(point).abs() < TOLERANCE) {
            let backs_onto = self.plane.normal.dot(plane.normal) * sign < 0.0;
            return backs_onto.then(|| Self { spent: true, ..self.clone() });
        }
        if self.points.iter().all(|&point| height(point) < TOLERANCE) {
            return None;
        }
        let mut points = Vec::new();
        for (&from, &to) in self.points.iter().zip(self.points.iter().cycle().skip(1)) {
            let (start, end) = (height(from), height(to));
            if start > -TOLERANCE {
                points.push(from);
            }
            if start.min(end) < -TOLERANCE && start.max(end) > TOLERANCE {
                points.push(from.lerp(to, start / (start - end)));
            }
        }
        Some(Self { points, plane: self.plane, ..*self })
    }
}

/// The collision tree of polygons that have solid behind them, and of openings that face the same way.
pub fn physics(polygons: &[Vec<Vec3>], openings: &[Vec<Vec3>]) -> PhysicsBsp {
    let jambs = openings.iter().flat_map(|opening| {
        let depth = -normal(opening);
        let edges = opening.iter().zip(opening.iter().cycle().skip(1));
        edges.map(move |(&from, &to)| vec![from, to, to + depth, from + depth])
    });
    let guides = openings.iter().cloned().chain(jambs).map(|points| Fragment::new(points, None));
    let solid = (0..).zip(polygons).map(|(key, points)| Fragment::new(points.clone(), Some(key)));
    partition(&guides.chain(solid).collect::<Vec<_>>(), polygons, &mut 0)
}

fn partition(fragments: &[Fragment], all: &[Vec<Vec3>], leaves: &mut u32) -> PhysicsBsp {
    let polygons: Vec<u16> = fragments.iter().filter_map(|fragment| fragment.polygon).collect();
    let solid = !polygons.is_empty();
    let bounds = if solid { bounds(all, &polygons) } else { Sphere::default() };
    let Some(knife) = fragments.iter().find(|fragment| solid && !fragment.spent) else {
        *leaves += 1;
        return PhysicsBsp::Leaf { index: *leaves - 1, solid, bounds, polygons };
    };
    let [positive, negative] = [1.0, -1.0].map(|sign| {
        let side: Vec<_> = fragments.iter().filter_map(|fragment| fragment.clipped(&knife.plane, sign)).collect();
        Some(partition(&side, all, leaves))
    });
    let split = Split::new(knife.plane, positive, negative);
    PhysicsBsp::Branch { tag: split.tag(), split, bounds }
}

/// The tree of a convex room, from its inward-facing planes.
pub fn cell(planes: &[Plane]) -> CellBsp {
    planes.iter().rev().fold(CellBsp::default(), |inner, &plane| {
        let split = Split::new(plane, Some(inner), None);
        CellBsp::Branch { tag: split.tag(), split }
    })
}

/// A drawing tree that names each polygon once. The last `portals` of them fill a building's openings.
pub fn drawing(polygons: &[Vec<Vec3>], portals: usize) -> DrawingBsp {
    let all: Vec<u16> = (0..polygons.len() as u16).collect();
    let (plain, openings) = all.split_at(polygons.len() - portals);
    let centres: Vec<_> = polygons.iter().map(|polygon| centre(polygon)).collect();
    let inner = halve(&mut plain.to_vec(), polygons, &centres);
    (0..).zip(openings).fold(inner, |inner, (portal_index, &polygon)| DrawingBsp::Portal {
        split: Split::new(plane_of(&polygons[usize::from(polygon)]), Some(inner), Some(DrawingBsp::default())),
        bounds: bounds(polygons, &all),
        polygon_count: 0,
        portal_count: 0,
        polygons: Vec::new(),
        portals: vec![PortalPolygon { portal_index, polygon }],
    })
}

/// Polygons are not cut: each goes to the side that its centre is on, which a depth buffer forgives.
fn halve(keys: &mut [u16], polygons: &[Vec<Vec3>], centres: &[Vec3]) -> DrawingBsp {
    const HANDFUL: usize = 48;
    let centre = |key: u16| centres[usize::from(key)];
    let bounds = bounds(polygons, keys);
    if keys.len() <= HANDFUL {
        let split = Split::new(plane_of(&polygons[usize::from(keys[0])]), None, None);
        return DrawingBsp::Branch { tag: split.tag(), split, bounds, polygons: keys.to_vec() };
    }
    let (low, high) = extent(keys.iter().map(|&key| centre(key)));
    let normal = Vec3::AXES[(high - low).max_position()];
    keys.sort_by(|&a, &b| centre(a).dot(normal).total_cmp(&centre(b).dot(normal)));
    let (behind, before) = keys.split_at_mut(keys.len() / 2);
    let plane = Plane { normal, d: -centre(before[0]).dot(normal) };
    let split = Split::new(plane, Some(halve(before, polygons, centres)), Some(halve(behind, polygons, centres)));
    DrawingBsp::Branch { tag: split.tag(), split, bounds, polygons: Vec::new() }
}
