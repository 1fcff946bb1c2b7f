//! The keys that move the character and the camera.

use std::cell::Cell;

use game::movement::{CameraCommand, CameraKey, Command, Emote, Key};

use crate::client;
use crate::keys::{self, Binding, Stroke};

pub fn listen() {
    let orbiting = Cell::new(false);
    keys::on(move |binding, stroke| {
        let down = stroke == Stroke::Press;
        if binding == Binding::OrbitMode {
            orbiting.set(down);
        }
        // A release goes to both, as the mode may have changed while the key was down.
        let orbit = camera_key(binding).or(borrowed_key(binding).filter(|_| orbiting.get() || !down));
        if let Some(key) = orbit {
            client::send(Command::Camera(CameraCommand::Hold(key, down)));
        }
        if let Some(key) = movement_key(binding).filter(|_| orbit.is_none() || !down) {
            client::send(Command::Hold(key, down));
        }
        if let Some(command) = command(binding).filter(|_| down) {
            client::send(command);
        }
    });
}

fn movement_key(binding: Binding) -> Option<Key> {
    Some(match binding {
        Binding::Forward => Key::Forward,
        Binding::Backward => Key::Backward,
        Binding::TurnLeft => Key::TurnLeft,
        Binding::TurnRight => Key::TurnRight,
        Binding::StepLeft => Key::StepLeft,
        Binding::StepRight => Key::StepRight,
        Binding::Walk => Key::Walk,
        Binding::Jump => Key::Jump,
        _ => return None,
    })
}

fn camera_key(binding: Binding) -> Option<CameraKey> {
    Some(match binding {
        Binding::OrbitLeft => CameraKey::Left,
        Binding::OrbitRight => CameraKey::Right,
        Binding::OrbitUp => CameraKey::Up,
        Binding::OrbitDown => CameraKey::Down,
        Binding::ZoomIn => CameraKey::Closer,
        Binding::ZoomOut => CameraKey::Further,
        _ => return None,
    })
}

/// What a movement key does while the orbit key is held.
fn borrowed_key(binding: Binding) -> Option<CameraKey> {
    Some(match binding {
        Binding::TurnLeft => CameraKey::Left,
        Binding::TurnRight => CameraKey::Right,
        Binding::Forward => CameraKey::Up,
        Binding::Backward => CameraKey::Down,
        _ => return None,
    })
}

fn command(binding: Binding) -> Option<Command> {
    Some(match binding {
        Binding::Autorun => Command::ToggleAutorun,
        Binding::Stop => Command::Stop,
        Binding::Stand => Command::Emote(Emote::STAND),
        Binding::Sit => Command::Emote(Emote::SIT),
        Binding::Crouch => Command::Emote(Emote::CROUCH),
        Binding::LieDown => Command::Emote(Emote::LIE_DOWN),
        Binding::Cry => Command::Emote(Emote::CRY),
        Binding::Laugh => Command::Emote(Emote::LAUGH),
        Binding::Wave => Command::Emote(Emote::WAVE),
        Binding::Cheer => Command::Emote(Emote::CHEER),
        Binding::Point => Command::Emote(Emote::POINT),
        Binding::ResetCamera => Command::Camera(CameraCommand::Reset),
        Binding::FirstPerson => Command::Camera(CameraCommand::FirstPerson),
        Binding::LookDown => Command::Camera(CameraCommand::LookDown),
        _ => return None,
    })
}
