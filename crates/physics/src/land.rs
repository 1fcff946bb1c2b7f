//! The ground: the grid of landblocks and cells, and the surface that a landblock's heights make.

use dat::{Absent, Landblock, Library, Region};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use wire::{CellId, LandblockId, Position};

pub const CELL_SIZE: f32 = 24.0;
/// Land cells along each side of a landblock.
pub const CELLS: usize = 8;
pub const BLOCK_SIZE: f32 = CELL_SIZE * CELLS as f32;
/// Landblocks along each side of the world.
const BLOCKS: u8 = 255;

/// What to add to a point measured from `to` to have it measured from `from`.
pub fn block_offset(from: LandblockId, to: LandblockId) -> Vec3 {
    let corner = |block: LandblockId| Vec3::new(block.x().into(), block.y().into(), 0.0);
    (corner(to) - corner(from)) * BLOCK_SIZE
}

/// The straight line between two positions.
pub fn offset(from: &Position, to: &Position) -> Vec3 {
    block_offset(from.cell.landblock(), to.cell.landblock()) + to.frame.origin - from.frame.origin
}

/// The land cell under a point measured from `block`, which may lie outside it. `None` is off the map.
pub fn cell_at(block: LandblockId, point: Vec2) -> Option<CellId> {
    let split = |block: u8, along: f32| {
        let cell = f32::from(block) * CELLS as f32 + (along / CELL_SIZE).floor();
        let on_map = (0.0..f32::from(BLOCKS) * CELLS as f32).contains(&cell);
        on_map.then_some(((cell as usize / CELLS) as u8, cell as usize % CELLS))
    };
    let ((block_x, x), (block_y, y)) = (split(block.x(), point.x)?, split(block.y(), point.y)?);
    Some(LandblockId::new(block_x, block_y).cell((x * CELLS + y + 1) as u16))
}

/// The same place, filed under `cell` and measured from its landblock.
pub fn rebase(mut position: Position, cell: CellId) -> Position {
    position.frame.origin += block_offset(cell.landblock(), position.cell.landblock());
    Position { cell, ..position }
}

/// The same place, filed under the land cell that it is over.
pub fn locate(position: Position) -> Position {
    cell_at(position.cell.landblock(), position.frame.origin.xy()).map_or(position, |cell| rebase(position, cell))
}

/// The landblocks within `reach` of a point measured from `block`.
pub fn blocks_near(block: LandblockId, point: Vec2, reach: f32) -> impl Iterator<Item = LandblockId> {
    let span = |block: u8, along: f32| {
        let index = |along: f32| ((f32::from(block) + along / BLOCK_SIZE) as u8).min(BLOCKS - 1);
        index(along - reach)..=index(along + reach)
    };
    let rows = span(block.y(), point.y);
    span(block.x(), point.x).flat_map(move |x| rows.clone().map(move |y| LandblockId::new(x, y)))
}

/// The compass bearing of a direction, in radians clockwise from north.
pub fn bearing(direction: Vec3) -> f32 {
    direction.x.atan2(direction.y)
}

/// The compass bearing that a rotation faces.
pub fn heading(rotation: Quat) -> f32 {
    bearing(rotation * Vec3::Y)
}

/// The upright rotation that faces a compass bearing.
pub fn facing(heading: f32) -> Quat {
    Quat::from_rotation_z(-heading)
}

/// Retail's noise over the vertices of the world, from 0 to 1. Each use has its own two constants.
pub(crate) fn noise(block: LandblockId, x: usize, y: usize, twist: u32, shift: u32) -> f64 {
    let global = |block: u8, vertex: usize| (usize::from(block) * CELLS + vertex) as u32;
    let (x, y) = (global(block.x(), x), global(block.y(), y));
    let mixed = y.wrapping_mul(x.wrapping_mul(twist).wrapping_add(1_813_693_831));
    f64::from(mixed.wrapping_sub(x.wrapping_mul(1_109_124_029)).wrapping_add(shift)) * 2.328_306_4e-10
}

/// Which diagonal cuts a land cell into its two triangles. The other runs from south-east to north-west.
pub fn splits_south_west_to_north_east(block: LandblockId, x: usize, y: usize) -> bool {
    noise(block, x, y, 214_614_067, 1_369_149_221_u32.wrapping_neg()) >= 0.5
}

/// The land at one point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ground {
    pub height: f32,
    pub normal: Vec3,
    /// How far below `height` a body wades.
    pub water_depth: f32,
}

/// The surface of one landblock. Vertices run from 0 to 8 each way.
#[derive(Clone, Debug)]
pub struct Terrain {
    block: LandblockId,
    heights: [[f32; CELLS + 1]; CELLS + 1],
    vertices: [[dat::Terrain; CELLS + 1]; CELLS + 1],
}

impl Terrain {
    /// `heights` is the region's table of heights.
    pub fn new(landblock: &Landblock, heights: &[f32]) -> Self {
        let height = |index: u8| heights.get(usize::from(index)).copied().unwrap_or_default();
        Self {
            block: landblock.id.landblock(),
            heights: landblock.heights.map(|column| column.map(height)),
            vertices: landblock.terrain,
        }
    }

    pub fn load(library: &Library, block: LandblockId) -> Result<Self, Absent> {
        let (landblock, region) = (library.get(Landblock::id_of(block)), library.get::<Region>(Region::ID));
        Ok(Self::new(&*landblock?, &region?.land.heights))
    }

    pub fn vertex_height(&self, x: usize, y: usize) -> f32 {
        self.heights[x][y]
    }

    pub(crate) fn vertex(&self, x: usize, y: usize) -> dat::Terrain {
        self.vertices[x][y]
    }

    /// A point outside the landblock gets the plane of the nearest cell.
    pub fn ground(&self, point: Vec2) -> Ground {
        let (x, y, within) = cell_of(point);
        let [south_west, south_east, north_west, north_east] = corners(&self.heights, x, y);
        let (south, north) = (south_east - south_west, north_east - north_west);
        let (west, east) = (north_west - south_west, north_east - south_east);
        let Vec2 { x: u, y: v } = within / CELL_SIZE;
        // Each triangle holds one side running east and one running north, which give its rise each way.
        let (rise, at_south_west) = match splits_south_west_to_north_east(self.block, x, y) {
            true if u >= v => (Vec2::new(south, east), south_west),
            true => (Vec2::new(north, west), south_west),
            false if u + v <= 1.0 => (Vec2::new(south, west), south_west),
            false => (Vec2::new(north, east), north_east - north - east),
        };
        Ground {
            height: at_south_west + rise.dot(Vec2::new(u, v)),
            normal: (-rise).extend(CELL_SIZE).normalize(),
            water_depth: self.water_depth(x, y, usize::from(u >= 0.5) + 2 * usize::from(v >= 0.5)),
        }
    }

    fn water_depth(&self, x: usize, y: usize, nearest_corner: usize) -> f32 {
        match corners(&self.vertices, x, y).map(is_water) {
            [false, false, false, false] => 0.0,
            [true, true, true, true] => 0.9,
            wet if wet[nearest_corner] => 0.45,
            _ => 0.1,
        }
    }

    /// A landblock that is all water cannot be walked into.
    pub fn is_open_sea(&self) -> bool {
        self.vertices.as_flattened().iter().copied().all(is_water)
    }

    /// Roads join the road vertices of each cell, along its sides or else across it.
    pub fn is_road(&self, point: Vec2) -> bool {
        const HALF_WIDTH: f32 = 5.0;
        let (x, y, Vec2 { x: west, y: south }) = cell_of(point);
        let (east, north) = (CELL_SIZE - west, CELL_SIZE - south);
        let distance = match corners(&self.vertices, x, y).map(|vertex| vertex.road() != 0) {
            [true, true, true, true] => 0.0,
            [true, false, false, false] => west + south,
            [false, true, false, false] => east + south,
            [false, false, true, false] => west + north,
            [false, false, false, true] => east + north,
            [true, false, false, true] => (west - south).abs(),
            [false, true, true, false] => (west - north).abs(),
            [sw, se, nw, ne] => {
                let sides = [(sw && se, south), (nw && ne, north), (sw && nw, west), (se && ne, east)];
                sides.iter().filter(|(paved, _)| *paved).map(|(_, distance)| *distance).fold(f32::MAX, f32::min)
            }
        };
        distance < HALF_WIDTH
    }
}

/// The cell of a landblock nearest to a point, and the point as measured from that cell's corner.
pub(crate) fn cell_of(point: Vec2) -> (usize, usize, Vec2) {
    let [x, y] = (point / CELL_SIZE).to_array().map(|along| (along as usize).min(CELLS - 1));
    (x, y, point - Vec2::new(x as f32, y as f32) * CELL_SIZE)
}

/// South-west, south-east, north-west, north-east.
fn corners<T: Copy>(grid: &[[T; CELLS + 1]; CELLS + 1], x: usize, y: usize) -> [T; 4] {
    [grid[x][y], grid[x + 1][y], grid[x][y + 1], grid[x + 1][y + 1]]
}

fn is_water(vertex: dat::Terrain) -> bool {
    const RUNNING_WATER: u8 = 16;
    const DEEP_SEA: u8 = 20;
    (RUNNING_WATER..=DEEP_SEA).contains(&vertex.kind())
}
