//! The elements that the client binds, window by window.

use super::ElementId;

/// A part of the interface and the elements that the client expects under it.
pub struct Binding {
    pub name: &'static str,
    pub root: ElementId,
    pub children: &'static [(&'static str, &'static [ElementId])],
}

macro_rules! element {
    ($(#[$doc:meta])* $name:ident = [$($id:literal),+]) => {
        $(#[$doc])* pub const $name: [ElementId; [$($id),+].len()] = [$(ElementId($id)),+];
    };
    ($(#[$doc:meta])* $name:ident = $id:literal) => { $(#[$doc])* pub const $name: ElementId = ElementId($id); };
}

macro_rules! ids {
    ([$($id:literal),+]) => { &[$(ElementId($id)),+] };
    ($id:literal) => { &[ElementId($id)] };
}

macro_rules! parts {
    ($list:ident: $($(#[$doc:meta])* $part:ident = $root:literal { $($(#[$child_doc:meta])* $name:ident = $id:tt),* $(,)? })+) => {
        $($(#[$doc])* pub mod $part {
            use super::ElementId;
            pub const ROOT: ElementId = ElementId($root);
            $(element!($(#[$child_doc])* $name = $id);)*
        })+

        pub const $list: &[Binding] = &[$(
            Binding { name: stringify!($part), root: $part::ROOT, children: &[$((stringify!($name), ids!($id))),*] }
        ),+];
    };
}

pub const HUD: ElementId = ElementId(0x1000_0495);
/// Children of any meter and of any scrollbar.
pub const METER_FILL: ElementId = ElementId(2);
pub const THUMB: ElementId = ElementId(1);
/// Inside the selection ring of a cell, where a vendor's list shows how many are on offer.
pub const CELL_QUANTITY: ElementId = ElementId(0x1000_04F5);

/// Each floating window that has a frame, and the first of the frame's consecutive ids: [`FRAME_PIECES`] for a locked
/// interface, then as many that move and resize the window.
pub const FRAMES: [(ElementId, ElementId); 10] = [
    (toolbar::ROOT, ElementId(0x1000_0623)),
    (vitals::ROOT, ElementId(0x1000_0633)),
    (lamps::ROOT, ElementId(0x1000_0643)),
    (panel_host::ROOT, ElementId(0x1000_0653)),
    (environment_host::ROOT, ElementId(0x1000_0663)),
    (examine::ROOT, ElementId(0x1000_0673)),
    (power_bar::ROOT, ElementId(0x1000_0683)),
    (chat::ROOT, ElementId(0x1000_0693)),
    (combat::ROOT, ElementId(0x1000_06A5)),
    (side_vitals::ROOT, ElementId(0x1000_06D6)),
];
pub const FRAME_PIECES: u32 = 8;

/// Some layouts' floating chat windows have these.
pub const FLOATING_CHAT_TITLE: ElementId = ElementId(0x1000_04D9);
pub const FLOATING_CHAT_CLOSE: ElementId = ElementId(0x1000_052A);

/// Each has the main chat window's transcript and edit box.
pub const FLOATING_CHATS: [ElementId; 4] =
    [ElementId(0x1000_0505), ElementId(0x1000_050E), ElementId(0x1000_050F), ElementId(0x1000_0510)];

parts! { WINDOWS:
    world_view = 0x1000_049A { MESSAGE_BOX = 0x1000_0046, MESSAGES = 0x1000_0049 }
    vitals = 0x1000_05FA {
        /// Health, stamina and mana.
        METERS = [0x1000_00E6, 0x1000_00EC, 0x1000_00EE],
        LABELS = [0x1000_00EB, 0x1000_00ED, 0x1000_00EF],
    }
    side_vitals = 0x1000_06D5 {
        METERS = [0x1000_00E6, 0x1000_00EC, 0x1000_00EE], LABELS = [0x1000_00EB, 0x1000_00ED, 0x1000_00EF],
    }
    lamps = 0x1000_0611 {
        LINK = 0x1000_00F8, HELPFUL = 0x1000_00F5, HARMFUL = 0x1000_00F6, VITAE = 0x1000_00F4, BURDEN = 0x1000_00F7,
        GAME = 0x1000_00F3, LOG_OFF = 0x1000_00FA,
    }
    radar = 0x1000_06D2 {
        DIAL = 0x1000_003F, COORDINATES = 0x1000_003E, LOCK = 0x1000_0619, HANDLE = 0x1000_06A3,
        /// North, east, south and west.
        COMPASS = [0x1000_0040, 0x1000_0041, 0x1000_0042, 0x1000_0043],
    }
    chat = 0x1000_0601 {
        TRANSCRIPT = 0x1000_0011, UNREAD = 0x1000_048C, CHANNEL = 0x1000_0014, ENTRY = 0x1000_0016, SEND = 0x1000_0019,
        MAXIMISE = 0x1000_046F, FLOATING_BUTTONS = [0x1000_0522, 0x1000_0523, 0x1000_0524, 0x1000_0525],
    }
    toolbar = 0x1000_0603 {
        SHORTCUTS = [
            0x1000_01A7, 0x1000_01A8, 0x1000_01A9, 0x1000_01AA, 0x1000_01AB, 0x1000_01AC, 0x1000_01AD, 0x1000_01AE,
            0x1000_01AF, 0x1000_06B7, 0x1000_06B8, 0x1000_06B9, 0x1000_06BA, 0x1000_06BB, 0x1000_06BC, 0x1000_06BD,
            0x1000_06BE, 0x1000_06BF
        ],
        /// Peace, melee, missile and magic.
        STANCES = [0x1000_0192, 0x1000_0193, 0x1000_0194, 0x1000_0195],
        PANEL_BUTTONS = [0x1000_0197, 0x1000_0198, 0x1000_0199, 0x1000_055A, 0x1000_019A, 0x1000_019B, 0x1000_01B1],
        BACKPACK = 0x1000_01B1, BACKPACK_HINT = 0x1000_046C, USE = 0x1000_019D, EXAMINE = 0x1000_01A5,
        SELECTION = 0x1000_019E, SELECTED_NAME = 0x1000_019F, SELECTED_HEALTH = 0x1000_01A1, SELECTED_MANA = 0x1000_01A2,
        SPLIT_AMOUNT = 0x1000_01A3, SPLIT_SLIDER = 0x1000_01A4,
    }
    panel_host = 0x1000_05FF { INVENTORY = 0x1000_018B }
    inventory = 0x1000_018B {
        TITLE = 0x1000_01D3, CLOSE = 0x1000_01D2, BACKDROP = 0x1000_01D0, HEADING = 0x1000_01C5, CONTENTS = 0x1000_01C6,
        MAIN_PACK = 0x1000_01C9, SIDE_PACKS = 0x1000_01CA, BURDEN_TEXT = 0x1000_01D8, BURDEN_METER = 0x1000_01D9,
    }
    paperdoll = 0x1000_01CD {
        VIEWPORT = 0x1000_01D5, CLICK_MASK = 0x1000_01D6, DROP_HINT = 0x1000_046D, SHOW_SLOTS = 0x1000_05BE,
    }
    environment_host = 0x1000_05FD { OWN_CELL = 0x1000_0064, PACKS = 0x1000_0067, CLOSE = 0x1000_0068, ITEMS = 0x1000_006A }
    examine = 0x1000_05F7 {
        TITLE = 0x1000_012D, CLOSE = 0x1000_05F3,
        ITEM_PAGE = 0x1000_012E, ITEM_TEXT = 0x1000_013C, INSCRIPTION = 0x1000_013E, SIGNATURE = 0x1000_013F,
        CREATURE_PAGE = 0x1000_0140, VIEWPORT = 0x1000_0148, STATS = 0x1000_0149, EXTRAS = 0x1000_0335,
        LEVEL = 0x1000_014C, CREATURE_NAME = 0x1000_014E,
        SPELL_PAGE = 0x1000_0153, SCHOOL = 0x1000_015E, SPELL_ICON = 0x1000_015F, MANA = 0x1000_0160,
        DURATION = 0x1000_0161, RANGE = 0x1000_0162, SPELL_TEXT = 0x1000_0163, FORMULA = 0x1000_032D,
    }
    combat = 0x1000_06B5 {
        ATTACK_PAGE = 0x1000_005C, WANTED_POWER = 0x1000_004F, POWER = 0x1000_0050, HEIGHT = 0x1000_0056,
        REPEAT = 0x1000_0053, AUTO_TARGET = 0x1000_0054, KEEP_IN_VIEW = 0x1000_0055, RECKLESSNESS = 0x1000_05EF,
        SPELL_PAGE = 0x1000_0061, SPELL_TABS = 0x1000_00A2, WAND_SPELL = 0x1000_00B1, CAST = 0x1000_00B2,
        SPELL_NAME = 0x1000_048B,
    }
    power_bar = 0x1000_0613 { METER = 0x1000_0034, SECOND_METER = 0x1000_0035 }
}

parts! { CELLS:
    cell = 0x1000_033A {
        ICON = 0x1000_033B, OVERLAYS = 0x1000_033C, TRADE_MARK = 0x1000_0438, SELL_MARK = 0x1000_0437,
        SHORTCUT_DIGIT = 0x1000_034A, CAPACITY = 0x1000_0347, STRUCTURE = 0x1000_0348, GHOST = 0x1000_0349,
        SELECTION = 0x1000_0342, DROP_HINT = 0x1000_045A,
        /// From a tenth of the wait left to all of it.
        COOLDOWNS = [
            0x1000_054F, 0x1000_0550, 0x1000_0551, 0x1000_0552, 0x1000_0553, 0x1000_0554, 0x1000_0555, 0x1000_0556,
            0x1000_0557, 0x1000_0558
        ],
    }
    pack_cell = 0x1000_033F { OPEN = 0x1000_0450 }
}

parts! { DIALOGS:
    question_dialog = 0x15 { BOX = 0x3D, TEXT = 0x3E, YES = 0x17, NO = 0x19 }
    message_dialog = 0x24 { BOX = 0x3D, TEXT = 0x3E, OK = 0x26 }
}
