use assets::{Build, scene::Dye};
use dat::{Absent, Key, Library, Palette, Record, Surface};
use render::{Look, Place, Request};
use wire::LandblockId;

use crate::{
    studio::{Picture, SIZE, Studio, at},
    testbed::*,
};

#[test]
fn crossing_into_another_landblock_changes_nothing_even_before_any_reply() {
    let mut studio = Studio::new(Testbed::new());
    studio.look(FIELD.cell(1), [96.0, 191.999, 30.0], [96.0, 400.0, 0.0]);
    let before = studio.shoot();
    studio.look(LandblockId::new(0x80, 0x81).cell(1), [96.0, 0.001, 30.0], [96.0, 208.0, 0.0]);
    studio.compose();
    assert!(studio.scene.counters().outstanding > 0, "the next row has been asked for");
    let across = Picture(studio.scene.develop(SIZE).unwrap());
    for other in [before, studio.shoot()] {
        assert!(across.0.iter().zip(&other.0).all(|(a, b)| a.abs_diff(*b) <= 2));
    }
    across.expect([80, 110], GRASS);
}

#[test]
fn a_palette_that_comes_last_gives_the_same_picture_as_a_warm_cache() {
    let dressed = || {
        let mut bed = Testbed::new();
        let (white, red) = (bed.palette(WHITE), bed.palette(RED));
        let texture = bed.paletted_texture(white, [8, 24]);
        let card = bed.card(Surface::textured(texture));
        let mut studio = Studio::new(bed);
        let look = Look { dye: Dye { base: white, ranges: vec![(red, 8, 16)] }, ..Look::default() };
        studio.add(card, look, Place::At(at(FIELD.cell(1), STAGE)));
        (studio, Palette::key(red))
    };
    let warm = dressed().0.shoot();
    assert!(warm.count(RED) > 200);

    let (mut cold, late) = dressed();
    let (worker, mut running) = (Library::streamed(), Vec::<Request>::new());
    let mut stream = |cold: &mut Studio, withheld: Option<Key>| {
        for _ in 0..20 {
            cold.compose();
            running.extend(std::iter::from_fn(|| cold.scene.next_request()));
            running.retain(|request| match request.build(&worker) {
                Err(Absent::Pending) => true,
                built => {
                    cold.scene.supply(request, built.ok());
                    false
                }
            });
            for key in worker.take_wanted().into_iter().filter(|key| Some(*key) != withheld) {
                worker.supply(key, cold.library.bytes(key).ok());
            }
        }
        Picture(cold.scene.develop(SIZE).unwrap())
    };
    assert_eq!(stream(&mut cold, Some(late)).count(WHITE), 0, "it is never shown undyed");
    assert!(stream(&mut cold, None) == warm);
}

#[test]
fn a_texture_sharpens_when_it_looms_large() {
    let mut bed = Testbed::new();
    let stripes = bed.texture(128, |x, _| color(if x % 4 < 2 { RED } else { BLUE }).rgba());
    let card = bed.card(Surface::textured(stripes));
    let mut studio = Studio::new(bed);
    studio.stage(card, [0.0; 3]);
    studio.view.eye.frame.origin.y -= 20.0;
    studio.shoot().expect_middle([100, 0, 100]);
    studio.view.eye.frame.origin.y = STAGE[1] - 0.5;
    let picture = studio.shoot();
    assert!(picture.count(RED) > 4000 && picture.count(BLUE) > 4000);
}

/// Each town has 300 creatures, all in dyes of their own.
#[test]
fn a_second_tour_of_six_towns_holds_no_more_than_the_first_and_a_crowd_adds_no_draws() {
    let mut bed = Testbed::new();
    let (white, red) = (bed.palette(WHITE), bed.palette(RED));
    let texture = bed.paletted_texture(white, [8, 24]);
    let card = bed.card(Surface::textured(texture));
    let mut studio = Studio::new(bed);
    studio.view.distance = 1;
    let laps = [0, 1].map(|lap| {
        for town in 0..6_u16 {
            let cell = LandblockId::new(0x7D + town as u8 % 3 * 3, 0x7D + town as u8 / 3 * 6).cell(1);
            studio.view.eye.cell = cell;
            studio.cast.0.drain(..).for_each(|(actor, _)| studio.scene.dismiss(actor.id));
            for creature in 0..300 {
                let ranges = vec![(red, 8, 16), (red, 100 + lap * 6 + town, 200 + creature)];
                studio.add(
                    card,
                    Look { dye: Dye { base: white, ranges }, ..Look::default() },
                    Place::At(at(cell, STAGE)),
                );
            }
            studio.view.eye.frame.origin.y = STAGE[1] - 60.0;
            for _ in 0..8 {
                studio.now += 5.0;
                studio.compose();
                studio.scene.build_all(&studio.library);
            }
        }
        studio.shoot();
        studio.scene.counters()
    });
    assert_eq!(laps[0], laps[1]);
    assert!(laps[1].parts == 300 && laps[1].draws <= 2 && laps[1].held < 700, "{:?}", laps[1]);
}

#[test]
fn a_view_of_one_pixel_does_no_harm() {
    let mut studio = Studio::new(Testbed::new());
    studio.look(FIELD.cell(1), [96.0, 96.0, 5.0], [96.0, 110.0, 0.0]);
    let before = studio.shoot();
    for size in [[1, 1], [1, 300], [300, 1]] {
        let pixels = studio.scene.photograph(&studio.library, &studio.view, &studio.cast, size, studio.now).unwrap();
        assert_eq!(pixels.len() as u32, size[0] * size[1] * 4);
    }
    assert!(studio.shoot() == before);
}
