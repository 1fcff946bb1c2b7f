//! What the 3D scene is drawn from.
//!
//! A landblock lists [`Placed`] models. A [`Model`] names its meshes and textures but holds neither, so that each of
//! those is built and sent once, however many models share it.

mod blend;
mod interior;
mod material;
mod mesh;
mod mipmap;
mod model;
mod statics;
mod terrain;
mod texture;

use dat::{Absent, Library};
use glam::Vec3;
use wire::{LandblockId, Wire};

pub use interior::{Cell, Interior, Opening};
pub use material::{Blend, Material};
pub use mesh::{Mesh, MeshKey, Section, Triangles, Vertex};
pub use model::{Facing, Level, Look, Model, ModelKey, Part, Source};
pub use statics::Placed;
pub use terrain::{GroundTexture, Terrain};
pub use texture::{Dye, Texture, TextureKey, Usage};

use crate::{Build, Urgency};

#[derive(Clone, Debug, PartialEq, Wire)]
pub enum Request {
    /// The textures that [`Terrain`] names by index.
    Ground,
    Terrain {
        block: LandblockId,
        near: bool,
    },
    Statics {
        block: LandblockId,
        near: bool,
    },
    Interior(LandblockId),
    Model(ModelKey),
    Mesh(MeshKey),
    /// A texture, at most `side` pixels square.
    Texture {
        key: TextureKey,
        side: u32,
    },
}

#[derive(Debug, Wire)]
pub enum Built {
    Ground(Vec<GroundTexture>),
    Terrain(Terrain),
    Statics(Vec<Placed>),
    Interior(Interior),
    Model(Model),
    Mesh(Mesh),
    Texture(Texture),
}

impl Build for Request {
    type Output = Built;

    fn build(&self, library: &Library) -> Result<Built, Absent> {
        match self {
            Self::Ground => terrain::ground_textures(library).map(Built::Ground),
            Self::Terrain { block, .. } => Terrain::build(library, *block).map(Built::Terrain),
            Self::Statics { block, .. } => statics::build(library, *block).map(Built::Statics),
            Self::Interior(block) => Interior::build(library, *block).map(Built::Interior),
            Self::Model(key) => Model::build(library, key).map(Built::Model),
            Self::Mesh(key) => Mesh::build(library, *key).map(Built::Mesh),
            Self::Texture { key, side } => Texture::build(library, key, *side).map(Built::Texture),
        }
    }

    fn urgency(&self) -> Urgency {
        match self {
            Self::Ground | Self::Terrain { near: true, .. } => Urgency::Now,
            Self::Statics { near: false, .. } => Urgency::Later,
            Self::Texture { side, .. } if *side > Texture::PREVIEW_SIDE => Urgency::Later,
            _ => Urgency::Soon,
        }
    }
}

/// A sphere round `points`, centred on their box.
fn sphere_round(points: impl Iterator<Item = Vec3> + Clone) -> dat::Sphere {
    let corner = |pick: fn(Vec3, Vec3) -> Vec3| points.clone().reduce(pick).unwrap_or_default();
    let origin = corner(Vec3::min).midpoint(corner(Vec3::max));
    dat::Sphere { origin, radius: points.map(|point| point.distance(origin)).fold(0.0, f32::max) }
}
