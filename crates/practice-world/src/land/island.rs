//! The shape of the island. Places are in metres east and north of the village square.

use dat::{Landblock, Terrain};
use glam::{Vec2, Vec3, vec2};
use physics::land::{self, BLOCK_SIZE, CELL_SIZE};
use wire::{Frame, LandblockId, Position};

use super::ground::{Cover, Ground};
use super::heights;
use crate::kit::noise::{cloud, ease, hash, mix};

/// The square lies on the southern edge of this landblock, so that a first walk crosses into another.
const HOME: LandblockId = LandblockId::new(0xA9, 0xB4);
const SQUARE: Vec2 = vec2(96.0, 0.0);
/// How many landblocks there are on each side of the home one: the island, and sea to the horizon.
const REACH: u8 = 9;

const MOUNTAIN: Vec2 = vec2(-70.0, 440.0);
const FIELDS: Vec2 = vec2(-48.0, -108.0);
const POND: Vec2 = vec2(-204.0, -60.0);
pub const MILL: Vec2 = vec2(60.0, 132.0);
pub const HEADLAND: Vec2 = vec2(204.0, 156.0);
pub const BARROW: Vec2 = vec2(0.0, 240.0);
pub const MOOR: Vec2 = vec2(-312.0, 0.0);

/// Level places: a centre, a radius and a height.
const TERRACES: [(Vec2, f32, f32); 7] = [
    (MOOR, 50.0, 14.0),
    (BARROW, 36.0, 26.0),
    (HEADLAND, 20.0, 12.0),
    (MILL, 20.0, 16.0),
    (POND, 52.0, 4.0),
    (FIELDS, 44.0, 4.0),
    (vec2(-4.0, 4.0), 88.0, 4.0),
];

/// Roads run from vertex to vertex: these are their ends, in cells from the square.
const ROADS: [([i32; 2], [i32; 2]); 3] = [([0, -8], [0, 9]), ([-12, 0], [3, 0]), ([0, 5], [2, 5])];

#[derive(Clone, Copy)]
pub struct Island {
    pub seed: u32,
}

impl Island {
    pub fn noise(self, at: Vec2, metres: f32, layer: u32) -> f32 {
        const PERIOD: i32 = 1024;
        cloud(at / (metres * PERIOD as f32), PERIOD, self.seed.wrapping_mul(16).wrapping_add(layer))
    }

    /// How far from the sea a place is. It is negative at sea.
    fn inland(self, at: Vec2) -> f32 {
        let coast = 470.0 + 90.0 * self.noise(at, 170.0, 0) - at.distance(vec2(-170.0, 220.0));
        let (bay, spit) = (at.distance(vec2(240.0, -30.0)) - 135.0, 70.0 - at.distance(HEADLAND));
        coast.max(spit).max(150.0 - at.length()).max(110.0 - at.distance(FIELDS)).min(bay)
    }

    fn height(self, at: Vec2) -> f32 {
        let inland = self.inland(at);
        let hills = 4.0 + 30.0 * self.noise(at, 130.0, 1).powi(2) + 5.0 * self.noise(at, 45.0, 2);
        let peak =
            |centre: Vec2, radius: f32, height: f32| height * (1.0 - at.distance(centre) / radius).max(0.0).powf(1.35);
        let peaks = peak(MOUNTAIN, 250.0, 165.0).max(peak(vec2(-270.0, 380.0), 190.0, 100.0));
        let wild = (hills + peaks * (0.84 + 0.32 * self.noise(at, 40.0, 3))) * ease(15.0, 130.0, inland);
        let tame = |height, (centre, radius, level): (Vec2, f32, f32)| {
            mix(level, height, ease(radius, radius + 60.0, at.distance(centre)))
        };
        if inland < 20.0 { 0.0 } else { TERRACES.into_iter().fold(wild, tame) }
    }

    fn ground(self, at: Vec2, height: f32) -> (Ground, Cover) {
        let (inland, wood) = (self.inland(at), self.noise(at, 110.0, 4));
        let grass = if self.noise(at, 60.0, 5) > 0.55 { Ground::Meadow } else { Ground::Grass };
        match () {
            _ if inland < -60.0 => (Ground::DeepSea, Cover::Sea),
            _ if inland < 0.0 => (Ground::Shallows, Cover::Sea),
            _ if inland < 20.0 => (Ground::Sand, Cover::Shore),
            _ if at == Vec2::ZERO => (Ground::Paving, Cover::Bare),
            _ if at.distance(POND) < 20.0 => (Ground::Pond, Cover::Bare),
            _ if at.distance(FIELDS) < 30.0 => (Ground::Tilth, Cover::Bare),
            _ if at.length() < 70.0
                || [(BARROW, 30.0), (MILL, 50.0), (HEADLAND, 85.0)]
                    .iter()
                    .any(|&(site, radius)| at.distance(site) < radius) =>
            {
                (Ground::Grass, Cover::Lawn)
            }
            _ if at.distance(MOOR) < 60.0 => (Ground::Meadow, Cover::Lawn),
            _ if height > 122.0 => (Ground::Snow, Cover::Bare),
            _ if height > 72.0 => (Ground::Crag, Cover::Scree),
            _ if height > 30.0 => (Ground::Woodland, Cover::Pines),
            _ if wood > 0.52 || (at.x < -100.0 && wood > 0.3) => (Ground::Woodland, Cover::Broadleaves),
            _ => (grass, Cover::Pasture),
        }
    }

    /// How many landblocks a point, itself in landblocks, lies outside the island's own.
    pub fn beyond(point: Vec2) -> f32 {
        (point - vec2(HOME.x().into(), HOME.y().into()) - 0.5).abs().max_element() - f32::from(REACH) - 0.5
    }

    pub fn blocks() -> impl Iterator<Item = LandblockId> {
        let span = |middle: u8| middle - REACH..=middle + REACH;
        span(HOME.x()).flat_map(move |x| span(HOME.y()).map(move |y| LandblockId::new(x, y)))
    }

    pub fn landblock(self, block: LandblockId) -> Landblock {
        let corner = land::block_offset(HOME, block).truncate() - SQUARE;
        let mut landblock = Landblock { id: Landblock::id_of(block), ..Landblock::default() };
        for (x, y) in (0..9).flat_map(|x| (0..9).map(move |y| (x, y))) {
            let at = corner + vec2(x as f32, y as f32) * CELL_SIZE;
            let cell = (at / CELL_SIZE).round().as_ivec2();
            let height = self.height(at);
            let (ground, cover) = self.ground(at, height);
            let on = |(from, to): ([i32; 2], [i32; 2])| cell.cmpge(from.into()).all() && cell.cmple(to.into()).all();
            let road = height > 0.0 && ROADS.into_iter().any(on);
            // Two scene types give each cover, as several do in retail.
            let variant = u8::from(hash(cell.x, cell.y, self.seed) < 0.5) * Cover::STRIDE;
            landblock.terrain[x][y] = Terrain::new(ground as u8, road.into(), cover as u8 + variant);
            landblock.heights[x][y] = (height / 2.0).round() as u8;
        }
        landblock
    }

    /// The position on the ground at a place, facing a compass heading.
    pub fn at(self, place: Vec2, heading: f32) -> Position {
        let frame = Frame { origin: (place + SQUARE).extend(0.0), rotation: land::facing(heading.to_radians()) };
        let mut position = land::locate(Position { cell: HOME.cell(1), frame });
        let terrain = land::Terrain::new(&self.landblock(position.cell.landblock()), &heights());
        let origin = position.frame.origin.truncate().clamp(Vec2::ZERO, Vec2::splat(BLOCK_SIZE));
        position.frame.origin = Vec3::from((origin, terrain.ground(origin).height));
        position
    }
}
