//! Packs, food, tools and other things to carry.

use super::arms::IRON;
use super::{lots, object};
use crate::models::Model;
use crate::tables::lore::CONTRACTS;
use crate::tables::magic::SPRINT;
use crate::template::item_type::*;
use crate::template::{Bool, Data, Float, Int, Kind, Template, Text, ui_effect, useable};
use crate::ui::Icon;

/// Values of [`Int::BoosterEnum`].
pub const HEALTH: u32 = 2;
pub const STAMINA: u32 = 4;
pub const MANA: u32 = 6;
/// What the barrow's key and its lock have in common.
pub const BARROW_LOCK: &str = "barrow";

impl Template {
    pub(super) fn usable(self, how: u32, hint: &str) -> Self {
        self.with(Int::ItemUseable, how).with(Text::Use, hint)
    }

    fn lasting(self, uses: u32) -> Self {
        self.with(Int::Structure, uses).with(Int::MaxStructure, uses)
    }
}

fn container(key: &'static str, name: &str, model: Model, icon: Icon, capacity: u32) -> Template {
    object(key, name, Kind::Container, CONTAINER, model.setup(), icon)
        .with(Int::ItemsCapacity, capacity)
        .with(Int::ItemUseable, useable::ANYWHERE)
        .with(Float::UseRadius, 0.5)
        .worth(65, 15)
}

fn food(key: &'static str, name: &str, model: Model, icon: Icon, vital: u32, amount: u32) -> Template {
    object(key, name, Kind::Food, FOOD, model.setup(), icon)
        .usable(useable::CONTAINED, "Use this item to consume it.")
        .with(Int::BoosterEnum, vital)
        .with(Int::BoostValue, amount)
        .worth(amount, 20)
        .stacking(100, &format!("{name}s"))
}

fn book(key: &'static str, name: &str, pages: &[&'static str]) -> Template {
    let book = object(key, name, Kind::Book, WRITABLE, Model::Book.setup(), Icon::Book).worth(10, 60);
    Template { lines: pages.to_vec(), ..book.with(Int::ItemUseable, useable::CONTAINED) }
}

pub fn all() -> Vec<Template> {
    let stuff =
        |key, name, item_type, model: Model, icon| object(key, name, Kind::Stackable, item_type, model.setup(), icon);
    let contract = |key, id: u32| {
        let [name, task, ..] = CONTRACTS[id as usize - 1];
        object(key, &format!("Contract: {name}"), Kind::Gem, GEM, Model::Scroll.setup(), Icon::Contract)
            .worth(10, 5)
            .described(task)
            .usable(useable::CONTAINED, "Use this to add the task to your contracts.")
            .with(Int::UseCreatesContractId, id)
    };
    vec![
        contract("contract", 1),
        contract("hoardcontract", 2),
        object("coinstack", "Pyreal", Kind::Coin, MONEY, Model::Coins.setup(), Icon::Coin)
            .worth(1, 0)
            .stacking(25000, "Pyreals"),
        Template {
            contents: lots([("bread", 2), ("staminapotion", 2), ("lockpick", 1), ("ust", 1)]),
            ..container("pack", "Pack", Model::Pack, Icon::Pack, 24)
        },
        container("sack", "Sack", Model::Sack, Icon::Sack, 24),
        container("pouch", "Belt Pouch", Model::Pouch, Icon::Sack, 4),
        food("apple", "Apple", Model::Apple, Icon::Apple, STAMINA, 6),
        food("bread", "Bread", Model::Bread, Icon::Bread, STAMINA, 15).with(Text::PluralName, "Loaves of Bread"),
        food("healthpotion", "Health Potion", Model::RedPotion, Icon::HealthPotion, HEALTH, 40)
            .with(Int::UiEffects, ui_effect::HEALTH),
        food("staminapotion", "Stamina Potion", Model::YellowPotion, Icon::StaminaPotion, STAMINA, 50)
            .with(Int::UiEffects, ui_effect::STAMINA),
        food("manapotion", "Mana Potion", Model::BluePotion, Icon::ManaPotion, MANA, 40)
            .with(Int::UiEffects, ui_effect::MANA),
        object("healingkit", "Healing Kit", Kind::Healer, MISC, Model::Kit.setup(), Icon::HealingKit)
            .worth(50, 50)
            .lasting(20)
            .usable(useable::CONTAINED_ON_REMOTE_OR_SELF, "Use this on yourself or on someone hurt.")
            .with(Int::TargetType, CREATURE)
            .with(Int::BoosterEnum, HEALTH)
            .with(Int::BoostValue, 50u32)
            .with(Float::HealkitMod, 1.0),
        object("manastone", "Mana Stone", Kind::ManaStone, MANA_STONE, Model::BlueGem.setup(), Icon::ManaStone)
            .worth(250, 50)
            .usable(useable::CONTAINED_ON_SELF_OR_CONTAINED, "Use this on a magic item to fill it with mana.")
            .with(Int::TargetType, MELEE_WEAPON | ARMOR | CLOTHING | JEWELRY | CREATURE | MISSILE_WEAPON | CASTER)
            .with(Int::ItemCurMana, 500u32)
            .with(Int::UiEffects, ui_effect::MAGICAL),
        object("lockpick", "Lockpick", Kind::Lockpick, KEY, Model::Key.setup(), Icon::Lockpick)
            .worth(70, 25)
            .lasting(10)
            .usable(useable::CONTAINED_ON_REMOTE, "Use this on a lock to pick it.")
            .with(Int::TargetType, MISC | CONTAINER),
        object("key", "Barrow Key", Kind::Key, KEY, Model::Key.setup(), Icon::Key)
            .worth(25, 20)
            .lasting(3)
            .usable(useable::CONTAINED_ON_REMOTE, "Use this on a locked chest or door.")
            .with(Int::TargetType, MISC | CONTAINER)
            .with(Text::KeyCode, BARROW_LOCK),
        object("ust", "Ust", Kind::Generic, TINKERING_TOOL, Model::Tool.setup(), Icon::Ust)
            .worth(10, 10)
            .usable(useable::CONTAINED, "Use this to break items down for salvage."),
        object("salvage", "Salvaged Iron", Kind::CraftTool, TINKERING_MATERIAL, Model::Sack.setup(), Icon::Salvage)
            .worth(100, 100)
            .lasting(100)
            .usable(useable::CONTAINED_ON_CONTAINED, "Use a full bag on a weapon to sharpen it.")
            .with(Int::TargetType, MELEE_WEAPON)
            .with(Int::MaterialType, IRON)
            .with(Int::ItemWorkmanship, 3u32),
        object("gem", "Sea Emerald", Kind::Gem, GEM, Model::GreenGem.setup(), Icon::Gem)
            .worth(300, 5)
            .stacking(25, "Sea Emeralds"),
        object("charm", "Lark's Charm", Kind::Gem, GEM, Model::YellowGem.setup(), Icon::Talisman)
            .worth(500, 10)
            .usable(useable::CONTAINED, "Use this for a burst of speed. It needs half a minute to recover.")
            .with(Data::Spell, wire::DataId(SPRINT))
            .with(Bool::UnlimitedUse, true)
            .with(Int::SharedCooldown, 1u32)
            .with(Float::CooldownDuration, 30.0)
            .with(Int::UiEffects, ui_effect::MAGICAL)
            .with(Data::IconUnderlay, Icon::SpellProtect.id())
            .with(Data::IconOverlay, Icon::SpellRecall.id()),
        stuff("hide", "Boar Hide", MISC, Model::Hide, Icon::Hide).worth(45, 120).stacking(20, "Boar Hides"),
        stuff("ingot", "Iron Ingot", MISC, Model::Ingot, Icon::Ingot).worth(30, 200).stacking(20, "Iron Ingots"),
        stuff("token", "Barrow Token", MISC, Model::Coins, Icon::Trinket)
            .worth(0, 1)
            .stacking(100, "Barrow Tokens")
            .described("The collector on the jetty road takes these, and nothing else."),
        book(
            "guide",
            "A Visitor's Guide to Larkspur",
            &[
                "Welcome to Larkspur.\n\nThe blue crystal in the square is a lifestone. Use it, and it is \
                 where you will wake if things go badly.",
                "The north road climbs past the mill to the barrow, where the portal leads underground. \
                 Take a weapon.\n\nThe west road crosses the wood to the moor. Do not wake what stands \
                 there.",
                "The inn has beds upstairs and a cellar below. The stalls sell food and magic, and the \
                 smith sells the rest.",
            ],
        ),
        book(
            "almanac",
            "The Miller's Almanac",
            &[
                "Wind from the sea, grind for three.\nWind from the hill, rest the mill.",
                "Boars are cross in every season.",
            ],
        ),
    ]
}
