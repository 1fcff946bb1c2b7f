//! Turns what a body is doing into a pose, root motion and hooks.
//!
//! A motion table gives a looping cycle for each state, links that lead from one state to another, and modifiers that
//! add a drift, as turning does to running. Records are asked for only when they are first played; while one is on its
//! way the pose holds and the body moves at retail's nominal speeds, so a slow download never changes where it gets to.

mod sequence;
mod table;

use std::sync::Arc;

use dat::{Absent, Hook, Library, MotionTable, Optional, Setup};
use glam::{Quat, Vec3};
use wire::{DataId, Frame};

use self::{
    sequence::{Role, Sequence},
    table::{State, Table},
};
use crate::{
    Command, Motion, model,
    motion::{TURN_SPEED, sane_speed},
};

/// Plays one object's animations. It needs no [`World`](crate::World).
#[derive(Debug)]
pub struct Animator {
    ids: (DataId, DataId),
    /// `None` until loaded.
    setup: Option<Arc<Setup>>,
    table: Option<Table>,
    placement: u32,
    /// What is asked for, and the state whose cycle is queued.
    motion: Motion,
    state: Option<State>,
    sequence: Sequence,
    /// Velocity and spin in the body's own frame, from the cycle and the modifiers.
    drift: (Vec3, Vec3),
}

impl Animator {
    /// With no `motion_table` it uses the setup's own, or else loops the setup's default animation.
    pub fn new(setup: DataId, motion_table: DataId) -> Self {
        Self {
            ids: (setup, motion_table),
            setup: None,
            table: None,
            placement: Setup::RESTING_PLACEMENT,
            motion: Motion::default(),
            state: None,
            sequence: Sequence::default(),
            drift: (Vec3::ZERO, Vec3::ZERO),
        }
    }

    /// Chooses the still pose that shows when nothing is playing.
    pub fn set_placement(&mut self, placement: u32) {
        self.placement = placement;
    }

    pub fn placement(&self) -> u32 {
        self.placement
    }

    /// Goes over to `motion`, through whatever links lead there.
    pub fn perform(&mut self, motion: Motion) {
        let motion = motion.sane();
        if motion != self.motion {
            self.motion = motion;
            self.follow_motion();
        }
    }

    /// Plays a one-off action after those already queued, and returns whether the table has it.
    pub fn play(&mut self, action: Command, speed: f32) -> bool {
        const MOST_QUEUED: usize = 24;
        let (Some(table), Some(state)) = (&self.table, self.state) else { return false };
        let Some(links) = table.action(state, action, sane_speed(speed)) else { return false };
        if self.sequence.queued() < MOST_QUEUED {
            self.sequence.drop_links(Role::Locomotion);
            self.sequence.queue(links, Role::Gesture);
        }
        true
    }

    /// Whether `command` is a lasting state in the motion table, as opposed to an action.
    pub(crate) fn has_state(&self, stance: Command, command: Command) -> bool {
        self.table.as_ref().is_none_or(|table| table.cycle(stance, command).is_some())
    }

    /// Whether an action or a change of stance or posture is still playing.
    pub fn is_busy(&self) -> bool {
        self.sequence.is_gesturing()
    }

    pub fn part_count(&self) -> usize {
        self.setup.as_ref().map_or(0, |setup| setup.parts.len())
    }

    /// Plays on for `seconds`. Returns how the body moves in that time, in its own frame.
    pub fn advance(&mut self, seconds: f32, library: &Library, mut on_hook: impl FnMut(&Hook)) -> Frame {
        if self.setup.is_none() && self.load(library).is_ok() {
            self.follow_motion();
        }
        let root = self.sequence.advance(seconds, library, &mut on_hook).filter(|_| self.state.is_some());
        let nominal = (self.motion.nominal_velocity(), Vec3::NEG_Z * TURN_SPEED * self.motion.turn);
        let (root, (velocity, spin)) = root.map_or((Frame::default(), nominal), |root| (root, self.drift));
        Frame {
            origin: root.origin + velocity * seconds,
            rotation: root.rotation * Quat::from_scaled_axis(spin * seconds),
        }
    }

    /// Writes each part's frame in object space, unscaled, as it will be `ahead` seconds from now.
    pub fn pose(&self, ahead: f32, out: &mut [Frame]) {
        let part_frame = self.poser(ahead);
        out.iter_mut().enumerate().for_each(|(part, frame)| *frame = part_frame(part));
    }

    pub(crate) fn poser(&self, ahead: f32) -> impl Fn(usize) -> Frame {
        let still = self.setup.as_ref().map_or(&[][..], |setup| model::placement(setup, self.placement));
        let blend = self.sequence.sample(ahead);
        move |part| blend.part(part).or_else(|| still.get(part).copied()).unwrap_or_default()
    }

    fn load(&mut self, library: &Library) -> Result<(), Absent> {
        let given = library.get::<MotionTable>(self.ids.1).optional();
        let setup = model::setup(library, self.ids.0).optional()?.unwrap_or_default();
        self.table = match given? {
            Some(table) => Some(Table(table)),
            None => library.get(setup.default_motion_table).optional()?.map(Table),
        };
        if self.table.is_none() && !setup.default_animation.is_none() {
            const DEFAULT_RATE: f32 = 30.0;
            let clip =
                dat::Clip { animation: setup.default_animation, low_frame: 0, high_frame: -1, framerate: DEFAULT_RATE };
            self.sequence.set_cycle(&[clip], 1.0);
        }
        self.setup = Some(setup);
        Ok(())
    }

    fn follow_motion(&mut self) {
        let Some(table) = &self.table else { return };
        let Some((to, cycle)) = table.state_for(&self.motion) else { return };
        self.drift = table.drift(to, cycle, &self.motion);
        match self.state.replace(to) {
            Some(from) if from.is_like(to) => return self.sequence.retime_cycle(to.speed),
            Some(from) => {
                // Tapping keys must not pile up links, and the dead do not finish what they were doing.
                self.sequence.drop_links(if to.command == Command::DEAD { Role::Gesture } else { Role::Locomotion });
                let casual = from.stance == to.stance && from.command.is_locomotion() && to.command.is_locomotion();
                self.sequence.queue(table.transition(from, to), if casual { Role::Locomotion } else { Role::Gesture });
            }
            None => {}
        }
        self.sequence.set_cycle(&cycle.clips, to.speed);
    }
}
