//! Which records travel together, and the pack format.
//!
//! Retail's ids are scattered, so no fixed grouping suits them: a pack for each shared record takes thousands of
//! requests, and a pack for each range of ids is mostly waste. A pack is therefore made to order. The [`Loader`] runs
//! every waiting job, merges what they all lack into one list of [`Group`]s, and has that fetched as one [`Pack`].
//! Nothing travels twice, and a scene takes about as many requests as its references are deep.

mod gather;
mod group;
mod loader;
mod manifest;
pub mod messages;
mod pack;

pub use gather::gather;
pub use group::{Group, MAX_GROUPS, format_groups, parse_groups};
pub use loader::{Errand, Finished, JobId, Loader, Ticket};
pub use manifest::{Iterations, Manifest, Version};
pub use pack::{Pack, PackId};
