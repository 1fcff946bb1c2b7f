//! Health, stamina and mana, stacked or side by side.

use assets::ui::State;
use assets::ui::elements::{side_vitals, vitals};
use game::{Event, VITALS};
use leptos::prelude::*;
use protocol::CharacterOption;

use crate::{client, layout};

pub fn bind() {
    let detailed = RwSignal::new(false);
    for (root, is_side_by_side) in [(vitals::ROOT, false), (side_vitals::ROOT, true)] {
        let window = layout::window(root)
            .visible(move || client::option(CharacterOption::SIDE_BY_SIDE_VITALS) == is_side_by_side)
            .state(move || if detailed.get() { State::SHOW_DETAIL } else { State::HIDE_DETAIL })
            .on_click(move || detailed.update(|detailed| *detailed = !*detailed));
        for ((vital, meter), label) in VITALS.into_iter().zip(vitals::METERS).zip(vitals::LABELS) {
            let level = Memo::new(move |_| client::watch(Event::Vitals, |game| game.vital(vital)));
            window.child(meter).level(move || level.get().fraction());
            window.child(label).text(move || format!("{}/{}", level.get().current, level.get().max));
        }
    }
}
