//! The pieces that windows are built from: slate, leather and brass.

use super::icon::{Icon, SIDE};
use super::ink::*;
use super::picture::{Ink, Picture};

pub const EDGE: Ink = Ink::plain(0x0A0806FF);
pub const SUNKEN: Ink = Ink(0x07080BFF, 0x454D5CFF);
pub const TRIM: Ink = Ink(0xC9A45CFF, 0x6B4E22FF);
pub const CREAM: u32 = 0xF2E8D0FF;
pub const AMBER: u32 = 0xF0CC80FF;
pub const GREY: u32 = 0x7C808AFF;
/// The width of a window's frame.
pub const FRAME: i32 = 5;

/// How a button is to look.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Rest,
    Hovered,
    Pressed,
    Lit,
    Disabled,
}

pub fn slate() -> Picture {
    Picture::new(48, 48).fill(Ink::plain(0x252A34FF)).grain(3)
}

/// Dark glass, for text that floats over the world.
pub fn smoke() -> Picture {
    Picture::new(8, 8).fill(Ink::plain(0x0C0F15D0))
}

pub fn well(width: i32, height: i32) -> Picture {
    Picture::new(width, height).fill(Ink(0x0F1217FF, 0x181C24FF)).bevel(0, SUNKEN)
}

/// A stitched strip that tiles sideways.
pub fn leather(height: i32) -> Picture {
    let strip = Picture::new(48, height).fill(Ink(0x5E3A22FF, 0x382114FF)).grain(4);
    (0..8)
        .fold(strip, |strip, stitch| {
            let thread = Ink::plain(0xD8B07850);
            strip.band([6 * stitch, 2, 3, 1], thread).band([6 * stitch, height - 5, 3, 1], thread)
        })
        .band([0, height - 2, 48, 1], Ink::plain(0xA88444FF))
        .band([0, height - 1, 48, 1], EDGE)
}

/// A length of frame, lying flat.
pub fn rail() -> Picture {
    let rows = [0x0A0806FF, 0xD8B870FF, 0x9A7436FF, 0x54391AFF, 0x0A0806FF];
    (0..).zip(rows).fold(Picture::new(16, FRAME), |rail, (y, colour)| rail.band([0, y, 16, 1], Ink::plain(colour)))
}

/// A corner of a frame, brighter while the window can be moved.
pub fn stud(bright: bool) -> Picture {
    Picture::new(FRAME, FRAME).fill(if bright { GOLD } else { TRIM }).bevel(0, Ink(0x2A1C0CFF, 0x0A0806FF))
}

pub fn plate(width: i32, height: i32, mood: Mood) -> Picture {
    let (face, trim) = match mood {
        Mood::Rest => (Ink(0x465062FF, 0x262C38FF), Ink(0x9C8048FF, 0x54401EFF)),
        Mood::Hovered => (Ink(0x5C6A82FF, 0x343C4CFF), Ink(0xF0D088FF, 0x96682AFF)),
        Mood::Pressed => (Ink(0x1A1E28FF, 0x303848FF), Ink(0x54401EFF, 0xC9A45CFF)),
        Mood::Lit => (Ink(0x96602AFF, 0x54301AFF), Ink(0xFFE8A0FF, 0xB8863AFF)),
        Mood::Disabled => (Ink(0x2C3038FF, 0x22252CFF), Ink(0x4A4A4AFF, 0x303030FF)),
    };
    Picture::new(width, height).fill(face).bevel(0, EDGE).bevel(1, trim)
}

/// A plate with a picture in its middle.
pub fn badge(width: i32, height: i32, mood: Mood, face: &Picture) -> Picture {
    let (face_width, face_height) = face.size();
    let sunk = i32::from(mood == Mood::Pressed);
    let face = if mood == Mood::Disabled { face.clone().monochrome(0x70747CC0) } else { face.clone() };
    plate(width, height, mood).stamp(&face, (width - face_width) / 2, (height - face_height) / 2 + sunk)
}

/// A small brass sign, drawn on the icons' grid.
pub fn glyph(side: i32, shape: &str) -> Picture {
    Picture::new(side, side).emblem(&[(Ink(0xFFF0C0FF, 0xD8A850FF), shape)], side)
}

pub fn socket() -> Picture {
    Picture::new(SIDE, SIDE).fill(Ink(0x12151BFF, 0x1C212AFF)).bevel(0, Ink(0x07080BFF, 0x3A4250FF))
}

/// A socket that shows what belongs in it.
pub fn socket_for(icon: Icon, tint: u32) -> Picture {
    socket().bevel(0, Ink(0x4A381AFF, 0x8C7038FF)).stamp(&icon.bare(26).monochrome(tint), 3, 3)
}

/// A meter's fill: `width` across, shaded like a glass tube.
pub fn tube(width: i32, height: i32, ink: Ink) -> Picture {
    Picture::new(width, height)
        .fill(ink)
        .band([0, 1, width, height / 3], Ink(0xFFFFFF48, 0xFFFFFF08))
        .band([0, height - 1, width, 1], EDGE)
}

pub fn digit(number: i32, colour: u32) -> Picture {
    Picture::new(SIDE, SIDE).letters(&number.to_string(), 12.0, (3.0, 11.0), colour)
}
