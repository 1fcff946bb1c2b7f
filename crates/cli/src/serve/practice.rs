//! The built-in server.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use practice_server::{Running, Server};
use practice_world::Recipe;
use proxy::GameServer;

use super::settings::PRACTICE;

/// Starts it on the given dats, or on the practice world's own. It runs until the second value is dropped.
pub fn start(folder: Option<&Path>) -> Result<(GameServer, Running)> {
    let (dats, population) = match folder {
        Some(folder) => {
            let dats = super::open_dats(folder)?;
            (dats.clone(), Recipe::of(&dat::Library::over(dats)).map(Recipe::population))
        }
        None => (Arc::new(Recipe::default().records().to_dats()?), Some(Recipe::default().population())),
    };
    let packs = Some(proxy::packs::router(dats.clone())?);
    let seed = RandomState::new().hash_one(());
    let running =
        practice_server::start(Server::new(dats, population, seed)).context("cannot start the practice server")?;
    tracing::debug!("the practice server is on UDP {}", running.address());
    Ok((GameServer { name: PRACTICE.into(), address: running.address().to_string(), practice: true, packs }, running))
}
