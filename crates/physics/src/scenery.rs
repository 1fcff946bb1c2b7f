//! Retail's rule for scattering trees and rocks, which the server follows too and collides with.

use dat::{Absent, LandblockInfo, Library, Optional, Region, Scene, SceneObject, Setup};
use glam::{Vec2, Vec3, Vec3Swizzles};
use rustc_hash::FxHashMap;
use wire::{DataId, Frame, LandblockId};

use crate::{
    land::{self, BLOCK_SIZE, CELL_SIZE, CELLS, Terrain},
    model,
};

/// A setup or a mesh, standing in a landblock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub model: DataId,
    pub frame: Frame,
    pub scale: f32,
}

/// The scenery of one landblock.
pub fn scenery(library: &Library, block: LandblockId) -> Result<Vec<Placed>, Absent> {
    let info = library.get::<LandblockInfo>(LandblockInfo::id_of(block)).optional();
    let (terrain, region) = (Terrain::load(library, block)?, library.get::<Region>(Region::ID)?);
    let vertices = (0..=CELLS).flat_map(|x| (0..=CELLS).map(move |y| Vertex { block, x, y }));
    let (vertices, scenes): (Vec<_>, Vec<_>) =
        vertices.filter_map(|vertex| Some((vertex, vertex.scene(&terrain, &region)?))).unzip();
    let scenes = library.get_each::<Scene>(scenes)?;

    let cell = |frame: &Frame| land::cell_at(block, frame.origin.xy());
    let built_on: Vec<_> =
        info?.iter().flat_map(|info| &info.buildings).map(|building| cell(&building.frame)).collect();
    let mut placed = Vec::new();
    for (vertex, scene) in vertices.iter().zip(&scenes) {
        let objects = scene.iter().flat_map(|scene| scene.objects.iter().zip(0..));
        placed.extend(objects.filter_map(|(object, index)| vertex.place(object, index, &terrain)));
    }
    placed.retain(|placed| !built_on.contains(&cell(&placed.frame)));

    let mut footprints = FxHashMap::default();
    for placed in &placed {
        footprints.entry(placed.model).or_insert_with(|| footprint(library, placed.model));
    }
    if footprints.values().any(|footprint| *footprint == Err(Absent::Pending)) {
        return Err(Absent::Pending);
    }
    placed.retain(|Placed { model, frame, .. }| {
        let inside =
            |&(center, radius): &(Vec3, f32)| within_block((frame.origin + frame.rotation * center).xy(), radius);
        footprints[model].as_ref().is_ok_and(|circles| circles.iter().all(inside))
    });
    Ok(placed)
}

fn within_block(point: Vec2, radius: f32) -> bool {
    point.min_element() >= radius && point.max_element() < BLOCK_SIZE - radius
}

/// The circles, before scaling, that must lie within the landblock.
fn footprint(library: &Library, model: DataId) -> Result<Vec<(Vec3, f32)>, Absent> {
    let setup = model::setup(library, model)?;
    let Setup { sorting_sphere, cylinders, spheres, .. } = &*setup;
    let has_hull = model::meshes(library, &setup)?.iter().flatten().any(|mesh| mesh.physics.is_some());
    Ok(if has_hull || cylinders.is_empty() && !spheres.is_empty() {
        vec![(sorting_sphere.origin, sorting_sphere.radius)]
    } else {
        cylinders.iter().map(|cylinder| (cylinder.origin, cylinder.radius)).collect()
    })
}

#[derive(Clone, Copy)]
struct Vertex {
    block: LandblockId,
    x: usize,
    y: usize,
}

/// What an object's roll of the dice is for.
#[derive(Clone, Copy)]
enum Roll {
    Presence = 23_399,
    Scale = 32_593,
    East = 45_773,
    Heading = 63_127,
    North = 72_719,
}

impl Vertex {
    fn noise(self, twist: u32, shift: u32) -> f64 {
        land::noise(self.block, self.x, self.y, twist, shift)
    }

    fn scene(self, terrain: &Terrain, region: &Region) -> Option<DataId> {
        let vertex = terrain.vertex(self.x, self.y);
        let scene_type =
            *region.terrain_types.get(usize::from(vertex.kind()))?.scene_types.get(usize::from(vertex.scenery()))?;
        let scenes = &region.scene_types.as_ref()?.get(scene_type as usize)?.scenes;
        scenes.get((scenes.len() as f64 * self.noise(712_977_289, 2_139_937_281)) as usize).copied()
    }

    fn place(self, object: &SceneObject, index: u32, terrain: &Terrain) -> Option<Placed> {
        let roll = |roll: Roll| {
            let salt = index.wrapping_add(roll as u32).wrapping_neg();
            self.noise(salt.wrapping_mul(1_360_117_743), salt.wrapping_mul(1_888_038_839))
        };
        if object.weenie != 0 || roll(Roll::Presence) >= f64::from(object.frequency) {
            return None;
        }
        let displace = |base: f32, by: f32, which| (f64::from(base) + f64::from(by.max(0.0)) * roll(which)) as f32;
        let base = object.frame.origin;
        let offset = Vec2::new(
            displace(base.x, object.displace_x, Roll::East),
            displace(base.y, object.displace_y, Roll::North),
        );
        let quarter_turns = self.noise(1_870_387_557_u32.wrapping_neg(), 402_451_965_u32.wrapping_neg()) * 4.0;
        let offset = (0..quarter_turns as u8).fold(offset, |offset, _| offset.perp());
        let point = Vec2::new(self.x as f32, self.y as f32) * CELL_SIZE + offset;

        let ground = terrain.ground(point);
        let suits = (object.min_slope..=object.max_slope).contains(&ground.normal.z);
        if !within_block(point, 0.0) || terrain.is_road(point) || !suits {
            return None;
        }
        let rotation = if object.align != 0 {
            let uphill = -ground.normal.with_z(0.0);
            land::facing(uphill.try_normalize().map_or(0.0, land::bearing))
        } else if object.max_rotation > 0.0 {
            land::facing((roll(Roll::Heading) as f32 * object.max_rotation).to_radians())
        } else {
            object.frame.rotation
        };
        let spread = if object.min_scale == object.max_scale { 1.0 } else { object.max_scale / object.min_scale };
        let scale = object.min_scale * spread.powf(roll(Roll::Scale) as f32);
        Some(Placed { model: object.model, frame: Frame { origin: point.extend(ground.height), rotation }, scale })
    }
}
