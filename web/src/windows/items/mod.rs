//! What every window that shows items or spells is made of: cells, lists of them, and drag and drop.

mod cell;
pub mod container;
pub mod drag;
mod list;

use std::rc::Rc;

use assets::ui::{ItemIcon, Picture, SpellIcon, State};
pub use cell::Face;
use game::{Drag, DropHint, DropTarget, Event, ExamineCommand, Game, ItemCommand, ItemList, Mark, SelectCommand};
use leptos::prelude::*;
pub use list::{CellList, Spot, Verdict};
use protocol::{Sound, SpellId};
use wire::ObjectId;

use crate::layout::Node;
use crate::{audio, client, controls};

/// What a cell can hold, and a drag can carry.
#[derive(Clone, Copy, PartialEq)]
pub enum Thing {
    Item(Drag),
    Spell(SpellId),
}

/// Lets items be dragged from the world and dropped on it, and shows when one is waiting for a target.
pub fn bind() {
    drag::take_anywhere(Rc::new(|thing, _, pointer| {
        thing.judge(DropTarget::World(world_at(pointer)?)).map(|(_, drop)| drag::Offer { hint: None, drop })
    }));
    let presses = window_event_listener(leptos::ev::pointerdown, |press| {
        if let Some(id) = world_at(&press).flatten().filter(|&id| client::read(|game| game.can_drag(id))) {
            drag::begin(&press, Thing::Item(Drag::Item(id)), item_face(id).picture, |_| ());
        }
    });
    on_cleanup(|| presses.remove());
    let mark = |targeting| drop(gloo::utils::body().toggle_attribute_with_force("data-targeting", targeting));
    Effect::new(move || mark(client::watch(Event::Targeting, Game::targeting).is_some()));
    on_cleanup(move || mark(false));
}

/// The object under the pointer, if there is one, unless a window is in the way.
fn world_at(pointer: &web_sys::MouseEvent) -> Option<Option<ObjectId>> {
    let covered = drag::element_under(pointer)?.closest(".hud").ok()?.is_some();
    (!covered).then(|| controls::object_at(glam::Vec2::new(pointer.client_x() as f32, pointer.client_y() as f32)))
}

/// A cell for each of `items`, and empty ones up to `cells`.
pub fn padded(items: Vec<ObjectId>, cells: usize) -> Vec<Option<Thing>> {
    let mut things: Vec<_> = items.into_iter().map(|id| Some(Thing::Item(Drag::Item(id)))).collect();
    things.resize(cells.max(things.len()), None);
    things
}

/// How an object looks in a cell. An effect that calls this runs again when that changes.
pub fn item_face(id: ObjectId) -> Face {
    let cell = client::watch(Event::Object(id), |game| game.cell(id).zip(game.object(id).map(game::Object::label)));
    let Some((cell, name)) = cell else { return Face::default() };
    let game::IconInputs { icon, underlay, overlay, item_type, effects } = cell.icon;
    let icon =
        icon.map(|icon| ItemIcon { icon, overlay, underlay, item_type: item_type.bits(), effects: effects.bits() });
    Face {
        picture: Some(icon.map_or(Picture::Player, Picture::Item)),
        object: Some(id),
        name,
        selected: cell.selected,
        open: cell.open,
        ghosted: cell.ghost,
        for_sale: cell.mark == Some(Mark::Sell),
        in_trade: cell.mark == Some(Mark::Trade),
        shortcut: cell.shortcut.map(|slot| (slot, cell.shortcut_greyed)),
        capacity: cell.capacity.filter(|&share| share > 0.0),
        structure: cell.structure,
        cooldown: cell.cooldown.and_then(|tenths| usize::from(tenths).checked_sub(1)),
    }
}

pub fn spell_picture(spell: &game::Spell) -> Picture {
    Picture::Spell(SpellIcon { icon: spell.icon, first_component: spell.scarab, flags: spell.flags.bits() })
}

impl Thing {
    pub fn object(self) -> Option<ObjectId> {
        let Self::Item(drag) = self else { return None };
        client::read(|game| game.dragged(drag))
    }

    pub fn spell(self) -> Option<SpellId> {
        if let Self::Spell(spell) = self { Some(spell) } else { None }
    }

    pub fn face(self) -> Face {
        match self {
            Self::Spell(id) => {
                let spell = client::watch(Event::Spellbook, |game| game.spell(id));
                return Face { picture: Some(spell_picture(&spell)), name: spell.name, ..Face::default() };
            }
            Self::Item(Drag::Shortcut(_)) => client::track(Event::Shortcuts),
            Self::Item(_) => {}
        }
        self.object().map(item_face).unwrap_or_default()
    }

    /// Selects it, or gives it as the target of an item that is waiting for one.
    pub fn click(self) {
        self.object().into_iter().for_each(|id| client::send(SelectCommand::Click(Some(id))));
    }

    pub fn activate(self) {
        self.object().into_iter().for_each(|id| client::send(ItemCommand::Use(id)));
    }

    /// Puts something that is worn in the pack.
    pub fn take_off(self) {
        self.object().into_iter().for_each(|id| client::send(ItemCommand::PickUp(id)));
    }

    pub fn examine(self) {
        match self {
            Self::Item(_) => self.object().into_iter().for_each(|id| client::send(ExamineCommand::Object(id))),
            Self::Spell(spell) => client::send(ExamineCommand::Spell(spell)),
        }
    }

    /// A shortcut or a row that is dragged away goes. An item that is let go over a window stays where it was.
    fn discard(self) {
        if let Self::Item(drag @ (Drag::Shortcut(_) | Drag::Row(..))) = self {
            client::send(ItemCommand::Drop(drag, DropTarget::World(None)));
        }
    }

    /// What dropping it on `target` would do.
    pub fn judge(self, target: DropTarget) -> Verdict {
        let Self::Item(drag) = self else { return None };
        let hint = match client::read(|game| game.drop_hint(drag, target)) {
            DropHint::None => State::HINT_NONE,
            DropHint::Accept => State::HINT_ACCEPT,
            DropHint::IntoPack => State::HINT_INTO_PACK,
            DropHint::Refuse => State::HINT_REFUSE,
        };
        let drop = move || {
            audio::interface(if hint == State::HINT_REFUSE {
                Sound::UI_ICON_INVALID_DROP
            } else {
                Sound::UI_ICON_SUCCESSFUL_DROP
            });
            client::send(ItemCommand::Drop(drag, target));
        };
        Some((hint, Box::new(drop)))
    }
}

/// Makes one element a target for items, with `hint` to show what a drop would do.
pub fn take_items(area: Node, hint: Node, target: fn() -> DropTarget) {
    hint.set_visible(false);
    drag::take_drops(area.dom(), move |thing, _| {
        thing.judge(target()).map(|(state, drop)| drag::Offer { hint: Some((hint, state)), drop })
    });
}

/// The local player, who stands for the main pack.
pub fn me() -> ObjectId {
    client::read(Game::player).unwrap_or_default()
}

/// A box of cells for a view of one's own, which takes drops for one of the game's lists if it is given one.
pub fn tray(cells: CellList, list: Option<ItemList>, things: impl Fn() -> Vec<Drag> + 'static) -> impl IntoView {
    const LEAST_CELLS: usize = 8;
    let cells = cells.on_drop(move |thing, _| thing.judge(DropTarget::List(list?))).show(move || {
        let mut things: Vec<_> = things().into_iter().map(|drag| Some(Thing::Item(drag))).collect();
        things.resize((things.len() + usize::from(list.is_some())).max(LEAST_CELLS), None);
        things
    });
    view! { <div class="tray">{cells.view()}</div> }
}

/// A tray of what has been set aside on a list. A double click takes a row off again.
pub fn list_tray(cells: CellList, list: ItemList, rows: impl Fn() -> Vec<ObjectId> + 'static) -> impl IntoView {
    // Only wares go on the buy list, and their tray is never beside it.
    let takes_drops = (list != ItemList::Buy).then_some(list);
    tray(cells.on_double_click(Thing::discard), takes_drops, move || {
        rows().into_iter().map(|id| Drag::Row(list, id)).collect()
    })
}
