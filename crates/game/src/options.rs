//! The settings that the server keeps for a character.
//!
//! Each is sent by itself. The message that sets them all at once also replaces the block in which the retail client
//! keeps its own windows and chat filters, so it is never sent.

use protocol::{Action, CharacterOption};

use crate::{Event, Game};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SetOption(pub CharacterOption, pub bool);

/// Options that contradict each other.
const OPPOSITES: [CharacterOption; 2] =
    [CharacterOption::IGNORE_FELLOWSHIP_REQUESTS, CharacterOption::AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS];

/// The options that have an effect, in this client or on the server, with their labels, under headings.
pub const OPTION_GROUPS: &[(&str, &[(CharacterOption, &str)])] = {
    use CharacterOption as O;
    &[
        (
            "Interface",
            &[
                (O::VIVID_TARGETING_INDICATOR, "Mark the selected object in the scene"),
                (O::DISPLAY_3D_TOOLTIPS, "Name what the pointer is over"),
                (O::SHOW_COORDINATES_BY_THE_RADAR, "Show coordinates under the radar"),
                (O::SIDE_BY_SIDE_VITALS, "Show vitals side by side"),
                (O::DISPLAY_SPELL_DURATIONS, "Show how long spells have left"),
                (O::LOCK_UI, "Lock the windows in place"),
                (O::SHOW_YOUR_HELM_OR_HEAD_GEAR, "Show your headgear"),
                (O::SHOW_YOUR_CLOAK, "Show your cloak"),
            ],
        ),
        (
            "Combat",
            &[
                (O::AUTO_REPEAT_ATTACKS, "Repeat attacks"),
                (O::AUTO_TARGET, "Choose the next target automatically"),
                (O::USE_CHARGE_ATTACK, "Charge at distant targets"),
                (O::LEAD_MISSILE_TARGETS, "Aim ahead of moving targets"),
                (O::USE_FAST_MISSILES, "Shoot fast missiles"),
            ],
        ),
        (
            "Items",
            &[
                (O::LET_OTHER_PLAYERS_GIVE_YOU_ITEMS, "Let other players give you items"),
                (O::IGNORE_ALL_TRADE_REQUESTS, "Ignore offers to trade"),
                (O::DRAG_ITEM_TO_PLAYER_OPENS_TRADE, "Dragging an item to a player opens a trade"),
                (O::USE_MAIN_PACK_AS_DEFAULT_FOR_PICKING_UP_ITEMS, "Pick items up into the main pack"),
                (O::USE_CRAFTING_CHANCE_OF_SUCCESS_DIALOG, "Show the chance of success before crafting"),
                (O::SALVAGE_MULTIPLE_MATERIALS_AT_ONCE, "Salvage several materials at once"),
                (O::CONFIRM_USE_OF_RARE_GEMS, "Ask before using a rare gem"),
                (O::ACCEPT_CORPSE_LOOTING_PERMISSIONS, "Accept permission to loot corpses"),
            ],
        ),
        (
            "Company",
            &[
                (O::IGNORE_FELLOWSHIP_REQUESTS, "Ignore invitations to fellowships"),
                (O::AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS, "Accept invitations to fellowships"),
                (O::SHARE_FELLOWSHIP_EXP_AND_LUMINANCE, "Share experience in fellowships that you form"),
                (O::SHARE_FELLOWSHIP_LOOT, "Share loot in fellowships that you form"),
                (O::IGNORE_ALLEGIANCE_REQUESTS, "Ignore offers of allegiance"),
                (O::SHOW_ALLEGIANCE_LOGONS, "Say when members of your allegiance come and go"),
                (O::APPEAR_OFFLINE, "Appear offline to friends"),
            ],
        ),
        (
            "Chat",
            &[
                (O::STAY_IN_CHAT_MODE_AFTER_SENDING_MESSAGE, "Keep typing after sending"),
                (O::DISPLAY_TIMESTAMPS, "Show the time of each line"),
                (O::LISTEN_TO_ALLEGIANCE_CHAT, "Listen to Allegiance"),
                (O::LISTEN_TO_GENERAL_CHAT, "Listen to General"),
                (O::LISTEN_TO_TRADE_CHAT, "Listen to Trade"),
                (O::LISTEN_TO_LFG_CHAT, "Listen to LFG"),
                (O::LISTEN_TO_ROLEPLAY_CHAT, "Listen to Roleplay"),
                (O::LISTEN_TO_SOCIETY_CHAT, "Listen to Society"),
                (O::LISTEN_TO_PK_DEATH_MESSAGES, "Hear of player killers' deaths"),
            ],
        ),
        (
            "What others may see",
            &[
                (O::ATTEMPT_TO_DECEIVE_OTHER_PLAYERS, "Try to deceive those who assess you"),
                (O::ALLOW_OTHERS_TO_SEE_YOUR_DATE_OF_BIRTH, "Your date of birth"),
                (O::ALLOW_OTHERS_TO_SEE_YOUR_AGE, "Your age"),
                (O::ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_DEATHS, "Your number of deaths"),
                (O::ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_TITLES, "Your number of titles"),
                (O::ALLOW_OTHERS_TO_SEE_YOUR_CHESS_RANK, "Your chess rank"),
                (O::ALLOW_OTHERS_TO_SEE_YOUR_FISHING_SKILL, "Your fishing skill"),
            ],
        ),
    ]
};

impl Game {
    pub fn option(&self, option: CharacterOption) -> bool {
        self.play.options.get(option)
    }

    pub(crate) fn set_option(&mut self, SetOption(option, value): SetOption) {
        if self.option(option) == value {
            return;
        }
        if value && OPPOSITES.contains(&option) {
            OPPOSITES.into_iter().for_each(|other| self.set_option(SetOption(other, false)));
        }
        self.play.options.set(option, value);
        self.act(Action::SetOption { option, value });
        self.emit(Event::Options);
        self.emit(Event::ChatSettings);
    }
}
