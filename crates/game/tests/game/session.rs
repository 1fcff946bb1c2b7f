use std::sync::Arc;

use dat::Record;
use game::*;
use protocol::*;
use wire::ObjectId;

use crate::stage::*;
use crate::things::*;

fn creation(stage: &mut Stage) -> CharacterCreate {
    match stage.take_messages().as_slice() {
        [ClientMessage::CharacterCreate(request)] => (**request).clone(),
        other => panic!("{other:?} {:?}", stage.refusal()),
    }
}

#[test]
fn the_characters_show_once_the_dats_have_passed() {
    let mut stage = Stage::connected(LIBRARY.clone());
    stage.hear(ServerMessage::DatInterrogation { region: 1, name_language: 1, product: 1, languages: vec![0, 1] });
    let [ClientMessage::DatIterations { dats, .. }] = &stage.take_messages()[..] else { panic!("no answer") };
    let counts: Vec<_> = dats.iter().map(|dat| (dat.file, dat.count)).collect();
    assert_eq!(counts, [(DatFile::PORTAL, 2072), (DatFile::CELL, 982), (DatFile::LANGUAGE, 994)]);
    stage.list(vec![character(ME, "Ada")]);
    assert_eq!(stage.phase(), Phase::Login);
    stage.hear(ServerMessage::DatCheckEnd);
    assert_eq!((stage.phase(), stage.take_messages()), (Phase::Characters, vec![ClientMessage::DatCheckEnd]));
}

#[test]
fn every_refusal_at_login_says_what_to_do_and_outlasts_the_disconnection() {
    let boot = |reason: &str| ServerMessage::AccountBoot { reason: Some(reason.to_owned()) };
    let cases = [
        (boot(" because the password entered for this account was not correct"), "Check the name and the password"),
        (boot(" because Your DAT files are newer than expected"), "serve the same dat files"),
        (boot(" because the world is now closed"), "because the world is now closed. Log in again"),
        (ServerMessage::AccountBanned { seconds: 7200, reason: Some("spam".into()) }, "another 2h (spam). Wait"),
        (ServerMessage::CharacterError { error: CharacterError::LOGON }, "in use somewhere else. Wait"),
        (ServerMessage::CharacterError { error: CharacterError::LOGON_SERVER_FULL }, "full or closed. Try again"),
    ];
    for (message, advice) in cases {
        let mut stage = Stage::connected(LIBRARY.clone());
        stage.hear(message);
        stage.disconnect(Some("The connection was lost."));
        assert!(!stage.is_connected() && stage.refusal().unwrap().contains(advice), "{:?}", stage.refusal());
        stage.connect([1; 4]);
        assert_eq!(stage.refusal(), None);
    }
}

#[test]
fn a_refused_or_unanswered_entry_goes_back_to_the_characters() {
    let mut stage = Stage::choosing(LIBRARY.clone());
    stage.enter(ME);
    assert_eq!(
        stage.take_messages(),
        [ClientMessage::EnterWorldRequest, ClientMessage::EnterWorld { id: ME, account: "ada".into() }]
    );
    let still_there = || ServerMessage::CharacterError { error: CharacterError::ENTER_GAME_CHARACTER_IN_WORLD };
    stage.hear(still_there());
    stage.pass(31.0);
    assert_eq!(stage.take_messages(), [ClientMessage::EnterWorld { id: ME, account: "ada".into() }]);
    stage.hear(still_there());
    assert!(stage.phase() == Phase::Characters && stage.refusal().unwrap().contains("not yet left the world"));
    stage.command(SessionCommand::Enter(ME));
    assert!(stage.is_waiting() && stage.refusal().is_none());
    stage.pass(30.0);
    assert!(!stage.is_waiting() && stage.refusal().unwrap().contains("did not answer"));
}

#[test]
fn portal_space_ends_after_entry_and_each_teleport_once_the_ground_has_loaded() {
    let recipe = practice_world::Recipe::default();
    let (dats, start) = (recipe.records().to_dats().unwrap(), recipe.population().start);
    let mut stage = Stage::choosing(Arc::new(dat::Library::streamed()));
    stage.enter(ME);
    stage.create(CreateObject { id: ME, ..placed(player("Ada"), start) });
    stage.settle();
    stage.pass(1.0);
    assert_eq!((stage.phase(), stage.sent()), (Phase::Portal, vec![]));
    let load = |stage: &mut Stage| {
        for _ in 0..10 {
            let library = stage.library();
            library
                .take_wanted()
                .into_iter()
                .for_each(|key| library.supply(key, dat::Source::read(&dats, key).unwrap()));
            stage.pass(0.1);
        }
    };
    load(&mut stage);
    assert_eq!((stage.phase(), stage.sent()), (Phase::World, vec![Action::LoginComplete]));

    stage.hear(ServerMessage::PlayerTeleport { teleport_sequence: 1 });
    load(&mut stage);
    assert_eq!((stage.phase(), stage.sent()), (Phase::Portal, vec![]), "the new place has not been told yet");
    stage.hear(ServerMessage::UpdatePosition(UpdatePosition {
        id: ME,
        position: start,
        position_sequence: 1,
        teleport_sequence: 1,
        ..Default::default()
    }));
    load(&mut stage);
    assert_eq!((stage.phase(), stage.sent()), (Phase::World, vec![Action::LoginComplete]));
}

#[test]
fn nothing_of_one_character_is_left_for_the_next() {
    let mut stage = Stage::new();
    let (sword, bow) = (stage.wear(sword()), stage.pack(bow()));
    stage.select(bow);
    stage.command(ItemCommand::MakeShortcut(bow));
    stage.double_click(bow);
    stage.mode(CombatMode::MELEE);
    stage.event(GameEvent::PopupString { text: "Hello".into() });
    stage.hear(ServerMessage::Sound { id: ME, sound: Sound(1), volume: 1.0 });
    stage.hear(ServerMessage::CharacterLogOff);
    let events = stage.take_events();
    assert!(
        [Event::Cleared, Event::Removed(sword), Event::Removed(ME), Event::Phase]
            .iter()
            .all(|event| events.contains(event))
    );
    assert!(!events.iter().any(|event| matches!(event, Event::Sound { .. })));
    stage.pack(thing("Late"));
    stage.take_messages();

    stage.enter(OTHER);
    assert_eq!((stage.objects().count(), stage.chat().lines().len(), stage.dialogs().len()), (0, 0, 0));
    assert_eq!(
        (stage.selected(), stage.shortcut(0), stage.is_switching(), stage.combat_mode()),
        (None, None, false, CombatMode::NON_COMBAT)
    );
    stage.type_in("Hello");
    assert!(matches!(stage.take_messages().last(), Some(ClientMessage::Action { sequence: 1, .. })));
}

#[test]
fn a_name_is_enough_to_make_a_character_even_before_the_tables_have_come() {
    let mut stage = Stage::choosing(Arc::new(dat::Library::streamed()));
    stage.command(SessionCommand::CreateNamed("  cora   of the vale ".into()));
    assert!(stage.is_waiting() && stage.take_messages().is_empty());
    let (choices, skills) = (
        LIBRARY.get::<dat::CharGen>(dat::CharGen::ID).unwrap(),
        LIBRARY.get::<dat::SkillTable>(dat::SkillTable::ID).unwrap(),
    );
    stage.library().supply(dat::CharGen::key(choices.id), Some(choices.encode().unwrap().into()));
    stage.library().supply(dat::SkillTable::key(skills.id), Some(skills.encode().unwrap().into()));
    stage.pass(0.1);
    let request = creation(&mut stage);
    assert_eq!(
        (request.name.as_str(), request.account.as_str(), request.skills.len()),
        ("Cora of the vale", "ada", 55)
    );
    assert!(
        (0..)
            .zip(&request.skills)
            .all(|(id, &training)| skills.skills.get(id).is_some() == (training != Training::INACTIVE))
    );

    let id = ObjectId(0x5000_0009);
    stage.hear(ServerMessage::CharacterCreateResponse {
        result: CreationResult::OK,
        character: Some(character(id, "Cora")),
    });
    assert!(stage.take_events().contains(&Event::CharacterCreated(id)));
    stage.command(SessionCommand::CreateNamed("Dai".into()));
    assert!(stage.refusal().unwrap().contains("no room") && stage.take_messages().is_empty());
}

#[test]
fn a_bad_or_taken_name_is_explained() {
    let mut stage = Stage::choosing(LIBRARY.clone());
    for name in [" ", "Zoë", "-Ada", "<b>", &"a".repeat(33)] {
        stage.command(SessionCommand::CreateNamed(name.to_owned()));
        assert!(stage.refusal().unwrap().contains("name") && stage.take_messages().is_empty(), "{name}");
    }
    stage.command(SessionCommand::CreateNamed("Ada".into()));
    stage.hear(ServerMessage::CharacterCreateResponse { result: CreationResult::NAME_IN_USE, character: None });
    assert!(stage.refusal().unwrap().contains("has that name") && !stage.is_waiting());
}

#[test]
fn a_draft_never_overspends_or_points_past_a_list() {
    let mut stage = Stage::choosing(LIBRARY.clone());
    let mut draft = stage.draft_character().unwrap();
    ATTRIBUTES.into_iter().for_each(|attribute| draft.set_attribute(attribute, 0));
    assert_eq!(ATTRIBUTES.map(|attribute| draft.attribute(attribute)), [10; 6]);
    ATTRIBUTES.into_iter().for_each(|attribute| draft.set_attribute(attribute, 999));
    assert_eq!(
        (ATTRIBUTES.map(|attribute| draft.attribute(attribute)), draft.attribute_credits()),
        ([100, 100, 100, 10, 10, 10], 0)
    );

    let refused = draft.skills().iter().filter(|row| !draft.set_training(row.skill, Training::SPECIALIZED)).count();
    let cost = |row: &SkillChoice| [0, 0, row.trained_cost, row.specialized_cost][row.training.0 as usize];
    assert!(refused > 0);
    assert_eq!(draft.skills().iter().map(cost).sum::<u32>() + draft.skill_credits(), draft.heritage().1.skill_credits);

    let (setup, look) = draft.preview(&LIBRARY).unwrap();
    draft.appearance.skin_hue = 1.0;
    assert!(setup == draft.body().setup && look.sub_palettes.len() > 3 && !look.part_changes.is_empty());
    assert_ne!(draft.preview(&LIBRARY).unwrap().1.sub_palettes[0], look.sub_palettes[0]);

    (draft.name, draft.appearance.hair_style, draft.start_area) = ("Cora".into(), 999, 999);
    let styles = draft.body().hair_styles.len() as u32;
    stage.command(SessionCommand::Create(Box::new(draft)));
    let request = creation(&mut stage);
    assert_eq!(
        (request.appearance.hair_style, request.start_area, request.strength, request.quickness),
        (styles - 1, 0, 100, 10)
    );
}

#[test]
fn a_deleted_character_cannot_enter_until_it_is_restored() {
    let mut stage = Stage::choosing(LIBRARY.clone());
    stage.command(SessionCommand::Delete(OTHER));
    assert_eq!(stage.take_messages(), [ClientMessage::CharacterDelete { account: "ada".into(), slot: 1 }]);
    stage.list(vec![character(ME, "Ada"), CharacterSummary { seconds_greyed_out: 9, ..character(OTHER, "Bram") }]);
    stage.command(SessionCommand::Enter(OTHER));
    assert!(stage.refusal().unwrap().contains("Restore it"));
    stage.command(SessionCommand::Restore(OTHER));
    assert_eq!(stage.take_messages(), [ClientMessage::CharacterRestore { id: OTHER }]);
    stage.hear(ServerMessage::CharacterCreateResponse {
        result: CreationResult::OK,
        character: Some(character(OTHER, "Bram")),
    });
    assert_eq!(stage.characters(), [character(ME, "Ada"), character(OTHER, "Bram")]);
}

#[test]
fn the_link_lamp_dims_while_a_ping_goes_unanswered() {
    let mut stage = Stage::new();
    let mut seen = Vec::new();
    for _ in 0..35 {
        stage.pass(1.0);
        if stage.take_events().contains(&Event::Link) {
            seen.push(stage.lamps().link);
        }
    }
    assert_eq!(seen, [LinkQuality::Uncertain, LinkQuality::Bad, LinkQuality::Lost]);
    stage.event(GameEvent::PingResponse);
    stage.pass(0.1);
    assert_eq!(stage.lamps().link, LinkQuality::Good);
}
