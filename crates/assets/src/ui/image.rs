//! Pixels, and retail's ways of laying one image over another. Its integer arithmetic is kept to the last bit.

use dat::Image;

pub type Pixel = [u8; 4];
/// Takes the pixel beneath, then the one above.
pub type Blend = fn(Pixel, Pixel) -> Pixel;

const WHITE: Pixel = [255; 4];

pub fn pixel_at(image: &Image, x: u32, y: u32) -> Option<Pixel> {
    let index = (x < image.width && y < image.height).then(|| y as usize * image.width as usize + x as usize)?;
    image.rgba.as_chunks().0.get(index).copied()
}

/// Lays `above` at the top left, clipped and never scaled.
pub fn lay(below: &mut Image, above: &Image, blend: Blend) {
    for (index, pixel) in (0..).zip(below.rgba.as_chunks_mut().0) {
        if let Some(above) = pixel_at(above, index % below.width, index / below.width) {
            *pixel = blend(*pixel, above);
        }
    }
}

/// The image as a BMP file, which a browser shows without anything having to be compressed.
pub fn to_bmp(image: &Image) -> Vec<u8> {
    const INFO_HEADER: u32 = 108;
    const START: u32 = 14 + INFO_HEADER;
    const ONE_PLANE_OF_32_BITS: u32 = 32 << 16 | 1;
    const BIT_FIELDS: u32 = 3;
    let (size, top_down) = (image.rgba.len() as u32, image.height.wrapping_neg());
    let header = [START + size, 0, START, INFO_HEADER, image.width, top_down, ONE_PLANE_OF_32_BITS, BIT_FIELDS, size];
    let channel_masks = [0, 8, 16, 24].map(|shift| 0xFF << shift);
    let words = header.into_iter().chain([0; 4]).chain(channel_masks).chain([u32::from_be_bytes(*b"sRGB")]);
    let mut file: Vec<u8> = b"BM".iter().copied().chain(words.flat_map(u32::to_le_bytes)).collect();
    file.resize(START as usize, 0);
    file.extend(&image.rgba);
    // Browsers show a file whose alpha is zero throughout as opaque.
    if let Some(alpha) = file.get_mut(START as usize + 3) {
        *alpha = (*alpha).max(1);
    }
    file
}

pub fn copy(_below: Pixel, above: Pixel) -> Pixel {
    above
}

/// Blends the colour, and leaves the alpha beneath as it is.
pub fn blend_colour(below: Pixel, above: Pixel) -> Pixel {
    let weight = u32::from(above[3]) + 1;
    let channel = |index: usize| match (u32::from(below[index]), u32::from(above[index])) {
        (below, _) if weight == 1 => below as u8,
        (below, above) => (below - ((below * weight) >> 8) + ((above * weight) >> 8)) as u8,
    };
    [channel(0), channel(1), channel(2), below[3]]
}

/// Blends colour and alpha.
pub fn blend_all(below: Pixel, above: Pixel) -> Pixel {
    match (above[3], below[3]) {
        (0, _) => below,
        (255, _) | (_, 0) => above,
        (_, 255) => blend_colour(below, above),
        (alpha, alpha_below) => {
            let (weight, weight_below) = (u32::from(alpha) + 1, u32::from(alpha_below) + 1);
            let total = weight + weight_below - ((weight * weight_below) >> 8);
            let channel = |index: usize| {
                let (below, above) = (f32::from(below[index]), f32::from(above[index]));
                (below - (below - above) * weight as f32 / total as f32).round_ties_even() as u8
            };
            [channel(0), channel(1), channel(2), (total - 1) as u8]
        }
    }
}

/// Puts the pixel above in place of one that is exactly opaque white.
pub fn replace_white(below: Pixel, above: Pixel) -> Pixel {
    if below == WHITE { above } else { below }
}
