//! The spellbook, the spell bars and casting.

mod components;

use std::collections::{BTreeMap, BTreeSet};

pub use components::Component;
use dat::{School, SpellFlags, SpellTable};
use protocol::*;
use wire::{DataId, ObjectId};

use crate::{Event, Game, text};

pub const SPELL_BAR_COUNT: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum MagicCommand {
    Cast(SpellId),
    /// Casts the spell that is chosen on the bar.
    CastChosen,
    /// Chooses a place on the open bar, and casts it.
    CastSlot(usize),
    /// Casts the spell in the wielded wand.
    CastWand,
    Choose(usize),
    /// Moves the choice along the bar, and round its ends.
    StepChoice(isize),
    OpenBar(usize),
    StepBar(isize),
    /// Puts a spell on the open bar before `index`, or moves it there.
    AddToBar {
        spell: SpellId,
        index: usize,
    },
    RemoveFromBar(SpellId),
    SetFilter(SpellbookFilter),
    /// Takes a spell out of the spellbook, after asking.
    Forget(SpellId),
    /// How many of a component `/fillcomps` is to stock up to.
    SetDesired(ClassId, u32),
}

/// A spell, as lists show it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Spell {
    pub id: SpellId,
    pub name: String,
    pub description: String,
    pub icon: DataId,
    /// The first component of its formula. It and the flags decide what the icon is laid on.
    pub scarab: u32,
    pub flags: dat::SpellFlags,
    pub school: School,
    /// From 1 to 8.
    pub level: u32,
    pub order: u32,
}

#[derive(Default)]
pub(crate) struct Magic {
    known: BTreeSet<SpellId>,
    bars: [Vec<SpellId>; SPELL_BAR_COUNT],
    open_bar: usize,
    chosen: usize,
    filter: Option<SpellbookFilter>,
    desired: BTreeMap<ClassId, u32>,
}

impl Spell {
    /// The school's bit and the level's.
    fn filter(&self) -> SpellbookFilter {
        let school = match self.school {
            School::CREATURE => SpellbookFilter::CREATURE,
            School::ITEM => SpellbookFilter::ITEM,
            School::LIFE => SpellbookFilter::LIFE,
            School::WAR => SpellbookFilter::WAR,
            School::VOID => SpellbookFilter::VOID,
            _ => SpellbookFilter::empty(),
        };
        school | SpellbookFilter::from(SpellbookFilter::LEVEL1.bits() << self.level.saturating_sub(1))
    }
}

fn step(from: usize, by: isize, count: usize) -> usize {
    (from as isize).saturating_add(by).rem_euclid(count.max(1) as isize) as usize
}

impl Game {
    pub(crate) fn spell_record(&self, id: SpellId) -> Option<dat::Spell> {
        self.records.get::<SpellTable>(SpellTable::ID).ok()?.spells.get(id.0).cloned()
    }

    /// A spell that the dats lack has only a name made from its number.
    pub fn spell(&self, id: SpellId) -> Spell {
        let Some(record) = self.spell_record(id) else {
            return Spell { id, name: format!("Spell {}", id.0), level: 1, ..Spell::default() };
        };
        let level = components::level(&record);
        let scarab = record.components.first().copied().unwrap_or(0);
        let dat::Spell { name, description, icon, flags, school, display_order: order, .. } = record;
        Spell { id, name, description, icon, scarab, flags, school, level, order }
    }

    pub fn knows_spell(&self, spell: SpellId) -> bool {
        self.play.magic.known.contains(&spell)
    }

    pub fn spellbook_filter(&self) -> SpellbookFilter {
        self.play.magic.filter.unwrap_or(SpellbookFilter::all())
    }

    /// The known spells that pass the filter and whose names have every word of `query`, in the book's order.
    pub fn spellbook(&self, query: &str) -> Vec<Spell> {
        let shown =
            |spell: &Spell| self.spellbook_filter().contains(spell.filter()) && text::matches(&spell.name, query);
        let mut spells: Vec<_> = self.play.magic.known.iter().map(|&id| self.spell(id)).filter(shown).collect();
        spells.sort_by_key(|spell| (spell.order, spell.id));
        spells
    }

    pub fn open_spell_bar(&self) -> usize {
        self.play.magic.open_bar
    }

    /// The spells on the open bar.
    pub fn spell_bar(&self) -> &[SpellId] {
        &self.play.magic.bars[self.play.magic.open_bar]
    }

    pub fn chosen_spell(&self) -> Option<SpellId> {
        self.spell_bar().get(self.play.magic.chosen).or(self.spell_bar().last()).copied()
    }

    /// The wielded wand and its spell, if it has one.
    pub fn wand_spell(&self) -> Option<(ObjectId, SpellId)> {
        let wand = self.worn_in(EquipMask::HELD).next()?;
        Some((wand.id, wand.weenie.spell.filter(|&spell| spell != SpellId::default())?))
    }

    pub(crate) fn magic_command(&mut self, command: MagicCommand) {
        let (bar, count) = (self.open_spell_bar(), self.spell_bar().len());
        match command {
            MagicCommand::Cast(spell) => self.cast(spell),
            MagicCommand::CastChosen => match self.chosen_spell() {
                Some(spell) => self.cast(spell),
                None => self.notice("Put a spell on the bar first"),
            },
            MagicCommand::CastSlot(index) if index < count => {
                self.choose(bar, index);
                self.magic_command(MagicCommand::CastChosen);
            }
            MagicCommand::CastSlot(_) => {}
            MagicCommand::CastWand => self.cast_wand(),
            MagicCommand::Choose(index) => self.choose(bar, index.min(count.saturating_sub(1))),
            MagicCommand::StepChoice(by) => self.choose(bar, step(self.play.magic.chosen, by, count)),
            MagicCommand::OpenBar(bar) => self.choose(bar.min(SPELL_BAR_COUNT - 1), 0),
            MagicCommand::StepBar(by) => self.choose(step(bar, by, SPELL_BAR_COUNT), 0),
            MagicCommand::AddToBar { spell, index } if self.knows_spell(spell) => {
                self.remove_from_bar(bar, spell);
                let index = index.min(self.spell_bar().len());
                self.play.magic.bars[bar].insert(index, spell);
                self.act(Action::AddSpellFavorite { spell, place: index as u32, bar: bar as u32 });
                self.choose(bar, index);
            }
            MagicCommand::AddToBar { .. } => self.hear_error(WeenieError::YOU_DONT_KNOW_THAT_SPELL, None),
            MagicCommand::RemoveFromBar(spell) => self.remove_from_bar(bar, spell),
            MagicCommand::SetFilter(filter) => {
                self.play.magic.filter = Some(filter);
                self.act(Action::SetSpellbookFilter { filter });
                self.emit(Event::Spellbook);
            }
            MagicCommand::Forget(spell) => {
                self.confirm(
                    format!("Forget {}? You would have to learn it again.", self.spell(spell).name),
                    Action::ForgetSpell { spell },
                );
            }
            MagicCommand::SetDesired(component, amount) => {
                self.play.magic.desired.insert(component, amount);
                self.act(Action::SetDesiredComponent { component, amount });
                self.emit(Event::Components);
            }
        }
    }

    fn choose(&mut self, bar: usize, index: usize) {
        (self.play.magic.open_bar, self.play.magic.chosen) = (bar, index);
        self.emit(Event::SpellBars);
    }

    fn remove_from_bar(&mut self, bar: usize, spell: SpellId) {
        if self.play.magic.bars[bar].extract_if(.., |held| *held == spell).count() > 0 {
            self.act(Action::RemoveSpellFavorite { spell, bar: bar as u32 });
            self.emit(Event::SpellBars);
        }
    }

    /// Whom a spell would be cast on: nobody for a spell that takes no target. The error is for the player.
    fn spell_target(&self, spell: SpellId) -> Result<Option<ObjectId>, String> {
        if self.combat_mode() != CombatMode::MAGIC {
            return Err("Wield a wand and enter magic mode to cast a spell".to_owned());
        }
        let Some(record) = self.spell_record(spell) else { return Ok(self.selected().or(self.player())) };
        if record.flags.contains(SpellFlags::SELF_TARGETED) {
            Ok(self.player())
        } else if record.target_type == 0 {
            Ok(None)
        } else {
            self.selected().map(Some).ok_or_else(|| format!("Select a target for {}", record.name))
        }
    }

    fn cast(&mut self, spell: SpellId) {
        match self.spell_target(spell) {
            Ok(Some(target)) => self.act(Action::CastTargeted { target, spell }),
            Ok(None) => self.act(Action::CastUntargeted { spell }),
            Err(reason) => self.notice(reason),
        }
    }

    fn cast_wand(&mut self) {
        let Some((item, spell)) = self.wand_spell() else {
            return self.notice("You wield nothing with a spell of its own");
        };
        match self.spell_target(spell) {
            Ok(target) => self.act(Action::UseWithTarget { item, target: target.unwrap_or(self.me()) }),
            Err(reason) => self.notice(reason),
        }
    }

    pub(crate) fn describe_magic(&mut self, known: impl Iterator<Item = SpellId>, options: &mut PlayerOptions) {
        let desired = options.desired_components.take().into_iter().flatten().collect();
        self.play.magic =
            Magic { known: known.collect(), filter: options.spellbook_filter, desired, ..Magic::default() };
        self.play.magic.bars.iter_mut().zip(options.spell_bars.drain(..)).for_each(|(bar, spells)| *bar = spells);
        self.events.extend([Event::Spellbook, Event::SpellBars, Event::Components]);
    }

    pub(crate) fn learn_spell(&mut self, spell: SpellId) {
        self.play.magic.known.insert(spell);
        self.emit(Event::Spellbook);
    }

    pub(crate) fn forget_spell(&mut self, spell: SpellId) {
        self.play.magic.known.remove(&spell);
        (0..SPELL_BAR_COUNT).for_each(|bar| self.remove_from_bar(bar, spell));
        self.emit(Event::Spellbook);
    }
}
