#![allow(clippy::unwrap_used, reason = "test helpers should fail the test")]

mod container;
mod damage;
mod expected;
mod library;
mod pixels;
mod vectors;
