//! All that has been built from the dats, and the requests for what has not.

mod cache;
mod model;
mod shapes;
mod textures;

use std::{cell::RefCell, collections::VecDeque};

use assets::scene::{self, Built, MeshKey, ModelKey, Request, TextureKey};
use wire::LandblockId;

use cache::Cache;
pub use cache::Handle;
pub use model::{Mesh, Model, Part};
pub use shapes::Shapes;
pub use textures::Texture;
use textures::Textures;

use crate::{
    gpu::{Arena, Gpu, Layers},
    world::{GroundTexture, Interior, Prop, Terrain},
};

/// Many, as the records of all running requests are fetched together.
const MOST_RUNNING: usize = 400;
/// Few, as each costs the page an upload of up to 1.4 MB.
const MOST_REFINING: usize = 6;
const SECONDS_BETWEEN_SWEEPS: f64 = 4.0;

pub struct Store {
    pub gpu: Gpu,
    pub arena: Arena,
    pub shapes: Shapes,
    textures: Textures,
    meshes: Cache<MeshKey, Mesh>,
    models: Cache<ModelKey, Model>,
    ground: Cache<(), Vec<GroundTexture>>,
    terrain: Cache<LandblockId, Terrain>,
    statics: Cache<LandblockId, RefCell<Vec<Prop>>>,
    interiors: Cache<LandblockId, RefCell<Interior>>,
    waiting: VecDeque<Request>,
    running: usize,
    /// Requests for finer textures, waiting or running.
    refining: usize,
    swept_at: f64,
}

impl Store {
    pub fn new(gpu: Gpu) -> Self {
        let (mut arena, mut textures) = (Arena::new(&gpu), Textures::new(&gpu));
        Self {
            shapes: Shapes::new(&gpu, &mut arena, &mut textures.layers),
            gpu,
            arena,
            textures,
            meshes: Cache::default(),
            models: Cache::default(),
            ground: Cache::default(),
            terrain: Cache::default(),
            statics: Cache::default(),
            interiors: Cache::default(),
            waiting: VecDeque::new(),
            running: 0,
            refining: 0,
            swept_at: 0.0,
        }
    }

    pub fn texture(&mut self, key: &TextureKey) -> Handle<Texture> {
        let side = scene::Texture::PREVIEW_SIDE;
        self.textures.cache.handle(key, || self.waiting.push_back(Request::Texture { key: key.clone(), side }))
    }

    fn mesh(&mut self, key: MeshKey) -> Handle<Mesh> {
        self.meshes.handle(&key, || self.waiting.push_back(Request::Mesh(key)))
    }

    pub fn model(&mut self, key: &ModelKey) -> Handle<Model> {
        self.models.handle(key, || self.waiting.push_back(Request::Model(key.clone())))
    }

    pub fn ground(&mut self) -> Handle<Vec<GroundTexture>> {
        self.ground.handle(&(), || self.waiting.push_front(Request::Ground))
    }

    pub fn terrain(&mut self, block: LandblockId, near: bool) -> Handle<Terrain> {
        self.terrain.handle(&block, || self.waiting.push_back(Request::Terrain { block, near }))
    }

    pub fn statics(&mut self, block: LandblockId, near: bool) -> Handle<RefCell<Vec<Prop>>> {
        self.statics.handle(&block, || self.waiting.push_back(Request::Statics { block, near }))
    }

    pub fn interior(&mut self, block: LandblockId) -> Handle<RefCell<Interior>> {
        self.interiors.handle(&block, || self.waiting.push_back(Request::Interior(block)))
    }

    pub fn next_request(&mut self) -> Option<Request> {
        let request = (self.running < MOST_RUNNING).then(|| self.waiting.pop_front())??;
        self.running += 1;
        Some(request)
    }

    pub fn supply(&mut self, request: &Request, built: Option<Built>) {
        self.running = self.running.saturating_sub(1);
        // Turns the reply into what is kept. A reply of another kind counts as none.
        macro_rules! keep {
            ($cache:ident[$key:expr], $kind:ident($built:ident) => $kept:expr) => {{
                let kept = if let Some(Built::$kind($built)) = built { $kept } else { None };
                self.$cache.answer($key, kept);
            }};
        }
        match request {
            Request::Ground => keep!(ground[&()], Ground(all) => {
                Some(all.into_iter().map(|built| GroundTexture::new(self, built)).collect())
            }),
            Request::Terrain { block, .. } => keep!(terrain[block], Terrain(built) => Terrain::new(self, &built)),
            Request::Statics { block, .. } => keep!(statics[block], Statics(all) => Some(Prop::all(self, all).into())),
            Request::Interior(block) => {
                keep!(interiors[block], Interior(built) => Some(Interior::new(self, built).into()))
            }
            Request::Model(key) => keep!(models[key], Model(built) => Some(Model::new(self, built))),
            Request::Mesh(key) => keep!(meshes[key], Mesh(built) => {
                self.arena.add(&self.gpu, &built.vertices).map(|span| Mesh { span, sections: built.sections })
            }),
            Request::Texture { key, side } => {
                self.refining = self.refining.saturating_sub((*side > scene::Texture::PREVIEW_SIDE).into());
                let image = if let Some(Built::Texture(image)) = built { Some(image) } else { None };
                self.textures.supply(&self.gpu, key, image);
            }
        }
    }

    /// Requests that are not yet answered.
    pub fn outstanding(&self) -> usize {
        self.waiting.len() + self.running
    }

    /// Whether something is missing from the picture, and not merely blurred.
    pub fn is_loading(&self) -> bool {
        self.outstanding() > self.refining
    }

    /// Call once a frame.
    pub fn review(&mut self, now: f64) {
        let loading = self.is_loading();
        self.textures.review(&self.gpu, now, |request| {
            let taken = !loading && self.refining < MOST_REFINING;
            if taken {
                self.refining += 1;
                self.waiting.push_back(request());
            }
            taken
        });
        if (now - self.swept_at).abs() > SECONDS_BETWEEN_SWEEPS {
            self.swept_at = now;
            self.terrain.sweep(|_| ());
            self.statics.sweep(|_| ());
            self.interiors.sweep(|_| ());
            self.models.sweep(|_| ());
            self.meshes.sweep(|_| ());
            self.textures.sweep();
        }
    }

    pub fn layers(&self) -> &Layers {
        &self.textures.layers
    }

    /// Landblocks, models, meshes and textures.
    pub fn held(&self) -> usize {
        let blocks = self.terrain.len() + self.statics.len() + self.interiors.len();
        blocks + self.models.len() + self.meshes.len() + self.textures.cache.len()
    }
}
