//! A player's blows and shots.

use dat::CombatTable;

use crate::prelude::*;

/// Metres between two bodies' sides within which a blow lands.
pub(super) const MELEE_REACH: f32 = 2.0;
const MISSILE_RANGE: f32 = 60.0;
/// How far through its animation a blow lands.
pub(super) const IMPACT: f64 = 0.4;
const SHORTEST_SWING: f64 = 0.5;
const FLIGHT_SPEED: f32 = 25.0;

#[derive(Clone, Copy)]
pub(crate) struct Attack {
    mode: CombatMode,
    target: ObjectId,
    height: AttackHeight,
    power: f32,
    /// Tells this attack from a later one.
    serial: u32,
}

impl Server {
    /// Only creatures that are not players can be fought here.
    pub(super) fn is_foe(&self, id: ObjectId) -> bool {
        self.brains.contains_key(&id) && self.object(id).is_some_and(Object::is_alive)
    }

    pub(crate) fn attack(
        &mut self,
        me: ObjectId,
        mode: CombatMode,
        target: ObjectId,
        height: AttackHeight,
        power: f32,
    ) -> Done {
        let power = if power.is_nan() { 0.0 } else { power.clamp(0.0, 1.0) };
        if let Some(attack) = &mut self.players.get_mut(&me)?.attack {
            (attack.height, attack.power) = (height, power);
            return Some(());
        }
        let attack = Attack { mode, target, height, power, serial: self.serial() };
        self.players.get_mut(&me)?.attack = Some(attack);
        if !self.is_foe(target) {
            self.flash(me, format!("You cannot attack {}", self.name(target)));
        }
        self.begin_blow(me, attack.serial, false)
    }

    /// ACE ends every run of attacks with this error, and puts none between the blows of one.
    pub(crate) fn cancel_attack(&mut self, me: ObjectId) -> Done {
        self.players.get_mut(&me)?.attack.take()?;
        self.event(me, GameEvent::AttackDone { error: WeenieError::ACTION_CANCELLED })
    }

    /// The attack, if it is still wanted and possible.
    fn ongoing(&mut self, me: ObjectId, serial: u32) -> Option<Attack> {
        let player = self.players.get(&me)?;
        let attack = player.attack.filter(|attack| attack.serial == serial)?;
        if player.mode == attack.mode && self.is_foe(attack.target) && !self.is_busy(me) {
            Some(attack)
        } else {
            self.cancel_attack(me).and(None)
        }
    }

    fn begin_blow(&mut self, me: ObjectId, serial: u32, repeated: bool) -> Done {
        let attack = self.ongoing(me, serial)?;
        if repeated {
            self.event(me, GameEvent::AttackCommenced);
        }
        if attack.mode == CombatMode::MISSILE {
            return self.shoot(me, attack);
        }
        if self.gap(me, attack.target)? <= MELEE_REACH {
            return self.swing(me, attack);
        }
        self.approach_within(me, attack.target, MELEE_REACH / 2.0, move |server, arrived| {
            let attack = server.ongoing(me, serial)?;
            if arrived { server.swing(me, attack) } else { server.cancel_attack(me) }
        })
    }

    /// Plays one of a creature's blows for its stance and this height. Returns the seconds that it takes.
    pub(super) fn show_blow(&mut self, id: ObjectId, target: ObjectId, height: AttackHeight) -> Option<f64> {
        let object = self.objects.get(&id)?;
        let table = self.library.get::<CombatTable>(object.data(PropertyDataId::COMBAT_TABLE)).ok();
        let suits =
            |blow: &&dat::Maneuver| Command::from_full(blow.style) == object.stance && blow.attack_height == height.0;
        let blows: Vec<_> = table
            .iter()
            .flat_map(|table| &table.maneuvers)
            .filter(suits)
            .map(|blow| Command::from_full(blow.motion))
            .collect();
        let blow = self.rng.choice(blows).unwrap_or(motion::ATTACK);
        Some(self.lunge(id, blow, target)?.max(SHORTEST_SWING))
    }

    fn swing(&mut self, me: ObjectId, attack: Attack) -> Done {
        let seconds = self.show_blow(me, attack.target, attack.height)?;
        self.change_vital(me, Pool::Stamina, -1 - (attack.power * 2.0) as i32);
        let blow = self.blow(me, self.wielded(me, EquipMask::WEAPON_READY), attack.height, attack.power);
        self.later(me, seconds * IMPACT, move |server| server.strike(me, attack.target, blow));
        self.later(me, seconds, move |server| server.repeat_attack(me, attack.serial))
    }

    fn shoot(&mut self, me: ObjectId, attack: Attack) -> Done {
        let in_range = self.distance(me, attack.target)? <= MISSILE_RANGE;
        let Some(ammunition) = self.ammunition(me).filter(|_| in_range) else {
            self.notice(
                me,
                if in_range { WeenieError::YOU_ARE_OUT_OF_AMMUNITION } else { WeenieError::MISSILE_OUT_OF_RANGE },
            );
            return self.cancel_attack(me);
        };
        let turning = self.face(me, attack.target)?;
        self.later(me, turning, move |server| {
            server.ongoing(me, attack.serial)?;
            let aiming = server.pose(me, motion::AIM).max(SHORTEST_SWING);
            server.later(me, aiming, move |server| {
                let loosed = server.loose(me, attack.serial, ammunition);
                loosed.or_else(|| {
                    server
                        .stand(me)
                        .and_then(|()| server.ongoing(me, attack.serial))
                        .and_then(|_| server.cancel_attack(me))
                })
            })
        })
    }

    fn loose(&mut self, me: ObjectId, serial: u32, ammunition: ObjectId) -> Done {
        let attack = self.ongoing(me, serial).filter(|_| self.owns(me, ammunition))?;
        let blow = self.blow(me, self.object(ammunition), attack.height, attack.power);
        self.sound(me, Sound::BOW_RELEASE);
        self.launch(me, self.template(ammunition)?.key, attack.target, move |server| {
            server.strike(me, attack.target, blow)
        });
        self.lower_ammunition(me);
        self.consume(me, ammunition, 1);
        let reloading = self.reload(me)?;
        self.later(me, reloading, move |server| server.repeat_attack(me, serial))
    }

    fn repeat_attack(&mut self, me: ObjectId, serial: u32) -> Done {
        let attack = self.ongoing(me, serial)?;
        if !self.option(me, CharacterOption::AUTO_REPEAT_ATTACKS) {
            return self.cancel_attack(me);
        }
        self.event(me, GameEvent::AttackDone { error: WeenieError::NONE });
        // The power bar takes a second to fill.
        self.later(me, attack.power.into(), move |server| server.begin_blow(me, serial, true))
    }

    /// Sends a new object flying straight at a target, which it always reaches.
    pub(super) fn launch(
        &mut self,
        from: ObjectId,
        key: &'static str,
        target: ObjectId,
        on_impact: impl FnOnce(&mut Self) -> Done + Send + 'static,
    ) -> Done {
        const FLYING: PhysicsState = PhysicsState::MISSILE
            .union(PhysicsState::ALIGN_PATH)
            .union(PhysicsState::PATH_CLIPPED)
            .union(PhysicsState::INELASTIC);
        /// Lets a burst play out before its object goes.
        const AFTERGLOW: f64 = 2.0;
        let (mut start, chest) = (self.position(from)?, self.size(from).1 * 0.7);
        start.frame.origin.z += chest;
        let path = land::offset(&start, &self.position(target)?) + Vec3::Z * self.size(target).1 * 0.6;
        start.frame.rotation = land::facing(land::bearing(path));
        let missile = self.make(key)?;
        let object = self.object_mut(missile)?;
        object.state = (object.state | FLYING) - PhysicsState::GRAVITY;
        object.velocity = Some(path.normalize_or(Vec3::Y) * FLIGHT_SPEED);
        object.set(PropertyBool::UI_HIDDEN, true);
        self.set_down(missile, start);
        self.effect(missile, PlayScript::LAUNCH);
        self.after((path.length() / FLIGHT_SPEED).into(), move |server| {
            server.change_state(missile, PhysicsState::NO_DRAW | PhysicsState::ETHEREAL, PhysicsState::LIGHTING_ON);
            server.show_velocity(missile, Vec3::ZERO);
            server.effect(missile, PlayScript::EXPLODE);
            server.after(AFTERGLOW, move |server| server.destroy(missile));
            on_impact(server)
        });
        Some(())
    }
}
