//! The typed, caching view of the dats.
//!
//! Over a [`Source`], a record is read when first asked for. Without one, asking notes the record as wanted and
//! answers [`Absent::Pending`]; the host fetches what is wanted, supplies the bytes, and has the asker try again.

use std::{
    any::Any,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bytes::Bytes;
use rustc_hash::{FxHashMap, FxHashSet};
use wire::DataId;

use crate::{EnumIdMap, EnvCell, Fault, Key, MasterProperty, Record, Source, Space};

/// Why a record cannot be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Absent {
    /// It is on its way: ask again when data has come.
    #[error("the data has not arrived yet")]
    Pending,
    /// The dats do not hold it, or it does not decode.
    #[error("the dats do not hold it")]
    Missing,
}

/// Whose pending records are fetched first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, wire::Wire)]
pub enum Urgency {
    /// The player cannot move without it: ground and collision.
    Now,
    /// It is missed until it comes: meshes, small textures, the interface.
    Soon,
    /// Play goes on without it: full textures, the far distance.
    Later,
}

/// For a record that one can do without.
pub trait Optional<T> {
    /// Turns a missing record into `None`, so that `?` gives up only on a pending one.
    fn optional(self) -> Result<Option<T>, Absent>;
}

impl<T> Optional<T> for Result<T, Absent> {
    fn optional(self) -> Result<Option<T>, Absent> {
        match self {
            Err(Absent::Missing) => Ok(None),
            other => other.map(Some),
        }
    }
}

type Shared = Arc<dyn Any + Send + Sync>;

#[derive(Clone)]
enum Content {
    Encoded(Bytes),
    Decoded(Bytes, Shared),
    /// Supplied as absent, and nobody has asked for it since.
    Unreported,
    Missing,
}

struct Slot {
    content: Content,
    /// Roughly the memory it takes.
    weight: usize,
    last_used: u64,
}

#[derive(Default)]
struct State {
    slots: FxHashMap<Key, Slot>,
    wanted: FxHashSet<Key>,
    /// Ids that were asked for as the wrong type, and logged.
    misread: FxHashSet<Key>,
    weight: usize,
    clock: u64,
    master_map: Option<DataId>,
}

impl State {
    fn put(&mut self, key: Key, content: Content, size: usize) {
        const SLOT_WEIGHT: usize = 96;
        let weight = size + SLOT_WEIGHT;
        self.remove(key);
        self.weight += weight;
        self.slots.insert(key, Slot { content, weight, last_used: self.clock });
    }

    fn remove(&mut self, key: Key) {
        self.weight -= self.slots.remove(&key).map_or(0, |slot| slot.weight);
    }
}

#[derive(Default)]
pub struct Library {
    source: Option<Arc<dyn Source>>,
    state: Mutex<State>,
}

impl std::fmt::Debug for Library {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Library").field("weight", &self.weight()).finish_non_exhaustive()
    }
}

impl Library {
    /// A library that is never pending.
    pub fn over(source: Arc<dyn Source>) -> Self {
        let state = State { master_map: Some(source.master_map()), ..State::default() };
        Self { source: Some(source), state: Mutex::new(state) }
    }

    /// An empty library, which a host feeds.
    pub fn streamed() -> Self {
        Self::default()
    }

    /// Id 0, the dats' way to say "none", is quietly missing. Any other missing id is logged once.
    pub fn get<T: Record>(&self, id: T::Id) -> Result<Arc<T>, Absent> {
        let decode = |bytes: &Bytes, schema: &MasterProperty| Ok(Arc::new(T::decode(bytes, schema)?) as Shared);
        let key = T::key(id);
        if !T::holds(key.id) {
            return Err(self.wrong_type(key, T::NAME));
        }
        self.decoded(key, T::HAS_PROPERTIES, &decode)?.downcast().map_err(|_| Absent::Missing)
    }

    /// Asks for all of `ids` before giving up on a pending one. A missing record is `None` in its place.
    pub fn get_each<T: Record>(&self, ids: impl IntoIterator<Item = T::Id>) -> Result<Vec<Option<Arc<T>>>, Absent> {
        let asked: Vec<_> = ids.into_iter().map(|id| self.get(id).optional()).collect();
        asked.into_iter().collect()
    }

    /// Like [`Self::get_each`], leaving out the missing.
    pub fn get_all<T: Record>(&self, ids: impl IntoIterator<Item = T::Id>) -> Result<Vec<Arc<T>>, Absent> {
        Ok(self.get_each(ids)?.into_iter().flatten().collect())
    }

    /// A record undecoded, to be passed on to another library.
    pub fn bytes(&self, key: Key) -> Result<Bytes, Absent> {
        match self.content(key)? {
            Content::Encoded(bytes) | Content::Decoded(bytes, _) => Ok(bytes),
            Content::Unreported | Content::Missing => Err(Absent::Missing),
        }
    }

    /// The enum map that the master map lists under `group`.
    pub fn enum_map(&self, group: u32) -> Result<Arc<EnumIdMap>, Absent> {
        let master = self.state().master_map.ok_or(Absent::Pending)?;
        self.get(self.get::<EnumIdMap>(master)?.id_of(group).ok_or(Absent::Missing)?)
    }

    /// The id that the retail client knows as `row` of `group`.
    pub fn lookup(&self, group: u32, row: u32) -> Result<DataId, Absent> {
        self.enum_map(group)?.id_of(row).ok_or(Absent::Missing)
    }

    pub fn set_master_map(&self, id: DataId) {
        self.state().master_map = Some(id);
    }

    /// What has been asked for in vain since the last call. A record that stays away is listed again if asked for again.
    pub fn take_wanted(&self) -> Vec<Key> {
        self.state().wanted.drain().collect()
    }

    /// Whether a record is here, or known to be missing.
    pub fn knows(&self, key: Key) -> bool {
        self.state().slots.contains_key(&key)
    }

    /// Hands over a record's bytes, or word that the dats have none. What is already known stays as it is.
    pub fn supply(&self, key: Key, bytes: Option<Bytes>) {
        let mut state = self.state();
        state.wanted.remove(&key);
        if !state.slots.contains_key(&key) {
            let size = bytes.as_ref().map_or(0, Bytes::len);
            state.put(key, bytes.map_or(Content::Unreported, Content::Encoded), size);
        }
    }

    /// Drops a record that has been replaced.
    pub fn forget(&self, key: Key) {
        self.state().remove(key);
    }

    /// Drops everything, for a change of dats.
    pub fn clear(&self) {
        let master_map = self.source.as_ref().map(|source| source.master_map());
        *self.state() = State { master_map, ..State::default() };
    }

    /// Roughly the bytes of memory held.
    pub fn weight(&self) -> usize {
        self.state().weight
    }

    /// When over `budget`, drops the records least recently asked for until a quarter of it is free.
    /// Those that somebody still holds are kept.
    pub fn trim(&self, budget: usize) {
        let mut state = self.state();
        if state.weight <= budget {
            return;
        }
        let in_use =
            |slot: &Slot| matches!(&slot.content, Content::Decoded(_, record) if Arc::strong_count(record) > 1);
        let mut idle: Vec<_> =
            state.slots.iter().filter(|(_, slot)| !in_use(slot)).map(|(&key, slot)| (slot.last_used, key)).collect();
        idle.sort_unstable_by_key(|&(last_used, _)| last_used);
        for (_, key) in idle {
            if state.weight <= budget - budget / 4 {
                break;
            }
            state.remove(key);
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn decoded(&self, key: Key, has_properties: bool, decode: &Decode) -> Result<Shared, Absent> {
        /// A record and its bytes together take about this many times the bytes alone.
        const GROWTH: usize = 3;
        let bytes = match self.content(key) {
            Ok(Content::Decoded(_, record)) => return Ok(record),
            Ok(Content::Encoded(bytes)) if !bytes.is_empty() => Ok(bytes),
            Ok(Content::Missing) => return Err(Absent::Missing),
            // Most landblocks have no objects, which is not worth a line.
            Ok(_) if key.space == Space::Cell && !EnvCell::holds(key.id) => return Err(self.mark_missing(key)),
            Ok(_) => return Err(self.give_up(key, &"not in the dats")),
            Err(absent) => Err(absent),
        };
        let schema = if has_properties { Some(self.get::<MasterProperty>(MasterProperty::ID)?) } else { None };
        let bytes = bytes?;
        let record = decode(&bytes, schema.as_deref().unwrap_or(&MasterProperty::default()))
            .map_err(|error| self.give_up(key, &error))?;
        self.state().put(key, Content::Decoded(bytes.clone(), record.clone()), bytes.len() * GROWTH);
        Ok(record)
    }

    fn content(&self, key: Key) -> Result<Content, Absent> {
        let mut state = self.state();
        state.clock += 1;
        let now = state.clock;
        if let Some(slot) = state.slots.get_mut(&key) {
            slot.last_used = now;
            return Ok(slot.content.clone());
        }
        let Some(source) = &self.source else {
            state.wanted.insert(key);
            return Err(Absent::Pending);
        };
        drop(state);
        match source.read(key) {
            Ok(bytes) => Ok(bytes.map_or(Content::Unreported, Content::Encoded)),
            // The disk may do better next time, so this is not remembered.
            Err(error) if matches!(error.fault, Fault::Io(_)) => {
                log::warn!("{error}");
                Err(Absent::Missing)
            }
            Err(error) => Err(self.give_up(key, &error)),
        }
    }

    fn give_up(&self, key: Key, reason: &dyn std::fmt::Display) -> Absent {
        log::warn!("{key}: {reason}");
        self.mark_missing(key)
    }

    fn mark_missing(&self, key: Key) -> Absent {
        self.state().put(key, Content::Missing, 0);
        Absent::Missing
    }

    fn wrong_type(&self, key: Key, asked: &str) -> Absent {
        if key.id != 0 && self.state().misread.insert(key) {
            log::warn!("{key} is not a {asked}");
        }
        Absent::Missing
    }
}

type Decode = dyn Fn(&Bytes, &MasterProperty) -> Result<Shared, wire::Error>;
