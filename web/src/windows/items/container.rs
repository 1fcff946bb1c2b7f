//! The three lists of a container: its own cell, its packs, and the items in whichever of those is open.

use game::{DropTarget, Event, Game, ItemCommand};
use wire::ObjectId;

use super::{CellList, Thing, padded};
use crate::client;
use crate::layout::Node;

/// `container` runs as an effect. A list that grows is not filled up to the container's capacity.
pub fn show_packs(own_cell: Node, packs: Node, container: fn() -> ObjectId) {
    let open = |thing: Thing| {
        let targeting = client::read(Game::targeting).is_some();
        thing.click();
        thing.object().filter(|_| !targeting).into_iter().for_each(|pack| client::send(ItemCommand::OpenPack(pack)));
    };
    // The first click of two has opened a pack. Only one that is not yet the player's is left to pick up.
    let take = |thing: Thing| {
        if thing
            .object()
            .is_some_and(|pack| client::read(|game| game.root_of(pack) != super::me() && game.can_drag(pack)))
        {
            thing.activate();
        }
    };
    let list = |node| CellList::new(node).on_click(open).on_double_click(take);
    list(own_cell).drops_onto(move |_| DropTarget::Container(container())).show(move || padded(vec![container()], 1));
    list(packs)
        .drops_onto(move |spot| DropTarget::PackCell { container: container(), index: spot.index })
        .show(move || shelf(packs, container(), Game::packs, Game::pack_capacity));
}

pub fn contents(list: Node, container: ObjectId) -> Vec<Option<Thing>> {
    shelf(list, container, Game::contents, Game::item_capacity)
}

fn shelf(
    list: Node,
    container: ObjectId,
    held: fn(&Game, ObjectId) -> Vec<ObjectId>,
    capacity: fn(&Game, ObjectId) -> usize,
) -> Vec<Option<Thing>> {
    client::track(Event::Object(container));
    let (held, capacity) =
        client::watch(Event::Contents(container), |game| (held(game, container), capacity(game, container)));
    padded(held, if super::list::grows(list) { 0 } else { capacity })
}
