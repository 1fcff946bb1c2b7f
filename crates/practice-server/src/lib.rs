//! A small game server that answers as ACE does, for play and for tests.
//!
//! [`Server`] has no sockets or clock: messages and the time go in, and messages come out, in ACE's order and with its
//! delays and oddities. [`start`] runs one on real UDP. Nothing is saved: accounts last as long as the process.
//!
//! Each file adds one feature's methods to [`Server`]. A handler returns [`Done`], so that `?` abandons a request about
//! something that has gone.

mod account;
mod character;
mod combat;
mod commands;
mod company;
mod dispatch;
mod host;
mod items;
mod post;
mod server;
mod world;

pub use account::ClientId;
pub use host::{Running, start};
pub use server::Server;

/// `None` when a handler gave up, having said whatever ACE would.
type Done = Option<()>;

/// The error of the first condition that does not hold.
fn first_unmet<E>(conditions: impl IntoIterator<Item = (bool, E)>) -> Result<(), E> {
    conditions.into_iter().find(|(met, _)| !met).map_or(Ok(()), |(_, error)| Err(error))
}

mod prelude {
    pub use std::collections::{BTreeMap, BTreeSet};

    pub use glam::Vec3;
    pub use physics::{Command, land};
    pub use practice_world::{Kind, Lot, Template, template};
    pub use protocol::*;
    pub use wire::{DataId, ObjectId, Position};

    pub(crate) use crate::character::{Character, Player, Pool};
    pub(crate) use crate::world::{Object, Place, motion};
    pub(crate) use crate::{ClientId, Done, Server, first_unmet};
}
