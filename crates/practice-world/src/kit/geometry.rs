//! Meshes as records.

use dat::{Degrade, DegradeInfo, GfxObj, Polygon, Shape, Sides, Stippling, Table, Vertex, VertexArray};
use glam::{Vec2, Vec3};
use rustc_hash::FxHashMap;
use wire::DataId;

use super::bsp;
use super::mesh::{Face, Mesh, normal};
use crate::archive::{Archive, spare};
use crate::look::Material;

/// The vertices and surfaces that the polygons of one record share.
#[derive(Default)]
pub struct Pool {
    vertices: Vec<Vertex>,
    known: FxHashMap<[u32; 8], u16>,
    pub surfaces: Vec<DataId>,
}

/// Rounds to a four-thousandth, which lets corners be shared and records compress.
fn rounded(value: f32) -> f32 {
    (value * 4096.0).round() / 4096.0 + 0.0
}

impl Pool {
    fn vertex(&mut self, origin: Vec3, normal: Vec3, uv: Vec2) -> u16 {
        let (origin, normal, uv) = (origin.map(rounded), normal.map(rounded), uv.map(rounded));
        let key = [origin.x, origin.y, origin.z, normal.x, normal.y, normal.z, uv.x, uv.y].map(f32::to_bits);
        *self.known.entry(key).or_insert_with(|| {
            self.vertices.push(Vertex { origin, normal, uvs: vec![uv], ..Vertex::default() });
            self.vertices.len() as u16 - 1
        })
    }

    fn polygon(&mut self, face: &Face, drawn: bool) -> Polygon {
        // Plants that are only a picture are lit as the ground is, whichever way they face.
        let facing = if Material::is_foliage(face.coat) { Vec3::Z } else { normal(&face.points) };
        let corners = face.points.iter().zip(face.laid_uvs());
        let vertex_ids: Vec<_> = corners.map(|(&point, uv)| self.vertex(point, facing, uv)).collect();
        let surface = self.surfaces.iter().position(|&surface| surface == face.coat.surface).unwrap_or_else(|| {
            self.surfaces.push(face.coat.surface);
            self.surfaces.len() - 1
        });
        let mapped = drawn && face.coat != Material::Opening.into();
        let repeats = face.laid_uvs().iter().any(|uv| uv.min_element() < -0.01 || uv.max_element() > 1.01);
        Polygon {
            stippling: match (mapped, repeats) {
                (false, _) => Stippling::NO_POSITIVE_UVS,
                (true, true) => Stippling::POSITIVE,
                (true, false) => Stippling::empty(),
            },
            sides: if face.two_sided { Sides::DOUBLE } else { Sides::SINGLE },
            positive_surface: surface as i16,
            negative_surface: -1,
            positive_uvs: mapped.then(|| vec![0; vertex_ids.len()]),
            vertex_ids,
            ..Polygon::default()
        }
    }

    pub fn polygons(&mut self, mesh: &Mesh, drawn: bool) -> Table<u16, Polygon> {
        (0..).zip(&mesh.faces).map(|(key, face)| (key, self.polygon(face, drawn))).collect()
    }

    pub fn into_vertices(self) -> VertexArray {
        self.vertices.into_iter().collect()
    }
}

pub fn outlines(mesh: &Mesh) -> Vec<Vec<Vec3>> {
    mesh.faces.iter().map(|face| face.points.clone()).collect()
}

/// A record of what is seen, what is bumped into, and the polygons that fill a building's openings.
pub fn gfx_obj(seen: &Mesh, solid: Option<&Mesh>, openings: &Mesh) -> GfxObj {
    let mut pool = Pool::default();
    // The back of a two-sided face is lit from behind, so each side of a plant is a face of its own.
    let (mut plants, rest): (Vec<_>, _) = seen.faces.iter().cloned().partition(|face| Material::is_foliage(face.coat));
    plants.iter_mut().for_each(|face| face.two_sided = false);
    let plants = Mesh { faces: plants };
    let seen = Mesh { faces: rest } + plants.clone() + plants.inside_out() + openings.clone();
    let drawing =
        Shape { polygons: pool.polygons(&seen, true), bsp: bsp::drawing(&outlines(&seen), openings.faces.len()) };
    let physics =
        solid.map(|solid| Shape { polygons: pool.polygons(solid, false), bsp: bsp::physics(&outlines(solid), &[]) });
    GfxObj {
        surfaces: std::mem::take(&mut pool.surfaces),
        vertices: pool.into_vertices(),
        physics,
        sort_center: bsp::sphere_round(seen.points()).origin,
        drawing: Some(drawing),
        ..GfxObj::default()
    }
}

/// A record of a mesh that nothing bumps into.
pub fn plain(mesh: &Mesh) -> GfxObj {
    gfx_obj(mesh, None, &Mesh::default())
}

/// How a degrade level is turned.
#[derive(Clone, Copy)]
pub enum Facing {
    AsModelled = 1,
    Viewer = 2,
}

impl Archive {
    pub fn mesh(&mut self, mesh: &Mesh) -> DataId {
        self.gfx_obj(plain(mesh))
    }

    pub fn gfx_obj(&mut self, record: GfxObj) -> DataId {
        self.share(spare::MESH, record, |record| &mut record.id)
    }

    /// Files a mesh that shows up to `range`, then gives way to each of `farther` up to its own, and then to nothing.
    pub fn degrading(&mut self, record: GfxObj, facing: Facing, range: f32, farther: &[(Mesh, f32)]) -> DataId {
        let id = self.fresh(spare::MESH);
        let mut levels = vec![(id, range)];
        levels.extend(farther.iter().map(|(mesh, range)| (self.mesh(mesh), *range)));
        levels.push((DataId::NONE, f32::MAX));
        let level = |(gfx_obj, range): (DataId, f32)| Degrade {
            gfx_obj,
            mode: facing as u32,
            min_distance: range / 4.0,
            ideal_distance: range / 2.0,
            max_distance: range,
        };
        let degrade = self.fresh(spare::DEGRADE);
        self.add(&DegradeInfo { id: degrade, degrades: levels.into_iter().map(level).collect() });
        self.add(&GfxObj { id, degrade: Some(degrade), ..record });
        id
    }
}
