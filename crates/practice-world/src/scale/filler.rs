//! Records that nothing leads to, which bring the files up to retail's counts and sizes.

use std::io;

use dat::{DatKind, EnvCell, LandblockInfo, PixelFormat};
use glam::Vec3;
use wire::{CellId, LandblockId, Position};

use super::textures::Textures;
use super::towns::WESTERN_SEA;
use super::{Files, Writer};
use crate::archive::Archive;
use crate::interior::dungeon::Dungeon;
use crate::settlement::Settlement;
use crate::underground::VAULTED;

const TEXTURE_BYTES: usize = 600_000_000;
const HIGHRES_IMAGES: usize = 2_295;
const ICONS: usize = 13_000;
/// With the landblocks, these make about 805,000 records.
const INTERIOR_CELLS: u32 = 735_000;

/// The first id of a kind's copies, and how many there are.
const COPIES: [(u32, u32); 13] = [
    (0x0100_8000, 14_000),
    (0x0200_8000, 6_000),
    (0x0300_8000, 9_000),
    (0x0400_8000, 4_000),
    (0x0500_8000, 4_000),
    (0x0800_8000, 3_000),
    (0x0900_8000, 400),
    (0x0A00_8000, 800),
    (0x0D00_8000, 750),
    (0x1000_8000, 1_700),
    (0x1100_8000, 3_500),
    (0x3200_8000, 2_000),
    (0x3300_8000, 4_200),
];
/// Copies of every house would outweigh retail's meshes.
const LARGEST_COPY: usize = 150_000;
/// The one of those kinds whose records do not begin with their id.
const SURFACE: u32 = 0x08;

pub fn portal(archive: &mut Archive, textures: &mut Textures, files: &mut Files) -> io::Result<()> {
    let grey = Vec3::splat(0.6);
    for _ in 0..ICONS {
        let icon = textures.image(archive, 32, PixelFormat::R8G8B8, grey);
        files.portal.insert(icon.id, &icon)?;
    }
    for _ in textures.highres..HIGHRES_IMAGES {
        let image = textures.image(archive, 128, PixelFormat::DXT5, grey);
        files.highres.insert(image.id, &image)?;
    }
    while textures.bytes < TEXTURE_BYTES {
        textures.next(archive, files, grey)?;
    }
    for (first, count) in COPIES {
        let originals: Vec<_> = archive
            .records(DatKind::Portal)
            .filter(|(id, bytes)| id >> 24 == first >> 24 && bytes.len() < LARGEST_COPY)
            .collect();
        for (id, (_, original)) in (first..first + count).zip(originals.into_iter().cycle()) {
            let mut copy = original.to_vec();
            if id >> 24 != SURFACE {
                copy[..size_of::<u32>()].copy_from_slice(&id.to_le_bytes());
            }
            files.portal.insert_bytes(id, &copy)?;
        }
    }
    Ok(())
}

/// Writes one maze again and again under the western sea, and returns the landblocks that have it.
pub fn dungeons(archive: &mut Archive, file: &mut Writer) -> io::Result<Vec<LandblockId>> {
    const BAY: [&str; 2] = ["TccGccSccTccGccSccTccGccSccT", "c..c..c..c..c..c..c..c..c..c"];
    const MAP: [&str; 11] = [BAY[0], BAY[1], BAY[0], BAY[1], BAY[0], BAY[1], BAY[0], BAY[1], BAY[0], BAY[1], BAY[0]];
    let taken = |block: &LandblockId| archive.contains::<dat::Landblock>(dat::Landblock::id_of(*block));
    let sea = (0..WESTERN_SEA).flat_map(|x| (0..u8::MAX).map(move |y| LandblockId::new(x, y)));
    let mut blocks: Vec<_> = sea.filter(|block| !taken(block)).collect();

    let (mut settlement, first) = (Settlement::default(), blocks[0]);
    settlement.hollow(
        Dungeon { map: &MAP, lining: VAULTED }.rooms(),
        Position { cell: first.cell(1), ..Position::default() },
        None,
    );
    settlement.add(archive);
    let library = archive.clone().into_library();
    let mut info = LandblockInfo::clone(&*library.get(LandblockInfo::id_of(first)).map_err(io::Error::other)?);
    let cells = library.get_all::<EnvCell>(info.cells()).map_err(io::Error::other)?;
    let mut cells: Vec<_> = cells.iter().map(|cell| EnvCell::clone(cell)).collect();

    blocks.truncate((INTERIOR_CELLS / info.num_cells) as usize);
    for &block in &blocks[1..] {
        info.id = LandblockInfo::id_of(block);
        file.insert(info.id, &info)?;
        for (index, cell) in (CellId::FIRST_INTERIOR..).zip(&mut cells) {
            cell.id = block.cell(index);
            file.insert(cell.id, cell)?;
        }
    }
    Ok(blocks)
}
