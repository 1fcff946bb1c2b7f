//! Waves as files that any player understands.

use dat::{Absent, Library, Wave};
use wire::{DataId, Wire};

use crate::Build;

const MP3_FORMAT: [u8; 2] = 0x55_u16.to_le_bytes();

/// A wave, for the browser to decode.
#[derive(Clone, Copy, Debug, Wire)]
pub struct Sample(pub DataId);

impl Build for Sample {
    type Output = Vec<u8>;

    fn build(&self, library: &Library) -> Result<Vec<u8>, Absent> {
        Ok(playable(&*library.get(self.0)?).0)
    }
}

/// A WAV or MP3 file, and its usual ending.
pub fn playable(wave: &Wave) -> (Vec<u8>, &'static str) {
    if wave.header.starts_with(&MP3_FORMAT) {
        return (wave.data.clone(), "mp3");
    }
    let chunk =
        |name: &[u8; 4], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat();
    (chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", &wave.header), chunk(b"data", &wave.data)].concat()), "wav")
}
