//! The settings that a server keeps for a character.

wire::open_enum! {
    /// One setting, as it is changed alone.
    pub struct CharacterOption(u32) {
        AUTO_REPEAT_ATTACKS = 0, IGNORE_ALLEGIANCE_REQUESTS = 1, IGNORE_FELLOWSHIP_REQUESTS = 2,
        IGNORE_ALL_TRADE_REQUESTS = 3, DISABLE_MOST_WEATHER_EFFECTS = 4, ALWAYS_DAYLIGHT_OUTDOORS = 5,
        LET_OTHER_PLAYERS_GIVE_YOU_ITEMS = 6, KEEP_COMBAT_TARGETS_IN_VIEW = 7, DISPLAY_3D_TOOLTIPS = 8,
        ATTEMPT_TO_DECEIVE_OTHER_PLAYERS = 9, RUN_AS_DEFAULT_MOVEMENT = 10,
        STAY_IN_CHAT_MODE_AFTER_SENDING_MESSAGE = 11, ADVANCED_COMBAT_INTERFACE = 12, AUTO_TARGET = 13,
        VIVID_TARGETING_INDICATOR = 14, SHARE_FELLOWSHIP_EXP_AND_LUMINANCE = 15, ACCEPT_CORPSE_LOOTING_PERMISSIONS = 16,
        SHARE_FELLOWSHIP_LOOT = 17, AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS = 18, SIDE_BY_SIDE_VITALS = 19,
        SHOW_COORDINATES_BY_THE_RADAR = 20, DISPLAY_SPELL_DURATIONS = 21, DISABLE_HOUSE_RESTRICTION_EFFECTS = 22,
        DRAG_ITEM_TO_PLAYER_OPENS_TRADE = 23, SHOW_ALLEGIANCE_LOGONS = 24, USE_CHARGE_ATTACK = 25,
        USE_CRAFTING_CHANCE_OF_SUCCESS_DIALOG = 26, LISTEN_TO_ALLEGIANCE_CHAT = 27,
        ALLOW_OTHERS_TO_SEE_YOUR_DATE_OF_BIRTH = 28, ALLOW_OTHERS_TO_SEE_YOUR_AGE = 29,
        ALLOW_OTHERS_TO_SEE_YOUR_CHESS_RANK = 30, ALLOW_OTHERS_TO_SEE_YOUR_FISHING_SKILL = 31,
        ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_DEATHS = 32, DISPLAY_TIMESTAMPS = 33,
        SALVAGE_MULTIPLE_MATERIALS_AT_ONCE = 34, LISTEN_TO_GENERAL_CHAT = 35, LISTEN_TO_TRADE_CHAT = 36,
        LISTEN_TO_LFG_CHAT = 37, LISTEN_TO_ROLEPLAY_CHAT = 38, APPEAR_OFFLINE = 39,
        ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_TITLES = 40, USE_MAIN_PACK_AS_DEFAULT_FOR_PICKING_UP_ITEMS = 41,
        LEAD_MISSILE_TARGETS = 42, USE_FAST_MISSILES = 43, FILTER_LANGUAGE = 44, CONFIRM_USE_OF_RARE_GEMS = 45,
        LISTEN_TO_SOCIETY_CHAT = 46, SHOW_YOUR_HELM_OR_HEAD_GEAR = 47, DISABLE_DISTANCE_FOG = 48,
        USE_MOUSE_TURNING = 49, SHOW_YOUR_CLOAK = 50, LOCK_UI = 51, LISTEN_TO_PK_DEATH_MESSAGES = 52,
    }
}

wire::flags! {
    pub struct Options1: u32 {
        const AUTO_REPEAT_ATTACK = 1 << 1;
        const IGNORE_ALLEGIANCE_REQUESTS = 1 << 2;
        const IGNORE_FELLOWSHIP_REQUESTS = 1 << 3;
        const ALLOW_GIVE = 1 << 6;
        const VIEW_COMBAT_TARGET = 1 << 7;
        const SHOW_TOOLTIPS = 1 << 8;
        const USE_DECEPTION = 1 << 9;
        const TOGGLE_RUN = 1 << 10;
        const STAY_IN_CHAT_MODE = 1 << 11;
        const ADVANCED_COMBAT_UI = 1 << 12;
        const AUTO_TARGET = 1 << 13;
        const VIVID_TARGETING_INDICATOR = 1 << 15;
        const DISABLE_MOST_WEATHER_EFFECTS = 1 << 16;
        const IGNORE_TRADE_REQUESTS = 1 << 17;
        const FELLOWSHIP_SHARE_XP = 1 << 18;
        const ACCEPT_LOOT_PERMITS = 1 << 19;
        const FELLOWSHIP_SHARE_LOOT = 1 << 20;
        const SIDE_BY_SIDE_VITALS = 1 << 21;
        const COORDINATES_ON_RADAR = 1 << 22;
        const SPELL_DURATION = 1 << 23;
        const DISABLE_HOUSE_RESTRICTION_EFFECTS = 1 << 25;
        const DRAG_ITEM_ON_PLAYER_OPENS_SECURE_TRADE = 1 << 26;
        const DISPLAY_ALLEGIANCE_LOGON_NOTIFICATIONS = 1 << 27;
        const USE_CHARGE_ATTACK = 1 << 28;
        const AUTO_ACCEPT_FELLOW_REQUEST = 1 << 29;
        const HEAR_ALLEGIANCE_CHAT = 1 << 30;
        const USE_CRAFT_SUCCESS_DIALOG = 1 << 31;
        const DEFAULT = 0x50C4_A54A;
    }

    pub struct Options2: u32 {
        const PERSISTENT_AT_DAY = 1 << 0;
        const DISPLAY_DATE_OF_BIRTH = 1 << 1;
        const DISPLAY_CHESS_RANK = 1 << 2;
        const DISPLAY_FISHING_SKILL = 1 << 3;
        const DISPLAY_NUMBER_DEATHS = 1 << 4;
        const DISPLAY_AGE = 1 << 5;
        const TIME_STAMP = 1 << 6;
        const SALVAGE_MULTIPLE = 1 << 7;
        const HEAR_GENERAL_CHAT = 1 << 8;
        const HEAR_TRADE_CHAT = 1 << 9;
        const HEAR_LFG_CHAT = 1 << 10;
        const HEAR_ROLEPLAY_CHAT = 1 << 11;
        const APPEAR_OFFLINE = 1 << 12;
        const DISPLAY_NUMBER_CHARACTER_TITLES = 1 << 13;
        const MAIN_PACK_PREFERRED = 1 << 14;
        const LEAD_MISSILE_TARGETS = 1 << 15;
        const USE_FAST_MISSILES = 1 << 16;
        const FILTER_LANGUAGE = 1 << 17;
        const CONFIRM_VOLATILE_RARE_USE = 1 << 18;
        const HEAR_SOCIETY_CHAT = 1 << 19;
        const SHOW_HELM = 1 << 20;
        const DISABLE_DISTANCE_FOG = 1 << 21;
        const USE_MOUSE_TURNING = 1 << 22;
        const SHOW_CLOAK = 1 << 23;
        const LOCK_UI = 1 << 24;
        const HEAR_PK_DEATH = 1 << 25;
        const DEFAULT = 0x0094_8700;
    }
}

impl CharacterOption {
    /// Each option's bit, counting through the first word and on into the second.
    const BITS: [u8; 53] = [
        1, 2, 3, 17, 16, 32, 6, 7, 8, 9, 10, 11, 12, 13, 15, 18, 19, 20, 29, 21, 22, 23, 25, 26, 27, 28, 31, 30, 33,
        37, 34, 35, 36, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57,
    ];

    /// The option's bit in one word or the other. Both are empty for an unknown option.
    pub fn bits(self) -> (Options1, Options2) {
        let both = Self::BITS.get(self.0 as usize).map_or(0, |bit| 1_u64 << bit);
        (Options1::from_bits_retain(both as u32), Options2::from_bits_retain((both >> 32) as u32))
    }
}
