//! Holds the layouts to bytes that ACE wrote or read, and to captured traffic.

use std::collections::BTreeMap;

use protocol::{ClientMessage, Message, ServerMessage};
use serde::Serialize;
use serde_json::{Value, json};

use crate::aliases;
use crate::fields::{Aliases, Leaf, find, flatten, same};
use crate::lines::{self, Line};

struct Decoded {
    fields: Value,
    bytes: Vec<u8>,
    queue: u16,
}

fn decode(line: &Line) -> Decoded {
    fn strictly<M: Message + Serialize>(line: &Line) -> Decoded {
        let message = M::from_bytes(&line.bytes).unwrap_or_else(|error| panic!("{}: {error}", line.label));
        Decoded {
            fields: serde_json::to_value(&message).expect("JSON"),
            bytes: message.to_bytes().expect("bytes"),
            queue: message.queue().0,
        }
    }
    if line.from_server { strictly::<ServerMessage>(line) } else { strictly::<ClientMessage>(line) }
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn every_message_decodes_to_its_last_byte_and_encodes_back_on_its_queue() {
    for line in lines::all() {
        let decoded = decode(&line);
        assert_eq!(hex::encode(decoded.bytes), hex::encode(&line.bytes), "{}", line.label);
        assert!(line.json["queue"].is_null() || line.json["queue"] == decoded.queue, "{}", line.label);
    }
}

/// What becomes of one of their leaves before it is looked for.
type Reshape = fn(message: &str, leaf: Leaf, line: &Line) -> Option<Leaf>;

/// Checks every expected value, and returns how many there were. `absent` tells a value that stands for no field.
fn compare(lines: &[Line], aliases: &'static str, reshape: Reshape, absent: fn(&Value) -> bool) -> usize {
    let aliases = Aliases::parse(aliases);
    let (mut faults, mut matched) = (BTreeMap::new(), 0);
    for line in lines {
        let ours = flatten(&decode(line).fields);
        let message = line.json["name"].as_str().expect("a name");
        for Leaf { path, value } in flatten(&line.json["fields"]) {
            let renamed = Leaf { path: aliases.rename(message, &path), value };
            let Some(theirs) = reshape(message, renamed, line) else { continue };
            let found: Vec<_> = find(&ours, &theirs.path).collect();
            if found.iter().any(|leaf| same(&leaf.value, &theirs.value)) {
                matched += 1;
            } else if !absent(&theirs.value) || found.iter().any(|leaf| leaf.path == theirs.path) {
                let key = format!("{message} {}", path.join(".").replace(char::is_numeric, ""));
                let found: Vec<_> = found.iter().map(|leaf| &leaf.value).collect();
                faults.entry(key).or_insert(format!(
                    "{}: {} is {}, not {found:?}",
                    line.label,
                    theirs.path.join("."),
                    theirs.value
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.into_values().collect::<Vec<_>>().join("\n"));
    matched
}

fn leaf(path: &[&str], value: Value) -> Option<Leaf> {
    Some(Leaf { path: path.iter().map(|&step| step.to_owned()).collect(), value })
}

const ATTRIBUTES: [&str; 6] = ["strength", "endurance", "quickness", "coordination", "focus", "willpower"];
const VITALS: [&str; 3] = ["health", "stamina", "mana"];

fn reshape_ace(message: &str, theirs: Leaf, line: &Line) -> Option<Leaf> {
    let Leaf { path, value } = theirs.clone();
    let path: Vec<_> = path.iter().map(String::as_str).collect();
    let index = |step: &str| step.parse::<usize>().expect("an index");
    let number = value.as_u64().unwrap_or_default();
    match (message, &path[..]) {
        (_, [before @ .., "rotation", at]) => {
            leaf(&[before, &["rotation", ["3", "0", "1", "2"][index(at)]]].concat(), value)
        }
        (_, ["sequences", name]) if message != "MoveToState" => leaf(&[&format!("{name}_sequence")], value),
        ("PlayerDescription", ["attributes", key, field]) => leaf(&[ATTRIBUTES[index(key) - 1], field], value),
        ("PlayerDescription", ["vitals", key, field]) => leaf(&[VITALS[index(key) / 2], field], value),
        ("PlayerDescription", ["spells", _]) => leaf(&["spells", &number.to_string()], json!(2)),
        ("PlayerDescription", ["enchantments", "vitae", "0", field]) => leaf(&["vitae", field], value),
        (_, ["id"]) if message.starts_with("PublicUpdate") => leaf(&["object"], value),
        ("BookDataResponse", ["ignore_author"]) if line.json["fields"]["pages"] == json!([]) => None,
        ("BookDataResponse", ["ignore_author"]) => leaf(&["pages", "0", "ignore_author"], value),
        ("FellowshipUpdateFellow", ["share_loot"]) => leaf(&path, json!(if value == true { 2 } else { 0 })),
        ("MoveToState", [.., "command"]) => leaf(&path, json!(number & 0xFFFF)),
        // These repeat a table's key, a variant's tag or a part of a packed word, which are all checked.
        ("FellowshipFullUpdate", ["fellows", _, "id"]) | (_, [.., "movement_type" | "blob_type" | "unpacked"]) => None,
        ("MoveToState", [.., "command_list_length" | "packed_sequence" | "standing_long_jump"]) => None,
        _ => Some(theirs),
    }
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn messages_hold_the_values_that_ace_was_given_or_read() {
    let matched = compare(&lines::read(&lines::WRITTEN_BY_ACE), aliases::ACE, reshape_ace, |_| false);
    assert!(matched > 30_000, "only {matched} values were compared");
}

fn reshape_chorizite(message: &str, theirs: Leaf, line: &Line) -> Option<Leaf> {
    let Leaf { path, value } = theirs.clone();
    let path: Vec<_> = path.iter().map(String::as_str).collect();
    let number = value.as_u64().unwrap_or_default();
    let of_kind = |kind: u64| leaf(&path, json!(if number == 0 { 0 } else { kind << 24 | number }));
    match (message, &path[..]) {
        (_, ["model", .., "palette"]) => of_kind(4),
        (_, ["model", .., "old" | "new"]) => of_kind(5),
        (_, ["model", .., "mesh"]) => of_kind(1),
        (_, ["weenie", "icon" | "icon_overlay" | "icon_underlay"]) => of_kind(6),
        ("Movement_PositionEvent", ["sequences", name]) => leaf(&[&format!("{name}_sequence")], value),
        (_, ["allegiance", "records", at, rest @ ..]) => {
            leaf(&[&["members", &(at.parse::<usize>().expect("an index") + 1).to_string()], rest].concat(), value)
        }
        (_, ["abilities", "spells", key, "casting_likelihood"]) => {
            let key: Value = serde_json::from_str(&key.replace('_', "")).expect("a layered spell");
            leaf(&["spells", &key["id"].to_string()], value)
        }
        // The decoder reads a float as an integer, and splits an appraised spell's word in two.
        (_, ["weenie", "cooldown_duration"]) => leaf(&path, json!(f64::from_bits(number))),
        ("Item_SetAppraiseInfo", ["spells", _, "layer"]) => None,
        ("Item_SetAppraiseInfo", ["spells", at]) => {
            let high = line.json.pointer(&format!("/fields/SpellBook/{at}/Layer")).and_then(Value::as_u64);
            leaf(&path, json!(high.expect("a layer") << 16 | number))
        }
        // Tags and counts are not fields of ours, and the decoder leaves a created object's movement as bytes.
        (_, ["event_type" | "action_type" | "movement_type"] | ["physics", "movement_buffer", _]) => None,
        (_, ["model", "version" | "palette_count" | "texture_count" | "model_count"]) => None,
        // The retail options block has tests of its own.
        _ if path.contains(&"gameplay_options") => None,
        _ => Some(theirs),
    }
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn captured_messages_hold_the_values_that_another_decoder_read() {
    let mut lines = lines::read(&lines::CAPTURED);
    lines.retain(|line| line.json["decode"] == "ok");
    let absent = |value: &Value| [json!(0), json!(0.0), json!(false), json!("")].contains(value);
    let matched = compare(&lines, aliases::CHORIZITE, reshape_chorizite, absent);
    assert!(matched > 30_000, "only {matched} values were compared");
}
