//! What is heard, from where, and how loud. Nothing here plays anything.

mod ambience;
mod mix;
mod sample;

use ambience::Ambience;
use dat::{Absent, HookKind, Library, SoundEntry, SoundTable};
use glam::Vec3;
pub use mix::{Ears, Mix};
pub use sample::{Sample, playable};
use wire::{DataId, Position};

use crate::ui::group;

/// The row of [`group::ASSETS`] that names the interface's sound table.
pub const INTERFACE_TABLE_ROW: u32 = 0x1000_0003;
/// Seconds for which a sound waits for its data, after which it would no longer match what is on screen.
pub const PATIENCE: f64 = 1.0;
const MOST_WAITING: usize = 64;

/// Each has a volume setting of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    Effects,
    Ambience,
    Interface,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Exactly(SoundEntry),
    /// One of the sounds that `table` has of this kind. A `volume` takes the place of the table's.
    FromTable {
        table: DataId,
        kind: u32,
        volume: Option<f32>,
    },
    Interface {
        kind: u32,
    },
}

impl Choice {
    /// What a hook plays on an object with this sound table, if it is a sound hook.
    pub fn of_hook(hook: &HookKind, table: DataId) -> Option<Self> {
        match *hook {
            HookKind::Sound { wave } => Some(Self::wave(wave)),
            HookKind::SoundTable { sound } => Some(Self::FromTable { table, kind: sound, volume: None }),
            // In a hook, the number that other readers call the priority is the chance.
            HookKind::SoundTweaked(entry) => {
                Some(Self::Exactly(SoundEntry { probability: entry.priority, priority: entry.probability, ..entry }))
            }
            _ => None,
        }
    }

    pub fn wave(wave: DataId) -> Self {
        Self::Exactly(SoundEntry { wave, priority: 1.0, probability: 1.0, volume: 1.0 })
    }

    fn entry(self, library: &Library, random: &mut fastrand::Rng) -> Result<SoundEntry, Absent> {
        match self {
            Self::Exactly(entry) => Ok(entry),
            Self::FromTable { table, kind, volume } => {
                let table = library.get::<SoundTable>(table)?;
                let entry = table.sounds.get(kind).and_then(|sounds| random.choice(&sounds.entries));
                entry
                    .map(|&entry| SoundEntry { volume: volume.unwrap_or(entry.volume), ..entry })
                    .ok_or(Absent::Missing)
            }
            Self::Interface { kind } => {
                let table = library.lookup(group::ASSETS, INTERFACE_TABLE_ROW)?;
                Self::FromTable { table, kind, volume: None }.entry(library, random)
            }
        }
    }
}

/// A sound to start now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub wave: DataId,
    pub bus: Bus,
    pub mix: Mix,
}

struct Cue {
    choice: Choice,
    bus: Bus,
    /// From the listener.
    offset: Vec3,
    time: f64,
}

pub struct Soundscape {
    ears: Option<Ears>,
    cues: Vec<Cue>,
    ambience: Ambience,
    random: fastrand::Rng,
}

impl Soundscape {
    pub fn new(seed: u64) -> Self {
        Self { ears: None, cues: Vec::new(), ambience: Ambience::default(), random: fastrand::Rng::with_seed(seed) }
    }

    /// Without ears, as in portal space, only sounds that have no place are heard.
    pub fn listen_from(&mut self, ears: Option<Ears>) {
        self.ears = ears;
    }

    pub fn cue(&mut self, now: f64, choice: Choice, bus: Bus, place: Option<Position>) {
        let offset =
            place.map_or(Some(Vec3::ZERO), |place| self.ears.map(|ears| physics::land::offset(&ears.position, &place)));
        if let Some(offset) = offset.filter(|_| self.cues.len() < MOST_WAITING) {
            self.cues.push(Cue { choice, bus, offset, time: now });
        }
    }

    /// Forgets what has not been played yet.
    pub fn clear(&mut self) {
        *self = Self::new(self.random.u64(..));
    }

    pub fn advance(&mut self, now: f64, library: &Library, mut play: impl FnMut(Play)) {
        let Self { ears, cues, ambience, random } = self;
        if let Some(ears) = ears {
            let cue = |choice, offset| cues.push(Cue { choice, bus: Bus::Ambience, offset, time: now });
            ambience.advance(now, library, ears, random, cue);
        }
        let right = ears.map_or(Vec3::X, |ears| ears.right);
        cues.retain(|cue| {
            now - cue.time <= PATIENCE
                && match cue.choice.entry(library, random) {
                    Ok(entry) => {
                        let mix = Mix::of(cue.offset, right, entry.volume).filter(|_| random.f32() < entry.probability);
                        mix.into_iter().for_each(|mix| play(Play { wave: entry.wave, bus: cue.bus, mix }));
                        false
                    }
                    Err(absent) => absent == Absent::Pending,
                }
        });
    }
}
