//! Which textures cover a land cell, and through which masks.
//!
//! A cell's corners count anticlockwise from the south-west, and a set of them is a bit for each. One kind of ground
//! is the base; each other kind, and then the road, is laid over it through a mask made for its set of corners. The
//! dats hold each mask in one orientation only, so masks are turned until they fit.

use dat::{AlphaMap, LandSurface, Terrain};

/// The shader has this many ground textures, the masks among them.
pub const MOST_TEXTURES: usize = 64;
const EVERY_CORNER: u32 = 0b1111;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coat {
    /// An index into the region's ground textures, which are followed by its [`masks`].
    pub texture: usize,
    /// The same, with a number of quarter turns. The base has none.
    pub mask: Option<(usize, u16)>,
}

impl Coat {
    pub fn word(self) -> u16 {
        let mask = self.mask.map_or(0, |(index, turns)| 1 << 8 | turns << 6 | (index % MOST_TEXTURES) as u16);
        mask << 6 | (self.texture % MOST_TEXTURES) as u16
    }
}

pub fn masks(surface: &LandSurface) -> impl Iterator<Item = &AlphaMap> {
    surface.corner_maps.iter().chain(&surface.side_maps).chain(&surface.road_maps)
}

/// From the base upwards: six at most.
pub fn coats(surface: &LandSurface, corners: [Terrain; 4]) -> Vec<Coat> {
    let texture = |kind: u32| surface.textures.keys().position(|key| key == kind).unwrap_or_default();
    let kinds = corners.map(|corner| u32::from(corner.kind()));
    let road = corner_set(|corner| corners[corner].road() != 0);
    if road == EVERY_CORNER {
        return vec![Coat { texture: texture(LandSurface::ROAD), mask: None }];
    }
    let seed = seed(corners);
    let sides_at = surface.textures.len() + surface.corner_maps.len();
    let roads_at = sides_at + surface.side_maps.len();

    let base =
        kinds.into_iter().find(|kind| kinds.iter().filter(|other| *other == kind).count() > 1).unwrap_or(kinds[0]);
    let mut overlays: Vec<(u32, u32)> = Vec::new();
    for (corner, kind) in kinds.into_iter().enumerate().filter(|&(_, kind)| kind != base) {
        match overlays.last_mut() {
            Some((last, set)) if *last == kind && *set << 1 == 1 << corner => *set |= 1 << corner,
            _ => overlays.push((kind, 1 << corner)),
        }
    }
    let ground = overlays.into_iter().filter_map(|(kind, set)| {
        let (maps, first) = if set.count_ones() == 1 {
            (&surface.corner_maps, surface.textures.len())
        } else {
            (&surface.side_maps, sides_at)
        };
        Some(Coat { texture: texture(kind), mask: Some(fit(maps, first, seed, set)?) })
    });
    // A road on three corners is the two sides that join them.
    let sides =
        [0b0011, 0b0110, 0b1100, 0b1001].into_iter().filter(|side| road.count_ones() == 3 && road & side == *side);
    let roads = sides.chain((1..3).contains(&road.count_ones()).then_some(road)).filter_map(|set| {
        Some(Coat { texture: texture(LandSurface::ROAD), mask: Some(fit(&surface.road_maps, roads_at, seed, set)?) })
    });
    [Coat { texture: texture(base), mask: None }].into_iter().chain(ground).chain(roads).collect()
}

fn corner_set(has: impl Fn(usize) -> bool) -> u32 {
    (0..4).filter(|&corner| has(corner)).map(|corner| 1 << corner).sum()
}

/// Retail's hash of a cell's corners, which varies the choice of mask.
fn seed(corners: [Terrain; 4]) -> u32 {
    let pack =
        |bits: u32, field: fn(Terrain) -> u8| corners.iter().fold(0, |code, &it| code << bits | u32::from(field(it)));
    let code = 1 << 28 | pack(2, Terrain::road) << 20 | pack(5, Terrain::kind);
    code.wrapping_mul(1_379_576_222).wrapping_sub(1_372_186_442)
}

/// The first of `maps`, from a place that `seed` picks, that can be turned to cover `set`.
fn fit(maps: &[AlphaMap], first_index: usize, seed: u32, set: u32) -> Option<(usize, u16)> {
    let start = ((u64::from(seed) * maps.len() as u64) >> 32) as usize;
    maps.iter().enumerate().cycle().skip(start).take(maps.len()).find_map(|(index, map)| {
        let code = map.code & EVERY_CORNER;
        let turns = (0..4).find(|turns| (code << turns | code >> (4 - turns)) & EVERY_CORNER == set)?;
        Some((first_index + index, turns))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Textures 0 to 3 and the road at 4; then a corner mask at 5, a side at 6, and road masks at 7 to 9.
    fn coats_of(kinds: [u8; 4], roads: [u8; 4]) -> Vec<(usize, Option<(usize, u16)>)> {
        let maps = |codes: &[u32]| codes.iter().map(|&code| AlphaMap { code, ..AlphaMap::default() }).collect();
        let surface = LandSurface {
            textures: [0, 1, 2, 3, LandSurface::ROAD].map(|kind| (kind, Default::default())).into(),
            corner_maps: maps(&[8]),
            side_maps: maps(&[9]),
            road_maps: maps(&[9, 10, 8]),
            ..LandSurface::default()
        };
        let corners = std::array::from_fn(|corner| Terrain::new(kinds[corner], roads[corner], 0));
        coats(&surface, corners).into_iter().map(|coat| (coat.texture, coat.mask)).collect()
    }

    #[test]
    fn the_first_repeated_kind_is_the_base_and_the_others_are_masked_over_it() {
        assert_eq!(coats_of([2; 4], [0; 4]), [(2, None)]);
        assert_eq!(coats_of([1, 2, 2, 2], [0; 4]), [(2, None), (1, Some((5, 1)))]);
        assert_eq!(coats_of([1, 3, 3, 1], [0; 4]), [(1, None), (3, Some((6, 2)))]);
        assert_eq!(coats_of([1, 3, 1, 3], [0; 4]), [(1, None), (3, Some((5, 2))), (3, Some((5, 0)))]);
        assert_eq!(
            coats_of([0, 1, 2, 3], [0; 4]),
            [(0, None), (1, Some((5, 2))), (2, Some((5, 3))), (3, Some((5, 0)))]
        );
    }

    #[test]
    fn roads_take_a_side_a_diagonal_two_sides_or_the_whole_cell() {
        assert_eq!(coats_of([1; 4], [1, 1, 0, 0]), [(1, None), (4, Some((7, 1)))]);
        assert_eq!(coats_of([1; 4], [1, 0, 1, 0]), [(1, None), (4, Some((8, 1)))]);
        assert_eq!(coats_of([1; 4], [0, 1, 1, 1]), [(1, None), (4, Some((7, 2))), (4, Some((7, 3)))]);
        assert_eq!(coats_of([1, 2, 3, 0], [1; 4]), [(4, None)]);
    }
}
