//! Chat.

mod transcript;

use protocol::{Action, ChatType};
pub use transcript::{Line, NAME_COLOR, Transcript, chat_color, room_type};

use crate::{Event, Game};

#[derive(Debug, Clone, PartialEq)]
pub enum ChatCommand {
    /// What was typed into the chat box.
    Submit(String),
}

#[derive(Default)]
pub(crate) struct Chat {
    transcript: Transcript,
}

impl Game {
    pub fn chat(&self) -> &Transcript {
        &self.play.chat.transcript
    }

    pub(crate) fn chat_command(&mut self, ChatCommand::Submit(text): ChatCommand) {
        self.act(Action::Talk { text });
    }

    pub(crate) fn print(&mut self, kind: ChatType, text: impl AsRef<str>) {
        self.play.chat.transcript.push(kind, self.now, ["", "", text.as_ref()]);
        self.emit(Event::Chat);
    }

    /// Shows a message over the scene.
    pub fn notice(&mut self, text: impl AsRef<str>) {
        self.print(ChatType::NOTICE, text);
        self.emit(Event::Notices);
    }

    pub(crate) fn advance_chat(&mut self) {
        if self.play.chat.transcript.expire_notices(self.now) {
            self.emit(Event::Notices);
        }
    }
}
