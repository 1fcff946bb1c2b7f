//! Chat: what is heard, what is typed, and which windows show what.

mod hearing;
mod slash;
mod speaking;
mod transcript;

use std::collections::VecDeque;

use protocol::{ChatRooms, ChatType};
pub use speaking::Audience;
pub use transcript::{Line, NAME_COLOR, Transcript, chat_color, room_type};

use crate::{Event, Game};

/// The main window and four floating ones.
pub const CHAT_WINDOWS: usize = 5;
/// The most characters that can be typed at once. ACE garbles a longer line in a chat room.
pub const MESSAGE_LIMIT: usize = 255;
const HISTORY_LIMIT: usize = 100;

/// The types of line that a window shows, as a bit for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ChatFilter(pub u64);

impl ChatFilter {
    const SPEECH: Self = Self::of(&[ChatType::SPEECH, ChatType::EMOTE]);
    const TELLS: Self = Self::of(&[ChatType::TELL, ChatType::OUTGOING_TELL, ChatType::ADMIN_TELL]);
    const ALLEGIANCE: Self = Self::of(&[ChatType::ALLEGIANCE, ChatType::SOCIAL, ChatType::SOCIAL_SEND]);
    const FELLOWSHIP: Self = Self::of(&[ChatType::FELLOWSHIP]);
    const ERRORS: Self = Self::of(&[ChatType::NOTICE]);

    /// What a player can turn on and off for a window.
    pub const GROUPS: [(&'static str, Self); 13] = {
        use ChatType as T;
        [
            (
                "Gameplay",
                Self::of(&[
                    T::BROADCAST,
                    T::SYSTEM,
                    T::ADVANCEMENT,
                    T::APPRAISAL,
                    T::WORLD_BROADCAST,
                    T::RECALL,
                    T::CRAFT,
                    T::SALVAGING,
                ]),
            ),
            ("Combat", Self::of(&[T::COMBAT, T::COMBAT_ENEMY, T::COMBAT_SELF])),
            ("Magic", Self::of(&[T::MAGIC, T::SPELLCASTING])),
            ("Area speech", Self::SPEECH),
            ("Tells", Self::TELLS),
            ("Allegiance", Self::ALLEGIANCE),
            ("Fellowship", Self::FELLOWSHIP),
            ("General", Self::of(&[room_type::GENERAL])),
            ("Trade", Self::of(&[room_type::TRADE])),
            ("LFG", Self::of(&[room_type::LFG])),
            ("Roleplay", Self::of(&[room_type::ROLEPLAY])),
            ("Society", Self::of(&[room_type::SOCIETY])),
            ("Errors", Self::ERRORS),
        ]
    };

    /// Errors are left out of the main window, as they show over the scene.
    const DEFAULTS: [Self; CHAT_WINDOWS] = [
        Self(!Self::ERRORS.0),
        Self(Self::SPEECH.0 | Self::TELLS.0),
        Self::ALLEGIANCE,
        Self::FELLOWSHIP,
        Self::of(&[room_type::GENERAL, room_type::TRADE, room_type::LFG, room_type::ROLEPLAY, room_type::SOCIETY]),
    ];

    const fn of(kinds: &[ChatType]) -> Self {
        match kinds {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << first.0 | Self::of(rest).0),
        }
    }

    /// A type that is not known counts as a broadcast.
    pub fn shows(self, kind: ChatType) -> bool {
        self.0.checked_shr(kind.0).unwrap_or(self.0) & 1 != 0
    }

    pub fn includes(self, group: Self) -> bool {
        self.0 & group.0 == group.0
    }

    pub fn with(self, group: Self, shown: bool) -> Self {
        Self(if shown { self.0 | group.0 } else { self.0 & !group.0 })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum ChatCommand {
    /// What was typed into the chat box: speech for the chosen audience, or a command after `/` or `@`.
    Submit(String),
    SetAudience(Audience),
    SetFilter {
        window: usize,
        filter: ChatFilter,
    },
}

#[derive(Default)]
pub(crate) struct Chat {
    transcript: Transcript,
    history: VecDeque<String>,
    audience: Audience,
    filters: [Option<ChatFilter>; CHAT_WINDOWS],
    rooms: ChatRooms,
    room_messages_sent: u32,
    last_teller: Option<String>,
    last_told: Option<String>,
}

impl Game {
    pub fn chat(&self) -> &Transcript {
        &self.play.chat.transcript
    }

    /// Window 0 is the main one.
    pub fn chat_filter(&self, window: usize) -> ChatFilter {
        let chosen = self.play.chat.filters.get(window).copied().flatten();
        chosen.or(ChatFilter::DEFAULTS.get(window).copied()).unwrap_or(ChatFilter(0))
    }

    /// What was typed `back` entries ago. The latest is 0.
    pub fn chat_history(&self, back: usize) -> Option<&str> {
        self.play.chat.history.iter().nth_back(back).map(String::as_str)
    }

    /// The player whom `/reply` would answer.
    pub fn last_teller(&self) -> Option<&str> {
        self.play.chat.last_teller.as_deref()
    }

    pub(crate) fn chat_command(&mut self, command: ChatCommand) {
        match command {
            ChatCommand::Submit(text) => self.submit(&text),
            ChatCommand::SetAudience(audience) => {
                self.play.chat.audience = audience;
                self.emit(Event::ChatSettings);
            }
            ChatCommand::SetFilter { window, filter } => {
                if let Some(held) = self.play.chat.filters.get_mut(window) {
                    *held = Some(filter);
                    self.emit(Event::ChatSettings);
                }
            }
        }
    }

    fn submit(&mut self, typed: &str) {
        let typed = typed.replace(char::is_control, " ");
        let typed = typed.trim();
        if typed.is_empty() {
            return;
        }
        if self.chat_history(0) != Some(typed) {
            transcript::push_within(&mut self.play.chat.history, typed.to_owned(), HISTORY_LIMIT);
        }
        if typed.chars().count() > MESSAGE_LIMIT {
            self.notice(format!("That is too long to send: the most is {MESSAGE_LIMIT} characters"));
        } else if let Some(command) = typed.strip_prefix(['/', '@']) {
            self.slash_command(command);
        } else if let Some(emote) = typed
            .strip_prefix([':', ';'])
            .filter(|rest| rest.len() > 2 && rest.starts_with(|c: char| c.is_alphabetic() || c == ' '))
        {
            self.act(protocol::Action::Emote { text: emote.trim().to_owned() });
        } else {
            self.speak(self.audience(), typed);
        }
    }

    pub(crate) fn print(&mut self, kind: ChatType, text: impl AsRef<str>) {
        self.print_named(kind, ["", "", text.as_ref()]);
    }

    /// Prints a line whose middle part is a name that can be clicked.
    fn print_named(&mut self, kind: ChatType, parts: [&str; 3]) {
        self.play.chat.transcript.push(kind, self.now, parts);
        self.emit(Event::Chat);
        if kind == ChatType::NOTICE {
            self.emit(Event::Notices);
        }
    }

    /// Shows a message over the scene.
    pub fn notice(&mut self, text: impl AsRef<str>) {
        self.print(ChatType::NOTICE, text);
    }

    pub(crate) fn advance_chat(&mut self) {
        if self.play.chat.transcript.expire_notices(self.now) {
            self.emit(Event::Notices);
        }
    }
}
