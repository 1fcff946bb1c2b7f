use protocol::{Action, CharacterOption, ChatType, Fellow, Fellowship};
use wire::ObjectId;

use crate::{Event, Game};

#[derive(Debug, Clone, PartialEq)]
pub enum FellowshipCommand {
    Create(String),
    /// Invites the selected player.
    Recruit,
    Dismiss(ObjectId),
    MakeLeader(ObjectId),
    /// Whether any member may recruit.
    SetOpen(bool),
    Quit,
    Disband,
    /// A server sends the fellows' vitals only while they are being watched.
    Watch(bool),
}

impl Game {
    pub fn fellowship(&self) -> Option<&Fellowship> {
        self.play.social.fellowship.as_ref()
    }

    pub fn is_fellow(&self, id: ObjectId) -> bool {
        self.fellowship().is_some_and(|fellowship| fellowship.fellows.get(id).is_some())
    }

    pub fn leads_fellowship(&self) -> bool {
        self.fellowship().is_some_and(|fellowship| fellowship.leader == self.me())
    }

    pub fn can_recruit(&self) -> bool {
        self.leads_fellowship() || self.fellowship().is_some_and(|fellowship| fellowship.open)
    }

    pub(crate) fn fellowship_command(&mut self, command: FellowshipCommand) {
        let action = match command {
            FellowshipCommand::Create(name) if name.trim().is_empty() => {
                return self.notice("Give the fellowship a name first");
            }
            FellowshipCommand::Create(name) => Action::FellowshipCreate {
                name: name.trim().to_owned(),
                share_experience: self.option(CharacterOption::SHARE_FELLOWSHIP_EXP_AND_LUMINANCE),
            },
            FellowshipCommand::Recruit => {
                let Some(player) = self.other_player() else { return };
                Action::FellowshipRecruit { player }
            }
            FellowshipCommand::Dismiss(player) => Action::FellowshipDismiss { player },
            FellowshipCommand::MakeLeader(player) => Action::FellowshipAssignLeader { player },
            FellowshipCommand::SetOpen(open) => Action::FellowshipSetOpen { open },
            FellowshipCommand::Quit => Action::FellowshipQuit { disband: false },
            FellowshipCommand::Disband => Action::FellowshipQuit { disband: true },
            FellowshipCommand::Watch(panel_open) => Action::FellowshipUpdateRequest { panel_open },
        };
        self.act(action);
    }

    pub(crate) fn set_fellowship(&mut self, fellowship: Option<Fellowship>) {
        let old = std::mem::replace(&mut self.play.social.fellowship, fellowship);
        let members = old.iter().chain(&self.play.social.fellowship).flat_map(|fellowship| fellowship.fellows.iter());
        self.events.extend(members.map(|&(id, _)| Event::Object(id)).chain([Event::Fellowship, Event::ChatSettings]));
        if let Some(joined) = self.fellowship().filter(|_| old.is_none()) {
            let verb = if self.leads_fellowship() { "formed" } else { "joined" };
            self.print(ChatType::FELLOWSHIP, format!("You have {verb} the fellowship {}.", joined.name));
        }
    }

    pub(crate) fn update_fellow(&mut self, id: ObjectId, fellow: Fellow) {
        let Some(fellowship) = &mut self.play.social.fellowship else { return };
        match fellowship.fellows.entries.iter_mut().find(|(held, _)| *held == id) {
            Some((_, held)) => *held = fellow,
            None => {
                let news = format!("{} has joined your fellowship.", fellow.name);
                fellowship.fellows.entries.push((id, fellow));
                self.print(ChatType::FELLOWSHIP, news);
                self.emit(Event::Object(id));
            }
        }
        self.emit(Event::Fellowship);
    }

    pub(crate) fn fellow_left(&mut self, id: ObjectId, dismissed: bool) {
        if id == self.me() {
            return self.end_fellowship(if dismissed {
                "You have been dismissed from the fellowship."
            } else {
                "You have left the fellowship."
            });
        }
        let fellows = self.play.social.fellowship.as_mut().map(|fellowship| &mut fellowship.fellows.entries);
        if let Some((_, fellow)) = fellows.and_then(|fellows| fellows.extract_if(.., |(held, _)| *held == id).next()) {
            // A server announces a dismissal itself.
            if !dismissed {
                self.print(ChatType::FELLOWSHIP, format!("{} has left your fellowship.", fellow.name));
            }
            self.events.extend([Event::Fellowship, Event::Object(id)]);
        }
    }

    pub(crate) fn end_fellowship(&mut self, news: &str) {
        if self.fellowship().is_some() {
            self.set_fellowship(None);
            self.print(ChatType::FELLOWSHIP, news);
        }
    }
}
