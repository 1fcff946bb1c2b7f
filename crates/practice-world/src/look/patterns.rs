//! Painted textures, each a colour and an opacity for every point of the unit square, whose Y runs down.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec4, vec2};

use super::colour::{ramp, rgb};
use crate::kit::noise::{cloud, course, ease, facet, hash};

fn opaque(colour: Vec3) -> Vec4 {
    colour.extend(1.0)
}

/// The distance to the nearest edge of a block whose sides are `size`.
fn inset(within: Vec2, size: Vec2) -> f32 {
    (within.min(1.0 - within) * size).min_element()
}

pub fn plaster(hex: u32, at: Vec2) -> Vec4 {
    opaque(ramp(hex, 0.56 + facet(at, 5, 3).lot * 0.09))
}

pub fn masonry(hex: u32, at: Vec2) -> Vec4 {
    let block = course(at, 3, 6, 5);
    let face = 0.46 + block.lot * 0.3 + ease(0.22, 0.08, block.within.y) * 0.12;
    opaque(ramp(hex, 0.16 + (face - 0.16) * ease(0.015, 0.06, inset(block.within, vec2(2.0, 1.0)))))
}

pub fn flagstones(hex: u32, at: Vec2) -> Vec4 {
    let stone = facet(at, 4, 9);
    opaque(ramp(hex, 0.14 + (0.32 + stone.lot * 0.26) * ease(0.008, 0.03, stone.margin)))
}

pub fn planks(hex: u32, at: Vec2) -> Vec4 {
    let plank = course(at, 1, 8, 2);
    let grain = cloud(vec2(at.x, at.y * 12.0), 4, 4) * 0.08;
    opaque(ramp(hex, 0.15 + (0.28 + plank.lot * 0.24 + grain) * ease(0.02, 0.09, inset(plank.within, vec2(8.0, 1.0)))))
}

/// Round-ended tiles, each shadowed by the row above.
pub fn shingles(hex: u32, at: Vec2) -> Vec4 {
    let tile = course(at, 6, 6, 7);
    let side = (tile.within.x - 0.5).abs() * 2.0;
    let gap = ease(-0.06, 0.02, tile.within.y - (1.0 - 0.32 * side.powi(3))).max(ease(0.9, 1.0, side) * 0.6);
    opaque(ramp(hex, (0.36 + tile.within.y * 0.3 + tile.lot * 0.16) * (1.0 - 0.6 * gap)))
}

pub fn thatch(hex: u32, at: Vec2) -> Vec4 {
    let straw = hash((at.x * 40.0) as i32, 0, 1);
    let down = (at.y * 3.0 + straw * 0.16).fract();
    opaque(ramp(hex, 0.34 + down * 0.36 + straw * 0.12))
}

/// Cloth in stripes of a colour and cream.
pub fn stripes(hex: u32, at: Vec2) -> Vec4 {
    opaque(rgb(if (at.x * 2.0).fract() < 0.5 { hex } else { 0xF6EBD0 }))
}

pub fn rug(hex: u32, at: Vec2) -> Vec4 {
    let from_centre = (at - 0.5).abs();
    let (edge, diamond) = (from_centre.max_element(), from_centre.x + from_centre.y);
    let gilded = (0.41..0.45).contains(&edge) || (0.24..0.28).contains(&diamond) || diamond < 0.09;
    opaque(if gilded { rgb(0xE5B95C) } else { ramp(hex, if diamond < 0.24 { 0.3 } else { 0.55 }) })
}

/// Blades of grass, cut out.
pub fn blades(hex: u32, at: Vec2) -> Vec4 {
    let rise = 1.0 - at.y;
    let covered = (0..7).any(|blade| {
        let (root, height) = (0.26 + 0.08 * blade as f32, 0.55 + 0.4 * hash(blade, 0, 6));
        let middle = root + (root - 0.5) * 0.85 * (rise / height).powi(2);
        (at.x - middle).abs() < 0.05 * (1.0 - rise / height)
    });
    ramp(hex, 0.45 + rise * 0.55).extend(f32::from(covered))
}

/// Standing corn, cut out.
pub fn stalks(hex: u32, at: Vec2) -> Vec4 {
    let (lot, across) = (hash((at.x * 12.0) as i32, 0, 13), ((at.x * 12.0).fract() - 0.5).abs());
    let below_tip = at.y - lot * 0.25;
    let width = if below_tip < 0.25 { (below_tip * 4.0 * PI).sin() * 0.45 } else { 0.12 + below_tip * 0.45 };
    ramp(hex, 0.9 - at.y * 0.55 + lot * 0.1).extend(f32::from(below_tip > 0.0 && across < width))
}

/// Grass with flowers of this colour in it.
pub fn blooms(hex: u32, at: Vec2) -> Vec4 {
    let heads = [vec2(0.2, 0.36), vec2(0.47, 0.16), vec2(0.8, 0.3), vec2(0.62, 0.5)];
    match heads.map(|head| head.distance(at)).into_iter().fold(1.0, f32::min) {
        ..0.03 => opaque(rgb(0xF7D558)),
        ..0.095 => opaque(rgb(hex)),
        _ => blades(0x6FA043, at),
    }
}

/// A grille of bars, cut out.
pub fn grille(hex: u32, at: Vec2) -> Vec4 {
    let bar = |along: f32| (along.fract() - 0.5).abs() > 0.38;
    ramp(hex, 0.3 + 0.4 * at.x.fract()).extend(f32::from(bar(at.x * 4.0) || bar(at.y * 4.0)))
}

/// A spot of light with a white heart, on black.
pub fn spark(hex: u32, at: Vec2) -> Vec4 {
    let glow = ease(0.5, 0.0, at.distance(Vec2::splat(0.5)));
    opaque(rgb(hex) * glow * glow + Vec3::splat(glow.powi(9) * 0.7))
}

/// Spiral arms of light round a white heart.
pub fn swirl(hex: u32, at: Vec2) -> Vec4 {
    let (radius, angle) = ((at - 0.5).length() * 2.0, (at - 0.5).to_angle());
    let arms = (0.5 + 0.5 * (angle * 3.0 + radius * 9.0).sin()).powi(2);
    let glow = rgb(hex) * (0.4 + 0.6 * arms) + Vec3::splat(ease(0.5, 0.0, radius) * 0.8 + arms.powi(4) * 0.2);
    glow.extend(ease(0.82 + 0.18 * arms, 0.6, radius) * 0.92)
}

/// A puff with a soft edge.
pub fn puff(hex: u32, at: Vec2) -> Vec4 {
    rgb(hex).extend(ease(0.5, 0.15, at.distance(Vec2::splat(0.5)) + (cloud(at, 4, 8) - 0.5) * 0.15 + 0.07))
}

/// Streaks of rain.
pub fn rain(hex: u32, at: Vec2) -> Vec4 {
    let lot = hash((at.x * 128.0) as i32, 0, 11);
    let along = (at.y + lot * 37.0).fract();
    rgb(hex).extend(if lot < 0.12 && along < 0.16 { along * 3.0 } else { 0.0 })
}

/// Pinpoints of light, on black.
pub fn stars(hex: u32, at: Vec2) -> Vec4 {
    let star = facet(at, 9, 12);
    opaque(rgb(hex) * ease(0.05, 0.01, star.offset.length()) * star.lot)
}

/// Thin streaks of high cloud.
pub fn cirrus(hex: u32, at: Vec2) -> Vec4 {
    let cover = cloud(vec2(at.x, at.y * 2.0), 3, 21) * 0.65 + cloud(vec2(at.x, at.y * 2.0), 8, 22) * 0.35;
    rgb(hex).extend(ease(0.55, 0.85, cover) * 0.5)
}

/// A colour that is clear at the foot and solid at the top.
pub fn zenith(hex: u32, at: Vec2) -> Vec4 {
    rgb(hex).extend(ease(0.0, 1.0, ((0.95 - at.y) / 0.9).max(0.0).powf(0.62)))
}

/// Meadow: broad soft facets, flecked with tufts.
pub fn turf(hex: u32, at: Vec2) -> Vec4 {
    let tuft = facet(at, 14, 32);
    let blade = |lean: f32| {
        let along = Vec2::from_angle(lean).rotate(tuft.offset - vec2(lean * 0.12, 0.0));
        ease(1.0, 0.5, (along / vec2(0.045, 0.15)).length())
    };
    let fleck = if tuft.lot < 0.4 { blade(-0.5).max(blade(0.5)) * (tuft.lot - 0.24).signum() } else { 0.0 };
    opaque(ramp(hex, 0.55 + facet(at, 4, 31).lot * 0.09 + tuft.lot * 0.03 + fleck * 0.13))
}

pub fn sand(hex: u32, at: Vec2) -> Vec4 {
    let ripple = ((at.y * 9.0 + cloud(at, 4, 33) * 1.4) * TAU).sin();
    opaque(ramp(hex, 0.58 + ease(0.2, 0.7, ripple) * 0.04 + facet(at, 3, 34).lot * 0.05))
}

pub fn crag(hex: u32, at: Vec2) -> Vec4 {
    let slab = facet(at, 4, 35);
    opaque(ramp(hex, 0.44 + slab.lot * 0.2 + (slab.offset.x + slab.offset.y).signum() * 0.03))
}

pub fn cobbles(hex: u32, at: Vec2) -> Vec4 {
    let stone = facet(at, 11, 36);
    let top = 0.5 + stone.lot * 0.24 - stone.offset.y * 0.1;
    // Some stones are redder than the rest, and some greyer.
    let cast = Vec3::ONE + Vec3::new(0.035, -0.005, -0.06) * ((stone.lot * 97.0).fract() * 2.0 - 1.0);
    opaque(ramp(hex, 0.4).lerp(ramp(hex, top) * cast, ease(0.02, 0.09, stone.margin)))
}

pub fn furrows(hex: u32, at: Vec2) -> Vec4 {
    let row = (at.x * 8.0).fract();
    opaque(ramp(hex, 0.42 + ease(0.5, 0.2, (row - 0.5).abs()) * 0.24 + facet(at, 12, 37).lot * 0.06))
}

/// Water, netted with light.
pub fn ripples(hex: u32, at: Vec2) -> Vec4 {
    let wave = facet(at + (cloud(at, 6, 39) - 0.5) * 0.06, 4, 38);
    let glint = ease(0.035, 0.005, wave.margin) * ease(0.35, 0.7, cloud(at, 3, 40));
    opaque(ramp(hex, 0.56 + wave.lot * 0.08).lerp(Vec3::ONE, glint * 0.22))
}
