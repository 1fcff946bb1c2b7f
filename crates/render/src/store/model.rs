//! Models, joined to their meshes and textures.

use std::cell::Cell;

use assets::scene::{self, Blend, Facing, Section};
use dat::{Attachment, Color, Light, Sphere};
use glam::{Affine3A, Vec3};
use wire::DataId;

use super::{Handle, Store, Texture};
use crate::{
    camera::rigid,
    gpu::{SizeClass, Span},
    list::Paint,
    painter::Posed,
};

pub struct Mesh {
    pub span: Span,
    pub sections: Vec<Section>,
}

pub struct Model {
    pub parts: Vec<Part>,
    pub holds: Vec<(u32, Attachment)>,
    pub lights: Vec<Light>,
    /// Round the parts at rest.
    pub bounds: Sphere,
    pub selection: Sphere,
    pub default_animation: DataId,
    pub default_motion_table: DataId,
    pub default_script: DataId,
    pub default_script_table: DataId,
    complete: Cell<bool>,
}

pub struct Part {
    /// Without scale.
    pub rest: Affine3A,
    pub scale: Vec3,
    pub bounds: Sphere,
    pub half_size: Vec3,
    /// From its origin, scaled.
    pub reach: f32,
    pub levels: Vec<Level>,
}

pub struct Level {
    until: f32,
    pub facing: Facing,
    pub mesh: Handle<Mesh>,
    pub materials: Vec<Option<Material>>,
}

pub struct Material {
    texture: Option<Handle<Texture>>,
    color: Color,
    luminosity: f32,
    blend: Blend,
}

impl Model {
    pub(super) fn new(store: &mut Store, built: scene::Model) -> Self {
        let mut model = Self {
            parts: built.parts.into_iter().map(|part| Part::new(store, part)).collect(),
            holds: built.holds,
            lights: built.lights,
            bounds: Sphere::default(),
            selection: built.selection,
            default_animation: built.default_animation,
            default_motion_table: built.default_motion_table,
            default_script: built.default_script,
            default_script_table: built.default_script_table,
            complete: Cell::new(false),
        };
        let spheres = Posed::at_rest(&model, Affine3A::IDENTITY, 1.0).parts().map(|(.., sphere)| sphere);
        let origin = spheres.clone().map(|it| it.origin).sum::<Vec3>() / spheres.clone().count().max(1) as f32;
        let radius = spheres.map(|it| it.origin.distance(origin) + it.radius).fold(0.0, f32::max);
        model.bounds = Sphere { origin, radius };
        if model.selection.radius <= 0.0 {
            model.selection = model.bounds;
        }
        model
    }

    fn is_complete(&self) -> bool {
        let has_come = |level: &Level| {
            let mut textures = level.materials.iter().flatten().filter_map(|material| material.texture.as_ref());
            level.mesh.is_answered() && textures.all(Handle::is_answered)
        };
        if !self.complete.get() {
            self.complete.set(self.parts.iter().flat_map(|part| &part.levels).all(has_come));
        }
        self.complete.get()
    }
}

impl Handle<Model> {
    /// The model, once all its meshes and previews have come, so that it never shows half made.
    pub fn complete(&self) -> Option<&Model> {
        self.get().filter(|model| model.is_complete())
    }

    /// Whether there is nothing more to wait for.
    pub fn is_settled(&self) -> bool {
        self.is_answered() && self.get().is_none_or(Model::is_complete)
    }
}

impl Part {
    fn new(store: &mut Store, built: scene::Part) -> Self {
        let levels = built.levels.into_iter().map(|level| Level {
            until: level.until,
            facing: level.facing,
            mesh: store.mesh(level.mesh),
            materials: level.materials.into_iter().map(|built| Some(Material::new(store, built?))).collect(),
        });
        let (scale, bounds, half_size) = (built.scale, built.bounds, built.half_size);
        let reach = (bounds.origin.length() + bounds.radius) * scale.max_element();
        Self { levels: levels.collect(), rest: rigid(built.rest), scale, bounds, half_size, reach }
    }

    pub fn level(&self, distance: f32) -> Option<&Level> {
        self.levels.iter().find(|level| distance < level.until)
    }
}

impl Material {
    fn new(store: &mut Store, built: scene::Material) -> Self {
        let texture = built.texture.map(|key| store.texture(&key));
        Self { texture, color: built.color, luminosity: built.luminosity, blend: built.blend }
    }

    pub fn paint(&self, detail: SizeClass, repeats: bool) -> Paint {
        let texture = self.texture.as_ref().and_then(Handle::get);
        let layer = texture.and_then(|texture| texture.layer(detail));
        let color = texture.filter(|_| layer.is_none()).map_or(self.color, Texture::average);
        Paint { layer, repeats, color, luminosity: self.luminosity, blend: self.blend }
    }
}
