//! Looking round with the mouse: the right button swings the camera, and the middle one steers the character.
//! The right one steers too in first person, and for those who choose mouse turning.
//!
//! The pointer is locked for the drag so that it cannot reach the edge of the screen, but nothing depends on that: a
//! browser may refuse the lock or end it at any time. A drag goes by the difference between one event and the next,
//! and skips the event after each change of lock, in which browsers report the pointer's jump as movement.

use game::movement::{CameraCommand, Command};
use glam::Vec2;
use leptos::prelude::*;
use protocol::CharacterOption;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent};

use crate::client;
use crate::settings::MOUSE_SENSITIVITY;

/// Pixels that a button may travel and still be a click.
const SLOP: f32 = 4.0;
/// Radians a pixel, at a sensitivity of 1.
const TURN_RATE: f32 = 0.005;

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    Middle,
    Right,
}

impl Button {
    pub fn of(event: &MouseEvent) -> Option<Self> {
        match event.button() {
            1 => Some(Self::Middle),
            2 => Some(Self::Right),
            _ => None,
        }
    }

    pub fn is_down(self, event: &MouseEvent) -> bool {
        event.buttons() & if self == Self::Right { 2 } else { 4 } != 0
    }
}

/// A button that is down.
#[derive(Clone, Copy)]
pub struct Drag {
    pub button: Button,
    /// It has gone too far to be a click.
    pub looking: bool,
    last: Vec2,
    locked: bool,
}

impl Drag {
    pub fn begin(button: Button, at: Vec2) -> Self {
        Self { button, looking: false, last: at, locked: false }
    }

    pub fn follow(&mut self, event: &MouseEvent, at: Vec2, surface: &Element) {
        if !self.looking {
            if at.distance(self.last) <= SLOP {
                return;
            }
            self.looking = true;
            lock_pointer(surface);
        }
        let locked = document().pointer_lock_element().is_some();
        let moved =
            if locked { Vec2::new(event.movement_x() as f32, event.movement_y() as f32) } else { at - self.last };
        self.last = at;
        if std::mem::replace(&mut self.locked, locked) == locked {
            self.look(moved * TURN_RATE * MOUSE_SENSITIVITY.get());
        }
    }

    fn look(&self, by: Vec2) {
        client::update(|game| {
            let first_person = game.movement().eye().is_some_and(|eye| eye.first_person);
            let steers =
                self.button == Button::Middle || first_person || game.option(CharacterOption::USE_MOUSE_TURNING);
            if steers {
                game.command(Command::Turn(by.x));
            }
            game.command(Command::Camera(CameraCommand::Orbit(if steers { by.with_x(0.0) } else { by })));
        });
    }
}

pub fn unlock_pointer() {
    document().exit_pointer_lock();
}

#[wasm_bindgen]
extern "C" {
    /// web-sys drops the promise that newer browsers return, whose rejection would then be logged as an error.
    #[wasm_bindgen(extends = Element)]
    type Lockable;

    #[wasm_bindgen(method, catch, js_name = requestPointerLock)]
    fn request_lock(this: &Lockable) -> Result<JsValue, JsValue>;
}

fn lock_pointer(surface: &Element) {
    let Ok(answer) = surface.unchecked_ref::<Lockable>().request_lock() else { return };
    let answer = wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&answer));
    wasm_bindgen_futures::spawn_local(async { drop(answer.await) });
}
