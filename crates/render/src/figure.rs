//! One character or creature on a clear background, for a window to show.
//!
//! As in retail it holds still, so it is drawn only when the picture would differ, and is read back for the window to
//! keep. That lets it stack among the windows like any other image, with either backend.

use std::hash::{BuildHasher, BuildHasherDefault};

use assets::scene::ModelKey;
use glam::{Affine3A, FloatExt, Quat, Vec3, Vec4};
use physics::Animator;
use wire::{DataId, Frame};

use crate::{
    camera::Camera,
    gpu::{Attachments, Snapshot},
    list::{DrawList, Style},
    painter::{Painter, Posed},
    store::{Handle, Model},
};

/// Narrow, as a portrait lens is.
const FOV_Y: f32 = 0.45;

#[derive(Clone, Debug, PartialEq)]
pub struct Outfit {
    pub body: ModelKey,
    /// Gives the standing pose. With no id, the setup's own table does.
    pub motion_table: DataId,
    /// By parent location, with their scales relative to the body's.
    pub held: Vec<(u32, ModelKey, f32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    /// Radians from facing the viewer.
    pub turn: f32,
    /// From 0, the whole body, to 1, the head.
    pub zoom: f32,
}

/// A figure's state on one scene.
#[derive(Default)]
pub struct Figure {
    outfit: Option<Outfit>,
    /// The body, then what it holds.
    models: Vec<Handle<Model>>,
    animator: Option<Animator>,
    pose: Vec<Frame>,
    pub(crate) snapshot: Option<Snapshot>,
    pub(crate) attachments: Option<Attachments>,
    /// A hash of what was last drawn.
    drawn: u64,
}

impl Figure {
    /// The size and the RGBA pixels of a new picture, when there is one.
    pub fn take_picture(&mut self) -> Option<([u32; 2], Vec<u8>)> {
        self.snapshot.as_mut().and_then(|snapshot| Some((snapshot.size(), snapshot.take()?)))
    }

    /// Fills the painter's list, unless part of the outfit has yet to come.
    pub(crate) fn paint(
        &mut self,
        painter: &mut Painter,
        outfit: &Outfit,
        framing: Framing,
        size: [u32; 2],
    ) -> Option<()> {
        if self.outfit.as_ref() != Some(outfit) {
            let keys = std::iter::once(&outfit.body).chain(outfit.held.iter().map(|(_, key, _)| key));
            self.models = keys.map(|key| painter.store.model(key)).collect();
            self.animator = Some(Animator::new(outfit.body.source.id(), outfit.motion_table));
            self.outfit = Some(outfit.clone());
        }
        let animator = self.animator.as_mut()?;
        animator.advance(0.0, painter.library, |_| ());
        self.pose.resize(animator.part_count(), Frame::default());
        animator.pose(0.0, &mut self.pose);
        let (body, held) = self.models.split_first().filter(|_| self.models.iter().all(Handle::is_settled))?;

        let frame = Affine3A::from_rotation_z(std::f32::consts::PI + framing.turn);
        let posed = Posed { model: body.get()?, frame, scale: 1.0, pose: &self.pose };
        painter.look_through(Camera::new(eye(posed, framing.zoom, size), FOV_Y, size));
        painter.list.background = Vec4::ZERO;
        let globals = &mut painter.list.globals;
        (globals.to_sun, globals.sun) = (Vec3::new(-0.45, -0.7, 0.55), Vec3::new(0.62, 0.59, 0.53));
        globals.ambient = Vec4::new(0.54, 0.55, 0.6, 0.0);

        painter.draw(posed, &Style::default());
        for (model, &(location, _, scale)) in held.iter().zip(&outfit.held) {
            if let (Some(model), Some(frame)) = (model.get(), posed.hold(location)) {
                painter.draw(Posed::at_rest(model, frame, scale), &Style::default());
            }
        }
        Some(())
    }

    /// Whether a finished list would give another picture than the last.
    pub(crate) fn is_changed(&mut self, list: &DrawList, size: [u32; 2]) -> bool {
        let bytes: [&[u8]; 3] =
            [bytemuck::bytes_of(&list.globals), bytemuck::cast_slice(list.parts()), bytemuck::cast_slice(list.runs())];
        let hash = BuildHasherDefault::<rustc_hash::FxHasher>::default().hash_one((bytes, size));
        std::mem::replace(&mut self.drawn, hash) != hash
    }
}

/// Where the body just fills the picture.
fn eye(posed: Posed, zoom: f32, [width, height]: [u32; 2]) -> Affine3A {
    let corners = posed.parts().flat_map(|(_, part, transform, _)| {
        let corner = move |bits: u32| {
            Vec3::select(glam::BVec3::from([1, 2, 4].map(|bit| bits & bit != 0)), part.half_size, -part.half_size)
        };
        (0..8).map(move |bits| transform.transform_point3(part.bounds.origin + corner(bits)))
    });
    let (low, high, wide) = corners.fold((f32::MAX, f32::MIN, 0.0_f32), |(low, high, wide), corner| {
        (low.min(corner.z), high.max(corner.z), wide.max(corner.truncate().length()))
    });
    let tall = (high - low).max(0.01);
    let whole = tall.max(2.0 * wide * height as f32 / width as f32) * 1.07;
    let (middle, shown) = ((low + tall / 2.0).lerp(high - tall * 0.09, zoom), whole.lerp(tall * 0.24, zoom));
    let distance = shown / 2.0 / (FOV_Y / 2.0).tan() + wide / 2.0;
    let tilt = Quat::from_rotation_x(-0.08);
    Affine3A::from_rotation_translation(tilt, Vec3::Z * middle - tilt * Vec3::Y * distance)
}
