//! The mainland, and the towns on it.

use std::sync::LazyLock;

use dat::{Landblock, Terrain};
use glam::{IVec2, Vec2, vec2};
use physics::land::{self, CELL_SIZE, CELLS};
use wire::{DataId, Frame, LandblockId, Position};

use crate::kit::noise::{ease, mix};
use crate::land::ground::{Cover, Ground};
use crate::land::island::Island;
use crate::settlement::Settlement;
use crate::village::HOUSES;

pub const APPEARANCES: usize = 40;
const CREATURES: usize = 100;
/// The towns of the tour. The crowd is the first of them again, with ten times the creatures.
pub const LOOKS: usize = 6;
const NAMES: [&str; LOOKS + 1] = ["town1", "town2", "town3", "town4", "town5", "town6", "crowd"];
/// How many landblocks are seen on each side of one.
const VIEW: i32 = 8;
/// The step of the height table that a town stands on.
const LEVEL: f32 = 10.0;
/// The columns of landblocks that are sea, and have dungeons under them as retail's western ones do.
pub const WESTERN_SEA: u8 = 16;
/// The first of a terrain type's scene types that are the towns' own.
pub const FIRST_SCENERY: usize = 2 * Cover::STRIDE as usize;

#[derive(Clone, Copy)]
pub struct Town(usize);

impl Town {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len()).map(Self)
    }

    /// Which set of models and textures it has.
    pub fn look(self) -> usize {
        self.0 % LOOKS
    }

    pub fn is_crowd(self) -> bool {
        self.0 == LOOKS
    }

    pub fn name(self) -> &'static str {
        NAMES[self.0]
    }

    /// The town that its portal leads to.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % LOOKS)
    }

    fn block(self) -> LandblockId {
        LandblockId::new(40 + 24 * self.0 as u8, 100)
    }

    /// The key of one of its people's templates. The one after the last is its portal's.
    pub fn key(self, appearance: usize) -> &'static str {
        static KEYS: LazyLock<Vec<String>> = LazyLock::new(|| {
            let keys = |town| {
                (0..APPEARANCES).map(move |person| format!("{town}person{person}")).chain([format!("{town}portal")])
            };
            NAMES[..LOOKS].iter().flat_map(keys).collect()
        });
        &KEYS[self.look() * (APPEARANCES + 1) + appearance]
    }

    pub fn clothing_table(self, appearance: usize) -> DataId {
        DataId(0x1000_1000 + (self.look() * APPEARANCES + appearance) as u32)
    }

    /// A place measured from the middle of its landblock, where the high street runs north.
    fn at(self, place: Vec2, heading: f32) -> Position {
        let origin = (place + land::BLOCK_SIZE / 2.0).extend(LEVEL * 2.0);
        land::locate(Position {
            cell: self.block().cell(1),
            frame: Frame { origin, rotation: land::facing(heading.to_radians()) },
        })
    }

    pub fn lay_out(self, settlement: &mut Settlement) {
        settlement.name(self.name(), self.at(Vec2::ZERO, 0.0));
        settlement.spawn(self.key(APPEARANCES), self.at(vec2(4.0, -4.0), 270.0));
        let plots =
            (-5..5).flat_map(|row| [-1.5, -0.5, 0.5, 1.5].map(|column| vec2(column, row as f32 + 0.5) * CELL_SIZE));
        for (plot, &(house, _)) in plots.zip(HOUSES.iter().cycle()) {
            settlement.build(house, self.at(plot, -90.0 * plot.x.signum()));
        }
        // They stand along the cross streets ahead, off the high street, where all of them are in view.
        let creatures = if self.is_crowd() { CREATURES * 10 } else { CREATURES };
        for index in 0..creatures {
            let (street, along, across) = (index % 4 + 1, index / 4 % 26, index / 104);
            let x = (3.0 + (along / 2) as f32 * 1.6) * if along % 2 == 0 { 1.0 } else { -1.0 };
            let y = street as f32 * CELL_SIZE + (across as f32 - 4.5) * 1.2;
            settlement.spawn(self.key(index % APPEARANCES), self.at(vec2(x, y), index as f32 * 47.0));
        }
    }
}

/// A landblock that is not the island's.
pub fn mainland(island: Island, block: LandblockId) -> Landblock {
    let place = |block: LandblockId| IVec2::new(block.x().into(), block.y().into());
    let town = Town::all().find(|town| (place(town.block()) - place(block)).abs().max_element() <= VIEW + 1);
    let mut landblock = Landblock { id: Landblock::id_of(block), ..Landblock::default() };
    for (x, y) in (0..=CELLS).flat_map(|x| (0..=CELLS).map(move |y| (x, y))) {
        let vertex = place(block) * CELLS as i32 + IVec2::new(x as i32, y as i32);
        let (at, blocks) = (vertex.as_vec2() * CELL_SIZE, vertex.as_vec2() / CELLS as f32);
        let inland = (blocks.x - f32::from(WESTERN_SEA))
            .min(blocks.y - 6.0)
            .min(250.0 - blocks.max_element())
            .min(Island::beyond(blocks));
        let mut height = (4.0 + 30.0 * island.noise(at, 400.0, 6)) * ease(0.0, 3.0, inland);
        let lot = island.noise(at, 150.0, 7);
        let (ground, cover) = match () {
            _ if inland <= 0.0 => (Ground::DeepSea, Cover::Sea),
            _ if lot < 0.35 => (Ground::Woodland, Cover::Broadleaves),
            _ if lot < 0.65 => (Ground::Grass, Cover::Pasture),
            _ => (Ground::Meadow, Cover::Pasture),
        };
        let (mut scenery, mut road) = (cover as u8, false);
        if let Some(town) = town {
            let from_middle = vertex - place(town.block()) * CELLS as i32 - CELLS as i32 / 2;
            height = mix(LEVEL, height, ease(7.0, 20.0, from_middle.as_vec2().length()));
            (scenery, road) = ((FIRST_SCENERY + town.look()) as u8, from_middle.x == 0 && from_middle.y.abs() < 60);
        }
        landblock.terrain[x][y] = Terrain::new(ground as u8, road.into(), scenery);
        landblock.heights[x][y] = height.round() as u8;
    }
    landblock
}
