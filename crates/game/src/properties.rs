//! An object's properties, and the counters that put updates to them in order.

use protocol::{
    PositionType, PropertyBool, PropertyDataId, PropertyFloat, PropertyInstanceId, PropertyInt, PropertyInt64,
    PropertyString, Quality, Table,
};
use rustc_hash::FxHashMap;
use wire::{DataId, ObjectId, Position};

/// A kind of property and a key.
type Slot = (u32, u32);

#[derive(Debug, Clone, Default)]
pub struct Properties {
    values: FxHashMap<Slot, Quality>,
    counters: FxHashMap<Slot, u8>,
}

macro_rules! getters {
    ($($name:ident: $variant:ident($key:ty) -> $value:ty;)*) => {$(
        pub fn $name(&self, key: $key) -> Option<$value> {
            match self.values.get(&Quality::$variant { key, value: Default::default() }.counter()) {
                Some(Quality::$variant { value, .. }) => Some(*value),
                _ => None,
            }
        }
    )*};
}

impl Properties {
    getters! {
        int: Int(PropertyInt) -> i32;
        int64: Int64(PropertyInt64) -> i64;
        bool: Bool(PropertyBool) -> bool;
        float: Float(PropertyFloat) -> f64;
        data_id: DataId(PropertyDataId) -> DataId;
        instance_id: InstanceId(PropertyInstanceId) -> ObjectId;
        position: Position(PositionType) -> Position;
        attribute: Attribute(protocol::Attribute) -> protocol::AttributeState;
        vital: Vital(protocol::Vital) -> protocol::VitalState;
        skill: Skill(protocol::Skill) -> protocol::SkillState;
    }

    pub fn string(&self, key: PropertyString) -> Option<&str> {
        match self.values.get(&Quality::String { key, value: String::new() }.counter()) {
            Some(Quality::String { value, .. }) => Some(value),
            _ => None,
        }
    }

    /// An integer that counts something: zero if it is absent or negative.
    pub fn count(&self, key: PropertyInt) -> u32 {
        self.int(key).and_then(|value| value.try_into().ok()).unwrap_or(0)
    }

    /// Like [`Self::count`], for the long integers.
    pub fn count64(&self, key: PropertyInt64) -> u64 {
        self.int64(key).and_then(|value| value.try_into().ok()).unwrap_or(0)
    }

    pub(crate) fn set(&mut self, quality: Quality) {
        self.values.insert(quality.counter(), quality);
    }

    pub(crate) fn set_all<K, V>(&mut self, table: Option<Table<K, V>>, quality: fn(K, V) -> Quality) {
        table.into_iter().flatten().for_each(|(key, value)| self.set(quality(key, value)));
    }

    /// Whether an update is the newest seen, in which case its counter is kept. The first is always taken.
    pub(crate) fn admit(&mut self, quality: &Quality, incoming: u8) -> bool {
        let held = self.counters.entry(quality.counter()).or_insert(incoming);
        let wrapped = incoming.abs_diff(*held) > u8::MAX / 2;
        let newest = if wrapped { incoming <= *held } else { incoming >= *held };
        if newest {
            *held = incoming;
        }
        newest
    }
}

impl From<protocol::Properties> for Properties {
    fn from(tables: protocol::Properties) -> Self {
        let mut all = Self::default();
        all.set_all(tables.ints, |key, value| Quality::Int { key, value });
        all.set_all(tables.int64s, |key, value| Quality::Int64 { key, value });
        all.set_all(tables.bools, |key, value| Quality::Bool { key, value });
        all.set_all(tables.floats, |key, value| Quality::Float { key, value });
        all.set_all(tables.strings, |key, value| Quality::String { key, value });
        all.set_all(tables.data_ids, |key, value| Quality::DataId { key, value });
        all.set_all(tables.instance_ids, |key, value| Quality::InstanceId { key, value });
        all.set_all(tables.positions, |key, value| Quality::Position { key, value });
        all
    }
}
