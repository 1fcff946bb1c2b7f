//! What both ends do once they share keys: number, split and keep what they send; check, order and join what arrives.

mod inbound;
mod outbound;

pub use inbound::{Fault, Inbound, Limits};
pub use outbound::Outbound;

/// Numbered packets start here in both directions.
const FIRST_SEQUENCE: u32 = 2;

/// Messages are counted across all queues, from these numbers.
pub const FIRST_CLIENT_MESSAGE: u32 = 1;
pub const FIRST_SERVER_MESSAGE: u32 = 0;
