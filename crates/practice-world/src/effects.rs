//! Particles: those that objects give off by themselves, and those that a server asks for by number.

use dat::{
    Emission, EmitterType, HookKind, ParticleEmitter, ParticleType, PhysicsScript, PhysicsScriptTable, Ramp,
    ScriptChoice, ScriptStep, Spread,
};
use glam::{Vec3, vec3};
use rustc_hash::FxHashMap;
use wire::{DataId, Frame};

use crate::archive::{Archive, spare};
use crate::kit::clip::hook;
use crate::kit::geometry::{Facing, plain};
use crate::kit::shapes::Shapes;
use crate::look::Material::{self, *};
use crate::sound::kind as sound;

/// Retail's id for a human's script table. Here it serves everything.
pub const SCRIPT_TABLE: DataId = DataId(0x3400_0004);

/// A script that an object runs for as long as it is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Fire,
    TorchFlame,
    BrazierFlame,
    BladeFlame,
    ChimneySmoke,
    LifestoneMotes,
    PortalMotes,
    FlameTrail,
    FrostTrail,
    AcidTrail,
    LightningTrail,
}

impl Effect {
    pub const fn script(self) -> DataId {
        DataId(0x3300_0100 + self as u32)
    }
}

/// An emitter, the picture of its particles, and where on the object it sits.
#[derive(Clone)]
struct Jet(Material, ParticleEmitter, Vec3);

fn about(vector: Vec3, min: f32, max: f32) -> Spread {
    Spread { vector, min, max }
}

/// An endless stream from a disc, drifting up and fading.
fn rising(
    per_second: f64,
    lifespan: f64,
    radius: f32,
    speed: f32,
    [start_scale, final_scale]: [f32; 2],
) -> ParticleEmitter {
    ParticleEmitter {
        emitter_type: EmitterType::PER_SECOND,
        particle_type: ParticleType::GLOBAL_VELOCITY,
        birthrate: 1.0 / per_second,
        max_particles: (per_second * lifespan * 1.3).ceil() as i32,
        lifespan,
        lifespan_rand: lifespan * 0.2,
        offset: about(Vec3::Z, radius * 0.6, radius),
        a: about(Vec3::Z * speed, 0.6, 1.0),
        start_scale,
        final_scale,
        final_translucency: 1.0,
        ..ParticleEmitter::default()
    }
}

/// A ring that climbs, or with a negative speed sinks, round a body for a second.
fn halo(speed: f32) -> ParticleEmitter {
    ParticleEmitter { total_seconds: 0.9, is_parent_local: true, ..rising(36.0, 0.9, 0.6, speed, [0.42, 0.14]) }
}

/// Sparks thrown all ways at once, which then fall.
fn burst(count: i32, speed: f32, size: f32) -> ParticleEmitter {
    ParticleEmitter {
        particle_type: ParticleType::EXPLODE,
        initial_particles: count,
        total_particles: count,
        max_particles: count,
        a: about(Vec3::ONE * speed, 0.6, 1.0),
        b: about(Vec3::NEG_Z * 1.5, 1.0, 1.0),
        c: about(Vec3::ONE, 1.0, 1.0),
        ..rising(60.0, 0.6, 0.05, 0.0, [size, size * 0.3])
    }
}

struct Scripts<'a> {
    archive: &'a mut Archive,
    sprites: FxHashMap<u32, DataId>,
}

impl Scripts<'_> {
    fn emit(&mut self, Jet(picture, emitter, origin): Jet) -> HookKind {
        let archive = &mut *self.archive;
        let sprite = *self.sprites.entry(picture as u32).or_insert_with(|| {
            archive.degrading(plain(&picture.card(1.0, 1.0).at(0.0, 0.0, -0.5)), Facing::Viewer, 100.0, &[])
        });
        let emitter = ParticleEmitter { gfx_obj: sprite, hardware_gfx_obj: sprite, ..emitter };
        let emitter = archive.share(spare::EMITTER, emitter, |emitter| &mut emitter.id);
        HookKind::CreateParticle(Emission {
            emitter,
            part: -1,
            offset: Frame { origin, ..Frame::default() },
            emitter_id: 0,
        })
    }

    fn script(
        &mut self,
        jets: impl IntoIterator<Item = Jet>,
        also: impl IntoIterator<Item = HookKind>,
    ) -> PhysicsScript {
        let hooks = jets.into_iter().map(|jet| self.emit(jet)).chain(also);
        PhysicsScript {
            id: DataId::NONE,
            steps: hooks.map(|kind| ScriptStep { start_time: 0.0, hook: hook(kind) }).collect(),
        }
    }
}

fn standing() -> Vec<(Effect, Vec<Jet>)> {
    let flame =
        |size: f32, origin| Jet(OrangeSpark, rising(12.0, 0.7, size * 0.2, size * 1.3, [size, size * 0.3]), origin);
    let smoke = |size: f32, origin| {
        let column = ParticleEmitter { start_translucency: 0.45, ..rising(1.6, 4.5, 0.1, 0.0, [size, size * 4.0]) };
        Jet(Smoke, ParticleEmitter { a: about(vec3(0.25, 0.1, 0.9), 0.8, 1.0), ..column }, origin)
    };
    let motes = |picture, radius, origin| vec![Jet(picture, rising(7.0, 2.4, radius, 0.8, [0.26, 0.1]), origin)];
    let trail = |picture| vec![Jet(picture, rising(45.0, 0.4, 0.08, 0.2, [0.9, 0.2]), Vec3::ZERO)];
    let drawn_in = ParticleEmitter {
        particle_type: ParticleType::SWARM,
        b: about(Vec3::splat(2.5), 0.8, 1.2),
        c: about(vec3(0.9, 0.9, 0.1), 0.8, 1.1),
        ..rising(9.0, 2.4, 0.1, 1.0, [0.35, 0.15])
    };
    vec![
        (Effect::Fire, vec![flame(0.9, Vec3::Z * 0.3)]),
        (Effect::TorchFlame, vec![flame(0.42, vec3(0.0, 0.26, 0.15))]),
        (Effect::BrazierFlame, vec![flame(0.9, Vec3::Z * 1.1)]),
        (Effect::BladeFlame, vec![flame(0.3, Vec3::Z * 0.35), flame(0.3, Vec3::Z * 0.7)]),
        (Effect::ChimneySmoke, vec![smoke(0.6, Vec3::Z * 0.5)]),
        (Effect::LifestoneMotes, motes(BlueSpark, 0.9, Vec3::Z * 0.6)),
        (Effect::PortalMotes, vec![Jet(PurpleSpark, drawn_in, Vec3::Z * 0.2)]),
        (Effect::FlameTrail, trail(OrangeSpark)),
        (Effect::FrostTrail, trail(BlueSpark)),
        (Effect::AcidTrail, trail(GreenSpark)),
        (Effect::LightningTrail, trail(PurpleSpark)),
    ]
}

/// The numbers by which a server asks for an effect.
pub mod play {
    pub const LAUNCH: u32 = 0x04;
    pub const EXPLODE: u32 = 0x05;
    /// Each of these begins a run of pairs, up and down, in several colours.
    pub const ATTRIBUTE: u32 = 0x06;
    pub const SKILL: u32 = 0x12;
    pub const HEALTH: u32 = 0x1F;
    pub const REGENERATION: u32 = 0x25;
    pub const SHIELD: u32 = 0x2B;
    pub const ENCHANT: u32 = 0x39;
    pub const VITAE: u32 = 0x45;
    pub const FIZZLE: u32 = 0x51;
    pub const PORTAL_ENTRY: u32 = 0x52;
    pub const PORTAL_EXIT: u32 = 0x53;
    pub const CREATE: u32 = 0x58;
    pub const DESTROY: u32 = 0x59;
    pub const PROJECTILE_COLLISION: u32 = 0x5A;
    /// Each of these begins twelve: low, middle and high, each from four sides.
    pub const SPLATTER: u32 = 0x5B;
    pub const SPARK: u32 = 0x67;
    pub const HIDE: u32 = 0x74;
    pub const UNHIDE: u32 = 0x75;
    pub const LEVEL_UP: u32 = 0x8A;
}

/// Each effect's number, its particles, and what else it does.
fn requested() -> Vec<(u32, Jet, Vec<HookKind>)> {
    let rainbow = [RedSpark, OrangeSpark, YellowSpark, GreenSpark, BlueSpark, PurpleSpark, WhiteSpark];
    let vitals = [RedSpark, BlueSpark, YellowSpark];
    let runs: [(u32, &[Material], u32); 7] = [
        (play::ATTRIBUTE, &rainbow[..6], sound::BUFF),
        (play::SKILL, &rainbow[..6], sound::BUFF),
        (play::HEALTH, &vitals, sound::HEAL),
        (play::REGENERATION, &vitals, sound::HEAL),
        (play::SHIELD, &rainbow, sound::BUFF),
        (play::ENCHANT, &rainbow[..6], sound::BUFF),
        (play::VITAE, &[WhiteSpark], sound::HEAL),
    ];
    let up = |picture| Jet(picture, halo(2.0), Vec3::Z * 0.1);
    let down = |picture| Jet(picture, halo(-2.0), Vec3::Z * 1.9);
    let fade = |start, end| vec![HookKind::Transparent { ramp: Ramp { start, end, time: 0.75 } }];
    let heard = |sound| vec![HookKind::SoundTable { sound }];
    let mut effects = vec![
        (play::LAUNCH, Jet(WhiteSpark, burst(8, 1.0, 0.4), Vec3::ZERO), heard(sound::LAUNCH)),
        (play::EXPLODE, Jet(OrangeSpark, burst(24, 3.0, 0.9), Vec3::ZERO), heard(sound::EXPLODE)),
        (play::PROJECTILE_COLLISION, Jet(WhiteSpark, burst(16, 2.5, 0.6), Vec3::ZERO), heard(sound::EXPLODE)),
        (play::FIZZLE, Jet(Smoke, burst(8, 0.7, 0.5), vec3(0.0, 0.5, 1.4)), heard(protocol::Sound::FIZZLE.0)),
        (play::PORTAL_ENTRY, up(PurpleSpark), heard(sound::PORTAL_ENTER)),
        (play::PORTAL_EXIT, down(PurpleSpark), heard(sound::PORTAL_EXIT)),
        (play::CREATE, up(WhiteSpark), fade(1.0, 0.0)),
        (play::DESTROY, up(Smoke), fade(0.0, 1.0)),
        (play::HIDE, up(PurpleSpark), fade(0.0, 1.0)),
        (play::UNHIDE, down(PurpleSpark), fade(1.0, 0.0)),
        (play::LEVEL_UP, Jet(YellowSpark, burst(60, 3.5, 0.5), Vec3::Z * 2.0), heard(sound::LEVEL_UP)),
    ];
    for (first, colours, raising) in runs {
        let pairs = colours.iter().flat_map(|&colour| [(up(colour), raising), (down(colour), sound::DEBUFF)]);
        effects.extend((first..).zip(pairs).map(|(number, (jet, sound))| (number, jet, heard(sound))));
    }
    for (first, picture) in [(play::SPLATTER, RedSpark), (play::SPARK, YellowSpark)] {
        let hit = |index: u32| Jet(picture, burst(10, 1.4, 0.22), Vec3::Z * (0.5 + 0.5 * (index / 4) as f32));
        effects.extend((0..12).map(|index| (first + index, hit(index), Vec::new())));
    }
    effects
}

pub fn add(archive: &mut Archive) {
    let mut scripts = Scripts { archive, sprites: FxHashMap::default() };
    for (effect, jets) in standing() {
        let script = PhysicsScript { id: effect.script(), ..scripts.script(jets, None) };
        scripts.archive.add(&script);
    }
    let choices = requested().into_iter().map(|(number, jet, also)| {
        let script = scripts.script([jet], also);
        let script = scripts.archive.share(spare::SCRIPT, script, |script| &mut script.id);
        (number, vec![ScriptChoice { intensity: 1.0, script }])
    });
    let table = PhysicsScriptTable { id: SCRIPT_TABLE, scripts: choices.collect() };
    archive.add(&table);
}
