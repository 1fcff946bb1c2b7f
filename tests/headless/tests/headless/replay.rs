//! One visit of ours to ACE, kept as datagrams, so that what ACE sent is checked where there is no ACE.

use std::fs;
use std::path::Path;

use dat::RecordSet;
use game::{Game, Phase, SessionCommand};
use headless::{Passage, Player, Realm, Way};
use protocol::{Message, ServerMessage};
use transport::packet::{Packet, Seal};
use transport::{Client, ClientEvent, KeyStream, Login};

use crate::visit::cross_an_edge;

const RECORDING: &str = include_str!("../../ace-visit.txt");
const LINE: &str = "Over the edge";

fn passages(recording: &str, way: Way) -> impl Iterator<Item = Passage> {
    recording.lines().map(Passage::parse).filter(move |passage| passage.way == way)
}

/// It needs no dats, so the practice world may change.
fn check_what_ace_sent(recording: &str) {
    let mut client = Client::new(Default::default(), Login::new("replay", "replay").unwrap());
    let mut game = Game::new(RecordSet::default().into_library());
    game.connect([1; 4]);
    let (mut named, mut heard, mut landblocks) = (false, false, Vec::new());
    for Passage { at, datagram, .. } in passages(recording, Way::Down) {
        client.receive(at, datagram.port, &datagram.bytes);
        while let Some(event) = client.poll_event() {
            let ClientEvent::Message(message) = event else { continue };
            game.receive_bytes(&message.bytes);
            if let ServerMessage::UpdatePosition(update) = ServerMessage::decode(&message.bytes).unwrap() {
                landblocks.extend((Some(update.id) == game.player()).then(|| update.position.cell.landblock()));
            }
            if let Some(character) = game.characters().first().filter(|_| !named && game.phase() == Phase::Characters) {
                game.command(SessionCommand::Enter(character.id));
            }
            named |= game
                .player()
                .and_then(|id| game.object(id))
                .is_some_and(|me| me.name().ends_with(&game.characters()[0].name));
            heard |= game.chat().lines().any(|line| line.text == format!("You say, \"{LINE}\""));
        }
    }
    landblocks.dedup();
    assert_eq!((named, heard, landblocks.len()), (true, true, 2));
    assert_eq!((game.phase(), game.objects().count(), game.refusal()), (Phase::Characters, 0, None));
}

#[test]
fn a_recorded_visit_replays_from_creation_across_an_edge_to_log_off() {
    check_what_ace_sent(RECORDING);
}

#[test]
fn the_packets_that_ace_acknowledged_are_still_the_ones_we_would_write() {
    let down: Vec<_> = passages(RECORDING, Way::Down).map(|passage| passage.packet()).collect();
    let mut keys = KeyStream::new(down[0].connect_request.unwrap().client_seed);
    let mut last = 0;
    for Passage { datagram, .. } in passages(RECORDING, Way::Up) {
        let (packet, seal) = Packet::decode(&datagram.bytes).unwrap();
        let seal = if seal == Seal::Plain { seal } else { Seal::Keyed(keys.next_key()) };
        assert_eq!(packet.encode(seal), datagram.bytes);
        last = last.max(packet.sequence);
    }
    let acknowledged = down.iter().filter_map(|packet| packet.ack).max().unwrap();
    assert!(last > 10 && last - acknowledged <= 2);
}

/// Writes `target/tmp/ace-visit.txt`, which can replace the one kept here.
#[test]
#[ignore = "needs PORTALSPACE_ACE"]
fn a_visit_to_real_ace_is_recorded() {
    let mut player = Player::play(&Realm::real_ace());
    cross_an_edge(&mut player);
    player.say(LINE);
    player.wait("its own words", |player| player.has_heard(LINE));
    player.command(SessionCommand::LogOff);
    player.wait_for_phase(Phase::Characters);
    let recording: String = player.passages.iter().map(|passage| format!("{passage}\n")).collect();
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join("ace-visit.txt"), &recording).unwrap();
    check_what_ace_sent(&recording);
}
