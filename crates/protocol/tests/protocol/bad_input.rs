use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use protocol::*;
use wire::Wire;

use crate::lines;

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn complaint<M: Message + std::fmt::Debug>(message: &[u32]) -> String {
    M::decode(&words(message)).expect_err("a bad message").to_string()
}

#[test]
fn an_unknown_message_is_named_by_its_opcode_and_type() {
    assert_eq!(complaint::<ServerMessage>(&[0x1234, 0]), "message 0x1234 is not known");
    assert_eq!(complaint::<ServerMessage>(&[0xF7B0, 1, 1, 0x0999]), "message 0xF7B0/0x0999 is not known");
    assert_eq!(complaint::<ClientMessage>(&[0xF7B1, 1, 0x0999]), "message 0xF7B1/0x0999 is not known");
}

#[test]
fn a_huge_count_is_refused_with_its_place() {
    assert_eq!(
        complaint::<ServerMessage>(&[0xF7B0, 1, 1, 0x0196, 1, u32::MAX]),
        "message 0xF7B0/0x0196 is malformed: a count of 4294967295 does not fit at byte 24, in GameEvent"
    );
}

#[test]
fn fields_that_a_newer_server_appends_are_ignored_in_play() {
    let bytes = words(&[0xF746, 7, 99]);
    assert_eq!(ServerMessage::decode(&bytes), Ok(ServerMessage::PlayerCreate { id: wire::ObjectId(7) }));
    assert!(ServerMessage::from_bytes(&bytes).is_err());
}

/// What decodes must encode, and encode to something that means the same.
fn survives<M: Message>(bytes: &[u8]) {
    if let Ok(message) = M::decode(bytes) {
        let encoded = message.to_bytes().unwrap_or_else(|error| panic!("{}: {error}", hex::encode(bytes)));
        assert_eq!(M::decode(&encoded).ok().and_then(|again| again.to_bytes().ok()), Some(encoded));
    }
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn a_cut_or_damaged_message_never_panics() {
    let lines = lines::all();
    let config =
        ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() };
    proptest!(config, |(line in 0..lines.len(), at: prop::sample::Index, byte: u8, cut: bool)| {
        let mut bytes = lines[line].bytes.clone();
        let at = at.index(bytes.len());
        if cut { bytes.truncate(at) } else { bytes[at] = byte }
        survives::<ServerMessage>(&bytes);
        survives::<ClientMessage>(&bytes);
    });
}
