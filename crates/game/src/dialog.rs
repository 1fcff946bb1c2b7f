//! Questions and messages that wait for the player, one at a time.

use protocol::{Action, ConfirmationType};

use crate::{Event, Game};

/// More than this many waiting are a flood, and go to the transcript or are declined.
const LIMIT: usize = 32;

#[derive(Debug, Clone, PartialEq)]
pub struct Dialog {
    pub text: String,
    kind: Kind,
}

#[derive(Debug, Clone, PartialEq)]
enum Kind {
    Message,
    /// The client's own check before an action that cannot be undone.
    Before(Action),
    Server {
        kind: ConfirmationType,
        context: u32,
    },
}

impl Dialog {
    /// Whether it takes Yes or No, rather than OK.
    pub fn is_question(&self) -> bool {
        self.kind != Kind::Message
    }
}

/// Answers the first of [`Game::dialogs`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum DialogCommand {
    Yes,
    No,
}

impl Game {
    /// The first is the one to show.
    pub fn dialogs(&self) -> &[Dialog] {
        &self.play.dialogs
    }

    pub(crate) fn dialog_command(&mut self, answer: DialogCommand) {
        if !self.play.dialogs.is_empty() {
            let dialog = self.play.dialogs.remove(0);
            self.answer(dialog, answer == DialogCommand::Yes);
        }
    }

    fn answer(&mut self, dialog: Dialog, accepted: bool) {
        match dialog.kind {
            Kind::Before(action) if accepted => self.act(action),
            Kind::Server { kind, context } => self.act(Action::ConfirmationResponse { kind, context, accepted }),
            Kind::Before(_) | Kind::Message => {}
        }
        self.emit(Event::Dialog);
    }

    fn show_dialog(&mut self, text: String, kind: Kind) {
        let dialog = Dialog { text, kind };
        if self.play.dialogs.len() >= LIMIT {
            self.print(protocol::ChatType::BROADCAST, &dialog.text);
            self.answer(dialog, false);
        } else if !self.play.dialogs.contains(&dialog) {
            self.play.dialogs.push(dialog);
            self.emit(Event::Dialog);
        }
    }

    pub(crate) fn pop_up(&mut self, text: String) {
        self.show_dialog(text, Kind::Message);
    }

    pub(crate) fn confirm(&mut self, question: impl Into<String>, action: Action) {
        self.show_dialog(question.into(), Kind::Before(action));
    }

    /// For an oath or an invitation, the server sends only the other player's name.
    pub(crate) fn server_asks(&mut self, kind: ConfirmationType, context: u32, text: String) {
        let text = match kind {
            ConfirmationType::SWEAR_ALLEGIANCE => format!("{text} wishes to swear allegiance to you. Do you accept?"),
            ConfirmationType::FELLOWSHIP => format!("{text} invites you to a fellowship. Do you accept?"),
            ConfirmationType::YES_NO => text,
            _ => format!("{}\nDo you wish to go on?", text.trim_end()),
        };
        self.show_dialog(text, Kind::Server { kind, context });
    }

    /// ACE keeps a question that has run out of time until it is answered, and asks no other of its kind.
    pub(crate) fn server_withdraws(&mut self, kind: ConfirmationType, context: u32) {
        if let Some(index) = self.play.dialogs.iter().position(|dialog| dialog.kind == Kind::Server { kind, context }) {
            let dialog = self.play.dialogs.remove(index);
            self.answer(dialog, false);
        }
    }
}
