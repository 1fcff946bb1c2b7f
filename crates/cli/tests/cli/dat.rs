use std::path::Path;
use std::process::Command;

use dat::{DatKind, EnvCell, GfxObj, Iteration, RecordSet, RenderSurface, Wave};
use serde_json::{Value, json};
use wire::{CellId, DataId};

/// The exit code, standard output and standard error.
fn dat(command: &str, folder: &Path, rest: &[&str]) -> (i32, String, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_portalspace"));
    let output = program.args(["dat", command]).arg(folder).args(rest).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn written(set: &RecordSet) -> tempfile::TempDir {
    let folder = tempfile::Builder::new().prefix("my dats").tempdir().unwrap();
    set.write(folder.path()).unwrap();
    folder
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn verify_passes_dats_made_by_another_writer_and_only_warns_that_they_are_not_retail() {
    let folder = Path::new(&std::env::var_os("PORTALSPACE_VECTORS").unwrap()).join("dats");
    let (code, out, _) = dat("verify", &folder, &[]);
    assert_eq!((code, out.lines().last()), (0, Some("2819 records, 0 failed")));
    assert!(out.contains("warning: client_portal.dat: its iteration is 123, and retail's 2072"));
    assert!(out.contains("warning: SpellTable 0x0E00000E: its spells.count is "));
}

#[test]
fn verify_names_each_failure_and_lets_empty_and_unproven_records_pass() {
    let mut set = RecordSet::default();
    set.insert_bytes(DatKind::Cell, 0x0101_0100, Vec::new().into());
    set.insert_bytes(DatKind::Portal, 0x1600_0000, vec![1].into());
    set.insert_bytes(DatKind::Portal, 0x1700_0000, vec![1].into());
    let (code, out, _) = dat("verify", written(&set).path(), &[]);
    assert_eq!((code, out.lines().last()), (0, Some("7 records, 0 failed")));
    assert!(out.contains("warning: client_cell_1.dat: 1 empty records, the first 0x01010100"));
    assert!(out.contains("warning: Region 0x13000000 is missing"));
    assert_eq!(out.matches("(this layout is unproven)").count(), 2);

    set.insert_bytes(DatKind::Portal, 0x0400_0001, vec![0; 9].into());
    let (code, out, _) = dat("verify", written(&set).path(), &[]);
    let ending = "failed: client_portal.dat, record 0x04000001: 1 bytes are left over at byte 8\n8 records, 1 failed\n";
    assert!(code == 1 && out.ends_with(ending), "{out}");
}

#[test]
fn show_prints_json_and_lets_the_file_be_chosen() {
    let mut set = RecordSet::default();
    set.add(&GfxObj { id: DataId(0x0100_0100), surfaces: vec![DataId(7)], ..GfxObj::default() });
    set.add(&EnvCell { id: CellId(0x0100_0100), environment: DataId(0x0D00_0001), structure: 3, ..EnvCell::default() });
    let folder = written(&set);
    let show = |rest: &[&str]| serde_json::from_str::<Value>(&dat("show", folder.path(), rest).1).unwrap();
    assert_eq!(show(&["0x01000100"])["surfaces"], json!([7]));
    assert_eq!(show(&["1000100", "--from", "cell"])["structure"], 3);
    assert_eq!(show(&[&Iteration::ID.to_string()])["total"], 1);
    assert_eq!(dat("show", folder.path(), &["2"]), (1, String::new(), "error: there is no record 0x00000002\n".into()));
}

#[test]
fn show_saves_an_image_or_a_sound() {
    let mut set = RecordSet::default();
    set.add(&RenderSurface::from_rgba(DataId(0x0600_0001), 1, 1, &[1, 2, 3, 4]));
    set.add(&Wave { id: DataId(0x0A00_0001), header: vec![1, 0], data: vec![9], ..Wave::default() });
    let folder = written(&set);
    let out = folder.path().join("saved");
    let save = |id| dat("show", folder.path(), &[id, "--out", out.to_str().unwrap()]);

    save("06000001");
    let (png, mut pixel) = (std::io::Cursor::new(std::fs::read(&out).unwrap()), [0; 4]);
    png::Decoder::new(png).read_info().unwrap().next_frame(&mut pixel).unwrap();
    assert_eq!(pixel, [1, 2, 3, 4]);
    save("0A000001");
    assert_eq!(std::fs::read(&out).unwrap(), b"RIFF\x18\0\0\0WAVEfmt \x02\0\0\0\x01\0data\x01\0\0\0\x09\0");
    assert!(save("FFFF0001").2.ends_with("is neither an image nor a sound\n"));
}

#[test]
fn a_deep_check_builds_the_whole_practice_world_and_names_what_is_broken() {
    let mut set = practice_world::Recipe::default().records();
    let (code, out, _) = dat("verify", written(&set).path(), &["--deep"]);
    assert!(code == 0 && !out.contains("missing") && !out.contains("called for"), "{out}");

    set.add(&RenderSurface::from_rgba(DataId(0x06FF_0001), 2, 2, &[0; 4]));
    set.add(&dat::Setup { id: DataId(0x02FF_0001), parts: vec![DataId(0x01FF_0001)], ..dat::Setup::default() });
    let (code, out, _) = dat("verify", written(&set).path(), &["--deep"]);
    assert!(code == 1 && out.contains("failed: RenderSurface 0x06FF0001 cannot be built"), "{out}");
    assert!(out.contains("warning: GfxObj 0x01FF0001 is called for"), "{out}");
}
