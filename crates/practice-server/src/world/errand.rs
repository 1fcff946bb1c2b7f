//! Walking a player up to something before acting on it.
//!
//! The server only orders the walk. The client makes it, and its position reports say when it is over.

use crate::prelude::*;
use crate::server::Sequel;

/// Seconds before the server stops waiting.
const PATIENCE: f64 = 15.0;
const USUAL_REACH: f32 = 0.6;
/// Allows for a client that stops just at the limit.
const SLACK: f32 = 0.25;

pub(crate) struct Errand {
    target: ObjectId,
    reach: f32,
    deadline: f64,
    /// Told whether the player got there.
    then: Sequel,
}

impl Server {
    pub(crate) fn reach(&self, target: ObjectId) -> f32 {
        self.object(target)
            .and_then(|object| object.get(PropertyFloat::USE_RADIUS))
            .map_or(USUAL_REACH, |radius| radius as f32)
    }

    /// What a player carries is always within reach.
    fn is_within(&self, me: ObjectId, target: ObjectId, reach: f32) -> bool {
        self.gap(me, target).is_some_and(|gap| gap <= reach.max(0.0) + SLACK)
    }

    /// One who is near enough already turns to face the target.
    pub(crate) fn approach(
        &mut self,
        me: ObjectId,
        target: ObjectId,
        then: impl FnOnce(&mut Self, bool) -> Done + Send + 'static,
    ) -> Done {
        let (target, reach) = (self.root(target), self.reach(self.root(target)));
        if target != me && self.is_within(me, target, reach) {
            self.face(me, target);
        }
        self.approach_within(me, target, reach, then)
    }

    pub(crate) fn approach_within(
        &mut self,
        me: ObjectId,
        target: ObjectId,
        reach: f32,
        then: impl FnOnce(&mut Self, bool) -> Done + Send + 'static,
    ) -> Done {
        self.end_errand(me, false);
        let Some(there) = self.position(target).filter(|_| !self.is_within(me, target, reach)) else {
            return then(self, self.is_within(me, target, reach));
        };
        let parameters = MoveToParameters { distance: reach, walk_run_threshold: 1.0, ..Default::default() };
        self.order(
            me,
            MovementKind::MoveToObject {
                target,
                cell: there.cell,
                origin: there.frame.origin,
                parameters,
                run_rate: self.run_rate(me),
            },
        );
        self.players.get_mut(&me)?.errand =
            Some(Errand { target, reach, deadline: self.now + PATIENCE, then: Box::new(then) });
        Some(())
    }

    pub(crate) fn follow_errand(&mut self, me: ObjectId) -> Done {
        let &Errand { target, reach, deadline, .. } = self.players.get(&me)?.errand.as_ref()?;
        let arrived = self.is_within(me, target, reach);
        (arrived || self.now > deadline || self.object(target).and_then(Object::position).is_none())
            .then(|| self.end_errand(me, arrived))?
    }

    pub(crate) fn end_errand(&mut self, me: ObjectId, arrived: bool) -> Done {
        (self.players.get_mut(&me)?.errand.take()?.then)(self, arrived)
    }

    pub(crate) fn is_busy(&self, me: ObjectId) -> bool {
        self.players.get(&me).is_none_or(|player| player.teleporting || player.busy_until > self.now)
            || !self.object(me).is_some_and(Object::is_alive)
    }

    /// Keeps a player busy for a time, and then does something.
    pub(crate) fn occupy(
        &mut self,
        me: ObjectId,
        seconds: f64,
        then: impl FnOnce(&mut Self) -> Done + Send + 'static,
    ) -> Done {
        self.players.get_mut(&me)?.busy_until = self.now + seconds + Self::TICK;
        self.later(me, seconds, move |server| {
            server.players.get_mut(&me)?.busy_until = 0.0;
            then(server)
        })
    }
}
