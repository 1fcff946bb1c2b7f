//! The inventory page.

use assets::ui::Panel;
use assets::ui::elements::inventory;
use game::Event;

use crate::keys::{self, Binding};
use crate::{client, layout};

pub fn bind() {
    keys::on_press(Binding::Inventory, || layout::toggle_panel(Panel::INVENTORY));
    layout::panel(Panel::INVENTORY, |page| {
        page.child(inventory::CLOSE).on_click(layout::close_panel);
        page.child(inventory::TITLE).text(|| {
            let player = client::read(|game| game.player()).unwrap_or_default();
            let name = client::watch(Event::Created(player), |game| game.object(player).map(|player| player.name()));
            format!("Inventory of {}", name.unwrap_or_default())
        });
    });
}
