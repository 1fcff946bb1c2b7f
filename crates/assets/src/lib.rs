//! Records to meshes, textures, icons, layouts and sounds.

use dat::{Absent, Library};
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

/// Whose records are fetched first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Wire)]
pub enum Urgency {
    /// The player cannot move without it: ground and collision.
    Now,
    /// It is missed until it comes: meshes, small textures, the interface.
    Soon,
    /// Play goes on without it: full textures, the far distance, sounds.
    Later,
}
