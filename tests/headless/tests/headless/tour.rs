//! A run through the practice world on ACE, along routes that the client's own collision finds.

use std::collections::{BTreeSet, HashSet};
use std::f32::consts::TAU;

use dat::{Library, Setup};
use game::ItemCommand;
use game::movement::{Command, Key};
use headless::{Player, Realm};
use physics::{Description, Kind, Motion, TICK, Traits, World, land};
use protocol::{Action, ClientMessage, ObjectFlags, PhysicsState, ServerMessage};
use wire::{DataId, ObjectId, Position};

/// The shortest way on foot to somewhere that is `wanted`, which is also told how many strides away it is.
fn route(library: &Library, start: Position, wanted: impl Fn(&Position, usize) -> bool) -> Vec<Position> {
    const SCOUT: ObjectId = ObjectId(1);
    let traits = Traits { kind: Kind::Player, falls: true, keeps_to_edges: true, ..Traits::default() };
    let (mut world, mut now) = (World::default(), 0.0);
    let description = Description { setup: Setup::HUMAN, motion_table: DataId::NONE, scale: 1.0, traits };
    world.insert(SCOUT, description).set_motion(Motion::from_axes(physics::Command::PEACE, 1.0, 0.0, 0.0, Some(1.0)));
    let (mut ways, mut seen) = (vec![vec![start]], HashSet::new());
    for next in 0.. {
        let cells = || ways.iter().filter_map(|way| Some(way.last()?.cell)).collect::<BTreeSet<_>>();
        let way = ways.get(next).unwrap_or_else(|| panic!("no way from {start:?} out of {:?}", cells())).clone();
        let mut from = way[way.len() - 1];
        if wanted(&from, way.len()) {
            return way;
        }
        for turn in 0..8_u8 {
            from.frame.rotation = land::facing(f32::from(turn) * TAU / 8.0);
            world.body_mut(SCOUT).unwrap().teleport(from);
            now += f64::from(TICK) * 8.0;
            world.advance(now, library);
            let to = world.body(SCOUT).unwrap().position().unwrap();
            if seen.insert((land::offset(&start, &to) * 2.5).floor().as_ivec3()) {
                ways.push([&way[..], &[to]].concat());
            }
        }
    }
    unreachable!("the search ends at its goal or runs out of ways")
}

/// Runs a route, opening doors on the way.
fn run(player: &mut Player, wanted: impl Fn(&Position, usize) -> bool) {
    let me = player.game.player().unwrap();
    for waypoint in route(player.game.library(), player.position(), wanted) {
        let give_up = player.game.now() + 20.0;
        while land::offset(&player.position(), &waypoint).truncate().length() > 0.4 {
            assert!(player.game.now() < give_up, "stuck at {:?} short of {waypoint:?}", player.position());
            let shut = |door: &&game::Object| {
                let near = player.game.movement().distance(me, door.id).is_some_and(|distance| distance < 0.3);
                near && door.has(ObjectFlags::DOOR) && !door.physics.state.contains(PhysicsState::ETHEREAL)
            };
            let door = player.game.objects().find(shut).map(|door| door.id);
            if let Some(door) = door {
                player.command(Command::Hold(Key::Forward, false));
                player.command(ItemCommand::Use(door));
                player.idle(4.0);
            }
            let here = player.position();
            player.command(Command::Hold(Key::Forward, true));
            player.command(Command::Turn(
                land::bearing(land::offset(&here, &waypoint)) - land::heading(here.frame.rotation),
            ));
            player.step();
        }
    }
    player.command(Command::Hold(Key::Forward, false));
    player.idle(0.5);
    player.wait("the last position's echo", |player| player.echoed_position() == Some(player.position()));
}

fn teleport(player: &mut Player, place: &str) {
    let before = player.position().cell;
    player.say(&format!("@telepoi {place}"));
    player.wait(place, |player| player.position().cell != before && player.game.phase() == game::Phase::World);
    player.idle(1.0);
}

#[test]
#[ignore = "needs PORTALSPACE_ACE, on the practice world's dats and objects, with accounts that may teleport"]
fn real_ace_accepts_a_run_through_cellar_village_and_dungeon_without_forcing_a_position() {
    let mut player = Player::play(&Realm::real_ace());
    player.say("@attackable off");
    teleport(&mut player, "cellar");
    let village = player.position().cell.landblock();
    run(&mut player, |place, _| !place.cell.is_interior());
    run(&mut player, |place, _| place.cell.landblock() != village);
    teleport(&mut player, "dungeon");
    run(&mut player, |_, strides| strides > 60);

    let me = player.game.player();
    let echoes = player.received.iter().filter_map(|message| match message {
        ServerMessage::UpdatePosition(update) if Some(update.id) == me => Some(update),
        _ => None,
    });
    let echoes: Vec<_> = echoes.collect();
    assert!(echoes.iter().all(|echo| echo.force_position_sequence == 0), "a position was forced");
    let reports = player.sent.iter().filter_map(|message| match message {
        ClientMessage::Action { action: Action::AutonomousPosition(report), .. } => Some(report.position),
        _ => None,
    });
    let reports: Vec<_> = reports.collect();
    // ACE takes only the last of the reports that reach it within one of its ticks.
    let accepted: Vec<_> =
        reports.iter().filter(|report| echoes.iter().any(|echo| echo.position == **report)).collect();
    let cells: BTreeSet<_> = accepted.iter().map(|position| position.cell).collect();
    println!("{} of {} positions echoed, in {} cells", accepted.len(), reports.len(), cells.len());
    assert!(accepted.len() * 10 >= reports.len() * 9 && cells.len() >= 10);
}
