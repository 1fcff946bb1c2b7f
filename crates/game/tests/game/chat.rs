use game::*;
use protocol::*;
use wire::ObjectId;

use crate::stage::*;

fn speech(sender: ObjectId, name: &str, text: &str) -> ServerMessage {
    ServerMessage::HearSpeech { text: text.into(), sender_name: name.into(), sender, kind: ChatType::SPEECH }
}

fn tell(sender: ObjectId, name: &str) -> GameEvent {
    GameEvent::Tell {
        text: "psst".into(),
        sender_name: name.into(),
        sender,
        target: ME,
        kind: ChatType::TELL,
        flags: 0,
    }
}

fn last(stage: &Stage) -> Line {
    stage.chat().lines().last().unwrap().clone()
}

#[test]
fn only_another_players_name_can_be_clicked_and_markup_stays_text() {
    let mut stage = Stage::new();
    stage.hear(speech(OTHER, "Bram", "<i>hi</i>"));
    assert_eq!(last(&stage).parts(), ("", "Bram", " says, \"<i>hi</i>\""));
    stage.hear(speech(ObjectId(0x8000_0001), "Tom", "hi"));
    assert_eq!(last(&stage).parts(), ("", "", "Tom says, \"hi\""));
    stage.hear(speech(ME, "Ada", "hi"));
    assert_eq!(last(&stage).parts(), ("", "", "You say, \"hi\""));
}

#[test]
fn each_type_has_retails_colour() {
    let table: [(&[u32], u32); 14] = [
        (&[0, 1, 16, 20, 23, 24, 25, 99], 0x80FF7F),
        (&[2], 0xFFFFFF),
        (&[3, 10, 19, 31], 0xFFFF3F),
        (&[4, 11], 0xD2D264),
        (&[5], 0xFF7FFF),
        (&[6, 15, 21], 0xFF3F3F),
        (&[7, 17], 0x3FBFFF),
        (&[8, 9], 0xFF9696),
        (&[12], 0xD2D2C8),
        (&[13], 0x3FDCDC),
        (&[14, 27, 28, 29, 30, 32], 0xB4DCF0),
        (&[18, 33], 0xEE921E),
        (&[22], 0xF57572),
        (&[26], 0xFF0000),
    ];
    for (kinds, color) in table {
        kinds.iter().for_each(|&kind| assert_eq!(chat_color(ChatType(kind)), Rgb(color), "{kind}"));
    }
}

#[test]
fn what_is_typed_becomes_the_right_action() {
    let text = || "well met".to_owned();
    let cases = [
        ("well met", Action::Talk { text: text() }),
        (" /SAY well\nmet ", Action::Talk { text: text() }),
        (":) hello", Action::Talk { text: ":) hello".into() }),
        ("/t Bram the Bold, well met", Action::Tell { text: text(), name: "Bram the Bold".into() }),
        ("@tell Bram well met", Action::Tell { text: text(), name: "Bram".into() }),
        ("/retell well met", Action::Tell { text: text(), name: "Bram".into() }),
        ("/me bows", Action::Emote { text: "bows".into() }),
        (":bows", Action::Emote { text: "bows".into() }),
        ("/f well met", Action::ChannelBroadcast { channel: Channel::FELLOW, text: text() }),
        ("/v well met", Action::ChannelBroadcast { channel: Channel::VASSALS, text: text() }),
        ("/ls", Action::TeleToLifestone),
        ("/afk off", Action::SetAfk { afk: false }),
        ("/house guest add Bram", Action::AddGuest { name: "Bram".into() }),
        ("/house boot -all", Action::BootEveryone),
        ("/allegiance officer add 2 Bram", Action::SetOfficer { name: "Bram".into(), level: OfficerLevel::SENESCHAL }),
        ("/allegiance lock toggle", Action::AllegianceLock { action: AllegianceLockAction::TOGGLE }),
        ("/filter combat_self", Action::SquelchGlobal { squelch: true, kind: ChatType::COMBAT_SELF }),
        ("/leave trade", Action::SetOption { option: CharacterOption::LISTEN_TO_TRADE_CHAT, value: false }),
        ("@enable-aetheria 7", Action::Talk { text: "@enable-aetheria 7".into() }),
        ("/acehelp é", Action::Talk { text: "@acehelp é".into() }),
    ];
    let mut stage = Stage::new();
    for (line, action) in cases {
        stage.type_in(line);
        assert_eq!(stage.sent(), [action], "{line}");
    }
    assert_eq!(
        (stage.chat_history(0), stage.chat_history(1), stage.chat_history(99)),
        (Some("/acehelp é"), Some("@enable-aetheria 7"), None)
    );
}

#[test]
fn a_command_that_does_not_fit_shows_its_usage() {
    let mut stage = Stage::new();
    let cases = [
        ("/tell Bram", "Usage: /tell or /t or /send or /whisper or /w <name>, <text>"),
        ("/ls now", "Usage: /lifestone or /ls or /lif"),
        ("/allegiance officer add 9 Bram", "Usage: /allegiance officer add <level 1-3> <name>"),
        ("/r hello", "There is nobody to send that to yet"),
        ("/cg hello", "The General channel is not open to you"),
        (&"a".repeat(256), "That is too long to send: the most is 255 characters"),
    ];
    for (line, message) in cases {
        stage.type_in(line);
        stage.assert_refused(&[message]);
    }
    stage.type_in("/permit");
    stage.assert_refused(&["/permit add <name>", "/permit remove <name>"]);
    stage.type_in("/die");
    assert!(stage.sent().is_empty() && stage.dialogs().len() == 1);
}

#[test]
fn a_reply_goes_to_the_last_player_who_sent_a_tell() {
    let mut stage = Stage::new();
    stage.event(tell(OTHER, "Bram"));
    stage.event(tell(ObjectId(0x8000_0001), "Tom"));
    assert_eq!(stage.said(), ["Bram tells you, \"psst\"", "Tom tells you, \"psst\""]);
    stage.type_in("/r what");
    assert_eq!(stage.sent(), [Action::Tell { text: "what".into(), name: "Bram".into() }]);
}

#[test]
fn rooms_are_spoken_in_by_number_and_heard_under_their_names() {
    let mut stage = Stage::new();
    let (general, allegiance) = (RoomId(2), RoomId(0x8000_0042));
    stage.event(GameEvent::ChatRooms(ChatRooms { general, allegiance, ..Default::default() }));
    stage.command(ChatCommand::SetAudience(Audience::General));
    stage.type_in("héllo");
    let said = TurbineChat::say(1, general, RoomKind::GENERAL, ME, "héllo".into());
    assert_eq!(stage.take_messages(), [ClientMessage::TurbineChat(Box::new(said))]);
    for (room, id, name) in [(general, ME, "Ada"), (allegiance, OTHER, "Bram")] {
        stage.hear(ServerMessage::TurbineChat(Box::new(TurbineChat::said(
            room,
            RoomKind::GENERAL,
            id,
            name.into(),
            "héllo".into(),
        ))));
    }
    assert_eq!(stage.said(), ["[General] You say, \"héllo\"", "[Allegiance] Bram says, \"héllo\""]);
    assert_eq!((last(&stage).parts().1, last(&stage).kind), ("Bram", ChatType::ALLEGIANCE));
    stage.event(GameEvent::ChannelBroadcast {
        channel: Channel::PATRON,
        sender_name: "Bram".into(),
        text: "hail".into(),
    });
    assert_eq!(stage.said(), ["Your vassal Bram says to you, \"hail\""]);
}

#[test]
fn a_pose_between_asterisks_is_struck_and_the_rest_is_said() {
    let mut stage = Stage::playing(LIBRARY.clone(), PlayerDescription::default());
    stage.type_in("*wave* hello *nonsense*");
    let sent = stage.sent();
    assert!(
        matches!(&sent[..], [Action::SoulEmote { .. }, Action::Talk { text }] if text == "hello *nonsense*"),
        "{sent:?}"
    );
    assert!(last(&stage).text.starts_with("You wave"));
}

#[test]
fn the_transcript_is_bounded_and_notices_fade() {
    let mut stage = Stage::new();
    (0..1500).for_each(|number| stage.event(GameEvent::TransientString { text: format!("{number}") }));
    assert_eq!((stage.chat().lines().len(), stage.chat().lines().next().unwrap().text.as_str()), (1000, "500"));
    assert_eq!(
        stage.chat().notices().map(|line| line.text.as_str()).collect::<Vec<_>>(),
        ["1496", "1497", "1498", "1499"]
    );
    stage.take_events();
    stage.pass(6.0);
    assert!(stage.chat().notices().next().is_none() && stage.take_events().contains(&Event::Notices));
}

#[test]
fn a_filter_hides_a_group_in_one_window() {
    let mut stage = Stage::new();
    let (_, combat) = ChatFilter::GROUPS[1];
    let filter = stage.chat_filter(0).with(combat, false);
    stage.command(ChatCommand::SetFilter { window: 0, filter });
    let shown = [ChatType::COMBAT_SELF, ChatType::SPEECH, ChatType::NOTICE, ChatType(999)]
        .map(|kind| stage.chat_filter(0).shows(kind));
    assert_eq!(shown, [false, true, false, true]);
    assert!(stage.chat_filter(3).shows(ChatType::FELLOWSHIP) && !stage.chat_filter(3).shows(ChatType::SPEECH));
}

#[test]
fn options_are_sent_one_at_a_time_so_that_retails_own_block_is_never_replaced() {
    let mut stage = Stage::new();
    for &(option, _) in OPTION_GROUPS.iter().flat_map(|(_, options)| *options) {
        let value = !stage.option(option);
        stage.command(SetOption(option, value));
        assert_eq!((stage.sent(), stage.option(option)), (vec![Action::SetOption { option, value }], value));
    }
    stage.command(SetOption(CharacterOption::IGNORE_FELLOWSHIP_REQUESTS, true));
    assert!(!stage.option(CharacterOption::AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS));
}
