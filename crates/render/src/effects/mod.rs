//! The scripts, particles and other hooks that are at work on one object.

mod particles;
mod tweaks;

use dat::{Absent, HookKind, PhysicsScript, PhysicsScriptTable, Ramp};
use glam::{Vec2, Vec3};
use wire::{DataId, LandblockId, ObjectId};

use particles::Emitter;
use tweaks::{Change, Tweaks, ramp_at};

use crate::{
    list::Style,
    painter::{Painter, Posed},
};

/// How far from their object particles are taken to fly, when deciding whether any may be in view.
pub const PARTICLE_REACH: f32 = 15.0;
/// Of cues, and of emitters. Retail's showiest spells use about ten; a hidden tab gathers cues without end.
const MOST_AT_ONCE: usize = 48;
/// Seconds after which a sound would no longer match anything on screen.
const LATEST_SOUND: f64 = 0.5;

/// Something that happens to an object.
#[derive(Clone, Debug)]
pub enum Cue {
    Hook(HookKind),
    /// A [`PhysicsScript`].
    Script(DataId),
    /// Whichever script the object's table has for it.
    Effect {
        kind: u32,
        intensity: f32,
    },
}

/// A script's sound hook, which is not the scene's to play.
#[derive(Clone, Debug)]
pub struct Sound {
    pub hook: HookKind,
    /// `None` for part of the landscape.
    pub object: Option<ObjectId>,
    pub block: LandblockId,
    /// From the corner of `block`.
    pub place: Vec3,
}

struct Queued {
    cue: Cue,
    at: f64,
    /// Of a script.
    steps_done: usize,
}

#[derive(Default)]
pub struct Effects {
    /// `None` for part of the landscape, whose fires have always been burning.
    pub object: Option<ObjectId>,
    /// Replaces the model's.
    pub script_table: Option<DataId>,
    pub default_effect: Option<Cue>,
    pub hidden: bool,
    pub lights_off: bool,
    /// Radians for each of retail's steps.
    pub spin: Vec3,
    /// Part swaps that the owner has yet to make.
    pub swaps: Vec<(u8, DataId)>,
    growth: Option<(Ramp, f64)>,
    queue: Vec<Queued>,
    emitters: Vec<Emitter>,
    tweaks: Tweaks,
}

/// How far a texture has slid, in whole numbers first, as the clock may be far too large for an `f32`.
pub fn scroll(speed: Vec2, now: f64) -> Vec2 {
    Vec2::from(speed.to_array().map(|speed| (f64::from(speed) * now).fract() as f32))
}

impl Effects {
    pub fn cue(&mut self, cue: Cue, at: f64) {
        if self.queue.len() < MOST_AT_ONCE {
            self.queue.push(Queued { cue, at, steps_done: 0 });
        }
    }

    /// The scale that a hook has set, or else `own`.
    pub fn scale(&self, own: f32, now: f64) -> f32 {
        self.growth.map_or(own, |(ramp, since)| ramp_at(ramp, now - since))
    }

    pub fn has_particles(&self) -> bool {
        !self.emitters.is_empty()
    }

    /// Fires the hooks that are due. What they cue in turn waits for the next frame, as scripts may call themselves.
    pub fn advance(&mut self, painter: &mut Painter, posed: Posed) {
        for _ in 0..self.queue.len() {
            let mut queued = self.queue.remove(0);
            match self.run(&mut queued, painter, posed) {
                Ok(true) | Err(Absent::Missing) => {}
                Ok(false) => self.queue.push(queued),
                Err(Absent::Pending) => self.queue.push(Queued { at: queued.at.max(painter.now), ..queued }),
            }
        }
    }

    /// Says whether it has finished.
    fn run(&mut self, queued: &mut Queued, painter: &mut Painter, posed: Posed) -> Result<bool, Absent> {
        match &queued.cue {
            Cue::Hook(hook) => {
                self.fire(hook, queued.at, painter, posed);
                Ok(true)
            }
            Cue::Effect { kind, intensity } => {
                let table = self.script_table.unwrap_or(posed.model.default_script_table);
                let table = painter.library.get::<PhysicsScriptTable>(table)?;
                let choices = table.scripts.get(*kind).ok_or(Absent::Missing)?;
                let choice = choices.iter().find(|choice| *intensity <= choice.intensity).or(choices.last());
                queued.cue = Cue::Script(choice.ok_or(Absent::Missing)?.script);
                self.run(queued, painter, posed)
            }
            Cue::Script(id) => {
                let script = painter.library.get::<PhysicsScript>(*id)?;
                while let Some(step) = script.steps.get(queued.steps_done) {
                    if queued.at + step.start_time > painter.now {
                        return Ok(false);
                    }
                    queued.steps_done += 1;
                    self.fire(&step.hook.kind, queued.at + step.start_time, painter, posed);
                }
                Ok(true)
            }
        }
    }

    fn fire(&mut self, hook: &HookKind, at: f64, painter: &mut Painter, posed: Posed) {
        let named = |emitter: &Emitter, id: u32| id != 0 && emitter.emission.emitter_id == id;
        match *hook {
            HookKind::Transparent { ramp } => self.tweaks.set(None, Change::Translucency(ramp), at),
            HookKind::TransparentPart { part, ramp } => self.tweaks.set(Some(part), Change::Translucency(ramp), at),
            HookKind::Luminous { ramp } => self.tweaks.set(None, Change::Luminosity(ramp), at),
            HookKind::LuminousPart { part, ramp } => self.tweaks.set(Some(part), Change::Luminosity(ramp), at),
            HookKind::Diffuse { ramp } => self.tweaks.set(None, Change::Diffuse(ramp), at),
            HookKind::DiffusePart { part, ramp } => self.tweaks.set(Some(part), Change::Diffuse(ramp), at),
            HookKind::TextureVelocity { speed } => self.tweaks.set(None, Change::Scroll(speed), at),
            HookKind::TextureVelocityPart { part, speed } => self.tweaks.set(Some(part), Change::Scroll(speed), at),
            HookKind::Scale { end, time } => self.growth = Some((Ramp { start: posed.scale, end, time }, at)),
            HookKind::NoDraw { no_draw } => self.hidden = no_draw,
            HookKind::SetLight { lights_on } => self.lights_off = !lights_on,
            HookKind::SetOmega { axis } => self.spin = axis,
            HookKind::ReplaceObject { part, gfx_obj } => {
                self.swaps.retain(|&(swapped, _)| swapped != part as u8);
                self.swaps.push((part as u8, gfx_obj));
            }
            HookKind::CreateBlockingParticle(new) if self.emitters.iter().any(|old| named(old, new.emitter_id)) => {}
            HookKind::CreateParticle(new) | HookKind::CreateBlockingParticle(new) => {
                self.emitters.retain(|old| !named(old, new.emitter_id));
                if self.emitters.len() < MOST_AT_ONCE {
                    self.emitters.push(Emitter::new(new, at));
                }
            }
            HookKind::DestroyParticle { emitter_id } => self.emitters.retain(|emitter| !named(emitter, emitter_id)),
            HookKind::StopParticle { emitter_id } => {
                self.emitters.iter_mut().for_each(|emitter| emitter.stopped |= named(emitter, emitter_id));
            }
            HookKind::CallScript { script, pause } => {
                let from = at.max(painter.now - LATEST_SOUND);
                self.cue(Cue::Script(script), from + f64::from(pause * painter.random.f32()));
            }
            HookKind::DefaultScript | HookKind::DefaultScriptPart { .. } => {
                self.default_effect.clone().into_iter().for_each(|cue| self.cue(cue, at));
            }
            HookKind::Sound { .. } | HookKind::SoundTable { .. } | HookKind::SoundTweaked(_) => {
                if painter.now - at < LATEST_SOUND {
                    let place = posed.frame.translation.into();
                    painter.sounds.push(Sound { hook: *hook, object: self.object, block: painter.origin, place });
                }
            }
            HookKind::NoOp | HookKind::Attack { .. } | HookKind::AnimationDone | HookKind::Ethereal { .. } => {}
        }
    }

    /// Draws the object's own parts.
    pub fn draw(&self, painter: &mut Painter, posed: Posed, style: &Style) {
        if !self.hidden {
            let now = painter.now;
            painter.draw_each(posed, |part| self.tweaks.style(part, style, now));
        }
    }

    pub fn draw_particles(&mut self, painter: &mut Painter, posed: Posed, style: &Style) {
        // Lamps are not worth their cost on layers of smoke.
        let style = Style { indoors: style.indoors, ..Style::default() };
        self.emitters.retain_mut(|emitter| {
            let parent = posed.anchor(emitter.emission.part);
            let lives = emitter.advance(painter, parent, self.object.is_none());
            emitter.draw(painter, parent, &style);
            lives
        });
    }
}
