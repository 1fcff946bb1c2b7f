//! Colours, images, and the surfaces that put them on polygons.

use bytes::Bytes;

use super::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Wire, Serialize)]
pub struct Color {
    pub blue: u8,
    pub green: u8,
    pub red: u8,
    pub alpha: u8,
}

impl Color {
    pub const fn from_rgba([red, green, blue, alpha]: [u8; 4]) -> Self {
        Self { blue, green, red, alpha }
    }

    pub const fn from_argb(argb: u32) -> Self {
        Self::from_rgba(argb.rotate_left(8).to_be_bytes())
    }

    pub const fn rgba(self) -> [u8; 4] {
        [self.red, self.green, self.blue, self.alpha]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Palette {
    pub id: DataId,
    pub colors: Vec<Color>,
}

/// The shades of one colour.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct PaletteSet {
    pub id: DataId,
    pub palettes: Vec<DataId>,
}

wire::open_enum! {
    pub struct PixelFormat(u32) {
        /// Stored blue first.
        R8G8B8 = 20,
        A8R8G8B8 = 21,
        X8R8G8B8 = 22,
        R5G6B5 = 23,
        A4R4G4B4 = 26,
        A8 = 28,
        P8 = 41,
        INDEX16 = 101,
        /// Stored red first.
        LANDSCAPE_RGB = 243,
        LANDSCAPE_ALPHA = 244,
        JPEG = 500,
        DXT1 = u32::from_le_bytes(*b"DXT1"),
        DXT3 = u32::from_le_bytes(*b"DXT3"),
        DXT5 = u32::from_le_bytes(*b"DXT5"),
    }
}

impl PixelFormat {
    pub fn is_paletted(self) -> bool {
        matches!(self, Self::P8 | Self::INDEX16)
    }
}

/// An image. [`RenderSurface::rgba`] decodes it.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct RenderSurface {
    pub id: DataId,
    pub category: u32,
    pub width: u32,
    pub height: u32,
    pub format: PixelFormat,
    #[serde(serialize_with = "as_hex")]
    pub pixels: Bytes,
    #[wire(when = format.is_paletted())]
    pub default_palette: Option<DataId>,
}

/// One picture, as [`RenderSurface`]s from the largest down. The first may be in the highres dat, and so missing.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SurfaceTexture {
    pub id: DataId,
    pub category: u32,
    pub texture_type: u8,
    pub images: Vec<DataId>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct RenderTexture {
    pub id: DataId,
    pub category: u32,
    pub texture_type: u8,
    pub images: Vec<DataId>,
}

wire::flags! {
    pub struct SurfaceFlags: u32 {
        const SOLID = 0x1;
        const IMAGE = 0x2;
        const CLIP_MAP = 0x4;
        const TRANSLUCENT = 0x10;
        const DIFFUSE = 0x20;
        const LUMINOUS = 0x40;
        const ALPHA = 0x100;
        const INVERSE_ALPHA = 0x200;
        const ADDITIVE = 0x1_0000;
        const DETAIL = 0x2_0000;
        const GOURAUD = 0x1000_0000;
        const STIPPLED = 0x4000_0000;
        const PERSPECTIVE = 0x8000_0000;
    }
}

impl SurfaceFlags {
    pub fn is_textured(self) -> bool {
        self.intersects(Self::IMAGE | Self::CLIP_MAP)
    }
}

/// A material: a texture and a palette if its flags say so, and otherwise a colour.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Surface {
    pub flags: SurfaceFlags,
    /// A [`SurfaceTexture`].
    #[wire(when = flags.is_textured())]
    pub texture: Option<DataId>,
    /// No id leaves the image its own.
    #[wire(when = flags.is_textured())]
    pub palette: Option<DataId>,
    #[wire(when = !flags.is_textured())]
    pub color: Option<Color>,
    pub translucency: f32,
    pub luminosity: f32,
    pub diffuse: f32,
}

impl Surface {
    pub fn solid(color: Color) -> Self {
        Self { flags: SurfaceFlags::SOLID, color: Some(color), diffuse: 1.0, ..Self::default() }
    }

    pub fn textured(texture: DataId) -> Self {
        let (texture, palette) = (Some(texture), Some(DataId::NONE));
        Self { flags: SurfaceFlags::IMAGE, texture, palette, diffuse: 1.0, ..Self::default() }
    }
}

/// This layout and [`MaterialInstance`]'s are unproven.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct MaterialModifier {
    pub id: DataId,
    pub properties: Vec<MaterialProperty>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct MaterialProperty {
    pub name_id: u32,
    #[wire(align)]
    pub data_type: u16,
    pub data_length: u32,
    pub data_length2: u32,
    pub data_length3: u16,
    pub data_length4: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct MaterialInstance {
    pub id: DataId,
    pub material_id: u32,
    pub material_type: u32,
    pub modifiers: Vec<DataId>,
    pub allow_stencil_shadows: bool,
    pub want_discard_geometry: bool,
}
