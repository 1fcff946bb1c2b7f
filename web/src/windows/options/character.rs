//! The options that the server keeps for the character.

use game::{OPTION_GROUPS, SetOption};
use leptos::prelude::*;
use protocol::CharacterOption;

use crate::client;
use crate::windows::parts::{checkbox, heading};

pub fn page() -> AnyView {
    let groups = OPTION_GROUPS
        .iter()
        .flat_map(|&(title, options)| [heading(title)].into_iter().chain(options.iter().map(option_box)));
    groups.collect::<Vec<_>>().into_any()
}

pub fn option_box(&(option, label): &(CharacterOption, &'static str)) -> AnyView {
    checkbox(label, move || client::option(option), move |ticked| client::send(SetOption(option, ticked)))
}
