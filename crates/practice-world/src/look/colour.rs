//! Colours, as red, green and blue from 0 to 1.

use glam::{Vec3, vec3};

pub fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    vec3(red.into(), green.into(), blue.into()) / 255.0
}

/// A colour from its shadow (0) through itself (0.6) to its highlight (1). Shadows lean to plum and highlights to
/// cream, which is what makes the whole world look warm.
pub fn ramp(hex: u32, shade: f32) -> Vec3 {
    const PLAIN: f32 = 0.6;
    let colour = rgb(hex);
    if shade < PLAIN {
        (colour * vec3(0.56, 0.52, 0.6) + vec3(0.03, 0.015, 0.04)).lerp(colour, shade.max(0.0) / PLAIN)
    } else {
        let highlight = (colour * 1.12).lerp(vec3(1.0, 0.96, 0.78), 0.2);
        colour.lerp(highlight, (shade.min(1.0) - PLAIN) / (1.0 - PLAIN))
    }
}
