//! The character being played: properties, abilities, enchantments and titles.

mod enchantments;
mod formulas;
mod sheet;

pub use enchantments::{Effect, Vitae};
pub use formulas::{Rating, VITALS, VitalLevel};
pub(crate) use formulas::{evaluate, is_usable};
use protocol::*;
pub use sheet::{Experience, Stat, StatRow};
use wire::DataId;

use crate::{Event, Game, Properties, text};

/// The names of the titles, and the text for the hash of each name.
const TITLE_NAMES: DataId = DataId(0x2200_0041);
const TITLE_STRINGS: DataId = DataId(0x2300_000E);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CharacterCommand {
    /// Spends experience on up to this many ranks: as many as can be paid for.
    Raise(Stat, u32),
    /// Spends skill credits, after asking.
    Train(Skill),
    SetTitle(TitleId),
}

#[derive(Default)]
pub(crate) struct Character {
    pub properties: Properties,
    enchantments: Vec<enchantments::Active>,
    title: TitleId,
    titles: Vec<TitleId>,
}

impl Game {
    /// The player's own properties.
    pub fn properties(&self) -> &Properties {
        &self.play.character.properties
    }

    pub fn player_name(&self) -> &str {
        let described = self.object(self.me()).map(|player| player.weenie.name.as_str());
        described.or(self.properties().string(PropertyString::NAME)).unwrap_or_default()
    }

    /// The line under the name on the sheet, such as "Female Aluvian Adventurer".
    pub fn player_description(&self) -> String {
        self.describe_person(self.properties(), self.title())
    }

    pub(crate) fn describe_person(&self, properties: &Properties, title: TitleId) -> String {
        let gender = Gender(properties.count(PropertyInt::GENDER));
        let heritage = Heritage(properties.count(PropertyInt::HERITAGE_GROUP));
        let parts = [
            gender.name().filter(|_| gender != Gender::NONE).map(|name| text::words(Some(name))),
            heritage.name().filter(|_| heritage != Heritage::NONE).map(|name| text::words(Some(name))),
            self.title_text(title).or(properties.string(PropertyString::TEMPLATE).map(str::to_owned)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Whether a player may be fought by others, in words.
    pub fn killer_status(&self, player: wire::ObjectId) -> &'static str {
        match self.object(player) {
            Some(player) if player.has(ObjectFlags::PLAYER_KILLER) => "Player Killer",
            Some(player) if player.has(ObjectFlags::PK_LITE_STATUS) => "Player Killer Lite",
            _ => "Non-Player Killer",
        }
    }

    /// The title on display.
    pub fn title(&self) -> TitleId {
        self.play.character.title
    }

    /// The titles that have been earned, by name.
    pub fn titles(&self) -> Vec<(TitleId, String)> {
        let named = |&title: &TitleId| (title, self.title_text(title).unwrap_or_else(|| format!("Title {}", title.0)));
        let mut titles: Vec<_> = self.play.character.titles.iter().map(named).collect();
        titles.sort_by(|a, b| a.1.cmp(&b.1));
        titles
    }

    fn title_text(&self, title: TitleId) -> Option<String> {
        if title == TitleId::default() {
            return None;
        }
        let names = self.records.get::<dat::EnumMapper>(TITLE_NAMES);
        let strings = self.records.get::<dat::StringTable>(TITLE_STRINGS).ok()?;
        let key = dat::string_hash(names.ok()?.names.get(title.0)?);
        strings.strings.get(key)?.fragments.first().cloned()
    }

    pub(crate) fn character_command(&mut self, command: CharacterCommand) {
        match command {
            CharacterCommand::Raise(stat, ranks) => self.raise(stat, ranks),
            CharacterCommand::Train(skill) => self.train(skill),
            CharacterCommand::SetTitle(title) => self.act(Action::SetTitle { title }),
        }
    }

    pub(crate) fn describe_player(&mut self, description: PlayerDescription) {
        let PlayerDescription { properties, abilities, mut options, inventory, equipped } = description;
        let mut properties = Properties::from(properties);
        if let Some(attributes) = &abilities.attributes {
            attributes.primary().for_each(|(key, value)| properties.set(Quality::Attribute { key, value }));
            attributes.vitals().for_each(|(key, value)| properties.set(Quality::Vital { key, value }));
        }
        properties.set_all(abilities.skills, |key, value| Quality::Skill { key, value });
        self.play.character.properties = properties;
        self.play.character.enchantments.clear();
        self.update_enchantments(abilities.enchantments.iter().flat_map(Enchantments::all).copied());

        self.describe_inventory(&inventory, &equipped);
        self.describe_shortcuts(&options.shortcuts.take().unwrap_or_default());
        self.describe_magic(abilities.spells.into_iter().flatten().map(|(spell, _)| spell), &mut options);
        self.play.options = options;
        self.events.extend([Event::Options, Event::ChatSettings, Event::Equipment, Event::CombatMode]);
        self.stats_changed();
    }

    /// Takes an update to the player that has passed its counter.
    pub(crate) fn update_character(&mut self, quality: Quality) {
        let (before, properties) = (self.combat_mode(), &mut self.play.character.properties);
        match quality {
            Quality::VitalLevel { key, value: current } => {
                let key = Vital(key.0.saturating_sub(1));
                let value = VitalState { current, ..properties.vital(key).unwrap_or_default() };
                properties.set(Quality::Vital { key, value });
                self.emit(Event::Vitals);
                self.update_abilities();
            }
            Quality::SkillLevel { key, value: initial } => {
                let value = SkillState { initial, ..properties.skill(key).unwrap_or_default() };
                properties.set(Quality::Skill { key, value });
                self.stats_changed();
            }
            Quality::Int { key: PropertyInt::COMBAT_MODE, value } => {
                if CombatMode(value.cast_unsigned()).name().is_some() && value != 0 {
                    properties.set(quality);
                    self.combat_mode_reported(before);
                }
            }
            // The age ticks every few seconds, and no window shows it.
            Quality::Int { key: PropertyInt::AGE, .. } => properties.set(quality),
            _ => {
                let also = match quality {
                    Quality::Int { key: PropertyInt::AETHERIA_BITFIELD, .. } => Some(Event::Equipment),
                    Quality::Int { key: PropertyInt::COIN_VALUE, .. } => Some(Event::Vendor),
                    Quality::Int { key: PropertyInt::VITAE_CP_POOL, .. } => Some(Event::Enchantments),
                    _ => None,
                };
                properties.set(quality);
                self.events.extend(also);
                self.stats_changed();
            }
        }
    }

    fn stats_changed(&mut self) {
        self.events.extend([Event::Stats, Event::Vitals, Event::Burden]);
        self.update_abilities();
    }

    pub(crate) fn list_titles(&mut self, title: TitleId, titles: Vec<TitleId>) {
        (self.play.character.title, self.play.character.titles) = (title, titles);
        self.emit(Event::Titles);
    }

    pub(crate) fn update_title(&mut self, title: TitleId, display: bool) {
        let character = &mut self.play.character;
        if !character.titles.contains(&title) {
            character.titles.push(title);
        }
        if display {
            character.title = title;
        }
        self.emit(Event::Titles);
    }
}
