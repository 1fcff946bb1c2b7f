//! The commands typed after `/` or `@`. One that is not in the table goes to the server, which has its own.

use protocol::*;

use super::Audience;
use crate::{Game, SessionCommand, SetOption, VendorCommand, text};

enum Does {
    /// Takes no argument.
    Send(Action),
    /// Like `Send`, after this question.
    Ask(&'static str, Action),
    /// Takes the rest of the line, which may not be empty.
    With(fn(String) -> Action),
    Speak(Audience),
    /// Returns `None` if the argument does not fit the usage.
    Run(fn(&mut Game, &str) -> Option<()>),
}

use Does::*;

/// Each command's spellings, apart by `|`; its arguments; and what it does.
#[rustfmt::skip]
static COMMANDS: &[(&str, &str, Does)] = &[
    ("help|?", "[command]", Run(help)),
    ("say|s", "<text>", Speak(Audience::Nearby)),
    ("tell|t|send|whisper|w", "<name>, <text>", Run(tell)),
    ("reply|r|rp", "<text>", Run(|game, text| tell_again(game, game.play.chat.last_teller.clone(), text))),
    ("retell|rt", "<text>", Run(|game, text| tell_again(game, game.play.chat.last_told.clone(), text))),
    ("emote|me|e|em", "<text>", With(|text| Action::Emote { text })),
    ("emotes", "", Run(|game, _| { game.print_list("Type these between asterisks", &game.poses()); Some(()) })),
    ("fellowship|f|fellows|group|g|party", "<text>", Speak(Audience::Fellowship)),
    ("a|guild|gu", "<text>", Speak(Audience::Allegiance)),
    ("patron|p", "<text>", Speak(Audience::Patron)),
    ("vassals|v", "<text>", Speak(Audience::Vassals)),
    ("covassals|c", "<text>", Speak(Audience::CoVassals)),
    ("monarch|m", "<text>", Speak(Audience::Monarch)),
    ("general|cg", "<text>", Speak(Audience::General)),
    ("trade|ct", "<text>", Speak(Audience::Trade)),
    ("lfg|clfg", "<text>", Speak(Audience::Lfg)),
    ("roleplay|crp", "<text>", Speak(Audience::Roleplay)),
    ("society|soc", "<text>", Speak(Audience::Society)),
    ("olthoi|o", "<text>", Speak(Audience::Olthoi)),
    ("join", "<channel>", Run(|game, name| listen(game, name, true))),
    ("leave", "<channel>", Run(|game, name| listen(game, name, false))),
    ("channel", "<staff channel> <text>", Run(|game, rest| { let (name, text) = rest.split_once(' ')?; send(game, Action::ChannelBroadcast { channel: named(Channel::NAMED, name)?, text: text.to_owned() }) })),
    ("clist", "<staff channel>", Run(|game, name| send(game, Action::ListChannel { channel: named(Channel::NAMED, name)? }))),
    ("index", "", Send(Action::IndexChannels)),
    ("afk|afk on", "", Send(Action::SetAfk { afk: true })),
    ("afk off", "", Send(Action::SetAfk { afk: false })),
    ("afk msg", "<text>", With(|text| Action::SetAfkMessage { text })),
    ("squelch", "<name>", With(|name| crate::social::squelch(name, true))),
    ("unsquelch", "<name>", With(|name| crate::social::squelch(name, false))),
    ("squelch -account", "<name>", With(|name| Action::SquelchAccount { squelch: true, name })),
    ("unsquelch -account", "<name>", With(|name| Action::SquelchAccount { squelch: false, name })),
    ("filter", "<type, such as combat_self>", Run(|game, kind| send(game, Action::SquelchGlobal { squelch: true, kind: named(ChatType::NAMED, kind)? }))),
    ("unfilter", "<type>", Run(|game, kind| send(game, Action::SquelchGlobal { squelch: false, kind: named(ChatType::NAMED, kind)? }))),
    ("friends add", "<name>", With(|name| Action::AddFriend { name })),
    ("friends remove", "<name>", Run(|game, name| { let id = game.friends().iter().find(|friend| friend.name.eq_ignore_ascii_case(name))?.id; send(game, Action::RemoveFriend { id }) })),
    ("friends remove -all", "", Ask("Remove all your friends from the list?", Action::RemoveAllFriends)),

    ("lifestone|ls|lif", "", Send(Action::TeleToLifestone)),
    ("marketplace|mp|mar", "", Send(Action::TeleToMarketplace)),
    ("pkarena|pka", "", Send(Action::TeleToPkArena)),
    ("pklarena|pla", "", Send(Action::TeleToPklArena)),
    ("pklite|pkl", "", Ask("Other lite player killers will be able to attack you. Go on?", Action::EnterPkLite)),
    ("die", "", Ask("Do you really want your character to die?", Action::Suicide)),
    ("age", "", Send(Action::QueryAge { name: String::new() })),
    ("birth", "", Send(Action::QueryBirth { name: String::new() })),
    ("loc", "", Run(location)),
    ("corpse|cor", "", Run(corpse)),
    ("fillcomps", "", Run(|game, _| { game.command(VendorCommand::FillComponents); Some(()) })),
    ("logout|quit", "", Run(|game, _| { game.command(SessionCommand::LogOff); Some(()) })),
    ("permit add", "<name>", With(|name| Action::AddPermission { name })),
    ("permit remove", "<name>", With(|name| Action::RemovePermission { name })),
    ("consent who", "", Send(Action::ListConsents)),
    ("consent remove", "<name>", With(|name| Action::RemoveConsent { name })),
    ("consent clear", "", Send(Action::ClearConsents)),

    ("allegiance hometown|ah", "", Send(Action::TeleToHometown)),
    ("allegiance broadcast|ab", "<text>", With(|text| Action::ChannelBroadcast { channel: Channel::ALLEGIANCE_BROADCAST, text })),
    ("allegiance info", "<name>", With(|name| Action::AllegianceInfoRequest { name })),
    ("allegiance name", "", Send(Action::QueryAllegianceName)),
    ("allegiance name set", "<name>", With(|name| Action::SetAllegianceName { name })),
    ("allegiance name clear", "", Send(Action::ClearAllegianceName)),
    ("allegiance motd|motd", "", Send(Action::QueryMotd)),
    ("allegiance motd set|motd set", "<text>", With(|text| Action::SetMotd { text })),
    ("allegiance motd clear|motd clear", "", Send(Action::ClearMotd)),
    ("allegiance boot", "<name>", With(|name| Action::AllegianceBoot { name, whole_account: false })),
    ("allegiance boot -account", "<name>", With(|name| Action::AllegianceBoot { name, whole_account: true })),
    ("allegiance ban add", "<name>", With(|name| Action::AddAllegianceBan { name })),
    ("allegiance ban remove", "<name>", With(|name| Action::RemoveAllegianceBan { name })),
    ("allegiance ban list", "", Send(Action::ListAllegianceBans)),
    ("allegiance officer add", "<level 1-3> <name>", Run(|game, rest| { let (level, name) = office(rest)?; send(game, Action::SetOfficer { name, level }) })),
    ("allegiance officer remove", "<name>", With(|name| Action::RemoveOfficer { name })),
    ("allegiance officer list", "", Send(Action::ListOfficers)),
    ("allegiance officer clear", "", Send(Action::ClearOfficers)),
    ("allegiance title set", "<level 1-3> <title>", Run(|game, rest| { let (level, title) = office(rest)?; send(game, Action::SetOfficerTitle { level, title }) })),
    ("allegiance title list", "", Send(Action::ListOfficerTitles)),
    ("allegiance title clear", "", Send(Action::ClearOfficerTitles)),
    ("allegiance lock", "on|off|toggle|check|check_approved|clear_approved", Run(|game, what| send(game, Action::AllegianceLock { action: named(AllegianceLockAction::NAMED, what)? }))),
    ("allegiance lock bypass", "<name>", With(|name| Action::ApproveVassal { name })),
    ("allegiance house", "help|guest_open|guest_close|storage_open|storage_close", Run(|game, what| send(game, Action::AllegianceHouse { action: named(AllegianceHouseAction::NAMED, what)? }))),
    ("allegiance chat gag", "<name>", With(|name| Action::AllegianceChatGag { name, gagged: true })),
    ("allegiance chat ungag", "<name>", With(|name| Action::AllegianceChatGag { name, gagged: false })),
    ("allegiance chat kick", "<name>, <reason>", Run(|game, rest| { let (name, reason) = pair(rest)?; send(game, Action::AllegianceChatBoot { name: name.to_owned(), reason: reason.to_owned() }) })),

    ("house recall|hr|hor", "", Send(Action::TeleToHouse)),
    ("house mansion_recall|hom|hoa", "", Send(Action::TeleToMansion)),
    ("house abandon", "", Ask("You will lose your house, and everything in it. Go on?", Action::AbandonHouse)),
    ("house available|hslist", "cottage|villa|mansion|apartment", Run(|game, kind| send(game, Action::ListAvailableHouses { kind: named(HouseType::NAMED, kind)? }))),
    ("house open", "", Send(Action::SetOpenHouse { open: true })),
    ("house close", "", Send(Action::SetOpenHouse { open: false })),
    ("house hooks on", "", Send(Action::SetHooksVisible { visible: true })),
    ("house hooks off", "", Send(Action::SetHooksVisible { visible: false })),
    ("house boot", "<name>", With(|name| Action::BootGuest { name })),
    ("house boot -all", "", Send(Action::BootEveryone)),
    ("house guest add", "<name>", With(|name| Action::AddGuest { name })),
    ("house guest remove", "<name>", With(|name| Action::RemoveGuest { name })),
    ("house guest remove_all", "", Send(Action::RemoveAllGuests)),
    ("house guest list", "", Run(|game, _| { game.ask_for_guests(true); Some(()) })),
    ("house guest add_allegiance", "", Send(Action::SetAllegianceGuests { allowed: true })),
    ("house guest remove_allegiance", "", Send(Action::SetAllegianceGuests { allowed: false })),
    ("house storage add", "<name>", With(|name| Action::SetStoragePermission { name, allowed: true })),
    ("house storage remove", "<name>", With(|name| Action::SetStoragePermission { name, allowed: false })),
    ("house storage add_all", "", Send(Action::AddAllStoragePermission)),
    ("house storage remove_all", "", Send(Action::RemoveAllStoragePermission)),
    ("house storage add_allegiance", "", Send(Action::SetAllegianceStorage { allowed: true })),
    ("house storage remove_allegiance", "", Send(Action::SetAllegianceStorage { allowed: false })),
];

/// What follows `words` at the start of a line, in any letter case.
fn after<'a>(line: &'a str, words: &str) -> Option<&'a str> {
    let (head, rest) = line.split_at_checked(words.len())?;
    (head.eq_ignore_ascii_case(words) && (rest.is_empty() || rest.starts_with(' '))).then(|| rest.trim())
}

fn first_spelling(spellings: &str) -> &str {
    spellings.split('|').next().unwrap_or(spellings)
}

fn usage(spellings: &str, arguments: &str) -> String {
    format!("/{} {arguments}", spellings.replace('|', " or /"))
}

fn named<T: Copy>(constants: &[(T, &str)], name: &str) -> Option<T> {
    let name = name.trim_start_matches('-').replace(' ', "_");
    constants.iter().find(|(_, found)| found.eq_ignore_ascii_case(&name) && *found != "NONE").map(|&(value, _)| value)
}

/// A name and what follows it. A name of several words needs a comma after it.
fn pair(rest: &str) -> Option<(&str, &str)> {
    let (name, text) = rest.split_once(',').or_else(|| rest.split_once(' '))?;
    Some((name.trim(), text.trim())).filter(|(name, text)| !name.is_empty() && !text.is_empty())
}

fn office(rest: &str) -> Option<(OfficerLevel, String)> {
    let (level, text) = rest.split_once(' ')?;
    let level = OfficerLevel(level.parse().ok()?);
    (OfficerLevel::SPEAKER..=OfficerLevel::CASTELLAN).contains(&level).then(|| (level, text.trim().to_owned()))
}

fn send(game: &mut Game, action: Action) -> Option<()> {
    game.act(action);
    Some(())
}

fn tell(game: &mut Game, rest: &str) -> Option<()> {
    pair(rest).map(|(name, text)| game.tell(name, text))
}

fn tell_again(game: &mut Game, name: Option<String>, text: &str) -> Option<()> {
    (!text.is_empty()).then(|| match name {
        Some(name) => game.tell(&name, text),
        None => game.notice("There is nobody to send that to yet"),
    })
}

fn listen(game: &mut Game, name: &str, on: bool) -> Option<()> {
    let room = Audience::ALL.into_iter().find(|audience| audience.label().eq_ignore_ascii_case(name));
    match room.and_then(Audience::option) {
        Some(option) => game.set_option(SetOption(option, on)),
        None if on => game.act(Action::AddChannel { channel: named(Channel::NAMED, name)? }),
        None => game.act(Action::RemoveChannel { channel: named(Channel::NAMED, name)? }),
    }
    Some(())
}

fn location(game: &mut Game, _: &str) -> Option<()> {
    let wire::Position { cell, frame } = game.movement().position(game.me())?;
    let ([x, y, z], [i, j, k, w]) = (frame.origin.to_array(), frame.rotation.to_array());
    game.print(
        ChatType::BROADCAST,
        format!("Your location is: {cell} [{x:.6} {y:.6} {z:.6}] {w:.6} {i:.6} {j:.6} {k:.6}"),
    );
    Some(())
}

fn corpse(game: &mut Game, _: &str) -> Option<()> {
    let place =
        game.properties().position(PositionType::LAST_OUTSIDE_DEATH).and_then(|at| crate::Coordinates::of(at.cell));
    let sentence =
        place.map_or("You have left no corpse outdoors.".to_owned(), |at| format!("You last died outdoors at {at}."));
    game.print(ChatType::BROADCAST, sentence);
    Some(())
}

/// Prints the usage of every command that begins with `topic`. Returns whether there was one.
fn explain(game: &mut Game, topic: &str) -> bool {
    let matching =
        COMMANDS.iter().filter(|(spellings, ..)| spellings.split('|').any(|words| after(words, topic).is_some()));
    matching.map(|(spellings, arguments, _)| game.print(ChatType::BROADCAST, usage(spellings, arguments))).count() > 0
}

fn help(game: &mut Game, topic: &str) -> Option<()> {
    if topic.is_empty() {
        let mut names: Vec<_> = COMMANDS
            .iter()
            .filter_map(|(spellings, ..)| first_spelling(spellings).split(' ').next())
            .map(|name| format!("/{name}"))
            .collect();
        names.sort();
        names.dedup();
        game.print_list("Commands", &names);
        game.print(
            ChatType::BROADCAST,
            "Type /help and a command to see how it is used. Any other command goes to the server: try /acehelp.",
        );
    } else if !explain(game, topic.trim_start_matches(['/', '@'])) {
        game.print(ChatType::BROADCAST, format!("{} is not one of the client's commands.", text::capitalised(topic)));
    }
    Some(())
}

impl Game {
    pub(super) fn slash_command(&mut self, line: &str) {
        let spelled = COMMANDS.iter().flat_map(|command| command.0.split('|').map(move |words| (words, command)));
        let matches = spelled.filter_map(|(words, command)| Some((words.len(), after(line, words)?, command)));
        let Some((_, rest, (spellings, arguments, does))) = matches.max_by_key(|&(length, ..)| length) else {
            if !explain(self, line.split(' ').next().unwrap_or(line)) {
                self.act(Action::Talk { text: format!("@{line}") });
            }
            return;
        };
        let done = match does {
            Send(action) => rest.is_empty().then(|| self.act(action.clone())),
            Ask(question, action) => rest.is_empty().then(|| self.confirm(*question, action.clone())),
            With(action) => (!rest.is_empty()).then(|| self.act(action(rest.to_owned()))),
            Speak(audience) => (!rest.is_empty()).then(|| self.speak(*audience, rest)),
            Run(run) => run(self, rest),
        };
        if done.is_none() {
            self.print(ChatType::BROADCAST, format!("Usage: {}", usage(spellings, arguments)));
        }
    }
}
