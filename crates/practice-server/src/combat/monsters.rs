//! Creatures that wander, give chase and fight.
//!
//! A creature has a physics body only while it walks, which it does by the same rules as on the client.

use physics::{Approach, Description, Goal, Traits};

use super::attack::{IMPACT, MELEE_REACH};
use crate::prelude::*;

/// Seconds between decisions, and between reports of a walker's position.
const THOUGHT: f64 = 0.5;
/// All in metres.
const USUAL_AWARENESS: f32 = 12.0;
const INDOOR_AWARENESS: f32 = 7.0;
const LEASH: f32 = 40.0;
const RANGE_OUTDOORS: f32 = 5.0;
const RANGE_INDOORS: f32 = 1.5;
/// Creatures further than this from every player keep still.
const STAGE: f32 = 80.0;

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Resting {
        until: f64,
    },
    Strolling,
    /// `on_foot` while clients have been told that it is running at its foe.
    Fighting {
        foe: ObjectId,
        on_foot: bool,
    },
}

pub(crate) struct Brain {
    home: Position,
    mood: Mood,
    think_at: f64,
}

impl Server {
    /// Gives a brain to an object that is a monster.
    pub(crate) fn animate(&mut self, id: ObjectId, home: Position) -> Done {
        self.object(id).filter(|object| {
            object.body.is_some()
                && object.is(PropertyBool::ATTACKABLE)
                && object.get(PropertyInt::PLAYER_KILLER_STATUS).is_none()
        })?;
        let (mood, think_at) = (self.rest(), self.now + self.rng.f64() * THOUGHT);
        self.brains.insert(id, Brain { home, mood, think_at });
        Some(())
    }

    fn rest(&mut self) -> Mood {
        Mood::Resting { until: self.now + 4.0 + self.rng.f64() * 12.0 }
    }

    pub(crate) fn move_creatures(&mut self) {
        if self.players.is_empty() {
            return;
        }
        self.walkers.advance(self.now, &self.library);
        for body in self.walkers.bodies() {
            if let Some((object, position)) = self.objects.get_mut(&body.id()).zip(body.position()) {
                object.place = Place::Ground(position);
            }
        }
        let due: Vec<_> =
            self.brains.iter().filter(|(_, brain)| brain.think_at <= self.now).map(|(&id, _)| id).collect();
        for id in due {
            self.think(id);
        }
    }

    fn set_mood(&mut self, id: ObjectId, mood: Mood) -> Done {
        self.brains.get_mut(&id).map(|brain| brain.mood = mood)
    }

    fn think(&mut self, id: ObjectId) -> Done {
        let brain = self.brains.get_mut(&id)?;
        brain.think_at = self.now + THOUGHT;
        let (home, mood) = (brain.home, brain.mood);
        self.is_foe(id).then_some(())?;
        let is_walking = self.walkers.body(id).is_some_and(|body| body.goal().is_some());
        if is_walking {
            self.show_position(id);
        }
        if let Mood::Fighting { foe, on_foot } = mood {
            return self.fight(id, foe, on_foot && is_walking, home);
        }
        let nearest = self
            .online()
            .into_iter()
            .filter_map(|player| Some((player, self.distance(id, player)?)))
            .min_by(|a, b| a.1.total_cmp(&b.1));
        match (mood, nearest) {
            (_, Some((player, metres))) if self.takes_offence(id, player, metres) => self.provoke(id, player),
            (Mood::Resting { until }, Some((_, metres))) if until < self.now && metres < STAGE => self.stroll(id, home),
            (Mood::Strolling, _) if !is_walking => {
                self.halt(id);
                let mood = self.rest();
                self.set_mood(id, mood).and(self.stand(id))
            }
            _ => None,
        }
    }

    fn is_prey(&self, player: ObjectId) -> bool {
        self.players.get(&player).is_some_and(|player| !player.teleporting && !player.leaving)
            && self.object(player).is_some_and(Object::is_alive)
    }

    fn takes_offence(&self, id: ObjectId, player: ObjectId, metres: f32) -> bool {
        let Some((object, here, there)) =
            self.object(id).and_then(|object| Some((object, object.position()?, self.position(player)?)))
        else {
            return false;
        };
        let outdoors = object.get(PropertyFloat::VISUAL_AWARENESS_RANGE).map_or(USUAL_AWARENESS, |range| range as f32);
        let awareness = if here.cell.is_interior() { INDOOR_AWARENESS } else { outdoors };
        object.number(PropertyInt::TOLERANCE) == 0
            && metres < awareness
            && here.cell.is_interior() == there.cell.is_interior()
            && self.is_prey(player)
    }

    /// Sets a monster that is not yet fighting on a player.
    pub(super) fn provoke(&mut self, id: ObjectId, foe: ObjectId) -> Done {
        self.brains
            .get(&id)
            .filter(|brain| !matches!(brain.mood, Mood::Fighting { .. }) && self.is_foe(id) && self.is_prey(foe))?;
        self.halt(id);
        let seconds = self.take_stance(id, self.fighting_stance(id))?;
        let brain = self.brains.get_mut(&id)?;
        (brain.mood, brain.think_at) = (Mood::Fighting { foe, on_foot: false }, self.now + seconds);
        Some(())
    }

    fn fight(&mut self, id: ObjectId, foe: ObjectId, on_foot: bool, home: Position) -> Done {
        let Some(there) =
            self.position(foe).filter(|there| self.is_prey(foe) && land::offset(&home, there).length() < LEASH)
        else {
            self.take_stance(id, Command::PEACE);
            self.restore_vitals(id, 1.0);
            return self.stroll(id, home);
        };
        if self.gap(id, foe)? > MELEE_REACH / 2.0 {
            let parameters = MoveToParameters { walk_run_threshold: 1.0, ..Default::default() };
            let run_rate = self.run_rate(id);
            if !on_foot {
                self.order(
                    id,
                    MovementKind::MoveToObject {
                        target: foe,
                        cell: there.cell,
                        origin: there.frame.origin,
                        parameters,
                        run_rate,
                    },
                );
            }
            self.set_mood(id, Mood::Fighting { foe, on_foot: true });
            return self.walk(id, there, parameters.distance + self.size(id).0 + self.size(foe).0, Some(run_rate));
        }
        self.halt(id);
        let height = AttackHeight(self.rng.u32(1..=3));
        let (seconds, pause) = (self.show_blow(id, foe, height)?, 0.5 + self.rng.f64());
        let blow = self.blow(id, self.wielded(id, EquipMask::WEAPON_READY), height, 0.5);
        self.after(seconds * IMPACT, move |server| {
            (server.is_foe(id) && server.gap(id, foe)? <= MELEE_REACH).then(|| server.strike(id, foe, blow))?
        });
        let brain = self.brains.get_mut(&id)?;
        (brain.mood, brain.think_at) = (Mood::Fighting { foe, on_foot: false }, self.now + seconds + pause);
        Some(())
    }

    fn stroll(&mut self, id: ObjectId, home: Position) -> Done {
        let range = if home.cell.is_interior() { RANGE_INDOORS } else { RANGE_OUTDOORS };
        let offset = land::facing(self.rng.f32() * std::f32::consts::TAU) * Vec3::Y * range * self.rng.f32().sqrt();
        let goal = self.beside(home, offset);
        let parameters = MoveToParameters {
            flags: MoveToFlags::USUAL - MoveToFlags::CAN_RUN - MoveToFlags::USE_SPHERES,
            ..Default::default()
        };
        self.order(
            id,
            MovementKind::MoveToPosition { cell: goal.cell, origin: goal.frame.origin, parameters, run_rate: 1.0 },
        );
        self.set_mood(id, Mood::Strolling);
        self.walk(id, goal, parameters.distance, None)
    }

    fn walk(&mut self, id: ObjectId, place: Position, distance: f32, run_rate: Option<f32>) -> Done {
        let object = self.objects.get(&id)?;
        if self.walkers.body(id).is_none() {
            let traits =
                Traits { kind: physics::Kind::Creature, falls: true, keeps_to_edges: true, ..Default::default() };
            let description = Description {
                setup: object.data(PropertyDataId::SETUP),
                motion_table: object.data(PropertyDataId::MOTION_TABLE),
                scale: object.scale(),
                traits,
            };
            let body = self.walkers.insert(id, description);
            body.teleport(object.position()?);
            body.set_motion(physics::Motion::standing(object.stance));
        }
        let approach = Approach {
            distance,
            keep_away: None,
            between_sides: false,
            give_up: f32::MAX,
            run_beyond: run_rate.map_or(f32::MAX, |_| 0.0),
            run_rate: run_rate.unwrap_or(1.0),
            speed: 1.0,
            turn_speed: 1.0,
            final_heading: None,
            sticky: false,
        };
        self.walkers.body_mut(id).map(|body| body.pursue(Goal::MoveTo { target: None, place, approach }))
    }

    /// Stops a creature that is walking, and says where.
    pub(super) fn halt(&mut self, id: ObjectId) -> Done {
        self.walkers.body(id)?;
        self.walkers.remove(id);
        self.show_position(id)
    }
}
