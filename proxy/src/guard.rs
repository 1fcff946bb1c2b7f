//! Who is asking, and whether a browser may ask it for them.

use crate::config::{Config, Origin};
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName};
use std::net::IpAddr;

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");
/// Where `trunk serve` shows the page, passing its requests on to us.
const DEVELOPMENT_PORT: u16 = 8080;
/// Endings that nobody can register, so that no outside site can point such a name at this machine.
const LOCAL_ENDINGS: [&str; 7] = [".localhost", ".local", ".lan", ".internal", ".home.arpa", ".test", ".example"];

pub struct Guard {
    origins: Vec<Origin>,
    trusted_proxies: Vec<IpAddr>,
    metrics_from: Vec<IpAddr>,
}

impl Guard {
    pub fn new(config: &Config) -> Self {
        let canonical = |addresses: &[IpAddr]| addresses.iter().map(IpAddr::to_canonical).collect();
        Self {
            origins: config.origins.iter().filter_map(|origin| Origin::parse(origin)).collect(),
            trusted_proxies: canonical(&config.trusted_proxies),
            metrics_from: canonical(&config.metrics_from),
        }
    }

    pub fn trusts(&self, peer: IpAddr) -> bool {
        self.trusted_proxies.contains(&peer)
    }

    /// The nearest sender that is not one of the operator's proxies. What it claims about earlier ones is ignored.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all(FORWARDED_FOR).iter().rev();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let mut hops = hops.map_while(|hop| hop.trim().parse::<IpAddr>().ok());
        let mut client = peer;
        while let Some(hop) = hops.next().filter(|_| self.trusts(client)) {
            client = hop.to_canonical();
        }
        client
    }

    /// Stops a site that points its own name at this machine (DNS rebinding) from being same-origin with us.
    pub fn allows_host(&self, headers: &HeaderMap) -> bool {
        host(headers).is_some_and(|authority| {
            let name = authority.host().to_ascii_lowercase();
            let local = !name.contains('.') || LOCAL_ENDINGS.iter().any(|ending| name.ends_with(ending));
            local || address(&name).is_some() || self.origins.iter().any(|origin| origin.host == name)
        })
    }

    /// Browsers always send `Origin` with a WebSocket. Other programs could send any, so they need none.
    pub fn allows_origin(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(ORIGIN) else { return true };
        let (Some(origin), Some(host)) = (origin.to_str().ok().and_then(Origin::parse), host(headers)) else {
            return false;
        };
        let scheme = if origin.secure { "https" } else { "http" };
        let same = Origin::parse(&format!("{scheme}://{host}")).is_some_and(|own| own == origin);
        let on_this_machine = peer.is_loopback() && is_loopback(host.host()) && is_loopback(&origin.host);
        same || self.origins.contains(&origin) || (on_this_machine && origin.port == DEVELOPMENT_PORT)
    }

    /// A proxy on this machine that nobody named would make the whole world look local.
    pub fn allows_metrics(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        let client = self.client(peer, headers);
        self.metrics_from.contains(&client) || (peer.is_loopback() && !headers.contains_key(FORWARDED_FOR))
    }
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(HOST)?.to_str().ok()?.parse().ok()
}

fn address(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok()
}

fn is_loopback(host: &str) -> bool {
    host == "localhost" || address(host).is_some_and(|address| address.is_loopback())
}
