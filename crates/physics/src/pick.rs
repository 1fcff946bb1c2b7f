//! What a ray from the eye points at, by retail's rule: the nearest polygon of any posed part, or failing that the
//! nearest sphere round one. So a coin at someone's feet is picked, though it lies within their bounds.

use dat::{Absent, DrawingBsp, GfxObj, Library, Sides};
use glam::{Affine3A, Vec3};
use wire::{DataId, ObjectId, Position};

use crate::{
    Body, TICK, World,
    geometry::{Bounds, Ray, Sphere},
    land, model,
};

/// Nothing further off is picked.
const RANGE: f32 = 200.0;

/// A body that may be picked.
#[derive(Clone, Copy, Debug)]
pub struct Candidate<'a> {
    pub id: ObjectId,
    /// Who holds it, and at which of their setup's holding locations.
    pub holder: Option<(ObjectId, u32)>,
    /// Parts whose meshes are not the setup's own. The last for a part counts.
    pub swapped_parts: &'a [(u8, DataId)],
}

/// Collects what one ray meets.
pub struct Pointer<'a> {
    world: &'a World,
    library: &'a Library,
    eye: Position,
    ray: Ray,
    polygon: Option<(f32, ObjectId)>,
    sphere: Option<(f32, ObjectId)>,
}

impl<'a> Pointer<'a> {
    pub fn new(world: &'a World, library: &'a Library, eye: Position, direction: Vec3) -> Self {
        let ray = Ray { origin: eye.frame.origin, direction: direction.normalize_or(Vec3::Y) };
        Self { world, library, eye, ray, polygon: None, sphere: None }
    }

    pub fn test(&mut self, candidate: Candidate) {
        let Some(body) = self.world.body(candidate.id) else { return };
        let Ok(setup) = model::setup(self.library, body.setup()) else { return };
        let Some(root) = self.root(body, candidate.holder) else { return };
        // Only what the ray passes near is worth posing, and loading meshes for.
        let extent = |sphere: dat::Sphere| sphere.origin.length() + sphere.radius;
        let extent = extent(setup.sorting_sphere).max(extent(setup.selection_sphere)).max(setup.height + setup.radius);
        let to_root = Vec3::from(root.translation) - self.ray.origin;
        if to_root.reject_from_normalized(self.ray.direction).length() > (extent + 1.0) * 2.0 * body.scale() {
            return;
        }

        let pose = body.animator.poser(body.phase * TICK);
        for (part, &own) in setup.parts.iter().enumerate() {
            let swapped = candidate.swapped_parts.iter().rfind(|(index, _)| usize::from(*index) == part);
            match self.library.get::<GfxObj>(swapped.map_or(own, |(_, mesh)| *mesh)) {
                Ok(mesh) => {
                    let transform = root * model::transform(pose(part), model::part_scale(&setup, part));
                    self.test_mesh(candidate.id, &mesh, &transform);
                }
                Err(Absent::Pending) => {
                    let stand_in = model::sphere(setup.selection_sphere, &root, body.scale());
                    note(&mut self.sphere, stand_in.hit(self.ray), candidate.id);
                }
                Err(Absent::Missing) => {}
            }
        }
    }

    /// What is picked, leaving out whatever a wall or the land hides.
    pub fn picked(&self) -> Option<ObjectId> {
        /// A door or a sign may be sunk this far into its wall.
        const RECESS: f32 = 0.1;
        let hits = [self.polygon, self.sphere].into_iter().flatten();
        let furthest = hits.clone().map(|(distance, _)| distance).reduce(f32::max)?;
        let seen = self.world.sight(&self.eye, self.ray.direction, furthest) + RECESS;
        hits.into_iter().find(|(distance, _)| *distance <= seen).map(|(_, id)| id)
    }

    /// From a body's own space to the eye's landblock.
    fn root(&self, body: &Body, holder: Option<(ObjectId, u32)>) -> Option<Affine3A> {
        let Some((holder, location)) = holder else {
            let frame = land::rebase(body.drawn_position()?, self.eye.cell).frame;
            return Some(model::transform(frame, Vec3::splat(body.scale())));
        };
        let holder = self.world.body(holder)?;
        let grip = *holder.shape.as_ref()?.setup.holding_locations.get(location)?;
        let hand = usize::try_from(grip.part).map(holder.animator.poser(holder.phase * TICK)).unwrap_or_default();
        let hand = model::transform(hand, Vec3::splat(1.0 / holder.scale()));
        Some(self.root(holder, None)? * hand * model::transform(grip.frame, Vec3::splat(body.scale())))
    }

    fn test_mesh(&mut self, id: ObjectId, mesh: &GfxObj, transform: &Affine3A) {
        let Some(drawing) = mesh.drawing.as_ref().filter(|drawing| !drawing.polygons.is_empty()) else { return };
        let to_part = transform.inverse();
        let (direction, stretch) = to_part.transform_vector3(self.ray.direction).normalize_and_length();
        let ray = Ray { origin: to_part.transform_point3(self.ray.origin), direction };
        let sphere = match drawing.bsp {
            DrawingBsp::Portal { bounds, .. } | DrawingBsp::Branch { bounds, .. } => {
                model::sphere(bounds, &Affine3A::IDENTITY, 1.0)
            }
            DrawingBsp::Leaf { .. } => {
                let bounds = Bounds::of(mesh.vertices.vertices.values().map(|vertex| vertex.origin));
                Sphere { center: bounds.center(), radius: bounds.half_size().length() }
            }
        };
        // Retail misses a part whose sphere holds the eye. Trying its polygons keeps a giant selectable from beside it.
        let entered = sphere.hit(ray);
        if entered.is_none() && sphere.center.distance(ray.origin) > sphere.radius {
            return;
        }
        note(&mut self.sphere, entered.map(|distance| distance / stretch), id);
        let hits = drawing.polygons.values().flat_map(|polygon| {
            let shows = move |normal: Vec3| polygon.sides != Sides::SINGLE || normal.dot(direction) < 0.0;
            model::triangles(polygon, &mesh.vertices)
                .filter(move |face| shows(face.normal))
                .filter_map(move |face| face.hit(ray))
        });
        note(&mut self.polygon, hits.reduce(f32::min).map(|distance| distance / stretch), id);
    }
}

fn note(nearest: &mut Option<(f32, ObjectId)>, distance: Option<f32>, id: ObjectId) {
    let to_beat = nearest.map_or(RANGE, |(distance, _)| distance);
    if let Some(distance) = distance.filter(|distance| *distance < to_beat) {
        *nearest = Some((distance, id));
    }
}
