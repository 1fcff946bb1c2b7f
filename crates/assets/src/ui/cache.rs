//! A bounded store of shared things, such as the page's pictures.

use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

pub struct Cache<K, V> {
    /// Each with the time of its last use.
    entries: FxHashMap<K, (u64, Rc<V>)>,
    clock: u64,
    limit: usize,
}

impl<K: Copy + Eq + Hash, V> Cache<K, V> {
    /// It holds more than `limit` only while more than that are in use.
    pub fn new(limit: usize) -> Self {
        Self { entries: FxHashMap::default(), clock: 0, limit }
    }

    pub fn get(&mut self, key: K, make: impl FnOnce() -> Rc<V>) -> Rc<V> {
        self.clock += 1;
        let (used, value) = self.entries.entry(key).or_insert_with(|| (0, make()));
        *used = self.clock;
        let value = value.clone();
        while self.entries.len() > self.limit {
            let idle = self.entries.iter().filter(|(_, (_, value))| Rc::strong_count(value) == 1);
            let Some((&oldest, _)) = idle.min_by_key(|(_, (used, _))| *used) else { break };
            self.entries.remove(&oldest);
        }
        value
    }
}
