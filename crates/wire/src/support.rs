//! What the macros' output calls.

use std::fmt;

pub use bitflags::bitflags;
pub use serde::{Serialize, Serializer};

use crate::{Codec, ErrorKind, Writer};

/// A field that says which later fields are present.
pub trait FlagField<Bits> {
    fn has(&self, bits: Bits) -> bool;

    fn put(&mut self, bits: Bits, present: bool);
}

impl<Bits: FlagField<Bits> + Default> FlagField<Bits> for Option<Bits> {
    #[inline]
    fn has(&self, bits: Bits) -> bool {
        self.as_ref().is_some_and(|flags| flags.has(bits))
    }

    fn put(&mut self, bits: Bits, present: bool) {
        if present || self.is_some() {
            self.get_or_insert_default().put(bits, present);
        }
    }
}

/// The value of a count field. A negative one becomes a count that no data can satisfy.
#[inline]
pub fn to_count(field: impl TryInto<usize>) -> usize {
    field.try_into().unwrap_or(usize::MAX)
}

pub fn set_count<N: TryFrom<usize>>(field: &mut N, count: usize, writer: &mut Writer) {
    match N::try_from(count) {
        Ok(count) => *field = count,
        Err(_) => writer.fail(ErrorKind::BadCount(count)),
    }
}

pub fn write_when<T>(expected: bool, value: &Option<T>, codec: &impl Codec<T>, writer: &mut Writer) {
    match value {
        Some(value) if expected => codec.write(value, writer),
        None if !expected => {}
        _ => writer.fail(ErrorKind::Invalid("an optional field disagrees with its condition")),
    }
}

pub fn print_hex(value: u64, bytes: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "0x{value:0digits$X}", digits = bytes * 2)
}
