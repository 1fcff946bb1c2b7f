//! The radar. Blips are pixels on a canvas, so moving creatures write nothing to the DOM.

mod dial;

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use assets::ui::State;
use assets::ui::elements::radar;
use game::{Game, SelectCommand, SetOption};
use glam::Vec2;
use leptos::ev;
use leptos::prelude::*;
use protocol::CharacterOption;
use web_sys::MouseEvent;

use self::dial::Dial;
use crate::client;
use crate::layout::{self, Node};

const REFRESH: Duration = Duration::from_millis(25);

pub fn bind() {
    let window = layout::window(radar::ROOT);
    let face = window.child(radar::DIAL);
    let (heading, coordinates) = (RwSignal::new(0.0), RwSignal::new(None));
    let dial = StoredValue::new_local(Dial::over(face));
    let refresh = move || {
        client::read(|game| {
            dial.update_value(|dial| dial.iter_mut().for_each(|dial| dial.draw(game)));
            set_if_changed(heading, game.heading());
            set_if_changed(coordinates, game.coordinates());
        });
    };
    if let Ok(timer) = set_interval_with_handle(refresh, REFRESH) {
        on_cleanup(move || timer.clear());
    }

    window
        .child(radar::COORDINATES)
        .visible(move || client::option(CharacterOption::SHOW_COORDINATES_BY_THE_RADAR))
        .text(move || coordinates.get().map(|at| at.to_string()).unwrap_or_default());
    for (quarter, id) in (0u8..).zip(radar::COMPASS) {
        compass_letter(window.child(id), face, move || f32::from(quarter) * FRAC_PI_2 - heading.get());
    }

    let pointed_at = move |event: &MouseEvent| client::read(|game| dial::blip_at(game, face.pointer_at(event)));
    face.catch_pointer();
    face.on(ev::click, move |event| {
        pointed_at(&event).into_iter().for_each(|id| client::send(SelectCommand::Click(Some(id))))
    });
    face.on(ev::mousemove, move |event| {
        let name = |game: &Game| Some(game.object(pointed_at(&event)?)?.name());
        face.set_tooltip(&client::read(name).unwrap_or_default());
    });

    let locked = || client::option(CharacterOption::LOCK_UI);
    Effect::new(move || layout::set_locked(locked()));
    window.child(radar::HANDLE).visible(move || !locked());
    window
        .child(radar::LOCK)
        .state(move || if locked() { State::UI_LOCKED } else { State::UI_UNLOCKED })
        .on_click(move || client::send(SetOption(CharacterOption::LOCK_UI, !locked())));
}

fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

/// A letter keeps its authored distance from the centre. `bearing` is clockwise from the top.
fn compass_letter(letter: Node, face: Node, bearing: impl Fn() -> f32 + 'static) {
    let half = |node: Node| Vec2::new(node.element().rect.width as f32, node.element().rect.height as f32) / 2.0;
    let middle = |node: Node| Vec2::new(node.element().rect.x as f32, node.element().rect.y as f32) + half(node);
    let (origin, distance) = (middle(face) - half(letter), middle(letter).distance(middle(face)));
    Effect::new(move || {
        let place = (origin + Vec2::from_angle(bearing()).rotate(Vec2::NEG_Y) * distance).round();
        letter.move_to(place.x as i32, place.y as i32);
    });
}
