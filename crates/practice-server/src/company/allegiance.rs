//! Patrons and vassals. Each character keeps only its patron, and the tree follows from that.

use crate::prelude::*;

const LONGEST_TEXT: usize = 500;

impl Server {
    pub(crate) fn patron(&self, id: ObjectId) -> Option<ObjectId> {
        self.characters.get(&id)?.patron
    }

    pub(crate) fn vassals(&self, id: ObjectId) -> Vec<ObjectId> {
        self.characters
            .iter()
            .filter(|(_, character)| character.patron == Some(id))
            .map(|(&vassal, _)| vassal)
            .collect()
    }

    /// `None` for one who has neither patron nor vassals.
    pub(crate) fn monarch(&self, id: ObjectId) -> Option<ObjectId> {
        let top = std::iter::successors(Some(id), |&member| self.patron(member)).last()?;
        (top != id || !self.vassals(id).is_empty()).then_some(top)
    }

    /// A character and everyone beneath.
    pub(crate) fn following(&self, id: ObjectId) -> Vec<ObjectId> {
        std::iter::once(id).chain(self.vassals(id).into_iter().flat_map(|vassal| self.following(vassal))).collect()
    }

    /// Two vassals of a rank raise their patron one above it.
    fn rank(&self, id: ObjectId) -> u32 {
        let mut ranks: Vec<_> = self.vassals(id).into_iter().map(|vassal| self.rank(vassal)).collect();
        ranks.sort_unstable();
        let (best, second) = (ranks.pop().unwrap_or(1), ranks.pop().unwrap_or(0));
        best.max(second + 1)
    }

    fn member(&self, id: ObjectId, patron: Option<ObjectId>) -> Option<AllegianceMember> {
        let object = self.object(id)?;
        let mut flags = MemberFlags::HAS_AGE;
        flags.set(MemberFlags::ONLINE, self.players.contains_key(&id));
        Some(AllegianceMember {
            patron,
            id,
            flags,
            gender: object.int(PropertyInt::GENDER),
            heritage: object.int(PropertyInt::HERITAGE_GROUP),
            rank: self.rank(id) as u16,
            level: object.typed(PropertyInt::LEVEL),
            loyalty: self.skill(id, Skill::LOYALTY) as u16,
            leadership: self.skill(id, Skill::LEADERSHIP) as u16,
            name: object.name(),
            ..Default::default()
        })
    }

    fn allegiance(&self, me: ObjectId) -> Box<Allegiance> {
        let mut allegiance = Box::new(Allegiance { version: Allegiance::VERSION, ..Default::default() });
        if let Some((monarch, ruler)) = self.monarch(me).and_then(|id| Some((id, self.characters.get(&id)?))) {
            let patron = self.patron(me).filter(|&patron| patron != monarch).map(|patron| (patron, Some(monarch)));
            let own = (me != monarch).then(|| (me, self.patron(me)));
            let listed = [(monarch, None)]
                .into_iter()
                .chain(patron)
                .chain(own)
                .chain(self.vassals(me).into_iter().map(|vassal| (vassal, Some(me))));
            allegiance.members = listed.filter_map(|(id, patron)| self.member(id, patron)).collect();
            (allegiance.total_members, allegiance.total_vassals) =
                (self.following(monarch).len() as u32, self.following(me).len() as u32 - 1);
            allegiance.name =
                if ruler.allegiance_name.is_empty() { self.name(monarch) } else { ruler.allegiance_name.clone() };
            allegiance.chat_room = RoomId(monarch.0);
        }
        allegiance
    }

    pub(crate) fn show_allegiance(&mut self, me: ObjectId) -> Done {
        self.event(
            me,
            GameEvent::AllegianceUpdate {
                rank: self.monarch(me).map_or(0, |_| self.rank(me)),
                allegiance: self.allegiance(me),
            },
        )?;
        self.event(me, GameEvent::AllegianceUpdateDone { error: WeenieError::NONE })
    }

    pub(crate) fn allegiance_info(&mut self, me: ObjectId, name: &str) -> Done {
        match self
            .character_named(name)
            .filter(|&id| self.monarch(id).is_some() && self.monarch(id) == self.monarch(me))
        {
            Some(player) => self.event(me, GameEvent::AllegianceInfo { player, allegiance: self.allegiance(player) }),
            None => self.notice(me, WeenieError::THAT_PERSON_IS_NOT_IN_YOUR_ALLEGIANCE),
        }
    }

    fn check_oath(&self, me: ObjectId, patron: ObjectId) -> Result<(), WeenieError> {
        let conditions = [
            (
                self.players.contains_key(&patron) && self.players.contains_key(&me),
                WeenieError::CHARACTER_NOT_AVAILABLE,
            ),
            (self.patron(me).is_none(), WeenieError::YOUVE_ALREADY_SWORN_ALLEGIANCE),
            (
                !self.option(patron, CharacterOption::IGNORE_ALLEGIANCE_REQUESTS),
                WeenieError::YOUR_OFFER_OF_ALLEGIANCE_WAS_IGNORED,
            ),
            (!self.following(me).contains(&patron), WeenieError::ALLEGIANCE_BAD_CREATION),
        ];
        first_unmet(conditions)
    }

    pub(crate) fn swear(&mut self, me: ObjectId, patron: ObjectId) -> Done {
        self.check_oath(me, patron).map_err(|error| self.notice(me, error)).ok()?;
        let answered = move |server: &mut Self, accepted: bool| {
            let verdict = if accepted {
                server.check_oath(me, patron)
            } else {
                Err(WeenieError::YOUR_OFFER_OF_ALLEGIANCE_WAS_IGNORED)
            };
            verdict.map_err(|error| server.notice(me, error)).ok()?;
            server.inform(patron, format!("{} has sworn Allegiance to you.", server.name(me)));
            server.inform(me, format!("{} has accepted your oath of Allegiance!", server.name(patron)));
            server.set_patron(me, Some(patron))
        };
        self.approach(me, patron, move |server, arrived| {
            arrived.then_some(())?;
            server
                .ask(patron, ConfirmationType::SWEAR_ALLEGIANCE, server.name(me), answered)
                .or_else(|| server.notice(me, WeenieError::ALLEGIANCE_PATRON_BUSY))
        })
    }

    fn set_patron(&mut self, vassal: ObjectId, patron: Option<ObjectId>) -> Done {
        let other = patron.or(self.patron(vassal))?;
        let concerned: BTreeSet<_> =
            [vassal, other].into_iter().flat_map(|id| self.following(self.monarch(id).unwrap_or(id))).collect();
        self.characters.get_mut(&vassal)?.patron = patron;
        for member in concerned {
            let monarch = self.monarch(member).unwrap_or_default();
            if self.object(member)?.get(PropertyInstanceId::MONARCH).unwrap_or_default() != monarch {
                self.set_public(member, PropertyInstanceId::MONARCH, monarch);
                self.pass_through_room(member, CharacterOption::LISTEN_TO_ALLEGIANCE_CHAT, true);
            }
            self.show_allegiance(member);
        }
        Some(())
    }

    pub(crate) fn break_allegiance(&mut self, me: ObjectId, other: ObjectId) -> Done {
        let Some((vassal, _)) =
            [(me, other), (other, me)].into_iter().find(|&(vassal, patron)| self.patron(vassal) == Some(patron))
        else {
            return self.notice(me, WeenieError::THAT_PERSON_IS_NOT_IN_YOUR_ALLEGIANCE);
        };
        self.inform(other, format!("{} has broken their Allegiance to you!", self.name(me)));
        self.inform(me, format!("You have broken your Allegiance to {}!", self.name(other)));
        self.set_patron(vassal, None)
    }

    /// Frees a character from its patron and its vassals.
    pub(crate) fn leave_allegiance(&mut self, id: ObjectId) {
        for vassal in [self.vassals(id), vec![id]].concat() {
            self.set_patron(vassal, None);
        }
    }

    pub(crate) fn announce_to_allegiance(&mut self, player: ObjectId, online: bool) -> Done {
        for member in self.following(self.monarch(player)?) {
            if member != player && self.option(member, CharacterOption::SHOW_ALLEGIANCE_LOGONS) {
                self.event(member, GameEvent::AllegianceLogin { player, online });
            }
        }
        Some(())
    }

    pub(crate) fn set_allegiance_text(
        &mut self,
        me: ObjectId,
        field: fn(&mut Character) -> &mut String,
        text: &str,
    ) -> Done {
        if self.monarch(me) != Some(me) {
            return self.notice(me, WeenieError::YOU_DO_NOT_HAVE_AUTHORITY_IN_ALLEGIANCE);
        }
        *field(self.characters.get_mut(&me)?) = text.chars().take(LONGEST_TEXT).collect();
        self.tell_allegiance_text(me)
    }

    pub(crate) fn tell_allegiance_text(&mut self, me: ObjectId) -> Done {
        let Some(monarch) = self.monarch(me).and_then(|id| self.characters.get(&id)) else {
            return self.notice(me, WeenieError::YOU_ARE_NOT_IN_ALLEGIANCE);
        };
        self.inform(
            me,
            format!("Your allegiance is {}. Its message of the day is \"{}\".", self.allegiance(me).name, monarch.motd),
        )
    }
}
