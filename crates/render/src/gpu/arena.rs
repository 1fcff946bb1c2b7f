//! The one table that holds every mesh and all terrain.

use std::{cell::RefCell, ops::Range, rc::Rc};

use super::{Gpu, table::Table};

const FIRST_ENTRIES: u32 = 1 << 17;

pub struct Arena {
    pub(super) table: Table,
    gaps: Rc<RefCell<Gaps>>,
}

/// A stretch of the arena, which is free again when this is dropped.
pub struct Span {
    entries: Range<u32>,
    gaps: Rc<RefCell<Gaps>>,
}

impl Arena {
    pub fn new(gpu: &Gpu) -> Self {
        Self { table: Table::new(gpu, FIRST_ENTRIES), gaps: Rc::new(RefCell::new(Gaps::new(Table::MAX_ENTRIES))) }
    }

    pub fn add(&mut self, gpu: &Gpu, bytes: &[u8]) -> Option<Span> {
        let Some(entries) = self.gaps.borrow_mut().take(Table::entries_in(bytes)) else {
            log::warn!("a mesh of {} bytes is left out, as graphics memory is full", bytes.len());
            return None;
        };
        self.table.write(gpu, entries.start, bytes);
        Some(Span { entries, gaps: self.gaps.clone() })
    }

    pub fn bytes(&self) -> u64 {
        self.table.bytes()
    }
}

impl Span {
    pub fn first(&self) -> u32 {
        self.entries.start
    }
}

impl Drop for Span {
    fn drop(&mut self) {
        self.gaps.borrow_mut().give_back(self.entries.clone());
    }
}

/// The free ranges, in order and never touching.
struct Gaps(Vec<Range<u32>>);

impl Gaps {
    fn new(entries: u32) -> Self {
        Self(std::iter::once(0..entries).collect())
    }

    fn take(&mut self, entries: u32) -> Option<Range<u32>> {
        let gap = self.0.iter_mut().find(|gap| gap.len() >= entries as usize)?;
        gap.start += entries;
        let taken = gap.start - entries..gap.start;
        self.0.retain(|gap| !gap.is_empty());
        Some(taken)
    }

    fn give_back(&mut self, range: Range<u32>) {
        if range.is_empty() {
            return;
        }
        self.0.insert(self.0.partition_point(|gap| gap.start < range.start), range);
        self.0.dedup_by(|next, gap| {
            let touching = gap.end == next.start;
            if touching {
                gap.end = next.end;
            }
            touching
        });
    }
}

#[cfg(test)]
mod tests {
    use super::Gaps;

    #[test]
    fn freed_neighbours_join_into_one_gap() {
        let mut gaps = Gaps::new(30);
        let [first, second, third] = [10; 3].map(|entries| gaps.take(entries).unwrap());
        assert_eq!(gaps.take(1), None);
        gaps.give_back(third);
        gaps.give_back(first);
        assert_eq!(gaps.take(11), None);
        gaps.give_back(second);
        assert_eq!(gaps.take(30), Some(0..30));
    }
}
