//! The seam between the objects and their bodies, which `Movement` keeps.

use protocol::{Attachment, CharacterOption, ServerMessage, Skill, Vital};
use wire::ObjectId;

use super::is_newer;
use crate::movement::{self, Movement};
use crate::{Event, Game, Phase, text};

impl Game {
    /// Where everything is, and the camera.
    pub fn movement(&self) -> &Movement {
        &self.play.movement
    }

    pub(crate) fn move_command(&mut self, command: movement::Command) {
        if matches!(command, movement::Command::Hold(key, true) if key != movement::Key::Walk) {
            self.stop_attacking();
        }
        if let Err(error) = self.play.movement.command(command) {
            self.notice(text::error_sentence(error, None));
        }
    }

    pub(crate) fn update_abilities(&mut self) {
        if self.properties().skill(Skill::RUN).is_some() {
            let abilities = movement::Abilities {
                run_skill: self.skill(Skill::RUN).current,
                jump_skill: self.skill(Skill::JUMP).current,
                burden: self.burden().load(),
                exhausted: self.vital(Vital::MAX_STAMINA).current == 0,
            };
            self.play.movement.set_abilities(abilities);
        }
    }

    pub(super) fn reclassify_body(&mut self, id: ObjectId) {
        if let Some(object) = self.play.objects.table.get(&id) {
            self.play.movement.reclassify(id, &object.weenie);
        }
    }

    pub(crate) fn advance_bodies(&mut self) {
        self.play.movement.set_walks_by_default(!self.option(CharacterOption::RUN_AS_DEFAULT_MOVEMENT));
        let (mut reports, in_world) = (Vec::new(), self.phase() == Phase::World);
        self.play.movement.advance(self.now, &self.records.library, in_world, &mut reports);
        reports.into_iter().for_each(|report| self.act(report));
        if !self.movement().world().hooks().is_empty() {
            self.emit(Event::Hooks);
        }
    }

    /// Passes a message on to the bodies, and follows who holds what in hand.
    pub(crate) fn move_bodies(&mut self, message: &ServerMessage) {
        self.play.movement.receive(message);
        let (id, sequence, parent) = match *message {
            ServerMessage::ParentEvent { parent, child, location, position_sequence, .. } => {
                (child, position_sequence, Some(Attachment { id: parent, location }))
            }
            ServerMessage::PickupEvent { id, position_sequence, .. } => (id, position_sequence, None),
            ServerMessage::UpdatePosition(ref update) => (update.id, update.position_sequence, None),
            _ => return,
        };
        if let Some(object) = self.object_mut(id).filter(|it| is_newer(sequence, it.physics.sequences.position)) {
            object.physics.sequences.position = sequence;
            self.attach(id, parent);
        }
    }

    /// Puts an object into a holder's hand, or takes it out.
    pub(crate) fn attach(&mut self, id: ObjectId, parent: Option<Attachment>) {
        let Some(object) = self.object_mut(id).filter(|object| object.physics.parent != parent) else { return };
        let old = std::mem::replace(&mut object.physics.parent, parent);
        self.events.extend(old.into_iter().chain(parent).map(|holder| Event::Appearance(holder.id)));
        self.emit(Event::Appearance(id));
    }

    /// Joins an object that has just been described to its holder, and to what it holds.
    pub(super) fn attach_described(&mut self, id: ObjectId) {
        let Some(physics) = self.object(id).map(|object| &object.physics) else { return };
        let (parent, children) = (physics.parent, physics.children.clone());
        self.events.extend(parent.map(|holder| Event::Appearance(holder.id)));
        for child in children.into_iter().flatten() {
            self.attach(child.id, Some(Attachment { id, location: child.location }));
        }
    }
}
