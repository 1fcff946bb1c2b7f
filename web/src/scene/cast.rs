//! The game's objects, as the renderer wants them.

use assets::scene::Dye;
use game::{Game, Object};
use protocol::PhysicsState;
use render::{Actor, Cast, Costume, Cue, Look, ModelKey, Outfit, Place};
use wire::{Frame, ObjectId};

pub struct Players<'a>(pub &'a Game);

impl Cast for Players<'_> {
    fn actors(&self) -> impl Iterator<Item = Actor> {
        let game = self.0;
        let behind_the_eye = game.player().filter(|_| game.movement().eye().is_some_and(|eye| eye.first_person));
        game.movement().world().bodies().iter().filter_map(move |body| {
            let physics = &game.object(body.id())?.physics;
            let held = || physics.parent.map(|parent| Place::Held { by: parent.id, location: parent.location.0 });
            let is_hidden = physics.state.intersects(PhysicsState::NO_DRAW | PhysicsState::HIDDEN)
                || behind_the_eye == Some(body.id());
            Some(Actor {
                id: body.id(),
                place: body.drawn_position().map(Place::At).or_else(held)?,
                scale: body.scale(),
                opacity: if is_hidden { 0.0 } else { 1.0 - physics.translucency.unwrap_or(0.0) },
                shines: physics.state.contains(PhysicsState::LIGHTING_ON),
            })
        })
    }

    fn costume(&self, id: ObjectId) -> Option<Costume> {
        let object = self.0.object(id)?;
        let intensity = object.physics.default_script_intensity.unwrap_or(1.0);
        Some(Costume {
            model: model_of(object)?,
            script_table: object.physics.script_table,
            default_effect: object.physics.default_script.map(|effect| Cue::Effect { kind: effect.0, intensity }),
        })
    }

    fn pose(&self, id: ObjectId, pose: &mut Vec<Frame>) {
        if let Some(body) = self.0.movement().world().body(id) {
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

/// An object with all that it wears and holds.
pub fn outfit_of(game: &Game, id: ObjectId) -> Option<Outfit> {
    let object = game.object(id)?;
    let scale = |object: &Object| object.physics.scale.unwrap_or(1.0);
    let held = game.objects().filter_map(|item| {
        let hold = item.physics.parent.filter(|parent| parent.id == id)?;
        let placement = game.movement().world().body(item.id)?.animator.placement();
        Some((hold.location.0, ModelKey { placement, ..model_of(item)? }, scale(item) / scale(object)))
    });
    Some(Outfit {
        body: model_of(object)?,
        motion_table: object.physics.motion_table.unwrap_or_default(),
        held: held.collect(),
    })
}
