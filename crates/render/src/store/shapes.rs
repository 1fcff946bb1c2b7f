//! The few things that are drawn without the dats.

use assets::scene::{Triangles, Vertex};
use glam::{Vec2, Vec3};

use crate::gpu::{Arena, Gpu, Layer, Layers, SizeClass, Span};

pub struct Shapes {
    /// The square from the origin to (1, 1), facing both ways.
    pub mesh: Option<Span>,
    /// White, fading to clear towards its rim.
    pub glow: Option<Layer>,
}

impl Shapes {
    pub const SQUARE: Triangles = Triangles { first: 0, count: 4 };
    /// The half of the square that has the origin as its right angle.
    pub const TRIANGLE: Triangles = Triangles { first: 0, count: 2 };

    pub fn new(gpu: &Gpu, arena: &mut Arena, layers: &mut Layers) -> Self {
        let halves = [Vec2::ZERO, Vec2::ONE].map(|corner| [corner, Vec2::X, Vec2::Y, corner, Vec2::Y, Vec2::X]);
        let vertices: Vec<_> =
            halves.as_flattened().iter().map(|&at| Vertex::new(at.extend(0.0), Vec3::Z, at)).collect();

        let class = SizeClass::holding(64);
        let sides = (0..=class.side().ilog2()).map(|level| class.side() >> level);
        let mips = sides.flat_map(|side| (0..side * side).map(move |index| (side, index))).flat_map(|(side, index)| {
            let at = (Vec2::new((index % side) as f32, (index / side) as f32) + 0.5) / side as f32 * 2.0 - 1.0;
            [255, 255, 255, ((1.0 - at.length_squared()).max(0.0).powi(3) * 255.0) as u8]
        });
        let glow = layers.add(gpu, class, &mips.collect::<Vec<_>>());
        Self { mesh: arena.add(gpu, bytemuck::cast_slice(&vertices)), glow }
    }
}
