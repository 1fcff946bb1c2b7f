//! Key maps.

use super::prelude::*;

/// This layout is unproven.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct MasterInputMap {
    pub id: DataId,
    #[wire(with = NARROW)]
    pub name: String,
    #[serde(serialize_with = "as_hex")]
    pub guid: [u8; 16],
    pub devices: Vec<InputDevice>,
    pub meta_keys: Vec<Control>,
    pub input_maps: Table<u32, Vec<Binding>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct InputDevice {
    pub kind: u8,
    #[serde(serialize_with = "as_hex")]
    pub guid: [u8; 16],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Control {
    pub key: u32,
    pub modifier: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Binding {
    pub control: Control,
    pub activation: u32,
    pub action: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct ActionMap {
    pub id: DataId,
    #[wire(with = table::<Hashed>().of(table::<Hashed>()))]
    pub input_maps: Table<u32, Table<u32, InputAction>>,
    pub string_table: DataId,
    #[wire(with = table::<Hashed>())]
    pub conflicts: Table<u32, InputConflicts>,
}

/// Readers differ on how the first four fields divide their bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct InputAction {
    pub magic: u32,
    pub unknown: u8,
    pub toggle_type: u32,
    pub dummy_list_length: u32,
    pub class: u32,
    pub name: u32,
    pub description: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct InputConflicts {
    pub input_map: u32,
    pub conflicting_input_maps: Vec<u32>,
}
