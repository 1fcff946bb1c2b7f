//! The character sheet, and spending experience and credits.

use dat::{ExperienceTable, SkillTable};
use protocol::{Action, Attribute, PropertyInt, PropertyInt64, Skill, Training, Vital};
use wire::DataId;

use super::{Rating, VITALS};
use crate::{ATTRIBUTES, Game, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stat {
    Attribute(Attribute),
    /// One of [`VITALS`].
    Vital(Vital),
    Skill(Skill),
}

#[derive(Debug, Clone, PartialEq)]
pub struct StatRow {
    pub stat: Stat,
    pub name: String,
    /// Only a skill has a description and an icon of its own.
    pub description: String,
    pub icon: DataId,
    pub rating: Rating,
    /// For a skill. [`Training::INACTIVE`] is one that cannot be used until it is trained.
    pub training: Option<Training>,
    /// The experience that the next rank takes. `None` at the last rank, and for an untrained skill.
    pub raise_cost: Option<u32>,
    /// The credits that an untrained skill takes to train.
    pub train_cost: Option<u32>,
    /// Whether the player has that experience, or those credits.
    pub affordable: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Experience {
    pub level: u32,
    pub total: u64,
    pub unassigned: u64,
    /// `None` at the last level.
    pub to_next_level: Option<u64>,
    /// How far the level has got, from 0 to 1.
    pub progress: f32,
    pub skill_credits: u32,
    /// What is held, and the most that can be. `None` for a character who cannot earn it.
    pub luminance: Option<(u64, u64)>,
}

impl Game {
    pub fn experience(&self) -> Experience {
        let properties = self.properties();
        let (level, total) =
            (properties.count(PropertyInt::LEVEL), properties.count64(PropertyInt64::TOTAL_EXPERIENCE));
        let table = self.records.get::<ExperienceTable>(ExperienceTable::ID).ok();
        let span = table.and_then(|table| table.levels.get(level as usize..)?.first_chunk::<2>().copied());
        let most_luminance = properties.count64(PropertyInt64::MAXIMUM_LUMINANCE);
        Experience {
            level,
            total,
            unassigned: properties.count64(PropertyInt64::AVAILABLE_EXPERIENCE),
            to_next_level: span.map(|[_, next]| next.saturating_sub(total)),
            progress: span.map_or(0.0, |[from, to]| {
                (total.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32).min(1.0)
            }),
            skill_credits: properties.count(PropertyInt::AVAILABLE_SKILL_CREDITS),
            luminance: (most_luminance > 0)
                .then(|| (properties.count64(PropertyInt64::AVAILABLE_LUMINANCE), most_luminance)),
        }
    }

    /// The six attributes, then the three vitals.
    pub fn attribute_rows(&self) -> Vec<StatRow> {
        ATTRIBUTES
            .map(Stat::Attribute)
            .into_iter()
            .chain(VITALS.map(Stat::Vital))
            .map(|stat| self.stat_row(stat))
            .collect()
    }

    /// The specialized skills, then the trained, the untrained and the unusable, each by name.
    pub fn skill_rows(&self) -> Vec<StatRow> {
        let Ok(table) = self.records.get::<SkillTable>(SkillTable::ID) else { return Vec::new() };
        let mut rows: Vec<_> = table.skills.keys().map(|skill| self.stat_row(Stat::Skill(Skill(skill)))).collect();
        rows.sort_by(|a, b| b.training.cmp(&a.training).then_with(|| a.name.cmp(&b.name)));
        rows
    }

    pub fn stat_row(&self, stat: Stat) -> StatRow {
        let raise_cost = self.raise_costs(stat).first().copied();
        let mut row = StatRow {
            stat,
            name: self.stat_name(stat),
            description: String::new(),
            icon: DataId::NONE,
            rating: match stat {
                Stat::Attribute(attribute) => self.attribute(attribute),
                Stat::Vital(vital) => self.max_vital(vital),
                Stat::Skill(skill) => self.skill(skill),
            },
            training: None,
            raise_cost,
            train_cost: None,
            affordable: self.raise_offer(stat, 1).is_some(),
        };
        if let Stat::Skill(skill) = stat
            && let Some(record) = self.skill_record(skill)
        {
            let training = self
                .properties()
                .skill(skill)
                .map_or(Training::UNTRAINED, |state| state.training.max(Training::UNTRAINED));
            row.training = Some(if super::is_usable(&record, training) { training } else { Training::INACTIVE });
            row.train_cost = record.trained_cost.try_into().ok().filter(|_| training == Training::UNTRAINED);
            row.affordable |= row.train_cost.is_some_and(|cost| cost <= self.experience().skill_credits);
            (row.description, row.icon) = (record.description, record.icon);
        }
        row
    }

    fn skill_record(&self, skill: Skill) -> Option<dat::Skill> {
        self.records.get::<SkillTable>(SkillTable::ID).ok()?.skills.get(skill.0).cloned()
    }

    pub fn stat_name(&self, stat: Stat) -> String {
        match stat {
            Stat::Attribute(attribute) => text::words(attribute.name()),
            Stat::Vital(vital) => text::words(vital.name().map(|name| name.trim_start_matches("MAX_"))),
            Stat::Skill(skill) => {
                self.skill_record(skill).map_or_else(|| text::words(skill.name()), |record| record.name)
            }
        }
    }

    /// The experience that it takes to gain one rank, two ranks, and so on to the last.
    fn raise_costs(&self, stat: Stat) -> Vec<u32> {
        let (properties, Ok(table)) = (self.properties(), self.records.get::<ExperienceTable>(ExperienceTable::ID))
        else {
            return Vec::new();
        };
        let progress = match stat {
            Stat::Attribute(attribute) => {
                properties.attribute(attribute).map(|state| (&table.attributes, state.experience))
            }
            Stat::Vital(vital) => properties.vital(vital).map(|state| (&table.vitals, state.experience)),
            Stat::Skill(skill) => properties.skill(skill).and_then(|state| match state.training {
                Training::TRAINED => Some((&table.trained_skills, state.experience)),
                Training::SPECIALIZED => Some((&table.specialized_skills, state.experience)),
                _ => None,
            }),
        };
        let Some((totals, spent)) = progress else { return Vec::new() };
        totals.iter().filter(|&&total| total > spent).map(|total| total - spent).collect()
    }

    /// How many ranks, up to `wanted`, the player can pay for, and the experience that they take.
    pub fn raise_offer(&self, stat: Stat, wanted: u32) -> Option<(u32, u32)> {
        let unassigned = self.properties().count64(PropertyInt64::AVAILABLE_EXPERIENCE);
        (1..=wanted).zip(self.raise_costs(stat)).take_while(|&(_, cost)| u64::from(cost) <= unassigned).last()
    }

    pub(super) fn raise(&mut self, stat: Stat, ranks: u32) {
        match (self.raise_offer(stat, ranks), stat) {
            (Some((_, experience)), Stat::Attribute(attribute)) => {
                self.act(Action::RaiseAttribute { attribute, experience })
            }
            (Some((_, experience)), Stat::Vital(vital)) => self.act(Action::RaiseVital { vital, experience }),
            (Some((_, experience)), Stat::Skill(skill)) => self.act(Action::RaiseSkill { skill, experience }),
            (None, _) if self.raise_costs(stat).is_empty() => {
                self.notice(format!("{} cannot be raised", self.stat_name(stat)))
            }
            (None, _) => self.notice(format!("You lack the experience to raise {}", self.stat_name(stat))),
        }
    }

    pub(super) fn train(&mut self, skill: Skill) {
        match self.stat_row(Stat::Skill(skill)) {
            StatRow { train_cost: Some(credits), affordable: true, name, .. } => {
                self.confirm(
                    format!("Spend {} to train {name}?", text::counted(credits, "credit")),
                    Action::TrainSkill { skill, credits },
                );
            }
            StatRow { train_cost: Some(_), name, .. } => self.notice(format!("You lack the credits to train {name}")),
            StatRow { name, .. } => self.notice(format!("{name} cannot be trained")),
        }
    }
}
