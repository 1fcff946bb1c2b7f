//! Bitmap fonts, drawn from the face that the page uses, so that text there comes out at these very sizes.

use ab_glyph::{Font as _, FontRef, PxScale, ScaleFont};
use dat::{Font, Glyph};
use wire::DataId;

use super::filing::Filing;
use super::picture::Picture;

pub const BODY: u32 = 0x4000_0000;
pub const TITLE: u32 = 0x4000_0001;
pub const SMALL: u32 = 0x4000_0002;

/// The ASCII part of Faustina, under the licence in `web/fonts/OFL.txt`.
pub fn face() -> FontRef<'static> {
    FontRef::try_from_slice(include_bytes!("faustina-ascii.ttf")).expect("the font is sound")
}

/// The scale, from ascent to descent, at which the face is `size` pixels to the em.
pub fn scale(size: f32) -> PxScale {
    let face = face();
    PxScale::from(size * face.height_unscaled() / face.units_per_em().expect("the font is scalable"))
}

pub fn generate(filing: &mut Filing<'_>) {
    for (id, size, height, baseline) in [(BODY, 13.5, 16, 12), (TITLE, 15.5, 18, 14), (SMALL, 12.25, 14, 11)] {
        let face = face().into_scaled(scale(size));
        let mut glyphs = Vec::new();
        let mut strips = Vec::new();
        let mut x = 0;
        for letter in ' '..='~' {
            let width = face.h_advance(face.glyph_id(letter)).round() as u8;
            glyphs.push(Glyph { unicode: letter as u16, x, width, height, ..Glyph::default() });
            let cell = Picture::new(width.into(), height.into());
            strips.push((x, cell.letters(&letter.to_string(), size, (0.0, baseline as f32), 0xFFFFFFFF)));
            x += u16::from(width);
        }
        let atlas = strips
            .iter()
            .fold(Picture::new(x.into(), height.into()), |atlas, (x, strip)| atlas.stamp(strip, (*x).into(), 0));
        let foreground = filing.image(&atlas);
        let (max_height, max_width) = (height.into(), glyphs.iter().map(|glyph| glyph.width.into()).max().unwrap_or(0));
        filing.out.add(&Font {
            id: DataId(id),
            max_height,
            max_width,
            glyphs,
            baseline,
            foreground,
            ..Font::default()
        });
    }
}
