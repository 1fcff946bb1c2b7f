//! Times a tick of creatures who all run in circles through the practice village.

use std::time::Instant;

use dat::Setup;
use glam::Vec3;
use physics::{Command, Description, Kind, Motion, TICK, Traits, World, land};
use practice_world::Recipe;
use wire::{DataId, ObjectId};

const HUMAN_MOTIONS: DataId = DataId(0x0900_0001);
const TICKS: u32 = 600;

fn main() {
    let recipe = Recipe::default();
    let (library, start) = (recipe.records().into_library(), recipe.population().start);
    let traits = Traits { kind: Kind::Creature, falls: true, keeps_to_edges: true, ..Traits::default() };
    let description = Description { setup: Setup::HUMAN, motion_table: HUMAN_MOTIONS, scale: 1.0, traits };
    for count in [100, 1000] {
        let (mut world, mut random) = (World::default(), fastrand::Rng::with_seed(1));
        for id in 0..count {
            let mut position = start;
            position.frame.origin += (Vec3::new(random.f32(), random.f32(), 0.5) - 0.5) * 100.0;
            let body = world.insert(ObjectId(id), description);
            body.teleport(land::locate(position));
            body.set_motion(Motion::from_axes(Command::PEACE, 1.0, 0.0, random.f32() - 0.5, Some(2.0)));
        }
        let timed = |tick: u32| {
            let began = Instant::now();
            world.advance((f64::from(tick) + 0.5) * f64::from(TICK), &library);
            began.elapsed()
        };
        let mut times: Vec<_> = (0..TICKS).map(timed).collect();
        times.sort();
        println!("physics_tick_{count} {:.3} ms", times[times.len() / 2].as_secs_f64() * 1000.0);
    }
}
