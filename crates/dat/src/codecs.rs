//! Field codecs that only the dats use.

use std::fmt;

use serde::Serializer;
use wire::{
    Codec, DataId, ErrorKind, Reader, Result, Writer,
    codec::{Compressed, Count, PackedId, Text, Utf16, decode_1252, encode_1252, text, utf16},
};

/// Windows-1252 behind a compressed length.
pub(crate) const NARROW: Text<Compressed> = text();
/// UTF-16 behind a compressed length.
pub(crate) const WIDE: Utf16<Compressed> = utf16();

/// A padded string whose every byte has its halves swapped.
pub(crate) struct Obfuscated;

fn swap_nibbles(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().map(|byte| byte.rotate_left(4)).collect()
}

impl Codec<String> for Obfuscated {
    fn read(&self, reader: &mut Reader<'_>) -> Result<String> {
        let length = u16::read_count(reader)?;
        let text = decode_1252(&swap_nibbles(reader.take(length)?));
        reader.align().map(|()| text)
    }

    fn write(&self, value: &String, writer: &mut Writer) {
        let bytes = swap_nibbles(&encode_1252(value));
        u16::write_count(bytes.len(), writer);
        writer.put(&bytes);
        writer.align();
    }
}

/// The low half of an id whose high half is given here.
pub(crate) struct ShortId(pub u32);

impl Codec<DataId> for ShortId {
    #[inline]
    fn read(&self, reader: &mut Reader<'_>) -> Result<DataId> {
        reader.read::<u16>().map(|low| DataId(self.0 | u32::from(low)))
    }

    fn write(&self, id: &DataId, writer: &mut Writer) {
        match u16::try_from(id.0 & !self.0) {
            Ok(low) => writer.write(&low),
            Err(_) => writer.fail(ErrorKind::Invalid("an id is of the wrong kind for its field")),
        }
    }
}

/// A [`PackedId`], which the dats widen sooner than messages do.
pub(crate) struct KindId(pub u32);

impl Codec<DataId> for KindId {
    fn read(&self, reader: &mut Reader<'_>) -> Result<DataId> {
        PackedId(self.0).read(reader)
    }

    fn write(&self, id: &DataId, writer: &mut Writer) {
        const WIDE_WITH_NO_HIGH_BITS: u16 = 0x8000;
        match id.0.wrapping_sub(self.0) {
            offset @ 0x4000..0x8000 => writer.write(&[WIDE_WITH_NO_HIGH_BITS, offset as u16]),
            _ => PackedId(self.0).write(id, writer),
        }
    }
}

/// A second copy of a number that was just stored.
pub(crate) struct Again(pub u32);

impl Codec<()> for Again {
    fn read(&self, reader: &mut Reader<'_>) -> Result<()> {
        reader.read::<u32>().map(drop)
    }

    fn write(&self, (): &(), writer: &mut Writer) {
        writer.write(&self.0);
    }
}

/// A presence flag coded by the first codec, then the value, if any, by the second.
pub(crate) struct Maybe<F, C>(pub F, pub C);

impl<T, F: Codec<bool>, C: Codec<T>> Codec<Option<T>> for Maybe<F, C> {
    fn read(&self, reader: &mut Reader<'_>) -> Result<Option<T>> {
        self.0.read(reader)?.then(|| self.1.read(reader)).transpose()
    }

    fn write(&self, value: &Option<T>, writer: &mut Writer) {
        self.0.write(&value.is_some(), writer);
        self.1.write_many(value.as_slice(), writer);
    }
}

/// A count stored as the index of the last item.
pub(crate) struct LastIndex;

impl Codec<u32> for LastIndex {
    fn read(&self, reader: &mut Reader<'_>) -> Result<u32> {
        reader.read::<u32>().map(|last| last.wrapping_add(1))
    }

    fn write(&self, count: &u32, writer: &mut Writer) {
        writer.write(&count.wrapping_sub(1));
    }
}

/// The hash behind string table keys and spell formulas.
pub fn string_hash(text: &str) -> u32 {
    const TOP: u32 = 0xF << 28;
    encode_1252(text).iter().fold(0, |hash: u32, byte| {
        let hash = (hash << 4).wrapping_add_signed(byte.cast_signed().into());
        (hash ^ (hash & TOP) >> 24) & !TOP
    })
}

pub(crate) fn as_hex<S: Serializer>(bytes: &impl AsRef<[u8]>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(&fmt::from_fn(|f| bytes.as_ref().iter().try_for_each(|byte| write!(f, "{byte:02x}"))))
}
