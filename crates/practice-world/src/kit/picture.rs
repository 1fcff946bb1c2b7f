//! Pictures as records, in the pixel formats that retail uses.

use dat::{Color, Palette, PixelFormat, RenderSurface, SurfaceTexture};
use glam::{Vec2, Vec3, Vec4};
use rustc_hash::FxHashMap;
use wire::DataId;

use crate::archive::{Archive, spare};

pub const PALETTE_SIZE: usize = 2048;
/// In a clip map, indices below this are holes.
const FIRST_SOLID_INDEX: usize = 8;
/// The category of an image, and the type of a flat texture, in retail's files.
pub const IMAGE_CATEGORY: u32 = 6;
pub const FLAT_TEXTURE: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Rgb,
    Rgba,
    LandscapeRgb,
    /// The red channel alone.
    LandscapeAlpha,
    /// With a palette of its own. What is not opaque becomes a clip map's hole.
    Indexed,
    Dxt1,
    Dxt5,
}

pub fn color(colour: Vec3) -> Color {
    Color::from_rgba(bytes(colour.extend(1.0)))
}

fn bytes(colour: Vec4) -> [u8; 4] {
    colour.to_array().map(|channel| (channel * 255.0 + 0.5) as u8)
}

/// The centres of a picture's pixels, row by row, in the unit square.
pub fn pixel_centres(width: u32, height: u32) -> impl Iterator<Item = Vec2> {
    let size = Vec2::new(width as f32, height as f32);
    (0..height).flat_map(move |y| (0..width).map(move |x| Vec2::new(x as f32 + 0.5, y as f32 + 0.5) / size))
}

/// An image whose pixels index a palette.
pub fn indexed(width: u32, height: u32, palette: DataId, indices: impl Iterator<Item = u16>) -> RenderSurface {
    RenderSurface {
        width,
        height,
        format: PixelFormat::INDEX16,
        pixels: indices.flat_map(u16::to_le_bytes).collect(),
        default_palette: Some(palette),
        ..RenderSurface::default()
    }
}

impl Archive {
    /// Paints an image. The record has no id yet.
    pub fn paint(
        &mut self,
        width: u32,
        height: u32,
        encoding: Encoding,
        paint: impl Fn(Vec2) -> Vec4,
    ) -> RenderSurface {
        let pixels: Vec<_> = pixel_centres(width, height).map(|at| bytes(paint(at))).collect();
        let channels = |order: &[usize]| {
            let mut stored = Vec::with_capacity(pixels.len() * order.len());
            for pixel in &pixels {
                for &channel in order {
                    stored.push(pixel[channel]);
                }
            }
            stored
        };
        let compressed = |format: texpresso::Format| {
            let (width, height) = (width as usize, height as usize);
            let mut blocks = vec![0; format.compressed_size(width, height)];
            let params = texpresso::Params { algorithm: texpresso::Algorithm::RangeFit, ..Default::default() };
            format.compress(pixels.as_flattened(), width, height, params, &mut blocks);
            blocks
        };
        let (format, stored) = match encoding {
            Encoding::Rgb => (PixelFormat::R8G8B8, channels(&[2, 1, 0])),
            Encoding::Rgba => (PixelFormat::A8R8G8B8, channels(&[2, 1, 0, 3])),
            Encoding::LandscapeRgb => (PixelFormat::LANDSCAPE_RGB, channels(&[0, 1, 2])),
            Encoding::LandscapeAlpha => (PixelFormat::LANDSCAPE_ALPHA, channels(&[0])),
            Encoding::Dxt1 => (PixelFormat::DXT1, compressed(texpresso::Format::Bc1)),
            Encoding::Dxt5 => (PixelFormat::DXT5, compressed(texpresso::Format::Bc3)),
            Encoding::Indexed => return self.with_own_palette(width, height, &pixels),
        };
        RenderSurface { width, height, format, pixels: stored.into(), ..RenderSurface::default() }
    }

    /// Patterns stay within one colour ramp or two, so their colours fit a palette as they are.
    fn with_own_palette(&mut self, width: u32, height: u32, pixels: &[[u8; 4]]) -> RenderSurface {
        let mut colors = vec![Color::from_rgba(pixels[0]); FIRST_SOLID_INDEX];
        let mut known = FxHashMap::default();
        let id = self.fresh(spare::PALETTE);
        let index = |&pixel: &[u8; 4]| match pixel {
            [.., u8::MAX] => *known.entry(pixel).or_insert_with(|| {
                colors.push(Color::from_rgba(pixel));
                colors.len().min(PALETTE_SIZE) as u16 - 1
            }),
            _ => 0,
        };
        let image = indexed(width, height, id, pixels.iter().map(index));
        colors.resize(PALETTE_SIZE, Color::default());
        self.add(&Palette { id, colors });
        image
    }

    pub fn image(&mut self, image: RenderSurface) -> DataId {
        let id = self.fresh(spare::IMAGE);
        self.add(&RenderSurface { id, category: IMAGE_CATEGORY, ..image });
        id
    }

    /// Files an image as the texture of this id.
    pub fn texture_at(&mut self, id: DataId, image: RenderSurface) {
        let images = vec![self.image(image)];
        self.add(&SurfaceTexture { id, category: 0, texture_type: FLAT_TEXTURE, images });
    }

    pub fn texture(&mut self, image: RenderSurface) -> DataId {
        let id = self.fresh(spare::TEXTURE);
        self.texture_at(id, image);
        id
    }
}
