//! The vivid target indicator: four corners round the selection, or an arrow at the edge that points to it.

use assets::{
    scene::{TextureKey, Usage},
    ui::group::TARGET_SPRITES,
};
use dat::{Absent, Sphere};
use glam::{Affine2, Affine3A, Mat2, Vec2, Vec3, Vec4Swizzles, vec2};
use wire::ObjectId;

use crate::{
    camera::Camera,
    gpu::{Layer, SizeClass},
    list::{Paint, Stratum, Style, color_of},
    painter::Painter,
    store::{Handle, Shapes, Texture},
};

/// From the edge of the view, in CSS pixels.
const MARGIN: f32 = 8.0;
/// Of a triangle that stands in for a sprite.
const DRAWN_SIZE: Vec2 = Vec2::splat(14.0);
/// Clockwise from the top left, with Y downwards.
const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
/// The arrows' rows in the enum map, clockwise from the one that points up.
const ARROW_ROWS: [usize; 8] = [6, 7, 9, 12, 11, 10, 8, 5];

#[derive(Clone, Copy, Debug)]
pub struct Selection {
    pub id: ObjectId,
    /// The indicator's colour. With none, the object is only highlighted.
    pub color: Option<Vec3>,
}

/// Where the target is on screen, in pixels from the top left.
#[derive(Debug, PartialEq)]
enum Bearing {
    InView {
        center: Vec2,
        half_side: f32,
    },
    /// The way to it from the middle.
    Towards(Vec2),
}

impl Bearing {
    fn of(camera: &Camera, target: Sphere) -> Self {
        let clip = camera.to_clip * target.origin.extend(1.0);
        let way = clip.xy() * vec2(0.5, -0.5) * camera.size;
        let half_side = target.radius * camera.focal_length / clip.w;
        if clip.w > 0.0 && ((way / clip.w).abs() - half_side).cmplt(camera.size / 2.0).all() {
            Self::InView { center: way / clip.w + camera.size / 2.0, half_side }
        } else {
            Self::Towards(way.normalize_or(Vec2::Y))
        }
    }
}

fn arrow_row(way: Vec2) -> usize {
    let degrees = way.x.atan2(-way.y).to_degrees();
    ARROW_ROWS[((degrees + 22.0).rem_euclid(360.0) / 45.0) as usize % ARROW_ROWS.len()]
}

#[derive(Default)]
pub struct Indicator {
    /// By row, from 1. Empty until the enum map has come.
    sprites: Vec<Option<Handle<Texture>>>,
}

impl Indicator {
    pub fn prepare(&mut self, painter: &mut Painter) {
        if !self.sprites.is_empty() {
            return;
        }
        let map = painter.library.enum_map(TARGET_SPRITES);
        if !matches!(map, Err(Absent::Pending)) {
            let ids = (1..=12).map(|row| map.as_ref().ok()?.id_of(row));
            self.sprites = ids.map(|id| Some(painter.store.texture(&TextureKey::new(id?, Usage::Sprite)))).collect();
        }
    }

    /// `zoom` is the number of the target's pixels in a CSS pixel.
    pub fn draw(&self, painter: &mut Painter, target: Sphere, color: Vec3, zoom: f32) {
        // The sprite gives the brightness, and the colour only its hue and saturation.
        let mut pen = Pen { color: color / color.max_element().max(f32::EPSILON), zoom, painter };
        let screen = pen.painter.camera.size;
        let inset = |size: Vec2| (screen / 2.0 - MARGIN * zoom - size / 2.0).max(Vec2::ZERO);
        match Bearing::of(&pen.painter.camera, target) {
            Bearing::InView { center, half_side } => {
                for (row, corner) in (1..).zip(CORNERS) {
                    let (sprite, size) = self.sprite(row, zoom);
                    // Each corner leaves room for its opposite, so that the frame keeps its shape at an edge.
                    let wanted = (center - screen / 2.0) * corner + half_side + size / 2.0;
                    let out = wanted.max(size - inset(size)).min(inset(size));
                    pen.mark(sprite, screen / 2.0 + out * corner, size, -corner);
                }
            }
            Bearing::Towards(way) => {
                let (sprite, size) = self.sprite(arrow_row(way), zoom);
                pen.mark(sprite, screen / 2.0 + way / way.abs().max_element() * inset(size), size, way);
            }
        }
    }

    fn sprite(&self, row: usize, zoom: f32) -> (Option<Layer>, Vec2) {
        let texture = self.sprites.get(row - 1).and_then(|sprite| sprite.as_ref()?.get());
        let sprite =
            texture.and_then(|it| Some((it.layer(SizeClass::LARGEST)?, glam::UVec2::from(it.size()).as_vec2())));
        (sprite.map(|(layer, _)| layer), sprite.map_or(DRAWN_SIZE, |(_, size)| size) * zoom)
    }
}

struct Pen<'a, 'b> {
    painter: &'a mut Painter<'b>,
    color: Vec3,
    zoom: f32,
}

impl Pen<'_, '_> {
    /// Without a sprite, draws a triangle whose right angle points along `way`.
    fn mark(&mut self, sprite: Option<Layer>, center: Vec2, size: Vec2, way: Vec2) {
        let (shape, place) = match sprite {
            Some(layer) => {
                let side = Vec2::splat(layer.class.side() as f32 * self.zoom);
                (Shapes::SQUARE, Affine2::from_scale_angle_translation(side, 0.0, (center - size / 2.0).round()))
            }
            None => {
                let legs = Mat2::from_angle(Vec2::NEG_ONE.angle_to(way)) * size.x;
                (Shapes::TRIANGLE, Affine2::from_mat2_translation(legs, center + way * size / 2.0))
            }
        };
        let to_clip = vec2(2.0, -2.0) / self.painter.camera.size;
        let place = Affine2::from_scale_angle_translation(to_clip, 0.0, vec2(-1.0, 1.0)) * place;
        let [x, y, origin] = [place.x_axis, place.y_axis, place.translation].map(|axis| axis.extend(0.0).into());
        let style = Style { stratum: Stratum::Overlay, ..Style::default() };
        let paint = Paint::glowing(sprite, color_of(self.color, 1.0), false);
        if let Some(mesh) = &self.painter.store.shapes.mesh {
            let transform = Affine3A::from_cols(x, y, glam::Vec3A::Z, origin);
            self.painter.list.add_part(&transform, &style, 0.0).add(mesh, shape, paint);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bearing_of(origin: Vec3) -> Bearing {
        let camera = Camera::new(Affine3A::IDENTITY, std::f32::consts::FRAC_PI_2, [800, 600]);
        Bearing::of(&camera, Sphere { origin, radius: 1.0 })
    }

    #[test]
    fn the_square_is_the_selection_sphere_at_its_depth() {
        let Bearing::InView { center, half_side } = bearing_of(Vec3::new(5.0, 10.0, 2.0)) else {
            panic!("not in view")
        };
        assert!(center.abs_diff_eq(vec2(550.0, 240.0), 0.01), "{center}");
        assert!((half_side - 30.0).abs() < 0.01, "{half_side}");
    }

    #[test]
    fn a_target_behind_the_camera_is_pointed_to_on_its_own_side() {
        assert_eq!(bearing_of(Vec3::new(3.0, -10.0, 0.0)), Bearing::Towards(Vec2::X));
        assert_eq!(bearing_of(Vec3::new(-30.0, 10.0, 0.0)), Bearing::Towards(Vec2::NEG_X));
        assert_eq!(bearing_of(Vec3::new(0.0, -10.0, 0.0)), Bearing::Towards(Vec2::Y));
    }

    #[test]
    fn arrows_change_at_retails_bearings() {
        let row = |degrees: f32| arrow_row(vec2(degrees.to_radians().sin(), -degrees.to_radians().cos()));
        let limits = [(23.0, 6), (68.0, 7), (113.0, 9), (158.0, 12), (203.0, 11), (248.0, 10), (293.0, 8), (338.0, 5)];
        for (limit, expected) in limits {
            assert_eq!([row(limit - 44.5), row(limit - 0.5)], [expected; 2], "below {limit}");
        }
    }
}
