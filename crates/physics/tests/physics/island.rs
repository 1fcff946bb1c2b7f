use glam::Vec3Swizzles;
use physics::land::{self, Terrain};
use practice_world::Recipe;

use crate::{
    collision::wander,
    yard::{ME, Scene},
};

#[test]
fn a_random_walk_from_every_place_in_the_practice_world_never_falls_through_or_sticks() {
    let (recipe, mut walked) = (Recipe::default(), 0.0);
    let places = recipe.population().places;
    let mut scene = Scene::new(recipe.records().into_library(), places[0].position);
    for (place, seed) in places.iter().zip(0..) {
        scene.me().teleport(place.position);
        scene.wait(1.0);
        assert!(scene.me().ground().is_some(), "{} has no floor", place.name);
        let (mut last, mut falling) = (scene.position(ME), 0);
        wander(&mut scene, seed, 300, |scene| {
            let now = scene.position(ME);
            walked += land::offset(&last, &now).length();
            falling = if scene.world.body(ME).is_some_and(physics::Body::is_airborne) { falling + 1 } else { 0 };
            assert!(falling < 600, "from {}, still falling at {now:?}", place.name);
            if !now.cell.is_interior() {
                let ground = Terrain::load(&scene.library, now.cell.landblock()).unwrap().ground(now.frame.origin.xy());
                let depth = ground.height - ground.water_depth - now.frame.origin.z;
                assert!(depth < 0.02, "from {}, under the land at {now:?}", place.name);
            }
            last = now;
        });
    }
    assert!(walked > 500.0 * places.len() as f32, "only {walked} m");
}
