//! The kinds of ground, how they blend, and what grows on them.

use dat::{AlphaMap, LandSurface, Scene, SceneObject, SceneType, TerrainTexture, TerrainType};
use glam::{Vec2, Vec4, vec3};
use wire::{DataId, Frame};

use crate::archive::{Archive, spare};
use crate::kit::noise::{cloud, ease, hash};
use crate::kit::picture::{Encoding, color};
use crate::look::patterns::*;
use crate::look::{Pattern, rgb};
use crate::models::Model::{self, *};
use crate::sound::Surroundings;

/// Numbered as retail's like kinds are, for servers know water by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Crag = 0,
    Grass = 1,
    Woodland = 3,
    Tilth = 5,
    Paving = 7,
    Meadow = 9,
    Sand = 10,
    Snow = 15,
    Pond = 17,
    Shallows = 18,
    DeepSea = 20,
}

/// Each with its pattern, its colour, and how often the pattern repeats across a cell.
const GROUNDS: [(Ground, Pattern, u32, u32); 11] = [
    (Ground::Grass, turf, 0x84B04A, 3),
    (Ground::Crag, crag, 0x9A928E, 1),
    (Ground::Woodland, turf, 0x68A046, 3),
    (Ground::Tilth, furrows, 0x9A6C42, 2),
    (Ground::Paving, cobbles, 0xD4BC98, 7),
    (Ground::Meadow, turf, 0xA2BB52, 3),
    (Ground::Sand, sand, 0xEFD9A0, 2),
    (Ground::Snow, crag, 0xF4F6FC, 1),
    (Ground::Pond, ripples, 0x4AA8B0, 2),
    (Ground::Shallows, ripples, 0x4FC4CC, 1),
    (Ground::DeepSea, ripples, 0x2B8CBE, 1),
];

/// What is scattered round a vertex. Each is an index into the region's scene types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Bare,
    Sea,
    Shore,
    Lawn,
    Pasture,
    Broadleaves,
    Pines,
    Scree,
}

impl Cover {
    pub const ALL: [Self; 8] =
        [Self::Bare, Self::Sea, Self::Shore, Self::Lawn, Self::Pasture, Self::Broadleaves, Self::Pines, Self::Scree];
    /// A terrain type's list of scene types repeats after this many.
    pub const STRIDE: u8 = Self::ALL.len() as u8;

    /// Models, and how many of each a vertex has on average.
    fn mixture(self) -> &'static [(Model, f32)] {
        match self {
            Self::Bare | Self::Sea => &[],
            Self::Shore => &[(Boulder, 0.3), (Stones, 0.6)],
            Self::Lawn => &[(Tuft, 4.0), (Daisies, 1.5), (Poppies, 1.0), (Lupins, 0.5)],
            Self::Pasture => &[
                (Oak, 0.3),
                (Poplar, 0.2),
                (Maple, 0.1),
                (Bush, 0.7),
                (Boulder, 0.15),
                (Tuft, 3.0),
                (Poppies, 1.0),
                (Lupins, 1.0),
            ],
            Self::Broadleaves => {
                &[(Oak, 2.1), (Birch, 1.1), (Maple, 0.6), (Fir, 0.4), (Bush, 0.8), (Toadstools, 0.4), (Tuft, 2.0)]
            }
            Self::Pines => &[(Fir, 2.6), (Boulder, 0.4), (Birch, 0.1)],
            Self::Scree => &[(Boulder, 0.6), (Fir, 0.15)],
        }
    }
}

/// A scene with so many of each model on average, anywhere within half a cell of its vertex.
pub fn scene(archive: &mut Archive, mixture: impl IntoIterator<Item = (DataId, f32)>) -> DataId {
    let chances = mixture.into_iter().flat_map(|(model, average): (DataId, f32)| {
        let chances = (average * 1.4).ceil();
        std::iter::repeat_n((model, average / chances), chances as usize)
    });
    // Retail's displacement puts a scene's objects in a row, so each is given a spot of its own to stray from.
    let objects = (0..).zip(chances).map(|(index, (model, frequency))| SceneObject {
        model,
        frame: Frame {
            origin: vec3(hash(index, 0, model.0), hash(index, 1, model.0), 0.0) * 18.0 - vec3(12.0, 12.0, 0.0),
            ..Frame::default()
        },
        frequency,
        displace_x: 6.0,
        displace_y: 6.0,
        min_scale: 0.8,
        max_scale: 1.35,
        max_rotation: 360.0,
        min_slope: 0.72,
        max_slope: 1.0,
        ..SceneObject::default()
    });
    archive.share(spare::SCENE, Scene { id: DataId::NONE, objects: objects.collect() }, |scene| &mut scene.id)
}

pub fn scene_types(archive: &mut Archive) -> Vec<SceneType> {
    let scene_type = |cover: Cover| {
        let mixture = cover.mixture().iter().map(|&(model, average)| (model.setup(), average));
        let scenes = if mixture.len() == 0 { Vec::new() } else { vec![scene(archive, mixture)] };
        let surroundings = match cover {
            Cover::Sea | Cover::Shore => Surroundings::Shore,
            Cover::Bare | Cover::Lawn | Cover::Pasture => Surroundings::Meadow,
            Cover::Broadleaves | Cover::Pines => Surroundings::Forest,
            Cover::Scree => Surroundings::Heights,
        };
        SceneType { ambience: surroundings as u32, scenes }
    };
    Cover::ALL.map(scene_type).into()
}

/// The entry of [`GROUNDS`] for a terrain type. Those that the island lacks are grass.
fn ground_of(kind: u32) -> usize {
    let kind = if kind == LandSurface::ROAD { Ground::Paving as u32 } else { kind };
    GROUNDS.iter().position(|ground| ground.0 as u32 == kind).unwrap_or_default()
}

pub fn terrain_types() -> Vec<TerrainType> {
    let terrain_type = |kind| {
        let (ground, _, hex, _) = GROUNDS[ground_of(kind)];
        let scene_types = (0..32).map(|scenery| scenery % u32::from(Cover::STRIDE)).collect();
        TerrainType { name: format!("{ground:?}"), color: color(rgb(hex)), scene_types }
    };
    (0..LandSurface::ROAD).map(terrain_type).collect()
}

/// A mask that shows the upper texture where `distance` is under `reach`, with a ragged edge. North is at the top.
fn mask(archive: &mut Archive, code: u32, reach: f32, rag: f32, distance: fn(Vec2) -> f32) -> AlphaMap {
    const SIDE: u32 = 128;
    let texture = archive.fresh(spare::TEXTURE);
    let image = archive.paint(SIDE, SIDE, Encoding::LandscapeAlpha, |at| {
        // The edge is true where it leaves the cell, to meet its neighbour's.
        let inside = ease(0.0, 0.1, at.min(1.0 - at).min_element());
        let wander = (cloud(at, 5, texture.0) - 0.5) + (cloud(at, 14, texture.0) - 0.5) * 0.45;
        Vec4::splat(ease(-0.012, 0.012, distance(at) + wander * rag * inside - reach))
    });
    archive.texture_at(texture, image);
    AlphaMap { code, texture }
}

pub fn land_surface(archive: &mut Archive) -> LandSurface {
    const SIDE: u32 = 256;
    const ROAD: f32 = 0.13;
    // A code has a bit for each corner that shows the upper texture.
    const NORTH_WEST: u32 = 8;
    const WEST: u32 = 9;
    const DIAGONAL: u32 = 10;
    let painted = GROUNDS.map(|(_, pattern, hex, _)| {
        let image = archive.paint(SIDE, SIDE, Encoding::LandscapeRgb, |at| pattern(hex, at));
        archive.texture(image)
    });
    let grain = archive.paint(64, 64, Encoding::Rgba, |at| Vec4::splat(0.4 + 0.2 * cloud(at, 16, 0)).with_w(1.0));
    let detail_texture = archive.texture(grain);
    let texture = |kind| TerrainTexture {
        texture: painted[ground_of(kind)],
        tiling: GROUNDS[ground_of(kind)].3,
        max_vert_bright: 100,
        min_vert_bright: 100,
        max_vert_saturate: 100,
        min_vert_saturate: 100,
        detail_tiling: 4,
        detail_texture,
        ..TerrainTexture::default()
    };
    LandSurface {
        kind: 0,
        base_texture_size: 1024,
        corner_maps: (0..4).map(|_| mask(archive, NORTH_WEST, 0.55, 0.12, Vec2::length)).collect(),
        side_maps: vec![mask(archive, WEST, 0.55, 0.16, |at| at.x)],
        road_maps: vec![
            mask(archive, WEST, ROAD, 0.035, |at| at.x),
            mask(archive, DIAGONAL, ROAD, 0.035, |at| (at.x - at.y).abs()),
            mask(archive, NORTH_WEST, ROAD, 0.035, Vec2::length),
        ],
        textures: (0..=LandSurface::ROAD).map(|kind| (kind, texture(kind))).collect(),
    }
}
