//! The page's handle on the network worker, and the list of servers.

use std::cell::RefCell;
use std::rc::Rc;

use browser::channel::Worker;
pub use browser::net::{Link, Traffic};
use browser::net::{Report, Request, wall_clock};
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Response, Url};

/// What the worker has to say. One comes at least four times a second while connected, even in a hidden tab.
pub struct News {
    /// Whole messages from the server, in order.
    pub messages: Vec<Vec<u8>>,
    /// The link's new state, if it changed. Handle the messages first: one may give the reason.
    pub link: Option<Link>,
}

#[derive(Default)]
struct State {
    attempt: u32,
    link: Link,
    clock_offset: Option<f64>,
    traffic: Traffic,
}

pub struct Net {
    worker: Worker<Request>,
    state: Rc<RefCell<State>>,
}

impl Net {
    pub fn start(mut on_news: impl FnMut(News) + 'static) -> Result<Self, JsValue> {
        let state = Rc::<RefCell<State>>::default();
        let worker = Worker::spawn("net-worker", {
            let state = state.clone();
            move |Report { attempt, messages, link, clock_offset, traffic }| {
                if attempt == state.borrow().attempt {
                    let before = state.replace(State { attempt, link: link.clone(), clock_offset, traffic });
                    on_news(News { messages, link: (link != before.link).then_some(link) });
                }
            }
        })?;
        Ok(Self { worker, state })
    }

    /// Logs in to a server of [`servers`]. Every failure, an unusable name or password too, comes as news.
    pub fn connect(&self, server: &str, account: &str, password: &str) {
        let attempt = self.forget(Link::Connecting);
        let url = bridge_url(server).unwrap_or_default();
        self.worker.send(&Request::Connect { attempt, url, account: account.into(), password: password.into() });
    }

    pub fn send(&self, queue: u16, bytes: Vec<u8>) {
        self.worker.send(&Request::Send { queue, bytes });
    }

    /// Disconnects. No more news of this connection follows.
    pub fn close(&self) {
        self.forget(Link::Closed);
        self.worker.send(&Request::Close);
    }

    /// Stops listening to the current attempt, and gives the next one's number.
    fn forget(&self, link: Link) -> u32 {
        let attempt = self.state.borrow().attempt + 1;
        self.state.replace(State { attempt, link, ..State::default() });
        attempt
    }

    /// The server's clock, in seconds.
    pub fn server_time(&self) -> Option<f64> {
        self.state.borrow().clock_offset.map(|offset| wall_clock() + offset)
    }

    pub fn traffic(&self) -> Traffic {
        self.state.borrow().traffic
    }
}

/// The `route` is no secret. A load balancer hashes it, so that a resumed WebSocket reaches the same proxy.
fn bridge_url(server: &str) -> Option<String> {
    let route = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    let page = gloo::utils::window().location().href().ok()?;
    let url = Url::new_with_base(&format!("bridge/{server}?route={route}"), &page).ok()?;
    Some(url.href().replacen("http", "ws", 1))
}

/// A server that this site bridges to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub name: String,
    pub practice: bool,
    /// The URL of its record packs, relative to the page. Without one, the player must bring their own dats.
    pub packs: Option<String>,
}

/// Gives `None` if no proxy answers.
pub async fn servers() -> Option<Vec<Server>> {
    let response: Response =
        JsFuture::from(gloo::utils::window().fetch_with_str("servers.json")).await.ok()?.unchecked_into();
    let list: Array = JsFuture::from(response.json().ok()?).await.ok()?.dyn_into().ok()?;
    let server = |entry: JsValue| {
        let field = |name: &str| Reflect::get(&entry, &name.into()).ok();
        Some(Server {
            name: field("name")?.as_string()?,
            practice: field("practice")?.is_truthy(),
            packs: field("packs")?.as_string(),
        })
    };
    list.iter().map(server).collect()
}
