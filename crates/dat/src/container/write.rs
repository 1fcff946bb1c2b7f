//! Writes a dat file front to back, holding only its index in memory.

use std::io::{self, Seek, SeekFrom, Write};

use wire::Wire;

use super::{DatKind, Entry, HEADER_OFFSET, Header, LINK_SIZE, MAX_CHILDREN, MAX_ENTRIES, StoredNode};
use crate::{Iteration, Record};

const FIRST_BLOCK: u32 = 1024;

/// Takes records in any order. Of two with one id, the later stands.
pub struct DatWriter<W> {
    out: W,
    header: Header,
    entries: Vec<Entry>,
    block: Vec<u8>,
}

impl<W: Write + Seek> DatWriter<W> {
    /// `out` is written a block at a time, so a file should be buffered.
    pub fn new(mut out: W, kind: DatKind) -> io::Result<Self> {
        out.write_all(&[0; FIRST_BLOCK as usize])?;
        let header = Header { file_size: FIRST_BLOCK, ..kind.header() };
        Ok(Self { out, header, entries: Vec::new(), block: Vec::new() })
    }

    pub fn insert<T: Record>(&mut self, id: T::Id, record: &T) -> io::Result<()> {
        self.insert_bytes(T::key(id).id, &record.encode().map_err(io::Error::other)?)
    }

    pub fn insert_bytes(&mut self, id: u32, bytes: &[u8]) -> io::Result<()> {
        let offset = self.write_chain(bytes)?;
        self.entries.push(Entry { version: 1, id, offset, size: bytes.len() as u32, iteration: 1, ..Entry::default() });
        Ok(())
    }

    /// Adds the iteration record, and writes the index and the header.
    pub fn finish(mut self, iteration: u32) -> io::Result<W> {
        self.insert(Iteration::ID, &Iteration::up_to(iteration))?;
        let mut entries = std::mem::take(&mut self.entries);
        entries.reverse();
        entries.sort_by_key(|entry| entry.id);
        entries.dedup_by_key(|entry| entry.id);
        self.header.root = self.write_tree(entries)?;
        self.out.seek(SeekFrom::Start(HEADER_OFFSET))?;
        self.out.write_all(&self.header.to_bytes().map_err(io::Error::other)?)?;
        self.out.flush()?;
        Ok(self.out)
    }

    /// Builds from the leaves up: a level is cut into even nodes, and the entries between them form the next.
    fn write_tree(&mut self, mut entries: Vec<Entry>) -> io::Result<u32> {
        let mut children = Vec::new();
        loop {
            let gaps = entries.len() + 1;
            let nodes = gaps.div_ceil(MAX_CHILDREN);
            let (mut separators, mut offsets) = (Vec::new(), Vec::new());
            for node in 0..nodes {
                let (start, end) = (node * gaps / nodes, (node + 1) * gaps / nodes);
                offsets.push(self.write_node(&entries[start..end - 1], children.get(start..end).unwrap_or(&[]))?);
                separators.extend(entries.get(end - 1));
            }
            if let [root] = offsets[..] {
                return Ok(root);
            }
            (entries, children) = (separators, offsets);
        }
    }

    fn write_node(&mut self, entries: &[Entry], children: &[u32]) -> io::Result<u32> {
        let count = entries.len() as u32;
        let mut node = StoredNode { children: [0; MAX_CHILDREN], count, entries: [Entry::default(); MAX_ENTRIES] };
        node.children[..children.len()].copy_from_slice(children);
        node.entries[..entries.len()].copy_from_slice(entries);
        self.write_chain(&node.to_bytes().map_err(io::Error::other)?)
    }

    fn write_chain(&mut self, mut bytes: &[u8]) -> io::Result<u32> {
        let (first, block_size) = (self.header.file_size, self.header.block_size);
        loop {
            let end = self.header.file_size.checked_add(block_size).ok_or(io::ErrorKind::FileTooLarge)?;
            let (payload, rest) = bytes.split_at(bytes.len().min(block_size as usize - LINK_SIZE));
            self.block.clear();
            self.block.extend(if rest.is_empty() { 0 } else { end }.to_le_bytes());
            self.block.extend(payload);
            self.block.resize(block_size as usize, 0);
            self.out.write_all(&self.block)?;
            self.header.file_size = end;
            if rest.is_empty() {
                return Ok(first);
            }
            bytes = rest;
        }
    }
}
