use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

/// A blocking client of the DevTools protocol.
pub struct Devtools {
    socket: WebSocket<TcpStream>,
    calls: u64,
    /// The worker that calls go to, if not the page.
    session: Option<Value>,
    /// Everything that arrived unasked, oldest first.
    pub events: Vec<Value>,
}

impl Devtools {
    pub fn connect(port: &str, path: &str) -> Self {
        let stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
        stream.set_read_timeout(Some(crate::PATIENCE * 2)).unwrap();
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().max_frame_size(None).max_message_size(None);
        let url = format!("ws://127.0.0.1:{port}{path}");
        let (socket, _) = tungstenite::client::client_with_config(url, stream, Some(config)).unwrap();
        Self { socket, calls: 0, session: None, events: Vec::new() }
    }

    pub fn call(&mut self, method: &str, parameters: Value) -> Result<Value, String> {
        let id = self.send(method, parameters)?;
        loop {
            let text = self.socket.read().and_then(Message::into_text).map_err(|error| error.to_string())?;
            let mut message: Value = serde_json::from_str(&text).map_err(|error| error.to_string())?;
            if message["id"] == id {
                return if message["error"].is_null() { Ok(message["result"].take()) } else { Err(text.to_string()) };
            }
            // A dialog blocks the page, and so the call that is waiting here.
            if message["method"] == "Page.javascriptDialogOpening" {
                self.send("Page.handleJavaScriptDialog", json!({ "accept": true }))?;
            }
            self.events.push(message);
        }
    }

    /// Asks each of the page's workers in turn.
    pub fn in_workers<T>(&mut self, mut ask: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let attach = |on| json!({ "autoAttach": on, "waitForDebuggerOnStart": false, "flatten": true });
        let before = self.events.len();
        self.call("Target.setAutoAttach", attach(true)).unwrap();
        let attached = self.events[before..].iter().filter(|event| event["method"] == "Target.attachedToTarget");
        let sessions: Vec<_> = attached.map(|event| event["params"]["sessionId"].clone()).collect();
        assert!(!sessions.is_empty(), "the page has no workers");
        let answers = sessions.into_iter().map(|session| {
            self.session = Some(session);
            ask(self)
        });
        let answers = answers.collect();
        self.session = None;
        self.call("Target.setAutoAttach", attach(false)).unwrap();
        answers
    }

    pub fn wasm_memory(&mut self) -> u64 {
        let prototype = self.call("Runtime.evaluate", json!({ "expression": "WebAssembly.Memory.prototype" })).unwrap();
        let all = self.call("Runtime.queryObjects", json!({ "prototypeObjectId": prototype["result"]["objectId"] }));
        let sum = json!({
            "objectId": all.unwrap()["objects"]["objectId"],
            "functionDeclaration": "function () { return this.reduce((sum, it) => sum + it.buffer.byteLength, 0) }",
        });
        self.call("Runtime.callFunctionOn", sum).unwrap()["result"]["value"].as_u64().unwrap()
    }

    /// Calls without waiting for the answer.
    pub fn send(&mut self, method: &str, parameters: Value) -> Result<u64, String> {
        self.calls += 1;
        let mut call = json!({ "id": self.calls, "method": method, "params": parameters });
        if let Some(session) = &self.session {
            call["sessionId"] = session.clone();
        }
        self.socket.send(Message::text(call.to_string())).map(|()| self.calls).map_err(|error| error.to_string())
    }
}
