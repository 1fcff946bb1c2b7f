//! Times 100,000 random lookups, each with its decode, among 200,000 interior cells in a file on disk.
//!
//! Give a folder to keep the dats there, so that other readers can be timed on the same file.

use std::{error::Error, hint::black_box, path::PathBuf, time::Instant};

use dat::{CellPortal, Dats, EnvCell, RecordSet, StaticObject};
use wire::{CellId, DataId, LandblockId, Wire};

const BLOCKS: u32 = 2000;
const CELLS_PER_BLOCK: u32 = 100;
const LOOKUPS: u32 = 100_000;
const RUNS: usize = 7;

fn cell_id(number: u32) -> CellId {
    LandblockId((number / CELLS_PER_BLOCK) as u16).cell(CellId::FIRST_INTERIOR + (number % CELLS_PER_BLOCK) as u16)
}

/// Shaped like a stretch of retail dungeon.
fn cell(id: CellId, random: &mut fastrand::Rng) -> EnvCell {
    EnvCell {
        id,
        surfaces: vec![DataId(0x0800_0001); random.usize(3..8)],
        environment: DataId(0x0D00_0001),
        portals: vec![CellPortal::default(); random.usize(1..5)],
        visible_cells: vec![CellId::FIRST_INTERIOR; random.usize(4..40)],
        static_objects: (random.u8(..4) == 0).then(|| vec![StaticObject::default(); random.usize(1..5)]),
        ..EnvCell::default()
    }
}

/// From a cold index, as the file is opened anew.
fn milliseconds(folder: &std::path::Path) -> Result<f64, Box<dyn Error>> {
    let start = Instant::now();
    let dat = Dats::open(folder)?.cell;
    // A generator that is easy to repeat in another language.
    let mut state = 1_u32;
    for _ in 0..LOOKUPS {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let entry = dat.entry(cell_id((state >> 8) % (BLOCKS * CELLS_PER_BLOCK)).0)?.ok_or("a cell is missing")?;
        black_box(EnvCell::from_bytes(&dat.read_entry(entry)?)?);
    }
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

fn main() -> Result<(), Box<dyn Error>> {
    let scratch = tempfile::tempdir()?;
    let folder = std::env::args_os().nth(1).map_or_else(|| scratch.path().to_owned(), PathBuf::from);
    let (mut set, mut random) = (RecordSet::default(), fastrand::Rng::with_seed(1));
    (0..BLOCKS * CELLS_PER_BLOCK).for_each(|number| set.add(&cell(cell_id(number), &mut random)));
    set.write(&folder)?;

    let mut times = (0..RUNS).map(|_| milliseconds(&folder)).collect::<Result<Vec<_>, _>>()?;
    times.sort_by(f64::total_cmp);
    println!("dat_lookups {:.1} ms", times[RUNS / 2]);
    Ok(())
}
