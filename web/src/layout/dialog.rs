//! Questions and messages, in the dats' dialog boxes. Each is up for as long as the component that opened it lives.

use assets::ui::ElementId;
use assets::ui::elements::{message_dialog, question_dialog};
use leptos::prelude::*;

use super::Node;
use crate::keys;

/// Asks for a yes or a no. Escape says no.
pub fn ask(text: &str, answer: impl Fn(bool) + Clone + 'static) {
    let dialog = open(question_dialog::ROOT, text);
    let (yes, no) = (answer.clone(), answer.clone());
    dialog.child(question_dialog::YES).on_click(move || yes(true));
    dialog.child(question_dialog::NO).on_click(move || no(false));
    on_escape(move || answer(false));
}

pub fn tell(text: &str, dismiss: impl Fn() + Clone + 'static) {
    open(message_dialog::ROOT, text).child(message_dialog::OK).on_click(dismiss.clone());
    on_escape(dismiss);
}

fn on_escape(act: impl Fn() + 'static) {
    keys::on_cancel(move || {
        act();
        true
    });
}

fn open(root: ElementId, text: &str) -> Node {
    let dialog = Node::bare(&super::interface().dialog(root).cloned().unwrap_or_default()).fill_parent();
    dialog.set_visible(true);
    dialog.dom().set_class_name("el dialog");
    super::screen().dom().append_child(&dialog.dom()).ok();
    let popup = dialog.child(question_dialog::BOX);
    let label = popup.child(question_dialog::TEXT);
    popup.set_attribute("role", Some("dialog"));
    popup.catch_pointer();
    let (width, height) = untrack(|| popup.fit(label, text, label.element().rect.width - 1, false));
    popup.set_style("left", &format!("calc(50% - {}px)", width / 2));
    popup.set_style("top", &format!("calc(50% - {}px)", height / 2));
    dialog
}
