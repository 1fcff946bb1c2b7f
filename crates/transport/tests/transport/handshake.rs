use crate::pair::{ADDRESS, EPOCH, Pair, Way, login, message, seconds};
use std::time::Duration;
use transport::packet::{Fragment, Packet, Seal};
use transport::{Client, ClientEvent, Ending, Login, LoginError, Port};

const IN_USE: [u8; 8] = [0x59, 0xF6, 0, 0, 1, 0, 0, 0];
const BOOTED: [u8; 8] = [0xDC, 0xF7, 0, 0, 2, 0, b'n', b'o'];

#[test]
fn only_the_connect_response_goes_to_the_next_port_and_all_after_it_comes_from_there() {
    let mut pair = Pair::connected(1);
    pair.run(seconds(5));
    for sent in &pair.log {
        let next = match sent.way {
            Way::Up => sent.packet.connect_response.is_some(),
            Way::Down => sent.packet.connect_request.is_none(),
        };
        assert_eq!(sent.port == Port::Next, next);
    }
}

#[test]
fn a_slow_password_check_is_outlasted_without_a_second_login_request() {
    let mut pair = Pair::new(2);
    pair.password_check = seconds(7);
    pair.within(Duration::from_millis(7400), |pair| pair.connected);
    assert_eq!(pair.sent(Way::Up).filter(|sent| sent.packet.login.is_some()).count(), 1);
    assert!(pair.sent(Way::Up).filter(|sent| sent.packet.connect_response.is_some()).count() > 10);
}

#[test]
fn login_succeeds_when_the_first_login_request_is_lost() {
    let mut pair = Pair::new(3);
    pair.lose_one(|sent| sent.packet.login.is_some());
    pair.within(seconds(3), |pair| pair.connected);
    assert_eq!((pair.lost, pair.logins), (1, 1));
}

#[test]
fn login_succeeds_when_the_connect_request_is_lost_although_a_repeat_destroys_the_session() {
    let mut pair = Pair::new(4);
    pair.lose_one(|sent| sent.packet.connect_request.is_some());
    pair.within(seconds(5), |pair| pair.connected);
    assert_eq!((pair.lost, pair.logins, pair.sessions_ended), (1, 2, 1));
}

#[test]
fn login_succeeds_when_the_network_doubles_the_login_request() {
    let mut pair = Pair::new(5);
    pair.within(seconds(1), |pair| pair.logins == 1);
    let double = Packet { login: Some(login()), ..Packet::default() }.encode(Seal::Plain);
    pair.server.receive(pair.now, ADDRESS, Port::Main, &double);
    pair.within(seconds(5), |pair| pair.connected);
    assert_eq!((pair.logins, pair.sessions_ended), (2, 1));
}

#[test]
fn a_refusal_after_the_connect_request_is_delivered_even_if_its_first_copy_is_lost() {
    let mut pair = Pair::new(6);
    pair.refusals = vec![message(9, &BOOTED); 2];
    pair.lose_one(|sent| !sent.packet.fragments.is_empty());
    pair.within(seconds(10), |pair| pair.ending.is_some());
    assert_eq!((pair.ending, pair.connected, pair.lost), (Some(Ending::Refused), false, 1));
    assert_eq!(pair.client_got, [message(9, &BOOTED)]);
}

#[test]
fn a_version_refusal_is_delivered_although_its_key_was_never_shared() {
    let mut client = Client::new(Duration::ZERO, login());
    let fragment = Fragment { sequence: 0, id: 0, count: 1, index: 0, queue: 9, data: BOOTED.to_vec() };
    let packet = Packet { fragments: vec![fragment], ..Packet::default() };
    client.receive(Duration::ZERO, Port::Main, &packet.encode(Seal::Keyed(0x1234_5678)));
    assert_eq!(client.poll_event(), Some(ClientEvent::Message(message(9, &BOOTED))));
    assert_eq!(client.poll_event(), Some(ClientEvent::Ended(Ending::Refused)));
}

#[test]
fn an_account_still_closing_its_last_session_is_tried_again_unseen() {
    let mut pair = Pair::new(7);
    pair.refusals = vec![message(9, &IN_USE)];
    pair.within(seconds(4), |pair| pair.connected);
    assert_eq!((pair.logins, pair.client_got.len()), (2, 0));
}

#[test]
fn an_account_that_stays_in_use_is_reported() {
    let mut pair = Pair::new(8);
    pair.refusals = vec![message(9, &IN_USE); 2];
    pair.within(seconds(4), |pair| pair.ending == Some(Ending::Refused));
    assert_eq!(pair.client_got, [message(9, &IN_USE)]);
}

#[test]
fn a_silent_server_is_given_up_on() {
    let mut pair = Pair::new(9);
    pair.lose = Box::new(|_| true);
    pair.within(seconds(11), |pair| pair.ending == Some(Ending::NoAnswer));
    assert_eq!(pair.client.next_deadline(), None);
}

#[test]
fn closing_ends_the_session_on_the_server_two_seconds_later() {
    let mut pair = Pair::connected(10);
    pair.client.close();
    pair.run(Duration::from_millis(1900));
    assert_eq!((pair.ending, pair.sessions_ended), (Some(Ending::Closed), 0));
    pair.within(Duration::from_millis(300), |pair| pair.sessions_ended == 1);
}

#[test]
fn the_farewell_ends_the_session_only_from_its_own_address() {
    let mut pair = Pair::connected(11);
    let farewell = pair.client.farewell().unwrap();
    pair.server.receive(pair.now, (ADDRESS.ip(), ADDRESS.port() + 1).into(), Port::Main, &farewell);
    pair.run(seconds(5));
    assert_eq!(pair.sessions_ended, 0);
    pair.server.receive(pair.now, ADDRESS, Port::Main, &farewell);
    pair.within(seconds(3), |pair| pair.sessions_ended == 1);
}

#[test]
fn the_client_learns_the_time_and_the_round_trip() {
    let mut pair = Pair::connected(12);
    pair.run(seconds(30));
    let error = pair.client.server_time(pair.now).unwrap() - (EPOCH + pair.now.as_secs_f64());
    assert!(error.abs() < 0.05, "{error}");
    assert!(pair.client.round_trip().unwrap().abs_diff(pair.latency * 2) < Duration::from_millis(15));
}

#[test]
fn logins_that_the_server_would_misread_are_refused_with_the_reason() {
    assert_eq!(Login::new("", "a"), Err(LoginError::NoAccount));
    assert_eq!(Login::new("a", ""), Err(LoginError::NoPassword));
    assert_eq!(Login::new(&"a".repeat(51), "a"), Err(LoginError::LongAccount));
    assert_eq!(Login::new("a", &"a".repeat(128)), Err(LoginError::LongPassword));
    assert_eq!(Login::new("rené", "a"), Err(LoginError::NotAscii));
    assert_eq!(Login::new("a", "é"), Err(LoginError::NotAscii));
}

#[test]
fn a_password_is_never_printed() {
    assert!(!format!("{:?}", Packet { login: Some(login()), ..Packet::default() }).contains("hunter"));
}
