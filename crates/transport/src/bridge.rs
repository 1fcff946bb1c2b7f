//! How datagrams travel over the WebSocket between the page and the proxy.
//!
//! A binary frame holds one or more records: a kind byte, a 16-bit little-endian length, and that many bytes. The page
//! begins with `Open` or `Resume`, and the proxy answers `Ready`. The proxy refuses with a close code.

use crate::Port;
use std::time::Duration;

/// The largest frame in either direction.
pub const MAX_FRAME: usize = 16 * 1024;
/// The largest datagram that a server reads.
pub const MAX_DATAGRAM: usize = 1024;
/// How long the proxy keeps a player's UDP socket after the WebSocket drops.
pub const RESUME_WINDOW: Duration = Duration::from_secs(30);
/// The close code of a page that has lost faith in a WebSocket and will resume on another. Any other means goodbye.
pub const WILL_RESUME: u16 = 4100;
const RECORD_HEADER: usize = 3;

/// The secret that lets a new WebSocket take over a UDP socket.
pub type Token = [u8; 16];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record<'a> {
    Datagram(Port, &'a [u8]),
    /// A datagram for the proxy to send to the main port when the page is gone for good.
    Farewell(&'a [u8]),
    Open,
    Resume(Token),
    Ready(Token),
}

mod kind {
    pub const MAIN: u8 = 0;
    pub const NEXT: u8 = 1;
    pub const FAREWELL: u8 = 2;
    pub const OPEN: u8 = 3;
    pub const RESUME: u8 = 4;
    pub const READY: u8 = 5;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the frame is not a list of bridge records")]
pub struct MalformedFrame;

impl<'a> Record<'a> {
    /// Whether a frame of this length can take any one more record.
    pub fn fits_after(frame_length: usize) -> bool {
        frame_length + RECORD_HEADER + MAX_DATAGRAM <= MAX_FRAME
    }

    pub fn append_to(self, frame: &mut Vec<u8>) {
        let (kind, body): (u8, &[u8]) = match &self {
            Self::Datagram(Port::Main, bytes) => (kind::MAIN, bytes),
            Self::Datagram(Port::Next, bytes) => (kind::NEXT, bytes),
            Self::Farewell(bytes) => (kind::FAREWELL, bytes),
            Self::Open => (kind::OPEN, &[]),
            Self::Resume(token) => (kind::RESUME, token),
            Self::Ready(token) => (kind::READY, token),
        };
        let [low, high] = (body.len() as u16).to_le_bytes();
        frame.reserve(RECORD_HEADER + body.len());
        frame.extend([kind, low, high]);
        frame.extend_from_slice(body);
    }

    /// A frame of this record alone.
    pub fn to_frame(self) -> Vec<u8> {
        let mut frame = Vec::new();
        self.append_to(&mut frame);
        frame
    }

    /// The records of a frame. An error is the last item.
    pub fn read_all(mut frame: &'a [u8]) -> impl Iterator<Item = Result<Self, MalformedFrame>> {
        std::iter::from_fn(move || {
            let unread = std::mem::take(&mut frame);
            (!unread.is_empty()).then(|| {
                let (record, rest) = Self::read(unread).ok_or(MalformedFrame)?;
                frame = rest;
                Ok(record)
            })
        })
    }

    fn read(frame: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (&[kind, low, high], rest) = frame.split_first_chunk()?;
        let (body, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
        let record = match kind {
            _ if body.len() > MAX_DATAGRAM => return None,
            kind::MAIN => Self::Datagram(Port::Main, body),
            kind::NEXT => Self::Datagram(Port::Next, body),
            kind::FAREWELL => Self::Farewell(body),
            kind::OPEN if body.is_empty() => Self::Open,
            kind::RESUME => Self::Resume(body.try_into().ok()?),
            kind::READY => Self::Ready(body.try_into().ok()?),
            _ => return None,
        };
        Some((record, rest))
    }
}

/// Why the proxy closed a WebSocket, as its close code. Trying to resume after one of these is pointless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("This site has as many players as it can take. Try again in a few minutes.")]
    Full = 4000,
    #[error("Too many players are connected from your address. Close another game tab and try again.")]
    AddressFull,
    #[error("This site is shutting down. Try again in a few minutes.")]
    Draining,
    #[error("The connection was down for too long. Log in again.")]
    Expired,
    #[error("This site cannot reach the game server. Try again later, or tell its operator.")]
    Unreachable,
    #[error("The connection was idle for too long. Log in again.")]
    Idle,
    #[error("This page sent more than the site allows. Log in again.")]
    Flooding,
    #[error("This page and the site do not understand each other. Reload the page.")]
    Malformed,
}

impl Refusal {
    pub const ALL: [Self; 8] = [
        Self::Full,
        Self::AddressFull,
        Self::Draining,
        Self::Expired,
        Self::Unreachable,
        Self::Idle,
        Self::Flooding,
        Self::Malformed,
    ];

    pub fn code(self) -> u16 {
        self as u16
    }

    pub fn from_code(code: u16) -> Option<Self> {
        Self::ALL.into_iter().find(|refusal| refusal.code() == code)
    }
}
