use std::net::UdpSocket;
use std::time::{Duration, Instant};

use protocol::{Message, ServerMessage};
use transport::{Client, ClientEvent, Datagram, Login, Port};

use crate::stage::{Stage, heard};

/// The messages that a login brings, up to one with the name `last`.
fn log_in(server: std::net::SocketAddr, password: &str, last: &str) -> Vec<ServerMessage> {
    let socket = UdpSocket::bind((server.ip(), 0)).expect("a socket");
    socket.set_read_timeout(Some(Duration::from_millis(20))).expect("a time-out");
    let (began, mut log, mut buffer) = (Instant::now(), Vec::new(), [0; 1024]);
    let mut client = Client::new(Duration::ZERO, Login::new("guest1", password).expect("a login"));
    while !crate::stage::names(&log).contains(&last) {
        assert!(began.elapsed() < Duration::from_secs(30), "no {last} came");
        client.advance(began.elapsed());
        while let Some(Datagram { port, bytes }) = client.poll_datagram() {
            socket.send_to(&bytes, (server.ip(), server.port() + u16::from(port == Port::Next))).expect("sending");
        }
        if let Ok((length, from)) = socket.recv_from(&mut buffer) {
            client.receive(began.elapsed(), if from == server { Port::Main } else { Port::Next }, &buffer[..length]);
        }
        while let Some(event) = client.poll_event() {
            if let ClientEvent::Message(message) = event {
                log.push(ServerMessage::decode(&message.bytes).expect("a message"));
            }
        }
    }
    log
}

#[test]
fn over_udp_the_dat_check_comes_before_the_list_and_a_wrong_password_is_told() {
    let running = practice_server::start(Stage::new().server).unwrap();
    let log = log_in(running.address(), "secret", "ServerName");
    assert_eq!(crate::stage::names(&log), ["DatInterrogation", "CharacterList", "ServerName"]);
    let refusal = log_in(running.address(), "wrong", "AccountBoot");
    assert!(heard!(refusal, ServerMessage::AccountBoot { reason: Some(reason) } => reason).contains("password"));
}
