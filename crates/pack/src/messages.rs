//! What the page and the data worker say to each other. Each posts a `Vec` of these.

use dat::{Patch, Urgency};
use wire::Wire;

use crate::{JobId, Manifest};

#[derive(Debug, Wire)]
pub enum ToWorker {
    /// Changes to a server's dats: the packs under a URL, or else the player's own files. Unfinished jobs start again.
    Open {
        server: String,
        packs: Option<String>,
    },
    Build {
        job: JobId,
        urgency: Urgency,
        kind: u8,
        request: Vec<u8>,
    },
    Cancel(JobId),
    /// From the server whose dats are open.
    Patch(Patch),
    StopCopying,
    Clear(Shelf),
    Measure,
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
    /// Cell records that a patch has purged, and that only the game server has. Repeated until they come.
    Purged(Vec<u32>),
    Progress(Progress),
    OwnFiles(OwnFiles),
    /// An error is a sentence for the player.
    Usage(Result<Usage, String>),
}

/// A part of the browser's storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub enum Shelf {
    /// Packs and patches.
    Downloads,
    OwnFiles,
}

/// The bytes on each [`Shelf`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Wire)]
pub struct Usage {
    pub downloads: u64,
    pub own_files: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Wire)]
pub struct OwnFiles {
    /// In the order of [`dat::DatKind::ALL`].
    pub files: [OwnFile; 4],
    pub is_copying: bool,
    /// Sentences on what was wrong with the files last picked, or with keeping them.
    pub faults: Vec<String>,
    /// Rises whenever a file is added or removed, so that the dats must be opened again.
    pub edition: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire)]
pub struct OwnFile {
    /// It is wholly in storage, or was picked since the page loaded.
    pub is_usable: bool,
    /// How much of it is in storage, from 0 to 100.
    pub percent_kept: u8,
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
