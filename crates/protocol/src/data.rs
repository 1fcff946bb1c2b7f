//! The dat check, and patching.

use crate::prelude::*;

/// One of the four dats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Wire, Serialize)]
pub struct DatFile {
    pub kind: u32,
    pub id: u32,
}

impl DatFile {
    pub const PORTAL: Self = Self { kind: 0, id: 1 };
    pub const CELL: Self = Self { kind: 1, id: 2 };
    pub const LANGUAGE: Self = Self { kind: 1, id: 3 };
    pub const HIGH_RES: Self = Self { kind: u32::from_le_bytes(*b"HiFi"), id: 1 };
}

/// The revisions that a client has of one dat.
#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct DatIterations {
    pub file: DatFile,
    pub count: i32,
    /// Revision numbers. A negative one is the length of a run that begins at the next.
    #[wire(with = Runs(*count))]
    pub runs: Vec<i32>,
}

impl DatIterations {
    /// Every revision from 1 to `count`.
    pub fn whole(file: DatFile, count: u32) -> Self {
        let count = i32::try_from(count).unwrap_or(i32::MAX);
        Self { file, count, runs: if count == 0 { Vec::new() } else { vec![-count, 1] } }
    }
}

/// Entries until they add up to this many revisions.
struct Runs(i32);

impl Codec<Vec<i32>> for Runs {
    fn read(&self, reader: &mut Reader<'_>) -> Result<Vec<i32>> {
        let (mut runs, mut left) = (Vec::new(), i64::from(self.0));
        while left > 0 {
            let entry: i32 = reader.read()?;
            left -= if entry < 0 { -i64::from(entry) - 1 } else { 1 };
            runs.push(entry);
        }
        Ok(runs)
    }

    fn write(&self, runs: &Vec<i32>, writer: &mut Writer) {
        i32::write_many(runs, writer);
    }
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct DatRevision {
    pub file: DatFile,
    pub iteration: u32,
    pub download: Vec<DataId>,
    pub purge: Vec<DataId>,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct DatRecord {
    pub file: DatFile,
    pub kind: u32,
    pub id: DataId,
    pub iteration: u32,
    pub compressed: bool,
    pub version: u32,
    #[wire(with = list::<CountedWithItself>())]
    pub data: Vec<u8>,
}

/// A size that includes its own four bytes.
struct CountedWithItself;

impl Count for CountedWithItself {
    fn read_count(reader: &mut Reader<'_>) -> Result<usize> {
        u32::read_count(reader)?.checked_sub(size_of::<u32>()).ok_or_else(|| reader.invalid("a size is too small"))
    }

    fn write_count(count: usize, writer: &mut Writer) {
        u32::write_count(count + size_of::<u32>(), writer);
    }
}
