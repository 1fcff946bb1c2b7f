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
mod scale;
mod settlement;
pub mod sound;
mod tables;
pub mod template;
pub mod ui;
mod underground;
mod village;

use std::io;
use std::path::Path;

use dat::{DatKind, Landblock, LanguageString, Library, RecordSet};
use wire::DataId;

use archive::Archive;
use land::island::Island;
pub use population::{Effect, Kit, Place, Population, Spawn};
use scale::towns::Town;
use settlement::Settlement;
pub use template::{Body, Kind, Lot, Template};

/// The record in which practice dats say how they were made. Retail has no such id.
const LABEL: DataId = DataId(0x3100_FFFF);

/// What decides a practice world. The same recipe always gives the same bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    /// Varies the coast, the hills and the woods. The village is the same for every seed.
    pub seed: u32,
    /// Adds a mainland with towns to measure in, and as many records as retail has. Only an export holds those.
    pub retail_scale: bool,
}

impl Recipe {
    /// The recipe that some dats were made from, if they are a practice world's.
    pub fn of(library: &Library) -> Option<Self> {
        let label = library.get::<LanguageString>(LABEL).ok()?;
        let (seed, retail_scale) = label.value.split_once(' ')?;
        Some(Self { seed: seed.parse().ok()?, retail_scale: retail_scale.parse().ok()? })
    }

    fn island(self) -> Island {
        Island { seed: self.seed }
    }

    /// What is on the island and under the sea.
    fn settlement(self) -> Settlement {
        let mut settlement = Settlement::default();
        village::lay_out(self.island(), &mut settlement);
        underground::lay_out(&mut settlement);
        settlement
    }

    pub fn population(self) -> Population {
        let mut settlement = self.settlement();
        let mut start = settlement.places[0].position;
        if self.retail_scale {
            let first_town = settlement.places.len();
            Town::all().for_each(|town| town.lay_out(&mut settlement));
            start = settlement.places[first_town].position;
        }
        let Settlement { spawns, places, .. } = settlement;
        let templates = catalog::templates(&places, self.retail_scale);
        Population { templates, spawns, start, places, kit: catalog::kit(), effects: tables::magic::effects() }
    }

    fn archive(self) -> Archive {
        let mut archive = Archive::default();
        archive.add(&LanguageString { id: LABEL, value: format!("{} {}", self.seed, self.retail_scale) });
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
        let built_on = settlement.blocks();
        for block in Island::blocks().chain(underground::blocks()) {
            archive.add(&Landblock { has_objects: built_on.contains(&block), ..self.island().landblock(block) });
        }
        settlement.add(&mut archive);
        archive
    }

    /// The island's records, in memory.
    pub fn records(self) -> RecordSet {
        Self { retail_scale: false, ..self }.archive().records
    }

    /// Writes the four dats into a folder, which is made if need be.
    ///
    /// # Errors
    ///
    /// Besides failing to write, it refuses a folder that holds dats which are not a practice world's.
    pub fn export(self, folder: &Path) -> io::Result<()> {
        std::fs::create_dir_all(folder)?;
        let is_dat = |entry: io::Result<std::fs::DirEntry>| {
            entry.is_ok_and(|entry| DatKind::of_file(&entry.file_name().to_string_lossy()).is_some())
        };
        let is_ours =
            || dat::Dats::open(folder).is_ok_and(|dats| Self::of(&Library::over(std::sync::Arc::new(dats))).is_some());
        if folder.read_dir()?.any(is_dat) && !is_ours() {
            return Err(io::Error::new(io::ErrorKind::AlreadyExists, "it holds other dats, which would be lost"));
        }
        if self.retail_scale {
            scale::export(self.archive(), self.island(), folder)
        } else {
            self.archive().write(folder)
        }
    }
}
