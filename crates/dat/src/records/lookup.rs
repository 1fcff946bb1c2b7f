//! Records that describe the dats themselves.

use super::prelude::*;

/// Names for the values of an enum.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct EnumMapper {
    pub id: DataId,
    /// Another that this one extends.
    pub base: DataId,
    #[wire(with = table::<Hashed>().of(NARROW))]
    pub names: Table<u32, String>,
}

/// Ids by the numbers that programs know them by. Those from 0x27000000 up are meant to be read both ways.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct EnumIdMap {
    pub id: DataId,
    #[wire(with = table::<Hashed>())]
    pub client_ids: Table<u32, DataId>,
    #[wire(with = table::<Hashed>().of(NARROW))]
    pub client_names: Table<u32, String>,
    #[wire(with = table::<Hashed>())]
    pub server_ids: Table<u32, DataId>,
    #[wire(with = table::<Hashed>().of(NARROW))]
    pub server_names: Table<u32, String>,
}

impl EnumIdMap {
    /// The map of maps in retail. The portal dat's header has the last word.
    pub const MASTER: DataId = DataId(0x2500_0000);

    pub fn id_of(&self, row: u32) -> Option<DataId> {
        self.client_ids.get(row)?.some()
    }
}

/// The revisions that a file holds. Every file has one.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Iteration {
    pub total: u32,
    /// A run of revisions is its length, negated, and then its first number.
    #[wire(with = ToEnd(Plain))]
    pub runs: Vec<i32>,
}

impl Iteration {
    pub const ID: DataId = DataId(0xFFFF_0001);

    /// Every revision from the first.
    pub fn up_to(total: u32) -> Self {
        Self { total, runs: if total == 0 { Vec::new() } else { vec![total.cast_signed().wrapping_neg(), 1] } }
    }
}
