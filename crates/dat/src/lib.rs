//! The dat container and its records, read and written.
//!
//! Most code needs only a [`Library`] and the record types. [`Dats`] are the open files behind one, and a
//! [`RecordSet`] or a [`DatWriter`] makes new files.
//!
//! To build a record, end it with `..Default::default()`: fields named `*_count`, and flags that say whether an
//! optional field is there, are put right as it is written.

mod codecs;
mod container;
mod error;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod library;
mod patch;
mod pixels;
mod preview;
mod record;
mod records;
mod set;
mod source;
mod table;

pub use codecs::string_hash;
pub use container::{Dat, DatKind, DatWriter, Entries, Entry, Header, MAX_RECORD_SIZE, ReadAt};
pub use error::{Error, Fault};
#[cfg(not(target_family = "wasm"))]
pub use folder::FolderError;
pub use library::{Absent, Library, Optional, Urgency};
pub use patch::{Change, Overlay, Patch};
pub use pixels::{Image, PixelError};
pub use preview::Preview;
pub use record::{Identified, Record, TypeVisitor, type_name, with_type};
pub use records::*;
pub use set::RecordSet;
pub use source::{Dats, Key, Source, Space};
pub use table::Table;
