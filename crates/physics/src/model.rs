//! A setup or a lone mesh, seen alike as a list of parts.

use std::sync::Arc;

use dat::{Absent, GfxObj, Library, PhysicsBsp, Polygon, Record, Setup, VertexArray};
use glam::{Affine3A, Vec3};
use wire::{DataId, Frame};

use crate::geometry::{Sphere, Triangle};

/// A lone mesh becomes a setup of one part.
pub(crate) fn setup(library: &Library, model: DataId) -> Result<Arc<Setup>, Absent> {
    if !GfxObj::holds(model.0) {
        return library.get(model);
    }
    let sorting_sphere = library.get::<GfxObj>(model)?.physics.as_ref().map(|shape| match shape.bsp {
        PhysicsBsp::Leaf { bounds, .. } | PhysicsBsp::Branch { bounds, .. } => bounds,
    });
    let sorting_sphere = sorting_sphere.unwrap_or_default();
    Ok(Arc::new(Setup { id: model, parts: vec![model], sorting_sphere, ..Setup::default() }))
}

pub(crate) fn meshes(library: &Library, setup: &Setup) -> Result<Vec<Option<Arc<GfxObj>>>, Absent> {
    library.get_each(setup.parts.iter().copied())
}

/// The parts' frames in a still pose, or in the default one if the setup lacks it.
pub(crate) fn placement(setup: &Setup, placement: u32) -> &[Frame] {
    let pose = setup.placements.get(placement).or_else(|| setup.placements.get(Setup::DEFAULT_PLACEMENT));
    pose.map_or(&[], |pose| &pose.parts)
}

pub(crate) fn part_scale(setup: &Setup, part: usize) -> Vec3 {
    setup.scales.as_ref().and_then(|scales| scales.get(part)).copied().unwrap_or(Vec3::ONE)
}

pub(crate) fn transform(frame: Frame, scale: Vec3) -> Affine3A {
    Affine3A::from_scale_rotation_translation(scale, frame.rotation, frame.origin)
}

pub(crate) fn sphere(sphere: dat::Sphere, transform: &Affine3A, scale: f32) -> Sphere {
    Sphere { center: transform.transform_point3(sphere.origin), radius: sphere.radius * scale }
}

pub(crate) fn triangles(polygon: &Polygon, vertices: &VertexArray) -> impl Iterator<Item = Triangle> {
    Triangle::fan(polygon.vertex_ids.iter().filter_map(|&id| Some(vertices.get(id)?.origin)))
}
