//! Where packs come from when storage has not got them.

use browser::{Download, FetchError};
use dat::Dats;
use pack::{Group, Manifest};
use web_sys::RequestCache;
use wire::Wire;

use crate::own::Own;

const GONE: u16 = 410;

pub enum Origin {
    /// The URL under which the proxy has this version's packs.
    Proxy(String),
    OwnFiles(Box<Dats>),
}

impl Origin {
    /// Errors here and below are sentences for the player.
    pub async fn open(packs: Option<&str>, own: &Own) -> Result<(Self, Manifest), String> {
        let Some(url) = packs else {
            let dats = own.open().await?;
            let manifest = Manifest::of(&dats).map_err(|error| format!("{error}. Choose it again."))?;
            return Ok((Self::OwnFiles(Box::new(dats)), manifest));
        };
        let download = browser::fetch(&format!("{url}/manifest"), RequestCache::NoStore).await;
        let download = download.map_err(|error| format!("There is no game data, as {error}. Reload in a moment."))?;
        let manifest =
            Manifest::from_bytes(&download.body.to_vec()).map_err(|_| "This page is out of date. Reload it.")?;
        Ok((Self::Proxy(format!("{url}/{}", manifest.version)), manifest))
    }

    /// The browser's HTTP cache would hold a second copy, so it is only used where we cannot keep the first.
    pub async fn fetch(&self, groups: &[Group], we_keep_it: bool) -> Result<Download, String> {
        match self {
            Self::Proxy(url) => {
                let cache = if we_keep_it { RequestCache::NoStore } else { RequestCache::Default };
                let download = browser::fetch(&format!("{url}/{}", pack::format_groups(groups)), cache).await;
                download.map_err(|error| match error {
                    FetchError::Status(GONE) => "The server's game data has changed. Reload the page.".to_owned(),
                    error => format!("Game data is not arriving, as {error}. Trying again."),
                })
            }
            Self::OwnFiles(dats) => {
                let pack = pack::gather(dats, groups);
                let pack =
                    pack.map_err(|error| format!("Your {} can no longer be read. Reload the page.", error.file))?;
                Ok(Download { body: pack.seal().unwrap_or_default().as_slice().into(), transferred: 0 })
            }
        }
    }
}
