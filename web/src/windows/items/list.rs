//! A row or grid of cells. Each cell is an effect of its own, so a change to one item touches only its cells.

use std::cell::RefCell;
use std::rc::Rc;

use assets::ui::elements::cell;
use assets::ui::{ElementId, Property, State};
use game::DropTarget;
use leptos::ev;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::cell::Cell;
use super::drag::{self, Offer, Stage};
use super::{Face, Thing};
use crate::layout::Node;

/// A place in a list, and what is there.
#[derive(Clone, Copy)]
pub struct Spot {
    pub index: usize,
    pub thing: Option<Thing>,
}

/// What a list would do with something dropped on it: the hint to show, and the deed.
pub type Verdict = Option<(State, Box<dyn FnOnce()>)>;

/// Left as they are, the handlers treat an item as the inventory does, and take no drops.
pub struct CellList {
    node: Node,
    prototype: ElementId,
    face: Box<dyn Fn(Option<Thing>) -> Face>,
    click: Box<dyn Fn(Thing)>,
    double_click: Box<dyn Fn(Thing)>,
    discard: Box<dyn Fn(Thing)>,
    drop: Box<dyn Fn(Thing, Spot) -> Verdict>,
    slots: RefCell<Vec<Slot>>,
}

#[derive(Clone, Copy)]
struct Slot {
    node: Node,
    thing: RwSignal<Option<Thing>>,
    lifted: RwSignal<bool>,
}

impl CellList {
    /// Fills one of the dats' item lists, with the cells that it names.
    pub fn new(node: Node) -> Self {
        Self {
            node,
            prototype: node.element().cell_prototype().unwrap_or(cell::ROOT),
            face: Box::new(|thing| thing.map(Thing::face).unwrap_or_default()),
            click: Box::new(Thing::click),
            double_click: Box::new(Thing::activate),
            discard: Box::new(Thing::discard),
            drop: Box::new(|_, _| None),
            slots: RefCell::default(),
        }
    }

    /// A list for a view of one's own. It fills the nearest positioned box round it, wraps, and scrolls.
    pub fn loose() -> Self {
        let node = Node::blank(0, 0);
        node.dom().style().set_css_text("inset:0");
        node.catch_pointer();
        node.port().class_list().add_1("loose").ok();
        Self::new(node)
    }

    /// The cell to use if the list names none.
    pub fn prototype(self, prototype: ElementId) -> Self {
        Self { prototype: self.node.element().cell_prototype().unwrap_or(prototype), ..self }
    }

    /// Runs as an effect for each cell.
    pub fn face(self, face: impl Fn(Option<Thing>) -> Face + 'static) -> Self {
        Self { face: Box::new(face), ..self }
    }

    pub fn on_click(self, click: impl Fn(Thing) + 'static) -> Self {
        Self { click: Box::new(click), ..self }
    }

    pub fn on_double_click(self, double_click: impl Fn(Thing) + 'static) -> Self {
        Self { double_click: Box::new(double_click), ..self }
    }

    /// Hears of a thing that was dragged out and dropped where nothing wanted it.
    pub fn on_discard(self, discard: impl Fn(Thing) + 'static) -> Self {
        Self { discard: Box::new(discard), ..self }
    }

    pub fn on_drop(self, drop: impl Fn(Thing, Spot) -> Verdict + 'static) -> Self {
        Self { drop: Box::new(drop), ..self }
    }

    /// Takes drops of items as the game rules, given what each spot is to the game.
    pub fn drops_onto(self, target: impl Fn(Spot) -> DropTarget + 'static) -> Self {
        self.on_drop(move |thing, spot| thing.judge(target(spot)))
    }

    /// Shows one cell for each of `things`, which runs as an effect. A list that grows is padded with empty cells.
    pub fn show(self, things: impl Fn() -> Vec<Option<Thing>> + 'static) -> Node {
        Rc::new(self).start(Box::new(things))
    }

    fn start(self: Rc<Self>, things: Box<dyn Fn() -> Vec<Option<Thing>>>) -> Node {
        let node = self.node;
        let paper = node.paper();
        paper.class_list().add_1("cells").ok();
        match node.element().property(Property::COLUMNS).and_then(|columns| columns.integer()) {
            Some(columns @ 1..) => {
                paper.style().set_css_text(&format!("display:grid;grid-template-columns:repeat({columns},max-content)"))
            }
            Some(_) => paper.style().set_css_text("width:max-content"),
            None => {}
        }
        self.listen();
        Effect::new(move || {
            let things = things();
            untrack(|| self.fill(things));
        });
        node
    }

    fn fill(self: &Rc<Self>, mut things: Vec<Option<Thing>>) {
        if grows(self.node) {
            let cell_width = crate::layout::interface().cell(self.prototype).map_or(0, |cell| cell.rect.width);
            let fitting = self.node.element().rect.width.checked_div(cell_width).unwrap_or(0).clamp(0, 64) as usize;
            things.resize(fitting.max(things.len() + usize::from(self.node.flag(Property::KEEPS_EMPTY_SLOT))), None);
        }
        let mut slots = self.slots.borrow_mut();
        while slots.len() < things.len() {
            slots.push(self.node.own(|| self.new_slot()));
        }
        for (index, slot) in slots.iter().enumerate() {
            slot.node.set_visible(index < things.len());
            let thing = things.get(index).copied().flatten();
            if slot.thing.get_untracked() != thing {
                slot.thing.set(thing);
            }
        }
    }

    fn new_slot(self: &Rc<Self>) -> Slot {
        let (mut cell, list) = (Cell::new(self.prototype), self.clone());
        let slot = Slot { node: cell.node, thing: RwSignal::new(None), lifted: RwSignal::new(false) };
        self.node.append(slot.node);
        Effect::new(move || {
            let face = (list.face)(slot.thing.get());
            cell.show(Face { ghosted: face.ghosted || slot.lifted.get(), ..face });
        });
        slot
    }

    /// The cell under the pointer, or else the place after the last.
    fn spot(&self, pointer: &MouseEvent) -> (Spot, Option<Slot>) {
        let (slots, under) = (self.slots.borrow(), drag::element_under(pointer));
        let index = slots.iter().position(|slot| slot.node.dom().contains(under.as_deref()));
        let slot = index.map(|index| slots[index]);
        (Spot { index: index.unwrap_or(slots.len()), thing: slot.and_then(|slot| slot.thing.get_untracked()) }, slot)
    }

    fn listen(self: &Rc<Self>) {
        let on_thing = |act: fn(&Self, Thing)| {
            let list = self.clone();
            move |event: MouseEvent| list.spot(&event).0.thing.into_iter().for_each(|thing| act(&list, thing))
        };
        let clicked = on_thing(|list, thing| (list.click)(thing));
        let (pressed, offered) = (self.clone(), self.clone());
        self.node
            .on(ev::click, move |event| {
                if drag::is_single_click(&event) {
                    clicked(event)
                }
            })
            .on(ev::dblclick, on_thing(|list, thing| (list.double_click)(thing)))
            .on(ev::contextmenu, on_thing(|_, thing| thing.examine()))
            .on(ev::pointerdown, move |press| {
                let (Spot { thing: Some(thing), .. }, Some(slot)) = pressed.spot(&press) else { return };
                let list = pressed.clone();
                drag::begin(&press, thing, (list.face)(Some(thing)).picture, move |stage| {
                    slot.lifted.try_set(stage == Stage::Lifted);
                    if stage == Stage::Discarded {
                        (list.discard)(thing);
                    }
                });
            });
        drag::take_drops(self.node.dom(), move |thing, pointer| {
            let (spot, slot) = offered.spot(pointer);
            let (state, drop) = (offered.drop)(thing, spot)?;
            Some(Offer { hint: slot.map(|slot| (slot.node.child(cell::DROP_HINT), state)), drop })
        });
    }
}

/// Whether a list has no set number of cells.
pub(super) fn grows(list: Node) -> bool {
    list.integer(Property::SLOT_COUNT).is_some_and(|count| count < 0)
}
