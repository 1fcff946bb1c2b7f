use dat::{Attachment, Setup};
use glam::Vec3;
use physics::{Candidate, Kind, Pointer};
use wire::ObjectId;

use crate::yard::*;

const NPC: ObjectId = ObjectId(2);
const COIN: ObjectId = ObjectId(3);

fn loose(id: ObjectId) -> Candidate<'static> {
    Candidate { id, holder: None, swapped_parts: &[] }
}

fn pick(scene: &Scene, from: [f32; 3], toward: [f32; 3], candidates: &[Candidate]) -> Option<ObjectId> {
    let (eye, direction) = (place(from[0], from[1], from[2]), Vec3::from(toward) - Vec3::from(from));
    let mut pointer = Pointer::new(&scene.world, &scene.library, eye, direction);
    candidates.iter().for_each(|candidate| pointer.test(*candidate));
    pointer.picked()
}

/// Someone at (50, 56) with a coin just behind their feet.
fn market(mut yard: Yard) -> Scene {
    let coin = yard.mesh(&cuboid(Vec3::new(-0.1, -0.1, 0.0), Vec3::new(0.1, 0.1, 0.05)));
    let mut scene = yard.enter(10.0, 10.0);
    scene.world.insert(NPC, person(Kind::Creature)).teleport(place(50.0, 56.0, 0.0));
    scene.world.insert(COIN, thing(coin)).teleport(place(50.35, 56.5, 0.0));
    scene.tick();
    scene
}

#[test]
fn a_polygon_wins_over_a_nearer_sphere_and_a_sphere_over_nothing() {
    let (scene, eye, both) = (market(Yard::new()), [50.35, 52.0, 4.0], [loose(NPC), loose(COIN)]);
    assert_eq!(pick(&scene, eye, [50.35, 56.5, 0.05], &both), Some(COIN));
    assert_eq!(pick(&scene, eye, [50.35, 56.5, 0.05], &both[..1]), Some(NPC));
    assert_eq!(pick(&scene, eye, [50.0, 56.0, 1.0], &both), Some(NPC));
    assert_eq!(pick(&scene, eye, [53.0, 56.0, 0.0], &both), None);
}

#[test]
fn parts_are_picked_where_they_are_posed() {
    let mut scene = market(Yard::new());
    scene.world.body_mut(NPC).unwrap().animator.play(WAVE, 1.0);
    scene.wait(0.5);
    assert_eq!(pick(&scene, [50.0, 50.0, 1.0], [50.0, 56.0, 1.0], &[loose(NPC)]), None);
    assert_eq!(pick(&scene, [50.0, 50.0, 1.0], [50.0, 56.0, 4.0], &[loose(NPC)]), Some(NPC));
}

#[test]
fn nothing_is_picked_through_a_wall_or_a_hill() {
    let mut yard = Yard::new();
    yard.cellar();
    yard.land.heights[1] = [12; 9];
    let mut scene = market(yard);
    scene.world.body_mut(NPC).unwrap().teleport(place(52.0, 52.0, 0.0));
    assert_eq!(pick(&scene, [52.0, 45.0, 1.0], [52.0, 52.0, 1.0], &[loose(NPC)]), Some(NPC));
    assert_eq!(pick(&scene, [58.0, 52.0, 1.0], [52.0, 52.0, 1.0], &[loose(NPC)]), None);
    scene.world.body_mut(NPC).unwrap().teleport(place(49.0, 20.0, 0.0));
    assert_eq!(pick(&scene, [1.0, 20.0, 9.0], [49.0, 20.0, 1.0], &[loose(NPC)]), Some(NPC));
    assert_eq!(pick(&scene, [1.0, 20.0, 2.0], [49.0, 20.0, 1.0], &[loose(NPC)]), None);
}

#[test]
fn a_giant_is_picked_from_every_side_even_from_within_its_sphere() {
    let mut scene = market(Yard::new());
    scene
        .world
        .insert(NPC, physics::Description { scale: 10.0, ..person(Kind::Creature) })
        .teleport(place(50.0, 56.0, 0.0));
    scene.tick();
    for (step, distance) in (0..12_u8).flat_map(|step| [(step, 4.0), (step, 30.0)]) {
        let (sin, cos) = (f32::from(step) * 30.0).to_radians().sin_cos();
        let eye = [50.0 + sin * distance, 56.0 + cos * distance, 5.0];
        assert_eq!(pick(&scene, eye, [50.0, 56.0, 8.0], &[loose(NPC)]), Some(NPC));
    }
}

#[test]
fn a_held_item_and_a_swapped_part_are_picked_as_they_are_drawn() {
    let mut yard = Yard::new();
    let [small, large] = [0.1, 2.0].map(|size| yard.mesh(&cuboid(Vec3::splat(-size), Vec3::splat(size))));
    let grip = Attachment { part: 0, frame: at(0.0, 0.0, 1.0) };
    let rack = yard.setup(Setup { parts: vec![small], holding_locations: [(1, grip)].into(), ..Setup::default() });
    let mut scene = yard.enter(10.0, 10.0);
    scene.world.insert(NPC, thing(rack)).teleport(place(50.0, 56.0, 0.0));
    scene.world.insert(COIN, thing(small));
    scene.tick();
    let held = Candidate { holder: Some((NPC, 1)), ..loose(COIN) };
    let enlarged = Candidate { swapped_parts: &[(0, large)], ..loose(NPC) };
    assert_eq!(pick(&scene, [50.0, 50.0, 1.0], [50.0, 56.0, 1.0], &[loose(NPC), held]), Some(COIN));
    assert_eq!(pick(&scene, [50.0, 50.0, 1.0], [50.0, 56.0, 1.0], &[enlarged, held]), Some(NPC));
}
