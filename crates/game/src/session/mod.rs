//! From the first message to the world and back: the dat check, the character screen, portal space and log-off.

mod creation;
mod patch;
mod preview;
mod refusal;

pub use creation::{ATTRIBUTES, CharacterDraft, SkillChoice};
use dat::Absent;
use protocol::*;
use wire::ObjectId;

use crate::{Event, Game, Play};

/// Seconds to wait for an answer on the character screen. A server drops some requests without one.
const PATIENCE: f64 = 20.0;
/// After a reload, the character is still logging off for six seconds, or 26 if it was fighting another player.
const ENTRY_PATIENCE: f64 = 30.0;
const ENTRY_INTERVAL: f64 = 1.0;
const ENGLISH: u32 = 1;
/// In the order of [`dat::DatKind::ALL`].
const DAT_FILES: [DatFile; 4] = [DatFile::PORTAL, DatFile::CELL, DatFile::LANGUAGE, DatFile::HIGH_RES];

/// Which screen the player is on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    Login,
    Characters,
    /// Between places: on entering the world, and during a teleport.
    Portal,
    World,
}

impl Phase {
    pub fn name(self) -> &'static str {
        match self {
            Self::Login => "login",
            Self::Characters => "characters",
            Self::Portal => "portal",
            Self::World => "world",
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum SessionCommand {
    Enter(ObjectId),
    /// Makes a character with CharGen's first heritage and profession.
    CreateNamed(String),
    Create(Box<CharacterDraft>),
    Delete(ObjectId),
    Restore(ObjectId),
    LogOff,
    DismissRefusal,
}

#[derive(Debug, Clone, Default, PartialEq)]
enum State {
    #[default]
    Offline,
    /// The character list and the end of the dat check are both awaited, in either order.
    Greeting {
        listed: bool,
        checked: bool,
    },
    Choosing,
    Waiting {
        request: Request,
        until: f64,
    },
    InPortal(ObjectId),
    InWorld(ObjectId),
}

#[derive(Debug, Clone, PartialEq)]
enum Request {
    /// A name, waiting for CharGen to load.
    Name(String),
    Create,
    Delete,
    Restore,
    Enter(ObjectId),
}

#[derive(Default)]
pub(crate) struct Session {
    state: State,
    iterations: [u32; 4],
    patching: patch::Patching,
    list: CharacterList,
    server_name: String,
    refusal: Option<String>,
    give_up_entry_at: f64,
    enter_again_at: Option<f64>,
}

impl Game {
    /// Begins a session. `iterations` are the dats' revision counts in the order of [`dat::DatKind::ALL`], with zero
    /// for a file that is not there.
    pub fn connect(&mut self, iterations: [u32; 4]) {
        self.set_state(State::Greeting { listed: false, checked: false });
        self.session = Session { state: self.session.state.clone(), iterations, ..Session::default() };
        self.outbox.clear();
        self.emit(Event::Characters);
        self.emit(Event::Refusal);
    }

    /// Ends the session. `reason` becomes the [`refusal`](Self::refusal), unless the server has given its own.
    pub fn disconnect(&mut self, reason: Option<&str>) {
        if self.session.state != State::Offline {
            self.set_state(State::Offline);
            self.set_refusal(reason.map(str::to_owned));
        }
    }

    pub fn phase(&self) -> Phase {
        match self.session.state {
            State::Offline | State::Greeting { .. } => Phase::Login,
            State::Choosing | State::Waiting { .. } => Phase::Characters,
            State::InPortal(_) => Phase::Portal,
            State::InWorld(_) => Phase::World,
        }
    }

    /// False before [`connect`](Self::connect), and once the server has turned the account away.
    pub fn is_connected(&self) -> bool {
        self.session.state != State::Offline
    }

    /// Whether the character screen is waiting for the server.
    pub fn is_waiting(&self) -> bool {
        matches!(self.session.state, State::Waiting { .. })
    }

    /// Why the last attempt to log in, enter or change a character failed, and what to do next.
    pub fn refusal(&self) -> Option<&str> {
        self.session.refusal.as_deref()
    }

    pub fn characters(&self) -> &[CharacterSummary] {
        &self.session.list.characters
    }

    pub fn free_character_slots(&self) -> usize {
        (self.session.list.slots as usize).saturating_sub(self.characters().len())
    }

    /// As the server spells it.
    pub fn account(&self) -> &str {
        &self.session.list.account
    }

    pub fn server_name(&self) -> &str {
        &self.session.server_name
    }

    /// The character being played.
    pub fn player(&self) -> Option<ObjectId> {
        match self.session.state {
            State::InPortal(id) | State::InWorld(id) => Some(id),
            _ => None,
        }
    }

    /// [`ObjectId::NONE`] outside the world, where no rule has anything to act on.
    pub(crate) fn me(&self) -> ObjectId {
        self.player().unwrap_or_default()
    }

    /// A new character with every choice at its default, to be changed and sent with [`SessionCommand::Create`].
    /// [`Event::Characters`] follows when what was pending has come.
    pub fn draft_character(&self) -> Result<CharacterDraft, Absent> {
        let (choices, skills) = (self.records.get(dat::CharGen::ID), self.records.get(dat::SkillTable::ID));
        CharacterDraft::new(choices?, skills?).ok_or(Absent::Missing)
    }

    fn set_state(&mut self, state: State) {
        let (phase, player) = (self.phase(), self.player());
        self.session.state = state;
        if player.is_some() && self.player() != player {
            self.clear_play();
        }
        if self.phase() != phase || !self.is_connected() {
            self.emit(Event::Phase);
        }
        if player.is_none() {
            self.emit(Event::Characters);
        }
    }

    fn clear_play(&mut self) {
        let play: Play = std::mem::take(&mut self.play);
        self.events.retain(|event| !matches!(event, Event::Sound { .. } | Event::Effect { .. } | Event::Script { .. }));
        self.events.extend(play.objects.table.keys().copied().map(Event::Removed));
        self.emit(Event::Cleared);
    }

    fn set_refusal(&mut self, refusal: Option<String>) {
        if self.session.refusal != refusal {
            self.session.refusal = refusal;
            self.emit(Event::Refusal);
        }
    }

    /// Goes back to the character screen, with a reason.
    fn turn_back(&mut self, reason: &str) {
        self.set_state(State::Choosing);
        self.set_refusal(Some(reason.to_owned()));
    }

    fn wait_for(&mut self, request: Request) {
        self.set_refusal(None);
        self.set_state(State::Waiting { request, until: self.now + PATIENCE });
    }

    pub(crate) fn session_command(&mut self, command: SessionCommand) {
        let slot_of = |id| self.characters().iter().enumerate().find(|(_, character)| character.id == id);
        match command {
            SessionCommand::DismissRefusal => self.set_refusal(None),
            SessionCommand::LogOff if self.player().is_some() => {
                self.notice("Logging off...");
                self.outbox.push(ClientMessage::CharacterLogOff { id: self.player() });
            }
            _ if self.session.state != State::Choosing => {}
            SessionCommand::LogOff => self.disconnect(None),
            SessionCommand::Enter(id) => match slot_of(id) {
                Some((_, character)) if character.seconds_greyed_out > 0 => self.turn_back(refusal::BEING_DELETED),
                Some(_) => {
                    self.outbox.push(ClientMessage::EnterWorldRequest);
                    (self.session.give_up_entry_at, self.session.enter_again_at) = (self.now + ENTRY_PATIENCE, None);
                    self.wait_for(Request::Enter(id));
                }
                None => self.turn_back(refusal::character_error(CharacterError::ENTER_GAME_CHARACTER_NOT_OWNED)),
            },
            SessionCommand::CreateNamed(name) => {
                self.wait_for(Request::Name(name));
                self.advance_session();
            }
            SessionCommand::Create(draft) => self.create_character(&draft),
            SessionCommand::Delete(id) => {
                if let Some((slot, _)) = slot_of(id) {
                    self.outbox
                        .push(ClientMessage::CharacterDelete { account: self.account().to_owned(), slot: slot as u32 });
                    self.wait_for(Request::Delete);
                }
            }
            SessionCommand::Restore(id) => {
                self.outbox.push(ClientMessage::CharacterRestore { id });
                self.wait_for(Request::Restore);
            }
        }
    }

    fn create_character(&mut self, draft: &CharacterDraft) {
        let full = (self.free_character_slots() == 0).then_some(refusal::NO_FREE_SLOT);
        if let Some(problem) = full.or(draft.problem()) {
            return self.turn_back(problem);
        }
        let message = draft.message(self.account(), self.characters().len() as u32);
        self.outbox.push(ClientMessage::CharacterCreate(Box::new(message)));
        self.wait_for(Request::Create);
    }

    pub(crate) fn advance_session(&mut self) {
        match &self.session.state {
            State::Waiting { request: Request::Name(name), .. } => match self.draft_character() {
                Ok(mut draft) => {
                    draft.name.clone_from(name);
                    self.create_character(&draft);
                }
                Err(Absent::Missing) => self.turn_back(refusal::NO_CREATION_DATA),
                Err(Absent::Pending) => {}
            },
            State::Waiting { until, .. } if self.now >= *until => self.turn_back(refusal::NO_ANSWER),
            &State::InPortal(id) if self.session.enter_again_at.is_some_and(|due| self.now >= due) => {
                self.session.enter_again_at = None;
                self.outbox.push(ClientMessage::EnterWorld { id, account: self.account().to_owned() });
            }
            &State::InPortal(id) if self.has_arrived(id) => {
                self.act(Action::LoginComplete);
                self.set_state(State::InWorld(id));
            }
            _ => {}
        }
    }

    fn has_arrived(&self, player: ObjectId) -> bool {
        self.object(player).is_some() && self.movement().is_ready()
    }

    pub(crate) fn answer_dat_check(&mut self) {
        let held = DAT_FILES.into_iter().zip(self.session.iterations).filter(|&(_, count)| count > 0);
        let dats = held.map(|(file, count)| DatIterations::whole(file, count)).collect();
        self.outbox.push(ClientMessage::DatIterations { language: ENGLISH, dats, unkeyed: Vec::new(), flags: 0 });
    }

    pub(crate) fn end_dat_check(&mut self) {
        if let State::Greeting { listed, .. } = self.session.state {
            self.outbox.push(ClientMessage::DatCheckEnd);
            self.greet(listed, true);
        }
    }

    fn greet(&mut self, listed: bool, checked: bool) {
        self.set_state(if listed && checked { State::Choosing } else { State::Greeting { listed, checked } });
    }

    pub(crate) fn list_characters(&mut self, list: CharacterList) {
        self.session.list = list;
        match self.session.state {
            State::Greeting { checked, .. } => self.greet(true, checked),
            State::Waiting { request: Request::Delete, .. } => self.set_state(State::Choosing),
            _ => self.emit(Event::Characters),
        }
    }

    pub(crate) fn name_server(&mut self, name: String) {
        self.session.server_name = name;
        self.emit(Event::Characters);
    }

    /// A new character and a restored one are announced alike.
    pub(crate) fn character_made(&mut self, result: CreationResult, character: Option<CharacterSummary>) {
        if self.phase() != Phase::Characters {
            return;
        }
        let Some(character) = character else { return self.turn_back(refusal::creation(result)) };
        let (id, characters) = (character.id, &mut self.session.list.characters);
        if let Some(restored) = characters.iter_mut().find(|listed| listed.id == id) {
            *restored = character;
        } else {
            characters.push(character);
            self.emit(Event::CharacterCreated(id));
        }
        self.set_state(State::Choosing);
    }

    pub(crate) fn character_error(&mut self, error: CharacterError) {
        let reason = refusal::character_error(error);
        if refusal::ends_session(error) || self.phase() == Phase::Login {
            self.disconnect(Some(reason));
        } else if error == CharacterError::ENTER_GAME_CHARACTER_IN_WORLD && self.now < self.session.give_up_entry_at {
            self.session.enter_again_at = Some(self.now + ENTRY_INTERVAL);
        } else {
            self.turn_back(reason);
        }
    }

    pub(crate) fn boot(&mut self, reason: Option<&str>) {
        self.disconnect(Some(&refusal::booted(reason)));
    }

    pub(crate) fn ban(&mut self, seconds: u32, reason: Option<&str>) {
        self.disconnect(Some(&refusal::banned(seconds, reason)));
    }

    pub(crate) fn enter_world(&mut self) {
        if let State::Waiting { request: Request::Enter(id), .. } = self.session.state {
            self.outbox.push(ClientMessage::EnterWorld { id, account: self.account().to_owned() });
            self.set_state(State::InPortal(id));
            self.play.movement.set_player(id);
        }
    }

    pub(crate) fn enter_portal(&mut self) {
        if let Some(id) = self.player() {
            self.set_state(State::InPortal(id));
        }
    }

    pub(crate) fn leave_world(&mut self) {
        if self.player().is_some() {
            self.set_state(State::Choosing);
        }
    }
}
