//! A body with retail's measurements gets everywhere that a player should.

use dat::{Library, Setup};
use physics::{Command, Description, Kind, Motion, Traits, World, land};
use practice_world::template::Data;
use wire::{ObjectId, Position};

use crate::{POPULATION, library};

const ME: ObjectId = ObjectId(1);

struct Walker {
    world: World,
    library: Library,
    ticks: u32,
    /// What [`Walker::go`] measures from.
    mark: Position,
}

impl Walker {
    fn at(mark: Position) -> Self {
        let traits = Traits { kind: Kind::Player, falls: true, keeps_to_edges: true, ..Traits::default() };
        let motion_table = POPULATION.template("human").unwrap().id(Data::MotionTable).unwrap();
        let mut world = World::default();
        world.insert(ME, Description { setup: Setup::HUMAN, motion_table, scale: 1.0, traits }).teleport(mark);
        world.set_focus(ME);
        let mut walker = Self { world, library: library(), ticks: 0, mark };
        (0..10).for_each(|_| walker.tick());
        walker
    }

    fn tick(&mut self) {
        self.ticks += 1;
        self.world.advance((f64::from(self.ticks) + 0.001) / 30.0, &self.library);
    }

    fn position(&self) -> Position {
        self.world.body(ME).unwrap().position().unwrap()
    }

    /// Runs through places east and north of the mark, and says whether it reached the last.
    fn go(&mut self, route: &[[f32; 2]]) -> bool {
        route.iter().all(|&[east, north]| {
            (0..1200).any(|_| {
                let to_go = glam::vec3(east, north, 0.0) - land::offset(&self.mark, &self.position()).with_z(0.0);
                let turn = land::bearing(to_go) - land::heading(self.position().frame.rotation);
                let body = self.world.body_mut(ME).unwrap();
                body.turn_by(turn);
                body.set_motion(Motion::from_axes(Command::PEACE, 1.0, 0.0, 0.0, Some(1.0)));
                self.tick();
                to_go.length() < 0.25
            })
        })
    }

    #[track_caller]
    fn reach(&mut self, place: &str, route: &[[f32; 2]]) {
        assert!(self.go(route), "stuck at {} on the way to {place}", land::offset(&self.mark, &self.position()));
        let there = POPULATION.place(place).unwrap();
        let rest = land::offset(&self.mark, &there);
        assert!(self.go(&[[rest.x, rest.y]]));
        assert_eq!(self.position().cell, there.cell, "{place}");
        assert!((self.position().frame.origin.z - there.frame.origin.z).abs() < 0.1, "{place}");
    }
}

#[test]
fn every_named_place_and_every_creature_has_room_to_stand() {
    let creatures =
        POPULATION.spawns.iter().filter(|spawn| POPULATION.template(spawn.what.key).unwrap().body.is_some());
    let places = POPULATION.places.iter().map(|place| (place.name, place.position));
    for (name, position) in places.chain(creatures.map(|spawn| (spawn.what.key, spawn.position))) {
        let moved = land::offset(&position, &Walker::at(position).position());
        assert!(moved.length() < 0.1, "{name} was moved by {moved}");
    }
}

#[test]
fn one_can_walk_from_the_start_into_the_inn_up_to_the_loft_and_down_to_the_cellar() {
    let mut walker = Walker::at(POPULATION.start);
    walker.reach("inn", &[[0.0, 22.0], [-13.5, 22.0]]);
    assert_ne!(walker.position().cell.landblock(), POPULATION.start.cell.landblock());
    let upstairs = [[-8.1, 29.5], [-8.1, 32.9], [-14.1, 32.9], [-14.1, 30.0]];
    walker.reach("loft", &upstairs);
    walker.reach("inn", &[upstairs[3], upstairs[2], upstairs[1], upstairs[0]]);
    walker.reach("cellar", &[[-18.9, 29.5], [-18.9, 32.9], [-12.9, 32.9], [-12.9, 30.0]]);
}

#[test]
fn the_inn_is_shut_but_for_its_door() {
    let mut walker = Walker::at(POPULATION.start);
    assert!(walker.go(&[[0.0, 22.0], [-17.4, 22.0]]));
    assert!(!walker.go(&[[-17.4, 28.0]]) && !walker.position().cell.is_interior());
}

#[test]
fn one_can_walk_down_through_the_barrow_and_up_the_road_to_it() {
    let mut walker = Walker::at(POPULATION.place("dungeon").unwrap());
    walker.reach("crypt", &[[0.0, -49.0], [10.0, -49.0]]);
    Walker::at(POPULATION.start).reach("barrow", &[[0.0, 100.0], [0.0, 200.0]]);
}
