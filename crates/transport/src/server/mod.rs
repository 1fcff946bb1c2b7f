//! The server's end, with ACE's timers and oddities, so that a client which works here works there.

mod session;

use crate::packet::{ConnectRequest, Packet, Seal};
use crate::{Datagram, KeyStream, Login, Message, Port};
use session::{Phase, Session};
use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::time::Duration;

/// Past this many sessions, open or half open, a LoginRequest gets no answer. The host refuses long before.
const MAX_SESSIONS: u16 = 4096;

/// Names a session. It is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SessionId {
    /// The id in the client's packet headers.
    slot: u16,
    serial: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ServerEvent {
    /// Answer with `accept`, or with `send` (the reason) and `close`.
    Login(SessionId, Login),
    /// An accepted client has finished the handshake.
    Connected(SessionId),
    Message(SessionId, Message),
    /// The last event of every session: two seconds after `close` or the client's disconnect, or on a time-out.
    Ended(SessionId),
}

pub struct Server {
    random: KeyStream,
    /// The game's clock when the host's reads zero, in seconds.
    epoch: f64,
    serial: u64,
    sessions: BTreeMap<u16, Session>,
    datagrams: VecDeque<(SocketAddr, Datagram)>,
    events: VecDeque<ServerEvent>,
}

impl Server {
    /// Keys and cookies follow from `seed`. Clients are told that the time is `epoch` plus the host's `now`.
    pub fn new(seed: u32, epoch: f64) -> Self {
        Self {
            random: KeyStream::new(seed),
            epoch,
            serial: 0,
            sessions: BTreeMap::new(),
            datagrams: VecDeque::new(),
            events: VecDeque::new(),
        }
    }

    pub fn receive(&mut self, now: Duration, from: SocketAddr, port: Port, datagram: &[u8]) {
        let Some((mut packet, seal)) = Packet::decode(datagram) else { return };
        match (port, packet.login.take(), packet.connect_response) {
            (Port::Main, Some(login), _) if seal == Seal::Plain => self.login(now, from, login),
            (Port::Main, None, _) => {
                if let Some(session) = self.sessions.get_mut(&packet.id).filter(|session| session.address == from) {
                    session.receive(now, packet, seal);
                    let id = session.id;
                    let messages = std::iter::from_fn(|| session.next_message());
                    self.events.extend(messages.map(|message| ServerEvent::Message(id, message)));
                }
            }
            (Port::Next, _, Some(cookie)) => {
                let connected = self.sessions.values_mut().find_map(|session| session.connect(now, from, cookie));
                self.events.extend(connected.map(ServerEvent::Connected));
            }
            _ => {}
        }
    }

    fn login(&mut self, now: Duration, from: SocketAddr, login: Login) {
        if let Some(session) = self.sessions.values().find(|session| session.address == from) {
            // ACE takes a second request for a broken handshake, and drops the session without a word.
            if session.phase == Phase::Accepted {
                let id = session.id;
                self.sessions.remove(&id.slot);
                self.events.push_back(ServerEvent::Ended(id));
            }
            return;
        }
        let Some(slot) = (0..MAX_SESSIONS).find(|slot| !self.sessions.contains_key(slot)) else { return };
        self.serial += 1;
        let id = SessionId { slot, serial: self.serial };
        let request = ConnectRequest {
            server_time: self.epoch + now.as_secs_f64(),
            cookie: u64::from(self.random.next_key()) << 32 | u64::from(self.random.next_key()),
            client_id: slot.into(),
            server_seed: self.random.next_key(),
            client_seed: self.random.next_key(),
            padding: 0,
        };
        self.sessions.insert(slot, Session::new(now, id, from, self.epoch, request));
        self.events.push_back(ServerEvent::Login(id, login));
    }

    fn session(&mut self, id: SessionId) -> Option<&mut Session> {
        self.sessions.get_mut(&id.slot).filter(|session| session.id == id)
    }

    /// Lets the handshake finish. A ConnectResponse that came before this was ignored.
    pub fn accept(&mut self, id: SessionId) {
        if let Some(session) = self.session(id).filter(|session| session.phase == Phase::Checking) {
            session.phase = Phase::Accepted;
        }
    }

    /// Queues a message for the next `advance`, which sends the queues in number order.
    pub fn send(&mut self, id: SessionId, message: Message) {
        if let Some(session) = self.session(id) {
            session.unsent.push(message);
        }
    }

    /// Stops listening to a client. What was sent to it has two seconds to get there.
    pub fn close(&mut self, now: Duration, id: SessionId) {
        if let Some(session) = self.session(id) {
            session.close(now);
        }
    }

    /// Moves the game's clock. Clients are told at the next `advance`.
    pub fn set_epoch(&mut self, epoch: f64) {
        if std::mem::replace(&mut self.epoch, epoch) != epoch {
            self.sessions.values_mut().for_each(|session| session.set_epoch(epoch));
        }
    }

    /// Sends what is queued or due. Call it on every tick.
    pub fn advance(&mut self, now: Duration) {
        self.sessions.retain(|_, session| {
            session.advance(now);
            self.datagrams.extend(session.take_datagrams());
            let over = session.is_over(now);
            if over {
                self.events.push_back(ServerEvent::Ended(session.id));
            }
            !over
        });
    }

    /// A datagram, where it goes, and (in it) which port it leaves from.
    pub fn poll_datagram(&mut self) -> Option<(SocketAddr, Datagram)> {
        self.datagrams.pop_front()
    }

    pub fn poll_event(&mut self) -> Option<ServerEvent> {
        self.events.pop_front()
    }
}
