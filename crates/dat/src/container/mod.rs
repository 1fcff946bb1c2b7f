//! The dat file: a header, then fixed-size blocks.
//!
//! A block is the offset of the next block followed by payload. Records are chains of blocks, and so are the nodes
//! of the B-tree that finds them by id.

mod chain;
mod read;
mod write;

use std::{borrow::Cow, fmt, io};

pub(crate) use read::inflate;
pub use read::{Dat, Entries};
use wire::{DataId, Wire};
pub use write::DatWriter;

const HEADER_OFFSET: u64 = 0x140;
const HEADER_SIZE: usize = 80;
const MAGIC: u32 = u16::from_le_bytes(*b"BT") as u32;
const LINK_SIZE: usize = 4;
const MAX_CHILDREN: usize = 62;
const MAX_ENTRIES: usize = MAX_CHILDREN - 1;
const NODE_SIZE: usize = MAX_CHILDREN * 4 + 4 + MAX_ENTRIES * 24;

/// The largest record that is read. Retail's largest are a few megabytes.
pub const MAX_RECORD_SIZE: usize = 32 << 20;

/// Bytes that can be read at any offset: a buffer, an open file, a file picked in a browser.
pub trait ReadAt: Send + Sync {
    fn size(&self) -> u64;

    /// When it was last changed, in whole seconds from any fixed moment, if that is known.
    fn modified(&self) -> Option<u64> {
        None
    }

    /// Exactly `length` bytes from `offset`.
    fn read_at(&self, offset: u64, length: usize) -> io::Result<Cow<'_, [u8]>>;
}

impl<T: AsRef<[u8]> + Send + Sync> ReadAt for T {
    fn size(&self) -> u64 {
        self.as_ref().len() as u64
    }

    fn read_at(&self, offset: u64, length: usize) -> io::Result<Cow<'_, [u8]>> {
        let rest = usize::try_from(offset).ok().and_then(|offset| self.as_ref().get(offset..));
        rest.and_then(|rest| rest.get(..length)).map(Cow::Borrowed).ok_or_else(|| io::ErrorKind::UnexpectedEof.into())
    }
}

/// Which of a game's four files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum DatKind {
    Portal,
    Cell,
    Language,
    Highres,
}

impl DatKind {
    pub const ALL: [Self; 4] = [Self::Portal, Self::Cell, Self::Language, Self::Highres];

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Portal => "client_portal.dat",
            Self::Cell => "client_cell_1.dat",
            Self::Language => "client_local_English.dat",
            Self::Highres => "client_highres.dat",
        }
    }

    /// The kind that a file of this name, in any letter case, should hold.
    pub fn of_file(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.file_name().eq_ignore_ascii_case(name))
    }

    /// The header of an empty file of this kind, with retail's constants.
    pub fn header(self) -> Header {
        const HIGHRES_SUBSET: u32 = u32::from_le_bytes(*b"HiFi");
        let (kind, subset, block_size, engine_version) = match self {
            Self::Portal => (1, 0, 1024, 110),
            Self::Cell => (2, 1, 256, 22),
            Self::Language => (3, 1, 1024, 110),
            Self::Highres => (1, HIGHRES_SUBSET, 1024, 110),
        };
        let master_map = if self == Self::Portal { crate::EnumIdMap::MASTER } else { DataId(0) };
        Header {
            magic: MAGIC,
            block_size,
            kind,
            subset,
            master_map,
            engine_version,
            minor_version: 6657,
            ..Header::default()
        }
    }
}

impl fmt::Display for DatKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.file_name())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Wire)]
pub struct Header {
    pub magic: u32,
    pub block_size: u32,
    pub file_size: u32,
    pub kind: u32,
    pub subset: u32,
    pub first_free_block: u32,
    pub last_free_block: u32,
    pub free_blocks: u32,
    pub root: u32,
    pub lru: [u32; 3],
    pub master_map: DataId,
    pub engine_version: u32,
    pub game_version: u32,
    pub guid: [u8; 16],
    pub minor_version: u32,
}

/// Where a record lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Wire)]
pub struct Entry {
    pub flags: u16,
    pub version: u16,
    pub id: u32,
    pub offset: u32,
    /// As stored, so before inflating.
    pub size: u32,
    pub date: u32,
    pub iteration: u32,
}

impl Entry {
    const COMPRESSED: u16 = 1;

    pub fn is_compressed(&self) -> bool {
        self.flags & Self::COMPRESSED != 0
    }
}

/// A node of the tree as stored. Slots past `count` hold filler, and a leaf has no first child.
#[derive(Wire)]
struct StoredNode {
    children: [u32; MAX_CHILDREN],
    count: u32,
    entries: [Entry; MAX_ENTRIES],
}
