//! The cell dat's terrain, buildings and interiors, and the shapes that interiors share.

use wire::{LandblockId, ObjectId};

use super::prelude::*;

/// The ground of one landblock: 9 by 9 vertices 24 m apart, indexed `[x][y]`.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
#[wire(align)]
pub struct Landblock {
    pub id: CellId,
    /// Whether there is a [`LandblockInfo`].
    #[wire(with = Bool32)]
    pub has_objects: bool,
    pub terrain: [[Terrain; 9]; 9],
    /// Indices into the [`Region`]'s height table.
    pub heights: [[u8; 9]; 9],
}

impl Landblock {
    pub const INDEX: u16 = 0xFFFF;

    pub const fn id_of(block: LandblockId) -> CellId {
        block.cell(Self::INDEX)
    }
}

wire::id! {
    /// What is at one vertex of the ground.
    pub struct Terrain(u16);
}

impl Terrain {
    pub const fn new(kind: u8, road: u8, scenery: u8) -> Self {
        Self((scenery as u16) << 11 | (kind as u16 & 0x1F) << 2 | road as u16 & 0x3)
    }

    pub const fn road(self) -> u8 {
        self.0 as u8 & 0x3
    }

    /// An index into the [`Region`]'s terrain types.
    pub const fn kind(self) -> u8 {
        (self.0 >> 2) as u8 & 0x1F
    }

    /// An index into that terrain type's scene types.
    pub const fn scenery(self) -> u8 {
        (self.0 >> 11) as u8
    }
}

wire::flags! {
    pub struct LandblockFlags: u16 {
        const RESTRICTIONS = 0x1;
    }

    pub struct PortalFlags: u16 {
        const EXACT_MATCH = 0x1;
        /// Stored inverted: the portal's side is 1 when this is clear.
        const PORTAL_SIDE = 0x2;
    }

    pub struct EnvCellFlags: u32 {
        const SEEN_OUTSIDE = 0x1;
        const STATIC_OBJECTS = 0x2;
        const RESTRICTION = 0x8;
    }
}

/// What stands on a landblock.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct LandblockInfo {
    pub id: CellId,
    /// How many [`EnvCell`]s it has, numbered from 0x100.
    pub num_cells: u32,
    pub objects: Vec<StaticObject>,
    #[serde(skip)]
    pub building_count: u16,
    pub flags: LandblockFlags,
    #[wire(count = building_count)]
    pub buildings: Vec<Building>,
    /// The house that owns each land cell.
    #[wire(flag(flags, LandblockFlags::RESTRICTIONS), with = table::<Bucketed>())]
    pub restrictions: Option<Table<CellId, ObjectId>>,
}

impl LandblockInfo {
    pub const INDEX: u16 = 0xFFFE;

    pub const fn id_of(block: LandblockId) -> CellId {
        block.cell(Self::INDEX)
    }

    /// The ids of its interior cells.
    pub fn cells(&self) -> impl Iterator<Item = CellId> + use<> {
        let block = self.id.landblock();
        (CellId::FIRST_INTERIOR..Self::INDEX).take(self.num_cells as usize).map(move |index| block.cell(index))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct StaticObject {
    /// A [`GfxObj`] or a [`Setup`].
    pub model: DataId,
    pub frame: Frame,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Building {
    pub model: DataId,
    pub frame: Frame,
    pub num_leaves: u32,
    pub portals: Vec<BuildingPortal>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
#[wire(align)]
pub struct BuildingPortal {
    pub flags: PortalFlags,
    pub other_cell: u16,
    pub other_portal: u16,
    #[wire(with = list::<u16>())]
    pub visible_cells: Vec<u16>,
}

/// One room or stretch of corridor. Other cells are named by the low half of their id.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct EnvCell {
    pub id: CellId,
    pub flags: EnvCellFlags,
    #[wire(with = Again(id.0))]
    #[serde(skip)]
    pub id_again: (),
    #[serde(skip)]
    pub surface_count: u8,
    #[serde(skip)]
    pub portal_count: u8,
    #[serde(skip)]
    pub visible_count: u16,
    #[wire(count = surface_count, with = ShortId(base::SURFACE))]
    pub surfaces: Vec<DataId>,
    #[wire(with = ShortId(base::ENVIRONMENT))]
    pub environment: DataId,
    /// A key among the [`Environment`]'s cells.
    pub structure: u16,
    pub frame: Frame,
    #[wire(count = portal_count)]
    pub portals: Vec<CellPortal>,
    #[wire(count = visible_count)]
    pub visible_cells: Vec<u16>,
    #[wire(flag(flags, EnvCellFlags::STATIC_OBJECTS))]
    pub static_objects: Option<Vec<StaticObject>>,
    #[wire(flag(flags, EnvCellFlags::RESTRICTION))]
    pub restriction: Option<ObjectId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct CellPortal {
    pub flags: PortalFlags,
    pub polygon: u16,
    pub other_cell: u16,
    pub other_portal: u16,
}

impl CellPortal {
    /// The `other_cell` of a portal to the open air.
    pub const OUTSIDE: u16 = 0xFFFF;
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Environment {
    pub id: DataId,
    pub cells: Table<u32, CellStruct>,
}

/// The shape of a room.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct CellStruct {
    pub vertices: VertexArray,
    pub polygons: Table<u16, Polygon>,
    /// The keys of the polygons that are openings.
    pub portals: Vec<u16>,
    pub cell_bsp: CellBsp,
    pub physics: Shape<PhysicsBsp>,
    pub drawing_bsp: Option<DrawingBsp>,
}

/// By hand, as the tables' counts stand far ahead of them.
impl Wire for CellStruct {
    fn read(reader: &mut Reader<'_>) -> wire::Result<Self> {
        let [polygons, physics_polygons, portals]: [u32; 3] = reader.read()?;
        Ok(Self {
            vertices: reader.read()?,
            polygons: Rows(polygons).read(reader)?,
            portals: Aligned(Repeat(portals as usize, Plain)).read(reader)?,
            cell_bsp: reader.read()?,
            physics: Shape { polygons: Rows(physics_polygons).read(reader)?, bsp: reader.read()? },
            drawing_bsp: Aligned(Maybe(Bool32, Plain)).read(reader)?,
        })
    }

    fn write(&self, writer: &mut Writer) {
        let counts = [self.polygons.len(), self.physics.polygons.len(), self.portals.len()].map(|count| count as u32);
        writer.write(&counts);
        writer.write(&self.vertices);
        Rows(counts[0]).write(&self.polygons, writer);
        Aligned(Repeat(self.portals.len(), Plain)).write(&self.portals, writer);
        writer.write(&self.cell_bsp);
        Rows(counts[1]).write(&self.physics.polygons, writer);
        writer.write(&self.physics.bsp);
        Aligned(Maybe(Bool32, Plain)).write(&self.drawing_bsp, writer);
    }
}
