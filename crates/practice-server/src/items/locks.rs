//! Doors, keys and lockpicks.

use crate::prelude::*;

/// Seconds before an open door swings shut.
const DOOR_SECONDS: f64 = 30.0;

impl Server {
    pub(super) fn check_unlocked(&mut self, me: ObjectId, id: ObjectId) -> Done {
        if !self.object(id)?.is(PropertyBool::LOCKED) {
            return Some(());
        }
        self.flash(me, format!("The {} is locked", self.name(id)));
        self.sound(id, Sound::OPEN_FAIL_DUE_TO_LOCK);
        None
    }

    pub(super) fn use_door(&mut self, me: ObjectId, door: ObjectId) -> Done {
        if self.object(door)?.is(PropertyBool::OPEN) {
            return self.shut_door(door);
        }
        self.check_unlocked(me, door)?;
        self.object_mut(door)?.set(PropertyBool::OPEN, true);
        self.pose(door, Command::ON);
        self.change_state(door, PhysicsState::ETHEREAL, PhysicsState::empty());
        let opening = self.object(door)?.sequences.movement;
        self.after(DOOR_SECONDS, move |server| {
            (server.object(door)?.sequences.movement == opening).then(|| server.shut_door(door))?
        });
        Some(())
    }

    fn shut_door(&mut self, door: ObjectId) -> Done {
        self.object_mut(door)?.set(PropertyBool::OPEN, false);
        self.pose(door, Command::OFF);
        self.after(self.duration(door, Command::ON, Command::OFF), move |server| server.make_solid(door));
        Some(())
    }

    /// A shut door waits for whoever stands in it.
    fn make_solid(&mut self, door: ObjectId) -> Done {
        const DOORWAY: f32 = 0.7;
        self.object(door).filter(|object| !object.is(PropertyBool::OPEN))?;
        if self.online().into_iter().any(|player| self.distance(player, door).is_some_and(|metres| metres < DOORWAY)) {
            self.after(1.0, move |server| server.make_solid(door));
            return Some(());
        }
        self.change_state(door, PhysicsState::empty(), PhysicsState::ETHEREAL)
    }

    /// Tries a key or a lockpick.
    pub(super) fn unlock(&mut self, me: ObjectId, tool: ObjectId, target: ObjectId) -> Option<WeenieError> {
        let (key, lock) = (self.object(tool)?, self.object(target)?);
        if !matches!(lock.kind, Kind::Door | Kind::Chest) {
            return Some(WeenieError::YOU_CANNOT_LOCK_OR_UNLOCK_THAT);
        }
        if !lock.is(PropertyBool::LOCKED) {
            return Some(WeenieError::LOCK_ALREADY_UNLOCKED);
        }
        let opened = match key.kind {
            Kind::Key if key.get(PropertyString::KEY_CODE) != lock.get(PropertyString::LOCK_CODE) => {
                return Some(WeenieError::KEY_DOESNT_FIT_THIS_LOCK);
            }
            Kind::Key => true,
            _ if self.training(me, Skill::LOCKPICK) < Training::TRAINED => {
                return Some(WeenieError::YOU_ARENT_TRAINED_IN_LOCKPICKING);
            }
            _ => self.succeeds(self.skill(me, Skill::LOCKPICK), lock.number(PropertyInt::RESIST_LOCKPICK)),
        };
        if opened {
            self.set_public(target, PropertyBool::LOCKED, false);
        }
        self.sound(target, if opened { Sound::LOCK_SUCCESS } else { Sound::PICKLOCK_FAIL });
        self.inform(
            me,
            if opened {
                format!("The {} has been unlocked.", self.name(target))
            } else {
                "You fail to pick the lock.".into()
            },
        );
        self.wear_out(me, tool);
        None
    }
}
