//! The packs of one version of the dats, in the browser's storage.
//!
//! A pack is stored under its checksum, beside the list of its groups, so tabs can share the cache without agreeing
//! on anything. No failure here is more than a pack that must be fetched again.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use browser::{Store, StoreError};
use js_sys::Uint8Array;
use pack::{Group, Pack, PackId, Version};
use rustc_hash::FxHashSet;
use wasm_bindgen::JsValue;
use wire::Wire;

/// Under this, each server names the version it last had.
const USERS: &str = "uses/";

pub struct Cache {
    store: Rc<Store>,
    version: Version,
    /// The keys of the lists that have been reported.
    listed: RefCell<FxHashSet<String>>,
    has_failed: Cell<bool>,
}

pub fn encode(value: &impl Wire) -> JsValue {
    Uint8Array::from(value.to_bytes().unwrap_or_default().as_slice()).into()
}

pub fn decode<T: Wire>(value: &JsValue) -> Option<T> {
    T::from_bytes(&bytes(value)?).ok()
}

fn bytes(value: &JsValue) -> Option<Vec<u8>> {
    wasm_bindgen::JsCast::dyn_ref(value).map(Uint8Array::to_vec)
}

/// Everything kept for a version is under this.
pub fn folder(version: Version) -> String {
    format!("data/{version}/")
}

impl Cache {
    /// Notes that `user` now has `version`, and clears its last version unless another user still has that.
    pub async fn open(store: Rc<Store>, user: &str, version: Version) -> Self {
        let cache = Self { store, version, listed: RefCell::default(), has_failed: false.into() };
        cache.shrug(cache.claim(format!("{USERS}{user}")).await);
        cache
    }

    async fn claim(&self, user: String) -> Result<(), StoreError> {
        let users = self.store.entries(USERS).await?;
        let (own, others): (Vec<_>, Vec<_>) = users.iter().partition(|(name, _)| *name == user);
        let last: Option<Version> = own.first().and_then(|(_, version)| decode(version));
        if last == Some(self.version) {
            return Ok(());
        }
        if let Some(last) = last.filter(|&last| others.iter().all(|(_, version)| decode(version) != Some(last))) {
            self.store.remove(&folder(last)).await?;
        }
        self.store.put(&[(user, encode(&self.version))]).await
    }

    /// The stored packs that no earlier call has reported, such as another tab's.
    pub async fn news(&self) -> Vec<(PackId, Vec<Group>)> {
        let mut keys = self.shrug(self.store.keys(&self.key("list", None)).await);
        keys.retain(|key| self.listed.borrow_mut().insert(key.clone()));
        if keys.is_empty() {
            return Vec::new();
        }
        self.shrug(self.store.get(&keys).await).iter().flatten().filter_map(decode).collect()
    }

    /// Leaves out any that is gone or damaged.
    pub async fn read(&self, ids: &[PackId]) -> Vec<Pack> {
        let keys: Vec<_> = ids.iter().map(|&id| self.key("pack", Some(id))).collect();
        let values = self.shrug(self.store.get(&keys).await);
        values.iter().flatten().filter_map(|value| Some(Pack::unseal(&bytes(value)?).ok()?.1)).collect()
    }

    /// Whether it was stored.
    pub async fn write(&self, id: PackId, groups: &[Group], sealed: Uint8Array) -> bool {
        let list = self.key("list", Some(id));
        let entries = [(list.clone(), encode(&(id, groups.to_vec()))), (self.key("pack", Some(id)), sealed.into())];
        let stored = self.shrug(self.store.put(&entries).await.map(|()| true));
        if stored {
            self.listed.borrow_mut().insert(list);
        }
        stored
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed.get()
    }

    fn key(&self, kind: &str, id: Option<PackId>) -> String {
        format!("{}{kind}/{}", folder(self.version), id.map(|id| id.to_string()).unwrap_or_default())
    }

    fn shrug<T: Default>(&self, result: Result<T, StoreError>) -> T {
        result.unwrap_or_else(|error| {
            if !self.has_failed.replace(true) {
                log::warn!("{error}; game data may have to be downloaded again");
            }
            T::default()
        })
    }
}
