//! Dats in the making.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Seek, Write},
    sync::Arc,
};

use bytes::Bytes;
use wire::DataId;

use crate::{Dat, DatKind, DatWriter, Dats, EnumIdMap, Error, Identified, Library, Record, Source};

/// Records collected in memory, to be read through a [`Library`] or written as dat files.
#[derive(Clone, Debug)]
pub struct RecordSet {
    /// The iteration that every written file states.
    pub iteration: u32,
    records: BTreeMap<(DatKind, u32), Bytes>,
}

impl Default for RecordSet {
    fn default() -> Self {
        Self { iteration: 1, records: BTreeMap::new() }
    }
}

impl RecordSet {
    /// Files a record under the id that it holds.
    #[track_caller]
    pub fn add<T: Identified>(&mut self, record: &T) {
        self.insert(record.id(), record);
    }

    /// # Panics
    ///
    /// If the id is not one of the type's, or the record contradicts its layout. Both are mistakes in the caller.
    #[track_caller]
    pub fn insert<T: Record>(&mut self, id: T::Id, record: &T) {
        let key = T::key(id);
        assert!(T::holds(key.id), "{:#010X} is no id for a {}", key.id, T::NAME);
        match record.encode() {
            Ok(bytes) => self.insert_bytes(key.space.file(), key.id, bytes.into()),
            Err(error) => panic!("{key} cannot be written: {error}"),
        }
    }

    pub fn insert_bytes(&mut self, file: DatKind, id: u32, bytes: Bytes) {
        self.records.insert((file, id), bytes);
    }

    pub fn contains<T: Record>(&self, id: T::Id) -> bool {
        self.records.contains_key(&(T::SPACE.file(), T::key(id).id))
    }

    pub fn remove<T: Record>(&mut self, id: T::Id) {
        self.records.remove(&(T::SPACE.file(), T::key(id).id));
    }

    /// Takes over another set's records.
    pub fn append(&mut self, mut other: Self) {
        self.records.append(&mut other.records);
    }

    /// One file's records, in id order.
    pub fn records(&self, file: DatKind) -> impl Iterator<Item = (u32, &Bytes)> {
        self.records.range((file, 0)..=(file, u32::MAX)).map(|(&(_, id), bytes)| (id, bytes))
    }

    pub fn into_library(self) -> Library {
        Library::over(Arc::new(self))
    }

    pub fn write_file<W: Write + Seek>(&self, file: DatKind, out: W) -> io::Result<W> {
        let mut writer = DatWriter::new(out, file)?;
        self.records(file).try_for_each(|(id, bytes)| writer.insert_bytes(id, bytes))?;
        writer.finish(self.iteration)
    }

    /// Writes the four files in memory and opens them.
    pub fn to_dats(&self) -> Result<Dats, Error> {
        let open = |file| match self.write_file(file, Cursor::new(Vec::new())) {
            Ok(written) => Dat::open(file, written.into_inner()),
            Err(error) => Err(Error { file, record: None, fault: error.into() }),
        };
        Ok(Dats {
            portal: open(DatKind::Portal)?,
            cell: open(DatKind::Cell)?,
            language: open(DatKind::Language)?,
            highres: Some(open(DatKind::Highres)?),
        })
    }
}

impl Source for RecordSet {
    fn stored(&self, file: DatKind, id: u32) -> Result<Option<Bytes>, Error> {
        Ok(self.records.get(&(file, id)).cloned())
    }

    fn master_map(&self) -> DataId {
        EnumIdMap::MASTER
    }
}
