//! Makes a pack from open dats.

use dat::{Dats, EnvCell, Error, Fault, GfxObj, Key, Record, Source, Space, Surface, SurfaceTexture};
use rustc_hash::FxHashSet;
use wire::{DataId, Wire};

use crate::{Group, Pack};

/// A pack takes no further group once it holds this many bytes.
const FULL: usize = 2 << 20;

/// Packs as many of `groups`, from the first on, as fit. A damaged record is logged and left out; only a failure to
/// read the files is an error.
pub fn gather(dats: &Dats, groups: &[Group]) -> Result<Pack, Error> {
    let mut packer = Packer { dats, pack: Pack::default(), size: 0, seen: FxHashSet::default() };
    for &group in groups {
        if packer.size >= FULL {
            break;
        }
        packer.add_group(group)?;
    }
    packer.add_materials()?;
    Ok(packer.pack)
}

struct Packer<'a> {
    dats: &'a Dats,
    pack: Pack,
    size: usize,
    seen: FxHashSet<Group>,
}

impl Packer<'_> {
    fn add_group(&mut self, group: Group) -> Result<(), Error> {
        if !self.seen.insert(group) {
            return Ok(());
        }
        self.pack.groups.push(group);
        match group.interior() {
            Some(ids) => self.dats.cell.entries(ids).try_for_each(|entry| match survive(entry)? {
                Some(entry) => self.add_record(Key { space: Space::Cell, id: entry.id }),
                None => Ok(()),
            }),
            None => group.members().into_iter().try_for_each(|key| self.add_record(key)),
        }
    }

    fn add_record(&mut self, key: Key) -> Result<(), Error> {
        if let Some(bytes) = survive(self.dats.read(key))?.flatten() {
            self.size += bytes.len();
            self.pack.records.push((key, bytes));
        }
        Ok(())
    }

    /// Surfaces and their lists of images ride along unasked. Each is hardly longer than the request for it would be,
    /// and together they save two round trips between a mesh and its pictures.
    fn add_materials(&mut self) -> Result<(), Error> {
        let mut next = 0;
        while let Some((key, bytes)) = self.pack.records.get(next) {
            next += 1;
            materials(*key, bytes).into_iter().try_for_each(|key| self.add_group(Group::of(key)))?;
        }
        Ok(())
    }
}

fn materials(key: Key, bytes: &[u8]) -> Vec<Key> {
    fn decoded<T: Record + Wire>(key: Key, bytes: &[u8]) -> Option<T> {
        (key.space == T::SPACE && T::holds(key.id)).then(|| T::from_bytes(bytes).ok())?
    }
    fn keys<T: Record<Id = DataId>>(ids: impl IntoIterator<Item = DataId>) -> Vec<Key> {
        ids.into_iter().filter(|id| T::holds(id.0)).map(T::key).collect()
    }
    (decoded::<GfxObj>(key, bytes).map(|mesh| keys::<Surface>(mesh.surfaces)))
        .or_else(|| decoded::<EnvCell>(key, bytes).map(|cell| keys::<Surface>(cell.surfaces)))
        .or_else(|| decoded::<Surface>(key, bytes).map(|surface| keys::<SurfaceTexture>(surface.texture)))
        .unwrap_or_default()
}

fn survive<T>(read: Result<T, Error>) -> Result<Option<T>, Error> {
    match read {
        Err(error) if !matches!(error.fault, Fault::Io(_)) => {
            log::warn!("{error}");
            Ok(None)
        }
        other => other.map(Some),
    }
}
