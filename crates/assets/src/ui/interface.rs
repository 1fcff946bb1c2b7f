//! All that the page needs to put up its windows, in one piece.

use std::sync::Arc;

use dat::{Absent, Library, MasterProperty};
use wire::{DataId, Wire};

use super::elements::{self, Binding, cell};
use super::resolve::Resolver;
use super::*;
use crate::Build;

#[derive(Clone, Debug, Default, PartialEq, Wire)]
pub struct Interface {
    /// Every window, as it stands on a screen as large as this element.
    pub hud: Arc<Element>,
    /// The prototypes of item cells.
    pub cells: Vec<Arc<Element>>,
    pub dialogs: Vec<Arc<Element>>,
    /// The tooltips and list rows that other elements name, each with its layout.
    pub templates: Vec<(DataId, Arc<Element>)>,
    /// What holds for an element that does not set a property.
    pub defaults: Properties,
}

#[derive(Clone, Debug, Wire)]
pub struct InterfaceRequest;

impl Build for InterfaceRequest {
    type Output = Interface;

    fn build(&self, library: &Library) -> Result<Interface, Absent> {
        let mut resolver = Resolver::new(library);
        let layout = resolver.have(library.lookup(group::LAYOUTS, group::GAMEPLAY_ROW));
        let hud = layout.and_then(|layout| resolver.top_level(layout, elements::HUD));
        let cells = resolver.whole_layout(group::CELL_CATALOG_ROW);
        let dialogs = resolver.whole_layout(group::DIALOGS_ROW);

        let mut named = Vec::new();
        for root in hud.iter().chain(cells.iter().map(Arc::as_ref)) {
            root.walk(&mut |element| {
                named.extend(element.tooltip_template().into_iter().chain(element.row_templates()))
            });
        }
        named.sort_unstable();
        named.dedup();
        let templates = named
            .into_iter()
            .filter_map(|(layout, id)| Some((layout, Arc::new(resolver.top_level(layout, id)?))))
            .collect();

        let schema = resolver.have(library.get::<MasterProperty>(MasterProperty::ID));
        let descs = schema.iter().flat_map(|schema| schema.properties.iter());
        let defaults = resolver.properties(descs.filter_map(|(id, desc)| Some((*id, desc.default.as_ref()?))));
        resolver.finish()?;
        Ok(Interface { hud: Arc::new(hud.ok_or(Absent::Missing)?), cells, dialogs, templates, defaults })
    }
}

/// Resolves one top-level element of a layout.
pub fn resolve(library: &Library, layout: DataId, id: ElementId) -> Result<Element, Absent> {
    let mut resolver = Resolver::new(library);
    let element = resolver.top_level(layout, id);
    resolver.finish()?;
    element.ok_or(Absent::Missing)
}

impl Element {
    pub fn tooltip_template(&self) -> Option<(DataId, ElementId)> {
        self.property(Property::TOOLTIP_LAYOUT)?.id().zip(self.property(Property::TOOLTIP_ELEMENT)?.id())
    }

    /// The layout and element of each kind of row that a list box has.
    pub fn row_templates(&self) -> impl Iterator<Item = (DataId, ElementId)> {
        let rows = self.property(Property::ROW_TEMPLATES).into_iter().flat_map(Value::list);
        rows.filter_map(|row| row.member(Property::ROW_LAYOUT)?.id().zip(row.member(Property::ROW_ELEMENT)?.id()))
    }

    /// The cell that an item list is made of.
    pub fn cell_prototype(&self) -> Option<ElementId> {
        self.property(Property::CELL_PROTOTYPE)?.id()
    }
}

impl Interface {
    pub fn cell(&self, prototype: ElementId) -> Option<&Arc<Element>> {
        self.cells.iter().find(|cell| cell.id == prototype)
    }

    pub fn dialog(&self, root: ElementId) -> Option<&Arc<Element>> {
        self.dialogs.iter().find(|dialog| dialog.id == root)
    }

    pub fn template(&self, (layout, id): (DataId, ElementId)) -> Option<&Arc<Element>> {
        self.templates.iter().find(|(from, element)| (*from, element.id) == (layout, id)).map(|(_, element)| element)
    }

    /// What a cell shows when it holds nothing.
    pub fn empty_art(&self, prototype: ElementId) -> Option<DataId> {
        self.cell(prototype)?.find(cell::ICON)?.image_in(State::CELL_EMPTY)
    }

    /// Binds every window, and says in a sentence each what the client would not find.
    /// `slots` are the names and elements of the paperdoll's.
    pub fn problems(&self, library: &Library, slots: &[(&str, u32)]) -> Vec<String> {
        let windows = elements::WINDOWS.iter().flat_map(|binding| unbound(binding, self.hud.find(binding.root)));
        let cells = elements::CELLS.iter().flat_map(|binding| unbound(binding, self.cell(binding.root)));
        let dialogs = elements::DIALOGS.iter().flat_map(|binding| unbound(binding, self.dialog(binding.root)));
        let mut problems: Vec<_> = windows.chain(cells).chain(dialogs).collect();
        problems.extend(slots.iter().filter_map(|&(name, id)| self.slot_problem(library, name, ElementId(id))));

        let mut images = Vec::new();
        for root in [&self.hud].into_iter().chain(&self.cells) {
            root.walk(&mut |element| images.extend(element.looks().filter_map(|look| look.image()?.some())));
        }
        images.sort_unstable();
        images.dedup();
        images.retain(|&id| library.image(id).is_err());
        problems.extend(images.iter().map(|id| format!("the interface's image {id} is missing")));
        problems
    }

    fn slot_problem(&self, library: &Library, name: &str, id: ElementId) -> Option<String> {
        let list = self.hud.find(elements::paperdoll::ROOT)?.find(id);
        let lack = match list.map(|list| self.empty_art(list.cell_prototype()?)) {
            None => "is missing",
            Some(art) if art.is_none_or(|art| library.image(art).is_err()) => "has no empty art",
            Some(_) => return None,
        };
        Some(format!("paperdoll: the {name} slot ({id}) {lack}"))
    }
}

fn unbound(binding: &Binding, root: Option<&Arc<Element>>) -> Vec<String> {
    let window = binding.name.replace('_', " ");
    let Some(root) = root else { return vec![format!("{window} ({}) is missing", binding.root)] };
    let children = binding.children.iter().flat_map(|(name, ids)| ids.iter().map(move |&id| (name, id)));
    children
        .filter(|&(_, id)| root.find(id).is_none())
        .map(|(name, id)| format!("{window}: {name} ({id}) is missing"))
        .collect()
}
