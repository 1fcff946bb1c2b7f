use crate::pair::{Pair, Way, message, seconds};
use std::time::Duration;
use transport::packet::Seal;
use transport::{Ending, Message};

fn random_message(random: &mut fastrand::Rng, queue: u16) -> Message {
    let length = if random.u8(..10) == 0 { random.usize(440..3000) } else { random.usize(4..200) };
    Message { queue, bytes: std::iter::repeat_with(|| random.u8(..)).take(length).collect() }
}

#[test]
fn every_message_arrives_once_and_in_order_through_loss_duplication_and_disorder() {
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed.into());
        let mut pair = Pair::new(seed);
        pair.trouble = 0.1;
        pair.within(seconds(45), |pair| pair.connected);
        let (mut up, mut down) = (Vec::new(), Vec::new());
        for _ in 0..200 {
            let queue = random.u16(3..6);
            let (to_server, to_client) = (random_message(&mut random, queue), random_message(&mut random, 9));
            pair.client.send(to_server.clone());
            pair.server_sends(to_client.clone());
            up.push(to_server);
            down.push(to_client);
            pair.run(Duration::from_millis(random.u64(0..100)));
        }
        pair.run(seconds(20));
        assert!(pair.server_got == up && pair.client_got == down, "seed {seed}");
        assert!(pair.lost > 20 && pair.doubled > 20 && pair.delayed > 20, "seed {seed} had too little trouble");
        assert!(pair.log.iter().all(|sent| sent.size <= 484));
        assert_eq!(pair.ending, None);
    }
}

#[test]
fn a_lost_chat_line_arrives_although_the_player_then_stands_idle() {
    for way in [Way::Up, Way::Down] {
        let mut pair = Pair::connected(1);
        pair.lose_one(move |sent| sent.way == way && !sent.packet.fragments.is_empty());
        pair.client.send(message(3, b"anyone there?"));
        pair.server_sends(message(9, b"only me"));
        pair.within(seconds(3), |pair| pair.server_got.len() == 1 && pair.client_got.len() == 1);
        assert_eq!(pair.lost, 1);
    }
}

#[test]
fn a_resent_packet_is_flagged_and_keeps_its_key() {
    let mut pair = Pair::connected(2);
    pair.lose_one(|sent| !sent.packet.fragments.is_empty());
    pair.client.send(message(3, b"again"));
    pair.within(seconds(3), |pair| pair.server_got.len() == 1);
    let copies: Vec<_> = pair.sent(Way::Up).filter(|sent| !sent.packet.fragments.is_empty()).collect();
    assert_eq!(copies.iter().map(|sent| sent.packet.retransmission).collect::<Vec<_>>(), [false, true]);
    assert_eq!(copies[0].seal, copies[1].seal);
}

#[test]
fn a_thirty_second_outage_under_heavy_traffic_loses_nothing() {
    let mut pair = Pair::connected(3);
    pair.lose = Box::new(|_| true);
    for count in 0..1500_u32 {
        pair.client.send(message(3, &count.to_le_bytes()));
        pair.server_sends(message(9, &count.to_le_bytes()));
        pair.run(Duration::from_millis(20));
    }
    let furthest = pair.sent(Way::Up).map(|sent| sent.packet.sequence).max().unwrap();
    assert!(furthest < 256, "the server would have ended the session at packet {furthest}");
    pair.lose = Box::new(|_| false);
    pair.within(seconds(10), |pair| pair.server_got.len() == 1500 && pair.client_got.len() == 1500);
}

#[test]
fn an_idle_session_lasts_and_its_echoes_tell_real_time() {
    let mut pair = Pair::connected(4);
    pair.run(seconds(600));
    assert_eq!((pair.ending, pair.sessions_ended), (None, 0));
    let drifts = pair.sent(Way::Up).filter_map(|sent| Some(sent.packet.echo_request? - sent.at.as_secs_f32()));
    assert_eq!(drifts.filter(|drift| drift.abs() < 0.001).count(), 301);
    assert!(pair.log.iter().all(|sent| !sent.packet.retransmission));
}

#[test]
fn the_client_never_sends_a_bare_ack_and_its_retransmit_requests_are_plain() {
    let mut pair = Pair::connected(5);
    pair.trouble = 0.2;
    pair.run(seconds(120));
    let (requests, others): (Vec<_>, Vec<_>) =
        pair.sent(Way::Up).partition(|sent| sent.packet.request_retransmit.is_some());
    assert!(!requests.is_empty() && requests.iter().all(|sent| sent.seal == Seal::Plain));
    assert!(others.iter().all(|sent| sent.packet.ack.is_none() || sent.packet.is_numbered(sent.seal)));
}

#[test]
fn both_ends_give_up_after_a_minute_of_silence() {
    let mut pair = Pair::connected(6);
    pair.run(seconds(1));
    pair.lose = Box::new(|_| true);
    pair.run(seconds(58));
    assert_eq!((pair.ending, pair.sessions_ended), (None, 0));
    pair.within(seconds(3), |pair| pair.ending == Some(Ending::TimedOut) && pair.sessions_ended == 1);
}

#[test]
fn a_packet_that_the_server_has_forgotten_ends_the_session_rather_than_stall_it() {
    let mut pair = Pair::connected(7);
    pair.lose = Box::new(|sent| sent.packet.request_retransmit.is_some() || !sent.packet.fragments.is_empty());
    pair.server_sends(message(9, b"gone"));
    pair.run(seconds(125));
    pair.lose = Box::new(|_| false);
    pair.within(seconds(2), |pair| pair.ending == Some(Ending::Broken));
}

#[test]
fn the_server_sends_its_queues_in_number_order() {
    let mut pair = Pair::connected(8);
    for (queue, text) in [(10, b"last"), (9, b"2nd "), (9, b"3rd "), (5, b"1st ")] {
        pair.server_sends(message(queue, text));
    }
    pair.run(seconds(1));
    assert_eq!(
        pair.client_got.iter().flat_map(|message| message.bytes.clone()).collect::<Vec<_>>(),
        b"1st 2nd 3rd last"
    );
}

#[test]
fn a_megabyte_message_arrives_whole() {
    let mut pair = Pair::connected(9);
    let large = Message { queue: 5, bytes: (0..1_000_000_u32).map(|index| (index % 251) as u8).collect() };
    pair.server_sends(large.clone());
    pair.within(seconds(1), |pair| !pair.client_got.is_empty());
    assert!(pair.client_got == [large]);
}
