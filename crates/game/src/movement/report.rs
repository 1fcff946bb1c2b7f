//! Telling the server what the player does, at retail's cadence: keys as they change, and the position once a second
//! while it changes, or at once on reaching another cell or other ground.

use glam::Vec3;
use physics::Body;
use protocol::{Action, AutonomousPosition, Contact, Jump, MoveSequences, MoveToState, RawState, Sequences};
use wire::Position;

const INTERVAL: f64 = 1.0;
/// No key says that the mouse is turning the character, so others learn of it only from positions.
const HURRIED_INTERVAL: f64 = 0.25;
/// Rough ground must not make a report of every tick.
const LEAST_INTERVAL: f64 = 0.1;

#[derive(Debug)]
pub(super) enum Report {
    /// With whether a standing jump is being charged.
    Keys(RawState, bool),
    Jump {
        power: f32,
        velocity: Vec3,
    },
}

#[derive(Debug)]
struct Sent {
    at: f64,
    position: Position,
    ground: Option<Vec3>,
    /// Whether the server was walking the character somewhere.
    on_errand: bool,
}

#[derive(Debug, Default)]
pub(super) struct Reporter {
    queued: Vec<Report>,
    sent: Option<Sent>,
    hurried: bool,
}

impl Reporter {
    pub fn queue(&mut self, report: Report) {
        self.queued.push(report);
    }

    pub fn hurry(&mut self) {
        self.hurried = true;
    }

    pub fn flush(&mut self, body: &Body, sequences: &Sequences, now: f64, outbox: &mut Vec<Action>) {
        let Some(position) = body.position() else { return };
        let Sequences { instance, server_control, teleport, force_position, .. } = *sequences;
        let sequences = MoveSequences { instance, server_control, teleport, force_position };
        let ground = body.ground();
        outbox.extend(self.queued.drain(..).map(|report| match report {
            Report::Keys(state, long_jump) => {
                let mut contact = Contact::empty();
                contact.set(Contact::GROUNDED, ground.is_some());
                contact.set(Contact::STANDING_LONG_JUMP, long_jump);
                Action::MoveToState(MoveToState { state, position, sequences, contact })
            }
            Report::Jump { power, velocity } => Action::Jump(Jump { power, velocity, sequences, unused: [0; 2] }),
        }));

        let on_errand = body.goal().is_some();
        if let Some(sent) = self.sent.as_mut() {
            sent.on_errand |= on_errand;
            sent.ground = sent.ground.filter(|_| ground.is_some());
        }
        let due = self.sent.as_ref().is_none_or(|sent| {
            // The server waits to hear that an errand is done before it uses or picks up the thing.
            let interval = match self.hurried {
                _ if sent.position.cell != position.cell || sent.on_errand && !on_errand => 0.0,
                _ if sent.ground.zip(ground).is_none_or(|(then, now)| !then.abs_diff_eq(now, 0.001)) => LEAST_INTERVAL,
                true => HURRIED_INTERVAL,
                false => INTERVAL,
            };
            now - sent.at >= interval && (sent.position != position || sent.ground.is_none())
        });
        if due && ground.is_some() {
            outbox.push(Action::AutonomousPosition(AutonomousPosition { position, sequences, contact: true }));
            (self.sent, self.hurried) = (Some(Sent { at: now, position, ground, on_errand }), false);
        }
    }
}
