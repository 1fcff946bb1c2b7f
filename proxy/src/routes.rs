//! What each URL does.

use crate::admission::{Seat, Seats};
use crate::bridge::Bridges;
use crate::guard::Guard;
use crate::metrics::Metrics;
use crate::{Config, GameServer, Site};
use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use serde_json::json;
use std::net::IpAddr;
use std::sync::Arc;

const SECURITY_HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; \
         img-src 'self' blob: data:; media-src 'self' blob:; object-src 'none'; base-uri 'self'; \
         form-action 'self'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-resource-policy", "same-origin"),
];

pub struct Shared {
    pub guard: Guard,
    pub bridges: Arc<Bridges>,
    pub connections: Arc<Seats>,
    pub metrics: Arc<Metrics>,
    servers: Vec<GameServer>,
    site: Site,
}

/// The other end of a request's TCP connection, and its place among the open ones.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    pub seat: Arc<Seat>,
}

impl Shared {
    pub fn new(config: Config) -> Arc<Self> {
        let metrics = Arc::<Metrics>::default();
        Arc::new(Self {
            guard: Guard::new(&config),
            connections: Seats::new(config.limits.http_connections, config.limits.http_connections_per_address),
            bridges: Bridges::new(config.limits, metrics.clone()),
            metrics,
            servers: config.servers,
            site: config.site,
        })
    }

    pub fn router(self: &Arc<Self>) -> Router {
        let mut router = Router::new()
            .route("/bridge/{name}", get(bridge))
            .route("/servers.json", get(servers))
            .route("/health", get(health))
            .route("/metrics", get(metrics))
            .fallback(get(file))
            .with_state(self.clone());
        for server in &self.servers {
            if let Some(packs) = &server.packs {
                router = router.nest(&format!("/{}", packs_path(server)), packs.clone());
            }
        }
        router.layer(middleware::from_fn_with_state(self.clone(), every_request))
    }

    fn forbid(&self, status: StatusCode, reason: &'static str) -> Response {
        self.metrics.forbidden.add(1);
        (status, reason).into_response()
    }
}

fn packs_path(server: &GameServer) -> String {
    format!("packs/{}", server.name)
}

async fn every_request(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    shared.metrics.requests.add(1);
    let mut response = if shared.guard.allows_host(request.headers()) {
        next.run(request).await
    } else {
        let reason = "This site is not served under that name. Its operator can add the name with --origin.\n";
        shared.forbid(StatusCode::MISDIRECTED_REQUEST, reason)
    };
    for (name, value) in SECURITY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn bridge(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Peer>,
    Path(name): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !shared.guard.allows_origin(peer.address, &headers) {
        return shared.forbid(StatusCode::FORBIDDEN, "Pages of that origin may not use this bridge.\n");
    }
    let Some(server) = shared.servers.iter().find(|server| server.name == name) else {
        return (StatusCode::NOT_FOUND, "There is no server of that name.\n").into_response();
    };
    shared.bridges.upgrade(upgrade, server, shared.guard.client(peer.address, &headers), peer.seat)
}

async fn servers(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let list = shared.servers.iter().map(|server| {
        json!({ "name": server.name, "practice": server.practice, "packs": server.packs.as_ref().map(|_| packs_path(server)) })
    });
    ([(CACHE_CONTROL, "no-cache")], Json(list.collect::<Vec<_>>()))
}

async fn health(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let (status, text) = if shared.bridges.is_draining() {
        (StatusCode::SERVICE_UNAVAILABLE, "draining\n")
    } else {
        (StatusCode::OK, "ok\n")
    };
    (status, [(CACHE_CONTROL, "no-store")], text)
}

async fn metrics(State(shared): State<Arc<Shared>>, Extension(peer): Extension<Peer>, headers: HeaderMap) -> Response {
    if !shared.guard.allows_metrics(peer.address, &headers) {
        return (StatusCode::FORBIDDEN, "Metrics are only for the addresses that the operator names.\n")
            .into_response();
    }
    let text = shared.metrics.render(shared.bridges.players.taken(), shared.connections.taken());
    ([(CONTENT_TYPE, "text/plain; version=0.0.4"), (CACHE_CONTROL, "no-store")], text).into_response()
}

async fn file(State(shared): State<Arc<Shared>>, uri: Uri, headers: HeaderMap) -> Response {
    shared.site.respond(uri.path(), &headers)
}
