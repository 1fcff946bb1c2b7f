//! What the page and the data worker say to each other. Each posts a `Vec` of these.

use dat::Urgency;
use wire::Wire;

use crate::{JobId, Manifest};

#[derive(Debug, Wire)]
pub enum ToWorker {
    /// Changes to the packs under this URL. Unfinished jobs start again on them.
    Open {
        packs: String,
    },
    Build {
        job: JobId,
        urgency: Urgency,
        kind: u8,
        request: Vec<u8>,
    },
    Cancel(JobId),
}

#[derive(Debug, Wire)]
pub enum ToPage {
    /// An error is a sentence for the player.
    Opened(Result<Manifest, String>),
    /// No output means that the records are missing.
    Built {
        job: JobId,
        output: Option<Vec<u8>>,
    },
    Progress(Progress),
}

#[derive(Clone, Debug, Default, PartialEq, Wire)]
pub struct Progress {
    /// Unfinished jobs that the player is waiting for.
    pub waiting: u32,
    /// How many such jobs have finished since none was waiting.
    pub done: u32,
    /// Unfinished jobs that play goes on without.
    pub background: u32,
    /// Bytes that have come over the network.
    pub downloaded: u64,
    /// Why nothing is arriving, as a sentence for the player.
    pub trouble: Option<String>,
}

impl Progress {
    /// From 0 to 1. It can fall, when more is asked for.
    pub fn fraction(&self) -> f32 {
        if self.waiting == 0 { 1.0 } else { self.done as f32 / (self.done + self.waiting) as f32 }
    }

    pub fn is_idle(&self) -> bool {
        self.waiting + self.background == 0
    }
}
