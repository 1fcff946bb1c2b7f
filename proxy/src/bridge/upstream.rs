//! A player's UDP socket. It is not connected, because the server answers from two ports.

use crate::metrics::Metrics;
use socket2::SockRef;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};
use tokio::net::{UdpSocket, lookup_host};
use transport::Port;
use transport::bridge::{MAX_DATAGRAM, Record};

/// Windows's error for a datagram larger than the buffer, which other systems cut short.
const WINDOWS_MESSAGE_TOO_LONG: i32 = 10040;
/// Bounds the time that one player's socket can keep a thread.
const MOST_AT_ONCE: usize = 256;

/// Finds a game server's `HOST:PORT`.
pub async fn look_up(address: &str) -> io::Result<SocketAddr> {
    let found = lookup_host(address).await?.find(SocketAddr::is_ipv4);
    found.ok_or_else(|| io::Error::other("it has no IPv4 address, and the game has no IPv6"))
}

pub struct Upstream {
    socket: UdpSocket,
    main: SocketAddr,
    next: SocketAddr,
}

impl Upstream {
    pub async fn open(address: &str, queued_bytes: usize) -> io::Result<Self> {
        let main = look_up(address).await?;
        let local = if main.ip().is_loopback() { Ipv4Addr::LOCALHOST } else { Ipv4Addr::UNSPECIFIED };
        let socket = UdpSocket::bind((local, 0)).await?;
        SockRef::from(&socket).set_recv_buffer_size(queued_bytes)?;
        Ok(Self { socket, main, next: SocketAddr::new(main.ip(), main.port().saturating_add(1)) })
    }

    pub fn local_port(&self) -> Option<u16> {
        self.socket.local_addr().ok().map(|address| address.port())
    }

    /// A datagram that cannot be sent is lost, as any may be.
    pub async fn send(&self, port: Port, datagram: &[u8]) {
        let to = if port == Port::Main { self.main } else { self.next };
        if let Err(error) = self.socket.send_to(datagram, to).await {
            tracing::debug!(%error, "a datagram was not sent");
        }
    }

    pub async fn readable(&self) -> io::Result<()> {
        std::future::poll_fn(|context| self.socket.poll_recv_ready(context)).await
    }

    /// Puts what the server has sent into one frame, which may be empty.
    pub fn gather(&self, metrics: &Metrics) -> io::Result<Vec<u8>> {
        let (mut frame, mut buffer) = (Vec::new(), [0; MAX_DATAGRAM + 1]);
        for _ in 0..MOST_AT_ONCE {
            match self.socket.try_recv_from(&mut buffer) {
                Ok((length @ ..=MAX_DATAGRAM, from)) if from == self.main || from == self.next => {
                    let port = if from == self.main { Port::Main } else { Port::Next };
                    metrics.to_player.count(&buffer[..length]);
                    Record::Datagram(port, &buffer[..length]).append_to(&mut frame);
                }
                Ok(_) => metrics.strays.add(1),
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(error) if concerns_one_datagram(&error) => {}
                Err(error) => return Err(error),
            }
            if !Record::fits_after(frame.len()) {
                break;
            }
        }
        Ok(frame)
    }
}

/// Windows reports an earlier datagram that found no listener as a reset of the whole socket, which is still good.
fn concerns_one_datagram(error: &io::Error) -> bool {
    use ErrorKind::{ConnectionRefused, ConnectionReset, HostUnreachable, Interrupted, NetworkUnreachable};
    matches!(error.kind(), ConnectionReset | ConnectionRefused | HostUnreachable | NetworkUnreachable | Interrupted)
        || error.raw_os_error() == Some(WINDOWS_MESSAGE_TOO_LONG)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reset_or_an_oversized_datagram_does_not_end_a_bridge() {
        assert!(concerns_one_datagram(&ErrorKind::ConnectionReset.into()));
        assert!(concerns_one_datagram(&io::Error::from_raw_os_error(WINDOWS_MESSAGE_TOO_LONG)));
        assert!(!concerns_one_datagram(&ErrorKind::NotConnected.into()));
    }
}
