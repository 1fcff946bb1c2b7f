//! A proxy on a thread of its own, a game server that the test plays by hand, and the two kinds of client.

use futures::channel::mpsc;
use proxy::{Config, GameServer};
use std::collections::HashMap;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream, UdpSocket};
use std::num::NonZeroU32;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use transport::Port;
use transport::bridge::{Record, Refusal, Token};
use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(30);

pub type Headers<'a> = &'a [(&'static str, &'a str)];

pub fn count(number: u32) -> NonZeroU32 {
    number.try_into().unwrap()
}

#[track_caller]
pub fn wait_until(mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Two adjacent UDP ports.
pub struct Game {
    main: UdpSocket,
    next: UdpSocket,
}

impl Game {
    pub fn new() -> Self {
        loop {
            let main = UdpSocket::bind("127.0.0.1:0").unwrap();
            let port = main.local_addr().unwrap().port();
            if let Some(Ok(next)) = port.checked_add(1).map(|port| UdpSocket::bind(("127.0.0.1", port))) {
                return Self { main, next };
            }
        }
    }

    pub fn named(&self, name: &str) -> GameServer {
        GameServer {
            name: name.into(),
            address: self.main.local_addr().unwrap().to_string(),
            practice: false,
            packs: None,
        }
    }

    fn socket(&self, port: Port) -> &UdpSocket {
        if port == Port::Main { &self.main } else { &self.next }
    }

    pub fn receive(&self, port: Port) -> (Vec<u8>, SocketAddr) {
        let mut buffer = [0; 2048];
        self.socket(port).set_read_timeout(Some(PATIENCE)).unwrap();
        let (length, from) = self.socket(port).recv_from(&mut buffer).unwrap();
        (buffer[..length].to_vec(), from)
    }

    pub fn send(&self, port: Port, datagram: &[u8], to: SocketAddr) {
        self.socket(port).send_to(datagram, to).unwrap();
    }
}

pub struct Proxy {
    pub address: SocketAddr,
    pub game: Game,
    signals: mpsc::UnboundedSender<()>,
    thread: JoinHandle<()>,
}

pub struct Answer {
    pub status: u16,
    pub headers: HashMap<String, String>,
    pub body: Vec<u8>,
}

impl Answer {
    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.body).unwrap()
    }
}

impl Proxy {
    /// With one server, `home`, and whatever else `adjust` sets.
    pub fn start(adjust: impl FnOnce(&mut Config)) -> Self {
        let game = Game::new();
        let mut config = Config { servers: vec![game.named("home")], ..Config::default() };
        config.limits.drain_seconds = 0;
        adjust(&mut config);
        let runtime = proxy::runtime().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let (address, (signals, shutdown)) = (listener.local_addr().unwrap(), mpsc::unbounded());
        let thread = std::thread::spawn(move || runtime.block_on(proxy::serve(listener, config, shutdown)).unwrap());
        Self { address, game, signals, thread }
    }

    pub fn signal(&self) {
        self.signals.unbounded_send(()).unwrap();
    }

    pub fn has_stopped(&self) -> bool {
        self.thread.is_finished()
    }

    pub fn get(&self, path: &str, headers: Headers) -> Answer {
        get(self.address, path, headers)
    }

    pub fn metric(&self, name: &str) -> u64 {
        let (answer, prefix) = (self.get("/metrics", &[]), format!("portalspace_{name} "));
        answer.text().lines().find_map(|line| line.strip_prefix(&prefix)).unwrap().parse().unwrap()
    }

    /// A WebSocket that has said nothing yet, or the status that refused it.
    pub fn upgrade(&self, server: &str, headers: Headers) -> Result<Player, u16> {
        let mut request = format!("ws://{}/bridge/{server}", self.address).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match tungstenite::client(request, connect(self.address)) {
            Ok((socket, _)) => Ok(Player { socket, token: Token::default() }),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub fn greet(&self, server: &str, greeting: Record, headers: Headers) -> Result<Player, Refusal> {
        let mut player = self.upgrade(server, headers).unwrap();
        player.send(greeting);
        let frame = player.frame()?;
        let Some(Ok(Record::Ready(token))) = Record::read_all(&frame).next() else { panic!("{frame:?}") };
        Ok(Player { token, ..player })
    }

    pub fn open(&self, headers: Headers) -> Result<Player, Refusal> {
        self.greet("home", Record::Open, headers)
    }

    pub fn resume(&self, token: Token) -> Result<Player, Refusal> {
        self.greet("home", Record::Resume(token), &[])
    }

    /// A player whose farewell is `bye`, and their UDP address.
    pub fn player(&self) -> (Player, SocketAddr) {
        let mut player = self.open(&[]).unwrap();
        player.send(Record::Farewell(b"bye"));
        let address = self.round_trip(&mut player);
        (player, address)
    }

    /// Checks that a datagram goes each way, and gives the player's UDP address.
    pub fn round_trip(&self, player: &mut Player) -> SocketAddr {
        player.send(Record::Datagram(Port::Next, b"ping"));
        let (datagram, address) = self.game.receive(Port::Next);
        assert_eq!(datagram, b"ping");
        self.game.send(Port::Next, b"pong", address);
        assert_eq!(player.datagrams(1), [(Port::Next, b"pong".to_vec())]);
        address
    }
}

pub fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

pub fn get(address: SocketAddr, path: &str, headers: Headers) -> Answer {
    let mut lines = HashMap::from([("host", "localhost"), ("connection", "close")]);
    lines.extend(headers.iter().copied());
    let lines: String = lines.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let (mut stream, mut bytes) = (connect(address), Vec::new());
    stream.write_all(format!("GET {path} HTTP/1.1\r\n{lines}\r\n").as_bytes()).unwrap();
    stream.read_to_end(&mut bytes).unwrap();
    let body = bytes.split_off(bytes.windows(4).position(|window| window == b"\r\n\r\n").unwrap() + 4);
    let head = String::from_utf8(bytes).unwrap();
    let headers = head.lines().filter_map(|line| line.split_once(": "));
    let headers = headers.map(|(name, value)| (name.to_lowercase(), value.to_owned())).collect();
    Answer { status: head[9..12].parse().unwrap(), headers, body }
}

#[derive(Debug)]
pub struct Player {
    pub socket: WebSocket<TcpStream>,
    pub token: Token,
}

impl Player {
    pub fn send(&mut self, record: Record) {
        self.socket.send(Message::binary(record.to_frame())).unwrap();
    }

    pub fn frame(&mut self) -> Result<Vec<u8>, Refusal> {
        match self.socket.read().unwrap() {
            Message::Binary(frame) => Ok(frame.into()),
            Message::Close(Some(frame)) => Err(Refusal::from_code(frame.code.into()).unwrap()),
            other => panic!("{other:?}"),
        }
    }

    pub fn datagrams(&mut self, count: usize) -> Vec<(Port, Vec<u8>)> {
        let mut datagrams = Vec::new();
        while datagrams.len() < count {
            datagrams.extend(Record::read_all(&self.frame().unwrap()).map(|record| match record {
                Ok(Record::Datagram(port, bytes)) => (port, bytes.to_vec()),
                other => panic!("{other:?}"),
            }));
        }
        datagrams
    }

    pub fn close(mut self, code: u16) {
        self.socket.close(Some(tungstenite::protocol::CloseFrame { code: code.into(), reason: "".into() })).unwrap();
        while self.socket.read().is_ok() {}
    }
}
