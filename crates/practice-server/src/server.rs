//! The server's state and its clock.

use std::sync::Arc;

use dat::{CharGen, DatKind, Dats, Library};
use practice_world::Population;
use rustc_hash::FxHashMap;

use crate::account::{Account, Session};
use crate::combat::Brain;
use crate::company::{Band, House};
use crate::prelude::*;

const TICKS_A_SECOND: u64 = 30;
const VISIBILITY_TICKS: u64 = TICKS_A_SECOND / 2;
/// Seconds between the rounds that restore vitals and drain items.
pub(crate) const HEARTBEAT: u64 = 5;

/// Something to do later.
pub(crate) type Deed = Box<dyn FnOnce(&mut Server) -> Done + Send>;

/// Something to do on learning how a walk or a question came out.
pub(crate) type Sequel = Box<dyn FnOnce(&mut Server, bool) -> Done + Send>;

pub struct Server {
    pub(crate) library: Arc<Library>,
    pub(crate) population: Arc<Population>,
    pub(crate) iterations: Vec<(DatFile, u32)>,
    pub(crate) rng: fastrand::Rng,
    /// Seconds since the server began.
    pub(crate) now: f64,
    /// The game's clock when the server began.
    pub(crate) epoch: f64,
    /// The Unix time when the server began, if its host has said.
    pub(crate) calendar: u32,
    ticks: u64,
    serial: u32,
    timers: BTreeMap<(u64, u32), Deed>,
    pub(crate) sessions: BTreeMap<ClientId, Session>,
    pub(crate) accounts: BTreeMap<String, Account>,
    pub(crate) characters: BTreeMap<ObjectId, Character>,
    /// The characters that are in the world.
    pub(crate) players: BTreeMap<ObjectId, Player>,
    pub(crate) objects: FxHashMap<ObjectId, Object>,
    pub(crate) brains: BTreeMap<ObjectId, Brain>,
    /// The creatures that are walking just now.
    pub(crate) walkers: physics::World,
    pub(crate) fellowships: Vec<Band>,
    pub(crate) houses: BTreeMap<DataId, House>,
}

impl Server {
    pub(crate) const TICK: f64 = 1.0 / TICKS_A_SECOND as f64;

    /// Without a `population`, the world is empty and characters start where the dats' CharGen says.
    pub fn new(dats: Arc<Dats>, population: Option<Population>, seed: u64) -> Self {
        let files = [
            (DatKind::Portal, DatFile::PORTAL),
            (DatKind::Cell, DatFile::CELL),
            (DatKind::Language, DatFile::LANGUAGE),
        ];
        let iterations =
            files.iter().filter_map(|&(kind, file)| Some((file, dats.file(kind)?.iteration().ok()?.total))).collect();
        let library = Arc::new(Library::over(dats));
        let mut server = Self {
            population: Arc::new(population.unwrap_or_else(|| nobody(&library))),
            library,
            iterations,
            rng: fastrand::Rng::with_seed(seed),
            now: 0.0,
            epoch: 0.0,
            calendar: 0,
            ticks: 0,
            serial: 0,
            timers: BTreeMap::new(),
            sessions: BTreeMap::new(),
            accounts: BTreeMap::new(),
            characters: BTreeMap::new(),
            players: BTreeMap::new(),
            objects: FxHashMap::default(),
            brains: BTreeMap::new(),
            walkers: physics::World::default(),
            fellowships: Vec::new(),
            houses: BTreeMap::new(),
        };
        server.set_hour(9.0);
        for spawn in server.population.spawns.clone() {
            server.spawn(spawn);
        }
        server
    }

    /// Runs everything that is due by `now`, in seconds since the server was made.
    pub fn advance(&mut self, now: f64) {
        while (self.ticks + 1) as f64 * Self::TICK <= now {
            self.ticks += 1;
            self.now = self.ticks as f64 * Self::TICK;
            self.tick();
        }
    }

    /// The game's clock, as clients are told it, when the server's reads zero.
    pub fn epoch(&self) -> f64 {
        self.epoch
    }

    /// Moves the game's clock on to the next time that it is `hour`, from 0 to 24.
    pub(crate) fn set_hour(&mut self, hour: f64) -> Done {
        let time = &self.library.get::<dat::Region>(dat::Region::ID).ok()?.time;
        let day = f64::from(time.day_length).max(1.0);
        self.epoch += (hour / 24.0 * day - time.zero_time_of_year - self.epoch - self.now).rem_euclid(day);
        Some(())
    }

    fn tick(&mut self) {
        while let Some(timer) = self.timers.first_entry().filter(|timer| timer.key().0 <= self.ticks) {
            timer.remove()(self);
        }
        for player in self.online() {
            self.follow_errand(player);
            if self.ticks.is_multiple_of(VISIBILITY_TICKS) {
                self.look_around(player);
            }
            if self.ticks.is_multiple_of(HEARTBEAT * TICKS_A_SECOND) {
                self.regenerate(player);
                self.drain_items(player);
            }
        }
        self.move_creatures();
        self.sessions.values_mut().for_each(Session::flush);
    }

    /// A number that has not been used before.
    pub(crate) fn serial(&mut self) -> u32 {
        self.serial = self.serial.wrapping_add(1);
        self.serial
    }

    pub(crate) fn after(&mut self, seconds: f64, deed: impl FnOnce(&mut Self) -> Done + Send + 'static) {
        let due = self.ticks.saturating_add((seconds / Self::TICK).ceil().max(1.0) as u64);
        let serial = self.serial();
        self.timers.insert((due, serial), Box::new(deed));
    }

    /// Like [`Self::after`], but forgotten if the player has left the world by then.
    pub(crate) fn later(
        &mut self,
        player: ObjectId,
        seconds: f64,
        deed: impl FnOnce(&mut Self) -> Done + Send + 'static,
    ) -> Done {
        let visit = self.players.get(&player)?.visit;
        self.after(seconds, move |server| {
            server.players.get(&player).filter(|player| player.visit == visit)?;
            deed(server)
        });
        Some(())
    }

    pub(crate) fn online(&self) -> Vec<ObjectId> {
        self.players.keys().copied().collect()
    }
}

fn nobody(library: &Library) -> Population {
    let chargen = library.get::<CharGen>(CharGen::ID).ok();
    let start = chargen.and_then(|chargen| chargen.start_areas.iter().find_map(|area| area.locations.first().copied()));
    let (templates, spawns, places, kit, effects) = Default::default();
    Population { templates, spawns, start: start.unwrap_or_default(), places, kit, effects }
}
