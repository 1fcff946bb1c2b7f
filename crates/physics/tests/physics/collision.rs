use dat::{Cylinder, Library, Setup, Sphere};
use glam::{Vec3, Vec3Swizzles};
use physics::{Abilities, Command, Kind, Motion, Traits, World, land};
use wire::{LandblockId, ObjectId, Position};

use crate::yard::*;

const OTHER: ObjectId = ObjectId(2);

#[test]
fn walking_running_backing_and_sidestepping_go_at_retails_speeds() {
    let speeds = [
        (1.0, 0.0, None, [0.0, 3.12, 0.0]),
        (1.0, 0.0, Some(2.0), [0.0, 8.0, 0.0]),
        (-1.0, 0.0, None, [0.0, -2.028, 0.0]),
        (0.0, -1.0, None, [-1.56, 0.0, 0.0]),
        (1.0, 1.0, Some(4.5), [3.75, 18.0, 0.0]),
    ];
    for (forward, sidestep, run, expected) in speeds {
        let mut scene = Yard::new().enter(50.0, 50.0);
        scene.me().set_motion(Motion::from_axes(Command::PEACE, forward, sidestep, 0.0, run));
        scene.wait(1.0);
        assert_near(scene.spot(ME) - Vec3::new(50.0, 50.0, 0.0), expected);
    }
}

#[test]
fn any_frame_rate_covers_the_same_ground_smoothly() {
    let library = Yard::new().into_records().into_library();
    let ends = [1, 30, 60, 144].map(|rate| {
        let mut world = World::default();
        let body = world.insert(ME, person(Kind::Player));
        body.teleport(place(170.0, 180.0, 0.0));
        body.set_motion(Motion::from_axes(Command::PEACE, 1.0, 0.0, 0.1, Some(2.0)));
        let drawn: Vec<_> = (0..=5 * rate)
            .map(|frame| {
                world.advance(0.01 + f64::from(frame) / f64::from(rate), &library);
                world.body(ME).unwrap().drawn_position().unwrap()
            })
            .collect();
        for pair in drawn[1..].windows(2) {
            let speed = land::offset(&pair[0], &pair[1]).length() * rate as f32;
            assert!((speed - 8.0).abs() < 0.1, "{speed} m/s at {rate} frames a second");
        }
        world.body(ME).unwrap().position().unwrap()
    });
    assert_eq!(ends[0].cell.landblock(), LandblockId::new(100, 101));
    assert!(ends.iter().all(|end| *end == ends[0]), "{ends:?}");
}

#[test]
fn a_wall_stops_a_runner_and_one_at_an_angle_slides_along_it() {
    let mut yard = Yard::new();
    yard.block([0.0, 55.0, 0.0], [100.0, 55.05, 3.0]);
    let mut scene = yard.enter(50.0, 50.0);
    assert_near(scene.run(0.0, 3.0), [50.0, 55.0 - RADIUS, 0.0]);
    assert_near(scene.run(30.0, 2.0), [54.0, 55.0 - RADIUS, 0.0]);
}

#[test]
fn nothing_is_fast_enough_to_pass_through_a_thin_wall() {
    let mut yard = Yard::new();
    yard.block([0.0, 55.0, 0.0], [100.0, 55.01, 30.0]);
    let mut scene = yard.enter(50.0, 50.0);
    scene.me().launch(Vec3::new(0.0, 500.0, 50.0));
    scene.wait(3.0);
    assert!(scene.spot(ME).y < 55.0 && scene.me().ground().is_some());
}

#[test]
fn stairs_are_climbed_and_descended_but_a_high_ledge_is_a_wall() {
    let mut yard = Yard::new();
    for stair in 0..10_u8 {
        let stair = f32::from(stair);
        yard.block([48.0, 52.0 + stair * 0.3, 0.0], [52.0, 60.0, 0.25 + stair * 0.25]);
    }
    yard.block([48.0, 58.0, 0.0], [52.0, 60.0, 3.5]);
    let mut scene = yard.enter(50.0, 50.0);
    assert_near(scene.run(0.0, 3.0), [50.0, 58.0 - RADIUS, 2.5]);
    assert_near(scene.run(180.0, 2.0), [50.0, 50.0 - RADIUS, 0.0]);
}

#[test]
fn a_low_ceiling_stops_a_climb() {
    let mut yard = Yard::new();
    yard.block([40.0, 55.0, 0.0], [60.0, 60.0, 0.4]);
    yard.block([40.0, 45.0, 2.0], [60.0, 60.0, 2.2]);
    let end = yard.enter(50.0, 50.0).run(0.0, 3.0);
    assert!(end.z.abs() < 0.01 && (54.4..54.6).contains(&end.y), "{end}");
}

#[test]
fn a_player_slides_along_a_drop_that_another_body_walks_off() {
    let mut yard = Yard::new();
    yard.block([40.0, 40.0, 0.0], [70.0, 55.0, 4.0]);
    let mut scene = Scene::new(yard.into_records().into_library(), place(50.0, 50.0, 4.0));
    assert_near(scene.run(0.0, 3.0), [50.0, 55.0 + RADIUS / 2.0, 4.0]);
    assert_near(scene.run(30.0, 2.0), [54.0, 55.0 + RADIUS / 2.0, 4.0]);

    scene.me().traits.keeps_to_edges = false;
    scene.run(0.0, 0.3);
    assert!(scene.me().is_airborne());
    scene.wait(3.0);
    assert!(scene.spot(ME).z.abs() < 0.01 && scene.me().ground().is_some());
}

#[test]
fn a_gentle_hill_is_climbed_more_slowly_and_a_cliff_not_at_all() {
    let mut yard = Yard::new();
    yard.land.heights = [[10, 10, 10, 16, 16, 40, 40, 40, 40]; 9];
    let mut scene = yard.enter(50.0, 48.0);
    assert_near(scene.run(0.0, 1.0), [50.0, 48.0 + 3.2, 1.6]);
    let foot = scene.run(0.0, 20.0);
    assert!((95.8..=96.0).contains(&foot.y) && foot.z == 12.0, "{foot}");
    let along = scene.run(30.0, 2.0);
    assert!((along.x - 54.0).abs() < 0.01 && (95.8..=96.0).contains(&along.y), "{along}");

    scene.me().teleport(place(50.0, 115.0, 60.0));
    scene.wait(8.0);
    assert!(scene.spot(ME).y < 96.01 && scene.me().ground().is_some(), "slid down to {}", scene.spot(ME));
}

#[test]
fn a_body_wedged_between_cliffs_can_jump() {
    let mut yard = Yard::new();
    yard.land.heights = [[40, 40, 10, 40, 40, 40, 40, 40, 40]; 9];
    let mut scene = Scene::new(yard.into_records().into_library(), place(50.0, 47.0, 8.0));
    scene.wait(5.0);
    assert!(scene.me().ground().is_some() && scene.spot(ME).z < 0.5, "{}", scene.spot(ME));
    scene.me().launch(Vec3::Z * 8.0);
    scene.wait(0.5);
    assert!(scene.spot(ME).z > 2.0);
}

#[test]
fn water_is_waded_and_the_open_sea_is_not_entered() {
    let mut yard = Yard::new();
    let sea = dat::Terrain::new(20, 0, 0);
    yard.land.terrain.iter_mut().for_each(|column| column[7..].fill(sea));
    let north = dat::Landblock::id_of(LandblockId::new(100, 101));
    yard.records.add(&dat::Landblock { id: north, terrain: [[sea; 9]; 9], ..yard.land.clone() });
    let mut scene = yard.enter(50.0, 142.0);
    assert_near(scene.run(0.0, 2.0), [50.0, 150.0, -0.1]);
    assert_near(scene.run(0.0, 3.0), [50.0, 162.0, -0.45]);
    assert_near(scene.run(0.0, 10.0), [50.0, 192.0, -0.9]);
}

#[test]
fn cylinders_and_spheres_are_walked_round_and_a_low_one_is_stood_on() {
    let mut yard = Yard::new();
    let post =
        |height| Setup { cylinders: vec![Cylinder { origin: Vec3::ZERO, radius: 1.0, height }], ..Setup::default() };
    let boulder = Setup { spheres: vec![Sphere { origin: Vec3::Z * RADIUS, radius: 2.0 }], ..Setup::default() };
    for (setup, x) in [(post(5.0), 20.0), (post(0.5), 40.0), (boulder, 60.0)] {
        let model = yard.setup(setup);
        yard.stand(model, x, 54.0);
    }
    let mut scene = yard.enter(20.0, 50.0);
    assert_near(scene.run(0.0, 2.0), [20.0, 53.0 - RADIUS, 0.0]);
    assert!(scene.run(10.0, 3.0).y > 56.0);
    scene.me().teleport(place(40.0, 50.0, 0.0));
    assert_near(scene.run(0.0, 1.0), [40.0, 54.0, 0.5]);
    scene.me().teleport(place(60.0, 50.0, 0.0));
    assert_near(scene.run(0.0, 2.0), [60.0, 52.0 - RADIUS, 0.0]);
}

#[test]
fn a_door_leads_indoors_and_down_beneath_the_land_and_out_again() {
    let mut yard = Yard::new();
    let (passage, cellar) = yard.cellar();
    let mut scene = yard.enter(52.0, 47.0);
    assert_near(scene.run(0.0, 1.0), [52.0, 51.0, 0.0]);
    assert_eq!(scene.position(ME).cell, passage);
    assert_near(scene.run(0.0, 6.0), [52.0, 70.0 - RADIUS, -4.0]);
    assert_eq!(scene.position(ME).cell, cellar);
    let outside = scene.run(180.0, 7.0);
    assert!(outside.y < 48.0 && outside.z == 0.0 && !scene.position(ME).cell.is_interior(), "{outside}");
}

#[test]
fn a_body_put_down_under_the_wrong_cell_finds_the_right_one() {
    let mut yard = Yard::new();
    let (passage, cellar) = yard.cellar();
    let mut scene = yard.enter(52.0, 51.5);
    assert_eq!(scene.position(ME).cell, passage);
    scene.me().teleport(Position { cell: passage, ..place(52.0, 66.0, -3.9) });
    scene.tick();
    assert_eq!(scene.position(ME).cell, cellar);
    assert_near(scene.spot(ME), [52.0, 66.0, -4.0]);
}

#[test]
fn a_closed_door_stops_a_runner_and_one_that_closes_on_them_lets_them_go() {
    let mut yard = Yard::new();
    let door = yard.mesh(&cuboid(Vec3::new(-2.0, 0.0, 0.0), Vec3::new(2.0, 0.1, 3.0)));
    let mut scene = yard.enter(50.0, 50.0);
    scene.world.insert(OTHER, thing(door)).teleport(place(50.0, 54.0, 0.0));
    assert_near(scene.run(0.0, 2.0), [50.0, 54.0 - RADIUS, 0.0]);
    scene.world.body_mut(OTHER).unwrap().traits.ethereal = true;
    let in_the_doorway = scene.run(0.0, 0.2);
    scene.world.body_mut(OTHER).unwrap().traits.ethereal = false;
    assert_near(scene.run(0.0, 1.0), [50.0, in_the_doorway.y + 4.0, 0.0]);
}

#[test]
fn a_houses_barrier_keeps_out_one_who_is_barred_but_does_not_trap_them() {
    let mut yard = Yard::new();
    yard.info.restrictions = Some([(place(50.0, 80.0, 0.0).cell, OTHER)].into());
    let mut scene = yard.enter(50.0, 70.0);
    scene.world.bar(vec![OTHER]);
    assert!((71.8..72.0).contains(&scene.run(0.0, 2.0).y));
    scene.world.bar(Vec::new());
    assert!(scene.run(0.0, 2.0).y > 79.0);
    scene.world.bar(vec![OTHER]);
    assert!(scene.run(180.0, 3.0).y < 69.0);
}

#[test]
fn creatures_are_in_the_way_but_players_only_of_their_own_kind_of_killer() {
    let cases = [
        (Kind::Player, Kind::Creature, true),
        (Kind::Player, Kind::Player, false),
        (Kind::Player, Kind::PlayerKiller, false),
        (Kind::PlayerKiller, Kind::PlayerKiller, true),
        (Kind::PlayerKiller, Kind::PlayerKillerLite, false),
        (Kind::Player, Kind::FreePlayer, true),
    ];
    for (mine, theirs, stops) in cases {
        let mut scene = Yard::new().enter(50.0, 50.0);
        scene.me().traits.kind = mine;
        scene.world.insert(OTHER, person(theirs)).teleport(place(50.0, 54.0, 0.0));
        assert_near(scene.run(0.0, 2.0), [50.0, if stops { 54.0 - 2.0 * RADIUS } else { 58.0 }, 0.0]);
    }
}

#[test]
fn a_jump_is_as_high_as_skill_power_and_burden_allow_and_lands_on_a_ledge() {
    let able = Abilities { jump_skill: 200, run_skill: 200, ..Abilities::default() };
    let heights =
        [(able, 1.0, 3.01), (able, 0.5, 1.505), (Abilities { burden: 1.5, ..able }, 1.0, 1.505), (able, 0.0, 0.35)];
    for (abilities, power, height) in heights {
        let mut scene = Yard::new().enter(50.0, 50.0);
        scene.me().launch(abilities.jump_velocity(&Motion::default(), power));
        let path = (0..60).map(|_| {
            scene.tick();
            scene.spot(ME).z
        });
        assert!((path.fold(0.0, f32::max) - height).abs() < 0.01);
        assert_near(scene.spot(ME), [50.0, 50.0, 0.0]);
    }

    let mut yard = Yard::new();
    yard.block([40.0, 53.0, 0.0], [60.0, 70.0, 2.0]);
    let mut scene = yard.enter(50.0, 50.0);
    scene.me().launch(able.jump_velocity(&running(), 1.0));
    scene.wait(3.0);
    assert!(scene.spot(ME).z == 2.0 && scene.me().ground() == Some(Vec3::Z));
}

#[test]
fn the_run_rate_follows_skill_burden_and_stamina() {
    let rate = |run_skill, burden, exhausted| Abilities { run_skill, burden, exhausted, jump_skill: 0 }.run_rate();
    assert_eq!([rate(0, 0.0, false), rate(200, 1.0, false), rate(200, 1.5, false)], [1.0, 2.375, 1.6875]);
    assert_eq!([rate(200, 2.5, false), rate(200, 0.0, true), rate(800, 0.0, false)], [1.0, 1.0, 4.5]);
}

#[test]
fn a_missile_points_along_its_arc_passes_creatures_and_stops_at_a_wall() {
    let mut yard = Yard::new();
    yard.block([0.0, 70.0, 0.0], [100.0, 70.05, 9.0]);
    let arrow = yard.setup(Setup { spheres: vec![Sphere { origin: Vec3::ZERO, radius: 0.1 }], ..Setup::default() });
    let mut scene = yard.enter(50.0, 52.0);
    let traits = Traits { kind: Kind::Missile, falls: true, aligns_to_path: true, ..Traits::default() };
    let body = scene.world.insert(OTHER, physics::Description { traits, ..thing(arrow) });
    body.teleport(place(50.0, 50.0, 1.0));
    body.launch(Vec3::new(0.0, 30.0, 5.0));
    scene.wait(0.2);
    assert!((scene.position(OTHER).frame.rotation * Vec3::Y).z > 0.1);
    scene.wait(3.0);
    let end = scene.spot(OTHER);
    assert!((end.y - 69.9).abs() < 0.01 && end.z > 2.0, "{end}");
}

#[test]
fn a_body_is_held_still_until_its_collision_has_arrived() {
    let records = Yard::new().into_records();
    let north = dat::Landblock::id_of(LandblockId::new(100, 101)).0;
    let serve = |library: &Library, withheld: u32| {
        for key in library.take_wanted().into_iter().filter(|key| key.id != withheld) {
            library.supply(key, dat::Source::read(&records, key).unwrap());
        }
    };
    let mut scene = Scene::new(Library::streamed(), place(50.0, 185.0, 0.0));
    assert_near(scene.run(0.0, 1.0), [50.0, 185.0, 0.0]);
    assert!(!scene.me().is_settled());
    for (withheld, reaches) in [(north, 191.9..192.0), (0, 200.0..204.1)] {
        for _ in 0..90 {
            serve(&scene.library, withheld);
            scene.run(0.0, 1.0 / 30.0);
        }
        assert!(reaches.contains(&scene.spot(ME).y), "{}", scene.spot(ME));
    }
}

#[test]
fn the_camera_stops_short_of_walls_and_land_and_knows_its_cell() {
    let mut yard = Yard::new();
    let (passage, _) = yard.cellar();
    let mut scene = yard.enter(52.0, 48.0);
    let mut camera = |boom: Vec3| scene.world.place_camera(ME, Vec3::Z * 1.5, boom).unwrap();
    let (through_the_door, length) = camera(Vec3::Y * 4.0);
    assert_eq!((through_the_door.cell, length.round()), (passage, 4.0));
    assert_near(camera(Vec3::new(3.0, 6.0, 0.0)).0.frame.origin, [53.75, 51.5, GROUND + 1.5]);
    assert_near(camera(Vec3::new(0.0, -5.0, -5.0)).0.frame.origin, [52.0, 46.75, GROUND + 0.25]);
}

#[test]
fn numbers_that_are_no_place_or_speed_do_no_harm() {
    let mut scene = Yard::new().enter(50.0, 50.0);
    for bad in [f32::NAN, f32::INFINITY, f32::MAX] {
        scene.me().teleport(Position { frame: at(bad, 0.0, 0.0), ..place(0.0, 0.0, 0.0) });
        scene.me().launch(Vec3::splat(bad));
        scene.me().set_spin(Vec3::splat(bad));
        scene.me().set_motion(Motion { forward_speed: bad, sidestep: bad, turn: bad, ..running() });
        scene.wait(0.2);
        let frame = scene.me().drawn_position().unwrap().frame;
        assert!(frame.origin.is_finite() && frame.rotation.is_normalized(), "{frame:?}");
    }
}

/// Runs and jumps about at random. `check` sees each tick, and the walker must keep getting somewhere.
pub fn wander(scene: &mut Scene, seed: u64, legs: u32, mut check: impl FnMut(&Scene)) {
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut anchor, mut idle_legs) = (scene.position(ME), 0);
    for _ in 0..legs {
        scene.face(random.f32() * 360.0);
        let motion = Motion::from_axes(Command::PEACE, 1.0, random.f32() - 0.5, 0.0, Some(1.0 + random.f32() * 3.5));
        scene.me().set_motion(motion);
        if random.u8(..4) == 0 && scene.me().ground().is_some() {
            let velocity = Abilities { jump_skill: 250, ..Abilities::default() }.jump_velocity(&motion, random.f32());
            let rotation = scene.position(ME).frame.rotation;
            scene.me().launch(rotation * velocity);
        }
        for _ in 0..random.u8(5..30) {
            scene.tick();
            check(scene);
        }
        idle_legs += 1;
        if land::offset(&anchor, &scene.position(ME)).xy().length() > 0.5 {
            (anchor, idle_legs) = (scene.position(ME), 0);
        }
        assert!(idle_legs < 25, "seed {seed} sticks at {anchor:?}");
    }
}

#[test]
fn a_random_walk_among_clutter_never_falls_through_enters_a_solid_or_sticks() {
    for seed in 0..12 {
        let (mut yard, mut random) = (Yard::new(), fastrand::Rng::with_seed(seed));
        yard.cellar();
        let mut blocks: Vec<([f32; 3], [f32; 3])> = vec![
            ([39.0, 39.0, 0.0], [40.0, 65.0, 40.0]),
            ([64.0, 39.0, 0.0], [65.0, 65.0, 40.0]),
            ([39.0, 39.0, 0.0], [65.0, 40.0, 40.0]),
            ([39.0, 64.0, 0.0], [65.0, 65.0, 40.0]),
        ];
        blocks.extend((0..30).map(|_| {
            let x = if random.bool() { 40.0 } else { 55.0 } + random.f32() * 6.0;
            let min = Vec3::new(x, 40.0 + random.f32() * 22.0, random.f32().powi(4) * 3.0);
            (min.into(), (min + Vec3::from_array([(); 3].map(|()| 0.05 + random.f32() * 2.5))).into())
        }));
        blocks.iter().for_each(|&(min, max)| yard.block(min, max));
        let mut scene = yard.enter(52.0, if seed % 2 == 0 { 47.0 } else { 52.0 });
        wander(&mut scene, seed, 400, |scene| {
            let (spot, indoors) = (scene.spot(ME), scene.position(ME).cell.is_interior());
            assert!(spot.z > if indoors { -4.01 } else { -0.01 }, "seed {seed} fell to {spot}");
            for (&(min, max), height) in
                blocks.iter().filter(|_| !indoors).flat_map(|block| [(block, RADIUS), (block, 1.35)])
            {
                let center = spot + Vec3::Z * height;
                assert!(center.distance(center.clamp(min.into(), max.into())) > RADIUS - 0.01, "seed {seed} at {spot}");
            }
        });
    }
}
