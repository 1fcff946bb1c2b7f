//! Follows a chain of blocks.

use std::borrow::Cow;

use super::{LINK_SIZE, MAX_RECORD_SIZE, ReadAt};
use crate::Fault;

pub(super) struct Blocks {
    pub file: Box<dyn ReadAt>,
    pub block_size: usize,
}

impl Blocks {
    /// The first `size` bytes of payload in the chain that starts at `offset`.
    ///
    /// Most chains run straight on, so each read takes in several blocks: more while the guess holds, and one again
    /// after a jump.
    pub fn read(&self, mut offset: u32, size: usize) -> Result<Cow<'_, [u8]>, Fault> {
        const FIRST_GUESS: usize = 4;
        let payload = self.block_size - LINK_SIZE;
        if size > MAX_RECORD_SIZE || size as u64 > self.file.size() {
            return Err(Fault::TooLarge(size));
        }
        if size == 0 {
            return Ok(Cow::Borrowed(&[]));
        }
        if size <= payload {
            return self.span(u64::from(offset) + LINK_SIZE as u64, size);
        }

        let mut bytes = Vec::with_capacity(size);
        let mut visited = Vec::with_capacity(size.div_ceil(payload));
        let mut guess = FIRST_GUESS;
        while bytes.len() < size {
            if offset == 0 {
                return Err(Fault::ChainEndsEarly);
            }
            let left = size - bytes.len();
            let wanted = (left + left.div_ceil(payload) * LINK_SIZE).min(guess * self.block_size);
            let in_file = usize::try_from(self.file.size().saturating_sub(offset.into())).unwrap_or(usize::MAX);
            let whole_blocks = (in_file - in_file % self.block_size).max(self.block_size);
            let span = self.span(offset.into(), wanted.min(whole_blocks))?;
            guess *= 2;
            for (link, data) in span.chunks(self.block_size).filter_map(<[u8]>::split_first_chunk) {
                bytes.extend_from_slice(data);
                visited.push(offset);
                let adjacent = offset.checked_add(self.block_size as u32);
                offset = u32::from_le_bytes(*link);
                if Some(offset) != adjacent {
                    guess = 1;
                    break;
                }
            }
        }
        visited.sort_unstable();
        if visited.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(Fault::ChainLoops);
        }
        Ok(Cow::Owned(bytes))
    }

    pub fn span(&self, offset: u64, length: usize) -> Result<Cow<'_, [u8]>, Fault> {
        if offset + length as u64 > self.file.size() {
            return Err(Fault::Truncated);
        }
        Ok(self.file.read_at(offset, length)?)
    }
}
