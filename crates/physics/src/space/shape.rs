//! What an object is to something that runs into it.

use std::sync::Arc;

use dat::{Absent, Library, PhysicsBsp, Setup, VertexArray};
use glam::{Affine3A, Vec3};
use rustc_hash::FxHashMap;
use wire::{DataId, Frame};

use crate::{
    collision::Solid,
    geometry::{Bounds, Triangle},
    model,
};

/// The polygons of a physics BSP. There are seldom more than a few hundred, and scanning their boxes is as quick as
/// walking the tree, which lists a polygon once for each leaf that it borders.
#[derive(Debug)]
pub(crate) struct Hull {
    triangles: Vec<(Bounds, Triangle)>,
    bounds: Bounds,
}

impl Hull {
    pub fn new(shape: &dat::Shape<PhysicsBsp>, vertices: &VertexArray) -> Self {
        let (mut keys, mut nodes) = (Vec::<u16>::new(), vec![&shape.bsp]);
        while let Some(node) = nodes.pop() {
            match node {
                PhysicsBsp::Leaf { polygons, .. } => keys.extend(polygons),
                PhysicsBsp::Branch { split, .. } => {
                    nodes.extend(split.positive.iter().chain(&split.negative).map(|n| &**n))
                }
            }
        }
        keys.sort_unstable();
        keys.dedup();
        let polygons = keys.into_iter().filter_map(|key| shape.polygons.get(key));
        let triangles: Vec<_> = polygons
            .flat_map(|polygon| model::triangles(polygon, vertices))
            .map(|triangle| (triangle.bounds(), triangle))
            .collect();
        Self { bounds: triangles.iter().map(|(bounds, _)| *bounds).fold(Bounds::EMPTY, Bounds::union), triangles }
    }

    pub fn add_solids(&self, transform: &Affine3A, bounds: &Bounds, solids: &mut Vec<Solid>) {
        let local = bounds.transformed(&transform.inverse());
        if local.overlaps(&self.bounds) {
            let near = self.triangles.iter().filter(|(triangle, _)| triangle.overlaps(&local));
            solids.extend(near.map(|(_, triangle)| Solid::Face(triangle.transformed(transform))));
        }
    }
}

/// As in retail, an object collides as its parts' hulls, or else as its cylinders, or else as its spheres.
#[derive(Debug)]
pub(crate) struct Shape {
    pub setup: Arc<Setup>,
    /// By part.
    hulls: Vec<(usize, Hull)>,
    creature: bool,
    /// Holds the shape at rest, before it is placed. `None` if nothing of it is solid.
    pub bounds: Option<Bounds>,
}

impl Shape {
    fn load(library: &Library, model: DataId, creature: bool) -> Result<Self, Absent> {
        let setup = model::setup(library, model)?;
        let meshes = if creature { Vec::new() } else { model::meshes(library, &setup)? };
        let hull = |(part, mesh): (usize, &Option<Arc<dat::GfxObj>>)| {
            let mesh = mesh.as_ref()?;
            Some((part, Hull::new(mesh.physics.as_ref()?, &mesh.vertices)))
        };
        let mut shape =
            Self { hulls: meshes.iter().enumerate().filter_map(hull).collect(), setup, creature, bounds: None };
        let (everywhere, mut solids) = (Bounds::point(Vec3::ZERO).grown(Vec3::splat(1e6)), Vec::new());
        shape.add_solids(Frame::default(), 1.0, |part| shape.resting(part), &everywhere, &mut solids);
        shape.bounds = solids.iter().map(Solid::bounds).reduce(Bounds::union);
        Ok(shape)
    }

    pub fn resting(&self, part: usize) -> Frame {
        model::placement(&self.setup, Setup::RESTING_PLACEMENT).get(part).copied().unwrap_or_default()
    }

    /// Adds what lies within `bounds`, with the object at `frame` and its parts where `pose` says.
    pub fn add_solids(
        &self,
        frame: Frame,
        scale: f32,
        pose: impl Fn(usize) -> Frame,
        bounds: &Bounds,
        solids: &mut Vec<Solid>,
    ) {
        let transform = model::transform(frame, Vec3::splat(scale));
        let Setup { cylinders, spheres, .. } = &*self.setup;
        if !self.hulls.is_empty() {
            for (part, hull) in &self.hulls {
                // Retail scales a hull evenly, by its height.
                let part = model::transform(pose(*part), Vec3::splat(model::part_scale(&self.setup, *part).z));
                hull.add_solids(&(transform * part), bounds, solids);
            }
        } else if !cylinders.is_empty() {
            solids.extend(cylinders.iter().map(|cylinder| Solid::Post {
                base: transform.transform_point3(cylinder.origin),
                radius: cylinder.radius * scale,
                height: cylinder.height * scale,
            }));
        } else {
            let solid = if self.creature { Solid::Creature } else { Solid::Ball };
            solids.extend(spheres.iter().map(|sphere| solid(model::sphere(*sphere, &transform, scale))));
        }
    }
}

/// Shapes by model, shared by all that use them.
#[derive(Debug, Default)]
pub(crate) struct Shapes(FxHashMap<(DataId, bool), Arc<Shape>>);

impl Shapes {
    /// A `creature` has no hulls, which spares loading its meshes.
    pub fn get(&mut self, library: &Library, model: DataId, creature: bool) -> Result<Arc<Shape>, Absent> {
        if let Some(shape) = self.0.get(&(model, creature)) {
            return Ok(shape.clone());
        }
        let shape = Arc::new(Shape::load(library, model, creature)?);
        self.0.insert((model, creature), shape.clone());
        Ok(shape)
    }

    pub fn drop_unused(&mut self) {
        self.0.retain(|_, shape| Arc::strong_count(shape) > 1);
    }
}
