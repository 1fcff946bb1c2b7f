//! The records made so far, and ids for those that nothing needs to know by number.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use dat::{Identified, RecordSet};
use rustc_hash::FxHashMap;
use wire::DataId;

/// Where each kind's spare ids begin. Lower ones are retail's well-known ids, and those that this crate fixes.
pub mod spare {
    pub const MESH: u32 = 0x0100_1000;
    pub const SETUP: u32 = 0x0200_1000;
    pub const ANIMATION: u32 = 0x0300_1000;
    pub const PALETTE: u32 = 0x0400_1000;
    pub const TEXTURE: u32 = 0x0500_1000;
    pub const IMAGE: u32 = 0x0601_0000;
    pub const SURFACE: u32 = 0x0800_1000;
    pub const ENVIRONMENT: u32 = 0x0D00_1000;
    pub const DEGRADE: u32 = 0x1100_1000;
    pub const SCENE: u32 = 0x1200_1000;
    pub const EMITTER: u32 = 0x3200_1000;
    pub const SCRIPT: u32 = 0x3300_1000;
}

#[derive(Default)]
pub struct Archive {
    pub records: RecordSet,
    used: BTreeMap<u32, u32>,
    by_content: FxHashMap<(u32, Vec<u8>), DataId>,
}

impl Archive {
    /// The next unused id from one of [`spare`].
    pub fn fresh(&mut self, first: u32) -> DataId {
        let used = self.used.entry(first).or_default();
        *used += 1;
        DataId(first + *used - 1)
    }

    /// Files a record under a spare id, unless the same one is there already.
    pub fn share<T: Identified<Id = DataId>>(
        &mut self,
        first: u32,
        mut record: T,
        id: fn(&mut T) -> &mut DataId,
    ) -> DataId {
        let content = (first, record.encode().unwrap_or_default());
        if let Some(&known) = self.by_content.get(&content) {
            return known;
        }
        *id(&mut record) = self.fresh(first);
        self.records.add(&record);
        self.by_content.insert(content, record.id());
        record.id()
    }
}

impl Deref for Archive {
    type Target = RecordSet;

    fn deref(&self) -> &RecordSet {
        &self.records
    }
}

impl DerefMut for Archive {
    fn deref_mut(&mut self) -> &mut RecordSet {
        &mut self.records
    }
}
