//! The bar that fills while a jump is being readied.

use assets::ui::State;
use assets::ui::elements::power_bar::*;
use gloo::timers::callback::Interval;
use leptos::prelude::*;

use crate::keys::{self, Binding, Stroke};
use crate::{client, layout};

const STEP_MS: u32 = 30;

pub fn bind() {
    let power = RwSignal::new(None);
    let timer = StoredValue::new_local(None);
    keys::on(move |binding, stroke| {
        if binding == Binding::Jump {
            let follow = move || power.set(client::read(|game| game.movement().jump_power()));
            timer.set_value((stroke == Stroke::Press).then(|| Interval::new(STEP_MS, follow)));
            power.set(None);
        }
    });
    layout::window(ROOT).when_shown(
        move || power.read().is_some(),
        move |window| {
            window.child(METER).level(move || power.get().unwrap_or(0.0)).set_state(State::JUMP_POWER);
            window.bare_child(SECOND_METER).set_visible(false);
        },
    );
}
