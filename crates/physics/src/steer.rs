//! Going where the server says: move-to, turn-to, and sticking to an opponent.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec3Swizzles};
use wire::{ObjectId, Position};

use crate::{Command, Motion, land};

/// Headings are radians clockwise from north.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// `place` stands in for a `target` that is not known.
    MoveTo { target: Option<ObjectId>, place: Position, approach: Approach },
    /// `heading` stands in for a `target` that is not known.
    TurnTo { target: Option<ObjectId>, heading: f32, speed: f32 },
    /// Keeps close to an opponent and facing it, for a second.
    StickTo(ObjectId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Approach {
    /// Near enough.
    pub distance: f32,
    /// Too near: the body backs away to this.
    pub keep_away: Option<f32>,
    /// Whether distances are between the two bodies' sides, and not their middles.
    pub between_sides: bool,
    /// How far it goes before giving up.
    pub give_up: f32,
    /// It runs if it has further than this to go, and otherwise walks.
    pub run_beyond: f32,
    pub run_rate: f32,
    pub speed: f32,
    pub turn_speed: f32,
    /// The heading to end on: from north at a place, and from the line to it at a target.
    pub final_heading: Option<f32>,
    pub sticky: bool,
}

/// Where a body is, and the cylinder that distances to it are measured from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub position: Position,
    pub radius: f32,
    pub height: f32,
}

impl Mark {
    /// The distance between two bodies' sides, as the server measures range.
    pub fn gap(&self, other: &Self) -> f32 {
        let offset = land::offset(&self.position, &other.position);
        let across = offset.length() - self.radius - other.radius;
        let above = if offset.z >= 0.0 { offset.z - self.height } else { -offset.z - other.height };
        if across * above > 0.0 { across.hypot(above).copysign(across) } else { across }
    }
}

/// What to do for one tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Steering {
    pub motion: Motion,
    /// The turn to the right that is left to make.
    pub turn_left: f32,
    /// A level slide, which also turns the body at once.
    pub pull: Option<Vec2>,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Facing,
    Going { forward: f32, running: bool },
    Finishing { heading: f32 },
}

/// A goal under way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pursuit {
    pub goal: Goal,
    stage: Stage,
    start: Option<Position>,
    /// Where the body last got anywhere, and the seconds since.
    progress: (Option<Position>, f32),
}

/// Closer to a heading than this is on it.
const ALIGNED: f32 = 0.002;
/// Closer than this, a body sets off and makes the rest of the turn on its way.
const ON_COURSE: f32 = 0.35;

impl Pursuit {
    pub fn new(goal: Goal) -> Self {
        Self { goal, stage: Stage::Facing, start: None, progress: (None, 0.0) }
    }

    pub fn target(&self) -> Option<ObjectId> {
        match self.goal {
            Goal::MoveTo { target, .. } | Goal::TurnTo { target, .. } => target,
            Goal::StickTo(target) => Some(target),
        }
    }

    /// `None` when the goal is reached or given up.
    pub fn steer(&mut self, motion: Motion, me: &Mark, target: Option<&Mark>, seconds: f32) -> Option<Steering> {
        const PATIENCE: f32 = 5.0;
        const STICKS_FOR: f32 = 1.0;
        let (last, idle) = &mut self.progress;
        *idle += seconds;
        if let Goal::StickTo(_) = self.goal {
            return (*idle <= STICKS_FOR).then_some(stick(motion, me, target?, seconds));
        }
        if last.is_none_or(|last| land::offset(&last, &me.position).length() > 0.5) {
            (*last, *idle) = (Some(me.position), 0.0);
        }
        if *idle > PATIENCE {
            return None;
        }
        match self.goal {
            Goal::MoveTo { place, approach, .. } => {
                let place = Mark { position: place, radius: 0.0, height: 0.0 };
                self.approach(motion.stance, me, target.unwrap_or(&place), &approach)
            }
            Goal::TurnTo { heading, speed, .. } => {
                // The heading is taken once, or a turn after a moving target would never end.
                let heading = match self.stage {
                    Stage::Finishing { heading } => heading,
                    _ => target.map_or(heading, |target| bearing(me, target)),
                };
                self.stage = Stage::Finishing { heading };
                turn(motion.stance, me, heading, speed)
            }
            Goal::StickTo(_) => None,
        }
    }

    fn approach(&mut self, stance: Command, me: &Mark, target: &Mark, approach: &Approach) -> Option<Steering> {
        /// A runner covers about this in a tick, and would circle a point that it had to come nearer to.
        const NEAREST: f32 = 0.3;
        let apart = land::offset(&me.position, &target.position);
        let distance = if approach.between_sides { me.gap(target) } else { apart.length() };
        let too_near = approach.keep_away.is_some_and(|least| distance < least);
        let too_far = distance > approach.distance && apart.xy().length() > NEAREST;
        let heading = bearing(me, target);
        if land::offset(self.start.get_or_insert(me.position), &me.position).length() > approach.give_up {
            return None;
        }

        if let Stage::Facing = self.stage {
            if (too_near || too_far) && turn_to(me, heading).abs() > ON_COURSE {
                return turn(stance, me, heading, approach.turn_speed);
            }
            let running = distance - approach.distance > approach.run_beyond;
            self.stage = Stage::Going { forward: if too_near { -1.0 } else { 1.0 }, running };
        }
        if let Stage::Going { forward, running } = self.stage {
            if if forward > 0.0 { too_far } else { too_near } {
                let turn_left = turn_to(me, heading);
                // Well off course it stops to turn, so that it cannot orbit its target.
                if turn_left.abs() > PI / 3.0 {
                    self.stage = Stage::Facing;
                }
                let run = running.then_some(approach.run_rate);
                let motion = Motion::from_axes(stance, forward * approach.speed, 0.0, turn_left.signum(), run);
                return Some(Steering { motion, turn_left, pull: None });
            }
            let from = if self.target().is_some() { heading } else { 0.0 };
            let heading = approach.final_heading.map_or(land::heading(me.position.frame.rotation), |by| from + by);
            self.stage = Stage::Finishing { heading };
        }
        let Stage::Finishing { heading } = self.stage else { return None };
        turn(stance, me, heading, approach.turn_speed).or_else(|| {
            *self = Self::new(Goal::StickTo(self.target().filter(|_| approach.sticky)?));
            Some(Steering { motion: Motion::standing(stance), turn_left: 0.0, pull: None })
        })
    }
}

fn bearing(me: &Mark, target: &Mark) -> f32 {
    let offset = land::offset(&me.position, &target.position);
    if offset.xy() == Vec2::ZERO { land::heading(me.position.frame.rotation) } else { land::bearing(offset) }
}

/// The shorter turn to a heading, positive to the right.
fn turn_to(me: &Mark, heading: f32) -> f32 {
    (heading - land::heading(me.position.frame.rotation) + PI).rem_euclid(TAU) - PI
}

fn turn(stance: Command, me: &Mark, heading: f32, speed: f32) -> Option<Steering> {
    let turn_left = turn_to(me, heading);
    let motion = Motion { turn: speed.copysign(turn_left), ..Motion::standing(stance) };
    (turn_left.abs() > ALIGNED).then_some(Steering { motion, turn_left, pull: None })
}

fn stick(motion: Motion, me: &Mark, target: &Mark, seconds: f32) -> Steering {
    const GAP: f32 = 0.3;
    const SPEED: f32 = 15.0;
    let apart: Vec3 = land::offset(&me.position, &target.position);
    let excess = apart.xy().length() - me.radius - target.radius - GAP;
    let pull = apart.xy().normalize_or_zero() * excess.clamp(-SPEED * seconds, SPEED * seconds);
    Steering { motion, turn_left: turn_to(me, bearing(me, target)), pull: Some(pull) }
}
