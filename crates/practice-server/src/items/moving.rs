//! Picking up, putting away, dropping and giving.

use super::{Refusal, Verdict, require};
use crate::prelude::*;

/// Seconds for which a dropped thing lies there.
const LITTER_SECONDS: f64 = 600.0;

impl Server {
    pub(super) fn check_room(&self, me: ObjectId, item: &Object, container: ObjectId) -> Verdict {
        let is_container = |object: &&Object| {
            object.id == me || matches!(object.kind, Kind::Container | Kind::Chest | Kind::Hook | Kind::Storage)
        };
        let is_open = self.root(container) == me
            || self.players.get(&me).is_some_and(|player| player.open_container == Some(self.root(container)));
        self.object(container).filter(is_container).ok_or(Refusal::SILENT)?;
        require(is_open, Refusal::Code(WeenieError::THE_CONTAINER_IS_CLOSED))?;
        require(container != item.id && !self.belongings(item.id).contains(&container), Refusal::SILENT)?;
        require(
            self.free_slots(container, item.container_type()) > 0,
            Refusal::Said(format!("Unable to put {} into container", item.name())),
        )
    }

    fn check_put(&self, me: ObjectId, item: ObjectId, container: ObjectId) -> Verdict {
        self.check_idle(me)?;
        let object = self.check_movable(me, item)?;
        let (from, to) = (self.root(item), self.root(container));
        require(
            from == me || to == me || from == to,
            Refusal::Said(format!("You must first pick up the {}", object.name())),
        )?;
        if object.place == Place::Inside(container) { Ok(()) } else { self.check_room(me, object, container) }
    }

    pub(crate) fn put_item(&mut self, me: ObjectId, item: ObjectId, container: ObjectId, place: u32) -> Done {
        self.vet(me, item, self.check_put(me, item, container))?;
        let (from, to) = (self.root(item), self.root(container));
        let put = move |server: &mut Self| {
            server.vet(me, item, server.check_put(me, item, container))?;
            server.release(me, item);
            server.stow(item, container, place);
            server.update([me], item, Quality::InstanceId { key: PropertyInstanceId::CONTAINER, value: container });
            server.show_hook(container);
            server.confirm_contained(me, item)
        };
        if from != to {
            return self.stoop(me, if from == me { to } else { from }, item, move |server| {
                put(server)?;
                server.show_burden(me);
                if to == me {
                    server.show_pack(me, item);
                }
                server.sound(me, if to == me { Sound::PICK_UP_ITEM } else { Sound::DROP_ITEM })
            });
        }
        // In combat ACE first lowers the weapon, and only then lets go of it.
        if self.is_fighting(me) && self.object(item)?.location().intersects(EquipMask::HANDS) {
            return self.change_mode_then(me, CombatMode::MELEE, true, Some(Box::new(put)));
        }
        put(self)
    }

    /// Walks to `target`, bends down, and does something about `item`.
    pub(super) fn stoop(
        &mut self,
        me: ObjectId,
        target: ObjectId,
        item: ObjectId,
        deed: impl FnOnce(&mut Self) -> Done + Send + 'static,
    ) -> Done {
        let target = self.root(target);
        self.approach_within(me, target, self.reach(target), move |server, arrived| {
            server.vet(me, item, require(arrived, Refusal::Code(WeenieError::ACTION_CANCELLED)))?;
            server.vet(me, item, server.check_idle(me))?;
            server.show_position(me);
            let seconds = server.pose(me, motion::PICK_UP);
            server.occupy(me, seconds, move |server| {
                deed(server);
                server.stand(me)
            })
        })
    }

    /// Ends a pose, unless death has.
    pub(crate) fn stand(&mut self, id: ObjectId) -> Done {
        self.object(id)?.is_alive().then(|| _ = self.pose(id, Command::READY))
    }

    pub(super) fn check_owned(&self, me: ObjectId, item: ObjectId) -> Verdict<&Object> {
        self.check_idle(me)?;
        require(self.owns(me, item), Refusal::Said("Item not found!".into()))?;
        self.check_movable(me, item)
    }

    pub(crate) fn drop_item(&mut self, me: ObjectId, item: ObjectId) -> Done {
        self.vet(me, item, self.check_owned(me, item).map(drop))?;
        self.stoop(me, me, item, move |server| {
            let was_wielded =
                server.vet(me, item, server.check_owned(me, item).map(|object| !object.location().is_empty()))?;
            let homeless = Quality::InstanceId { key: PropertyInstanceId::CONTAINER, value: ObjectId::NONE };
            server.release(me, item);
            if !was_wielded {
                server.update([me], item, homeless.clone());
            }
            server.show_burden(me);
            server.update([me], item, homeless);
            server.event(me, GameEvent::ItemDropped { item });
            server.lay_down(me, item)
        })
    }

    /// Puts an item that is nowhere on the ground before a player.
    pub(super) fn lay_down(&mut self, me: ObjectId, item: ObjectId) -> Done {
        // Indoors, further might be inside a wall.
        let reach = if self.position(me)?.cell.is_interior() { 0.4 } else { 1.1 };
        self.set_down(item, self.ahead_of(me, reach)?);
        self.show_position(item);
        self.rot(item, LITTER_SECONDS);
        self.sound(me, Sound::DROP_ITEM)
    }

    fn check_gift(&self, me: ObjectId, target: ObjectId, item: ObjectId, amount: u32) -> Verdict {
        let object = self.check_owned(me, item)?;
        require(target != me && (1..=object.stack_size()).contains(&amount), Refusal::SILENT)?;
        self.object(target).filter(|object| object.is_creature()).map(drop).ok_or(Refusal::Code(WeenieError::NO_OBJECT))
    }

    pub(crate) fn give_item(&mut self, me: ObjectId, target: ObjectId, item: ObjectId, amount: u32) -> Done {
        self.vet(me, item, self.check_gift(me, target, item, amount))?;
        self.approach(me, target, move |server, arrived| {
            server.vet(me, item, require(arrived, Refusal::Code(WeenieError::ACTION_CANCELLED)))?;
            server.vet(me, item, server.check_gift(me, target, item, amount))?;
            if let Some(objection) = server.objection(target, item) {
                server.notice_about(me, objection, server.name(target));
                return server.vet(me, item, Err(Refusal::SILENT));
            }
            server.hand_over(me, target, item, amount)
        })
    }

    fn objection(&self, target: ObjectId, item: ObjectId) -> Option<WeenieError> {
        if !self.players.contains_key(&target) {
            return (!self.object(target)?.is(PropertyBool::ALLOW_GIVE))
                .then_some(WeenieError::IS_NOT_ACCEPTING_GIFTS_RIGHT_NOW);
        }
        let has_room =
            self.room(target, self.object(item)?.container_type()) > 0 && self.can_lift(target, self.burden(item));
        let conditions = [
            (
                self.option(target, CharacterOption::LET_OTHER_PLAYERS_GIVE_YOU_ITEMS),
                WeenieError::IS_NOT_ACCEPTING_GIFTS_RIGHT_NOW,
            ),
            (!self.is_busy(target), WeenieError::IS_TOO_BUSY_TO_ACCEPT_GIFTS),
            (has_room, WeenieError::CANNOT_CARRY_ANYMORE),
        ];
        first_unmet(conditions).err()
    }

    fn hand_over(&mut self, me: ObjectId, target: ObjectId, item: ObjectId, amount: u32) -> Done {
        let object = self.object(item)?;
        let what = if amount == 1 { object.name() } else { format!("{amount} {}", object.plural_name()) };
        let gift = if amount < object.stack_size() { self.split_off(item, amount)? } else { item };
        if gift == item {
            self.release(me, item);
            self.send(me, ServerMessage::InventoryRemoveObject { id: item });
            self.event(
                me,
                GameEvent::ContainItem { item, container: target, place: 0, kind: self.object(item)?.container_type() },
            );
            self.delete_for([me], item);
        }
        self.show_burden(me);
        self.inform(me, format!("You give {} {what}.", self.name(target)));
        if self.players.contains_key(&target) {
            self.grant(target, gift);
            self.inform(target, format!("{} gives you {what}.", self.name(me)));
        } else {
            self.erase(gift);
            self.speak_to(target, me, "Thank you kindly.");
        }
        self.sound(target, Sound::RECEIVE_ITEM)
    }
}
