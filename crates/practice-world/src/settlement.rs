//! What is built and planted by hand, and who lives there, gathered landblock by landblock.

use std::collections::BTreeMap;

use dat::{Building, LandblockInfo, StaticObject};
use wire::{CellId, LandblockId, Position};

use crate::archive::Archive;
use crate::interior::house::House;
use crate::interior::{Interior, Room};
use crate::models::Model;
use crate::population::{Place, Spawn};
use crate::template::Lot;

#[derive(Default)]
pub struct Settlement {
    blocks: BTreeMap<LandblockId, LandblockInfo>,
    interiors: Vec<(Interior, Option<House>)>,
    pub spawns: Vec<Spawn>,
    pub places: Vec<Place>,
}

impl Settlement {
    fn block(&mut self, block: LandblockId) -> &mut LandblockInfo {
        self.blocks
            .entry(block)
            .or_insert_with(|| LandblockInfo { id: LandblockInfo::id_of(block), ..LandblockInfo::default() })
    }

    /// The landblocks that have something on them or under them.
    pub fn blocks(&self) -> Vec<LandblockId> {
        self.blocks.keys().copied().collect()
    }

    /// Puts a model in the dats.
    pub fn fix(&mut self, model: Model, position: Position) {
        self.block(position.cell.landblock())
            .objects
            .push(StaticObject { model: model.setup(), frame: position.frame });
    }

    /// Gives rooms the landblock's next cells.
    pub fn hollow(&mut self, rooms: Vec<Room>, at: Position, house: Option<House>) -> Interior {
        let block = at.cell.landblock();
        let info = self.block(block);
        let cell = block.cell(CellId::FIRST_INTERIOR + info.num_cells as u16);
        info.num_cells += rooms.len() as u32;
        let interior = Interior { rooms, origin: Position { cell, ..at } };
        self.interiors.push((interior.clone(), house));
        interior
    }

    /// Builds a house with a door and a smoking chimney. It must lie within one land cell, and have that to itself.
    pub fn build(&mut self, house: House, at: Position) -> Interior {
        let interior = self.hollow(house.rooms(), at, Some(house));
        self.spawn("door", interior.at(house.threshold(), 0.0));
        self.fix(Model::ChimneyPot, interior.at(house.flue(), 0.0));
        interior
    }

    /// Has the server put an object there.
    pub fn spawn(&mut self, what: impl Into<Lot>, position: Position) {
        self.spawns.push(Spawn { what: what.into(), position });
    }

    pub fn name(&mut self, name: &'static str, position: Position) {
        self.places.push(Place { name, position });
    }

    pub fn add(&mut self, archive: &mut Archive) {
        for (interior, house) in std::mem::take(&mut self.interiors) {
            interior.add(archive);
            if let Some(house) = house {
                let (model, portals) = (archive.gfx_obj(house.shell()), interior.exits());
                let building =
                    Building { model, frame: interior.origin.frame, num_leaves: portals.len() as u32, portals };
                self.block(interior.origin.cell.landblock()).buildings.push(building);
            }
        }
        self.blocks.values().for_each(|info| archive.add(info));
    }
}
