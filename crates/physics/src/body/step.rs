//! One tick of one body, in three parts, as it must see the other bodies while it moves: it plans a move, the move is
//! made against the world, and the body takes the result.

use dat::{Absent, Hook, HookKind, Library};
use glam::{Quat, Vec3, Vec3Swizzles};
use wire::Position;

use super::{Body, Footing, Kind, Traits};
use crate::{
    TICK,
    collision::{Figure, Mover},
    geometry::Sphere,
    land, model,
    motion::GRAVITY,
    space::{Locale, Space},
    steer::Mark,
};

/// The share of its speed that a skidding body keeps after a second.
const SKID: f32 = 0.05;
const SLOWEST_SKID: f32 = 0.25;
const ELASTICITY: f32 = 0.05;
/// A body that cannot fall for this many ticks has come to rest.
const LODGES_AFTER: u8 = 3;
/// How near a landblock must be for a moving body to have it loaded.
const LOOK_AHEAD: f32 = 8.0;

/// The part of a body that a move changes.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub position: Position,
    figure: Figure,
    traits: Traits,
    footing: Footing,
    velocity: Vec3,
    /// How far its own efforts take it.
    stride: Vec3,
}

impl Body {
    pub(crate) fn target(&self) -> Option<wire::ObjectId> {
        self.pursuit?.target()
    }

    /// Animates and turns the body. Returns the move that it wants to make, if any.
    pub(crate) fn plan(
        &mut self,
        library: &Library,
        space: &mut Space,
        target: Option<Mark>,
        mut on_hook: impl FnMut(&Hook),
    ) -> Option<Move> {
        self.trail.advance();
        let mut loading = false;
        if self.shape.is_none() && self.position.is_some() {
            let shape = space.shapes.get(library, self.setup, self.traits.kind.is_creature());
            loading = matches!(shape, Err(Absent::Pending));
            self.shape = shape.ok();
        }

        let me = self.mark().filter(|_| self.is_settled() && !self.is_airborne());
        let steering =
            self.pursuit.as_mut().zip(me).map(|(pursuit, me)| pursuit.steer(self.motion, &me, target.as_ref(), TICK));
        if let Some(None) = steering {
            self.pursuit = None;
        }
        let steering = steering.flatten();
        self.show(steering.map_or(self.motion, |steering| steering.motion));
        let mut root = self.animator.advance(TICK, library, |hook| {
            match hook.kind {
                HookKind::Ethereal { ethereal } => self.traits.ethereal = ethereal,
                HookKind::SetOmega { axis } => self.spin = axis,
                _ => {}
            }
            on_hook(hook);
        });

        let mut position = self.position.filter(|_| !loading && !self.traits.frozen)?;
        let mut stride = position.frame.rotation * root.origin * self.scale;
        if let Some(steering) = steering {
            let turn = land::heading(root.rotation);
            if steering.pull.is_some() || turn.abs() > steering.turn_left.abs() {
                root.rotation = land::facing(steering.turn_left);
            }
            stride = steering.pull.map_or(stride, |pull| pull.extend(0.0));
        }
        let rotation = match self.velocity.try_normalize().filter(|_| self.traits.aligns_to_path) {
            Some(path) => land::facing(land::bearing(path)) * Quat::from_rotation_x(path.z.clamp(-1.0, 1.0).asin()),
            None => position.frame.rotation * root.rotation * Quat::from_scaled_axis(self.spin * TICK),
        };
        if rotation != position.frame.rotation && rotation.is_finite() && self.is_settled() {
            self.trail.follow(Vec3::ZERO, rotation * position.frame.rotation.inverse());
            position.frame.rotation = rotation.normalize();
            self.position = Some(position);
        }

        // The server has already found where a lifeless thing lies.
        if self.footing == Footing::Unsettled && self.velocity == Vec3::ZERO && !self.traits.kind.is_creature() {
            self.footing = Footing::Lodged;
        }
        // A creature with no spheres is a lever or a statue, and stays where it is hung.
        if self.traits.kind == Kind::Creature && self.shape.as_ref().is_some_and(|it| it.setup.spheres.is_empty()) {
            self.footing = Footing::Lodged;
            return None;
        }
        let stride = if stride.is_finite() && self.traits.kind.is_creature() { stride } else { Vec3::ZERO };
        let at_rest = self.is_settled() && !self.is_airborne() && stride == Vec3::ZERO && self.velocity == Vec3::ZERO;
        (!at_rest && space.prepare(library, &position, LOOK_AHEAD)).then(|| Move {
            position,
            figure: self.figure(position.frame.rotation),
            traits: self.traits,
            footing: self.footing,
            velocity: self.velocity,
            stride,
        })
    }

    pub(crate) fn figure(&self, rotation: Quat) -> Figure {
        const SMALLEST: f32 = 0.05;
        const STAND_IN: Sphere = Sphere { center: Vec3::new(0.0, 0.0, 0.1), radius: 0.1 };
        let transform = model::transform(wire::Frame { origin: Vec3::ZERO, rotation }, Vec3::splat(self.scale));
        let setup = self.shape.as_ref().map(|shape| &shape.setup);
        let spheres = setup.into_iter().flat_map(|setup| &setup.spheres);
        let mut spheres = spheres.map(|sphere| model::sphere(*sphere, &transform, self.scale));
        let feet = spheres.next().unwrap_or(STAND_IN);
        Figure {
            feet: Sphere { radius: feet.radius.max(SMALLEST), ..feet },
            head: spheres.next(),
            step_up: setup.map_or(0.0, |setup| setup.step_up_height * self.scale),
            step_down: setup.map_or(0.0, |setup| setup.step_down_height * self.scale),
        }
    }

    pub(crate) fn finish(&mut self, made: Move) {
        let moved = self.position.map_or(Vec3::ZERO, |before| land::offset(&before, &made.position));
        self.trail.follow(moved, Quat::IDENTITY);
        // Stairs are taken a whole step at a time, which would jolt the picture and the camera.
        if let (Footing::Ground(before), Footing::Ground(after)) = (self.footing, made.footing) {
            let slope = |ground: Vec3| -ground.xy().dot(moved.xy()) / ground.z;
            let (a, b) = (slope(before), slope(after));
            self.trail.delay(Vec3::Z * (moved.z - moved.z.clamp(a.min(b), a.max(b))) * 0.7);
        }
        (self.position, self.footing, self.velocity) = (Some(made.position), made.footing, made.velocity);
    }
}

impl Move {
    pub fn make(mut self, locale: Locale) -> Self {
        let Self { figure, position, .. } = self;
        let mut mover =
            Mover { locale, figure, cell: position.cell, center: position.frame.origin + figure.feet.center };
        if self.footing == Footing::Unsettled {
            let stands = self.traits.falls && self.traits.kind.is_creature() && self.velocity.z <= 0.0;
            self.footing = mover.settle(stands).map_or(Footing::Air(0), Footing::Ground);
        }
        match self.footing {
            Footing::Ground(ground) => self.walk(&mut mover, ground),
            _ => self.fly(&mut mover),
        }
        self.position.frame.origin = mover.center - figure.feet.center;
        self.position = land::rebase(self.position, mover.cell);
        self
    }

    fn walk(&mut self, mover: &mut Mover, ground: Vec3) {
        let skid = self.velocity.with_z(0.0) * SKID.powf(TICK);
        self.velocity = if skid.length() > SLOWEST_SKID { skid } else { Vec3::ZERO };
        let offset = (self.stride + self.velocity * TICK).xy();
        if offset == glam::Vec2::ZERO {
            return;
        }
        self.footing = mover.walk(offset, ground, self.traits.keeps_to_edges).map_or_else(
            || {
                self.velocity = offset.extend(0.0) / TICK;
                Footing::Air(0)
            },
            Footing::Ground,
        );
    }

    fn fly(&mut self, mover: &mut Mover) {
        let gravity = if self.traits.falls { Vec3::NEG_Z * GRAVITY } else { Vec3::ZERO };
        // A body that hovers, or is lodged, has no ground to push against but can still scramble along.
        let scramble = if self.footing == Footing::Lodged || !self.traits.falls { self.stride } else { Vec3::ZERO };
        let offset = (self.velocity + gravity * TICK / 2.0) * TICK + scramble;
        let (missile, start) = (self.traits.kind == Kind::Missile, mover.center);
        let flight = mover.fly(offset, missile);
        self.velocity = (self.velocity + gravity * TICK).clamp_length_max(super::FASTEST);
        if let Some(normal) = flight.struck {
            self.velocity -= normal * self.velocity.dot(normal).min(0.0) * (1.0 + ELASTICITY);
        }
        let held_up = flight.struck.is_some() && offset.z < 0.0 && mover.center.z - start.z > offset.z * 0.05;
        self.footing = match (flight.landed, self.footing) {
            _ if missile && flight.struck.is_some() => Footing::Lodged,
            (Some(ground), _) => Footing::Ground(ground),
            (None, Footing::Air(ticks)) if held_up && ticks < LODGES_AFTER => Footing::Air(ticks + 1),
            (None, _) if held_up && mover.center.z <= start.z + 0.001 => Footing::Lodged,
            (None, _) => Footing::Air(0),
        };
        if self.footing == Footing::Lodged {
            self.velocity = Vec3::ZERO;
        }
    }
}
