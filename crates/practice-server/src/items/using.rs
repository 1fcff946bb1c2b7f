//! Using things, alone and on one another.

use crate::prelude::*;

impl Server {
    pub(crate) fn use_item(&mut self, me: ObjectId, item: ObjectId) -> Done {
        self.walk_up_to_use(me, item, move |server| {
            server.activate(me, item);
            None
        })
    }

    pub(crate) fn use_on(&mut self, me: ObjectId, tool: ObjectId, target: ObjectId) -> Done {
        self.walk_up_to_use(me, target, move |server| {
            let Some(object) = server.object(tool).filter(|_| server.owns(me, tool)) else {
                return Some(WeenieError::YOU_DO_NOT_OWN_THAT_ITEM);
            };
            match object.kind {
                Kind::Key | Kind::Lockpick => server.unlock(me, tool, target),
                Kind::Healer => server.bandage(me, tool, target),
                Kind::ManaStone => server.use_mana_stone(me, tool, target),
                _ if object.item_type() == ItemType::TINKERING_MATERIAL => server.propose_tinkering(me, tool, target),
                _ => Some(WeenieError::YOU_CANNOT_USE_THAT_ITEM),
            }
        })
    }

    /// `deed` gives the error, if there is one, that UseDone carries. That comes once the player is no longer busy.
    fn walk_up_to_use(
        &mut self,
        me: ObjectId,
        target: ObjectId,
        deed: impl FnOnce(&mut Self) -> Option<WeenieError> + Send + 'static,
    ) -> Done {
        if self.is_busy(me) {
            return self.use_done(me, WeenieError::YOURE_TOO_BUSY);
        }
        if self.is_offered(me, target) {
            return self.use_done(me, WeenieError::TRADE_ITEM_BEING_TRADED);
        }
        if !self.can_touch(me, target) {
            return self.use_done(me, WeenieError::NONE);
        }
        self.approach(me, target, move |server, arrived| {
            let error = arrived.then(|| deed(server)).flatten().unwrap_or(WeenieError::NONE);
            server.later(me, server.players.get(&me)?.busy_until - server.now, move |server| server.use_done(me, error))
        })
    }

    pub(crate) fn use_done(&mut self, me: ObjectId, error: WeenieError) -> Done {
        self.event(me, GameEvent::UseDone { error })
    }

    fn activate(&mut self, me: ObjectId, item: ObjectId) -> Done {
        match self.object(item)?.kind {
            Kind::Container if self.root(item) != item => Some(()),
            Kind::Container | Kind::Chest | Kind::Corpse | Kind::Storage | Kind::Hook => self.use_container(me, item),
            Kind::Door => self.use_door(me, item),
            Kind::Portal => self.enter_portal(me, item),
            Kind::Lifestone => self.attune(me),
            Kind::Book => self.open_book(me, item),
            // The vendor turns first, so that UseDone comes before the wares.
            Kind::Vendor => {
                let turning = self.face(item, me)?.max(2.0 * Self::TICK);
                self.later(me, turning, move |server| server.show_wares(me, item, 0).and(server.greet_with(item, me)))
            }
            Kind::Creature => self.greet_with(item, me),
            Kind::SlumLord => self.show_terms(me, item),
            _ if !self.owns(me, item) => self.flash(me, format!("You must first pick up the {}", self.name(item))),
            _ if self.is_cooling_down(me, item) => self.flash(me, "You have used this item too recently"),
            Kind::Food => self.eat(me, item),
            Kind::Scroll => self.read_scroll(me, item),
            Kind::Gem => self.use_gem(me, item),
            _ => self.flash(me, format!("The {} cannot be used", self.name(item))),
        }
    }

    /// Someone who is used turns and says one of their lines.
    fn greet_with(&mut self, speaker: ObjectId, me: ObjectId) -> Done {
        let lines = self.template(speaker).filter(|_| !self.characters.contains_key(&speaker))?.lines.clone();
        let turn = self.object(speaker)?.sequences.movement;
        let line = lines.get(usize::from(turn) % lines.len().max(1))?;
        self.face(speaker, me);
        self.speak_to(speaker, me, line)
    }

    fn attune(&mut self, me: ObjectId) -> Done {
        self.make_peace(me);
        self.sound(me, Sound::LIFESTONE_ON);
        let (here, seconds) = (self.position(me)?, self.gesture(me, motion::SANCTUARY));
        self.occupy(me, seconds, move |server| {
            server.characters.get_mut(&me)?.sanctuary = here;
            server.change_vital(me, Pool::Stamina, -(server.vital(me, Pool::Stamina) as i32) / 2);
            server.chat(
                me,
                ChatType::MAGIC,
                "You have attuned your spirit to this Lifestone. You will resurrect here after you die.",
            )
        })
    }

    fn eat(&mut self, me: ObjectId, food: ObjectId) -> Done {
        let is_solid = self.object(food)?.item_type() == ItemType::FOOD;
        let seconds = self.pose(me, if is_solid { motion::EAT } else { motion::DRINK });
        self.occupy(me, seconds, move |server| {
            server.stand(me);
            let object = server.object(food).filter(|_| server.owns(me, food) && !server.is_busy(me))?;
            let (name, boost, vital) =
                (object.name(), object.get(PropertyInt::BOOST_VALUE), object.int(PropertyInt::BOOSTER_ENUM));
            if let Some((pool, boost)) =
                Pool::ALL.into_iter().find(|pool| [pool.level(), pool.maximum()].contains(&vital)).zip(boost)
            {
                let gain = server.change_vital(me, pool, boost);
                server.inform(me, format!("The {name} restores {gain} points of your {}.", pool.name()));
            }
            server.sound(me, if is_solid { Sound::EAT1 } else { Sound::DRINK1 });
            server.start_cooldown(me, food);
            server.consume(me, food, 1)
        })
    }

    fn read_scroll(&mut self, me: ObjectId, scroll: ObjectId) -> Done {
        let spell = SpellId(self.object(scroll)?.get(PropertyDataId::SPELL)?.0);
        if self.object(me)?.spells.contains(&spell) {
            return self.inform(me, "You already know that spell!");
        }
        self.learn_spell(me, spell)?;
        self.inform(me, "The scroll is destroyed.");
        self.consume(me, scroll, 1)
    }

    fn use_gem(&mut self, me: ObjectId, gem: ObjectId) -> Done {
        let object = self.object(gem)?;
        let (spell, contract, lasts) = (
            object.get(PropertyDataId::SPELL),
            object.typed(PropertyInt::USE_CREATES_CONTRACT_ID),
            object.is(PropertyBool::UNLIMITED_USE),
        );
        if let Some(contract) = contract {
            self.take_contract(me, contract);
        }
        if let Some(spell) = spell {
            self.work_spell(me, SpellId(spell.0), me);
        }
        self.start_cooldown(me, gem);
        (!lasts && (spell.is_some() || contract.is_some())).then(|| self.consume(me, gem, 1))?
    }

    fn bandage(&mut self, me: ObjectId, kit: ObjectId, patient: ObjectId) -> Option<WeenieError> {
        if self.training(me, Skill::HEALING) < Training::TRAINED {
            return Some(WeenieError::YOU_ARENT_TRAINED_IN_HEALING);
        }
        if !self.players.contains_key(&patient) || !self.object(patient)?.is_alive() {
            return Some(WeenieError::YOU_CANT_HEAL_THAT);
        }
        if self.vital(patient, Pool::Health) >= self.max_vital(patient, Pool::Health) {
            self.notice_about(me, WeenieError::IS_AT_FULL_HEALTH, self.name(patient));
            return None;
        }
        let quality = self.object(kit)?.get(PropertyFloat::HEALKIT_MOD).unwrap_or(1.0);
        let gain = self.change_vital(
            patient,
            Pool::Health,
            (f64::from(self.skill(me, Skill::HEALING)) * quality / 4.0) as i32,
        );
        let whom = if patient == me { "yourself".into() } else { self.name(patient) };
        self.inform(me, format!("You heal {whom} for {gain} health points."));
        self.wear_out(me, kit);
        None
    }

    /// Takes one use from a tool that counts them.
    pub(super) fn wear_out(&mut self, me: ObjectId, tool: ObjectId) -> Done {
        match self.object(tool)?.get(PropertyInt::STRUCTURE)? {
            ..=1 => self.consume(me, tool, 1),
            uses => self.set_public(tool, PropertyInt::STRUCTURE, uses - 1),
        }
    }
}
