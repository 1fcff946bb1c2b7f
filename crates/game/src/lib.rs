//! The one copy of the game's state, and its rules.
//!
//! [`Game`] touches no DOM, GPU, socket or clock. A host feeds it messages ([`Game::receive_bytes`]), the player's
//! wishes ([`Game::command`]) and the time ([`Game::advance`]), and then takes what is to be sent
//! ([`Game::take_messages`]) and what has changed ([`Game::take_events`]). Everything else is read through getters,
//! which give what a window shows, so that windows hold no rules.
//!
//! Each subject is a module with its own state, its own commands and its share of `Game`'s methods. All that belongs
//! to a character is in one struct, which log-off replaces whole.

mod book;
mod character;
mod chat;
mod color;
mod combat;
mod commerce;
mod contracts;
mod dialog;
mod event;
mod examine;
mod items;
mod magic;
pub mod movement;
mod objects;
mod options;
mod properties;
mod receive;
mod records;
mod selection;
mod session;
mod social;
mod status;
pub mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use book::{BookCommand, Reading};
pub use character::*;
pub use chat::*;
pub use color::Rgb;
pub use combat::CombatCommand;
pub use commerce::*;
pub use contracts::{AbandonContract, ContractRow};
use dat::Library;
pub use dialog::{Dialog, DialogCommand};
pub use event::{Event, Level};
pub use examine::*;
pub use items::*;
pub use magic::*;
pub use objects::Object;
pub use options::{OPTION_GROUPS, SetOption};
pub use properties::Properties;
use protocol::{Action, ClientMessage, MessageKind, PlayerOptions};
pub use selection::*;
pub use session::*;
pub use social::*;
pub use status::{BurdenLevel, Lamps, LinkQuality};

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
    items: Items,
    selection: Selection,
    examined: Examined,
    character: Character,
    options: PlayerOptions,
    combat: combat::Combat,
    magic: Magic,
    commerce: Commerce,
    social: Social,
    contracts: Vec<contracts::Tracked>,
    book: Option<book::OpenBook>,
    chat: Chat,
    dialogs: Vec<Dialog>,
    link: status::Link,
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
    Item(ItemCommand) => item_command,
    Select(SelectCommand) => select_command,
    Examine(ExamineCommand) => examine_command,
    Chat(ChatCommand) => chat_command,
    Dialog(DialogCommand) => dialog_command,
    Option(SetOption) => set_option,
    Character(CharacterCommand) => character_command,
    Combat(CombatCommand) => combat_command,
    Magic(MagicCommand) => magic_command,
    Vendor(VendorCommand) => vendor_command,
    Trade(TradeCommand) => trade_command,
    Salvage(SalvageCommand) => salvage_command,
    House(HouseCommand) => house_command,
    Book(BookCommand) => book_command,
    Contract(AbandonContract) => abandon_contract,
    Fellowship(FellowshipCommand) => fellowship_command,
    Allegiance(AllegianceCommand) => allegiance_command,
    Contact(ContactCommand) => contact_command,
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
            self.update_abilities();
        }
        if self.player().is_some() {
            self.advance_bodies();
            self.advance_objects();
            self.advance_items();
            self.advance_commerce();
            self.advance_combat();
            self.advance_cooldowns();
            self.advance_chat();
            self.advance_link();
        }
        self.advance_session();
    }

    /// Backs out of the innermost thing under way, as Escape does. Returns whether there was one.
    pub fn cancel(&mut self) -> bool {
        if self.targeting().is_some() {
            self.set_targeting(None);
        } else if self.is_attacking() {
            self.stop_attacking();
        } else if self.selected().is_some() {
            self.select(None);
        } else {
            return false;
        }
        true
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
