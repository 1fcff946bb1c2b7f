//! One cell, made from a prototype in the dats' catalog. A layer gets its DOM when it is first needed.

use assets::ui::elements::{CELL_QUANTITY, cell, pack_cell};
use assets::ui::{ElementId, Picture, Property, State};
use wire::ObjectId;

use crate::layout::{self, Node};

/// All that a cell shows. The default is an empty cell.
#[derive(Clone, Default, PartialEq)]
pub struct Face {
    pub picture: Option<Picture>,
    pub object: Option<ObjectId>,
    pub name: String,
    pub selected: bool,
    pub open: bool,
    /// Being dragged, or awaiting the server.
    pub ghosted: bool,
    pub for_sale: bool,
    pub in_trade: bool,
    /// Its place among the shortcuts, and whether the number is greyed.
    pub shortcut: Option<(usize, bool)>,
    /// How full a pack is, and how much is left of a worn tool: from 0 to 1.
    pub capacity: Option<f32>,
    pub structure: Option<f32>,
    /// The tenths that are left to wait, less one.
    pub cooldown: Option<usize>,
}

pub(super) struct Cell {
    pub node: Node,
    shown: Face,
}

impl Cell {
    pub fn new(prototype: ElementId) -> Self {
        let interface = layout::interface();
        let prototype = interface.cell(prototype).or_else(|| interface.cell(cell::ROOT));
        let node = Node::bare(&prototype.cloned().unwrap_or_default());
        node.set_visible(true);
        node.catch_pointer();
        let cell = Self { node, shown: Face::default() };
        cell.show_picture(None);
        cell
    }

    /// Touches only what differs from the face before.
    pub fn show(&mut self, face: Face) {
        let (old, node) = (&self.shown, self.node);
        if old.picture != face.picture {
            self.show_picture(face.picture);
        }
        node.set_attribute("data-object", face.object.map(|id| id.to_string()).as_deref());
        node.set_tooltip(&face.name);
        let marks = [
            (cell::SELECTION, old.selected, face.selected),
            (cell::GHOST, old.ghosted, face.ghosted),
            (cell::SELL_MARK, old.for_sale, face.for_sale),
            (cell::TRADE_MARK, old.in_trade, face.in_trade),
        ];
        for (id, _, on) in marks.into_iter().filter(|(_, before, now)| before != now) {
            self.layer(id, on);
        }
        if let Some(frame) = (old.open != face.open).then(|| node.find(pack_cell::OPEN)).flatten() {
            frame.set_visible(face.open);
        }
        let meters = [(cell::CAPACITY, old.capacity, face.capacity), (cell::STRUCTURE, old.structure, face.structure)];
        for (id, _, level) in meters.into_iter().filter(|(_, before, now)| before != now) {
            self.layer(id, level.is_some()).set_level(level.unwrap_or(0.0));
        }
        if old.cooldown != face.cooldown {
            for (step, on) in [(old.cooldown, false), (face.cooldown, true)] {
                step.and_then(|step| cell::COOLDOWNS.get(step)).map(|&id| self.layer(id, on));
            }
        }
        if old.shortcut != face.shortcut {
            self.show_digit(face.shortcut);
        }
        self.shown = face;
    }

    fn show_picture(&self, picture: Option<Picture>) {
        let icon = self.node.child(cell::ICON);
        icon.set_state(if picture.is_some() { State::CELL_FILLED } else { State::CELL_EMPTY });
        icon.set_picture(picture.or_else(|| icon.element().image_in(State::CELL_EMPTY).map(Picture::Art)));
    }

    fn show_digit(&self, shortcut: Option<(usize, bool)>) {
        let layer = self.layer(cell::SHORTCUT_DIGIT, shortcut.is_some());
        let digit = shortcut.and_then(|(index, greyed)| {
            let digits = if greyed { Property::GREY_SHORTCUT_DIGITS } else { Property::SHORTCUT_DIGITS };
            layer.property(digits)?.list().get(index)?.id()
        });
        layer.set_picture(digit.map(Picture::Art));
    }

    fn layer(&self, id: ElementId, on: bool) -> Node {
        self.node.bare_child(cell::OVERLAYS).set_state(State::CELL_FILLED);
        let layer = self.node.child(id);
        layer.set_visible(on);
        if id == cell::SELECTION {
            layer.find(CELL_QUANTITY).inspect(|quantity| quantity.set_visible(false));
        }
        layer
    }
}
