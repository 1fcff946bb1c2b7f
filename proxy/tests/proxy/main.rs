#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod bridge;
mod guards;
mod mock;
mod operations;
mod packs;
mod site;
