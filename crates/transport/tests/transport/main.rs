#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod handshake;
mod malformed;
mod pair;
mod reliability;
mod vectors;
