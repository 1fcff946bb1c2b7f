//! Carries datagrams both ways over one WebSocket.
//!
//! Nothing is queued here. While a page is slow or away its datagrams wait in the UDP socket's buffer, and what
//! overflows that is lost like any other and asked for again.

use super::upstream::Upstream;
use crate::Limits;
use crate::config::seconds;
use crate::metrics::Metrics;
use axum::extract::ws::{Message, WebSocket};
use std::error::Error as _;
use std::pin::pin;
use tokio::time::{Instant, sleep_until, timeout};
use transport::Port;
use transport::bridge::{Record, Refusal, Token, WILL_RESUME};

const BURST_SECONDS: f64 = 4.0;

/// How a WebSocket ended.
pub enum Parting {
    /// The page said goodbye, as a browser does for a tab that is closed or reloaded.
    Left,
    /// The network failed, and the page may be back.
    Dropped,
    Refused(Refusal),
}

impl From<Refusal> for Parting {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub struct Relay<'a> {
    upstream: Upstream,
    token: Token,
    limits: &'a Limits,
    metrics: &'a Metrics,
    farewell: Option<Vec<u8>>,
    heard: Instant,
    /// How much of the burst allowance has been used.
    spent: f64,
}

impl<'a> Relay<'a> {
    pub fn new(upstream: Upstream, token: Token, limits: &'a Limits, metrics: &'a Metrics) -> Self {
        Self { upstream, token, limits, metrics, farewell: None, heard: Instant::now(), spent: 0.0 }
    }

    pub async fn run(&mut self, socket: &mut WebSocket) -> Parting {
        let Err(parting) = self.carry(socket).await;
        parting
    }

    async fn carry(&mut self, socket: &mut WebSocket) -> Result<std::convert::Infallible, Parting> {
        self.hear();
        self.spend()?;
        self.send(socket, Record::Ready(self.token).to_frame()).await?;
        // Moved only when it fires, which is cheaper than on every frame.
        let mut idle = pin!(sleep_until(self.heard + seconds(self.limits.idle_seconds)));
        loop {
            tokio::select! {
                message = socket.recv() => self.take(message.ok_or(Parting::Dropped)?.map_err(classify)?).await?,
                ready = self.upstream.readable() => {
                    let frame = ready.and_then(|()| self.upstream.gather(self.metrics)).map_err(|_| Refusal::Unreachable)?;
                    if !frame.is_empty() {
                        self.send(socket, frame).await?;
                    }
                }
                () = &mut idle => match self.heard + seconds(self.limits.idle_seconds) {
                    deadline if deadline > Instant::now() => idle.as_mut().reset(deadline),
                    _ => return Err(Refusal::Idle.into()),
                },
            }
        }
    }

    async fn send(&self, socket: &mut WebSocket, frame: Vec<u8>) -> Result<(), Parting> {
        let sent = timeout(seconds(self.limits.idle_seconds), socket.send(Message::Binary(frame.into()))).await;
        sent.map_err(|_| Refusal::Idle)?.map_err(|_| Parting::Dropped)
    }

    async fn take(&mut self, message: Message) -> Result<(), Parting> {
        self.hear();
        let frame = match message {
            Message::Binary(frame) if !frame.is_empty() => frame,
            Message::Close(Some(frame)) if frame.code == WILL_RESUME => return Err(Parting::Dropped),
            Message::Close(_) => return Err(Parting::Left),
            Message::Ping(_) | Message::Pong(_) => return Ok(self.spend()?),
            Message::Binary(_) | Message::Text(_) => return Err(Refusal::Malformed.into()),
        };
        for record in Record::read_all(&frame) {
            self.spend()?;
            match record {
                Ok(Record::Datagram(port, datagram)) => {
                    self.metrics.to_server.count(datagram);
                    self.upstream.send(port, datagram).await;
                }
                Ok(Record::Farewell(datagram)) => self.farewell = Some(datagram.to_vec()),
                _ => return Err(Refusal::Malformed.into()),
            }
        }
        Ok(())
    }

    fn rate(&self) -> f64 {
        self.limits.datagrams_per_second.get().into()
    }

    fn hear(&mut self) {
        let before = std::mem::replace(&mut self.heard, Instant::now());
        self.spent = (self.spent - (self.heard - before).as_secs_f64() * self.rate()).max(0.0);
    }

    fn spend(&mut self) -> Result<(), Refusal> {
        self.spent += 1.0;
        if self.spent > self.rate() * BURST_SECONDS { Err(Refusal::Flooding) } else { Ok(()) }
    }

    /// Tells the server that the player has gone, so that the character does not stand there for a minute.
    pub async fn say_farewell(self) {
        if let Some(datagram) = &self.farewell {
            self.upstream.send(Port::Main, datagram).await;
        }
    }
}

fn classify(error: axum::Error) -> Parting {
    use tungstenite::error::{Error, ProtocolError::ResetWithoutClosingHandshake};
    match error.source().and_then(|source| source.downcast_ref()) {
        Some(Error::Protocol(ResetWithoutClosingHandshake)) => Parting::Dropped,
        Some(Error::Capacity(_) | Error::Protocol(_) | Error::Utf8(_)) => Refusal::Malformed.into(),
        _ => Parting::Dropped,
    }
}
