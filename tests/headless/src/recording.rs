//! Datagrams as lines of text: milliseconds, `up` or `down`, the server's port as `main` or `next`, and hex.

use std::fmt;
use std::time::Duration;

use transport::packet::Packet;
use transport::{Datagram, Port};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
}

pub struct Passage {
    pub at: Duration,
    pub way: Way,
    pub datagram: Datagram,
}

impl Passage {
    pub fn parse(line: &str) -> Self {
        let [at, way, port, bytes] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("not a passage: {line}") };
        let port = if port == "main" { Port::Main } else { Port::Next };
        Self {
            at: Duration::from_millis(at.parse().unwrap()),
            way: if way == "up" { Way::Up } else { Way::Down },
            datagram: Datagram { port, bytes: hex::decode(bytes).unwrap() },
        }
    }

    pub fn packet(&self) -> Packet {
        Packet::decode(&self.datagram.bytes).unwrap().0
    }
}

impl fmt::Display for Passage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let route = format!("{:?} {:?}", self.way, self.datagram.port).to_lowercase();
        write!(f, "{} {route} {}", self.at.as_millis(), hex::encode(&self.datagram.bytes))
    }
}
