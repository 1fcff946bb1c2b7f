//! Images to dyed, square, mipmapped RGBA.

use std::sync::Arc;

use bytes::Bytes;
use dat::{Absent, Color, Library, Optional, Palette, Preview, RenderSurface, SubPalette, SurfaceTexture};
use wire::{DataId, Wire};

use super::mipmap::Pixels;

/// A palette, with stretches of other palettes laid over it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Wire)]
pub struct Dye {
    /// No id leaves the image its own.
    pub base: DataId,
    /// A palette, and the start and end of the entries taken from it.
    pub ranges: Vec<(DataId, u16, u16)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum Usage {
    Plain,
    /// The first few palette entries are holes.
    ClipMap,
    /// An interface image, reduced to its brightness for tinting. It is padded to a square, not stretched.
    Sprite,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Wire)]
pub struct TextureKey {
    /// A [`SurfaceTexture`], or for a sprite a [`RenderSurface`].
    pub id: DataId,
    pub usage: Usage,
    pub dye: Dye,
}

impl TextureKey {
    pub fn new(id: DataId, usage: Usage) -> Self {
        Self { id, usage, dye: Dye::default() }
    }

    pub(super) fn is_paletted(&self, library: &Library) -> Result<bool, Absent> {
        Ok(self.previews(library)?.iter().any(|(_, preview)| preview.image.format.is_paletted()))
    }

    /// Of the images that the dats have, largest first.
    fn previews(&self, library: &Library) -> Result<Vec<(DataId, Arc<Preview>)>, Absent> {
        let ids = library.get::<SurfaceTexture>(self.id)?.images.clone();
        let previews = library.get_each::<Preview>(ids.iter().copied())?;
        Ok(ids.into_iter().zip(previews).filter_map(|(id, preview)| Some((id, preview?))).collect())
    }

    fn decode(&self, library: &Library, image: &RenderSurface) -> Result<Pixels, Absent> {
        let palette = image.default_palette.map(|own| self.dye.colors(library, own)).transpose()?.unwrap_or_default();
        let decoded = image.rgba(&palette, self.usage == Usage::ClipMap).map_err(|error| {
            log::warn!("RenderSurface {}: {error}", image.id);
            Absent::Missing
        })?;
        Pixels::new(&decoded).ok_or(Absent::Missing)
    }
}

impl Dye {
    pub fn new(base: DataId, ranges: impl Iterator<Item = SubPalette>) -> Self {
        Self { base, ranges: ranges.map(|it| (it.palette, it.range().start as u16, it.range().end as u16)).collect() }
    }

    fn colors(&self, library: &Library, own: DataId) -> Result<Vec<Color>, Absent> {
        let overlays = library.get_each::<Palette>(self.ranges.iter().map(|&(palette, ..)| palette));
        let base = library.get::<Palette>(self.base).optional()?.map_or_else(|| library.get(own), Ok)?;
        let mut colors = base.colors.clone();
        for (overlay, &(_, start, end)) in overlays?.iter().zip(&self.ranges) {
            let pairs = colors.iter_mut().zip(overlay.iter().flat_map(|palette| &palette.colors));
            pairs.take(end.into()).skip(start.into()).for_each(|(color, new)| *color = *new);
        }
        Ok(colors)
    }
}

#[derive(Clone, Debug, Wire)]
pub struct Texture {
    /// A power of two.
    pub side: u32,
    /// The width and height of the finest image that the dats have.
    pub size: [u32; 2],
    /// RGBA, from `side` square down to one pixel.
    pub mips: Bytes,
}

impl Texture {
    /// The smallest side. Up to it, the full image is not fetched.
    pub const PREVIEW_SIDE: u32 = Preview::SIDE;
    const LARGEST_SPRITE: u32 = 128;

    pub(super) fn build(library: &Library, key: &TextureKey, most: u32) -> Result<Self, Absent> {
        let side_for =
            |size: [u32; 2], most: u32| size[0].max(size[1]).min(most).max(Self::PREVIEW_SIDE).next_power_of_two();
        if key.usage == Usage::Sprite {
            let pixels = key.decode(library, &*library.get(key.id)?)?;
            let (size, side) = (pixels.size(), side_for(pixels.size(), Self::LARGEST_SPRITE));
            return Ok(Self { side, size, mips: pixels.brightness_on_square(side).mips(true).into() });
        }
        let previews = key.previews(library)?;
        let finest = previews.first().ok_or(Absent::Missing)?;
        let size = [finest.1.width, finest.1.height];
        let side = side_for(size, most);
        let enough = previews.iter().rev().find(|(_, preview)| preview.width.max(preview.height) >= side);
        let (id, preview) = enough.unwrap_or(finest);
        let pixels = if side == Self::PREVIEW_SIDE {
            key.decode(library, &preview.image)?
        } else {
            key.decode(library, &*library.get(*id)?)?
        };
        Ok(Self { side, size, mips: pixels.squared(side).mips(key.usage == Usage::ClipMap).into() })
    }
}
