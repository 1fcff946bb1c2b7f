//! One client, as the server sees it.

use super::SessionId;
use crate::link::{FIRST_CLIENT_MESSAGE, FIRST_SERVER_MESSAGE, Inbound, Limits, Outbound};
use crate::packet::{ConnectRequest, EchoResponse, Packet, Seal};
use crate::{Datagram, Message, Port, SESSION_TIMEOUT};
use std::net::SocketAddr;
use std::time::Duration;

const SERVER_ID: u16 = 11;
const FRAGMENT_ID: u32 = 0x8000_0000;
const LOGIN_TIMEOUT: Duration = Duration::from_secs(15);
const CLOSING_TIME: Duration = Duration::from_secs(2);
const ACK_INTERVAL: Duration = Duration::from_secs(2);
const SYNC_INTERVAL: Duration = Duration::from_secs(20);
const REQUEST_INTERVAL: Duration = Duration::from_secs(1);
const KEEP_PACKETS: Duration = Duration::from_secs(120);
/// A lost packet is asked for only when one this far past the last in sequence arrives.
const GAP_TO_REQUEST: u32 = 3;
const LIMITS: Limits = Limits { packets: 256, fragments: 2048 };

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The host is checking the password.
    Checking,
    Accepted,
    Connected,
    Closing,
}

pub struct Session {
    pub id: SessionId,
    pub address: SocketAddr,
    pub phase: Phase,
    pub unsent: Vec<Message>,
    /// Where the ConnectResponse came from. Everything after it goes there, from the next port.
    reply_to: Option<SocketAddr>,
    cookie: u64,
    epoch: f64,
    inbound: Inbound,
    outbound: Outbound,
    datagrams: Vec<Vec<u8>>,
    echo: Option<f32>,
    ends_at: Duration,
    ack_at: Duration,
    sync_at: Option<Duration>,
    request_after: Duration,
}

impl Session {
    pub fn new(now: Duration, id: SessionId, address: SocketAddr, epoch: f64, request: ConnectRequest) -> Self {
        let mut session = Self {
            id,
            address,
            phase: Phase::Checking,
            unsent: Vec::new(),
            reply_to: None,
            cookie: request.cookie,
            epoch,
            inbound: Inbound::new(request.client_seed, FIRST_CLIENT_MESSAGE, LIMITS),
            outbound: Outbound::new(request.server_seed, FIRST_SERVER_MESSAGE),
            datagrams: Vec::new(),
            echo: None,
            ends_at: now + LOGIN_TIMEOUT,
            ack_at: now + ACK_INTERVAL,
            sync_at: None,
            request_after: now,
        };
        session.datagrams.push(Packet { connect_request: Some(request), ..session.header(now) }.encode(Seal::Plain));
        session
    }

    /// Finishes the handshake if this ConnectResponse is the one awaited. It may come from another port.
    pub fn connect(&mut self, now: Duration, from: SocketAddr, cookie: u64) -> Option<SessionId> {
        (self.phase == Phase::Accepted && cookie == self.cookie && from.ip() == self.address.ip()).then(|| {
            self.phase = Phase::Connected;
            self.reply_to = Some(from);
            self.sync_at = Some(now);
            self.id
        })
    }

    pub fn receive(&mut self, now: Duration, mut packet: Packet, seal: Seal) {
        if let (Some(sequences), Seal::Plain) = (&packet.request_retransmit, seal) {
            return self.resend(now, sequences);
        }
        if packet.disconnect {
            return self.close(now);
        }
        if self.phase != Phase::Connected {
            return;
        }
        match self.inbound.accept(&mut packet, seal) {
            Ok(true) => {}
            Ok(false) => return,
            Err(_) => return self.close(now),
        }
        self.ends_at = now + SESSION_TIMEOUT;
        self.echo = packet.echo_request.or(self.echo);
        if let Some(sequence) = packet.ack {
            self.outbound.acknowledge(sequence);
        }
        if packet.sequence >= self.inbound.complete_to() + GAP_TO_REQUEST && now >= self.request_after {
            self.request_after = now + REQUEST_INTERVAL;
            let request = Packet { request_retransmit: Some(self.inbound.missing()), ..self.header(now) };
            self.datagrams.push(self.outbound.unnumbered(request));
        }
    }

    fn resend(&mut self, now: Duration, sequences: &[u32]) {
        let mut gone = Vec::new();
        for &sequence in sequences {
            match self.outbound.resend(now, sequence) {
                Some(bytes) => self.datagrams.push(bytes),
                None => gone.push(sequence),
            }
        }
        if !gone.is_empty() {
            let reject = Packet { reject_retransmit: Some(gone), ..self.header(now) };
            self.datagrams.push(self.outbound.number(now, reject, Seal::Plain));
        }
    }

    pub fn next_message(&mut self) -> Option<Message> {
        self.inbound.next_message()
    }

    pub fn close(&mut self, now: Duration) {
        if self.phase != Phase::Closing {
            self.phase = Phase::Closing;
            self.ends_at = now + CLOSING_TIME;
        }
    }

    pub fn set_epoch(&mut self, epoch: f64) {
        self.epoch = epoch;
        self.sync_at = self.sync_at.map(|_| Duration::ZERO);
    }

    pub fn is_over(&self, now: Duration) -> bool {
        now >= self.ends_at
    }

    pub fn advance(&mut self, now: Duration) {
        self.outbound.forget_older_than(now, KEEP_PACKETS);
        self.send_headers(now);
        self.unsent.sort_by_key(|message| message.queue);
        for message in self.unsent.drain(..) {
            self.outbound.push(&message, |_| FRAGMENT_ID);
        }
        while self.outbound.has_waiting() {
            self.datagrams.push(self.outbound.seal(now, self.header(now)));
        }
    }

    fn send_headers(&mut self, now: Duration) {
        let (mut packet, time) = (self.header(now), self.time(now));
        if now >= self.ack_at {
            self.ack_at = now + ACK_INTERVAL;
            packet.ack = Some(self.inbound.complete_to());
        }
        if self.sync_at.is_some_and(|due| now >= due) {
            self.sync_at = Some(now + SYNC_INTERVAL);
            packet.time_sync = Some(time);
        }
        packet.echo_response =
            self.echo.take().map(|client_time| EchoResponse { client_time, holding_time: time as f32 - client_time });
        if packet.time_sync.is_some() || packet.echo_response.is_some() {
            self.datagrams.push(self.outbound.seal(now, packet));
        } else if packet.ack.is_some() {
            self.datagrams.push(self.outbound.unnumbered(packet));
        }
    }

    pub fn take_datagrams(&mut self) -> impl Iterator<Item = (SocketAddr, Datagram)> {
        let (to, port) = self.reply_to.map_or((self.address, Port::Main), |to| (to, Port::Next));
        self.datagrams.drain(..).map(move |bytes| (to, Datagram { port, bytes }))
    }

    fn time(&self, now: Duration) -> f64 {
        self.epoch + now.as_secs_f64()
    }

    fn header(&self, now: Duration) -> Packet {
        Packet { id: SERVER_ID, time: self.time(now) as u64 as u16, iteration: 1, ..Packet::default() }
    }
}
