//! The dats' tables of rules, which may still be on their way when a getter first asks for one.

use std::any::Any;
use std::cell::RefCell;
use std::sync::Arc;

use dat::{Absent, Key, Library, Record};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Event;

/// The subjects that read a table, and so change when one arrives.
pub(crate) const READERS: [Event; 10] = [
    Event::Characters,
    Event::Vitals,
    Event::Stats,
    Event::Titles,
    Event::Enchantments,
    Event::Spellbook,
    Event::SpellBars,
    Event::Components,
    Event::Contracts,
    Event::Examined,
];

pub(crate) struct Records {
    pub library: Arc<Library>,
    /// Holding a table keeps the library from dropping it.
    held: RefCell<FxHashMap<Key, Arc<dyn Any + Send + Sync>>>,
    awaited: RefCell<FxHashSet<Key>>,
}

impl Records {
    pub fn new(library: Arc<Library>) -> Self {
        Self { library, held: RefCell::default(), awaited: RefCell::default() }
    }

    pub fn get<T: Record>(&self, id: T::Id) -> Result<Arc<T>, Absent> {
        let record = self.library.get::<T>(id);
        match &record {
            Ok(record) => drop(self.held.borrow_mut().insert(T::key(id), record.clone())),
            Err(Absent::Pending) => drop(self.awaited.borrow_mut().insert(T::key(id))),
            Err(Absent::Missing) => {}
        }
        record
    }

    /// Whether a table that was asked for in vain has come since the last call.
    pub fn take_arrivals(&mut self) -> bool {
        let awaited = self.awaited.get_mut();
        let before = awaited.len();
        awaited.retain(|&key| !self.library.knows(key));
        awaited.len() < before
    }
}
