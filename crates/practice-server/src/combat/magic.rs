//! Learning and casting spells. The dats give a spell's cost and gestures; the population gives its effect.

use dat::{ComponentType, School, Spell, SpellComponent, SpellComponentTable, SpellFlags, SpellTable};
use practice_world::Effect;

use crate::prelude::*;

const SHORTEST_GESTURE: f64 = 0.3;
/// Seconds from a spell's release until its caster is free.
const RECOIL: f64 = 1.0;
const LONGEST_RANGE: f32 = 75.0;
const FIZZLE_MANA: u32 = 5;
const STARTING_COMPONENTS: u32 = 50;

pub(crate) fn school_skill(school: School) -> Skill {
    match school {
        School::WAR => Skill::WAR_MAGIC,
        School::LIFE => Skill::LIFE_MAGIC,
        School::ITEM => Skill::ITEM_ENCHANTMENT,
        School::VOID => Skill::VOID_MAGIC,
        _ => Skill::CREATURE_ENCHANTMENT,
    }
}

/// A spell on its way out.
struct Casting {
    id: SpellId,
    spell: Spell,
    target: ObjectId,
    /// The wand, if this is its own spell, which costs its mana and no components.
    wand: Option<ObjectId>,
}

impl Server {
    pub(crate) fn spell(&self, id: SpellId) -> Option<Spell> {
        self.library.get::<SpellTable>(SpellTable::ID).ok()?.spells.get(id.0).cloned()
    }

    /// Each of a spell's components, with the class and key of the item of that name.
    fn components(&self, spell: &Spell) -> Vec<(SpellComponent, Option<(ClassId, &'static str)>)> {
        let Ok(table) = self.library.get::<SpellComponentTable>(SpellComponentTable::ID) else { return Vec::new() };
        let item = |name: &str| {
            self.population
                .templates
                .iter()
                .find(|template| template.name() == name)
                .map(|template| (ClassId(template.class), template.key))
        };
        spell
            .components
            .iter()
            .filter_map(|&id| table.components.get(id))
            .map(|component| (component.clone(), item(&component.name)))
            .collect()
    }

    /// Packs the components that a new character lacks for these spells.
    pub(crate) fn supply_components(&mut self, id: ObjectId, spells: &[SpellId]) {
        let needed: BTreeSet<_> = spells
            .iter()
            .filter_map(|&spell| self.spell(spell))
            .flat_map(|spell| self.components(&spell))
            .filter_map(|(_, item)| item)
            .collect();
        let lacking: Vec<_> = needed
            .into_iter()
            .filter(|&(class, _)| self.count_of(id, class) == 0)
            .map(|(_, key)| Lot { key, count: STARTING_COMPONENTS })
            .collect();
        self.fill(id, &lacking);
    }

    pub(crate) fn learn_spell(&mut self, me: ObjectId, spell: SpellId) -> Done {
        let name = self.spell(spell)?.name;
        self.object_mut(me).filter(|object| !object.spells.contains(&spell))?.spells.push(spell);
        self.event(me, GameEvent::LearnSpell(LayeredSpell { spell, layer: 0 }));
        self.effect(me, PlayScript::SKILL_UP_PURPLE);
        self.inform(me, format!("You learn the {name} spell."))
    }

    pub(crate) fn forget_spell(&mut self, me: ObjectId, spell: SpellId) -> Done {
        self.object_mut(me).filter(|object| object.spells.contains(&spell))?.spells.retain(|&known| known != spell);
        self.event(me, GameEvent::ForgetSpell(LayeredSpell { spell, layer: 0 }))
    }

    fn check_cast(&self, me: ObjectId, id: SpellId, target: ObjectId) -> Result<Casting, WeenieError> {
        let require = |condition: bool, error| if condition { Ok(()) } else { Err(error) };
        require(!self.is_busy(me), WeenieError::YOURE_TOO_BUSY)?;
        require(
            self.players.get(&me).is_some_and(|player| player.mode == CombatMode::MAGIC),
            WeenieError::YOU_ARE_UNPREPARED_TO_CAST_A_SPELL,
        )?;
        let spell = self.spell(id).ok_or(WeenieError::MAGIC_INVALID_SPELL_TYPE)?;
        let target = if spell.flags.contains(SpellFlags::SELF_TARGETED) { me } else { target };
        let range = (spell.base_range_constant
            + spell.base_range_mod * self.skill(me, school_skill(spell.school)) as f32)
            .min(LONGEST_RANGE);
        require(
            self.gap(me, target).ok_or(WeenieError::TARGET_NOT_ACQUIRED)? <= range,
            WeenieError::MISSILE_OUT_OF_RANGE,
        )?;
        require(
            spell.flags.contains(SpellFlags::BENEFICIAL)
                || target == me && spell.flags.contains(SpellFlags::SELF_TARGETED)
                || self.is_foe(target),
            WeenieError::INCORRECT_TARGET_TYPE,
        )?;

        let is_known = self.object(me).is_some_and(|object| object.spells.contains(&id));
        let wand = self.wielded(me, EquipMask::HELD).filter(|wand| wand.data(PropertyDataId::SPELL).0 == id.0);
        match wand.filter(|wand| !is_known || wand.number(PropertyInt::ITEM_CUR_MANA) > 0) {
            Some(wand) => {
                require(wand.number(PropertyInt::ITEM_CUR_MANA) > 0, WeenieError::ITEM_DOESNT_HAVE_ENOUGH_MANA)
                    .map(|()| Casting { id, spell, target, wand: Some(wand.id) })
            }
            None => {
                require(is_known, WeenieError::YOU_DONT_KNOW_THAT_SPELL)?;
                let has_all = self
                    .components(&spell)
                    .iter()
                    .all(|(_, item)| item.is_none_or(|(class, _)| self.count_of(me, class) > 0));
                require(has_all, WeenieError::YOU_DONT_HAVE_ALL_THE_COMPONENTS)?;
                require(self.vital(me, Pool::Mana) >= spell.base_mana, WeenieError::YOU_DONT_HAVE_ENOUGH_MANA_TO_CAST)?;
                Ok(Casting { id, spell, target, wand: None })
            }
        }
    }

    pub(crate) fn cast(&mut self, me: ObjectId, id: SpellId, target: ObjectId) -> Done {
        let casting = match self.check_cast(me, id, target) {
            Ok(casting) => casting,
            Err(error) => return self.use_done(me, error),
        };
        let turning =
            if self.root(casting.target) == me { 0.0 } else { self.face(me, casting.target).unwrap_or_default() };
        let components = self.components(&casting.spell);
        let words: Vec<_> =
            components.iter().map(|(component, _)| component.text.as_str()).filter(|word| !word.is_empty()).collect();
        if casting.wand.is_none() && !words.is_empty() {
            self.say(me, ChatType::SPELLCASTING, &words.join(" "));
        }
        let gestures = components
            .iter()
            .filter(|(component, _)| [ComponentType::SCARAB, ComponentType::TALISMAN].contains(&component.kind));
        let gestures = gestures
            .map(|(component, _)| Command::from_full(component.gesture))
            .filter(|gesture| gesture.0 != 0)
            .rev()
            .collect();
        self.occupy(me, turning, move |server| server.wind_up(me, casting, gestures))
    }

    /// Makes the gestures, from the last in the list to the first, and then releases the spell.
    fn wind_up(&mut self, me: ObjectId, casting: Casting, mut gestures: Vec<Command>) -> Done {
        if self.is_busy(me) || self.players.get(&me)?.mode != CombatMode::MAGIC {
            return self.use_done(me, WeenieError::YOUR_SPELL_FIZZLED);
        }
        if let Some(gesture) = gestures.pop() {
            let seconds = self.pose(me, gesture).max(SHORTEST_GESTURE);
            return self.occupy(me, seconds, move |server| server.wind_up(me, casting, gestures));
        }
        self.release_spell(me, &casting);
        self.stand(me);
        self.occupy(me, RECOIL, move |server| server.use_done(me, WeenieError::NONE))
    }

    fn release_spell(&mut self, me: ObjectId, Casting { id, spell, target, wand }: &Casting) -> Done {
        if let Some(wand) = *wand {
            self.drain_item(me, wand, spell.base_mana.max(1));
            return self.work_spell(me, *id, *target);
        }
        let works = self.succeeds(self.skill(me, school_skill(spell.school)), spell.power);
        self.change_vital(me, Pool::Mana, -if works { spell.base_mana } else { FIZZLE_MANA }.cast_signed());
        for (component, item) in self.components(spell) {
            if let Some((class, _)) = item.filter(|_| self.rng.f32() < spell.component_loss * component.burn_rate) {
                self.consume_class(me, class, 1);
                self.chat(
                    me,
                    ChatType::MAGIC,
                    format!("The spell consumed the following components: {}", component.name),
                );
            }
        }
        if works {
            return self.work_spell(me, *id, *target);
        }
        self.effect(me, PlayScript::FIZZLE);
        self.notice(me, WeenieError::YOUR_SPELL_FIZZLED)
    }

    /// What a spell does once it is paid for.
    pub(crate) fn work_spell(&mut self, me: ObjectId, id: SpellId, target: ObjectId) -> Done {
        let (spell, effect) = (self.spell(id)?, *self.population.effects.get(&id.0)?);
        let whom = if target == me { "yourself".into() } else { self.name(target) };
        for (on, shown) in
            [(me, spell.caster_effect), (target, spell.target_effect)].into_iter().filter(|&(_, shown)| shown != 0)
        {
            self.effect(on, PlayScript(shown));
        }
        match effect {
            Effect::Enchant { .. } => {
                self.enchant(target, me, id);
                (target != me).then(|| {
                    self.chat(target, ChatType::MAGIC, format!("{} cast {} on you", self.name(me), spell.name))
                });
                (!spell.flags.contains(SpellFlags::BENEFICIAL)).then(|| self.provoke(target, me));
                self.chat(me, ChatType::MAGIC, format!("You cast {} on {whom}", spell.name))
            }
            Effect::Boost { vital, min, max } => {
                let pools = [DamageType::HEALTH, DamageType::STAMINA, DamageType::MANA].into_iter().zip(Pool::ALL);
                let (_, pool) = pools
                    .into_iter()
                    .find(|(kind, _)| kind.bits() == vital)
                    .filter(|_| self.object(target).is_some_and(Object::is_alive))?;
                let change = self.rng.i32(min.min(max)..=min.max(max));
                if change < 0 && pool == Pool::Health {
                    self.chat(
                        me,
                        ChatType::MAGIC,
                        format!("With {} you drain {} points of health from {whom}.", spell.name, -change),
                    );
                    return self.hurt(target, me, change.unsigned_abs());
                }
                let (verb, points) =
                    (if change < 0 { "drain" } else { "restore" }, self.change_vital(target, pool, change));
                self.chat(
                    me,
                    ChatType::MAGIC,
                    format!("With {} you {verb} {points} points of {} to {whom}.", spell.name, pool.name()),
                )
            }
            Effect::Bolt { projectile, min, max, .. } => {
                let damage = self.rng.u32(min..=max.max(min));
                self.launch(me, projectile, target, move |server| {
                    server.is_foe(target).then(|| {
                        server.chat(
                            me,
                            ChatType::MAGIC,
                            format!("You blast {whom} for {damage} points with {}.", spell.name),
                        )
                    })?;
                    server.hurt(target, me, damage)
                })
            }
            Effect::Recall => self.teleport(me, self.characters.get(&me)?.sanctuary),
        }
    }
}
