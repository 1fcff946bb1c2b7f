use std::borrow::Cow;
use std::marker::PhantomData;

use yore::code_pages::CP1252;

use super::Count;
use crate::{Codec, Reader, Result, Wire, Writer};

pub fn decode_1252(bytes: &[u8]) -> String {
    CP1252.decode(bytes).into_owned()
}

/// A character that Windows-1252 lacks becomes `?`.
pub fn encode_1252(text: &str) -> Cow<'_, [u8]> {
    CP1252.encode_lossy(text, b'?')
}

/// A length of type `N`, then Windows-1252.
#[derive(Debug)]
pub struct Text<N>(PhantomData<N>);

pub const fn text<N: Count>() -> Text<N> {
    Text(PhantomData)
}

impl<N: Count> Codec<String> for Text<N> {
    fn read(&self, reader: &mut Reader<'_>) -> Result<String> {
        let length = N::read_count(reader)?;
        reader.take(length).map(decode_1252)
    }

    fn write(&self, value: &String, writer: &mut Writer) {
        let bytes = encode_1252(value);
        N::write_count(bytes.len(), writer);
        writer.put(&bytes);
    }
}

/// The usual string: a 16-bit length, Windows-1252, and padding to four bytes.
#[derive(Debug, Clone, Copy)]
pub struct Text16;

impl Codec<String> for Text16 {
    fn read(&self, reader: &mut Reader<'_>) -> Result<String> {
        super::Aligned(text::<u16>()).read(reader)
    }

    fn write(&self, value: &String, writer: &mut Writer) {
        super::Aligned(text::<u16>()).write(value, writer);
    }
}

/// A number of code units, of type `N`, then UTF-16.
#[derive(Debug)]
pub struct Utf16<N>(PhantomData<N>);

pub const fn utf16<N: Count>() -> Utf16<N> {
    Utf16(PhantomData)
}

impl<N: Count> Codec<String> for Utf16<N> {
    fn read(&self, reader: &mut Reader<'_>) -> Result<String> {
        let length = N::read_count(reader)?;
        u16::read_many(reader, length).map(|units| String::from_utf16_lossy(&units))
    }

    fn write(&self, value: &String, writer: &mut Writer) {
        N::write_count(value.encode_utf16().count(), writer);
        value.encode_utf16().for_each(|unit| unit.write(writer));
    }
}
