//! Flat-shaded polygon soup. X is right, Y is forward and Z is up; angles are in degrees.

use std::iter::Sum;
use std::ops::{Add, AddAssign};

use glam::{Affine3A, Quat, Vec2, Vec3};
use wire::DataId;

use super::noise::hash;

/// A surface record, and how its texture is laid on a face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coat {
    pub surface: DataId,
    /// The metres that one repeat covers. Without it, the face's own coordinates are used.
    pub tile: Option<f32>,
}

/// A convex polygon, anticlockwise from the front.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    pub points: Vec<Vec3>,
    pub uvs: Vec<Vec2>,
    pub coat: Coat,
    pub two_sided: bool,
}

/// The unit normal of an anticlockwise polygon, or zero if it has no area.
pub fn normal(points: &[Vec3]) -> Vec3 {
    let first = points[0];
    points.windows(2).map(|edge| (edge[0] - first).cross(edge[1] - first)).sum::<Vec3>().normalize_or_zero()
}

pub fn centre(points: &[Vec3]) -> Vec3 {
    points.iter().sum::<Vec3>() / points.len() as f32
}

/// The least and greatest corners of the box round some points.
pub fn extent(points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    points.fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)))
}

impl Face {
    /// Texture coordinates as they are stored: a tiled coat runs level along the face, and down it.
    pub fn laid_uvs(&self) -> Vec<Vec2> {
        let Some(tile) = self.coat.tile else { return self.uvs.clone() };
        let normal = normal(&self.points);
        let along = if normal.z.abs() > 0.999 { Vec3::X } else { Vec3::Z.cross(normal).normalize() };
        let down = along.cross(normal);
        self.points.iter().map(|point| Vec2::new(point.dot(along), point.dot(down)) / tile).collect()
    }

    fn reverse(&mut self) {
        self.points.reverse();
        self.uvs.reverse();
    }
}

/// Where in a colour ramp a shade lies: 0 is its shadow and 1 its highlight. The ends are avoided, as textures wrap.
fn ramp_uv(shade: f32) -> Vec2 {
    Vec2::new(0.5, 0.88 - 0.76 * shade)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    pub faces: Vec<Face>,
}

impl Mesh {
    /// Polygons that darken towards the ground. Repeated corners and polygons without area are dropped.
    pub fn of(coat: Coat, polygons: impl IntoIterator<Item = Vec<Vec3>>) -> Self {
        let faces = polygons.into_iter().filter_map(|mut points| {
            points.dedup_by(|a, b| a.abs_diff_eq(*b, 1e-5));
            if points.len() > 1 && points[0].abs_diff_eq(points[points.len() - 1], 1e-5) {
                points.pop();
            }
            (normal(&points) != Vec3::ZERO).then_some(Face { points, uvs: Vec::new(), coat, two_sided: false })
        });
        Self { faces: faces.collect() }.shaded(0.25, 0.85)
    }

    pub fn points(&self) -> impl Iterator<Item = Vec3> + Clone {
        self.faces.iter().flat_map(|face| face.points.iter().copied())
    }

    /// Runs the colour ramp from one shade at the mesh's foot to another at its top.
    pub fn shaded(mut self, foot: f32, top: f32) -> Self {
        let (low, high) = extent(self.points());
        let height = high.z - low.z;
        for face in &mut self.faces {
            let rise = |point: &Vec3| if height > 1e-4 { (point.z - low.z) / height } else { 0.6 };
            face.uvs = face.points.iter().map(|point| ramp_uv(foot + (top - foot) * rise(point))).collect();
        }
        self
    }

    /// Lightens or darkens each face a little, so that facets show under any light.
    pub fn dappled(mut self, amount: f32) -> Self {
        for (index, face) in self.faces.iter_mut().enumerate() {
            let shift = (hash(index as i32, 0, 0) - 0.5) * amount;
            face.uvs.iter_mut().for_each(|uv| uv.y = (uv.y + shift).clamp(ramp_uv(1.0).y, ramp_uv(0.0).y));
        }
        self
    }

    /// Moves every corner.
    pub fn warped(mut self, warp: impl Fn(Vec3) -> Vec3) -> Self {
        self.faces.iter_mut().flat_map(|face| &mut face.points).for_each(|point| *point = warp(*point));
        self
    }

    pub fn transformed(self, by: Affine3A) -> Self {
        let moved = self.warped(|point| by.transform_point3(point));
        if by.matrix3.determinant() < 0.0 { moved.inside_out() } else { moved }
    }

    pub fn inside_out(mut self) -> Self {
        self.faces.iter_mut().for_each(Face::reverse);
        self
    }

    pub fn at(self, x: f32, y: f32, z: f32) -> Self {
        self.shifted(Vec3::new(x, y, z))
    }

    pub fn shifted(self, by: Vec3) -> Self {
        self.warped(|point| point + by)
    }

    pub fn stretched(self, x: f32, y: f32, z: f32) -> Self {
        self.transformed(Affine3A::from_scale(Vec3::new(x, y, z)))
    }

    pub fn scaled(self, by: f32) -> Self {
        self.stretched(by, by, by)
    }

    pub fn turned(self, by: Quat) -> Self {
        self.transformed(Affine3A::from_quat(by))
    }

    pub fn about_x(self, degrees: f32) -> Self {
        self.turned(Quat::from_rotation_x(degrees.to_radians()))
    }

    pub fn about_y(self, degrees: f32) -> Self {
        self.turned(Quat::from_rotation_y(degrees.to_radians()))
    }

    pub fn about_z(self, degrees: f32) -> Self {
        self.turned(Quat::from_rotation_z(degrees.to_radians()))
    }

    /// Left for right.
    pub fn mirrored(self) -> Self {
        self.stretched(-1.0, 1.0, 1.0)
    }

    /// Itself and its mirror image.
    pub fn paired(self) -> Self {
        self.clone() + self.mirrored()
    }

    /// Copies evenly round the upright axis.
    pub fn ringed(self, copies: u32) -> Self {
        (0..copies).map(|copy| self.clone().about_z(360.0 * copy as f32 / copies as f32)).sum()
    }

    /// Copies, each a step further on.
    pub fn repeated(self, copies: u32, step: Vec3) -> Self {
        (0..copies).map(|copy| self.clone().shifted(step * copy as f32)).sum()
    }

    pub fn two_sided(mut self) -> Self {
        self.faces.iter_mut().for_each(|face| face.two_sided = true);
        self
    }

    /// Jogs each corner by up to `amount`. Faces become triangles, so as to stay flat.
    pub fn roughened(self, amount: f32, seed: u32) -> Self {
        let triangles = self.faces.iter().flat_map(|face| {
            (2..face.points.len()).map(|last| {
                let corners = [0, last - 1, last];
                let (points, uvs) = corners.iter().map(|&corner| (face.points[corner], face.uvs[corner])).unzip();
                Face { points, uvs, ..*face }
            })
        });
        Self { faces: triangles.collect() }.warped(|point| {
            // An odd offset keeps corners that should coincide away from the rounding boundary.
            let key = (point * 211.0 + 0.377).floor().as_ivec3();
            let jog = |axis: u32| hash(key.x + key.z * 7919, key.y, seed * 3 + axis) * 2.0 - 1.0;
            point + Vec3::new(jog(0), jog(1), jog(2)) * amount
        })
    }

    /// Keeps the faces that pass a test of their centre and normal.
    pub fn only(mut self, keep: impl Fn(Vec3, Vec3) -> bool) -> Self {
        self.faces.retain(|face| keep(centre(&face.points), normal(&face.points)));
        self
    }

    /// Gives another coat to the faces that pass a test of their centre and normal.
    pub fn recoated(mut self, coat: impl Into<Coat>, chosen: impl Fn(Vec3, Vec3) -> bool) -> Self {
        let coat = coat.into();
        for face in self.faces.iter_mut().filter(|face| chosen(centre(&face.points), normal(&face.points))) {
            face.coat = coat;
        }
        self
    }

    /// Sets the texture coordinates of the faces that have this coat.
    pub fn mapped(mut self, coat: impl Into<Coat>, uv: impl Fn(Vec3) -> Vec2) -> Self {
        let coat = coat.into();
        for face in self.faces.iter_mut().filter(|face| face.coat == coat) {
            face.uvs = face.points.iter().map(|&point| uv(point)).collect();
        }
        self
    }
}

impl AddAssign for Mesh {
    fn add_assign(&mut self, mut other: Self) {
        self.faces.append(&mut other.faces);
    }
}

impl Add for Mesh {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl Sum for Mesh {
    fn sum<I: Iterator<Item = Self>>(meshes: I) -> Self {
        meshes.fold(Self::default(), Add::add)
    }
}
