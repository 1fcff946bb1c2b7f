//! Turns key events into bindings.
//!
//! A key is released as whatever it was pressed as, wherever the focus and the modifiers have gone since. So a run
//! goes on while the player types, and ends when its key comes up or the window loses the focus.

mod gamepad;
mod table;

use std::cell::RefCell;
use std::rc::Rc;

use leptos::ev;
use leptos::prelude::*;
pub use table::{Binding, Entry, GROUPS, Group};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::listeners::{self, Listeners};
use crate::settings;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Press,
    Release,
}

thread_local! {
    static LISTENERS: Listeners<dyn Fn(Binding, Stroke)> = Listeners::default();
    static CANCELLERS: Listeners<dyn Fn() -> bool> = Listeners::default();
    /// By key code.
    static HELD: RefCell<Vec<(String, Binding)>> = RefCell::default();
}

/// Hears every binding, for as long as the calling component lives. Held keys do not repeat.
pub fn on(listener: impl Fn(Binding, Stroke) + 'static) {
    listeners::add(&LISTENERS, Rc::new(listener));
}

pub fn on_press(wanted: Binding, listener: impl Fn() + 'static) {
    on(move |binding, stroke| {
        if (binding, stroke) == (wanted, Stroke::Press) {
            listener();
        }
    });
}

/// Offers to handle Escape. The newest offer is asked first, and one that returns true ends the asking.
pub fn on_cancel(cancel: impl Fn() -> bool + 'static) {
    listeners::add(&CANCELLERS, Rc::new(cancel));
}

/// Acts as if a key went down or came up.
pub fn strike(binding: Binding, stroke: Stroke) {
    let cancelled = || listeners::all(&CANCELLERS).iter().rev().any(|cancel| cancel());
    if (binding, stroke) != (Binding::Cancel, Stroke::Press) || !cancelled() {
        listeners::all(&LISTENERS).iter().for_each(|listener| listener(binding, stroke));
    }
}

impl Entry {
    /// The player's own chords, or the default ones, with spaces between.
    pub fn chords(&self) -> String {
        settings::load(self.setting).unwrap_or_else(|| self.default.to_owned())
    }

    /// The binding's name for scripts, such as `TurnLeft`.
    pub fn name(&self) -> &'static str {
        self.setting.trim_start_matches("key.")
    }

    /// Its first chord, as a keyboard shows it.
    pub fn key_name(&self) -> String {
        const CAPS: [(&str, &str); 14] = [
            ("Key", ""),
            ("Digit", ""),
            ("Arrow", ""),
            ("Numpad", "Keypad "),
            ("ShiftLeft", "Shift"),
            ("Quote", "'"),
            ("BracketLeft", "["),
            ("BracketRight", "]"),
            ("Backslash", "\\"),
            ("Slash", "/"),
            ("Semicolon", ";"),
            ("Comma", ","),
            ("Period", "."),
            ("Equal", "="),
        ];
        let first = self.chords().split_whitespace().next().unwrap_or("None").to_owned();
        CAPS.iter().fold(first, |name, (code, cap)| name.replace(code, cap))
    }

    /// Makes `chord` this binding's only one, taking it from any other.
    pub fn rebind(&self, chord: &str) {
        if let Some(other) = bound_to(chord).map(Binding::entry) {
            let left: Vec<_> = other.chords().split(' ').filter(|bound| *bound != chord).map(str::to_owned).collect();
            settings::store(other.setting, Some(left.join(" ")));
        }
        settings::store(self.setting, Some(chord.to_owned()));
    }
}

impl Binding {
    pub fn entry(self) -> &'static Entry {
        entries().nth(self as usize).expect("the table lists every binding, in order")
    }
}

pub fn entries() -> impl Iterator<Item = &'static Entry> {
    GROUPS.iter().flat_map(|group| group.entries)
}

pub fn restore_defaults() {
    entries().for_each(|entry| settings::store(entry.setting, None));
}

/// A key with the modifiers that were held, such as `Alt+KeyA`.
pub fn chord(event: &KeyboardEvent) -> String {
    let code = event.code();
    let modifiers =
        [(event.ctrl_key() || event.meta_key(), "Control"), (event.alt_key(), "Alt"), (event.shift_key(), "Shift")];
    let held = modifiers.into_iter().filter(|(down, name)| *down && !code.starts_with(name)).map(|(_, name)| name);
    held.chain([code.as_str()]).collect::<Vec<_>>().join("+")
}

fn bound_to(chord: &str) -> Option<Binding> {
    entries().find(|entry| entry.chords().split(' ').any(|bound| bound == chord)).map(|entry| entry.binding)
}

/// Listens to the keyboard for as long as the calling component lives.
pub fn capture() {
    gamepad::capture();
    let handles = [
        window_event_listener(ev::keydown, |event| key_down(&event)),
        window_event_listener(ev::keyup, |event| release(|code| code == event.code())),
        window_event_listener(ev::blur, |_| release(|_| true)),
    ];
    on_cleanup(move || {
        handles.into_iter().for_each(WindowListenerHandle::remove);
        HELD.take();
    });
}

fn key_down(event: &KeyboardEvent) {
    let code = event.code();
    if HELD.with_borrow(|held| held.iter().any(|(key, _)| *key == code)) {
        // Its repeats must not be typed into a field that took the focus meanwhile.
        return event.prevent_default();
    }
    if event.repeat() || event.default_prevented() || belongs_to_focus(event, &code) {
        return;
    }
    // Shift alone also means "walk", so it does not spoil another key.
    let chord = chord(event);
    if let Some(binding) = bound_to(&chord).or_else(|| bound_to(&chord.replace("Shift+", ""))) {
        event.prevent_default();
        HELD.with_borrow_mut(|held| held.push((code, binding)));
        strike(binding, Stroke::Press);
    }
}

/// A field takes all but the function keys, and Escape leaves it. A control reached by Tab takes its usual keys.
fn belongs_to_focus(event: &KeyboardEvent, code: &str) -> bool {
    let Some(focus) = event.target().and_then(|target| target.dyn_into::<Element>().ok()) else { return false };
    let is = |selector| focus.matches(selector).unwrap_or(false);
    let typing = is("input:not([type=checkbox], [type=radio], [type=range]), textarea, select");
    if code == "Escape" && is(":focus-visible") {
        focus.unchecked_ref::<web_sys::HtmlElement>().blur().ok();
        return typing;
    }
    let function_key = code.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok());
    let operates = matches!(code, "Tab" | "Enter" | "Space") || code.starts_with("Arrow");
    (typing && !function_key) || (operates && is(":focus-visible"))
}

fn release(is_up: impl Fn(&str) -> bool) {
    let released: Vec<_> = HELD.with_borrow_mut(|held| held.extract_if(.., |(code, _)| is_up(code)).collect());
    for (_, binding) in released {
        if HELD.with_borrow(|held| held.iter().all(|(_, other)| *other != binding)) {
            strike(binding, Stroke::Release);
        }
    }
}
