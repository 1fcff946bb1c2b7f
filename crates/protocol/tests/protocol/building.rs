//! Messages built from fields, with their flag words and counts left to the encoder.

use protocol::*;
use wire::{DataId, ObjectId, Wire};

fn sent<T: Wire>(value: &T) -> T {
    T::from_bytes(&value.to_bytes().expect("bytes")).expect("a value")
}

#[test]
fn an_underlay_brings_the_second_header_with_it() {
    let weenie = sent(&WeenieDesc { icon_underlay: Some(DataId(0x0600_1234)), value: Some(5), ..Default::default() });
    assert_eq!((weenie.fields, weenie.flags), (WeenieFields::VALUE, ObjectFlags::INCLUDES_SECOND_HEADER));
    assert_eq!(weenie.icon_underlay, Some(DataId(0x0600_1234)));
}

#[test]
fn actions_are_counted_above_the_flags_of_a_motion_state() {
    let actions = vec![MotionAction { command: 0x87, sequence: 5, autonomous: true, speed: 1.0 }; 3];
    let raw = RawState { turn_speed: Some(1.5), actions: actions.clone(), ..Default::default() };
    assert_eq!(sent(&raw).flags.bits(), 3 << 11 | 0x400);
    let interpreted = sent(&InterpretedState { stance: Some(0x3D), actions: actions.clone(), ..Default::default() });
    assert_eq!((interpreted.flags.bits(), interpreted.actions), (3 << 7 | 1, actions));
}

#[test]
fn a_public_update_takes_the_opcode_after_the_private_one() {
    let quality = Quality::Int { key: PropertyInt::UI_EFFECTS, value: 1 };
    let message = ServerMessage::from(Update { sequence: 9, object: Some(ObjectId(0x8000_0001)), quality });
    assert_eq!(hex::encode(message.to_bytes().unwrap()), "ce02000009010000801200000001000000");
}

#[test]
fn a_room_line_longer_than_its_length_byte_arrives_whole() {
    let line = TurbineChat::said(RoomId(2), RoomKind::GENERAL, ObjectId(1), "Orrin".into(), "é".repeat(300));
    assert_eq!(sent(&line), line);
    let request = TurbineChat::say(1, RoomId(2), RoomKind::GENERAL, ObjectId(1), "é".repeat(300));
    assert_eq!(sent(&request), request);
}

#[test]
fn the_dat_check_is_answered_in_the_retail_clients_bytes() {
    let dats =
        [(DatFile::PORTAL, 2072), (DatFile::LANGUAGE, 994)].map(|(file, count)| DatIterations::whole(file, count));
    assert_eq!(hex::encode(dats[0].to_bytes().unwrap()), "000000000100000018080000e8f7ffff01000000");
    assert_eq!(hex::encode(dats[1].to_bytes().unwrap()), "0100000003000000e20300001efcffff01000000");
}

#[test]
fn a_new_table_is_in_bucket_order() {
    assert_eq!(Table::new(8, [(9_u32, ()), (8, ()), (2, ()), (1, ())]).entries, [(8, ()), (1, ()), (9, ()), (2, ())]);
}
