//! What the server keeps for the client.

use crate::prelude::*;

const SHORTCUT_SLOTS: u32 = 18;
/// Above the number of spells or components that any dats have.
const LONGEST_LIST: usize = 8192;

impl Server {
    pub(crate) fn set_option(&mut self, me: ObjectId, option: CharacterOption, value: bool) -> Done {
        self.characters.get_mut(&me)?.options.set(option, value);
        match option {
            CharacterOption::SHOW_YOUR_HELM_OR_HEAD_GEAR | CharacterOption::SHOW_YOUR_CLOAK => {
                self.show_look(me, self.audience(me))
            }
            CharacterOption::APPEAR_OFFLINE => self.announce_to_friends(me),
            _ => self.pass_through_room(me, option, value),
        }
    }

    pub(crate) fn remember(&mut self, me: ObjectId, action: Action) -> Done {
        let options = &mut self.characters.get_mut(&me)?.options;
        match action {
            Action::SetOptions(new) => {
                (options.options1, options.options2) = (new.options1, new.options2.or(options.options2));
                options.gameplay = new.gameplay.or(options.gameplay.take());
            }
            Action::AddShortcut(new) if new.index < SHORTCUT_SLOTS => {
                let shortcuts = options.shortcuts.get_or_insert_default();
                shortcuts.retain(|shortcut| shortcut.index != new.index);
                shortcuts.push(new);
            }
            Action::RemoveShortcut { index } => options.shortcuts.as_mut()?.retain(|shortcut| shortcut.index != index),
            Action::AddSpellFavorite { spell, place, bar } => {
                let bar = options
                    .spell_bars
                    .get_mut(bar as usize)
                    .filter(|bar| bar.len() < LONGEST_LIST && !bar.contains(&spell))?;
                bar.insert(bar.len().min(place as usize), spell);
            }
            Action::RemoveSpellFavorite { spell, bar } => {
                options.spell_bars.get_mut(bar as usize)?.retain(|&other| other != spell)
            }
            Action::SetSpellbookFilter { filter } => options.spellbook_filter = Some(filter),
            Action::SetDesiredComponent { component, amount } => {
                let others =
                    options.desired_components.take().into_iter().flatten().filter(|&(class, _)| class != component);
                options.desired_components =
                    Table::if_any(256, others.take(LONGEST_LIST).chain((amount > 0).then_some((component, amount))));
            }
            _ => {}
        }
        Some(())
    }
}
