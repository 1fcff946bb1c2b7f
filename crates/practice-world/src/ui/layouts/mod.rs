//! The layouts, under retail's ids and with its nesting, types and sizes where those are published.

mod cells;
mod chat;
mod combat;
mod examine;
mod hud;
mod inventory;
mod popups;
mod status;
mod styles;
mod toolbar;

use super::part::Part;

pub use inventory::click_map;

/// A layout's id and its top-level elements.
pub type Layout = (u32, Vec<Part>);

/// The layouts that the client finds by enum.
pub const BY_ENUM: [(u32, u32); 4] = [
    (2, popups::DIALOGS),
    (0x1000_0006, hud::GAMEPLAY),
    (0x1000_0010, hud::WORLD_VIEW.0),
    (0x1000_0038, cells::CATALOG),
];

pub fn all() -> Vec<Layout> {
    let groups = [
        styles::layouts,
        cells::layouts,
        inventory::layouts,
        toolbar::layouts,
        status::layouts,
        chat::layouts,
        combat::layouts,
        examine::layouts,
        popups::layouts,
        hud::layouts,
    ];
    groups.into_iter().flat_map(|group| group()).collect()
}
