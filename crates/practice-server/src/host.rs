//! Runs a [`Server`] on two adjacent UDP ports.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, UNIX_EPOCH};

use protocol::{ClientMessage, Message as _, ServerMessage};
use transport::{Login, Port, ServerEvent, SessionId};

use crate::post::encode;
use crate::{ClientId, Server};

/// The most that ACE reads of a datagram.
const DATAGRAM_LIMIT: usize = 1024;
/// Datagrams waiting to be handled. More are dropped, as a full socket would drop them.
const BACKLOG: usize = 4096;
/// How often threads with nothing to do look up.
const IDLE: Duration = Duration::from_millis(200);

type Arrival = (SocketAddr, Port, Vec<u8>);

/// A server on its own threads. Dropping it stops them.
pub struct Running {
    address: SocketAddr,
    stop: Arc<AtomicBool>,
    threads: Vec<JoinHandle<()>>,
}

impl Running {
    /// The main port. The server also has the next.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        for thread in self.threads.drain(..) {
            if thread.join().is_err() {
                tracing::error!("the practice server had failed");
            }
        }
    }
}

/// Serves on free loopback ports.
pub fn start(mut server: Server) -> io::Result<Running> {
    server.calendar = UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as u32);
    let sockets = bind_pair(Ipv4Addr::LOCALHOST.into())?;
    let mut running = Running { address: sockets[0].local_addr()?, stop: Arc::default(), threads: Vec::new() };
    let (sender, arrivals) = sync_channel(BACKLOG);
    let named = || thread::Builder::new().name("practice-server".into());
    for (socket, port) in sockets.iter().zip([Port::Main, Port::Next]) {
        let (socket, sender, stop) = (socket.try_clone()?, sender.clone(), running.stop.clone());
        socket.set_read_timeout(Some(IDLE))?;
        running.threads.push(named().spawn(move || listen(&socket, port, &sender, &stop))?);
    }
    let transport = transport::Server::new(server.rng.u32(..), server.epoch());
    let (host, stop) = (Host { server, transport, sockets, links: Vec::new() }, running.stop.clone());
    running.threads.push(named().spawn(move || host.run(&arrivals, &stop))?);
    Ok(running)
}

fn bind_pair(ip: IpAddr) -> io::Result<[UdpSocket; 2]> {
    const ATTEMPTS: usize = 100;
    for _ in 0..ATTEMPTS {
        let main = UdpSocket::bind((ip, 0))?;
        if let Some(Ok(next)) = main.local_addr()?.port().checked_add(1).map(|port| UdpSocket::bind((ip, port))) {
            return Ok([main, next]);
        }
    }
    Err(io::Error::new(io::ErrorKind::AddrInUse, "no two adjacent UDP ports are free"))
}

fn listen(socket: &UdpSocket, port: Port, arrivals: &SyncSender<Arrival>, stop: &AtomicBool) {
    let mut buffer = [0; DATAGRAM_LIMIT];
    while !stop.load(Ordering::Relaxed) {
        // An error is a time-out or, on Windows, news of a peer that has gone.
        if let Ok((length, from)) = socket.recv_from(&mut buffer)
            && arrivals.try_send((from, port, buffer[..length].to_vec())).is_err()
        {
            tracing::debug!("the practice server dropped a datagram");
        }
    }
}

struct Host {
    server: Server,
    transport: transport::Server,
    sockets: [UdpSocket; 2],
    links: Vec<(SessionId, ClientId)>,
}

impl Host {
    fn run(mut self, arrivals: &Receiver<Arrival>, stop: &AtomicBool) {
        let began = Instant::now();
        while !stop.load(Ordering::Relaxed) {
            let wait = if self.links.is_empty() { IDLE } else { Duration::from_secs_f64(Server::TICK) };
            let first = arrivals.recv_timeout(wait).ok();
            let now = began.elapsed();
            self.server.advance(now.as_secs_f64());
            for (from, port, bytes) in first.into_iter().chain(arrivals.try_iter().take(BACKLOG)) {
                self.transport.receive(now, from, port, &bytes);
            }
            while let Some(event) = self.transport.poll_event() {
                self.handle(now, event);
            }
            self.send(now);
        }
    }

    fn client(&self, session: SessionId) -> Option<ClientId> {
        self.links.iter().find(|(linked, _)| *linked == session).map(|&(_, client)| client)
    }

    fn handle(&mut self, now: Duration, event: ServerEvent) -> Option<()> {
        match event {
            ServerEvent::Login(session, login) => self.login(now, session, &login),
            ServerEvent::Connected(session) => self.server.greet(self.client(session)?)?,
            ServerEvent::Message(session, message) => match ClientMessage::decode(&message.bytes) {
                Ok(message) => self.server.receive(self.client(session)?, message),
                Err(error) => tracing::warn!("the practice server skipped a message: {error}"),
            },
            ServerEvent::Ended(session) => {
                self.server.disconnect(self.client(session)?);
                self.links.retain(|(linked, _)| *linked != session);
            }
        }
        Some(())
    }

    fn login(&mut self, now: Duration, session: SessionId, login: &Login) {
        let outcome = if login.is_current_version() {
            self.server.authenticate(login.account(), login.password())
        } else {
            Err(Box::new(ServerMessage::AccountBoot {
                reason: Some(" because your client is not the correct version for this server".into()),
            }))
        };
        match outcome {
            Ok(client) => {
                self.links.push((session, client));
                self.transport.accept(session);
            }
            Err(refusal) => {
                encode(&refusal).into_iter().for_each(|message| self.transport.send(session, message));
                self.transport.close(now, session);
            }
        }
    }

    fn send(&mut self, now: Duration) {
        for &(session, client) in &self.links {
            self.server.take_encoded(client).into_iter().for_each(|message| self.transport.send(session, message));
            if self.server.is_closed(client) {
                self.transport.close(now, session);
            }
        }
        self.transport.set_epoch(self.server.epoch());
        self.transport.advance(now);
        while let Some((to, datagram)) = self.transport.poll_datagram() {
            if let Err(error) = self.sockets[usize::from(datagram.port == Port::Next)].send_to(&datagram.bytes, to) {
                tracing::debug!("the practice server could not send: {error}");
            }
        }
    }
}
