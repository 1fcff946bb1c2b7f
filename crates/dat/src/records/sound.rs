//! Samples, and the tables that choose among them.

use super::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Wave {
    pub id: DataId,
    #[serde(skip)]
    pub header_count: u32,
    #[serde(skip)]
    pub data_count: u32,
    /// A `WAVEFORMATEX`, as in the `fmt ` chunk of a WAV file.
    #[wire(count = header_count)]
    #[serde(serialize_with = "as_hex")]
    pub header: Vec<u8>,
    #[wire(count = data_count)]
    #[serde(serialize_with = "as_hex")]
    pub data: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SoundTable {
    pub id: DataId,
    pub unknown: u32,
    /// No reader is known to use these.
    pub defaults: Vec<SoundEntry>,
    /// By kind of sound.
    #[wire(with = table::<Bucketed>())]
    pub sounds: Table<u32, SoundChoices>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SoundChoices {
    pub entries: Vec<SoundEntry>,
    pub unknown: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SoundEntry {
    pub wave: DataId,
    pub priority: f32,
    pub probability: f32,
    pub volume: f32,
}
