//! Finding the way through a motion table.

use std::sync::Arc;

use dat::MotionTable;
use glam::Vec3;

use crate::{
    Command, Motion,
    motion::{TURN_SPEED, nominal_velocity},
};

/// A cycle with this bit takes no modifiers.
const RIGID: u8 = 0x1;

/// A cycle being played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct State {
    pub stance: Command,
    pub command: Command,
    pub speed: f32,
}

impl State {
    /// Whether the two differ only in how fast they go.
    pub fn is_like(self, other: Self) -> bool {
        (self.stance, self.command, self.speed < 0.0) == (other.stance, other.command, other.speed < 0.0)
    }
}

/// A link, and the speed to play it at.
pub(super) type Link<'a> = Option<(&'a dat::Motion, f32)>;

#[derive(Debug)]
pub(super) struct Table(pub Arc<MotionTable>);

fn key(stance: Command, command: Command) -> u32 {
    MotionTable::key(stance.0.into(), command.0.into())
}

/// Looks up a table keyed by whole commands.
fn by_command<T>(table: &dat::Table<u32, T>, command: Command) -> Option<&T> {
    table.iter().find(|(key, _)| Command::from_full(*key) == command).map(|(_, value)| value)
}

impl Table {
    fn default_stance(&self) -> Command {
        Command::from_full(self.0.default_style)
    }

    /// The state that a stance rests in.
    fn rest(&self, stance: Command) -> Option<State> {
        let command = Command::from_full(*by_command(&self.0.style_defaults, stance)?);
        Some(State { stance, command, speed: 1.0 })
    }

    pub fn cycle(&self, stance: Command, command: Command) -> Option<&dat::Motion> {
        self.0.cycles.get(key(stance, command)).or_else(|| self.0.cycles.get(key(self.default_stance(), command)))
    }

    /// Going forward is shown before sidestepping, and that before turning. What the table lacks is passed over.
    pub fn state_for(&self, motion: &Motion) -> Option<(State, &dat::Motion)> {
        let rest = self.rest(motion.stance).or_else(|| self.rest(self.default_stance()))?;
        let forward = (motion.forward != Command::READY).then_some((motion.forward, motion.forward_speed));
        let wanted =
            forward.into_iter().chain(sideways(motion)).map(|(command, speed)| State { command, speed, ..rest });
        wanted.chain([rest]).find_map(|state| Some((state, self.cycle(state.stance, state.command)?)))
    }

    /// The velocity and spin of a state's cycle, with the rest of `motion` added as modifiers.
    pub fn drift(&self, state: State, cycle: &dat::Motion, motion: &Motion) -> (Vec3, Vec3) {
        let of = |data: &dat::Motion| (data.velocity.unwrap_or_default(), data.omega.unwrap_or_default());
        let modifier = |command: Command| {
            let found =
                self.0.modifiers.get(key(state.stance, command)).or_else(|| self.0.modifiers.get(command.0.into()));
            let spin = if command == Command::TURN { Vec3::NEG_Z * TURN_SPEED } else { Vec3::ZERO };
            found.map_or((nominal_velocity(command), spin), of)
        };
        let modifiers =
            sideways(motion).filter(|(command, _)| *command != state.command && cycle.bitfield & RIGID == 0);
        let all = modifiers.map(|(command, speed)| (modifier(command), speed)).chain([(of(cycle), state.speed)]);
        all.fold(Default::default(), |sum: (Vec3, Vec3), ((velocity, spin), speed)| {
            (sum.0 + velocity * speed, sum.1 + spin * speed)
        })
    }

    fn link(&self, from: State, to: Command, speed: f32) -> Link<'_> {
        let out_of = |command| by_command(self.0.links.get(key(from.stance, command))?, to);
        let from_any_state = Command(0);
        Some((out_of(from.command).or_else(|| out_of(from_any_state))?, speed))
    }

    /// A state that is played backwards is entered by its way out, backwards, and likewise left by its way in.
    fn enter(&self, state: State) -> Link<'_> {
        let rest = self.rest(state.stance).filter(|rest| rest.command != state.command)?;
        let (from, to) = if state.speed < 0.0 { (state, rest) } else { (rest, state) };
        self.link(from, to.command, state.speed)
    }

    fn leave(&self, state: State) -> Link<'_> {
        let speed = if state.speed < 0.0 { state.speed } else { 1.0 };
        self.enter(State { speed: -speed, ..state }).map(|(link, _)| (link, speed))
    }

    /// Where no link leads straight there, the way is through the stance's rest, and through the default stance.
    pub fn transition(&self, from: State, to: State) -> [Link<'_>; 4] {
        if from.stance == to.stance {
            let direct = self.link(from, to.command, to.speed).filter(|_| from.speed >= 0.0 && to.speed >= 0.0);
            return direct
                .map_or_else(|| [self.leave(from), self.enter(to), None, None], |link| [Some(link), None, None, None]);
        }
        let change = |from: Command, to: Command| self.link(self.rest(from).filter(|_| from != to)?, to, 1.0);
        let (first, second) = match change(from.stance, to.stance) {
            None => (change(from.stance, self.default_stance()), change(self.default_stance(), to.stance)),
            direct => (direct, None),
        };
        [self.leave(from), first, second, self.enter(to)]
    }

    pub fn action(&self, state: State, action: Command, speed: f32) -> Option<[Link<'_>; 4]> {
        if let Some(direct) = self.link(state, action, speed) {
            return Some([Some(direct), None, None, None]);
        }
        let from_rest = self.link(self.rest(state.stance)?, action, speed)?;
        Some([self.leave(state), Some(from_rest), self.enter(state), None])
    }
}

fn sideways(motion: &Motion) -> impl Iterator<Item = (Command, f32)> {
    [(Command::SIDESTEP, motion.sidestep), (Command::TURN, motion.turn)].into_iter().filter(|(_, speed)| *speed != 0.0)
}
