//! A fixed part of the landscape: a tree, a building, a room's walls, a torch.

use assets::scene::Placed;
use dat::Sphere;
use glam::{Affine3A, Quat, Vec3};
use physics::Animator;
use wire::{DataId, Frame};

use crate::{
    camera::{moved, rigid},
    effects::{Cue, Effects, PARTICLE_REACH},
    list::Style,
    painter::{Painter, Posed},
    store::{Handle, Model, Store},
};

/// Further away than this, nothing moves or burns.
const LIFE_RANGE: f32 = 250.0;
/// A spin is given for each of retail's steps.
const STEPS_A_SECOND: f32 = 30.0;

pub struct Prop {
    setup: DataId,
    model: Handle<Model>,
    /// From the landblock's corner.
    frame: Affine3A,
    scale: f32,
    life: Option<Box<Life>>,
}

/// The default animation and script of a prop that has them.
struct Life {
    animator: Option<Animator>,
    pose: Vec<Frame>,
    effects: Effects,
    stepped_at: f64,
}

impl Prop {
    pub fn all(store: &mut Store, placed: Vec<Placed>) -> Vec<Self> {
        let prop = |placed: Placed| {
            let (setup, model) = (placed.source.id(), store.model(&placed.source.into()));
            Self { setup, model, frame: rigid(placed.frame), scale: placed.scale, life: None }
        };
        placed.into_iter().map(prop).collect()
    }

    pub fn light(&self, painter: &mut Painter, offset: Vec3, indoors: bool, strength: f32) {
        let is_off = self.life.as_ref().is_some_and(|life| life.effects.lights_off);
        if let Some(model) = self.model.get().filter(|model| !model.lights.is_empty() && !is_off) {
            painter.light(Posed::at_rest(model, moved(self.frame, offset), self.scale), indoors, strength);
        }
    }

    /// `offset` leads to its landblock's corner.
    pub fn draw(&mut self, painter: &mut Painter, offset: Vec3, style: &Style) {
        let Some(model) = self.model.complete() else { return };
        let posed = Posed::at_rest(model, moved(self.frame, offset), self.scale);
        let bounds = posed.sphere(model.bounds);
        let is_animated = !(model.default_animation.is_none() && model.default_motion_table.is_none());
        let is_alive = is_animated || !model.default_script.is_none();
        if !is_alive || painter.camera.eye.distance(bounds.origin) > LIFE_RANGE {
            if painter.shows(bounds) {
                painter.draw(posed, &Style { lamps: painter.list.lamps_reaching(bounds, style.indoors), ..*style });
            }
            return;
        }

        let life = self.life.get_or_insert_with(|| {
            let mut effects = Effects::default();
            effects.cue(Cue::Script(model.default_script), painter.now);
            let animator = is_animated.then(|| Animator::new(self.setup, DataId::NONE));
            Box::new(Life { animator, pose: Vec::new(), effects, stepped_at: painter.now })
        });
        let seconds = life.animate(painter);
        if life.effects.spin != Vec3::ZERO {
            let turn = Quat::from_scaled_axis(life.effects.spin * STEPS_A_SECOND * seconds);
            let (_, rotation, origin) = self.frame.to_scale_rotation_translation();
            self.frame = rigid(Frame { origin, rotation: turn * rotation });
        }
        let posed = Posed { pose: &life.pose, scale: life.effects.scale(self.scale, painter.now), ..posed };
        life.effects.advance(painter, posed);
        // An animation may take parts far from where they rest, so they are left to be culled one by one.
        let style = Style { lamps: painter.list.lamps_reaching(bounds, style.indoors), ..*style };
        life.effects.draw(painter, posed, &style);
        if painter.camera.sees(Sphere { radius: bounds.radius + PARTICLE_REACH, ..bounds }) {
            life.effects.draw_particles(painter, posed, &style);
        }
    }
}

impl Life {
    /// Returns the time that has passed.
    fn animate(&mut self, painter: &Painter) -> f32 {
        const LONGEST_STEP: f64 = 0.5;
        let seconds =
            (painter.now - std::mem::replace(&mut self.stepped_at, painter.now)).clamp(0.0, LONGEST_STEP) as f32;
        if let Some(animator) = &mut self.animator {
            animator.advance(seconds, painter.library, |hook| self.effects.cue(Cue::Hook(hook.kind), painter.now));
            self.pose.resize(animator.part_count(), Frame::default());
            animator.pose(0.0, &mut self.pose);
        }
        seconds
    }
}
