//! The landblocks round the eye: which are held, and what of them is in view.

mod interior;
mod prop;
mod sky;
mod terrain;

use std::{cell::RefCell, f64::consts::TAU};

use dat::Sphere;
use glam::{Vec3, Vec4};
use physics::land::BLOCK_SIZE;
use wire::{CellId, LandblockId};

use interior::Doors;
pub use interior::Interior;
pub use prop::Prop;
use sky::{Daylight, Sky};
use terrain::GroundInView;
pub use terrain::{GroundTexture, Terrain};

use crate::{
    View,
    camera::Window,
    list::{Doorways, Stratum, Style},
    painter::Painter,
    store::{Handle, Store},
};

const DUNGEON_AMBIENT: Vec3 = Vec3::splat(0.2);
const MOST_RINGS: u8 = 25;
/// How far scenery may stand out from its landblock's ground.
const TALLEST: f32 = 60.0;

struct Block {
    id: LandblockId,
    ring: u8,
    terrain: Option<Handle<Terrain>>,
    statics: Option<Handle<RefCell<Vec<Prop>>>>,
    interior: Option<Handle<RefCell<Interior>>>,
}

/// How many rings of landblocks round the centre have each thing.
#[derive(Clone, Copy, PartialEq)]
struct Extent {
    center: LandblockId,
    /// `None` in a dungeon.
    terrain: Option<u8>,
    statics: u8,
}

/// What a frame shows.
#[derive(Clone, Copy)]
pub struct Sight {
    pub outdoors: bool,
    /// How brightly lamps shine outdoors.
    pub darkness: f32,
    eye_indoors: bool,
}

#[derive(Default)]
pub struct World {
    extent: Option<Extent>,
    /// Nearest first.
    blocks: Vec<Block>,
    ground: Option<Handle<Vec<GroundTexture>>>,
    sky: Sky,
    /// Whether all that is near has been drawn since the eye came here.
    arrived: bool,
}

impl World {
    pub fn has_arrived(&self) -> bool {
        self.arrived
    }

    /// Asks for what is round the eye, and lets go of the rest.
    pub fn stream(&mut self, painter: &mut Painter, view: &View) {
        let center = painter.origin;
        let apart = |old: LandblockId| old.x().abs_diff(center.x()).max(old.y().abs_diff(center.y()));
        if self.extent.is_none_or(|old| apart(old.center) > 1) {
            self.arrived = false;
        }
        let here = painter.store.interior(center);
        let is_open = !view.eye.cell.is_interior() || here.get().is_some_and(|it| it.borrow().has_exits());
        let rings = view.distance.clamp(1, MOST_RINGS);
        // The distance waits for what is near, which is all that play needs.
        let statics = if self.arrived { rings.div_ceil(2) } else { 1 };
        let extent = Extent { center, terrain: is_open.then_some(rings), statics };
        if self.extent.replace(extent) != Some(extent) {
            self.blocks = extent.blocks(painter.store);
        }
        self.sky.daylight(painter, view.server_time);
        if is_open {
            self.ground.get_or_insert_with(|| painter.store.ground());
            self.sky.prepare(painter, view.server_time);
        }
        self.arrived |= !painter.store.is_loading();
    }

    fn interiors(&self) -> impl Iterator<Item = (LandblockId, &RefCell<Interior>)> {
        self.blocks
            .iter()
            .take_while(|block| block.ring <= 1)
            .filter_map(|it| Some((it.id, it.interior.as_ref()?.get()?)))
    }

    /// Finds what can be seen, and sets the light and the fog.
    pub fn look(&mut self, painter: &mut Painter, view: &View) -> Sight {
        self.interiors().for_each(|(_, interior)| interior.borrow_mut().hide_all());
        let cell = view.eye.cell.index().checked_sub(CellId::FIRST_INTERIOR).map(usize::from);
        let here = self.interiors().find(|(id, _)| *id == painter.origin).map(|(_, interior)| interior);
        let outside = match (cell, here) {
            (None, _) => Doors { window: Window::WHOLE, straddled: false },
            (Some(cell), Some(here)) => here.borrow_mut().look_out(painter, cell),
            (Some(_), None) => Doors::NONE,
        };
        let is_underground = cell.is_some_and(|cell| !here.is_some_and(|here| here.borrow().is_in_building(cell)));
        let mut straddled = outside.straddled;
        for (id, interior) in self.interiors().filter(|_| outside.window.is_open()) {
            let offset = painter.offset(id);
            straddled |= interior.borrow_mut().look_in(painter, offset, outside.window, cell.is_none()).straddled;
        }
        painter.list.doorways = match cell {
            _ if straddled => Doorways::Unused,
            Some(_) => Doorways::LookingOut,
            None => Doorways::LookingIn,
        };

        let mut daylight = self.sky.daylight(painter, view.server_time);
        let indoor_ambient = if is_underground { DUNGEON_AMBIENT } else { daylight.ambient };
        if is_underground && !outside.window.is_open() {
            daylight.fog = Vec3::ZERO;
        }
        set_atmosphere(painter, &daylight, f32::from(view.distance.clamp(1, MOST_RINGS)) * BLOCK_SIZE);
        painter.list.globals.indoor_ambient = indoor_ambient.extend(0.0);
        Sight { outdoors: outside.window.is_open(), darkness: daylight.darkness(), eye_indoors: cell.is_some() }
    }

    /// Whether something filed under `cell` may be in view. Something large is seen from cells that it is not in.
    pub fn shows(&self, painter: &Painter, sight: Sight, cell: CellId, bounds: Sphere) -> bool {
        let local = |id| Sphere { origin: bounds.origin - painter.offset(id), ..bounds };
        if !cell.is_interior() {
            return sight.outdoors || self.interiors().any(|(id, it)| it.borrow().shows(local(id)));
        }
        self.interiors().filter(|(id, _)| *id == cell.landblock()).any(|(id, interior)| {
            let interior = interior.borrow();
            interior.shows(local(id)) || (sight.outdoors && interior.is_at_exit(local(id)))
        })
    }

    pub fn light(&self, painter: &mut Painter, sight: Sight) {
        for (id, interior) in self.interiors() {
            interior.borrow().light(painter, painter.offset(id));
        }
        for block in self.blocks.iter().take_while(|block| block.ring <= 1 && sight.outdoors && sight.darkness > 0.0) {
            if let Some(statics) = block.statics.as_ref().and_then(Handle::get) {
                let offset = painter.offset(block.id);
                statics.borrow().iter().for_each(|prop| prop.light(painter, offset, false, sight.darkness));
            }
        }
    }

    pub fn draw(&self, painter: &mut Painter, view: &View, sight: Sight) {
        let beyond = if painter.list.doorways == Doorways::Unused { Stratum::World } else { Stratum::Beyond };
        for (id, interior) in self.interiors() {
            interior.borrow_mut().draw(painter, painter.offset(id), beyond);
        }
        if !sight.outdoors {
            return;
        }
        let style = Style { stratum: if sight.eye_indoors { beyond } else { Stratum::World }, ..Style::default() };
        let fog_end = painter.list.globals.fog_start + painter.list.globals.fog_per_metre.recip();
        let mut ground = GroundInView::default();
        for block in &self.blocks {
            let Some(terrain) = block.terrain.as_ref().and_then(Handle::get) else { continue };
            let offset = painter.offset(block.id);
            terrain.draw(painter, offset, &mut ground);

            let bounds = terrain.bounds(offset);
            let is_clear = painter.camera.eye.distance(bounds.origin) - bounds.radius < fog_end;
            let in_view = is_clear && painter.camera.sees(Sphere { radius: bounds.radius + TALLEST, ..bounds });
            if let Some(statics) = block.statics.as_ref().and_then(Handle::get).filter(|_| in_view) {
                statics.borrow_mut().iter_mut().for_each(|prop| prop.draw(painter, offset, &style));
            }
        }
        ground.bind(painter, self.ground.as_ref().and_then(Handle::get).map_or(&[], Vec::as_slice));
        self.sky.draw(painter, view.server_time);
    }
}

/// The fog closes in before the edge of the land that is held.
fn set_atmosphere(painter: &mut Painter, daylight: &Daylight, horizon: f32) {
    let fog_end = daylight.fog_end.clamp(1.0, horizon);
    let fog_start = daylight.fog_start.min(fog_end / 2.0);
    let globals = &mut painter.list.globals;
    (globals.to_sun, globals.sun, globals.ambient) = (daylight.to_sun, daylight.sun, daylight.ambient.extend(0.0));
    (globals.fog_start, globals.fog_per_metre) = (fog_start, (fog_end - fog_start).recip());
    globals.fog = Vec4::from((daylight.fog, 1.0));
    globals.ripple = painter.now.rem_euclid(TAU) as f32;
    painter.list.background = globals.fog;
}

impl Extent {
    fn blocks(self, store: &mut Store) -> Vec<Block> {
        let rings = self.terrain.unwrap_or(0);
        let span = |middle: u8| middle.saturating_sub(rings)..=middle.saturating_add(rings).min(u8::MAX - 1);
        let mut ids: Vec<_> =
            span(self.center.x()).flat_map(|x| span(self.center.y()).map(move |y| LandblockId::new(x, y))).collect();
        let ring = |id: &LandblockId| id.x().abs_diff(self.center.x()).max(id.y().abs_diff(self.center.y()));
        ids.sort_unstable_by_key(|id| (ring(id), *id));
        let block = |id| {
            let (ring, is_open) = (ring(&id), self.terrain.is_some());
            Block {
                id,
                ring,
                terrain: is_open.then(|| store.terrain(id, ring <= 1)),
                statics: (is_open && ring <= self.statics).then(|| store.statics(id, ring <= 1)),
                interior: (ring <= 1).then(|| store.interior(id)),
            }
        };
        ids.into_iter().map(block).collect()
    }
}
