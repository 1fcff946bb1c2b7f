//! Abilities, combat and magic.

wire::open_enum! {
    pub struct Attribute(u32) {
        NONE = 0, STRENGTH = 1, ENDURANCE = 2, QUICKNESS = 3, COORDINATION = 4, FOCUS = 5, SELF = 6,
    }

    /// The odd values are maximums; the even ones, present levels.
    pub struct Vital(u32) {
        NONE = 0, MAX_HEALTH = 1, HEALTH = 2, MAX_STAMINA = 3, STAMINA = 4, MAX_MANA = 5, MANA = 6,
    }

    pub struct Skill(u32) {
        NONE = 0, AXE = 1, BOW = 2, CROSSBOW = 3, DAGGER = 4, MACE = 5, MELEE_DEFENSE = 6, MISSILE_DEFENSE = 7,
        SLING = 8, SPEAR = 9, STAFF = 10, SWORD = 11, THROWN_WEAPON = 12, UNARMED_COMBAT = 13, ARCANE_LORE = 14,
        MAGIC_DEFENSE = 15, MANA_CONVERSION = 16, SPELLCRAFT = 17, ITEM_TINKERING = 18, ASSESS_PERSON = 19,
        DECEPTION = 20, HEALING = 21, JUMP = 22, LOCKPICK = 23, RUN = 24, AWARENESS = 25, ARMS_AND_ARMOR_REPAIR = 26,
        ASSESS_CREATURE = 27, WEAPON_TINKERING = 28, ARMOR_TINKERING = 29, MAGIC_ITEM_TINKERING = 30,
        CREATURE_ENCHANTMENT = 31, ITEM_ENCHANTMENT = 32, LIFE_MAGIC = 33, WAR_MAGIC = 34, LEADERSHIP = 35,
        LOYALTY = 36, FLETCHING = 37, ALCHEMY = 38, COOKING = 39, SALVAGING = 40, TWO_HANDED_COMBAT = 41,
        GEARCRAFT = 42, VOID_MAGIC = 43, HEAVY_WEAPONS = 44, LIGHT_WEAPONS = 45, FINESSE_WEAPONS = 46,
        MISSILE_WEAPONS = 47, SHIELD = 48, DUAL_WIELD = 49, RECKLESSNESS = 50, SNEAK_ATTACK = 51, DIRTY_FIGHTING = 52,
        CHALLENGE = 53, SUMMONING = 54,
    }

    pub struct Training(u32) {
        INACTIVE = 0, UNTRAINED = 1, TRAINED = 2, SPECIALIZED = 3,
    }

    pub struct Heritage(u32) {
        NONE = 0, ALUVIAN = 1, GHARUNDIM = 2, SHO = 3, VIAMONTIAN = 4, SHADOWBOUND = 5, GEARKNIGHT = 6, TUMEROK = 7,
        LUGIAN = 8, EMPYREAN = 9, PENUMBRAEN = 10, UNDEAD = 11, OLTHOI = 12, OLTHOI_ACID = 13,
    }

    pub struct Gender(u32) {
        NONE = 0, MALE = 1, FEMALE = 2,
    }

    pub struct CreatureType(u32) {
        NONE = 0, OLTHOI = 1, BANDERLING = 2, DRUDGE = 3, MOSSWART = 4, LUGIAN = 5, TUMEROK = 6, MITE = 7, TUSKER = 8,
        PHYNTOS_WASP = 9, RAT = 10, AUROCH = 11, COW = 12, GOLEM = 13, UNDEAD = 14, GROMNIE = 15, REEDSHARK = 16,
        ARMOREDILLO = 17, FAE = 18, VIRINDI = 19, WISP = 20, KNATHTEAD = 21, SHADOW = 22, MATTEKAR = 23, MUMIYAH = 24,
        RABBIT = 25, SCLAVUS = 26, SHALLOWS_SHARK = 27, MONOUGA = 28, ZEFIR = 29, SKELETON = 30, HUMAN = 31,
        SHRETH = 32, CHITTICK = 33, MOARSMAN = 34, OLTHOI_LARVAE = 35, SLITHIS = 36, DERU = 37, FIRE_ELEMENTAL = 38,
        SNOWMAN = 39, BUNNY = 41, LIGHTNING_ELEMENTAL = 42, ROCKSLIDE = 43, GRIEVVER = 44, NIFFIS = 45, URSUIN = 46,
        CRYSTAL = 47, HOLLOW_MINION = 48, SCARECROW = 49, IDOL = 50, EMPYREAN = 51, HOPESLAYER = 52, DOLL = 53,
        MARIONETTE = 54, CARENZI = 55, SIRALUUN = 56, AUN_TUMEROK = 57, HEA_TUMEROK = 58, SIMULACRUM = 59,
        ACID_ELEMENTAL = 60, FROST_ELEMENTAL = 61, ELEMENTAL = 62, STATUE = 63, WALL = 64, ALTERED_HUMAN = 65,
        DEVICE = 66, HARBINGER = 67, DARK_SARCOPHAGUS = 68, CHICKEN = 69, GOTROK_LUGIAN = 70, MARGUL = 71,
        BLEACHED_RABBIT = 72, NASTY_RABBIT = 73, GRIMACING_RABBIT = 74, BURUN = 75, TARGET = 76, GHOST = 77, FIUN = 78,
        EATER = 79, PENGUIN = 80, RUSCHK = 81, THRUNGUS = 82, VIAMONTIAN_KNIGHT = 83, REMORAN = 84, SWARM = 85,
        MOAR = 86, ENCHANTED_ARMS = 87, SLEECH = 88, MUKKIR = 89, MERWART = 90, FOOD = 91, PARADOX_OLTHOI = 92,
        HARVEST = 93, ENERGY = 94, APPARITION = 95, AERBAX = 96, TOUCHED = 97, BLIGHTED_MOARSMAN = 98, GEAR_KNIGHT = 99,
        GUROG = 100, ANEKSHAY = 101,
    }

    pub struct CombatMode(u32) {
        NONE = 0, NON_COMBAT = 1, MELEE = 2, MISSILE = 4, MAGIC = 8,
    }

    pub struct AttackHeight(u32) {
        HIGH = 1, MEDIUM = 2, LOW = 3,
    }

    pub struct DamageLocation(u32) {
        HEAD = 0, CHEST = 1, ABDOMEN = 2, UPPER_ARM = 3, LOWER_ARM = 4, HAND = 5, UPPER_LEG = 6, LOWER_LEG = 7,
        FOOT = 8,
    }
}

wire::flags! {
    pub struct DamageType: u32 {
        const SLASH = 1 << 0;
        const PIERCE = 1 << 1;
        const BLUDGEON = 1 << 2;
        const COLD = 1 << 3;
        const FIRE = 1 << 4;
        const ACID = 1 << 5;
        const ELECTRIC = 1 << 6;
        const HEALTH = 1 << 7;
        const STAMINA = 1 << 8;
        const MANA = 1 << 9;
        const NETHER = 1 << 10;
        const BASE = 1 << 28;
    }

    pub struct AttackConditions: u64 {
        const CRITICAL_PROTECTION_AUGMENTATION = 1 << 0;
        const RECKLESSNESS = 1 << 1;
        const SNEAK_ATTACK = 1 << 2;
        const OVERPOWER = 1 << 3;
    }

    /// What an enchantment changes, and how.
    pub struct EnchantmentFlags: u32 {
        const ATTRIBUTE = 1 << 0;
        const SECOND_ATT = 1 << 1;
        const INT = 1 << 2;
        const FLOAT = 1 << 3;
        const SKILL = 1 << 4;
        const BODY_DAMAGE_VALUE = 1 << 5;
        const BODY_DAMAGE_VARIANCE = 1 << 6;
        const BODY_ARMOR_VALUE = 1 << 7;
        const SINGLE_STAT = 1 << 12;
        const MULTIPLE_STAT = 1 << 13;
        const MULTIPLICATIVE = 1 << 14;
        const ADDITIVE = 1 << 15;
        const ATTACK_SKILLS = 1 << 16;
        const DEFENSE_SKILLS = 1 << 17;
        const MULTIPLICATIVE_DEGRADE = 1 << 20;
        const ADDITIVE_DEGRADE = 1 << 21;
        const VITAE = 1 << 23;
        const COOLDOWN = 1 << 24;
        const BENEFICIAL = 1 << 25;
    }

    pub struct ArmorMask: u16 {
        const ARMOR_LEVEL = 1 << 0;
        const SLASHING_PROTECTION = 1 << 1;
        const PIERCING_PROTECTION = 1 << 2;
        const BLUDGEONING_PROTECTION = 1 << 3;
        const COLD_PROTECTION = 1 << 4;
        const FIRE_PROTECTION = 1 << 5;
        const ACID_PROTECTION = 1 << 6;
        const LIGHTNING_PROTECTION = 1 << 7;
    }

    pub struct WeaponMask: u16 {
        const ATTACK_SKILL = 1 << 0;
        const MELEE_DEFENSE = 1 << 1;
        const SPEED = 1 << 2;
        const DAMAGE = 1 << 3;
        const DAMAGE_VARIANCE = 1 << 4;
        const DAMAGE_MOD = 1 << 5;
    }

    pub struct ResistMask: u16 {
        const RESIST_SLASH = 1 << 0;
        const RESIST_PIERCE = 1 << 1;
        const RESIST_BLUDGEON = 1 << 2;
        const RESIST_FIRE = 1 << 3;
        const RESIST_COLD = 1 << 4;
        const RESIST_ACID = 1 << 5;
        const RESIST_ELECTRIC = 1 << 6;
        const RESIST_HEALTH_BOOST = 1 << 7;
        const RESIST_STAMINA_DRAIN = 1 << 8;
        const RESIST_STAMINA_BOOST = 1 << 9;
        const RESIST_MANA_DRAIN = 1 << 10;
        const RESIST_MANA_BOOST = 1 << 11;
        const MANA_CONVERSION_MOD = 1 << 12;
        const ELEMENTAL_DAMAGE_MOD = 1 << 13;
        const RESIST_NETHER = 1 << 14;
    }

    pub struct AttributeMask: u16 {
        const STRENGTH = 1 << 0;
        const ENDURANCE = 1 << 1;
        const QUICKNESS = 1 << 2;
        const COORDINATION = 1 << 3;
        const FOCUS = 1 << 4;
        const SELF = 1 << 5;
        const HEALTH = 1 << 6;
        const STAMINA = 1 << 7;
        const MANA = 1 << 8;
    }

    /// The schools and levels that the spellbook shows.
    pub struct SpellbookFilter: u32 {
        const CREATURE = 1 << 0;
        const ITEM = 1 << 1;
        const LIFE = 1 << 2;
        const WAR = 1 << 3;
        const LEVEL1 = 1 << 4;
        const LEVEL2 = 1 << 5;
        const LEVEL3 = 1 << 6;
        const LEVEL4 = 1 << 7;
        const LEVEL5 = 1 << 8;
        const LEVEL6 = 1 << 9;
        const LEVEL7 = 1 << 10;
        const LEVEL8 = 1 << 11;
        const LEVEL9 = 1 << 12;
        const VOID = 1 << 13;
    }
}
