//! Which player knows of which object.
//!
//! As in ACE, an object is created for a player who comes near it, and kept up while it is in their landblock or one
//! beside it. No message says that it has passed out of range: both ends forget it after a time.

use crate::prelude::*;

/// Metres within which an object is first sent.
const SIGHT: f32 = 112.5;
/// Seconds after which an object that is out of range is forgotten.
const MEMORY: f64 = 25.0;

fn are_neighbours(a: &Position, b: &Position) -> bool {
    let (a, b) = (a.cell.landblock(), b.cell.landblock());
    a.x().abs_diff(b.x()) <= 1 && a.y().abs_diff(b.y()) <= 1
}

impl Server {
    /// The players who are told what happens to an object.
    pub(crate) fn audience(&self, id: ObjectId) -> Vec<ObjectId> {
        let root = self.root(id);
        let in_view = root == id || self.object(id).is_some_and(|object| object.grip.is_some());
        let knows = |player: &Player| {
            if in_view { player.known.contains_key(&root) } else { player.open_container == Some(root) }
        };
        self.players
            .iter()
            .filter(|&(&viewer, player)| viewer == root || knows(player))
            .map(|(&viewer, _)| viewer)
            .collect()
    }

    /// The audience but for the player concerned.
    pub(crate) fn onlookers(&self, id: ObjectId) -> Vec<ObjectId> {
        self.audience(id).into_iter().filter(|&viewer| viewer != id).collect()
    }

    pub(crate) fn look_around(&mut self, me: ObjectId) -> Done {
        let (here, now) = (self.position(me)?, self.now);
        let objects = &self.objects;
        self.players.get_mut(&me)?.known.retain(|id, lost_at| {
            let in_range =
                objects.get(id).and_then(Object::position).is_some_and(|there| are_neighbours(&here, &there));
            // The client may have forgotten one that comes back, so it is sent again.
            if in_range { lost_at.is_none() } else { now - *lost_at.get_or_insert(now) < MEMORY }
        });
        let known = &self.players.get(&me)?.known;
        let distance = |object: &Object| Some((land::offset(&here, &object.position()?).length(), object.id));
        let mut new: Vec<_> = self
            .objects
            .values()
            .filter_map(distance)
            .filter(|(metres, id)| *metres <= SIGHT && !known.contains_key(id))
            .collect();
        new.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        for (_, id) in new {
            self.notice_if_near(me, id);
        }
        Some(())
    }

    pub(crate) fn notice_if_near(&mut self, me: ObjectId, id: ObjectId) -> Done {
        (id != me && self.distance(me, id)? <= SIGHT).then_some(())?;
        self.players.get_mut(&me)?.known.insert(id, None);
        self.introduce([me], id);
        for item in self.held_items(id) {
            self.introduce([me], item);
        }
        Some(())
    }

    pub(crate) fn introduce(&mut self, to: impl IntoIterator<Item = ObjectId>, id: ObjectId) -> Done {
        self.send_each(to, &ServerMessage::CreateObject(self.describe(id)?))
    }

    /// Sends the whole description again.
    pub(crate) fn redescribe(&mut self, id: ObjectId) -> Done {
        self.broadcast(id, ServerMessage::UpdateObject(self.describe(id)?))
    }

    /// What a creature wields that others are told of.
    fn held_items(&self, id: ObjectId) -> Vec<ObjectId> {
        let equipment = self.object(id).map_or(&[][..], |object| &object.equipment);
        self.each(equipment)
            .filter(|item| item.location().intersects(EquipMask::HANDS | EquipMask::MISSILE_AMMO))
            .map(|item| item.id)
            .collect()
    }

    pub(crate) fn delete_for(&mut self, players: impl IntoIterator<Item = ObjectId>, id: ObjectId) -> Done {
        self.send_each(
            players,
            &ServerMessage::DeleteObject { id, instance_sequence: self.object(id)?.sequences.instance },
        )
    }

    /// Deletes an object, and what it holds in its hands, for those who see it.
    pub(crate) fn hide(&mut self, id: ObjectId) {
        let onlookers = self.onlookers(id);
        for gone in [vec![id], self.held_items(id)].concat() {
            self.delete_for(onlookers.iter().copied(), gone);
        }
        self.forget(id);
    }

    pub(crate) fn forget(&mut self, id: ObjectId) {
        for player in self.players.values_mut() {
            player.known.remove(&id);
        }
    }

    /// Tells players that an object has left the ground or a hand.
    pub(crate) fn show_pickup(&mut self, players: impl IntoIterator<Item = ObjectId>, id: ObjectId) -> Done {
        let sequences = self.object_mut(id)?.raise(|counters| &mut counters.position);
        self.send_each(
            players,
            &ServerMessage::PickupEvent {
                id,
                instance_sequence: sequences.instance,
                position_sequence: sequences.position,
            },
        )
    }

    pub(crate) fn change_state(&mut self, id: ObjectId, set: PhysicsState, clear: PhysicsState) -> Done {
        let object = self.object_mut(id)?;
        object.state = object.state.union(set).difference(clear);
        let (state, sequences) = (object.state, object.raise(|counters| &mut counters.state));
        self.broadcast(
            id,
            ServerMessage::SetState {
                id,
                state,
                instance_sequence: sequences.instance,
                state_sequence: sequences.state,
            },
        )
    }
}
