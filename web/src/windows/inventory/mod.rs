//! The inventory page: packs, their contents, the search across them, and the burden.

mod paperdoll;

use assets::ui::Panel;
use assets::ui::elements::inventory::*;
use game::{DropTarget, Event, Game};
use leptos::prelude::*;

use super::items::{self, CellList, container};
use crate::client;
use crate::keys::{self, Binding};
use crate::layout::{self, Node};

pub fn bind() {
    keys::on_press(Binding::Inventory, || layout::toggle_panel(Panel::INVENTORY));
    layout::panel(Panel::INVENTORY, |page| {
        page.child(CLOSE).on_click(layout::close_panel);
        page.child(TITLE).text(|| {
            let name =
                client::watch(Event::Object(items::me()), |game| game.object(game.player()?).map(game::Object::name));
            format!("Inventory of {}", name.unwrap_or_default())
        });
        container::show_packs(page.child(MAIN_PACK), page.child(SIDE_PACKS), items::me);
        show_contents(page);
        show_burden(page);
        paperdoll::bind(page);
    });
}

fn show_burden(page: Node) {
    let burden = || client::watch(Event::Burden, Game::burden);
    page.child(BURDEN_TEXT).text(move || format!("{}%", burden().percent()));
    page.child(BURDEN_METER).level(move || burden().level()).tooltip(move || {
        let [carried, capacity] = [burden().carried, burden().capacity].map(game::text::grouped);
        format!("Carrying {carried} of {capacity}")
    });
}

fn open_pack() -> wire::ObjectId {
    client::watch(Event::OpenPack, Game::open_pack)
}

/// While something is typed in the search box, the grid shows what matches it, from every pack.
fn show_contents(page: Node) {
    let query = RwSignal::new(String::new());
    let found = Memo::new(move |_| {
        let query = Some(query.get()).filter(|query| !query.trim().is_empty())?;
        let packs = client::read(|game| game.packs(items::me()));
        packs.into_iter().chain([items::me()]).for_each(|pack| client::track(Event::Contents(pack)));
        Some(client::watch(Event::Equipment, |game| game.search(&query)))
    });
    let (grid, heading) = (page.child(CONTENTS), page.child(HEADING));
    Effect::new(move || {
        open_pack();
        query.set(String::new());
    });
    Effect::new(move || {
        query.track();
        open_pack();
        grid.port().set_scroll_top(0);
    });
    heading.text(move || match found.get() {
        Some(found) => format!("{} found", found.len()),
        None => {
            let pack = open_pack();
            client::watch(Event::Object(pack), |game| game.contents_heading(pack))
        }
    });
    CellList::new(grid)
        .on_drop(move |thing, spot| {
            let cell = found
                .read_untracked()
                .is_none()
                .then(|| DropTarget::Cell { container: open_pack(), index: spot.index });
            thing.judge(cell?)
        })
        .show(move || {
            found.get().map_or_else(|| container::contents(grid, open_pack()), |found| items::padded(found, 0))
        });
    heading.dom().class_list().add_1("beside-search").ok();
    heading.parent().unwrap_or(page).overlay(move || {
        view! { <input class="search" type="search" placeholder="Search" aria-label="Search all packs" bind:value=query /> }
    });
}
