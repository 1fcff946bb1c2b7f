//! All the bodies, and the clock that steps them.
//!
//! Time moves in fixed ticks, so a body covers the same ground at any frame rate and with no frames at all. A body at
//! rest costs only its animation.

use dat::{Hook, Library};
use glam::Vec3;
use rustc_hash::FxHashMap;
use wire::{Frame, LandblockId, ObjectId, Position};

use crate::{
    Body, Description, Kind,
    collision::{self, Solid},
    geometry::{Bounds, Ray, Sphere},
    land, model,
    space::{Locale, Space, Survey, SweepList},
};

/// Seconds from one tick to the next, as in retail.
pub const TICK: f32 = 1.0 / TICKS_A_SECOND as f32;
const TICKS_A_SECOND: f64 = 30.0;
/// After a longer gap than this many ticks, the rest of it is dropped.
const LONGEST_GAP: f64 = 60.0;
/// The corner of the map, which the broad phase measures from.
const CORNER: LandblockId = LandblockId::new(0, 0);

#[derive(Debug, Default)]
pub struct World {
    bodies: Vec<Body>,
    indices: FxHashMap<ObjectId, usize>,
    /// The solid bodies as of the last tick.
    crowd: SweepList<ObjectId>,
    space: Space,
    survey: Survey,
    hooks: Vec<(ObjectId, Hook)>,
    /// The number of the last tick, counted from the caller's zero of time.
    tick: Option<f64>,
    /// The body round which the world is kept loaded.
    focus: Option<ObjectId>,
    /// The houses that it may not enter.
    barred: Vec<ObjectId>,
}

impl World {
    /// Adds a body, or replaces one. It is nowhere until it is [teleported](Body::teleport).
    pub fn insert(&mut self, id: ObjectId, description: Description) -> &mut Body {
        self.remove(id);
        self.indices.insert(id, self.bodies.len());
        self.bodies.push_mut(Body::new(id, description))
    }

    pub fn remove(&mut self, id: ObjectId) {
        if let Some(index) = self.indices.remove(&id) {
            self.bodies.swap_remove(index);
            self.indices.extend(self.bodies.get(index).map(|moved| (moved.id(), index)));
        }
    }

    pub fn body(&self, id: ObjectId) -> Option<&Body> {
        self.bodies.get(*self.indices.get(&id)?)
    }

    pub fn body_mut(&mut self, id: ObjectId) -> Option<&mut Body> {
        self.bodies.get_mut(*self.indices.get(&id)?)
    }

    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// Keeps the landblocks near a body loaded ahead of need.
    pub fn set_focus(&mut self, id: ObjectId) {
        self.focus = Some(id);
    }

    /// Keeps the body in focus out of the cells of these houses, and of no others.
    pub fn bar(&mut self, houses: Vec<ObjectId>) {
        self.barred = houses;
    }

    /// The distance between two bodies' sides, as the server measures range.
    pub fn gap(&self, a: ObjectId, b: ObjectId) -> Option<f32> {
        Some(self.body(a)?.mark()?.gap(&self.body(b)?.mark()?))
    }

    /// The hooks that the last [`advance`](Self::advance) fired.
    pub fn hooks(&self) -> &[(ObjectId, Hook)] {
        &self.hooks
    }

    /// Runs every tick that is due by `now`, in seconds.
    pub fn advance(&mut self, now: f64, library: &Library) {
        let due = (now * TICKS_A_SECOND).floor();
        let last = self.tick.replace(due).unwrap_or(due - 1.0);
        self.hooks.clear();
        for _ in 0..(due - last).min(LONGEST_GAP) as u32 {
            self.step(library);
        }
        let phase = (now * TICKS_A_SECOND - due) as f32;
        self.bodies.iter_mut().for_each(|body| body.phase = phase);
    }

    fn step(&mut self, library: &Library) {
        self.space.tick();
        if let Some(position) = self.focus.and_then(|focus| self.body(focus)?.position()) {
            self.space.prepare(library, &position, land::BLOCK_SIZE / 2.0);
        }
        self.crowd.refill(self.bodies.iter().filter_map(|body| Some((reach(body)?, body.id()))));

        let mut survey = std::mem::take(&mut self.survey);
        for index in 0..self.bodies.len() {
            let target = self.bodies[index].target().and_then(|target| self.body(target)?.mark());
            let (body, hooks) = (&mut self.bodies[index], &mut self.hooks);
            let id = body.id();
            let Some(planned) = body.plan(library, &mut self.space, target, |hook| hooks.push((id, *hook))) else {
                continue;
            };
            let traits = body.traits;
            let in_the_way =
                |other: &Body| other.id() != id && !traits.ethereal && traits.kind.is_stopped_by(other.traits.kind);
            let others = |origin, bounds: &Bounds, solids: &mut _| self.add_bodies(in_the_way, origin, bounds, solids);
            let origin = planned.position.cell.landblock();
            let barred = if Some(id) == self.focus { &self.barred[..] } else { &[] };
            let made =
                planned.make(Locale { space: &self.space, origin, others: Some(&others), barred, found: &mut survey });
            self.bodies[index].finish(made);
        }
        self.survey = survey;
    }

    fn add_bodies(
        &self,
        counts: impl Fn(&Body) -> bool,
        origin: LandblockId,
        bounds: &Bounds,
        solids: &mut Vec<Solid>,
    ) {
        let global = bounds.moved(land::block_offset(CORNER, origin));
        for body in self.crowd.overlapping(&global).filter_map(|id| self.body(*id)).filter(|body| counts(body)) {
            if let Some((shape, position)) = body.shape.as_ref().zip(body.position()) {
                let frame = land::rebase(position, origin.cell(0)).frame;
                shape.add_solids(frame, body.scale(), |part| body.animator.poser(0.0)(part), bounds, solids);
            }
        }
    }

    /// Where a camera gets to on a `boom` from a `pivot` above a body, before it meets anything but a creature,
    /// and how much of the boom that is.
    pub fn place_camera(&mut self, id: ObjectId, pivot: Vec3, boom: Vec3) -> Option<(Position, f32)> {
        const CAMERA_RADIUS: f32 = 0.25;
        let body = self.body(id)?;
        let (position, drawn) = (body.position()?, body.drawn_position()?.frame.origin);
        let start = position.frame.origin + body.figure(position.frame.rotation).feet.center;

        let mut survey = std::mem::take(&mut self.survey);
        let things = |origin, bounds: &Bounds, solids: &mut _| {
            self.add_bodies(|other| other.traits.kind == Kind::Thing, origin, bounds, solids);
        };
        let origin = position.cell.landblock();
        let mut locale = Locale { space: &self.space, origin, others: Some(&things), barred: &[], found: &mut survey };
        let mut leg = |(cell, center), offset| {
            collision::sweep(&mut locale, cell, Sphere { center, radius: CAMERA_RADIUS }, offset)
        };
        let at_pivot = leg((position.cell, start), drawn + pivot - start);
        let (cell, origin) = leg(at_pivot, boom);
        self.survey = survey;
        let reached = Position { frame: Frame { origin, ..position.frame }, ..position };
        Some((land::rebase(reached, cell), origin.distance(at_pivot.1)))
    }

    /// How far one can see from `eye` along a unit `direction` before a wall or the land, up to `limit`.
    pub fn sight(&self, eye: &Position, direction: Vec3, limit: f32) -> f32 {
        let origin = eye.cell.landblock();
        let mut locale =
            Locale { space: &self.space, origin, others: None, barred: &[], found: &mut Survey::default() };
        collision::sight(&mut locale, eye.cell, Ray { origin: eye.frame.origin, direction }, limit)
    }
}

/// The box, measured from the corner of the map, that a solid body stays within for a tick however it is posed.
fn reach(body: &Body) -> Option<Bounds> {
    const SLACK: f32 = 1.0;
    let (position, bounds) = (body.position().filter(|_| !body.traits.ethereal)?, body.shape.as_ref()?.bounds?);
    let frame = land::rebase(position, CORNER.cell(0)).frame;
    Some(bounds.transformed(&model::transform(frame, Vec3::splat(body.scale()))).grown(Vec3::splat(SLACK)))
}
