//! The few shapes that collision and picking are made of.

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};

/// A ball.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sphere {
    pub center: Vec3,
    pub radius: f32,
}

impl Sphere {
    /// How far along `ray` it is entered. A ray that starts inside misses.
    pub(crate) fn hit(&self, ray: Ray) -> Option<f32> {
        let to_center = self.center - ray.origin;
        let along = to_center.dot(ray.direction);
        let inside = self.radius * self.radius - (to_center - ray.direction * along).length_squared();
        Some(along - inside.sqrt()).filter(|distance| *distance > 0.0)
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::point(self.center).grown(Vec3::splat(self.radius))
    }
}

/// A half-line with a direction of unit length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ray {
    pub origin: Vec3,
    pub direction: Vec3,
}

/// A box along the axes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub const EMPTY: Self = Self { min: Vec3::MAX, max: Vec3::MIN };

    pub fn point(point: Vec3) -> Self {
        Self { min: point, max: point }
    }

    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().map(Self::point).fold(Self::EMPTY, Self::union)
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn grown(self, by: Vec3) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub fn moved(self, by: Vec3) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn center(&self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    pub fn half_size(&self) -> Vec3 {
        (self.max - self.min) / 2.0
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// The box that holds this one after `transform`.
    pub fn transformed(&self, transform: &Affine3A) -> Self {
        Self::point(transform.transform_point3(self.center())).grown(transform.matrix3.abs() * self.half_size())
    }
}

/// A triangle whose corners run anticlockwise as seen from its front.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Triangle {
    pub corners: [Vec3; 3],
    pub normal: Vec3,
}

impl Triangle {
    /// Cuts a convex polygon into triangles, leaving out those with no area.
    pub fn fan(mut corners: impl Iterator<Item = Vec3>) -> impl Iterator<Item = Self> {
        let (first, mut last) = (corners.next(), corners.next());
        corners.filter_map(move |c| {
            let (a, b) = (first?, last.replace(c)?);
            Some(Self { corners: [a, b, c], normal: (b - a).cross(c - a).try_normalize()? })
        })
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.corners)
    }

    /// `transform` must scale every axis alike.
    pub fn transformed(&self, transform: &Affine3A) -> Self {
        Self {
            corners: self.corners.map(|corner| transform.transform_point3(corner)),
            normal: transform.transform_vector3(self.normal).normalize_or_zero(),
        }
    }

    fn edges(&self) -> [(Vec3, Vec3); 3] {
        let [a, b, c] = self.corners;
        [(a, b), (b, c), (c, a)]
    }

    /// How far in front of the triangle's plane a point is.
    pub fn height_of(&self, point: Vec3) -> f32 {
        (point - self.corners[0]).dot(self.normal)
    }

    /// Whether a line through `point` along the normal passes through the triangle.
    fn covers(&self, point: Vec3) -> bool {
        self.edges().iter().all(|&(from, to)| (to - from).cross(point - from).dot(self.normal) >= 0.0)
    }

    pub fn nearest(&self, point: Vec3) -> Vec3 {
        if self.covers(point) {
            return point - self.normal * self.height_of(point);
        }
        let [first, others @ ..] = self.edges().map(|(from, to)| {
            from.lerp(to, ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0))
        });
        let nearer = |a: Vec3, b: Vec3| if a.distance_squared(point) <= b.distance_squared(point) { a } else { b };
        others.into_iter().fold(first, nearer)
    }

    /// The nearest point as seen from above. The triangle must face up.
    pub fn nearest_from_above(&self, point: Vec2) -> Vec2 {
        let flat = Self { corners: self.corners.map(|corner| corner.with_z(0.0)), normal: Vec3::Z };
        flat.nearest(point.extend(0.0)).xy()
    }

    /// How far along `ray` it is met, from either side.
    pub fn hit(&self, ray: Ray) -> Option<f32> {
        let distance = -self.height_of(ray.origin) / ray.direction.dot(self.normal);
        (distance.is_finite() && distance >= 0.0 && self.covers(ray.origin + ray.direction * distance))
            .then_some(distance)
    }
}
