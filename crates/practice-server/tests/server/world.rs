use glam::Vec3;
use protocol::*;

use crate::stage::*;

#[test]
fn others_see_a_player_arrive_run_and_leave() {
    let mut stage = Stage::new();
    let (mut me, mut other) = (stage.guest("guest1"), stage.guest("guest2"));
    stage.watch(&mut me, 1);
    assert_eq!(me.objects[&other.id].physics.children.as_ref().unwrap().len(), 2);
    assert_eq!(me.objects[&other.find("Long Sword")].physics.parent.unwrap().location, ParentLocation::RIGHT_HAND);

    let mut position = other.position(other.id);
    position.frame.origin.y += 3.0;
    let state = RawState {
        hold_key: Some(HoldKey::RUN),
        forward: Some(0x4500_0005),
        turn: Some(0x6500_000E),
        ..Default::default()
    };
    stage.act(
        &mut other,
        Action::MoveToState(MoveToState { state, position, contact: Contact::GROUNDED, ..Default::default() }),
    );
    let seen = heard!(stage.news(&mut me), ServerMessage::UpdateMotion(UpdateMotion { movement: Movement { kind: MovementKind::Interpreted { state, .. }, autonomous: true, .. }, .. }) => state);
    assert_eq!((seen.forward, seen.turn, seen.turn_speed), (Some(7), Some(0xD), Some(-1.5)));
    assert!(seen.forward_speed.unwrap() > 1.0 && me.position(other.id) == position);

    stage.server.disconnect(other.client);
    heard!(stage.watch(&mut me, 7), ServerMessage::DeleteObject { id, .. } if id == other.id => ());
}

#[test]
fn positions_are_ignored_in_portal_space_and_when_they_are_impossible() {
    let mut stage = Stage::new();
    let me = stage.guest("guest1");
    let start = me.position(me.id);
    let far = wire::Position { cell: wire::CellId(0x0101_0001), ..start };
    let lost = wire::Position { frame: wire::Frame { origin: Vec3::NAN, ..start.frame }, ..start };
    for position in [far, lost] {
        stage.step_to(&me, position);
        assert_eq!(stage.server.take(me.client), []);
    }
    stage.send(&me, Action::Talk { text: "@telepoi jetty".into() });
    let log = stage.server.take(me.client);
    assert_eq!(names(&log)[..3], ["PlayerTeleport", "UpdatePosition", "SetState"]);
    stage.step_to(&me, start);
    assert_eq!(stage.server.take(me.client), []);
}

#[test]
fn running_through_a_portal_teleports_and_what_was_left_behind_is_sent_again_on_return() {
    let mut stage = Stage::new();
    let mut me = stage.guest("guest1");
    let (portal, lifestone) = (me.position(me.find("Portal to the Barrow")), me.find("Lifestone"));
    for step in [-3.0, 3.0] {
        stage.step_to(
            &me,
            wire::Position {
                frame: wire::Frame { origin: portal.frame.origin + Vec3::X * step, ..portal.frame },
                ..portal
            },
        );
    }
    assert!(names(&stage.news(&mut me)).contains(&"PlayerTeleport"));
    let block = me.position(lifestone).cell.landblock();
    stage.say(&mut me, &format!("@teleloc {} 10 10 0", wire::LandblockId::new(block.x(), block.y() + 2).cell(1)));
    stage.watch(&mut me, 30);
    heard!(stage.say(&mut me, "@telepoi start"), ServerMessage::CreateObject(object) if object.id == lifestone => ());
}

#[test]
fn a_door_lets_bodies_through_while_it_is_open_and_shuts_by_itself() {
    let mut stage = Stage::new();
    let mut me = stage.guest("guest1");
    let door = stage.conjure(&mut me, "@create door");
    let is_ethereal = |log: Vec<ServerMessage>| heard!(log, ServerMessage::SetState { id, state, .. } if id == door => state.contains(PhysicsState::ETHEREAL));
    assert!(is_ethereal(stage.play(&mut me, Action::Use { item: door })));
    stage.say(&mut me, "@telepoi lifestone");
    assert!(!is_ethereal(stage.watch(&mut me, 35)));
}

#[test]
fn a_recall_ends_at_the_lifestone_that_was_used() {
    let mut stage = Stage::new();
    let mut me = stage.guest("guest1");
    let lifestone = me.find("Lifestone");
    assert!(
        text(&[stage.play(&mut me, Action::Use { item: lifestone }), stage.watch(&mut me, 5)].concat())
            .contains("attuned")
    );
    stage.say(&mut me, "@telepoi jetty");
    stage.act(&mut me, Action::TeleToLifestone);
    stage.watch(&mut me, 20);
    assert!(physics::land::offset(&me.position(me.id), &me.position(lifestone)).length() < 1.0);
}

#[test]
fn commands_go_to_places_set_the_hour_and_explain_themselves() {
    let mut stage = Stage::new();
    let mut me = stage.guest("guest1");
    let here = text(&stage.say(&mut me, "@loc"));
    stage.say(&mut me, "@telepoi mill");
    stage.say(&mut me, &here.replace("Your location is:", "@teleloc"));
    let (start, back) = (practice_world::Recipe::default().population().start, me.position(me.id));
    assert!(physics::land::offset(&start, &back).length() < 0.1);

    let [east, north] =
        [(start.cell.landblock().x(), start.frame.origin.x), (start.cell.landblock().y(), start.frame.origin.y)]
            .map(|(block, metres)| (f32::from(block) * 192.0 + metres) / 240.0 - 101.95);
    heard!(stage.say(&mut me, &format!("@tele {north}N {east}E")), ServerMessage::UpdatePosition(update) if physics::land::offset(&start, &update.position).length() < 0.1 => ());

    let morning = stage.server.epoch();
    stage.say(&mut me, "@settime 21");
    assert!(stage.server.epoch() > morning + 3000.0);
    assert_eq!(
        names(&stage.say(&mut me, "@crowd 30")).iter().filter(|name| **name == "CreateObject").count().min(30),
        30
    );
    for mistake in [
        "@ci nonsense",
        "@ci sword 99999",
        "@teleloc 0x01010001 1 1 1",
        "@teleloc zz",
        "@crowd 99999",
        "@settime NaN",
        "@tele 1 2",
        "@enable-aetheria 9",
    ] {
        assert!(text(&stage.say(&mut me, mistake)).starts_with("That did not work. @"), "{mistake}");
    }
    assert!(
        text(&stage.say(&mut me, "@frobnicate")).contains("@help")
            && text(&stage.say(&mut me, "@HELP")).contains("@telepoi PLACE")
    );
}
