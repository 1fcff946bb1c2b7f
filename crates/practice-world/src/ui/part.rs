//! A layout element in the making. Ids are written out as retail has them, apart from the client's own constants,
//! so that binding the windows to these layouts checks both.

use super::picture::Picture;
use super::property::{Property, Value};

/// An element of a layout: the layout's id, then the element's.
pub type Base = (u32, u32);

/// Element types.
pub mod kind {
    pub const BUTTON: u32 = 1;
    pub const DRAG_BAR: u32 = 2;
    pub const FIELD: u32 = 3;
    pub const LIST_BOX: u32 = 5;
    pub const MENU: u32 = 6;
    pub const METER: u32 = 7;
    pub const TABS: u32 = 8;
    pub const GRIP: u32 = 9;
    pub const SCROLLBAR: u32 = 0x0B;
    pub const TEXT: u32 = 0x0C;
    pub const VIEWPORT: u32 = 0x0D;
    pub const RADIO_GROUP: u32 = 0x11;
    pub const ITEM_LIST: u32 = 0x1000_0031;
    pub const ITEM_CELL: u32 = 0x1000_0032;
}

pub mod state {
    pub const NORMAL: u32 = 1;
    pub const ROLLOVER: u32 = 2;
    pub const PRESSED: u32 = 3;
    pub const HIGHLIGHT: u32 = 6;
    pub const CLOSED: u32 = 0xB;
    pub const OPEN: u32 = 0xC;
    pub const GHOSTED: u32 = 0xD;
    pub const HIDE_DETAIL: u32 = 0x1000_0006;
    pub const SHOW_DETAIL: u32 = 0x1000_0007;
    pub const EMPTY: u32 = 0x1000_001C;
    pub const FILLED: u32 = 0x1000_001D;
    pub const HINT_NONE: u32 = 0x1000_003F;
    pub const HINT_ACCEPT: u32 = 0x1000_0040;
    pub const HINT_REFUSE: u32 = 0x1000_0041;
    pub const HINT_INTO_PACK: u32 = 0x1000_0046;
    pub const UI_LOCKED: u32 = 0x1000_0063;
    pub const UI_UNLOCKED: u32 = 0x1000_0064;
}

/// How an element follows its parent along one axis: the modes of its near and far edges.
#[derive(Clone, Copy)]
pub struct Anchor(pub u32, pub u32);

pub const NEAR: Anchor = Anchor(1, 2);
pub const FAR: Anchor = Anchor(2, 1);
pub const STRETCH: Anchor = Anchor(1, 1);
pub const CENTRE: Anchor = Anchor(3, 3);

/// An element's own appearance, or that of one of its states.
#[derive(Clone, Default)]
pub struct Look {
    pub passes_to_children: bool,
    /// `Some(None)` clears the picture.
    pub image: Option<Option<Picture>>,
    pub properties: Vec<(Property, Value)>,
}

#[derive(Clone)]
pub struct Part {
    pub id: u32,
    pub kind: u32,
    pub base: Option<Base>,
    /// Taken from the base when not given.
    pub rect: Option<[i32; 4]>,
    pub depth: Option<u32>,
    pub anchors: [Anchor; 2],
    pub default_state: u32,
    pub look: Look,
    pub states: Vec<(u32, Look)>,
    pub children: Vec<Part>,
}

/// Changes the base's child with this id, and leaves its place as it is.
pub fn amend(id: u32) -> Part {
    let (look, states, children) = Default::default();
    Part {
        id,
        kind: 0,
        base: None,
        rect: None,
        depth: None,
        anchors: [NEAR; 2],
        default_state: 0,
        look,
        states,
        children,
    }
}

pub fn part(id: u32, kind: u32, rect: [i32; 4]) -> Part {
    Part { kind, rect: Some(rect), ..amend(id) }
}

pub fn field(id: u32, rect: [i32; 4]) -> Part {
    part(id, kind::FIELD, rect)
}

/// A field as large as its picture.
pub fn picture(id: u32, x: i32, y: i32, image: Picture) -> Part {
    let (width, height) = image.size();
    field(id, [x, y, width, height]).image(image)
}

pub fn derive(id: u32, base: Base, rect: [i32; 4]) -> Part {
    Part { base: Some(base), rect: Some(rect), ..amend(id) }
}

impl Part {
    pub fn anchor(self, across: Anchor, down: Anchor) -> Self {
        Self { anchors: [across, down], ..self }
    }

    pub fn stretch(self) -> Self {
        self.anchor(STRETCH, STRETCH)
    }

    /// Deeper elements are further back.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    pub fn starts(self, default_state: u32) -> Self {
        Self { default_state, ..self }
    }

    pub fn image(mut self, image: Picture) -> Self {
        self.look.image = Some(Some(image));
        self
    }

    pub fn set(mut self, property: Property, value: impl Into<Value>) -> Self {
        self.look.properties.push((property, value.into()));
        self
    }

    pub fn hidden(self) -> Self {
        self.set(Property::Hidden, true)
    }

    pub fn label(self, text: &str) -> Self {
        self.set(Property::Label, text)
    }

    pub fn colour(self, colour: u32) -> Self {
        self.set(Property::Colours, Value::array(Property::Colour, [colour]))
    }

    pub fn font(self, font: u32) -> Self {
        self.set(Property::Fonts, Value::array(Property::Font, [font]))
    }

    pub fn centred(self) -> Self {
        self.set(Property::JustifyAcross, 1u32).set(Property::JustifyDown, 1u32)
    }

    pub fn right_aligned(self) -> Self {
        self.set(Property::JustifyAcross, 3u32)
    }

    pub fn shows(mut self, state: u32, image: impl Into<Option<Picture>>) -> Self {
        self.state(state).image = Some(image.into());
        self
    }

    pub fn sets(mut self, state: u32, property: Property, value: impl Into<Value>) -> Self {
        self.state(state).properties.push((property, value.into()));
        self
    }

    pub fn passes(mut self, states: [u32; 2]) -> Self {
        states.into_iter().for_each(|state| self.state(state).passes_to_children = true);
        self
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Part>) -> Self {
        self.children.extend(children);
        self
    }

    fn state(&mut self, id: u32) -> &mut Look {
        let index = self.states.iter().position(|&(state, _)| state == id).unwrap_or_else(|| {
            self.states.push((id, Look::default()));
            self.states.len() - 1
        });
        &mut self.states[index].1
    }
}
