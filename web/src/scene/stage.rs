//! The scene on its screen: the frame loop, the requests to the data worker, and recovery from a lost device.

use std::cell::{Cell, RefCell};

use assets::sound::Ears;
use game::{Game, Phase};
use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use super::{figure, screen::Screen, stats::Timings};
use crate::{audio, client, settings};

/// After a loss, a driver may take some seconds to come back.
const REOPEN_TRIES: u32 = 20;
const REOPEN_PAUSE_MS: u32 = 500;
const SCALES: std::ops::RangeInclusive<f32> = 0.1..=2.0;

pub struct Stage {
    pub screen: Screen,
    pub scene: render::Scene,
    /// Tells this scene from those before it, whose replies and figures are no good to it.
    pub generation: u32,
    pub timings: Timings,
    holder: Element,
    failed: RwSignal<bool>,
    next_frame: f64,
}

thread_local! {
    static STAGE: RefCell<Option<Stage>> = const { RefCell::new(None) };
    static GENERATION: Cell<u32> = const { Cell::new(0) };
}

fn next_generation() -> u32 {
    GENERATION.replace(GENERATION.get() + 1)
}

/// `None` while there is no graphics device.
pub fn with<T>(change: impl FnOnce(&mut Stage) -> T) -> Option<T> {
    STAGE.with_borrow_mut(|stage| stage.as_mut().map(change))
}

pub fn open(holder: Element, failed: RwSignal<bool>) {
    spawn_local(async move {
        let tries = if holder.has_child_nodes() { REOPEN_TRIES } else { 1 };
        for tried in 0..tries {
            TimeoutFuture::new(tried.min(1) * REOPEN_PAUSE_MS).await;
            let Some((screen, gpu)) = Screen::open().await else { continue };
            holder.replace_children_with_node_1(&screen.canvas);
            let (scene, generation, timings) = (render::Scene::new(gpu), next_generation(), Timings::default());
            return STAGE.set(Some(Stage { screen, scene, generation, timings, holder, failed, next_frame: 0.0 }));
        }
        failed.set(true);
    });
}

/// `due` is the time of the browser's frame, in seconds.
pub fn frame(due: f64) {
    if let Some(lost) = STAGE.with_borrow_mut(|stage| stage.take_if(|stage| stage.screen.is_lost())) {
        log::warn!("the graphics device was lost; opening another");
        return open(lost.holder, lost.failed);
    }
    let playing = matches!(client::read(Game::phase), Phase::Portal | Phase::World);
    if !(playing || figure::any()) || with(|stage| stage.takes_frame(due)) != Some(true) {
        return;
    }
    let began = browser::now();
    client::tick();
    with(|stage| {
        figure::draw_all(stage);
        client::read(|game| if playing { stage.draw(game) } else { stage.scene.idle(game.now()) });
        stage.send_requests();
        stage.timings.record(browser::now() - began);
    });
}

impl Stage {
    pub fn reset(&mut self) {
        if self.scene.counters().held > 0 {
            self.scene.reset();
            self.generation = next_generation();
        }
    }

    fn takes_frame(&mut self, due: f64) -> bool {
        /// Frames come at the display's pace, and a little early must count as on time.
        const LEEWAY: f64 = 0.002;
        if !self.screen.is_ready() || due + LEEWAY < self.next_frame {
            return false;
        }
        let interval =
            Some(settings::FRAME_RATE.get()).filter(|&cap| cap > 0).map_or(0.0, |cap| f64::from(cap).recip());
        self.next_frame = (self.next_frame + interval).max(due + interval / 2.0);
        true
    }

    fn draw(&mut self, game: &Game) {
        let scale = settings::RENDER_SCALE.get().max(*SCALES.start()).min(*SCALES.end());
        let (size, pixel_ratio) = self.screen.resolution(scale);
        let view = render::View {
            distance: settings::VIEW_DISTANCE.get(),
            server_time: client::net().server_time().unwrap_or_default(),
            pixel_ratio,
            ..render::View::of(game, self.screen.aspect())
        };
        self.scene.compose(game.library(), &view, game, size, game.now());
        self.screen.present(size, |target| self.scene.draw(target));

        let position = view.player.and_then(|id| game.movement().position(id)).filter(|_| !view.in_portal);
        audio::advance(position.map(|position| Ears { position, right: view.eye.frame.rotation * glam::Vec3::X }));
        for sound in self.scene.sounds() {
            let frame = wire::Frame { origin: sound.place, ..Default::default() };
            audio::hook(game, &sound.hook, sound.object, wire::Position { cell: sound.block.cell(1), frame });
        }
    }

    fn send_requests(&mut self) {
        while let Some(request) = self.scene.next_request() {
            let (reply, generation) = (client::data().build(request.clone()), self.generation);
            spawn_local(async move {
                let built = reply.await;
                with(|stage| {
                    if stage.generation == generation {
                        stage.scene.supply(&request, built);
                        // What the reply calls for need not wait for a frame.
                        stage.send_requests();
                    }
                });
            });
        }
        client::data().fetch_wanted();
    }
}
