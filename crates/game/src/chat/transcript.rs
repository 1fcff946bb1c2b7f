//! What has been said, and what is shown over the scene.

use std::collections::VecDeque;
use std::ops::Range;

use protocol::ChatType;

use crate::Rgb;

/// The colour of a name that can be clicked.
pub const NAME_COLOR: Rgb = Rgb(0x00B200);

/// Chat types that the protocol has no name for, which the client gives to the chat rooms.
pub mod room_type {
    use protocol::ChatType;

    pub const GENERAL: ChatType = ChatType(27);
    pub const TRADE: ChatType = ChatType(28);
    pub const LFG: ChatType = ChatType(29);
    pub const ROLEPLAY: ChatType = ChatType(30);
    pub const SOCIETY: ChatType = ChatType(32);
    pub const OLTHOI: ChatType = ChatType(33);
}

pub fn chat_color(kind: ChatType) -> Rgb {
    use ChatType as T;
    use room_type::*;
    Rgb(match kind {
        T::SPEECH => 0xFFFFFF,
        T::TELL | T::SOCIAL | T::FELLOWSHIP | T::ADMIN_TELL => 0xFFFF3F,
        T::OUTGOING_TELL | T::SOCIAL_SEND => 0xD2D264,
        T::SYSTEM => 0xFF7FFF,
        T::COMBAT | T::HELP | T::COMBAT_ENEMY => 0xFF3F3F,
        T::MAGIC | T::SPELLCASTING => 0x3FBFFF,
        T::CHANNEL | T::CHANNEL_SEND => 0xFF9696,
        T::EMOTE => 0xD2D2C8,
        T::ADVANCEMENT => 0x3FDCDC,
        T::ABUSE | GENERAL | TRADE | LFG | ROLEPLAY | SOCIETY => 0xB4DCF0,
        T::ALLEGIANCE | OLTHOI => 0xEE921E,
        T::COMBAT_SELF => 0xF57572,
        T::NOTICE => 0xFF0000,
        _ => 0x80FF7F,
    })
}

/// A line of plain text. Nothing in it is markup.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// Counts up, so that a view can tell which lines it has.
    pub id: u64,
    pub kind: ChatType,
    /// The game's time when it came.
    pub time: f64,
    pub text: String,
    name: Range<usize>,
}

impl Line {
    pub fn color(&self) -> Rgb {
        chat_color(self.kind)
    }

    /// The text before the speaker's name, the name, and the rest. The name is empty unless a tell can be sent to it.
    pub fn parts(&self) -> (&str, &str, &str) {
        (&self.text[..self.name.start], &self.text[self.name.clone()], &self.text[self.name.end..])
    }
}

#[derive(Debug, Default)]
pub struct Transcript {
    lines: VecDeque<Line>,
    notices: VecDeque<Line>,
    next_id: u64,
}

impl Transcript {
    /// How many lines are kept.
    pub const LIMIT: usize = 1000;
    const NOTICE_LIMIT: usize = 4;
    const NOTICE_SECONDS: f64 = 5.0;

    /// Oldest first.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> + ExactSizeIterator {
        self.lines.iter()
    }

    /// The messages to show over the scene just now, oldest first.
    pub fn notices(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.notices.iter()
    }

    pub(super) fn push(&mut self, kind: ChatType, time: f64, [before, name, after]: [&str; 3]) {
        let text = [before, name, after.trim_end()].concat();
        let line = Line { id: self.next_id, kind, time, text, name: before.len()..before.len() + name.len() };
        self.next_id += 1;
        if kind == ChatType::NOTICE {
            self.notices.retain(|shown| shown.text != line.text);
            push_within(&mut self.notices, line.clone(), Self::NOTICE_LIMIT);
        }
        push_within(&mut self.lines, line, Self::LIMIT);
    }

    /// Returns whether any notice went.
    pub(super) fn expire_notices(&mut self, now: f64) -> bool {
        let before = self.notices.len();
        self.notices.retain(|notice| now - notice.time < Self::NOTICE_SECONDS);
        self.notices.len() < before
    }
}

pub(super) fn push_within<T>(queue: &mut VecDeque<T>, value: T, limit: usize) {
    if queue.len() >= limit {
        queue.pop_front();
    }
    queue.push_back(value);
}
