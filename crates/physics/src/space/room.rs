//! An interior cell.

use std::sync::Arc;

use dat::{CellBsp, CellPortal, CellStruct, EnvCell, EnvCellFlags};
use glam::{Affine3A, Vec3};

use super::shape::Hull;
use crate::{collision::Solid, geometry::Bounds, model};

/// Lets a point on the portal between two rooms be in both, however they were rounded.
const SEAM: f32 = 0.002;

/// What rooms of one design share, in their own frame.
#[derive(Debug)]
pub(super) struct Design {
    hull: Hull,
    /// The room is the convex space in front of all of these.
    planes: Vec<dat::Plane>,
    bounds: Bounds,
}

impl Design {
    pub fn new(structure: &CellStruct) -> Self {
        let (mut planes, mut node) = (Vec::new(), Some(&structure.cell_bsp));
        while let Some(CellBsp::Branch { split, .. }) = node {
            planes.push(split.plane);
            node = split.positive.as_deref();
        }
        let bounds = Bounds::of(structure.vertices.vertices.values().map(|vertex| vertex.origin));
        Self { hull: Hull::new(&structure.physics, &structure.vertices), planes, bounds }
    }
}

/// Everything here is measured from the room's landblock.
#[derive(Debug)]
pub(super) struct Room {
    design: Arc<Design>,
    transform: Affine3A,
    to_local: Affine3A,
    /// The portals to the open air.
    exits: Vec<Bounds>,
    visible: Vec<u16>,
    pub neighbours: Vec<u16>,
    pub sees_outside: bool,
}

impl Room {
    pub fn new(cell: &EnvCell, structure: &CellStruct, design: Arc<Design>) -> Self {
        let transform = model::transform(cell.frame, Vec3::ONE);
        let (exits, doors): (Vec<&CellPortal>, Vec<_>) =
            cell.portals.iter().partition(|portal| portal.other_cell == CellPortal::OUTSIDE);
        let exits = exits.iter().filter_map(|portal| structure.polygons.get(portal.polygon)).map(|polygon| {
            let corners = model::triangles(polygon, &structure.vertices).flat_map(|triangle| triangle.corners);
            Bounds::of(corners.map(|corner| transform.transform_point3(corner)))
        });
        let exits: Vec<_> = exits.collect();
        Self {
            design,
            transform,
            to_local: transform.inverse(),
            visible: cell.visible_cells.clone(),
            neighbours: doors.iter().map(|portal| portal.other_cell).collect(),
            sees_outside: cell.flags.contains(EnvCellFlags::SEEN_OUTSIDE) || !exits.is_empty(),
            exits,
        }
    }

    pub fn bounds(&self) -> Bounds {
        self.design.bounds.transformed(&self.transform)
    }

    pub fn has_exit(&self) -> bool {
        !self.exits.is_empty()
    }

    pub fn exit_touches(&self, bounds: &Bounds) -> bool {
        self.exits.iter().any(|exit| exit.overlaps(bounds))
    }

    pub fn sees(&self, other: u16) -> bool {
        self.neighbours.contains(&other) || self.visible.contains(&other)
    }

    pub fn contains(&self, point: Vec3) -> bool {
        let point = self.to_local.transform_point3(point);
        self.design.planes.iter().all(|plane| plane.normal.dot(point) + plane.d >= -SEAM)
    }

    /// Errs towards yes.
    pub fn touches(&self, bounds: &Bounds) -> bool {
        let local = bounds.transformed(&self.to_local);
        let (center, half_size) = (local.center(), local.half_size());
        self.design
            .planes
            .iter()
            .all(|plane| plane.normal.dot(center) + plane.d + plane.normal.abs().dot(half_size) >= -SEAM)
    }

    pub fn add_solids(&self, offset: Vec3, bounds: &Bounds, solids: &mut Vec<Solid>) {
        self.design.hull.add_solids(&(Affine3A::from_translation(offset) * self.transform), bounds, solids);
    }
}
