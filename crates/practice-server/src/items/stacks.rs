//! Splitting and merging.

use super::{Refusal, Verdict, require};
use crate::prelude::*;

impl Server {
    pub(super) fn resize(&mut self, stack: ObjectId, size: u32) -> Done {
        let object = self.object_mut(stack)?;
        object.set_stack_size(size);
        let sequence = object.count(&Quality::Int { key: PropertyInt::STACK_SIZE, value: 0 });
        let value = object.number(PropertyInt::VALUE);
        self.broadcast(stack, ServerMessage::SetStackSize { sequence, id: stack, stack_size: size, value })
    }

    /// Takes `amount` from a stack to make a new one, which is nowhere yet.
    pub(crate) fn split_off(&mut self, stack: ObjectId, amount: u32) -> Option<ObjectId> {
        let left = self.object(stack)?.stack_size().checked_sub(amount)?;
        let new = self.make((self.template(stack)?.key, amount))?;
        self.resize(stack, left);
        Some(new)
    }

    fn check_split(&self, me: ObjectId, stack: ObjectId, amount: u32) -> Verdict<&Object> {
        self.check_idle(me)?;
        let object = self.check_movable(me, stack)?;
        require((1..object.stack_size()).contains(&amount), Refusal::Said("Split amount not valid!".into()))
            .map(|()| object)
    }

    /// Does it at once within the player's own packs, and otherwise after bending down to the other end.
    pub(super) fn between(
        &mut self,
        me: ObjectId,
        item: ObjectId,
        other: ObjectId,
        deed: impl FnOnce(&mut Self) -> Done + Send + 'static,
    ) -> Done {
        let Some(far) = [item, other].into_iter().find(|&end| self.root(end) != me) else { return deed(self) };
        self.stoop(me, far, item, move |server| {
            deed(server)?;
            server.show_burden(me);
            server.sound(me, if far == item { Sound::PICK_UP_ITEM } else { Sound::DROP_ITEM })
        })
    }

    pub(crate) fn split_to_container(
        &mut self,
        me: ObjectId,
        stack: ObjectId,
        container: ObjectId,
        place: u32,
        amount: u32,
    ) -> Done {
        let check = move |server: &Self| server.check_room(me, server.check_split(me, stack, amount)?, container);
        self.vet(me, stack, check(self))?;
        self.between(me, stack, container, move |server| {
            server.vet(me, stack, check(server))?;
            let new = server.make((server.template(stack)?.key, amount))?;
            server.stow(new, container, place);
            server.introduce([me], new);
            server.confirm_contained(me, new);
            server.resize(stack, server.object(stack)?.stack_size() - amount)
        })
    }

    pub(crate) fn split_to_ground(&mut self, me: ObjectId, stack: ObjectId, amount: u32) -> Done {
        let check =
            move |server: &Self| server.check_owned(me, stack).and(server.check_split(me, stack, amount)).map(drop);
        self.vet(me, stack, check(self))?;
        self.stoop(me, me, stack, move |server| {
            server.vet(me, stack, check(server))?;
            let new = server.split_off(stack, amount)?;
            server.show_burden(me);
            server.lay_down(me, new)
        })
    }

    pub(crate) fn split_to_wield(&mut self, me: ObjectId, stack: ObjectId, location: EquipMask, amount: u32) -> Done {
        let check = move |server: &Self| {
            let object = server.check_split(me, stack, amount)?;
            require(object.location().is_empty(), Refusal::SILENT)?;
            server.check_slot(me, object, location)
        };
        self.vet(me, stack, check(self))?;
        self.between(me, stack, me, move |server| {
            let location = server.vet(me, stack, check(server))?;
            let new = server.split_off(stack, amount)?;
            server.introduce([me], new);
            server.equip(me, new, location)
        })
    }

    /// How many will really move: as many as were asked for and fit.
    fn check_merge(&self, me: ObjectId, from: ObjectId, to: ObjectId, amount: u32) -> Verdict<u32> {
        self.check_idle(me)?;
        let (source, target) = (self.check_movable(me, from)?, self.check_movable(me, to)?);
        require(source.class == target.class, Refusal::Code(WeenieError::YOU_CANNOT_MERGE_DIFFERENT_STACKS))?;
        require(
            self.owns(me, from) || self.owns(me, to) || self.root(from) == self.root(to),
            Refusal::Code(WeenieError::YOU_MUST_CONTROL_AT_LEAST_ONE_STACK),
        )?;
        require(
            from != to && (1..=source.stack_size()).contains(&amount),
            Refusal::Said("Merge amount not valid!".into()),
        )?;
        Some(amount.min(target.max_stack_size().saturating_sub(target.stack_size())))
            .filter(|&fits| fits > 0)
            .ok_or(Refusal::SILENT)
    }

    pub(crate) fn merge(&mut self, me: ObjectId, from: ObjectId, to: ObjectId, amount: u32) -> Done {
        self.vet(me, from, self.check_merge(me, from, to, amount))?;
        self.between(me, from, to, move |server| {
            let amount = server.vet(me, from, server.check_merge(me, from, to, amount))?;
            match server.object(from)?.stack_size() - amount {
                0 => {
                    server.send(me, ServerMessage::InventoryRemoveObject { id: from });
                    if server.object(from)?.position().is_none() {
                        server.release(me, from);
                    }
                    server.destroy(from);
                }
                left => server.resize(from, left)?,
            }
            server.resize(to, server.object(to)?.stack_size() + amount)
        })
    }
}
