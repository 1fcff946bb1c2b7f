//! Palettes. A figure's textures index one palette, in which skin, hair and each garment have a range of their own.

use dat::{ColorRange, Palette, PaletteSet};
use glam::{Vec3, vec3};
use wire::DataId;

use super::colour::{ramp, rgb};
use crate::archive::Archive;
use crate::kit::picture::{PALETTE_SIZE, color};

/// Retail's palette for humans.
pub const BASE_PALETTE: DataId = DataId(0x0400_007E);
/// The entries in one ramp.
pub const RAMP: u16 = 32;

/// Where a ramp begins in the palette. The places are those of retail's ranges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Skin = 0,
    /// Within the skin's range, so that it follows the skin.
    Lips = 32,
    Hair = 192,
    Iris = 256,
    Shirt = 320,
    Trousers = 512,
    Girth = 640,
    Bracers = 768,
    Pauldrons = 928,
    Tassets = 1088,
    Greaves = 1216,
    Boots = 1280,
    Gloves = 1344,
    Cloak = 1600,
    Cuirass = 1728,
    Pelt = 1856,
    Hat = 1920,
    /// From black to white, and never dyed.
    Grey = 2016,
}

impl Zone {
    /// The palette entry of a shade from 0 to 1.
    pub fn index(self, shade: f32) -> u16 {
        self as u16 + (shade.clamp(0.0, 1.0) * f32::from(RAMP - 1)).round() as u16
    }

    pub fn range(self) -> ColorRange {
        ColorRange { offset: self as u32, length: RAMP.into() }
    }
}

/// A colour for cloth, metal, hair or eyes, numbered as ACE's palette templates are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dye {
    Blue = 2,
    Brown = 4,
    Green = 8,
    Grey = 9,
    Maroon = 11,
    Purple = 13,
    Red = 14,
    Yellow = 17,
    Copper = 19,
    Silver = 20,
    Gold = 21,
    Aqua = 22,
    Black = 39,
    Tan = 46,
    White = 61,
}

impl Dye {
    #[rustfmt::skip]
    const COLOURS: [(Self, u32); 15] = [
        (Self::Blue, 0x3C6FB8), (Self::Brown, 0x74492C), (Self::Green, 0x4F8A45), (Self::Grey, 0x85858C),
        (Self::Maroon, 0x86303A), (Self::Purple, 0x7450A8), (Self::Red, 0xC8402F), (Self::Yellow, 0xE6BC58),
        (Self::Copper, 0xBC622E), (Self::Silver, 0xB9C3CF), (Self::Gold, 0xE2AC3A), (Self::Aqua, 0x2F948C),
        (Self::Black, 0x36313A), (Self::Tan, 0xC7A274), (Self::White, 0xF0E8D6),
    ];
    /// How bright each palette of a set is.
    const SHADES: [f32; 3] = [1.12, 1.0, 0.78];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::COLOURS.into_iter().map(|(dye, _)| dye)
    }

    pub const fn palette_set(self) -> DataId {
        DataId(0x0F00_0100 + self as u32)
    }

    const fn shade(self, shade: u32) -> DataId {
        DataId(0x0400_0200 + self as u32 * 4 + shade)
    }

    /// The middle shade.
    pub const fn palette(self) -> DataId {
        self.shade(1)
    }
}

/// From fair to dark.
const SKINS: [u32; 8] = [0xF8D2B4, 0xF0C09C, 0xE6B088, 0xD9A070, 0xC2865A, 0xA56C46, 0x855436, 0x64402C];

pub const fn skin_palette(tone: u32) -> DataId {
    DataId(0x0400_0100 + tone)
}

/// Every skin, from fair to dark.
pub const SKIN_SET: DataId = DataId(0x0F00_0001);

/// A palette from a colour for each ramp's start and each shade.
fn palette(id: DataId, colour: impl Fn(u16, f32) -> Vec3) -> Palette {
    let entry = |index: u16| color(colour(index - index % RAMP, f32::from(index % RAMP) / f32::from(RAMP - 1)));
    Palette { id, colors: (0..PALETTE_SIZE as u16).map(entry).collect() }
}

fn skin(hex: u32, start: u16, shade: f32) -> Vec3 {
    ramp(hex, shade) * if start == Zone::Lips as u16 { vec3(0.92, 0.68, 0.68) } else { Vec3::ONE }
}

pub fn add(archive: &mut Archive) {
    archive.add(&palette(BASE_PALETTE, |start, shade| match start {
        _ if start < Zone::Hair as u16 => skin(SKINS[1], start, shade),
        _ if start < Zone::Shirt as u16 => ramp(0x74492C, shade),
        _ if start == Zone::Grey as u16 => rgb(0x241A1E).lerp(rgb(0xFFFCF4), shade),
        _ => ramp(0x9C8A74, shade),
    }));
    for (tone, hex) in (0..).zip(SKINS) {
        archive.add(&palette(skin_palette(tone), |start, shade| skin(hex, start, shade)));
    }
    archive.add(&PaletteSet { id: SKIN_SET, palettes: (0..SKINS.len() as u32).map(skin_palette).collect() });
    for (dye, hex) in Dye::COLOURS {
        for (shade, brightness) in (0..).zip(Dye::SHADES) {
            // The ramp repeats all the way along, so that one palette serves every zone.
            archive.add(&palette(dye.shade(shade), |_, shade| ramp(hex, shade) * brightness));
        }
        archive.add(&PaletteSet { id: dye.palette_set(), palettes: (0..3).map(|shade| dye.shade(shade)).collect() });
    }
}
