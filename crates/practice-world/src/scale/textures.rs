//! Textures of coloured noise, which compress as badly as retail's photographs do.

use std::io;

use dat::{Palette, PixelFormat, RenderSurface, SurfaceTexture};
use glam::Vec3;
use wire::DataId;

use super::Files;
use crate::archive::{Archive, spare};
use crate::kit::picture::{FLAT_TEXTURE, IMAGE_CATEGORY, PALETTE_SIZE, color};

/// Taken in turn. Their lengths share no factor, so every pairing comes up.
const SIDES: [u32; 7] = [32, 512, 64, 256, 128, 512, 256];
const FORMATS: [PixelFormat; 4] = [PixelFormat::DXT1, PixelFormat::INDEX16, PixelFormat::R8G8B8, PixelFormat::DXT5];

pub struct Textures {
    pub random: fastrand::Rng,
    made: usize,
    /// The bytes of pixels written, and how many images went to the high-res dat.
    pub bytes: usize,
    pub highres: usize,
}

impl Textures {
    pub fn new(seed: u32) -> Self {
        Self { random: fastrand::Rng::with_seed(seed.into()), made: 0, bytes: 0, highres: 0 }
    }

    /// Eight bytes at a time: `base` plus whichever random bits `mask` keeps, in each of a run of words.
    fn noise(&mut self, length: u32, words: &[(u64, u64)]) -> Vec<u8> {
        let mut bytes = vec![0; length as usize];
        for (chunk, (base, mask)) in bytes.chunks_exact_mut(8).zip(words.iter().cycle()) {
            chunk.copy_from_slice(&(base + (self.random.u64(..) & mask)).to_le_bytes());
        }
        bytes
    }

    pub fn image(&mut self, archive: &mut Archive, side: u32, format: PixelFormat, tint: Vec3) -> RenderSurface {
        let dark = color(tint * 0.7);
        let rgb565 = u64::from(dark.red >> 3) << 11 | u64::from(dark.green >> 2) << 5 | u64::from(dark.blue >> 3);
        // The first colour is the brighter, so that no block has holes.
        let block = ((rgb565 + 0x2104) | rgb565 << 16, 0xFFFF_FFFF_18E3_18E3);
        let mut default_palette = None;
        let pixels = match format {
            PixelFormat::DXT1 => self.noise(side * side / 2, &[block]),
            PixelFormat::DXT5 => self.noise(side * side, &[(0xFFFF, 0x6DB6_DB6D_B6DB_0000), block]),
            PixelFormat::INDEX16 => {
                let id = *default_palette.insert(archive.fresh(spare::PALETTE));
                let colors = (0..PALETTE_SIZE).map(|_| color(tint * (0.7 + 0.3 * self.random.f32()))).collect();
                archive.add(&Palette { id, colors });
                self.noise(side * side * 2, &[(0, 0x07FF_07FF_07FF_07FF)])
            }
            _ => {
                let channels = [dark.blue, dark.green, dark.red];
                let word = |first: usize| u64::from_le_bytes(std::array::from_fn(|byte| channels[(first + byte) % 3]));
                self.noise(side * side * 3, &[0, 8, 16].map(|first| (word(first), 0x3F3F_3F3F_3F3F_3F3F)))
            }
        };
        self.bytes += pixels.len();
        let id = archive.fresh(spare::IMAGE);
        RenderSurface {
            id,
            category: IMAGE_CATEGORY,
            width: side,
            height: side,
            format,
            pixels: pixels.into(),
            default_palette,
        }
    }

    /// A new texture near a colour. As in retail, some have their largest image in the high-res dat.
    pub fn next(&mut self, archive: &mut Archive, files: &mut Files, tint: Vec3) -> io::Result<DataId> {
        let (mut side, format) = (SIDES[self.made % SIDES.len()], FORMATS[self.made % FORMATS.len()]);
        let mut images = Vec::new();
        if side >= 256 && self.made.is_multiple_of(5) {
            let image = self.image(archive, side, format, tint);
            files.highres.insert(image.id, &image)?;
            images.push(image.id);
            (side, self.highres) = (side / 2, self.highres + 1);
        }
        let image = self.image(archive, side, format, tint);
        files.portal.insert(image.id, &image)?;
        images.push(image.id);
        self.made += 1;
        let id = archive.fresh(spare::TEXTURE);
        archive.add(&SurfaceTexture { id, category: 0, texture_type: FLAT_TEXTURE, images });
        Ok(id)
    }
}
