//! Things that are shared while somebody holds them, and for a little while after.

use std::{cell::OnceCell, hash::Hash, rc::Rc};

use rustc_hash::FxHashMap;

/// Something that has been asked for.
pub struct Handle<T>(Rc<OnceCell<Option<T>>>);

impl<T> Handle<T> {
    /// `None` until it has come, and for good if the dats lack it.
    pub fn get(&self) -> Option<&T> {
        self.0.get()?.as_ref()
    }

    pub fn is_answered(&self) -> bool {
        self.0.get().is_some()
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// With each entry, whether it was unheld at the last sweep.
pub struct Cache<K, T>(FxHashMap<K, (Handle<T>, bool)>);

impl<K, T> Default for Cache<K, T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<K: Clone + Eq + Hash, T> Cache<K, T> {
    /// Calls `ask` if the key is new.
    pub fn handle(&mut self, key: &K, ask: impl FnOnce()) -> Handle<T> {
        if let Some((handle, _)) = self.0.get(key) {
            return handle.clone();
        }
        ask();
        let handle = Handle(Rc::default());
        self.0.insert(key.clone(), (handle.clone(), false));
        handle
    }

    pub fn get(&self, key: &K) -> Option<&T> {
        self.0.get(key)?.0.get()
    }

    pub fn answer(&self, key: &K, value: Option<T>) {
        if let Some((handle, _)) = self.0.get(key) {
            handle.0.get_or_init(|| value);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &T)> {
        self.0.iter().filter_map(|(key, (handle, _))| Some((key, handle.get()?)))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Drops what nobody held at this sweep or the one before.
    pub fn sweep(&mut self, mut dropped: impl FnMut(&T)) {
        self.0.retain(|_, (handle, was_idle)| {
            let idle = Rc::strong_count(&handle.0) == 1 && handle.is_answered();
            let gone = std::mem::replace(was_idle, idle) && idle;
            if let Some(value) = handle.get().filter(|_| gone) {
                dropped(value);
            }
            !gone
        });
    }
}
