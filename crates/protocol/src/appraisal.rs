//! What examining an object shows.

use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Appraisal {
    pub id: ObjectId,
    pub flags: AppraisalFields,
    #[wire(with = Bool32)]
    pub success: bool,
    #[wire(flag(flags, AppraisalFields::INTS))]
    pub ints: Option<Table<PropertyInt, i32>>,
    #[wire(flag(flags, AppraisalFields::INT64S))]
    pub int64s: Option<Table<PropertyInt64, i64>>,
    #[wire(flag(flags, AppraisalFields::BOOLS), with = TableOf(Plain, Bool32))]
    pub bools: Option<Table<PropertyBool, bool>>,
    #[wire(flag(flags, AppraisalFields::FLOATS))]
    pub floats: Option<Table<PropertyFloat, f64>>,
    #[wire(flag(flags, AppraisalFields::STRINGS), with = TableOf(Plain, Text16))]
    pub strings: Option<Table<PropertyString, String>>,
    #[wire(flag(flags, AppraisalFields::DATA_IDS))]
    pub data_ids: Option<Table<PropertyDataId, DataId>>,
    #[wire(flag(flags, AppraisalFields::SPELLS))]
    pub spells: Option<Vec<AppraisedSpell>>,
    #[wire(flag(flags, AppraisalFields::ARMOR))]
    pub armor: Option<ArmorProfile>,
    #[wire(flag(flags, AppraisalFields::CREATURE))]
    pub creature: Option<CreatureProfile>,
    #[wire(flag(flags, AppraisalFields::WEAPON))]
    pub weapon: Option<WeaponProfile>,
    #[wire(flag(flags, AppraisalFields::HOOK))]
    pub hook: Option<HookProfile>,
    #[wire(flag(flags, AppraisalFields::ARMOR_HIGHLIGHTS))]
    pub armor_highlights: Option<Highlights<ArmorMask>>,
    #[wire(flag(flags, AppraisalFields::WEAPON_HIGHLIGHTS))]
    pub weapon_highlights: Option<Highlights<WeaponMask>>,
    #[wire(flag(flags, AppraisalFields::RESIST_HIGHLIGHTS))]
    pub resist_highlights: Option<Highlights<ResistMask>>,
    #[wire(flag(flags, AppraisalFields::ARMOR_LEVELS))]
    pub armor_levels: Option<ArmorLevels>,
}

wire::id! {
    /// A spell that an item casts, or one that has been cast on it.
    pub struct AppraisedSpell(u32);
}

impl AppraisedSpell {
    const ENCHANTMENT: u32 = 1 << 31;

    pub const fn spell(self) -> SpellId {
        SpellId(self.0 & !Self::ENCHANTMENT)
    }

    /// Whether it has been cast on the item.
    pub const fn is_enchantment(self) -> bool {
        self.0 & Self::ENCHANTMENT != 0
    }
}

/// Which figures magic has changed, and which of those for the better.
#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Highlights<Mask> {
    pub changed: Mask,
    pub raised: Mask,
}

/// Multipliers of the armour level.
#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct ArmorProfile {
    pub slashing: f32,
    pub piercing: f32,
    pub bludgeoning: f32,
    pub cold: f32,
    pub fire: f32,
    pub acid: f32,
    pub nether: f32,
    pub lightning: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct CreatureProfile {
    pub flags: CreatureFields,
    pub health: u32,
    pub max_health: u32,
    /// Left out when the assessment fails.
    #[wire(flag(flags, CreatureFields::ATTRIBUTES))]
    pub attributes: Option<CreatureAttributes>,
    #[wire(flag(flags, CreatureFields::HIGHLIGHTS))]
    pub highlights: Option<Highlights<AttributeMask>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct CreatureAttributes {
    pub strength: u32,
    pub endurance: u32,
    pub quickness: u32,
    pub coordination: u32,
    pub focus: u32,
    pub willpower: u32,
    pub stamina: u32,
    pub mana: u32,
    pub max_stamina: u32,
    pub max_mana: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct WeaponProfile {
    pub damage_type: DamageType,
    pub speed: u32,
    pub skill: Skill,
    pub damage: u32,
    pub variance: f64,
    pub damage_modifier: f64,
    pub length: f64,
    pub max_velocity: f64,
    pub offense: f64,
    pub velocity_estimated: u32,
}

/// The item on a hook.
#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct HookProfile {
    pub flags: HookFlags,
    pub valid_locations: EquipMask,
    #[wire(align)]
    pub ammo_type: AmmoType,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct ArmorLevels {
    pub head: u32,
    pub chest: u32,
    pub abdomen: u32,
    pub upper_arm: u32,
    pub lower_arm: u32,
    pub hand: u32,
    pub upper_leg: u32,
    pub lower_leg: u32,
    pub foot: u32,
}

wire::flags! {
    pub struct AppraisalFields: u32 {
        const INTS = 1 << 0;
        const BOOLS = 1 << 1;
        const FLOATS = 1 << 2;
        const STRINGS = 1 << 3;
        const SPELLS = 1 << 4;
        const WEAPON = 1 << 5;
        const HOOK = 1 << 6;
        const ARMOR = 1 << 7;
        const CREATURE = 1 << 8;
        const ARMOR_HIGHLIGHTS = 1 << 9;
        const RESIST_HIGHLIGHTS = 1 << 10;
        const WEAPON_HIGHLIGHTS = 1 << 11;
        const DATA_IDS = 1 << 12;
        const INT64S = 1 << 13;
        const ARMOR_LEVELS = 1 << 14;
    }

    pub struct CreatureFields: u32 {
        const HIGHLIGHTS = 1 << 0;
        const ATTRIBUTES = 1 << 3;
    }

    pub struct HookFlags: u32 {
        const INSCRIBABLE = 1 << 0;
        const HEALER = 1 << 1;
        const FOOD = 1 << 2;
        const LOCKPICK = 1 << 3;
    }
}
