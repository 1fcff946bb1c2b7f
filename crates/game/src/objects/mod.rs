//! The table of objects, and the rules that keep it right when messages come out of order.
//!
//! A server's queues overtake one another, so an update can come before the object that it is about, or after that
//! object has been made again. Each life of an object has an instance number: a message about an earlier life is
//! dropped, and one about a life not yet begun waits a little for its description.
//!
//! A server also forgets, without a word, what a player has not been near for 25 seconds, and describes it again when
//! they return. The table does the same a little later, so that it never forgets first.

mod bodies;
mod object;

use std::collections::VecDeque;

pub use object::Object;
use protocol::*;
use rustc_hash::FxHashMap;
use wire::ObjectId;

use crate::{Event, Game};

/// Seconds that a message waits for its object, and how many may wait.
const EARLY_WAIT: f64 = 5.0;
const EARLY_LIMIT: usize = 512;
/// Seconds out of range after which an object is forgotten.
const MEMORY: f64 = 30.0;
const SWEEP_PERIOD: f64 = 1.0;

#[derive(Default)]
pub(crate) struct Objects {
    pub table: FxHashMap<ObjectId, Object>,
    early: VecDeque<Early>,
    next_sweep: f64,
}

struct Early {
    about: ObjectId,
    until: f64,
    message: ServerMessage,
}

/// Compares 16-bit counters, which wrap.
pub(crate) fn is_newer(incoming: u16, held: u16) -> bool {
    incoming.wrapping_sub(held).cast_signed() > 0
}

/// The object that a message is about, and the instance that it names.
fn subject(message: &ServerMessage) -> Option<(ObjectId, Option<u16>)> {
    use ServerMessage as M;
    match *message {
        M::ObjDescEvent { id, instance_sequence, .. }
        | M::PickupEvent { id, instance_sequence, .. }
        | M::SetState { id, instance_sequence, .. }
        | M::VectorUpdate { id, instance_sequence, .. }
        | M::UpdateMotion(UpdateMotion { id, instance_sequence, .. })
        | M::UpdatePosition(UpdatePosition { id, instance_sequence, .. }) => Some((id, Some(instance_sequence))),
        M::ParentEvent { child: id, .. }
        | M::SetStackSize { id, .. }
        | M::Sound { id, .. }
        | M::PlayEffect { id, .. }
        | M::PlayScript { id, .. }
        | M::Update { update: Update { object: Some(id), .. }, .. } => Some((id, None)),
        _ => None,
    }
}

impl Game {
    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        self.play.objects.table.get(&id)
    }

    /// Every known object, in no order.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.play.objects.table.values()
    }

    pub(crate) fn object_mut(&mut self, id: ObjectId) -> Option<&mut Object> {
        self.play.objects.table.get_mut(&id)
    }

    /// An object's name, for use in a sentence.
    pub(crate) fn name_of(&self, id: ObjectId) -> String {
        self.object(id).map_or_else(|| "item".to_owned(), Object::name)
    }

    /// Gives the message back if it is to be acted on now.
    pub(crate) fn admit(&mut self, message: ServerMessage) -> Option<ServerMessage> {
        let Some((about, instance)) = subject(&message) else { return Some(message) };
        let held = self.object(about).map(|object| object.physics.sequences.instance);
        match (held, instance) {
            (Some(_), None) => return Some(message),
            // The player's properties are kept apart, and are described first.
            _ if about == self.me() && matches!(message, ServerMessage::Update { .. }) => return Some(message),
            (Some(held), Some(instance)) if !is_newer(instance, held) => return (instance == held).then_some(message),
            _ => {}
        }
        let early = &mut self.play.objects.early;
        if early.len() == EARLY_LIMIT {
            early.pop_front();
        }
        early.push_back(Early { about, until: self.now + EARLY_WAIT, message });
        None
    }

    pub(crate) fn create_object(&mut self, description: CreateObject) {
        let (id, instance) = (description.id, description.physics.sequences.instance);
        if self.object(id).is_some_and(|held| is_newer(held.physics.sequences.instance, instance)) {
            return;
        }
        self.attach(id, None);
        self.play.movement.create(&description);
        self.play.objects.table.insert(id, description.into());
        self.emit(Event::Created(id));
        self.attach_described(id);
        self.item_described(id);
        self.selection_changed(id);
        self.emit(Event::Object(id));

        let early = &mut self.play.objects.early;
        if early.iter().any(|early| early.about == id) {
            let (due, rest): (VecDeque<_>, _) = early.drain(..).partition(|early| early.about == id);
            *early = rest;
            due.into_iter().for_each(|early| self.receive(early.message));
        }
    }

    pub(crate) fn delete_object(&mut self, id: ObjectId, instance: u16) {
        if self.object(id).is_none_or(|held| !is_newer(held.physics.sequences.instance, instance)) {
            self.remove_object(id);
        }
    }

    /// Forgets an object, with all that it holds.
    pub(crate) fn remove_object(&mut self, id: ObjectId) {
        if Some(id) == self.player() {
            return;
        }
        let was_target = self.selected() == Some(id) && self.object(id).is_some_and(|object| self.is_enemy(object));
        self.attach(id, None);
        self.play.movement.remove(id);
        if self.play.objects.table.remove(&id).is_some() {
            self.emit(Event::Removed(id));
        }
        self.item_removed(id).into_iter().for_each(|held| self.remove_object(held));
        self.examined_removed(id);
        self.close_book(id);
        self.selection_changed(id);
        if was_target {
            self.target_next();
        }
    }

    pub(crate) fn change_appearance(&mut self, id: ObjectId, model: ObjDesc, sequence: u16) {
        if let Some(object) = self.object_mut(id).filter(|object| is_newer(sequence, object.physics.sequences.visual)) {
            object.physics.sequences.visual = sequence;
            object.model = model;
            self.emit(Event::Appearance(id));
        }
    }

    pub(crate) fn change_state(&mut self, id: ObjectId, state: PhysicsState, sequence: u16) {
        if let Some(object) = self.object_mut(id).filter(|object| is_newer(sequence, object.physics.sequences.state)) {
            object.physics.sequences.state = sequence;
            object.physics.state = state;
            self.emit(Event::Object(id));
            self.selection_changed(id);
        }
    }

    pub(crate) fn update_quality(&mut self, Update { sequence, object, quality }: Update) {
        let id = object.unwrap_or(self.me());
        if id != self.me() {
            if self.object_mut(id).is_some_and(|object| object.properties.admit(&quality, sequence)) {
                self.apply_quality(id, quality);
            }
        } else if self.play.character.properties.admit(&quality, sequence) {
            if object.is_some() || matches!(quality, Quality::Int { key: PropertyInt::CONTAINERS_CAPACITY, .. }) {
                self.apply_quality(id, quality.clone());
            }
            // ACE says no more than this to a patron whose last vassal has gone.
            if matches!(quality, Quality::InstanceId { key: PropertyInstanceId::MONARCH, .. }) {
                self.act(Action::AllegianceUpdateRequest { panel_open: false });
            }
            self.update_character(quality);
        }
    }

    fn apply_quality(&mut self, id: ObjectId, quality: Quality) {
        let Some(object) = self.object_mut(id) else { return };
        let changed = match quality {
            Quality::Int { key, .. } => key,
            _ => PropertyInt::NONE,
        };
        object.update(quality);
        self.emit(Event::Object(id));
        self.selection_changed(id);
        match changed {
            PropertyInt::STACK_SIZE => self.stack_changed(id),
            PropertyInt::PLAYER_KILLER_STATUS => self.reclassify_body(id),
            PropertyInt::ITEMS_CAPACITY | PropertyInt::CONTAINERS_CAPACITY => self.emit(Event::Contents(id)),
            _ => {}
        }
    }

    pub(crate) fn set_stack_size(&mut self, id: ObjectId, sequence: u8, size: u32, value: u32) {
        let size = Quality::Int { key: PropertyInt::STACK_SIZE, value: size.cast_signed() };
        if self.object_mut(id).is_some_and(|object| object.properties.admit(&size, sequence)) {
            self.apply_quality(id, Quality::Int { key: PropertyInt::VALUE, value: value.cast_signed() });
            self.apply_quality(id, size);
        }
    }

    pub(crate) fn advance_objects(&mut self) {
        let now = self.now;
        if now < self.play.objects.next_sweep {
            return;
        }
        self.play.objects.next_sweep = now + SWEEP_PERIOD;
        self.play.objects.early.retain(|early| early.until > now);
        self.raise_barriers();

        let changed = |object: &&Object| self.is_in_range(object.id) == object.unseen_since.is_some();
        let changed: Vec<_> = self.objects().filter(changed).map(|object| object.id).collect();
        for id in changed {
            if let Some(object) = self.object_mut(id) {
                object.unseen_since = object.unseen_since.xor(Some(now));
            }
        }
        let expired = |object: &&Object| object.unseen_since.is_some_and(|since| now - since >= MEMORY);
        let expired: Vec<_> = self.objects().filter(expired).map(|object| object.id).collect();
        expired.into_iter().for_each(|id| self.remove_object(id));
    }

    /// Whether the server still keeps the player informed of an object: it does for the nine nearest landblocks.
    fn is_in_range(&self, id: ObjectId) -> bool {
        let block = |id| self.movement().position(id).map(|position| position.cell.landblock());
        let Some(here) = block(self.me()) else { return true };
        let root = self.root_of(id);
        // What is in somebody's hand is where they are, and what a partner offers stays until the trade ends.
        let root = self.object(root).and_then(|root| root.physics.parent).map_or(root, |holder| holder.id);
        let near = |there: wire::LandblockId| here.x().abs_diff(there.x()) <= 1 && here.y().abs_diff(there.y()) <= 1;
        block(root).is_some_and(near) || self.trade().is_some_and(|trade| trade.theirs.contains(&id))
    }
}
