//! Browser glue shared by the page and its workers.

pub mod channel;
mod clock;
mod console;
pub mod net;

pub use clock::now;
pub use console::{describe, start_logging};
