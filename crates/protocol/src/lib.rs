//! The game's messages as types, in both directions.
//!
//! [`ServerMessage`] (with [`GameEvent`] inside it) and [`ClientMessage`] (with [`Action`]) list them all. Each layout
//! is declared once and follows what ACE writes and reads. Whatever decodes encodes back to the same bytes: tables
//! keep their order and bucket count, and flag words keep the bits that have no name. When building a message, leave
//! the flag words and counts at their defaults, as encoding sets them from the fields.
//!
//! [`Message::decode`] is for play, and lets a newer server append fields. [`wire::Wire::from_bytes`] is strict.

mod account;
mod action;
mod allegiance;
mod appraisal;
mod book;
mod chat_room;
mod client;
mod commerce;
mod data;
mod enchantment;
mod event;
mod gameplay_options;
mod house;
mod message;
mod motion;
mod names;
mod object;
mod player;
mod server;
mod social;
mod table;
mod update;

pub use account::*;
pub use action::*;
pub use allegiance::*;
pub use appraisal::*;
pub use book::*;
pub use chat_room::*;
pub use client::*;
pub use commerce::*;
pub use data::*;
pub use enchantment::*;
pub use event::*;
pub use gameplay_options::*;
pub use house::*;
pub use message::*;
pub use motion::*;
pub use names::*;
pub use object::*;
pub use player::*;
pub use server::*;
pub use social::*;
pub use table::*;
pub use update::*;

/// What every file of layouts needs.
mod prelude {
    pub use glam::Vec3;
    pub use serde::Serialize;
    pub use wire::codec::*;
    pub use wire::{CellId, Codec, DataId, ErrorKind, ObjectId, Position, Reader, Result, Wire, WireIn, Writer};

    pub use crate::*;
}
