//! Weapons, shields, ammunition and casters.

use super::fixtures::WALL_HOOK;
use super::object;
use crate::figure::combat::{PUNCH, SLASH as SWING, THRUST};
use crate::models::Model;
use crate::tables::skills::SkillId::{self, *};
use crate::template::damage::*;
use crate::template::{Bool, Float, Int, Kind, Template, item_type, slot, ui_effect, useable};
use crate::ui::Icon;

/// Values of [`Int::CombatUse`].
mod role {
    pub const MELEE: u32 = 1;
    pub const MISSILE: u32 = 2;
    pub const AMMUNITION: u32 = 3;
    pub const SHIELD: u32 = 4;
    pub const TWO_HANDED: u32 = 5;
}

/// Values of [`Int::DefaultCombatStyle`].
mod style {
    pub const UNARMED: u32 = 0x1;
    pub const ONE_HANDED: u32 = 0x2;
    pub const TWO_HANDED: u32 = 0x8;
    pub const BOW: u32 = 0x10;
    pub const CROSSBOW: u32 = 0x20;
    pub const THROWN: u32 = 0x80;
    pub const MAGIC: u32 = 0x200;
    pub const ATLATL: u32 = 0x400;
}

/// Values of [`Int::WeaponType`].
#[derive(Clone, Copy)]
enum Family {
    Unarmed = 1,
    Sword,
    Axe,
    Mace,
    Spear,
    Dagger,
    Staff,
    Bow,
    Crossbow,
    Thrown,
    TwoHanded,
}

/// Values of [`Int::AmmoType`].
const ARROWS: u32 = 1;
const QUARRELS: u32 = 2;
const DARTS: u32 = 4;
/// The value of [`Int::MaterialType`] for iron.
pub const IRON: u32 = 61;

impl Template {
    fn armed(self, location: u32, role: u32, style: u32) -> Self {
        self.with(Int::ValidLocations, location)
            .with(Int::CombatUse, role)
            .with(Int::HookType, WALL_HOOK)
            .with(Int::DefaultCombatStyle, style)
    }

    fn dealing(self, most: u32, damage_type: u32) -> Self {
        self.with(Int::Damage, most).with(Int::DamageType, damage_type).with(Float::DamageVariance, 0.4)
    }

    fn wielded_with(self, skill: SkillId, family: Family, time: u32) -> Self {
        self.with(Int::WeaponSkill, skill as u32)
            .with(Int::WeaponType, family as u32)
            .with(Int::WeaponTime, time)
            .with(Float::WeaponOffense, 1.0)
            .with(Float::WeaponDefense, 1.0)
    }

    /// Fills it with mana, which runs down while it is wielded.
    pub(super) fn charged(self, effect: u32, mana: u32) -> Self {
        self.with(Int::UiEffects, effect)
            .with(Int::ItemCurMana, mana)
            .with(Int::ItemMaxMana, mana)
            .with(Int::ItemSpellcraft, 50u32)
            .with(Float::ManaRate, -0.05)
    }
}

fn melee(key: &'static str, name: &str, model: Model, icon: Icon, attack: u32) -> Template {
    object(key, name, Kind::MeleeWeapon, item_type::MELEE_WEAPON, model.setup(), icon)
        .armed(slot::MELEE_WEAPON, role::MELEE, if attack == PUNCH { style::UNARMED } else { style::ONE_HANDED })
        .with(Int::AttackType, attack)
        .with(Int::MaterialType, IRON)
        .with(Int::ItemWorkmanship, 3u32)
}

fn launcher(key: &'static str, name: &str, model: Model, icon: Icon, style: u32, ammunition: u32) -> Template {
    object(key, name, Kind::MissileLauncher, item_type::MISSILE_WEAPON, model.setup(), icon)
        .armed(slot::MISSILE_WEAPON, role::MISSILE, style)
        .with(Int::AmmoType, ammunition)
        .with(Float::MaximumVelocity, 27.0)
        .with(Float::DamageMod, 1.6)
}

fn ammunition(key: &'static str, name: &str, model: Model, icon: Icon, kind: u32) -> Template {
    object(key, name, Kind::Ammunition, item_type::MISSILE_WEAPON, model.setup(), icon)
        .with(Int::ValidLocations, slot::AMMUNITION)
        .with(Int::CombatUse, role::AMMUNITION)
        .with(Int::AmmoType, kind)
        .dealing(10, PIERCE)
        .worth(1, 2)
        .stacking(250, &format!("{name}s"))
}

fn caster(key: &'static str, name: &str, model: Model, icon: Icon) -> Template {
    object(key, name, Kind::Caster, item_type::CASTER, model.setup(), icon)
        .with(Int::ValidLocations, slot::HELD)
        .with(Int::DefaultCombatStyle, style::MAGIC)
        .with(Int::ItemUseable, useable::NO)
        .with(Int::TargetType, item_type::CREATURE)
        .with(Float::WeaponDefense, 1.0)
}

fn shield(key: &'static str, name: &str, model: Model, armor: u32) -> Template {
    object(key, name, Kind::Generic, item_type::ARMOR, model.setup(), Icon::Shield)
        .with(Int::ValidLocations, slot::SHIELD)
        .with(Int::CombatUse, role::SHIELD)
        .with(Int::ArmorLevel, armor)
}

pub fn all() -> Vec<Template> {
    let sword = |key, name, model| {
        melee(key, name, model, Icon::Sword, SWING | THRUST).wielded_with(HeavyWeapons, Family::Sword, 35)
    };
    let dagger = melee("dagger", "Dagger", Model::Dagger, Icon::Dagger, SWING | THRUST)
        .wielded_with(FinesseWeapons, Family::Dagger, 15)
        .dealing(9, SLASH | PIERCE)
        .worth(40, 100);
    vec![
        sword("sword", "Long Sword", Model::Sword)
            .dealing(16, SLASH | PIERCE)
            .worth(220, 450)
            .described("Plain, straight and well looked after."),
        sword("flamingsword", "Emberbrand", Model::FlamingSword)
            .dealing(22, FIRE)
            .worth(1800, 450)
            .charged(ui_effect::FIRE, 400)
            .described("It was left too long in the forge, and never got over it."),
        dagger
            .clone()
            .renamed("maingauche", "Parrying Dagger")
            .with(Bool::AutowieldLeft, true)
            .described("Made for the left hand."),
        dagger,
        melee("axe", "Bearded Axe", Model::Axe, Icon::Axe, SWING)
            .wielded_with(HeavyWeapons, Family::Axe, 50)
            .dealing(19, SLASH)
            .worth(180, 600),
        melee("mace", "Flanged Mace", Model::Mace, Icon::Mace, SWING)
            .wielded_with(HeavyWeapons, Family::Mace, 40)
            .dealing(16, BLUDGEON)
            .worth(160, 650),
        melee("spear", "Boar Spear", Model::Spear, Icon::Spear, THRUST)
            .wielded_with(LightWeapons, Family::Spear, 30)
            .dealing(14, PIERCE)
            .worth(120, 500),
        melee("staff", "Quarterstaff", Model::Staff, Icon::Staff, SWING | THRUST)
            .wielded_with(LightWeapons, Family::Staff, 30)
            .dealing(11, BLUDGEON)
            .worth(60, 400),
        melee("knuckles", "Spiked Knuckles", Model::Knuckles, Icon::Knuckles, PUNCH)
            .wielded_with(LightWeapons, Family::Unarmed, 15)
            .dealing(8, BLUDGEON)
            .worth(50, 120),
        melee("greatsword", "Greatsword", Model::Greatsword, Icon::Greatsword, SWING)
            .armed(slot::TWO_HANDED, role::TWO_HANDED, style::TWO_HANDED)
            .wielded_with(TwoHanded, Family::TwoHanded, 50)
            .dealing(24, SLASH)
            .worth(400, 750),
        launcher("bow", "Longbow", Model::Bow, Icon::Bow, style::BOW, ARROWS)
            .wielded_with(MissileWeapons, Family::Bow, 40)
            .worth(200, 400),
        launcher("crossbow", "Crossbow", Model::Crossbow, Icon::Crossbow, style::CROSSBOW, QUARRELS)
            .wielded_with(MissileWeapons, Family::Crossbow, 70)
            .worth(280, 800),
        launcher("atlatl", "Atlatl", Model::Atlatl, Icon::Atlatl, style::ATLATL, DARTS)
            .wielded_with(MissileWeapons, Family::Thrown, 25)
            .worth(120, 250),
        object(
            "throwingknife",
            "Throwing Knife",
            Kind::Missile,
            item_type::MISSILE_WEAPON,
            Model::Dagger.setup(),
            Icon::ThrowingKnife,
        )
        .armed(slot::MISSILE_WEAPON, role::MISSILE, style::THROWN)
        .wielded_with(MissileWeapons, Family::Thrown, 15)
        .dealing(11, PIERCE)
        .with(Float::MaximumVelocity, 20.0)
        .worth(4, 10)
        .stacking(50, "Throwing Knives"),
        ammunition("arrow", "Arrow", Model::Arrow, Icon::Arrow, ARROWS),
        ammunition("quarrel", "Quarrel", Model::Quarrel, Icon::Bolt, QUARRELS),
        ammunition("dart", "Atlatl Dart", Model::Dart, Icon::Dart, DARTS),
        caster("wand", "Tidewood Wand", Model::Wand, Icon::Wand).worth(300, 50).charged(ui_effect::MAGICAL, 200),
        caster("orb", "Dusk Orb", Model::Orb, Icon::Orb).worth(450, 50).charged(ui_effect::FROST, 300),
        shield("shield", "Round Shield", Model::Shield, 40).worth(150, 600),
        shield("buckler", "Buckler", Model::Buckler, 20).worth(70, 300),
    ]
}
