use game::movement::{Command, Key};
use game::{Phase, SessionCommand};
use headless::{Player, Realm, Way, new_name};

on_both_servers! {
    a_new_character_crosses_a_landblock_edge_is_seen_and_heard_and_logs_off,
    a_lost_handshake_or_chat_line_is_mended_and_a_wrong_password_is_told,
    logging_straight_in_again_works_at_the_first_attempt,
}

/// Runs until the server agrees that the player is in another landblock.
pub fn cross_an_edge(player: &mut Player) {
    let home = player.position().cell.landblock();
    player.command(Command::Hold(Key::Forward, true));
    player.wait("another landblock", |player| player.echoed_position().is_some_and(|at| at.cell.landblock() != home));
    player.command(Command::Hold(Key::Forward, false));
}

fn a_new_character_crosses_a_landblock_edge_is_seen_and_heard_and_logs_off(realm: &Realm) {
    let (mut watcher, mut walker) = (Player::play(realm), Player::play(realm));
    let id = walker.game.player().unwrap();
    cross_an_edge(&mut walker);
    walker.say("Over the edge");
    walker.wait("its own words", |walker| walker.has_heard("Over the edge"));
    let there = walker.position();
    watcher.wait("the walker", |watcher| {
        let seen = watcher.game.movement().position(id);
        let near = seen.is_some_and(|seen| seen.frame.origin.distance(there.frame.origin) < 1.0);
        near && watcher.has_heard("Over the edge")
    });

    walker.command(SessionCommand::LogOff);
    walker.wait_for_phase(Phase::Characters);
    watcher.wait("the walker to go", |watcher| watcher.game.object(id).is_none());
    assert_eq!(walker.game.skipped_messages().collect::<Vec<_>>(), []);
}

fn a_lost_handshake_or_chat_line_is_mended_and_a_wrong_password_is_told(realm: &Realm) {
    let account = new_name();
    let mut player = Player::new(realm, &account, "right");
    player.lose_one(|passage| passage.packet().connect_request.is_some());
    player.enter();

    for (way, line) in [(Way::Up, "Lost going"), (Way::Down, "Lost coming")] {
        let holds_line = move |bytes: &[u8]| bytes.windows(line.len()).any(|window| window == line.as_bytes());
        player.lose_one(move |passage| passage.way == way && holds_line(&passage.datagram.bytes));
        player.say(line);
        player.wait(line, |player| player.has_heard(line));
    }
    assert_eq!(player.lost, 3);

    let mut stranger = Player::new(realm, &account, "wrong");
    stranger.wait("a refusal", |stranger| stranger.game.refusal().is_some());
    assert!(stranger.game.refusal().unwrap().contains("password is not right"));
}

fn logging_straight_in_again_works_at_the_first_attempt(realm: &Realm) {
    let account = new_name();
    for _ in 0..2 {
        let mut player = Player::new(realm, &account, "practice");
        player.enter();
        assert_eq!((player.game.characters().len(), player.game.refusal()), (1, None));
    }
}
