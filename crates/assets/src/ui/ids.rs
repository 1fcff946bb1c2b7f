//! The numbers that layouts are written in.

wire::id! {
    /// An element of a layout. Ids repeat between windows, so one is looked up under its own window.
    pub struct ElementId(u32);
}

wire::open_enum! {
    /// What kind of widget an element is.
    pub struct Widget(u32) {
        /// That of the element's base.
        INHERITED = 0,
        BUTTON = 1, DRAG_BAR = 2, FIELD = 3, LIST_BOX = 5, MENU = 6, METER = 7, TABS = 8, GRIP = 9, SCROLLBAR = 0x0B,
        TEXT = 0x0C, VIEWPORT = 0x0D, BROWSER = 0x0E, COLOUR_PICKER = 0x10, RADIO_GROUP = 0x11,
        FIRST_DIALOG = 0x13, LAST_DIALOG = 0x19, FIRST_LAMP = 0x1000_0001, LAST_LAMP = 0x1000_0006,
        CONTAINER_PAGE = 0x1000_000D, SALVAGE_PAGE = 0x1000_0011, TRADE_PAGE = 0x1000_0012,
        HOUSING_PAGE = 0x1000_0013, VENDOR_PAGE = 0x1000_0017,
        ITEM_LIST = 0x1000_0031, ITEM_CELL = 0x1000_0032, OPTION_CHECKBOX = 0x1000_0035, OPTION_SLIDER = 0x1000_0037,
        OPTION_MENU = 0x1000_0038, LAST_WINDOW = 0x1000_0056,
    }

    pub struct State(u32) {
        NONE = 0, NORMAL = 1, ROLLOVER = 2, PRESSED = 3, FOCUSED = 4, ACTIVATED = 5, HIGHLIGHT = 6,
        HIGHLIGHT_ROLLOVER = 7, HIGHLIGHT_PRESSED = 8, DRAG_ACCEPT = 9, DRAG_REJECT = 0xA, CLOSED = 0xB, OPEN = 0xC,
        GHOSTED = 0xD, UNBURDENED = 0xE, BURDENED = 0xF, OVERBURDENED = 0x10, LINK_GOOD = 0x11, LINK_UNCERTAIN = 0x12,
        LINK_BAD = 0x13, LINK_LOST = 0x14,
        MELEE_COMBAT = 0x1000_0003, MISSILE_COMBAT = 0x1000_0004, HIDE_DETAIL = 0x1000_0006, SHOW_DETAIL = 0x1000_0007,
        OBJECT_SELECTED = 0x1000_000B, STACK_SELECTED = 0x1000_000C, CELL_EMPTY = 0x1000_001C, CELL_FILLED = 0x1000_001D,
        HINT_NONE = 0x1000_003F, HINT_ACCEPT = 0x1000_0040, HINT_REFUSE = 0x1000_0041, JUMP_POWER = 0x1000_0042,
        MELEE_POWER = 0x1000_0043, MISSILE_POWER = 0x1000_0044, HINT_INTO_PACK = 0x1000_0046, MAXIMISED = 0x1000_0047,
        MINIMISED = 0x1000_0048, UI_LOCKED = 0x1000_0063, UI_UNLOCKED = 0x1000_0064,
    }

    pub struct Property(u32) {
        TOGGLES = 0x0B, REPEATS = 0x0F, REPEAT_DELAY = 0x10, REPEAT_INTERVAL = 0x11,
        JUSTIFY_ACROSS = 0x14, JUSTIFY_DOWN = 0x15, EDITABLE = 0x16, TEXT = 0x17, FONTS = 0x1A, COLOURS = 0x1B,
        MAX_LENGTH = 0x1E, ONE_LINE = 0x20, OUTLINED = 0x21, OUTLINE_COLOUR = 0x22, MARGIN_LEFT = 0x23,
        MARGIN_RIGHT = 0x24, MARGIN_TOP = 0x25, MARGIN_BOTTOM = 0x26, SELECTABLE = 0x27,
        GRIP_BOTTOM = 0x2A, GRIP_LEFT = 0x2B, GRIP_RIGHT = 0x2C, GRIP_TOP = 0x2D,
        TABS = 0x2E, TAB = 0x30, TAB_PAGE = 0x31, TAB_IS_DEFAULT = 0x32,
        HIDDEN = 0x3B, MAX_HEIGHT = 0x3C, MAX_WIDTH = 0x3D, MIN_HEIGHT = 0x3E, MIN_WIDTH = 0x3F, BLOCKS_CLICKS = 0x40,
        TOOLTIP_ELEMENT = 0x47, TOOLTIP_LAYOUT = 0x48, TOOLTIP_TEXT = 0x49, TOOLTIP_TEXT_CHILD = 0x4A,
        OPACITY = 0x4D, DRAWN_AFTER_CHILDREN = 0x53, TILE_SHIFT_ACROSS = 0x54, TILE_SHIFT_DOWN = 0x55,
        COLUMNS = 0x5F, ROW_ELEMENT = 0x62, ROW_LAYOUT = 0x63, ROW_TEMPLATES = 0x64, LEVEL = 0x69, GROWS_FROM = 0x6F,
        HORIZONTAL_BAR = 0x71, VERTICAL_BAR = 0x72, START_BUTTON = 0x77, END_BUTTON = 0x78, HIDE_WHEN_DISABLED = 0x79,
        PROPORTIONAL_THUMB = 0x82, MIN_THUMB = 0x89,
        CELL_PROTOTYPE = 0x1000_000E, SLOT_COUNT = 0x1000_0015, ALLOWS_DRAGGING = 0x1000_0016,
        KEEPS_EMPTY_SLOT = 0x1000_0017, PANEL = 0x1000_0029, SHORTCUT_DIGITS = 0x1000_0042,
        GREY_SHORTCUT_DIGITS = 0x1000_0043,
    }

    /// A page of the panel host.
    pub struct Panel(u32) {
        BOOK = 2, CHARACTER_INFO = 3, HELPFUL_EFFECTS = 4, HARMFUL_EFFECTS = 5, INVENTORY = 7, LINK = 8, GAME = 9,
        OPTIONS = 10, CHARACTER = 11, SOCIAL = 12, SPELLBOOK = 13, VITAE = 15, MAP = 16, JOURNAL = 25,
    }
}

impl Widget {
    /// Whether retail can make such an element. It drops one that it cannot, with all that is under it.
    pub fn is_known(self) -> bool {
        self.name().is_some() && self != Self::INHERITED
            || (Self::FIRST_DIALOG..=Self::LAST_DIALOG).contains(&self)
            || (Self::FIRST_LAMP..=Self::LAST_WINDOW).contains(&self)
    }

    pub fn is_button(self) -> bool {
        matches!(self, Self::BUTTON | Self::MENU | Self::OPTION_CHECKBOX | Self::OPTION_MENU)
            || (Self::FIRST_LAMP..=Self::LAST_LAMP).contains(&self)
    }

    pub fn is_environment_page(self) -> bool {
        matches!(
            self,
            Self::CONTAINER_PAGE | Self::SALVAGE_PAGE | Self::TRADE_PAGE | Self::HOUSING_PAGE | Self::VENDOR_PAGE
        )
    }

    pub fn is_bar(self) -> bool {
        matches!(self, Self::SCROLLBAR | Self::OPTION_SLIDER)
    }
}

/// The groups of the master enum map, and the rows in them that the client asks for.
pub mod group {
    pub const LAYOUTS: u32 = 5;
    pub const DIALOGS_ROW: u32 = 2;
    pub const GAMEPLAY_ROW: u32 = 0x1000_0006;
    pub const CELL_CATALOG_ROW: u32 = 0x1000_0038;

    pub const ASSETS: u32 = 7;
    pub const PLAYER_ICON_ROW: u32 = 0x1000_0004;
    pub const CLICK_MAP_ROW: u32 = 0x1000_000C;

    pub const TYPE_TILES: u32 = 0x1000_0004;
    pub const EFFECT_TILES: u32 = 0x1000_0005;
    /// In both groups of tiles.
    pub const DEFAULT_TILE_ROW: u32 = 0x21;

    pub const SPELL_BACKGROUNDS: u32 = 0x1000_0006;
    pub const SPELL_OVERLAYS: u32 = 0x1000_0007;
    pub const TARGET_SPRITES: u32 = 0x1000_0009;
}
