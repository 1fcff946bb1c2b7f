//! Dungeons, drawn as maps of 10 m tiles. As in retail, they run south from their landblock's corner.
//!
//! `c` is a corridor, `d` a narrow passage for a door, `v` stairs that take every later row down a level, and a capital
//! letter a hall, furnished according to the letter. Tiles that are side by side are joined.

use glam::{IVec2, Vec3, vec3};

use super::{Lining, Room, Side};
use crate::models::Model::{self, *};
use crate::models::fixtures::{DOOR_HEIGHT, DOOR_WIDTH};

const TILE: f32 = 10.0;
const LEVEL: f32 = 5.0;
const CORRIDOR: Vec3 = vec3(2.0, 2.0, 3.6);

pub struct Dungeon {
    pub map: &'static [&'static str],
    pub lining: Lining,
}

/// Each piece's place from the middle of a hall, and its heading.
fn furniture(hall: u8) -> &'static [(Model, f32, f32, f32)] {
    match hall {
        b'E' => &[(Brazier, -3.4, -3.4, 0.0), (Brazier, 3.4, -3.4, 0.0), (Stones, 3.0, 2.0, 0.0)],
        b'T' => &[(Tomb, -3.2, 3.0, 0.0), (Tomb, 3.2, -3.0, 0.0), (Brazier, 3.6, 3.6, 0.0), (Stones, -2.0, -3.0, 0.0)],
        b'G' => &[
            (Crystals, 3.2, 3.0, 0.0),
            (Crystals, -3.4, -3.3, 50.0),
            (Toadstools, 2.0, -3.0, 0.0),
            (Toadstools, -3.0, 2.5, 90.0),
        ],
        b'P' => &[(Pillar, 0.0, 0.0, 0.0), (Torch, 0.4, 0.0, 90.0), (Torch, -0.4, 0.0, 270.0)],
        b'H' => &[(Brazier, -3.4, 2.5, 0.0), (Brazier, 3.4, -2.5, 0.0)],
        b'L' => &[
            (Shelves, -3.6, 4.75, 180.0),
            (Shelves, 3.6, 4.75, 180.0),
            (Table, -3.2, -3.0, 0.0),
            (Rug, 0.0, 0.0, 0.0),
            (Brazier, 3.4, -3.4, 0.0),
            (Brazier, -3.6, 2.6, 0.0),
        ],
        b'S' => &[
            (Barrel, -4.2, 4.2, 0.0),
            (Crates, -3.2, 4.2, 10.0),
            (Anvil, 3.4, 3.4, 40.0),
            (Brazier, 3.6, -3.6, 0.0),
            (Brazier, -3.6, -3.6, 0.0),
        ],
        _ => &[],
    }
}

impl Dungeon {
    fn tile(&self, at: IVec2) -> Option<u8> {
        let row = self.map.get(usize::try_from(at.y).ok()?)?;
        row.as_bytes().get(usize::try_from(at.x).ok()?).copied().filter(|&tile| tile != b'.')
    }

    /// The middle of a tile's floor, by column and row. For stairs it is the level of their top.
    pub fn middle(&self, column: i32, row: i32) -> Vec3 {
        let flights = self.map[..row as usize].iter().filter(|row| row.contains('v')).count();
        vec3(column as f32 * TILE, row as f32 * -TILE, flights as f32 * -LEVEL)
    }

    /// The rooms of one tile, about its middle.
    fn pieces(&self, at: IVec2, tile: u8) -> Vec<Room> {
        let joined =
            |side: &Side| self.tile(at + (side.outward() * vec3(1.0, -1.0, 0.0)).truncate().as_ivec2()).is_some();
        let (open, closed): (Vec<_>, Vec<_>) = Side::WALLS.into_iter().partition(joined);
        let around = |reach: Vec3| Room::new(-reach.with_z(0.0), reach, self.lining);
        let on_wall = |model, side: &Side, z| (model, (side.outward() * CORRIDOR).with_z(z), side.heading() + 180.0);
        let mut rooms = match (tile, open.as_slice()) {
            (b'v', _) => {
                let mut flight = around(CORRIDOR.with_y(TILE / 2.0));
                (flight.low.z, flight.stairs) = (-LEVEL, Some((Side::FRONT, LEVEL)));
                vec![flight]
            }
            (b'd', _) => return vec![around(vec3(DOOR_WIDTH / 2.0, TILE / 2.0, DOOR_HEIGHT))],
            (b'c', [one, other]) if one.axis == other.axis => {
                vec![around(CORRIDOR.max(one.outward().abs() * TILE / 2.0))]
            }
            (b'c', _) => {
                let arm = |side: &Side| {
                    let breadth = Vec3::AXES[1 - side.axis] * CORRIDOR;
                    Room::new(
                        side.outward() * CORRIDOR - breadth,
                        (side.outward() * TILE / 2.0 + breadth).with_z(CORRIDOR.z),
                        self.lining,
                    )
                };
                [around(CORRIDOR)].into_iter().chain(open.iter().map(arm)).collect()
            }
            _ => {
                let place = |&(model, x, y, heading): &(Model, f32, f32, f32)| {
                    (model, vec3(x, y, if model == Torch { 2.5 } else { 0.0 }), heading)
                };
                return vec![Room {
                    furniture: furniture(tile).iter().map(place).collect(),
                    ..around(vec3(TILE / 2.0, TILE / 2.0, LEVEL))
                }];
            }
        };
        rooms[0]
            .furniture
            .extend(closed.first().map(|side| on_wall(Torch, side, if tile == b'v' { 0.0 } else { 2.3 })));
        rooms[0].furniture.extend(
            closed.get(1).filter(|_| tile == b'c' && (at.x + at.y) % 3 == 0).map(|side| on_wall(Grating, side, 0.0)),
        );
        rooms
    }

    pub fn rooms(&self) -> Vec<Room> {
        let tiles = (0..)
            .zip(self.map)
            .flat_map(|(row, tiles)| (0..tiles.len() as i32).map(move |column| IVec2::new(column, row)));
        let tiles = tiles.filter_map(|at| Some((at, self.tile(at)?)));
        let sited = |at: IVec2, mut room: Room| {
            let anchor = self.middle(at.x, at.y);
            room.furniture.iter_mut().for_each(|piece| piece.1 += anchor);
            Room { low: room.low + anchor, high: room.high + anchor, anchor, ..room }
        };
        tiles.flat_map(|(at, tile)| self.pieces(at, tile).into_iter().map(move |room| sited(at, room))).collect()
    }
}
