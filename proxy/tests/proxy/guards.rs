use crate::mock::{Proxy, connect, count, wait_until};
use std::io::{Read, Write};
use std::net::UdpSocket;
use transport::Port;
use transport::bridge::{MAX_FRAME, Record, Refusal};
use tungstenite::Message;

#[test]
fn only_named_servers_can_be_reached() {
    let proxy = Proxy::start(|_| {});
    for name in ["elsewhere", "HOME", &proxy.game.named("").address] {
        assert_eq!(proxy.upgrade(name, &[]).unwrap_err(), 404);
    }
}

#[test]
fn only_datagrams_of_a_sane_size_from_the_servers_two_ports_reach_a_player() {
    let proxy = Proxy::start(|_| {});
    let (mut player, address) = proxy.player();
    UdpSocket::bind("127.0.0.1:0").unwrap().send_to(b"stranger", address).unwrap();
    proxy.game.send(Port::Main, &[0; 1025], address);
    proxy.round_trip(&mut player);
    assert_eq!(proxy.metric("stray_datagrams_total"), 2);
}

#[test]
fn only_this_sites_pages_may_use_the_bridge() {
    let proxy = Proxy::start(|config| config.origins = vec!["https://Play.Example.com/".into()]);
    let cases = [
        ("localhost:8420", "http://localhost:8420", true),
        ("192.168.1.5:8420", "http://192.168.1.5:8420", true),
        ("[::1]:8420", "http://[::1]:8420", true),
        ("play.example.com", "https://play.example.com", true),
        ("127.0.0.1:8420", "https://play.example.com", true),
        ("127.0.0.1:8420", "http://127.0.0.1:8080", true),
        ("127.0.0.1:8420", "http://localhost:8080", true),
        ("play.example.com", "http://localhost:8080", false),
        ("localhost:8420", "http://localhost:3000", false),
        ("localhost:8420", "http://other.example.com:8080", false),
        ("localhost:8420", "https://play.example.com.other.example.com", false),
        ("localhost:8420", "http://play.example.com", false),
        ("localhost:8420", "null", false),
    ];
    for (host, origin, allowed) in cases {
        let refusal = proxy.upgrade("home", &[("host", host), ("origin", origin)]).err();
        assert_eq!(refusal, (!allowed).then_some(403), "{origin} at {host}");
    }
}

#[test]
fn a_public_name_must_be_named_by_the_operator() {
    let proxy = Proxy::start(|config| config.origins = vec!["https://play.example.com".into()]);
    for host in ["localhost:1", "10.0.0.2", "[::1]:80", "gamingpc:8420", "pc.local", "dereth.test", "PLAY.example.com"]
    {
        assert_eq!(proxy.get("/servers.json", &[("host", host)]).status, 200, "{host}");
    }
    let rebound = [("host", "other.example.com:8420"), ("origin", "http://other.example.com:8420")];
    let answer = proxy.get("/servers.json", &rebound);
    assert!(answer.status == 421 && answer.text().contains("--origin"));
    assert_eq!(proxy.upgrade("home", &rebound).unwrap_err(), 421);
}

#[test]
fn players_are_limited_by_address_and_in_all_but_may_still_resume() {
    let proxy = Proxy::start(|config| {
        (config.limits.players, config.limits.players_per_address) = (count(3), count(1));
        config.trusted_proxies = vec![[127, 0, 0, 1].into()];
    });
    let from = |hops| proxy.open(&[("x-forwarded-for", hops)]);
    let (first, _second) = (from("192.0.2.1").unwrap(), from("2001:db8::1").unwrap());
    for same in ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.1, 127.0.0.1", "2001:db8::2"] {
        assert_eq!(from(same).unwrap_err(), Refusal::AddressFull, "{same}");
    }
    let _third = from("192.0.2.2").unwrap();
    assert_eq!(from("192.0.2.3").unwrap_err(), Refusal::Full);

    proxy.resume(first.token).unwrap().close(1000);
    wait_until(|| from("192.0.2.1").is_ok());
}

#[test]
fn a_forwarded_address_is_not_believed_from_just_anyone() {
    let proxy = Proxy::start(|config| config.limits.players_per_address = count(1));
    let _first = proxy.open(&[("x-forwarded-for", "192.0.2.1")]).unwrap();
    assert_eq!(proxy.open(&[("x-forwarded-for", "192.0.2.2")]).unwrap_err(), Refusal::AddressFull);
}

#[test]
fn connections_past_the_limit_are_closed_and_those_that_stay_mute_time_out() {
    let proxy = Proxy::start(|config| {
        (config.limits.http_connections_per_address, config.limits.handshake_seconds) = (count(2), count(2));
    });
    let mut mute = proxy.upgrade("home", &[]).unwrap();
    let mut slow = connect(proxy.address);
    slow.write_all(b"GET / HTTP/1.1\r\n").unwrap();
    assert_eq!(connect(proxy.address).read(&mut [0]).unwrap(), 0);

    assert_eq!(mute.frame(), Err(Refusal::Idle));
    slow.read_to_end(&mut Vec::new()).unwrap();
    assert!(proxy.metric("http_turned_away_total") >= 1);
}

#[test]
fn an_idle_player_is_logged_off() {
    let proxy = Proxy::start(|config| config.limits.idle_seconds = count(1));
    let (mut player, address) = proxy.player();
    assert_eq!(player.frame(), Err(Refusal::Idle));
    assert_eq!(proxy.game.receive(Port::Main), (b"bye".to_vec(), address));
}

#[test]
fn frames_that_are_too_large_or_make_no_sense_end_the_bridge() {
    let proxy = Proxy::start(|_| {});
    let record = Record::Datagram(Port::Main, &[0; 1000]).to_frame();
    let too_large = record.repeat(MAX_FRAME / record.len() + 1);
    let frames = [too_large, vec![], vec![9, 9, 9], Record::Open.to_frame()].map(Message::binary);
    for message in frames.into_iter().chain([Message::text("hello")]) {
        let mut player = proxy.open(&[]).unwrap();
        player.socket.send(message).unwrap();
        assert_eq!(player.frame(), Err(Refusal::Malformed));
    }
    assert_eq!(proxy.greet("home", Record::Datagram(Port::Main, b"early"), &[]).unwrap_err(), Refusal::Malformed);
    assert_eq!(proxy.metric("datagrams_total{to=\"server\"}"), 0);
}

#[test]
fn a_flooding_player_is_cut_off_and_others_play_on() {
    let proxy = Proxy::start(|config| config.limits.datagrams_per_second = count(10));
    let ((mut flooder, _), (mut neighbour, _)) = (proxy.player(), proxy.player());
    flooder.socket.send(Message::binary(Record::Datagram(Port::Main, b"!").to_frame().repeat(1000))).unwrap();
    proxy.round_trip(&mut neighbour);
    assert_eq!(flooder.frame(), Err(Refusal::Flooding));
    assert!((30..50).contains(&proxy.metric("datagrams_total{to=\"server\"}")));
    proxy.round_trip(&mut neighbour);
}

#[test]
fn a_player_who_stops_reading_holds_little_and_delays_nobody() {
    let proxy = Proxy::start(|config| config.limits.queued_bytes = count(16 * 1024));
    let ((stalled, address), (mut neighbour, _)) = (proxy.player(), proxy.player());
    for _ in 0..500 {
        (0..10).for_each(|_| proxy.game.send(Port::Main, &[0; 1000], address));
        proxy.round_trip(&mut neighbour);
    }
    // Of 5 MB. Most of this sits in the stalled player's own receive buffer.
    assert!(proxy.metric("datagram_bytes_total{to=\"player\"}") < 1_000_000);
    proxy.resume(stalled.token).unwrap();
}
