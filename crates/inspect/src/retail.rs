//! How a set of dats differs from the last retail ones. Servers may ship changed dats, so none of this is an error.
//!
//! The facts are those published with DatReaderWriter's and ACE's tests.

use std::ops::RangeInclusive;

use dat::{Dat, DatKind, Dats, Key, MasterProperty, Source, Space};
use serde_json::Value;

use crate::show;

/// See the head of that file for its form.
const FACTS: &str = include_str!("retail.txt");

/// The iteration, and the number of records. The sources differ a little on the latter.
fn retail_file(kind: DatKind) -> (u32, RangeInclusive<usize>) {
    match kind {
        DatKind::Portal => (2072, 79_694..=79_694),
        DatKind::Cell => (982, 805_003..=805_348),
        DatKind::Language => (994, 118..=118),
        DatKind::Highres => (497, 2294..=2295),
    }
}

pub fn file_differences(dat: &Dat, records: usize) -> Vec<String> {
    let (iteration, counts) = retail_file(dat.kind());
    let (ours, retail) = (dat.header(), dat.kind().header());
    let numbers = [
        ("iteration", dat.iteration().map_or(0, |iteration| iteration.total), iteration),
        ("record count", records as u32, if counts.contains(&records) { records } else { *counts.end() } as u32),
        ("block size", ours.block_size, retail.block_size),
        ("subset", ours.subset, retail.subset),
        ("engine version", ours.engine_version, retail.engine_version),
        ("minor version", ours.minor_version, retail.minor_version),
    ];
    let master_map = (dat.kind() == DatKind::Portal).then_some(("master map", ours.master_map.0, retail.master_map.0));
    let different = numbers.into_iter().chain(master_map).filter(|(_, ours, retail)| ours != retail);
    different
        .map(|(name, ours, retail)| format!("{}: its {name} is {ours}, and retail's {retail}", dat.kind()))
        .collect()
}

pub fn record_differences(dats: &Dats, schema: &MasterProperty) -> Vec<String> {
    let (mut warnings, mut absent) = (Vec::new(), Vec::new());
    for Fact { key, role, claims } in facts() {
        // A record that cannot be read or decoded is already a failure.
        match (dats.read(key), role) {
            (Ok(None), "needed") => warnings.push(format!("{key} is missing, and the game looks for it")),
            (Ok(None), "has") => absent.push(format!("{:#010X}", key.id)),
            (Ok(Some(_)), "lacks") => warnings.push(format!("{key} is not in retail")),
            (Ok(Some(bytes)), _) if !claims.is_empty() => {
                let record = show::json(key, &bytes, schema).ok().and_then(|json| serde_json::from_str(&json).ok());
                let differences =
                    record.iter().flat_map(|record| claims.iter().filter_map(|claim| check(record, claim)));
                warnings.extend(differences.map(|difference| format!("{key}: {difference}")));
            }
            _ => {}
        }
    }
    warnings.extend((!absent.is_empty()).then(|| format!("retail has these records too: {}", absent.join(", "))));
    warnings
}

struct Fact {
    key: Key,
    role: &'static str,
    claims: Vec<&'static str>,
}

fn lines() -> impl Iterator<Item = &'static str> {
    FACTS.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn facts() -> impl Iterator<Item = Fact> {
    lines().filter_map(|line| {
        let mut parts = line.split("; ");
        let [space, role, id] = parts.next()?.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let spaces = [("portal", Space::Portal), ("cell", Space::Cell), ("language", Space::Language)];
        let (_, space) = spaces.into_iter().find(|(name, _)| *name == space)?;
        Some(Fact { key: Key { space, id: number(id)? }, role, claims: parts.collect() })
    })
}

fn number(text: &str) -> Option<u32> {
    text.strip_prefix("0x").map_or_else(|| text.parse().ok(), |hex| u32::from_str_radix(hex, 16).ok())
}

fn check(record: &Value, claim: &str) -> Option<String> {
    let (path, expected) = claim.split_once(" = ")?;
    let Some(found) = path.split('.').try_fold(record.clone(), step) else {
        return Some(format!("it has no {path}, and retail's is {expected}"));
    };
    let agrees = match (&found, number(expected).map(f64::from).or_else(|| expected.parse().ok())) {
        (Value::Number(found), Some(expected)) => found.as_f64().is_some_and(|found| (found - expected).abs() < 1e-3),
        (Value::Bool(found), _) => expected.parse() == Ok(*found),
        _ => found.as_str() == Some(expected),
    };
    let shown =
        found.as_u64().filter(|_| expected.starts_with("0x")).map_or(found.to_string(), |id| format!("{id:#010X}"));
    (!agrees).then(|| format!("its {path} is {shown}, and retail's {expected}"))
}

fn step(mut value: Value, step: &str) -> Option<Value> {
    Some(match (step, &mut value) {
        ("count", Value::Array(items)) => items.len().into(),
        ("bytes", Value::String(hex)) => (hex.len() / 2).into(),
        ("last", Value::Array(items)) => items.pop()?,
        ("scenery", Value::Number(terrain)) => dat::Terrain(terrain.as_u64()? as u16).scenery().into(),
        (_, Value::Array(items)) => match step.strip_prefix('@') {
            Some(key) => {
                items.iter_mut().find(|entry| Some(&entry[0]) == number(key).map(Value::from).as_ref())?[1].take()
            }
            None => items.get_mut(step.parse::<usize>().ok()?)?.take(),
        },
        _ => value.get_mut(step)?.take(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_facts_is_understood() {
        assert_eq!(facts().count(), lines().count());
        assert!(facts().all(|fact| ["needed", "has", "lacks"].contains(&fact.role)));
        assert!(facts().flat_map(|fact| fact.claims).all(|claim| claim.contains(" = ")));
    }

    /// Retail's values are not at hand, but a misspelt path would be absent from every record of its type.
    #[test]
    #[ignore = "needs PORTALSPACE_VECTORS"]
    fn every_claim_names_a_field_that_its_type_has() {
        let folder = std::path::PathBuf::from(std::env::var_os("PORTALSPACE_VECTORS").unwrap()).join("dats");
        let dats = std::sync::Arc::new(Dats::open(&folder).unwrap());
        let schema = dat::Library::over(dats.clone()).get(MasterProperty::ID).unwrap();
        for fact in facts().filter(|fact| !fact.claims.is_empty()) {
            let dat = dats.file(fact.key.space.file()).unwrap();
            let keys = dat.entries(0..=u32::MAX).flatten().map(|entry| Key { id: entry.id, ..fact.key });
            let alike = keys.filter(|&key| dat::type_name(key) == dat::type_name(fact.key)).take(70);
            let json = |key| show::json(key, &dats.read(key).unwrap().unwrap(), &schema).unwrap();
            let records: Vec<Value> = alike.map(|key| serde_json::from_str(&json(key)).unwrap()).collect();
            for claim in fact.claims {
                let steps = claim.split([' ', '.']).take_while(|&step| step != "=");
                let any_entry = steps.flat_map(|step| match step {
                    key if key.starts_with('@') => vec!["0", "1"],
                    index if index.parse().is_ok_and(|index: u8| index > 1) => vec!["0"],
                    name => vec![name],
                });
                assert!(
                    records.iter().any(|record| any_entry.clone().try_fold(record.clone(), step).is_some()),
                    "{claim}"
                );
            }
        }
    }
}
