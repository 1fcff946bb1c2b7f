//! Entering the world and leaving it.

use crate::prelude::*;

const LOG_OFF_SECONDS: f64 = 6.0;
/// A client that has not left portal space by then is logged off.
const PORTAL_PATIENCE: f64 = 300.0;
const WELCOME: &str = "Welcome to the practice world. Type @help to see what it can do for you.";
const WELCOME_TO_OWN_DATS: &str =
    "This world is your own dats, with nobody in it. Go anywhere with @tele, such as @tele 42.0N 33.6E.";
const ARRIVING: PhysicsState = PhysicsState::IGNORE_COLLISIONS
    .union(PhysicsState::GRAVITY)
    .union(PhysicsState::HIDDEN)
    .union(PhysicsState::EDGE_SLIDE);

impl Server {
    pub(crate) fn enter(&mut self, client: ClientId, me: ObjectId, account: &str) -> Done {
        let own = &self.sessions.get(&client)?.account;
        let refusal = match self.characters.get(&me) {
            Some(character) if character.account != *own || account != own => {
                Some(CharacterError::ENTER_GAME_CHARACTER_NOT_OWNED)
            }
            Some(character) if character.deleted_at.is_some() => Some(CharacterError::ENTER_GAME_CHARACTER_NOT_OWNED),
            Some(_) => self.players.contains_key(&me).then_some(CharacterError::ENTER_GAME_CHARACTER_IN_WORLD),
            None => Some(CharacterError::ENTER_GAME_CHARACTER_NOT_OWNED),
        };
        if let Some(error) = refusal {
            return self.reply(client, ServerMessage::CharacterError { error });
        }
        self.sessions.get_mut(&client)?.player = Some(me);
        let visit = self.serial();
        self.players.insert(me, Player::new(client, visit));
        let position = self.characters.get(&me)?.last_position;
        let object = self.object_mut(me)?;
        object.sequences = Sequences { instance: object.sequences.instance.wrapping_add(1), ..Default::default() };
        (object.place, object.state, object.stance) = (Place::Ground(position), ARRIVING, Command::PEACE);
        object.movement = Some(motion::holding(Command::PEACE, Command::READY));

        let coins = self.coins(me).cast_signed();
        self.object_mut(me)?.set(PropertyInt::COIN_VALUE, coins);
        self.send_self(me);
        self.notice(me, WeenieError::TURBINE_CHAT_IS_ENABLED);
        self.pass_through_rooms(me, true);
        self.show_squelches(me);
        self.inform(me, if self.population.templates.is_empty() { WELCOME_TO_OWN_DATS } else { WELCOME });
        self.announce_to_friends(me);
        self.announce_to_allegiance(me, true);
        self.look_around(me);
        self.later(me, PORTAL_PATIENCE, move |server| {
            (server.players.get(&me)?.teleporting && server.object(me)?.sequences.teleport == 0)
                .then(|| server.log_off(me))?
        })
    }

    fn send_self(&mut self, me: ObjectId) -> Done {
        self.event(me, GameEvent::PlayerDescription(Box::new(self.description(me)?)));
        let character = self.characters.get(&me)?;
        self.event(
            me,
            GameEvent::CharacterTitles { version: 1, current: character.title, titles: character.titles.clone() },
        );
        self.list_friends(me);
        self.send(me, ServerMessage::PlayerCreate { id: me });
        self.introduce([me], me);
        let object = self.object(me)?;
        for item in [object.contents.clone(), object.equipment.clone()].concat() {
            self.introduce([me], item);
            self.show_pack(me, item);
        }
        self.list_contracts(me)
    }

    fn description(&self, me: ObjectId) -> Option<PlayerDescription> {
        let (object, character) = (self.object(me)?, self.characters.get(&me)?);
        let mut tables = object.tables.clone();
        tables.ints.insert(PropertyInt::ENCUMBRANCE_VAL, self.burden(me).cast_signed());

        let properties = Properties {
            weenie_type: WeenieType::CREATURE,
            ints: Table::if_any(64, tables.ints),
            int64s: Table::if_any(64, tables.int64s),
            bools: Table::if_any(32, tables.bools),
            floats: Table::if_any(32, tables.floats),
            strings: Table::if_any(32, tables.strings),
            data_ids: Table::if_any(32, tables.data_ids),
            instance_ids: Table::if_any(32, tables.instance_ids),
            ..Default::default()
        };
        let attribute = |key| character.attributes.get(&key).copied();
        let [health, stamina, mana] = Pool::ALL.map(|pool| self.vital_state(me, pool));
        let attributes = Attributes {
            strength: attribute(Attribute::STRENGTH),
            endurance: attribute(Attribute::ENDURANCE),
            quickness: attribute(Attribute::QUICKNESS),
            coordination: attribute(Attribute::COORDINATION),
            focus: attribute(Attribute::FOCUS),
            willpower: attribute(Attribute::SELF),
            health,
            stamina,
            mana,
            ..Default::default()
        };
        let abilities = Abilities {
            has_health: true,
            attributes: Some(attributes),
            skills: Some(Table::new(32, character.skills.clone())),
            spells: Table::if_any(64, object.spells.iter().map(|&spell| (spell, 2.0))),
            enchantments: (!object.enchantments.is_empty())
                .then(|| object.enchantments.iter().map(|active| active.as_of(self.now)).collect()),
            ..Default::default()
        };
        let equipped = self.each(&object.equipment).map(|item| EquippedItem {
            id: item.id,
            location: item.location(),
            priority: item.int(PropertyInt::CLOTHING_PRIORITY),
        });
        Some(PlayerDescription {
            properties,
            abilities,
            options: character.options.clone(),
            inventory: self.listing(me),
            equipped: equipped.collect(),
        })
    }

    pub(crate) fn log_off(&mut self, me: ObjectId) -> Done {
        let player = self.players.get_mut(&me).filter(|player| !player.leaving)?;
        player.leaving = true;
        self.end_errand(me, false);
        self.make_peace(me);
        self.close_trade(me, EndTradeReason::NORMAL);
        self.quit_fellowship(me, false);
        self.pass_through_rooms(me, false);
        self.pose(me, motion::LOG_OUT);
        self.later(me, LOG_OFF_SECONDS, move |server| server.leave(me))
    }

    fn leave(&mut self, me: ObjectId) -> Done {
        if let Some(container) = self.players.get(&me)?.open_container {
            self.close_container(me, container);
        }
        let (position, died) = (self.position(me)?, !self.object(me)?.is_alive());
        self.hide(me);
        self.object_mut(me)?.place = Place::Nowhere;
        let client = self.players.remove(&me)?.client;
        let character = self.characters.get_mut(&me)?;
        character.last_position = if died { character.sanctuary } else { position };
        if died {
            self.restore_vitals(me, 1.0);
        }
        self.announce_to_friends(me);
        self.announce_to_allegiance(me, false);
        self.sessions.get_mut(&client)?.player = None;
        self.reply(client, ServerMessage::CharacterLogOff);
        self.list_characters(client)
    }
}
