use dat::{Cylinder, Scene, SceneObject, SceneType, Setup, TerrainType};
use glam::{Vec2, Vec3};
use physics::land::{self, Terrain};
use wire::{DataId, LandblockId};

use crate::yard::{HOME, Yard, at, place};

#[test]
fn points_are_filed_under_their_land_cells_across_landblocks_but_not_off_the_map() {
    let cell = |x, y| land::cell_at(HOME, Vec2::new(x, y)).map(|cell| cell.0);
    assert_eq!(
        [cell(0.0, 0.0), cell(30.0, 60.0), cell(191.9, 191.9)],
        [0x6464_0001, 0x6464_000B, 0x6464_0040].map(Some)
    );
    assert_eq!([cell(-0.1, 192.0), cell(-1e5, 0.0), cell(f32::NAN, 0.0)], [Some(0x6365_0039), None, None]);
    let moved = place(200.0, -2.0, 0.0);
    assert_eq!(
        (moved.cell.landblock(), moved.frame.origin.truncate()),
        (LandblockId::new(101, 99), Vec2::new(8.0, 190.0))
    );
}

#[test]
fn the_ground_passes_through_its_vertices_and_along_each_cells_diagonal() {
    let (mut yard, mut random) = (Yard::new(), fastrand::Rng::with_seed(1));
    yard.land.heights = [(); 9].map(|()| [(); 9].map(|()| random.u8(..40)));
    let terrain = Terrain::new(&yard.land, &yard.region.land.heights);
    for (x, y) in (0..8).flat_map(|x| (0..8).map(move |y| (x, y))) {
        let corner = Vec2::new(x as f32, y as f32) * 24.0;
        let across = usize::from(land::splits_south_west_to_north_east(HOME, x, y));
        let middle = (terrain.vertex_height(x, y + 1 - across) + terrain.vertex_height(x + 1, y + across)) / 2.0;
        assert!((terrain.ground(corner).height - terrain.vertex_height(x, y)).abs() < 1e-4);
        assert!((terrain.ground(corner + 12.0).height - middle).abs() < 1e-4);
        let (a, b) = (corner + Vec2::new(3.0, 11.0), corner + Vec2::new(4.0, 12.0));
        let along = (b - a).extend(terrain.ground(b).height - terrain.ground(a).height);
        assert!(along.dot(terrain.ground(a).normal).abs() < 1e-4);
    }
}

#[test]
fn scenery_keeps_off_roads_steep_ground_built_on_cells_and_the_landblocks_edge() {
    let mut yard = Yard::new();
    let trunk = Cylinder { origin: Vec3::ZERO, radius: 3.0, height: 5.0 };
    let model = yard.setup(Setup { cylinders: vec![trunk], ..Setup::default() });
    let (frequency, displace_x, displace_y, min_scale, max_scale) = (0.9, 12.0, 12.0, 0.5, 2.0);
    let tree = SceneObject { model, frequency, displace_x, displace_y, min_scale, max_scale, ..SceneObject::default() };
    let wood =
        Scene { id: DataId(0x1200_0001), objects: vec![SceneObject { min_slope: 0.9, max_slope: 1.0, ..tree }; 6] };
    yard.records.add(&wood);
    yard.region.scene_types = Some(vec![SceneType { ambience: 0, scenes: vec![wood.id] }]);
    yard.region.terrain_types = vec![TerrainType { scene_types: vec![0], ..TerrainType::default() }];
    yard.land.terrain[2] = [dat::Terrain::new(0, 1, 0); 9];
    yard.land.heights[8] = [40; 9];
    yard.info.buildings.push(dat::Building { frame: at(100.0, 100.0, 0.0), ..Default::default() });

    let trees = physics::scenery(&yard.into_records().into_library(), HOME).unwrap();
    assert!(trees.len() > 200);
    for tree in trees {
        let Vec3 { x, y, z } = tree.frame.origin;
        let built_on = (96.0..120.0).contains(&x) && (96.0..120.0).contains(&y);
        assert!((3.0..=168.0).contains(&x) && (3.0..189.0).contains(&y) && z == 20.0, "{tree:?}");
        assert!((x - 48.0).abs() >= 5.0 && !built_on && (0.5..=2.0).contains(&tree.scale), "{tree:?}");
    }
}
