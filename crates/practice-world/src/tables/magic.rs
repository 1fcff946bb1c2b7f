//! Spells and their components. A spell has the id and category of the retail spell that does the same, so that a
//! server's own data about it applies.

use std::collections::BTreeMap;

use dat::{
    ComponentType, EnumIdMap, School, Spell, SpellComponent, SpellComponentTable, SpellDuration, SpellFlags,
    SpellTable, SpellType,
};
use wire::DataId;

use super::skills::{self, SkillId};
use crate::archive::Archive;
use crate::effects::play;
use crate::figure::combat::{POWER_UP, gesture};
use crate::population::{Effect, Population};
use crate::template::{damage, item_type};
use crate::ui::Icon;

/// Where servers look up the class of each component.
const COMPONENT_CLASSES: DataId = DataId(0x2700_0002);
/// The gesture of a component that has none.
const STILL: u32 = 0x8000_0000;
pub const VITAE: u32 = 666;
pub const SPRINT: u32 = 982;

pub struct Component {
    id: u32,
    pub key: &'static str,
    pub name: &'static str,
    kind: ComponentType,
    pub icon: Icon,
    gesture: u32,
    word: &'static str,
}

const fn component(
    id: u32,
    key: &'static str,
    name: &'static str,
    kind: ComponentType,
    icon: Icon,
    gesture: u32,
    word: &'static str,
) -> Component {
    Component { id, key, name, kind, icon, gesture, word }
}

/// Scarabs give the level, herbs the purpose, powders the school, and talismans the gesture.
#[rustfmt::skip]
pub const COMPONENTS: [Component; 15] = [
    component(1, "leadscarab", "Lead Scarab", ComponentType::SCARAB, Icon::Scarab, STILL, ""),
    component(2, "ironscarab", "Iron Scarab", ComponentType::SCARAB, Icon::Scarab, POWER_UP + 1, ""),
    component(3, "copperscarab", "Copper Scarab", ComponentType::SCARAB, Icon::Scarab, POWER_UP + 3, ""),
    component(7, "samphire", "Samphire", ComponentType::HERB, Icon::Herb, STILL, "Ave"),
    component(8, "nettle", "Nettle", ComponentType::HERB, Icon::Herb, STILL, "Skor"),
    component(25, "flint", "Powdered Flint", ComponentType::POWDER, Icon::Powder, STILL, "Tan"),
    component(26, "pearl", "Powdered Pearl", ComponentType::POWDER, Icon::Powder, STILL, "Lum"),
    component(27, "jet", "Powdered Jet", ComponentType::POWDER, Icon::Powder, STILL, "Oss"),
    component(28, "coral", "Powdered Coral", ComponentType::POWDER, Icon::Powder, STILL, "Mer"),
    component(37, "brine", "Brine", ComponentType::POTION, Icon::ManaPotion, STILL, "ith"),
    component(49, "ashtalisman", "Ash Talisman", ComponentType::TALISMAN, Icon::Talisman, gesture::BLAST, ""),
    component(50, "oaktalisman", "Oak Talisman", ComponentType::TALISMAN, Icon::Talisman, gesture::SELF_HEAD, ""),
    component(51, "birchtalisman", "Birch Talisman", ComponentType::TALISMAN, Icon::Talisman, gesture::SELF_HEART, ""),
    component(52, "thorntalisman", "Thorn Talisman", ComponentType::TALISMAN, Icon::Talisman, gesture::PENALTY, ""),
    component(63, "taper", "Red Taper", ComponentType::TAPER, Icon::Taper, STILL, ""),
];

/// ACE's `EnchantmentTypeFlags`.
mod changes {
    const ONE_ADDED: u32 = 0x9000;
    pub const ATTRIBUTE: u32 = ONE_ADDED | 0x1;
    pub const INT: u32 = ONE_ADDED | 0x4;
    pub const SKILL: u32 = ONE_ADDED | 0x10;
    pub const ARMOR: u32 = 0xA080;
    pub const VITAE: u32 = 0x80_6012;
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Caster,
    Friend,
    Foe,
    Item,
}

/// A spell in its levels. The effect is that of the first, and each further level adds as much again.
struct Line {
    name: &'static str,
    does: &'static str,
    ids: &'static [u32],
    school: School,
    category: u32,
    aim: Aim,
    icon: Icon,
    play: u32,
    effect: Effect,
}

#[rustfmt::skip]
fn lines() -> Vec<Line> {
    use Aim::*;
    let line = |name, does, ids, school, category, aim, icon, play, effect| Line { name, does, ids, school, category, aim, icon, play, effect };
    let enchant = |flags, key, value| Effect::Enchant { flags, key, value };
    let attribute = |name, does, ids, key: u32| {
        line(name, does, ids, School::CREATURE, key * 2 - 1, Caster, Icon::SpellBuff, play::ATTRIBUTE + (key - 1) * 2, enchant(changes::ATTRIBUTE, key, 10.0))
    };
    let skill = |name, does, ids, category, skill: SkillId| {
        line(name, does, ids, School::CREATURE, category, Caster, Icon::SpellBuff, play::SKILL + 6, enchant(changes::SKILL, skill as u32, 15.0))
    };
    let boost = |vital, min, max| Effect::Boost { vital, min, max };
    let bolt = |name, does, ids, category, icon, projectile, damage_type| {
        line(name, does, ids, School::WAR, category, Foe, icon, 0, Effect::Bolt { projectile, damage_type, min: 14, max: 26 })
    };
    vec![
        attribute("Brawn", "Raises your Strength.", &[2, 1328], skills::STRENGTH),
        attribute("Grit", "Raises your Endurance.", &[1349, 1350], skills::ENDURANCE),
        attribute("Haste", "Raises your Quickness.", &[1397, 1398], skills::QUICKNESS),
        attribute("Poise", "Raises your Coordination.", &[1373, 1374], skills::COORDINATION),
        attribute("Clarity", "Raises your Focus.", &[1421, 1422], skills::FOCUS),
        attribute("Resolve", "Raises your Self.", &[1445, 1446], skills::SELF),
        skill("Tailwind", "Raises your Run skill.", &[SPRINT, 983], 77, SkillId::Run),
        skill("Hare's Leap", "Raises your Jump skill.", &[970, 971], 69, SkillId::Jump),
        skill("Sidestep", "Raises your Melee Defense skill.", &[18, 245], 37, SkillId::MeleeDefense),
        line("Wilt", "Lowers the target's Strength.", &[3], School::CREATURE, 2, Foe, Icon::SpellDebuff, play::ATTRIBUTE + 1, enchant(changes::ATTRIBUTE, skills::STRENGTH, -10.0)),
        line("Mire", "Lowers the target's Quickness.", &[1415], School::CREATURE, 6, Foe, Icon::SpellDebuff, play::ATTRIBUTE + 5, enchant(changes::ATTRIBUTE, skills::QUICKNESS, -10.0)),
        line("Barkskin", "Toughens your skin against blows.", &[24, 1308], School::LIFE, 115, Caster, Icon::SpellProtect, play::SHIELD + 12, enchant(changes::ARMOR, 0, 20.0)),
        line("Mend Self", "Restores some of your health.", &[6, 1157], School::LIFE, 79, Caster, Icon::SpellHeal, play::HEALTH, boost(damage::HEALTH, 15, 25)),
        line("Mend Other", "Restores some of the target's health.", &[5], School::LIFE, 79, Friend, Icon::SpellHeal, play::HEALTH, boost(damage::HEALTH, 15, 25)),
        line("Second Wind", "Restores some of your stamina.", &[1177, 1178], School::LIFE, 81, Caster, Icon::SpellHeal, play::HEALTH + 4, boost(damage::STAMINA, 20, 35)),
        line("Wither", "Drains some of the target's health.", &[7], School::LIFE, 80, Foe, Icon::SpellHarm, play::HEALTH + 1, boost(damage::HEALTH, -12, -6)),
        line("Temper", "Raises the armor level of a piece of armor.", &[51], School::ITEM, 160, Item, Icon::SpellItem, play::ENCHANT + 8, enchant(changes::INT, crate::template::Int::ArmorLevel as u32, 20.0)),
        line("Homeward", "Returns you to your lifestone.", &[1635], School::ITEM, 201, Caster, Icon::SpellRecall, play::PORTAL_ENTRY, Effect::Recall),
        bolt("Ember Dart", "Throws a bolt of fire.", &[27, 81, 82], 121, Icon::SpellFire, "flamebolt", damage::FIRE),
        bolt("Icicle", "Throws a bolt of frost.", &[28, 70, 71], 119, Icon::SpellFrost, "frostbolt", damage::COLD),
        bolt("Vitriol", "Throws a stream of acid.", &[58, 59, 60], 117, Icon::SpellAcid, "acidbolt", damage::ACID),
        bolt("Stormspark", "Throws a bolt of lightning.", &[75, 76, 77], 120, Icon::SpellLightning, "lightningbolt", damage::ELECTRIC),
        line("Vitae", "Death has weakened you. Earning experience will restore you.", &[VITAE], School::LIFE, 204, Foe, Icon::SpellHarm, play::VITAE + 1, enchant(changes::VITAE, 0, 0.95)),
    ]
}

impl Line {
    fn effect(&self, level: u32) -> Effect {
        match self.effect {
            Effect::Enchant { flags, key, value } => Effect::Enchant { flags, key, value: value * level as f32 },
            Effect::Boost { vital, min, max } => {
                Effect::Boost { vital, min: min * level as i32, max: max * level as i32 }
            }
            Effect::Bolt { projectile, damage_type, min, max } => {
                Effect::Bolt { projectile, damage_type, min: min * level, max: max * level }
            }
            Effect::Recall => Effect::Recall,
        }
    }

    fn formula(&self, level: u32) -> Vec<u32> {
        let of_kind =
            |kind, index: u32| COMPONENTS.iter().filter(|component| component.kind == kind).nth(index as usize);
        let talisman = match (self.school, self.aim) {
            (School::WAR, _) | (_, Aim::Friend) => 0,
            (_, Aim::Foe) => 3,
            (School::CREATURE, _) => 1,
            _ => 2,
        };
        let formula = [
            of_kind(ComponentType::SCARAB, level - 1),
            of_kind(ComponentType::TAPER, 0).filter(|_| level > 1),
            of_kind(ComponentType::HERB, u32::from(self.aim == Aim::Foe)),
            of_kind(ComponentType::POWDER, self.school.0 - 1),
            of_kind(ComponentType::POTION, 0),
            of_kind(ComponentType::TALISMAN, talisman),
        ];
        formula.into_iter().flatten().map(|component| component.id).collect()
    }

    fn spell(&self, id: u32, level: u32, display_order: u32) -> Spell {
        let (kind, thrown) = match self.effect {
            Effect::Enchant { .. } => (SpellType::ENCHANTMENT, SpellFlags::empty()),
            Effect::Boost { .. } => (SpellType::BOOST, SpellFlags::empty()),
            Effect::Bolt { .. } => (SpellType::PROJECTILE, SpellFlags::PROJECTILE),
            Effect::Recall => (SpellType::PORTAL_RECALL, SpellFlags::empty()),
        };
        let aimed = match self.aim {
            Aim::Caster => SpellFlags::BENEFICIAL | SpellFlags::SELF_TARGETED,
            Aim::Friend | Aim::Item => SpellFlags::BENEFICIAL,
            Aim::Foe => SpellFlags::RESISTABLE | SpellFlags::PK_SENSITIVE,
        };
        let duration = match self.aim {
            _ if id == VITAE => -1.0,
            Aim::Foe => 60.0,
            _ => 1800.0,
        };
        Spell {
            name: if self.ids.len() > 1 {
                format!("{} {}", self.name, "I".repeat(level as usize))
            } else {
                self.name.to_owned()
            },
            description: self.does.to_owned(),
            school: self.school,
            icon: self.icon.id(),
            category: self.category,
            flags: aimed | thrown,
            base_mana: 5 * level,
            base_range_constant: if self.aim == Aim::Caster { 0.0 } else { 30.0 },
            base_range_mod: if self.aim == Aim::Caster { 0.0 } else { 0.25 },
            power: (50 * (level - 1)).max(1),
            component_loss: 0.05,
            kind,
            meta_spell_id: id,
            enchantment: (kind == SpellType::ENCHANTMENT).then_some(SpellDuration {
                duration,
                degrade_modifier: 0.0,
                degrade_limit: -666.0,
            }),
            components: self.formula(level),
            target_effect: self.play,
            display_order,
            target_type: if self.aim == Aim::Item {
                item_type::ARMOR | item_type::CLOTHING
            } else {
                item_type::CREATURE
            },
            ..Spell::default()
        }
    }
}

/// Something of every spell, with its id.
fn each<T>(of: impl Fn(&Line, u32, u32) -> T) -> Vec<(u32, T)> {
    lines()
        .iter()
        .flat_map(|line| (1..).zip(line.ids).map(|(level, &id)| (id, of(line, id, level))).collect::<Vec<_>>())
        .collect()
}

pub fn effects() -> BTreeMap<u32, Effect> {
    each(|line, _, level| line.effect(level)).into_iter().collect()
}

/// The first level of everything that can be learnt.
pub fn first_spells() -> Vec<u32> {
    lines().iter().map(|line| line.ids[0]).filter(|&id| id != VITAE).collect()
}

pub fn add(archive: &mut Archive, population: &Population) {
    let spells = each(|line, id, level| line.spell(id, level, line.category * 10 + level));
    archive.add(&SpellTable { id: SpellTable::ID, spells: spells.into(), ..SpellTable::default() });
    let record = |component: &Component| SpellComponent {
        name: component.name.to_owned(),
        category: component.kind.0 - 1,
        icon: component.icon.id(),
        kind: component.kind,
        gesture: component.gesture,
        time: 0.0,
        text: component.word.to_owned(),
        burn_rate: 0.3,
    };
    let components = COMPONENTS.iter().map(|component| (component.id, record(component))).collect();
    archive.add(&SpellComponentTable { id: SpellComponentTable::ID, components });
    let class = |component: &Component| Some((component.id, DataId(population.template(component.key)?.class)));
    archive.add(&EnumIdMap {
        id: COMPONENT_CLASSES,
        client_ids: COMPONENTS.iter().filter_map(class).collect(),
        ..EnumIdMap::default()
    });
}
