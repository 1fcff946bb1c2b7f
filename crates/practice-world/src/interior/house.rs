//! The rooms of a house. Its door is in the middle of its front, and its stairs run along the back wall.

use glam::{Vec3, vec3};

use super::{Lining, Room, Side};
use crate::look::Material::{self, *};
use crate::models::Model::{self, *};
use crate::models::fixtures::{DOOR_HEIGHT, DOOR_WIDTH};

pub const WALL: f32 = 0.35;
/// The ground floor is just clear of the ground.
pub const FLOOR: f32 = 0.06;
pub const STOREY: f32 = 3.25;
const HEADROOM: f32 = 3.0;
const STAIR_RUN: f32 = 4.5;
/// Too narrow to climb through.
const WINDOW_WIDTH: f32 = 0.9;
const SILL_AND_LINTEL: (f32, f32) = (1.1, 2.25);

const HOMELY: Lining = Lining { walls: Plaster, floor: Planks, ceiling: Planks, ribs: Timber };
const STONY: Lining = Lining { walls: Masonry, floor: Flagstones, ceiling: Planks, ribs: Timber };
const FRAME: Lining = Lining { walls: Timber, floor: Wood, ceiling: Timber, ribs: Timber };

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Parlour,
    Taproom,
    Shop,
    Forge,
    Library,
    Bedroom,
    Cellar,
    /// For sale, and so unfurnished.
    Empty,
}

impl Use {
    /// Each piece's place, from -1 to 1 across and along the room, and its heading. The way from the door to the
    /// stairs is left clear.
    fn furniture(self) -> &'static [(Model, f32, f32, f32)] {
        match self {
            Self::Parlour => &[
                (Hearth, 0.1, -1.0, 0.0),
                (Table, 0.72, 0.45, 90.0),
                (Model::Rug, 0.0, 0.0, 0.0),
                (Barrel, -0.98, 0.95, 0.0),
            ],
            Self::Taproom => &[
                (Hearth, 0.0, -1.0, 0.0),
                (Table, -0.6, 0.62, 0.0),
                (Bench, -0.6, 0.98, 0.0),
                (Table, 0.6, 0.62, 0.0),
                (Bench, 0.6, 0.98, 0.0),
                (Barrel, 0.4, -0.98, 0.0),
                (Barrel, 0.55, -0.98, 0.0),
                (Shelves, -0.42, -1.06, 0.0),
                (Model::Rug, 0.0, -0.2, 0.0),
            ],
            Self::Shop => &[
                (Shelves, 0.0, -1.08, 0.0),
                (Shelves, 0.52, -1.08, 0.0),
                (Table, 0.7, 0.4, 90.0),
                (Crates, -0.95, 0.9, 10.0),
            ],
            Self::Forge => &[
                (Hearth, 0.0, -1.0, 0.0),
                (Anvil, 0.55, -0.3, 30.0),
                (Barrel, -0.95, -0.9, 0.0),
                (Crates, 0.95, 0.9, 0.0),
            ],
            Self::Library => &[
                (Shelves, -0.55, -1.04, 0.0),
                (Shelves, 0.55, -1.04, 0.0),
                (Bench, -0.65, 0.1, 0.0),
                (Bench, 0.65, 0.1, 0.0),
                (Model::Rug, 0.0, 0.1, 90.0),
                (Brazier, 0.0, -0.8, 0.0),
            ],
            Self::Bedroom => &[(Bed, -0.9, 0.6, 180.0), (Bed, -0.42, 0.6, 180.0), (Model::Rug, 0.3, 0.2, 0.0)],
            Self::Cellar => &[
                (Barrel, -0.98, 0.9, 0.0),
                (Barrel, -0.82, 0.95, 0.0),
                (Barrel, -0.97, 0.55, 0.0),
                (Crates, 0.9, 0.9, 20.0),
                (Crates, 0.95, -0.8, 0.0),
                (Shelves, 0.3, 1.06, 180.0),
            ],
            Self::Empty => &[],
        }
    }
}

#[derive(Clone, Copy)]
pub struct House {
    pub width: f32,
    pub depth: f32,
    /// What each storey is for, from the ground up. Two need a width of 8.2 m.
    pub storeys: &'static [Use],
    /// A cellar needs two storeys above it and a width of 13 m.
    pub cellar: bool,
    pub walls: Material,
    pub roof: Material,
    pub shutters: Material,
    /// Whether a gable faces the street, or the eaves do.
    pub gabled: bool,
    pub belfry: bool,
}

impl House {
    /// The corner of the inside that is to the right and the front.
    fn inside(&self) -> (f32, f32) {
        (self.width / 2.0 - WALL, self.depth / 2.0 - WALL)
    }

    /// Where the door stands.
    pub fn threshold(&self) -> Vec3 {
        vec3(0.0, (self.depth - WALL) / 2.0, FLOOR)
    }

    fn main_room(&self, level: f32, purpose: Use) -> Room {
        let (right, front) = self.inside();
        let back = -front + if self.storeys.len() > 1 { DOOR_WIDTH + WALL } else { 0.0 };
        let lining = if matches!(purpose, Use::Forge | Use::Cellar | Use::Library) { STONY } else { HOMELY };
        let mut room = Room::new(vec3(-right, back, level), vec3(right, front, level + HEADROOM), lining);
        let (middle, reach) = (room.middle().with_z(level), (room.high - room.low) / 2.0 - 0.4);
        let lamps: &[f32] = if right > 5.0 { &[-0.5, 0.5] } else { &[0.0] };
        let lamps = lamps.iter().map(|x| (HangingLamp, middle + vec3(x * right, 0.0, HEADROOM), 0.0));
        let pieces = purpose
            .furniture()
            .iter()
            .map(|&(model, x, y, heading)| (model, middle + reach * vec3(x, y, 0.0), heading));
        room.furniture = pieces.chain(lamps).collect();
        room
    }

    /// A hole through an outer wall, centred so far along it.
    fn hole(&self, side: Side, along: f32, width: f32, (foot, top): (f32, f32)) -> Room {
        let outer = side.outward() * vec3(self.width, self.depth, 0.0) / 2.0;
        let sideways = Vec3::AXES[1 - side.axis];
        let one = outer + sideways * (along - width / 2.0) + Vec3::Z * foot;
        let other = outer - side.outward() * WALL + sideways * (along + width / 2.0) + Vec3::Z * top;
        Room { exit: Some(side), ..Room::new(one, other, FRAME) }
    }

    /// A flight that climbs to the right from `level`, starting so far from the left wall, with a landing and a doorway
    /// at each end.
    fn staircase(&self, from_left: f32, level: f32) -> Vec<Room> {
        let (right, front) = self.inside();
        let (x, back, inner) = (from_left - right, -front, DOOR_WIDTH - front);
        let mut flight = Room::new(vec3(x, back, level), vec3(x + STAIR_RUN, inner, level + STOREY + HEADROOM), HOMELY);
        flight.stairs = Some((Side::RIGHT, STOREY));
        let mut rooms = vec![flight];
        for (x, level) in [(x - DOOR_WIDTH, level), (x + STAIR_RUN, level + STOREY)] {
            let corner = vec3(x, inner, level);
            let mut landing = Room::new(corner, vec3(x + DOOR_WIDTH, back, level + HEADROOM), HOMELY);
            landing.furniture.push((HangingLamp, landing.middle().with_z(landing.high.z), 0.0));
            rooms.extend([landing, Room::new(corner, corner + vec3(DOOR_WIDTH, WALL, DOOR_HEIGHT), FRAME)]);
        }
        rooms
    }

    /// The doorway first.
    pub fn rooms(&self) -> Vec<Room> {
        let mut rooms = vec![self.hole(Side::FRONT, 0.0, DOOR_WIDTH, (FLOOR, FLOOR + DOOR_HEIGHT))];
        for (storey, &purpose) in self.storeys.iter().enumerate() {
            let level = FLOOR + STOREY * storey as f32;
            let room = self.main_room(level, purpose);
            let window = |side, along| {
                self.hole(side, along, WINDOW_WIDTH, (level + SILL_AND_LINTEL.0, level + SILL_AND_LINTEL.1))
            };
            let across = if storey == 0 { &[-0.3, 0.3][..] } else { &[-0.3, 0.0, 0.3] };
            rooms.extend(across.iter().map(|share| window(Side::FRONT, share * self.width)));
            rooms.extend([Side::LEFT, Side::RIGHT].map(|side| window(side, room.middle().y)));
            rooms.push(room);
        }
        if self.storeys.len() > 1 {
            rooms.extend(self.staircase(DOOR_WIDTH, FLOOR));
        }
        if self.cellar {
            rooms.extend(self.staircase(self.inside().0 * 2.0 - DOOR_WIDTH - STAIR_RUN, FLOOR - STOREY));
            rooms.push(self.main_room(FLOOR - STOREY, Use::Cellar));
        }
        rooms
    }
}
