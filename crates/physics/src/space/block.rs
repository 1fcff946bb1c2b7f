//! Everything solid that the dats put in one landblock.

use std::sync::Arc;

use dat::{Absent, EnvCell, Environment, LandblockInfo, Library, Optional};
use glam::Vec3;
use rustc_hash::FxHashMap;
use wire::{CellId, Frame, LandblockId, ObjectId};

use super::{
    Shape, Shapes, SweepList,
    room::{Design, Room},
};
use crate::{Placed, collision::Solid, geometry::Bounds, land::Terrain, model, scenery};

/// Where a fixture stands.
#[derive(Clone, Copy, Debug)]
pub(super) enum Site {
    Outdoors,
    /// It is itself a building's outer shell.
    Building,
    Room(u16),
}

/// An object that never moves.
#[derive(Debug)]
pub(super) struct Fixture {
    shape: Arc<Shape>,
    frame: Frame,
    scale: f32,
    pub site: Site,
}

impl Fixture {
    pub fn add_solids(&self, offset: Vec3, bounds: &Bounds, solids: &mut Vec<Solid>) {
        let frame = Frame { origin: self.frame.origin + offset, ..self.frame };
        self.shape.add_solids(frame, self.scale, |part| self.shape.resting(part), bounds, solids);
    }
}

#[derive(Debug, Default)]
pub(super) struct Block {
    /// `None` where the dats have no such landblock.
    pub terrain: Option<Terrain>,
    /// From the first interior cell on.
    rooms: Vec<Option<Room>>,
    /// The rooms with a portal to the open air.
    pub entrances: SweepList<u16>,
    pub fixtures: SweepList<Fixture>,
    /// The house that each private cell belongs to.
    pub houses: FxHashMap<CellId, ObjectId>,
}

impl Block {
    /// Fails only as pending, having asked for all that it could.
    pub fn load(library: &Library, id: LandblockId, shapes: &mut Shapes) -> Result<Self, Absent> {
        let (terrain, scenery) = (Terrain::load(library, id).optional(), scenery(library, id).optional());
        let info = library.get::<LandblockInfo>(LandblockInfo::id_of(id)).optional()?;
        let cells = library.get_each::<EnvCell>(info.iter().flat_map(|info| info.cells()))?;
        let environments = cells.iter().map(|cell| cell.as_ref().map(|cell| cell.environment).unwrap_or_default());
        let environments = library.get_each::<Environment>(environments);

        let mut placed: Vec<_> = scenery.iter().flatten().flatten().map(|placed| (*placed, Site::Outdoors)).collect();
        let mut place = |model, frame, site| placed.push((Placed { model, frame, scale: 1.0 }, site));
        if let Some(info) = &info {
            info.buildings.iter().for_each(|building| place(building.model, building.frame, Site::Building));
            info.objects.iter().for_each(|object| place(object.model, object.frame, Site::Outdoors));
        }
        for cell in cells.iter().flatten() {
            let objects = cell.static_objects.iter().flatten();
            objects.for_each(|object| place(object.model, object.frame, Site::Room(cell.id.index())));
        }
        let fixtures = placed.into_iter().map(|(Placed { model, frame, scale }, site)| {
            Ok(shapes.get(library, model, false).optional()?.map(|shape| Fixture { shape, frame, scale, site }))
        });
        let fixtures = fixtures.collect::<Vec<_>>().into_iter().collect::<Result<Vec<_>, Absent>>()?;
        scenery?;

        let mut block = Self { terrain: terrain?, rooms: rooms(&cells, &environments?), ..Self::default() };
        block.fixtures.refill(fixtures.into_iter().flatten().filter_map(|fixture| {
            let transform = model::transform(fixture.frame, Vec3::splat(fixture.scale));
            Some((fixture.shape.bounds?.transformed(&transform), fixture))
        }));
        let entrances = numbered(&block.rooms).filter(|(room, _)| room.has_exit());
        block.entrances.refill(entrances.map(|(room, index)| (room.bounds(), index)));
        block.houses.extend(info.iter().flat_map(|info| info.restrictions.iter().flatten().copied()));
        block.houses.extend(cells.iter().flatten().filter_map(|cell| Some((cell.id, cell.restriction?))));
        Ok(block)
    }

    pub fn room(&self, index: u16) -> Option<&Room> {
        self.rooms.get(usize::from(index.checked_sub(CellId::FIRST_INTERIOR)?))?.as_ref()
    }

    /// The first room that holds a point.
    pub fn room_at(&self, point: Vec3) -> Option<u16> {
        numbered(&self.rooms).find(|(room, _)| room.contains(point)).map(|(_, index)| index)
    }
}

fn numbered(rooms: &[Option<Room>]) -> impl Iterator<Item = (&Room, u16)> {
    rooms.iter().zip(CellId::FIRST_INTERIOR..).filter_map(|(room, index)| Some((room.as_ref()?, index)))
}

fn rooms(cells: &[Option<Arc<EnvCell>>], environments: &[Option<Arc<Environment>>]) -> Vec<Option<Room>> {
    let mut designs = FxHashMap::default();
    let room = |(cell, environment): (&Option<Arc<EnvCell>>, &Option<Arc<Environment>>)| {
        let cell = cell.as_ref()?;
        let structure = environment.as_ref()?.cells.get(cell.structure.into())?;
        let design =
            designs.entry((cell.environment, cell.structure)).or_insert_with(|| Arc::new(Design::new(structure)));
        Some(Room::new(cell, structure, design.clone()))
    };
    cells.iter().zip(environments).map(room).collect()
}
