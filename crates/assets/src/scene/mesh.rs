//! Polygons to triangles.

use bytemuck::{Pod, Zeroable};
use bytes::Bytes;
use dat::{Absent, Environment, GfxObj, Library, Polygon, Stippling, VertexArray};
use glam::{Vec2, Vec3};
use wire::{DataId, Wire};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum MeshKey {
    Object(DataId),
    Cell { environment: DataId, structure: u16 },
}

/// As the shader reads it: two entries of 16 bytes.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub place: Vec3,
    normal: u32,
    pub uv: Vec2,
    padding: [u32; 2],
}

impl Vertex {
    pub fn new(place: Vec3, normal: Vec3, uv: Vec2) -> Self {
        Self { place, normal: pack_direction(normal), uv, padding: [0; 2] }
    }
}

pub(super) fn pack_direction(direction: Vec3) -> u32 {
    let [x, y, z] = (direction.normalize_or_zero() * 127.5 + 127.5).round().to_array().map(|axis| axis as u8);
    u32::from_le_bytes([x, y, z, 0])
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire)]
pub struct Triangles {
    pub first: u32,
    pub count: u32,
}

impl Triangles {
    /// Adds a convex polygon to `vertices`.
    pub fn fan(vertices: &mut Vec<Vertex>, corners: &[Vertex]) -> Self {
        let first = vertices.len() as u32 / 3;
        if let Some((&hub, rim)) = corners.split_first() {
            vertices.extend(rim.array_windows().flat_map(|&[a, b]| [hub, a, b]));
        }
        Self { first, count: vertices.len() as u32 / 3 - first }
    }
}

/// The triangles of one surface.
#[derive(Clone, Copy, Debug, PartialEq, Wire)]
pub struct Section {
    /// An index into the materials of whatever wears the mesh.
    pub surface: u16,
    pub repeats: bool,
    pub triangles: Triangles,
}

#[derive(Clone, Debug, Wire)]
pub struct Mesh {
    /// Three of [`Vertex`] for each triangle.
    pub vertices: Bytes,
    pub sections: Vec<Section>,
}

impl Mesh {
    pub(super) fn build(library: &Library, key: MeshKey) -> Result<Self, Absent> {
        match key {
            MeshKey::Object(id) => {
                let object = library.get::<GfxObj>(id)?;
                Ok(Self::of(&object.vertices, object.drawing.iter().flat_map(|shape| shape.polygons.values())))
            }
            MeshKey::Cell { environment, structure } => {
                let environment = library.get::<Environment>(environment)?;
                let cell = environment.cells.get(structure.into()).ok_or(Absent::Missing)?;
                Ok(Self::of(&cell.vertices, cell.polygons.values()))
            }
        }
    }

    fn of<'a>(array: &VertexArray, polygons: impl Iterator<Item = &'a Polygon>) -> Self {
        let mut faces: Vec<_> = polygons.flat_map(|polygon| Face::both(array, polygon)).flatten().collect();
        faces.sort_by_key(|face| face.surface);
        let mut vertices = Vec::new();
        let sections = faces.chunk_by(|a, b| a.surface == b.surface).map(|faces| {
            let first = vertices.len() as u32 / 3;
            let count = faces.iter().map(|face| Triangles::fan(&mut vertices, &face.corners).count).sum();
            let repeats = faces.iter().any(|face| face.repeats);
            Section { surface: faces[0].surface, repeats, triangles: Triangles { first, count } }
        });
        Self { sections: sections.collect(), vertices: Bytes::copy_from_slice(bytemuck::cast_slice(&vertices)) }
    }
}

/// One side of a polygon.
struct Face {
    surface: u16,
    repeats: bool,
    corners: Vec<Vertex>,
}

impl Face {
    fn both(array: &VertexArray, polygon: &Polygon) -> [Option<Self>; 2] {
        let back = polygon.back().and_then(|side| Self::new(array, polygon, side, -1.0)).map(|mut face| {
            face.corners.reverse();
            face
        });
        [Self::new(array, polygon, polygon.front(), 1.0), back]
    }

    fn new(array: &VertexArray, polygon: &Polygon, (surface, uvs): (i16, &[u8]), facing: f32) -> Option<Self> {
        let corners = polygon.vertex_ids.iter().enumerate().map(|(corner, &id)| {
            let vertex = array.get(id)?;
            let uv = vertex.uvs.get(uvs.get(corner).map_or(0, |&index| index.into())).copied().unwrap_or_default();
            Some(Vertex::new(vertex.origin, vertex.normal * facing, uv))
        });
        let corners: Vec<_> = corners.collect::<Option<_>>()?;
        let leaves_texture = |corner: &Vertex| (corner.uv - 0.5).abs().max_element() > 0.51;
        let repeats = polygon.stippling.intersects(Stippling::POSITIVE | Stippling::NEGATIVE)
            || corners.iter().any(leaves_texture);
        Some(Self { surface: surface.try_into().ok()?, repeats, corners })
    }
}
