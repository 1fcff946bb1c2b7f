//! Draws the world with wgpu: on WebGPU, on WebGL2, and natively off screen.
//!
//! A [`Scene`] holds what has been built from the dats, and no game state: each frame it is lent a [`View`] and a
//! [`Cast`], such as the game. It asks for what it lacks through [`Scene::next_request`] and draws what it has.
//!
//! A frame is rebuilt from nothing as a flat list: a transform for each visible part, and an entry for each run of
//! up to 16 triangles. All meshes share one table and all textures five arrays, so the vertex shader can follow the
//! list by itself, and the number of draws does not depend on what is in view. Every part is still culled, given its
//! level of detail and sorted on its own, as in retail.

mod camera;
mod cast;
mod effects;
mod figure;
mod gpu;
mod indicator;
mod list;
mod painter;
mod play;
mod scene;
mod store;
mod tunnel;
mod world;

pub use assets::scene::{Built, Look, ModelKey, Request};
pub use cast::{Actor, Cast, Costume, Place};
pub use effects::{Cue, Sound};
pub use figure::{Figure, Framing, Outfit};
pub use gpu::{Gpu, NoGraphics};
pub use indicator::Selection;
pub use scene::{Counters, Scene, View};
