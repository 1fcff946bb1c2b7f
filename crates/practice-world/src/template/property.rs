//! The properties that templates carry, numbered as ACE numbers them, and the values that they take.

/// A whole-number property.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Int {
    ItemType = 1,
    CreatureType = 2,
    PaletteTemplate = 3,
    ClothingPriority = 4,
    EncumbranceVal = 5,
    ItemsCapacity = 6,
    ContainersCapacity = 7,
    ValidLocations = 9,
    MaxStackSize = 11,
    StackSize = 12,
    StackUnitEncumbrance = 13,
    StackUnitValue = 15,
    ItemUseable = 16,
    UiEffects = 18,
    Value = 19,
    Level = 25,
    ArmorLevel = 28,
    ResistLockpick = 38,
    Damage = 44,
    DamageType = 45,
    DefaultCombatStyle = 46,
    AttackType = 47,
    WeaponSkill = 48,
    WeaponTime = 49,
    AmmoType = 50,
    CombatUse = 51,
    Tolerance = 67,
    MerchandiseItemTypes = 74,
    MerchandiseMinValue = 75,
    MerchandiseMaxValue = 76,
    BoosterEnum = 89,
    BoostValue = 90,
    MaxStructure = 91,
    Structure = 92,
    PhysicsState = 93,
    TargetType = 94,
    RadarBlipColor = 95,
    ItemWorkmanship = 105,
    ItemSpellcraft = 106,
    ItemCurMana = 107,
    ItemMaxMana = 108,
    PortalBitmask = 111,
    Gender = 113,
    MaterialType = 131,
    ShowableOnRadar = 133,
    PlayerKillerStatus = 134,
    XpOverride = 146,
    HookType = 151,
    HouseType = 155,
    HeritageGroup = 188,
    SharedCooldown = 280,
    UseCreatesContractId = 349,
    WeaponType = 353,
}

/// A yes-or-no property.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bool {
    Stuck = 1,
    Locked = 3,
    AllowGive = 8,
    Attackable = 19,
    Inscribable = 22,
    UiHidden = 24,
    DealMagicalItems = 39,
    IsAdmin = 44,
    UnlimitedUse = 63,
    AutowieldLeft = 130,
}

/// A fractional property.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Float {
    ManaRate = 5,
    Shade = 12,
    DamageVariance = 22,
    MaximumVelocity = 26,
    WeaponDefense = 29,
    VisualAwarenessRange = 31,
    BuyPrice = 37,
    SellPrice = 38,
    DefaultScale = 39,
    UseRadius = 54,
    WeaponOffense = 62,
    DamageMod = 63,
    Translucency = 76,
    HealkitMod = 100,
    CooldownDuration = 167,
}

/// A text property.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Text {
    Name = 1,
    /// The trade or title that appraisal shows.
    Template = 5,
    LockCode = 12,
    KeyCode = 13,
    Use = 14,
    LongDesc = 16,
    PluralName = 20,
}

/// A property that names a dat record, a spell or a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Data {
    Setup = 1,
    MotionTable = 2,
    SoundTable = 3,
    CombatTable = 4,
    PaletteBase = 6,
    ClothingBase = 7,
    Icon = 8,
    EyesTexture = 9,
    NoseTexture = 10,
    MouthTexture = 11,
    DefaultEyesTexture = 12,
    DefaultNoseTexture = 13,
    DefaultMouthTexture = 14,
    HairPalette = 15,
    EyesPalette = 16,
    SkinPalette = 17,
    HeadObject = 18,
    PhysicsEffectTable = 22,
    Spell = 28,
    HouseId = 42,
    IconOverlay = 50,
    IconUnderlay = 52,
    AlternateCurrency = 57,
}

/// Which rules govern an object: ACE's `WeenieType`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Generic = 1,
    Clothing = 2,
    MissileLauncher = 3,
    Missile = 4,
    Ammunition = 5,
    MeleeWeapon = 6,
    Portal = 7,
    Book = 8,
    Coin = 9,
    Creature = 10,
    Vendor = 12,
    Corpse = 14,
    Food = 18,
    Door = 19,
    Chest = 20,
    Container = 21,
    Key = 22,
    Lockpick = 23,
    Lifestone = 25,
    Healer = 28,
    SpellComponent = 32,
    SpellProjectile = 33,
    Scroll = 34,
    Caster = 35,
    ManaStone = 37,
    Gem = 38,
    CraftTool = 44,
    Stackable = 51,
    House = 53,
    SlumLord = 55,
    Hook = 56,
    Storage = 57,
}

/// Values of [`Int::ItemType`].
pub mod item_type {
    pub const MELEE_WEAPON: u32 = 0x1;
    pub const ARMOR: u32 = 0x2;
    pub const CLOTHING: u32 = 0x4;
    pub const JEWELRY: u32 = 0x8;
    pub const CREATURE: u32 = 0x10;
    pub const FOOD: u32 = 0x20;
    pub const MONEY: u32 = 0x40;
    pub const MISC: u32 = 0x80;
    pub const MISSILE_WEAPON: u32 = 0x100;
    pub const CONTAINER: u32 = 0x200;
    pub const GEM: u32 = 0x800;
    pub const SPELL_COMPONENT: u32 = 0x1000;
    pub const WRITABLE: u32 = 0x2000;
    pub const KEY: u32 = 0x4000;
    pub const CASTER: u32 = 0x8000;
    pub const PORTAL: u32 = 0x1_0000;
    pub const MANA_STONE: u32 = 0x8_0000;
    pub const LIFESTONE: u32 = 0x1000_0000;
    pub const TINKERING_TOOL: u32 = 0x2000_0000;
    pub const TINKERING_MATERIAL: u32 = 0x4000_0000;
}

/// Values of [`Int::ValidLocations`].
pub mod slot {
    pub const HEAD: u32 = 0x1;
    pub const CHEST_WEAR: u32 = 0x2;
    pub const ABDOMEN_WEAR: u32 = 0x4;
    pub const UPPER_ARM_WEAR: u32 = 0x8;
    pub const LOWER_ARM_WEAR: u32 = 0x10;
    pub const HANDS: u32 = 0x20;
    pub const UPPER_LEG_WEAR: u32 = 0x40;
    pub const LOWER_LEG_WEAR: u32 = 0x80;
    pub const FEET: u32 = 0x100;
    pub const CHEST: u32 = 0x200;
    pub const ABDOMEN: u32 = 0x400;
    pub const UPPER_ARMS: u32 = 0x800;
    pub const LOWER_ARMS: u32 = 0x1000;
    pub const UPPER_LEGS: u32 = 0x2000;
    pub const LOWER_LEGS: u32 = 0x4000;
    pub const NECK: u32 = 0x8000;
    pub const WRISTS: u32 = 0x3_0000;
    pub const FINGERS: u32 = 0xC_0000;
    pub const MELEE_WEAPON: u32 = 0x10_0000;
    pub const SHIELD: u32 = 0x20_0000;
    pub const MISSILE_WEAPON: u32 = 0x40_0000;
    pub const AMMUNITION: u32 = 0x80_0000;
    pub const HELD: u32 = 0x100_0000;
    pub const TWO_HANDED: u32 = 0x200_0000;
    pub const TRINKET: u32 = 0x400_0000;
    pub const CLOAK: u32 = 0x800_0000;
    pub const BLUE_SIGIL: u32 = 0x1000_0000;
    pub const YELLOW_SIGIL: u32 = 0x2000_0000;
    pub const RED_SIGIL: u32 = 0x4000_0000;
}

/// Values of [`Int::ItemUseable`].
pub mod useable {
    pub const NO: u32 = 0x1;
    pub const CONTAINED: u32 = 0x8;
    pub const REMOTE: u32 = 0x20;
    pub const VIEWED_OR_REMOTE: u32 = 0x30;
    pub const ANYWHERE: u32 = 0x38;
    pub const CONTAINED_ON_CONTAINED: u32 = 0x8_0008;
    pub const CONTAINED_ON_SELF_OR_CONTAINED: u32 = 0xA_0008;
    pub const CONTAINED_ON_REMOTE: u32 = 0x20_0008;
    pub const CONTAINED_ON_REMOTE_OR_SELF: u32 = 0x22_0008;
}

/// Values of [`Int::PhysicsState`].
pub mod state {
    pub const ETHEREAL: u32 = 0x4;
    pub const REPORT_COLLISIONS: u32 = 0x8;
    pub const IGNORE_COLLISIONS: u32 = 0x10;
    pub const NO_DRAW: u32 = 0x20;
    pub const MISSILE: u32 = 0x40;
    pub const ALIGN_PATH: u32 = 0x100;
    pub const PATH_CLIPPED: u32 = 0x200;
    pub const GRAVITY: u32 = 0x400;
    pub const LIGHTING_ON: u32 = 0x800;
    pub const SCRIPTED_COLLISION: u32 = 0x8000;
    pub const HAS_PHYSICS_BSP: u32 = 0x1_0000;
    pub const INELASTIC: u32 = 0x2_0000;
    pub const EDGE_SLIDE: u32 = 0x40_0000;
}

/// Values of [`Int::DamageType`].
pub mod damage {
    pub const SLASH: u32 = 0x1;
    pub const PIERCE: u32 = 0x2;
    pub const BLUDGEON: u32 = 0x4;
    pub const COLD: u32 = 0x8;
    pub const FIRE: u32 = 0x10;
    pub const ACID: u32 = 0x20;
    pub const ELECTRIC: u32 = 0x40;
    pub const HEALTH: u32 = 0x80;
    pub const STAMINA: u32 = 0x100;
    pub const MANA: u32 = 0x200;
}

/// Values of [`Int::UiEffects`].
pub mod ui_effect {
    pub const MAGICAL: u32 = 0x1;
    pub const HEALTH: u32 = 0x4;
    pub const MANA: u32 = 0x8;
    pub const STAMINA: u32 = 0x10;
    pub const FIRE: u32 = 0x20;
    pub const FROST: u32 = 0x80;
}

/// Values of [`Int::PlayerKillerStatus`].
pub mod killer {
    pub const NON_KILLER: u32 = 0x2;
    pub const KILLER: u32 = 0x4;
    pub const LITE: u32 = 0x40;
}
