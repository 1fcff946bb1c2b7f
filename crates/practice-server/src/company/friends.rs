//! Those a player wants to hear from, and those they do not.

use crate::prelude::*;

/// ACE repeats a squelch's word this many times.
const FILTER_COPIES: usize = 4;

fn chat_bits(kind: ChatType) -> u32 {
    if kind == ChatType::ALL_CHANNELS { u32::MAX } else { 1_u32.checked_shl(kind.0).unwrap_or_default() }
}

fn filter(squelch: &Squelch) -> u32 {
    squelch.filters.first().copied().unwrap_or_default()
}

fn with_bits(filter: u32, kind: ChatType, set: bool) -> u32 {
    if set { filter | chat_bits(kind) } else { filter & !chat_bits(kind) }
}

impl Server {
    fn friend(&self, id: ObjectId) -> Friend {
        let online = self.players.contains_key(&id) && !self.option(id, CharacterOption::APPEAR_OFFLINE);
        Friend { id, online, name: self.name(id), ..Default::default() }
    }

    pub(crate) fn list_friends(&mut self, me: ObjectId) -> Done {
        let friends = self
            .characters
            .get(&me)?
            .friends
            .iter()
            .filter(|id| self.characters.contains_key(id))
            .map(|&id| self.friend(id))
            .collect();
        self.event(me, GameEvent::Friends { friends, update: FriendsUpdate::FULL_LIST })
    }

    pub(crate) fn add_friend(&mut self, me: ObjectId, name: &str) -> Done {
        let Some(id) = self.character_named(name).filter(|&id| id != me) else {
            return self.notice(me, WeenieError::THAT_CHARACTER_DOES_NOT_EXIST);
        };
        if !self.characters.get_mut(&me)?.friends.insert(id) {
            return self.notice_about(me, WeenieError::IS_ALREADY_ON_YOUR_FRIENDS_LIST, self.name(id));
        }
        self.event(me, GameEvent::Friends { friends: vec![self.friend(id)], update: FriendsUpdate::FRIEND_ADDED });
        self.inform(me, format!("{} has been added to your friends list.", self.name(id)))
    }

    pub(crate) fn remove_friend(&mut self, me: ObjectId, id: ObjectId) -> Done {
        if !self.characters.get_mut(&me)?.friends.remove(&id) {
            return self.notice(me, WeenieError::THAT_CHARACTER_NOT_ON_YOUR_FRIENDS_LIST);
        }
        self.event(me, GameEvent::Friends { friends: vec![self.friend(id)], update: FriendsUpdate::FRIEND_REMOVED })
    }

    pub(crate) fn announce_to_friends(&mut self, me: ObjectId) -> Done {
        for player in self.online() {
            if self.characters.get(&player)?.friends.contains(&me) {
                self.event(
                    player,
                    GameEvent::Friends { friends: vec![self.friend(me)], update: FriendsUpdate::FRIEND_STATUS_CHANGED },
                );
            }
        }
        Some(())
    }

    pub(crate) fn is_squelched(&self, listener: ObjectId, speaker: ObjectId, kind: ChatType) -> bool {
        let Some(character) = self.characters.get(&listener).filter(|_| listener != speaker) else { return false };
        let account = |id| self.characters.get(&id).map(|character| &character.account);
        let applies = |&(&id, squelch): &(&ObjectId, &Squelch)| {
            id == speaker || squelch.whole_account && account(id) == account(speaker)
        };
        let bits = character
            .squelches
            .iter()
            .filter(applies)
            .fold(character.global_squelch, |bits, (_, squelch)| bits | filter(squelch));
        bits & chat_bits(kind) == chat_bits(kind)
    }

    pub(crate) fn squelch(
        &mut self,
        me: ObjectId,
        whom: Option<ObjectId>,
        kind: ChatType,
        whole_account: bool,
        squelched: bool,
    ) -> Done {
        let Some(id) = whom.filter(|id| *id != me && self.characters.contains_key(id)) else {
            return self.notice(me, WeenieError::THAT_CHARACTER_DOES_NOT_EXIST);
        };
        let name = self.name(id);
        self.inform(me, format!("{name} has been {}squelched.", if squelched { "" } else { "un" }));
        let squelches = &mut self.characters.get_mut(&me)?.squelches;
        let bits = with_bits(squelches.remove(&id).as_ref().map_or(0, filter), kind, squelched);
        squelches
            .extend((bits != 0).then(|| (id, Squelch { filters: vec![bits; FILTER_COPIES], name, whole_account })));
        self.send_squelches(me)
    }

    pub(crate) fn squelch_everyone(&mut self, me: ObjectId, kind: ChatType, squelched: bool) -> Done {
        let character = self.characters.get_mut(&me)?;
        character.global_squelch = with_bits(character.global_squelch, kind, squelched);
        self.send_squelches(me)
    }

    /// At entry, ACE sends them only if there are any.
    pub(crate) fn show_squelches(&mut self, me: ObjectId) -> Done {
        self.characters
            .get(&me)
            .filter(|character| character.global_squelch != 0 || !character.squelches.is_empty())?;
        self.send_squelches(me)
    }

    fn send_squelches(&mut self, me: ObjectId) -> Done {
        let character = self.characters.get(&me)?;
        let filters =
            if character.global_squelch == 0 { Vec::new() } else { vec![character.global_squelch; FILTER_COPIES] };
        let squelches = Squelches {
            characters: Table::new(32, character.squelches.clone()),
            global: Squelch { filters, ..Default::default() },
            ..Default::default()
        };
        self.event(me, GameEvent::Squelches(Box::new(squelches)))
    }
}
