//! What a key can do, and retail's keys for each.
//!
//! No default uses Ctrl, since browsers keep Ctrl+W, Ctrl+PageUp and others for themselves.

/// A heading of the key list, with its bindings.
pub struct Group {
    pub title: &'static str,
    pub entries: &'static [Entry],
}

pub struct Entry {
    pub binding: Binding,
    /// The setting that holds a player's own keys. Renaming a binding loses them.
    pub setting: &'static str,
    pub label: &'static str,
    /// Chords such as `Alt+KeyA`, with spaces between.
    pub default: &'static str,
}

macro_rules! bindings {
    ($($title:literal { $($name:ident $label:literal $keys:literal,)* })*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Binding { $($($name,)*)* }

        pub const GROUPS: &[Group] = &[$(Group {
            title: $title,
            entries: &[$(Entry {
                binding: Binding::$name,
                setting: concat!("key.", stringify!($name)),
                label: $label,
                default: $keys,
            }),*],
        }),*];
    };
}

bindings! {
    "Moving" {
        Forward "Forward" "KeyW ArrowUp",
        Backward "Back" "KeyX ArrowDown",
        TurnLeft "Turn left" "KeyA ArrowLeft",
        TurnRight "Turn right" "KeyD ArrowRight",
        StepLeft "Sidestep left" "KeyZ Alt+KeyA Alt+ArrowLeft",
        StepRight "Sidestep right" "KeyC Alt+KeyD Alt+ArrowRight",
        Walk "Walk while held" "ShiftLeft ShiftRight",
        Autorun "Keep running" "KeyQ",
        Stop "Stop" "KeyS",
        Jump "Jump" "Space",
    }
    "Postures and emotes" {
        Stand "Stand" "KeyY",
        Sit "Sit" "KeyG",
        Crouch "Crouch" "KeyH",
        LieDown "Lie down" "KeyB",
        Cry "Cry" "KeyU",
        Laugh "Laugh" "KeyI",
        Wave "Wave" "KeyJ",
        Cheer "Cheer" "KeyO",
        Point "Point" "KeyK",
    }
    "The selection" {
        Use "Use" "KeyR",
        Examine "Examine" "KeyE",
        PickUp "Pick up" "KeyF",
        Split "Split the stack" "KeyT",
        MakeShortcut "Make a shortcut" "Digit0",
        PreviousSelection "Previous selection" "KeyP",
        LastAttacker "Last attacker" "Home",
        NearestObject "Nearest on the radar" "Backspace",
        PreviousObject "Previous on the radar" "Minus",
        NextObject "Next on the radar" "Equal",
        NearestItem "Nearest item" "Backslash",
        PreviousItem "Previous item" "BracketLeft",
        NextItem "Next item" "BracketRight",
        NearestMonster "Nearest monster" "Quote",
        PreviousMonster "Previous monster" "KeyL",
        NextMonster "Next monster" "Semicolon",
        NearestPlayer "Nearest player" "Slash",
        PreviousPlayer "Previous player" "Comma",
        NextPlayer "Next player" "Period",
        PreviousFellow "Previous fellow" "KeyN",
        NextFellow "Next fellow" "KeyM",
    }
    "Windows" {
        Help "Help" "F1",
        Allegiance "Allegiance" "F3",
        Fellowship "Fellowship" "F4",
        Spellbook "Spellbook" "F5",
        Components "Components" "F6",
        Attributes "Attributes" "F8",
        Skills "Skills" "F9",
        Map "Map" "F10",
        Options "Options" "F11",
        Inventory "Inventory" "F12",
        Chat "Type in the chat" "Enter NumpadEnter Tab",
        Cancel "Cancel or close" "Escape",
        LogOff "Log off" "Shift+Escape",
    }
    "Combat and magic" {
        ToggleCombat "Combat or peace" "Backquote",
        LessPower "Less power; previous spell tab" "Insert",
        MorePower "More power; next spell tab" "PageUp",
        AttackLow "Attack low; previous spell" "Delete",
        AttackMedium "Attack medium; cast" "End",
        AttackHigh "Attack high; next spell" "PageDown",
    }
    "Shortcuts" {
        Shortcut1 "Shortcut or spell 1" "Digit1",
        Shortcut2 "Shortcut or spell 2" "Digit2",
        Shortcut3 "Shortcut or spell 3" "Digit3",
        Shortcut4 "Shortcut or spell 4" "Digit4",
        Shortcut5 "Shortcut or spell 5" "Digit5",
        Shortcut6 "Shortcut or spell 6" "Digit6",
        Shortcut7 "Shortcut or spell 7" "Digit7",
        Shortcut8 "Shortcut or spell 8" "Digit8",
        Shortcut9 "Shortcut or spell 9" "Digit9",
        Shortcut10 "Shortcut 10" "Alt+Digit1",
        Shortcut11 "Shortcut 11" "Alt+Digit2",
        Shortcut12 "Shortcut 12" "Alt+Digit3",
        Shortcut13 "Shortcut 13" "Alt+Digit4",
        Shortcut14 "Shortcut 14" "Alt+Digit5",
        Shortcut15 "Shortcut 15" "Alt+Digit6",
        Shortcut16 "Shortcut 16" "Alt+Digit7",
        Shortcut17 "Shortcut 17" "Alt+Digit8",
        Shortcut18 "Shortcut 18" "Alt+Digit9",
    }
    "Camera" {
        OrbitLeft "Orbit left" "Numpad4",
        OrbitRight "Orbit right" "Numpad6",
        OrbitUp "Orbit up" "Numpad8",
        OrbitDown "Orbit down" "Numpad2",
        ZoomIn "Closer" "NumpadSubtract",
        ZoomOut "Further" "NumpadAdd",
        ResetCamera "Reset" "Numpad0",
        FirstPerson "First person" "NumpadDecimal",
        LookDown "Look down" "Numpad5",
        OrbitMode "Orbit with the movement keys while held" "F2 NumpadDivide",
    }
}

impl Binding {
    /// The toolbar slot of a shortcut key, from 0.
    pub fn shortcut(self) -> Option<usize> {
        (self as usize).checked_sub(Self::Shortcut1 as usize).filter(|_| self as usize <= Self::Shortcut18 as usize)
    }
}
