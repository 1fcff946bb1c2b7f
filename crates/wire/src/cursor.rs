use crate::{Error, ErrorKind, Result, Wire};

/// How deep boxes and lists may nest. Far above any real BSP tree, and far below what overflows a wasm stack.
pub const MAX_DEPTH: u32 = 512;

/// The most memory that a count is believed for before its items have been read.
const MAX_RESERVE: usize = 64 * 1024;

const ALIGNMENT: usize = 4;

fn padding(position: usize) -> usize {
    position.wrapping_neg() % ALIGNMENT
}

#[derive(Debug, Clone)]
pub struct Reader<'a> {
    rest: &'a [u8],
    length: usize,
    depth: u32,
}

impl<'a> Reader<'a> {
    #[inline]
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, length: bytes.len(), depth: 0 }
    }

    #[inline]
    pub fn position(&self) -> usize {
        self.length - self.rest.len()
    }

    /// The bytes not read yet.
    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    #[cold]
    pub fn error(&self, kind: ErrorKind) -> Error {
        Error::new(kind, self.position())
    }

    #[cold]
    pub fn invalid(&self, reason: &'static str) -> Error {
        self.error(ErrorKind::Invalid(reason))
    }

    #[inline]
    pub fn read<T: Wire>(&mut self) -> Result<T> {
        T::read(self)
    }

    #[inline]
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..count).ok_or_else(|| self.error(ErrorKind::Truncated))
    }

    /// Padding is not checked: real files fill it with whatever was in memory.
    #[inline]
    pub fn align(&mut self) -> Result<()> {
        self.take(padding(self.position())).map(drop)
    }

    /// Runs `read` one level deeper, so that a recursive layout cannot overflow the stack.
    #[inline]
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_DEPTH {
            return Err(self.error(ErrorKind::TooDeep));
        }
        self.depth += 1;
        let value = read(self);
        self.depth -= 1;
        value
    }

    /// Reads `count` items of at least a byte each.
    pub fn repeat<T>(&mut self, count: usize, mut read: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        if count > self.rest.len() {
            return Err(self.error(ErrorKind::BadCount(count)));
        }
        self.nested(|reader| {
            let mut items = Vec::with_capacity(count.min(MAX_RESERVE / size_of::<T>().max(1)));
            for _ in 0..count {
                items.push(read(reader)?);
            }
            Ok(items)
        })
    }

    /// Fails unless every byte was read.
    #[inline]
    pub fn finish(&self) -> Result<()> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.error(ErrorKind::Leftover(self.rest.len()))) }
    }
}

/// Collects bytes. A value that does not fit its layout is remembered, and reported by [`Writer::finish`].
#[derive(Debug, Default)]
pub struct Writer {
    bytes: Vec<u8>,
    failure: Option<Error>,
}

impl Writer {
    pub fn new() -> Self {
        Self::default()
    }

    #[inline]
    pub fn position(&self) -> usize {
        self.bytes.len()
    }

    #[inline]
    pub fn write<T: Wire>(&mut self, value: &T) {
        value.write(self);
    }

    #[inline]
    pub fn put(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// Adds `count` zero bytes, and lends them to be filled.
    #[inline]
    pub fn grow(&mut self, count: usize) -> &mut [u8] {
        let start = self.bytes.len();
        self.bytes.resize(start + count, 0);
        &mut self.bytes[start..]
    }

    /// What has been written, for a size or a checksum that is only known afterwards.
    pub fn written(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    pub fn align(&mut self) {
        self.grow(padding(self.position()));
    }

    #[cold]
    pub fn fail(&mut self, kind: ErrorKind) {
        self.failure.get_or_insert_with(|| Error::new(kind, self.bytes.len()));
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.failure.map_or(Ok(self.bytes), Err)
    }
}
