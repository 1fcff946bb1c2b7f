//! Collision, motion and animation playback, by retail's rules and from the dats alone.
//!
//! A [`World`] holds a [`Body`] for each object and steps them all at a fixed rate. [`land`] and [`scenery`] are the
//! rules of the ground, which whatever draws or builds it must share.

mod animation;
mod body;
mod collision;
mod geometry;
pub mod land;
mod model;
mod motion;
mod pick;
mod scenery;
mod space;
mod steer;
mod world;

pub use self::{
    animation::Animator,
    body::{Body, Description, Kind, Traits},
    motion::{Abilities, Command, Motion, RUNNING_TURN},
    pick::{Candidate, Pointer},
    scenery::{Placed, scenery},
    steer::{Approach, Goal},
    world::{TICK, World},
};
