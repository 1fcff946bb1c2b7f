//! What the page and the network worker tell each other.

use wire::Wire;

#[derive(Wire)]
pub enum Request {
    /// Ends any earlier connection. `attempt` comes back in each report, so that the page can tell stale ones.
    Connect {
        attempt: u32,
        url: String,
        account: String,
        password: String,
    },
    Send {
        queue: u16,
        bytes: Vec<u8>,
    },
    Close,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Wire)]
pub enum Link {
    #[default]
    Closed,
    Connecting,
    Up,
    /// The WebSocket dropped and is being replaced. Messages both ways are kept.
    Resuming,
    /// The server turned the login away. The message just before says why.
    Refused,
    /// It ended for the reason given, in a sentence that says what to do next.
    Failed(String),
}

/// Sent when something arrives or changes, and several times a second regardless.
#[derive(Wire)]
pub struct Report {
    pub attempt: u32,
    pub messages: Vec<Vec<u8>>,
    /// As it stands after those messages.
    pub link: Link,
    /// The server's clock less [`wall_clock`]. Unlike a time, it is still right when a blocked page gets to read it.
    pub clock_offset: Option<f64>,
    pub traffic: Traffic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire)]
pub struct Traffic {
    /// In seconds.
    pub round_trip: Option<f32>,
    pub bytes_sent: u64,
    pub bytes_received: u64,
}

/// Seconds by the one clock that pages and workers share.
pub fn wall_clock() -> f64 {
    js_sys::Date::now() / 1000.0
}
