//! What an operator decides.

use crate::Site;
use axum::Router;
use axum::http::Uri;
use serde::{Deserialize, Serialize};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

#[derive(Default)]
pub struct Config {
    pub servers: Vec<GameServer>,
    pub site: Site,
    /// Public addresses of this site, such as `https://play.example.com`. Local names and IP addresses need none.
    pub origins: Vec<String>,
    /// Reverse proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// Who may read `/metrics`, besides this machine.
    pub metrics_from: Vec<IpAddr>,
    pub limits: Limits,
}

/// A server that players may be bridged to.
#[derive(Clone)]
pub struct GameServer {
    pub name: String,
    /// `HOST:PORT` of its main port. The name is looked up for each player, so dynamic DNS works.
    pub address: String,
    pub practice: bool,
    /// Serves its record packs. Without one, players bring their own dats.
    pub packs: Option<Router>,
}

/// Each default is far above what real play needs.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub players: NonZeroU32,
    pub players_per_address: NonZeroU32,
    pub http_connections: NonZeroU32,
    pub http_connections_per_address: NonZeroU32,
    /// From one player. A burst of four seconds' worth is allowed.
    pub datagrams_per_second: NonZeroU32,
    /// The size of each socket buffer that can fill on behalf of a slow player.
    pub queued_bytes: NonZeroU32,
    /// For a request's headers, and for a WebSocket's first frame.
    pub handshake_seconds: NonZeroU32,
    /// For a WebSocket that neither sends nor reads.
    pub idle_seconds: NonZeroU32,
    pub resume_seconds: u32,
    /// How long players may stay once shutdown begins.
    pub drain_seconds: u32,
}

impl Default for Limits {
    fn default() -> Self {
        let count = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        Self {
            players: count(4096),
            players_per_address: count(32),
            http_connections: count(4096),
            http_connections_per_address: count(128),
            datagrams_per_second: count(500),
            queued_bytes: count(256 * 1024),
            handshake_seconds: count(20),
            idle_seconds: count(60),
            resume_seconds: transport::bridge::RESUME_WINDOW.as_secs() as u32,
            drain_seconds: 30,
        }
    }
}

pub(crate) fn seconds(count: impl Into<u32>) -> Duration {
    Duration::from_secs(count.into().into())
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConfigError {
    #[error("the server name {0:?} must be made of letters, digits, '-' and '_'")]
    ServerName(String),
    #[error("two servers are named {0:?}")]
    RepeatedServer(String),
    #[error("the server address {0:?} must be HOST:PORT, with a port from 1 to 65534, as the next port is used too")]
    ServerAddress(String),
    #[error("the origin {0:?} must be a scheme and a host alone, such as https://play.example.com")]
    Origin(String),
}

impl Config {
    pub fn check(&self) -> Result<(), ConfigError> {
        for (index, GameServer { name, address, .. }) in self.servers.iter().enumerate() {
            if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)) {
                return Err(ConfigError::ServerName(name.clone()));
            }
            if self.servers.iter().take(index).any(|earlier| earlier.name == *name) {
                return Err(ConfigError::RepeatedServer(name.clone()));
            }
            let port = address.rsplit_once(':').filter(|(host, _)| !host.is_empty() && !host.contains('/'));
            if !port.is_some_and(|(_, port)| port.parse().is_ok_and(|port| (1..u16::MAX).contains(&port))) {
                return Err(ConfigError::ServerAddress(address.clone()));
            }
        }
        let unusable = self.origins.iter().find(|origin| Origin::parse(origin).is_none());
        unusable.map_or(Ok(()), |origin| Err(ConfigError::Origin(origin.clone())))
    }
}

/// A web origin, in a form that compares as browsers do.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub secure: bool,
    pub host: String,
    pub port: u16,
}

impl Origin {
    pub fn parse(text: &str) -> Option<Self> {
        let uri: Uri = text.parse().ok()?;
        let (secure, usual_port) = match uri.scheme_str()? {
            "http" => (false, 80),
            "https" => (true, 443),
            _ => return None,
        };
        let bare = uri.path() == "/" && uri.query().is_none() && !text.contains(['@', '*', '#']);
        let host = uri.host().filter(|host| bare && !host.is_empty())?.to_ascii_lowercase();
        Some(Self { secure, host, port: uri.port_u16().unwrap_or(usual_port) })
    }
}
