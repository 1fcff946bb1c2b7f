//! Components, scrolls, and spells in flight.

use super::object;
use crate::models::Model;
use crate::tables::magic::COMPONENTS;
use crate::template::state::*;
use crate::template::{Bool, Data, Int, Kind, Lot, Template, item_type, useable};
use crate::ui::Icon;

/// One of every component.
pub fn components() -> Vec<Lot> {
    COMPONENTS.iter().map(|component| component.key.into()).collect()
}

pub fn all() -> Vec<Template> {
    let components = COMPONENTS.iter().map(|component| {
        object(
            component.key,
            component.name,
            Kind::SpellComponent,
            item_type::SPELL_COMPONENT,
            Model::Pouch.setup(),
            component.icon,
        )
        .worth(5, 1)
        .stacking(100, &format!("{}s", component.name))
    });
    let scroll = |(key, name, spell): (&'static str, &str, u32)| {
        object(key, name, Kind::Scroll, item_type::WRITABLE, Model::Scroll.setup(), Icon::Scroll)
            .usable(useable::CONTAINED, "Use this item to learn its spell.")
            .with(Data::Spell, wire::DataId(spell))
            .worth(100, 30)
    };
    let scrolls = [("firescroll", "Scroll of Ember Dart II", 81), ("mendscroll", "Scroll of Mend Self II", 1157)];
    let bolt = |(key, name, model): (&'static str, &str, Model)| {
        let flying =
            REPORT_COLLISIONS | MISSILE | ALIGN_PATH | PATH_CLIPPED | LIGHTING_ON | SCRIPTED_COLLISION | INELASTIC;
        object(key, name, Kind::SpellProjectile, 0, model.setup(), Icon::SpellForce)
            .with(Int::PhysicsState, flying)
            .with(Bool::Stuck, true)
            .with(Bool::UiHidden, true)
            .with(crate::template::Float::MaximumVelocity, 15.0)
    };
    let bolts = [
        ("flamebolt", "Ember Dart", Model::FlameBolt),
        ("frostbolt", "Icicle", Model::FrostBolt),
        ("acidbolt", "Vitriol", Model::AcidBolt),
        ("lightningbolt", "Stormspark", Model::LightningBolt),
    ];
    components.chain(scrolls.map(scroll)).chain(bolts.map(bolt)).collect()
}
