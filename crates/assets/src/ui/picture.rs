//! Every picture that the windows show: plain art, and icons put together as retail does.

use dat::{Absent, Image, Library, Optional};
use wire::{DataId, Wire};

use super::group;
use super::image::{self, Blend};
use crate::Build;

const ICON_SIDE: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum Picture {
    Art(DataId),
    /// An item as its cell shows it.
    Item(ItemIcon),
    /// An item as it follows the pointer: without its tile and underlay.
    Dragged(ItemIcon),
    /// The local player, who stands for the main pack.
    Player,
    Spell(SpellIcon),
    Component(DataId),
    /// Never shown: its colours say which part of the paperdoll's figure is where.
    ClickMap,
}

/// All that an item's icon depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Wire)]
pub struct ItemIcon {
    pub icon: DataId,
    pub overlay: DataId,
    pub underlay: DataId,
    pub item_type: u32,
    pub effects: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Wire)]
pub struct SpellIcon {
    pub icon: DataId,
    /// The scarab that the formula begins with.
    pub first_component: u32,
    pub flags: u32,
}

impl Build for Picture {
    type Output = Image;

    fn build(&self, library: &Library) -> Result<Image, Absent> {
        match *self {
            Self::Art(id) => library.image(id),
            Self::Item(item) => item.in_cell(library),
            Self::Dragged(item) => item.dragged(library),
            Self::Player => {
                const CONTAINER: u32 = 0x200;
                let icon = library.lookup(group::ASSETS, group::PLAYER_ICON_ROW)?;
                ItemIcon { icon, item_type: CONTAINER, ..ItemIcon::default() }.in_cell(library)
            }
            Self::ClickMap => image_by_enum(library, group::ASSETS, group::CLICK_MAP_ROW),
            Self::Spell(spell) => spell.compose(library),
            Self::Component(id) => {
                let mut icon = library.image(id)?;
                let black = Image { rgba: [0, 0, 0, 255].repeat(icon.rgba.len() / 4), ..icon };
                image::lay(&mut icon, &black, image::replace_white);
                Ok(icon)
            }
        }
    }
}

/// Lays images over a clear icon. All are asked for before a pending one gives up, and a missing one is left out.
fn compose<const N: usize>(layers: [(Result<Image, Absent>, Blend); N]) -> Result<Image, Absent> {
    let mut icon = Image { width: ICON_SIDE, height: ICON_SIDE, rgba: vec![0; (ICON_SIDE * ICON_SIDE * 4) as usize] };
    for (layer, blend) in layers {
        if let Some(layer) = layer.optional()? {
            image::lay(&mut icon, &layer, blend);
        }
    }
    Ok(icon)
}

fn image_by_enum(library: &Library, group: u32, row: u32) -> Result<Image, Absent> {
    library.image(library.lookup(group, row)?)
}

/// Rows count a mask's lowest set bit from 1.
fn lowest_bit_row(mask: u32) -> Option<u32> {
    (mask != 0).then(|| mask.trailing_zeros() + 1)
}

/// The tile whose pixels replace the white contour of an item with these effects.
pub fn effect_tile(library: &Library, effects: u32) -> Result<DataId, Absent> {
    let own = library.lookup(group::EFFECT_TILES, lowest_bit_row(effects).unwrap_or(0)).optional()?;
    own.and_then(DataId::some).map_or_else(|| library.lookup(group::EFFECT_TILES, group::DEFAULT_TILE_ROW), Ok)
}

impl ItemIcon {
    fn dragged(self, library: &Library) -> Result<Image, Absent> {
        compose([
            (library.image(self.icon), image::copy),
            (library.image(self.overlay), image::blend_all),
            (effect_tile(library, self.effects).and_then(|tile| library.image(tile)), image::replace_white),
        ])
    }

    /// The dragged icon is finished first: laid straight on the tile, its layers would recolour and erase it.
    fn in_cell(self, library: &Library) -> Result<Image, Absent> {
        let row = lowest_bit_row(self.item_type).unwrap_or(group::DEFAULT_TILE_ROW);
        compose([
            (image_by_enum(library, group::TYPE_TILES, row), image::copy),
            (library.image(self.underlay), image::blend_colour),
            (self.dragged(library), image::blend_colour),
        ])
    }
}

impl SpellIcon {
    const SELF_TARGETED: u32 = 0x8;
    const REVERSED: u32 = 0x10;
    const FELLOWSHIP: u32 = 0x2000;
    /// The components of each power level from 1: lead to pyreal, then diamond, platinum, dark and mana.
    const SCARABS: [u32; 10] = [1, 2, 3, 4, 5, 6, 110, 112, 192, 193];

    fn compose(self, library: &Library) -> Result<Image, Absent> {
        let has = |flag| self.flags & flag != 0;
        let power =
            (1..).zip(Self::SCARABS).find(|&(_, scarab)| scarab == self.first_component).map_or(0, |(power, _)| power);
        let wash = if has(Self::REVERSED) { 1 } else { 2 };
        let badge = [(Self::FELLOWSHIP, 4), (Self::SELF_TARGETED, 3)].into_iter().find(|&(flag, _)| has(flag));
        let overlay = |row| image_by_enum(library, group::SPELL_OVERLAYS, row);
        compose([
            (image_by_enum(library, group::SPELL_BACKGROUNDS, power), image::copy),
            (library.image(self.icon), image::blend_all),
            (overlay(wash), image::replace_white),
            (badge.ok_or(Absent::Missing).and_then(|(_, row)| overlay(row)), image::blend_all),
        ])
    }
}
