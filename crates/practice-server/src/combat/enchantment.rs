//! Spells in effect, vitae and cooldowns.

use practice_world::Effect;

use crate::prelude::*;

/// The duration of what lasts until something ends it.
const LASTING: f64 = -1.0;
/// What a shared cooldown's number is added to, to make its spell and its category.
const COOLDOWN: u16 = 0x8000;
const VITAE_CATEGORY: u16 = 204;
/// What a death takes, and the least that deaths can leave.
const VITAE_LOSS: f32 = 0.05;
const LOWEST_VITAE: f32 = 0.6;
const EXPERIENCE_PER_VITAE_POINT: u64 = 100;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Active {
    entry: Enchantment,
    began: f64,
}

impl Active {
    pub fn as_of(&self, now: f64) -> Enchantment {
        Enchantment { start_time: self.began - now, ..self.entry }
    }

    fn changes(&self, kind: EnchantmentFlags, key: u32) -> bool {
        self.entry.kind.contains(kind)
            && (self.entry.key == key || self.entry.kind.contains(EnchantmentFlags::MULTIPLE_STAT))
    }
}

impl Server {
    /// A figure as the strongest enchantment of each category leaves it.
    pub(crate) fn enchanted(&self, id: ObjectId, kind: EnchantmentFlags, key: u32, base: u32) -> u32 {
        let all = self.object(id).map_or(&[][..], |object| &object.enchantments);
        let mut strongest: Vec<_> =
            all.iter().filter(|active| active.changes(kind, key)).map(|active| &active.entry).collect();
        strongest.sort_by_key(|entry| (entry.category, std::cmp::Reverse(entry.power)));
        strongest.dedup_by_key(|entry| entry.category);
        let (factors, terms): (Vec<&Enchantment>, Vec<_>) =
            strongest.into_iter().partition(|entry| entry.kind.contains(EnchantmentFlags::MULTIPLICATIVE));
        (factors.iter().fold(base as f32, |value, entry| value * entry.value)
            + terms.iter().map(|entry| entry.value).sum::<f32>())
        .round() as u32
    }

    /// What an item casts lasts as long as it is worn.
    pub(crate) fn enchant(&mut self, target: ObjectId, caster: ObjectId, id: SpellId) -> Done {
        let &Effect::Enchant { flags, key, value } = self.population.effects.get(&id.0)? else { return None };
        let spell = self.spell(id)?;
        let by_item = !self.object(caster)?.is_creature();
        let others = &self.object(target)?.enchantments;
        let is_recast = |active: &&Active| active.entry.id.spell == id && active.entry.caster == caster;
        let free_layer = || {
            (1..u16::MAX)
                .find(|&layer| others.iter().all(|active| active.entry.id != LayeredSpell { spell: id, layer }))
        };
        let layer = others.iter().find(is_recast).map(|active| active.entry.id.layer).or_else(free_layer)?;
        let mut kind = EnchantmentFlags::from(flags);
        kind.set(EnchantmentFlags::BENEFICIAL, spell.flags.contains(dat::SpellFlags::BENEFICIAL));
        let duration = spell.enchantment.filter(|_| !by_item).map_or(LASTING, |lasting| lasting.duration);
        let id = LayeredSpell { spell: id, layer };
        self.lay(
            target,
            Enchantment {
                id,
                category: spell.category as u16,
                power: spell.power,
                duration,
                caster,
                kind,
                key,
                value,
                ..Default::default()
            },
        )
    }

    fn lay(&mut self, target: ObjectId, entry: Enchantment) -> Done {
        let (entry, began) = (Enchantment { spell_set: Some(0), ..entry }, self.now);
        let all = &mut self.object_mut(target)?.enchantments;
        all.retain(|active| active.entry.id != entry.id);
        all.push(Active { entry, began });
        if entry.duration > 0.0 {
            self.after(entry.duration, move |server| {
                let lifted = server.lift(target, |active| active.entry.id == entry.id && active.began == began);
                server.event(target, GameEvent::RemoveEnchantment(*lifted.first()?))?;
                (!entry.kind.contains(EnchantmentFlags::COOLDOWN))
                    .then(|| server.private_sound(target, Sound::SPELL_EXPIRE))?
            });
        }
        self.event(target, GameEvent::UpdateEnchantment(entry));
        Some(())
    }

    fn lift(&mut self, target: ObjectId, which: impl Fn(&Active) -> bool) -> Vec<LayeredSpell> {
        self.object_mut(target).map_or_else(Vec::new, |object| {
            object.enchantments.extract_if(.., |active| which(active)).map(|active| active.entry.id).collect()
        })
    }

    /// Ends what an item cast on its wearer.
    pub(crate) fn dispel_from(&mut self, wearer: ObjectId, item: ObjectId) {
        for spell in self.lift(wearer, |active| active.entry.caster == item && active.entry.duration == LASTING) {
            self.event(wearer, GameEvent::DispelEnchantment(spell));
        }
    }

    /// Death ends all that would have run out.
    pub(super) fn purge_enchantments(&mut self, me: ObjectId) -> Done {
        self.lift(me, |active| {
            active.entry.duration != LASTING && !active.entry.kind.contains(EnchantmentFlags::COOLDOWN)
        });
        self.event(me, GameEvent::PurgeEnchantments)
    }

    fn vitae(&self, me: ObjectId) -> Option<f32> {
        self.object(me)?
            .enchantments
            .iter()
            .find(|active| active.entry.id.spell == SpellId::VITAE)
            .map(|active| active.entry.value)
    }

    fn set_vitae(&mut self, me: ObjectId, value: f32) -> Done {
        use EnchantmentFlags as Flags;
        let id = LayeredSpell { spell: SpellId::VITAE, layer: 0 };
        if value > 0.999 {
            self.lift(me, |active| active.entry.id == id);
            return self.event(me, GameEvent::RemoveEnchantment(id));
        }
        let kind = Flags::VITAE | Flags::MULTIPLICATIVE | Flags::MULTIPLE_STAT | Flags::SKILL | Flags::SECOND_ATT;
        self.lay(
            me,
            Enchantment {
                id,
                category: VITAE_CATEGORY,
                duration: LASTING,
                caster: me,
                kind,
                value,
                ..Default::default()
            },
        )
    }

    pub(super) fn inflict_vitae(&mut self, me: ObjectId) -> Done {
        self.set_private(me, PropertyInt::DEATH_LEVEL, self.object(me)?.get(PropertyInt::LEVEL)?);
        self.set_private(me, PropertyInt::VITAE_CP_POOL, 0);
        self.set_vitae(me, (self.vitae(me).unwrap_or(1.0) - VITAE_LOSS).max(LOWEST_VITAE))
    }

    pub(crate) fn work_off_vitae(&mut self, me: ObjectId, experience: u64) -> Done {
        let vitae = self.vitae(me)?;
        let pool = experience.saturating_add(self.object(me)?.number(PropertyInt::VITAE_CP_POOL).into());
        self.set_private(me, PropertyInt::VITAE_CP_POOL, (pool % EXPERIENCE_PER_VITAE_POINT) as i32);
        let points = Some(pool / EXPERIENCE_PER_VITAE_POINT).filter(|&points| points > 0)?;
        self.chat(me, ChatType::MAGIC, "Your experience has reduced your Vitae penalty!");
        self.set_vitae(me, vitae + points as f32 / 100.0)
    }

    fn cooldown_of(&self, item: ObjectId) -> Option<SpellId> {
        self.object(item)?
            .typed::<u32>(PropertyInt::SHARED_COOLDOWN)
            .map(|shared| SpellId(u32::from(COOLDOWN | shared as u16)))
    }

    pub(crate) fn is_cooling_down(&self, me: ObjectId, item: ObjectId) -> bool {
        self.object(me).is_some_and(|object| {
            object.enchantments.iter().any(|active| Some(active.entry.id.spell) == self.cooldown_of(item))
        })
    }

    pub(crate) fn start_cooldown(&mut self, me: ObjectId, item: ObjectId) -> Done {
        let (spell, duration) = (self.cooldown_of(item)?, self.object(item)?.get(PropertyFloat::COOLDOWN_DURATION)?);
        self.lay(
            me,
            Enchantment {
                id: LayeredSpell { spell, layer: 1 },
                category: COOLDOWN,
                duration,
                caster: item,
                kind: EnchantmentFlags::COOLDOWN,
                ..Default::default()
            },
        )
    }
}
