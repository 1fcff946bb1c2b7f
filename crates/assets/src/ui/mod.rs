//! The interface: layouts resolved into trees, and the pictures that they show.

mod anchor;
mod cache;
pub mod elements;
mod font;
mod ids;
pub mod image;
mod interface;
mod picture;
mod resolve;
mod tree;

pub use anchor::{Anchor, Anchors, Length, Rect};
pub use cache::Cache;
pub use font::FontMetrics;
pub use ids::{ElementId, Panel, Property, State, Widget, group};
pub use interface::{Interface, InterfaceRequest, resolve};
pub use picture::{ItemIcon, Picture, SpellIcon, effect_tile};
pub use tree::{Element, Look, Media, Properties, Value};
