//! WebSocket to UDP. The frames are described in [`transport::bridge`].
//!
//! Each player is one task, which owns one UDP socket for as long as the player lasts: ACE knows a session by its
//! address. WebSockets come and go; a later one finds the task by its token and is handed to it.

mod relay;
mod upstream;

use crate::admission::{Seat, Seats, lock};
use crate::config::seconds;
use crate::metrics::Metrics;
use crate::{GameServer, Limits};
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::response::Response;
use relay::{Parting, Relay};
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, timeout};
use transport::bridge::{MAX_FRAME, Record, Refusal, Token};
use upstream::Upstream;
pub use upstream::look_up;

/// Nearly every frame from a player is smaller. The buffer grows for one that is not.
const READ_BUFFER: usize = 1024;
/// How long a close frame may take to be sent and answered.
const CLOSING_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Serving,
    Draining,
    Stopping,
}

/// Boxed, because a channel reserves room for many.
type Handover = Box<WebSocket>;

pub struct Bridges {
    pub players: Arc<Seats>,
    limits: Limits,
    metrics: Arc<Metrics>,
    stage: watch::Sender<Stage>,
    /// By server and token.
    resumable: Mutex<HashMap<(String, Token), mpsc::Sender<Handover>>>,
}

/// Who is asking for which server.
struct Visit {
    server: String,
    address: String,
    client: IpAddr,
}

impl Bridges {
    pub fn new(limits: Limits, metrics: Arc<Metrics>) -> Arc<Self> {
        let players = Seats::new(limits.players, limits.players_per_address);
        Arc::new(Self {
            players,
            limits,
            metrics,
            stage: watch::Sender::new(Stage::Serving),
            resumable: Mutex::default(),
        })
    }

    /// Refuses new players from now on. Those who are here may stay, and resume.
    pub fn drain(&self) {
        self.stage.send_replace(Stage::Draining);
    }

    pub fn is_draining(&self) -> bool {
        *self.stage.borrow() != Stage::Serving
    }

    /// Logs every player off.
    pub async fn stop(&self) {
        self.stage.send_replace(Stage::Stopping);
        self.players.emptied().await;
    }

    /// The WebSocket keeps its seat as an HTTP connection until it has one as a player.
    pub fn upgrade(
        self: &Arc<Self>,
        upgrade: WebSocketUpgrade,
        server: &GameServer,
        client: IpAddr,
        seat: Arc<Seat>,
    ) -> Response {
        let bridges = self.clone();
        let visit = Visit { server: server.name.clone(), address: server.address.clone(), client };
        let upgrade = upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0).max_write_buffer_size(4 * MAX_FRAME);
        upgrade.max_frame_size(MAX_FRAME).max_message_size(MAX_FRAME).on_upgrade(|socket| async move {
            bridges.greet(Box::new(socket), visit).await;
            drop(seat);
        })
    }

    async fn greet(self: &Arc<Self>, mut socket: Handover, visit: Visit) {
        let frame = match timeout(seconds(self.limits.handshake_seconds), socket.recv()).await {
            Ok(Some(Ok(Message::Binary(frame)))) => frame,
            Ok(None | Some(Err(_) | Ok(Message::Close(_)))) => return,
            Ok(Some(Ok(_))) => return self.refuse(&mut socket, Refusal::Malformed).await,
            Err(_) => return self.refuse(&mut socket, Refusal::Idle).await,
        };
        let refusal = match Record::read_all(&frame).collect::<Vec<_>>()[..] {
            [Ok(Record::Open)] => match self.admit(&visit).await {
                Ok((seat, upstream, token)) => {
                    tokio::spawn(self.clone().host(socket, visit, seat, upstream, token));
                    return;
                }
                Err(refusal) => refusal,
            },
            [Ok(Record::Resume(token))] => {
                let host = lock(&self.resumable).get(&(visit.server.clone(), token)).cloned();
                match host.as_ref().map(mpsc::Sender::try_reserve) {
                    Some(Ok(permit)) => return permit.send(socket),
                    // The host has yet to take an earlier one. The page will try again.
                    Some(Err(mpsc::error::TrySendError::Full(()))) => return,
                    _ => Refusal::Expired,
                }
            }
            _ => Refusal::Malformed,
        };
        tracing::debug!(server = visit.server, client = %visit.client, ?refusal, "bridge refused");
        self.refuse(&mut socket, refusal).await;
    }

    async fn admit(&self, visit: &Visit) -> Result<(Seat, Upstream, Token), Refusal> {
        if self.is_draining() {
            return Err(Refusal::Draining);
        }
        let seat = self.players.take(Some(visit.client))?;
        let mut token = Token::default();
        let opened = async {
            getrandom::fill(&mut token).map_err(std::io::Error::other)?;
            timeout(
                seconds(self.limits.handshake_seconds),
                Upstream::open(&visit.address, self.limits.queued_bytes.get() as usize),
            )
            .await?
        };
        match opened.await {
            Ok(upstream) => Ok((seat, upstream, token)),
            Err(error) => {
                tracing::warn!(server = visit.server, address = visit.address, %error, "cannot reach the server");
                Err(Refusal::Unreachable)
            }
        }
    }

    /// One player, from their first WebSocket to their farewell.
    async fn host(self: Arc<Self>, socket: Handover, visit: Visit, _seat: Seat, upstream: Upstream, token: Token) {
        let (sender, mut handovers) = mpsc::channel(1);
        let key = (visit.server, token);
        lock(&self.resumable).insert(key.clone(), sender);
        self.metrics.bridges.add(1);
        let (server, client, port, opened) = (&key.0, visit.client, upstream.local_port(), Instant::now());
        tracing::info!(server, %client, port, "bridge opened");

        let mut relay = Relay::new(upstream, token, &self.limits, &self.metrics);
        let (mut socket, mut stage) = (Some(socket), self.stage.subscribe());
        let refusal = loop {
            let turn = async {
                match &mut socket {
                    Some(socket) => relay.run(socket).await,
                    None => {
                        tokio::time::sleep(seconds(self.limits.resume_seconds)).await;
                        Parting::Refused(Refusal::Expired)
                    }
                }
            };
            tokio::select! {
                parting = turn => match parting {
                    Parting::Dropped => socket = None,
                    Parting::Left => break None,
                    Parting::Refused(refusal) => break Some(refusal),
                },
                Some(newer) = handovers.recv() => {
                    self.metrics.resumes.add(1);
                    tracing::info!(server, %client, port, "bridge resumed");
                    socket = Some(newer);
                }
                _ = stage.wait_for(|&stage| stage == Stage::Stopping) => break Some(Refusal::Draining),
            }
        };

        lock(&self.resumable).remove(&key);
        relay.say_farewell().await;
        tracing::info!(server, %client, port, seconds = opened.elapsed().as_secs(), ?refusal, "bridge closed");
        match (socket, refusal) {
            (Some(mut socket), Some(refusal)) => self.refuse(&mut socket, refusal).await,
            // Reading on sends the answer to the page's close frame.
            (Some(mut socket), None) => drop(timeout(CLOSING_TIME, socket.recv()).await),
            (None, _) => refusal.into_iter().for_each(|refusal| self.metrics.refused(refusal)),
        }
    }

    async fn refuse(&self, socket: &mut WebSocket, refusal: Refusal) {
        self.metrics.refused(refusal);
        let goodbye = async {
            socket.send(Message::Close(Some(CloseFrame { code: refusal.code(), reason: "".into() }))).await?;
            // Closing with frames unread would reset the connection, and the reason could be lost.
            while socket.recv().await.transpose()?.is_some() {}
            Ok::<(), axum::Error>(())
        };
        let _ = Box::pin(timeout(CLOSING_TIME, goodbye)).await;
    }
}
