//! Who may walk into a house. It is the client that keeps a stranger out.

use protocol::{ObjectFlags, WeenieDesc};
use wire::ObjectId;

use crate::Game;

impl Game {
    pub(crate) fn raise_barriers(&mut self) {
        let Some(me) = self.player().and_then(|player| self.object(player)) else { return };
        let barred = self.objects().filter(|house| !admits(&house.weenie, me.id, &me.weenie));
        let barred = barred.map(|house| house.id).collect();
        self.play.movement.world.bar(barred);
    }
}

pub(super) fn admits(house: &WeenieDesc, id: ObjectId, visitor: &WeenieDesc) -> bool {
    let (Some(owner), Some(list)) = (house.house_owner.and_then(ObjectId::some), &house.restrictions) else {
        return true;
    };
    list.open
        || owner == id
        || list.guests.get(id).is_some()
        || list.monarch.some().is_some_and(|monarch| Some(monarch) == visitor.monarch)
        || visitor.flags.contains(ObjectFlags::ADMIN | ObjectFlags::IMMUNE_CELL_RESTRICTIONS)
}
