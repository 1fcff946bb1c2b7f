//! The strips of eyes, nose and mouth that a character chooses among.

use glam::{Vec2, vec2};
use wire::DataId;

use super::Material;
use super::dyes::{BASE_PALETTE, Zone};
use crate::archive::Archive;
use crate::kit::picture::{indexed, pixel_centres};

/// How many there are of each strip.
pub const VARIANTS: u32 = 4;
pub const STRIPS: [Material; 3] = [Material::Eyes, Material::Nose, Material::Mouth];
const PLAIN_SKIN: f32 = 0.6;

/// The texture of one variant of a strip. The first is the one that heads are modelled with.
pub fn strip_texture(strip: Material, variant: u32) -> DataId {
    if variant == 0 { strip.texture() } else { DataId(0x0500_0400 + strip as u32 * VARIANTS + variant) }
}

/// 1 on the edge of an ellipse, and less inside.
fn oval(at: Vec2, centre: Vec2, radii: Vec2) -> f32 {
    ((at - centre) / radii).length()
}

fn eyes(at: Vec2, variant: usize) -> Option<u16> {
    let (openness, slant, brow) =
        [(0.2, 0.0, 0.05), (0.23, 0.5, 0.032), (0.15, -0.9, 0.06), (0.18, 1.1, 0.04)][variant];
    let centre = vec2(0.2, 0.66);
    let eye = oval(at, centre, vec2(0.1, openness));
    let iris = oval(at, centre - vec2(0.01, 0.0), vec2(0.058, 0.19));
    let brow_line = 0.24 + (at.x - centre.x) * slant * 0.5 + (at.x - centre.x).powi(2) * 5.0;
    match () {
        _ if (0.09..0.33).contains(&at.x) && (at.y - brow_line).abs() < brow => Some(Zone::Hair.index(0.25)),
        _ if (0.85..1.15).contains(&eye) && at.y < centre.y => Some(Zone::Grey.index(0.0)),
        _ if eye > 1.0 => None,
        _ if iris < 0.5 => Some(Zone::Grey.index(0.0)),
        _ if iris < 1.0 => Some(Zone::Iris.index(at.y - 0.2)),
        _ => Some(Zone::Grey.index(0.95)),
    }
}

fn nose(at: Vec2, variant: usize) -> Option<u16> {
    let cheek = oval(at, vec2(0.27, 0.5), vec2(0.1, 0.45)) < 1.0;
    let freckle = ((at.x * 64.0) as u32 * 3 + (at.y * 32.0) as u32 / 3 * 7).is_multiple_of(11);
    let shade = match variant {
        1 if cheek => return Some(Zone::Lips.index(1.0)),
        2 if cheek && freckle => 0.3,
        3 if (at.x - 0.12 - at.y * 0.06).abs() < 0.012 => 0.4,
        _ if oval(at, vec2(0.0, 0.8), vec2(0.08, 0.3)) < 1.0 => 0.45,
        _ => return None,
    };
    Some(Zone::Skin.index(shade))
}

fn mouth(at: Vec2, variant: usize) -> Option<u16> {
    let (width, smile, fullness) = [(0.13, 6.0, 0.1), (0.11, 5.0, 0.2), (0.13, -3.0, 0.08), (0.16, 9.0, 0.14)][variant];
    let below = at.y - (0.4 - smile * at.x * at.x);
    match () {
        _ if at.x > width => None,
        _ if below.abs() < 0.04 => Some(Zone::Lips.index(0.05)),
        _ => ((below - 0.03).abs() < fullness * (1.0 - (at.x / width).powi(2))).then(|| Zone::Lips.index(0.6)),
    }
}

pub fn add(archive: &mut Archive) {
    const SIZE: (u32, u32) = (64, 32);
    for (strip, paint) in STRIPS.into_iter().zip([eyes, nose, mouth]) {
        for variant in 0..VARIANTS {
            // Each painter draws the half of the face from the middle outward.
            let index = |at: Vec2| paint(vec2((at.x - 0.5).abs(), at.y), variant as usize);
            let indices = pixel_centres(SIZE.0, SIZE.1).map(|at| index(at).unwrap_or(Zone::Skin.index(PLAIN_SKIN)));
            archive.texture_at(strip_texture(strip, variant), indexed(SIZE.0, SIZE.1, BASE_PALETTE, indices));
        }
    }
}
