//! Files that we write ourselves, and folders of them.

use std::{collections::BTreeMap, fs, io::Cursor};

use dat::*;

pub fn file(kind: DatKind, records: impl IntoIterator<Item = (u32, Vec<u8>)>) -> Vec<u8> {
    let mut writer = DatWriter::new(Cursor::new(Vec::new()), kind).unwrap();
    records.into_iter().for_each(|(id, bytes)| writer.insert_bytes(id, &bytes).unwrap());
    writer.finish(7).unwrap().into_inner()
}

#[test]
fn what_is_written_is_found_again_at_every_depth_of_tree() {
    let mut random = fastrand::Rng::with_seed(1);
    for count in [0, 1, 60, 61, 62, 123, 3842, 3843, 3844, 5000] {
        let mut record = |_| (random.u32(..1 << 31), vec![random.u8(..); random.usize(..800)]);
        let records: Vec<_> = (0..count).map(&mut record).collect();
        let dat = Dat::open(DatKind::Cell, file(DatKind::Cell, records.clone())).unwrap();
        let records = BTreeMap::from_iter(records);
        for (&id, bytes) in &records {
            assert_eq!(dat.read(id).unwrap().unwrap(), bytes);
            assert_eq!(dat.read(id + 1).unwrap().is_some(), records.contains_key(&(id + 1)));
        }
        let range = random.u32(..1 << 30)..=random.u32(1 << 30..1 << 31);
        assert!(dat.entries(range.clone()).map(|entry| entry.unwrap().id).eq(records.range(range).map(|(&id, _)| id)));
        assert_eq!(dat.iteration().unwrap().total, 7);
    }
}

#[test]
fn of_two_records_with_one_id_the_later_stands() {
    let dat = Dat::open(DatKind::Portal, file(DatKind::Portal, [(1, vec![1]), (1, vec![2])])).unwrap();
    assert_eq!(dat.read(1).unwrap().unwrap(), [2].as_slice());
}

#[test]
fn a_folder_opens_in_any_letter_case_and_without_highres() {
    let folder = tempfile::Builder::new().prefix("my dats").tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let complaint = || Dats::open(folder.path()).err().unwrap().to_string();
    RecordSet::default().write(folder.path()).unwrap();
    fs::rename(path("client_portal.dat"), path("Client_Portal.DAT")).unwrap();
    fs::remove_file(path("client_highres.dat")).unwrap();
    assert!(Dats::open(folder.path()).unwrap().highres.is_none());

    fs::copy(path("Client_Portal.DAT"), path("client_cell_1.dat")).unwrap();
    assert!(complaint().ends_with("client_cell_1.dat: this is another of the dat files under the wrong name"));
    fs::write(path("client_cell_1.dat"), "<html>").unwrap();
    assert!(complaint().ends_with("client_cell_1.dat: this is not a dat file"));
    fs::remove_file(path("client_cell_1.dat")).unwrap();
    assert!(complaint().starts_with("there is no client_cell_1.dat in "));
    assert!(Dats::open(&path("absent")).err().unwrap().to_string().starts_with("cannot read "));
}
