//! The two windows whose pages take turns: the panel host, and the environment host, where a chest, a vendor or a trade
//! shows. A page is either the dats' own, or a component of ours behind the inventory's backdrop and title bar.

use std::sync::Arc;

use assets::ui::elements::{environment_host, inventory, panel_host};
use assets::ui::{Anchor, Anchors, Element, ElementId, Panel, Property, Rect};
use leptos::prelude::*;

use super::Node;
use super::bind::mount_in;
use super::node::create;
use crate::keys;

thread_local! {
    static PANEL: ArcRwSignal<Option<Panel>> = ArcRwSignal::default();
    /// The open pages of the environment host. The last one shows.
    static ENVIRONMENT: ArcRwSignal<Vec<Node>> = ArcRwSignal::default();
}

pub(super) fn start() {
    close_panel();
    ENVIRONMENT.with(|pages| pages.set(Vec::new()));
    let hosts: [(_, fn() -> bool); 2] = [
        (panel_host::ROOT, || shown_panel().is_some()),
        (environment_host::ROOT, || ENVIRONMENT.with(|pages| !pages.read().is_empty())),
    ];
    for (host, is_open) in hosts {
        hide_pages(super::window(host).visible(is_open));
    }
    keys::on_cancel(|| untrack(shown_panel).inspect(|_| close_panel()).is_some());
}

fn hide_pages(node: Node) {
    let is_page =
        |element: &Element| element.widget.is_environment_page() || element.property(Property::PANEL).is_some();
    for child in &node.element().children {
        if is_page(child) {
            node.bare_child(child.id).set_visible(false);
        } else if child.path_to(&is_page).is_some() {
            hide_pages(node.bare_child(child.id));
        }
    }
}

fn model_panel() -> Node {
    super::screen().bare_child(inventory::ROOT)
}

fn model_environment_page() -> Node {
    page_holding(environment_host::ITEMS)
}

/// The page of the environment host, known by its window class, that has this element under it.
fn page_holding(id: ElementId) -> Node {
    let host = super::screen().bare_child(environment_host::ROOT);
    let page = host.descendant(&|page| page.widget.is_environment_page() && page.find(id).is_some());
    page.unwrap_or_else(|| host.bare_child(id))
}

/// A view or an effect that calls this runs again when another panel opens.
pub fn shown_panel() -> Option<Panel> {
    PANEL.with(|shown| shown.get())
}

fn show_panel(panel: Option<Panel>) {
    if untrack(shown_panel) != panel {
        PANEL.with(|shown| shown.set(panel));
    }
}

pub fn open_panel(panel: Panel) {
    show_panel(Some(panel));
}

pub fn close_panel() {
    show_panel(None);
}

pub fn toggle_panel(panel: Panel) {
    show_panel((untrack(shown_panel) != Some(panel)).then_some(panel));
}

/// Binds the dats' own page for a panel, when it is first opened.
pub fn panel(panel: Panel, bind: impl FnOnce(Node) + 'static) {
    let host = super::screen().bare_child(panel_host::ROOT);
    match host.descendant(&|page| page.property(Property::PANEL).and_then(|id| id.id()) == Some(panel)) {
        Some(page) => page.when_shown(move || shown_panel() == Some(panel), bind),
        None => log::warn!("the layout has no page for the panel {panel:?}"),
    }
}

/// Binds the dats' own page that holds the element `id`, when it is first opened.
pub fn environment_page(id: ElementId, is_open: impl Fn() -> bool + 'static, bind: impl FnOnce(Node) + 'static) {
    let page = page_holding(id);
    let has_turn = take_turns(page, Box::new(is_open));
    page.when_shown(move || has_turn.get(), bind);
}

/// Shows a view as a panel. The view is made anew each time that the panel opens, and dropped when it closes.
pub fn own_panel<V: IntoView + 'static>(
    panel: Panel,
    title: impl Fn() -> String + 'static,
    view: impl Fn() -> V + 'static,
) {
    let page = own_page(model_panel(), Box::new(title), Box::new(close_panel));
    page.set_attribute("data-panel", panel.name());
    show_when_open(page, Memo::new(move |_| shown_panel() == Some(panel)), Box::new(move || view().into_any()));
}

/// Like [`own_panel`], in the environment host, for as long as `is_open` holds. Its close button calls `close`.
pub fn own_environment_page<V: IntoView + 'static>(
    is_open: impl Fn() -> bool + 'static,
    title: impl Fn() -> String + 'static,
    close: impl Fn() + 'static,
    view: impl Fn() -> V + 'static,
) {
    let page = own_page(model_environment_page(), Box::new(title), Box::new(close));
    show_when_open(page, take_turns(page, Box::new(is_open)), Box::new(move || view().into_any()));
}

fn take_turns(page: Node, is_open: Box<dyn Fn() -> bool>) -> Memo<bool> {
    Effect::new(move |was_open: Option<bool>| {
        let open = is_open();
        if open != was_open.unwrap_or(false) {
            ENVIRONMENT.with(|pages| {
                pages.update(|pages| if open { pages.push(page) } else { pages.retain(|other| *other != page) })
            });
        }
        open
    });
    Memo::new(move |_| ENVIRONMENT.with(|pages| pages.read().last() == Some(&page)))
}

fn show_when_open(page: Node, is_open: Memo<bool>, view: Box<dyn Fn() -> AnyView>) {
    let title = page.element().find(inventory::TITLE).map_or(0, |title| title.rect.y + title.rect.height);
    let body = create("div", "page controls");
    body.style().set_property("top", &format!("{title}px")).ok();
    page.dom().append_child(&body).ok();
    let view = std::rc::Rc::<dyn Fn() -> AnyView>::from(view);
    Effect::new(move || {
        page.set_visible(is_open.get());
        if is_open.get() {
            let (body, view) = (body.clone(), view.clone());
            untrack(|| mount_in(body, Box::new(move || view())));
        }
    });
}

/// An empty page that stands where `model` does.
fn own_page(model: Node, title: Box<dyn Fn() -> String>, close: Box<dyn Fn()>) -> Node {
    let source = model_panel().element();
    let parts = [
        (inventory::BACKDROP, Anchors::STRETCH),
        (inventory::TITLE, Anchors { across: Anchor::STRETCH, down: Anchor::NEAR }),
        (inventory::CLOSE, Anchors { across: Anchor::FAR, down: Anchor::NEAR }),
    ];
    let children = parts
        .into_iter()
        .filter_map(|(id, anchors)| Some(Arc::new(Element { anchors, ..Element::clone(source.find(id)?) })));
    let element =
        Element { rect: Rect { x: 0, y: 0, ..source.rect }, children: children.collect(), ..Element::default() };
    let page = Node::bare(&Arc::new(element));
    page.dom().style().set_css_text(&model.dom().style().css_text());
    page.set_visible(false);
    model.dom().after_with_node_1(&page.dom()).ok();
    page.grow().bare_child(inventory::TITLE).text(title);
    page.bare_child(inventory::CLOSE).on_click(close);
    page
}
