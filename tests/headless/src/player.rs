use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use dat::Library;
use game::{ChatCommand, Command, Game, Phase, SessionCommand};
use protocol::{ClientMessage, Message as _, ServerMessage};
use transport::bridge::MAX_DATAGRAM;
use transport::{Client, ClientEvent, Datagram, Login, Message, Port};
use wire::{Position, Wire};

use crate::{Passage, Realm, Way, new_name};

const TICK: Duration = Duration::from_millis(15);
const PATIENCE: Duration = Duration::from_secs(60);

/// It acts only while a test waits on it, and disconnects when dropped.
pub struct Player {
    pub game: Game,
    pub sent: Vec<ClientMessage>,
    pub received: Vec<ServerMessage>,
    /// Every datagram that was not lost.
    pub passages: Vec<Passage>,
    /// Says which datagrams to lose.
    pub lose: Box<dyn FnMut(&Passage) -> bool>,
    pub lost: usize,
    client: Client,
    socket: UdpSocket,
    server: SocketAddr,
    start: Instant,
}

impl Player {
    /// Nothing is sent until the first wait.
    pub fn new(realm: &Realm, account: &str, password: &str) -> Self {
        let mut game = Game::new(Library::over(realm.dats.clone()));
        game.connect(realm.iterations());
        let local = if realm.address.ip().is_loopback() { Ipv4Addr::LOCALHOST } else { Ipv4Addr::UNSPECIFIED };
        let socket = UdpSocket::bind((local, 0)).unwrap();
        socket.set_nonblocking(true).unwrap();
        Self {
            game,
            sent: Vec::new(),
            received: Vec::new(),
            passages: Vec::new(),
            lose: Box::new(|_| false),
            lost: 0,
            client: Client::new(Duration::ZERO, Login::new(account, password).unwrap()),
            socket,
            server: realm.address,
            start: Instant::now(),
        }
    }

    /// A new account with a new character, in the world.
    pub fn play(realm: &Realm) -> Self {
        let mut player = Self::new(realm, &new_name(), "practice");
        player.enter();
        player
    }

    /// Enters the world with the account's first character, making one if need be.
    pub fn enter(&mut self) {
        self.wait_for_phase(Phase::Characters);
        if self.game.characters().is_empty() {
            self.command(SessionCommand::CreateNamed(new_name()));
            self.wait("a character", |player| !player.game.characters().is_empty());
        }
        self.command(SessionCommand::Enter(self.game.characters()[0].id));
        self.wait_for_phase(Phase::World);
    }

    pub fn command(&mut self, command: impl Into<Command>) {
        self.game.command(command);
    }

    /// Sends a message past the game.
    pub fn send(&mut self, message: ClientMessage) {
        self.client.send(Message { queue: message.queue().0, bytes: message.to_bytes().unwrap() });
        self.sent.push(message);
    }

    pub fn say(&mut self, line: &str) {
        self.command(ChatCommand::Submit(line.into()));
    }

    pub fn has_heard(&self, text: &str) -> bool {
        self.game.chat().lines().any(|line| line.text.contains(text))
    }

    pub fn position(&self) -> Position {
        self.game.movement().position(self.game.player().unwrap()).unwrap()
    }

    /// Where the server last said that the player is.
    pub fn echoed_position(&self) -> Option<Position> {
        self.received.iter().rev().find_map(|message| match message {
            ServerMessage::UpdatePosition(update) if Some(update.id) == self.game.player() => Some(update.position),
            _ => None,
        })
    }

    /// Loses the first datagram from now on that matches.
    pub fn lose_one(&mut self, matches: impl Fn(&Passage) -> bool + 'static) {
        let mut done = false;
        self.lose = Box::new(move |passage| matches(passage) && !std::mem::replace(&mut done, true));
    }

    #[track_caller]
    pub fn wait_for_phase(&mut self, phase: Phase) {
        self.wait(phase.name(), |player| player.game.phase() == phase);
    }

    #[track_caller]
    pub fn wait(&mut self, what: &str, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            if start.elapsed() > PATIENCE || !self.game.is_connected() {
                let chat: Vec<_> = self.game.chat().lines().rev().take(8).map(|line| &line.text).collect();
                panic!("waited in vain for {what}; refusal {:?}; latest chat {chat:#?}", self.game.refusal());
            }
            self.step();
        }
    }

    /// Plays on for a while, to see that something does not happen.
    pub fn idle(&mut self, seconds: f64) {
        let until = self.game.now() + seconds;
        while self.game.now() < until {
            self.step();
        }
    }

    pub fn step(&mut self) {
        std::thread::sleep(TICK);
        let (now, mut buffer) = (self.start.elapsed(), [0; MAX_DATAGRAM]);
        while let Ok((length, from)) = self.socket.recv_from(&mut buffer) {
            let port = if from == self.server { Port::Main } else { Port::Next };
            if self.passes(Way::Down, Datagram { port, bytes: buffer[..length].to_vec() }) {
                self.client.receive(now, port, &buffer[..length]);
            }
        }
        self.game.advance(now.as_secs_f64());
        while let Some(event) = self.client.poll_event() {
            match event {
                ClientEvent::Connected => {}
                ClientEvent::Message(Message { bytes, .. }) => {
                    self.received.push(ServerMessage::from_bytes(&bytes).unwrap());
                    self.game.receive_bytes(&bytes);
                }
                ClientEvent::Ended(ending) => self.game.disconnect(Some(&ending.to_string())),
            }
        }
        self.game.take_events();
        for message in self.game.take_messages() {
            self.send(message);
        }
        self.client.advance(now);
        self.flush();
    }

    fn flush(&mut self) {
        while let Some(datagram) = self.client.poll_datagram() {
            let to = (self.server.ip(), self.server.port() + u16::from(datagram.port == Port::Next));
            if self.passes(Way::Up, datagram.clone()) {
                self.socket.send_to(&datagram.bytes, to).unwrap();
            }
        }
    }

    fn passes(&mut self, way: Way, datagram: Datagram) -> bool {
        let passage = Passage { at: self.start.elapsed(), way, datagram };
        let lost = (self.lose)(&passage);
        self.lost += usize::from(lost);
        self.passages.extend((!lost).then_some(passage));
        !lost
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.client.close();
        self.flush();
    }
}
