//! Accepts connections, and shuts down in order.

use crate::config::seconds;
use crate::routes::{Peer, Shared};
use crate::{Config, ConfigError, Limits};
use axum::Router;
use futures::{Stream, StreamExt};
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

const MAX_REQUEST_HEAD: usize = 32 * 1024;
/// After this a connection takes no more requests, and after as long again it is cut: nobody keeps a seat by not reading.
const HTTP_LIFETIME: Duration = Duration::from_secs(300);
/// Accepting fails when the process is out of file descriptors, which only time cures.
const ACCEPT_PAUSE: Duration = Duration::from_millis(200);

/// Serves until told to stop. The first item of `shutdown` (or its end) begins draining, and a second cuts that short.
pub async fn serve(listener: TcpListener, config: Config, shutdown: impl Stream<Item = ()>) -> Result<(), ConfigError> {
    config.check()?;
    let limits = config.limits.clone();
    let shared = Shared::new(config);
    let stop = async {
        let mut shutdown = pin!(shutdown.fuse());
        shutdown.next().await;
        shared.bridges.drain();
        let players = shared.bridges.players.taken();
        tracing::info!(players, seconds = limits.drain_seconds, "draining; signal again to stop at once");
        tokio::select! {
            () = shared.bridges.players.emptied() => {}
            () = sleep(seconds(limits.drain_seconds)) => {}
            Some(()) = shutdown.next() => {}
        }
        shared.bridges.stop().await;
    };
    tokio::select! {
        () = accept(listener, &shared, &limits) => {}
        () = stop => {}
    }
    Ok(())
}

async fn accept(listener: TcpListener, shared: &Arc<Shared>, limits: &Limits) {
    let router = shared.router();
    loop {
        let (stream, address) = match listener.accept().await {
            Ok((stream, from)) => (stream, from.ip().to_canonical()),
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(ACCEPT_PAUSE).await;
                continue;
            }
        };
        let Ok(seat) = shared.connections.take((!shared.guard.trusts(address)).then_some(address)) else {
            shared.metrics.turned_away.add(1);
            continue;
        };
        // Both fail only on a connection that is already gone.
        let _ = stream.set_nodelay(true);
        let _ = socket2::SockRef::from(&stream).set_send_buffer_size(limits.queued_bytes.get() as usize);
        tokio::spawn(converse(
            stream,
            Peer { address, seat: Arc::new(seat) },
            router.clone(),
            seconds(limits.handshake_seconds),
        ));
    }
}

async fn converse(stream: TcpStream, peer: Peer, router: Router, handshake: Duration) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(handshake).max_buf_size(MAX_REQUEST_HEAD);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if timeout(HTTP_LIFETIME, &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(HTTP_LIFETIME, connection).await;
    }
}

/// An item for each Ctrl+C or request to terminate. Call it inside the runtime.
pub fn signals() -> std::io::Result<impl Stream<Item = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_break()?);
    Ok(futures::stream::select(
        futures::stream::poll_fn(move |context| interrupt.poll_recv(context)),
        futures::stream::poll_fn(move |context| terminate.poll_recv(context)),
    ))
}

/// One thread carries every bridge: waking a second costs more than a datagram does. Packs are made on other threads.
pub fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}
