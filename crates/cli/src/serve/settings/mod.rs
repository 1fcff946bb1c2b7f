//! Flags, environment and a TOML file, in that order of precedence, merged into one set of settings.

use std::fs;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use serde::Deserialize;

const DEFAULT_LISTEN: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8420);
pub const PRACTICE: &str = "practice";

#[derive(clap::Args)]
pub struct Arguments {
    /// Address to serve the page on [default: 127.0.0.1:8420]
    #[arg(long, value_name = "ADDR", env = "PORTALSPACE_LISTEN")]
    listen: Option<SocketAddr>,
    /// A game server to offer. With none, the practice world is served
    #[arg(long, value_name = "NAME=HOST:PORT", env = "PORTALSPACE_SERVERS", value_delimiter = ',', value_parser = pair)]
    server: Vec<(String, String)>,
    /// Folder of dat files, for one server or for all that name none
    #[arg(long, value_name = "[NAME=]DIR", env = "PORTALSPACE_DATS", value_delimiter = ';')]
    dats: Vec<String>,
    /// Public address of this site, such as https://play.example.com
    #[arg(long, value_name = "URL", env = "PORTALSPACE_ORIGINS", value_delimiter = ',')]
    origin: Vec<String>,
    /// Reverse proxy whose X-Forwarded-For is believed
    #[arg(long, value_name = "IP", env = "PORTALSPACE_TRUSTED_PROXIES", value_delimiter = ',')]
    trusted_proxy: Vec<IpAddr>,
    /// Address that may read /metrics, besides this machine
    #[arg(long, value_name = "IP", env = "PORTALSPACE_METRICS_FROM", value_delimiter = ',')]
    metrics_from: Vec<IpAddr>,
    /// Changes a limit, such as players=200
    #[arg(long, value_name = "NAME=NUMBER", env = "PORTALSPACE_LIMITS", value_delimiter = ',', value_parser = pair)]
    limit: Vec<(String, String)>,
    /// [default: text]
    #[arg(long, env = "PORTALSPACE_LOG_FORMAT")]
    log_format: Option<LogFormat>,
    /// [default: info]
    #[arg(long, env = "PORTALSPACE_LOG_LEVEL")]
    log_level: Option<LogLevel>,
    /// Serves the client from this folder, not the one built in
    #[arg(long, value_name = "DIR", env = "PORTALSPACE_WEB")]
    web: Option<PathBuf>,
    /// TOML file of settings. Flags and the environment override it
    #[arg(long, value_name = "FILE", env = "PORTALSPACE_CONFIG")]
    config: Option<PathBuf>,
}

fn pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.into(), value.into())).ok_or("it needs a name, '=' and a value")
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum LogLevel {
    Error,
    Warn,
    #[default]
    Info,
    Debug,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Server {
    pub name: String,
    pub address: String,
    pub dats: Option<PathBuf>,
}

/// Also the layout of the file.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub listen: SocketAddr,
    #[serde(rename = "server")]
    pub servers: Vec<Server>,
    /// For the servers that name none.
    pub dats: Option<PathBuf>,
    pub origins: Vec<String>,
    pub trusted_proxies: Vec<IpAddr>,
    pub metrics_from: Vec<IpAddr>,
    pub limits: proxy::Limits,
    pub log_format: LogFormat,
    pub log_level: LogLevel,
    pub web: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            listen: DEFAULT_LISTEN,
            servers: Vec::new(),
            dats: None,
            origins: Vec::new(),
            trusted_proxies: Vec::new(),
            metrics_from: Vec::new(),
            limits: proxy::Limits::default(),
            log_format: LogFormat::default(),
            log_level: LogLevel::default(),
            web: None,
        }
    }
}

impl Settings {
    pub fn resolve(arguments: Arguments) -> Result<Self> {
        let mut settings = match &arguments.config {
            Some(path) => Self::read(path).with_context(|| format!("cannot use {}", path.display()))?,
            None => Self::default(),
        };
        let servers = arguments.server.into_iter().map(|(name, address)| Server { name, address, dats: None });
        replace_list(&mut settings.servers, servers.collect());
        replace_list(&mut settings.origins, arguments.origin);
        replace_list(&mut settings.trusted_proxies, arguments.trusted_proxy);
        replace_list(&mut settings.metrics_from, arguments.metrics_from);
        settings.listen = arguments.listen.unwrap_or(settings.listen);
        settings.log_format = arguments.log_format.unwrap_or(settings.log_format);
        settings.log_level = arguments.log_level.unwrap_or(settings.log_level);
        settings.web = arguments.web.or(settings.web);
        settings.take_dats(&arguments.dats)?;
        // Nobody but its owner is waiting for the practice world to stop.
        if settings.servers.is_empty() && arguments.config.is_none() {
            settings.limits.drain_seconds = 0;
        }
        for (name, value) in arguments.limit {
            settings.set_limit(&name, &value).with_context(|| format!("cannot use the limit {name}={value}"))?;
        }
        Ok(settings)
    }

    /// Folders are relative to the file.
    fn read(path: &Path) -> Result<Self> {
        let mut settings: Self = toml::from_str(&fs::read_to_string(path)?)?;
        let of_servers = settings.servers.iter_mut().map(|server| &mut server.dats);
        for folder in of_servers.chain([&mut settings.dats, &mut settings.web]).flatten() {
            *folder = path.parent().unwrap_or(path).join(&folder);
        }
        Ok(settings)
    }

    fn take_dats(&mut self, given: &[String]) -> Result<()> {
        let mut owners = Vec::new();
        for text in given {
            // A folder's own name may hold '=', but no server's name holds a path separator.
            let named = text.split_once('=').filter(|(name, _)| !name.contains(['/', '\\']));
            let (owner, folder) = match named {
                Some((PRACTICE, folder)) if self.servers.is_empty() => (None, folder),
                Some((name, folder)) => (Some(name), folder),
                None => (None, text.as_str()),
            };
            if owners.contains(&owner) {
                bail!("--dats is given twice for {}", owner.unwrap_or("all servers"));
            }
            owners.push(owner);
            let slot = match owner {
                None => &mut self.dats,
                Some(name) => {
                    let server = self.servers.iter_mut().find(|server| server.name == name);
                    &mut server.with_context(|| format!("--dats names the server {name:?}, and there is none"))?.dats
                }
            };
            *slot = Some(folder.into());
        }
        Ok(())
    }

    fn set_limit(&mut self, name: &str, value: &str) -> Result<()> {
        let mut limits = toml::Table::try_from(&self.limits)?;
        limits.insert(name.into(), value.parse::<i64>().context("it is not a whole number")?.into());
        self.limits = limits.try_into()?;
        Ok(())
    }
}

fn replace_list<T>(list: &mut Vec<T>, given: Vec<T>) {
    if !given.is_empty() {
        *list = given;
    }
}

#[cfg(test)]
mod tests;
