//! Speech, tells, channels and rooms.

use crate::prelude::*;

/// Metres that speech carries.
const EARSHOT: f32 = 96.0;
/// Characters kept of a line. Retail's box takes fewer.
const LONGEST_LINE: usize = 2000;

/// The rooms, each with the option that joins it. An allegiance's has its monarch's number.
const ROOMS: [(RoomKind, CharacterOption, &str); 5] = [
    (RoomKind::ALLEGIANCE, CharacterOption::LISTEN_TO_ALLEGIANCE_CHAT, "Allegiance"),
    (RoomKind::GENERAL, CharacterOption::LISTEN_TO_GENERAL_CHAT, "General"),
    (RoomKind::TRADE, CharacterOption::LISTEN_TO_TRADE_CHAT, "Trade"),
    (RoomKind::LFG, CharacterOption::LISTEN_TO_LFG_CHAT, "LFG"),
    (RoomKind::ROLEPLAY, CharacterOption::LISTEN_TO_ROLEPLAY_CHAT, "Roleplay"),
];

/// ACE reads Windows-1252 as UTF-8, so that what is not ASCII comes back as a question mark.
fn as_ace_reads(text: &str) -> String {
    text.chars().take(LONGEST_LINE).map(|c| if c.is_ascii() { c } else { '?' }).collect()
}

impl Server {
    pub(crate) fn talk(&mut self, me: ObjectId, text: &str) -> Done {
        let text = as_ace_reads(text);
        match text.strip_prefix('@') {
            Some(command) => self.run_command(me, command),
            None => self.say(me, ChatType::SPEECH, &text),
        }
    }

    fn listeners(&self, speaker: ObjectId, kind: ChatType) -> Vec<ObjectId> {
        let hears = |&player: &ObjectId| {
            self.distance(player, speaker).is_some_and(|metres| metres <= EARSHOT)
                && !self.is_squelched(player, speaker, kind)
        };
        self.online().into_iter().filter(hears).collect()
    }

    pub(crate) fn say(&mut self, sender: ObjectId, kind: ChatType, text: &str) -> Done {
        self.send_each(
            self.listeners(sender, kind),
            &ServerMessage::HearSpeech { text: text.into(), sender_name: self.name(sender), sender, kind },
        )
    }

    pub(crate) fn emote(&mut self, sender: ObjectId, text: &str, with_motion: bool) -> Done {
        let (sender_name, text) = (self.name(sender), as_ace_reads(text));
        let message = if with_motion {
            ServerMessage::SoulEmote { sender, sender_name, text }
        } else {
            ServerMessage::EmoteText { sender, sender_name, text }
        };
        self.send_each(self.listeners(sender, ChatType::EMOTE), &message)
    }

    pub(crate) fn speak_to(&mut self, sender: ObjectId, target: ObjectId, text: &str) -> Done {
        self.event(
            target,
            GameEvent::Tell {
                text: text.into(),
                sender_name: self.name(sender),
                sender,
                target,
                kind: ChatType::TELL,
                flags: 0,
            },
        )
    }

    pub(crate) fn tell(&mut self, me: ObjectId, target: Option<ObjectId>, text: &str) -> Done {
        let Some(listener) =
            target.and_then(|id| self.object(id)).filter(|object| object.is_creature() && object.position().is_some())
        else {
            return self.notice(me, WeenieError::CHARACTER_NOT_AVAILABLE);
        };
        let (target, name, text) = (listener.id, listener.name(), as_ace_reads(text));
        let away = listener.is(PropertyBool::AFK).then(|| listener.get(PropertyString::AFK).unwrap_or_default());
        if target != me {
            self.chat(me, ChatType::OUTGOING_TELL, format!("You tell {name}, \"{text}\""));
        }
        if self.is_squelched(target, me, ChatType::TELL) {
            return self.notice_about(me, WeenieError::MESSAGE_BLOCKED, format!("{name} has you squelched."));
        }
        if let Some(away) = away {
            self.notice_about(me, WeenieError::AFK, format!("{name} is away: {away}"));
        }
        self.speak_to(me, target, &text)
    }

    /// Who else is on a channel, or why the player is not.
    fn channel_members(&self, me: ObjectId, channel: Channel) -> Result<Vec<ObjectId>, WeenieError> {
        let sworn = |members: Option<Vec<ObjectId>>| {
            members.filter(|members| !members.is_empty()).ok_or(WeenieError::YOU_ARE_NOT_IN_ALLEGIANCE)
        };
        match channel {
            Channel::FELLOW => self
                .fellowship_of(me)
                .map(|band| band.members.clone())
                .ok_or(WeenieError::YOU_DO_NOT_BELONG_TO_A_FELLOWSHIP),
            Channel::VASSALS => sworn(Some(self.vassals(me))),
            Channel::PATRON => sworn(self.patron(me).map(|patron| vec![patron])),
            Channel::MONARCH => sworn(self.monarch(me).map(|monarch| vec![monarch])),
            Channel::CO_VASSALS => sworn(self.patron(me).map(|patron| [vec![patron], self.vassals(patron)].concat())),
            Channel::ALLEGIANCE_BROADCAST => sworn(self.monarch(me).map(|monarch| self.following(monarch))),
            _ => Err(WeenieError::YOU_CANT_USE_THAT_CHANNEL),
        }
    }

    pub(crate) fn channel_chat(&mut self, me: ObjectId, channel: Channel, text: &str) -> Done {
        let members = self.channel_members(me, channel).map_err(|error| self.notice(me, error)).ok()?;
        let kind = if channel == Channel::FELLOW { ChatType::FELLOWSHIP } else { ChatType::ALLEGIANCE };
        let line = |sender_name| GameEvent::ChannelBroadcast { channel, sender_name, text: as_ace_reads(text) };
        for member in members {
            if member != me && !self.is_squelched(member, me, kind) {
                self.event(member, line(self.name(me)));
            }
        }
        self.event(me, line(String::new()))
    }

    fn room_id(&self, me: ObjectId, kind: RoomKind) -> Option<RoomId> {
        if kind == RoomKind::ALLEGIANCE {
            self.monarch(me).map(|monarch| RoomId(monarch.0))
        } else {
            Some(RoomId(kind.0))
        }
    }

    pub(crate) fn room_chat(&mut self, me: ObjectId, message: RoomMessage) -> Done {
        let RoomMessage::Say { context, room, text, .. } = message else { return None };
        let (kind, option, _) = ROOMS.into_iter().find(|&(kind, ..)| self.room_id(me, kind) == Some(room))?;
        let hears = |&player: &ObjectId| {
            self.option(player, option)
                && self.room_id(player, kind) == Some(room)
                && !self.is_squelched(player, me, ChatType::ALL_CHANNELS)
        };
        let listeners: Vec<_> = self.online().into_iter().filter(hears).collect();
        let said = TurbineChat::said(room, kind, me, self.name(me), text.chars().take(LONGEST_LINE).collect());
        self.send_each(listeners, &ServerMessage::TurbineChat(Box::new(said)));
        self.send(me, ServerMessage::TurbineChat(Box::new(TurbineChat::answer(context))))
    }

    /// Enters or leaves every room that a player listens to.
    pub(crate) fn pass_through_rooms(&mut self, me: ObjectId, entering: bool) {
        for (_, option, _) in ROOMS {
            self.option(me, option).then(|| self.pass_through_room(me, option, entering));
        }
    }

    /// Does nothing for an option that is not a room's.
    pub(crate) fn pass_through_room(&mut self, me: ObjectId, option: CharacterOption, entering: bool) -> Done {
        let (.., name) =
            ROOMS.into_iter().find(|&(kind, joins, _)| joins == option && self.room_id(me, kind).is_some())?;
        self.notice_about(
            me,
            if entering { WeenieError::YOU_HAVE_ENTERED_THE_CHANNEL } else { WeenieError::YOU_HAVE_LEFT_THE_CHANNEL },
            name,
        );
        let [allegiance, general, trade, lfg, roleplay] =
            ROOMS.map(|(kind, ..)| self.room_id(me, kind).unwrap_or_default());
        self.event(
            me,
            GameEvent::ChatRooms(ChatRooms { allegiance, general, trade, lfg, roleplay, ..Default::default() }),
        )
    }
}
