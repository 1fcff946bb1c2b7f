//! The scene's face to its host.

use assets::{
    Build,
    scene::{Built, Request},
};
use dat::Library;
use glam::{Affine3A, Vec2};
use wire::{LandblockId, ObjectId, Position};

use crate::{
    Cast, Cue, Figure, Framing, Gpu, Outfit, Selection, Sound,
    camera::{Camera, rigid},
    cast::Troupe,
    gpu::{Attachments, Passes, Snapshot},
    indicator::Indicator,
    list::DrawList,
    painter::Painter,
    store::Store,
    tunnel::Tunnel,
    world::World,
};

#[derive(Clone, Copy, Debug)]
pub struct View {
    /// It looks along its Y axis. Its cell must be the one that it is in.
    pub eye: Position,
    /// In radians.
    pub fov_y: f32,
    /// How many rings of landblocks are drawn.
    pub distance: u8,
    /// The server's clock, in seconds, which sets the time of day and the weather.
    pub server_time: f64,
    pub player: Option<ObjectId>,
    pub selection: Option<Selection>,
    /// How many of the target's pixels make one of the interface's.
    pub pixel_ratio: f32,
    /// Shows portal space, while what is round the eye loads.
    pub in_portal: bool,
}

impl View {
    pub fn new(eye: Position) -> Self {
        let (player, selection) = (None, None);
        Self { eye, fov_y: 1.0, distance: 8, server_time: 0.0, player, selection, pixel_ratio: 1.0, in_portal: false }
    }
}

/// Of the last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counters {
    pub draws: u32,
    pub triangles: u32,
    pub parts: u32,
    /// All are made with the scene.
    pub pipelines: u32,
    /// In meshes, textures and the frame's lists.
    pub gpu_bytes: u64,
    /// Landblocks, models, meshes and textures.
    pub held: u32,
    /// Requests that are not yet answered.
    pub outstanding: u32,
    /// Whether everything within a landblock of the eye has come, with at least its small textures.
    pub playable: bool,
}

pub struct Scene {
    studio: Studio,
    passes: Passes,
    attachments: Option<Attachments>,
    world: World,
    troupe: Troupe,
    indicator: Indicator,
    tunnel: Tunnel,
    counters: Counters,
}

/// What a [`Painter`] borrows.
struct Studio {
    store: Store,
    list: DrawList,
    random: fastrand::Rng,
    sounds: Vec<Sound>,
}

impl Studio {
    fn painter<'a>(&'a mut self, library: &'a Library, camera: Camera, origin: LandblockId, now: f64) -> Painter<'a> {
        self.list.clear();
        let Self { store, list, random, sounds } = self;
        let mut painter = Painter { list, store, library, random, sounds, camera, origin, now };
        painter.look_through(camera);
        painter
    }
}

impl Scene {
    pub fn new(gpu: Gpu) -> Self {
        Self {
            passes: Passes::new(&gpu),
            studio: Studio {
                store: Store::new(gpu),
                list: DrawList::new(),
                random: fastrand::Rng::with_seed(0),
                sounds: Vec::new(),
            },
            attachments: None,
            world: World::default(),
            troupe: Troupe::default(),
            indicator: Indicator::default(),
            tunnel: Tunnel::default(),
            counters: Counters::default(),
        }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.studio.store.gpu
    }

    /// Something for the host to have built. It must [`supply`](Self::supply) an answer to each.
    pub fn next_request(&mut self) -> Option<Request> {
        self.studio.store.next_request()
    }

    /// `None` says that the dats lack it.
    pub fn supply(&mut self, request: &Request, built: Option<Built>) {
        self.studio.store.supply(request, built);
    }

    /// Answers every request on the spot, from dats that are at hand. Says whether there were any.
    pub fn build_all(&mut self, library: &Library) -> bool {
        let any = self.studio.store.outstanding() > 0;
        while let Some(request) = self.next_request() {
            self.supply(&request, request.build(library).ok());
        }
        any
    }

    /// Has an actor's costume asked for again.
    pub fn restyle(&mut self, id: ObjectId) {
        self.troupe.restyle(id);
    }

    /// Forgets an actor, so that another of the same id starts afresh.
    pub fn dismiss(&mut self, id: ObjectId) {
        self.troupe.dismiss(id);
    }

    pub fn cue(&mut self, id: ObjectId, cue: Cue, now: f64) {
        self.troupe.cue(id, cue, now);
    }

    /// Forgets all that came from the dats or the server. Requests made before must not be answered.
    pub fn reset(&mut self) {
        (self.troupe, self.world, self.indicator, self.tunnel, self.counters) = Default::default();
        self.studio.store = Store::new(self.gpu().clone());
    }

    /// What scripts sounded in the last frame.
    pub fn sounds(&self) -> &[Sound] {
        &self.studio.sounds
    }

    pub fn counters(&self) -> Counters {
        let store = &self.studio.store;
        Counters {
            pipelines: Passes::PIPELINES as u32,
            gpu_bytes: store.arena.bytes() + store.layers().bytes() + self.passes.bytes(),
            held: store.held() as u32,
            outstanding: store.outstanding() as u32,
            playable: self.world.has_arrived(),
            ..self.counters
        }
    }

    /// Works out a frame of `size` pixels at `now` seconds, for [`draw`](Self::draw). Once the lists have grown to fit,
    /// it allocates only when something new comes into the world.
    pub fn compose(&mut self, library: &Library, view: &View, cast: &impl Cast, size: [u32; 2], now: f64) {
        self.studio.sounds.clear();
        self.studio.store.review(now);
        let camera = Camera::new(rigid(view.eye.frame), view.fov_y, size);
        let painter = &mut self.studio.painter(library, camera, view.eye.cell.landblock(), now);
        self.indicator.prepare(painter);
        if !view.eye.cell.is_none() {
            self.troupe.place(painter, cast);
            self.world.stream(painter, view);
        }
        if view.in_portal || view.eye.cell.is_none() {
            painter.look_through(Camera::new(Tunnel::eye(now), Tunnel::FOV_Y, size));
            self.tunnel.draw(painter);
        } else {
            let sight = self.world.look(painter, view);
            self.world.light(painter, sight);
            self.troupe.light(painter, sight, view.player);
            painter.list.choose_lamps();
            self.troupe.draw(painter, &self.world, sight, view.selection.map(|selection| selection.id));
            self.world.draw(painter, view, sight);
            if let Some(Selection { id, color: Some(color) }) = view.selection
                && let Some(target) = self.troupe.selection_sphere(id)
            {
                self.indicator.draw(painter, target, color, view.pixel_ratio);
            }
        }
        painter.list.finish();
        (self.counters.triangles, self.counters.parts) = (painter.list.triangles(), painter.list.parts().len() as u32);
    }

    /// Draws what was last composed.
    pub fn draw(&mut self, target: &wgpu::TextureView) {
        let Studio { store, list, .. } = &self.studio;
        let size = [target.texture().width(), target.texture().height()];
        let attachments = Attachments::fit(&mut self.attachments, &store.gpu, size);
        self.counters.draws = self.passes.draw(&store.gpu, (&store.arena, store.layers()), list, target, attachments);
    }

    /// Builds all that a view needs from dats that are at hand, and returns its RGBA pixels.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn photograph(
        &mut self,
        library: &Library,
        view: &View,
        cast: &impl Cast,
        size: [u32; 2],
        now: f64,
    ) -> Option<Vec<u8>> {
        // What one frame learns it needs may be asked for only a frame or two later.
        let mut quiet_frames = 0;
        while quiet_frames < 3 {
            self.compose(library, view, cast, size, now);
            quiet_frames = if self.build_all(library) { 0 } else { quiet_frames + 1 };
        }
        self.develop(size)
    }

    /// Draws what was last composed off screen, and waits for its RGBA pixels.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn develop(&mut self, size: [u32; 2]) -> Option<Vec<u8>> {
        let mut snapshot = Snapshot::new(self.gpu(), size);
        self.draw(snapshot.view());
        snapshot.read(self.gpu());
        // Another thread that shares the device may be the one to deliver them, a moment after the wait has ended.
        let mut pixels = None;
        while snapshot.is_reading() {
            self.gpu().device.poll(wgpu::PollType::wait_indefinitely()).ok()?;
            pixels = snapshot.take();
        }
        pixels
    }

    /// Where the middle of an actor was in the last frame, from (0, 0) at the top left to (1, 1).
    pub fn screen_point(&self, id: ObjectId) -> Option<Vec2> {
        let clip = self.studio.list.globals.to_clip * self.troupe.selection_sphere(id)?.origin.extend(1.0);
        (clip.w > 0.0).then(|| Vec2::new(clip.x, -clip.y) / clip.w / 2.0 + 0.5)
    }

    /// Draws a figure if its picture would change; [`Figure::take_picture`] has it a little later. It overwrites what
    /// was composed. Without frames of the world, call [`idle`](Self::idle) in their place.
    pub fn draw_figure(
        &mut self,
        library: &Library,
        figure: &mut Figure,
        outfit: &Outfit,
        framing: Framing,
        size: [u32; 2],
    ) {
        let camera = Camera::new(Affine3A::IDENTITY, 1.0, size);
        let painted =
            figure.paint(&mut self.studio.painter(library, camera, LandblockId(0), 0.0), outfit, framing, size);
        let Studio { store, list, .. } = &mut self.studio;
        list.finish();
        if painted.is_none()
            || figure.snapshot.as_ref().is_some_and(Snapshot::is_reading)
            || !figure.is_changed(list, size)
        {
            return;
        }
        figure.snapshot.take_if(|snapshot| snapshot.size() != size);
        let snapshot = figure.snapshot.get_or_insert_with(|| Snapshot::new(&store.gpu, size));
        let attachments = Attachments::fit(&mut figure.attachments, &store.gpu, size);
        self.passes.draw(&store.gpu, (&store.arena, store.layers()), list, snapshot.view(), attachments);
        snapshot.read(&store.gpu);
    }

    /// Keeps textures streaming, and unused things going, while no world is drawn.
    pub fn idle(&mut self, now: f64) {
        self.studio.store.review(now);
    }
}
