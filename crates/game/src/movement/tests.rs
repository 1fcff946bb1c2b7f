use dat::{Landblock, RecordSet, Region};
use glam::{Vec2, Vec3};
use physics::{Abilities, land};
use protocol::*;
use wire::{Frame, LandblockId};

use super::*;

const HOME: LandblockId = LandblockId::new(100, 100);
const ME: ObjectId = ObjectId(0x5000_0001);
const OTHER: ObjectId = ObjectId(0x5000_0002);

fn place(x: f32, y: f32) -> Position {
    land::locate(Position { cell: HOME.cell(1), frame: Frame { origin: Vec3::new(x, y, 0.0), ..Frame::default() } })
}

/// Flat land and nothing else, so bodies go at their nominal speeds.
struct Plain {
    movement: super::Movement,
    library: Library,
    frames: u32,
    counter: u16,
}

impl Plain {
    fn new() -> Self {
        let (mut records, mut region) = (RecordSet::default(), Region { id: Region::ID, ..Region::default() });
        region.land.heights = vec![0.0; 256];
        records.add(&region);
        for block in land::blocks_near(HOME, Vec2::splat(96.0), 192.0) {
            records.add(&Landblock { id: Landblock::id_of(block), ..Landblock::default() });
        }
        let mut plain = Self { movement: Default::default(), library: records.into_library(), frames: 0, counter: 0 };
        plain.movement.set_player(ME);
        plain.create(ME, place(50.0, 49.0));
        plain
    }

    fn settled() -> Self {
        let mut plain = Self::new();
        plain.wait(1.0);
        plain
    }

    fn create(&mut self, id: ObjectId, position: Position) {
        let mut object = CreateObject { id, ..CreateObject::default() };
        object.physics.position = Some(position);
        object.physics.state = PhysicsState::GRAVITY | PhysicsState::EDGE_SLIDE;
        object.weenie.flags = ObjectFlags::PLAYER;
        self.movement.create(&object);
    }

    /// Returns what was sent meanwhile.
    fn wait(&mut self, seconds: f32) -> Vec<Action> {
        let mut sent = Vec::new();
        for _ in 0..(seconds * 60.0).round() as u32 {
            self.frames += 1;
            self.movement.advance(f64::from(self.frames) / 60.0 + 0.001, &self.library, true, &mut sent);
        }
        sent
    }

    fn hold(&mut self, key: Key, down: bool) {
        self.movement.command(Command::Hold(key, down)).unwrap();
    }

    fn send_position(&mut self, id: ObjectId, position: Position, teleport: u16, force: u16) {
        self.counter += 1;
        self.movement.receive(&ServerMessage::UpdatePosition(UpdatePosition {
            id,
            position,
            flags: PositionFlags::GROUNDED,
            position_sequence: self.counter,
            teleport_sequence: teleport,
            force_position_sequence: force,
            ..UpdatePosition::default()
        }));
    }

    fn send_motion(&mut self, id: ObjectId, autonomous: bool, kind: MovementKind) {
        self.counter += 1;
        self.movement.receive(&ServerMessage::UpdateMotion(UpdateMotion {
            id,
            movement_sequence: self.counter,
            server_control_sequence: if autonomous { 0 } else { self.counter },
            movement: protocol::Movement { autonomous, kind, ..Default::default() },
            ..UpdateMotion::default()
        }));
    }

    #[track_caller]
    fn assert_at(&self, id: ObjectId, x: f32, y: f32) {
        let off = land::offset(&place(x, y), &self.movement.position(id).unwrap());
        assert!(off.length() < 0.15, "{off} from ({x}, {y})");
    }
}

fn interpreted(forward: physics::Command, forward_speed: f32) -> MovementKind {
    let state = InterpretedState { forward: Some(forward.0), forward_speed: Some(forward_speed), ..Default::default() };
    MovementKind::Interpreted { state, sticky: None }
}

fn move_to(x: f32, y: f32) -> MovementKind {
    let Position { cell, frame } = place(x, y);
    let parameters = MoveToParameters { distance: 0.0, ..Default::default() };
    MovementKind::MoveToPosition { cell, origin: frame.origin, parameters, run_rate: 1.0 }
}

fn positions(sent: &[Action]) -> Vec<&AutonomousPosition> {
    sent.iter().filter_map(|action| if let Action::AutonomousPosition(it) = action { Some(it) } else { None }).collect()
}

fn keys(sent: &[Action]) -> Vec<&MoveToState> {
    sent.iter().filter_map(|action| if let Action::MoveToState(it) = action { Some(it) } else { None }).collect()
}

#[test]
fn keys_are_reported_as_they_change_and_the_position_each_second_and_on_each_new_cell() {
    let mut plain = Plain::settled();
    assert_eq!(plain.wait(3.0), []);
    plain.hold(Key::Forward, true);
    let sent = plain.wait(6.5);
    let [MoveToState { state, contact, .. }] = keys(&sent)[..] else { panic!("{sent:?}") };
    assert_eq!((state.forward, state.hold_key, *contact), (Some(0x4500_0005), Some(HoldKey::RUN), Contact::GROUNDED));
    let northings: Vec<_> = positions(&sent).iter().map(|sent| sent.position.frame.origin.y.round()).collect();
    assert_eq!(northings, [49.0, 53.0, 57.0, 61.0, 65.0, 69.0, 72.0]);

    plain.hold(Key::Forward, false);
    let sent = plain.wait(5.0);
    assert_eq!((keys(&sent)[0].state.forward, sent.len()), (None, 2));
    assert_eq!(Some(positions(&sent)[0].position), plain.movement.position(ME));
}

#[test]
fn the_later_of_two_opposed_keys_wins_and_a_forward_key_ends_autorun() {
    let mut plain = Plain::settled();
    plain.hold(Key::StepLeft, true);
    plain.hold(Key::StepRight, true);
    plain.wait(1.0);
    plain.assert_at(ME, 51.56, 49.0);
    plain.hold(Key::StepRight, false);
    plain.wait(1.0);
    plain.hold(Key::StepLeft, false);
    plain.movement.command(Command::ToggleAutorun).unwrap();
    plain.hold(Key::Walk, true);
    plain.wait(1.0);
    plain.hold(Key::Forward, true);
    plain.hold(Key::Forward, false);
    plain.wait(1.0);
    plain.assert_at(ME, 50.0, 52.12);
}

#[test]
fn echoes_do_not_move_the_player_but_a_forced_position_does() {
    let mut plain = Plain::settled();
    plain.hold(Key::Forward, true);
    plain.send_position(ME, place(10.0, 10.0), 0, 0);
    plain.send_motion(ME, true, MovementKind::default());
    plain.wait(0.5);
    plain.create(ME, place(10.0, 10.0));
    plain.wait(0.5);
    plain.assert_at(ME, 50.0, 52.9);
    plain.send_position(ME, place(10.0, 10.0), 0, 1);
    let sent = plain.wait(1.0);
    plain.assert_at(ME, 10.0, 13.9);
    assert!(positions(&sent).iter().all(|sent| sent.sequences.force_position == 1) && !positions(&sent).is_empty());
}

#[test]
fn a_teleport_straight_after_entering_sends_no_old_position_and_ends() {
    let mut plain = Plain::new();
    plain.movement.receive(&ServerMessage::PlayerTeleport { teleport_sequence: 1 });
    plain.hold(Key::Forward, true);
    assert_eq!(plain.wait(2.0), []);
    assert!(!plain.movement.is_ready());
    plain.send_position(ME, place(250.0, 20.0), 1, 0);
    let sent = plain.wait(1.0);
    assert!(plain.movement.is_ready());
    assert_eq!((keys(&sent)[0].sequences.teleport, positions(&sent)[0].position.cell), (1, place(250.0, 20.0).cell));
    plain.assert_at(ME, 250.0, 23.9);
}

#[test]
fn a_standing_jump_is_charged_and_aimed_without_moving() {
    let mut plain = Plain::settled();
    plain.movement.set_abilities(Abilities { jump_skill: 200, ..Abilities::default() });
    plain.hold(Key::Jump, true);
    plain.hold(Key::Forward, true);
    let charging = plain.wait(0.5);
    assert!(keys(&charging)[0].contact.contains(Contact::STANDING_LONG_JUMP));
    plain.assert_at(ME, 50.0, 49.0);
    plain.hold(Key::Jump, false);
    let flying = plain.wait(1.0);
    let Some(Action::Jump(jump)) = flying.last() else { panic!("{flying:?}") };
    assert!((jump.power - 0.5).abs() < 1e-3 && jump.velocity.abs_diff_eq(Vec3::new(0.0, 4.0, 5.431), 1e-2));

    plain.hold(Key::Jump, true);
    assert_eq!(
        plain.movement.command(Command::Hold(Key::Jump, false)),
        Err(WeenieError::YOU_CANT_JUMP_WHILE_IN_THE_AIR)
    );
    assert_eq!(positions(&plain.wait(0.2)).len(), 1);
    plain.movement.set_abilities(Abilities { burden: 2.0, ..Abilities::default() });
    assert_eq!(plain.movement.command(Command::Hold(Key::Jump, true)), Err(WeenieError::CANT_JUMP_LOADED_DOWN));
}

#[test]
fn the_server_walks_the_player_and_hears_of_the_arrival_but_of_no_keys_which_would_cancel_it() {
    let mut plain = Plain::settled();
    plain.movement.command(Command::ToggleAutorun).unwrap();
    plain.wait(0.25);
    plain.send_motion(ME, false, move_to(54.0, 50.0));
    let mut sent = plain.wait(0.1);
    while plain.movement.world().body(ME).unwrap().goal().is_some() {
        sent.extend(plain.wait(1.0 / 60.0));
    }
    let arrival = *positions(&sent).last().unwrap();
    assert_eq!((Some(arrival.position), arrival.sequences.server_control), (plain.movement.position(ME), 1));
    assert!(keys(&sent).is_empty() && plain.wait(2.0).is_empty());
    plain.assert_at(ME, 53.75, 50.0);
}

#[test]
fn a_key_press_takes_the_character_back_from_the_server_unless_it_is_dead() {
    let mut plain = Plain::settled();
    plain.send_motion(ME, false, move_to(50.0, 90.0));
    plain.wait(1.0);
    plain.hold(Key::Backward, true);
    plain.wait(1.0);
    plain.assert_at(ME, 50.0, 50.97);
    plain.send_motion(ME, false, interpreted(physics::Command::DEAD, 1.0));
    plain.hold(Key::Forward, true);
    assert!(keys(&plain.wait(1.0)).is_empty());
    plain.assert_at(ME, 50.0, 50.97);
}

#[test]
fn others_run_on_between_positions_and_a_late_message_changes_nothing() {
    let mut plain = Plain::settled();
    plain.create(OTHER, place(20.0, 20.0));
    plain.send_motion(OTHER, true, interpreted(physics::Command::RUN, 2.0));
    plain.wait(1.0);
    plain.assert_at(OTHER, 20.0, 28.0);
    plain.send_position(OTHER, place(21.0, 27.0), 0, 0);
    plain.counter = u16::MAX - 2;
    plain.send_position(OTHER, place(90.0, 90.0), 0, 0);
    plain.send_motion(OTHER, true, MovementKind::default());
    plain.wait(1.0);
    plain.assert_at(OTHER, 21.0, 35.0);
}

#[test]
fn anothers_jump_is_flown_from_its_velocity_whatever_positions_come_on_the_way_up() {
    let mut plain = Plain::settled();
    plain.create(OTHER, place(20.0, 20.0));
    plain.wait(0.5);
    let (velocity, omega) = (Vec3::new(0.0, 4.0, 4.9), Vec3::ZERO);
    plain.movement.receive(&ServerMessage::VectorUpdate {
        id: OTHER,
        velocity,
        omega,
        instance_sequence: 0,
        vector_sequence: 1,
    });
    plain.send_position(OTHER, place(20.0, 20.0), 0, 0);
    plain.wait(0.5);
    let peak = plain.movement.position(OTHER).unwrap().frame.origin;
    assert!(peak.abs_diff_eq(Vec3::new(20.0, 22.0, 1.225), 0.01), "{peak}");
}

#[test]
fn a_runner_slows_as_soon_as_stamina_runs_out_and_tells_the_server() {
    let mut plain = Plain::settled();
    let abilities = Abilities { run_skill: 200, ..Abilities::default() };
    plain.movement.set_abilities(abilities);
    plain.hold(Key::Forward, true);
    plain.wait(1.0);
    plain.movement.set_abilities(Abilities { exhausted: true, ..abilities });
    assert_eq!(keys(&plain.wait(1.0)).len(), 1);
    plain.assert_at(ME, 50.0, 49.0 + 9.5 + 4.0);
}

#[test]
fn a_house_admits_its_owner_guests_and_allegiance_and_anyone_if_it_is_open_or_unowned() {
    let (monarch, closed) = (ObjectId(0x5000_0009), Restrictions::default());
    let visitor = WeenieDesc { monarch: Some(monarch), ..WeenieDesc::default() };
    let cases = [
        (OTHER, closed.clone(), false),
        (ME, closed.clone(), true),
        (ObjectId::NONE, closed.clone(), true),
        (OTHER, Restrictions { open: true, ..closed.clone() }, true),
        (OTHER, Restrictions { monarch, ..closed.clone() }, true),
        (OTHER, Restrictions { guests: Table::new(1, [(ME, 0)]), ..closed }, true),
    ];
    for (owner, restrictions, admitted) in cases {
        let house = WeenieDesc { house_owner: Some(owner), restrictions: Some(restrictions), ..WeenieDesc::default() };
        assert_eq!(barriers::admits(&house, ME, &visitor), admitted, "{house:?}");
    }
}

#[test]
fn the_camera_follows_from_behind_orbits_and_goes_to_first_person_and_back() {
    let mut plain = Plain::settled();
    let mut eye_after = |command| {
        plain.movement.command(command).unwrap();
        plain.wait(2.0);
        let eye = plain.movement.eye().unwrap();
        ((land::offset(&place(50.0, 49.0), &eye.position) * 100.0).round().to_array(), eye.first_person)
    };
    let quarter = std::f32::consts::FRAC_PI_2;
    assert_eq!(eye_after(Command::Stop), ([0.0, -354.0, 214.0], false));
    assert_eq!(eye_after(Command::Turn(quarter)), ([-354.0, 0.0, 214.0], false));
    assert_eq!(eye_after(Command::Camera(CameraCommand::Orbit(Vec2::X * quarter))), ([0.0, 354.0, 214.0], false));
    assert_eq!(eye_after(Command::Camera(CameraCommand::FirstPerson)), ([0.0, 0.0, 150.0], true));
    assert_eq!(eye_after(Command::Camera(CameraCommand::FirstPerson)), ([0.0, 354.0, 214.0], false));
    assert_eq!(eye_after(Command::Camera(CameraCommand::Orbit(Vec2::NEG_Y * 9.0))).0[2], 25.0);
}
