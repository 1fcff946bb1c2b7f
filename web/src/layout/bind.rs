//! Ties elements to Leptos: each binding is an effect, and lasts as long as the component that made it.

use assets::ui::{Picture, State};
use gloo::events::{EventListener, EventListenerOptions};
use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::Node;

macro_rules! bindings {
    ($($name:ident: $type:ty => |$node:ident, $value:ident| $set:expr;)+) => {$(
        pub fn $name(self, read: impl Fn() -> $type + 'static) -> Self {
            let $node = self;
            run_effect(Box::new(move || {
                let $value = read();
                untrack(|| $set);
            }));
            self
        }
    )+};
}

/// Not generic, so that the many bindings share one copy of Leptos's machinery.
fn run_effect(effect: Box<dyn Fn()>) {
    Effect::new(effect);
}

impl Node {
    bindings! {
        text: String => |node, text| node.set_text(&text);
        tooltip: String => |node, text| node.set_tooltip(&text);
        visible: bool => |node, visible| node.set_visible(visible);
        lit: bool => |node, lit| node.set_lit(lit);
        enabled: bool => |node, enabled| node.set_enabled(enabled);
        state: State => |node, state| node.set_state(state);
        level: f32 => |node, level| node.set_level(level);
        picture: Option<Picture> => |node, picture| node.set_picture(picture);
    }

    /// Binds the element's visibility, and leaves the rest to be bound when it is first shown.
    pub fn when_shown(self, is_shown: impl Fn() -> bool + 'static, bind: impl FnOnce(Node) + 'static) {
        let bind = std::cell::Cell::new(Some(bind));
        run_effect(Box::new(move || {
            let shown = is_shown();
            self.set_visible(shown);
            if let Some(bind) = shown.then(|| bind.take()).flatten() {
                self.own(|| untrack(|| bind(self.grow())));
            }
        }));
    }

    pub fn set_picture(self, picture: Option<Picture>) {
        self.inner().canvas.show(picture);
    }

    /// Hears an event on the element or under it, for as long as the element lasts.
    pub fn on<E: EventDescriptor<EventType: JsCast>>(
        self,
        event: E,
        mut hear: impl FnMut(E::EventType) + 'static,
    ) -> Self {
        self.listen(event.name(), Box::new(move |event| hear(event.clone().unchecked_into())));
        self
    }

    fn listen(self, name: std::borrow::Cow<'static, str>, mut hear: Box<dyn FnMut(&web_sys::Event)>) {
        let (inner, options) = (self.inner(), EventListenerOptions::enable_prevent_default());
        let listener = EventListener::new_with_options(&inner.dom, name, options, move |event| untrack(|| hear(event)));
        inner.listeners.borrow_mut().push(listener);
    }

    /// Shows a view of the window's own as the element's content, in its font, and scrolled by its bar if it has one.
    pub fn mount<V: IntoView + 'static>(self, view: impl FnOnce() -> V + 'static) -> Self {
        self.set_text("");
        mount_in(self.paper(), Box::new(|| view().into_any()));
        self
    }

    /// Lays a view over the element, outside its content: a figure, or a control that the layout does not have.
    pub fn overlay<V: IntoView + 'static>(self, view: impl FnOnce() -> V + 'static) -> Self {
        mount_in(self.dom(), Box::new(|| view().into_any()));
        self
    }

    pub fn parent(self) -> Option<Node> {
        self.inner().parent
    }

    /// Puts a copy of a template at the end of the element's content.
    pub fn append(self, child: Node) {
        self.paper().append_child(&child.dom()).ok();
    }

    /// Lets a copy of a template stand in a view.
    pub fn view(self) -> impl IntoView {
        let holder = NodeRef::<leptos::html::Div>::new();
        holder.on_load(move |holder| drop(holder.append_child(&self.dom())));
        view! { <div class="holder" node_ref=holder></div> }
    }
}

pub(super) fn mount_in(parent: web_sys::HtmlElement, view: Box<dyn FnOnce() -> AnyView>) {
    StoredValue::new_local(leptos::mount::mount_to(parent, view));
}

/// An item's, spell's or component's icon, or other art of that size, for a view.
#[component]
pub fn Icon(#[prop(into)] picture: Signal<Picture>) -> impl IntoView {
    Node::blank(32, 32).picture(move || Some(picture.get())).view()
}
