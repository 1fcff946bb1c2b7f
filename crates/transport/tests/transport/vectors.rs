//! Datagrams written by ACE and by the retail client.

use crate::pair::login;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::time::Duration;
use transport::packet::{Packet, Seal, hash};
use transport::{Client, ClientEvent, KeyStream, Login, Port};

fn lines(file: &str) -> Vec<Value> {
    let folder = std::env::var("PORTALSPACE_VECTORS").expect("PORTALSPACE_VECTORS names the vectors folder");
    let text = std::fs::read_to_string(std::path::Path::new(&folder).join(file)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn bytes(hex: &Value) -> Vec<u8> {
    hex::decode(hex.as_str().unwrap()).unwrap()
}

fn number(value: &Value) -> u32 {
    value.as_u64().unwrap().try_into().unwrap()
}

fn nth_key(seed: &Value, index: &Value) -> u32 {
    let mut stream = KeyStream::new(number(seed));
    std::iter::repeat_with(|| stream.next_key()).nth(number(index) as usize).unwrap()
}

/// Decodes a line's datagram, and checks that it encodes to the same bytes.
fn round_trip(line: &Value) -> (Packet, Seal) {
    let datagram = bytes(&line["hex"]);
    let (packet, seal) = Packet::decode(&datagram).unwrap_or_else(|| panic!("{line}"));
    assert_eq!(packet.encode(seal), datagram, "{line}");
    (packet, seal)
}

/// What a client makes of the server's datagrams among `lines`.
fn replay<'a>(lines: impl Iterator<Item = &'a Value>) -> Vec<Vec<u8>> {
    let mut client = Client::new(Duration::ZERO, login());
    for line in lines.filter(|line| line["direction"] == "s2c") {
        client.receive(Duration::ZERO, Port::Next, &bytes(&line["hex"]));
    }
    let message = |event| match event {
        ClientEvent::Message(message) => Some(message.bytes),
        ClientEvent::Connected => None,
        ClientEvent::Ended(ending) => panic!("{ending}"),
    };
    std::iter::from_fn(|| client.poll_event()).filter_map(message).collect()
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn key_streams_and_hashes_match_ace() {
    let (mut streams, mut hashes) = (0, 0);
    for line in lines("ace/primitives.jsonl") {
        if line["name"] == "Isaac" {
            let mut stream = KeyStream::new(number(&line["fields"]["seed"]));
            assert_eq!((0..600).flat_map(|_| stream.next_key().to_le_bytes()).collect::<Vec<_>>(), bytes(&line["hex"]));
            streams += 1;
        } else if line["name"] == "Hash32" {
            assert_eq!(hash(&bytes(&line["hex"])), number(&line["fields"]["hash"]));
            hashes += 1;
        }
    }
    assert!(streams > 5 && hashes > 20);
}

/// A packet under the vectors' names, with floats widened.
fn describe(packet: &Packet) -> Value {
    let fragments = packet.fragments.iter().map(|fragment| {
        json!({"sequence": fragment.sequence, "id": fragment.id, "count": fragment.count, "size": fragment.size(),
            "index": fragment.index, "queue": fragment.queue, "data": hex::encode(&fragment.data)})
    });
    let (request, echo) = (packet.connect_request, packet.echo_response);
    json!({
        "sequence": packet.sequence, "id": packet.id, "time": packet.time, "iteration": packet.iteration,
        "fragments": fragments.collect::<Vec<_>>(),
        "request_retransmit": packet.request_retransmit, "reject_retransmit": packet.reject_retransmit,
        "ack_sequence": packet.ack, "time_sync": packet.time_sync,
        "cookie": packet.connect_response.or(request.map(|request| request.cookie)),
        "client_id": request.map(|request| request.client_id),
        "server_time": request.map(|request| request.server_time),
        "echo_client_time": packet.echo_request.or(echo.map(|echo| echo.client_time)).map(f64::from),
        "echo_holding_time": echo.map(|echo| f64::from(echo.holding_time)),
        "flow_bytes": packet.flow.map(|flow| flow.bytes), "flow_interval": packet.flow.map(|flow| flow.interval),
    })
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn aces_datagrams_decode_to_their_fields_and_keys_and_encode_again() {
    let lines = lines("ace/transport.jsonl");
    assert_eq!(lines.len(), 183);
    for line in &lines {
        let (fields, (packet, seal)) = (&line["fields"], round_trip(line));
        for (name, ours) in describe(&packet).as_object().unwrap() {
            match &fields[name] {
                Value::Null => assert!(ours.is_null() || *ours == json!([]), "{name} in {line}"),
                theirs if ours.is_f64() => assert_eq!(ours.as_f64(), theirs.as_f64(), "{name} in {line}"),
                theirs => assert_eq!(ours, theirs, "{name} in {line}"),
            }
        }
        let seed = &fields[if line["direction"] == "s2c" { "server_seed" } else { "client_seed" }];
        let key = fields.get("key_index").map(|index| nth_key(seed, index));
        assert_eq!(seal, key.map_or(Seal::Plain, Seal::Keyed), "{line}");
        let login = packet.login.as_ref();
        assert_eq!(login.map(Login::account), fields["login"]["account"].as_str());
        assert_eq!(login.map(Login::password), fields["login"]["password"].as_str());
    }
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn aces_bursts_become_its_messages_in_the_order_sent_even_after_a_rejected_request() {
    let lines = lines("ace/transport.jsonl");
    let conversations = lines.chunk_by(|a, b| a["fields"]["conversation"] == b["fields"]["conversation"]);
    assert!(conversations.clone().count() > 5);
    for conversation in conversations {
        let completed = conversation.iter().filter_map(|line| line["fields"]["messages_completed"].as_array());
        assert_eq!(replay(conversation.iter()), completed.flatten().map(bytes).collect::<Vec<_>>());
    }
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn a_recorded_visit_replays_to_its_recorded_messages() {
    let datagrams = lines("ace/recorded_datagrams.jsonl");
    for line in &datagrams {
        round_trip(line);
    }
    let recorded = lines("ace/recorded_messages.jsonl");
    let expected: Vec<_> =
        recorded.iter().filter(|line| line["direction"] == "s2c").map(|line| bytes(&line["hex"])).collect();
    assert!(expected.len() > 100);
    assert_eq!(replay(datagrams.iter()), expected);
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn the_retail_clients_packets_verify_and_encode_again() {
    let mut counts = BTreeMap::new();
    for line in lines("captures/packets.jsonl") {
        let (packet, seal) = round_trip(&line);
        assert_eq!(packet.fragments.len(), line["fragments"].as_array().unwrap().len());
        let checksum = &line["checksum"];
        let kind = match (checksum["verified"].as_bool(), checksum.get("key_index")) {
            (None, _) => "unknown seeds",
            (_, None) => {
                assert_eq!(seal, Seal::Plain, "{line}");
                "plain"
            }
            (_, Some(index)) => {
                let seed = &line["seeds"][if line["direction"] == "s2c" { "server" } else { "client" }];
                assert_eq!(seal, Seal::Keyed(nth_key(seed, index)), "{line}");
                "keyed"
            }
        };
        *counts.entry(kind).or_insert(0) += 1;
    }
    assert_eq!(counts, BTreeMap::from([("keyed", 133), ("plain", 54), ("unknown seeds", 20)]));
}
