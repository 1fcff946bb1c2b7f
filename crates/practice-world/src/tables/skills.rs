//! Skills, vitals and experience. The ids, formulas and costs are retail's, which servers assume.

use dat::{ExperienceTable, Formula, Skill, SkillTable, VitalTable};

use crate::archive::Archive;
use crate::ui::Icon;

pub const STRENGTH: u32 = 1;
pub const ENDURANCE: u32 = 2;
pub const QUICKNESS: u32 = 3;
pub const COORDINATION: u32 = 4;
pub const FOCUS: u32 = 5;
pub const SELF: u32 = 6;

const COMBAT: u32 = 1;
const OTHER: u32 = 2;
const MAGIC: u32 = 3;
/// The cost of specialising in what cannot be specialised in.
const NEVER: i32 = 999;

fn formula([attribute1, attribute2]: [u32; 2], divisor: u32) -> Formula {
    let [attribute1_multiplier, attribute2_multiplier] = [attribute1, attribute2].map(|id| u32::from(id != 0));
    Formula { additive_bonus: 0, attribute1_multiplier, attribute2_multiplier, divisor, attribute1, attribute2 }
}

macro_rules! skills {
    ($($constant:ident = $id:literal $name:literal $icon:ident $category:ident $attributes:tt / $divisor:literal,
        $trained:literal + $specialized:expr, $untrained:literal, $description:literal;)*) => {
        /// Each is its id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum SkillId { $($constant = $id),* }

        fn skills() -> Vec<(u32, Skill)> {
            vec![$((SkillId::$constant as u32, Skill {
                name: $name.to_owned(),
                description: $description.to_owned(),
                icon: Icon::$icon.id(),
                trained_cost: $trained,
                specialized_cost: $trained + $specialized,
                category: $category,
                chargen_use: true,
                min_level: if $untrained { 1 } else { 2 },
                formula: formula($attributes, $divisor),
                upper_bound: 900.0,
                lower_bound: 120.0,
                learn_mod: 1.0,
            })),*]
        }
    };
}

skills! {
    MeleeDefense = 6 "Melee Defense" Shield COMBAT [QUICKNESS, COORDINATION] / 3, 10 + 10, true, "Dodging blows.";
    MissileDefense = 7 "Missile Defense" Arrow COMBAT [QUICKNESS, COORDINATION] / 5, 6 + 4, true, "Dodging what is shot or thrown.";
    ArcaneLore = 14 "Arcane Lore" Book MAGIC [FOCUS, 0] / 3, 0 + 2, true, "Waking the magic in an item.";
    MagicDefense = 15 "Magic Defense" SpellProtect MAGIC [SELF, FOCUS] / 7, 0 + 12, true, "Shrugging off spells.";
    ManaConversion = 16 "Mana Conversion" ManaStone MAGIC [FOCUS, SELF] / 6, 6 + 6, false, "Casting with less mana.";
    ItemTinkering = 18 "Item Tinkering" Gear OTHER [FOCUS, COORDINATION] / 2, 2 + NEVER, true, "Judging and improving goods.";
    AssessPerson = 19 "Assess Person" Eye OTHER [0, 0] / 1, 2 + 2, false, "Sizing up other people.";
    Deception = 20 "Deception" Cloak OTHER [0, 0] / 1, 4 + 2, false, "Keeping your strengths to yourself.";
    Healing = 21 "Healing" HealingKit OTHER [FOCUS, COORDINATION] / 3, 6 + 4, false, "Binding wounds with a kit.";
    Jump = 22 "Jump" SpellBuff OTHER [STRENGTH, COORDINATION] / 2, 0 + 4, true, "Leaping high and landing well.";
    Lockpick = 23 "Lockpick" Lockpick OTHER [COORDINATION, FOCUS] / 3, 6 + 4, false, "Opening locks without their keys.";
    Run = 24 "Run" Boots OTHER [QUICKNESS, 0] / 1, 0 + 4, true, "Covering ground.";
    AssessCreature = 27 "Assess Creature" Creature OTHER [0, 0] / 1, 4 + 2, false, "Sizing up monsters.";
    WeaponTinkering = 28 "Weapon Tinkering" Ust OTHER [FOCUS, STRENGTH] / 2, 4 + NEVER, true, "Judging and improving weapons.";
    ArmorTinkering = 29 "Armor Tinkering" Breastplate OTHER [FOCUS, ENDURANCE] / 2, 4 + NEVER, true, "Judging and improving armor.";
    MagicItemTinkering = 30 "Magic Item Tinkering" Orb OTHER [FOCUS, 0] / 1, 4 + NEVER, true, "Judging and improving magic items.";
    CreatureEnchantment = 31 "Creature Enchantment" SpellBuff MAGIC [FOCUS, SELF] / 4, 8 + 8, false, "Spells that raise and lower abilities.";
    ItemEnchantment = 32 "Item Enchantment" SpellItem MAGIC [FOCUS, SELF] / 4, 8 + 8, false, "Spells on things, and of travel.";
    LifeMagic = 33 "Life Magic" SpellHeal MAGIC [FOCUS, SELF] / 4, 12 + 8, false, "Spells that heal, harm and protect.";
    WarMagic = 34 "War Magic" SpellFire MAGIC [FOCUS, SELF] / 4, 16 + 12, false, "Spells that are hurled.";
    Leadership = 35 "Leadership" Fellows OTHER [0, 0] / 1, 4 + 2, true, "Gaining more from your vassals.";
    Loyalty = 36 "Loyalty" Heart OTHER [0, 0] / 1, 0 + 2, true, "Passing more to your patron.";
    Fletching = 37 "Fletching" Bolt OTHER [COORDINATION, FOCUS] / 3, 4 + 4, false, "Making ammunition.";
    Alchemy = 38 "Alchemy" ManaPotion OTHER [COORDINATION, FOCUS] / 3, 6 + 6, false, "Brewing potions.";
    Cooking = 39 "Cooking" Bread OTHER [COORDINATION, FOCUS] / 3, 4 + 4, false, "Making meals.";
    Salvaging = 40 "Salvaging" Salvage OTHER [0, 0] / 1, 0 + NEVER, true, "Breaking things down for their materials.";
    TwoHanded = 41 "Two Handed Combat" Greatsword COMBAT [STRENGTH, COORDINATION] / 3, 8 + 8, true, "Fighting with both hands on one weapon.";
    VoidMagic = 43 "Void Magic" SpellHarm MAGIC [FOCUS, SELF] / 4, 16 + 12, false, "Spells of decay.";
    HeavyWeapons = 44 "Heavy Weapons" Sword COMBAT [STRENGTH, COORDINATION] / 3, 6 + 6, true, "Fighting with weighty arms.";
    LightWeapons = 45 "Light Weapons" Spear COMBAT [STRENGTH, COORDINATION] / 3, 4 + 4, true, "Fighting with handy arms.";
    FinesseWeapons = 46 "Finesse Weapons" Dagger COMBAT [QUICKNESS, COORDINATION] / 3, 4 + 4, true, "Fighting with quick arms.";
    MissileWeapons = 47 "Missile Weapons" Bow COMBAT [COORDINATION, 0] / 2, 6 + 6, true, "Shooting and throwing.";
    Shield = 48 "Shield" Shield COMBAT [STRENGTH, COORDINATION] / 2, 2 + 2, true, "Making the most of a shield.";
    DualWield = 49 "Dual Wield" Axe COMBAT [COORDINATION, COORDINATION] / 3, 2 + 2, true, "Fighting with a weapon in each hand.";
    Recklessness = 50 "Recklessness" Mace COMBAT [STRENGTH, QUICKNESS] / 3, 4 + 2, false, "Hitting harder, and being hit harder.";
    SneakAttack = 51 "Sneak Attack" ThrowingKnife COMBAT [COORDINATION, QUICKNESS] / 3, 4 + 2, false, "Striking from behind.";
    DirtyFighting = 52 "Dirty Fighting" Knuckles COMBAT [STRENGTH, COORDINATION] / 3, 2 + 2, false, "Blows that weaken a foe.";
    Summoning = 54 "Summoning" Talisman MAGIC [ENDURANCE, SELF] / 3, 8 + 4, false, "Calling up a creature to fight for you.";
}

/// The totals for ranks 0 to `top`: the first rank costs `first`, and each costs `growth` times the last.
fn totals(top: i32, first: f64, growth: f64) -> Vec<u32> {
    (0..=top).map(|rank| (first * (growth.powi(rank) - 1.0) / (growth - 1.0)).round() as u32).collect()
}

fn experience() -> ExperienceTable {
    const TOP_LEVEL: u64 = 275;
    let level = |level: u64| ((level.max(1) + 5).pow(5) - 6u64.pow(5)) / 9 / 10 * 10;
    let credits = |level: u64| u32::from(level > 1 && (level <= 10 || level.is_multiple_of(5)));
    ExperienceTable {
        id: ExperienceTable::ID,
        attributes: totals(190, 110.0, 1.08),
        vitals: totals(196, 73.0, 1.08),
        trained_skills: totals(208, 58.0, 1.075),
        specialized_skills: totals(226, 23.0, 1.074),
        levels: (0..=TOP_LEVEL).map(level).collect(),
        skill_credits: (0..=TOP_LEVEL).map(credits).collect(),
        ..ExperienceTable::default()
    }
}

pub fn add(archive: &mut Archive) {
    archive.add(&SkillTable { id: SkillTable::ID, skills: skills().into() });
    let (health, stamina, mana) = (formula([ENDURANCE, 0], 2), formula([ENDURANCE, 0], 1), formula([SELF, 0], 1));
    archive.add(&VitalTable { id: VitalTable::ID, health, stamina, mana });
    archive.add(&experience());
}
