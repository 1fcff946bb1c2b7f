//! Records to meshes, textures, icons, layouts and sounds.

mod requests;
pub mod scene;
pub mod sound;

pub use dat::Urgency;
pub mod ui;

use dat::{Absent, Library};
pub use requests::{RawRecord, Request, Task, task};
use wire::Wire;

/// A request for something made from records, which the data worker answers.
pub trait Build {
    type Output: Wire;

    /// Asks for all it can before giving up with [`Absent::Pending`]. It is called again when data has come.
    fn build(&self, library: &Library) -> Result<Self::Output, Absent>;

    fn urgency(&self) -> Urgency {
        Urgency::Soon
    }
}
