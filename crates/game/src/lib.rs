//! The one copy of the game's state, and its rules.
//!
//! [`Game`] touches no DOM, GPU, socket or clock. A host feeds it messages ([`Game::receive_bytes`]), the player's
//! wishes ([`Game::command`]) and the time ([`Game::advance`]), and then takes what is to be sent
//! ([`Game::take_messages`]) and what has changed ([`Game::take_events`]). Everything else is read through getters,
//! which give what a window shows, so that windows hold no rules.
//!
//! Each subject is a module with its own state, its own commands and its share of `Game`'s methods. All that belongs
//! to a character is in one struct, which log-off replaces whole.

mod character;
mod chat;
mod color;
mod event;
pub mod movement;
mod objects;
mod properties;
mod receive;
mod records;
mod session;
pub mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use chat::*;
pub use color::Rgb;
use dat::Library;
pub use event::{Event, Level};
pub use objects::Object;
pub use properties::Properties;
use protocol::{Action, ClientMessage, MessageKind};
pub use session::*;

pub struct Game {
    records: records::Records,
    session: Session,
    play: Play,
    now: f64,
    outbox: Vec<ClientMessage>,
    events: Vec<Event>,
    skipped: BTreeMap<MessageKind, u32>,
}

/// Everything that belongs to one character's stay in the world.
#[derive(Default)]
struct Play {
    actions_sent: u32,
    objects: objects::Objects,
    movement: movement::Movement,
    chat: Chat,
}

macro_rules! commands {
    ($($subject:ident($command:ty) => $handler:ident,)*) => {
        /// What a player can ask for. Each subject's own commands convert into it.
        #[derive(Debug, Clone, PartialEq)]
        pub enum Command {
            $($subject($command),)*
        }

        $(impl From<$command> for Command {
            fn from(command: $command) -> Self {
                Self::$subject(command)
            }
        })*

        impl Game {
            /// Outside the world, only a [`SessionCommand`] does anything.
            pub fn command(&mut self, command: impl Into<Command>) {
                self.obey(command.into());
            }

            fn obey(&mut self, command: Command) {
                if self.player().is_some() || matches!(command, Command::Session(_)) {
                    match command {
                        $(Command::$subject(command) => self.$handler(command),)*
                    }
                }
            }
        }
    };
}

commands! {
    Session(SessionCommand) => session_command,
    Move(movement::Command) => move_command,
    Chat(ChatCommand) => chat_command,
}

impl Game {
    pub fn new(library: impl Into<Arc<Library>>) -> Self {
        Self {
            records: records::Records::new(library.into()),
            session: Session::default(),
            play: Play::default(),
            now: 0.0,
            outbox: Vec::new(),
            events: Vec::new(),
            skipped: BTreeMap::new(),
        }
    }

    pub fn library(&self) -> &Arc<Library> {
        &self.records.library
    }

    /// The time last given to [`advance`](Self::advance).
    pub fn now(&self) -> f64 {
        self.now
    }

    /// Moves on to `now`, in seconds on any steady clock. Call it every frame, and on a timer when there are none.
    pub fn advance(&mut self, now: f64) {
        self.now = now;
        if self.records.take_arrivals() {
            self.events.extend(records::READERS);
        }
        if self.player().is_some() {
            self.advance_bodies();
            self.advance_objects();
            self.advance_chat();
        }
        self.advance_session();
    }

    /// What is to be sent to the server, in order.
    pub fn take_messages(&mut self) -> Vec<ClientMessage> {
        std::mem::take(&mut self.outbox)
    }

    /// What has changed since the last call, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn emit(&mut self, event: Event) {
        if self.events.last() != Some(&event) {
            self.events.push(event);
        }
    }

    fn act(&mut self, action: Action) {
        self.play.actions_sent += 1;
        self.outbox.push(ClientMessage::Action { sequence: self.play.actions_sent, action });
    }
}
