//! Buildings and dungeons.
//!
//! An interior is a list of boxes. Where two boxes share part of a face there is a portal, so a doorway or a window is
//! a thin box of its own, as thick as the wall. Everything else, the walls, the trees and who sees whom, follows.

pub mod dungeon;
pub mod house;
mod room;
mod shell;

use dat::{BuildingPortal, CellPortal, EnvCell, EnvCellFlags, Environment, PortalFlags, StaticObject};
use glam::Vec3;
use physics::land;
use wire::{CellId, DataId, Frame, Position};

use crate::archive::{Archive, spare};
pub use room::{Lining, Room, Side};

/// Every opening's polygon fills it exactly, and faces into the place that names it.
const PORTAL_FLAGS: PortalFlags = PortalFlags::EXACT_MATCH.union(PortalFlags::PORTAL_SIDE);
/// No line of sight indoors is longer.
const SIGHT: f32 = 46.0;

/// Rooms, and where they stand.
#[derive(Clone)]
pub struct Interior {
    pub rooms: Vec<Room>,
    /// The frame that the rooms are measured in, and the first of their cells.
    pub origin: Position,
}

impl Interior {
    fn cell(&self, room: usize) -> CellId {
        CellId(self.origin.cell.0 + room as u32)
    }

    fn frame(&self, point: Vec3, heading: f32) -> Frame {
        let Frame { origin, rotation } = self.origin.frame;
        Frame { origin: origin + rotation * point, rotation: rotation * land::facing(heading.to_radians()) }
    }

    /// The position of a point on a floor.
    pub fn at(&self, point: Vec3, heading: f32) -> Position {
        let room = self.rooms.iter().position(|room| room.holds(point + Vec3::Z * 0.1));
        Position { cell: self.cell(room.unwrap_or_default()), frame: self.frame(point, heading) }
    }

    /// The rooms that a room opens into, with `None` for the open air.
    fn neighbours(&self, room: usize) -> impl Iterator<Item = Option<usize>> {
        let within =
            (0..self.rooms.len()).filter(move |&other| self.rooms[room].opening_to(&self.rooms[other]).is_some());
        self.rooms[room].exit.map(|_| None).into_iter().chain(within.map(Some))
    }

    /// A building's side of each opening to the air.
    pub fn exits(&self) -> Vec<BuildingPortal> {
        let visible_cells: Vec<_> = (0..self.rooms.len()).map(|room| self.cell(room).index()).collect();
        let exits = (0..self.rooms.len()).filter(|&room| self.rooms[room].exit.is_some());
        let portal = |room| BuildingPortal {
            flags: PORTAL_FLAGS,
            other_cell: self.cell(room).index(),
            other_portal: 0,
            visible_cells: visible_cells.clone(),
        };
        exits.map(portal).collect()
    }

    fn portals(&self, index: usize, polygons: &[u16]) -> Vec<CellPortal> {
        let portal = |(neighbour, &polygon): (Option<usize>, &u16)| {
            let (other_cell, other_portal) = match neighbour {
                Some(other) => {
                    (self.cell(other).index(), self.neighbours(other).take_while(|&back| back != Some(index)).count())
                }
                None => (CellPortal::OUTSIDE, self.rooms[..index].iter().filter(|room| room.exit.is_some()).count()),
            };
            CellPortal { flags: PORTAL_FLAGS, polygon, other_cell, other_portal: other_portal as u16 }
        };
        self.neighbours(index).zip(polygons).map(portal).collect()
    }

    /// Files the cells. As in retail, a building's rooms are the structures of one environment, and each piece of a
    /// dungeon is an environment that like pieces share.
    pub fn add(&self, archive: &mut Archive) {
        let is_building = self.rooms.iter().any(|room| room.exit.is_some());
        let mut file =
            |cells| archive.share(spare::ENVIRONMENT, Environment { id: DataId::NONE, cells }, |record| &mut record.id);
        let (mut cells, mut structures) = (Vec::new(), Vec::new());
        for (index, room) in self.rooms.iter().enumerate() {
            let neighbours = self.neighbours(index);
            let openings: Vec<_> = neighbours
                .filter_map(|other| other.map_or(room.exit_opening(), |other| room.opening_to(&self.rooms[other])))
                .collect();
            let (structure, surfaces) = room.structure(&openings);
            let in_sight =
                |other: &usize| *other != index && self.rooms[*other].middle().distance(room.middle()) < SIGHT;
            let furniture = room.furniture.iter().map(|&(model, point, heading)| StaticObject {
                model: model.setup(),
                frame: self.frame(point, heading),
            });
            let mut cell = EnvCell {
                id: self.cell(index),
                flags: if is_building { EnvCellFlags::SEEN_OUTSIDE } else { EnvCellFlags::empty() },
                surfaces,
                frame: self.frame(room.anchor, 0.0),
                portals: self.portals(index, &structure.portals),
                visible_cells: (0..self.rooms.len()).filter(in_sight).map(|other| self.cell(other).index()).collect(),
                static_objects: Some(furniture.collect::<Vec<_>>()).filter(|furniture| !furniture.is_empty()),
                ..EnvCell::default()
            };
            if is_building {
                cell.structure = index as u16;
                structures.push((index as u32, structure));
            } else {
                cell.environment = file([(0, structure)].into());
            }
            cells.push(cell);
        }
        if is_building {
            let environment = file(structures.into());
            cells.iter_mut().for_each(|cell| cell.environment = environment);
        }
        cells.iter().for_each(|cell| archive.add(cell));
    }
}
