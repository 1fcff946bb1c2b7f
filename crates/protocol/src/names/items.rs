//! What an object is, and where it can go.

wire::open_enum! {
    /// The server's class of an object.
    pub struct WeenieType(u32) {
        NONE = 0, GENERIC = 1, CLOTHING = 2, MISSILE_LAUNCHER = 3, MISSILE = 4, AMMUNITION = 5, MELEE_WEAPON = 6,
        PORTAL = 7, BOOK = 8, COIN = 9, CREATURE = 10, ADMIN = 11, VENDOR = 12, HOT_SPOT = 13, CORPSE = 14, COW = 15,
        AI = 16, MACHINE = 17, FOOD = 18, DOOR = 19, CHEST = 20, CONTAINER = 21, KEY = 22, LOCKPICK = 23,
        PRESSURE_PLATE = 24, LIFE_STONE = 25, SWITCH = 26, PK_MODIFIER = 27, HEALER = 28, LIGHT_SOURCE = 29,
        ALLEGIANCE = 30, SPELL_COMPONENT = 32, PROJECTILE_SPELL = 33, SCROLL = 34, CASTER = 35, CHANNEL = 36,
        MANA_STONE = 37, GEM = 38, ADVOCATE_FANE = 39, ADVOCATE_ITEM = 40, SENTINEL = 41, G_SPELL_ECONOMY = 42,
        L_SPELL_ECONOMY = 43, CRAFT_TOOL = 44, L_SCORE_KEEPER = 45, G_SCORE_KEEPER = 46, G_SCORE_GATHERER = 47,
        SCORE_BOOK = 48, EVENT_COORDINATOR = 49, ENTITY = 50, STACKABLE = 51, HUD = 52, HOUSE = 53, DEED = 54,
        SLUM_LORD = 55, HOOK = 56, STORAGE = 57, BOOT_SPOT = 58, HOUSE_PORTAL = 59, GAME = 60, GAME_PIECE = 61,
        SKILL_ALTERATION_DEVICE = 62, ATTRIBUTE_TRANSFER_DEVICE = 63, HOOKER = 64, ALLEGIANCE_BINDSTONE = 65,
        IN_GAME_STAT_KEEPER = 66, AUGMENTATION_DEVICE = 67, SOCIAL_MANAGER = 68, PET = 69, PET_DEVICE = 70,
        COMBAT_PET = 71,
    }

    pub struct ContainerType(u32) {
        ITEM = 0, PACK = 1, FOCI = 2,
    }

    pub struct CombatUse(u8) {
        NONE = 0, MELEE = 1, MISSILE = 2, AMMO = 3, SHIELD = 4, TWO_HANDED = 5,
    }

    pub struct MaterialType(u32) {
        CERAMIC = 1, PORCELAIN = 2, CLOTH = 3, LINEN = 4, SATIN = 5, SILK = 6, VELVET = 7, WOOL = 8, GEM = 9,
        AGATE = 10, AMBER = 11, AMETHYST = 12, AQUAMARINE = 13, AZURITE = 14, BLACK_GARNET = 15, BLACK_OPAL = 16,
        BLOODSTONE = 17, CARNELIAN = 18, CITRINE = 19, DIAMOND = 20, EMERALD = 21, FIRE_OPAL = 22, GREEN_GARNET = 23,
        GREEN_JADE = 24, HEMATITE = 25, IMPERIAL_TOPAZ = 26, JET = 27, LAPIS_LAZULI = 28, LAVENDER_JADE = 29,
        MALACHITE = 30, MOONSTONE = 31, ONYX = 32, OPAL = 33, PERIDOT = 34, RED_GARNET = 35, RED_JADE = 36,
        ROSE_QUARTZ = 37, RUBY = 38, SAPPHIRE = 39, SMOKEY_QUARTZ = 40, SUNSTONE = 41, TIGER_EYE = 42, TOURMALINE = 43,
        TURQUOISE = 44, WHITE_JADE = 45, WHITE_QUARTZ = 46, WHITE_SAPPHIRE = 47, YELLOW_GARNET = 48, YELLOW_TOPAZ = 49,
        ZIRCON = 50, IVORY = 51, LEATHER = 52, ARMOREDILLO_HIDE = 53, GROMNIE_HIDE = 54, REED_SHARK_HIDE = 55,
        METAL = 56, BRASS = 57, BRONZE = 58, COPPER = 59, GOLD = 60, IRON = 61, PYREAL = 62, SILVER = 63, STEEL = 64,
        STONE = 65, ALABASTER = 66, GRANITE = 67, MARBLE = 68, OBSIDIAN = 69, SANDSTONE = 70, SERPENTINE = 71,
        WOOD = 72, EBONY = 73, MAHOGANY = 74, OAK = 75, PINE = 76, TEAK = 77,
    }

    /// The pose that a thing takes when it is held or lies about.
    pub struct Placement(u32) {
        DEFAULT = 0, RIGHT_HAND_COMBAT = 1, RIGHT_HAND_NON_COMBAT = 2, LEFT_HAND = 3, BELT = 4, QUIVER = 5, SHIELD = 6,
        LEFT_WEAPON = 7, LEFT_UNARMED = 8, SPECIAL_CROSSBOW_BOLT = 51, MISSILE_FLIGHT = 52, RESTING = 101, OTHER = 102,
        HOOK = 103, RANDOM1 = 121, RANDOM2 = 122, RANDOM3 = 123, RANDOM4 = 124, RANDOM5 = 125, RANDOM6 = 126,
        RANDOM7 = 127, RANDOM8 = 128, RANDOM9 = 129, RANDOM10 = 130,
    }

    /// An attachment point of a holder.
    pub struct ParentLocation(u32) {
        NONE = 0, RIGHT_HAND = 1, LEFT_HAND = 2, SHIELD = 3, BELT = 4, QUIVER = 5, HERALDRY = 6, MOUTH = 7,
        LEFT_WEAPON = 8, LEFT_UNARMED = 9,
    }

    /// An override of the blip's colour.
    pub struct RadarColor(u8) {
        DEFAULT = 0, BLUE = 1, GOLD = 2, WHITE = 3, PURPLE = 4, RED = 5, PINK = 6, GREEN = 7, YELLOW = 8, CYAN = 9,
        BRIGHT_GREEN = 10,
    }

    pub struct RadarBehavior(u8) {
        NONE = 0, SHOW_NEVER = 1, SHOW_MOVEMENT = 2, SHOW_ATTACKING = 3, SHOW_ALWAYS = 4,
    }
}

wire::flags! {
    pub struct ItemType: u32 {
        const MELEE_WEAPON = 1 << 0;
        const ARMOR = 1 << 1;
        const CLOTHING = 1 << 2;
        const JEWELRY = 1 << 3;
        const CREATURE = 1 << 4;
        const FOOD = 1 << 5;
        const MONEY = 1 << 6;
        const MISC = 1 << 7;
        const MISSILE_WEAPON = 1 << 8;
        const CONTAINER = 1 << 9;
        const USELESS = 1 << 10;
        const GEM = 1 << 11;
        const SPELL_COMPONENTS = 1 << 12;
        const WRITABLE = 1 << 13;
        const KEY = 1 << 14;
        const CASTER = 1 << 15;
        const PORTAL = 1 << 16;
        const LOCKABLE = 1 << 17;
        const PROMISSORY_NOTE = 1 << 18;
        const MANA_STONE = 1 << 19;
        const SERVICE = 1 << 20;
        const MAGIC_WIELDABLE = 1 << 21;
        const CRAFT_COOKING_BASE = 1 << 22;
        const CRAFT_ALCHEMY_BASE = 1 << 23;
        const CRAFT_FLETCHING_BASE = 1 << 25;
        const CRAFT_ALCHEMY_INTERMEDIATE = 1 << 26;
        const CRAFT_FLETCHING_INTERMEDIATE = 1 << 27;
        const LIFE_STONE = 1 << 28;
        const TINKERING_TOOL = 1 << 29;
        const TINKERING_MATERIAL = 1 << 30;
        const GAMEBOARD = 1 << 31;
    }

    pub struct ObjectFlags: u32 {
        const OPENABLE = 1 << 0;
        const INSCRIBABLE = 1 << 1;
        const STUCK = 1 << 2;
        const PLAYER = 1 << 3;
        const ATTACKABLE = 1 << 4;
        const PLAYER_KILLER = 1 << 5;
        const HIDDEN_ADMIN = 1 << 6;
        const UI_HIDDEN = 1 << 7;
        const BOOK = 1 << 8;
        const VENDOR = 1 << 9;
        const PK_SWITCH = 1 << 10;
        const NPK_SWITCH = 1 << 11;
        const DOOR = 1 << 12;
        const CORPSE = 1 << 13;
        const LIFE_STONE = 1 << 14;
        const FOOD = 1 << 15;
        const HEALER = 1 << 16;
        const LOCKPICK = 1 << 17;
        const PORTAL = 1 << 18;
        const ADMIN = 1 << 20;
        const FREE_PK_STATUS = 1 << 21;
        const IMMUNE_CELL_RESTRICTIONS = 1 << 22;
        const REQUIRES_PACK_SLOT = 1 << 23;
        const RETAINED = 1 << 24;
        const PK_LITE_STATUS = 1 << 25;
        const INCLUDES_SECOND_HEADER = 1 << 26;
        const BIND_STONE = 1 << 27;
        const VOLATILE_RARE = 1 << 28;
        const WIELD_ON_USE = 1 << 29;
        const WIELD_LEFT = 1 << 30;
    }

    /// Where an item is or can be worn or held.
    pub struct EquipMask: u32 {
        const HEAD_WEAR = 1 << 0;
        const CHEST_WEAR = 1 << 1;
        const ABDOMEN_WEAR = 1 << 2;
        const UPPER_ARM_WEAR = 1 << 3;
        const LOWER_ARM_WEAR = 1 << 4;
        const HAND_WEAR = 1 << 5;
        const UPPER_LEG_WEAR = 1 << 6;
        const LOWER_LEG_WEAR = 1 << 7;
        const FOOT_WEAR = 1 << 8;
        const CHEST_ARMOR = 1 << 9;
        const ABDOMEN_ARMOR = 1 << 10;
        const UPPER_ARM_ARMOR = 1 << 11;
        const LOWER_ARM_ARMOR = 1 << 12;
        const UPPER_LEG_ARMOR = 1 << 13;
        const LOWER_LEG_ARMOR = 1 << 14;
        const NECK_WEAR = 1 << 15;
        const WRIST_WEAR_LEFT = 1 << 16;
        const WRIST_WEAR_RIGHT = 1 << 17;
        const FINGER_WEAR_LEFT = 1 << 18;
        const FINGER_WEAR_RIGHT = 1 << 19;
        const MELEE_WEAPON = 1 << 20;
        const SHIELD = 1 << 21;
        const MISSILE_WEAPON = 1 << 22;
        const MISSILE_AMMO = 1 << 23;
        const HELD = 1 << 24;
        const TWO_HANDED = 1 << 25;
        const TRINKET_ONE = 1 << 26;
        const CLOAK = 1 << 27;
        const SIGIL_ONE = 1 << 28;
        const SIGIL_TWO = 1 << 29;
        const SIGIL_THREE = 1 << 30;

        /// The main hand.
        const WEAPON_READY = 0x0350_0000;
        /// Either hand.
        const HANDS = 0x0370_0000;
        const CLOTHING = 0x0000_01FF;
        const ARMOR = 0x0000_7E00;
        const JEWELRY = 0x7C0F_8000;
        const WRIST_WEAR = 0x0003_0000;
        const FINGER_WEAR = 0x000C_0000;
        const SIGIL = 0x7000_0000;
    }

    /// The layers and parts of the body that a garment takes up.
    pub struct CoverageMask: u32 {
        const UNDERWEAR_UPPER_LEGS = 1 << 1;
        const UNDERWEAR_LOWER_LEGS = 1 << 2;
        const UNDERWEAR_CHEST = 1 << 3;
        const UNDERWEAR_ABDOMEN = 1 << 4;
        const UNDERWEAR_UPPER_ARMS = 1 << 5;
        const UNDERWEAR_LOWER_ARMS = 1 << 6;
        const OUTERWEAR_UPPER_LEGS = 1 << 8;
        const OUTERWEAR_LOWER_LEGS = 1 << 9;
        const OUTERWEAR_CHEST = 1 << 10;
        const OUTERWEAR_ABDOMEN = 1 << 11;
        const OUTERWEAR_UPPER_ARMS = 1 << 12;
        const OUTERWEAR_LOWER_ARMS = 1 << 13;
        const HEAD = 1 << 14;
        const HANDS = 1 << 15;
        const FEET = 1 << 16;
    }

    /// Where an item must be to be used. The high half says the same of its target.
    pub struct Usable: u32 {
        const NO = 1 << 0;
        const SELF = 1 << 1;
        const WIELDED = 1 << 2;
        const CONTAINED = 1 << 3;
        const VIEWED = 1 << 4;
        const REMOTE = 1 << 5;
        const NEVER_WALK = 1 << 6;
        const OBJ_SELF = 1 << 7;
    }

    pub struct UiEffects: u32 {
        const MAGICAL = 1 << 0;
        const POISONED = 1 << 1;
        const BOOST_HEALTH = 1 << 2;
        const BOOST_MANA = 1 << 3;
        const BOOST_STAMINA = 1 << 4;
        const FIRE = 1 << 5;
        const LIGHTNING = 1 << 6;
        const FROST = 1 << 7;
        const ACID = 1 << 8;
        const BLUDGEONING = 1 << 9;
        const SLASHING = 1 << 10;
        const PIERCING = 1 << 11;
        const NETHER = 1 << 12;
    }

    pub struct AmmoType: u16 {
        const ARROW = 1 << 0;
        const BOLT = 1 << 1;
        const ATLATL = 1 << 2;
        const ARROW_CRYSTAL = 1 << 3;
        const BOLT_CRYSTAL = 1 << 4;
        const ATLATL_CRYSTAL = 1 << 5;
        const ARROW_CHORIZITE = 1 << 6;
        const BOLT_CHORIZITE = 1 << 7;
        const ATLATL_CHORIZITE = 1 << 8;
    }

    /// The aetheria slots that a character has opened.
    pub struct AetheriaSlots: u32 {
        const BLUE = 1 << 0;
        const YELLOW = 1 << 1;
        const RED = 1 << 2;
    }

    pub struct PhysicsState: u32 {
        const STATIC = 1 << 0;
        const ETHEREAL = 1 << 2;
        const REPORT_COLLISIONS = 1 << 3;
        const IGNORE_COLLISIONS = 1 << 4;
        const NO_DRAW = 1 << 5;
        const MISSILE = 1 << 6;
        const PUSHABLE = 1 << 7;
        const ALIGN_PATH = 1 << 8;
        const PATH_CLIPPED = 1 << 9;
        const GRAVITY = 1 << 10;
        const LIGHTING_ON = 1 << 11;
        const PARTICLE_EMITTER = 1 << 12;
        const HIDDEN = 1 << 14;
        const SCRIPTED_COLLISION = 1 << 15;
        const HAS_PHYSICS_BSP = 1 << 16;
        const INELASTIC = 1 << 17;
        const HAS_DEFAULT_ANIM = 1 << 18;
        const HAS_DEFAULT_SCRIPT = 1 << 19;
        const CLOAKED = 1 << 20;
        const REPORT_COLLISIONS_AS_ENVIRONMENT = 1 << 21;
        const EDGE_SLIDE = 1 << 22;
        const SLEDDING = 1 << 23;
        const FROZEN = 1 << 24;
    }
}

impl Usable {
    /// Where the target must be. Empty for an item that takes none.
    pub const fn target(self) -> Self {
        Self::from_bits_retain(self.bits() >> 16)
    }

    pub const fn with_target(self, target: Self) -> Self {
        Self::from_bits_retain(self.bits() | target.bits() << 16)
    }
}
