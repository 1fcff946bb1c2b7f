//! Every pixel format, to plain RGBA.

use wire::DataId;
use zune_jpeg::{
    JpegDecoder,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use crate::{Absent, Color, Library, Palette, PixelFormat, RenderSurface};

/// The longest side that is decoded. Retail's is 2,048.
const MAX_SIDE: u32 = 4096;
/// In a clip map, palette entries below this are holes.
const CLIPPED_INDICES: usize = 8;

/// Rows from the top, four bytes a pixel, alpha not premultiplied.
#[derive(Clone, Debug, Default, PartialEq, Eq, wire::Wire)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PixelError {
    #[error("pixel format {0} is not supported")]
    Format(u32),
    #[error("an image of {0} by {1} pixels is too large")]
    TooLarge(u32, u32),
    #[error("the image has too few bytes for its size")]
    TooShort,
    #[error("the JPEG image is damaged")]
    Jpeg,
}

impl RenderSurface {
    /// An A8R8G8B8 surface.
    pub fn from_rgba(id: DataId, width: u32, height: u32, rgba: &[u8]) -> Self {
        let pixels: Vec<u8> = rgba.as_chunks().0.iter().flat_map(|&[r, g, b, a]| [b, g, r, a]).collect();
        Self { id, width, height, format: PixelFormat::A8R8G8B8, pixels: pixels.into(), ..Self::default() }
    }

    /// Decodes the pixels. `palette` and `clip_map` matter only to the paletted formats, where an index past the
    /// palette's end is transparent. The two alpha-only formats come out as opaque grey.
    pub fn rgba(&self, palette: &[Color], clip_map: bool) -> Result<Image, PixelError> {
        if self.width > MAX_SIDE || self.height > MAX_SIDE {
            return Err(PixelError::TooLarge(self.width, self.height));
        }
        let indexed = |index: usize| match palette.get(index) {
            Some(color) if !(clip_map && index < CLIPPED_INDICES) => color.rgba(),
            _ => [0; 4],
        };
        let rgba = match self.format {
            PixelFormat::R8G8B8 => self.convert(|[b, g, r]| [r, g, b, 255]),
            PixelFormat::LANDSCAPE_RGB => self.convert(|[r, g, b]| [r, g, b, 255]),
            PixelFormat::A8R8G8B8 => self.convert(|[b, g, r, a]| [r, g, b, a]),
            PixelFormat::X8R8G8B8 => self.convert(|[b, g, r, _]| [r, g, b, 255]),
            PixelFormat::R5G6B5 => self.convert(|p| [channel(p, 11, 5), channel(p, 5, 6), channel(p, 0, 5), 255]),
            PixelFormat::A4R4G4B4 => self.convert(|p| [8, 4, 0, 12].map(|shift| channel(p, shift, 4))),
            PixelFormat::A8 | PixelFormat::LANDSCAPE_ALPHA => self.convert(|[grey]| [grey, grey, grey, 255]),
            PixelFormat::P8 => self.convert(|[index]| indexed(index.into())),
            PixelFormat::INDEX16 => self.convert(|index| indexed(u16::from_le_bytes(index).into())),
            PixelFormat::DXT1 => self.unblock(8, bcdec_rs::bc1),
            PixelFormat::DXT3 => self.unblock(16, bcdec_rs::bc2),
            PixelFormat::DXT5 => self.unblock(16, bcdec_rs::bc3),
            PixelFormat::JPEG => return jpeg(&self.pixels).ok_or(PixelError::Jpeg),
            PixelFormat(other) => return Err(PixelError::Format(other)),
        };
        Ok(Image { width: self.width, height: self.height, rgba: rgba.ok_or(PixelError::TooShort)? })
    }

    fn convert<const N: usize>(&self, pixel: impl Fn([u8; N]) -> [u8; 4]) -> Option<Vec<u8>> {
        let pixels = self.pixels.as_chunks().0.get(..(self.width * self.height) as usize)?;
        Some(pixels.iter().map(|&bytes| pixel(bytes)).collect::<Vec<_>>().into_flattened())
    }

    fn unblock(&self, block_size: usize, decode: fn(&[u8], &mut [u8], usize)) -> Option<Vec<u8>> {
        let (width, height) = (self.width as usize, self.height as usize);
        let across = width.div_ceil(4);
        let blocks = self.pixels.get(..across * height.div_ceil(4) * block_size)?;
        let mut rgba = vec![0; width * height * 4];
        let mut tile = [[0; 16]; 4];
        for (index, block) in blocks.chunks_exact(block_size).enumerate() {
            decode(block, tile.as_flattened_mut(), 16);
            let (x, top) = (index % across * 4, index / across * 4);
            let run = (width - x).min(4) * 4;
            for (y, row) in (top..height).zip(&tile) {
                rgba[(y * width + x) * 4..][..run].copy_from_slice(&row[..run]);
            }
        }
        Some(rgba)
    }
}

/// One channel of a 16-bit pixel, stretched to the full range.
fn channel(pixel: [u8; 2], shift: u32, bits: u32) -> u8 {
    let max = (1 << bits) - 1;
    (((u16::from_le_bytes(pixel) >> shift & max) * 255 + max / 2) / max) as u8
}

/// The stream's own size stands, as the record's is often zero.
fn jpeg(bytes: &[u8]) -> Option<Image> {
    let limited = DecoderOptions::default().set_max_width(MAX_SIDE as usize).set_max_height(MAX_SIDE as usize);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(bytes), limited.jpeg_set_out_colorspace(ColorSpace::RGBA));
    let rgba = decoder.decode().ok()?;
    let info = decoder.info()?;
    let (width, height) = (u32::from(info.width), u32::from(info.height));
    (rgba.len() == (width * height * 4) as usize).then_some(Image { width, height, rgba })
}

impl Library {
    /// An image in its own palette, if it has one.
    pub fn image(&self, id: DataId) -> Result<Image, Absent> {
        let surface = self.get::<RenderSurface>(id)?;
        let palette = surface.default_palette.map(|palette| self.get::<Palette>(palette)).transpose()?;
        surface.rgba(palette.as_ref().map_or(&[], |palette| &palette.colors), false).map_err(|error| {
            log::warn!("RenderSurface {id}: {error}");
            Absent::Missing
        })
    }
}
