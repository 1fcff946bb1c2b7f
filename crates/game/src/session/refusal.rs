//! What to tell a player whom the server has turned away, and what they can do about it.

use protocol::{CharacterError, CreationResult};

use crate::text;

pub(super) const PATCH_TOO_LARGE: &str = "This server's game data is much newer than yours, and its patch is too \
    large to take. Ask the operator for the dat files that the server runs on.";
pub(super) const NO_CREATION_DATA: &str = "The game data has nothing to make a character from. Check that the dat \
    files are complete, with `portalspace dat verify`.";
pub(super) const NO_ANSWER: &str = "The server did not answer. Try again.";
pub(super) const NO_FREE_SLOT: &str = "This account has no room for another character. Delete one first.";
pub(super) const BEING_DELETED: &str = "That character is being deleted. Restore it before you play.";

pub(super) fn character_error(error: CharacterError) -> &'static str {
    use CharacterError as E;
    match error {
        E::LOGON => "This account is in use somewhere else. Wait a few seconds, then log in again.",
        E::ACCOUNT_LOGIN => {
            "The server could not read or save this account. Log in again, and tell its operator if this goes on."
        }
        E::SERVER_CRASH1 | E::SERVER_CRASH2 => "The server has gone down. Try again in a few minutes.",
        E::LOGOFF => "The server could not log your character off. Log in again.",
        E::DELETE => "The server could not delete that character. Try again later.",
        E::ACCOUNT_INVALID => {
            "The server did not accept that account. Type a name of up to 50 characters, and a password."
        }
        E::ACCOUNT_DOESNT_EXIST => "This server has no such account. Check the name, or ask its operator for one.",
        E::ENTER_GAME_CHARACTER_IN_WORLD | E::ENTER_GAME_CHARACTER_IN_WORLD_SERVER => {
            "That character has not yet left the world. Wait a few seconds, then enter again."
        }
        E::ENTER_GAME_CHARACTER_NOT_OWNED | E::ENTER_GAME_PLAYER_ACCOUNT_MISSING => {
            "That character is no longer on this account. Choose another."
        }
        E::ENTER_GAME_OLD_CHARACTER | E::ENTER_GAME_CORRUPT_CHARACTER | E::ENTER_GAME_STRESS_ACCOUNT => {
            "The server cannot load that character. Choose another, and tell the server's operator."
        }
        E::ENTER_GAME_START_SERVER_DOWN | E::ENTER_GAME_COULDNT_PLACE_CHARACTER => {
            "The server has nowhere to put that character just now. Try again in a few minutes."
        }
        E::ENTER_GAME_CHARACTER_LOCKED => "That character is still being saved. Wait a few seconds, then enter again.",
        E::LOGON_SERVER_FULL => "The server is full or closed. Try again later.",
        E::SUBSCRIPTION_EXPIRED => "This account's subscription has run out. Ask the server's operator to renew it.",
        _ => "The server would not let that character in. Try again, and tell its operator if this goes on.",
    }
}

/// Whether the server hangs up after this error.
pub(super) fn ends_session(error: CharacterError) -> bool {
    use CharacterError as E;
    matches!(
        error,
        E::LOGON
            | E::ACCOUNT_LOGIN
            | E::SERVER_CRASH1
            | E::SERVER_CRASH2
            | E::LOGOFF
            | E::ACCOUNT_INVALID
            | E::ACCOUNT_DOESNT_EXIST
            | E::SUBSCRIPTION_EXPIRED
    )
}

pub(super) fn creation(result: CreationResult) -> &'static str {
    match result {
        CreationResult::NAME_IN_USE => "Another character has that name. Choose a different one.",
        CreationResult::NAME_BANNED => "This server does not allow that name. Choose a different one.",
        CreationResult::PENDING => "This server is not taking characters of that heritage. Choose a different one.",
        CreationResult::DATABASE_DOWN => "The server could not save the character. Try again in a few minutes.",
        CreationResult::ADMIN_PRIVILEGE_DENIED => {
            "This account may not make that kind of character. Make an ordinary one."
        }
        _ => "The server did not accept that character. Check its attributes and skills, then try again.",
    }
}

/// A server gives its reason as the end of a sentence: " because ...".
pub(super) fn booted(reason: Option<&str>) -> String {
    let reason = reason.unwrap_or_default().trim().trim_end_matches('.');
    let mentions =
        |word: &str| reason.split(|c: char| !c.is_alphabetic()).any(|found| found.eq_ignore_ascii_case(word));
    if mentions("password") {
        "That password is not right for this account. Check the name and the password, then try again.".to_owned()
    } else if mentions("dat") {
        format!(
            "Your game data does not match this server's, which closed the connection {reason}. Ask the operator to \
             serve the same dat files that the server runs on."
        )
    } else if reason.is_empty() {
        "The server closed the connection without giving a reason. Log in again.".to_owned()
    } else {
        format!("The server closed the connection {reason}. Log in again, or ask its operator.")
    }
}

pub(super) fn banned(seconds: u32, reason: Option<&str>) -> String {
    let reason = reason.map(|reason| reason.trim().trim_end_matches('.')).filter(|reason| !reason.is_empty());
    let reason = reason.map(|reason| format!(" ({reason})")).unwrap_or_default();
    format!(
        "This account is banned for another {}{reason}. Wait, or ask the server's operator.",
        text::duration(seconds.into())
    )
}
