//! A layout with its inheritance worked out: what the page draws from.

use std::sync::Arc;

use wire::{DataId, Wire};

use super::{Anchors, ElementId, FontMetrics, Property, Rect, State, Widget};

#[derive(Clone, Debug, Default, PartialEq, Wire)]
pub struct Element {
    pub id: ElementId,
    pub widget: Widget,
    /// Within the parent, at the size that the parent's own `rect` has.
    pub rect: Rect,
    pub anchors: Anchors,
    /// A deeper element is further back. At equal depth, the later in reading order is in front.
    pub depth: u32,
    pub read_order: u32,
    pub default_state: State,
    pub look: Look,
    pub states: Vec<(State, Look)>,
    /// Back to front.
    pub children: Vec<Arc<Element>>,
}

/// What an element is like by itself, or in one state.
#[derive(Clone, Debug, Default, PartialEq, Wire)]
pub struct Look {
    pub passes_to_children: bool,
    /// A script, run in order.
    pub media: Vec<Media>,
    pub properties: Properties,
}

#[derive(Clone, Debug, PartialEq, Wire)]
pub enum Media {
    /// No id clears the picture.
    Image(DataId),
    Animation {
        seconds: f32,
        frames: Vec<DataId>,
    },
    Pause {
        min_seconds: f32,
        max_seconds: f32,
    },
    Jump {
        to: u32,
        probability: f32,
    },
    SetState {
        state: State,
        probability: f32,
    },
    Fade {
        from: f32,
        to: f32,
        seconds: f32,
    },
    Sound {
        /// A wave, or a sound table.
        file: DataId,
        kind: u32,
    },
    /// A step that shows nothing. It keeps its place for the sake of jumps.
    Skip,
}

#[derive(Clone, Debug, Default, PartialEq, Wire)]
pub struct Properties(pub Vec<(Property, Value)>);

#[derive(Clone, Debug, PartialEq, Wire)]
pub enum Value {
    Bool(bool),
    Integer(i32),
    Float(f32),
    /// An enum, an element or a record.
    Id(u32),
    /// Red, green, blue and alpha.
    Colour([u8; 4]),
    Text(String),
    Font(FontMetrics),
    List(Vec<Value>),
    Struct(Properties),
}

impl Properties {
    pub fn get(&self, property: Property) -> Option<&Value> {
        self.0.iter().find(|(id, _)| *id == property).map(|(_, value)| value)
    }
}

macro_rules! accessors {
    ($($name:ident: $variant:ident -> $type:ty),+) => {$(
        pub fn $name(&self) -> Option<$type> {
            if let Self::$variant(value) = self { Some(*value) } else { None }
        }
    )+};
}

impl Value {
    accessors!(integer: Integer -> i32, float: Float -> f32, colour: Colour -> [u8; 4], font: Font -> FontMetrics);

    pub fn is_true(&self) -> bool {
        *self == Self::Bool(true)
    }

    pub fn id<T: From<u32>>(&self) -> Option<T> {
        if let Self::Id(id) = self { Some(T::from(*id)) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn list(&self) -> &[Value] {
        if let Self::List(values) = self { values } else { &[] }
    }

    pub fn member(&self, property: Property) -> Option<&Value> {
        if let Self::Struct(members) = self { members.get(property) } else { None }
    }
}

impl Look {
    /// The picture left showing once the script has run through.
    pub fn image(&self) -> Option<DataId> {
        self.media.iter().rev().find_map(|step| if let Media::Image(id) = step { Some(*id) } else { None })
    }
}

impl Element {
    pub fn state(&self, state: State) -> Option<&Look> {
        self.states.iter().find(|(id, _)| *id == state).map(|(_, look)| look)
    }

    /// A property as it is in `state`.
    pub fn property_in(&self, state: State, property: Property) -> Option<&Value> {
        self.state(state).and_then(|look| look.properties.get(property)).or_else(|| self.look.properties.get(property))
    }

    /// A property as it is in the default state.
    pub fn property(&self, property: Property) -> Option<&Value> {
        self.property_in(self.default_state, property)
    }

    /// The picture in `state`, or the element's own if that state has none.
    pub fn image_in(&self, state: State) -> Option<DataId> {
        self.state(state).and_then(Look::image).or_else(|| self.look.image())?.some()
    }

    /// The child indices that lead to the first descendant that `wanted` accepts. A child comes before any grandchild.
    pub fn path_to(&self, wanted: &dyn Fn(&Element) -> bool) -> Option<Vec<usize>> {
        let child = self.children.iter().position(|child| wanted(child)).map(|index| vec![index]);
        child.or_else(|| {
            self.children
                .iter()
                .enumerate()
                .find_map(|(index, child)| Some([vec![index], child.path_to(wanted)?].concat()))
        })
    }

    pub fn find(&self, id: ElementId) -> Option<&Arc<Element>> {
        let child = self.children.iter().find(|child| child.id == id);
        child.or_else(|| self.children.iter().find_map(|child| child.find(id)))
    }

    /// Visits the element and all under it, parents first.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Element)) {
        visit(self);
        self.children.iter().for_each(|child| child.walk(visit));
    }

    /// The element's own look, then those of its states.
    pub fn looks(&self) -> impl Iterator<Item = &Look> {
        [&self.look].into_iter().chain(self.states.iter().map(|(_, look)| look))
    }

    /// Gives the element another box, and lets its children follow by their anchors.
    pub fn reshape(&mut self, rect: Rect) {
        let old = std::mem::replace(&mut self.rect, rect);
        if (old.width, old.height) != (rect.width, rect.height) {
            for child in &mut self.children {
                let moved = child.anchors.follow(child.rect, old, rect);
                Arc::make_mut(child).reshape(moved);
            }
        }
    }
}
