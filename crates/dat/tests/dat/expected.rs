//! Compares our JSON with that of DatReaderWriter, which names and nests things in its own way.

use std::{collections::HashMap, path::PathBuf, sync::LazyLock};

use serde_json::Value;

/// Their name, then the paths that it can have in ours. `.` is the object itself. A name that differs from ours only
/// in case and underscores is not listed.
static ALIASES: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let lines = include_str!("aliases.txt").lines().filter_map(|line| line.split_once(' '));
    lines.map(|(name, paths)| (name, paths.split(' ').collect())).collect()
});

pub fn folder() -> PathBuf {
    PathBuf::from(std::env::var_os("PORTALSPACE_VECTORS").expect("PORTALSPACE_VECTORS is not set")).join("dats")
}

pub fn lines(file: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(folder().join(file)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn id_of(line: &Value) -> u32 {
    u32::from_str_radix(&line["id"].as_str().unwrap()[2..], 16).unwrap()
}

pub fn bytes_of(hex: &Value) -> Vec<u8> {
    hex::decode(hex.as_str().unwrap()).unwrap()
}

/// Adds a line to `faults` for each of their values that is absent from ours, or different.
pub fn compare(theirs: &Value, ours: &Value, path: &str, faults: &mut Vec<String>) {
    match (theirs, ours) {
        (Value::Object(fields), _) => {
            // They repeat what ours says with the name of a variant, or with a table's key.
            let is_tag = |name: &str| match name {
                "_hookType" | "_mediaType" => true,
                "Type" => fields.contains_key("_mediaType") || (fields[name].is_string() && ours["tag"].is_null()),
                "MasterPropertyId" => ours["id"].is_null(),
                _ => false,
            };
            for (name, value) in fields.iter().filter(|(name, _)| !is_tag(name)) {
                let path = format!("{path}.{name}");
                match find(ours, name).map(|ours| adapt(name, value, ours)) {
                    Some((theirs, ours)) => compare(&theirs, &ours, &path, faults),
                    None => faults.push(format!("{path} is absent")),
                }
            }
        }
        (Value::Array(theirs), Value::Array(ours)) if theirs.len() == ours.len() => {
            theirs.iter().zip(ours).for_each(|(theirs, ours)| compare(theirs, ours, path, faults));
        }
        _ if same(theirs, ours) => {}
        _ => faults.push(format!("{path} is {:.60}, not {:.60}", ours.to_string(), theirs.to_string())),
    }
}

fn find<'a>(ours: &'a Value, name: &str) -> Option<&'a Value> {
    let aliased = ALIASES.get(name).into_iter().flatten().find_map(|&path| match path {
        "." => Some(ours),
        path => ours.pointer(&format!("/{path}")),
    });
    let mut fields = ours.as_object().into_iter().flatten();
    let alike = fields.find(|(key, _)| key.replace('_', "").eq_ignore_ascii_case(name)).map(|(_, value)| value);
    // Ours has a field of each of these names too, for something else. For portal pairs we follow ACE's order.
    if ["Type", "PortalIndex", "A", "B", "C"].contains(&name) { aliased } else { alike.or(aliased) }
}

/// Brings the few values that differ in form, and not only in name, to one form.
fn adapt(name: &str, theirs: &Value, ours: &Value) -> (Value, Value) {
    let items = |list: &Value| list.as_array().unwrap().clone();
    let flat = |grid: &Value| items(grid).iter().flat_map(items).collect::<Value>();
    let low_half = |id: &Value| Value::from(id.as_u64().unwrap() & 0xFFFF);
    let is_short_id = |id: &Value| id.as_u64().is_some_and(|id| id <= 0xFFFF);
    match name {
        "$type" => (variant(theirs.as_str().unwrap()).into(), ours.clone()),
        "Type" if theirs.is_string() => {
            (u32::from_be_bytes(theirs.as_str().unwrap().as_bytes().try_into().unwrap()).into(), ours.clone())
        }
        "Terrain" => (theirs.clone(), flat(ours)),
        "Height" if theirs.is_string() => (bytes_of(theirs).into(), flat(ours)),
        "EnvironmentId" => (theirs.clone(), low_half(ours)),
        "Surfaces" if is_short_id(&theirs[0]) => (theirs.clone(), items(ours).iter().map(low_half).collect()),
        "NumParts" if ours.is_array() => (theirs.clone(), items(ours).len().into()),
        "Iterations" => (items(theirs).iter().flat_map(|run| [run[1].clone(), run[0].clone()]).collect(), ours.clone()),
        "Hashes" => (theirs.clone(), items(ours).into_iter().map(|entry| vec![entry["wave"].clone(), entry]).collect()),
        // Their table id takes the place of two counts, which agree with it only at zero.
        "DataId" if ours.is_array() => (theirs.clone(), items(ours).len().into()),
        _ => (theirs.clone(), ours.clone()),
    }
}

fn variant(name: &str) -> &str {
    match name.trim_start_matches("MediaDesc").trim_end_matches("Hook").trim_end_matches("BaseProperty") {
        "CallPES" => "CallScript",
        "Alpha" => "HitMask",
        same => same,
    }
}

fn same(theirs: &Value, ours: &Value) -> bool {
    match (theirs, ours) {
        (Value::Number(theirs), Value::Number(ours)) => match (theirs.as_i64(), ours.as_i64()) {
            // The libraries differ on which 32-bit fields are signed.
            (Some(theirs), Some(ours)) => theirs == ours || (theirs - ours).abs() == 1 << 32,
            _ => {
                theirs.as_f64() == ours.as_f64() || theirs.as_f64().map(|wide| f64::from(wide as f32)) == ours.as_f64()
            }
        },
        (Value::String(decimal), Value::Number(ours)) => *decimal == ours.to_string(),
        (Value::Number(theirs), Value::Bool(ours)) => theirs.as_u64() == Some((*ours).into()),
        _ => theirs == ours,
    }
}
