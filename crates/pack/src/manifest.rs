//! What a client learns about a set of dats before it asks for any record.

use dat::{Dat, Dats, Error, Source};
use wire::{DataId, Wire};
use xxhash_rust::xxh3::Xxh3;

/// Raised when the same dats would give different packs, so that stored ones are dropped.
const FORMAT: u32 = 1;

wire::id! {
    /// Changes whenever a pack could.
    pub struct Version(u64);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Wire)]
pub struct Manifest {
    pub version: Version,
    pub master_map: DataId,
    pub iterations: Iterations,
}

/// How many revisions each file holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Wire)]
pub struct Iterations {
    pub portal: u32,
    pub cell: u32,
    pub language: u32,
    /// Zero without that file.
    pub highres: u32,
}

impl From<[u32; 4]> for Iterations {
    fn from([portal, cell, language, highres]: [u32; 4]) -> Self {
        Self { portal, cell, language, highres }
    }
}

impl Manifest {
    /// Fails if a file is cut short or has no iteration.
    pub fn of(dats: &Dats) -> Result<Self, Error> {
        let mut hash = Xxh3::new();
        hash.update(&FORMAT.to_le_bytes());
        for dat in dats.files() {
            dat.check_length()?;
            fingerprint(dat, &mut hash).map_err(|error| Error {
                file: dat.kind(),
                record: None,
                fault: error.into(),
            })?;
        }
        let total = |dat: &Dat| dat.iteration().map(|iteration| iteration.total);
        let iterations = Iterations {
            portal: total(&dats.portal)?,
            cell: total(&dats.cell)?,
            language: total(&dats.language)?,
            highres: dats.highres.as_ref().map_or(Ok(0), total)?,
        };
        Ok(Self { version: Version(hash.digest()), master_map: dats.master_map(), iterations })
    }
}

/// A small file is known by its content. Reading a large one would hold up the start, so it is known by its opening,
/// its length and its time of change.
fn fingerprint(dat: &Dat, hash: &mut Xxh3) -> std::io::Result<()> {
    const SMALL: u64 = 32 << 20;
    const STEP: u64 = 1 << 20;
    let file = dat.file();
    let modified = file.modified().filter(|_| file.size() > SMALL);
    let end = if modified.is_some() { STEP } else { file.size() };
    hash.update([file.size(), modified.unwrap_or_default()].map(u64::to_le_bytes).as_flattened());
    for offset in (0..end).step_by(STEP as usize) {
        hash.update(&file.read_at(offset, STEP.min(end - offset) as usize)?);
    }
    Ok(())
}
