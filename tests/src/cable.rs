//! A network between the browser and a server, which a test can cut or slow down.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// What one connection may have waiting at the bottleneck, as TCP's window would allow.
const WINDOW: usize = 16 * 1024;

#[derive(Default)]
struct State {
    unplugged: bool,
    streams: Vec<TcpStream>,
    /// Bytes a second towards the browser, and when all that is queued will have gone.
    bottleneck: Option<(f64, Instant)>,
    delay: Duration,
    bytes_to_browser: u64,
    requests: u64,
}

/// Each counts a chunk, and gives how long it waits for its turn.
impl State {
    fn pass_up(&mut self, chunk: &[u8]) -> Duration {
        self.requests += u64::from(chunk.starts_with(b"GET "));
        Duration::ZERO
    }

    fn pass_down(&mut self, chunk: &[u8]) -> Duration {
        self.bytes_to_browser += chunk.len() as u64;
        let Some((rate, free_at)) = &mut self.bottleneck else { return Duration::ZERO };
        *free_at = Instant::now().max(*free_at) + Duration::from_secs_f64(chunk.len() as f64 / *rate);
        free_at.saturating_duration_since(Instant::now())
    }
}

pub struct Cable {
    port: u16,
    state: Arc<Mutex<State>>,
}

impl Cable {
    /// `url` is `SCHEME://HOST:PORT`.
    pub fn to(url: &str) -> Self {
        let far_end = url.split_once("://").unwrap().1.to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let cable = Self { port: listener.local_addr().unwrap().port(), state: Arc::default() };
        let state = cable.state.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten().filter(|_| !state.lock().unwrap().unplugged) {
                let Ok(far) = TcpStream::connect(&far_end) else { continue };
                let [near_too, far_too] = [&near, &far].map(|stream| stream.try_clone().unwrap());
                state.lock().unwrap().streams.extend([&near, &far].map(|stream| stream.try_clone().unwrap()));
                carry(near_too, far_too, state.clone(), State::pass_up);
                carry(far, near, state.clone(), State::pass_down);
            }
        });
        cable
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// Breaks every connection, with no goodbye, and lets no new one through.
    pub fn unplug(&self) {
        let mut state = self.state.lock().unwrap();
        state.unplugged = true;
        state.streams.drain(..).for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }

    pub fn plug_in(&self) {
        self.state.lock().unwrap().unplugged = false;
    }

    /// All connections then share one first-come, first-served queue towards the browser.
    pub fn limit(&self, bytes_per_second: Option<f64>) {
        self.state.lock().unwrap().bottleneck = bytes_per_second.map(|rate| (rate, Instant::now()));
    }

    /// Adds this much each way, so twice it to a round trip.
    pub fn delay(&self, delay: Duration) {
        self.state.lock().unwrap().delay = delay;
    }

    pub fn bytes_to_browser(&self) -> u64 {
        self.state.lock().unwrap().bytes_to_browser
    }

    /// Plain HTTP requests so far, WebSocket openings among them.
    pub fn requests(&self) -> u64 {
        self.state.lock().unwrap().requests
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, state: Arc<Mutex<State>>, pass: fn(&mut State, &[u8]) -> Duration) {
    let (sender, in_flight) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; WINDOW];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let wait = pass(&mut state.lock().unwrap(), &buffer[..length]);
            thread::sleep(wait);
            if sender.send((Instant::now() + state.lock().unwrap().delay, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
    thread::spawn(move || {
        to.set_nodelay(true).ok();
        for (due, chunk) in in_flight {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            if to.write_all(&chunk).is_err() {
                break;
            }
        }
        to.shutdown(Shutdown::Both).ok();
    });
}
