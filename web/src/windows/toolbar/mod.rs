//! The toolbar's stance and panel buttons. Its shortcuts are a window of their own.

mod selection;

use assets::ui::elements::toolbar;
use assets::ui::{Panel, Property};
use game::{CombatCommand, Event, Game};
use protocol::CombatMode;

use crate::keys::{self, Binding};
use crate::{client, layout};

const MODES: [CombatMode; 4] = [CombatMode::NON_COMBAT, CombatMode::MELEE, CombatMode::MISSILE, CombatMode::MAGIC];

pub fn bind() {
    let window = layout::window(toolbar::ROOT);
    let toggle_stance = || client::send(CombatCommand::ToggleStance);
    keys::on_press(Binding::ToggleCombat, toggle_stance);
    for (id, mode) in toolbar::STANCES.into_iter().zip(MODES) {
        let button = window.child(id).on_click(toggle_stance);
        button.visible(move || client::watch(Event::CombatMode, Game::combat_mode) == mode);
        if mode == CombatMode::MISSILE {
            button.text(|| client::watch(Event::Equipment, Game::ammunition).to_string());
        }
    }
    for button in toolbar::PANEL_BUTTONS.map(|id| window.child(id)) {
        if let Some(panel) = button.id::<Panel>(Property::PANEL) {
            button.lit(move || layout::shown_panel() == Some(panel)).on_click(move || layout::toggle_panel(panel));
        }
    }
    selection::bind(window);
}
