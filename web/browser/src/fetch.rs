//! HTTP GET, from a page or a worker.

use js_sys::{Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestCache, RequestInit, Response};

use crate::describe;

/// Long enough for the largest pack on a very slow line. Without it, a stalled download would be waited for for ever.
const TIMEOUT_MS: u32 = 180_000;

#[wasm_bindgen]
extern "C" {
    // Pages and workers both have this global.
    #[wasm_bindgen(js_name = fetch)]
    fn global_fetch(url: &str, options: &RequestInit) -> Promise;
}

#[derive(Debug)]
pub struct Download {
    pub body: Uint8Array,
    /// Its size on the wire, before it was decompressed.
    pub transferred: u64,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FetchError {
    #[error("the server answered with status {0}")]
    Status(u16),
    #[error("the server cannot be reached: {0}")]
    Network(String),
}

impl From<JsValue> for FetchError {
    fn from(thrown: JsValue) -> Self {
        Self::Network(describe(&thrown))
    }
}

/// Fetches at low priority, as nothing of ours is as urgent as the game's own traffic.
pub async fn fetch(url: &str, cache: RequestCache) -> Result<Download, FetchError> {
    let options = RequestInit::new();
    options.set_cache(cache);
    options.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MS)));
    Reflect::set(&options, &"priority".into(), &"low".into())?;
    let response: Response = JsFuture::from(global_fetch(url, &options)).await?.unchecked_into();
    if !response.ok() {
        return Err(FetchError::Status(response.status()));
    }
    let body = Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?);
    let stated = response.headers().get("content-length")?.and_then(|length| length.parse().ok());
    Ok(Download { transferred: stated.unwrap_or(body.length().into()), body })
}
