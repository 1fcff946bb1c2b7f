//! Chests, corpses and other containers that stand in the world.

use crate::prelude::*;

/// Seconds after which a chest that was emptied is filled again.
const REFILL_SECONDS: f64 = 60.0;
/// How far a player may stray from an open container, in metres between their sides.
const LEASH: f32 = 4.0;

impl Server {
    pub(super) fn use_container(&mut self, me: ObjectId, container: ObjectId) -> Done {
        if let Some(open) = self.players.get(&me)?.open_container {
            self.close_container(me, open);
            (open != container).then_some(())?;
        }
        self.check_unlocked(me, container)?;
        if !self.may_use_storage(me, container) {
            return self.flash(me, format!("You do not have permission to access {}.", self.name(container)));
        }
        if self.players.values().any(|player| player.open_container == Some(container)) {
            return self.notice_about(me, WeenieError::THE_IS_CURRENTLY_IN_USE, self.name(container));
        }
        self.players.get_mut(&me)?.open_container = Some(container);
        self.swing_lid(container, Command::ON);
        self.show_contents(me, container)
    }

    fn swing_lid(&mut self, container: ObjectId, command: Command) -> Done {
        matches!(self.object(container)?.kind, Kind::Chest | Kind::Storage).then(|| _ = self.pose(container, command))
    }

    pub(crate) fn close_container(&mut self, me: ObjectId, container: ObjectId) -> Done {
        self.players.get_mut(&me)?.open_container.take_if(|open| *open == container)?;
        self.swing_lid(container, Command::OFF);
        self.event(me, GameEvent::CloseGroundContainer { container });
        let object = self.object(container).filter(|object| object.contents.is_empty())?;
        match object.kind {
            Kind::Corpse => self.destroy(container),
            Kind::Chest => {
                self.after(REFILL_SECONDS, move |server| server.refill(container));
                Some(())
            }
            _ => None,
        }
    }

    fn refill(&mut self, chest: ObjectId) -> Done {
        let is_open = self.players.values().any(|player| player.open_container == Some(chest));
        let template = self.template(chest).filter(|_| !is_open && self.listing(chest).is_empty())?;
        let (lots, was_locked) = (template.contents.clone(), template.is(template::Bool::Locked));
        self.fill(chest, &lots);
        was_locked.then(|| self.set_public(chest, PropertyBool::LOCKED, true))?
    }

    pub(crate) fn close_distant_container(&mut self, me: ObjectId) -> Done {
        let container = self.players.get(&me)?.open_container?;
        self.gap(me, container).is_none_or(|gap| gap > LEASH).then(|| self.close_container(me, container))?
    }

    /// A hook changes its looks with what it holds. Does nothing for other containers.
    pub(super) fn show_hook(&mut self, container: ObjectId) -> Done {
        (self.object(container)?.kind == Kind::Hook).then(|| self.redescribe(container))?
    }
}
