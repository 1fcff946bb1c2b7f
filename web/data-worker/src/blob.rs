//! Reads a file in the browser as if it were on disk.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io;
use std::sync::{Mutex, PoisonError};

use dat::ReadAt;
use js_sys::Uint8Array;
use web_sys::{Blob, FileReaderSync};

/// A read costs about the same for a byte as for this many.
const PAGE: u64 = 32 << 10;
const PAGES_KEPT: usize = 64;

pub struct BlobFile {
    blob: Blob,
    size: u64,
    modified: u64,
    /// By their offsets, the newest first.
    pages: Mutex<VecDeque<(u64, Vec<u8>)>>,
}

impl BlobFile {
    pub fn new(blob: Blob, modified: u64) -> Self {
        Self { size: blob.size() as u64, blob, modified, pages: Mutex::default() }
    }

    fn read(&self, start: u64, end: u64) -> io::Result<Vec<u8>> {
        let read = || {
            FileReaderSync::new()?.read_as_array_buffer(&self.blob.slice_with_f64_and_f64(start as f64, end as f64)?)
        };
        let buffer = read().map_err(|thrown| io::Error::other(browser::describe(&thrown)))?;
        Ok(Uint8Array::new(&buffer).to_vec())
    }
}

impl ReadAt for BlobFile {
    fn size(&self) -> u64 {
        self.size
    }

    fn modified(&self) -> Option<u64> {
        Some(self.modified)
    }

    fn read_at(&self, offset: u64, length: usize) -> io::Result<Cow<'_, [u8]>> {
        let (start, end) = (offset - offset % PAGE, offset + length as u64);
        let cut = |bytes: &[u8], skip: u64| bytes.read_at(skip, length).map(|bytes| Cow::Owned(bytes.into_owned()));
        if end > start + PAGE {
            return cut(&self.read(offset, end)?, 0);
        }
        let mut pages = self.pages.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = pages.iter().position(|(kept, _)| *kept == start).and_then(|index| pages.remove(index));
        let (_, page) = kept.map_or_else(|| self.read(start, start + PAGE).map(|page| (start, page)), Ok)?;
        let bytes = cut(&page, offset - start);
        pages.push_front((start, page));
        pages.truncate(PAGES_KEPT);
        bytes
    }
}
