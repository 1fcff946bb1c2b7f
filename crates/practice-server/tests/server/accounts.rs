use protocol::*;

use crate::stage::*;

pub fn newcomer(account: &str, name: &str) -> CharacterCreate {
    CharacterCreate {
        account: account.into(),
        version: 1,
        heritage: Heritage::ALUVIAN,
        gender: Gender::FEMALE,
        name: name.into(),
        strength: 55,
        endurance: 55,
        coordination: 55,
        quickness: 55,
        focus: 55,
        willpower: 55,
        skills: vec![Training::UNTRAINED; CharacterCreate::SKILL_COUNT],
        ..Default::default()
    }
}

#[test]
fn a_guest_enters_equipped_and_is_described_before_being_created() {
    let mut stage = Stage::new();
    let guest = stage.guest("guest1");
    let order = names(&guest.welcome);
    assert_eq!(order[..3], ["PlayerDescription", "CharacterTitles", "Friends"]);
    let created = order.iter().position(|name| *name == "PlayerCreate").unwrap();
    assert!(!order[created..].contains(&"ViewContents") && order[created + 1] == "CreateObject");

    let description = heard!(guest.welcome, event GameEvent::PlayerDescription(description) => description);
    assert!(
        description
            .equipped
            .iter()
            .any(|item| item.id == guest.find("Long Sword") && item.location == EquipMask::MELEE_WEAPON)
    );
    assert!(description.inventory.iter().all(|entry| guest.objects[&entry.id].weenie.container == Some(guest.id)));
    assert!(description.options.shortcuts.unwrap().iter().all(|shortcut| guest.objects.contains_key(&shortcut.id)));
    assert!(!guest.objects[&guest.id].model.sub_palettes.is_empty());
    assert!(guest.objects[&guest.find("Lifestone")].weenie.flags.contains(ObjectFlags::LIFE_STONE));
    assert_ne!(stage.guest("guest2").name(), guest.name());
}

#[test]
fn a_wrong_password_is_booted_and_a_second_login_closes_both() {
    let mut stage = Stage::new();
    let first = stage.server.connect("Wrenna", "right").unwrap();
    assert_eq!(heard!(stage.server.take(first), ServerMessage::CharacterList(list) => list.account), "wrenna");
    assert!(matches!(*stage.server.connect("wrenna", "wrong").unwrap_err(), ServerMessage::AccountBoot { .. }));
    assert!(!stage.server.is_closed(first));

    let in_use = ServerMessage::CharacterError { error: CharacterError::LOGON };
    assert_eq!(*stage.server.connect("wrenna", "right").unwrap_err(), in_use);
    assert_eq!((stage.server.take(first), stage.server.is_closed(first)), (vec![in_use], true));
}

#[test]
fn a_character_whose_client_has_gone_cannot_be_entered_until_it_has_left() {
    let mut stage = Stage::new();
    let guest = stage.guest("guest1");
    stage.server.disconnect(guest.client);
    let client = stage.server.connect("guest1", "secret").unwrap();
    let too_soon = stage.enter(client, guest.id, "guest1").welcome;
    assert_eq!(
        heard!(too_soon, ServerMessage::CharacterError { error } => error),
        CharacterError::ENTER_GAME_CHARACTER_IN_WORLD
    );
    stage.pass(6.1);
    assert_eq!(stage.enter(client, guest.id, "guest1").objects[&guest.id].physics.sequences.instance, 2);
}

#[test]
fn other_dats_are_booted_and_the_same_ones_pass() {
    let mut stage = Stage::new();
    let client = stage.server.connect("wrenna", "secret").unwrap();
    stage.server.take(client);
    let answer = |count| ClientMessage::DatIterations {
        language: 1,
        dats: vec![DatIterations::whole(DatFile::PORTAL, count)],
        unkeyed: Vec::new(),
        flags: 0,
    };
    let count = DATS.portal.iteration().unwrap().total;
    assert_eq!(names(&stage.request(client, answer(count))), ["DatCheckEnd"]);
    assert_eq!(names(&stage.request(client, answer(count + 1))), ["AccountBoot"]);
}

#[test]
fn a_character_is_created_by_the_rules_deleted_and_restored() {
    let mut stage = Stage::new();
    let client = stage.server.connect("wrenna", "secret").unwrap();
    let mut create = |request| heard!(stage.request(client, ClientMessage::CharacterCreate(Box::new(request))), ServerMessage::CharacterCreateResponse { result, character } => (result, character));
    let id = create(newcomer("wrenna", "Orrin Vale")).1.unwrap().id;
    assert_eq!(create(newcomer("wrenna", "orrin vale")).0, CreationResult::NAME_IN_USE);
    assert_eq!(create(newcomer("wrenna", "<b>")).0, CreationResult::NAME_BANNED);
    assert_eq!(create(CharacterCreate { strength: 100, ..newcomer("wrenna", "Greedy") }).0, CreationResult::CORRUPT);
    assert_eq!(
        create(CharacterCreate { skills: vec![Training::SPECIALIZED; 55], ..newcomer("wrenna", "Gifted") }).0,
        CreationResult::CORRUPT
    );

    let deleted = stage.request(client, ClientMessage::CharacterDelete { account: "wrenna".into(), slot: 0 });
    assert!(heard!(deleted, ServerMessage::CharacterList(list) => list.characters[0].seconds_greyed_out) > 0);
    assert_eq!(names(&stage.enter(client, id, "wrenna").welcome), ["CharacterError"]);
    stage.request(client, ClientMessage::CharacterRestore { id });
    let visitor = stage.enter(client, id, "wrenna");
    assert!(
        heard!(visitor.welcome, event GameEvent::PlayerDescription(description) => description.equipped.len()) >= 3
    );
}

#[test]
fn logging_off_takes_six_seconds_and_ends_at_the_character_list() {
    let mut stage = Stage::new();
    let mut guest = stage.guest("guest1");
    stage.request(guest.client, ClientMessage::CharacterLogOff { id: None });
    assert!(!names(&stage.watch(&mut guest, 5)).contains(&"CharacterLogOff"));
    assert!(names(&stage.watch(&mut guest, 2)).ends_with(&["CharacterLogOff", "CharacterList", "ServerName"]));
}

#[test]
fn with_no_population_a_dressed_guest_starts_where_chargen_says() {
    let guest = Stage::with(None).guest("guest1");
    let chargen = dat::Library::over(DATS.clone()).get::<dat::CharGen>(dat::CharGen::ID).unwrap();
    assert_eq!((guest.objects.len(), guest.position(guest.id)), (1, chargen.start_areas[0].locations[0]));
    assert!(guest.objects[&guest.id].model.sub_palettes.len() > 3, "the clothes are dyed too");
}

#[test]
fn options_and_shortcuts_come_back_at_the_next_visit() {
    let mut stage = Stage::new();
    let mut guest = stage.guest("guest1");
    let (shortcut, block) =
        (Shortcut { index: 17, id: guest.find("Dagger"), ..Default::default() }, GameplayOptions::Unknown(vec![9; 12]));
    stage.send(
        &guest,
        Action::SetOptions(Box::new(PlayerOptions { gameplay: Some(block.clone()), ..Default::default() })),
    );
    stage.send(&guest, Action::SetOption { option: CharacterOption::LOCK_UI, value: true });
    stage.send(&guest, Action::AddShortcut(shortcut));
    stage.send(&guest, Action::RemoveShortcut { index: 0 });
    stage.say(&mut guest, "@enable-aetheria 3");
    let PlayerDescription { options, properties, .. } = stage.revisit(&mut guest, "guest1");
    assert!(options.get(CharacterOption::LOCK_UI) && options.gameplay == Some(block));
    assert!(
        options.shortcuts.is_some_and(|all| all.contains(&shortcut) && all.iter().all(|shortcut| shortcut.index != 0))
    );
    assert_eq!(properties.ints.unwrap().get(PropertyInt::AETHERIA_BITFIELD), Some(&3));
}
