use protocol::{Action, Allegiance, AllegianceMember, CharacterOption, ChatType, MemberFlags};
use wire::ObjectId;

use crate::{Event, Game};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum AllegianceCommand {
    /// Swears to the selected player, after asking.
    Swear,
    /// Breaks with the patron or a vassal, after asking.
    Break(ObjectId),
    /// Asks for the allegiance as it is now, and says whether its panel is open.
    Watch(bool),
}

/// One member's place in an allegiance.
#[derive(Debug, Clone, PartialEq)]
pub struct Ties<'a> {
    /// The allegiance's own name, or else its monarch's.
    pub name: &'a str,
    pub size: u32,
    /// The member's vassals, their vassals, and so on down.
    pub followers: u32,
    pub monarch: &'a AllegianceMember,
    pub patron: Option<&'a AllegianceMember>,
    pub member: &'a AllegianceMember,
    pub vassals: Vec<&'a AllegianceMember>,
}

impl<'a> Ties<'a> {
    fn of(allegiance: &'a Allegiance, id: ObjectId) -> Option<Self> {
        let find = |id| allegiance.members.iter().find(|member| member.id == id);
        let (monarch, member) = (allegiance.members.first()?, find(id)?);
        Some(Self {
            name: if allegiance.name.is_empty() { &monarch.name } else { &allegiance.name },
            size: allegiance.total_members,
            followers: allegiance.total_vassals,
            monarch,
            patron: member.patron.and_then(find),
            member,
            vassals: allegiance.members.iter().filter(|vassal| vassal.patron == Some(id)).collect(),
        })
    }
}

impl Game {
    pub fn allegiance(&self) -> Option<Ties<'_>> {
        Ties::of(&self.play.social.allegiance, self.me())
            .filter(|ties| ties.patron.is_some() || !ties.vassals.is_empty())
    }

    pub(crate) fn allegiance_command(&mut self, command: AllegianceCommand) {
        match command {
            AllegianceCommand::Swear => {
                if let Some(player) = self.other_player() {
                    self.confirm(
                        format!("Swear allegiance to {}?", self.name_of(player)),
                        Action::SwearAllegiance { player },
                    );
                }
            }
            AllegianceCommand::Break(player) => {
                if let Some(member) = self.play.social.allegiance.members.iter().find(|member| member.id == player) {
                    self.confirm(format!("Break your bond with {}?", member.name), Action::BreakAllegiance { player });
                }
            }
            AllegianceCommand::Watch(panel_open) => self.act(Action::AllegianceUpdateRequest { panel_open }),
        }
    }

    pub(crate) fn set_allegiance(&mut self, allegiance: Allegiance) {
        self.play.social.allegiance = allegiance;
        self.events.extend([Event::Allegiance, Event::ChatSettings]);
    }

    pub(crate) fn member_came_or_went(&mut self, id: ObjectId, online: bool) {
        let Some(member) = self.play.social.allegiance.members.iter_mut().find(|member| member.id == id) else {
            return;
        };
        member.flags.set(MemberFlags::ONLINE, online);
        let news = format!("{} has logged {}.", member.name, if online { "in" } else { "out" });
        if self.option(CharacterOption::SHOW_ALLEGIANCE_LOGONS) {
            self.print(ChatType::ALLEGIANCE, news);
        }
        self.emit(Event::Allegiance);
    }

    pub(crate) fn print_member(&mut self, id: ObjectId, allegiance: &Allegiance) {
        let Some(ties) = Ties::of(allegiance, id) else { return };
        let name = |member: &AllegianceMember| {
            format!("{}{}", member.name, if member.flags.contains(MemberFlags::ONLINE) { " (online)" } else { "" })
        };
        self.print(ChatType::BROADCAST, format!("{} has rank {}.", name(ties.member), ties.member.rank));
        self.print_list("Patron", ties.patron.map(name).as_slice());
        self.print_list("Vassals", &ties.vassals.into_iter().map(name).collect::<Vec<_>>());
    }
}
