//! Objects, how they look and move, and who sees them.

mod describe;
mod errand;
mod look;
pub(crate) mod motion;
mod movement;
mod object;
mod spawn;
mod visibility;

pub(crate) use errand::Errand;
pub(crate) use look::Look;
pub(crate) use object::{Key, Object, Place, Tables};
pub(crate) use spawn::plural_name;
