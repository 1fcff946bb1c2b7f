//! Fellowships.

use crate::prelude::*;

const MOST_FELLOWS: usize = 9;
const LONGEST_NAME: usize = 64;
/// What ACE puts in every full update, whatever the setting.
const SHARES_LOOT: u32 = 0x10;

pub(crate) struct Band {
    pub name: String,
    /// The leader comes first.
    pub members: Vec<ObjectId>,
    shares_experience: bool,
    open: bool,
}

impl Server {
    pub(crate) fn fellowship_of(&self, me: ObjectId) -> Option<&Band> {
        self.fellowships.iter().find(|band| band.members.contains(&me))
    }

    fn fellows(&self, me: ObjectId) -> Vec<ObjectId> {
        self.fellowship_of(me).map(|band| band.members.clone()).unwrap_or_default()
    }

    /// The fellowship that a player leads. Anyone else is refused.
    fn led_by(&mut self, me: ObjectId) -> Option<&mut Band> {
        let index = self.fellowships.iter().position(|band| band.members.first() == Some(&me));
        let index = index.or_else(|| self.notice(me, WeenieError::YOU_MUST_BE_LEADER_OF_FELLOWSHIP).and(None))?;
        self.fellowships.get_mut(index)
    }

    fn fellow(&self, id: ObjectId) -> Fellow {
        let [(health, max_health), (stamina, max_stamina), (mana, max_mana)] =
            Pool::ALL.map(|pool| (self.vital(id, pool), self.max_vital(id, pool)));
        let level = self.object(id).map_or(1, |object| object.number(PropertyInt::LEVEL));
        Fellow {
            level,
            max_health,
            max_stamina,
            max_mana,
            health,
            stamina,
            mana,
            share_loot: SHARES_LOOT,
            name: self.name(id),
            ..Default::default()
        }
    }

    fn show_fellowship(&mut self, me: ObjectId) -> Done {
        let band = self.fellowship_of(me)?;
        let fellowship = Fellowship {
            fellows: Table::new(16, band.members.iter().map(|&id| (id, self.fellow(id)))),
            name: band.name.clone(),
            leader: *band.members.first()?,
            share_experience: band.shares_experience,
            even_share: true,
            open: band.open,
            ..Default::default()
        };
        self.event(me, GameEvent::FellowshipFullUpdate { fellowship: Some(Box::new(fellowship)) })
    }

    fn show_to_all_fellows(&mut self, me: ObjectId) -> Done {
        for fellow in self.fellows(me) {
            self.show_fellowship(fellow);
        }
        Some(())
    }

    /// Vitals go only to those whose panel is open.
    pub(crate) fn show_fellow(&mut self, id: ObjectId, update: FellowUpdate) -> Done {
        for member in self.fellows(id) {
            if update != FellowUpdate::VITALS || self.players.get(&member).is_some_and(|it| it.watches_fellows) {
                self.event(member, GameEvent::FellowshipUpdateFellow { id, fellow: self.fellow(id), update });
            }
        }
        Some(())
    }

    pub(crate) fn watch_fellowship(&mut self, me: ObjectId, panel_open: bool) -> Done {
        self.players.get_mut(&me)?.watches_fellows = panel_open;
        panel_open.then(|| self.show_fellowship(me))?
    }

    pub(crate) fn found_fellowship(&mut self, me: ObjectId, name: String, shares_experience: bool) -> Done {
        if name.len() > LONGEST_NAME {
            return self.notice(me, WeenieError::FELLOWSHIP_NAME_IS_NOT_PERMITTED);
        }
        self.quit_fellowship(me, false);
        self.fellowships.push(Band { name, members: vec![me], shares_experience, open: false });
        self.show_fellowship(me);
        self.event(me, GameEvent::FellowshipUpdateDone)
    }

    /// A villager who looks like a player. One joins at once, so that a lone player can see what a fellow looks like.
    fn is_stand_in(&self, id: ObjectId) -> bool {
        let status = self.object(id).and_then(|object| object.get::<PropertyInt>(PropertyInt::PLAYER_KILLER_STATUS));
        status.is_some() && !self.characters.contains_key(&id)
    }

    fn check_recruit(&self, me: ObjectId, recruit: ObjectId) -> Result<(), WeenieError> {
        let band = self.fellowship_of(me).ok_or(WeenieError::YOU_DO_NOT_BELONG_TO_A_FELLOWSHIP)?;
        let is_present = self.players.get(&recruit).is_some_and(|player| !player.leaving);
        let conditions = [
            (is_present || self.is_stand_in(recruit), WeenieError::CHARACTER_NOT_AVAILABLE),
            (
                !self.option(recruit, CharacterOption::IGNORE_FELLOWSHIP_REQUESTS),
                WeenieError::FELLOWSHIP_IGNORING_REQUESTS,
            ),
            (band.open || band.members.first() == Some(&me), WeenieError::YOU_MUST_BE_LEADER_OF_FELLOWSHIP),
            (self.fellowship_of(recruit).is_none(), WeenieError::FELLOWSHIP_MEMBER),
            (band.members.len() < MOST_FELLOWS, WeenieError::YOUR_FELLOWSHIP_IS_FULL),
        ];
        first_unmet(conditions)
    }

    pub(crate) fn recruit(&mut self, me: ObjectId, recruit: ObjectId) -> Done {
        self.check_recruit(me, recruit).map_err(|error| self.notice(me, error)).ok()?;
        let join = move |server: &mut Self, accepted: bool| {
            let verdict =
                if accepted { server.check_recruit(me, recruit) } else { Err(WeenieError::FELLOWSHIP_DECLINED) };
            verdict.map_err(|error| server.notice(me, error)).ok()?;
            for member in server.fellows(me) {
                server.event(
                    member,
                    GameEvent::FellowshipUpdateFellow {
                        id: recruit,
                        fellow: server.fellow(recruit),
                        update: FellowUpdate::FULL,
                    },
                );
            }
            server.fellowships.iter_mut().find(|band| band.members.contains(&me))?.members.push(recruit);
            server.show_to_all_fellows(me)
        };
        if self.is_stand_in(recruit) || self.option(recruit, CharacterOption::AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS)
        {
            return join(self, true);
        }
        self.ask(recruit, ConfirmationType::FELLOWSHIP, self.name(me), join)
            .or_else(|| self.notice(me, WeenieError::FELLOWSHIP_RECRUIT_BUSY))
    }

    /// Tells every member, and then removes those who are going.
    fn part(&mut self, member: ObjectId, going: &[ObjectId], news: &GameEvent) {
        for fellow in self.fellows(member) {
            self.event(fellow, news.clone());
        }
        self.fellowships.iter_mut().for_each(|band| band.members.retain(|id| !going.contains(id)));
        self.fellowships.retain(|band| band.members.iter().any(|id| self.players.contains_key(id)));
    }

    pub(crate) fn quit_fellowship(&mut self, me: ObjectId, disband: bool) -> Done {
        let members = self.fellows(me);
        let is_leader = *members.first()? == me;
        if disband && is_leader {
            self.part(me, &members, &GameEvent::FellowshipDisband);
        } else {
            self.part(me, &[me], &GameEvent::FellowshipQuit { player: me });
        }
        self.show_to_all_fellows(*members.get(1).filter(|_| is_leader)?)
    }

    pub(crate) fn dismiss_fellow(&mut self, me: ObjectId, player: ObjectId) -> Done {
        (self.led_by(me)?.members.contains(&player) && player != me).then_some(())?;
        self.part(me, &[player], &GameEvent::FellowshipDismiss { player });
        self.show_to_all_fellows(me)
    }

    pub(crate) fn pass_leadership(&mut self, me: ObjectId, heir: ObjectId) -> Done {
        let members = &mut self.led_by(me)?.members;
        let place = members.iter().position(|&id| id == heir)?;
        members.swap(0, place);
        self.notice_about(me, WeenieError::YOU_HAVE_PASSED_FELLOWSHIP_LEADERSHIP_TO, self.name(heir));
        self.show_to_all_fellows(me)
    }

    pub(crate) fn open_fellowship(&mut self, me: ObjectId, open: bool) -> Done {
        let band = self.led_by(me)?;
        band.open = open;
        let (name, news) = (
            band.name.clone(),
            if open { WeenieError::IS_NOW_OPEN_FELLOWSHIP } else { WeenieError::IS_NOW_CLOSED_FELLOWSHIP },
        );
        self.fellows(me).into_iter().for_each(|fellow| _ = self.notice_about(fellow, news, &name));
        self.show_to_all_fellows(me)
    }

    /// Divides what a player has earned among their fellowship, if it shares.
    pub(crate) fn share_experience(&mut self, me: ObjectId, amount: u64) {
        let sharers = self
            .fellowship_of(me)
            .filter(|band| band.shares_experience)
            .map_or_else(|| vec![me], |band| band.members.clone());
        for &sharer in &sharers {
            self.grant_experience(sharer, amount.div_ceil(sharers.len() as u64));
        }
    }
}
