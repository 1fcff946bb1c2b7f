//! The things a moving sphere can touch, and the two questions asked of each: how deep is the sphere in it, and at
//! what height would the sphere rest on it.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::WALKABLE;
use crate::geometry::{Bounds, Sphere, Triangle};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Solid {
    /// Solid from both sides.
    Face(Triangle),
    Ball(Sphere),
    /// A ball that cannot be stood on.
    Creature(Sphere),
    /// An upright cylinder.
    Post {
        base: Vec3,
        radius: f32,
        height: f32,
    },
}

/// The shortest way out of a solid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overlap {
    pub normal: Vec3,
    pub depth: f32,
}

/// Where a sphere would rest on a walkable surface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Support {
    /// The height of the sphere's centre.
    pub height: f32,
    pub normal: Vec3,
    /// The level step that would bring the centre over the surface.
    pub inward: Vec2,
}

impl Solid {
    pub fn bounds(&self) -> Bounds {
        match *self {
            Self::Face(triangle) => triangle.bounds(),
            Self::Ball(ball) | Self::Creature(ball) => ball.bounds(),
            Self::Post { base, radius, height } => {
                Bounds::of([base, base + Vec3::Z * height]).grown(Vec3::new(radius, radius, 0.0))
            }
        }
    }

    pub fn overlap(&self, sphere: Sphere) -> Option<Overlap> {
        let away_from = |point: Vec3, reach: f32, otherwise: Vec3| {
            let away = sphere.center - point;
            Overlap { normal: away.normalize_or(otherwise), depth: reach - away.length() }
        };
        let overlap = match *self {
            Self::Face(triangle) if triangle.height_of(sphere.center).abs() >= sphere.radius => return None,
            Self::Face(triangle) => away_from(triangle.nearest(sphere.center), sphere.radius, triangle.normal),
            Self::Ball(ball) | Self::Creature(ball) => away_from(ball.center, ball.radius + sphere.radius, Vec3::X),
            // Retail does not round a cylinder's rims.
            Self::Post { base, radius, height } => {
                let side = away_from(base.with_z(sphere.center.z), radius + sphere.radius, Vec3::X);
                let above_middle = sphere.center.z - base.z - height / 2.0;
                let depth = height / 2.0 + sphere.radius - above_middle.abs();
                if side.depth <= depth { side } else { Overlap { normal: Vec3::Z * above_middle.signum(), depth } }
            }
        };
        (overlap.depth > 0.0).then_some(overlap)
    }

    /// Only the sphere's place on the map matters here, not its height.
    pub fn support(&self, sphere: Sphere) -> Option<Support> {
        let Sphere { center, radius } = sphere;
        match *self {
            // As in retail, a sphere rests on a polygon's plane even when it overhangs, so stairs are taken in steps.
            Self::Face(triangle) if triangle.normal.z >= WALKABLE => {
                let on_plane = center.z + (radius - triangle.height_of(center)) / triangle.normal.z;
                Some(Support {
                    height: on_plane.min(triangle.bounds().max.z + radius),
                    normal: triangle.normal,
                    inward: triangle.nearest_from_above(center.xy()) - center.xy(),
                })
            }
            Self::Post { base, radius: width, height } => {
                let to_axis = (base - center).xy();
                let inward = to_axis - to_axis.clamp_length_max(width);
                Some(Support { height: base.z + height + radius, normal: Vec3::Z, inward })
            }
            Self::Ball(ball) => {
                let reach = ball.radius + radius;
                let lean = (center - ball.center).xy() / reach;
                let normal = lean.extend((1.0 - lean.length_squared()).sqrt());
                (normal.z >= WALKABLE).then_some(Support {
                    height: ball.center.z + normal.z * reach,
                    normal,
                    inward: Vec2::ZERO,
                })
            }
            Self::Face(_) | Self::Creature(_) => None,
        }
    }
}
