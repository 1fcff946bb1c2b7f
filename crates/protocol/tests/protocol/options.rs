//! The retail client's unsized block of options.

use protocol::*;
use wire::{ObjectId, Wire};

use crate::lines;

fn description(block: &[u8], items: u32, worn: u32) -> PlayerDescription {
    let item = |index| ContentEntry { id: ObjectId(0x8000_0000 + index), kind: ContainerType::ITEM };
    let garment = |index| EquippedItem {
        id: ObjectId(0x8000_1000 + index),
        location: EquipMask::CLOAK,
        priority: CoverageMask::HEAD,
    };
    let options = PlayerOptions { gameplay: Some(GameplayOptions::Unknown(block.to_vec())), ..Default::default() };
    PlayerDescription {
        options,
        inventory: (0..items).map(item).collect(),
        equipped: (0..worn).map(garment).collect(),
        ..Default::default()
    }
}

#[test]
fn an_unknown_option_costs_neither_the_inventory_nor_the_block() {
    let unknown_key = [2, 0, 0, 0, 0, 1, 0x99, 0, 0, 0x10, 0x99, 0, 0, 0x10, 7, 7];
    for ending in [&[][..], &[0; 4], &[0; 8], &[1, 0, 0, 0], &[0xFF; 3]] {
        for (items, worn) in (0..12).flat_map(|items| (0..5).map(move |worn| (items, worn))) {
            let sent = description(&[&unknown_key, ending].concat(), items, worn);
            let bytes = sent.to_bytes().unwrap();
            let received = PlayerDescription::from_bytes(&bytes).unwrap();
            assert_eq!(
                (&received.inventory, &received.equipped),
                (&sent.inventory, &sent.equipped),
                "after {ending:?}"
            );
            assert_eq!(received.options.gameplay, sent.options.gameplay);
            assert_eq!(received.to_bytes().unwrap(), bytes);
        }
    }
}

#[test]
fn an_option_is_found_in_whichever_word_holds_it() {
    let mut options = PlayerOptions::default();
    assert!(
        options.get(CharacterOption::VIVID_TARGETING_INDICATOR) && options.get(CharacterOption::LISTEN_TO_GENERAL_CHAT)
    );
    options.set(CharacterOption::VIVID_TARGETING_INDICATOR, false);
    options.set(CharacterOption::LOCK_UI, true);
    assert_eq!(options.options1, Options1::DEFAULT - Options1::VIVID_TARGETING_INDICATOR);
    assert_eq!(options.options2, Some(Options2::DEFAULT | Options2::LOCK_UI));
}

fn captured(name: &str) -> lines::Line {
    lines::read(&lines::CAPTURED).into_iter().find(|line| line.json["name"] == name).expect(name)
}

fn player_description(bytes: &[u8]) -> PlayerDescription {
    match ServerMessage::from_bytes(bytes) {
        Ok(ServerMessage::Event { event: GameEvent::PlayerDescription(description), .. }) => *description,
        other => panic!("{other:?}"),
    }
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn a_retail_block_gives_the_window_places_that_another_decoder_read() {
    let line = captured("Character_CharacterOptionsEvent");
    let Ok(ClientMessage::Action { action: Action::SetOptions(options), .. }) = ClientMessage::from_bytes(&line.bytes)
    else {
        panic!("not the options")
    };
    let Some(GameplayOptions::Known(known)) = options.gameplay else { panic!("the block was not understood") };
    let [(_, Setting::ActiveOpacity(1.0)), (_, Setting::Windows(windows)), (_, Setting::IdleOpacity(1.0))] =
        &known.settings.entries[..]
    else {
        panic!("{known:?}")
    };
    let expected =
        line.json["fields"]["Options"]["GameplayOptions"]["OptionProperties"][1]["WindowOptions"].as_array().unwrap();
    assert_eq!(windows.len(), expected.len());
    for (window, expected) in windows.iter().zip(expected) {
        let Setting::Window(settings) = window else { panic!("{window:?}") };
        assert_eq!(expected["PropertyCount"], settings.entries.len());
        for ((key, setting), expected) in settings.entries.iter().zip(expected["Properties"].as_array().unwrap()) {
            let (field, value) = match *setting {
                Setting::X(value) => ("Value_i", value as u64),
                Setting::Y(value) => ("Value_h", value as u64),
                Setting::Width(value) => ("Value_f", value as u64),
                Setting::Height(value) => ("Value_e", value as u64),
                Setting::Visible(value) => ("Value_d", value.into()),
                Setting::ChatFilter(value) => ("Value_j", value),
                _ => panic!("{setting:?}"),
            };
            assert_eq!((&expected["Key_a"], &expected[field]), (&(*key).into(), &value.into()));
        }
    }
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn a_captured_description_keeps_its_inventory_when_an_option_is_made_unknown() {
    let mut bytes = captured("Login_PlayerDescription").bytes;
    let whole = player_description(&bytes);
    assert!(matches!(whole.options.gameplay, Some(GameplayOptions::Known(_))) && !whole.equipped.is_empty());

    let key = Setting::Width(0).tag().to_le_bytes().repeat(2);
    let at = bytes.windows(key.len()).position(|window| window == key).unwrap();
    (bytes[at], bytes[at + 4]) = (0xEE, 0xEE);
    let spoiled = player_description(&bytes);
    assert!(matches!(spoiled.options.gameplay, Some(GameplayOptions::Unknown(_))));
    assert_eq!((spoiled.inventory, spoiled.equipped), (whole.inventory, whole.equipped));
}
