//! What the bridge costs: processor time for each datagram, and memory for each connection. It reads `/proc`.
//!
//! The proxy runs in a child process, between a crowd of WebSockets and a UDP echo in this one. To put the same load on
//! a Wisp relay that is running on this machine, set `PORTALSPACE_WISP` to its `PID,ADDRESS`.

#![allow(clippy::unwrap_used, reason = "a benchmark that fails should stop")]

use futures::{SinkExt, StreamExt, future};
use proxy::{Config, GameServer};
use std::io::{BufRead, BufReader};
use std::net::{SocketAddr, UdpSocket};
use std::num::NonZeroU32;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use transport::Port;
use transport::bridge::Record;
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

const DATAGRAM: [u8; 200] = [7; 200];
const SECONDS: u32 = 5;
const RUNS: usize = 3;
/// Tells the child which echo to bridge to.
const ECHO_VARIABLE: &str = "PORTALSPACE_BENCH_ECHO";

#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    Bridge,
    Wisp,
}

/// A relay under test.
#[derive(Clone, Copy)]
struct Relay {
    dialect: Dialect,
    process: u32,
    address: SocketAddr,
}

type Socket = WebSocketStream<TcpStream>;

const WISP_CONNECT_UDP: [u8; 6] = [1, 1, 0, 0, 0, 2];
const WISP_DATA: [u8; 5] = [2, 1, 0, 0, 0];

impl Relay {
    async fn connect(self, echo: SocketAddr) -> Socket {
        let stream = TcpStream::connect(self.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let (path, greeting) = match self.dialect {
            Dialect::Bridge => ("bridge/echo", Record::Open.to_frame()),
            Dialect::Wisp => ("", [&WISP_CONNECT_UDP[..], &echo.port().to_le_bytes(), b"127.0.0.1"].concat()),
        };
        let (url, config) =
            (format!("ws://{}/{path}", self.address), WebSocketConfig::default().read_buffer_size(2048));
        let (mut socket, _) = tokio_tungstenite::client_async_with_config(url, stream, Some(config)).await.unwrap();
        socket.send(Message::binary(greeting)).await.unwrap();
        assert!(socket.next().await.unwrap().unwrap().is_binary());
        socket
    }

    /// Sends at a steady rate, and gives how many came back.
    async fn exchange(self, socket: &mut Socket, start: Instant, rate: u32) -> usize {
        let frame = Message::binary(match self.dialect {
            Dialect::Bridge => Record::Datagram(Port::Main, &DATAGRAM).to_frame(),
            Dialect::Wisp => [&WISP_DATA[..], &DATAGRAM].concat(),
        });
        let (total, mut ticks) = ((rate * SECONDS) as usize, interval_at(start, Duration::from_secs(1) / rate));
        let (mut sent, mut echoed) = (0, 0);
        while echoed < total {
            tokio::select! {
                _ = ticks.tick(), if sent < total => {
                    socket.send(frame.clone()).await.unwrap();
                    sent += 1;
                }
                answer = timeout(Duration::from_secs(5), socket.next()) => match answer {
                    Ok(Some(Ok(answer))) => echoed += answer.len() / frame.len(),
                    _ => break,
                },
            }
        }
        echoed
    }

    /// Gives the microseconds of processor time for each echo, and how many datagrams were lost.
    async fn load(self, sockets: &mut Vec<Socket>, rate: u32) -> (f64, usize) {
        let (start, before, count) = (Instant::now(), self.processor_seconds(), sockets.len());
        let stagger = Duration::from_secs(1) / rate / count as u32;
        let tasks = sockets.drain(..).zip(0..).map(|(mut socket, index)| {
            tokio::spawn(async move { (self.exchange(&mut socket, start + stagger * index, rate).await, socket) })
        });
        let (echoed, returned): (Vec<_>, Vec<_>) = future::try_join_all(tasks).await.unwrap().into_iter().unzip();
        *sockets = returned;
        let echoed: usize = echoed.iter().sum();
        ((self.processor_seconds() - before) * 1e6 / echoed as f64, count * (rate * SECONDS) as usize - echoed)
    }

    async fn add(self, sockets: &mut Vec<Socket>, echo: SocketAddr, up_to: usize) {
        while sockets.len() < up_to {
            sockets.push(self.connect(echo).await);
        }
        sleep(Duration::from_millis(500)).await;
    }

    async fn measure(self, name: &str, echo: SocketAddr) {
        let mut sockets = Vec::new();
        self.add(&mut sockets, echo, 1).await;
        let at_rest = self.resident_kilobytes();
        self.add(&mut sockets, echo, 500).await;
        let mut costs = Vec::new();
        for _ in 0..RUNS {
            costs.push(self.load(&mut sockets, 10).await.0);
        }
        costs.sort_by(f64::total_cmp);
        // Each echo is two datagrams.
        println!("{name}.cpu_per_datagram {:.1} us", costs[RUNS / 2] / 2.0);
        println!("{name}.memory_per_connection {:.1} kB", (self.resident_kilobytes() - at_rest) / 499.0);
        if self.dialect == Dialect::Bridge {
            self.add(&mut sockets, echo, 2000).await;
            println!("{name}.lost_with_2000_connections {} datagrams", self.load(&mut sockets, 20).await.1);
        }
    }

    fn processor_seconds(self) -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process)).unwrap();
        let lines = threads.filter_map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")).ok());
        lines.map(|line| first_number(&line) / 1e9).sum()
    }

    fn resident_kilobytes(self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process)).unwrap();
        first_number(status.split_once("VmRSS:").unwrap().1) * 1.024
    }
}

fn first_number(text: &str) -> f64 {
    text.split_whitespace().next().unwrap().parse().unwrap()
}

fn start_echo() -> SocketAddr {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket2::SockRef::from(&socket).set_recv_buffer_size(8 << 20).unwrap();
    let address = socket.local_addr().unwrap();
    std::thread::spawn(move || {
        let mut buffer = [0; DATAGRAM.len()];
        while let Ok((length, from)) = socket.recv_from(&mut buffer) {
            socket.send_to(&buffer[..length], from).unwrap();
        }
    });
    address
}

fn be_the_proxy(echo: String) {
    let server = GameServer { name: "echo".into(), address: echo, practice: false, packs: None };
    let mut config = Config { servers: vec![server], ..Config::default() };
    config.limits.players_per_address = NonZeroU32::MAX;
    proxy::runtime().unwrap().block_on(async {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        println!("{}", listener.local_addr().unwrap());
        proxy::serve(listener, config, futures::stream::pending()).await.unwrap();
    });
}

fn main() {
    if let Ok(echo) = env::var(ECHO_VARIABLE) {
        return be_the_proxy(echo);
    }
    let (echo, runtime) = (start_echo(), tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap());
    let mut command = Command::new(env::current_exe().unwrap());
    let mut child = command.env(ECHO_VARIABLE, echo.to_string()).stdout(Stdio::piped()).spawn().unwrap();
    let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().parse().unwrap();
    let relay = Relay { dialect: Dialect::Bridge, process: child.id(), address };
    let measured = runtime.block_on(runtime.spawn(relay.measure("bridge", echo)));
    child.kill().and_then(|()| child.wait()).unwrap();
    measured.unwrap();

    if let Some((process, address)) = env::var("PORTALSPACE_WISP").ok().as_ref().and_then(|peer| peer.split_once(',')) {
        let relay =
            Relay { dialect: Dialect::Wisp, process: process.parse().unwrap(), address: address.parse().unwrap() };
        runtime.block_on(relay.measure("wisp", echo));
    }
}
