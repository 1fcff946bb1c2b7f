//! A client and a server joined by a simulated network, on virtual time.

use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::time::Duration;
use transport::packet::{Packet, Seal};
use transport::{Client, ClientEvent, Datagram, Ending, Login, Message, Port, Server, ServerEvent, SessionId};

pub const ADDRESS: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::LOCALHOST, 5000));
pub const EPOCH: f64 = 240_000_000.0;
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Up,
    Down,
}

/// A datagram that was sent, whether or not it arrived.
pub struct Sent {
    pub at: Duration,
    pub way: Way,
    pub port: Port,
    pub packet: Packet,
    pub seal: Seal,
    pub size: usize,
}

pub struct Pair {
    pub now: Duration,
    pub client: Client,
    pub server: Server,
    pub latency: Duration,
    /// The chance of each of loss, duplication and delay.
    pub trouble: f32,
    /// Says which datagrams to lose, besides.
    pub lose: Box<dyn FnMut(&Sent) -> bool>,
    pub password_check: Duration,
    /// Given in turn to logins, in place of accepting them.
    pub refusals: Vec<Message>,
    pub log: Vec<Sent>,
    pub lost: usize,
    pub doubled: usize,
    pub delayed: usize,
    pub session: Option<SessionId>,
    pub logins: usize,
    pub sessions_ended: usize,
    pub connected: bool,
    pub ending: Option<Ending>,
    pub client_got: Vec<Message>,
    pub server_got: Vec<Message>,
    checking: Option<(Duration, SessionId)>,
    in_flight: Vec<(Duration, Way, Datagram)>,
    random: fastrand::Rng,
}

pub fn login() -> Login {
    Login::new("wrenna", "hunter").unwrap()
}

pub fn message(queue: u16, bytes: &[u8]) -> Message {
    Message { queue, bytes: bytes.to_vec() }
}

pub fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

impl Pair {
    pub fn new(seed: u32) -> Self {
        Self {
            now: Duration::ZERO,
            client: Client::new(Duration::ZERO, login()),
            server: Server::new(seed, EPOCH),
            latency: Duration::from_millis(40),
            trouble: 0.0,
            lose: Box::new(|_| false),
            password_check: Duration::ZERO,
            refusals: Vec::new(),
            log: Vec::new(),
            lost: 0,
            doubled: 0,
            delayed: 0,
            session: None,
            logins: 0,
            sessions_ended: 0,
            connected: false,
            ending: None,
            client_got: Vec::new(),
            server_got: Vec::new(),
            checking: None,
            in_flight: Vec::new(),
            random: fastrand::Rng::with_seed(seed.into()),
        }
    }

    pub fn connected(seed: u32) -> Self {
        let mut pair = Self::new(seed);
        pair.within(seconds(1), |pair| pair.connected);
        pair
    }

    /// Loses the first datagram from now on that matches.
    pub fn lose_one(&mut self, matches: impl Fn(&Sent) -> bool + 'static) {
        let mut done = false;
        self.lose = Box::new(move |sent| matches(sent) && !std::mem::replace(&mut done, true));
    }

    pub fn server_sends(&mut self, message: Message) {
        self.server.send(self.session.unwrap(), message);
    }

    pub fn sent(&self, way: Way) -> impl Iterator<Item = &Sent> {
        self.log.iter().filter(move |sent| sent.way == way)
    }

    pub fn run(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            self.step();
        }
    }

    #[track_caller]
    pub fn within(&mut self, limit: Duration, done: impl Fn(&Self) -> bool) {
        let end = self.now + limit;
        while !done(self) {
            assert!(self.now < end, "not done within {limit:?}; the client's ending is {:?}", self.ending);
            self.step();
        }
    }

    fn step(&mut self) {
        self.now += TICK;
        let now = self.now;
        for (_, way, Datagram { port, bytes }) in self.in_flight.extract_if(.., |(due, ..)| *due <= now) {
            match way {
                Way::Up => self.server.receive(now, ADDRESS, port, &bytes),
                Way::Down => self.client.receive(now, port, &bytes),
            }
        }
        self.serve();
        self.server.advance(now);
        self.client.advance(now);
        while let Some(event) = self.client.poll_event() {
            match event {
                ClientEvent::Connected => self.connected = true,
                ClientEvent::Message(message) => self.client_got.push(message),
                ClientEvent::Ended(ending) => self.ending = Some(ending),
            }
        }
        while let Some(datagram) = self.client.poll_datagram() {
            self.carry(Way::Up, datagram);
        }
        while let Some((_, datagram)) = self.server.poll_datagram() {
            self.carry(Way::Down, datagram);
        }
    }

    fn serve(&mut self) {
        while let Some(event) = self.server.poll_event() {
            match event {
                ServerEvent::Login(id, given) => {
                    assert_eq!((given.account(), given.password()), ("wrenna", "hunter"));
                    self.logins += 1;
                    self.checking = Some((self.now + self.password_check, id));
                }
                ServerEvent::Connected(id) => self.session = Some(id),
                ServerEvent::Message(_, message) => self.server_got.push(message),
                ServerEvent::Ended(_) => self.sessions_ended += 1,
            }
        }
        let Some((_, id)) = self.checking.take_if(|(due, _)| *due <= self.now) else { return };
        if self.refusals.is_empty() {
            self.server.accept(id);
        } else {
            self.server.send(id, self.refusals.remove(0));
            self.server.close(self.now, id);
        }
    }

    fn carry(&mut self, way: Way, datagram: Datagram) {
        let (packet, seal) = Packet::decode(&datagram.bytes).unwrap();
        let sent = Sent { at: self.now, way, port: datagram.port, packet, seal, size: datagram.bytes.len() };
        let lost = (self.lose)(&sent) || self.random.f32() < self.trouble;
        self.log.push(sent);
        if lost {
            self.lost += 1;
            return;
        }
        let doubled = self.random.f32() < self.trouble;
        self.doubled += usize::from(doubled);
        for _ in 0..=u8::from(doubled) {
            let mut due = self.now + self.latency;
            if self.random.f32() < self.trouble {
                self.delayed += 1;
                due += Duration::from_millis(self.random.u64(20..300));
            }
            self.in_flight.push((due, way, datagram.clone()));
        }
    }
}
