//! One frame, as the shader reads it. Its vectors are kept between frames, so filling it allocates nothing.

use std::ops::Range;

use assets::scene::{Blend, Triangles};
use bytemuck::{Pod, Zeroable};
use dat::{Color, Sphere};
use glam::{Affine3A, IVec2, Mat4, UVec4, Vec2, Vec3, Vec4};

use crate::gpu::{Layer, Span};

const RUN_TRIANGLES: u32 = 16;
pub const RUN_VERTICES: u32 = RUN_TRIANGLES * 3;
pub const BLOCK_VERTICES: u32 = 64 * 6;
/// Three vertices of two entries each.
const TRIANGLE_ENTRIES: u32 = 6;
/// Index zero ends a list of lamps, and so is not used.
const MOST_LAMPS: usize = 63;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Globals {
    pub to_clip: Mat4,
    pub eye: Vec3,
    /// An angle that goes round every few seconds.
    pub ripple: f32,
    pub to_sun: Vec3,
    pub fog_start: f32,
    pub sun: Vec3,
    pub fog_per_metre: f32,
    pub ambient: Vec4,
    pub indoor_ambient: Vec4,
    pub fog: Vec4,
    lamps: [[Vec4; 2]; 64],
    pub ground: [UVec4; 64],
}

#[derive(Clone, Copy)]
pub struct Lamp {
    pub reach: Sphere,
    pub color: Vec3,
    pub intensity: f32,
    /// Fades with distance, not with its square.
    pub far_reaching: bool,
    /// Indoor and outdoor lamps each light their own side of the wall.
    pub indoors: bool,
}

/// Up to eight lamps, by index.
#[derive(Clone, Copy, Default)]
pub struct Lamps([u8; 8]);

/// Each is one draw, or two for the doorways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bin {
    Ground,
    Doorways,
    Solid,
    SolidBeyond,
    Cutout,
    CutoutBeyond,
    Sky,
    Blended,
    Weather,
    Overlay,
}

const BINS: usize = Bin::Overlay as usize + 1;

/// What the frame's doorways lead to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Doorways {
    /// The eye is in one, or none is in view.
    #[default]
    Unused,
    LookingIn,
    LookingOut,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Stratum {
    #[default]
    World,
    /// On the far side of the doorways, and drawn only within them.
    Beyond,
    Doorway,
    Sky,
    Weather,
    /// Its transform leads straight to the screen.
    Overlay,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub stratum: Stratum,
    pub indoors: bool,
    pub highlighted: bool,
    pub lamps: Lamps,
    pub opacity: f32,
    /// If above zero, it replaces the surfaces' own.
    pub luminosity: f32,
    /// How much sunlight it takes.
    pub diffuse: f32,
    /// How far its textures have slid.
    pub scroll: Vec2,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            stratum: Stratum::World,
            indoors: false,
            highlighted: false,
            lamps: Lamps::default(),
            opacity: 1.0,
            luminosity: 0.0,
            diffuse: 1.0,
            scroll: Vec2::ZERO,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Paint {
    pub layer: Option<Layer>,
    pub repeats: bool,
    pub color: Color,
    pub luminosity: f32,
    pub blend: Blend,
}

impl Paint {
    /// Unlit, and blended by its alpha.
    pub fn glowing(layer: Option<Layer>, color: Color, additive: bool) -> Self {
        let blend = Blend::Blended { see_through: true, inverted: false, additive };
        Self { layer, repeats: false, color, luminosity: 1.0, blend }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Part {
    rows: [Vec4; 3],
    lamps: [u8; 8],
    levels: [u8; 4],
    scroll: [u16; 2],
}

pub struct DrawList {
    pub globals: Globals,
    pub background: Vec4,
    pub doorways: Doorways,
    /// Once chosen, those outdoors come first.
    lamps: Vec<Lamp>,
    outdoor_lamps: usize,
    parts: Vec<Part>,
    bins: [Vec<UVec4>; BINS],
    /// For each blended part, its distance and its runs.
    by_depth: Vec<(f32, Range<usize>)>,
    runs: Vec<UVec4>,
    ranges: [Range<u32>; BINS],
    triangles: u32,
}

/// Adds the sections of one part.
pub struct PartEntry<'a> {
    list: &'a mut DrawList,
    style: &'a Style,
    distance: f32,
}

fn byte(level: f32) -> u8 {
    (level * 255.0 + 0.5) as u8
}

fn bits<const N: usize>(flags: [bool; N]) -> u8 {
    flags.into_iter().rev().fold(0, |bits, flag| bits << 1 | u8::from(flag))
}

impl DrawList {
    pub fn new() -> Self {
        Self {
            globals: Globals::zeroed(),
            background: Vec4::ZERO,
            doorways: Doorways::Unused,
            lamps: Vec::new(),
            outdoor_lamps: 0,
            parts: Vec::new(),
            bins: Default::default(),
            by_depth: Vec::new(),
            runs: Vec::new(),
            ranges: Default::default(),
            triangles: 0,
        }
    }

    pub fn clear(&mut self) {
        (self.globals, self.doorways, self.triangles) = (Globals::zeroed(), Doorways::Unused, 0);
        self.lamps.clear();
        self.outdoor_lamps = 0;
        self.parts.clear();
        self.by_depth.clear();
        self.bins.iter_mut().for_each(Vec::clear);
    }

    pub fn add_lamp(&mut self, lamp: Lamp) {
        self.lamps.push(lamp);
    }

    /// Keeps the lamps nearest the eye. Call it between adding lamps and adding what they light.
    pub fn choose_lamps(&mut self) {
        let eye = self.globals.eye;
        let rank = |lamp: &Lamp| if lamp.far_reaching { 0.0 } else { lamp.reach.origin.distance_squared(eye) };
        self.lamps.sort_unstable_by(|a, b| rank(a).total_cmp(&rank(b)));
        self.lamps.truncate(MOST_LAMPS);
        self.lamps.sort_unstable_by(|a, b| a.indoors.cmp(&b.indoors).then(rank(a).total_cmp(&rank(b))));
        self.outdoor_lamps = self.lamps.partition_point(|lamp| !lamp.indoors);
        for (words, lamp) in self.globals.lamps.iter_mut().skip(1).zip(&self.lamps) {
            let intensity = if lamp.far_reaching { -lamp.intensity } else { lamp.intensity };
            *words = [lamp.reach.origin.extend(lamp.reach.radius.recip()), lamp.color.extend(intensity)];
        }
    }

    pub fn lamps_reaching(&self, sphere: Sphere, indoors: bool) -> Lamps {
        let side = if indoors { self.outdoor_lamps..self.lamps.len() } else { 0..self.outdoor_lamps };
        let reaching = side.filter(|&index| touch(self.lamps[index].reach, sphere));
        let mut chosen = Lamps::default();
        chosen.0.iter_mut().zip(reaching).for_each(|(slot, index)| *slot = index as u8 + 1);
        chosen
    }

    pub fn add_ground(&mut self, cells: &Span, blocks_away: IVec2, lamps: Lamps) {
        let (away, lamps) = ((blocks_away + 256).as_uvec2(), u64::from_le_bytes(lamps.0));
        let entry = UVec4::new(cells.first(), away.x | away.y << 16, lamps as u32, (lamps >> 32) as u32);
        self.bins[Bin::Ground as usize].push(entry);
        self.triangles += BLOCK_VERTICES / 3;
    }

    pub fn add_part<'a>(&'a mut self, transform: &Affine3A, style: &'a Style, distance: f32) -> PartEntry<'a> {
        let rows = Mat4::from(*transform).transpose();
        let flags = bits([
            style.indoors,
            style.stratum == Stratum::Sky,
            matches!(style.stratum, Stratum::Sky | Stratum::Weather | Stratum::Overlay),
            style.stratum == Stratum::Overlay,
            style.highlighted,
        ]);
        self.parts.push(Part {
            rows: [rows.x_axis, rows.y_axis, rows.z_axis],
            lamps: style.lamps.0,
            levels: [byte(style.opacity), byte(style.luminosity), byte(style.diffuse), flags],
            scroll: style.scroll.to_array().map(|slid| (slid * 65536.0) as i32 as u16),
        });
        PartEntry { list: self, style, distance }
    }

    /// Lays the bins end to end, with what is blended in order from far to near.
    pub fn finish(&mut self) {
        self.by_depth.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.start.cmp(&b.1.start)));
        self.runs.clear();
        for (index, bin) in self.bins.iter().enumerate() {
            let start = self.runs.len() as u32;
            if index == Bin::Blended as usize {
                self.by_depth.iter().for_each(|(_, runs)| self.runs.extend_from_slice(&bin[runs.clone()]));
            } else {
                self.runs.extend_from_slice(bin);
            }
            self.ranges[index] = start..self.runs.len() as u32;
        }
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn runs(&self) -> &[UVec4] {
        &self.runs
    }

    pub fn range(&self, bin: Bin) -> Range<u32> {
        self.ranges[bin as usize].clone()
    }

    pub fn triangles(&self) -> u32 {
        self.triangles
    }
}

impl PartEntry<'_> {
    pub fn add(&mut self, mesh: &Span, triangles: Triangles, paint: Paint) {
        let beyond = self.style.stratum == Stratum::Beyond;
        let bin = match (self.style.stratum, paint.blend) {
            (Stratum::Doorway, _) => Bin::Doorways,
            (Stratum::Sky, _) => Bin::Sky,
            (Stratum::Weather, _) => Bin::Weather,
            (Stratum::Overlay, _) => Bin::Overlay,
            (_, Blend::Blended { .. }) => Bin::Blended,
            _ if self.style.opacity < 1.0 => Bin::Blended,
            (_, Blend::Solid) if beyond => Bin::SolidBeyond,
            (_, Blend::Solid) => Bin::Solid,
            (_, Blend::Cutout) if beyond => Bin::CutoutBeyond,
            (_, Blend::Cutout) => Bin::Cutout,
        };
        let flags = match paint.blend {
            Blend::Solid => bits([paint.repeats]),
            Blend::Cutout => bits([paint.repeats, true]),
            Blend::Blended { see_through, inverted, additive } => {
                bits([paint.repeats, see_through, inverted, additive])
            }
        };
        let look = Layer::word(paint.layer) | u32::from(flags) << 16 | u32::from(byte(paint.luminosity)) << 24;
        let (part, color) = (self.list.parts.len() as u32 - 1, u32::from_le_bytes(paint.color.rgba()));

        let runs = &mut self.list.bins[bin as usize];
        let start = runs.len();
        runs.extend((0..triangles.count).step_by(RUN_TRIANGLES as usize).map(|done| {
            let first = mesh.first() + (triangles.first + done) * TRIANGLE_ENTRIES;
            UVec4::new(first, part << 5 | (triangles.count - done).min(RUN_TRIANGLES), look, color)
        }));
        if bin == Bin::Blended {
            self.list.by_depth.push((self.distance, start..runs.len()));
        }
        self.list.triangles += triangles.count;
    }
}

pub fn touch(a: Sphere, b: Sphere) -> bool {
    a.origin.distance_squared(b.origin) < (a.radius + b.radius).powi(2)
}

pub fn rgb(color: Color) -> Vec3 {
    Vec3::new(color.red.into(), color.green.into(), color.blue.into()) / 255.0
}

pub fn color_of(rgb: Vec3, alpha: f32) -> Color {
    Color::from_rgba(rgb.extend(alpha).to_array().map(byte))
}
