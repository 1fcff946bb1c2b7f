//! Projection and culling.

use dat::Sphere;
use glam::{Affine3A, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles, camera::rh};

const NEAR: f32 = 0.12;
const FAR: f32 = 8000.0;

#[derive(Clone, Copy)]
pub struct Camera {
    pub eye: Vec3,
    pub to_clip: Mat4,
    /// Of the target, in pixels.
    pub size: Vec2,
    /// How many pixels a metre covers at a distance of one metre.
    pub focal_length: f32,
    /// The four sides of the view, facing inwards.
    sides: [Vec4; 4],
}

impl Camera {
    /// `frame` looks along its Y axis, with Z up.
    pub fn new(frame: Affine3A, fov_y: f32, [width, height]: [u32; 2]) -> Self {
        let (eye, size) = (frame.translation.into(), Vec2::new(width as f32, height as f32));
        let projection = rh::proj::directx::perspective(fov_y, size.x / size.y, NEAR, FAR);
        let to_clip =
            projection * rh::view::look_to_mat4(eye, frame.y_axis.normalize().into(), frame.z_axis.normalize().into());
        let [x, y, w] = [0, 1, 3].map(|row| to_clip.row(row));
        let sides = [w + x, w - x, w + y, w - y].map(|side| side / side.xyz().length());
        Self { eye, to_clip, size, focal_length: projection.y_axis.y * size.y / 2.0, sides }
    }

    pub fn sees(&self, sphere: Sphere) -> bool {
        let center = sphere.origin.extend(1.0);
        self.sides.iter().all(|side| side.dot(center) > -sphere.radius)
    }

    /// About how many pixels across a sphere appears.
    pub fn pixels(&self, sphere: Sphere) -> f32 {
        self.pixels_at(sphere.radius, self.eye.distance(sphere.origin))
    }

    pub fn pixels_at(&self, radius: f32, distance: f32) -> f32 {
        2.0 * radius * self.focal_length / distance.max(NEAR)
    }

    /// The box on screen round the part of a polygon that is in front of the eye.
    pub fn window(&self, corners: impl Iterator<Item = Vec3> + Clone) -> Window {
        const JUST_AHEAD: f32 = 0.01;
        let clip = corners.map(|corner| self.to_clip * corner.extend(1.0));
        let mut window = Window::SHUT;
        for (from, to) in clip.clone().zip(clip.cycle().skip(1)) {
            let crossing = (from.w > JUST_AHEAD) != (to.w > JUST_AHEAD);
            let cut = crossing.then(|| from.lerp(to, (JUST_AHEAD - from.w) / (to.w - from.w)));
            for point in [(from.w > JUST_AHEAD).then_some(from), cut].into_iter().flatten() {
                let at = point.xy() / point.w;
                window = window.union(Window { min: at, max: at });
            }
        }
        window
    }
}

/// A rectangle of the screen, which runs from -1 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    min: Vec2,
    max: Vec2,
}

impl Window {
    pub const WHOLE: Self = Self { min: Vec2::NEG_ONE, max: Vec2::ONE };
    pub const SHUT: Self = Self { min: Vec2::MAX, max: Vec2::MIN };

    pub fn is_open(self) -> bool {
        self.min.cmplt(self.max).all()
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn within(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }
}

/// Frames from dats and servers are only nearly normal, and some are all zero.
pub fn rigid(frame: wire::Frame) -> Affine3A {
    let rotation = Vec4::from(frame.rotation).try_normalize().map_or(glam::Quat::IDENTITY, glam::Quat::from_vec4);
    Affine3A::from_rotation_translation(rotation, frame.origin)
}

pub fn scaled(frame: Affine3A, scale: Vec3) -> Affine3A {
    Affine3A { matrix3: frame.matrix3.mul_diagonal_scale(scale), translation: frame.translation }
}

pub fn moved(frame: Affine3A, by: Vec3) -> Affine3A {
    Affine3A { translation: frame.translation + glam::Vec3A::from(by), ..frame }
}
