//! The packs and patches of one version of the dats, in the browser's storage.
//!
//! A pack is stored under its checksum, beside the list of its groups, so tabs can share the cache without agreeing
//! on anything. No failure here is more than a pack that must be fetched again.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use browser::{Store, StoreError};
use dat::Patch;
use js_sys::Uint8Array;
use pack::messages::Shelf;
use pack::{Group, Pack, PackId, Version};
use rustc_hash::FxHashSet;

use crate::shelf::{self, bytes, decode, encode, folder};

pub struct Cache {
    store: Rc<Store>,
    version: Version,
    /// The keys of the lists that have been reported.
    listed: RefCell<FxHashSet<String>>,
    has_failed: Cell<bool>,
    /// Patches are numbered by the clock, so that tabs keep them in one order.
    last_patch: Cell<u64>,
}

impl Cache {
    /// Notes that `user` now has `version`, and clears its last version unless another user still has that.
    pub async fn open(store: Rc<Store>, user: &str, version: Version) -> Self {
        let cache = Self { store, version, listed: RefCell::default(), has_failed: false.into(), last_patch: 0.into() };
        cache.shrug(cache.claim(user).await);
        cache
    }

    async fn claim(&self, user: &str) -> Result<(), StoreError> {
        let prefix = format!("{}uses/", shelf::root(Shelf::Downloads));
        let (user, users) = (format!("{prefix}{user}"), self.store.entries(&prefix).await?);
        let (own, others): (Vec<_>, Vec<_>) = users.iter().partition(|(name, _)| *name == user);
        let last: Option<Version> = own.first().and_then(|(_, version)| decode(version));
        if last == Some(self.version) {
            return Ok(());
        }
        if let Some(last) = last.filter(|&last| others.iter().all(|(_, version)| decode(version) != Some(last))) {
            self.store.remove(&folder(last)).await?;
        }
        self.store.put(&[(user, encode(&self.version).into())]).await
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
        let list = format!("{}#{}", self.key("list", Some(id)), sealed.length());
        let entries =
            [(list.clone(), encode(&(id, groups.to_vec())).into()), (self.key("pack", Some(id)), sealed.into())];
        let stored = self.shrug(self.store.put(&entries).await.map(|()| true));
        if stored {
            self.listed.borrow_mut().insert(list);
        }
        stored
    }

    /// A server's patches, oldest first.
    pub async fn patches(&self, server: &str) -> Vec<Patch> {
        let entries = self.shrug(self.store.entries(&self.patch_folder(server)).await);
        entries.iter().map_while(|(_, patch)| decode(patch)).collect()
    }

    /// A patch that is not kept is sent again at the next login.
    pub async fn keep_patch(&self, server: &str, patch: Uint8Array) {
        self.last_patch.update(|last| (last + 1).max(js_sys::Date::now() as u64));
        let key = format!("{}{:016}#{}", self.patch_folder(server), self.last_patch.get(), patch.length());
        self.shrug(self.store.put(&[(key, patch.into())]).await);
    }

    fn patch_folder(&self, server: &str) -> String {
        format!("{}{server}/", self.key("patch", None))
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
