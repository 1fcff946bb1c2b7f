//! Meshes.

use super::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Sphere {
    pub origin: Vec3,
    pub radius: f32,
}

/// Stands upright on its origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Cylinder {
    pub origin: Vec3,
    pub radius: f32,
    pub height: f32,
}

/// The points where `normal.dot(point) + d` is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Plane {
    pub normal: Vec3,
    pub d: f32,
}

wire::flags! {
    pub struct GfxObjFlags: u32 {
        const PHYSICS = 0x1;
        const DRAWING = 0x2;
        const DEGRADE = 0x8;
    }

    pub struct Stippling: u8 {
        const POSITIVE = 0x1;
        const NEGATIVE = 0x2;
        const NO_POSITIVE_UVS = 0x4;
        const NO_NEGATIVE_UVS = 0x8;
    }
}

wire::open_enum! {
    /// Which faces of a polygon are drawn.
    pub struct Sides(u32) {
        SINGLE = 0,
        /// The back looks like the front.
        DOUBLE = 1,
        /// The back has a surface and UVs of its own.
        BOTH = 2,
    }
}

/// One rigid mesh.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct GfxObj {
    pub id: DataId,
    pub flags: GfxObjFlags,
    #[wire(with = list::<Compressed>())]
    pub surfaces: Vec<DataId>,
    pub vertices: VertexArray,
    #[wire(flag(flags, GfxObjFlags::PHYSICS))]
    pub physics: Option<Shape<PhysicsBsp>>,
    pub sort_center: Vec3,
    #[wire(flag(flags, GfxObjFlags::DRAWING))]
    pub drawing: Option<Shape<DrawingBsp>>,
    /// A [`DegradeInfo`].
    #[wire(flag(flags, GfxObjFlags::DEGRADE))]
    pub degrade: Option<DataId>,
}

/// Polygons, and a tree that names them by key.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Shape<Bsp> {
    #[wire(with = table::<Compressed>())]
    pub polygons: Table<u16, Polygon>,
    pub bsp: Bsp,
}

#[derive(Clone, Debug, PartialEq, Wire, Serialize)]
pub struct VertexArray {
    /// 1 in every known file.
    pub vertex_type: u32,
    pub vertices: Table<u16, Vertex>,
}

impl VertexArray {
    pub fn get(&self, id: u16) -> Option<&Vertex> {
        self.vertices.get(id)
    }
}

impl Default for VertexArray {
    fn default() -> Self {
        Self { vertex_type: 1, vertices: Table::default() }
    }
}

/// Numbers the vertices from zero.
impl FromIterator<Vertex> for VertexArray {
    fn from_iter<I: IntoIterator<Item = Vertex>>(vertices: I) -> Self {
        Self { vertices: (0..=u16::MAX).zip(vertices).collect(), ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Vertex {
    #[serde(skip)]
    pub uv_count: u16,
    pub origin: Vec3,
    pub normal: Vec3,
    #[wire(count = uv_count)]
    pub uvs: Vec<Vec2>,
}

/// A convex polygon.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Polygon {
    #[serde(skip)]
    pub corner_count: u8,
    pub stippling: Stippling,
    pub sides: Sides,
    /// An index into the surfaces of the mesh or cell.
    pub positive_surface: i16,
    pub negative_surface: i16,
    #[wire(count = corner_count)]
    pub vertex_ids: Vec<u16>,
    /// For each corner, an index into its vertex's UVs. Must be present unless `stippling` says not.
    #[wire(when = !stippling.contains(Stippling::NO_POSITIVE_UVS), count = corner_count)]
    pub positive_uvs: Option<Vec<u8>>,
    #[wire(when = *sides == Sides::BOTH && !stippling.contains(Stippling::NO_NEGATIVE_UVS), count = corner_count)]
    pub negative_uvs: Option<Vec<u8>>,
}

impl Polygon {
    /// The front's surface and UV indices, of which there may be none.
    pub fn front(&self) -> (i16, &[u8]) {
        (self.positive_surface, self.positive_uvs.as_deref().unwrap_or_default())
    }

    /// The same for the back, if it is drawn.
    pub fn back(&self) -> Option<(i16, &[u8])> {
        match self.sides {
            Sides::DOUBLE => Some(self.front()),
            Sides::BOTH => Some((self.negative_surface, self.negative_uvs.as_deref().unwrap_or_default())),
            _ => None,
        }
    }
}

/// The meshes that stand in for one as it recedes, nearest first.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct DegradeInfo {
    pub id: DataId,
    pub degrades: Vec<Degrade>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Degrade {
    /// No id means that nothing is drawn.
    pub gfx_obj: DataId,
    /// 1 draws it as it is. Higher modes turn it to face the viewer.
    pub mode: u32,
    pub min_distance: f32,
    pub ideal_distance: f32,
    pub max_distance: f32,
}
