//! What is near one mover, in the coordinates of one landblock.
//!
//! Rooms are found through portals and not by where they lie, as a dungeon may hold two in one place. The land and
//! what stands on it count only outdoors and near a portal that leads there.

use glam::{Vec2, Vec3, Vec3Swizzles};
use wire::{CellId, LandblockId, ObjectId};

use super::{Space, block::Site, room::Room};
use crate::{
    collision::Solid,
    geometry::{Bounds, Sphere},
    land::{self, BLOCK_SIZE, Ground},
};

/// How far an object may reach out of its landblock and still be met.
const OVERHANG: f32 = 24.0;

/// Adds the solids of the bodies within some bounds, which are measured from the given landblock.
pub(crate) type Others<'a> = &'a dyn Fn(LandblockId, &Bounds, &mut Vec<Solid>);

/// The result of the last survey, kept between them for its buffers.
#[derive(Debug, Default)]
pub(crate) struct Survey {
    solids: Vec<Solid>,
    rooms: Vec<CellId>,
    outdoors: bool,
}

pub(crate) struct Locale<'a> {
    pub space: &'a Space,
    /// The landblock that coordinates are measured from.
    pub origin: LandblockId,
    /// `None` leaves out bodies, furniture and scenery, and keeps only rooms, buildings and the land.
    pub others: Option<Others<'a>>,
    /// The houses that the mover may not enter.
    pub barred: &'a [ObjectId],
    pub found: &'a mut Survey,
}

impl<'a> Locale<'a> {
    pub fn solids(&self) -> &[Solid] {
        &self.found.solids
    }

    /// Gathers everything within `bounds` that can be reached from `cell`.
    pub fn survey(&mut self, cell: CellId, bounds: &Bounds) {
        self.found.solids.clear();
        self.found.rooms.clear();
        self.found.outdoors = !cell.is_interior();
        if cell.is_interior() {
            self.found.rooms.push(cell);
            self.add_rooms(0, bounds);
        }
        if self.found.outdoors {
            for block in
                land::blocks_near(self.origin, bounds.center().xy(), bounds.half_size().max_element() + OVERHANG)
            {
                self.add_block(block, bounds);
            }
        } else {
            self.add_fixtures(cell.landblock(), bounds);
        }
        if let Some(others) = self.others {
            others(self.origin, bounds, &mut self.found.solids);
        }
    }

    fn offset(&self, block: LandblockId) -> Vec3 {
        land::block_offset(self.origin, block)
    }

    fn room(&self, cell: CellId) -> Option<(&'a Room, Vec3)> {
        Some((self.space.block(cell.landblock())?.room(cell.index())?, self.offset(cell.landblock())))
    }

    fn add_room_if_near(&mut self, cell: CellId, bounds: &Bounds) {
        let near = self.room(cell).is_some_and(|(room, offset)| room.touches(&bounds.moved(-offset)));
        if near && !self.found.rooms.contains(&cell) {
            self.found.rooms.push(cell);
        }
    }

    /// Takes in the listed rooms from `next` on, and all that their portals lead to.
    fn add_rooms(&mut self, mut next: usize, bounds: &Bounds) {
        while let Some(&cell) = self.found.rooms.get(next) {
            next += 1;
            let Some((room, offset)) = self.room(cell) else { continue };
            room.add_solids(offset, bounds, &mut self.found.solids);
            self.found.outdoors |= room.exit_touches(&bounds.moved(-offset));
            for &neighbour in &room.neighbours {
                self.add_room_if_near(cell.landblock().cell(neighbour), bounds);
            }
        }
    }

    fn add_block(&mut self, id: LandblockId, bounds: &Bounds) {
        let Some(block) = self.space.block(id) else { return };
        let next = self.found.rooms.len();
        for &entrance in block.entrances.overlapping(&bounds.moved(-self.offset(id))) {
            self.add_room_if_near(id.cell(entrance), bounds);
        }
        self.add_rooms(next, bounds);
        self.add_fixtures(id, bounds);
    }

    fn add_fixtures(&mut self, id: LandblockId, bounds: &Bounds) {
        let Some(block) = self.space.block(id) else { return };
        let offset = self.offset(id);
        for fixture in block.fixtures.overlapping(&bounds.moved(-offset)) {
            let counts = match fixture.site {
                Site::Building => self.found.outdoors,
                Site::Outdoors => self.found.outdoors && self.others.is_some(),
                // A bridge or a stair may stand in one room and reach through others.
                Site::Room(home) => {
                    let sees = |cell: &CellId| cell.index() == home || self.room(*cell).is_some_and(|r| r.0.sees(home));
                    self.others.is_some() && (self.found.outdoors || self.found.rooms.iter().any(sees))
                }
            };
            if counts {
                fixture.add_solids(offset, bounds, &mut self.found.solids);
            }
        }
    }

    fn room_at(&self, point: Vec3) -> Option<CellId> {
        let holds = |cell: &CellId| self.room(*cell).is_some_and(|(room, offset)| room.contains(point - offset));
        self.found.rooms.iter().copied().find(holds)
    }

    /// The cell that holds a point within the surveyed bounds.
    pub fn cell_at(&self, point: Vec3) -> Option<CellId> {
        self.room_at(point).or_else(|| land::cell_at(self.origin, point.xy()).filter(|_| self.found.outdoors))
    }

    pub fn is_barred(&self, cell: CellId) -> bool {
        let house = self.space.block(cell.landblock()).and_then(|block| block.houses.get(&cell));
        house.is_some_and(|house| self.barred.contains(house))
    }

    /// The cell that holds a point, given a `hint` that servers often get wrong.
    pub fn find(&mut self, hint: CellId, point: Vec3) -> CellId {
        self.survey(hint, &Bounds::point(point).grown(Vec3::ONE));
        self.cell_at(point).unwrap_or_else(|| {
            let block = self.space.block(hint.landblock());
            let room = block.and_then(|block| block.room_at(point - self.offset(hint.landblock())));
            room.map_or(hint, |room| hint.landblock().cell(room))
        })
    }

    /// The land under a sphere if it counts there, and whether the sphere's centre is outdoors.
    pub fn ground(&self, sphere: Sphere) -> Option<(Ground, bool)> {
        if !self.found.outdoors {
            return None;
        }
        let room = self.room_at(sphere.center).and_then(|cell| self.room(cell));
        if room.is_some_and(|(room, offset)| !room.exit_touches(&sphere.bounds().moved(-offset))) {
            return None;
        }
        let block = land::cell_at(self.origin, sphere.center.xy())?.landblock();
        let terrain = self.space.block(block)?.terrain.as_ref()?;
        Some((terrain.ground((sphere.center - self.offset(block)).xy()), room.is_none()))
    }

    /// If going `from` one point `to` another enters a landblock that has not loaded, or open sea, the way back.
    pub fn border(&self, from: Vec2, to: Vec3, swims: bool) -> Option<Vec2> {
        const INSET: f32 = 0.002;
        let corner = (from / BLOCK_SIZE).floor() * BLOCK_SIZE;
        if !self.found.outdoors || (to.xy() / BLOCK_SIZE).floor() * BLOCK_SIZE == corner || self.room_at(to).is_some() {
            return None;
        }
        let block = land::cell_at(self.origin, to.xy()).and_then(|cell| self.space.block(cell.landblock()));
        let open = block.and_then(|block| block.terrain.as_ref()).is_some_and(|land| swims || !land.is_open_sea());
        (!open).then(|| to.xy().clamp(corner + INSET, corner + BLOCK_SIZE - INSET) - to.xy())
    }
}
