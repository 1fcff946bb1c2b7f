use crate::mock::{Game, Proxy, wait_until};
use transport::Port;
use transport::bridge::{MAX_FRAME, Record, Refusal, WILL_RESUME};
use tungstenite::Message;

const GOING_AWAY: u16 = 1001;

#[test]
fn a_player_has_one_udp_socket_for_both_ports_and_another_player_has_another() {
    let proxy = Proxy::start(|_| {});
    let mut player = proxy.open(&[]).unwrap();
    let frame = [Record::Datagram(Port::Main, b"login"), Record::Datagram(Port::Next, b"cookie")].map(Record::to_frame);
    player.socket.send(Message::binary(frame.concat())).unwrap();
    let (login, address) = proxy.game.receive(Port::Main);
    assert_eq!((login, proxy.game.receive(Port::Next)), (b"login".to_vec(), (b"cookie".to_vec(), address)));

    proxy.game.send(Port::Main, b"from main", address);
    proxy.game.send(Port::Next, b"from next", address);
    assert_eq!(player.datagrams(2), [(Port::Main, b"from main".to_vec()), (Port::Next, b"from next".to_vec())]);

    let (other, other_address) = proxy.player();
    assert!(other_address != address && other.token != player.token);
}

#[test]
fn a_closed_tab_says_farewell_at_once_and_cannot_be_resumed() {
    let proxy = Proxy::start(|config| config.limits.resume_seconds = 3600);
    let (player, address) = proxy.player();
    let token = player.token;
    player.close(GOING_AWAY);
    assert_eq!(proxy.game.receive(Port::Main), (b"bye".to_vec(), address));
    assert_eq!(proxy.resume(token).unwrap_err(), Refusal::Expired);
}

#[test]
fn a_dropped_websocket_resumes_on_the_same_udp_socket_with_what_came_meanwhile_in_few_frames() {
    let proxy = Proxy::start(|_| {});
    let (player, address) = proxy.player();
    let token = player.token;
    player.close(WILL_RESUME);
    (0..60).for_each(|number| proxy.game.send(Port::Next, &[number; 484], address));

    let mut player = proxy.resume(token).unwrap();
    let frames = [player.frame().unwrap(), player.frame().unwrap()];
    assert!(frames.iter().all(|frame| frame.len() <= MAX_FRAME));
    let expected: Vec<_> = (0..60).flat_map(|number| Record::Datagram(Port::Next, &[number; 484]).to_frame()).collect();
    assert_eq!(frames.concat(), expected);

    drop(player);
    assert_eq!(proxy.round_trip(&mut proxy.resume(token).unwrap()), address);
    assert_eq!((proxy.metric("resumes_total"), proxy.metric("bridges_total")), (2, 1));
}

#[test]
fn a_resume_takes_over_from_a_websocket_that_still_looks_alive() {
    let proxy = Proxy::start(|_| {});
    let (mut stale, address) = proxy.player();
    assert_eq!(proxy.round_trip(&mut proxy.resume(stale.token).unwrap()), address);
    assert!(stale.socket.read().is_err());
}

#[test]
fn a_player_who_does_not_resume_in_time_is_logged_off() {
    let proxy = Proxy::start(|config| config.limits.resume_seconds = 1);
    let (player, address) = proxy.player();
    let token = player.token;
    drop(player);
    assert_eq!(proxy.game.receive(Port::Main), (b"bye".to_vec(), address));
    assert_eq!(proxy.resume(token).unwrap_err(), Refusal::Expired);
    wait_until(|| proxy.metric("players") == 0);
}

#[test]
fn only_the_right_token_on_the_right_server_resumes() {
    let away = Game::new();
    let proxy = Proxy::start(|config| config.servers.push(away.named("away")));
    let (mut player, address) = proxy.player();
    let mut near_miss = player.token;
    near_miss[15] ^= 1;
    assert_eq!(proxy.resume(near_miss).unwrap_err(), Refusal::Expired);
    assert_eq!(proxy.greet("away", Record::Resume(player.token), &[]).unwrap_err(), Refusal::Expired);
    assert_eq!(proxy.round_trip(&mut player), address);
}
