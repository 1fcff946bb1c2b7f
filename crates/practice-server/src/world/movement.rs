//! Where players are: their own reports, and teleports.

use dat::Setup;
use physics::Motion;

use crate::prelude::*;

/// What keeps a player unseen and untouched in portal space.
const IN_PORTAL: PhysicsState = PhysicsState::HIDDEN.union(PhysicsState::IGNORE_COLLISIONS);

/// The way along an axis that a client's command means, given the one that goes the other way.
fn axis(command: Option<u32>, backwards: Command) -> f32 {
    command.map_or(0.0, |command| if Command::from_full(command) == backwards { -1.0 } else { 1.0 })
}

/// ACE's limits, which it enforces without a word.
fn is_possible_move(from: &Position, to: &Position) -> bool {
    const LONGEST_STEP: f32 = 50.0;
    let (a, b) = (from.cell.landblock(), to.cell.landblock());
    let blocks = a.x().abs_diff(b.x()).max(a.y().abs_diff(b.y()));
    let too_far = blocks > 1 && land::offset(from, to).length() > LONGEST_STEP;
    let room_to_room = blocks > 0 && from.cell.is_interior() && to.cell.is_interior();
    to.frame.origin.is_finite() && to.frame.rotation.is_finite() && !too_far && !room_to_room
}

impl Server {
    pub(crate) fn distance(&self, a: ObjectId, b: ObjectId) -> Option<f32> {
        Some(land::offset(&self.position(a)?, &self.position(b)?).length())
    }

    /// The radius and the height of an object's cylinder.
    pub(crate) fn size(&self, id: ObjectId) -> (f32, f32) {
        let size = |object: &Object| {
            let setup = self.library.get::<Setup>(object.get(PropertyDataId::SETUP)?).ok()?;
            Some((setup.radius * object.scale(), setup.height * object.scale()))
        };
        self.object(id).and_then(size).unwrap_or_default()
    }

    /// The distance between two objects' sides.
    pub(crate) fn gap(&self, a: ObjectId, b: ObjectId) -> Option<f32> {
        Some(self.distance(a, b)? - self.size(a).0 - self.size(b).0)
    }

    /// The spot at an offset from another. It follows the land if that one is on it.
    pub(crate) fn beside(&self, mut position: Position, offset: Vec3) -> Position {
        let is_on_land =
            self.land_height(&position).is_some_and(|height| (position.frame.origin.z - height).abs() < 0.5);
        position.frame.origin += offset;
        if !position.cell.is_interior() {
            position = land::locate(position);
        }
        position.frame.origin.z = self.land_height(&position).filter(|_| is_on_land).unwrap_or(position.frame.origin.z);
        position
    }

    pub(crate) fn land_height(&self, position: &Position) -> Option<f32> {
        (!position.cell.is_interior()).then_some(())?;
        Some(
            land::Terrain::load(&self.library, position.cell.landblock())
                .ok()?
                .ground(position.frame.origin.truncate())
                .height,
        )
    }

    /// The spot in front of a creature.
    pub(crate) fn ahead_of(&self, id: ObjectId, metres: f32) -> Option<Position> {
        let position = self.position(id)?;
        Some(self.beside(position, position.frame.rotation * Vec3::Y * metres))
    }

    pub(crate) fn show_position(&mut self, id: ObjectId) -> Done {
        let airborne = self.players.get(&id).is_some_and(|player| player.airborne);
        let object = self.object_mut(id)?;
        let position = object.position()?;
        let sequences = object.raise(|counters| &mut counters.position);
        let mut flags = PositionFlags::omitting_zeroes(position.frame.rotation);
        flags.set(PositionFlags::GROUNDED, !airborne);
        let update = UpdatePosition {
            id,
            flags,
            position,
            velocity: None,
            placement: object.movement.is_none().then_some(Placement::RESTING),
            instance_sequence: sequences.instance,
            position_sequence: sequences.position,
            teleport_sequence: sequences.teleport,
            force_position_sequence: sequences.force_position,
        };
        self.broadcast(id, ServerMessage::UpdatePosition(update))
    }

    pub(crate) fn accept_position(&mut self, me: ObjectId, to: Position, grounded: bool) -> Done {
        let from = self.position(me).filter(|from| is_possible_move(from, &to))?;
        self.players.get_mut(&me).filter(|player| !player.teleporting)?.airborne = !grounded;
        self.object_mut(me)?.place = Place::Ground(to);
        self.show_position(me);
        self.close_distant_container(me);
        let portal = self.portal_crossed(me, &from, &to)?;
        self.enter_portal(me, portal)
    }

    /// Reports are far apart, so the whole step is tested.
    fn portal_crossed(&self, me: ObjectId, from: &Position, to: &Position) -> Option<ObjectId> {
        /// A longer step was not walked.
        const LONGEST_STRIDE: f32 = 20.0;
        let step = Some(land::offset(from, to)).filter(|step| (0.01..LONGEST_STRIDE).contains(&step.length()))?;
        let known = self.players.get(&me)?.known.keys().filter_map(|&id| self.object(id));
        let is_crossed = |portal: &&Object| {
            portal.position().is_some_and(|position| {
                let towards = land::offset(from, &position);
                let along = (towards.dot(step) / step.length_squared()).min(1.0);
                along > 0.0 && towards.distance(step * along) < self.size(portal.id).0.clamp(0.8, 1.5)
            })
        };
        known.filter(|object| object.kind == Kind::Portal).find(is_crossed).map(|portal| portal.id)
    }

    pub(crate) fn enter_portal(&mut self, me: ObjectId, portal: ObjectId) -> Done {
        let destination = self.template(portal)?.destination?;
        self.teleport(me, destination);
        self.notice(me, WeenieError::I_TELEPORTED)
    }

    /// Shows others what a player's keys come to.
    pub(crate) fn relay_keys(
        &mut self,
        me: ObjectId,
        MoveToState { state: keys, position, contact, .. }: MoveToState,
    ) -> Done {
        self.end_errand(me, false);
        let object = self.object(me).filter(|object| object.is_alive())?;
        let forward = keys.forward.map(Command::from_full);
        let posture = forward.filter(|command| ![Command::WALK, motion::WALK_BACKWARDS].contains(command));
        let run = (keys.hold_key == Some(HoldKey::RUN)).then(|| self.run_rate(me));
        let ahead = if posture.is_some() { 0.0 } else { axis(keys.forward, motion::WALK_BACKWARDS) };
        let (aside, turn) = (axis(keys.sidestep, motion::SIDESTEP_LEFT), axis(keys.turn, motion::TURN_LEFT));
        let moves = if contact.contains(Contact::STANDING_LONG_JUMP) { 0.0 } else { 1.0 };
        let shown = Motion::from_axes(object.stance, ahead * moves, aside * moves, turn, run);
        let moving = |speed: f32| Some(speed).filter(|&speed| speed != 0.0);
        let state = InterpretedState {
            stance: Some(object.stance.0),
            forward: Some(posture.unwrap_or(shown.forward).0).filter(|&command| command != Command::READY.0),
            forward_speed: Some(shown.forward_speed).filter(|&speed| speed != 1.0),
            sidestep: moving(shown.sidestep).map(|_| Command::SIDESTEP.0),
            sidestep_speed: moving(shown.sidestep),
            turn: moving(shown.turn).map(|_| Command::TURN.0),
            turn_speed: moving(shown.turn),
            actions: keys.actions,
            ..Default::default()
        };
        let stance = object.stance.0;
        self.show_movement(
            me,
            Movement {
                autonomous: true,
                stance,
                kind: MovementKind::Interpreted { state, sticky: None },
                ..Default::default()
            },
        );
        self.accept_position(me, position, contact.contains(Contact::GROUNDED))
    }

    pub(crate) fn relay_jump(&mut self, me: ObjectId, jump: Jump) -> Done {
        let velocity =
            Some(self.position(me)?.frame.rotation * jump.velocity).filter(|velocity| velocity.is_finite())?;
        self.change_vital(me, Pool::Stamina, -((2.0 + 4.0 * jump.power.clamp(0.0, 1.0)) as i32));
        self.show_velocity(me, velocity)
    }

    pub(crate) fn show_velocity(&mut self, id: ObjectId, velocity: Vec3) -> Done {
        let sequences = self.object_mut(id)?.raise(|counters| &mut counters.vector);
        self.broadcast(
            id,
            ServerMessage::VectorUpdate {
                id,
                velocity,
                omega: Vec3::ZERO,
                instance_sequence: sequences.instance,
                vector_sequence: sequences.vector,
            },
        )
    }

    pub(crate) fn teleport(&mut self, me: ObjectId, mut destination: Position) -> Done {
        /// Keeps the feet out of the floor.
        const LIFT: f32 = 0.005;
        self.end_errand(me, false);
        self.cancel_attack(me);
        self.close_trade(me, EndTradeReason::NORMAL);
        destination.frame.origin.z += LIFT;
        self.players.get_mut(&me)?.teleporting = true;
        let object = self.object_mut(me)?;
        object.place = Place::Ground(destination);
        let teleport_sequence = object.raise(|counters| &mut counters.teleport).teleport;
        self.send(me, ServerMessage::PlayerTeleport { teleport_sequence });
        self.show_position(me);
        self.change_state(me, IN_PORTAL, PhysicsState::REPORT_COLLISIONS);
        self.close_distant_container(me);
        self.look_around(me)
    }

    /// The client has left portal space.
    pub(crate) fn arrive(&mut self, me: ObjectId) -> Done {
        self.players.get_mut(&me)?.teleporting = false;
        self.change_state(me, PhysicsState::REPORT_COLLISIONS, IN_PORTAL)
    }

    pub(crate) fn recall(&mut self, me: ObjectId, gesture: Command, destination: Position) -> Done {
        const LEEWAY: f32 = 8.0;
        if self.is_busy(me) {
            return self.notice(me, WeenieError::YOURE_TOO_BUSY);
        }
        self.make_peace(me);
        self.broadcast(
            me,
            ServerMessage::SystemChat { text: format!("{} is recalling.", self.name(me)), kind: ChatType::RECALL },
        );
        let (start, seconds) = (self.position(me)?, self.gesture(me, gesture));
        self.occupy(me, seconds, move |server| {
            if land::offset(&start, &server.position(me)?).length() > LEEWAY {
                return server.notice(me, WeenieError::YOU_HAVE_MOVED_TOO_FAR);
            }
            server.teleport(me, destination)
        })
    }
}
