//! One login attempt: a session, over as many WebSockets as it takes.
//!
//! Nothing is saved up while the WebSocket is down. To the session that is a spell of packet loss, which it mends.

use std::ops::ControlFlow;
use std::time::Duration;

use browser::channel;
use browser::net::{Link, Report, Traffic, wall_clock};
use gloo::timers::callback::Timeout;
use transport::bridge::{RESUME_WINDOW, Record, Refusal, Token};
use transport::{Client, ClientEvent, Ending, Login, LoginError, Message};

use crate::socket::Socket;
use crate::with_connection;

/// The page hears from us this often, because its own timers all but stop in a hidden tab.
const PULSE: Duration = Duration::from_millis(250);
const FIRST_OPEN_TIMEOUT: Duration = Duration::from_secs(20);
/// A live server sends every two seconds, and a network can fail without a word.
const SILENCE: Duration = Duration::from_secs(8);
const REOPEN_PAUSE: Duration = Duration::from_millis(500);

const NO_PROXY: &str = "This site cannot be reached. Check your connection and try again.";
const LOST_PROXY: &str = "The connection to this site was lost. Check your connection and log in again.";

enum Line {
    Down {
        reopen_at: Duration,
    },
    /// Waiting for the proxy's `Ready`.
    Opening(Socket),
    Ready(Socket),
}

pub struct Connection {
    attempt: u32,
    url: String,
    /// Until the proxy is first ready, so that a slow WebSocket is not blamed on the server.
    login: Option<Login>,
    client: Option<Client>,
    line: Line,
    token: Option<Token>,
    heard: Duration,
    down_since: Option<Duration>,
    /// The farewell that the proxy holds.
    farewell: Option<Vec<u8>>,
    connected: bool,
    ending: Option<Link>,
    reported: Link,
    report_at: Duration,
    traffic: Traffic,
    timer: Option<Timeout>,
}

fn now() -> Duration {
    Duration::from_secs_f64(browser::now())
}

impl Connection {
    pub fn new(attempt: u32, url: String, login: Result<Login, LoginError>) -> Self {
        Self {
            attempt,
            url,
            ending: login.as_ref().err().map(|error| Link::Failed(error.to_string())),
            login: login.ok(),
            client: None,
            line: Line::Down { reopen_at: Duration::ZERO },
            token: None,
            heard: now(),
            down_since: None,
            farewell: None,
            connected: false,
            reported: Link::Connecting,
            report_at: Duration::ZERO,
            traffic: Traffic::default(),
            timer: None,
        }
    }

    pub fn send(&mut self, message: Message) {
        if let Some(client) = &mut self.client {
            client.send(message);
        }
    }

    pub fn close(&mut self) {
        self.end(Link::Closed);
    }

    fn end(&mut self, link: Link) {
        self.ending.get_or_insert(link);
        if let Some(client) = &mut self.client {
            client.close();
        }
    }

    pub fn opened(&mut self) {
        if let Line::Opening(socket) = &self.line {
            socket.send(&self.token.map_or(Record::Open, Record::Resume).to_frame());
        }
    }

    pub fn receive(&mut self, frame: &[u8]) {
        let now = now();
        self.heard = now;
        self.traffic.bytes_received += frame.len() as u64;
        for record in Record::read_all(frame) {
            match (record, &mut self.client) {
                (Ok(Record::Datagram(port, datagram)), Some(client)) => client.receive(now, port, datagram),
                (Ok(Record::Ready(token)), _) => self.ready(now, token),
                _ => return self.end(Link::Failed(Refusal::Malformed.to_string())),
            }
        }
    }

    fn ready(&mut self, now: Duration, token: Token) {
        self.line = match std::mem::replace(&mut self.line, Line::Down { reopen_at: now }) {
            Line::Opening(socket) => Line::Ready(socket),
            line => line,
        };
        (self.token, self.down_since, self.farewell) = (Some(token), None, None);
        if let Some(login) = self.login.take() {
            self.client = Some(Client::new(now, login));
        }
    }

    /// The WebSocket closed with this code.
    pub fn dropped(&mut self, code: u16) {
        match Refusal::from_code(code) {
            Some(refusal) => self.end(Link::Failed(refusal.to_string())),
            None => self.lose_line(now()),
        }
    }

    fn lose_line(&mut self, now: Duration) {
        if self.token.is_none() {
            return self.end(Link::Failed(NO_PROXY.into()));
        }
        self.down_since.get_or_insert(now);
        let line = std::mem::replace(&mut self.line, Line::Down { reopen_at: now + REOPEN_PAUSE });
        if let Line::Opening(socket) | Line::Ready(socket) = line {
            socket.abandon();
        }
    }

    fn mind_line(&mut self, now: Duration) {
        let patience = if self.connected { SILENCE } else { FIRST_OPEN_TIMEOUT };
        match self.line {
            _ if self.ending.is_some() => {}
            _ if self.down_since.is_some_and(|since| now > since + RESUME_WINDOW) => {
                self.end(Link::Failed(LOST_PROXY.into()))
            }
            Line::Down { reopen_at } if now >= reopen_at => {
                self.heard = now;
                match Socket::open(&self.url) {
                    Some(socket) => self.line = Line::Opening(socket),
                    None => self.end(Link::Failed(NO_PROXY.into())),
                }
            }
            Line::Opening(_) | Line::Ready(_) if now > self.heard + patience => self.lose_line(now),
            _ => {}
        }
    }

    /// Sends what is due and tells the page. Breaks when the connection is over.
    pub fn advance(&mut self) -> ControlFlow<()> {
        let now = now();
        self.mind_line(now);
        let messages = self.advance_client(now);
        self.report(now, messages);
        if self.ending.is_some() {
            return ControlFlow::Break(());
        }
        let wake_at =
            self.client.as_ref().and_then(Client::next_deadline).map_or(self.report_at, |due| due.min(self.report_at));
        let wait = wake_at.saturating_sub(now).as_millis() as u32 + 1;
        self.timer = Some(Timeout::new(wait, || with_connection(|_| {})));
        ControlFlow::Continue(())
    }

    fn advance_client(&mut self, now: Duration) -> Vec<Vec<u8>> {
        let mut messages = Vec::new();
        let Some(client) = &mut self.client else { return messages };
        client.advance(now);
        while let Some(event) = client.poll_event() {
            match event {
                ClientEvent::Connected => self.connected = true,
                ClientEvent::Message(message) => messages.push(message.bytes),
                ClientEvent::Ended(ending) => _ = self.ending.get_or_insert_with(|| explain(ending)),
            }
        }
        let mut frame = Vec::new();
        if let Some(farewell) = client.farewell().filter(|farewell| self.farewell.as_ref() != Some(farewell)) {
            Record::Farewell(self.farewell.insert(farewell)).append_to(&mut frame);
        }
        loop {
            let datagram = client.poll_datagram();
            if let Some(datagram) = &datagram {
                Record::Datagram(datagram.port, &datagram.bytes).append_to(&mut frame);
            }
            if !frame.is_empty() && (datagram.is_none() || !Record::fits_after(frame.len())) {
                if matches!(&self.line, Line::Ready(socket) if socket.send(&frame)) {
                    self.traffic.bytes_sent += frame.len() as u64;
                }
                frame.clear();
            }
            if datagram.is_none() {
                return messages;
            }
        }
    }

    fn report(&mut self, now: Duration, messages: Vec<Vec<u8>>) {
        let link = self.ending.clone().unwrap_or(match self.line {
            _ if !self.connected => Link::Connecting,
            Line::Ready(_) => Link::Up,
            Line::Down { .. } | Line::Opening(_) => Link::Resuming,
        });
        if messages.is_empty() && link == self.reported && now < self.report_at {
            return;
        }
        (self.reported, self.report_at) = (link.clone(), now + PULSE);
        let client = self.client.as_ref();
        self.traffic.round_trip = client.and_then(Client::round_trip).map(|time| time.as_secs_f32());
        let clock_offset = client.and_then(|client| client.server_time(now)).map(|time| time - wall_clock());
        channel::post(&Report { attempt: self.attempt, messages, link, clock_offset, traffic: self.traffic });
    }
}

fn explain(ending: Ending) -> Link {
    let sentence = match ending {
        Ending::Closed => return Link::Closed,
        Ending::Refused => return Link::Refused,
        Ending::NoAnswer => "The game server did not answer. It may be down: try again in a few minutes.",
        Ending::TimedOut => "The game server stopped answering. Log in again in a few minutes.",
        Ending::Dropped => "The game server closed the connection. Log in again.",
        Ending::Broken => "Too much was lost on the way from the game server. Log in again.",
    };
    Link::Failed(sentence.into())
}
