//! Finds and reads records.
//!
//! Tree nodes are parsed when first visited and then kept, so opening a file reads only its header and root, and a
//! lookup takes no lock. Each node must lie between the ids on either side of it, which rules out loops.

use std::{
    borrow::Cow,
    ops::{Range, RangeInclusive},
    sync::OnceLock,
};

use bytes::Bytes;
use wire::Wire;

use super::{
    DatKind, Entry, HEADER_OFFSET, HEADER_SIZE, Header, MAGIC, MAX_RECORD_SIZE, NODE_SIZE, ReadAt, StoredNode,
    chain::Blocks,
};
use crate::{Error, Fault, Iteration};

const BLOCK_SIZES: RangeInclusive<u32> = 64..=1 << 16;
/// Retail's deepest tree has five levels.
const MAX_DEPTH: u8 = 16;
/// What an uninitialised slot holds in files made by a debug build.
const FILLER: u32 = 0xCDCD_CDCD;

/// One open dat file.
pub struct Dat {
    kind: DatKind,
    header: Header,
    blocks: Blocks,
    root: Node,
}

struct Node {
    /// The entries' ids, apart from them so that a search touches few cache lines.
    ids: Box<[u32]>,
    entries: Box<[Entry]>,
    children: Box<[Child]>,
}

struct Child {
    place: Place,
    node: OnceLock<Node>,
}

struct Place {
    offset: u32,
    depth: u8,
    ids: Range<u64>,
}

impl Node {
    fn read(blocks: &Blocks, place: &Place) -> Result<Self, Fault> {
        let stored = StoredNode::from_bytes(&blocks.read(place.offset, NODE_SIZE)?)?;
        let entries = stored.entries.get(..stored.count as usize).ok_or(Fault::BrokenIndex)?;
        let ids: Box<[u32]> = entries.iter().map(|entry| entry.id).collect();
        let in_order = ids.is_sorted_by(|a, b| a < b) && ids.iter().all(|&id| place.ids.contains(&id.into()));
        if !in_order || place.depth > MAX_DEPTH {
            return Err(Fault::BrokenIndex);
        }
        let is_leaf = matches!(stored.children[0], 0 | FILLER);
        let starts = [place.ids.start].into_iter().chain(ids.iter().map(|&id| u64::from(id) + 1));
        let ends = ids.iter().map(|&id| u64::from(id)).chain([place.ids.end]);
        let children = (starts.zip(ends).zip(stored.children).filter(|_| !is_leaf))
            .map(|((start, end), offset)| Place { offset, depth: place.depth + 1, ids: start..end })
            .map(|place| Child { place, node: OnceLock::new() })
            .collect();
        Ok(Self { ids, entries: entries.into(), children })
    }
}

impl Child {
    fn node(&self, blocks: &Blocks) -> Result<&Node, Fault> {
        match self.node.get() {
            Some(node) => Ok(node),
            None => Node::read(blocks, &self.place).map(|node| self.node.get_or_init(|| node)),
        }
    }
}

impl Dat {
    pub fn open(kind: DatKind, file: impl ReadAt + 'static) -> Result<Self, Error> {
        Self::open_boxed(kind, Box::new(file)).map_err(|fault| Error { file: kind, record: None, fault })
    }

    fn open_boxed(kind: DatKind, file: Box<dyn ReadAt>) -> Result<Self, Fault> {
        if file.size() < HEADER_OFFSET + HEADER_SIZE as u64 {
            return Err(Fault::NotADat);
        }
        let header = Header::from_bytes(&file.read_at(HEADER_OFFSET, HEADER_SIZE)?)?;
        if header.magic != MAGIC || !BLOCK_SIZES.contains(&header.block_size) {
            return Err(Fault::NotADat);
        }
        if header.kind != kind.header().kind {
            return Err(Fault::WrongKind);
        }
        let blocks = Blocks { file, block_size: header.block_size as usize };
        let root = Node::read(&blocks, &Place { offset: header.root, depth: 1, ids: 0..1 << 32 })?;
        Ok(Self { kind, header, blocks, root })
    }

    pub fn kind(&self) -> DatKind {
        self.kind
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn file(&self) -> &dyn ReadAt {
        &*self.blocks.file
    }

    /// Fails if the file is shorter than its header says, as a half-copied one is.
    pub fn check_length(&self) -> Result<(), Error> {
        let whole = self.file().size() >= self.header.file_size.into();
        if whole { Ok(()) } else { Err(Error { file: self.kind, record: None, fault: Fault::Truncated }) }
    }

    pub fn entry(&self, id: u32) -> Result<Option<&Entry>, Error> {
        let mut node = &self.root;
        loop {
            // Counting loads the node's cache lines together, where a binary search would wait for each in turn.
            let index = node.ids.iter().map(|&other| u32::from(other < id)).sum::<u32>() as usize;
            if node.ids.get(index) == Some(&id) {
                return Ok(node.entries.get(index));
            }
            let Some(child) = node.children.get(index) else { return Ok(None) };
            node = child.node(&self.blocks).map_err(|fault| self.error(id, fault))?;
        }
    }

    /// The entries whose ids lie in `ids`, in order. A broken branch yields one error and is passed over.
    pub fn entries(&self, ids: RangeInclusive<u32>) -> Entries<'_> {
        let mut entries = Entries { dat: self, ids, path: Vec::new() };
        entries.descend(&self.root);
        entries
    }

    pub fn read(&self, id: u32) -> Result<Option<Bytes>, Error> {
        self.entry(id)?.map(|entry| self.read_entry(entry).map(|bytes| bytes.into_owned().into())).transpose()
    }

    /// A record's bytes, inflated if they were stored compressed.
    pub fn read_entry(&self, entry: &Entry) -> Result<Cow<'_, [u8]>, Error> {
        let stored = self.blocks.read(entry.offset, entry.size as usize);
        let plain = if entry.is_compressed() { stored.and_then(|bytes| inflate(&bytes)) } else { stored };
        plain.map_err(|fault| self.error(entry.id, fault))
    }

    /// The revisions this file holds, which a server compares with its own.
    pub fn iteration(&self) -> Result<Iteration, Error> {
        let id = Iteration::ID.0;
        let bytes = self.read(id)?.ok_or_else(|| self.error(id, Fault::NoIteration))?;
        Iteration::from_bytes(&bytes).map_err(|error| self.error(id, error.into()))
    }

    fn error(&self, id: u32, fault: Fault) -> Error {
        Error { file: self.kind, record: Some(id), fault }
    }
}

pub(crate) fn inflate(stored: &[u8]) -> Result<Cow<'static, [u8]>, Fault> {
    let (size, stream) = stored.split_first_chunk().ok_or(Fault::BadCompression)?;
    let size = u32::from_le_bytes(*size) as usize;
    if size > MAX_RECORD_SIZE {
        return Err(Fault::TooLarge(size));
    }
    let plain = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(stream, size).ok();
    plain.filter(|plain| plain.len() == size).map(Cow::Owned).ok_or(Fault::BadCompression)
}

/// See [`Dat::entries`].
pub struct Entries<'a> {
    dat: &'a Dat,
    ids: RangeInclusive<u32>,
    /// Each node from the root down with its next step: even steps visit a child, odd ones the entry after it.
    path: Vec<(&'a Node, usize)>,
}

impl<'a> Entries<'a> {
    fn descend(&mut self, node: &'a Node) {
        self.path.push((node, 2 * node.ids.partition_point(|id| id < self.ids.start())));
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = Result<&'a Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (node, next) = self.path.last_mut()?;
            let (node, step) = (*node, *next);
            *next += 1;
            if step % 2 == 1 {
                match node.entries.get(step / 2) {
                    Some(entry) if entry.id > *self.ids.end() => self.path.clear(),
                    Some(entry) => return Some(Ok(entry)),
                    None => drop(self.path.pop()),
                }
            } else if let Some(child) = node.children.get(step / 2) {
                match child.node(&self.dat.blocks) {
                    Ok(node) => self.descend(node),
                    Err(fault) => return Some(Err(self.dat.error(child.place.ids.start as u32, fault))),
                }
            }
        }
    }
}
