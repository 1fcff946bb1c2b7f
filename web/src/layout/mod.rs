//! Shows the dats' layouts as DOM.
//!
//! A window is a function that asks for its [`Node`] and binds the elements under it:
//!
//! ```ignore
//! let window = layout::window(power_bar::ROOT).visible(is_charging);
//! window.child(power_bar::METER).level(power).tooltip(|| "Power".into());
//! ```
//!
//! Each binding is a Leptos effect, so it touches the DOM only when what it read has changed. An element gets its DOM
//! when it is first shown or asked for, which keeps retail's 1,870 elements down to those on screen.

mod bind;
mod button;
mod dialog;
mod floating;
mod hosts;
mod media;
mod node;
mod pictures;
mod pointer;
mod scale;
mod scroll;
mod style;
mod text;
mod tooltip;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use assets::ui::Interface;
pub use bind::Icon;
pub use dialog::{ask, tell};
pub use floating::{set_locked, window};
pub use hosts::{
    close_panel, environment_page, open_panel, own_environment_page, own_panel, panel, shown_panel, toggle_panel,
};
use leptos::prelude::*;
pub use node::Node;
pub use pointer::follow_pointer;

thread_local! {
    static INTERFACE: RefCell<Rc<Interface>> = RefCell::default();
    static ROOT: Cell<Option<Node>> = const { Cell::new(None) };
}

/// Puts up an empty screen, on which windows can be bound for as long as the calling component lives.
/// They remember their places under the name of `character`.
pub fn start(interface: Interface, character: String) -> Node {
    let screen = interface.hud.clone();
    INTERFACE.set(Rc::new(interface));
    let screen = Node::bare(&screen).fill_parent();
    screen.set_visible(true);
    ROOT.set(Some(screen));
    on_cleanup(pictures::clear);
    scale::start(screen);
    floating::start(character);
    hosts::start();
    tooltip::start();
    screen
}

pub fn interface() -> Rc<Interface> {
    INTERFACE.with_borrow(Rc::clone)
}

/// The element that holds every window.
pub fn screen() -> Node {
    ROOT.get().unwrap_or_else(Node::absent)
}
