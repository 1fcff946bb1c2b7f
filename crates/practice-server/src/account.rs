//! Logging in, the dat check and the character screen.

use std::hash::{BuildHasher, RandomState};

use crate::prelude::*;

const SERVER_NAME: &str = "Practice";
const MAX_SESSIONS: usize = 120;
/// Past this many, the oldest guest's account makes room.
const MAX_ACCOUNTS: usize = 500;
const SLOTS: usize = 11;
const GUEST_PREFIX: &str = "guest";
/// Seconds for which a deleted character can be restored.
const DELETION_DELAY: f64 = 3600.0;
const WRONG_PASSWORD: &str = " because the password entered for this account was not correct";

/// One connection.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClientId(u32);

pub(crate) struct Account {
    /// A keyed hash, as the password itself is never kept.
    password: (RandomState, u64),
    made: u32,
    pub(crate) characters: Vec<ObjectId>,
}

#[derive(Default)]
pub(crate) struct Session {
    pub(crate) account: String,
    pub(crate) player: Option<ObjectId>,
    /// The server has hung up.
    closed: bool,
    /// Made in this tick.
    pub(crate) pending: Vec<transport::Message>,
    ready: Vec<transport::Message>,
}

impl Session {
    /// As in ACE, one tick's messages leave in the order of their queues, not of their making.
    pub(crate) fn flush(&mut self) {
        self.pending.sort_by_key(|message| message.queue);
        self.ready.append(&mut self.pending);
    }
}

impl Server {
    /// Logs a client in, or gives the message that refuses it. An unknown account is made; one whose name begins with
    /// `guest` comes with a character.
    pub fn connect(&mut self, account: &str, password: &str) -> Result<ClientId, Box<ServerMessage>> {
        let client = self.authenticate(account, password)?;
        self.greet(client);
        Ok(client)
    }

    /// What has been sent to a client since the last call.
    pub fn take(&mut self, client: ClientId) -> Vec<ServerMessage> {
        self.take_encoded(client).iter().filter_map(|message| ServerMessage::decode(&message.bytes).ok()).collect()
    }

    pub(crate) fn take_encoded(&mut self, client: ClientId) -> Vec<transport::Message> {
        self.sessions.get_mut(&client).map_or_else(Vec::new, |session| {
            session.flush();
            std::mem::take(&mut session.ready)
        })
    }

    /// Whether the server has hung up on a client.
    pub fn is_closed(&self, client: ClientId) -> bool {
        self.sessions.get(&client).is_none_or(|session| session.closed)
    }

    /// The client has gone. Its character takes the usual time to leave the world.
    pub fn disconnect(&mut self, client: ClientId) {
        if let Some(player) = self.sessions.remove(&client).and_then(|session| session.player) {
            self.log_off(player);
        }
    }

    pub(crate) fn authenticate(&mut self, name: &str, password: &str) -> Result<ClientId, Box<ServerMessage>> {
        let refusal = |error| Box::new(ServerMessage::CharacterError { error });
        let name = name.to_lowercase();
        if self.sessions.len() >= MAX_SESSIONS
            || !self.accounts.contains_key(&name) && self.open_account(&name, password).is_none()
        {
            return Err(refusal(CharacterError::LOGON_SERVER_FULL));
        }
        if self.accounts.get(&name).is_none_or(|Account { password: (key, hash), .. }| key.hash_one(password) != *hash)
        {
            return Err(Box::new(ServerMessage::AccountBoot { reason: Some(WRONG_PASSWORD.into()) }));
        }
        if let Some((&holder, _)) = self.sessions.iter().find(|(_, session)| session.account == name) {
            self.hang_up(holder, *refusal(CharacterError::LOGON));
            return Err(refusal(CharacterError::LOGON));
        }
        let client = ClientId(self.serial());
        self.sessions.insert(client, Session { account: name, ..Session::default() });
        Ok(client)
    }

    fn open_account(&mut self, name: &str, password: &str) -> Done {
        if self.accounts.len() >= MAX_ACCOUNTS {
            self.evict_guest()?;
        }
        let key = RandomState::new();
        let account =
            Account { password: (key.clone(), key.hash_one(password)), made: self.serial(), characters: Vec::new() };
        self.accounts.insert(name.to_owned(), account);
        if name.starts_with(GUEST_PREFIX) && self.make_guest(name).is_none() {
            tracing::warn!("these dats describe no character that a guest could be given");
        }
        Some(())
    }

    fn evict_guest(&mut self) -> Done {
        let is_idle = |name: &str, account: &Account| {
            self.sessions.values().all(|session| session.account != name)
                && account.characters.iter().all(|id| !self.players.contains_key(id))
        };
        let guests =
            self.accounts.iter().filter(|(name, account)| name.starts_with(GUEST_PREFIX) && is_idle(name, account));
        let oldest = guests.min_by_key(|(_, account)| account.made)?.0.clone();
        self.accounts.remove(&oldest)?.characters.into_iter().for_each(|id| self.erase_character(id));
        Some(())
    }

    fn erase_character(&mut self, id: ObjectId) {
        self.leave_allegiance(id);
        self.give_up_house(id);
        self.characters.remove(&id);
        self.accounts.values_mut().for_each(|account| account.characters.retain(|&other| other != id));
        self.erase(id);
    }

    pub(crate) fn hang_up(&mut self, client: ClientId, reason: ServerMessage) -> Done {
        self.sessions.get(&client).filter(|session| !session.closed)?;
        self.reply(client, reason);
        self.sessions.get_mut(&client)?.closed = true;
        Some(())
    }

    pub(crate) fn greet(&mut self, client: ClientId) -> Done {
        self.list_characters(client);
        self.reply(
            client,
            ServerMessage::DatInterrogation { region: 1, name_language: 1, product: 1, languages: vec![0, 1] },
        )
    }

    pub(crate) fn list_characters(&mut self, client: ClientId) -> Done {
        let account = self.sessions.get(&client)?.account.clone();
        let characters = self.accounts.get(&account)?.characters.iter().filter_map(|&id| self.summary(id)).collect();
        let list = CharacterList {
            characters,
            slots: SLOTS as u32,
            account,
            turbine_chat: true,
            throne_of_destiny: true,
            ..Default::default()
        };
        self.reply(client, ServerMessage::CharacterList(list));
        let (connections, max_connections) = (self.players.len() as i32, MAX_SESSIONS as i32);
        self.reply(client, ServerMessage::ServerName { connections, max_connections, name: SERVER_NAME.into() })
    }

    fn summary(&self, id: ObjectId) -> Option<CharacterSummary> {
        let seconds_greyed_out =
            self.characters.get(&id)?.deleted_at.map_or(0, |when| ((self.now - when) as u32).max(1));
        Some(CharacterSummary { id, name: self.name(id), seconds_greyed_out })
    }

    pub(crate) fn check_dats(&mut self, client: ClientId, dats: &[DatIterations]) -> Done {
        let excused = |dat: &DatIterations| dat.file == DatFile::CELL && dat.count == 0;
        let differs = |dat: &DatIterations| {
            self.iterations.iter().any(|&(file, count)| file == dat.file && i64::from(count) != dat.count.into())
        };
        if dats.iter().any(|dat| differs(dat) && !excused(dat)) {
            let reason = Some(" because your DAT files are not the ones that this server uses".into());
            return self.hang_up(client, ServerMessage::AccountBoot { reason });
        }
        self.reply(client, ServerMessage::DatCheckEnd)
    }

    pub(crate) fn create_character(&mut self, client: ClientId, request: &CharacterCreate) -> Done {
        let account = self
            .sessions
            .get(&client)
            .map(|session| session.account.clone())
            .filter(|name| *name == request.account)?;
        if request.skills.len() != CharacterCreate::SKILL_COUNT {
            let reason = Some(" because your client is not the correct version for this server".into());
            return self.hang_up(client, ServerMessage::AccountBoot { reason });
        }
        let made = if self.accounts.get(&account)?.characters.len() < SLOTS {
            self.make_character(request)
        } else {
            Err(CreationResult::CORRUPT)
        };
        let character = made.ok().and_then(|id| self.summary(id));
        self.reply(
            client,
            ServerMessage::CharacterCreateResponse { result: made.err().unwrap_or(CreationResult::OK), character },
        )
    }

    pub(crate) fn delete_character(&mut self, client: ClientId, slot: u32) -> Done {
        let account = self.accounts.get(&self.sessions.get(&client)?.account)?;
        let Some(&id) = account.characters.get(slot as usize).filter(|id| !self.players.contains_key(id)) else {
            return self.reply(client, ServerMessage::CharacterError { error: CharacterError::DELETE });
        };
        let when = Some(self.now);
        self.characters.get_mut(&id)?.deleted_at = when;
        self.after(DELETION_DELAY, move |server| {
            (server.characters.get(&id)?.deleted_at == when).then(|| server.erase_character(id))
        });
        self.reply(client, ServerMessage::CharacterDelete);
        self.list_characters(client)
    }

    pub(crate) fn restore_character(&mut self, client: ClientId, id: ObjectId) -> Done {
        let account = &self.sessions.get(&client)?.account;
        self.characters.get_mut(&id).filter(|character| character.account == *account)?.deleted_at = None;
        self.reply(
            client,
            ServerMessage::CharacterCreateResponse { result: CreationResult::OK, character: self.summary(id) },
        )
    }
}
