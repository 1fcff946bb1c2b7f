//! Changes to how a model looks.

use super::prelude::*;

/// What a piece of clothing does to its wearer.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct ClothingTable {
    pub id: DataId,
    /// By the wearer's [`Setup`].
    #[wire(with = table::<Bucketed>())]
    pub bodies: Table<DataId, Garment>,
    /// By palette template.
    #[wire(with = table::<Bucketed>())]
    pub dyes: Table<u32, Dye>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Garment {
    pub parts: Vec<GarmentPart>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct GarmentPart {
    pub part: u32,
    pub gfx_obj: DataId,
    pub textures: Vec<TextureSwap>,
}

/// One [`SurfaceTexture`] in place of another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct TextureSwap {
    pub old: DataId,
    pub new: DataId,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Dye {
    pub icon: DataId,
    pub palettes: Vec<DyePalette>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct DyePalette {
    pub ranges: Vec<ColorRange>,
    pub palette_set: DataId,
}

/// Entries of a palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct ColorRange {
    pub offset: u32,
    pub length: u32,
}

/// Palettes, textures and parts laid over a [`Setup`].
#[derive(Clone, Debug, PartialEq, Wire, Serialize)]
#[wire(align)]
pub struct ObjDesc {
    /// Always 0x11.
    #[wire(align_before)]
    pub version: u8,
    #[serde(skip)]
    pub palette_count: u8,
    #[serde(skip)]
    pub texture_count: u8,
    #[serde(skip)]
    pub part_count: u8,
    /// Must be present exactly when there are sub-palettes.
    #[wire(when = *palette_count > 0, with = KindId(base::PALETTE))]
    pub palette: Option<DataId>,
    #[wire(count = palette_count)]
    pub sub_palettes: Vec<SubPalette>,
    #[wire(count = texture_count)]
    pub texture_changes: Vec<TextureChange>,
    #[wire(count = part_count)]
    pub part_changes: Vec<PartChange>,
}

impl Default for ObjDesc {
    fn default() -> Self {
        let (sub_palettes, texture_changes, part_changes) = Default::default();
        Self {
            version: 0x11,
            palette_count: 0,
            texture_count: 0,
            part_count: 0,
            palette: None,
            sub_palettes,
            texture_changes,
            part_changes,
        }
    }
}

/// Its `offset` and `length` count eights: see [`SubPalette::range`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SubPalette {
    #[wire(with = KindId(base::PALETTE))]
    pub palette: DataId,
    pub offset: u8,
    pub length: u8,
}

impl SubPalette {
    /// The entries it replaces. A length of zero is the whole palette.
    pub fn range(&self) -> std::ops::Range<usize> {
        let start = usize::from(self.offset) * 8;
        start..start + (usize::from(self.length.wrapping_sub(1)) + 1) * 8
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct TextureChange {
    pub part: u8,
    #[wire(with = KindId(base::SURFACE_TEXTURE))]
    pub old: DataId,
    #[wire(with = KindId(base::SURFACE_TEXTURE))]
    pub new: DataId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct PartChange {
    pub part: u8,
    #[wire(with = KindId(base::GFX_OBJ))]
    pub gfx_obj: DataId,
}
