use std::marker::PhantomData;

use super::Count;
use crate::{Codec, DataId, ErrorKind, Reader, Result, Wire, Writer};

const TOO_LARGE: ErrorKind = ErrorKind::Invalid("a number is too large for its field");

/// A `bool` in four bytes.
#[derive(Debug, Clone, Copy)]
pub struct Bool32;

impl Codec<bool> for Bool32 {
    #[inline]
    fn read(&self, reader: &mut Reader<'_>) -> Result<bool> {
        u32::read(reader).map(|word| word != 0)
    }

    fn write(&self, value: &bool, writer: &mut Writer) {
        u32::from(*value).write(writer);
    }
}

/// Anything that converts to and from a `u32`, stored in the narrower `N`: `As::<u16>::NEW`.
#[derive(Debug, Clone, Copy)]
pub struct As<N>(PhantomData<N>);

impl<N> As<N> {
    pub const NEW: Self = Self(PhantomData);
}

impl<T: Copy + From<u32> + Into<u32>, N: Wire + Into<u32> + TryFrom<u32>> Codec<T> for As<N> {
    #[inline]
    fn read(&self, reader: &mut Reader<'_>) -> Result<T> {
        N::read(reader).map(|number| T::from(number.into()))
    }

    fn write(&self, value: &T, writer: &mut Writer) {
        match N::try_from((*value).into()) {
            Ok(number) => number.write(writer),
            Err(_) => writer.fail(TOO_LARGE),
        }
    }
}

/// One, two or four bytes, as the first byte's top bits say: the dats' usual count.
#[derive(Debug, Clone, Copy)]
pub struct Compressed;

impl Codec<u32> for Compressed {
    #[inline]
    fn read(&self, reader: &mut Reader<'_>) -> Result<u32> {
        let first = u8::read(reader)?;
        if first < 0x80 {
            return Ok(first.into());
        }
        let high = u32::from(u16::from_be_bytes([first & 0x3F, reader.read()?]));
        if first < 0xC0 { Ok(high) } else { Ok(high << 16 | u32::from(u16::read(reader)?)) }
    }

    fn write(&self, &value: &u32, writer: &mut Writer) {
        let [a, b, c, d] = value.to_be_bytes();
        match value {
            ..0x80 => writer.put(&[d]),
            0x80..0x4000 => writer.put(&[c | 0x80, d]),
            0x4000..0x4000_0000 => writer.put(&[a | 0xC0, b, d, c]),
            _ => writer.fail(TOO_LARGE),
        }
    }
}

/// One 16-bit word or, when its top bit is set, two with the high one first.
#[derive(Debug, Clone, Copy)]
pub struct Packed;

impl Packed {
    const WIDE: u16 = 0x8000;

    fn write_wide(value: u32, writer: &mut Writer) {
        [(value >> 16) as u16 | Self::WIDE, value as u16].write(writer);
    }
}

impl Codec<u32> for Packed {
    #[inline]
    fn read(&self, reader: &mut Reader<'_>) -> Result<u32> {
        let first = u16::read(reader)?;
        if first < Self::WIDE {
            return Ok(first.into());
        }
        Ok(u32::from(first & !Self::WIDE) << 16 | u32::from(u16::read(reader)?))
    }

    fn write(&self, &value: &u32, writer: &mut Writer) {
        match value {
            ..0x8000 => (value as u16).write(writer),
            0x8000..0x8000_0000 => Self::write_wide(value, writer),
            _ => writer.fail(TOO_LARGE),
        }
    }
}

macro_rules! counts {
    ($($codec:ident),*) => {$(
        impl Count for $codec {
            #[inline]
            fn read_count(reader: &mut Reader<'_>) -> Result<usize> {
                $codec.read(reader).map(|count| count as usize)
            }

            fn write_count(count: usize, writer: &mut Writer) {
                $codec.write(&u32::try_from(count).unwrap_or(u32::MAX), writer);
            }
        }
    )*};
}

counts!(Compressed, Packed);

/// A data id less the first id of its kind (given here, such as `0x0600_0000`), [`Packed`]. Zero is no id.
#[derive(Debug, Clone, Copy)]
pub struct PackedId(pub u32);

impl Codec<DataId> for PackedId {
    #[inline]
    fn read(&self, reader: &mut Reader<'_>) -> Result<DataId> {
        let offset = Packed.read(reader)?;
        Ok(if offset == 0 { DataId::NONE } else { DataId(self.0.wrapping_add(offset)) })
    }

    fn write(&self, &id: &DataId, writer: &mut Writer) {
        Packed.write(&if id.is_none() { 0 } else { id.0.wrapping_sub(self.0) }, writer);
    }
}
