//! The reliable UDP session, without sockets or a clock.
//!
//! [`Client`] and [`Server`] are state machines. The host hands them datagrams and messages, calls `advance` with the
//! time (any steady clock, as a `Duration`), and then drains the datagrams and events that they produce. Messages are
//! opaque bytes.

pub mod bridge;
mod client;
mod keys;
mod link;
mod login;
pub mod packet;
mod server;

pub use client::{Client, ClientEvent, Ending};
pub use keys::KeyStream;
pub use login::{Login, LoginError};
pub use server::{Server, ServerEvent, SessionId};

use std::time::Duration;

/// How long either end waits for a silent peer.
const SESSION_TIMEOUT: Duration = Duration::from_secs(60);

/// One of the server's two adjacent UDP ports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    /// The advertised port. The client sends everything here except its ConnectResponse.
    Main,
    /// The port after it. The server sends from here once the handshake is over.
    Next,
}

/// A UDP payload, and the server's port that it goes to or comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Datagram {
    pub port: Port,
    pub bytes: Vec<u8>,
}

/// A whole game message, from its opcode on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub queue: u16,
    pub bytes: Vec<u8>,
}
