//! The examine window: items, creatures, players and spells, as lines of text.

mod creature;
mod item;
mod magic;

use protocol::*;
use wire::{DataId, ObjectId};

use crate::{Component, Event, Game, Properties, text};

#[derive(Debug, Clone, PartialEq)]
pub enum ExamineCommand {
    /// Selects an object and asks about it. While the window is open, it follows the selection.
    Object(ObjectId),
    Spell(SpellId),
    Close,
    /// Writes on the item being examined. An empty text rubs the inscription out.
    Inscribe(String),
}

/// Whether magic has changed a figure.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Better,
    Worse,
}

/// A line of an examination. One without a label is prose, and one without either is a gap between paragraphs.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Detail {
    pub label: String,
    pub value: String,
    pub tone: Tone,
}

impl std::fmt::Display for Detail {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.label.is_empty() { f.write_str(&self.value) } else { write!(f, "{}: {}", self.label, self.value) }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Inscription {
    pub text: String,
    pub scribe: String,
    /// Whether the player may change it.
    pub editable: bool,
}

/// Which page of the window shows, and what that page has beside the details.
#[derive(Debug, Clone, PartialEq)]
pub enum Subject {
    /// `inscription` is `None` for an item that cannot bear one.
    Item { id: ObjectId, inscription: Option<Inscription> },
    /// `kind` is the species, or a player's gender, heritage and title. `stats` are the attributes and vitals.
    Creature { id: ObjectId, level: Option<u32>, kind: String, stats: Vec<Detail> },
    /// The details are its school, mana, duration and range, each where it has one, and then its description.
    Spell { id: SpellId, icon: DataId, formula: Vec<Component> },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Examination {
    pub title: String,
    pub subject: Subject,
    /// Empty until the server has answered.
    pub details: Vec<Detail>,
}

#[derive(Default)]
pub(crate) enum Examined {
    #[default]
    Nothing,
    Object(ObjectId, Option<Box<Report>>),
    Spell(SpellId),
}

/// An appraisal, with its tables moved into `facts`.
pub(crate) struct Report {
    appraisal: Appraisal,
    facts: Properties,
}

#[derive(Default)]
struct Details(Vec<Detail>);

impl Details {
    fn toned(&mut self, label: &str, value: impl ToString, tone: Tone) {
        self.0.push(Detail { label: label.to_owned(), value: value.to_string(), tone });
    }

    fn line(&mut self, label: &str, value: impl ToString) {
        self.toned(label, value, Tone::Plain);
    }

    fn maybe(&mut self, label: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.line(label, value);
        }
    }

    fn prose(&mut self, text: Option<impl ToString>) {
        self.maybe("", text);
    }

    fn list(&mut self, label: &str, items: impl IntoIterator<Item = String>) {
        let items: Vec<_> = items.into_iter().collect();
        self.maybe(label, (!items.is_empty()).then(|| items.join(", ")));
    }

    fn gap(&mut self) {
        if self.0.last().is_some_and(|last| *last != Detail::default()) {
            self.0.push(Detail::default());
        }
    }

    fn finish(mut self) -> Vec<Detail> {
        self.0.pop_if(|last| *last == Detail::default());
        self.0
    }
}

fn tone<Mask: Copy + bitflags::Flags>(highlights: Option<&Highlights<Mask>>, figure: Mask) -> Tone {
    match highlights {
        Some(highlights) if highlights.raised.contains(figure) => Tone::Better,
        Some(highlights) if highlights.changed.contains(figure) => Tone::Worse,
        _ => Tone::Plain,
    }
}

impl Game {
    /// What the examine window shows. `None` while it is closed.
    pub fn examination(&self) -> Option<Examination> {
        match &self.play.examined {
            Examined::Nothing => None,
            Examined::Spell(id) => Some(self.examine_spell(*id)),
            Examined::Object(id, report) => {
                let (object, report) = (self.object(*id)?, report.as_deref());
                // Some doors and statues are creatures in all but looks, and are appraised as items.
                let is_creature =
                    report.map_or(object.is(ItemType::CREATURE), |report| report.appraisal.creature.is_some());
                let (subject, details) = if is_creature {
                    self.examine_creature(object, report)
                } else {
                    let inscription = report.and_then(|report| self.inscription(object, report));
                    (
                        Subject::Item { id: *id, inscription },
                        report.map(|report| self.describe_item(object, report)).unwrap_or_default(),
                    )
                };
                Some(Examination { title: object.label(), subject, details })
            }
        }
    }

    fn inscription(&self, item: &crate::Object, Report { facts, .. }: &Report) -> Option<Inscription> {
        let text = facts.string(PropertyString::INSCRIPTION).unwrap_or_default().to_owned();
        let scribe =
            facts.string(PropertyString::SCRIBE_NAME).filter(|_| !text.is_empty()).unwrap_or_default().to_owned();
        let inscribable = item.has(ObjectFlags::INSCRIBABLE);
        let editable = inscribable && self.owns(item.id) && (scribe.is_empty() || scribe == self.player_name());
        (inscribable || !text.is_empty()).then_some(Inscription { text, scribe, editable })
    }

    fn examine_spell(&self, id: SpellId) -> Examination {
        let (spell, record, mut details) = (self.spell(id), self.spell_record(id), Details::default());
        if let Some(record) = &record {
            let skill = magic::school_skill(record.school);
            let own = self.properties().skill(skill).map_or(0.0, |state| state.initial as f32 + f32::from(state.ranks));
            let range = (record.base_range_constant + record.base_range_mod * own).min(magic::MAX_RANGE);
            details.line("School", self.stat_name(crate::Stat::Skill(skill)));
            details.line("Mana", record.base_mana);
            details.maybe(
                "Duration",
                record.enchantment.filter(|it| it.duration > 0.0).map(|it| text::duration(it.duration)),
            );
            details.maybe("Range", (range > 0.0).then(|| format!("{:.0} yds.", range * item::YARDS_PER_METRE)));
            details.gap();
            details.line("", spell.description);
        }
        let formula = record.map(|record| self.formula(&record)).unwrap_or_default();
        Examination {
            title: spell.name,
            subject: Subject::Spell { id, icon: spell.icon, formula },
            details: details.finish(),
        }
    }

    pub(crate) fn examine_command(&mut self, command: ExamineCommand) {
        match command {
            ExamineCommand::Object(id) if self.is_selectable(id) => {
                self.play.examined = Examined::Nothing;
                self.select(Some(id));
                self.examine(id);
            }
            ExamineCommand::Object(_) => {}
            ExamineCommand::Spell(id) => self.set_examined(Examined::Spell(id)),
            ExamineCommand::Close => self.set_examined(Examined::Nothing),
            ExamineCommand::Inscribe(text) => match self.examination().map(|shown| shown.subject) {
                Some(Subject::Item { id, inscription: Some(old) }) if old.editable => {
                    if old.text != text {
                        self.act(Action::SetInscription { item: id, text });
                        self.act(Action::Identify { id });
                    }
                }
                _ => self.notice("You cannot write on that"),
            },
        }
    }

    fn set_examined(&mut self, examined: Examined) {
        self.play.examined = examined;
        self.emit(Event::Examined);
    }

    fn examine(&mut self, id: ObjectId) {
        self.act(Action::Identify { id });
        self.set_examined(Examined::Object(id, None));
    }

    pub(crate) fn examine_selection(&mut self) {
        if let (Examined::Object(shown, _), Some(id)) = (&self.play.examined, self.selected())
            && *shown != id
        {
            self.examine(id);
        }
    }

    fn is_examined(&self, id: ObjectId) -> bool {
        matches!(self.play.examined, Examined::Object(shown, _) if shown == id)
    }

    pub(crate) fn examined_removed(&mut self, id: ObjectId) {
        if self.is_examined(id) {
            self.set_examined(Examined::Nothing);
        }
    }

    pub(crate) fn appraised(&mut self, mut appraisal: Appraisal) {
        if self.is_examined(appraisal.id) {
            let tables = protocol::Properties {
                ints: appraisal.ints.take(),
                int64s: appraisal.int64s.take(),
                bools: appraisal.bools.take(),
                floats: appraisal.floats.take(),
                strings: appraisal.strings.take(),
                data_ids: appraisal.data_ids.take(),
                ..Default::default()
            };
            self.set_examined(Examined::Object(
                appraisal.id,
                Some(Box::new(Report { appraisal, facts: tables.into() })),
            ));
        }
    }
}
