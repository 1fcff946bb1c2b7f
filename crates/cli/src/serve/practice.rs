//! The built-in server.

use std::path::Path;

use anyhow::{Result, bail};
use proxy::GameServer;

use super::settings::PRACTICE;

/// Starts it on the given dats, or on the practice world's own. It runs until the second value is dropped.
pub fn start(_dats: Option<&Path>) -> Result<(GameServer, ())> {
    bail!("this build has no {PRACTICE} server: name one with --server")
}
