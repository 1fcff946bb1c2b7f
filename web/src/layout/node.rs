//! One live element of a layout.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use assets::ui::{Element, ElementId, Property, Rect, State, Value, Widget};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use leptos::reactive::owner::WeakOwner;
use rustc_hash::FxHashSet;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::pictures::Canvas;
use super::{button, floating, media, scroll, style, text};

/// A handle that is free to copy. The element lasts as long as the component that made its root. Whatever is done to
/// one that has gone, or that the layout lacks, does nothing.
#[derive(Clone, Copy, PartialEq)]
pub struct Node(StoredValue<Rc<Inner>, LocalStorage>);

/// How much of an element has been made.
#[derive(Clone, Copy, PartialEq)]
enum Growth {
    /// Only a box for those descendants that are asked for.
    Bare,
    /// It gets its picture, text and children when it is first shown.
    Dormant,
    Grown,
}

pub(super) struct Inner {
    pub element: Arc<Element>,
    pub dom: HtmlElement,
    pub parent: Option<Node>,
    pub canvas: Rc<Canvas>,
    pub text: text::Slot,
    pub listeners: RefCell<Vec<EventListener>>,
    /// The next step of the media script, or a held button's next repeat.
    pub timer: Cell<Option<Timeout>>,
    owner: Option<WeakOwner>,
    /// As many as the element has.
    children: Vec<Cell<Option<Node>>>,
    growth: Cell<Growth>,
    state: Cell<State>,
    /// Overrides the layout's word on whether it is hidden.
    visible: Cell<Option<bool>>,
}

thread_local! {
    static NOWHERE: Rc<Inner> = Rc::new(Inner::new(Arc::default(), None, Growth::Bare));
    static REPORTED: RefCell<FxHashSet<ElementId>> = RefCell::default();
}

impl Inner {
    fn new(element: Arc<Element>, parent: Option<Node>, growth: Growth) -> Self {
        let dom = create(if element.widget.is_button() { "button" } else { "div" }, "el");
        dom.set_attribute("data-element", &element.id.to_string()).ok();
        let cover = element
            .property(Property::DRAWN_AFTER_CHILDREN)
            .is_some_and(Value::is_true)
            .then(|| create("div", "el cover"));
        cover.iter().for_each(|cover| drop(dom.append_child(cover)));
        Self {
            canvas: Canvas::new(cover.unwrap_or_else(|| dom.clone())),
            text: text::Slot::default(),
            listeners: RefCell::default(),
            timer: Cell::new(None),
            owner: Owner::current().map(|owner| owner.downgrade()),
            children: vec![Cell::new(None); element.children.len()],
            growth: Cell::new(growth),
            state: Cell::new(element.default_state),
            visible: Cell::new(None),
            element,
            dom,
            parent,
        }
    }
}

impl Drop for Inner {
    fn drop(&mut self) {
        self.dom.remove();
    }
}

pub(super) fn create(tag: &str, class: &str) -> HtmlElement {
    let dom = document().create_element(tag).expect("the tag is a valid name");
    dom.set_class_name(class);
    dom.unchecked_into()
}

impl Node {
    /// A copy of a template, such as a list's row. It is yet to be put somewhere, by [`Self::view`] or [`Self::append`].
    pub fn new(element: &Arc<Element>) -> Self {
        Self::bare(element).grow()
    }

    /// Like [`Self::new`], but it shows nothing save the descendants that are asked for.
    pub fn bare(element: &Arc<Element>) -> Self {
        Self::make(element.clone(), None)
    }

    /// A box of one's own, with nothing in it.
    pub fn blank(width: i32, height: i32) -> Self {
        Self::new(&Arc::new(Element { rect: Rect { x: 0, y: 0, width, height }, ..Element::default() }))
    }

    pub(super) fn absent() -> Self {
        Self::make(Arc::default(), None)
    }

    fn make(element: Arc<Element>, parent: Option<Node>) -> Self {
        let node = Self(StoredValue::new_local(Rc::new(Inner::new(element, parent, Growth::Bare))));
        style::place(node, parent.map(|parent| parent.element().rect));
        node.refresh();
        node
    }

    pub(super) fn inner(self) -> Rc<Inner> {
        self.0.try_get_value().unwrap_or_else(|| NOWHERE.with(Rc::clone))
    }

    /// Whatever `make` creates lasts as long as this node, not as long as the effect that is running.
    pub fn own<T>(self, make: impl FnOnce() -> T) -> T {
        match self.inner().owner.as_ref().and_then(WeakOwner::upgrade) {
            Some(owner) => owner.with(make),
            None => make(),
        }
    }

    pub fn element(self) -> Arc<Element> {
        self.inner().element.clone()
    }

    pub fn dom(self) -> HtmlElement {
        self.inner().dom.clone()
    }

    /// The descendant with this id. One that the layout lacks costs a line in the log.
    pub fn child(self, id: ElementId) -> Self {
        self.bare_child(id).grow()
    }

    /// Like [`Self::child`], but it shows nothing save the descendants that are asked for.
    pub fn bare_child(self, id: ElementId) -> Self {
        self.descendant(&|element| element.id == id).unwrap_or_else(|| {
            let parent = self.element().id;
            if parent != ElementId::default() && REPORTED.with_borrow_mut(|reported| reported.insert(id)) {
                log::warn!("the layout has no element {id} under {parent}");
            }
            self.own(Self::absent)
        })
    }

    /// A descendant that a layout need not have.
    pub fn find(self, id: ElementId) -> Option<Self> {
        self.descendant(&|element| element.id == id).map(Self::grow)
    }

    pub(super) fn descendant(self, wanted: &dyn Fn(&Element) -> bool) -> Option<Self> {
        Some(self.element().path_to(wanted)?.into_iter().fold(self, Self::nth))
    }

    fn nth(self, index: usize) -> Self {
        let inner = self.inner();
        inner.children[index].get().unwrap_or_else(|| {
            let child = self.own(|| Self::make(inner.element.children[index].clone(), Some(self)));
            let next = inner.children[index..].iter().find_map(Cell::get).map(|next| next.dom().into());
            inner.dom.insert_before(&child.dom(), next.as_ref()).ok();
            inner.children[index].set(Some(child));
            child
        })
    }

    pub(super) fn grow(self) -> Self {
        let inner = self.inner();
        if inner.growth.get() == Growth::Bare {
            inner.growth.set(Growth::Dormant);
        }
        if inner.growth.get() == Growth::Grown || inner.dom.hidden() {
            return self;
        }
        inner.growth.set(Growth::Grown);
        style::dress(self);
        text::dress(self);
        media::start(self);
        self.own(|| match inner.element.widget {
            Widget::METER => style::clip_fill(self),
            Widget::TABS => button::make_tabs(self),
            widget if widget.is_bar() => scroll::make_bar(self),
            widget if widget.is_button() => button::make(self),
            _ => scroll::link_bar(self),
        });
        for (index, child) in inner.element.children.iter().enumerate() {
            if inner.children[index].get().is_some() || !child.property(Property::HIDDEN).is_some_and(Value::is_true) {
                self.nth(index).grow();
            }
        }
        self.pass_state();
        self
    }

    pub(super) fn is_grown(self) -> bool {
        self.inner().growth.get() == Growth::Grown
    }

    /// A property as it is in the present state.
    pub fn property(self, property: Property) -> Option<Value> {
        let inner = self.inner();
        let own = inner.element.property_in(inner.state.get(), property).cloned();
        own.or_else(|| super::interface().defaults.get(property).cloned())
    }

    pub fn flag(self, property: Property) -> bool {
        self.property(property).is_some_and(|value| value.is_true())
    }

    pub fn integer(self, property: Property) -> Option<i32> {
        self.property(property)?.integer()
    }

    pub fn id<T: From<u32>>(self, property: Property) -> Option<T> {
        self.property(property)?.id()
    }

    pub fn current_state(self) -> State {
        self.inner().state.get()
    }

    pub fn set_state(self, state: State) {
        let inner = self.inner();
        let before = inner.state.replace(state);
        if before == state {
            return;
        }
        let has_properties = |state| inner.element.state(state).is_some_and(|look| !look.properties.0.is_empty());
        if self.is_grown() {
            media::enter(self, state);
            button::announce(self);
            self.pass_state();
        }
        if has_properties(before) || has_properties(state) {
            if self.is_grown() {
                style::dress(self);
                text::dress(self);
            }
            self.refresh();
        }
    }

    fn pass_state(self) {
        let (element, state) = (self.element(), self.current_state());
        if element.state(state).is_some_and(|look| look.passes_to_children) {
            (0..element.children.len()).for_each(|index| self.nth(index).grow().set_state(state));
        }
    }

    pub fn set_visible(self, visible: bool) {
        self.inner().visible.set(Some(visible));
        self.refresh();
    }

    fn refresh(self) {
        let inner = self.inner();
        let hidden = inner.visible.get().map_or_else(|| self.flag(Property::HIDDEN), |visible| !visible);
        if hidden != inner.dom.hidden() {
            inner.dom.set_hidden(hidden);
            if !hidden {
                floating::raise(if inner.growth.get() == Growth::Bare { self } else { self.grow() });
            }
        }
    }

    /// Writes an attribute, or removes it, unless it is so already.
    pub fn set_attribute(self, name: &str, value: Option<&str>) {
        let dom = self.dom();
        if dom.get_attribute(name).as_deref() != value {
            value.map_or_else(|| dom.remove_attribute(name), |value| dom.set_attribute(name, value)).ok();
        }
    }

    pub fn set_style(self, name: &str, value: &str) {
        self.dom().style().set_property(name, value).ok();
    }
}
