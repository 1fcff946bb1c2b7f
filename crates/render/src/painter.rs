//! What every part of a frame is drawn with, and how a model is drawn.

use assets::scene::Facing;
use dat::{Library, Sphere};
use glam::{Affine3A, Mat3A, Vec3, Vec3A};
use wire::{Frame, LandblockId};

use crate::{
    Sound,
    camera::{Camera, scaled},
    gpu::SizeClass,
    list::{DrawList, Lamp, Stratum, Style, rgb},
    store::{Model, Part, Store},
};

/// How far past its nominal falloff retail lets a light reach.
const LIGHT_REACH: f32 = 1.3;
/// A texture is wanted at this many texels for each pixel that its part covers.
const TEXELS_PER_PIXEL: f32 = 1.5;

pub struct Painter<'a> {
    pub list: &'a mut DrawList,
    pub store: &'a mut Store,
    pub library: &'a Library,
    pub random: &'a mut fastrand::Rng,
    pub sounds: &'a mut Vec<Sound>,
    pub camera: Camera,
    /// Every place is measured from this landblock's corner, which keeps the numbers small.
    pub origin: LandblockId,
    /// In seconds.
    pub now: f64,
}

/// A model, where it stands and how it is posed.
#[derive(Clone, Copy)]
pub struct Posed<'a> {
    pub model: &'a Model,
    /// Without scale.
    pub frame: Affine3A,
    pub scale: f32,
    /// Parts past its end are at rest.
    pub pose: &'a [Frame],
}

impl<'a> Posed<'a> {
    pub fn at_rest(model: &'a Model, frame: Affine3A, scale: f32) -> Self {
        Self { model, frame, scale, pose: &[] }
    }

    /// Takes a sphere from the model's space to the world's.
    pub fn sphere(&self, sphere: Sphere) -> Sphere {
        Sphere { origin: self.frame.transform_point3(sphere.origin * self.scale), radius: sphere.radius * self.scale }
    }

    fn local(&self, index: usize, part: &Part) -> Affine3A {
        self.pose
            .get(index)
            .map_or(part.rest, |frame| Affine3A::from_rotation_translation(frame.rotation, frame.origin))
    }

    /// The frame of a part, without scale; or of the whole, if it has no such part.
    pub fn anchor(&self, part: i32) -> Affine3A {
        let part = usize::try_from(part).ok().and_then(|index| Some(self.local(index, self.model.parts.get(index)?)));
        part.map_or(self.frame, |local| self.frame * Affine3A { translation: local.translation * self.scale, ..local })
    }

    /// The frame of what it holds at `location`.
    pub fn hold(&self, location: u32) -> Option<Affine3A> {
        let (_, hold) = self.model.holds.iter().find(|(found, _)| *found == location)?;
        Some(self.anchor(hold.part) * crate::camera::rigid(hold.frame))
    }

    /// Each part with its whole transform and its bounds in the world.
    pub fn parts(&self) -> impl Iterator<Item = (usize, &'a Part, Affine3A, Sphere)> + Clone + use<'a> {
        let (whole, this) = (scaled(self.frame, Vec3::splat(self.scale)), *self);
        self.model.parts.iter().enumerate().filter(|(_, part)| !part.levels.is_empty()).map(move |(index, part)| {
            let transform = whole * scaled(this.local(index, part), part.scale);
            let radius = part.bounds.radius * part.scale.max_element() * this.scale;
            (index, part, transform, Sphere { origin: transform.transform_point3(part.bounds.origin), radius })
        })
    }
}

impl Painter<'_> {
    pub fn look_through(&mut self, camera: Camera) {
        (self.list.globals.to_clip, self.list.globals.eye, self.camera) = (camera.to_clip, camera.eye, camera);
    }

    /// From the origin to the corner of `block`.
    pub fn offset(&self, block: LandblockId) -> Vec3 {
        physics::land::block_offset(self.origin, block)
    }

    /// Whether it is in view and covers a pixel or two.
    pub fn shows(&self, bounds: Sphere) -> bool {
        self.camera.sees(bounds) && self.camera.pixels(bounds) > 2.0
    }

    /// Adds a model's lights, dimmed to `strength`.
    pub fn light(&mut self, posed: Posed, indoors: bool, strength: f32) {
        for light in &posed.model.lights {
            let origin = posed.frame.transform_point3(light.frame.origin * posed.scale);
            let reach = Sphere { origin, radius: light.falloff * LIGHT_REACH };
            if reach.radius > 0.0 && self.camera.sees(reach) {
                let (color, intensity) = (rgb(light.color) * strength, light.intensity.max(0.0));
                self.list.add_lamp(Lamp { reach, color, intensity, far_reaching: false, indoors });
            }
        }
    }

    pub fn draw(&mut self, posed: Posed, style: &Style) {
        self.draw_each(posed, |_| *style);
    }

    /// Draws each part that is in view, at its level of detail, in the style given for its index.
    pub fn draw_each(&mut self, posed: Posed, style_of: impl Fn(usize) -> Style) {
        for (index, part, transform, bounds) in posed.parts() {
            let style = style_of(index);
            let is_sky = matches!(style.stratum, Stratum::Sky | Stratum::Weather);
            let away = bounds.origin.distance(self.camera.eye);
            let (distance, pixels) = (if is_sky { 0.0 } else { away }, self.camera.pixels_at(bounds.radius, away));
            let Some(level) = part.level(distance / (posed.scale * part.scale.z)) else { continue };
            let turned = level.facing != Facing::Fixed;
            let Some(mesh) = level.mesh.get() else { continue };
            if style.opacity <= 0.0 || pixels < 0.5 || !(turned || self.camera.sees(bounds)) {
                continue;
            }
            let transform = if turned { face(transform, level.facing, self.camera.eye) } else { transform };
            let detail = SizeClass::holding((pixels * TEXELS_PER_PIXEL) as u32);
            let mut entry = self.list.add_part(&transform, &style, distance);
            for section in &mesh.sections {
                if let Some(Some(material)) = level.materials.get(usize::from(section.surface)) {
                    entry.add(&mesh.span, section.triangles, material.paint(detail, section.repeats));
                }
            }
        }
    }
}

/// Turns a part to the viewer, keeping its size.
fn face(transform: Affine3A, facing: Facing, eye: Vec3) -> Affine3A {
    let mut axes = [transform.x_axis, transform.y_axis, transform.z_axis];
    let size = Vec3::from(axes.map(Vec3A::length));
    let away = (transform.translation - Vec3A::from(eye)).normalize_or(Vec3A::Y);
    if let Facing::About(kept) = facing {
        let [kept, next, previous] = [0, 1, 2].map(|step| (usize::from(kept) + step) % 3);
        axes[kept] = axes[kept].normalize_or(Vec3A::Z);
        axes[previous] = away.reject_from_normalized(axes[kept]).normalize_or(axes[kept].any_orthonormal_vector());
        axes[next] = axes[previous].cross(axes[kept]);
    } else {
        let right = away.cross(Vec3A::Z).normalize_or(Vec3A::X);
        axes = [right, away, right.cross(away)];
    }
    scaled(Affine3A { matrix3: Mat3A::from_cols(axes[0], axes[1], axes[2]), ..transform }, size)
}
