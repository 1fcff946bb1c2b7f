//! A particle's path is a formula of its age, so an emitter can rest while unseen and catch up in one step, and looks
//! the same at any frame rate.

use std::{f32::consts::PI, sync::Arc};

use assets::scene::{Look, ModelKey};
use dat::{Absent, Emission, EmitterType, ParticleEmitter, ParticleType, Spread};
use glam::{Affine3A, Mat3A, Quat, Vec3};
use wire::LandblockId;

use crate::{
    camera::{moved, rigid},
    list::Style,
    painter::{Painter, Posed},
    store::{Handle, Model},
};

/// Retail steps 30 times a second, and bears one particle a step at most.
const SHORTEST_INTERVAL: f64 = 1.0 / 30.0;
/// Retail's largest emitters have a few hundred.
const MOST_PARTICLES: usize = 1000;
const LONGEST_CATCH_UP: f64 = 30.0;
/// A burst whose data comes later than this is no longer worth showing.
const LATEST_START: f64 = 2.0;

pub struct Emitter {
    pub emission: Emission,
    /// No more are born.
    pub stopped: bool,
    started: f64,
    loaded: Option<(Arc<ParticleEmitter>, Handle<Model>)>,
    stream: Option<Stream>,
}

struct Stream {
    particles: Vec<Particle>,
    born: i32,
    next_birth: f64,
    last_place: Vec3,
    /// What the places above are measured from.
    origin: LandblockId,
}

struct Particle {
    born: f64,
    lifespan: f32,
    /// Its parent's frame at its birth.
    cradle: Affine3A,
    offset: Vec3,
    a: Vec3,
    b: Vec3,
    c: Vec3,
    scale: [f32; 2],
    translucency: [f32; 2],
}

impl Emitter {
    pub fn new(emission: Emission, started: f64) -> Self {
        Self { emission, stopped: false, started, loaded: None, stream: None }
    }

    /// Bears and buries particles, and says whether there is more to come. With `warm`, an endless emitter starts as
    /// if it had always been running.
    pub fn advance(&mut self, painter: &mut Painter, parent: Affine3A, warm: bool) -> bool {
        if self.loaded.is_none() {
            match painter.library.get::<ParticleEmitter>(self.emission.emitter) {
                Ok(info) => {
                    let id = info.hardware_gfx_obj.some().unwrap_or(info.gfx_obj);
                    self.loaded = Some((info, painter.store.model(&ModelKey::object(id, Look::default()))));
                }
                Err(absent) => return absent == Absent::Pending && !self.stopped,
            }
        }
        let Some((info, _)) = self.loaded.as_ref().filter(|(_, model)| model.is_settled()) else {
            return !self.stopped;
        };
        let (now, place) = (painter.now, Vec3::from(parent.translation));
        let endless = info.total_particles <= 0 && info.total_seconds <= 0.0;
        let longest_life = (info.lifespan + info.lifespan_rand.abs()).min(LONGEST_CATCH_UP);
        let is_new = self.stream.is_none();
        if is_new && !endless && now - self.started > LATEST_START + info.total_seconds {
            return false;
        }
        let stream = self.stream.get_or_insert_with(|| {
            self.started = if warm && endless { now - longest_life } else { now };
            let particles = Vec::with_capacity((info.max_particles.max(0) as usize).min(MOST_PARTICLES));
            Stream { particles, born: 0, next_birth: self.started, last_place: place, origin: painter.origin }
        });
        stream.rebase(painter);

        let ends = if info.total_seconds > 0.0 { self.started + info.total_seconds } else { f64::INFINITY };
        let mut bear = |stream: &mut Stream, at: f64, cradle: Affine3A| {
            stream.particles.retain(|particle| particle.lives_at(at));
            let spent = info.total_particles > 0 && stream.born >= info.total_particles;
            if !self.stopped && !spent && at <= ends && stream.has_room(info) {
                stream.born += 1;
                stream.particles.push(Particle::new(info, at, cradle, rigid(self.emission.offset), painter.random));
            }
        };
        if is_new {
            (0..info.initial_particles.min(MOST_PARTICLES as i32)).for_each(|_| bear(stream, self.started, parent));
        }
        if info.emitter_type == EmitterType::PER_METER {
            let (from, spacing) = (stream.last_place, (info.birthrate as f32).max(0.05));
            let steps = ((from.distance(place) / spacing) as usize).min(16);
            for step in 1..=steps {
                bear(stream, now, moved(parent, (from - place) * (1.0 - step as f32 / steps as f32)));
                stream.last_place = place;
            }
        } else {
            stream.next_birth = stream.next_birth.max(now - longest_life);
            while stream.next_birth <= now {
                bear(stream, stream.next_birth, parent);
                stream.next_birth += info.birthrate.max(SHORTEST_INTERVAL);
            }
        }
        stream.particles.retain(|particle| particle.lives_at(now));
        self.stopped |= now > ends || (info.total_particles > 0 && stream.born >= info.total_particles);
        !(self.stopped && stream.particles.is_empty())
    }

    pub fn draw(&self, painter: &mut Painter, parent: Affine3A, style: &Style) {
        let (Some((info, model)), Some(stream)) = (&self.loaded, &self.stream) else { return };
        let Some(model) = model.get() else { return };
        for particle in &stream.particles {
            let age = (painter.now - particle.born) as f32;
            let between = |[from, to]: [f32; 2]| from + (to - from) * (age / particle.lifespan).min(1.0);
            let frame =
                particle.frame(info.particle_type, age, if info.is_parent_local { parent } else { particle.cradle });
            let posed = Posed::at_rest(model, frame, between(particle.scale));
            if painter.camera.sees(posed.sphere(model.bounds)) {
                painter.draw(posed, &Style { opacity: 1.0 - between(particle.translucency), ..*style });
            }
        }
    }
}

impl Stream {
    fn has_room(&self, info: &ParticleEmitter) -> bool {
        self.particles.len() < (info.max_particles.max(0) as usize).min(MOST_PARTICLES)
    }

    fn rebase(&mut self, painter: &Painter) {
        if self.origin != painter.origin {
            let shift = painter.offset(std::mem::replace(&mut self.origin, painter.origin));
            self.last_place += shift;
            self.particles.iter_mut().for_each(|particle| particle.cradle = moved(particle.cradle, shift));
        }
    }
}

impl Particle {
    fn new(info: &ParticleEmitter, born: f64, cradle: Affine3A, nozzle: Affine3A, random: &mut fastrand::Rng) -> Self {
        use ParticleType as Kind;
        let mut signed = || random.f32() * 2.0 - 1.0;
        let lifespan = (info.lifespan + info.lifespan_rand * f64::from(signed())) as f32;
        let scale =
            [info.start_scale, info.final_scale].map(|mean| (mean + info.scale_rand * signed()).clamp(0.1, 10.0));
        let translucency = [info.start_translucency, info.final_translucency]
            .map(|mean| (mean + info.translucency_rand * signed()).clamp(0.0, 1.0));
        let (turn, tilt) = (signed() * PI, signed() * PI);
        // The offset lies in the disc that is square to its vector.
        let any = Vec3::new(signed(), signed(), signed());
        let outward = (any - info.offset.vector * info.offset.vector.dot(any)).normalize_or_zero();
        let mut amount = |spread: &Spread| spread.min + (spread.max - spread.min) * random.f32();
        let mut offset = cradle.transform_vector3(Vec3::from(nozzle.translation) + outward * amount(&info.offset));
        let [mut a, mut b, mut c] = [&info.a, &info.b, &info.c].map(|spread| spread.vector * amount(spread));

        match info.particle_type {
            Kind::LOCAL_VELOCITY | Kind::PARABOLIC_LVGA | Kind::PARABOLIC_LVGAGR | Kind::SWARM => {
                a = cradle.transform_vector3(a);
            }
            Kind::PARABOLIC_LVLA | Kind::PARABOLIC_LVLALR => {
                [a, b, c] = [a, b, c].map(|it| cradle.transform_vector3(it))
            }
            Kind::EXPLODE => c = (Vec3::new(turn.cos(), turn.sin(), tilt.sin()) * c * tilt.cos()).normalize_or_zero(),
            Kind::IMPLODE => {
                offset *= c;
                c = offset;
            }
            _ => {}
        }
        Self { born, lifespan, cradle, offset, a, b, c, scale, translucency }
    }

    fn lives_at(&self, time: f64) -> bool {
        time - self.born < f64::from(self.lifespan)
    }

    fn frame(&self, kind: ParticleType, age: f32, parent: Affine3A) -> Affine3A {
        use ParticleType as Kind;
        let Self { a, b, c, .. } = *self;
        let travelled = match kind {
            Kind::STILL => Vec3::ZERO,
            Kind::LOCAL_VELOCITY | Kind::GLOBAL_VELOCITY => a * age,
            Kind::SWARM => a * age + c * Vec3::new((b.x * age).cos(), (b.y * age).sin(), (b.z * age).cos()),
            Kind::EXPLODE => (c * a.x + Vec3::Z * a.z + b * age) * age,
            Kind::IMPLODE => c * (a.x * age).cos() + b * age * age,
            _ => a * age + b * age * age / 2.0,
        };
        let matrix3 = match kind {
            Kind::PARABOLIC_LVGAGR | Kind::PARABOLIC_LVLALR | Kind::PARABOLIC_GVGAGR => {
                Mat3A::from_quat(Quat::from_scaled_axis(c * age)) * parent.matrix3
            }
            _ => Mat3A::IDENTITY,
        };
        moved(Affine3A { matrix3, ..parent }, self.offset + travelled)
    }
}
