use dat::{Building, CellPortal, EnvCell, EnvCellFlags, LandblockInfo, StaticObject, Surface};
use render::{Look, Place};
use wire::{DataId, LandblockId};

use crate::{
    studio::{Studio, at},
    testbed::*,
};

const DUNGEON: LandblockId = LandblockId::new(1, 1);
const SHELL: Rgb = [200, 120, 0];

/// A hut 6 m square and 3 m high at (100, 100), open to the south, whose red floor is 3 m under the ground. Its room
/// runs on for 20 m past the shell's north wall, and rises above its roof.
fn sunken_hut() -> Studio {
    let mut bed = Testbed::new();
    let shell = faces([97.0, 97.0, 0.0], [103.0, 103.0, 3.0]);
    let (opening, wall) = (bed.surface(Surface::solid(color([255, 0, 255]))), bed.paint(SHELL));
    let model = bed.mesh(&shell[..5], vec![opening, wall, wall, wall, wall], None);
    let [_, east, north, west, top, floor] = faces([97.0, 97.0, -3.0], [103.0, 123.0, 5.0]);
    let [sill, lintel] = [[-3.0, 0.0], [3.0, 5.0]].map(|[low, high]| faces([97.0, 97.0, low], [103.0, 98.0, high])[0]);
    let mut walls = [east, north, west, top, sill, lintel].map(|face| (face, Ok(BLUE))).to_vec();
    walls.extend([(floor, Ok(RED)), (shell[0], Err(CellPortal::OUTSIDE))]);
    bed.cell(FIELD.cell(0x100), &walls, EnvCell { flags: EnvCellFlags::SEEN_OUTSIDE, ..EnvCell::default() });
    let buildings = vec![Building { model, ..Building::default() }];
    bed.furnish(FIELD, LandblockInfo { num_cells: 1, buildings, ..LandblockInfo::default() });
    Studio::new(bed)
}

#[test]
fn a_room_is_seen_through_its_doorway_and_nowhere_else() {
    let mut studio = sunken_hut();
    studio.look(FIELD.cell(1), [100.0, 93.0, 2.5], [100.0, 103.0, -3.0]);
    let picture = studio.shoot();
    picture.expect_middle(RED);
    picture.expect([80, 110], GRASS);
    assert_eq!(picture.count([255, 0, 255]), 0, "openings are not painted");

    studio.look(FIELD.cell(1), [88.0, 90.0, 6.0], [100.0, 103.0, 1.0]);
    let picture = studio.shoot();
    let (room, shell) = (picture.extent(BLUE).unwrap(), picture.extent(SHELL).unwrap());
    assert!(room[0] >= shell[0] && room[1] >= shell[1], "the room {room:?} pokes out of the shell {shell:?}");
}

#[test]
fn from_inside_the_ground_and_the_sky_show_only_through_the_doorway() {
    let mut studio = sunken_hut();
    studio.look(FIELD.cell(0x100), [100.0, 102.0, 1.5], [100.0, 97.0, 1.5]);
    let picture = studio.shoot();
    picture.expect([80, 54], SKY);
    picture.expect([80, 67], GRASS);
    picture.expect([80, 119], RED);
    picture.expect([80, 95], BLUE);
    picture.expect([80, 20], BLUE);
    assert_eq!(picture.count(SHELL), 0);
}

#[test]
fn nothing_vanishes_while_the_eye_crosses_a_threshold() {
    let mut studio = sunken_hut();
    for y in [96.5, 96.95, 97.0, 97.05, 97.5] {
        let cell = FIELD.cell(if y < 97.0 { 1 } else { 0x100 });
        studio.look(cell, [100.0, y, 1.5], [100.0, 120.0, 4.5]);
        assert!(studio.shoot().count(BLUE) > 2000, "the room, from {y}");
        studio.look(cell, [100.0, y, 1.5], [100.0, 80.0, 1.5]);
        assert!(studio.shoot().count(GRASS) > 5000, "the field, from {y}");
    }
}

/// Four white rooms 10 m square in a row running north, with a torch in the second. Returns a cube, too.
fn corridor() -> (Studio, DataId) {
    let mut bed = Testbed::new();
    for (index, id) in (0x100..0x104).enumerate() {
        let y = index as f32 * 10.0;
        let mut walls = faces([0.0, y, 0.0], [10.0, y + 10.0, 4.0]).map(|face| (face, Ok(WHITE)));
        walls[0].1 = if index > 0 { Err(id - 1) } else { Ok(WHITE) };
        walls[2].1 = if index < 3 { Err(id + 1) } else { Ok(WHITE) };
        let static_objects =
            (index == 1).then(|| vec![StaticObject { model: bed.torch(), frame: frame([5.0, 11.0, 2.0]) }]);
        bed.cell(DUNGEON.cell(id), &walls, EnvCell { static_objects, ..EnvCell::default() });
    }
    bed.furnish(DUNGEON, LandblockInfo { num_cells: 4, ..LandblockInfo::default() });
    let cube = bed.cube(BLUE, 1.0);
    (Studio::new(bed), cube)
}

#[test]
fn only_the_cells_in_sight_are_drawn_with_what_is_in_them() {
    let (mut studio, cube) = corridor();
    studio.add(cube, Look::default(), Place::At(at(DUNGEON.cell(0x103), [5.0, 35.0, 2.0])));
    for (towards, parts) in [([5.0, 30.0, 2.0], 5), ([5.0, 0.0, 2.0], 1)] {
        studio.look(DUNGEON.cell(0x100), [5.0, 5.0, 2.0], towards);
        studio.shoot();
        assert_eq!((studio.scene.counters().parts, studio.scene.counters().draws), (parts, 1));
    }
}

#[test]
fn a_dungeon_is_dim_but_for_its_torches_and_the_light_that_the_player_carries() {
    let (mut studio, cube) = corridor();
    let floor_at = |studio: &mut Studio, cell, y| {
        studio.look(DUNGEON.cell(cell), [5.0, y - 1.0, 2.0], [5.0, y, 0.0]);
        studio.shoot()
    };
    floor_at(&mut studio, 0x103, 35.0).expect_middle([40; 3]);
    floor_at(&mut studio, 0x101, 12.0).expect_middle([200, 40, 40]);
    floor_at(&mut studio, 0x100, 9.0).expect_middle([200, 40, 40]);

    studio.view.player = Some(studio.add(cube, Look::default(), Place::At(at(DUNGEON.cell(0x103), [7.0, 35.0, 0.0]))));
    let [red, green, blue] = floor_at(&mut studio, 0x103, 35.0).middle();
    assert!(red > 120 && red == green && green == blue, "{red} {green} {blue}");
}
