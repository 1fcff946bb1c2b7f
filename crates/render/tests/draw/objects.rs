use assets::scene::Dye;
use dat::{Attachment, Setup, Surface, SurfaceFlags};
use glam::Vec3;
use render::{Figure, Framing, Look, ModelKey, Outfit, Place};
use wire::DataId;

use crate::{
    studio::{Studio, at, open_gpu},
    testbed::*,
};

const LEFT: [u32; 2] = [74, 60];
const RIGHT: [u32; 2] = [86, 60];

#[test]
fn an_object_dyes_swaps_textures_and_swaps_parts_without_touching_others_of_its_setup() {
    let mut bed = Testbed::new();
    let [white, red, blue] = [WHITE, RED, BLUE].map(|rgb| bed.palette(rgb));
    let (own, sandy, grey) = (bed.paletted_texture(white, [8, 24]), bed.plain_texture(SAND), bed.cube(ROAD, 4.0));
    let card = bed.card(Surface::textured(own));
    let setup = bed.setup(&[(card, [0.0; 3]), (card, [0.0, 0.0, 5.0])], Setup::default());
    let mut studio = Studio::new(bed);
    studio.stage(setup, [-7.0, 0.0, 0.0]);
    let id = studio.stage(setup, [0.0; 3]);

    let dyed = |base, ranges: &[_]| Look { dye: Dye { base, ranges: ranges.to_vec() }, ..Look::default() };
    for (look, [left, right, above]) in [
        (dyed(white, &[(red, 8, 16)]), [RED, WHITE, WHITE]),
        (dyed(blue, &[(red, 16, 32)]), [BLUE, RED, RED]),
        (Look { textures: vec![(0, own, sandy)], ..Look::default() }, [SAND, SAND, WHITE]),
        (Look { parts: vec![(1, card), (1, grey)], ..Look::default() }, [WHITE, WHITE, ROAD]),
    ] {
        studio.cast.0[1].1.model.look = look;
        studio.scene.restyle(id);
        let picture = studio.shoot();
        for (at, color) in [(LEFT, left), (RIGHT, right), ([86, 30], above), ([32, 60], WHITE)] {
            picture.expect(at, color);
        }
    }
}

#[test]
fn each_kind_of_surface_mixes_with_what_is_behind_it_by_its_own_rule() {
    let mut bed = Testbed::new();
    let (backdrop, red) = (bed.card(Surface::solid(color(BLUE))), bed.palette(RED));
    let holed = bed.paletted_texture(red, [7, 8]);
    let graded = bed.texture(32, |x, _| [200, 0, 0, if x < 16 { 64 } else { 255 }]);
    let kinds = [
        (holed, SurfaceFlags::IMAGE, [RED, RED]),
        (holed, SurfaceFlags::CLIP_MAP, [BLUE, RED]),
        (graded, SurfaceFlags::IMAGE | SurfaceFlags::ALPHA, [[50, 0, 150], RED]),
        (graded, SurfaceFlags::IMAGE | SurfaceFlags::INVERSE_ALPHA, [[150, 0, 50], BLUE]),
        (graded, SurfaceFlags::IMAGE | SurfaceFlags::ADDITIVE, [[200, 0, 200]; 2]),
        (graded, SurfaceFlags::IMAGE | SurfaceFlags::ADDITIVE | SurfaceFlags::ALPHA, [[50, 0, 200], [200, 0, 200]]),
        (holed, SurfaceFlags::CLIP_MAP | SurfaceFlags::TRANSLUCENT, [BLUE, [100, 0, 100]]),
    ]
    .map(|(texture, flags, expected)| {
        (bed.card(Surface { flags, translucency: 0.5, ..Surface::textured(texture) }), expected)
    });
    let mut studio = Studio::new(bed);
    studio.stage(backdrop, [0.0, 1.0, 0.0]);
    for (card, [left, right]) in kinds {
        let id = studio.stage(card, [0.0; 3]);
        let picture = studio.shoot();
        picture.expect(LEFT, left);
        picture.expect(RIGHT, right);
        studio.cast.0.pop();
        studio.scene.dismiss(id);
    }
}

#[test]
fn translucent_objects_are_laid_from_far_to_near_and_luminous_ones_shine_at_night() {
    let mut bed = Testbed::new();
    let [red, blue] = [RED, BLUE].map(|rgb| bed.card(Surface { luminosity: 1.0, ..Surface::solid(color(rgb)) }));
    let mut studio = Studio::new(bed);
    studio.view.server_time = 0.0;
    for (card, y) in [(red, 0.0), (blue, 1.0), (blue, -1.0)] {
        studio.stage(card, [0.0, y, 0.0]);
    }
    studio.cast.0.iter_mut().for_each(|(actor, _)| actor.opacity = 0.5);
    studio.shoot().expect_middle([50, 0, 129]);
}

#[test]
fn a_part_takes_each_level_of_its_table_in_turn_and_then_vanishes() {
    let mut bed = Testbed::new();
    let (near, far) = (bed.cube(RED, 8.0), bed.card(Surface::solid(color(BLUE))));
    let model = bed.degrading(&[(near, 1, 10.0), (far, 5, 30.0), (DataId::NONE, 1, f32::MAX)]);
    let marker = bed.degrading(&[(near, 1, 0.0), (DataId::NONE, 1, f32::MAX)]);
    let mut studio = Studio::new(bed);
    studio.stage(model, [0.0; 3]);
    studio.stage(marker, [0.0, 20.0, 0.0]);
    // From the north, the card would show its back if it did not turn.
    for (distance, expected) in [(55.0, RED), (65.0, BLUE), (85.0, SKY)] {
        studio.look(FIELD.cell(1), (Vec3::from(STAGE) + Vec3::Y * distance).into(), STAGE);
        studio.shoot().expect_middle(expected);
    }
}

/// A white body whose second part, 3 m up, holds things 2 m to its right; and a red cube.
fn holder(bed: &mut Testbed) -> (DataId, DataId) {
    let (limb, item) = (bed.cube(WHITE, 1.0), bed.cube(RED, 1.0));
    let holding_locations = [(1, Attachment { part: 1, frame: frame([2.0, 0.0, 0.0]) })].into();
    (bed.setup(&[(limb, [0.0; 3]), (limb, [0.0, 0.0, 3.0])], Setup { holding_locations, ..Setup::default() }), item)
}

#[test]
fn a_held_item_sits_on_its_holders_attachment_point() {
    let mut bed = Testbed::new();
    let (body, item) = holder(&mut bed);
    let mut studio = Studio::new(bed);
    studio.add(item, Look::default(), Place::Held { by: wire::ObjectId(2), location: 1 });
    assert_eq!(studio.shoot().count(RED), 0, "nobody holds it yet");
    studio.add(body, Look::default(), Place::At(at(FIELD.cell(1), STAGE)));
    studio.shoot().expect([92, 42], RED);
    studio.cast.0[1].0.scale = 2.0;
    studio.shoot().expect([92, 24], RED);
}

#[test]
fn a_figure_fills_its_picture_on_a_clear_background_and_is_drawn_again_only_when_it_changes() {
    let mut bed = Testbed::new();
    let (body, item) = holder(&mut bed);
    let (mut studio, mut figure) = (Studio::new(bed), Figure::default());
    // On a shared device, another test might be the one to deliver the picture.
    studio.scene = render::Scene::new(open_gpu());
    let mut outfit =
        Outfit { body: ModelKey::object(body, Look::default()), motion_table: DataId::NONE, held: Vec::new() };
    let mut picture_of = |outfit: &Outfit| {
        for _ in 0..2 {
            studio.scene.build_all(&studio.library);
            studio.scene.draw_figure(&studio.library, &mut figure, outfit, Framing::default(), [160, 120]);
        }
        studio.scene.gpu().device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        figure.take_picture().map(|(_, rgba)| rgba.as_chunks::<4>().0.to_vec())
    };
    let bare = picture_of(&outfit).unwrap();
    assert_eq!([0, 10, 60, 108].map(|y| bare[y * 160 + 80][3]), [0, 255, 0, 255]);
    assert!(picture_of(&outfit).is_none());

    outfit.held.push((1, ModelKey::object(item, Look::default()), 1.0));
    // It faces the viewer, so its right is the viewer's left.
    let [red, green, _, alpha] = picture_of(&outfit).unwrap()[20 * 160 + 28];
    assert!(red > 150 && green == 0 && alpha == 255, "{red} {green} {alpha}");
}
