//! Changes that a game server sends to bring a client's dats up to its own.

use bytes::Bytes;
use rustc_hash::FxHashMap;
use wire::{DataId, Wire};

use crate::{DatKind, Error, Key, Source, Space, container::inflate};

#[derive(Clone, Debug, Default, PartialEq, Wire)]
pub struct Patch {
    /// What the files hold once it is applied, in the order of [`DatKind::ALL`], if that changes.
    pub iterations: Option<[u32; 4]>,
    pub changes: Vec<(Key, Change)>,
}

#[derive(Clone, Debug, PartialEq, Wire)]
pub enum Change {
    Plain(Bytes),
    /// Its plain size, then a zlib stream.
    Compressed(Bytes),
    /// It is out of date. A cell record is sent anew when it is asked for, and any other is gone.
    Purged,
}

/// What one server's patches add up to.
#[derive(Debug, Default)]
pub struct Overlay(FxHashMap<Key, Change>);

impl Overlay {
    pub fn apply(&mut self, patch: Patch) {
        self.0.extend(patch.changes);
    }

    /// Whether this, and not the dats, has the say on a record.
    pub fn covers(&self, key: Key) -> bool {
        self.0.contains_key(&Key { space: key.space.file().space(), ..key })
    }

    /// Whether the server must be asked for a record.
    pub fn awaits(&self, key: Key) -> bool {
        key.space == Space::Cell && self.0.get(&key) == Some(&Change::Purged)
    }
}

impl Source for Overlay {
    fn stored(&self, file: DatKind, id: u32) -> Result<Option<Bytes>, Error> {
        match self.0.get(&Key { space: file.space(), id }) {
            Some(Change::Plain(bytes)) => Ok(Some(bytes.clone())),
            Some(Change::Compressed(bytes)) => match inflate(bytes) {
                Ok(plain) => Ok(Some(plain.into_owned().into())),
                Err(fault) => Err(Error { file, record: Some(id), fault }),
            },
            Some(Change::Purged) | None => Ok(None),
        }
    }

    fn master_map(&self) -> DataId {
        DataId::NONE
    }
}
