//! Every template.

mod apparel;
mod arms;
mod fixtures;
mod folk;
mod goods;
mod magic;
mod monsters;
mod townsfolk;

use wire::DataId;

use crate::effects::SCRIPT_TABLE;
use crate::population::{Kit, Place};
use crate::sound::table;
use crate::template::{Bool, Data, Int, Kind, Lot, Template, Text, state, useable};
use crate::ui::Icon;

/// The classes that ACE asks for by number, or gives to new characters, and one that a vendor names.
const FIXED_CLASSES: [(&str, u32); 8] = [
    ("human", 1),
    ("corpse", 21),
    ("sack", 166),
    ("bread", 259),
    ("coinstack", 273),
    ("healingkit", 628),
    ("ust", 20646),
    ("token", TOKEN_CLASS),
];
/// Above every retail class, and within the 16 bits that ACE sends.
const FIRST_CLASS: u32 = 60000;
const TOKEN_CLASS: u32 = FIRST_CLASS - 1;

/// What every object has.
fn object(key: &'static str, name: &str, kind: Kind, item_type: u32, setup: DataId, icon: Icon) -> Template {
    Template::new(key, name, kind)
        .with(Int::ItemType, item_type)
        .with(Int::ItemUseable, useable::NO)
        .with(Data::Setup, setup)
        .with(Data::Icon, icon.id())
        .with(Data::SoundTable, table::ITEM)
        .with(Data::PhysicsEffectTable, SCRIPT_TABLE)
}

fn lots<const N: usize>(lots: [impl Into<Lot>; N]) -> Vec<Lot> {
    lots.map(Into::into).into()
}

impl Template {
    /// Makes it something that can be carried.
    fn worth(self, value: u32, burden: u32) -> Self {
        self.with(Int::Value, value)
            .with(Int::EncumbranceVal, burden)
            .with(Int::PhysicsState, state::ETHEREAL | state::IGNORE_COLLISIONS | state::GRAVITY)
            .with(Bool::Inscribable, true)
    }

    /// Lets it stack. Its value and burden are then those of one.
    fn stacking(mut self, most: u32, plural: &str) -> Self {
        self.bools.remove(&Bool::Inscribable);
        let [value, burden] = [Int::Value, Int::EncumbranceVal].map(|each| self.int(each).unwrap_or_default());
        self.with(Int::MaxStackSize, most)
            .with(Int::StackSize, 1u32)
            .with(Int::StackUnitValue, value)
            .with(Int::StackUnitEncumbrance, burden)
            .with(Text::PluralName, plural)
    }

    fn described(self, text: &str) -> Self {
        self.with(Text::LongDesc, text)
    }

    /// The same under another key and name.
    fn renamed(self, key: &'static str, name: &str) -> Self {
        Self { key, ..self }.with(Text::Name, name)
    }
}

pub fn templates(places: &[Place], retail_scale: bool) -> Vec<Template> {
    let mainland = if retail_scale { townsfolk::all(places) } else { Vec::new() };
    let groups =
        [arms::all(), apparel::all(), goods::all(), fixtures::all(places), folk::all(), monsters::all(), magic::all()];
    let numbered = |(class, template): (u32, Template)| {
        let fixed = FIXED_CLASSES.iter().find(|(key, _)| *key == template.key);
        Template { class: fixed.map_or(class, |&(_, class)| class), ..template }
    };
    (FIRST_CLASS..).zip(groups.into_iter().flatten().chain(mainland)).map(numbered).collect()
}

pub fn kit() -> Kit {
    let stacks =
        [("arrow", 100), ("quarrel", 50), ("coinstack", 2500), ("apple", 5), ("healthpotion", 3), ("manapotion", 2)];
    Kit {
        wielded: lots(["tunic", "trousers", "boots", "bracers", "cloak", "sword", "shield"]),
        carried: [
            lots(["bow", "wand", "greatsword", "dagger", "flamingsword", "helm", "breastplate", "pauldrons", "ring"]),
            lots([
                "maingauche",
                "crossbow",
                "necklace",
                "bracelet",
                "blueaetheria",
                "yellowaetheria",
                "redaetheria",
                "charm",
            ]),
            lots(stacks),
            lots(["healingkit", "manastone", "guide", "pack", "sack"]),
        ]
        .concat(),
        spells: crate::tables::magic::first_spells(),
    }
}
