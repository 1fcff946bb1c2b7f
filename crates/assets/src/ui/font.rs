//! Retail's boxes were sized for its bitmap fonts. The page draws real text in one bundled face, at whatever size
//! makes that face no wider than the dat font.

use dat::Font;
use wire::Wire;

/// Ordinary label text, and its width in ems in the face under `web/fonts`.
const SAMPLE: &str = "Contents of Backpack 120/345 Inventory Burden Health";
const SAMPLE_EMS: f32 = 23.44;
/// From the top of that face's tallest letters to the foot of its lowest.
const LETTER_EMS: f32 = 1.1;

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Wire)]
pub struct FontMetrics {
    pub size: f32,
    pub line_height: u32,
}

impl FontMetrics {
    pub fn of(font: &Font) -> Self {
        let advance = |letter| {
            let glyph = font.glyphs.iter().find(|glyph| glyph.unicode == letter)?;
            Some(f32::from(glyph.before) + f32::from(glyph.width) + f32::from(glyph.after))
        };
        let by_height = font.max_height as f32 / LETTER_EMS;
        let by_width =
            SAMPLE.encode_utf16().map(advance).sum::<Option<f32>>().map_or(by_height, |width| width / SAMPLE_EMS);
        Self { size: (by_width.min(by_height) * 4.0).floor() / 4.0, line_height: font.max_height }
    }
}
