//! The solid world as the dats describe it, loaded a landblock at a time and dropped when nobody is near.

mod block;
mod locale;
mod room;
mod shape;
mod sweep_list;

use dat::Library;
use glam::Vec3Swizzles;
use rustc_hash::FxHashMap;
use wire::{LandblockId, Position};

use self::block::Block;
pub(crate) use self::{
    locale::{Locale, Survey},
    shape::{Shape, Shapes},
    sweep_list::SweepList,
};
use crate::land;

/// Ticks for which an unused landblock is kept.
const LINGER: u64 = 600;

#[derive(Debug)]
struct Slot {
    /// `None` while its records are on their way.
    block: Option<Block>,
    wanted_at: u64,
}

#[derive(Debug, Default)]
pub(crate) struct Space {
    slots: FxHashMap<LandblockId, Slot>,
    pub shapes: Shapes,
    tick: u64,
    /// Whether this tick has built its one landblock. More would show as a stutter.
    built: bool,
}

impl Space {
    fn block(&self, id: LandblockId) -> Option<&Block> {
        self.slots.get(&id)?.block.as_ref()
    }

    /// Loads the landblocks within `reach` of a position. Returns whether its own is there.
    pub fn prepare(&mut self, library: &Library, position: &Position, reach: f32) -> bool {
        let home = position.cell.landblock();
        self.want(library, home);
        let Some(block) = self.block(home) else { return false };
        if block.room(position.cell.index()).is_none_or(|room| room.sees_outside) {
            for neighbour in land::blocks_near(home, position.frame.origin.xy(), reach) {
                self.want(library, neighbour);
            }
        }
        true
    }

    fn want(&mut self, library: &Library, id: LandblockId) {
        let slot = self.slots.entry(id).or_insert(Slot { block: None, wanted_at: u64::MAX });
        if slot.block.is_none() && slot.wanted_at != self.tick && !self.built {
            slot.block = Block::load(library, id, &mut self.shapes).ok();
            self.built = slot.block.is_some();
        }
        slot.wanted_at = self.tick;
    }

    pub fn tick(&mut self) {
        (self.tick, self.built) = (self.tick + 1, false);
        if self.tick.is_multiple_of(LINGER) {
            self.slots.retain(|_, slot| slot.wanted_at + LINGER >= self.tick);
            self.shapes.drop_unused();
        }
    }
}
