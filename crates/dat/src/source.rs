//! Where records' bytes come from.

use std::fmt;

use bytes::Bytes;
use wire::{DataId, Wire};

use crate::{Dat, DatKind, Error, Fault, Preview, RenderSurface};

/// A range of ids that do not collide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Wire)]
#[repr(u8)]
pub enum Space {
    /// The portal dat, and behind it the highres dat.
    Portal = 0,
    Cell = 1,
    Language = 2,
    /// In no file: see [`Preview`].
    Preview = 3,
}

impl Space {
    /// The file that is looked in first.
    pub fn file(self) -> DatKind {
        match self {
            Self::Portal | Self::Preview => DatKind::Portal,
            Self::Cell => DatKind::Cell,
            Self::Language => DatKind::Language,
        }
    }
}

impl DatKind {
    pub fn space(self) -> Space {
        match self {
            Self::Portal | Self::Highres => Space::Portal,
            Self::Cell => Space::Cell,
            Self::Language => Space::Language,
        }
    }
}

/// Names one record among all the dats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Wire)]
pub struct Key {
    pub space: Space,
    pub id: u32,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:#010X}", crate::type_name(*self).unwrap_or("record"), self.id)
    }
}

/// Records that are at hand without waiting.
pub trait Source: Send + Sync {
    /// The bytes stored under `id` in one file.
    fn stored(&self, file: DatKind, id: u32) -> Result<Option<Bytes>, Error>;

    /// The enum map that lists the other enum maps.
    fn master_map(&self) -> DataId;

    fn read(&self, key: Key) -> Result<Option<Bytes>, Error> {
        match (key.space, self.stored(key.space.file(), key.id)?) {
            (Space::Cell | Space::Language, found) => Ok(found),
            (space, found) => {
                let found = if found.is_some() { found } else { self.stored(DatKind::Highres, key.id)? };
                let shrunk = |image: Bytes| {
                    preview(&image).map_err(|fault| Error { file: DatKind::Portal, record: Some(key.id), fault })
                };
                if space == Space::Preview { found.map(shrunk).transpose() } else { Ok(found) }
            }
        }
    }
}

fn preview(image: &[u8]) -> Result<Bytes, Fault> {
    Ok(Preview::of(RenderSurface::from_bytes(image)?)?.to_bytes()?.into())
}

/// A game's open files.
pub struct Dats {
    pub portal: Dat,
    pub cell: Dat,
    pub language: Dat,
    pub highres: Option<Dat>,
}

impl Dats {
    pub fn file(&self, kind: DatKind) -> Option<&Dat> {
        match kind {
            DatKind::Portal => Some(&self.portal),
            DatKind::Cell => Some(&self.cell),
            DatKind::Language => Some(&self.language),
            DatKind::Highres => self.highres.as_ref(),
        }
    }

    pub fn files(&self) -> impl Iterator<Item = &Dat> {
        DatKind::ALL.into_iter().filter_map(|kind| self.file(kind))
    }
}

impl Source for Dats {
    fn stored(&self, file: DatKind, id: u32) -> Result<Option<Bytes>, Error> {
        self.file(file).map_or(Ok(None), |dat| dat.read(id))
    }

    fn master_map(&self) -> DataId {
        self.portal.header().master_map
    }
}
