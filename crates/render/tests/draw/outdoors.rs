use dat::{Landblock, LandblockInfo, SkyObject, SkyReplacement, StaticObject, Surface, Terrain};

use crate::{studio::Studio, testbed::*};

/// Looks straight down from 60 m, north up, so that a metre is a pixel.
fn from_above(studio: &mut Studio, [x, y]: [f32; 2]) {
    studio.look(FIELD.cell(1), [x, y, 60.0], [x, y + 0.01, 0.0]);
}

#[test]
fn masks_are_turned_so_that_each_kind_of_ground_surrounds_its_own_vertices() {
    let mut bed = Testbed::new();
    let mut land = Landblock { id: Landblock::id_of(FIELD), ..Landblock::default() };
    // Sand at (48, 96) and (48, 120), and a road from (120, 96) to (144, 96).
    (land.terrain[2][4], land.terrain[2][5]) = (Terrain::new(1, 0, 0), Terrain::new(1, 0, 0));
    (land.terrain[5][4], land.terrain[6][4]) = (Terrain::new(0, 1, 0), Terrain::new(0, 1, 0));
    bed.records.add(&land);
    let mut studio = Studio::new(bed);
    from_above(&mut studio, [96.0, 96.0]);
    let picture = studio.shoot();

    for (color, expected) in [(SAND, [20, 24, 44, 72]), (ROAD, [98, 54, 134, 66])] {
        let found = picture.extent(color).unwrap();
        assert!(found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 1), "{color:?} covers {found:?}");
        let area = (found[2] - found[0]) * (found[3] - found[1]);
        assert!(picture.count(color) as u32 * 100 > area * 97, "{color:?} has gaps");
    }
    picture.expect([80, 100], GRASS);
}

#[test]
fn the_ground_that_is_drawn_is_the_ground_that_is_walked_on() {
    let mut bed = Testbed::new();
    let mut land = Landblock { id: Landblock::id_of(FIELD), ..Landblock::default() };
    (0..81).for_each(|index| land.heights[index / 9][index % 9] = (index % 2 * 3) as u8);
    bed.records.add(&land);
    let marker = bed.cube(RED, 2.0);
    let mut studio = Studio::new(bed);
    let ground = physics::land::Terrain::load(&studio.library, FIELD).unwrap();

    // The middle of each cell is 0 or 6 m high, according to its diagonal.
    for (lift, expected) in [(0.5, RED), (-2.0, GRASS)] {
        for cell in 0..8 {
            let [x, y] = [cell as f32 * 24.0 + 12.0, 84.0];
            let height = ground.ground([x, y].into()).height;
            studio.cast.0.clear();
            studio.stage(marker, [x - STAGE[0], y - STAGE[1], height + lift - STAGE[2]]);
            from_above(&mut studio, [x, y]);
            studio.shoot().expect_middle(expected);
        }
    }
}

#[test]
fn night_falls_on_server_time_and_lights_the_lamps() {
    let mut bed = Testbed::new();
    let (torch, table) = (bed.torch(), bed.cube(WHITE, 4.0));
    let objects = [(torch, [96.0, 96.0, 4.0]), (table, [96.0, 96.0, 0.0])];
    let objects = objects.map(|(model, origin)| StaticObject { model, frame: frame(origin) }).into();
    bed.furnish(FIELD, LandblockInfo { objects, ..LandblockInfo::default() });
    let mut studio = Studio::new(bed);
    from_above(&mut studio, [96.0, 96.0]);

    for (time, grass, table) in [(NOON, 160, WHITE), (DAY * 7.0, 16, [200, 20, 20]), (DAY * 7.3, 124, [155; 3])] {
        studio.view.server_time = time;
        let picture = studio.shoot();
        picture.expect([20, 20], [0, grass, 0]);
        picture.expect_middle(table);
    }
}

#[test]
fn a_sky_object_crosses_the_sky_in_its_hours_and_fades_as_the_region_says() {
    let mut bed = Testbed::new();
    let surface = bed.surface(Surface::solid(color(RED)));
    // Overhead and facing down, and far beyond the fog.
    let sun = bed.mesh(&faces([-900.0, -900.0, 9000.0], [900.0, 900.0, 9001.0])[5..], vec![surface], None);
    let day = &mut bed.region.sky.as_mut().unwrap().day_groups[0];
    let (begin_angle, end_angle) = (-90.0, 90.0);
    day.objects.push(SkyObject {
        gfx_obj: sun,
        begin_time: 0.4,
        end_time: 0.6,
        begin_angle,
        end_angle,
        ..Default::default()
    });
    for (time, transparent) in day.times[1..].iter_mut().zip([0.0, 100.0]) {
        time.replacements.push(SkyReplacement { transparent, ..SkyReplacement::default() });
    }
    bed.records.add(&bed.region);
    let mut studio = Studio::new(bed);

    for (fraction, towards, expected) in [
        (0.5, [0.0, 0.01, 1.0], [150, 75, 125]),
        (0.45, [1.0, 0.0, 1.0], [175, 37, 62]),
        (0.45, [-1.0, 0.0, 1.0], SKY),
        (0.399, [1.0, 0.0, 0.02], SKY),
    ] {
        studio.view.server_time = DAY * fraction;
        studio.look(FIELD.cell(1), [0.0, 0.0, 1.0], [towards[0], towards[1], towards[2] + 1.0]);
        studio.shoot().expect_middle(expected);
    }
}

#[test]
fn portal_space_hides_the_world_while_it_loads() {
    let mut studio = Studio::new(Testbed::new());
    studio.look(FIELD.cell(1), [96.0, 96.0, 2.0], [96.0, 120.0, 2.0]);
    studio.view.in_portal = true;
    let first = studio.shoot();
    assert!(first.count(GRASS) == 0 && first.count(SKY) < 100);
    assert!(first.middle().iter().all(|&channel| channel > 200), "a light at the end of the tunnel");
    assert!(studio.scene.counters().playable);
    studio.now += 0.1;
    assert!(studio.shoot() != first, "it moves");
}
