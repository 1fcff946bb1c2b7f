//! Buttons and tabs.
//!
//! The pointer moves a button only among the three states of its family, plain or highlighted. So one that its window
//! has put in any other state, as it does a lamp, stays there.

use std::cell::Cell;
use std::rc::Rc;

use assets::ui::{ElementId, Property, State, Value};
use gloo::timers::callback::Timeout;
use leptos::ev;

use super::{Node, follow_pointer};

/// At rest, under the pointer, and pressed.
type Family = [State; 3];

const PLAIN: Family = [State::NORMAL, State::ROLLOVER, State::PRESSED];
const LIT: Family = [State::HIGHLIGHT, State::HIGHLIGHT_ROLLOVER, State::HIGHLIGHT_PRESSED];

pub(super) fn make(button: Node) {
    let follow = move |member: usize| {
        let family = [PLAIN, LIT].into_iter().find(|family| family.contains(&button.current_state()));
        if let Some(family) = family {
            button.set_state(if button.element().state(family[member]).is_some() { family[member] } else { family[0] });
        }
    };
    if button.current_state() == State::NONE {
        button.set_state(State::NORMAL);
    }
    announce(button);
    button.set_attribute("type", Some("button"));
    button
        .on(ev::pointerenter, move |_| follow(1))
        .on(ev::pointerleave, move |_| follow(0))
        .on(ev::pointerup, move |_| follow(1));
    // A click leaves the keyboard where it was.
    button.on(ev::mousedown, |event| event.prevent_default());
    button.on(ev::pointerdown, move |event| {
        if event.button() == 0 {
            follow(2);
            if button.flag(Property::REPEATS) {
                let held = Rc::new(Cell::new(true));
                repeat(button, Property::REPEAT_DELAY, 0.5, held.clone());
                follow_pointer(|_| {}, move |_| held.set(false));
            }
        }
    });
}

fn repeat(button: Node, delay: Property, default: f32, held: Rc<Cell<bool>>) {
    let seconds =
        button.property(delay).and_then(|delay| delay.float()).filter(|&seconds| seconds > 0.0).unwrap_or(default);
    button.inner().timer.set(Some(Timeout::new((seconds * 1000.0) as u32, move || {
        if held.get() {
            button.dom().click();
            repeat(button, Property::REPEAT_INTERVAL, 0.1, held);
        }
    })));
}

/// Tells assistive tools what the picture shows.
pub(super) fn announce(button: Node) {
    if button.element().widget.is_button() {
        button.set_attribute("aria-pressed", LIT.contains(&button.current_state()).then_some("true"));
        button.set_attribute("aria-disabled", (button.current_state() == State::GHOSTED).then_some("true"));
    }
}

impl Node {
    /// Not called while the element is ghosted.
    pub fn on_click(self, act: impl Fn() + 'static) -> Self {
        self.catch_pointer();
        self.on(ev::click, move |_| {
            if self.current_state() != State::GHOSTED {
                act();
            }
        })
    }

    /// Ticks a checkbox, or lights a button.
    pub fn set_lit(self, lit: bool) {
        if lit != LIT.contains(&self.current_state()) {
            self.set_state(if lit { State::HIGHLIGHT } else { State::NORMAL });
        }
    }

    pub fn set_enabled(self, enabled: bool) {
        if enabled == (self.current_state() == State::GHOSTED) {
            self.set_state(if enabled { State::NORMAL } else { State::GHOSTED });
        }
    }

    /// Each tab of a tabbed panel, with its page.
    pub fn tabs(self) -> Vec<(Node, Node)> {
        let table = self.property(Property::TABS);
        let part = |entry: &Value, member| Some(self.bare_child(entry.member(member)?.id::<ElementId>()?));
        table
            .iter()
            .flat_map(Value::list)
            .filter_map(|entry| part(entry, Property::TAB).zip(part(entry, Property::TAB_PAGE)))
            .collect()
    }

    pub fn open_tab(self, open: usize) {
        for (index, (tab, page)) in self.tabs().into_iter().enumerate() {
            tab.set_state(if index == open { State::OPEN } else { State::CLOSED });
            tab.set_attribute("aria-selected", Some(if index == open { "true" } else { "false" }));
            page.set_visible(index == open);
        }
    }
}

pub(super) fn make_tabs(panel: Node) {
    let is_default = |entry: &Value| entry.member(Property::TAB_IS_DEFAULT).is_some_and(Value::is_true);
    let tabs = panel.tabs();
    if tabs.iter().all(|(tab, _)| tab.current_state() != State::OPEN) {
        panel.open_tab(
            panel.property(Property::TABS).and_then(|table| table.list().iter().position(is_default)).unwrap_or(0),
        );
    }
    for (index, (tab, _)) in tabs.into_iter().enumerate() {
        tab.on_click(move || panel.open_tab(index)).set_attribute("role", Some("tab"));
    }
}
