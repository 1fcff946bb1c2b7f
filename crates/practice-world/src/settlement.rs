//! What is built and planted by hand, and who lives there, gathered landblock by landblock.

use std::collections::BTreeMap;

use dat::{LandblockInfo, StaticObject};
use wire::{LandblockId, Position};

use crate::models::Model;
use crate::population::{Place, Spawn};
use crate::template::Lot;

#[derive(Default)]
pub struct Settlement {
    pub blocks: BTreeMap<LandblockId, LandblockInfo>,
    pub spawns: Vec<Spawn>,
    pub places: Vec<Place>,
}

impl Settlement {
    fn block(&mut self, block: LandblockId) -> &mut LandblockInfo {
        self.blocks
            .entry(block)
            .or_insert_with(|| LandblockInfo { id: LandblockInfo::id_of(block), ..LandblockInfo::default() })
    }

    /// Puts a model in the dats.
    pub fn fix(&mut self, model: Model, position: Position) {
        self.block(position.cell.landblock())
            .objects
            .push(StaticObject { model: model.setup(), frame: position.frame });
    }

    /// Has the server put an object there.
    pub fn spawn(&mut self, what: impl Into<Lot>, position: Position) {
        self.spawns.push(Spawn { what: what.into(), position });
    }

    pub fn name(&mut self, name: &'static str, position: Position) {
        self.places.push(Place { name, position });
    }
}
