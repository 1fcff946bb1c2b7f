//! The product as a player meets it. Run these with `cargo xtask e2e [FILTER]`.

#![expect(clippy::unwrap_used, reason = "clippy does not know the helpers here for tests")]

mod cells;
mod company;
mod controls;
mod data;
mod evening;
mod hud;
mod inventory;
mod login;
mod network;
mod nginx;
mod options;
mod play;
mod real_ace;
mod scene;
mod sound;
mod trading;
