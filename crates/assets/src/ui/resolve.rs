//! Works out a layout element's inheritance.
//!
//! The base is resolved first, children and all, and the derived element is then laid over it. A record that is still
//! on its way does not stop the walk: it is noted, so that one round trip fetches all that can be seen to be needed.

use std::sync::Arc;

use dat::{
    Absent, ElementDesc, Font, Incorporation, LayoutDesc, Library, PropertyValue, StateDesc, StringInfo, StringTable,
};
use wire::DataId;

use super::*;

/// Far above retail's interface, which has 1,870 elements nested about ten deep.
const MAX_ELEMENTS: u32 = 100_000;
const MAX_NESTING: u32 = 48;

pub(super) struct Resolver<'a> {
    library: &'a Library,
    /// The top-level elements that are being resolved, to catch one that inherits from itself.
    open: Vec<(DataId, ElementId)>,
    nesting: u32,
    elements: u32,
    pending: bool,
    /// What had to be left out.
    problems: Vec<String>,
}

impl<'a> Resolver<'a> {
    pub fn new(library: &'a Library) -> Self {
        Self { library, open: Vec::new(), nesting: 0, elements: 0, pending: false, problems: Vec::new() }
    }

    /// Gives up if anything was pending. Otherwise logs what was left out, which is then said only once.
    pub fn finish(mut self) -> Result<(), Absent> {
        if self.pending {
            return Err(Absent::Pending);
        }
        self.problems.sort();
        self.problems.dedup();
        self.problems.iter().for_each(|problem| log::warn!("{problem}"));
        Ok(())
    }

    pub fn have<T>(&mut self, record: Result<T, Absent>) -> Option<T> {
        self.pending |= matches!(record, Err(Absent::Pending));
        record.ok()
    }

    /// Every top-level element of the layout that the enum maps list under `row`.
    pub fn whole_layout(&mut self, row: u32) -> Vec<Arc<Element>> {
        let library = self.library;
        let layout = self.have(library.lookup(group::LAYOUTS, row).and_then(|id| library.get::<LayoutDesc>(id)));
        let ids = layout.iter().flat_map(|layout| layout.elements.keys().map(|id| (layout.id, ElementId(id))));
        ids.filter_map(|(layout, id)| self.top_level(layout, id)).map(Arc::new).collect()
    }

    pub fn top_level(&mut self, layout: DataId, id: ElementId) -> Option<Element> {
        let desc = self.have(self.library.get::<LayoutDesc>(layout))?;
        let Some(desc) = desc.elements.get(id.0) else {
            return self.drop(format!("layout {layout} has no element {id}"));
        };
        if self.open.contains(&(layout, id)) {
            return self.drop(format!("element {id} of layout {layout} inherits from itself"));
        }
        self.open.push((layout, id));
        let element = self.element(desc);
        self.open.pop();
        element
    }

    fn drop(&mut self, problem: String) -> Option<Element> {
        self.problems.push(problem);
        None
    }

    fn element(&mut self, desc: &ElementDesc) -> Option<Element> {
        self.elements += 1;
        if self.elements > MAX_ELEMENTS || self.nesting == MAX_NESTING {
            return self.drop(format!("a layout has over {MAX_ELEMENTS} elements or nests deeper than {MAX_NESTING}"));
        }
        self.nesting += 1;
        let widget = Widget(desc.kind);
        let mut element = match desc.base_element {
            0 if widget.is_known() => Some(Element { widget, ..Element::default() }),
            0 => self.drop(format!("element {} is of the unknown type {:#X}", ElementId(desc.id), desc.kind)),
            base => self.top_level(desc.base_layout, ElementId(base)),
        };
        if let Some(element) = &mut element {
            self.lay_over(element, desc);
        }
        self.nesting -= 1;
        element
    }

    fn lay_over(&mut self, element: &mut Element, desc: &ElementDesc) {
        let anchor = |near: u32, far: u32| Anchor { near: near as u8, far: far as u8 };
        element.id = ElementId(desc.id);
        element.default_state = State(desc.default_state);
        element.read_order = desc.read_order;
        element.depth = desc.z_level.unwrap_or(element.depth);
        element.anchors =
            Anchors { across: anchor(desc.left_edge, desc.right_edge), down: anchor(desc.top_edge, desc.bottom_edge) };

        self.merge_look(&mut element.look, &desc.state);
        for (id, desc) in desc.states.iter() {
            self.merge_look(entry(&mut element.states, State(*id), Look::default), desc);
        }

        // Only the children that the derived element does not mention follow its change of size.
        let (mut mentioned, kept): (Vec<_>, Vec<_>) = std::mem::take(&mut element.children)
            .into_iter()
            .partition(|child| desc.children.get(child.id.0).is_some());
        let (old, kept_count) = (element.rect, kept.len() as u32);
        element.children = kept;
        element.reshape(Rect {
            x: desc.x.unwrap_or(old.x),
            y: desc.y.unwrap_or(old.y),
            width: desc.width.unwrap_or(old.width),
            height: desc.height.unwrap_or(old.height),
        });
        for desc in desc.children.values() {
            let child = match mentioned.iter().position(|child| child.id.0 == desc.id) {
                Some(index) => {
                    let mut child = Arc::unwrap_or_clone(mentioned.swap_remove(index));
                    self.lay_over(&mut child, desc);
                    Some(child)
                }
                None => self
                    .element(desc)
                    .map(|child| Element { read_order: child.read_order.saturating_add(kept_count), ..child }),
            };
            element.children.extend(child.map(Arc::new));
        }
        element.children.sort_by_key(|child| (std::cmp::Reverse(child.depth), child.read_order));
    }

    fn merge_look(&mut self, look: &mut Look, desc: &StateDesc) {
        // A new state has no base to keep its setting from, and retail's set it without the flag.
        if desc.pass_to_children || desc.incorporation.contains(Incorporation::PASS_TO_CHILDREN) {
            look.passes_to_children = desc.pass_to_children;
        }
        let earlier_steps = look.media.len() as u32;
        look.media.extend(desc.media.iter().map(|step| media(step, earlier_steps)));
        for (property, value) in self.properties(desc.properties.iter().map(|(id, value)| (*id, value))).0 {
            *entry(&mut look.properties.0, property, || Value::Bool(false)) = value;
        }
    }

    pub fn properties<'v>(&mut self, values: impl Iterator<Item = (u32, &'v PropertyValue)>) -> Properties {
        Properties(values.filter_map(|(id, value)| Some((Property(id), self.value(Property(id), value)?))).collect())
    }

    /// `property` is the one that holds the value, or the array that it stands in.
    fn value(&mut self, property: Property, value: &PropertyValue) -> Option<Value> {
        Some(match value {
            PropertyValue::DataId(id) if property == Property::FONTS => {
                Value::Font(FontMetrics::of(&*self.have(self.library.get::<Font>(*id))?))
            }
            PropertyValue::Bool(value) => Value::Bool(*value),
            PropertyValue::Integer(value) => Value::Integer(*value),
            PropertyValue::Float(value) => Value::Float(*value),
            PropertyValue::Color(colour) => Value::Colour(colour.rgba()),
            PropertyValue::StringInfo(info) => Value::Text(self.text(info)?),
            PropertyValue::DataId(DataId(id))
            | PropertyValue::Enum(id)
            | PropertyValue::InstanceId(id)
            | PropertyValue::Bitfield32(id) => Value::Id(*id),
            PropertyValue::Array(items) => {
                Value::List(items.iter().filter_map(|item| self.value(property, &item.value)).collect())
            }
            PropertyValue::Struct(members) => {
                Value::Struct(self.properties(members.iter().map(|(id, value)| (*id, value))))
            }
            PropertyValue::Vector(_) | PropertyValue::Bitfield64(_) => return None,
        })
    }

    /// A string without its variables, which only the window that fills them in knows.
    fn text(&mut self, info: &StringInfo) -> Option<String> {
        let table = self.have(self.library.get::<StringTable>(info.table))?;
        Some(unescape(&table.strings.get(info.string_id)?.fragments.concat()))
    }
}

fn entry<K: PartialEq, V>(entries: &mut Vec<(K, V)>, key: K, new: fn() -> V) -> &mut V {
    let index = entries.iter().position(|(id, _)| *id == key).unwrap_or_else(|| {
        entries.push((key, new()));
        entries.len() - 1
    });
    &mut entries[index].1
}

fn media(step: &dat::Media, earlier_steps: u32) -> Media {
    match *step {
        dat::Media::Image { image, .. } => Media::Image(image),
        dat::Media::Animation { duration, ref frames, .. } => {
            Media::Animation { seconds: duration, frames: frames.clone() }
        }
        dat::Media::Pause { min_duration, max_duration } => {
            Media::Pause { min_seconds: min_duration, max_seconds: max_duration }
        }
        dat::Media::Jump { index, probability } => Media::Jump { to: index.saturating_add(earlier_steps), probability },
        dat::Media::State { state, probability } => Media::SetState { state: State(state), probability },
        dat::Media::Fade { start_alpha, end_alpha, duration } => {
            Media::Fade { from: start_alpha, to: end_alpha, seconds: duration }
        }
        dat::Media::Sound { file, sound } => Media::Sound { file, kind: sound },
        _ => Media::Skip,
    }
}

fn unescape(text: &str) -> String {
    let mut letters = text.chars();
    std::iter::from_fn(|| match letters.next()? {
        '\\' => letters.next().map(|letter| match letter {
            'n' => '\n',
            't' => '\t',
            other => other,
        }),
        letter => Some(letter),
    })
    .collect()
}
