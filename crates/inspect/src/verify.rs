//! Decodes every record to its last byte.

use std::sync::Arc;

use dat::{Dat, Dats, Entry, Error, Fault, Key, Library, MasterProperty, Record, Space, TypeVisitor};
use wire::DataId;

use crate::{Progress, retail, spread::spread};

/// Input maps and materials: no reader of these has been checked against retail's.
const UNPROVEN_KINDS: [u8; 4] = [0x14, 0x16, 0x17, 0x18];

#[derive(Debug, Default)]
pub struct Report {
    pub records: usize,
    pub failures: Vec<String>,
    pub warnings: Vec<String>,
}

enum Finding {
    Empty(u32),
    Unproven(Error),
    Failed(Error),
}

pub fn verify(dats: &Arc<Dats>, progress: &dyn Progress) -> Report {
    let mut report = Report::default();
    let schema = Library::over(dats.clone()).get(MasterProperty::ID).unwrap_or_default();
    let mut counts = Vec::new();
    for dat in dats.files() {
        report.failures.extend(dat.check_length().err().map(|error| error.to_string()));
        let note = |error: Error| report.failures.push(error.to_string());
        let entries: Vec<_> = split(dat.entries(0..=u32::MAX), note).collect();
        report.records += entries.len();
        counts.push((dat, entries.len()));

        let mut empty = Vec::new();
        for finding in spread(dat.kind().file_name(), &entries, progress, |entry| check(dat, entry, &schema)) {
            match finding {
                Finding::Empty(id) => empty.push(DataId(id)),
                Finding::Unproven(error) => report.warnings.push(format!("{error} (this layout is unproven)")),
                Finding::Failed(error) => report.failures.push(error.to_string()),
            }
        }
        if let Some(first) = empty.first() {
            report.warnings.push(format!("{}: {} empty records, the first {first}", dat.kind(), empty.len()));
        }
    }
    report.warnings.extend(counts.into_iter().flat_map(|(dat, count)| retail::file_differences(dat, count)));
    report.warnings.extend(retail::record_differences(dats, &schema));
    report
}

fn split<T, E>(results: impl Iterator<Item = Result<T, E>>, mut note: impl FnMut(E)) -> impl Iterator<Item = T> {
    results.filter_map(move |result| result.map_err(&mut note).ok())
}

fn check(dat: &Dat, entry: &Entry, schema: &MasterProperty) -> Option<Finding> {
    let bytes = match dat.read_entry(entry) {
        Ok(bytes) if bytes.is_empty() => return Some(Finding::Empty(entry.id)),
        Ok(bytes) => bytes,
        Err(error) => return Some(Finding::Failed(error)),
    };
    let key = Key { space: dat.kind().space(), id: entry.id };
    let fault = match dat::with_type(key, Decode(&bytes, schema)) {
        Some(decoded) => decoded.err()?.into(),
        None => Fault::UnknownType,
    };
    let error = Error { file: dat.kind(), record: Some(entry.id), fault };
    let is_unproven = key.space == Space::Portal && UNPROVEN_KINDS.contains(&DataId(key.id).kind());
    Some(if is_unproven { Finding::Unproven(error) } else { Finding::Failed(error) })
}

struct Decode<'a>(&'a [u8], &'a MasterProperty);

impl TypeVisitor for Decode<'_> {
    type Output = wire::Result<()>;

    fn visit<T: Record>(self) -> Self::Output {
        T::decode(self.0, self.1).map(drop)
    }
}
