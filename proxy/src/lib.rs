//! The WebSocket to UDP bridge, record packs and static files.
//!
//! It is closed by default: it reaches only the servers in its [`Config`], and serves only pages of its own origin.

mod admission;
mod bridge;
mod config;
mod guard;
mod listen;
mod metrics;
pub mod packs;
mod routes;
mod site;

pub use bridge::look_up;
pub use config::{Config, ConfigError, GameServer, Limits};
pub use listen::{runtime, serve, signals};
pub use site::Site;
