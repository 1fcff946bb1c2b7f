//! The server's objects, which the host describes afresh for each frame.

use assets::scene::ModelKey;
use dat::Sphere;
use glam::{Affine3A, Vec3};
use rustc_hash::FxHashMap;
use wire::{CellId, DataId, Frame, ObjectId, Position};

use crate::{
    camera::{moved, rigid},
    effects::{Cue, Effects, PARTICLE_REACH},
    list::{Lamp, Paint, Style, color_of},
    painter::{Painter, Posed},
    store::{Handle, Model, Shapes},
    world::{Sight, World},
};

/// Retail lights the way indoors from just above the player's head.
const LANTERN: Lamp = Lamp {
    reach: Sphere { origin: Vec3::new(0.0, 0.0, 2.0), radius: 13.0 },
    color: Vec3::ONE,
    intensity: 2.25,
    far_reaching: true,
    indoors: true,
};

pub trait Cast {
    /// All that stands in the world, or is held by something that does.
    fn actors(&self) -> impl Iterator<Item = Actor>;

    /// Asked when an actor first appears, and after [`Scene::restyle`](crate::Scene::restyle).
    fn costume(&self, id: ObjectId) -> Option<Costume>;

    /// Leaves in `pose` each part's frame in object space. Left empty, the parts are at rest.
    fn pose(&self, id: ObjectId, pose: &mut Vec<Frame>);
}

#[derive(Clone, Copy, Debug)]
pub struct Actor {
    pub id: ObjectId,
    pub place: Place,
    pub scale: f32,
    /// At 0 only its particles show.
    pub opacity: f32,
    /// Whether its setup's lights are on.
    pub shines: bool,
    /// The normal of the ground under a creature, on which it casts a patch of shade.
    pub footing: Option<Vec3>,
}

#[derive(Clone, Copy, Debug)]
pub enum Place {
    At(Position),
    Held { by: ObjectId, location: u32 },
}

#[derive(Clone, Debug)]
pub struct Costume {
    pub model: ModelKey,
    pub script_table: Option<DataId>,
    pub default_effect: Option<Cue>,
}

/// What is kept about an actor from frame to frame.
#[derive(Default)]
struct Role {
    /// `None` when it must be asked for.
    key: Option<ModelKey>,
    model: Option<Handle<Model>>,
    /// A change of clothes waits here until it is complete.
    next: Option<Handle<Model>>,
    pose: Vec<Frame>,
    /// The furthest that it has been seen to stretch from its origin, unscaled.
    reach: f32,
    effects: Effects,
    /// In this frame.
    stance: Option<Stance>,
    last_cast: f64,
}

#[derive(Clone, Copy)]
struct Stance {
    actor: Actor,
    cell: CellId,
    frame: Affine3A,
    in_view: bool,
}

#[derive(Default)]
pub(crate) struct Troupe {
    roles: FxHashMap<ObjectId, Role>,
    held: Vec<Actor>,
}

impl Troupe {
    pub fn restyle(&mut self, id: ObjectId) {
        if let Some(role) = self.roles.get_mut(&id) {
            role.key = None;
        }
    }

    pub fn cue(&mut self, id: ObjectId, cue: Cue, now: f64) {
        self.roles.entry(id).or_insert_with(|| Role { last_cast: now, ..Role::default() }).effects.cue(cue, now);
    }

    pub fn dismiss(&mut self, id: ObjectId) {
        self.roles.remove(&id);
    }

    /// Asks for the actors' models, and finds where each stands.
    pub fn place(&mut self, painter: &mut Painter, cast: &impl Cast) {
        self.roles.values_mut().for_each(|role| role.stance = None);
        for actor in cast.actors() {
            let role = self.roles.entry(actor.id).or_default();
            role.dress(painter, cast, actor.id);
            match actor.place {
                Place::At(at) => {
                    let frame = moved(rigid(at.frame), painter.offset(at.cell.landblock()));
                    role.stand(painter, cast, Stance { actor, cell: at.cell, frame, in_view: false });
                }
                Place::Held { .. } => self.held.push(actor),
            }
        }
        for mut actor in self.held.drain(..) {
            let Place::Held { by, location } = actor.place else { continue };
            let holder = self.roles.get(&by).and_then(|role| Some((role.stance?, role.posed()?.hold(location)?)));
            if let (Some((holder, frame)), Some(role)) = (holder, self.roles.get_mut(&actor.id)) {
                actor.opacity = actor.opacity.min(holder.actor.opacity);
                role.stand(painter, cast, Stance { actor, frame, ..holder });
            }
        }
        // A moment's grace, as an item is nowhere between the pack and the hand.
        self.roles.retain(|_, role| painter.now - role.last_cast < 1.0);
    }

    pub fn light(&self, painter: &mut Painter, sight: Sight, player: Option<ObjectId>) {
        for (role, stance) in self.roles.values().filter_map(|role| Some((role, role.stance?))) {
            if Some(stance.actor.id) == player {
                let origin = LANTERN.reach.origin + Vec3::from(stance.frame.translation);
                painter.list.add_lamp(Lamp { reach: Sphere { origin, ..LANTERN.reach }, ..LANTERN });
            }
            let strength = if stance.cell.is_interior() { 1.0 } else { sight.darkness };
            if let Some(posed) =
                role.posed().filter(|_| stance.actor.shines && !role.effects.lights_off && strength > 0.0)
            {
                painter.light(posed, stance.cell.is_interior(), strength);
            }
        }
    }

    pub fn draw(&mut self, painter: &mut Painter, world: &World, sight: Sight, highlighted: Option<ObjectId>) {
        for role in self.roles.values_mut() {
            let (Some(stance), Some(model)) = (role.stance, role.model.as_ref().and_then(Handle::get)) else {
                continue;
            };
            let posed = Posed { model, frame: stance.frame, scale: stance.actor.scale, pose: &role.pose };
            role.effects.advance(painter, posed);
            let bounds = posed.sphere(Sphere { origin: Vec3::ZERO, radius: role.reach });
            if !(stance.in_view && world.shows(painter, sight, stance.cell, bounds)) {
                continue;
            }
            let (id, indoors) = (stance.actor.id, stance.cell.is_interior());
            let style = Style {
                indoors,
                highlighted: Some(id) == highlighted,
                lamps: painter.list.lamps_reaching(bounds, indoors),
                opacity: stance.actor.opacity,
                ..Style::default()
            };
            if painter.shows(bounds) {
                role.effects.draw(painter, posed, &style);
                stance.actor.footing.inspect(|&ground| shade(painter, posed, ground, style.opacity));
            }
            role.effects.draw_particles(painter, posed, &style);
        }
    }

    /// The sphere that the target indicator frames.
    pub fn selection_sphere(&self, id: ObjectId) -> Option<Sphere> {
        self.roles.get(&id)?.posed().map(|posed| posed.sphere(posed.model.selection))
    }
}

/// Retail casts no shadows, but without one a creature seems to float.
fn shade(painter: &mut Painter, posed: Posed, ground: Vec3, opacity: f32) {
    const RANGE: f32 = 60.0;
    let center = Vec3::from(posed.frame.translation) + ground * 0.04;
    let darkness = 0.5 * opacity * (1.0 - center.distance(painter.camera.eye) / RANGE);
    if let (true, Shapes { mesh: Some(mesh), glow }) = (darkness > 0.0, &painter.store.shapes) {
        let (across, along) = ground.any_orthonormal_pair();
        let [across, along] = [across, along].map(|axis| axis * posed.model.bounds.radius * posed.scale * 1.5);
        let corner = center - (across + along) / 2.0;
        let transform = Affine3A::from_cols(across.into(), along.into(), ground.into(), corner.into());
        let paint = Paint::glowing(*glow, color_of(Vec3::ZERO, darkness), false);
        painter.list.add_part(&transform, &Style::default(), f32::MAX).add(mesh, Shapes::SQUARE, paint);
    }
}

impl Role {
    fn posed(&self) -> Option<Posed<'_>> {
        let (stance, model) = (self.stance?, self.model.as_ref()?.get()?);
        Some(Posed { model, frame: stance.frame, scale: stance.actor.scale, pose: &self.pose })
    }

    fn dress(&mut self, painter: &mut Painter, cast: &impl Cast, id: ObjectId) {
        self.last_cast = painter.now;
        let is_stale = self.key.is_none() || !self.effects.swaps.is_empty();
        if let Some(costume) = self.key.is_none().then(|| cast.costume(id)).flatten() {
            (self.effects.script_table, self.effects.default_effect) = (costume.script_table, costume.default_effect);
            (self.effects.object, self.key) = (Some(id), Some(costume.model));
        }
        if let Some(key) = self.key.as_mut().filter(|_| is_stale) {
            for swap in self.effects.swaps.drain(..) {
                key.look.parts.retain(|&(part, _)| part != swap.0);
                key.look.parts.push(swap);
            }
            self.next = Some(painter.store.model(key));
        }
        if let Some(next) = self.next.take_if(|next| next.is_settled()) {
            if let (None, Some(model)) = (&self.model, next.get()) {
                self.effects.cue(Cue::Script(model.default_script), painter.now);
            }
            (self.model, self.reach) = (Some(next), 0.0);
        }
    }

    fn stand(&mut self, painter: &Painter, cast: &impl Cast, mut stance: Stance) {
        /// Room for a pose that it has not yet been seen in.
        const SLACK: f32 = 1.5;
        stance.actor.scale = self.effects.scale(stance.actor.scale, painter.now);
        let spray = if self.effects.has_particles() { PARTICLE_REACH } else { 0.0 };
        let radius = self.reach * stance.actor.scale * SLACK + spray;
        stance.in_view =
            self.reach == 0.0 || painter.camera.sees(Sphere { origin: stance.frame.translation.into(), radius });
        self.stance = Some(stance);
        if let Some(model) = self.model.as_ref().and_then(Handle::get).filter(|_| stance.in_view) {
            cast.pose(stance.actor.id, &mut self.pose);
            let stretch = model.parts.iter().enumerate().map(|(index, part)| {
                let origin = self.pose.get(index).map_or(part.rest.translation.into(), |frame| frame.origin);
                origin.length() + part.reach
            });
            self.reach = stretch.fold(self.reach, f32::max);
        }
    }
}
