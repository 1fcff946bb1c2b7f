//! Breaking items down for their material.

use protocol::{Action, CharacterOption, ChatType, ObjectFlags, Salvage, Skill};
use wire::ObjectId;

use crate::items::Refusal;
use crate::{Event, Game, ItemList, Object, Stat, text};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum SalvageCommand {
    /// Adds an item, or the contents of a pack, to the list.
    Add(ObjectId),
    Remove(ObjectId),
    /// Destroys everything on the list.
    Salvage,
    Close,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Salvaging {
    pub tool: ObjectId,
    pub items: Vec<ObjectId>,
}

impl Game {
    /// The salvage window's list, while it is open.
    pub fn salvaging(&self) -> Option<&Salvaging> {
        self.play.commerce.salvaging.as_ref()
    }

    pub(crate) fn open_salvage(&mut self, tool: ObjectId) {
        self.play.commerce.salvaging = Some(Salvaging { tool, items: Vec::new() });
        self.emit(Event::Salvage);
    }

    pub(super) fn check_salvageable(&self, item: &Object) -> Result<(), Refusal> {
        let first = self.salvaging().ok_or(Refusal::SILENT)?.items.first().and_then(|&id| self.object(id));
        let mixes = self.option(CharacterOption::SALVAGE_MULTIPLE_MATERIALS_AT_ONCE);
        let name = item.name();
        Err(Refusal::from(
            if item.weenie.material.is_none() || item.weenie.workmanship.is_none() || item.has(ObjectFlags::RETAINED) {
                format!("The {name} cannot be salvaged")
            } else if !self.worn_at(item.id).is_empty() {
                format!("Take the {name} off before you salvage it")
            } else if !mixes && first.is_some_and(|first| first.weenie.material != item.weenie.material) {
                format!("The {name} is of another material than the rest")
            } else {
                return Ok(());
            },
        ))
    }

    pub(crate) fn salvage_command(&mut self, command: SalvageCommand) {
        let Some(&Salvaging { tool, .. }) = self.salvaging() else { return };
        match command {
            SalvageCommand::Add(item) => self.add_to_list(ItemList::Salvage, item),
            SalvageCommand::Remove(item) => self.remove_from_list(ItemList::Salvage, item),
            SalvageCommand::Salvage => {
                let items = self.take_list(ItemList::Salvage);
                if !items.is_empty() {
                    self.act(Action::Salvage { tool, items });
                }
            }
            SalvageCommand::Close => {
                self.play.commerce.salvaging = None;
                self.emit(Event::Salvage);
            }
        }
    }

    pub(crate) fn salvaged(&mut self, skill: Skill, rejected: &[ObjectId], results: &[Salvage], bonus_percent: i32) {
        let bonus =
            if bonus_percent > 0 { format!(" Your augmentations add {bonus_percent}%.") } else { String::new() };
        for result in results {
            let (units, material) = (text::counted(result.units, "unit"), text::words(result.material.name()));
            let skill = self.stat_name(Stat::Skill(skill));
            self.print(
                ChatType::SALVAGING,
                format!("Your {skill} yields {units} of {material} (workmanship {:.2}).{bonus}", result.workmanship),
            );
        }
        for &item in rejected {
            self.print(ChatType::SALVAGING, format!("The {} could not be salvaged.", self.name_of(item)));
        }
    }
}
