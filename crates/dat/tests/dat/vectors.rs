//! Our reader and writer against files made by DatReaderWriter.

use std::sync::Arc;

use dat::*;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use wire::{DataId, Wire};

use crate::expected::{bytes_of, compare, folder, id_of, lines};

/// Decodes a record, and gives its JSON and its bytes encoded again.
pub struct RoundTrip<'a>(pub &'a [u8], pub &'a MasterProperty);

impl TypeVisitor for RoundTrip<'_> {
    type Output = wire::Result<(Value, Vec<u8>)>;

    fn visit<T: Record>(self) -> Self::Output {
        let record = T::decode(self.0, self.1)?;
        Ok((serde_json::to_value(&record).unwrap(), record.encode()?))
    }
}

pub fn open() -> (Arc<Dats>, Arc<MasterProperty>) {
    let dats = Arc::new(Dats::open(&folder()).unwrap());
    (dats.clone(), Library::over(dats).get(MasterProperty::ID).unwrap())
}

/// Checks the index and the bytes of a file against its list, which it returns with each record's bytes.
fn check_container(dat: &Dat, list: &str) -> Vec<(Value, Vec<u8>)> {
    let lines = lines(list);
    let listed: Vec<_> = dat.entries(0..=u32::MAX).map(|entry| entry.unwrap().id).collect();
    assert_eq!(listed, lines.iter().map(id_of).collect::<Vec<_>>());
    let check = |line: Value| {
        let entry = dat.entry(id_of(&line)).unwrap().unwrap();
        if let Some(expected) = line.get("entry") {
            assert_eq!(*expected, json!([entry.flags, entry.version, entry.offset, entry.date, entry.iteration]));
        }
        let bytes = dat.read(entry.id).unwrap().unwrap().to_vec();
        assert_eq!(
            (&line["size"], &line["sha256"]),
            (&json!(bytes.len()), &json!(hex::encode(Sha256::digest(&bytes))))
        );
        (line, bytes)
    };
    lines.into_iter().map(check).collect()
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn every_record_has_its_expected_values_and_encodes_to_the_same_bytes() {
    let (dats, schema) = open();
    let (mut count, mut faults) = (0, Vec::new());
    for dat in dats.files() {
        for (line, bytes) in check_container(dat, &dat.kind().file_name().replace(".dat", ".jsonl")) {
            let key = Key { space: dat.kind().space(), id: id_of(&line) };
            match with_type(key, RoundTrip(&bytes, &schema)).unwrap() {
                Ok((ours, again)) => {
                    compare(&line["value"], &ours, &key.to_string(), &mut faults);
                    faults.extend((again != bytes).then(|| format!("{key} encodes differently")));
                }
                Err(error) => faults.push(format!("{key}: {error}")),
            }
            count += 1;
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(count, 2819);
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn compressed_entries_and_leaves_that_start_with_filler_are_read() {
    let dat = Dat::open(DatKind::Portal, std::fs::read(folder().join("extra/writer_native.dat")).unwrap()).unwrap();
    assert_eq!(check_container(&dat, "extra/writer_native.jsonl").len(), 70);
    assert_eq!(dat.entries(0..=u32::MAX).flatten().filter(|entry| entry.is_compressed()).count(), 47);
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn pixels_match_those_of_other_decoders() {
    let library = Library::over(open().0);
    let lines = lines("pixels.jsonl");
    for line in &lines {
        let (image, expected) = (library.image(DataId(id_of(line))).unwrap(), bytes_of(&line["rgba"]));
        assert_eq!(
            json!([image.width, image.height, image.rgba.len()]),
            json!([line["width"], line["height"], expected.len()])
        );
        let error = image.rgba.iter().zip(expected).map(|(ours, theirs)| ours.abs_diff(theirs)).max().unwrap();
        assert!(u64::from(error) <= line["tolerance"].as_u64().unwrap(), "{} is off by {error}", line["id"]);
    }
    assert_eq!(lines.len(), 60);
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn where_the_readers_differ_we_side_with_the_one_that_is_proven_on_retail() {
    let cases = lines("extra/disputed.jsonl");
    let case = |name: &str| cases.iter().find(|case| case["case"] == name).unwrap();
    let bytes = |name: &str| bytes_of(&case(name)["hex"]);

    let script = PhysicsScript::from_bytes(&bytes("blocking-particle-hook-full-body")).unwrap();
    assert!(matches!(script.steps[0].hook.kind, HookKind::CreateBlockingParticle(Emission { emitter_id: 45540, .. })));
    assert!(PhysicsScript::from_bytes(&bytes("blocking-particle-hook-empty-body")).is_err());
    assert!(StringTable::from_bytes(&bytes("string-entry-nonzero-data-id")).is_err());
    assert!(MasterProperty::from_bytes(&bytes("property-max-without-min")).is_err());
    assert_eq!(LanguageString::from_bytes(&bytes("narrow-string-byte-0xE9")).unwrap().value, "café");

    // ACE stops short in these two, and so do we.
    for (name, id) in [
        ("name-filter-count-differs-from-bucket-byte", NameFilterTable::ID),
        ("property-min-without-max", MasterProperty::ID),
    ] {
        let key = Key { space: Space::Portal, id: id.0 };
        let error = with_type(key, RoundTrip(&bytes(name), &MasterProperty::default())).unwrap().unwrap_err();
        assert_eq!(json!(error.offset()), case(name)["ace"]["consumed"], "{name}");
    }

    // Here ACE only lacks a form that retail does not happen to use.
    for (name, space) in [
        ("replace-object-part-index-above-255", Space::Portal),
        ("property-default-of-bitfield-kind", Space::Portal),
        ("enum-name-of-130-bytes", Space::Portal),
        ("chargen-name-of-130-bytes", Space::Portal),
        ("state-with-130-media", Space::Language),
        ("vertex-type-zero", Space::Portal),
        ("four-byte-count-low-half-little-endian", Space::Portal),
    ] {
        let theirs = &case(name)["drw"]["value"];
        let key = Key { space, id: theirs["Id"].as_u64().unwrap() as u32 };
        let (ours, again) = with_type(key, RoundTrip(&bytes(name), &MasterProperty::default())).unwrap().unwrap();
        let mut faults = Vec::new();
        compare(theirs, &ours, name, &mut faults);
        assert!(faults.is_empty() && again == bytes(name), "{name}: {faults:?}");
    }
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn an_image_that_portal_lacks_comes_from_highres() {
    let (dats, _) = open();
    let in_highres = dats.highres.as_ref().unwrap().entries(0..=u32::MAX).flatten().map(|entry| entry.id);
    let id = in_highres.into_iter().find(|&id| dats.portal.entry(id).unwrap().is_none()).map(DataId).unwrap();
    assert_eq!(Library::over(dats).get::<RenderSurface>(id).unwrap().id, id);

    let without = Dats { highres: None, ..Dats::open(&folder()).unwrap() };
    assert_eq!(Library::over(Arc::new(without)).get::<RenderSurface>(id), Err(Absent::Missing));
}
