//! Company: the fellowship, the allegiance, friends, and those who are not to be heard.

mod allegiance;
mod fellowship;

pub use allegiance::{AllegianceCommand, Ties};
pub use fellowship::FellowshipCommand;
use protocol::{Action, Allegiance, ChatType, Fellowship, Friend, FriendsUpdate, Squelches};
use wire::ObjectId;

use crate::{Event, Game};

#[derive(Debug, Clone, PartialEq)]
pub enum ContactCommand {
    AddFriend(String),
    RemoveFriend(ObjectId),
    Squelch { name: String, whole_account: bool },
    Unsquelch(Squelched),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Squelched {
    pub name: String,
    pub whole_account: bool,
}

#[derive(Default)]
pub(crate) struct Social {
    fellowship: Option<Fellowship>,
    allegiance: Allegiance,
    friends: Vec<Friend>,
    squelched: Vec<Squelched>,
}

/// Stops or starts hearing anything from one character.
pub(crate) fn squelch(name: String, squelch: bool) -> Action {
    Action::SquelchCharacter { squelch, id: ObjectId::NONE, name, kind: ChatType::ALL_CHANNELS }
}

impl Game {
    /// Those who are online first, then by name.
    pub fn friends(&self) -> &[Friend] {
        &self.play.social.friends
    }

    pub fn squelched(&self) -> &[Squelched] {
        &self.play.social.squelched
    }

    pub(crate) fn contact_command(&mut self, command: ContactCommand) {
        self.act(match command {
            ContactCommand::AddFriend(name) | ContactCommand::Squelch { name, .. } if name.trim().is_empty() => {
                return self.notice("Type a name first");
            }
            ContactCommand::AddFriend(name) => Action::AddFriend { name: name.trim().to_owned() },
            ContactCommand::RemoveFriend(id) => Action::RemoveFriend { id },
            ContactCommand::Squelch { name, whole_account: true } => {
                Action::SquelchAccount { squelch: true, name: name.trim().to_owned() }
            }
            ContactCommand::Squelch { name, .. } => squelch(name.trim().to_owned(), true),
            ContactCommand::Unsquelch(Squelched { name, whole_account: true }) => {
                Action::SquelchAccount { squelch: false, name }
            }
            ContactCommand::Unsquelch(Squelched { name, .. }) => squelch(name, false),
        });
    }

    pub(crate) fn update_friends(&mut self, changed: Vec<Friend>, update: FriendsUpdate) {
        let friends = &mut self.play.social.friends;
        friends.retain(|friend| update != FriendsUpdate::FULL_LIST && changed.iter().all(|it| it.id != friend.id));
        if update != FriendsUpdate::FRIEND_REMOVED {
            friends.extend(changed);
        }
        friends.sort_by(|a, b| b.online.cmp(&a.online).then_with(|| a.name.cmp(&b.name)));
        self.emit(Event::Friends);
    }

    pub(crate) fn list_squelches(&mut self, squelches: Squelches) {
        let characters = squelches
            .characters
            .into_iter()
            .map(|(_, it)| Squelched { name: it.name, whole_account: it.whole_account });
        let accounts = squelches.accounts.into_iter().map(|(name, _)| Squelched { name, whole_account: true });
        self.play.social.squelched = characters.chain(accounts).collect();
        self.play.social.squelched.sort_by(|a, b| a.name.cmp(&b.name));
        self.emit(Event::Squelches);
    }

    /// The selected player, if that is somebody else. Otherwise the player is told to select one.
    fn other_player(&mut self) -> Option<ObjectId> {
        let is_other =
            |&id: &ObjectId| id != self.me() && self.object(id).is_some_and(|it| it.has(protocol::ObjectFlags::PLAYER));
        let player = self.selected().filter(is_other);
        if player.is_none() {
            self.notice("Select another player first");
        }
        player
    }
}
