//! Serves a set of dats as packs.
//!
//! `GET manifest` names the dats' version, and `GET VERSION/GROUPS` is a pack, which never changes. Packs are made
//! on a few threads that leave the bridge a core, and the most recent are kept, as new players ask for the same ones.

mod cache;
mod encoding;

use std::sync::{Arc, Mutex, PoisonError};

use axum::Router;
use axum::extract::{Path, State};
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, RETRY_AFTER, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use bytes::Bytes;
use cache::Cache;
use dat::Dats;
use encoding::Encoding;
use pack::{Group, Manifest};
use tokio::sync::Semaphore;
use wire::Wire;

const BINARY: &str = "application/octet-stream";
const CACHE_BYTES: usize = 64 << 20;
/// Requests that may wait for a pack to be made. A player has at most six under way.
const MAX_WAITING: usize = 512;

struct Packs {
    dats: Arc<Dats>,
    manifest: Manifest,
    cache: Mutex<Cache<(String, Encoding)>>,
    queue: Semaphore,
    workers: Arc<Semaphore>,
}

/// Reads little of a large file, so it is ready at once. Fails if one is cut short.
pub fn router(dats: Arc<Dats>) -> Result<Router, dat::Error> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let packs = Packs {
        manifest: Manifest::of(&dats)?,
        dats,
        cache: Mutex::new(Cache::new(CACHE_BYTES)),
        queue: Semaphore::new(MAX_WAITING),
        workers: Arc::new(Semaphore::new((cores - 1).max(2))),
    };
    Ok(Router::new()
        .route("/manifest", get(manifest))
        .route("/{version}/{groups}", get(pack))
        .with_state(Arc::new(packs)))
}

async fn manifest(State(packs): State<Arc<Packs>>) -> Response {
    match packs.manifest.to_bytes() {
        Ok(bytes) => ([(CONTENT_TYPE, BINARY), (CACHE_CONTROL, "no-store")], bytes).into_response(),
        Err(error) => failed(&error),
    }
}

async fn pack(
    State(packs): State<Arc<Packs>>,
    Path((version, names)): Path<(String, String)>,
    headers: HeaderMap,
) -> Response {
    if version != packs.manifest.version.to_string() {
        return refuse(StatusCode::GONE, "The game data has changed. Reload the page.\n");
    }
    let Some(groups) = pack::parse_groups(&names) else {
        return refuse(StatusCode::BAD_REQUEST, "That is not a sorted list of records, or it is too long.\n");
    };
    let encoding = Encoding::best_for(&headers);
    let key = (names, encoding);
    let cached = packs.cache().get(&key);
    let body = match cached {
        Some(body) => body,
        None => match packs.make(groups, key).await {
            Ok(body) => body,
            Err(refusal) => return *refusal,
        },
    };
    let headers = [
        (CONTENT_TYPE, BINARY),
        (CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (VARY, ACCEPT_ENCODING.as_str()),
    ];
    (headers, encoding.name().map(|name| [(CONTENT_ENCODING, name)]), body).into_response()
}

impl Packs {
    fn cache(&self) -> std::sync::MutexGuard<'_, Cache<(String, Encoding)>> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn make(self: &Arc<Self>, groups: Vec<Group>, key: (String, Encoding)) -> Result<Bytes, Box<Response>> {
        let busy = || ([(RETRY_AFTER, "1")], refuse(StatusCode::SERVICE_UNAVAILABLE, "Busy.\n")).into_response();
        let _place = self.queue.try_acquire().map_err(|_| busy())?;
        let worker = self.workers.clone().acquire_owned().await.map_err(|_| busy())?;
        let packs = self.clone();
        let made = tokio::task::spawn_blocking(move || -> Result<Bytes, Box<dyn std::error::Error + Send + Sync>> {
            // Held here, as the work goes on even if the player hangs up.
            let _worker = worker;
            let body = Bytes::from(key.1.compress(pack::gather(&packs.dats, &groups)?.seal()?)?);
            let weight = body.len() + 2 * key.0.len();
            packs.cache().insert(key, body.clone(), weight);
            Ok(body)
        });
        Ok(made.await.map_err(|error| failed(&error))?.map_err(|error| failed(&error))?)
    }
}

fn refuse(status: StatusCode, reason: &'static str) -> Response {
    (status, [(CACHE_CONTROL, "no-store")], reason).into_response()
}

fn failed(error: &dyn std::fmt::Display) -> Response {
    tracing::error!(%error, "cannot serve the dats");
    refuse(StatusCode::INTERNAL_SERVER_ERROR, "The game data cannot be read. The server's log says why.\n")
}
