//! What can be asked for.

use std::ops::RangeInclusive;

use dat::{EnvCell, Key, Landblock, LandblockInfo, Record, Space};
use wire::{CellId, LandblockId, Wire};

/// The most groups in one request, which keeps its URL well under the 8 kB that web servers allow.
pub const MAX_GROUPS: usize = 600;
/// Landblocks along one side of a tile.
const TILE: u8 = 8;
const LETTERS: [(Space, char); 4] =
    [(Space::Portal, 'p'), (Space::Cell, 'c'), (Space::Language, 'l'), (Space::Preview, 's')];

/// Records that always travel together, named by the first of them: the terrain and objects of a tile of landblocks,
/// the interior of one landblock, or any other record alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Wire)]
pub struct Group(Key);

impl Group {
    pub fn of(key: Key) -> Self {
        let block = CellId(key.id).landblock();
        Self(match key.space {
            Space::Cell if EnvCell::holds(key.id) => EnvCell::key(block.cell(CellId::FIRST_INTERIOR)),
            Space::Cell if Landblock::holds(key.id) || LandblockInfo::holds(key.id) => {
                let [x, y] = [block.x(), block.y()].map(|axis| axis - axis % TILE);
                LandblockInfo::key(LandblockInfo::id_of(LandblockId::new(x, y)))
            }
            _ => key,
        })
    }

    pub(crate) fn space(self) -> Space {
        self.0.space
    }

    /// For an interior, the ids that its cells can have.
    pub(crate) fn interior(self) -> Option<RangeInclusive<u32>> {
        let last = CellId(self.0.id).landblock().cell(LandblockInfo::INDEX - 1);
        (self.0.space == Space::Cell && EnvCell::holds(self.0.id)).then_some(self.0.id..=last.0)
    }

    /// For any other group, every record that it can hold.
    pub(crate) fn members(self) -> Vec<Key> {
        if self.0.space != Space::Cell || !LandblockInfo::holds(self.0.id) {
            return vec![self.0];
        }
        let corner = CellId(self.0.id).landblock();
        let offsets = (0..TILE).flat_map(|x| (0..TILE).map(move |y| (x, y)));
        let blocks = offsets.map(|(x, y)| LandblockId::new(corner.x() | x, corner.y() | y));
        let ids = blocks.flat_map(|block| [LandblockInfo::id_of(block), Landblock::id_of(block)]);
        ids.map(|id| Key { space: Space::Cell, id: id.0 }).collect()
    }
}

/// The last part of a pack's URL, such as `p02000001.cA8B0FFFE`.
pub fn format_groups(groups: &[Group]) -> String {
    let name = |Group(key): &Group| {
        let letter = LETTERS.iter().find(|(space, _)| *space == key.space).map_or('?', |(_, letter)| *letter);
        format!("{letter}{:08X}", key.id)
    };
    groups.iter().map(name).collect::<Vec<_>>().join(".")
}

/// Accepts only what [`format_groups`] makes of a sorted list, so that a pack has one URL in a cache.
pub fn parse_groups(text: &str) -> Option<Vec<Group>> {
    let group = |name: &str| {
        let (space, digits) = LETTERS.iter().find_map(|&(space, letter)| Some((space, name.strip_prefix(letter)?)))?;
        Some(Group::of(Key { space, id: u32::from_str_radix(digits, 16).ok()? }))
    };
    let groups: Vec<_> = text.split('.').take(MAX_GROUPS).map(group).collect::<Option<_>>()?;
    (groups.is_sorted_by(|a, b| a < b) && format_groups(&groups) == text).then_some(groups)
}
