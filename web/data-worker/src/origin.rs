//! Where packs come from when storage has not got them.

use browser::{Download, FetchError};
use pack::{Group, Manifest};
use web_sys::RequestCache;
use wire::Wire;

const GONE: u16 = 410;

pub struct Origin {
    url: String,
    pub manifest: Manifest,
}

impl Origin {
    /// Errors here and below are sentences for the player.
    pub async fn open(url: String) -> Result<Self, String> {
        let download = browser::fetch(&format!("{url}/manifest"), RequestCache::NoStore).await;
        let download =
            download.map_err(|error| format!("The game data is out of reach: {error}. Try again shortly."))?;
        let manifest = Manifest::from_bytes(&download.body.to_vec());
        Ok(Self { url, manifest: manifest.map_err(|_| "This page is out of date. Reload it.")? })
    }

    /// The browser's HTTP cache would hold a second copy, so it is only used where we cannot keep the first.
    pub async fn fetch(&self, groups: &[Group], we_keep_it: bool) -> Result<Download, String> {
        let url = format!("{}/{}/{}", self.url, self.manifest.version, pack::format_groups(groups));
        let cache = if we_keep_it { RequestCache::NoStore } else { RequestCache::Default };
        browser::fetch(&url, cache).await.map_err(|error| match error {
            FetchError::Status(GONE) => "The server's game data has changed. Reload the page.".to_owned(),
            error => format!("Game data is not arriving, as {error}. Trying again."),
        })
    }
}
