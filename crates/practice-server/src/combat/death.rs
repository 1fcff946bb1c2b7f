//! Dying, corpses and coming back.

use crate::prelude::*;

const CORPSE: &str = "corpse";
const MONSTER_CORPSE_SECONDS: f64 = 300.0;
const PLAYER_CORPSE_SECONDS: f64 = 3600.0;
const SHORTEST_FALL: f64 = 1.0;
/// Seconds in portal space before a player's vitals come back, and the share of them that does.
const REVIVAL: (f64, f32) = (3.0, 0.75);

impl Server {
    pub(crate) fn die(&mut self, victim: ObjectId, killer: ObjectId) -> Done {
        let name = self.object(victim).filter(|object| object.is_alive())?.name();
        self.halt(victim);
        self.end_errand(victim, false);
        self.cancel_attack(victim);
        self.close_trade(victim, EndTradeReason::NORMAL);
        self.make_peace(victim);
        self.change_vital(victim, Pool::Health, i32::MIN);
        self.object_mut(victim)?.stance = Command::PEACE;
        self.sound(victim, Sound::DEATH1);
        let seconds = self.pose(victim, Command::DEAD).max(SHORTEST_FALL);
        if self.characters.contains_key(&victim) {
            return self.mourn(victim, killer, seconds);
        }
        self.event(killer, GameEvent::KillerNotification { text: format!("You slay {name}!") });
        self.share_experience(killer, self.object(victim)?.number(PropertyInt::XP_OVERRIDE).into());
        self.after(seconds, move |server| {
            let loot = server.object(victim)?.contents.clone();
            server.leave_corpse(victim, &loot, MONSTER_CORPSE_SECONDS);
            server.destroy(victim)
        });
        Some(())
    }

    fn mourn(&mut self, me: ObjectId, killer: ObjectId, seconds: f64) -> Done {
        let by = if killer == me { String::new() } else { format!(" by {}", self.name(killer)) };
        self.event(me, GameEvent::VictimNotification { text: format!("You have been slain{by}!") });
        self.broadcast(
            me,
            ServerMessage::PlayerKilled { text: format!("{} has been slain{by}!", self.name(me)), victim: me, killer },
        );
        self.set_private(
            me,
            PropertyInt::NUM_DEATHS,
            self.object(me)?.int::<u32>(PropertyInt::NUM_DEATHS).cast_signed().saturating_add(1),
        );
        self.purge_enchantments(me);
        self.inflict_vitae(me);
        self.later(me, seconds + SHORTEST_FALL, move |server| {
            let coins = server.lose_coins(me);
            server.leave_corpse(me, &coins, PLAYER_CORPSE_SECONDS);
            server.update_self(
                me,
                Quality::Position { key: PositionType::LAST_OUTSIDE_DEATH, value: server.position(me)? },
            );
            server.teleport(me, server.characters.get(&me)?.sanctuary);
            server.pose(me, Command::READY);
            server.later(me, REVIVAL.0, move |server| server.restore_vitals(me, REVIVAL.1))
        })
    }

    /// Takes half a player's coins, and returns them as new stacks.
    fn lose_coins(&mut self, me: ObjectId) -> Vec<ObjectId> {
        let lost = self.coins(me) / 2;
        let Some(coin) = self.coin().filter(|_| lost > 0) else { return Vec::new() };
        self.consume_class(me, ClassId(coin.class), lost);
        self.inform(me, format!("You've lost {lost} Pyreals!"));
        self.make_stacks(coin.key, lost)
    }

    fn leave_corpse(&mut self, dead: ObjectId, loot: &[ObjectId], seconds: f64) -> Done {
        let corpse = self.make(CORPSE)?;
        let (body, look) = self.object(dead).map(|body| (body.clone(), self.look(body)))?;
        let object = self.object_mut(corpse)?;
        for key in [PropertyDataId::SETUP, PropertyDataId::MOTION_TABLE, PropertyDataId::PHYSICS_EFFECT_TABLE] {
            object.tables.data_ids.extend(body.get(key).map(|id| (key, id)));
        }
        object.set(PropertyFloat::DEFAULT_SCALE, body.scale().into());
        object.set(PropertyString::NAME, format!("Corpse of {}", body.name()));
        (object.look, object.movement) = (Some(look), Some(motion::holding(Command::PEACE, Command::DEAD)));
        for &item in loot {
            self.stow(item, corpse, u32::MAX);
        }
        self.set_down(corpse, body.position()?);
        self.rot(corpse, seconds)
    }
}
