//! How the browser's storage is laid out: `docs/data.md` lists the keys.
//!
//! Sizes are in the keys so that use can be measured without reading anything: browsers only tell secure sites.

use browser::{Store, StoreError};
use js_sys::Uint8Array;
use pack::Version;
use pack::messages::{Shelf, Usage};
use wasm_bindgen::{JsCast, JsValue};
use wire::Wire;

/// The number is the version of that layout.
pub const DATABASE: &str = "portalspace-1";

pub fn root(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Downloads => "data/",
        Shelf::OwnFiles => "files/",
    }
}

/// Everything kept for one version of the dats is under this.
pub fn folder(version: Version) -> String {
    format!("{}{version}/", root(Shelf::Downloads))
}

pub fn size_in(key: &str) -> u64 {
    key.rsplit_once('#').and_then(|(_, size)| size.parse().ok()).unwrap_or(0)
}

pub async fn usage(store: &Store) -> Result<Usage, StoreError> {
    let total = async |shelf| store.keys(root(shelf)).await.map(|keys| keys.iter().map(|key| size_in(key)).sum());
    Ok(Usage { downloads: total(Shelf::Downloads).await?, own_files: total(Shelf::OwnFiles).await? })
}

pub fn encode(value: &impl Wire) -> Uint8Array {
    value.to_bytes().unwrap_or_default().as_slice().into()
}

pub fn decode<T: Wire>(value: &JsValue) -> Option<T> {
    T::from_bytes(&bytes(value)?).ok()
}

pub fn bytes(value: &JsValue) -> Option<Vec<u8>> {
    value.dyn_ref().map(Uint8Array::to_vec)
}
