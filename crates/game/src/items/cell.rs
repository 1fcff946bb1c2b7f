//! What an item's cell shows. [`Event::Object`](crate::Event::Object) follows any change to it.

use protocol::{CombatMode, ItemType, UiEffects};
use wire::{DataId, ObjectId};

use crate::Game;

/// All that an item's icon is composed from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct IconInputs {
    /// `None` for the player, who is shown as the backpack.
    pub icon: Option<DataId>,
    pub underlay: DataId,
    pub overlay: DataId,
    pub item_type: ItemType,
    pub effects: UiEffects,
}

/// What an item has been set aside for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Trade,
    Sell,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cell {
    pub id: ObjectId,
    pub icon: IconInputs,
    pub mark: Option<Mark>,
    /// Its place on the toolbar, from 0.
    pub shortcut: Option<usize>,
    /// In magic mode the digits cast spells, so the shortcut's is greyed.
    pub shortcut_greyed: bool,
    /// How full a container is, from 0 to 1.
    pub capacity: Option<f32>,
    /// How many uses are left, from 0 to 1. `None` when none has been spent.
    pub structure: Option<f32>,
    /// Whether it is waiting for the server.
    pub ghost: bool,
    /// Whether it is the pack whose contents are shown.
    pub open: bool,
    pub selected: bool,
    /// The tenths of its cooldown that are left, from 1 to 10.
    pub cooldown: Option<u8>,
    pub count: u32,
}

impl Game {
    pub fn cell(&self, id: ObjectId) -> Option<Cell> {
        let object = self.object(id)?;
        let (weenie, is_player) = (&object.weenie, id == self.me());
        let cells = self.item_capacity(id);
        let shortcut = self.shortcut_slot(id);
        let uses = weenie.structure.zip(weenie.max_structure).filter(|(left, most)| left < most);
        Some(Cell {
            id,
            icon: IconInputs {
                icon: (!is_player).then_some(weenie.icon),
                underlay: weenie.icon_underlay.unwrap_or_default(),
                overlay: weenie.icon_overlay.unwrap_or_default(),
                item_type: if is_player { ItemType::CONTAINER } else { weenie.item_type },
                effects: weenie.ui_effects.unwrap_or_default(),
            },
            mark: self.mark(id),
            shortcut,
            shortcut_greyed: shortcut.is_some() && self.combat_mode() == CombatMode::MAGIC,
            capacity: (cells > 0).then(|| (self.contents(id).len() as f32 / cells as f32).min(1.0)),
            structure: uses.map(|(left, most)| f32::from(left) / f32::from(most)),
            ghost: self.is_pending(id),
            open: id == self.open_pack() || Some(id) == self.external_pack(),
            selected: Some(id) == self.selected(),
            cooldown: weenie.cooldown.and_then(|cooldown| self.cooldown_tenths(cooldown)),
            count: object.stack_size(),
        })
    }

    pub(crate) fn mark(&self, id: ObjectId) -> Option<Mark> {
        if self.is_traded(id) { Some(Mark::Trade) } else { self.is_on_sell_list(id).then_some(Mark::Sell) }
    }
}
