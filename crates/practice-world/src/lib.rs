//! Generates the practice world: original dats, and who and what stands where.
//!
//! A [`Recipe`] gives both. Models and tables have fixed ids, so the [`Population`] can be had without making the dats.

mod archive;
mod catalog;
mod effects;
mod figure;
mod interior;
mod kit;
mod land;
mod look;
mod models;
mod monsters;
mod population;
mod settlement;
pub mod sound;
mod tables;
pub mod template;
pub mod ui;
mod underground;
mod village;

use dat::{Landblock, RecordSet};

use archive::Archive;
use land::island::Island;
pub use population::{Effect, Kit, Place, Population, Spawn};
use settlement::Settlement;
pub use template::{Body, Kind, Lot, Template};

/// What decides a practice world. The same recipe always gives the same bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    /// Varies the coast, the hills and the woods. The village is the same for every seed.
    pub seed: u32,
}

impl Recipe {
    fn island(self) -> Island {
        Island { seed: self.seed }
    }

    fn settlement(self) -> Settlement {
        let mut settlement = Settlement::default();
        village::lay_out(self.island(), &mut settlement);
        underground::lay_out(&mut settlement);
        settlement
    }

    pub fn population(self) -> Population {
        let Settlement { spawns, places, .. } = self.settlement();
        Population {
            templates: catalog::templates(&places),
            spawns,
            start: places[0].position,
            places,
            kit: catalog::kit(),
            effects: tables::magic::effects(),
        }
    }

    /// Every record of the four dats.
    pub fn records(self) -> RecordSet {
        let mut archive = Archive::default();
        ui::generate(&mut archive);
        sound::generate(&mut archive);
        look::add(&mut archive);
        effects::add(&mut archive);
        models::add(&mut archive);
        figure::add(&mut archive);
        monsters::add(&mut archive);
        tables::add(&mut archive, &self.population());
        let region = land::region(&mut archive);
        archive.add(&region);
        let mut settlement = self.settlement();
        for block in Island::blocks().chain(underground::blocks()) {
            archive.add(&Landblock { has_objects: settlement.has_objects(block), ..self.island().landblock(block) });
        }
        settlement.add(&mut archive);
        archive.records
    }
}
