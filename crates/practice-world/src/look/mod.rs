//! Colours, textures and palettes.

mod colour;
pub mod dyes;
pub mod faces;
mod materials;
pub mod patterns;

use dat::{Surface, SurfaceFlags};
use glam::Vec2;
use wire::DataId;

pub use colour::{ramp, rgb};
use materials::Finish;
pub use materials::{Material, Pattern};

use crate::archive::Archive;
use crate::kit::mesh::Coat;
use crate::kit::picture::{Encoding, color, indexed, pixel_centres};

/// The side of a ramp's texture, and of a pattern's.
const RAMP_SIDE: u32 = 32;
const PATTERN_SIDE: u32 = 128;

impl From<Material> for Coat {
    fn from(material: Material) -> Self {
        let tile = if let Finish::Tiled(_, _, metres, _) = material.finish() { Some(metres) } else { None };
        Self { surface: DataId(0x0800_0100 + material as u32), tile }
    }
}

impl Material {
    pub const fn texture(self) -> DataId {
        DataId(0x0500_0100 + self as u32)
    }

    pub fn is_foliage(coat: Coat) -> bool {
        [Self::Grass, Self::Wheat, Self::Poppies, Self::Daisies, Self::Lupins].map(Coat::from).contains(&coat)
    }

    /// The range of the palette that colours it, if it can be dyed.
    pub fn zone(self) -> Option<dyes::Zone> {
        if let Finish::Dyed(zone) = self.finish() { Some(zone) } else { None }
    }

    fn surface(self, archive: &mut Archive) -> Surface {
        let textured = Surface::textured(self.texture());
        let with = |flags, luminosity| Surface { flags: textured.flags | flags, luminosity, ..textured.clone() };
        // The inverse of the mapping that meshes use.
        let shade = |at: Vec2| (0.88 - at.y) / 0.76;
        let mut painted =
            |side, encoding, pattern: Pattern, hex| archive.paint(side, side, encoding, |at| pattern(hex, at));
        let (image, surface) = match self.finish() {
            Finish::Ramp(hex) => {
                (archive.paint(RAMP_SIDE, RAMP_SIDE, Encoding::Rgb, |at| ramp(hex, shade(at)).extend(1.0)), textured)
            }
            Finish::Glow(hex) => {
                let glow = |at| ramp(hex, 0.3 + 0.7 * shade(at)).extend(1.0);
                (archive.paint(RAMP_SIDE, RAMP_SIDE, Encoding::Rgb, glow), with(SurfaceFlags::LUMINOUS, 1.0))
            }
            Finish::Dyed(zone) => {
                let indices = pixel_centres(RAMP_SIDE, RAMP_SIDE).map(|at| zone.index(shade(at)));
                (indexed(RAMP_SIDE, RAMP_SIDE, dyes::BASE_PALETTE, indices), textured)
            }
            Finish::Solid(hex, translucency) => {
                let solid = Surface::solid(color(rgb(hex)));
                return Surface { flags: solid.flags | SurfaceFlags::TRANSLUCENT, translucency, ..solid };
            }
            Finish::Tiled(pattern, hex, _, encoding) => (painted(PATTERN_SIDE, encoding, pattern, hex), textured),
            Finish::Decal(pattern, hex) => (painted(PATTERN_SIDE, Encoding::Indexed, pattern, hex), textured),
            Finish::CutOut(pattern, hex) => (
                painted(PATTERN_SIDE, Encoding::Indexed, pattern, hex),
                Surface { flags: SurfaceFlags::CLIP_MAP, ..textured },
            ),
            Finish::Light(pattern, hex, side) => {
                (painted(side, Encoding::Rgb, pattern, hex), with(SurfaceFlags::ADDITIVE | SurfaceFlags::LUMINOUS, 1.0))
            }
            Finish::Haze(pattern, hex, side) => {
                let encoding = if side == RAMP_SIDE { Encoding::Dxt5 } else { Encoding::Rgba };
                (painted(side, encoding, pattern, hex), with(SurfaceFlags::ALPHA | SurfaceFlags::LUMINOUS, 1.0))
            }
            Finish::Feature => return textured,
        };
        archive.texture_at(self.texture(), image);
        surface
    }
}

pub fn add(archive: &mut Archive) {
    dyes::add(archive);
    faces::add(archive);
    for &material in Material::ALL {
        let surface = material.surface(archive);
        archive.insert(Coat::from(material).surface, &surface);
    }
}
