//! Damaged files give errors that name the file and the record.

use dat::*;
use wire::{ErrorKind, Wire};

use crate::{container::file, vectors};

const ID: u32 = 0x0600_0001;
/// Where the first record's blocks lie.
const BLOCKS: [usize; 3] = [1024, 2048, 3072];

fn three_blocks() -> Vec<u8> {
    file(DatKind::Portal, [(ID, vec![9; 3000])])
}

fn put(file: &mut [u8], offset: usize, value: u32) {
    file[offset..offset + 4].copy_from_slice(&value.to_le_bytes());
}

fn root(file: &[u8]) -> usize {
    Dat::open(DatKind::Portal, file.to_vec()).unwrap().header().root as usize
}

/// Where the first entry of the node at `node` lies: after the link, the children and the count.
fn first_entry(node: usize) -> usize {
    node + 4 + 62 * 4 + 4
}

fn complaint(damage: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut file = three_blocks();
    damage(&mut file);
    let error = Dat::open(DatKind::Portal, file).unwrap().read(ID).unwrap_err().to_string();
    error.strip_prefix("client_portal.dat, record 0x06000001: ").unwrap().to_owned()
}

#[test]
fn a_bad_chain_or_entry_is_named() {
    let entry = first_entry(root(&three_blocks()));
    assert_eq!(complaint(|file| put(file, BLOCKS[1], BLOCKS[0] as u32)), "its chain of blocks runs in a loop");
    assert_eq!(complaint(|file| put(file, BLOCKS[1], 0)), "its chain of blocks ends early");
    assert_eq!(complaint(|file| put(file, BLOCKS[1], u32::MAX - 1)), "the file is cut short");
    assert_eq!(complaint(|file| put(file, entry + 12, u32::MAX)), "it claims an impossible size of 4294967295 bytes");
    assert_eq!(complaint(|file| file[entry] = 1), "it claims an impossible size of 151587081 bytes");
    let bad_stream = |file: &mut Vec<u8>| {
        file[entry] = 1;
        put(file, BLOCKS[0] + 4, 100);
    };
    assert_eq!(complaint(bad_stream), "its compressed bytes are damaged");
}

#[test]
fn a_truncated_file_is_named() {
    let mut file = three_blocks();
    file.truncate(file.len() - 1);
    let dat = Dat::open(DatKind::Portal, file.clone()).unwrap();
    assert_eq!(dat.check_length().unwrap_err().to_string(), "client_portal.dat: the file is cut short");
    file.truncate(BLOCKS[2]);
    let error = Dat::open(DatKind::Portal, file).err().unwrap();
    assert_eq!(error.to_string(), "client_portal.dat: the file is cut short");
}

#[test]
fn a_tree_that_contains_itself_costs_only_that_branch() {
    let mut file = file(DatKind::Portal, (0..100).map(|id| (id, vec![1])));
    let root = root(&file);
    put(&mut file, root + 4, root as u32);
    let dat = Dat::open(DatKind::Portal, file).unwrap();
    assert!(matches!(dat.read(3).unwrap_err().fault, Fault::BrokenIndex));
    assert!(dat.read(99).unwrap().is_some());
    assert_eq!(dat.entries(0..=u32::MAX).filter(Result::is_err).count(), 1);
}

#[test]
fn a_huge_count_or_endless_nesting_is_refused() {
    let palette = [0x0400_0001, u32::MAX].to_bytes().unwrap();
    assert_eq!(Palette::from_bytes(&palette).unwrap_err().kind(), ErrorKind::BadCount(u32::MAX as usize));

    let branch = [b"nnPB".as_slice(), &[0; 16]].concat();
    assert_eq!(DrawingBsp::from_bytes(&branch.repeat(10_000)).unwrap_err().kind(), ErrorKind::TooDeep);

    let element = ElementDesc { children: [(1, ElementDesc::default())].into(), ..ElementDesc::default() };
    let layout = |element| LayoutDesc { elements: [(1, element)].into(), ..LayoutDesc::default() }.encode().unwrap();
    let (flat, nested) = (layout(ElementDesc::default()), layout(element));
    let (heading, level) = nested.split_at(flat.len() - (nested.len() - flat.len()));
    let endless = [heading, &level[..level.len() / 2].repeat(10_000)].concat();
    assert_eq!(LayoutDesc::decode(&endless, &MasterProperty::default()).unwrap_err().kind(), ErrorKind::TooDeep);
}

/// Runs for `PORTALSPACE_FUZZ_ROUNDS` rounds, if that is set.
#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn random_damage_never_panics() {
    let rounds = std::env::var("PORTALSPACE_FUZZ_ROUNDS").map_or(10, |rounds| rounds.parse().unwrap());
    let (_, schema) = vectors::open();
    let read = |kind: DatKind| (kind, std::fs::read(crate::expected::folder().join(kind.file_name())).unwrap());
    let files = DatKind::ALL.map(read);
    let (mut decoded, mut refused) = (0, 0);
    for (seed, (kind, file)) in (0..rounds).flat_map(|seed| files.iter().map(move |file| (seed, file))) {
        let (mut random, mut file) = (fastrand::Rng::with_seed(seed), file.clone());
        for _ in 0..file.len() >> random.u32(7..12) {
            let (offset, any) = (random.usize(..file.len() - 4), random.u32(..));
            match random.u8(..4) {
                0 => put(&mut file, offset, [0, 1, u32::MAX, i32::MAX as u32, any][random.usize(..5)]),
                _ => file[offset] = any as u8,
            }
        }
        let Ok(dat) = Dat::open(*kind, file) else { continue };
        for entry in dat.entries(0..=u32::MAX).flatten() {
            let Ok(bytes) = dat.read_entry(entry) else { continue };
            let key = Key { space: kind.space(), id: entry.id };
            match with_type(key, vectors::RoundTrip(&bytes, &schema)) {
                Some(Ok(_)) => decoded += 1,
                _ => refused += 1,
            }
            if let Ok(image) = RenderSurface::from_bytes(&bytes) {
                drop((image.rgba(&[], true), Preview::of(image)));
            }
        }
    }
    assert!(decoded > 100 && refused > 100, "{decoded} decoded and {refused} refused");
}
