//! Dats as large as retail's, for measuring.
//!
//! The island stays as it is. Round it is a mainland of 255 by 255 landblocks with seven towns, each as varied as a
//! retail town and with textures as heavy. Copies of those records then bring the files up to retail's counts and sizes.
//! Images and cells go straight to disk, as there are more than memory should hold.

mod filler;
mod textures;
pub mod towns;
mod variety;

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

use dat::{DatKind, DatWriter, Landblock, Region};
use rustc_hash::FxHashSet;
use wire::LandblockId;

use crate::archive::Archive;
use crate::land::island::Island;
use crate::settlement::Settlement;
use towns::Town;
use variety::Variety;

type Writer = DatWriter<BufWriter<File>>;

/// The files that are written as records are made.
struct Files {
    portal: Writer,
    cell: Writer,
    highres: Writer,
}

/// Adds the mainland to the island's records, and writes it all.
pub fn export(mut archive: Archive, island: Island, folder: &Path) -> io::Result<()> {
    let create =
        |kind: DatKind| File::create(folder.join(kind.file_name())).map(|file| BufWriter::with_capacity(1 << 20, file));
    let writer = |kind| DatWriter::new(create(kind)?, kind);
    let mut files =
        Files { portal: writer(DatKind::Portal)?, cell: writer(DatKind::Cell)?, highres: writer(DatKind::Highres)? };

    let mut region = Region::clone(&*archive.clone().into_library().get(Region::ID).map_err(io::Error::other)?);
    let (mut built_on, mut variety) = (FxHashSet::default(), Variety::new(island.seed, &mut archive, &mut files));
    for town in Town::all() {
        let mut settlement = Settlement::default();
        town.lay_out(&mut settlement);
        variety.furnish(town, &mut settlement, &mut region)?;
        built_on.extend(settlement.blocks());
    }
    let mut textures = variety.textures;
    archive.add(&region);

    filler::portal(&mut archive, &mut textures, &mut files)?;
    built_on.extend(filler::dungeons(&mut archive, &mut files.cell)?);
    for block in (0..u8::MAX).flat_map(|x| (0..u8::MAX).map(move |y| LandblockId::new(x, y))) {
        if !archive.contains::<Landblock>(Landblock::id_of(block)) {
            let landblock = Landblock { has_objects: built_on.contains(&block), ..towns::mainland(island, block) };
            files.cell.insert(landblock.id, &landblock)?;
        }
    }

    for (kind, mut writer) in
        [(DatKind::Portal, files.portal), (DatKind::Cell, files.cell), (DatKind::Highres, files.highres)]
    {
        archive.records(kind).try_for_each(|(id, bytes)| writer.insert_bytes(id, bytes))?;
        writer.finish(archive.iteration)?.into_inner()?;
    }
    archive.write_file(DatKind::Language, create(DatKind::Language)?)?.into_inner()?;
    Ok(())
}
