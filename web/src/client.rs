//! Joins the game to its workers, and its events to the views.
//!
//! These are free functions over the page's one client, so a view's closures have nothing to capture.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use game::{Command, Event, Game, Phase};
use gloo::timers::callback::Interval;
use leptos::prelude::*;
use pack::Iterations;
use protocol::{CharacterOption, Message};
use rustc_hash::FxHashMap;
use wasm_bindgen::JsValue;
use wire::Wire;

use crate::data::Data;
use crate::listeners::{self, Listeners};
use crate::net::{Link, Net, News};

/// How often the game advances when no frames are drawn.
const IDLE_TICK_MS: u32 = 100;

/// Events that are watched but never come are forgotten when there are this many.
const MAX_WATCHED: usize = 50_000;

struct Client {
    game: RefCell<Game>,
    net: Net,
    data: Data,
    link: ArcRwSignal<Link>,
    iterations: Cell<Iterations>,
    watched: RefCell<FxHashMap<Event, ArcTrigger>>,
}

thread_local! {
    static CLIENT: Cell<Option<&'static Client>> = const { Cell::new(None) };
    static LISTENERS: Listeners<dyn Fn(&Event)> = Listeners::default();
}

fn client() -> &'static Client {
    CLIENT.get().expect("the client starts before anything is mounted")
}

pub fn start() -> Result<(), JsValue> {
    let (net, data) = (Net::start(hear)?, Data::start()?);
    data.on_records(tick);
    let game = RefCell::new(Game::new(data.library().clone()));
    let (link, iterations, watched) = Default::default();
    CLIENT.set(Some(Box::leak(Box::new(Client { game, net, data, link, iterations, watched }))));
    Interval::new(IDLE_TICK_MS, tick).forget();
    Ok(())
}

pub fn net() -> &'static Net {
    &client().net
}

pub fn data() -> &'static Data {
    &client().data
}

/// The state of the connection, as a signal.
pub fn link() -> Link {
    client().link.get()
}

/// `iterations` are those of the server's dats, which must be open.
pub fn log_in(server: &str, iterations: Iterations, account: &str, password: &str) {
    let Iterations { portal, cell, language, highres } = iterations;
    client().iterations.set(iterations);
    client().link.set(Link::Connecting);
    update(|game| game.connect([portal, cell, language, highres]));
    net().connect(server, account, password);
}

/// Those of the last login.
pub fn iterations() -> Iterations {
    client().iterations.get()
}

/// One of the character's options, as a signal.
pub fn option(option: CharacterOption) -> bool {
    watch(Event::Options, |game| game.option(option))
}

/// The phase, as a signal.
pub fn phase() -> Phase {
    watch(Event::Phase, Game::phase)
}

/// Looks at the game, without following it.
pub fn read<T>(look: impl FnOnce(&Game) -> T) -> T {
    look(&client().game.borrow())
}

/// Makes the calling view or effect run again after this very event.
pub fn track(event: Event) {
    client().watched.borrow_mut().entry(event).or_default().track();
}

/// [`track`], then [`read`].
pub fn watch<T>(event: Event, look: impl FnOnce(&Game) -> T) -> T {
    track(event);
    read(look)
}

/// Hears every event, for as long as the calling component lives.
pub fn listen(listener: impl Fn(&Event) + 'static) {
    listeners::add(&LISTENERS, Rc::new(listener));
}

pub fn send(command: impl Into<Command>) {
    update(|game| game.command(command));
}

/// Brings the game up to the present.
pub fn tick() {
    update(|_| ());
}

/// Changes the game at the present moment, then passes on all that came of it.
pub fn update<T>(change: impl FnOnce(&mut Game) -> T) -> T {
    let client = client();
    let mut game = client.game.borrow_mut();
    game.advance(browser::now());
    let result = change(&mut game);
    client.data.trade_patches(&mut game);
    for message in game.take_messages() {
        match message.to_bytes() {
            Ok(bytes) => client.net.send(message.queue().0, bytes),
            Err(error) => log::error!("cannot send {}: {error}", message.name()),
        }
    }
    let events = game.take_events();
    if !game.is_connected() && client.link.get_untracked() != Link::Closed {
        client.net.close();
        client.link.set(Link::Closed);
    }
    drop(game);
    client.data.fetch_wanted();
    events.iter().for_each(announce);
    result
}

fn announce(event: &Event) {
    let mut watched = client().watched.borrow_mut();
    // Whoever still cares tracks the event anew on running again, so a trigger is used once.
    let mut triggers: Vec<_> = watched.remove(event).into_iter().collect();
    if watched.len() > MAX_WATCHED {
        triggers.extend(watched.drain().map(|(_, trigger)| trigger));
    }
    drop(watched);
    triggers.iter().for_each(ArcTrigger::notify);
    listeners::all(&LISTENERS).iter().for_each(|listener| listener(event));
}

fn hear(News { messages, link }: News) {
    if let Some(link) = &link {
        client().link.set(link.clone());
    }
    update(|game| {
        messages.iter().for_each(|bytes| game.receive_bytes(bytes));
        match &link {
            Some(Link::Failed(reason)) => game.disconnect(Some(reason)),
            Some(Link::Refused) => game.disconnect(Some("The server turned the login away. Try again in a moment.")),
            Some(Link::Closed) => game.disconnect(Some("The server closed the connection. Log in again.")),
            _ => {}
        }
    });
}
