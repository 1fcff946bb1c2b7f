use std::fmt::Debug;
use std::path::Path;

use serde_json::Value;
use wire::codec::{Packed, PackedId, Text16};
use wire::{Codec, DataId, Reader, Writer};

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn strings_and_packed_numbers_match_what_ace_writes() {
    fn check<T: PartialEq + Debug>(codec: impl Codec<T>, value: T, bytes: &[u8]) {
        assert_eq!(codec.read(&mut Reader::new(bytes)).as_ref(), Ok(&value));
        let mut writer = Writer::new();
        codec.write(&value, &mut writer);
        assert_eq!(writer.finish().as_deref(), Ok(bytes));
    }

    let folder = std::env::var_os("PORTALSPACE_VECTORS").unwrap();
    let lines = std::fs::read_to_string(Path::new(&folder).join("ace/primitives.jsonl")).unwrap();
    let mut checked = 0;
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (bytes, fields) = (hex::decode(case["hex"].as_str().unwrap()).unwrap(), &case["fields"]);
        let number = |name: &str| fields[name].as_u64().unwrap() as u32;
        match case["name"].as_str().unwrap() {
            "String16L" => check(Text16, fields["text"].as_str().unwrap().to_owned(), &bytes),
            "PackedDword" => check(Packed, number("value"), &bytes),
            // ACE writes "no id" and the first id of a kind alike, and no record has the latter.
            "PackedDwordOfKnownType" if number("value") == number("known_type") => {
                check(PackedId(number("known_type")), DataId::NONE, &bytes);
            }
            "PackedDwordOfKnownType" => check(PackedId(number("known_type")), DataId(number("value")), &bytes),
            _ => continue,
        }
        checked += 1;
    }
    assert_eq!(checked, 66);
}
