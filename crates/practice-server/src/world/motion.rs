//! Telling clients what to animate, and how long it will take them.

use dat::{Animation, Clip, MotionTable};

use crate::prelude::*;

macro_rules! commands {
    ($($name:ident = $value:expr),* $(,)?) => { $(pub const $name: Command = Command($value);)* };
}

commands! {
    WALK_BACKWARDS = 0x06, TURN_LEFT = 0x0E, SIDESTEP_LEFT = 0x10, RELOAD = 0x16, PICK_UP = 0x18, EAT = 0x1A,
    DRINK = 0x1B, AIM = 0x1E, SANCTUARY = 0x57, LOG_OUT = 0x11E, LIFESTONE_RECALL = 0x153, HOUSE_RECALL = 0x13A,
    MARKETPLACE_RECALL = 0x166, ATTACK = 0x63,
    UNARMED = 0x3C, SWORD = 0x3E, BOW = 0x3F, SWORD_AND_SHIELD = 0x40, CROSSBOW = 0x41, TWO_HANDED = 0x44,
    DUAL_WIELD = 0x46, THROWING = 0x47, MAGIC = 0x49, ATLATL = 0x13B, THROWING_AND_SHIELD = 0x13C,
}

/// Keeping to one stance and one command.
pub fn holding(stance: Command, command: Command) -> Movement {
    let state = InterpretedState { stance: Some(stance.0), forward: Some(command.0), ..Default::default() };
    Movement { stance: stance.0, kind: MovementKind::Interpreted { state, sticky: None }, ..Default::default() }
}

impl Server {
    /// The seconds that an object takes to go from one command to another in its present stance.
    pub(crate) fn duration(&self, id: ObjectId, from: Command, to: Command) -> f64 {
        let seconds = || {
            let object = self.object(id)?;
            let table = self.library.get::<MotionTable>(object.get(PropertyDataId::MOTION_TABLE)?).ok()?;
            let links = [from.0, 0]
                .into_iter()
                .filter_map(|from| table.links.get(MotionTable::key(object.stance.0.into(), from.into())));
            let (_, link) = links.flatten().find(|(command, _)| Command::from_full(*command) == to)?;
            Some(link.clips.iter().filter_map(|clip| self.clip_duration(clip)).sum())
        };
        seconds().unwrap_or(0.0)
    }

    fn clip_duration(&self, clip: &Clip) -> Option<f64> {
        let frames = self.library.get::<Animation>(clip.animation).ok()?.frames.len() as f64;
        let last = if clip.high_frame < 0 { frames } else { frames.min(clip.high_frame.into()) };
        Some((last - f64::from(clip.low_frame)) / f64::from(clip.framerate.abs()))
            .filter(|seconds| (0.0..60.0).contains(seconds))
    }

    pub(crate) fn show_movement(&mut self, id: ObjectId, movement: Movement) -> Done {
        let object = self.object_mut(id)?;
        if !movement.autonomous {
            object.raise(|counters| &mut counters.server_control);
        }
        let sequences = object.raise(|counters| &mut counters.movement);
        // Whoever comes by later sees what lasts, and not the one-off actions.
        let mut lasting = movement.clone();
        if let MovementKind::Interpreted { state, .. } = &mut lasting.kind {
            state.actions.clear();
        }
        object.movement = Some(lasting);
        let (instance_sequence, movement_sequence, server_control_sequence) =
            (sequences.instance, sequences.movement, sequences.server_control);
        self.broadcast(
            id,
            ServerMessage::UpdateMotion(UpdateMotion {
                id,
                instance_sequence,
                movement_sequence,
                server_control_sequence,
                movement,
            }),
        )
    }

    /// Orders a movement in the object's present stance.
    pub(crate) fn order(&mut self, id: ObjectId, kind: MovementKind) -> Done {
        self.show_movement(id, Movement { stance: self.object(id)?.stance.0, kind, ..Default::default() })
    }

    /// Goes from rest into a command that lasts until the next. Returns the seconds that it takes.
    pub(crate) fn pose(&mut self, id: ObjectId, command: Command) -> f64 {
        if let Some(object) = self.object(id) {
            self.show_movement(id, holding(object.stance, command));
        }
        self.duration(id, Command::READY, command)
    }

    /// Plays a blow while keeping close to its target. ACE puts it where the lasting command goes.
    pub(crate) fn lunge(&mut self, id: ObjectId, blow: Command, target: ObjectId) -> Option<f64> {
        let stance = self.object(id)?.stance;
        let state = InterpretedState { stance: Some(stance.0), forward: Some(blow.0), ..Default::default() };
        self.order(id, MovementKind::Interpreted { state, sticky: Some(target) });
        self.object_mut(id)?.movement = Some(holding(stance, Command::READY));
        Some(self.duration(id, Command::READY, blow))
    }

    /// Plays a one-off action. Returns the seconds that it takes.
    pub(crate) fn gesture(&mut self, id: ObjectId, command: Command) -> f64 {
        if let Some(object) = self.object_mut(id) {
            object.last_action = object.last_action.wrapping_add(1);
            let actions =
                vec![MotionAction { command: command.0, sequence: object.last_action, autonomous: false, speed: 1.0 }];
            let state = InterpretedState {
                stance: Some(object.stance.0),
                forward: Some(Command::READY.0),
                actions,
                ..Default::default()
            };
            self.order(id, MovementKind::Interpreted { state, sticky: None });
        }
        self.duration(id, Command::READY, command)
    }

    /// Returns the seconds that it takes, which is by way of peace if no animation leads straight there.
    pub(crate) fn take_stance(&mut self, id: ObjectId, stance: Command) -> Option<f64> {
        let mut seconds = 0.0;
        for step in [Command::PEACE, stance] {
            if self.object(id)?.stance != step {
                seconds += self.duration(id, Command::READY, step);
                self.object_mut(id)?.stance = step;
            }
        }
        self.pose(id, Command::READY);
        Some(seconds)
    }

    /// Returns the seconds that it takes.
    pub(crate) fn face(&mut self, id: ObjectId, target: ObjectId) -> Option<f64> {
        /// Radians a second.
        const TURN_RATE: f32 = 2.25;
        let mut here = self.object(id)?.position()?;
        let bearing = land::bearing(land::offset(&here, &self.position(target)?));
        let rotation = land::facing(bearing);
        let angle = std::mem::replace(&mut here.frame.rotation, rotation).angle_between(rotation);
        self.object_mut(id)?.place = Place::Ground(here);
        let parameters = TurnToParameters { flags: MoveToFlags::USUAL, speed: 1.0, heading: 0.0 };
        self.order(id, MovementKind::TurnToObject { target, heading: bearing.to_degrees(), parameters });
        Some((angle / TURN_RATE).into())
    }
}
