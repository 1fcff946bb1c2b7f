//! `portalspace serve`.

mod practice;
mod settings;

use std::collections::HashMap;
use std::io::IsTerminal;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use dat::Dats;
use proxy::{Config, GameServer, Site};
pub use settings::Arguments;
use settings::{LogFormat, LogLevel, Settings};
use tokio::net::TcpListener;
use tracing::Level;

pub fn run(arguments: Arguments, built_in: &'static [(&str, &[u8])]) -> Result<ExitCode> {
    let settings = Settings::resolve(arguments)?;
    start_logging(settings.log_format, settings.log_level);
    let unserved = |server: &settings::Server| GameServer {
        name: server.name.clone(),
        address: server.address.clone(),
        practice: false,
        packs: None,
    };
    let mut config = Config {
        servers: settings.servers.iter().map(unserved).collect(),
        site: site(settings.web.as_deref(), built_in)?,
        origins: settings.origins.clone(),
        trusted_proxies: settings.trusted_proxies.clone(),
        metrics_from: settings.metrics_from.clone(),
        limits: settings.limits.clone(),
    };
    config.check()?;

    let runtime = proxy::runtime()?;
    let listener = runtime.block_on(TcpListener::bind(settings.listen));
    let listener =
        listener.with_context(|| format!("cannot listen on {} (--listen names another address)", settings.listen))?;

    let mut opened = HashMap::new();
    for (server, given) in config.servers.iter_mut().zip(&settings.servers) {
        let lookup = runtime.block_on(proxy::look_up(&server.address));
        lookup.with_context(|| format!("cannot find the server {} at {}", server.name, server.address))?;
        if let Some(folder) = given.dats.as_ref().or(settings.dats.as_ref()) {
            if !opened.contains_key(folder) {
                opened.insert(folder, proxy::packs::router(open_dats(folder)?)?);
            }
            server.packs = opened.get(folder).cloned();
        }
    }
    let _practice = if settings.servers.is_empty() {
        let (server, running) = practice::start(settings.dats.as_deref())?;
        config.servers.push(server);
        Some(running)
    } else {
        None
    };

    runtime.block_on(async {
        let signals = proxy::signals()?;
        println!("Portalspace is at http://{}", browsable(listener.local_addr()?));
        proxy::serve(listener, config, signals).await?;
        Ok(ExitCode::SUCCESS)
    })
}

fn open_dats(folder: &Path) -> Result<Arc<Dats>> {
    Dats::open(folder).map(Arc::new).with_context(|| format!("cannot use the dats in {}", folder.display()))
}

fn site(folder: Option<&Path>, built_in: &'static [(&str, &[u8])]) -> Result<Site> {
    let Some(folder) = folder else {
        if built_in.is_empty() {
            tracing::warn!("this build has no client in it: name one with --web, or use `trunk serve`");
        }
        return Ok(Site::new(built_in.iter().copied()));
    };
    ensure!(folder.join("index.html").is_file(), "{} has no index.html, so it is not a client", folder.display());
    Site::from_folder(folder).with_context(|| format!("cannot read the client in {}", folder.display()))
}

/// No browser opens the address that means "every interface".
fn browsable(address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() { (Ipv4Addr::LOCALHOST, address.port()).into() } else { address }
}

fn start_logging(format: LogFormat, level: LogLevel) {
    // There is no trace level: libraries log whole frames at it, and a frame can hold a password.
    let level = match level {
        LogLevel::Error => Level::ERROR,
        LogLevel::Warn => Level::WARN,
        LogLevel::Info => Level::INFO,
        LogLevel::Debug => Level::DEBUG,
    };
    let logger = tracing_subscriber::fmt().with_max_level(level).with_target(false).with_writer(std::io::stderr);
    match format {
        LogFormat::Text => logger.with_ansi(std::io::stderr().is_terminal()).init(),
        LogFormat::Json => logger.json().flatten_event(true).init(),
    }
}
