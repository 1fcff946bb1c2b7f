//! The layout of every record, one family to a file.

mod animation;
mod appearance;
mod bsp;
mod cell;
mod character;
mod effect;
mod geometry;
mod hook;
mod input;
mod layout;
mod lookup;
mod magic;
mod property;
mod region;
mod rules;
mod setup;
mod sound;
mod text;
mod texture;

pub use animation::*;
pub use appearance::*;
pub use bsp::*;
pub use cell::*;
pub use character::*;
pub use effect::*;
pub use geometry::*;
pub use hook::*;
pub use input::*;
pub use layout::*;
pub use lookup::*;
pub use magic::*;
pub use property::*;
pub use region::*;
pub use rules::*;
pub use setup::*;
pub use sound::*;
pub use text::*;
pub use texture::*;

/// What every file of layouts needs.
mod prelude {
    pub(super) use glam::{Vec2, Vec3};
    pub(super) use serde::Serialize;
    pub(super) use wire::{CellId, Codec, DataId, Frame, Position, Reader, Wire, WireIn, Writer, codec::*};

    pub(super) use super::{base, property::property_table, *};
    pub(super) use crate::{codecs::*, table::*};
}

/// The first ids of the kinds that are stored shortened.
mod base {
    pub const GFX_OBJ: u32 = 0x0100_0000;
    pub const PALETTE: u32 = 0x0400_0000;
    pub const SURFACE_TEXTURE: u32 = 0x0500_0000;
    pub const SURFACE: u32 = 0x0800_0000;
    pub const ENVIRONMENT: u32 = 0x0D00_0000;
}
