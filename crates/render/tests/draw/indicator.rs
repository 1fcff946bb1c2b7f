use assets::ui::group::TARGET_SPRITES;
use dat::{EnumIdMap, RenderSurface, Setup, Sphere};
use glam::Vec3;
use render::Selection;

use crate::{studio::Studio, testbed::*};

const GOLD: Rgb = [255, 171, 0];

/// A red cube on the stage, selected, whose selection sphere is 18 pixels in radius. Sprite N is a pale block, N
/// pixels wide and 5 high.
fn selected_cube(with_sprites: bool) -> Studio {
    let mut bed = Testbed::new();
    if with_sprites {
        let rows = (1..=12).map(|row| {
            let id = bed.id(0x06);
            bed.records.add(&RenderSurface::from_rgba(id, row, 5, &[200, 220, 255, 255].repeat(row as usize * 5)));
            (row, id)
        });
        let (client_ids, id) = (rows.collect(), bed.id(0x25));
        bed.records.add(&EnumIdMap { id, client_ids, ..EnumIdMap::default() });
        bed.records.add(&EnumIdMap {
            id: EnumIdMap::MASTER,
            client_ids: [(TARGET_SPRITES, id)].into(),
            ..Default::default()
        });
    }
    let cube = bed.cube([100, 0, 0], 2.0);
    let setup = bed.setup(
        &[(cube, [0.0; 3])],
        Setup { selection_sphere: Sphere { origin: Vec3::ZERO, radius: 3.0 }, ..Setup::default() },
    );
    let mut studio = Studio::new(bed);
    let id = studio.stage(setup, [0.0; 3]);
    studio.view.selection = Some(Selection { id, color: Some(GOLD.map(f32::from).into()) });
    studio
}

#[test]
fn four_tinted_sprites_stand_outside_the_selection_sphere_at_any_pixel_ratio() {
    let mut studio = selected_cube(true);
    let picture = studio.shoot();
    assert_eq!(picture.extent(GOLD), Some([62 - 4, 42 - 5, 98 + 3, 78 + 5]));
    assert_eq!(picture.count(GOLD), (1 + 2 + 3 + 4) * 5);

    studio.view.pixel_ratio = 2.0;
    let [left, top, right, bottom] = studio.shoot().extent(GOLD).unwrap();
    assert!(left <= 55 && top <= 33 && right >= 103 && bottom >= 87, "{left} {top} {right} {bottom}");

    (studio.view.pixel_ratio, studio.cast.0[0].0.scale) = (1.0, 2.9);
    assert_eq!(studio.shoot().extent(GOLD).map(|[_, top, _, bottom]| [top, bottom]), Some([8, 112]), "kept in view");
}

#[test]
fn it_costs_one_draw_and_the_mesh_is_highlighted_even_with_the_option_off() {
    let mut studio = selected_cube(true);
    let mut look = |change: fn(&mut Option<Selection>)| {
        change(&mut studio.view.selection);
        let picture = studio.shoot();
        (picture.middle()[0], picture.count(GOLD) > 0, studio.scene.counters().draws)
    };
    let (red, shown, draws) = look(|_| ());
    assert!(red > 120 && shown);
    assert_eq!(look(|it| it.as_mut().unwrap().color = None), (red, false, draws - 1));
    assert_eq!(look(|it| *it = None), (100, false, draws - 1));
}

#[test]
fn an_arrow_at_the_edge_points_to_a_target_out_of_view_and_goes_with_the_target() {
    let mut studio = selected_cube(true);
    let eye = studio.view.eye.frame.origin;
    for (towards, expected) in [
        (Vec3::NEG_X, [143, 58, 152, 63]),
        (Vec3::new(0.2, -1.0, 0.0), [8, 58, 16, 63]),
        (Vec3::new(0.0, 1.0, -9.0), [77, 8, 83, 13]),
    ] {
        studio.look(FIELD.cell(1), eye.into(), (eye + towards).into());
        let found = studio.shoot().extent(GOLD).unwrap();
        assert!(found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 1), "{found:?} looking {towards}");
        assert_eq!(found[2] - found[0], expected[2] - expected[0], "the sprite's row");
    }
    studio.cast.0.clear();
    assert_eq!(studio.shoot().count(GOLD), 0);
}

#[test]
fn without_sprites_triangles_point_at_the_target() {
    let picture = selected_cube(false).shoot();
    for ([x, y], [out_x, out_y]) in
        [([60, 40], [49, 29]), ([99, 40], [110, 29]), ([99, 79], [110, 90]), ([60, 79], [49, 90])]
    {
        picture.expect([x, y], GOLD);
        picture.expect([out_x, out_y], SKY);
    }
}

#[test]
fn a_very_large_creature_is_drawn_and_marked_from_every_angle() {
    let mut bed = Testbed::new();
    let wing = bed.cube(BLUE, 4.0);
    let wings: Vec<_> =
        (0..8).map(|step| (wing, (glam::Vec2::from_angle(step as f32 * 0.785) * 30.0).extend(0.0).into())).collect();
    let setup = bed.setup(&wings, Setup::default());
    let mut studio = Studio::new(bed);
    let id = studio.stage(setup, [0.0; 3]);
    studio.view.selection = Some(Selection { id, color: Some(GOLD.map(f32::from).into()) });
    // From under a wing, with the creature's origin behind the eye.
    for (_, tip) in wings {
        let [eye, tip] = [0.7, 1.0].map(|part| (Vec3::from(STAGE) + Vec3::from(tip) * part).into());
        studio.look(FIELD.cell(1), eye, tip);
        let picture = studio.shoot();
        picture.expect_middle([0, 0, 250]);
        assert!(picture.count(GOLD) > 0);
    }
}
