use glam::Vec3;
use physics::{Approach, Goal, Kind, land};
use wire::ObjectId;

use crate::yard::*;

const TARGET: ObjectId = ObjectId(2);
const APPROACH: Approach = Approach {
    distance: 0.6,
    keep_away: None,
    between_sides: true,
    give_up: f32::MAX,
    run_beyond: 5.0,
    run_rate: 2.0,
    speed: 1.0,
    turn_speed: 1.0,
    final_heading: None,
    sticky: false,
};

fn degrees(scene: &Scene) -> f32 {
    land::heading(scene.position(ME).frame.rotation).to_degrees()
}

#[test]
fn a_move_to_follows_a_moving_target_and_stops_in_range() {
    let mut scene = Yard::new().enter(50.0, 50.0);
    let target = scene.world.insert(TARGET, person(Kind::Creature));
    target.teleport(place(70.0, 30.0, 0.0));
    target.set_motion(running());
    scene.me().pursue(Goal::MoveTo { target: Some(TARGET), place: place(0.0, 0.0, 0.0), approach: APPROACH });
    let gaps = (0..300).map_while(|_| {
        scene.tick();
        scene.me().goal().and(scene.world.gap(ME, TARGET))
    });
    let gaps: Vec<_> = gaps.collect();
    assert!(gaps.len() < 200 && gaps.iter().position(|gap| *gap <= 0.6) == Some(gaps.len() - 1), "{gaps:?}");
}

#[test]
fn a_move_to_a_place_ends_there_on_its_final_heading() {
    let mut scene = Yard::new().enter(190.0, 50.0);
    let approach = Approach { distance: 0.0, between_sides: false, final_heading: Some(-1.0), ..APPROACH };
    scene.me().pursue(Goal::MoveTo { target: None, place: place(200.0, 45.0, 0.0), approach });
    scene.wait(6.0);
    assert!(scene.spot(ME).distance(Vec3::new(200.0, 45.0, 0.0)) < 0.31);
    assert!((degrees(&scene) + 57.3).abs() < 0.2 && scene.me().goal().is_none());
}

#[test]
fn a_move_to_is_given_up_when_it_is_too_far_or_blocked() {
    for (give_up, reached) in [(3.0, 53.0..53.3), (f32::MAX, 59.5..59.6)] {
        let mut yard = Yard::new();
        yard.block([0.0, 60.0, 0.0], [100.0, 61.0, 3.0]);
        let mut scene = yard.enter(50.0, 50.0);
        let approach = Approach { give_up, ..APPROACH };
        scene.me().pursue(Goal::MoveTo { target: None, place: place(50.0, 90.0, 0.0), approach });
        scene.wait(8.0);
        assert!(reached.contains(&scene.spot(ME).y) && scene.me().goal().is_none(), "{}", scene.spot(ME));
    }
}

#[test]
fn a_turn_to_takes_the_short_way_at_the_tables_speed_and_stops_exactly() {
    let mut scene = Yard::new().enter(50.0, 50.0);
    scene.me().pursue(Goal::TurnTo { target: None, heading: 250_f32.to_radians(), speed: 1.0 });
    scene.wait(1.0);
    assert!((degrees(&scene) + 1.5_f32.to_degrees()).abs() < 0.1);
    scene.wait(1.0);
    assert!((degrees(&scene) + 110.0).abs() < 0.1 && scene.me().goal().is_none());
}

#[test]
fn sticking_closes_on_an_opponent_and_faces_it_for_a_second() {
    let mut scene = Yard::new().enter(50.0, 50.0);
    scene.world.insert(TARGET, person(Kind::Creature)).teleport(place(53.0, 50.0, 0.0));
    scene.me().pursue(Goal::StickTo(TARGET));
    scene.wait(1.2);
    assert!((scene.world.gap(ME, TARGET).unwrap() - 0.3).abs() < 0.01);
    assert!((degrees(&scene) - 90.0).abs() < 0.1 && scene.me().goal().is_none());
}

#[test]
fn a_correction_moves_the_body_at_once_and_its_picture_gradually() {
    let mut scene = Yard::new().enter(191.0, 50.0);
    scene.me().correct(place(193.0, 50.0, 0.0));
    assert_near(scene.spot(ME), [193.0, 50.0, 0.0]);
    let drawn: Vec<_> = (0..40)
        .map(|_| {
            let drawn = scene.me().drawn_position().unwrap();
            scene.tick();
            land::offset(&place(0.0, 0.0, 0.0), &drawn).x
        })
        .collect();
    assert!(drawn[0] == 191.0 && drawn[39] > 192.99, "{drawn:?}");
    assert!(drawn.windows(2).all(|pair| (0.0..0.45).contains(&(pair[1] - pair[0]))), "{drawn:?}");
}
