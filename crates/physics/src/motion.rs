//! What a body is doing, in the terms of its motion table, and how fast retail lets it.

use glam::Vec3;

wire::open_enum! {
    /// A stance, a lasting state or a one-off action. Tables and some messages add class bits above these 16.
    pub struct Command(u16) {
        READY = 0x03,
        WALK = 0x05,
        RUN = 0x07,
        FALLEN = 0x08,
        ON = 0x0B,
        OFF = 0x0C,
        TURN = 0x0D,
        SIDESTEP = 0x0F,
        DEAD = 0x11,
        CROUCH = 0x12,
        SITTING = 0x13,
        SLEEPING = 0x14,
        FALLING = 0x15,
        PEACE = 0x3D,
    }
}

impl Command {
    pub const fn from_full(command: u32) -> Self {
        Self(command as u16)
    }

    /// Whether this is a way of getting about, and not something that must be seen through.
    pub fn is_locomotion(self) -> bool {
        matches!(self, Self::READY | Self::WALK | Self::RUN | Self::TURN | Self::SIDESTEP | Self::FALLING)
    }
}

// Metres, or radians, a second at a speed of 1: what retail's human animations cover.
const WALK_SPEED: f32 = 3.12;
const RUN_SPEED: f32 = 4.0;
const SIDESTEP_SPEED: f32 = 1.25;
pub(crate) const TURN_SPEED: f32 = 1.5;

/// How much faster a runner turns.
pub const RUNNING_TURN: f32 = 1.5;
const BACKWARDS: f32 = 0.65;
const FASTEST_SIDESTEP: f32 = 3.0;

/// The speeds are multiples of the rate in the motion table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub stance: Command,
    pub forward: Command,
    /// Negative plays `forward` backwards.
    pub forward_speed: f32,
    /// Positive is to the right.
    pub sidestep: f32,
    /// Positive is to the right.
    pub turn: f32,
}

impl Default for Motion {
    fn default() -> Self {
        Self::standing(Command::PEACE)
    }
}

impl Motion {
    pub const fn standing(stance: Command) -> Self {
        Self { stance, forward: Command::READY, forward_speed: 1.0, sidestep: 0.0, turn: 0.0 }
    }

    /// What held keys come to. Each axis runs from -1 to 1, and `run` is the run rate of one who is running.
    pub fn from_axes(stance: Command, forward: f32, sidestep: f32, turn: f32, run: Option<f32>) -> Self {
        let rate = run.unwrap_or(1.0);
        let (command, forward_speed) = match run {
            _ if forward == 0.0 => (Command::READY, 1.0),
            _ if forward < 0.0 => (Command::WALK, forward * BACKWARDS * rate),
            Some(_) => (Command::RUN, forward * rate),
            None => (Command::WALK, forward),
        };
        let sidestep = sidestep * rate * WALK_SPEED / 2.0 / SIDESTEP_SPEED;
        Self {
            stance,
            forward: command,
            forward_speed,
            sidestep: sidestep.clamp(-FASTEST_SIDESTEP, FASTEST_SIDESTEP),
            turn: turn * run.map_or(1.0, |_| RUNNING_TURN),
        }
    }

    /// The velocity in the body's own frame that retail credits this motion with, whatever its animations do.
    pub fn nominal_velocity(&self) -> Vec3 {
        nominal_velocity(self.forward) * self.forward_speed + nominal_velocity(Command::SIDESTEP) * self.sidestep
    }

    /// Speeds come from outside.
    pub(crate) fn sane(self) -> Self {
        Self {
            forward_speed: sane_speed(self.forward_speed),
            sidestep: sane_speed(self.sidestep),
            turn: sane_speed(self.turn),
            ..self
        }
    }
}

pub(crate) fn sane_speed(speed: f32) -> f32 {
    const FASTEST: f32 = 50.0;
    if speed.is_nan() { 1.0 } else { speed.clamp(-FASTEST, FASTEST) }
}

pub(crate) fn nominal_velocity(command: Command) -> Vec3 {
    match command {
        Command::WALK => Vec3::Y * WALK_SPEED,
        Command::RUN => Vec3::Y * RUN_SPEED,
        Command::SIDESTEP => Vec3::X * SIDESTEP_SPEED,
        _ => Vec3::ZERO,
    }
}

pub(crate) const GRAVITY: f32 = 9.8;

/// What decides how fast a character runs and how high it jumps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Abilities {
    pub run_skill: u32,
    pub jump_skill: u32,
    /// The load as a fraction of what can be carried freely.
    pub burden: f32,
    /// Out of stamina, which makes both skills count for nothing.
    pub exhausted: bool,
}

impl Abilities {
    /// Full strength up to a full load, and none at twice that.
    fn vigour(&self) -> f32 {
        (2.0 - self.burden).clamp(0.0, 1.0)
    }

    fn skill(&self, skill: u32) -> f32 {
        if self.exhausted { 0.0 } else { skill as f32 }
    }

    pub fn run_rate(&self) -> f32 {
        const MASTERY: f32 = 800.0;
        const MASTERS_RATE: f32 = 4.5;
        let skill = self.skill(self.run_skill);
        if skill >= MASTERY { MASTERS_RATE } else { 1.0 + self.vigour() * skill / (skill + 200.0) * 11.0 / RUN_SPEED }
    }

    pub fn can_jump(&self) -> bool {
        self.vigour() > 0.0
    }

    /// The velocity, in the body's own frame, of a jump out of `motion` with a `power` from 0 to 1.
    pub fn jump_velocity(&self, motion: &Motion, power: f32) -> Vec3 {
        const LOWEST: f32 = 0.35;
        let skill = self.skill(self.jump_skill);
        let height = (self.vigour() * (skill / (skill + 1300.0) * 22.2 + 0.05) * power).max(LOWEST);
        motion.nominal_velocity().clamp_length_max(RUN_SPEED * self.run_rate()).with_z((2.0 * GRAVITY * height).sqrt())
    }
}
