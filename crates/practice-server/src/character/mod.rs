//! Characters: what lasts between visits, and what lasts for one.

mod creation;
mod entry;
mod experience;
mod guest;
mod options;
mod stats;

pub(crate) use stats::{Pool, chance};

use crate::combat::Attack;
use crate::commands::Mischief;
use crate::company::{Offer, Question};
use crate::prelude::*;
use crate::world::Errand;

/// What a character has besides its [`Object`].
#[derive(Default)]
pub(crate) struct Character {
    pub account: String,
    pub made_at: f64,
    pub deleted_at: Option<f64>,
    pub attributes: BTreeMap<Attribute, AttributeState>,
    /// By [`Pool`]. The present levels are the object's.
    pub vitals: [VitalState; 3],
    pub skills: BTreeMap<Skill, SkillState>,
    pub options: PlayerOptions,
    pub title: TitleId,
    pub titles: Vec<TitleId>,
    pub sanctuary: Position,
    pub last_position: Position,
    pub contracts: BTreeSet<ContractId>,
    pub friends: BTreeSet<ObjectId>,
    pub squelches: BTreeMap<ObjectId, Squelch>,
    /// A bit for each kind of chat that is not heard from anyone.
    pub global_squelch: u32,
    pub patron: Option<ObjectId>,
    /// These two count only on a monarch.
    pub allegiance_name: String,
    pub motd: String,
}

/// A character in the world.
pub(crate) struct Player {
    pub client: ClientId,
    /// Tells this visit from the next.
    pub visit: u32,
    pub events: u32,
    /// Each object that the client has, with when it went out of range.
    pub known: BTreeMap<ObjectId, Option<f64>>,
    pub teleporting: bool,
    pub leaving: bool,
    pub airborne: bool,
    pub busy_until: f64,
    pub mode: CombatMode,
    /// When the last change of stance ends.
    pub stance_ready: f64,
    pub errand: Option<Errand>,
    pub attack: Option<Attack>,
    pub open_container: Option<ObjectId>,
    /// What was last examined or asked about.
    pub selection: Option<ObjectId>,
    pub health_query: Option<ObjectId>,
    pub watches_fellows: bool,
    pub trade: Option<Offer>,
    pub questions: BTreeMap<ConfirmationType, Question>,
    pub mischief: Option<Mischief>,
}

impl Player {
    fn new(client: ClientId, visit: u32) -> Self {
        Self {
            client,
            visit,
            events: 0,
            known: BTreeMap::new(),
            teleporting: true,
            leaving: false,
            airborne: false,
            busy_until: 0.0,
            mode: CombatMode::NON_COMBAT,
            stance_ready: f64::MIN,
            errand: None,
            attack: None,
            open_container: None,
            selection: None,
            health_query: None,
            watches_fellows: false,
            trade: None,
            questions: BTreeMap::new(),
            mischief: None,
        }
    }
}

impl Server {
    pub(crate) fn character_named(&self, name: &str) -> Option<ObjectId> {
        self.characters.keys().copied().find(|&id| self.name(id).eq_ignore_ascii_case(name.trim()))
    }

    pub(crate) fn option(&self, id: ObjectId, option: CharacterOption) -> bool {
        self.characters.get(&id).is_some_and(|character| character.options.get(option))
    }

    pub(crate) fn show_title(&mut self, me: ObjectId, title: TitleId) -> Done {
        self.characters.get_mut(&me).filter(|character| character.titles.contains(&title))?.title = title;
        self.event(me, GameEvent::UpdateTitle { title, display: true })
    }

    pub(crate) fn tell_age(&mut self, me: ObjectId) -> Done {
        let seconds = (self.now - self.characters.get(&me)?.made_at) as u32;
        self.event(
            me,
            GameEvent::QueryAgeResponse { name: String::new(), age: format!("{}m {}s", seconds / 60, seconds % 60) },
        )
    }
}
