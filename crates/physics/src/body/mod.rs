//! One object as physics sees it.

mod step;
mod trail;

use std::sync::Arc;

use glam::{Quat, Vec3};
use wire::{DataId, Frame, ObjectId, Position};

use self::trail::Trail;
use crate::{
    Animator, Command, Goal, Motion, land,
    space::Shape,
    steer::{Mark, Pursuit},
};

/// Retail's limit on any velocity.
const FASTEST: f32 = 50.0;

/// What kind of thing a body is, which decides what it bumps into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Thing,
    /// Flies through creatures, as it is for the server to say whom it hits, and is in nobody's way.
    Missile,
    Creature,
    /// Passes through other players.
    Player,
    /// Stands in the way of its own kind.
    PlayerKiller,
    /// Stands in the way of its own kind.
    PlayerKillerLite,
    /// Stands in the way of all players.
    FreePlayer,
}

impl Kind {
    pub fn is_player(self) -> bool {
        !matches!(self, Self::Thing | Self::Missile | Self::Creature)
    }

    pub fn is_creature(self) -> bool {
        self == Self::Creature || self.is_player()
    }

    pub(crate) fn is_stopped_by(self, other: Self) -> bool {
        match (self, other) {
            (_, Self::Missile) => false,
            (Self::Missile, _) => other == Self::Thing,
            (Self::FreePlayer, _) | (_, Self::FreePlayer) => true,
            _ if self.is_player() && other.is_player() => self == other && self != Self::Player,
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits {
    pub kind: Kind,
    pub falls: bool,
    /// Other bodies pass through it, and it through them. An open door is ethereal.
    pub ethereal: bool,
    /// It slides along a drop, where another would walk off.
    pub keeps_to_edges: bool,
    /// It points the way it flies.
    pub aligns_to_path: bool,
    pub frozen: bool,
}

/// What a body is made from.
#[derive(Clone, Copy, Debug)]
pub struct Description {
    pub setup: DataId,
    pub motion_table: DataId,
    pub scale: f32,
    pub traits: Traits,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Footing {
    /// Just placed: its cell and its ground are found once they have loaded.
    Unsettled,
    /// With the ground's normal.
    Ground(Vec3),
    /// With the ticks for which something has kept it from falling.
    Air(u8),
    /// At rest, but not on walkable ground: between steep faces, or stuck in a wall.
    Lodged,
}

#[derive(Debug)]
pub struct Body {
    pub traits: Traits,
    pub animator: Animator,
    id: ObjectId,
    setup: DataId,
    scale: f32,
    pub(crate) shape: Option<Arc<Shape>>,
    /// `None` while it is held or packed away.
    position: Option<Position>,
    footing: Footing,
    velocity: Vec3,
    spin: Vec3,
    motion: Motion,
    pursuit: Option<Pursuit>,
    trail: Trail,
    /// How much of a tick has passed since the last one.
    pub(crate) phase: f32,
}

impl Body {
    pub(crate) fn new(id: ObjectId, description: Description) -> Self {
        let Description { setup, motion_table, scale, traits } = description;
        Self {
            traits,
            animator: Animator::new(setup, motion_table),
            id,
            setup,
            scale: if scale > 0.0 { scale.clamp(0.01, 100.0) } else { 1.0 },
            shape: None,
            position: None,
            footing: Footing::Unsettled,
            velocity: Vec3::ZERO,
            spin: Vec3::ZERO,
            motion: Motion::default(),
            pursuit: None,
            trail: Trail::default(),
            phase: 0.0,
        }
    }

    pub fn id(&self) -> ObjectId {
        self.id
    }

    pub(crate) fn setup(&self) -> DataId {
        self.setup
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Zero until its setup has loaded.
    pub fn height(&self) -> f32 {
        self.shape.as_ref().map_or(0.0, |shape| shape.setup.height * self.scale)
    }

    /// Where it is as of the last tick.
    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// Where to draw it: between ticks, and with corrections smoothed out.
    pub fn drawn_position(&self) -> Option<Position> {
        self.position.map(|position| Position { frame: self.trail.apply(position.frame, self.phase), ..position })
    }

    /// Writes each part's frame in object space, unscaled, as it is to be drawn now.
    pub fn pose(&self, out: &mut [Frame]) {
        self.animator.pose(self.phase * crate::TICK, out);
    }

    /// Its own strides are no part of this.
    pub fn velocity(&self) -> Vec3 {
        self.velocity
    }

    pub fn motion(&self) -> Motion {
        self.motion
    }

    pub fn goal(&self) -> Option<Goal> {
        self.pursuit.map(|pursuit| pursuit.goal)
    }

    /// Whether the place where it was put has loaded.
    pub fn is_settled(&self) -> bool {
        self.position.is_some() && self.footing != Footing::Unsettled
    }

    pub fn is_airborne(&self) -> bool {
        matches!(self.footing, Footing::Air(_)) && self.traits.falls
    }

    /// The normal of what it stands on.
    pub fn ground(&self) -> Option<Vec3> {
        match self.footing {
            Footing::Ground(normal) => Some(normal),
            Footing::Lodged => Some(Vec3::Z),
            Footing::Air(_) | Footing::Unsettled => None,
        }
    }

    pub(crate) fn mark(&self) -> Option<Mark> {
        let radius = self.shape.as_ref().map_or(0.0, |shape| shape.setup.radius * self.scale);
        Some(Mark { position: self.position?, radius, height: self.height() })
    }

    /// Puts it somewhere at once, at rest. A position that is no place is ignored.
    pub fn teleport(&mut self, position: Position) {
        const FURTHEST: f32 = 100_000.0;
        if position.frame.origin.abs().cmplt(Vec3::splat(FURTHEST)).all() && !position.cell.is_none() {
            let rotation = glam::Vec4::from(position.frame.rotation).try_normalize().map(Quat::from_vec4);
            let frame = Frame { rotation: rotation.unwrap_or_default(), ..position.frame };
            self.position = Some(Position { frame, ..position });
            (self.footing, self.velocity, self.trail) = (Footing::Unsettled, Vec3::ZERO, Trail::default());
        }
    }

    /// Puts it where the server says it is, and lets the picture catch up.
    pub fn correct(&mut self, mut position: Position) {
        const BLINK: f32 = 20.0;
        let (before, trail) = (self.position, self.trail);
        // A body under way steers by where it is now, not by where it was facing when the server last looked.
        if let Some(before) = before.filter(|_| self.pursuit.is_some()) {
            position.frame.rotation = before.frame.rotation;
        }
        self.teleport(position);
        if let Some((before, after)) = before.zip(self.position) {
            let jump = land::offset(&before, &after);
            if jump.length() < BLINK {
                self.trail = trail.absorb(jump, after.frame.rotation * before.frame.rotation.inverse());
            }
        }
    }

    pub fn leave_world(&mut self) {
        (self.position, self.pursuit) = (None, None);
    }

    /// Sets its velocity, in the world's frame.
    pub fn launch(&mut self, velocity: Vec3) {
        self.velocity = if velocity.is_finite() { velocity.clamp_length_max(FASTEST) } else { Vec3::ZERO };
        if self.ground().is_some_and(|ground| self.velocity.dot(ground) > 0.0) {
            self.footing = Footing::Air(0);
        }
    }

    /// Radians a second about each of its own axes.
    pub fn set_spin(&mut self, spin: Vec3) {
        self.spin = if spin.is_finite() { spin } else { Vec3::ZERO };
    }

    /// Turns it to the right at once, as the mouse does.
    pub fn turn_by(&mut self, angle: f32) {
        if let Some(position) = self.position.as_mut().filter(|_| angle.is_finite()) {
            position.frame.rotation = (land::facing(angle) * position.frame.rotation).normalize();
        }
    }

    /// Replaces what it is doing, and any goal. Servers put one-off actions where the forward motion goes: such a
    /// one is played once.
    pub fn set_motion(&mut self, mut motion: Motion) {
        self.pursuit = None;
        let action =
            (!self.animator.has_state(motion.stance, motion.forward)).then_some((motion.forward, motion.forward_speed));
        if action.is_some() {
            (motion.forward, motion.forward_speed) = (Command::READY, 1.0);
        }
        self.motion = motion.sane();
        self.show(self.motion);
        if let Some((action, speed)) = action {
            self.animator.play(action, speed);
        }
    }

    /// Makes for a goal, by whatever motions that takes.
    pub fn pursue(&mut self, goal: Goal) {
        self.pursuit = Some(Pursuit::new(goal));
    }

    /// In the air a creature can only turn, or die.
    fn show(&mut self, motion: Motion) {
        let falling = self.is_airborne() && self.traits.kind.is_creature() && motion.forward != Command::DEAD;
        let fall = Motion { forward: Command::FALLING, turn: motion.turn, ..Motion::standing(motion.stance) };
        self.animator.perform(if falling { fall } else { motion });
    }
}
