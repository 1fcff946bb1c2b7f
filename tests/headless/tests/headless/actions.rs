//! Every action goes to the server once. Each field has its own value, and `--nocapture` prints them, to be compared
//! with what a debugger shows the server's handlers to have read.

use headless::{Player, Realm};
use protocol::*;
use wire::{Position, Reader, Wire};

on_both_servers! {
    every_action_is_taken_and_every_answer_decodes_to_its_last_byte,
    a_long_line_in_a_chat_room_comes_back_whole,
}

/// An action of this kind, if there is one. Each word is both a distinct number and a text of one letter.
fn sample(kind: u32) -> Option<Action> {
    const WORDS: u32 = 20;
    // A list needs a small count in place of its word.
    [None, Some(1)].into_iter().find_map(|count_at| {
        let word = |index| if count_at == Some(index) { 2 } else { (u32::from(b'A') + index) << 16 | 1 };
        let bytes: Vec<_> = [kind].into_iter().chain((0..WORDS).map(word)).flat_map(u32::to_le_bytes).collect();
        Action::read(&mut Reader::new(&bytes)).ok()
    })
}

/// Those that need more than patterns: ACE stops altogether when it is sent to a landblock that it lacks.
fn made_by_hand(position: Position) -> Vec<Action> {
    let sequences = MoveSequences { instance: 1, server_control: 2, teleport: 3, force_position: 4 };
    let state = RawState { hold_key: Some(HoldKey::RUN), turn_speed: Some(1.25), ..Default::default() };
    let options = PlayerOptions { gameplay: Some(GameplayOptions::Unknown(vec![7; 8])), ..Default::default() };
    vec![
        Action::MoveToState(MoveToState { state, position, sequences, contact: Contact::GROUNDED }),
        Action::AutonomousPosition(AutonomousPosition { position, sequences, contact: true }),
        Action::Jump(Jump { power: 0.5, velocity: [0.25, 0.75, 3.0].into(), sequences, unused: [0; 2] }),
        Action::SetOptions(Box::new(options)),
        Action::AdvocateTeleport { target: "A".into(), position },
        // The dying cannot recall, to the marketplace or anywhere else.
        Action::Suicide,
    ]
}

fn every_action_is_taken_and_every_answer_decodes_to_its_last_byte(realm: &Realm) {
    let mut player = Player::play(realm);
    let mut actions = made_by_hand(player.position());
    let by_hand: Vec<_> = actions.iter().map(Action::tag).collect();
    actions.extend((0..=u16::MAX.into()).filter(|kind| !by_hand.contains(kind)).filter_map(sample));
    assert_eq!(actions.len(), 149, "the number that ACE handles");

    for (action, sequence) in actions.into_iter().chain([Action::Ping]).zip(1000..) {
        println!("{action:?}");
        player.send(ClientMessage::Action { sequence, action });
    }
    let is_pong = |message: &&ServerMessage| message.name() == "PingResponse";
    player.wait("the answer to both pings", |player| player.received.iter().filter(is_pong).count() >= 2);
    assert_eq!(player.game.skipped_messages().collect::<Vec<_>>(), []);
}

fn a_long_line_in_a_chat_room_comes_back_whole(realm: &Realm) {
    let mut player = Player::play(realm);
    let line = "Café. ".repeat(50);
    let say = TurbineChat::say(
        1,
        RoomId(RoomKind::GENERAL.0),
        RoomKind::GENERAL,
        player.game.player().unwrap(),
        line.clone(),
    );
    player.send(ClientMessage::TurbineChat(Box::new(say)));
    let is_the_line = |message: &ServerMessage| matches!(message, ServerMessage::TurbineChat(chat) if matches!(&chat.body, RoomMessage::Said { text, .. } if *text == line));
    player.wait("the line", |player| player.received.iter().any(is_the_line));
}
