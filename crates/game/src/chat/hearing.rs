//! Turns what a server relays into lines.

use std::ops::RangeInclusive;

use protocol::*;
use wire::ObjectId;

use super::Audience;
use crate::{Event, Game, text};

/// The ids that servers give to characters.
const PLAYER_IDS: RangeInclusive<u32> = 0x5000_0001..=0x5FFF_FFFF;
/// Ends the news of a player killer's death, which the client is to hide from those who do not want it.
const KILLER_NEWS: &str = "[PKDe]";

/// Codes that are news rather than refusals, and so belong in the transcript.
fn is_news(error: WeenieError, detail: Option<&str>) -> bool {
    use WeenieError as E;
    detail.is_some()
        || matches!(
            error,
            E::TURBINE_CHAT_IS_ENABLED
                | E::TRADE_COMPLETE
                | E::TRADE_CLOSED
                | E::YOU_KILLED_YOURSELF
                | E::YOU_SUCCESSFULLY_LINK_WITH_LIFESTONE
                | E::YOU_SUCCESSFULLY_LINK_WITH_PORTAL
                | E::YOU_HAVE_SUCCEEDED_TRANSFERRING_ATTRIBUTES
                | E::YOUR_ALLEGIANCE_HAS_BEEN_DISSOLVED
                | E::HOUSE_ABANDONED
                | E::HOUSE_EVICTED
        )
}

impl Game {
    /// Only a player's name can be clicked.
    fn print_from(&mut self, kind: ChatType, before: &str, sender: Option<ObjectId>, name: &str, after: &str) {
        if sender.is_none_or(|sender| PLAYER_IDS.contains(&sender.0) && sender != self.me()) {
            self.print_named(kind, [before, name, after]);
        } else {
            self.print(kind, [before, name, after].concat());
        }
    }

    pub(crate) fn hear_system(&mut self, kind: ChatType, text: &str) {
        match text.strip_suffix(KILLER_NEWS) {
            Some(_) if !self.option(CharacterOption::LISTEN_TO_PK_DEATH_MESSAGES) => {}
            news => self.print(kind, news.unwrap_or(text)),
        }
    }

    pub(crate) fn hear_error(&mut self, error: WeenieError, detail: Option<&str>) {
        let kind = match error {
            WeenieError::NONE => return,
            WeenieError::YOUR_SPELL_FIZZLED => ChatType::MAGIC,
            _ if is_news(error, detail) => ChatType::BROADCAST,
            _ => ChatType::NOTICE,
        };
        self.print(kind, text::error_sentence(error, detail));
    }

    pub(crate) fn hear_speech(&mut self, kind: ChatType, sender: ObjectId, name: &str, text: &str) {
        if sender == self.me() {
            self.print(kind, format!("You say, \"{text}\""));
        } else {
            self.print_from(kind, "", Some(sender), name, &format!(" says, \"{text}\""));
        }
    }

    pub(crate) fn hear_emote(&mut self, sender: ObjectId, name: &str, text: &str) {
        let space = if text.starts_with('\'') { "" } else { " " };
        self.print_from(ChatType::EMOTE, "", Some(sender), name, &format!("{space}{text}"));
    }

    /// The player's own poses are put in the second person when they are struck.
    pub(crate) fn hear_pose(&mut self, sender: ObjectId, name: &str, text: &str) {
        if sender != self.me() {
            self.hear_emote(sender, name, text);
        }
    }

    pub(crate) fn hear_tell(&mut self, kind: ChatType, sender: ObjectId, name: &str, text: &str) {
        if sender == self.me() {
            return self.print(kind, format!("You think, \"{text}\""));
        }
        if PLAYER_IDS.contains(&sender.0) {
            self.play.chat.last_teller = Some(name.to_owned());
        }
        self.print_from(kind, "", Some(sender), name, &format!(" tells you, \"{text}\""));
    }

    /// `name` is empty in the player's own copy.
    pub(crate) fn hear_channel(&mut self, channel: Channel, name: &str, text: &str) {
        let (kinds, own, before, verb) = match channel {
            Channel::FELLOW_BROADCAST => return self.print(ChatType::FELLOWSHIP, text),
            Channel::FELLOW => ([ChatType::FELLOWSHIP; 2], "[Fellowship] You say", "[Fellowship] ", "says"),
            Channel::VASSALS => (SOCIAL, "You say to your vassals", "Your patron ", "says to you"),
            Channel::PATRON => (SOCIAL, "You say to your patron", "Your vassal ", "says to you"),
            Channel::MONARCH => (SOCIAL, "You say to your monarch", "Your follower ", "says to you"),
            Channel::CO_VASSALS => (SOCIAL, "[Co-Vassals] You say", "[Co-Vassals] ", "says"),
            Channel::ALLEGIANCE_BROADCAST => {
                (SOCIAL, "[Allegiance Broadcast] You say", "[Allegiance Broadcast] ", "says")
            }
            _ => {
                let label = format!("[{}] ", text::words(channel.name()));
                return self.print_spoken(
                    [ChatType::CHANNEL_SEND, ChatType::CHANNEL],
                    &format!("{label}You say"),
                    [&label, name, "says"],
                    text,
                );
            }
        };
        const SOCIAL: [ChatType; 2] = [ChatType::SOCIAL_SEND, ChatType::SOCIAL];
        self.print_spoken(kinds, own, [before, name, verb], text);
    }

    /// The first of `kinds` and `own` are for the player's own words; the second and the rest, for another's.
    fn print_spoken(&mut self, kinds: [ChatType; 2], own: &str, [before, name, verb]: [&str; 3], text: &str) {
        if name.is_empty() || name == self.player_name() {
            self.print(kinds[0], format!("{own}, \"{text}\""));
        } else {
            self.print_from(kinds[1], before, None, name, &format!(" {verb}, \"{text}\""));
        }
    }

    pub(crate) fn hear_room(&mut self, message: RoomMessage) {
        if let RoomMessage::Said { room, sender_name, text, speaker } = message {
            let audience =
                Audience::ALL.into_iter().find(|&audience| self.room(audience).is_some_and(|(id, _)| id == room));
            let audience = audience.unwrap_or(Audience::of_room(speaker.kind));
            let label = format!("[{}] ", audience.label());
            self.print_spoken(
                [audience.chat_type(); 2],
                &format!("{label}You say"),
                [&label, &sender_name, "says"],
                &text,
            );
        }
    }

    pub(crate) fn list_rooms(&mut self, rooms: ChatRooms) {
        self.play.chat.rooms = rooms;
        self.emit(Event::ChatSettings);
    }

    pub(crate) fn print_list(&mut self, heading: &str, names: &[String]) {
        let names = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
        self.print(ChatType::BROADCAST, format!("{heading}: {names}"));
    }
}
