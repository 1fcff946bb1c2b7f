//! Chat, trade, houses and other dealings between players.

wire::open_enum! {
    /// The kind of a line of chat, which gives its colour.
    pub struct ChatType(u32) {
        BROADCAST = 0, ALL_CHANNELS = 1, SPEECH = 2, TELL = 3, OUTGOING_TELL = 4, SYSTEM = 5, COMBAT = 6, MAGIC = 7,
        CHANNEL = 8, CHANNEL_SEND = 9, SOCIAL = 10, SOCIAL_SEND = 11, EMOTE = 12, ADVANCEMENT = 13, ABUSE = 14,
        HELP = 15, APPRAISAL = 16, SPELLCASTING = 17, ALLEGIANCE = 18, FELLOWSHIP = 19, WORLD_BROADCAST = 20,
        COMBAT_ENEMY = 21, COMBAT_SELF = 22, RECALL = 23, CRAFT = 24, SALVAGING = 25,
        NOTICE = 26, ADMIN_TELL = 31,
    }

    /// The subject of a chat room.
    pub struct RoomKind(u32) {
        NONE = 0, ALLEGIANCE = 1, GENERAL = 2, TRADE = 3, LFG = 4, ROLEPLAY = 5, SOCIETY = 6, SOCIETY_CEL_HAN = 7,
        SOCIETY_ELD_WEB = 8, SOCIETY_RAD_BLO = 9, OLTHOI = 10,
    }

    pub struct Channel(u32) {
        NONE = 0x0000, ABUSE = 0x0001, ADMIN = 0x0002, AUDIT = 0x0004, ADVOCATE1 = 0x0008, ADVOCATE2 = 0x0010,
        ADVOCATE3 = 0x0020, QA1 = 0x0040, QA2 = 0x0080, DEBUG = 0x0100, SENTINEL = 0x0200, HELP = 0x0400,
        FELLOW = 0x0800, VASSALS = 0x1000, PATRON = 0x2000, MONARCH = 0x4000, AL_ARQAS = 0x8000, HOLTBURG = 0x10000,
        LYTELTHORPE = 0x20000, NANTO = 0x40000, RITHWIC = 0x80000, SAMSUR = 0x100000, SHOUSHI = 0x200000,
        YANSHI = 0x400000, YARAQ = 0x800000, CO_VASSALS = 0x1000000, ALLEGIANCE_BROADCAST = 0x2000000,
        FELLOW_BROADCAST = 0x4000000, SOCIETY_CEL_HAN_BROADCAST = 0x8000000, SOCIETY_ELD_WEB_BROADCAST = 0x10000000,
        SOCIETY_RAD_BLO_BROADCAST = 0x20000000, OLTHOI = 0x40000000,
    }

    pub struct ConfirmationType(u32) {
        NONE = 0, SWEAR_ALLEGIANCE = 1, ALTER_SKILL = 2, ALTER_ATTRIBUTE = 3, FELLOWSHIP = 4, CRAFT_INTERACTION = 5,
        AUGMENTATION = 6, YES_NO = 7,
    }

    pub struct TradeSide(u32) {
        SELF = 1, PARTNER = 2,
    }

    pub struct EndTradeReason(u32) {
        NORMAL = 1, ENTERED_COMBAT = 2, CANCELED = 81,
    }

    pub struct FellowUpdate(u32) {
        NONE = 0, FULL = 1, STATS = 2, VITALS = 3,
    }

    pub struct FriendsUpdate(u32) {
        FULL_LIST = 0, FRIEND_ADDED = 1, FRIEND_REMOVED = 2, FRIEND_STATUS_CHANGED = 4,
    }

    pub struct OfficerLevel(u32) {
        NONE = 0, SPEAKER = 1, SENESCHAL = 2, CASTELLAN = 3,
    }

    pub struct AllegianceLockAction(u32) {
        NONE = 0, OFF = 1, ON = 2, TOGGLE = 3, CHECK = 4, CHECK_APPROVED = 5, CLEAR_APPROVED = 6,
    }

    pub struct AllegianceHouseAction(u32) {
        NONE = 0, HELP = 1, GUEST_OPEN = 2, GUEST_CLOSE = 3, STORAGE_OPEN = 4, STORAGE_CLOSE = 5,
    }

    pub struct HouseType(u32) {
        NONE = 0, COTTAGE = 1, VILLA = 2, MANSION = 3, APARTMENT = 4,
    }

    pub struct ContractStage(u32) {
        AVAILABLE = 1, IN_PROGRESS = 2, DONE_OR_PENDING_REPEAT = 3, PROGRESS_COUNTER = 4,
    }
}

wire::flags! {
    pub struct HouseFlags: u32 {
        const ACTIVE = 1 << 0;
        const REQUIRES_MONARCH = 1 << 1;
    }

    pub struct HouseAccessFlags: u32 {
        const OPEN_HOUSE = 1 << 0;
        const ALLEGIANCE_GUESTS = 1 << 1;
        const ALLEGIANCE_STORAGE = 1 << 2;
    }
}
