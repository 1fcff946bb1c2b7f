//! A gamepad in the standard layout, as so many keys. Browsers give no events for its buttons, so it is polled.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::Binding::{self, *};
use super::{Stroke, strike};

const POLL: Duration = Duration::from_millis(16);
/// How far a stick must lean to count.
const LEAN: f64 = 0.4;

/// A, B, X, Y; bumpers; triggers; back, start; stick presses; pad up, down, left, right.
const BUTTONS: [Binding; 16] = [
    Jump,
    Cancel,
    Use,
    ToggleCombat,
    PreviousMonster,
    NextMonster,
    AttackLow,
    AttackMedium,
    Map,
    Inventory,
    Autorun,
    ResetCamera,
    NearestObject,
    PickUp,
    PreviousObject,
    NextObject,
];

/// The left stick across and down, then the right: each as its two ends.
const AXES: [[Binding; 2]; 4] =
    [[StepLeft, StepRight], [Forward, Backward], [TurnLeft, TurnRight], [OrbitDown, OrbitUp]];

pub fn capture() {
    let connected = RwSignal::new(pads().next().is_some());
    let handles = [
        window_event_listener_untyped("gamepadconnected", move |_| connected.set(true)),
        window_event_listener_untyped("gamepaddisconnected", move |_| connected.set(pads().next().is_some())),
    ];
    on_cleanup(move || handles.into_iter().for_each(WindowListenerHandle::remove));

    let held = StoredValue::new(Vec::new());
    let poll = move || {
        let now: Vec<_> =
            pads().filter(|_| document().has_focus().unwrap_or(false)).flat_map(|pad| pressed(&pad)).collect();
        let before = held.try_update_value(|held| std::mem::replace(held, now.clone())).unwrap_or_default();
        before.iter().filter(|it| !now.contains(it)).for_each(|&binding| strike(binding, Stroke::Release));
        now.iter().filter(|it| !before.contains(it)).for_each(|&binding| strike(binding, Stroke::Press));
    };
    Effect::new(move || {
        untrack(poll);
        if let Some(timer) = connected.get().then(|| set_interval_with_handle(poll, POLL).ok()).flatten() {
            on_cleanup(move || timer.clear());
        }
    });
}

fn pads() -> impl Iterator<Item = Gamepad> {
    let slots = window().navigator().get_gamepads().into_iter().flatten();
    slots.filter(|slot| slot.is_object()).map(JsCast::unchecked_into)
}

fn pressed(pad: &Gamepad) -> Vec<Binding> {
    let buttons = pad.buttons().into_iter().zip(BUTTONS);
    let buttons = buttons.filter(|(button, _)| button.unchecked_ref::<GamepadButton>().pressed()).map(|(_, it)| it);
    let sticks = pad.axes().into_iter().zip(AXES).filter_map(|(axis, ends)| {
        axis.as_f64().filter(|lean| lean.abs() > LEAN).map(|lean| ends[usize::from(lean > 0.0)])
    });
    buttons.chain(sticks).collect()
}
