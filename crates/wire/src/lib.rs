//! Little-endian layouts, declared once for reading and writing.
//!
//! A layout is a struct or an enum with `#[derive(Wire)]`. Fields go on the wire in order, each by its own [`Wire`]
//! unless an attribute says otherwise:
//!
//! ```
//! use wire::{Wire, codec::*};
//!
//! wire::flags! {
//!     pub struct Has: u32 { const SCALE = 1; }
//! }
//!
//! #[derive(Debug, PartialEq, Wire)]
//! struct Model {
//!     has: Has,
//!     #[wire(with = Text16)]
//!     name: String,
//!     #[wire(flag(has, Has::SCALE))]
//!     scale: Option<f32>,
//!     #[wire(with = list::<u8>(), align)]
//!     parts: Vec<u16>,
//! }
//!
//! let model = Model { has: Has::SCALE, name: "hat".into(), scale: Some(2.0), parts: vec![7] };
//! assert_eq!(Model::from_bytes(&model.to_bytes()?)?, model);
//! # Ok::<(), wire::Error>(())
//! ```
//!
//! | On a field | Meaning |
//! |---|---|
//! | `with = CODEC` | Uses a [`Codec`] value from [`codec`]. On a conditional field it codes the value inside the `Option` |
//! | `flag(FIELD, BITS)` | An `Option`, present when the earlier `FIELD` (flags, or an `Option` of flags) has any of `BITS`. Writing sets or clears the bits to match |
//! | `when = EXPR` | An `Option`, present when `EXPR` holds. Writing fails if they disagree |
//! | `count = FIELD` | A `Vec` as long as the earlier `FIELD` says; `with` then codes each item. Writing sets `FIELD` to match |
//! | `align`, `align_before` | Pads to four bytes after or before the field. A conditional field pads only when present |
//! | `skip` | Not on the wire; reads as its default |
//!
//! In these expressions earlier fields are references, and context parameters are values.
//!
//! | On the type | Meaning |
//! |---|---|
//! | `context(name: Type, ...)` | The layout depends on `Copy` values from outside. It gets [`WireIn`] in place of [`Wire`], and its parent writes `with = In((a, b))`, or `In(a)` for one. A reference is typed `&'c T` |
//! | `align` | Pads to four bytes at the end |
//! | `#[repr(u32)]` on an enum | The tag's type. A variant's tag is its discriminant. Without `repr` the tag is a `u8` |
//! | `tag = EXPR` on an enum | The tag is not on the wire here; `EXPR`, over the context, gives it |
//! | `other` on a variant | Takes every unlisted tag, as its first field |
//!
//! An enum also gets `tag()` and `variant_name()`. Left alone, `String`, `Vec` and `Bytes` have a `u32` length (the
//! text in UTF-8), `Option` a presence byte, and `bool` one byte.

extern crate self as wire;

pub mod codec;
mod cursor;
mod error;
mod ids;
mod macros;
mod place;
mod primitive;
#[doc(hidden)]
pub mod support;

pub use cursor::{MAX_DEPTH, Reader, Writer};
pub use error::{Error, ErrorKind, Result};
pub use ids::{CellId, DataId, LandblockId, ObjectId};
pub use place::{Frame, Position};
pub use wire_derive::Wire;

/// A value that has one layout.
pub trait Wire: Sized {
    fn read(reader: &mut Reader<'_>) -> Result<Self>;

    fn write(&self, writer: &mut Writer);

    /// Reads `count` values in a row. Numbers override it to take them all at once.
    fn read_many(reader: &mut Reader<'_>, count: usize) -> Result<Vec<Self>> {
        reader.repeat(count, Self::read)
    }

    fn write_many(values: &[Self], writer: &mut Writer) {
        values.iter().for_each(|value| value.write(writer));
    }

    /// Reads a value that must fill `bytes` to the last one.
    fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader::new(bytes);
        let value = Self::read(&mut reader)?;
        reader.finish().map(|()| value)
    }

    fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::new();
        self.write(&mut writer);
        writer.finish()
    }
}

/// A value whose layout depends on a context from outside it.
pub trait WireIn<Context>: Sized {
    fn read_in(reader: &mut Reader<'_>, context: Context) -> Result<Self>;

    fn write_in(&self, writer: &mut Writer, context: Context);
}

/// One of the ways to lay out a `T`, for types that have several.
pub trait Codec<T> {
    fn read(&self, reader: &mut Reader<'_>) -> Result<T>;

    fn write(&self, value: &T, writer: &mut Writer);

    fn read_many(&self, reader: &mut Reader<'_>, count: usize) -> Result<Vec<T>> {
        reader.repeat(count, |reader| self.read(reader))
    }

    fn write_many(&self, values: &[T], writer: &mut Writer) {
        values.iter().for_each(|value| self.write(value, writer));
    }
}
