//! Checks a set of dats, and shows its records.

mod deep;
mod retail;
mod show;
mod spread;
mod verify;

pub use deep::build_everything;
pub use show::{Found, ShowError, find};
pub use spread::Progress;
pub use verify::{Report, verify};
