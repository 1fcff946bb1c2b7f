//! The sounds of the land.
//!
//! Each vertex of the ground has a scene type, and so an ambience. The vertices in earshot vote, the nearest most.
//! An ambience's share sets the volume of its constant sounds, and the chance of its occasional ones, which come from
//! the direction of one of its vertices.

use dat::{Absent, EnvCell, EnvCellFlags, Landblock, Library, Optional, Region, Terrain};
use glam::{Vec2, Vec3};
use physics::land::{BLOCK_SIZE, CELL_SIZE};
use rustc_hash::FxHashMap;
use wire::LandblockId;

use super::{Choice, Ears};

const CELLS: i32 = physics::land::CELLS as i32;
/// In metres: a vertex has a whole vote within the first, and none beyond the second.
const NEAR: f32 = 20.0;
const FAR: f32 = 120.0;
const QUIETEST: f32 = 0.03;
/// Seconds between looks at the land.
const INTERVAL: f64 = 0.25;

#[derive(Default)]
pub(super) struct Ambience {
    next_look: f64,
    /// When each sound of each ambience is next due.
    due: FxHashMap<(u32, usize), f64>,
    votes: Vec<Vote>,
}

struct Vote {
    ambience: u32,
    offset: Vec2,
    weight: f32,
}

impl Ambience {
    pub fn advance(
        &mut self,
        now: f64,
        library: &Library,
        ears: &Ears,
        random: &mut fastrand::Rng,
        mut cue: impl FnMut(Choice, Vec3),
    ) {
        if now < self.next_look {
            return;
        }
        self.next_look = now + INTERVAL;
        let Ok(region) = library.get::<Region>(Region::ID) else { return };
        if self.count_votes(library, &region, ears).is_err() {
            return;
        }
        let total: f32 = self.votes.iter().map(|vote| vote.weight).sum();
        for (index, ambience) in (0..).zip(region.ambiences.iter().flatten()) {
            let votes = self.votes.iter().filter(|vote| vote.ambience == index);
            let weight: f32 = votes.clone().map(|vote| vote.weight).sum();
            for (number, sound) in ambience.sounds.iter().enumerate().filter(|_| weight > 0.0) {
                let is_constant = sound.base_chance == 0.0;
                let volume = if is_constant { sound.volume * weight / total } else { sound.volume };
                let due = self.due.entry((index, number)).or_default();
                if now < *due || volume < QUIETEST {
                    continue;
                }
                let spread = if is_constant { 0.0 } else { (sound.max_rate - sound.min_rate) * random.f32() };
                // Early by half a look, so that on average a constant sound joins its last without a gap.
                *due = now + f64::from(sound.min_rate + spread) - INTERVAL / 2.0;
                let choice = Choice::FromTable { table: ambience.sound_table, kind: sound.sound, volume: Some(volume) };
                if is_constant {
                    cue(choice, Vec3::ZERO);
                } else if random.f32() < sound.base_chance * weight / total {
                    let mut left = weight * random.f32();
                    let chosen = votes.clone().find(|vote| {
                        left -= vote.weight;
                        left <= 0.0
                    });
                    chosen.into_iter().for_each(|vote| cue(choice, vote.offset.extend(0.0)));
                }
            }
        }
    }

    fn count_votes(&mut self, library: &Library, region: &Region, ears: &Ears) -> Result<(), Absent> {
        self.votes.clear();
        let (cell, place) = (ears.position.cell, ears.position.frame.origin.truncate());
        if cell.is_interior() && !library.get::<EnvCell>(cell)?.flags.contains(EnvCellFlags::SEEN_OUTSIDE) {
            return Ok(());
        }
        // Counted in vertices from the corner of the listener's landblock.
        let span = |centre: f32| {
            let centre = centre.clamp(-BLOCK_SIZE, 2.0 * BLOCK_SIZE);
            ((centre - FAR) / CELL_SIZE).ceil() as i32..=((centre + FAR) / CELL_SIZE).floor() as i32
        };
        for (x, y) in span(place.x).flat_map(|x| span(place.y).map(move |y| (x, y))) {
            let offset = Vec2::new(x as f32, y as f32) * CELL_SIZE - place;
            let block = |own: u8, vertex: i32| u8::try_from(i32::from(own) + vertex.div_euclid(CELLS)).ok();
            let block = block(cell.landblock().x(), x).zip(block(cell.landblock().y(), y));
            let Some((block_x, block_y)) = block.filter(|_| offset.length() <= FAR) else { continue };
            let land = library.get::<Landblock>(Landblock::id_of(LandblockId::new(block_x, block_y))).optional()?;
            let terrain = land.map(|land| land.terrain[x.rem_euclid(CELLS) as usize][y.rem_euclid(CELLS) as usize]);
            let weight = (NEAR / offset.length().max(NEAR)).powi(2);
            self.votes.extend(terrain.and_then(|terrain| ambience_of(region, terrain)).map(|ambience| Vote {
                ambience,
                offset,
                weight,
            }));
        }
        Ok(())
    }
}

fn ambience_of(region: &Region, terrain: Terrain) -> Option<u32> {
    let scene_type =
        region.terrain_types.get(usize::from(terrain.kind()))?.scene_types.get(usize::from(terrain.scenery()))?;
    let index = region.scene_types.as_ref()?.get(*scene_type as usize)?.ambience;
    let ambience = region.ambiences.as_ref()?.get(index as usize)?;
    (!ambience.sound_table.is_none() && !ambience.sounds.is_empty()).then_some(index)
}
