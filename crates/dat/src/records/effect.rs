//! Particles, and the scripts that start them.

use super::prelude::*;

wire::open_enum! {
    pub struct EmitterType(u32) { PER_SECOND = 1, PER_METER = 2 }

    /// How a particle moves. `L` is local and `G` global; `V` is velocity, `A` acceleration and `R` rotation.
    pub struct ParticleType(u32) {
        STILL = 1,
        LOCAL_VELOCITY = 2,
        PARABOLIC_LVGA = 3,
        PARABOLIC_LVGAGR = 4,
        SWARM = 5,
        EXPLODE = 6,
        IMPLODE = 7,
        PARABOLIC_LVLA = 8,
        PARABOLIC_LVLALR = 9,
        PARABOLIC_GVGA = 10,
        PARABOLIC_GVGAGR = 11,
        GLOBAL_VELOCITY = 12,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct ParticleEmitter {
    pub id: DataId,
    pub unknown: u32,
    pub emitter_type: EmitterType,
    pub particle_type: ParticleType,
    pub gfx_obj: DataId,
    pub hardware_gfx_obj: DataId,
    /// Seconds or metres between particles.
    pub birthrate: f64,
    pub max_particles: i32,
    pub initial_particles: i32,
    pub total_particles: i32,
    pub total_seconds: f64,
    pub lifespan: f64,
    pub lifespan_rand: f64,
    pub offset: Spread,
    pub a: Spread,
    pub b: Spread,
    pub c: Spread,
    pub start_scale: f32,
    pub final_scale: f32,
    pub scale_rand: f32,
    pub start_translucency: f32,
    pub final_translucency: f32,
    pub translucency_rand: f32,
    #[wire(with = Bool32)]
    pub is_parent_local: bool,
}

/// A vector scaled by a random amount.
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Spread {
    pub vector: Vec3,
    pub min: f32,
    pub max: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct PhysicsScript {
    pub id: DataId,
    pub steps: Vec<ScriptStep>,
}

#[derive(Clone, Debug, PartialEq, Wire, Serialize)]
pub struct ScriptStep {
    pub start_time: f64,
    pub hook: Hook,
}

/// For each kind of effect that a server can ask for, scripts of rising intensity.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct PhysicsScriptTable {
    pub id: DataId,
    pub scripts: Table<u32, Vec<ScriptChoice>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct ScriptChoice {
    pub intensity: f32,
    pub script: DataId,
}
