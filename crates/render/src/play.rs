//! What the scene reads of the game.

use assets::scene::Dye;
use game::{Event, Game, Object, Phase};
use protocol::PhysicsState;
use wire::{Frame, ObjectId};

use crate::{Actor, Cast, Costume, Cue, Look, ModelKey, Outfit, Place, Scene, Selection, View};

impl View {
    /// Through the player's camera, in a window `aspect` times as wide as it is high.
    pub fn of(game: &Game, aspect: f32) -> Self {
        let eye = game.movement().eye();
        let view = Self::new(eye.map(|eye| eye.position).unwrap_or_default());
        Self {
            fov_y: eye.map_or(view.fov_y, |eye| eye.fov_y(aspect)),
            player: game.player(),
            selection: game
                .selected()
                .filter(|&id| Some(id) != game.player())
                .map(|id| Selection { id, color: game.target_indicator().map(|(_, color)| color.to_floats().into()) }),
            in_portal: game.phase() == Phase::Portal,
            ..view
        }
    }
}

impl Scene {
    /// Call it with each of the game's events, before the game advances again.
    pub fn hear(&mut self, game: &Game, event: &Event) {
        let now = game.now();
        match *event {
            Event::Created(id) | Event::Appearance(id) => self.restyle(id),
            Event::Removed(id) => self.dismiss(id),
            Event::Script { id, script } => self.cue(id, Cue::Script(script), now),
            Event::Effect { id, effect, intensity } => {
                self.cue(id, Cue::Effect { kind: effect.0, intensity: intensity.get() }, now);
            }
            Event::Hooks => {
                game.movement().world().hooks().iter().for_each(|(id, hook)| self.cue(*id, Cue::Hook(hook.kind), now));
            }
            _ => {}
        }
    }
}

impl Cast for Game {
    fn actors(&self) -> impl Iterator<Item = Actor> {
        let behind_the_eye = self.player().filter(|_| self.movement().eye().is_some_and(|eye| eye.first_person));
        self.movement().world().bodies().iter().filter_map(move |body| {
            let physics = &self.object(body.id())?.physics;
            let held = || physics.parent.map(|parent| Place::Held { by: parent.id, location: parent.location.0 });
            let is_hidden = physics.state.intersects(PhysicsState::NO_DRAW | PhysicsState::HIDDEN)
                || behind_the_eye == Some(body.id());
            Some(Actor {
                id: body.id(),
                place: body.drawn_position().map(Place::At).or_else(held)?,
                scale: body.scale(),
                opacity: if is_hidden { 0.0 } else { 1.0 - physics.translucency.unwrap_or(0.0) },
                footing: body.ground().filter(|_| body.traits.kind.is_creature() && !body.is_airborne()),
                shines: physics.state.contains(PhysicsState::LIGHTING_ON),
            })
        })
    }

    fn costume(&self, id: ObjectId) -> Option<Costume> {
        let object = self.object(id)?;
        let intensity = object.physics.default_script_intensity.unwrap_or(1.0);
        Some(Costume {
            model: model_of(object)?,
            script_table: object.physics.script_table,
            default_effect: object.physics.default_script.map(|effect| Cue::Effect { kind: effect.0, intensity }),
        })
    }

    fn pose(&self, id: ObjectId, pose: &mut Vec<Frame>) {
        if let Some(body) = self.movement().world().body(id) {
            pose.resize(body.animator.part_count(), Frame::default());
            body.pose(pose);
        }
    }
}

fn model_of(object: &Object) -> Option<ModelKey> {
    let model = &object.model;
    let ranges = model.sub_palettes.iter().map(|it| dat::SubPalette {
        palette: it.palette,
        offset: it.offset,
        length: it.length,
    });
    let look = Look {
        dye: Dye::new(model.palette, ranges),
        textures: model.textures.iter().map(|change| (change.part, change.old, change.new)).collect(),
        parts: model.parts.iter().map(|change| (change.part, change.mesh)).collect(),
    };
    Some(ModelKey::object(object.physics.setup?, look))
}

impl Outfit {
    /// An object with all that it wears and holds.
    pub fn of(game: &Game, id: ObjectId) -> Option<Self> {
        let object = game.object(id)?;
        let scale = |object: &Object| object.physics.scale.unwrap_or(1.0);
        let held = game.objects().filter_map(|item| {
            let hold = item.physics.parent.filter(|parent| parent.id == id)?;
            let placement = game.movement().world().body(item.id)?.animator.placement();
            Some((hold.location.0, ModelKey { placement, ..model_of(item)? }, scale(item) / scale(object)))
        });
        Some(Self {
            body: model_of(object)?,
            motion_table: object.physics.motion_table.unwrap_or_default(),
            held: held.collect(),
        })
    }
}
