//! One WebSocket to the proxy.

use gloo::events::EventListener;
use js_sys::Uint8Array;
use transport::bridge::WILL_RESUME;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, CloseEvent, MessageEvent, WebSocket};

use crate::connection::Connection;
use crate::with_connection;

/// Past this backlog a frame is dropped, as a router would, and the session sends it again when it is still wanted.
const MAX_BACKLOG: u32 = 64 * 1024;

/// Dropping it says goodbye, and nothing more is heard from it.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    pub fn open(url: &str) -> Option<Self> {
        let socket = WebSocket::new(url).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listeners = [
            EventListener::new(&socket, "open", |_| with_connection(Connection::opened)),
            EventListener::new(&socket, "message", |event| {
                let frame = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
                with_connection(|connection| connection.receive(&frame));
            }),
            EventListener::new(&socket, "close", |event| {
                with_connection(|connection| connection.dropped(event.unchecked_ref::<CloseEvent>().code()));
            }),
        ];
        Some(Self { socket, _listeners: listeners })
    }

    /// Gives whether the browser took the frame.
    pub fn send(&self, frame: &[u8]) -> bool {
        let usable = self.socket.ready_state() == WebSocket::OPEN && self.socket.buffered_amount() < MAX_BACKLOG;
        usable && self.socket.send_with_u8_array(frame).is_ok()
    }

    /// Closes without the proxy taking it for goodbye.
    pub fn abandon(self) {
        self.socket.close_with_code(WILL_RESUME).ok();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}
