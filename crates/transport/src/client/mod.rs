//! The player's end.
//!
//! The handshake is LoginRequest, ConnectRequest, ConnectResponse, and any of them can be lost. A repeated LoginRequest
//! destroys a half-open session on ACE and only the one after it makes a new one, so it is repeated only when the
//! server has gone quiet: a live session acks every two seconds. ConnectResponse is ignored until the password has been
//! checked, and repeating it is harmless, so it is repeated quickly.

mod session;

use crate::link::Fault;
use crate::packet::{ConnectRequest, Packet, Seal};
use crate::{Datagram, Login, Message, Port, SESSION_TIMEOUT};
use session::Session;
use std::collections::VecDeque;
use std::time::Duration;

const LOGIN_INTERVAL: Duration = Duration::from_secs(2);
const RESPONSE_INTERVAL: Duration = Duration::from_millis(100);
/// After this much silence a half-open session is presumed gone.
const HANDSHAKE_SILENCE: Duration = Duration::from_secs(3);
const NO_ANSWER_TIMEOUT: Duration = Duration::from_secs(10);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(45);

/// Character error 1. It is also what a player gets within two seconds of their own disconnect, as after a reload.
const ACCOUNT_IN_USE: [u8; 8] = [0x59, 0xF6, 0, 0, 1, 0, 0, 0];
/// ACE takes two seconds to close a session.
const IN_USE_PAUSE: Duration = Duration::from_millis(2600);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientEvent {
    /// The server has accepted the login.
    Connected,
    Message(Message),
    /// Always the last event.
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ending {
    #[error("the connection was closed")]
    Closed,
    /// The message before this event gives the server's reason.
    #[error("the server refused the login")]
    Refused,
    #[error("the server did not answer")]
    NoAnswer,
    #[error("the server stopped answering")]
    TimedOut,
    #[error("the server closed the connection")]
    Dropped,
    #[error("data from the server was lost for good")]
    Broken,
}

impl From<Fault> for Ending {
    fn from(_: Fault) -> Self {
        Self::Broken
    }
}

enum State {
    /// Waiting for ConnectRequest.
    Asking,
    /// Waiting for the server to take the ConnectResponse.
    Answering {
        session: Box<Session>,
        respond_at: Duration,
    },
    Connected(Box<Session>),
    Ended,
}

/// One login attempt and the session that follows. Give each its own UDP socket, and accept both server ports on it.
pub struct Client {
    login: Login,
    state: State,
    started: Duration,
    heard: Option<Duration>,
    login_at: Duration,
    retried_in_use: bool,
    unsent: Vec<Message>,
    datagrams: VecDeque<Datagram>,
    events: VecDeque<ClientEvent>,
}

impl Client {
    /// `now` must follow real time throughout: the server logs off a character whose clock drifts.
    pub fn new(now: Duration, login: Login) -> Self {
        Self {
            login,
            state: State::Asking,
            started: now,
            heard: None,
            login_at: now,
            retried_in_use: false,
            unsent: Vec::new(),
            datagrams: VecDeque::new(),
            events: VecDeque::new(),
        }
    }

    /// Queues a message for the next `advance`. Messages arrive in the order given, whatever their queue.
    pub fn send(&mut self, message: Message) {
        if !matches!(self.state, State::Ended) {
            self.unsent.push(message);
        }
    }

    pub fn receive(&mut self, now: Duration, port: Port, datagram: &[u8]) {
        let Some((packet, seal)) = Packet::decode(datagram) else { return };
        let outcome = match (&mut self.state, packet.connect_request) {
            (State::Ended, _) | (State::Connected(_), Some(_)) => Ok(()),
            (_, Some(request)) => {
                self.begin_session(now, request);
                Ok(())
            }
            (State::Asking, None) => self.receive_without_keys(packet),
            (_, None) => self.receive_in_session(now, port, packet, seal),
        };
        if let Err(ending) = outcome {
            self.end(ending);
        }
    }

    fn begin_session(&mut self, now: Duration, request: ConnectRequest) {
        if self.session().is_none_or(|session| session.cookie() != request.cookie) {
            let session = Box::new(Session::new(now, self.started, request));
            self.state = State::Answering { session, respond_at: now };
            self.heard = Some(now);
            self.login_at = now + HANDSHAKE_SILENCE;
        }
    }

    /// A server that rejects the client's version says so as packet 0, under a key that it never shared.
    fn receive_without_keys(&mut self, packet: Packet) -> Result<(), Ending> {
        let Some(fragment) = packet.fragments.into_iter().find(|fragment| packet.sequence == 0 && fragment.count == 1)
        else {
            return Ok(());
        };
        self.events.push_back(ClientEvent::Message(Message { queue: fragment.queue, bytes: fragment.data }));
        Err(Ending::Refused)
    }

    fn receive_in_session(&mut self, now: Duration, port: Port, mut packet: Packet, seal: Seal) -> Result<(), Ending> {
        let (State::Answering { session, .. } | State::Connected(session)) = &mut self.state else { return Ok(()) };
        if !session.receive(now, &mut packet, seal, &mut self.datagrams)? {
            return Ok(());
        }
        self.heard = Some(now);
        self.login_at = now + HANDSHAKE_SILENCE;
        let accepted = packet.time_sync.is_some() || (port == Port::Next && seal != Seal::Plain);
        self.state = match std::mem::replace(&mut self.state, State::Ended) {
            State::Answering { session, .. } if accepted => {
                self.events.push_back(ClientEvent::Connected);
                State::Connected(session)
            }
            state => state,
        };
        match &mut self.state {
            State::Connected(session) => {
                self.events.extend(std::iter::from_fn(|| session.next_message()).map(ClientEvent::Message));
            }
            State::Answering { session, .. } => {
                if let Some(refusal) = session.next_message() {
                    return self.refused(now, refusal);
                }
            }
            State::Asking | State::Ended => {}
        }
        if packet.disconnect { Err(Ending::Dropped) } else { Ok(()) }
    }

    fn refused(&mut self, now: Duration, refusal: Message) -> Result<(), Ending> {
        self.state = State::Asking;
        if refusal.bytes == ACCOUNT_IN_USE && !std::mem::replace(&mut self.retried_in_use, true) {
            self.login_at = now + IN_USE_PAUSE;
            return Ok(());
        }
        self.events.push_back(ClientEvent::Message(refusal));
        Err(Ending::Refused)
    }

    /// Sends what is queued or due. Call it after `send` and `receive`, and again by `next_deadline`.
    pub fn advance(&mut self, now: Duration) {
        if let Some(ending) = self.overdue(now) {
            return self.end(ending);
        }
        if matches!(self.state, State::Asking | State::Answering { .. }) && now >= self.login_at {
            self.login_at = now + LOGIN_INTERVAL;
            let packet = Packet { login: Some(self.login.clone()), ..Packet::default() };
            self.datagrams.push_back(Datagram { port: Port::Main, bytes: packet.encode(Seal::Plain) });
        }
        match &mut self.state {
            State::Answering { session, respond_at } => {
                if now >= *respond_at {
                    *respond_at = now + RESPONSE_INTERVAL;
                    self.datagrams.push_back(Datagram { port: Port::Next, bytes: session.connect_response() });
                }
                session.request_missing(now, &mut self.datagrams);
            }
            State::Connected(session) => session.advance(now, self.unsent.drain(..), &mut self.datagrams),
            State::Asking | State::Ended => {}
        }
    }

    fn overdue(&self, now: Duration) -> Option<Ending> {
        let (since, limit, ending) = match (&self.state, self.heard) {
            (State::Ended, _) => return None,
            (_, None) => (self.started, NO_ANSWER_TIMEOUT, Ending::NoAnswer),
            (State::Connected(_), Some(heard)) => (heard, SESSION_TIMEOUT, Ending::TimedOut),
            (_, Some(_)) => (self.started, HANDSHAKE_TIMEOUT, Ending::TimedOut),
        };
        (now >= since + limit).then_some(ending)
    }

    /// When `advance` next has something to do; `None` once the session has ended.
    pub fn next_deadline(&self) -> Option<Duration> {
        match &self.state {
            State::Asking => Some(self.login_at),
            State::Answering { respond_at, .. } => Some(*respond_at),
            State::Connected(session) => Some(session.next_deadline()),
            State::Ended => None,
        }
    }

    /// Ends the session and tells the server, which logs off a character still in the world.
    pub fn close(&mut self) {
        if !matches!(self.state, State::Ended) {
            self.end(Ending::Closed);
        }
    }

    fn end(&mut self, ending: Ending) {
        self.datagrams.extend(self.farewell().map(|bytes| Datagram { port: Port::Main, bytes }));
        self.state = State::Ended;
        self.events.push_back(ClientEvent::Ended(ending));
    }

    /// The datagram that ends this session, for a proxy to send if the player vanishes.
    pub fn farewell(&self) -> Option<Vec<u8>> {
        self.session().map(Session::disconnect)
    }

    /// The server's clock in seconds, which enchantments and the sky are timed by.
    pub fn server_time(&self, now: Duration) -> Option<f64> {
        self.session().map(|session| session.server_time(now))
    }

    /// The smoothed round trip, once one has been measured.
    pub fn round_trip(&self) -> Option<Duration> {
        self.session()?.round_trip()
    }

    fn session(&self) -> Option<&Session> {
        match &self.state {
            State::Answering { session, .. } | State::Connected(session) => Some(session),
            State::Asking | State::Ended => None,
        }
    }

    pub fn poll_datagram(&mut self) -> Option<Datagram> {
        self.datagrams.pop_front()
    }

    pub fn poll_event(&mut self) -> Option<ClientEvent> {
        self.events.pop_front()
    }
}
