//! Pictures of the practice world, against those in `tests/pictures`. After a change that is meant to show, look at
//! the new ones in `target/tmp` and copy them over.

#[path = "../../examples/preview/visit.rs"]
mod visit;

use std::{
    f32::consts::PI,
    fs::File,
    io::BufReader,
    path::Path,
    sync::{Arc, LazyLock},
};

use dat::Dats;
use game::{
    ItemCommand,
    movement::{CameraCommand, Command},
};
use glam::{Vec2, Vec3};
use physics::land;
use practice_world::Recipe;
use protocol::ObjectFlags;
use render::{Selection, View};
use wire::{Frame, Position};

use crate::studio::GPU;
use visit::Visit;

const SIZE: [u32; 2] = [192, 120];
/// A pixel differs if any channel is further off than this, and this share of pixels may. Rasterisers part at edges
/// and in their filtering, and sparks are scattered by lot.
const CHANNEL_TOLERANCE: u8 = 24;
const SHARE_TOLERANCE: f64 = 0.04;

static DATS: LazyLock<Arc<Dats>> = LazyLock::new(|| Arc::new(Recipe::default().records().to_dats().unwrap()));

fn visit() -> Visit {
    Visit::new(GPU.clone(), DATS.clone(), Some(Recipe::default().population())).unwrap()
}

fn orbit(visit: &mut Visit, right: f32, down: f32) {
    visit.game.command(Command::Camera(CameraCommand::Orbit(Vec2::new(right.to_radians(), down.to_radians()))));
    visit.wait(0.5);
}

fn fault(visit: &mut Visit, name: &str) -> Option<String> {
    fault_from(visit, &visit.view(SIZE), name)
}

/// How the picture differs from its reference, if by too much.
fn fault_from(visit: &mut Visit, view: &View, name: &str) -> Option<String> {
    let picture = visit.photograph(view, SIZE).unwrap();
    let file = format!("{name}.png");
    visit::save(&Path::new(env!("CARGO_TARGET_TMPDIR")).join(&file), SIZE, &picture).unwrap();
    let Ok(reference) = File::open(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures").join(&file)) else {
        return Some(format!("{name} has no reference"));
    };
    let mut expected = vec![0; picture.len()];
    png::Decoder::new(BufReader::new(reference)).read_info().unwrap().next_frame(&mut expected).unwrap();
    let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > CHANNEL_TOLERANCE);
    let share = picture.chunks(4).zip(expected.chunks(4)).filter(differs).count() as f64 / f64::from(SIZE[0] * SIZE[1]);
    (share > SHARE_TOLERANCE).then(|| format!("{name} differs in {:.1}% of its pixels", share * 100.0))
}

#[test]
fn the_village_a_character_a_doorway_and_the_dungeon_look_as_they_did() {
    let (mut visit, mut faults) = (visit(), Vec::new());
    faults.extend(fault(&mut visit, "day"));
    visit.time_of_day = 0.95;
    faults.extend(fault(&mut visit, "night"));
    visit.time_of_day = 0.45;
    orbit(&mut visit, 180.0, -10.0);
    faults.extend(fault(&mut visit, "character"));

    visit.say("@telepoi inn");
    let game = &visit.game;
    let (me, place) = (game.player().unwrap(), |id| game.movement().position(id).unwrap());
    let doors = game.objects().filter(|object| object.has(ObjectFlags::DOOR)).map(|door| door.id);
    let door = doors.min_by_key(|&door| land::offset(&place(me), &place(door)).length() as u32).unwrap();
    let (inside, way_out) = (place(me), land::offset(&place(me), &place(door)).with_z(0.0));
    visit.game.command(ItemCommand::Use(door));
    visit.wait(3.0);
    for (name, along, turn) in [("doorway-from-inside", 0.3, 0.0), ("doorway-from-outside", way_out.length() + 4.0, PI)]
    {
        let origin = inside.frame.origin + way_out.normalize() * along + Vec3::Z * 1.6;
        let eye = Position { frame: Frame { origin, rotation: land::facing(land::bearing(way_out) + turn) }, ..inside };
        let view = View { eye: if along > way_out.length() { land::locate(eye) } else { eye }, ..visit.view(SIZE) };
        faults.extend(fault_from(&mut visit, &view, name));
    }
    visit.say("@telepoi dungeon");
    orbit(&mut visit, 180.0, 10.0);
    faults.extend(fault(&mut visit, "dungeon"));
    assert!(faults.is_empty(), "{faults:?}: if the new pictures in target/tmp are right, copy them to tests/pictures");
}

#[test]
fn composing_a_frame_of_the_village_allocates_nothing() {
    let mut visit = visit();
    visit.time_of_day = 0.95;
    visit.wait(3.0);
    let view = visit.view([1920, 1080]);
    visit.photograph(&view, [192, 108]).unwrap();
    let Visit { scene, game, .. } = &mut visit;
    let mut compose = |frames: std::ops::Range<u32>| {
        frames.for_each(|frame| {
            scene.compose(game.library(), &view, game, [192, 108], game.now() + f64::from(frame) / 60.0)
        });
    };
    compose(0..60);
    assert_eq!(allocation_counter::measure(|| compose(60..120)).count_total, 0);
    assert!(scene.counters().parts > 300, "{:?}", scene.counters());
}

#[test]
fn the_colossus_is_drawn_and_can_be_picked_from_every_side() {
    let mut visit = visit();
    visit.say("@telepoi moor");
    let colossus = visit.game.objects().find(|object| object.name() == "The Old Man of the Moor").unwrap().id;
    for step in 0..6 {
        let Position { cell, frame } = visit.game.movement().position(colossus).unwrap();
        let facing = land::facing(step as f32 * 1.05);
        let ([x, y, z], [i, j, k, w]) = ((frame.origin - facing * Vec3::Y * 9.0).to_array(), facing.to_array());
        visit.say(&format!("@teleloc {cell} {x} {y} {} {w} {i} {j} {k}", z + 3.0));
        visit.wait(1.0);

        let view = visit.view(SIZE);
        let plain = visit.photograph(&view, SIZE).unwrap();
        let selection = Some(Selection { id: colossus, color: None });
        let highlighted = visit.photograph(&View { selection, ..view }, SIZE).unwrap();
        let size = glam::UVec2::from(SIZE).as_vec2();
        let its_pixels = plain.chunks(4).zip(highlighted.chunks(4)).zip(0..).filter(|((a, b), _)| a != b);
        let points =
            its_pixels.map(|(_, index)| (Vec2::new((index % SIZE[0]) as f32, (index / SIZE[0]) as f32) + 0.5) / size);
        let picks: Vec<_> =
            points.step_by(20).map(|at| visit.game.pick((at - 0.5) * Vec2::new(2.0, -2.0), size.x / size.y)).collect();
        let hits = picks.iter().filter(|&&pick| pick == Some(colossus)).count();
        assert!(
            hits > 20 && hits * 10 >= picks.len() * 9,
            "from side {step}, {hits} of {} of its pixels pick it",
            picks.len()
        );
    }
}
