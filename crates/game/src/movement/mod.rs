//! Where everything is and what it is doing: the server's word for others, and the player's own hands.
//!
//! The client decides where its own character is, and reports it. The server's echoes of those reports are ignored;
//! only a rise in the teleport or force-position counter moves the player.

mod barriers;
mod camera;
mod orders;
mod picking;
mod pilot;
mod report;
#[cfg(test)]
mod tests;

use dat::Library;
pub use physics::Abilities;
use physics::{Body, Description, Kind, Traits, World};
use protocol::{
    Action, CreateObject, ItemType, ObjectFlags, PhysicsState, PositionFlags, Sequences, ServerMessage, UpdateMotion,
    UpdatePosition, WeenieDesc, WeenieError,
};
use rustc_hash::FxHashMap;
use wire::{ObjectId, Position};

use self::{camera::Camera, pilot::Pilot};
pub use self::{
    camera::{CameraCommand, CameraKey, Eye},
    pilot::{Emote, Key},
};
use crate::objects::is_newer;

/// What the player asks of their character or the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// A key went down, or came up.
    Hold(Key, bool),
    ToggleAutorun,
    Stop,
    Emote(Emote),
    /// Turns to the right by radians, at once.
    Turn(f32),
    Camera(CameraCommand),
}

/// What is remembered of an object beside its body.
#[derive(Debug)]
struct Tracked {
    sequences: Sequences,
    /// The stamp of the last action played, as servers repeat them.
    last_action: Option<u16>,
    kind: Kind,
}

#[derive(Debug, Default)]
pub struct Movement {
    world: World,
    tracked: FxHashMap<ObjectId, Tracked>,
    player: Option<ObjectId>,
    /// The teleport that the server has announced. It is over when a position with this counter has come.
    announced: Option<u16>,
    pilot: Pilot,
    camera: Camera,
    now: f64,
}

impl Movement {
    pub fn world(&self) -> &World {
        &self.world
    }

    /// `None` for an object that is held, packed away or unknown.
    pub fn position(&self, id: ObjectId) -> Option<Position> {
        self.world.body(id)?.position()
    }

    /// Between the two objects' sides, as the server measures range.
    pub fn distance(&self, a: ObjectId, b: ObjectId) -> Option<f32> {
        self.world.gap(a, b)
    }

    /// Whether the player has somewhere to stand: no teleport is under way, and the place has loaded.
    pub fn is_ready(&self) -> bool {
        let Some(player) = self.player else { return false };
        let arrived =
            |tracked: &Tracked| !self.announced.is_some_and(|next| is_newer(next, tracked.sequences.teleport));
        self.tracked.get(&player).is_some_and(arrived) && self.world.body(player).is_some_and(Body::is_settled)
    }

    /// The camera, as of the last advance.
    pub fn eye(&self) -> Option<Eye> {
        self.camera.eye()
    }

    /// From 0 to 1, while the jump key is held.
    pub fn jump_power(&self) -> Option<f32> {
        self.pilot.jump_power(self.now)
    }

    pub fn set_player(&mut self, id: ObjectId) {
        self.player = Some(id);
        self.world.set_focus(id);
    }

    pub fn set_abilities(&mut self, abilities: Abilities) {
        self.pilot.set_abilities(abilities);
    }

    /// Whether the keys walk unless the walk key is held, and not the other way round.
    pub fn set_walks_by_default(&mut self, walks: bool) {
        self.pilot.walks_by_default = walks;
    }

    /// Follows a change in a player's killer status, which decides whom they bump into.
    pub fn reclassify(&mut self, id: ObjectId, weenie: &WeenieDesc) {
        if let Some((body, tracked)) = self.world.body_mut(id).zip(self.tracked.get_mut(&id)) {
            tracked.kind = kind(weenie);
            body.traits.kind = tracked.kind;
        }
    }

    /// Gives an object a body, or a new one.
    pub fn create(&mut self, object: &CreateObject) {
        let CreateObject { id, physics, weenie, .. } = object;
        let kind = kind(weenie);
        // A new description of the player holds an old echo of where they are.
        let unmoved = |tracked: &Tracked| Some(*id) == self.player && !is_moved(&tracked.sequences, &physics.sequences);
        let kept = self.tracked.get(id).filter(|tracked| unmoved(tracked)).and_then(|_| self.position(*id));
        let description = Description {
            setup: physics.setup.unwrap_or_default(),
            motion_table: physics.motion_table.unwrap_or_default(),
            scale: physics.scale.unwrap_or(1.0),
            traits: traits(kind, physics.state),
        };
        let body = self.world.insert(*id, description);
        if let Some(position) = kept.or(physics.position).filter(|_| physics.parent.is_none()) {
            body.teleport(position);
        }
        if let Some(placement) = physics.placement {
            body.animator.set_placement(placement.0);
        }
        body.launch(physics.velocity.unwrap_or_default());
        body.set_spin(physics.omega.unwrap_or_default());
        let mut tracked = Tracked { sequences: physics.sequences, last_action: None, kind };
        if let Some(movement) = &physics.movement {
            orders::obey(body, movement, &mut tracked.last_action);
        }
        self.tracked.insert(*id, tracked);
        if Some(*id) == self.player {
            self.pilot.yield_to_server(body);
        }
    }

    pub fn remove(&mut self, id: ObjectId) {
        self.world.remove(id);
        self.tracked.remove(&id);
    }

    /// Takes an object off the ground. It keeps its body, for its pose.
    pub fn leave_world(&mut self, id: ObjectId) {
        if let Some(body) = self.world.body_mut(id) {
            body.leave_world();
        }
    }

    /// Heeds the messages about movement, unless a newer one has been heard.
    pub fn receive(&mut self, message: &ServerMessage) {
        match *message {
            ServerMessage::UpdatePosition(ref update) => self.update_position(update),
            ServerMessage::UpdateMotion(ref update) => self.update_motion(update),
            ServerMessage::PlayerTeleport { teleport_sequence } => self.announced = Some(teleport_sequence),
            ServerMessage::VectorUpdate { id, velocity, omega, vector_sequence, .. } if Some(id) != self.player => {
                if let Some((body, _)) = self.accept(id, vector_sequence, |sequences| &mut sequences.vector) {
                    body.launch(velocity);
                    body.set_spin(omega);
                }
            }
            ServerMessage::SetState { id, state, state_sequence, .. } => {
                if let Some((body, tracked)) = self.accept(id, state_sequence, |sequences| &mut sequences.state) {
                    body.traits = traits(tracked.kind, state);
                }
            }
            ServerMessage::ParentEvent { child, placement, position_sequence, .. } => {
                if let Some((body, _)) = self.accept(child, position_sequence, |sequences| &mut sequences.position) {
                    body.leave_world();
                    body.animator.set_placement(placement.0);
                }
            }
            ServerMessage::PickupEvent { id, position_sequence, .. } => {
                if let Some((body, _)) = self.accept(id, position_sequence, |sequences| &mut sequences.position) {
                    body.leave_world();
                }
            }
            _ => {}
        }
    }

    /// The error says why the character would not.
    pub fn command(&mut self, command: Command) -> Result<(), WeenieError> {
        let body = self.player.and_then(|player| self.world.body_mut(player));
        match command {
            Command::Hold(key, down) => return self.pilot.hold(key, down, body, self.now),
            Command::Emote(emote) => return self.pilot.emote(emote, body),
            Command::ToggleAutorun => self.pilot.toggle_autorun(body),
            Command::Stop => self.pilot.stop(body),
            Command::Turn(angle) => {
                if self.pilot.turn(angle, body) {
                    self.camera.keep_up(angle);
                }
            }
            Command::Camera(command) => self.camera.command(command),
        }
        Ok(())
    }

    /// Moves everything on to `now`, in seconds. The player moves and is reported only while `in_world`.
    pub fn advance(&mut self, now: f64, library: &Library, in_world: bool, outbox: &mut Vec<Action>) {
        let elapsed = (now - std::mem::replace(&mut self.now, now)) as f32;
        let active = in_world && self.is_ready();
        if let Some(body) = self.player.and_then(|player| self.world.body_mut(player)) {
            self.pilot.drive(body, active);
        }
        self.world.advance(now, library);
        let Some(player) = self.player else { return };
        if let Some((body, tracked)) = self.world.body(player).zip(self.tracked.get(&player)) {
            self.pilot.report(body, &tracked.sequences, now, outbox);
        }
        self.camera.advance(elapsed, &mut self.world, player);
    }

    /// The object, if `sequence` is newer than the counter that it is for, which is then brought up to it.
    fn accept(
        &mut self,
        id: ObjectId,
        sequence: u16,
        counter: impl FnOnce(&mut Sequences) -> &mut u16,
    ) -> Option<(&mut Body, &mut Tracked)> {
        let tracked = self.tracked.get_mut(&id)?;
        raise(counter(&mut tracked.sequences), sequence).then_some((self.world.body_mut(id)?, tracked))
    }

    fn update_position(&mut self, update: &UpdatePosition) {
        let is_player = Some(update.id) == self.player;
        let Some((body, tracked)) = self.accept(update.id, update.position_sequence, |s| &mut s.position) else {
            return;
        };
        let teleported = raise(&mut tracked.sequences.teleport, update.teleport_sequence);
        let forced = raise(&mut tracked.sequences.force_position, update.force_position_sequence);
        let is_creature = body.traits.kind.is_creature();
        // A jump is followed from its velocity: the positions on the way are too few and too late.
        let landed = update.flags.contains(PositionFlags::GROUNDED) && body.velocity().z <= 0.0;
        let mid_jump = is_creature && body.is_airborne() && !landed;
        if teleported {
            body.teleport(update.position);
        } else if forced || !is_player && !mid_jump {
            body.correct(update.position);
        } else {
            return;
        }
        if !is_creature {
            body.animator
                .set_placement(update.placement.map_or(dat::Setup::RESTING_PLACEMENT, |placement| placement.0));
            body.launch(update.velocity.unwrap_or_default());
        }
        if is_player {
            self.pilot.moved_by_server(teleported);
        }
    }

    fn update_motion(&mut self, update: &UpdateMotion) {
        let is_player = Some(update.id) == self.player;
        let Some((body, tracked)) = self.accept(update.id, update.movement_sequence, |s| &mut s.movement) else {
            return;
        };
        raise(&mut tracked.sequences.server_control, update.server_control_sequence);
        if is_player && update.movement.autonomous {
            return;
        }
        orders::obey(body, &update.movement, &mut tracked.last_action);
        if let Some(body) = self.world.body(update.id).filter(|_| is_player) {
            self.pilot.yield_to_server(body);
        }
    }
}

fn raise(counter: &mut u16, sequence: u16) -> bool {
    let newer = is_newer(sequence, *counter);
    if newer {
        *counter = sequence;
    }
    newer
}

fn is_moved(before: &Sequences, after: &Sequences) -> bool {
    before.instance != after.instance || is_newer(after.teleport, before.teleport)
}

fn kind(&WeenieDesc { flags, item_type, .. }: &WeenieDesc) -> Kind {
    match flags.contains(ObjectFlags::PLAYER) {
        false if item_type.contains(ItemType::CREATURE) => Kind::Creature,
        false => Kind::Thing,
        true if flags.contains(ObjectFlags::FREE_PK_STATUS) => Kind::FreePlayer,
        true if flags.contains(ObjectFlags::PLAYER_KILLER) => Kind::PlayerKiller,
        true if flags.contains(ObjectFlags::PK_LITE_STATUS) => Kind::PlayerKillerLite,
        true => Kind::Player,
    }
}

fn traits(kind: Kind, state: PhysicsState) -> Traits {
    Traits {
        kind: if state.contains(PhysicsState::MISSILE) { Kind::Missile } else { kind },
        falls: state.contains(PhysicsState::GRAVITY),
        ethereal: state.contains(PhysicsState::ETHEREAL),
        keeps_to_edges: state.contains(PhysicsState::EDGE_SLIDE),
        aligns_to_path: state.contains(PhysicsState::ALIGN_PATH),
        frozen: state.contains(PhysicsState::FROZEN),
    }
}
