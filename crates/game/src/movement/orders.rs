//! What a server's description of a movement asks of a body.

use physics::{Approach, Body, Command, Goal, Motion, RUNNING_TURN};
use protocol::{InterpretedState, MotionAction, MoveToFlags, MoveToParameters, Movement, MovementKind};
use wire::{Frame, Position};

/// `last_action` is the stamp of the last action that the body was given.
pub(super) fn obey(body: &mut Body, movement: &Movement, last_action: &mut Option<u16>) {
    let named = |stance: u16| (stance != 0).then_some(Command(stance));
    // Players hold the run key by default, which also speeds up their turns.
    let turn_rate = if body.traits.kind.is_player() { RUNNING_TURN } else { 1.0 };
    let move_to = |target, cell, origin, parameters, run_rate| Goal::MoveTo {
        target,
        place: Position { cell, frame: Frame { origin, ..Frame::default() } },
        approach: approach(parameters, run_rate, turn_rate),
    };
    let turn_to =
        |target, heading: f32, speed| Goal::TurnTo { target, heading: heading.to_radians(), speed: speed * turn_rate };
    let goal = match movement.kind {
        MovementKind::Interpreted { ref state, sticky } => {
            let stance = named(state.stance.unwrap_or(movement.stance)).unwrap_or(Command::PEACE);
            body.set_motion(motion(stance, state));
            for action in &state.actions {
                if last_action.is_none_or(|last| is_later(action, last)) {
                    *last_action = Some(action.sequence);
                    body.animator.play(Command(action.command), action.speed);
                }
            }
            return sticky.into_iter().for_each(|target| body.pursue(Goal::StickTo(target)));
        }
        MovementKind::MoveToObject { target, cell, origin, ref parameters, run_rate } => {
            move_to(Some(target), cell, origin, parameters, run_rate)
        }
        MovementKind::MoveToPosition { cell, origin, ref parameters, run_rate } => {
            move_to(None, cell, origin, parameters, run_rate)
        }
        MovementKind::TurnToObject { target, heading, ref parameters } => {
            turn_to(Some(target), heading, parameters.speed)
        }
        MovementKind::TurnToHeading { ref parameters } => turn_to(None, parameters.heading, parameters.speed),
    };
    body.set_motion(Motion::standing(named(movement.stance).unwrap_or(body.motion().stance)));
    body.pursue(goal);
}

/// Stamps have fifteen bits.
fn is_later(action: &MotionAction, than: u16) -> bool {
    super::is_newer(action.sequence << 1, than << 1)
}

fn motion(stance: Command, state: &InterpretedState) -> Motion {
    // Left is usually sent as right at a negative speed, but it has commands of its own.
    let rightward = |command: Option<u16>, speed: Option<f32>, right: Command| match command.map(Command) {
        None | Some(Command(0)) => 0.0,
        Some(command) => speed.unwrap_or(1.0) * if command == right { 1.0 } else { -1.0 },
    };
    Motion {
        stance,
        forward: state.forward.filter(|command| *command != 0).map_or(Command::READY, Command),
        forward_speed: state.forward_speed.unwrap_or(1.0),
        sidestep: rightward(state.sidestep, state.sidestep_speed, Command::SIDESTEP),
        turn: rightward(state.turn, state.turn_speed, Command::TURN),
    }
}

fn approach(parameters: &MoveToParameters, run_rate: f32, turn_rate: f32) -> Approach {
    let has = |flag| parameters.flags.contains(flag);
    let run_beyond = match has(MoveToFlags::CAN_RUN) {
        _ if has(MoveToFlags::CAN_CHARGE) => f32::MIN,
        true if has(MoveToFlags::CAN_WALK) => parameters.walk_run_threshold,
        true => f32::MIN,
        false => f32::MAX,
    };
    Approach {
        distance: parameters.distance,
        keep_away: has(MoveToFlags::MOVE_AWAY).then_some(parameters.min_distance),
        between_sides: has(MoveToFlags::USE_SPHERES),
        give_up: parameters.fail_distance,
        run_beyond,
        run_rate: if run_rate > 0.0 { run_rate } else { 1.0 },
        speed: parameters.speed,
        turn_speed: parameters.speed * turn_rate,
        final_heading: has(MoveToFlags::USE_FINAL_HEADING).then_some(parameters.heading.to_radians()),
        sticky: has(MoveToFlags::STICKY),
    }
}
