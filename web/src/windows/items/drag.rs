//! Dragging an item or a spell.
//!
//! Whatever takes drops registers a function that, given what is dragged and where it is, makes an [`Offer`]. The offer
//! under the pointer shows its hint, and the one under the release is carried out.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use assets::ui::{Picture, State};
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::Thing;
use crate::layout::{self, Node, follow_pointer};
use crate::listeners::{self, Listeners};
use crate::{audio, keys};

/// A press that moves less than this many pixels is a click.
const THRESHOLD: i32 = 4;
const ICON_SIDE: i32 = 32;

pub struct Offer {
    /// The element that shows whether the drop will be taken, and the state in which it does.
    pub hint: Option<(Node, State)>,
    /// Called even for a drop that is refused, so that the game can say why.
    pub drop: Box<dyn FnOnce()>,
}

type Target = dyn Fn(Thing, &web_sys::Element, &PointerEvent) -> Option<Offer>;

thread_local! {
    static TARGETS: Listeners<Target> = Listeners::default();
    /// When the last drag was let go, on the events' clock.
    static RELEASED: Cell<f64> = const { Cell::new(0.0) };
}

/// The browser also reports a click for the second half of a double click, and for a drag that ends where it began.
pub fn is_single_click(click: &web_sys::MouseEvent) -> bool {
    click.detail() < 2 && click.time_stamp() != RELEASED.get()
}

/// Takes drops for as long as the calling component lives. `offer` is told the DOM element under the pointer.
pub(super) fn take_anywhere(offer: Rc<Target>) {
    listeners::add(&TARGETS, offer);
}

/// Takes drops on one DOM element, and on all within it.
pub fn take_drops(area: web_sys::HtmlElement, offer: impl Fn(Thing, &PointerEvent) -> Option<Offer> + 'static) {
    take_anywhere(Rc::new(move |thing, under, pointer| {
        area.contains(Some(under)).then(|| offer(thing, pointer)).flatten()
    }));
}

pub(super) fn element_under(pointer: &web_sys::MouseEvent) -> Option<web_sys::Element> {
    document().element_from_point(pointer.client_x() as f32, pointer.client_y() as f32)
}

fn offer_at(thing: Thing, pointer: &PointerEvent) -> Option<Offer> {
    let under = element_under(pointer)?;
    listeners::all(&TARGETS).iter().rev().find_map(|offer| offer(thing, &under, pointer))
}

/// How far a drag has come. Its source is told of each stage.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Lifted,
    /// It was dropped on something that made an offer, or the drag was called off.
    Over,
    /// It was dropped where nothing wanted it.
    Discarded,
}

enum Drag {
    Pressed { x: i32, y: i32 },
    Moving { icon: Node, hint: Option<(Node, State)>, owner: Owner },
    Ended,
}

impl Drag {
    fn show_hint(&mut self, wanted: Option<(Node, State)>) {
        if let Self::Moving { hint, .. } = self
            && *hint != wanted
        {
            let before = std::mem::replace(hint, wanted).map(|(node, _)| (node, State::HINT_NONE));
            for (node, state) in before.into_iter().chain(wanted) {
                node.set_state(state);
                node.set_visible(state != State::HINT_NONE);
            }
        }
    }

    /// Returns whether something was being carried.
    fn end(&mut self) -> bool {
        self.show_hint(None);
        let Self::Moving { owner, .. } = std::mem::replace(self, Self::Ended) else { return false };
        owner.cleanup();
        true
    }
}

/// Call it on a press. If the pointer then moves away, `thing` is dragged, shown as `picture`.
pub fn begin(press: &PointerEvent, thing: Thing, picture: Option<Picture>, staged: impl Fn(Stage) + 'static) {
    if press.button() != 0 {
        return;
    }
    let (x, y) = layout::screen().pointer_at(press);
    let drag = Rc::new(RefCell::new(Drag::Pressed { x, y }));
    let staged = Rc::new(staged);
    let (moving, told) = (drag.clone(), staged.clone());
    let moved = move |pointer: &PointerEvent| {
        let (at_x, at_y) = layout::screen().pointer_at(pointer);
        if matches!(*moving.borrow(), Drag::Pressed { x, y } if (at_x - x).abs().max((at_y - y).abs()) >= THRESHOLD) {
            let (cancelled, told_of_cancel) = (Rc::downgrade(&moving), told.clone());
            moving.replace(lift(picture, move || {
                let carried = cancelled.upgrade().is_some_and(|drag| drag.borrow_mut().end());
                told_of_cancel(Stage::Over);
                carried
            }));
            told(Stage::Lifted);
        }
        let mut drag = moving.borrow_mut();
        if let Drag::Moving { icon, .. } = *drag {
            icon.set_style("translate", &format!("{}px {}px", at_x - ICON_SIDE / 2, at_y - ICON_SIDE / 2));
            drag.show_hint(offer_at(thing, pointer).and_then(|offer| offer.hint));
        }
    };
    follow_pointer(moved, move |release| {
        if drag.borrow_mut().end() {
            RELEASED.set(release.map_or(0.0, |release| release.time_stamp()));
            let offer = release.map(|release| offer_at(thing, release));
            staged(if matches!(offer, Some(None)) { Stage::Discarded } else { Stage::Over });
            offer.flatten().into_iter().for_each(|offer| (offer.drop)());
        }
    });
}

/// Puts the icon on the screen, and lets Escape call the drag off.
fn lift(picture: Option<Picture>, cancel: impl Fn() -> bool + 'static) -> Drag {
    let owner = layout::screen().own(Owner::new);
    let icon = owner.with(|| {
        keys::on_cancel(cancel);
        Node::blank(ICON_SIDE, ICON_SIDE)
    });
    audio::interface(protocol::Sound::UI_ICON_PICK_UP);
    icon.set_picture(
        picture.map(|picture| if let Picture::Item(item) = picture { Picture::Dragged(item) } else { picture }),
    );
    icon.dom().set_class_name("el dragged");
    layout::screen().dom().append_child(&icon.dom()).ok();
    Drag::Moving { icon, hint: None, owner }
}
