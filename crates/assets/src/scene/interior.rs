//! A landblock's cells, and the openings between them.

use bytes::Bytes;
use dat::{Absent, CellPortal, CellStruct, EnvCell, EnvCellFlags, Environment, Library, Plane, Sphere};
use glam::{Vec2, Vec3};
use wire::{CellId, LandblockId, Wire};

use super::{Placed, Source, Triangles, Vertex, sphere_round, statics};

/// Everything in it is measured from the landblock's corner.
#[derive(Clone, Debug, Default, Wire)]
pub struct Interior {
    /// In the order of their ids. A cell that the dats lack is left empty.
    pub cells: Vec<Cell>,
    /// The [`Vertex`] of each opening to the open air.
    pub doorways: Bytes,
}

#[derive(Clone, Debug, Default, Wire)]
pub struct Cell {
    /// Its walls, then what stands in it.
    pub contents: Vec<Placed>,
    pub bounds: Sphere,
    /// Whether it is part of a building, and not of a dungeon.
    pub seen_outside: bool,
    pub openings: Vec<Opening>,
}

#[derive(Clone, Debug, Wire)]
pub struct Opening {
    /// An index into the cells, or `None` for the open air.
    pub to: Option<u16>,
    pub corners: Vec<Vec3>,
    pub bounds: Sphere,
    /// Faces into the cell.
    pub plane: Plane,
    /// Among the doorways, if it leads outside.
    pub triangles: Triangles,
}

impl Interior {
    pub(super) fn build(library: &Library, block: LandblockId) -> Result<Self, Absent> {
        let Some(info) = statics::info(library, block)? else { return Ok(Self::default()) };
        let records = library.get_each::<EnvCell>(info.cells())?;
        let environments = library.get_each::<Environment>(
            records.iter().map(|it| it.as_ref().map(|it| it.environment).unwrap_or_default()),
        )?;
        let mut doorways = Vec::new();
        let cells = records.iter().zip(&environments).map(|(record, environment)| {
            let record = record.as_ref()?;
            Some(Cell::new(record, environment.as_ref()?.cells.get(record.structure.into())?, &mut doorways))
        });
        let cells = cells.map(Option::unwrap_or_default).collect();
        Ok(Self { cells, doorways: Bytes::copy_from_slice(bytemuck::cast_slice(&doorways)) })
    }
}

impl Cell {
    fn new(record: &EnvCell, shape: &CellStruct, doorways: &mut Vec<Vertex>) -> Self {
        let place = |vertex: &dat::Vertex| record.frame.origin + record.frame.rotation * vertex.origin;
        let points = shape.vertices.vertices.values().map(place);
        // Cells are convex, so this is inside, whichever way their openings are wound.
        let inside = points.clone().sum::<Vec3>() / points.len().max(1) as f32;
        let openings = record.portals.iter().filter_map(|portal| {
            let ids = &shape.polygons.get(portal.polygon)?.vertex_ids;
            let corners = ids.iter().map(|&id| shape.vertices.get(id).map(place)).collect::<Option<_>>()?;
            Opening::new(portal, corners, inside, doorways)
        });
        let (environment, structure, surfaces) = (record.environment, record.structure, record.surfaces.clone());
        let walls =
            Placed { source: Source::Cell { environment, structure, surfaces }, frame: record.frame, scale: 1.0 };
        Self {
            openings: openings.collect(),
            contents: std::iter::once(walls).chain(record.static_objects.iter().flatten().map(Placed::from)).collect(),
            bounds: sphere_round(points),
            seen_outside: record.flags.contains(EnvCellFlags::SEEN_OUTSIDE),
        }
    }
}

impl Opening {
    fn new(portal: &CellPortal, corners: Vec<Vec3>, inside: Vec3, doorways: &mut Vec<Vertex>) -> Option<Self> {
        let first = *corners.first()?;
        let area: Vec3 = corners.array_windows().map(|&[a, b]| (a - first).cross(b - first)).sum();
        let normal = area.try_normalize()? * area.dot(inside - first).signum();
        let (to, triangles) = if portal.other_cell == CellPortal::OUTSIDE {
            let vertices: Vec<_> = corners.iter().map(|&corner| Vertex::new(corner, normal, Vec2::ZERO)).collect();
            (None, Triangles::fan(doorways, &vertices))
        } else {
            (Some(portal.other_cell.checked_sub(CellId::FIRST_INTERIOR)?), Triangles::default())
        };
        let bounds = sphere_round(corners.iter().copied());
        Some(Self { to, corners, bounds, plane: Plane { normal, d: -normal.dot(first) }, triangles })
    }
}
