//! What the scene costs.

use std::collections::VecDeque;

use super::stage;

const FRAMES_KEPT: usize = 1024;

#[derive(Clone, Default)]
pub struct Stats {
    /// Empty while there is no graphics device.
    pub backend: &'static str,
    pub counters: render::Counters,
    pub timings: Timings,
}

#[derive(Clone, Default)]
pub struct Timings {
    pub frames: u32,
    /// The script time of the latest frames, oldest first, advancing the game included.
    pub milliseconds: VecDeque<f32>,
}

impl Timings {
    pub fn record(&mut self, seconds: f64) {
        if self.milliseconds.len() == FRAMES_KEPT {
            self.milliseconds.pop_front();
        }
        self.milliseconds.push_back((seconds * 1000.0) as f32);
        self.frames += 1;
    }
}

pub fn stats() -> Stats {
    let stats = |stage: &mut stage::Stage| Stats {
        backend: stage.screen.backend(),
        counters: stage.scene.counters(),
        timings: stage.timings.clone(),
    };
    stage::with(stats).unwrap_or_default()
}
