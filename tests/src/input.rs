//! Mouse and key events, as the operating system would deliver them.

use serde_json::json;

use crate::Page;
use crate::page::visible;

/// CSS pixels from the top left of the page.
pub type Point = (f64, f64);

/// Where to point: a [`Point`], or the middle of a selector's first visible match, which is waited for.
pub trait Target {
    #[track_caller]
    fn locate(&self, page: &Page) -> Point;
}

impl Target for Point {
    fn locate(&self, _: &Page) -> Point {
        *self
    }
}

impl<Selector: AsRef<str> + ?Sized> Target for &Selector {
    fn locate(&self, page: &Page) -> Point {
        page.middle_of(&visible(self.as_ref()))
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Button {
    Left = 1,
    Right = 2,
    Middle = 4,
}

/// The state of the mouse and the modifier keys, in DevTools' bits.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Held {
    at: Point,
    button: Option<Button>,
    modifiers: u8,
}

const SHIFT: u8 = 8;

impl Page {
    #[track_caller]
    fn middle_of(&self, element: &str) -> Point {
        self.wait_for(element);
        self.eval(&format!(
            "{{ const e = {element}; e.scrollIntoViewIfNeeded(); const r = e.getBoundingClientRect();
                [r.x + r.width / 2, r.y + r.height / 2] }}"
        ))
    }

    fn mouse(&self, kind: &str, button: Option<Button>, clicks: u32) {
        let Held { at: (x, y), modifiers, button: down } = self.held.get();
        let name = button.map_or("none".into(), |button| format!("{button:?}").to_lowercase());
        let event = json!({
            "type": kind, "x": x, "y": y, "button": name, "buttons": down.map_or(0, |button| button as u8),
            "clickCount": clicks, "modifiers": modifiers,
        });
        self.call("Input.dispatchMouseEvent", event);
    }

    #[track_caller]
    pub fn hover(&self, target: impl Target) {
        self.held.set(Held { at: target.locate(self), ..self.held.get() });
        self.mouse("mouseMoved", self.held.get().button, 0);
    }

    pub fn button_down(&self, button: Button) {
        self.change_button(button, true, 1);
    }

    pub fn button_up(&self, button: Button) {
        self.change_button(button, false, 1);
    }

    fn change_button(&self, button: Button, down: bool, clicks: u32) {
        self.held.set(Held { button: down.then_some(button), ..self.held.get() });
        self.mouse(if down { "mousePressed" } else { "mouseReleased" }, Some(button), clicks);
    }

    #[track_caller]
    fn clicks(&self, target: impl Target, button: Button, count: u32) {
        self.hover(target);
        for click in 1..=count {
            self.change_button(button, true, click);
            self.change_button(button, false, click);
        }
    }

    #[track_caller]
    pub fn click(&self, target: impl Target) {
        self.clicks(target, Button::Left, 1);
    }

    #[track_caller]
    pub fn double_click(&self, target: impl Target) {
        self.clicks(target, Button::Left, 2);
    }

    #[track_caller]
    pub fn right_click(&self, target: impl Target) {
        self.clicks(target, Button::Right, 1);
    }

    /// Clicks the last visible, enabled element whose whole text is `text`.
    #[track_caller]
    pub fn click_text(&self, text: &str) {
        self.click(self.middle_of(&format!(
            "[...document.body.querySelectorAll('*')].findLast(e => e.textContent.trim() == {}
                && e.checkVisibility({{visibilityProperty: true}}) && !e.closest(':disabled'))",
            json!(text)
        )));
    }

    /// Presses at `from` and moves to `to`, leaving the button down.
    #[track_caller]
    pub fn begin_drag(&self, from: impl Target, to: impl Target) {
        let (from, to) = (from.locate(self), to.locate(self));
        self.hover(from);
        self.button_down(Button::Left);
        for part in [0.5, 0.95, 1.0] {
            self.hover((from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part));
        }
    }

    #[track_caller]
    pub fn drag(&self, from: impl Target, to: impl Target) {
        self.begin_drag(from, to);
        self.button_up(Button::Left);
    }

    pub fn wheel(&self, delta: f64) {
        let (x, y) = self.held.get().at;
        self.call(
            "Input.dispatchMouseEvent",
            json!({ "type": "mouseWheel", "x": x, "y": y, "deltaX": 0, "deltaY": delta }),
        );
    }

    /// `code` is a `KeyboardEvent.code`, such as `KeyW`, `F12` or `ShiftLeft`.
    pub fn key_down(&self, code: &str) {
        self.key(code, true);
    }

    pub fn key_up(&self, code: &str) {
        self.key(code, false);
    }

    /// Presses and releases a key, or a chord such as `ShiftLeft+Escape`.
    pub fn press(&self, chord: &str) {
        chord.split('+').for_each(|code| self.key_down(code));
        chord.rsplit('+').for_each(|code| self.key_up(code));
    }

    fn key(&self, code: &str, down: bool) {
        let mut held = self.held.get();
        let (key, virtual_key, modifier) = describe_key(code);
        held.modifiers = if down { held.modifiers | modifier } else { held.modifiers & !modifier };
        self.held.set(held);
        let typed = match key.as_str() {
            _ if !down || held.modifiers & !SHIFT != 0 => "",
            "Enter" => "\r",
            letter if letter.len() == 1 => letter,
            _ => "",
        };
        let event = json!({
            "type": if down { "keyDown" } else { "keyUp" }, "code": code, "key": key, "text": typed,
            "windowsVirtualKeyCode": virtual_key, "modifiers": held.modifiers,
        });
        self.call("Input.dispatchKeyEvent", event);
    }

    /// Puts text in the focused field all at once, as pasting does.
    pub fn insert_text(&self, text: &str) {
        self.call("Input.insertText", json!({ "text": text }));
    }

    /// Replaces a field's text.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.click(selector);
        self.press("ControlLeft+KeyA");
        self.insert_text(text);
    }
}

/// A key's `KeyboardEvent.key`, its virtual key code (which the browser's own editing goes by) and its modifier bit.
fn describe_key(code: &str) -> (String, u8, u8) {
    if let Some(letter) = code.strip_prefix("Key").or(code.strip_prefix("Digit")) {
        return (letter.to_lowercase(), letter.as_bytes()[0], 0);
    }
    let (key, virtual_key, modifier) = match code {
        "AltLeft" => ("Alt", 18, 1),
        "ControlLeft" => ("Control", 17, 2),
        "ShiftLeft" => ("Shift", 16, SHIFT),
        "Space" => (" ", 32, 0),
        "Backspace" => (code, 8, 0),
        "Tab" => (code, 9, 0),
        "Enter" => (code, 13, 0),
        "Escape" => (code, 27, 0),
        "ArrowLeft" => (code, 37, 0),
        "ArrowUp" => (code, 38, 0),
        "ArrowRight" => (code, 39, 0),
        "ArrowDown" => (code, 40, 0),
        _ => (code, 0, 0),
    };
    (key.to_owned(), virtual_key, modifier)
}
