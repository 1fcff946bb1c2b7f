//! The player's hands on their own character.
//!
//! The server may take the character over, to walk it to a door or swing its sword. A new key press takes it back at
//! once; keys that were held all along take it back when the server's business is done.

use physics::{Abilities, Body, Command, Goal, Motion};
use protocol::{Action, HoldKey, MotionAction, RawState, Sequences, WeenieError};

use super::report::{Report, Reporter};

/// Seconds to charge a jump fully.
const FULL_CHARGE: f64 = 1.0;

// A client sends commands whole, with the bits that give their class.
const STANCE_BIT: u32 = 0x8000_0000;
const LASTING_BIT: u32 = 0x4000_0000;
const WALK_FORWARD: u32 = 0x4500_0005;
const WALK_BACKWARDS: u32 = 0x4500_0006;
const TURN_RIGHT: u32 = 0x6500_000D;
const TURN_LEFT: u32 = 0x6500_000E;
const SIDESTEP_RIGHT: u32 = 0x6500_000F;
const SIDESTEP_LEFT: u32 = 0x6500_0010;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Forward,
    Backward,
    TurnLeft,
    TurnRight,
    StepLeft,
    StepRight,
    Walk,
    Jump,
}

/// A gesture or a posture, by its whole motion command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Emote(pub u32);

impl Emote {
    pub const STAND: Self = Self(0x4100_0003);
    pub const CROUCH: Self = Self(0x4100_0012);
    pub const SIT: Self = Self(0x4100_0013);
    pub const LIE_DOWN: Self = Self(0x4100_0014);
    pub const CHEER: Self = Self(0x1300_004C);
    pub const CRY: Self = Self(0x1300_007F);
    pub const LAUGH: Self = Self(0x1300_0080);
    pub const POINT: Self = Self(0x1300_0084);
    pub const WAVE: Self = Self(0x1300_0087);
}

#[derive(Clone, Copy, Debug)]
struct Charge {
    since: f64,
    /// Begun at a standstill: the keys then aim the jump without moving the feet.
    standing: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Control {
    /// Out of the world, or between two places in it.
    #[default]
    Nobody,
    Server,
    /// With what the keys last came to.
    Player(Motion),
}

#[derive(Debug, Default)]
pub(super) struct Pilot {
    pub walks_by_default: bool,
    /// In the order pressed.
    held: Vec<Key>,
    autorun: bool,
    posture: Option<Emote>,
    charge: Option<Charge>,
    control: Control,
    abilities: Abilities,
    gestures_made: u16,
    reporter: Reporter,
}

impl Pilot {
    pub fn jump_power(&self, now: f64) -> Option<f32> {
        self.charge.map(|charge| ((now - charge.since) / FULL_CHARGE).clamp(0.0, 1.0) as f32)
    }

    pub fn set_abilities(&mut self, abilities: Abilities) {
        self.abilities = abilities;
    }

    pub fn hold(&mut self, key: Key, down: bool, body: Option<&mut Body>, now: f64) -> Result<(), WeenieError> {
        if self.held.contains(&key) == down {
            return Ok(());
        }
        self.held.retain(|held| *held != key);
        self.held.extend(down.then_some(key));
        if down && matches!(key, Key::Forward | Key::Backward) {
            self.autorun = false;
        }
        let Some(body) = self.commandable(body) else { return Ok(()) };
        match (key, down) {
            (Key::Jump, true) => return self.charge_jump(body, now),
            (Key::Jump, false) => return self.jump(body, now),
            (Key::Walk, _) | (_, false) if self.control == Control::Server => {}
            (Key::Walk, _) | (_, false) => self.take_control(body),
            (_, true) => {
                self.posture = None;
                self.take_control(body);
            }
        }
        Ok(())
    }

    pub fn toggle_autorun(&mut self, body: Option<&mut Body>) {
        if let Some(body) = self.commandable(body) {
            (self.autorun, self.posture) = (!self.autorun, None);
            self.take_control(body);
        }
    }

    pub fn stop(&mut self, body: Option<&mut Body>) {
        (self.autorun, self.posture) = (false, None);
        self.held.retain(|key| matches!(key, Key::Walk | Key::Jump));
        if let Some(body) = self.commandable(body) {
            self.take_control(body);
        }
    }

    pub fn emote(&mut self, emote: Emote, body: Option<&mut Body>) -> Result<(), WeenieError> {
        let Some(body) = self.commandable(body).filter(|body| !body.is_airborne()) else { return Ok(()) };
        if emote != Emote::STAND && body.motion().stance != Command::PEACE {
            return Err(match emote {
                Emote::CROUCH => WeenieError::CANT_CROUCH_IN_COMBAT,
                Emote::SIT => WeenieError::CANT_SIT_IN_COMBAT,
                Emote::LIE_DOWN => WeenieError::CANT_LIE_DOWN_IN_COMBAT,
                _ => WeenieError::CANT_CHAT_EMOTE_IN_COMBAT,
            });
        }
        if emote.0 & LASTING_BIT != 0 {
            (self.autorun, self.posture) = (false, Some(emote).filter(|emote| *emote != Emote::STAND));
            self.take_control(body);
        } else if body.animator.play(Command::from_full(emote.0), 1.0) {
            self.gestures_made = self.gestures_made.wrapping_add(1);
            let command = Command::from_full(emote.0).0;
            let actions = vec![MotionAction { command, sequence: self.gestures_made, autonomous: true, speed: 1.0 }];
            self.reporter.queue(Report::Keys(RawState { actions, ..self.raw_state(body) }, self.is_long_jumping()));
        }
        Ok(())
    }

    /// Returns whether the character turned.
    pub fn turn(&mut self, angle: f32, body: Option<&mut Body>) -> bool {
        let Some(body) = self.commandable(body).filter(|body| body.goal().is_none()) else { return false };
        body.turn_by(angle);
        self.reporter.hurry();
        true
    }

    pub fn yield_to_server(&mut self, body: &Body) {
        self.posture = None;
        self.autorun &= !is_occupied(body);
        if let Control::Player(_) = self.control {
            self.control = Control::Server;
        }
    }

    pub fn moved_by_server(&mut self, teleported: bool) {
        self.reporter = Reporter::default();
        if teleported {
            (self.autorun, self.posture) = (false, None);
        }
    }

    /// Called before each advance. The character is `active` unless it is in portal space.
    pub fn drive(&mut self, body: &mut Body, active: bool) {
        match self.control {
            Control::Nobody if active => self.control = Control::Server,
            Control::Nobody => {}
            _ if !active => {
                (self.control, self.charge, self.reporter) = (Control::Nobody, None, Reporter::default());
                body.set_motion(Motion::standing(body.motion().stance));
            }
            // The run rate follows burden, stamina and spells. The server works it out anew from each report of keys.
            Control::Player(driven) if driven != self.motion(body, self.is_long_jumping()) => self.take_control(body),
            Control::Player(_) | Control::Server => {}
        }
        let wants_to_move = self.axes() != [0.0; 3];
        if self.control == Control::Server && wants_to_move && !is_occupied(body) && !body.animator.is_busy() {
            self.take_control(body);
        }
    }

    /// Called after each advance.
    pub fn report(&mut self, body: &Body, sequences: &Sequences, now: f64, outbox: &mut Vec<Action>) {
        if self.control != Control::Nobody {
            self.reporter.flush(body, sequences, now, outbox);
        }
    }

    fn commandable<'a>(&self, body: Option<&'a mut Body>) -> Option<&'a mut Body> {
        body.filter(|body| self.control != Control::Nobody && body.motion().forward != Command::DEAD)
    }

    fn take_control(&mut self, body: &mut Body) {
        let motion = self.motion(body, self.is_long_jumping());
        self.control = Control::Player(motion);
        body.set_motion(motion);
        self.reporter.queue(Report::Keys(self.raw_state(body), self.is_long_jumping()));
    }

    fn is_long_jumping(&self) -> bool {
        self.charge.is_some_and(|charge| charge.standing)
    }

    /// Forward, rightward and clockwise. Of two opposed keys, the later wins.
    fn axes(&self) -> [f32; 3] {
        let axis = |less: Key, more: Key| {
            let latest = self.held.iter().rfind(|key| [less, more].contains(key));
            latest.map_or(0.0, |key| if *key == more { 1.0 } else { -1.0 })
        };
        let forward = if self.autorun { 1.0 } else { axis(Key::Backward, Key::Forward) };
        [forward, axis(Key::StepLeft, Key::StepRight), axis(Key::TurnLeft, Key::TurnRight)]
    }

    fn runs(&self) -> bool {
        self.held.contains(&Key::Walk) == self.walks_by_default
    }

    /// What the keys come to. One who is `rooted` can only turn.
    fn motion(&self, body: &Body, rooted: bool) -> Motion {
        let [forward, sidestep, turn] = self.axes();
        let (forward, sidestep) = if rooted { (0.0, 0.0) } else { (forward, sidestep) };
        let run = self.runs().then(|| self.abilities.run_rate());
        let motion = Motion::from_axes(body.motion().stance, forward, sidestep, turn, run);
        self.posture.map_or(motion, |posture| Motion {
            forward: Command::from_full(posture.0),
            forward_speed: 1.0,
            ..motion
        })
    }

    /// Like retail, it leaves out whatever has its default value.
    fn raw_state(&self, body: &Body) -> RawState {
        let [forward, sidestep, turn] = self.axes();
        let command = |axis: f32, less: u32, more: u32| (axis != 0.0).then_some(if axis < 0.0 { less } else { more });
        let stance = body.motion().stance;
        RawState {
            hold_key: self.runs().then_some(HoldKey::RUN),
            stance: (stance != Command::PEACE).then_some(STANCE_BIT | u32::from(stance.0)),
            forward: self.posture.map(|posture| posture.0).or(command(forward, WALK_BACKWARDS, WALK_FORWARD)),
            sidestep: command(sidestep, SIDESTEP_LEFT, SIDESTEP_RIGHT),
            turn: command(turn, TURN_LEFT, TURN_RIGHT),
            ..RawState::default()
        }
    }

    fn charge_jump(&mut self, body: &Body, now: f64) -> Result<(), WeenieError> {
        self.may_jump(body)?;
        self.charge = Some(Charge { since: now, standing: self.axes() == [0.0; 3] && !body.is_airborne() });
        Ok(())
    }

    fn may_jump(&self, body: &Body) -> Result<(), WeenieError> {
        if !self.abilities.can_jump() {
            Err(WeenieError::CANT_JUMP_LOADED_DOWN)
        } else if !body.motion().forward.is_locomotion() {
            Err(WeenieError::YOU_CANT_JUMP_FROM_THIS_POSITION)
        } else {
            Ok(())
        }
    }

    fn jump(&mut self, body: &mut Body, now: f64) -> Result<(), WeenieError> {
        let Some(power) = self.jump_power(now) else { return Ok(()) };
        let was_rooted = self.is_long_jumping();
        self.charge = None;
        self.may_jump(body)?;
        if was_rooted || self.control == Control::Server {
            self.take_control(body);
        }
        let position = body.position().filter(|_| body.ground().is_some());
        let position = position.ok_or(WeenieError::YOU_CANT_JUMP_WHILE_IN_THE_AIR)?;
        let velocity = self.abilities.jump_velocity(&self.motion(body, false), power);
        body.launch(position.frame.rotation * velocity);
        self.reporter.queue(Report::Jump { power, velocity });
        Ok(())
    }
}

/// Whether the server has it doing something that held keys should not interrupt.
fn is_occupied(body: &Body) -> bool {
    body.motion().forward == Command::DEAD || matches!(body.goal(), Some(Goal::MoveTo { .. } | Goal::TurnTo { .. }))
}
