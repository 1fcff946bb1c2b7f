//! Recently served bodies, in bounded memory.

use std::collections::HashMap;
use std::hash::Hash;

use bytes::Bytes;

/// What an entry costs beyond its bytes.
const OVERHEAD: usize = 128;

/// Two generations: when the young one has half the budget, the old one is dropped. A hit makes an entry young again.
pub struct Cache<K> {
    young: HashMap<K, (Bytes, usize)>,
    old: HashMap<K, (Bytes, usize)>,
    young_weight: usize,
    budget: usize,
}

impl<K: Eq + Hash> Cache<K> {
    pub fn new(budget: usize) -> Self {
        Self { young: HashMap::new(), old: HashMap::new(), young_weight: 0, budget }
    }

    pub fn get(&mut self, key: &K) -> Option<Bytes> {
        if let Some((key, (body, weight))) = self.old.remove_entry(key) {
            self.insert(key, body, weight);
        }
        self.young.get(key).map(|(body, _)| body.clone())
    }

    pub fn insert(&mut self, key: K, body: Bytes, weight: usize) {
        if self.young_weight + weight + OVERHEAD > self.budget / 2 {
            self.old = std::mem::take(&mut self.young);
            self.young_weight = 0;
        }
        self.young_weight += weight + OVERHEAD;
        self.young.insert(key, (body, weight));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_what_is_asked_for_and_stays_within_its_budget() {
        let mut cache = Cache::new(10_000);
        for key in 0..100 {
            cache.insert(key, Bytes::new(), 1000);
            assert!(cache.get(&0).is_some());
            assert!(cache.young.len() + cache.old.len() <= 10);
        }
        assert!(cache.get(&1).is_none());
    }
}
