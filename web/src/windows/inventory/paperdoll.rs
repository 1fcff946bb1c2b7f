//! What the player wears: the slots, and the figure that takes the armour slots' place.

use assets::ui::elements::paperdoll::*;
use assets::ui::{ElementId, Picture, image};
use game::{Drag, DropTarget, Event, SLOTS};
use leptos::ev;
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::client;
use crate::layout::{self, Node};
use crate::scene::ObjectFigure;
use crate::settings::Setting;
use crate::windows::items::{self, CellList, Face, Thing, drag};

const SLOTS_VIEW: Setting<bool> = Setting::new("paperdoll-slots", false);

pub fn bind(page: Node) {
    page.child(SHOW_SLOTS).lit(|| SLOTS_VIEW.get()).on_click(|| SLOTS_VIEW.set(!SLOTS_VIEW.get()));
    for slot in &SLOTS {
        let list = page.child(ElementId(slot.element));
        let prototype = list.element().cell_prototype().unwrap_or(ElementId(slot.prototype));
        if layout::interface().empty_art(prototype).is_none() {
            log::warn!("the paperdoll's {} slot has no empty art", slot.name);
        }
        list.visible(|| {
            client::watch(Event::Equipment, |game| game.has_slot(slot)) && (!slot.is_armor() || SLOTS_VIEW.get())
        });
        CellList::new(list)
            .prototype(prototype)
            .face(|thing| thing.map_or_else(|| Face { name: slot.name.to_owned(), ..Face::default() }, Thing::face))
            .on_double_click(Thing::take_off)
            .drops_onto(|_| DropTarget::Slot(slot.locations))
            .show(|| {
                items::padded(
                    client::watch(Event::Equipment, |game| game.equipped(slot.locations)).into_iter().collect(),
                    1,
                )
            });
    }
    page.child(VIEWPORT).visible(|| !SLOTS_VIEW.get()).overlay(|| view! { <ObjectFigure object=Some(items::me()) /> });
    bind_figure(page.child(CLICK_MASK).visible(|| !SLOTS_VIEW.get()), page.child(DROP_HINT));
}

/// The click map says which part of the figure is under the pointer, and so which item.
fn bind_figure(mask: Node, hint: Node) {
    let map = StoredValue::new(None);
    let fetched = client::data().build(Picture::ClickMap);
    leptos::task::spawn_local_scoped_with_cancellation(async move { map.set_value(fetched.await) });
    let under = move |pointer: &MouseEvent| {
        let (x, y) = mask.pointer_at(pointer);
        let pixel = map.with_value(|map| image::pixel_at(map.as_ref()?, x.try_into().ok()?, y.try_into().ok()?));
        let [colour @ .., _] = pixel.unwrap_or_default();
        Thing::Item(Drag::Item(client::read(|game| game.figure_pick(colour))))
    };
    let worn = move |pointer: &MouseEvent| Some(under(pointer)).filter(|thing| thing.object() != Some(items::me()));
    mask.catch_pointer();
    mask.set_attribute("data-figure", Some(""));
    mask.on(ev::click, move |click| {
        if drag::is_single_click(&click) {
            under(&click).click()
        }
    })
    .on(ev::dblclick, move |click| worn(&click).into_iter().for_each(Thing::take_off))
    .on(ev::contextmenu, move |click| under(&click).examine())
    .on(ev::pointermove, move |pointer| {
        mask.set_tooltip(&worn(&pointer).map(|thing| thing.face().name).unwrap_or_default())
    })
    .on(ev::pointerdown, move |press| {
        if let Some(thing) = worn(&press) {
            drag::begin(&press, thing, thing.face().picture, |_| ());
        }
    });
    items::take_items(mask, hint, || DropTarget::Figure);
}
