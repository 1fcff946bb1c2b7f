//! A scene, a cast and a camera.

use std::sync::LazyLock;

use dat::Library;
use glam::{Quat, Vec3};
use render::{Actor, Cast, Costume, Gpu, Look, ModelKey, Place, Scene, View};
use wire::{CellId, DataId, Frame, ObjectId, Position};

use crate::testbed::{self, FIELD, Rgb, Testbed};

pub const SIZE: [u32; 2] = [160, 120];

pub static GPU: LazyLock<Gpu> = LazyLock::new(open_gpu);

pub fn open_gpu() -> Gpu {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    pollster::block_on(Gpu::open(&instance, None, Some(false))).unwrap()
}

#[derive(Default)]
pub struct Extras(pub Vec<(Actor, Costume)>);

impl Cast for Extras {
    fn actors(&self) -> impl Iterator<Item = Actor> {
        self.0.iter().map(|(actor, _)| *actor)
    }

    fn costume(&self, id: ObjectId) -> Option<Costume> {
        self.0.iter().find(|(actor, _)| actor.id == id).map(|(_, costume)| costume.clone())
    }

    fn pose(&self, _: ObjectId, _: &mut Vec<Frame>) {}
}

pub struct Studio {
    pub library: Library,
    pub scene: Scene,
    pub cast: Extras,
    pub view: View,
    pub now: f64,
}

/// Facing north.
pub fn at(cell: CellId, origin: [f32; 3]) -> Position {
    Position { cell, frame: Frame { origin: origin.into(), rotation: Quat::IDENTITY } }
}

impl Studio {
    /// At noon, 10 m south of [`testbed::STAGE`] and level with it.
    pub fn new(testbed: Testbed) -> Self {
        let eye = at(FIELD.cell(1), (Vec3::from(testbed::STAGE) - Vec3::Y * 10.0).into());
        let view =
            View { server_time: testbed::NOON, distance: 2, fov_y: std::f32::consts::FRAC_PI_2, ..View::new(eye) };
        Self {
            library: testbed.records.into_library(),
            scene: Scene::new(GPU.clone()),
            cast: Extras::default(),
            view,
            now: 100.0,
        }
    }

    pub fn look(&mut self, cell: CellId, from: [f32; 3], to: [f32; 3]) {
        let way = (Vec3::from(to) - Vec3::from(from)).normalize();
        self.view.eye = at(cell, from);
        self.view.eye.frame.rotation =
            physics::land::facing(physics::land::bearing(way)) * Quat::from_rotation_x(way.z.asin());
    }

    pub fn add(&mut self, model: DataId, look: Look, place: Place) -> ObjectId {
        let id = ObjectId(self.cast.0.last().map_or(1, |(actor, _)| actor.id.0 + 1));
        let costume = Costume { model: ModelKey::object(model, look), script_table: None, default_effect: None };
        self.cast.0.push((Actor { id, place, scale: 1.0, opacity: 1.0, shines: true, footing: None }, costume));
        id
    }

    /// Puts a model on the stage, or `away` from it.
    pub fn stage(&mut self, model: DataId, away: [f32; 3]) -> ObjectId {
        let origin = Vec3::from(testbed::STAGE) + Vec3::from(away);
        self.add(model, Look::default(), Place::At(at(FIELD.cell(1), origin.into())))
    }

    /// Without answering any request.
    pub fn compose(&mut self) {
        self.scene.compose(&self.library, &self.view, &self.cast, SIZE, self.now);
    }

    pub fn shoot(&mut self) -> Picture {
        Picture(self.scene.photograph(&self.library, &self.view, &self.cast, SIZE, self.now).unwrap())
    }
}

#[derive(PartialEq)]
pub struct Picture(pub Vec<u8>);

fn is_like(pixel: &[u8; 4], color: Rgb) -> bool {
    pixel.iter().zip(color).all(|(a, b)| a.abs_diff(b) <= 6)
}

impl Picture {
    pub fn at(&self, x: u32, y: u32) -> Rgb {
        let [red, green, blue, _] = self.0.as_chunks().0[(y * SIZE[0] + x) as usize];
        [red, green, blue]
    }

    pub fn middle(&self) -> Rgb {
        self.at(SIZE[0] / 2, SIZE[1] / 2)
    }

    /// Within 6 levels in each channel.
    #[track_caller]
    pub fn expect(&self, [x, y]: [u32; 2], color: Rgb) {
        let [red, green, blue] = self.at(x, y);
        assert!(is_like(&[red, green, blue, 255], color), "({x}, {y}) is {:?}, not {color:?}", self.at(x, y));
    }

    #[track_caller]
    pub fn expect_middle(&self, color: Rgb) {
        self.expect(SIZE.map(|side| side / 2), color);
    }

    pub fn places_of(&self, color: Rgb) -> impl Iterator<Item = [u32; 2]> {
        let found = self.0.as_chunks().0.iter().zip(0..).filter(move |(pixel, _)| is_like(pixel, color));
        found.map(|(_, index)| [index % SIZE[0], index / SIZE[0]])
    }

    pub fn count(&self, color: Rgb) -> usize {
        self.places_of(color).count()
    }

    /// The left, top, right and bottom of the pixels of a colour.
    pub fn extent(&self, color: Rgb) -> Option<[u32; 4]> {
        let boxes = self.places_of(color).map(|[x, y]| [x, y, x + 1, y + 1]);
        boxes.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
    }
}
