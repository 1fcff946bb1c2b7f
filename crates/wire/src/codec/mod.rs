//! Codecs for `#[wire(with = ...)]`. They are values, so they nest and can hold what earlier fields said:
//! `list::<u16>().of((Plain, Text16))` is a table from plain keys to strings.

mod list;
mod number;
mod text;

pub use list::{Count, List, Repeat, ToEnd, list};
pub use number::{As, Bool32, Compressed, Packed, PackedId};
pub use text::{Text, Text16, Utf16, decode_1252, encode_1252, text, utf16};

use crate::{Codec, Reader, Result, Wire, WireIn, Writer};

/// The type's own [`Wire`].
#[derive(Debug, Clone, Copy)]
pub struct Plain;

impl<T: Wire> Codec<T> for Plain {
    #[inline]
    fn read(&self, reader: &mut Reader<'_>) -> Result<T> {
        T::read(reader)
    }

    #[inline]
    fn write(&self, value: &T, writer: &mut Writer) {
        value.write(writer);
    }

    #[inline]
    fn read_many(&self, reader: &mut Reader<'_>, count: usize) -> Result<Vec<T>> {
        T::read_many(reader, count)
    }

    #[inline]
    fn write_many(&self, values: &[T], writer: &mut Writer) {
        T::write_many(values, writer);
    }
}

/// The type's [`WireIn`], with this context.
#[derive(Debug, Clone, Copy)]
pub struct In<Context>(pub Context);

impl<Context: Copy, T: WireIn<Context>> Codec<T> for In<Context> {
    fn read(&self, reader: &mut Reader<'_>) -> Result<T> {
        T::read_in(reader, self.0)
    }

    fn write(&self, value: &T, writer: &mut Writer) {
        value.write_in(writer, self.0);
    }
}

impl<Context, T: WireIn<Context>> WireIn<Context> for Box<T> {
    fn read_in(reader: &mut Reader<'_>, context: Context) -> Result<Self> {
        reader.nested(|reader| T::read_in(reader, context)).map(Box::new)
    }

    fn write_in(&self, writer: &mut Writer, context: Context) {
        T::write_in(self, writer, context);
    }
}

/// A value followed by padding to four bytes.
#[derive(Debug, Clone, Copy)]
pub struct Aligned<C>(pub C);

impl<T, C: Codec<T>> Codec<T> for Aligned<C> {
    fn read(&self, reader: &mut Reader<'_>) -> Result<T> {
        let value = self.0.read(reader)?;
        reader.align().map(|()| value)
    }

    fn write(&self, value: &T, writer: &mut Writer) {
        self.0.write(value, writer);
        writer.align();
    }
}

/// A value at the very end that some writers leave out.
#[derive(Debug, Clone, Copy)]
pub struct Trailing<C>(pub C);

impl<T, C: Codec<T>> Codec<Option<T>> for Trailing<C> {
    fn read(&self, reader: &mut Reader<'_>) -> Result<Option<T>> {
        (!reader.rest().is_empty()).then(|| self.0.read(reader)).transpose()
    }

    fn write(&self, value: &Option<T>, writer: &mut Writer) {
        self.0.write_many(value.as_slice(), writer);
    }
}

/// A key and a value, each with its own codec.
impl<K, V, KeyCodec: Codec<K>, ValueCodec: Codec<V>> Codec<(K, V)> for (KeyCodec, ValueCodec) {
    #[inline]
    fn read(&self, reader: &mut Reader<'_>) -> Result<(K, V)> {
        Ok((self.0.read(reader)?, self.1.read(reader)?))
    }

    fn write(&self, (key, value): &(K, V), writer: &mut Writer) {
        self.0.write(key, writer);
        self.1.write(value, writer);
    }
}

/// A value preceded by padding to four bytes.
#[derive(Debug, Clone, Copy)]
pub struct AlignedBefore<C>(pub C);

impl<T, C: Codec<T>> Codec<T> for AlignedBefore<C> {
    fn read(&self, reader: &mut Reader<'_>) -> Result<T> {
        reader.align()?;
        self.0.read(reader)
    }

    fn write(&self, value: &T, writer: &mut Writer) {
        writer.align();
        self.0.write(value, writer);
    }
}
