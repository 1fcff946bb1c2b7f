//! A server on virtual time, and players who keep just enough state to find things by name.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use practice_server::{ClientId, Server};
use practice_world::Recipe;
use protocol::*;
use wire::{ObjectId, Position};

pub static DATS: LazyLock<Arc<dat::Dats>> =
    LazyLock::new(|| Arc::new(Recipe::default().records().to_dats().expect("dats")));

/// The values in the first message or event that matches, which must exist.
macro_rules! heard {
    ($log:expr, event $pattern:pat $(if $guard:expr)? => $value:expr) => {
        heard!($log, ServerMessage::Event { event: $pattern, .. } $(if $guard)? => $value)
    };
    ($log:expr, $pattern:pat $(if $guard:expr)? => $value:expr) => {{
        let log: &[ServerMessage] = &$log;
        let found = log.iter().find_map(|message| match message.clone() {
            $pattern $(if $guard)? => Some($value),
            _ => None,
        });
        found.unwrap_or_else(|| panic!("no {} in {:?} {:?}", stringify!($pattern), crate::stage::names(log), crate::stage::text(log)))
    }};
}
pub(crate) use heard;

pub fn names(log: &[ServerMessage]) -> Vec<&'static str> {
    log.iter().map(Message::name).collect()
}

/// Everything that the server said in words.
pub fn text(log: &[ServerMessage]) -> String {
    let line = |message: &ServerMessage| match message {
        ServerMessage::SystemChat { text, .. }
        | ServerMessage::Event { event: GameEvent::TransientString { text }, .. } => Some(format!("{text}\n")),
        ServerMessage::Event {
            event:
                GameEvent::WeenieError { error }
                | GameEvent::WeenieErrorWithString { error, .. }
                | GameEvent::UseDone { error },
            ..
        } => Some(format!("{error:?}\n")),
        _ => None,
    };
    log.iter().filter_map(line).collect()
}

pub struct Stage {
    pub server: Server,
    now: f64,
}

pub struct Visitor {
    pub client: ClientId,
    pub id: ObjectId,
    pub objects: BTreeMap<ObjectId, CreateObject>,
    /// What came on entering.
    pub welcome: Vec<ServerMessage>,
}

impl Visitor {
    /// The newest object of that name.
    pub fn find(&self, name: &str) -> ObjectId {
        self.objects.values().rfind(|object| object.weenie.name == name).unwrap_or_else(|| panic!("no {name}")).id
    }

    pub fn name(&self) -> String {
        self.objects[&self.id].weenie.name.clone()
    }

    pub fn position(&self, id: ObjectId) -> Position {
        self.objects[&id].physics.position.expect("a position")
    }
}

impl Stage {
    pub fn new() -> Self {
        Self::with(Some(Recipe::default().population()))
    }

    pub fn with(population: Option<practice_world::Population>) -> Self {
        Self { server: Server::new(DATS.clone(), population, 1), now: 0.0 }
    }

    pub fn pass(&mut self, seconds: f64) {
        self.now += seconds;
        self.server.advance(self.now);
    }

    pub fn request(&mut self, client: ClientId, message: ClientMessage) -> Vec<ServerMessage> {
        self.server.receive(client, message);
        self.server.take(client)
    }

    /// Logs in as a guest, and enters the world.
    pub fn guest(&mut self, account: &str) -> Visitor {
        let client = self.server.connect(account, "secret").expect("a login");
        let id = heard!(self.server.take(client), ServerMessage::CharacterList(list) => list.characters[0].id);
        self.enter(client, id, account)
    }

    pub fn enter(&mut self, client: ClientId, id: ObjectId, account: &str) -> Visitor {
        let mut visitor = Visitor { client, id, objects: BTreeMap::new(), welcome: Vec::new() };
        self.server.receive(client, ClientMessage::EnterWorld { id, account: account.into() });
        visitor.welcome = self.act(&mut visitor, Action::LoginComplete);
        visitor
    }

    /// What has come for a visitor, who walks wherever the server says and leaves portal space at once.
    pub fn news(&mut self, visitor: &mut Visitor) -> Vec<ServerMessage> {
        let log = self.server.take(visitor.client);
        for message in &log {
            match message {
                ServerMessage::CreateObject(object) => _ = visitor.objects.insert(object.id, (**object).clone()),
                ServerMessage::UpdatePosition(update) => {
                    _ = visitor
                        .objects
                        .get_mut(&update.id)
                        .map(|object| object.physics.position = Some(update.position))
                }
                ServerMessage::PlayerTeleport { .. } => self.send(visitor, Action::LoginComplete),
                &ServerMessage::UpdateMotion(UpdateMotion {
                    id,
                    movement: Movement { kind: MovementKind::MoveToObject { cell, origin, .. }, .. },
                    ..
                }) if id == visitor.id => {
                    self.step_to(
                        visitor,
                        Position {
                            cell,
                            frame: wire::Frame { origin: origin + glam::Vec3::X * 0.5, ..Default::default() },
                        },
                    );
                }
                _ => {}
            }
        }
        log
    }

    pub fn step_to(&mut self, visitor: &Visitor, position: Position) {
        self.send(
            visitor,
            Action::AutonomousPosition(AutonomousPosition { position, contact: true, ..Default::default() }),
        );
    }

    pub fn send(&mut self, visitor: &Visitor, action: Action) {
        self.server.receive(visitor.client, ClientMessage::Action { sequence: 0, action });
    }

    /// The answer that comes at once.
    pub fn act(&mut self, visitor: &mut Visitor, action: Action) -> Vec<ServerMessage> {
        self.send(visitor, action);
        self.news(visitor)
    }

    pub fn watch(&mut self, visitor: &mut Visitor, seconds: u32) -> Vec<ServerMessage> {
        let quarter = |_| {
            self.pass(0.25);
            self.news(visitor)
        };
        (0..seconds * 4).flat_map(quarter).collect()
    }

    /// All that comes in the time that a walk and a gesture take.
    pub fn play(&mut self, visitor: &mut Visitor, action: Action) -> Vec<ServerMessage> {
        [self.act(visitor, action), self.watch(visitor, 6)].concat()
    }

    pub fn say(&mut self, visitor: &mut Visitor, text: &str) -> Vec<ServerMessage> {
        self.act(visitor, Action::Talk { text: text.into() })
    }

    /// Makes something with `@ci` or `@create`.
    pub fn conjure(&mut self, visitor: &mut Visitor, command: &str) -> ObjectId {
        heard!(self.say(visitor, command), ServerMessage::CreateObject(object) => object.id)
    }

    /// Logs off and in again, and gives the character's description.
    pub fn revisit(&mut self, visitor: &mut Visitor, account: &str) -> PlayerDescription {
        self.server.receive(visitor.client, ClientMessage::CharacterLogOff { id: None });
        self.pass(7.0);
        *visitor = self.enter(visitor.client, visitor.id, account);
        heard!(visitor.welcome, event GameEvent::PlayerDescription(description) => *description)
    }
}
