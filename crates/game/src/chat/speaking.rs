//! Sends the player's words to an audience.

use protocol::*;

use super::room_type;
use crate::Game;
use crate::movement::{self, Emote};

/// A motion command in eight hex digits, a space, and the name that the dats' table of poses gives it.
const MOTIONS: &str = include_str!("motions.txt");

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Audience {
    /// Those within earshot.
    #[default]
    Nearby,
    /// The selected player or creature.
    Selected,
    Fellowship,
    Allegiance,
    Patron,
    Vassals,
    CoVassals,
    Monarch,
    General,
    Trade,
    Lfg,
    Roleplay,
    Society,
    Olthoi,
}

impl Audience {
    pub const ALL: [Self; 14] = {
        use Audience::*;
        [
            Nearby, Selected, Fellowship, Allegiance, Patron, Vassals, CoVassals, Monarch, General, Trade, Lfg,
            Roleplay, Society, Olthoi,
        ]
    };

    pub fn label(self) -> &'static str {
        match self {
            Self::Nearby => "Say",
            Self::Selected => "Selected",
            Self::Fellowship => "Fellowship",
            Self::Allegiance => "Allegiance",
            Self::Patron => "Patron",
            Self::Vassals => "Vassals",
            Self::CoVassals => "Co-Vassals",
            Self::Monarch => "Monarch",
            Self::General => "General",
            Self::Trade => "Trade",
            Self::Lfg => "LFG",
            Self::Roleplay => "Roleplay",
            Self::Society => "Society",
            Self::Olthoi => "Olthoi",
        }
    }

    /// The type, and so the colour, of what is said to it.
    pub fn chat_type(self) -> ChatType {
        match self {
            Self::Nearby => ChatType::SPEECH,
            Self::Selected => ChatType::OUTGOING_TELL,
            Self::Fellowship => ChatType::FELLOWSHIP,
            Self::Allegiance => ChatType::ALLEGIANCE,
            Self::Patron | Self::Vassals | Self::CoVassals | Self::Monarch => ChatType::SOCIAL_SEND,
            Self::General => room_type::GENERAL,
            Self::Trade => room_type::TRADE,
            Self::Lfg => room_type::LFG,
            Self::Roleplay => room_type::ROLEPLAY,
            Self::Society => room_type::SOCIETY,
            Self::Olthoi => room_type::OLTHOI,
        }
    }

    pub(super) fn of_room(kind: RoomKind) -> Self {
        match kind {
            RoomKind::ALLEGIANCE => Self::Allegiance,
            RoomKind::TRADE => Self::Trade,
            RoomKind::LFG => Self::Lfg,
            RoomKind::ROLEPLAY => Self::Roleplay,
            RoomKind::OLTHOI => Self::Olthoi,
            RoomKind::NONE | RoomKind::GENERAL => Self::General,
            _ => Self::Society,
        }
    }

    fn channel(self) -> Option<Channel> {
        match self {
            Self::Fellowship => Some(Channel::FELLOW),
            Self::Patron => Some(Channel::PATRON),
            Self::Vassals => Some(Channel::VASSALS),
            Self::CoVassals => Some(Channel::CO_VASSALS),
            Self::Monarch => Some(Channel::MONARCH),
            _ => None,
        }
    }

    /// The option that joins and leaves its room.
    pub(super) fn option(self) -> Option<CharacterOption> {
        match self {
            Self::Allegiance => Some(CharacterOption::LISTEN_TO_ALLEGIANCE_CHAT),
            Self::General => Some(CharacterOption::LISTEN_TO_GENERAL_CHAT),
            Self::Trade => Some(CharacterOption::LISTEN_TO_TRADE_CHAT),
            Self::Lfg => Some(CharacterOption::LISTEN_TO_LFG_CHAT),
            Self::Roleplay => Some(CharacterOption::LISTEN_TO_ROLEPLAY_CHAT),
            Self::Society => Some(CharacterOption::LISTEN_TO_SOCIETY_CHAT),
            _ => None,
        }
    }
}

fn motion(name: &str) -> Option<Emote> {
    let (command, _) =
        MOTIONS.lines().filter_map(|line| line.split_once(' ')).find(|(_, found)| found.eq_ignore_ascii_case(name))?;
    u32::from_str_radix(command, 16).ok().map(Emote)
}

impl Game {
    /// Who hears what is typed without a command.
    pub fn audience(&self) -> Audience {
        self.play.chat.audience
    }

    /// Whether there is such an audience just now, for the channel menu.
    pub fn can_address(&self, audience: Audience) -> bool {
        let ties = || self.allegiance();
        match audience {
            Audience::Nearby | Audience::Selected => true,
            Audience::Fellowship => self.fellowship().is_some(),
            Audience::Patron | Audience::CoVassals | Audience::Monarch => {
                ties().is_some_and(|ties| ties.patron.is_some())
            }
            Audience::Vassals => ties().is_some_and(|ties| !ties.vassals.is_empty()),
            Audience::Olthoi if self.properties().count(PropertyInt::HERITAGE_GROUP) < Heritage::OLTHOI.0 => false,
            _ => self.room(audience).is_some() && audience.option().is_none_or(|option| self.option(option)),
        }
    }

    pub(super) fn room(&self, audience: Audience) -> Option<(RoomId, RoomKind)> {
        let rooms = &self.play.chat.rooms;
        let room = match audience {
            Audience::Allegiance => (rooms.allegiance, RoomKind::ALLEGIANCE),
            Audience::General => (rooms.general, RoomKind::GENERAL),
            Audience::Trade => (rooms.trade, RoomKind::TRADE),
            Audience::Lfg => (rooms.lfg, RoomKind::LFG),
            Audience::Roleplay => (rooms.roleplay, RoomKind::ROLEPLAY),
            Audience::Society => (rooms.society, RoomKind::SOCIETY),
            Audience::Olthoi => (rooms.olthoi, RoomKind::OLTHOI),
            _ => return None,
        };
        (room.0 != RoomId::default()).then_some(room)
    }

    pub(super) fn speak(&mut self, audience: Audience, text: &str) {
        let (text, label) = (text.to_owned(), audience.label());
        if let Some(channel) = audience.channel() {
            return self.act(Action::ChannelBroadcast { channel, text });
        }
        match (audience, self.room(audience)) {
            (Audience::Nearby, _) => {
                let text = self.strike_poses(&text);
                if !text.is_empty() {
                    self.act(Action::Talk { text });
                }
            }
            (Audience::Selected, _) => match self.selected() {
                Some(target) => self.act(Action::TalkDirect { text, target }),
                None => self.notice("Select someone to speak to"),
            },
            (_, None) => self.notice(format!("The {label} channel is not open to you")),
            _ if !self.can_address(audience) => {
                self.notice(format!("You are not listening to {label}. Type /join {label}"))
            }
            (_, Some((room, kind))) => {
                self.play.chat.room_messages_sent += 1;
                let message = TurbineChat::say(self.play.chat.room_messages_sent, room, kind, self.me(), text);
                self.outbox.push(ClientMessage::TurbineChat(Box::new(message)));
            }
        }
    }

    pub(super) fn tell(&mut self, name: &str, text: &str) {
        self.play.chat.last_told = Some(name.to_owned());
        self.act(Action::Tell { text: text.to_owned(), name: name.to_owned() });
    }

    /// The words that can be typed between asterisks.
    pub fn poses(&self) -> Vec<String> {
        let table = self.records.get::<dat::ChatPoseTable>(dat::ChatPoseTable::ID);
        let mut poses: Vec<_> = table.iter().flat_map(|table| &table.poses).map(|(typed, _)| typed.clone()).collect();
        poses.sort();
        poses
    }

    /// Acts out each `*pose*` in a line, and gives back the rest.
    fn strike_poses(&mut self, line: &str) -> String {
        let (mut spoken, mut rest) = (String::new(), line);
        while let Some((before, (pose, after))) =
            rest.split_once('*').and_then(|(before, tail)| Some((before, tail.split_once('*')?)))
        {
            spoken += before;
            if !self.strike_pose(pose) {
                spoken += &format!("*{pose}*");
            }
            rest = after;
        }
        (spoken + rest).trim().to_owned()
    }

    fn strike_pose(&mut self, typed: &str) -> bool {
        let Ok(table) = self.records.get::<dat::ChatPoseTable>(dat::ChatPoseTable::ID) else { return false };
        let Some((_, name)) = table.poses.iter().find(|(pose, _)| pose.eq_ignore_ascii_case(typed.trim())) else {
            return false;
        };
        if let Some(emote) = motion(name) {
            self.move_command(movement::Command::Emote(emote));
        }
        if let Some((_, words)) = table.emotes.iter().find(|(motion, _)| motion.eq_ignore_ascii_case(name)) {
            let female = self.properties().count(PropertyInt::GENDER) == Gender::FEMALE.0;
            self.act(Action::SoulEmote { text: words.other_emote.replace("%p", if female { "her" } else { "his" }) });
            self.print(ChatType::EMOTE, format!("You {}", words.my_emote));
        }
        true
    }
}
