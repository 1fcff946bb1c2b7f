//! The ground of a landblock, as 64 cells that the shader unfolds into triangles.

use bytemuck::{Pod, Zeroable};
use bytes::Bytes;
use dat::{Absent, Color, Landblock, Library, Region};
use glam::{IVec2, Vec3, ivec2};
use physics::land;
use wire::{LandblockId, Wire};

use super::{TextureKey, Usage, blend, mesh::pack_direction};

const CELLS: i32 = land::CELLS as i32;
/// Anticlockwise from the south-west.
const CORNERS: [IVec2; 4] = [ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1)];
const WATER_KINDS: std::ops::RangeInclusive<u32> = 16..=20;

#[derive(Clone, Debug, Wire)]
pub struct Terrain {
    pub cells: Bytes,
    pub lowest: f32,
    pub highest: f32,
    /// A bit for each [`GroundTexture`] it uses.
    pub textures: u64,
}

#[derive(Clone, Debug, Wire)]
pub struct GroundTexture {
    pub key: TextureKey,
    /// How often it repeats across a cell.
    pub repeats: u32,
    pub is_water: bool,
    /// Its colour on the map, to show until it has come.
    pub color: Color,
}

/// As the shader reads it: three entries of 16 bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct LandCell {
    heights: [f32; 4],
    normals: [u32; 4],
    /// Topmost first.
    coats: [u16; 6],
    splits_south_east_to_north_west: u32,
}

impl Terrain {
    pub(super) fn build(library: &Library, block: LandblockId) -> Result<Self, Absent> {
        let (region, relief) = (library.get::<Region>(Region::ID), Relief::round(library, block));
        let (region, relief) = (region?, relief?);
        let own = relief.block(IVec2::ZERO).ok_or(Absent::Missing)?;
        let height =
            |vertex| relief.height(vertex).and_then(|index| region.land.heights.get(usize::from(index)).copied());

        let mut terrain = Self { cells: Bytes::new(), lowest: f32::MAX, highest: f32::MIN, textures: 0 };
        let cells = (0..CELLS * CELLS).map(|index| {
            let cell = ivec2(index / CELLS, index % CELLS);
            let corners = CORNERS.map(|corner| cell + corner);
            let mut coats = [0; 6];
            let kinds = corners.map(|at| own.terrain[at.x as usize][at.y as usize]);
            for (word, coat) in coats.iter_mut().zip(blend::coats(&region.land_surface, kinds).into_iter().rev()) {
                *word = coat.word();
                for texture in [coat.texture].into_iter().chain(coat.mask.map(|(mask, _)| mask)) {
                    terrain.textures |= 1 << (texture % blend::MOST_TEXTURES);
                }
            }
            let heights = corners.map(|at| height(at).unwrap_or_default());
            terrain.lowest = heights.into_iter().fold(terrain.lowest, f32::min);
            terrain.highest = heights.into_iter().fold(terrain.highest, f32::max);
            let split = !land::splits_south_west_to_north_east(block, cell.x as _, cell.y as _);
            let normals = corners.map(|at| pack_direction(normal(at, height)));
            LandCell { heights, normals, coats, splits_south_east_to_north_west: split.into() }
        });
        let cells: Vec<_> = cells.collect();
        Ok(Self { cells: Bytes::copy_from_slice(bytemuck::cast_slice(&cells)), ..terrain })
    }
}

fn normal(vertex: IVec2, height: impl Fn(IVec2) -> Option<f32>) -> Vec3 {
    let here = height(vertex).unwrap_or_default();
    let fall = |step: IVec2| height(vertex - step).unwrap_or(here) - height(vertex + step).unwrap_or(here);
    Vec3::new(fall(IVec2::X), fall(IVec2::Y), 2.0 * land::CELL_SIZE)
}

/// A landblock and its four neighbours, without which the light would show every border.
struct Relief(Vec<(IVec2, std::sync::Arc<Landblock>)>);

impl Relief {
    fn round(library: &Library, block: LandblockId) -> Result<Self, Absent> {
        let id = |step: IVec2| {
            let (x, y) = (block.x().checked_add_signed(step.x as i8)?, block.y().checked_add_signed(step.y as i8)?);
            Some((step, Landblock::id_of(LandblockId::new(x, y))))
        };
        let (steps, ids): (Vec<_>, Vec<_>) =
            [IVec2::ZERO, IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].into_iter().filter_map(id).unzip();
        let blocks = steps.into_iter().zip(library.get_each::<Landblock>(ids)?);
        Ok(Self(blocks.filter_map(|(step, block)| Some((step, block?))).collect()))
    }

    fn block(&self, step: IVec2) -> Option<&Landblock> {
        self.0.iter().find(|(found, _)| *found == step).map(|(_, block)| &**block)
    }

    /// `vertex` may be one step outside the block, along one axis.
    fn height(&self, vertex: IVec2) -> Option<u8> {
        let step = vertex - vertex.clamp(IVec2::ZERO, IVec2::splat(CELLS));
        let inside = vertex - step * CELLS;
        Some(self.block(step)?.heights[inside.x as usize][inside.y as usize])
    }
}

pub(super) fn ground_textures(library: &Library) -> Result<Vec<GroundTexture>, Absent> {
    let region = library.get::<Region>(Region::ID)?;
    let kinds = region.land_surface.textures.iter().map(|(kind, ground)| GroundTexture {
        key: TextureKey::new(ground.texture, Usage::Plain),
        repeats: ground.tiling.max(1),
        is_water: WATER_KINDS.contains(kind),
        color: region.terrain_types.get(*kind as usize).map_or(Color::from_rgba([128; 4]), |kind| kind.color),
    });
    let masks = blend::masks(&region.land_surface).map(|mask| GroundTexture {
        key: TextureKey::new(mask.texture, Usage::Plain),
        repeats: 1,
        is_water: false,
        color: Color::default(),
    });
    Ok(kinds.chain(masks).take(blend::MOST_TEXTURES).collect())
}
