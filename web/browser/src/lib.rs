//! Browser glue shared by the page and its workers.

pub mod channel;
mod clock;
mod console;
mod failures;
mod fetch;
pub mod net;
mod store;

pub use clock::now;
pub use console::{describe, start_logging};
pub use failures::failed_ids;
pub use fetch::{Download, FetchError, fetch};
pub use store::{Store, StoreError};
