//! Portal space: the dats' own tunnel, or streaks of light while that is on its way or where they have none.

use std::{f32::consts::TAU, sync::Arc};

use assets::{
    scene::{Look, ModelKey},
    ui::group,
};
use dat::Animation;
use glam::{Affine3A, Quat, Vec3, Vec4};

use crate::{
    list::{Paint, Style, color_of},
    painter::{Painter, Posed},
    store::{Handle, Model, Shapes},
};

/// Among the client's own assets.
const SETUP_ROW: u32 = 0x1000_0001;
const ANIMATION_ROW: u32 = 0x1000_0002;
const EYE: Vec3 = Vec3::new(0.24, -2.7, 0.88);
const FRAMES_A_SECOND: f64 = 40.0;

const STREAKS: usize = 220;
const LENGTH: f32 = 70.0;
const VIOLET: Vec3 = Vec3::new(0.55, 0.22, 1.0);
const AZURE: Vec3 = Vec3::new(0.2, 0.55, 1.0);

#[derive(Default)]
pub struct Tunnel(Option<(Handle<Model>, Arc<Animation>)>);

impl Tunnel {
    pub const FOV_Y: f32 = 1.0;

    /// It rolls from side to side.
    pub fn eye(now: f64) -> Affine3A {
        let roll = (now * 0.9).sin() * 1.2 + (now * 0.37).sin() * 2.0;
        Affine3A::from_rotation_translation(Quat::from_rotation_y(roll as f32), EYE)
    }

    pub fn draw(&mut self, painter: &mut Painter) {
        if self.0.is_none() {
            let [setup, animation] = [SETUP_ROW, ANIMATION_ROW].map(|row| painter.library.lookup(group::ASSETS, row));
            if let (Ok(setup), Ok(animation)) = (setup, animation.and_then(|id| painter.library.get(id))) {
                self.0 = Some((painter.store.model(&ModelKey::object(setup, Look::default())), animation));
            }
        }
        painter.list.background = Vec4::new(0.02, 0.01, 0.06, 1.0);
        let Some((model, animation)) =
            self.0.as_ref().and_then(|(model, animation)| Some((model.complete()?, animation)))
        else {
            return draw_streaks(painter);
        };
        let globals = &mut painter.list.globals;
        (globals.to_sun, globals.sun) = (Vec3::new(-0.3, 1.9, -0.65).normalize(), Vec3::splat(2.0));
        globals.ambient = Vec4::splat(0.3);
        let frame = animation.frames.get((painter.now * FRAMES_A_SECOND) as usize % animation.frames.len().max(1));
        let pose = frame.map_or(&[][..], |frame| &frame.parts);
        painter.draw(Posed { model, frame: Affine3A::IDENTITY, scale: 1.0, pose }, &Style::default());
    }
}

fn draw_streaks(painter: &mut Painter) {
    let Shapes { mesh: Some(mesh), glow } = &painter.store.shapes else { return };
    let mut add = |center: Vec3, across: Vec3, along: Vec3, color: Vec3, strength: f32| {
        let corner = EYE + center - (across + along) / 2.0;
        let transform = Affine3A::from_cols(across.into(), along.into(), glam::Vec3A::ZERO, corner.into());
        let paint = Paint::glowing(*glow, color_of(color, strength), true);
        painter.list.add_part(&transform, &Style::default(), 0.0).add(mesh, Shapes::SQUARE, paint);
    };
    for (size, color) in [(70.0, VIOLET * 0.55), (22.0, AZURE), (9.0, Vec3::ONE)] {
        add(Vec3::Y * LENGTH, Vec3::X * size, Vec3::Z * size, color, 1.0);
    }
    // The same streaks in every frame, each further along its lap.
    let mut random = fastrand::Rng::with_seed(0);
    for _ in 0..STREAKS {
        let lap = (random.f64() - painter.now * (0.25 + random.f64() * 0.35)).rem_euclid(1.0) as f32;
        let (sine, cosine) = (random.f32() * TAU + lap * 1.5).sin_cos();
        let center = Vec3::new(cosine, 0.0, sine) * (2.5 + random.f32() * 2.0) + Vec3::Y * (lap * LENGTH - 4.0);
        let across = Vec3::new(-sine, 0.0, cosine) * (0.15 + random.f32().powi(3) * 1.6);
        add(center, across, Vec3::Y * (6.0 + random.f32() * 14.0), VIOLET.lerp(AZURE, random.f32()), 1.0 - lap);
    }
}
