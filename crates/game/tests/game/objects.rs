use game::*;
use protocol::*;
use wire::{DataId, ObjectId};

use crate::stage::*;
use crate::things::*;

const ID: ObjectId = ObjectId(0x8000_0100);

fn life(instance: u16, name: &str) -> ServerMessage {
    let mut object = CreateObject { id: ID, ..placed(thing(name), at(0.0, 2.0, 0.0)) };
    object.physics.sequences.instance = instance;
    ServerMessage::CreateObject(Box::new(object))
}

fn looks(instance_sequence: u16, visual_sequence: u16, part: u8) -> ServerMessage {
    let model = ObjDesc { parts: vec![PartChange { part, mesh: DataId(0x0100_0001) }], ..Default::default() };
    ServerMessage::ObjDescEvent { id: ID, model, instance_sequence, visual_sequence }
}

#[test]
fn in_a_burst_of_any_order_the_newest_state_wins() {
    let (mut random, old, new) = (fastrand::Rng::with_seed(19), u16::MAX, 0);
    let mut burst = [
        life(old, "Old"),
        looks(old, 9, 1),
        ServerMessage::DeleteObject { id: ID, instance_sequence: old },
        life(new, "New"),
        looks(new, 1, 2),
        looks(new, 2, 3),
    ];
    for _ in 0..400 {
        random.shuffle(&mut burst);
        let mut stage = Stage::new();
        burst.iter().for_each(|message| stage.hear(message.clone()));
        let object = stage.object(ID).unwrap();
        assert_eq!((object.name().as_str(), object.model.parts[0].part), ("New", 3), "{burst:?}");
    }
}

fn effects(sequence: u8, value: i32) -> ServerMessage {
    Update { sequence, object: Some(ID), quality: Quality::Int { key: PropertyInt::UI_EFFECTS, value } }.into()
}

#[test]
fn an_update_is_taken_unless_its_counter_is_behind() {
    let vectors = [
        (0xF0, 0x05, true),
        (0x00, 0x7F, true),
        (0x80, 0x00, true),
        (0xFF, 0xFF, true),
        (0x05, 0xF0, false),
        (0x7F, 0x00, false),
        (0x00, 0x80, false),
    ];
    for (held, incoming, taken) in vectors {
        let mut stage = Stage::new();
        [life(0, "Wand"), effects(held, 1)].into_iter().for_each(|message| stage.hear(message));
        stage.take_events();
        stage.hear(effects(incoming, 2));
        assert_eq!(stage.cell(ID).unwrap().icon.effects.bits(), if taken { 2 } else { 1 }, "{held:X} to {incoming:X}");
        assert_eq!(stage.take_events().is_empty(), !taken);
    }
}

#[test]
fn counters_are_kept_by_kind_and_key_and_forgotten_when_the_object_is_made_again() {
    let mut stage = Stage::new();
    let update = |sequence, quality| Update { sequence, object: Some(ID), quality }.into();
    stage.hear(life(0, "Wand"));
    stage.hear(effects(50, 1));
    stage.hear(update(1, Quality::Int { key: PropertyInt::VALUE, value: 7 }));
    stage.hear(update(1, Quality::Bool { key: PropertyBool(18), value: true }));
    stage.hear(update(1, Quality::String { key: PropertyString::NAME, value: "Rod".into() }));
    stage.hear(update(1, Quality::Float { key: PropertyFloat(18), value: 0.5 }));
    stage.hear(update(1, Quality::Int64 { key: PropertyInt64(18), value: 1 << 40 }));
    let Object { weenie, properties, .. } = stage.object(ID).unwrap();
    assert_eq!((weenie.value, weenie.name.as_str()), (Some(7), "Rod"));
    assert_eq!(
        (properties.bool(PropertyBool(18)), properties.float(PropertyFloat(18)), properties.int64(PropertyInt64(18))),
        (Some(true), Some(0.5), Some(1 << 40))
    );
    stage.hear(life(0, "Wand"));
    stage.hear(effects(1, 4));
    assert_eq!(stage.cell(ID).unwrap().icon.effects.bits(), 4);
}

#[test]
fn private_and_public_updates_share_a_counter_and_so_does_the_size_of_a_stack() {
    let mut stage = Stage::new();
    let int = |sequence, object, key, value| Update { sequence, object, quality: Quality::Int { key, value } }.into();
    stage.hear(int(9, None, PropertyInt::LEVEL, 5));
    stage.hear(int(8, Some(ME), PropertyInt::LEVEL, 4));
    assert_eq!(stage.properties().int(PropertyInt::LEVEL), Some(5));
    stage.hear(life(0, "Coin"));
    stage.hear(int(9, Some(ID), PropertyInt::STACK_SIZE, 5));
    stage.hear(ServerMessage::SetStackSize { sequence: 8, id: ID, stack_size: 4, value: 4 });
    assert_eq!((stage.cell(ID).unwrap().count, stage.object(ID).unwrap().weenie.value), (5, Some(10)));
}

#[test]
fn an_update_waits_a_little_for_its_object_but_not_for_long() {
    for (delay, expected) in [(1.0, 1), (8.0, 0)] {
        let mut stage = Stage::new();
        stage.hear(effects(0, 1));
        stage.pass(delay);
        stage.hear(life(0, "Wand"));
        assert_eq!(stage.cell(ID).unwrap().icon.effects.bits(), expected);
    }
}

#[test]
fn what_is_far_away_is_forgotten_after_the_server_has_forgotten_it() {
    let mut stage = Stage::new();
    let (near, far, mine) = (stage.lay(monster("Near"), 200.0), stage.lay(monster("Far"), 400.0), stage.pack(sword()));
    let held =
        stage.create(CreateObject { weenie: WeenieDesc { wielder: Some(far), ..sword() }, ..Default::default() });
    (0..26).for_each(|_| stage.pass(1.0));
    assert!(stage.object(far).is_some());
    (0..6).for_each(|_| stage.pass(1.0));
    assert_eq!([near, far, mine, held].map(|id| stage.object(id).is_some()), [true, false, true, false]);
}

#[test]
fn a_held_item_follows_its_holder_until_it_is_put_away() {
    let mut stage = Stage::new();
    let child = stage.wear(sword());
    let (location, placement) = (ParentLocation::RIGHT_HAND, Placement::RIGHT_HAND_COMBAT);
    stage.hear(ServerMessage::ParentEvent {
        parent: ME,
        child,
        location,
        placement,
        instance_sequence: 0,
        position_sequence: 2,
    });
    stage.hear(ServerMessage::PickupEvent { id: child, instance_sequence: 0, position_sequence: 1 });
    assert_eq!(stage.object(child).unwrap().physics.parent, Some(Attachment { id: ME, location }));
    stage.take_events();
    stage.confirm_put(child, ME, 0);
    assert!(
        stage.object(child).unwrap().physics.parent.is_none() && stage.take_events().contains(&Event::Appearance(ME))
    );
}

#[test]
fn unknown_and_malformed_messages_are_counted_and_skipped() {
    let mut stage = Stage::new();
    for bytes in [&[0x34, 0x12, 0, 0][..], &[0x34, 0x12, 0, 0, 9], &[0x45, 0xF7, 0, 0, 1], &[]] {
        stage.receive_bytes(bytes);
    }
    let counts: Vec<_> = stage.skipped_messages().map(|(kind, count)| (kind.opcode, count)).collect();
    assert_eq!(counts, [(0, 1), (0x1234, 2), (0xF745, 1)]);
    assert!(stage.object(ME).is_some());
}
