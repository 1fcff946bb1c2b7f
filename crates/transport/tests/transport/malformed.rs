use crate::pair::{ADDRESS, Pair, Way, message, seconds};
use transport::Port;
use transport::bridge::{MalformedFrame, Record, Refusal};
use transport::packet::{Fragment, Packet, Seal};

/// A few random edits: a changed byte, a cut, or a repeated stretch.
pub fn mutate(random: &mut fastrand::Rng, mut bytes: Vec<u8>) -> Vec<u8> {
    for _ in 0..random.u8(1..4) {
        let Some(last) = bytes.len().checked_sub(1) else { break };
        let at = random.usize(..=last);
        match random.u8(..8) {
            0 => bytes.truncate(at),
            1 => bytes.extend_from_within(at..),
            2 => bytes[at] = u8::MAX,
            _ => bytes[at] ^= 1 << random.u8(..8),
        }
    }
    bytes
}

#[test]
fn a_damaged_packet_is_ignored_and_sent_again() {
    let mut pair = Pair::connected(1);
    pair.lose_one(|sent| !sent.packet.fragments.is_empty());
    pair.server_sends(message(9, b"the truth"));
    pair.within(seconds(1), |pair| pair.lost == 1);
    let sent = pair.sent(Way::Down).last().unwrap();
    let mut damaged = sent.packet.encode(sent.seal);
    *damaged.last_mut().unwrap() ^= 1;
    pair.client.receive(pair.now, Port::Next, &damaged);
    pair.run(seconds(4));
    assert_eq!(pair.client_got, [message(9, b"the truth")]);
}

#[test]
fn mangled_datagrams_never_panic_either_end() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut decoded = 0;
    for seed in 0..20 {
        let mut pair = Pair::connected(seed);
        pair.trouble = 0.2;
        pair.client.send(message(3, &[7; 1000]));
        pair.server_sends(message(9, &[8; 1000]));
        pair.run(seconds(8));
        for _ in 0..1000 {
            let sent = &pair.log[random.usize(..pair.log.len())];
            let mangled = mutate(&mut random, sent.packet.encode(sent.seal));
            // Sealed again, so that the damage gets past the checksum.
            let Some((packet, _)) = Packet::decode(&mangled) else { continue };
            decoded += 1;
            match sent.way {
                Way::Up => pair.server.receive(pair.now, ADDRESS, sent.port, &packet.encode(sent.seal)),
                Way::Down => pair.client.receive(pair.now, sent.port, &packet.encode(sent.seal)),
            }
        }
        pair.run(seconds(3));
    }
    assert!(decoded > 5000);
}

#[test]
fn a_client_whose_messages_never_complete_is_dropped() {
    let mut pair = Pair::connected(3);
    pair.run(seconds(1));
    pair.lose = Box::new(|_| true);
    for sequence in 3..2100 {
        let fragment = Fragment { sequence, id: 0, count: 2, index: 0, queue: 3, data: vec![0; 4] };
        let packet = Packet { sequence, fragments: vec![fragment], ..Packet::default() };
        pair.server.receive(pair.now, ADDRESS, Port::Main, &packet.encode(Seal::Plain));
    }
    pair.within(seconds(3), |pair| pair.sessions_ended == 1);
}

#[test]
fn bridge_records_read_back_as_written() {
    let records = [
        Record::Open,
        Record::Resume([1; 16]),
        Record::Ready([2; 16]),
        Record::Datagram(Port::Main, b"main"),
        Record::Datagram(Port::Next, &[3; 1024]),
        Record::Farewell(b"bye"),
    ];
    let frame: Vec<u8> = records.iter().flat_map(|record| record.to_frame()).collect();
    assert_eq!(Record::read_all(&frame).collect::<Result<Vec<_>, _>>().unwrap(), records);
    assert!(Refusal::ALL.iter().all(|&refusal| Refusal::from_code(refusal.code()) == Some(refusal)));
}

#[test]
fn a_bad_bridge_record_ends_its_frame_with_an_error() {
    let oversized = Record::Datagram(Port::Main, &[0; 1025]).to_frame();
    for frame in [&[0, 1][..], &[0, 2, 0, 1], &[9, 0, 0], &[4, 1, 0, 7], &[3, 1, 0, 7], &oversized] {
        assert_eq!(Record::read_all(frame).collect::<Vec<_>>(), [Err(MalformedFrame)]);
    }
}
