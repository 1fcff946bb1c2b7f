//! The ground.

use assets::scene;
use dat::Sphere;
use glam::{UVec4, Vec2, Vec3, Vec3Swizzles};
use physics::land::BLOCK_SIZE;

use crate::{
    gpu::{Layer, SizeClass, Span},
    painter::Painter,
    store::{Handle, Store, Texture},
};

/// Nearer than this, the ground wants its finest textures.
const FINE_RANGE: f32 = 150.0;
const COARSE_SIDE: u32 = 64;

pub struct Terrain {
    cells: Span,
    /// From the landblock's corner.
    bounds: Sphere,
    textures: u64,
}

pub struct GroundTexture {
    texture: Handle<Texture>,
    built: scene::GroundTexture,
}

/// The ground textures in view, a bit for each.
#[derive(Default)]
pub struct GroundInView {
    any: u64,
    near: u64,
}

impl Terrain {
    pub fn new(store: &mut Store, built: &scene::Terrain) -> Option<Self> {
        let half = Vec2::splat(BLOCK_SIZE / 2.0).extend((built.highest - built.lowest) / 2.0);
        let bounds = Sphere { origin: half + Vec3::Z * built.lowest, radius: half.length() };
        Some(Self { cells: store.arena.add(&store.gpu, &built.cells)?, bounds, textures: built.textures })
    }

    pub fn bounds(&self, offset: Vec3) -> Sphere {
        Sphere { origin: self.bounds.origin + offset, ..self.bounds }
    }

    pub fn draw(&self, painter: &mut Painter, offset: Vec3, in_view: &mut GroundInView) {
        let bounds = self.bounds(offset);
        if painter.camera.sees(bounds) {
            let lamps = painter.list.lamps_reaching(bounds, false);
            painter.list.add_ground(&self.cells, (offset.xy() / BLOCK_SIZE).round().as_ivec2(), lamps);
            in_view.any |= self.textures;
            if painter.camera.eye.distance(bounds.origin) - bounds.radius < FINE_RANGE {
                in_view.near |= self.textures;
            }
        }
    }
}

impl GroundTexture {
    pub fn new(store: &mut Store, built: scene::GroundTexture) -> Self {
        Self { texture: store.texture(&built.key), built }
    }
}

impl GroundInView {
    /// Tells the shader where to find them.
    pub fn bind(&self, painter: &mut Painter, textures: &[GroundTexture]) {
        let entries = painter.list.globals.ground.iter_mut().zip(textures).enumerate();
        for (index, (entry, ground)) in entries.filter(|(index, _)| self.any >> index & 1 != 0) {
            let wanted = if self.near >> index & 1 != 0 { SizeClass::LARGEST } else { SizeClass::holding(COARSE_SIDE) };
            let layer = ground.texture.get().and_then(|texture| texture.layer(wanted));
            let tint = layer.map_or(u32::from_le_bytes(ground.built.color.rgba()), |_| u32::MAX);
            *entry = UVec4::new(Layer::word(layer), ground.built.repeats, ground.built.is_water.into(), tint);
        }
    }
}
