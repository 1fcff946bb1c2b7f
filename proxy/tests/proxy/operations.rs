use crate::mock::{Game, Proxy, wait_until};
use proxy::{Config, ConfigError, GameServer};
use serde_json::json;
use transport::Port;
use transport::bridge::Refusal;

#[test]
fn the_server_list_says_where_each_ones_packs_are_but_not_its_address() {
    let other = Game::new();
    let packs = Some(axum::Router::new().route("/hello", axum::routing::get("a pack")));
    let proxy = Proxy::start(|config| config.servers.push(GameServer { practice: true, packs, ..other.named("isle") }));
    let list: serde_json::Value = serde_json::from_slice(&proxy.get("/servers.json", &[]).body).unwrap();
    let home = json!({ "name": "home", "practice": false, "packs": null });
    assert_eq!(list, json!([home, { "name": "isle", "practice": true, "packs": "packs/isle" }]));
    assert_eq!(proxy.get("/packs/isle/hello", &[]).text(), "a pack");
    assert_eq!(proxy.get("/packs/isle/hello", &[("host", "other.example.com")]).status, 421);
    assert_eq!(proxy.get("/packs/home/hello", &[]).status, 404);
}

#[test]
fn metrics_count_traffic_and_are_not_public() {
    let proxy = Proxy::start(|config| {
        config.trusted_proxies = vec![[127, 0, 0, 1].into()];
        config.metrics_from = vec![[192, 0, 2, 7].into()];
    });
    let _player = proxy.player();
    let names = ["players", "datagrams_total{to=\"server\"}", "datagram_bytes_total{to=\"player\"}"];
    assert_eq!(names.map(|name| proxy.metric(name)), [1, 1, 4]);
    assert_eq!(proxy.get("/metrics", &[("x-forwarded-for", "192.0.2.7")]).status, 200);
    assert_eq!(proxy.get("/metrics", &[("x-forwarded-for", "192.0.2.7, 192.0.2.8")]).status, 403);
}

#[test]
fn draining_turns_newcomers_away_and_ends_when_the_last_player_leaves() {
    let proxy = Proxy::start(|config| config.limits.drain_seconds = 3600);
    let (player, _) = proxy.player();
    assert_eq!(proxy.get("/health", &[]).status, 200);
    proxy.signal();
    wait_until(|| proxy.get("/health", &[]).status == 503);
    assert_eq!(proxy.open(&[]).unwrap_err(), Refusal::Draining);

    let mut player = proxy.resume(player.token).unwrap();
    proxy.round_trip(&mut player);
    assert!(!proxy.has_stopped());
    player.close(1000);
    wait_until(|| proxy.has_stopped());
}

#[test]
fn a_second_signal_or_the_end_of_draining_logs_everyone_off() {
    for (drain_seconds, signals) in [(3600, 2), (0, 1)] {
        let proxy = Proxy::start(|config| config.limits.drain_seconds = drain_seconds);
        let (mut player, address) = proxy.player();
        (0..signals).for_each(|_| proxy.signal());
        assert_eq!(player.frame(), Err(Refusal::Draining));
        assert_eq!(proxy.game.receive(Port::Main), (b"bye".to_vec(), address));
        drop(player);
        wait_until(|| proxy.has_stopped());
    }
}

#[test]
fn mistakes_in_the_configuration_are_named() {
    let server = |name: &str, address: &str| GameServer {
        name: name.into(),
        address: address.into(),
        practice: false,
        packs: None,
    };
    let check = |servers| Config { servers, ..Config::default() }.check();
    assert_eq!(check(vec![server("a-1_", "localhost:9000")]), Ok(()));
    for name in ["", "a b", "a/b", "{x}", ".."] {
        assert_eq!(check(vec![server(name, "localhost:9000")]), Err(ConfigError::ServerName(name.into())));
    }
    for address in ["localhost", ":9000", "localhost:0", "localhost:65535", "localhost:x", "udp://localhost:9000"] {
        assert_eq!(check(vec![server("a", address)]), Err(ConfigError::ServerAddress(address.into())));
    }
    assert_eq!(check(vec![server("a", "localhost:9000"); 2]), Err(ConfigError::RepeatedServer("a".into())));
    for origin in ["*", "example.com", "https://*.example.com", "https://example.com/play", "ws://example.com"] {
        let config = Config { origins: vec![origin.into()], ..Config::default() };
        assert_eq!(config.check(), Err(ConfigError::Origin(origin.into())));
    }
}
