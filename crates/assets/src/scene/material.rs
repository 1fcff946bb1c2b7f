//! How a surface is painted.

use dat::{Color, Surface, SurfaceFlags};
use wire::Wire;

use super::TextureKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub enum Blend {
    Solid,
    /// Solid but for the texture's holes.
    Cutout,
    Blended {
        /// Whether the texture's alpha counts.
        see_through: bool,
        inverted: bool,
        additive: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Wire)]
pub struct Material {
    pub texture: Option<TextureKey>,
    /// Multiplies the texture. Its alpha is the surface's opacity.
    pub color: Color,
    pub luminosity: f32,
    pub blend: Blend,
}

impl Material {
    /// `None` for a surface that cannot be seen.
    pub(super) fn of(surface: &Surface, texture: Option<TextureKey>) -> Option<Self> {
        let has = |flags| surface.flags.intersects(flags);
        let opacity = if has(SurfaceFlags::TRANSLUCENT) { 1.0 - surface.translucency } else { 1.0 };
        let alpha = (opacity * 255.0).round() as u8;
        let color = Color { alpha, ..surface.color.unwrap_or(Color::from_rgba([255; 4])) };

        let graded = has(SurfaceFlags::ALPHA | SurfaceFlags::INVERSE_ALPHA | SurfaceFlags::TRANSLUCENT);
        let (clipped, additive) = (has(SurfaceFlags::CLIP_MAP), has(SurfaceFlags::ADDITIVE));
        let blend = match (graded || additive, clipped) {
            (false, false) => Blend::Solid,
            (false, true) => Blend::Cutout,
            (true, _) => Blend::Blended {
                see_through: graded || clipped,
                inverted: has(SurfaceFlags::INVERSE_ALPHA) && !has(SurfaceFlags::ALPHA),
                // Retail lets a translucent clip map override the flag; its clouds depend on that.
                additive: additive && !(clipped && has(SurfaceFlags::TRANSLUCENT)),
            },
        };
        (alpha > 0).then_some(Self { texture, color, luminosity: surface.luminosity, blend })
    }
}
