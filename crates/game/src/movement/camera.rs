//! The chase camera: a boom from a pivot at the character's neck, which stops short of anything solid.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Quat, Vec2, Vec3};
use physics::{World, land};
use wire::{Frame, ObjectId, Position};

/// A little further back and lower than retail's 2.87 m and 0.29, which in a wide window cuts off roofs and sky.
const CHASE: View = View { yaw: 0.0, pitch: 0.18, distance: 3.6 };
const LOOK_DOWN: View = View { yaw: 0.0, pitch: 1.3, distance: 6.0 };
const FIRST_PERSON: View = View { yaw: 0.0, pitch: 0.0, distance: 0.0 };
/// Zooming in past this goes to first person.
const NEAREST: f32 = 0.8;
const FURTHEST: f32 = 14.0;
const STEEPEST: f32 = 1.45;
/// The pivot, as a share of the character's height, and in metres until that is known.
const PIVOT: (f32, f32) = (0.82, 1.5);
/// A camera nearer to the pivot than this is inside the character's head.
const HEAD: f32 = 0.45;
/// Radians a second, and doublings of the distance a second, while a key is held.
const ORBIT_RATE: f32 = 2.0;
const ZOOM_RATE: f32 = 1.5;
/// Seconds in which the camera makes up about two thirds of a turn, and of the length that a wall took from it.
const TURN_LAG: f32 = 0.07;
const BOOM_LAG: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraKey {
    Left,
    Right,
    Up,
    Down,
    Closer,
    Further,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CameraCommand {
    Hold(CameraKey, bool),
    /// Looks to the right and down, by radians.
    Orbit(Vec2),
    /// Goes further off, by doublings of the distance.
    Zoom(f32),
    Reset,
    /// Goes to first person, or back.
    FirstPerson,
    /// Looks down from above, or goes back.
    LookDown,
}

/// Where the scene is seen from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    /// In the cell that the eye is in. It looks along its own +Y, with +Z up.
    pub position: Position,
    /// The eye is inside the character, who should not be drawn.
    pub first_person: bool,
}

impl Eye {
    /// The vertical field of view in radians for a view `aspect` times as wide as it is high: retail's, kept within
    /// reason for shapes of window that retail never had.
    pub fn fov_y(&self, aspect: f32) -> f32 {
        FRAC_PI_2 / (aspect - 0.1).clamp(1.1, 2.0)
    }

    /// The direction through a point of the view, which runs from -1 to 1 rightward and upward.
    pub fn direction(&self, point: Vec2, aspect: f32) -> Vec3 {
        let spread = point * Vec2::new(aspect, 1.0) * (self.fov_y(aspect) / 2.0).tan();
        (self.position.frame.rotation * Vec3::new(spread.x, 1.0, spread.y)).normalize()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct View {
    /// To the right of where the character faces.
    yaw: f32,
    /// Downward.
    pitch: f32,
    distance: f32,
}

impl Default for View {
    fn default() -> Self {
        CHASE
    }
}

#[derive(Debug, Default)]
pub(super) struct Camera {
    view: View,
    /// What a special view was entered from.
    before: Option<View>,
    held: Vec<CameraKey>,
    /// The character's heading and the boom's length, as the camera has caught up with them.
    following: Option<(f32, f32)>,
    eye: Option<Eye>,
}

impl Camera {
    pub fn eye(&self) -> Option<Eye> {
        self.eye
    }

    pub fn command(&mut self, command: CameraCommand) {
        match command {
            CameraCommand::Hold(key, down) => {
                self.held.retain(|held| *held != key);
                self.held.extend(down.then_some(key));
            }
            CameraCommand::Orbit(by) if by.is_finite() => {
                self.view.yaw = (self.view.yaw + by.x) % TAU;
                self.view.pitch = (self.view.pitch + by.y).clamp(-STEEPEST, STEEPEST);
            }
            CameraCommand::Zoom(by) if by.is_finite() && by != 0.0 => {
                let distance = self.view.distance * by.exp2();
                self.view.distance =
                    if distance < NEAREST && by < 0.0 { 0.0 } else { distance.clamp(NEAREST, FURTHEST) };
            }
            CameraCommand::Orbit(_) | CameraCommand::Zoom(_) => {}
            CameraCommand::Reset => (self.view, self.before) = (CHASE, None),
            CameraCommand::FirstPerson => self.toggle(FIRST_PERSON, self.view.distance == 0.0),
            CameraCommand::LookDown => self.toggle(LOOK_DOWN, self.before.is_some() && self.view.distance > 0.0),
        }
    }

    fn toggle(&mut self, special: View, is_in_it: bool) {
        if is_in_it {
            self.view = self.before.take().unwrap_or(CHASE);
        } else {
            self.before.get_or_insert(self.view);
            self.view = special;
        }
    }

    /// The mouse has turned the character, and must not feel the camera lag.
    pub fn keep_up(&mut self, angle: f32) {
        if let Some((heading, _)) = self.following.as_mut().filter(|_| angle.is_finite()) {
            *heading += angle;
        }
    }

    pub fn advance(&mut self, seconds: f32, world: &mut World, player: ObjectId) {
        let seconds = seconds.clamp(0.0, 0.25);
        let held = |key| f32::from(self.held.contains(&key));
        // The keys move the camera itself, so going left round the character looks to the right.
        let orbit =
            Vec2::new(held(CameraKey::Left) - held(CameraKey::Right), held(CameraKey::Up) - held(CameraKey::Down));
        let zoom = held(CameraKey::Further) - held(CameraKey::Closer);
        self.command(CameraCommand::Orbit(orbit * ORBIT_RATE * seconds));
        self.command(CameraCommand::Zoom(zoom * ZOOM_RATE * seconds));
        self.eye = self.follow(seconds, world, player);
    }

    fn follow(&mut self, seconds: f32, world: &mut World, player: ObjectId) -> Option<Eye> {
        let body = world.body(player)?;
        let drawn = body.drawn_position()?;
        let pivot = Vec3::Z * if body.height() > 0.0 { body.height() * PIVOT.0 } else { PIVOT.1 };
        let facing = land::heading(drawn.frame.rotation);
        let (heading, length) = self.following.filter(|_| body.is_settled()).unwrap_or((facing, self.view.distance));
        let heading = facing - ((facing - heading + PI).rem_euclid(TAU) - PI) * (-seconds / TURN_LAG).exp();
        let length = self.view.distance + (length - self.view.distance) * (-seconds / BOOM_LAG).exp();

        let rotation = land::facing(heading + self.view.yaw) * Quat::from_rotation_x(-self.view.pitch);
        let (reached, length) = match body.is_settled() {
            true => world.place_camera(player, pivot, rotation * Vec3::NEG_Y * length)?,
            false => (Position { frame: Frame { origin: drawn.frame.origin + pivot, rotation }, ..drawn }, length),
        };
        self.following = Some((heading, length));
        let position = Position { frame: Frame { rotation, ..reached.frame }, ..reached };
        Some(Eye { position, first_person: length < HEAD })
    }
}
