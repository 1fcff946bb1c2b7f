//! Spells in effect on the player. Vitae and the cooldowns of items are enchantments too.

use protocol::{ChatType, Enchantment, EnchantmentFlags, LayeredSpell, PropertyInt, SpellId};
use wire::DataId;

use crate::{Event, Game};

/// A cooldown's spell is its id with this bit set.
const COOLDOWN_BIT: u32 = 0x8000;
/// More than any character can have.
const LIMIT: usize = 2048;

#[derive(Debug, Clone, Copy)]
pub(super) struct Active {
    spell: Enchantment,
    /// When it was cast, on the game's clock.
    began: f64,
    /// For a cooldown, the tenths last shown.
    tenths: Option<u8>,
}

impl Active {
    fn has(&self, kind: EnchantmentFlags) -> bool {
        self.spell.kind.contains(kind)
    }

    fn is_vitae(&self) -> bool {
        self.spell.id.spell == SpellId::VITAE
    }

    fn is_cooldown(&self) -> bool {
        self.has(EnchantmentFlags::COOLDOWN)
    }

    /// ACE is not consistent about the layer of vitae, of which there is only ever one.
    fn is(&self, id: LayeredSpell) -> bool {
        self.spell.id == id || self.is_vitae() && id.spell == SpellId::VITAE
    }

    fn ends(&self) -> Option<f64> {
        (self.spell.duration >= 0.0).then_some(self.began + self.spell.duration)
    }

    fn tenths_left(&self, now: f64) -> Option<u8> {
        let left = self.ends().filter(|_| self.is_cooldown())? - now;
        (left > 0.0).then(|| (left / self.spell.duration * 10.0).ceil().clamp(1.0, 10.0) as u8)
    }

    /// Of two in one category, the more powerful counts, and then the later.
    fn outranks(&self, other: &Self) -> bool {
        let rank = |active: &Self| (active.spell.power, active.began, active.spell.id);
        self.spell.category == other.spell.category && rank(self) > rank(other)
    }
}

/// A row of the list of helpful or harmful spells.
#[derive(Debug, Clone, PartialEq)]
pub struct Effect {
    pub spell: SpellId,
    pub name: String,
    pub description: String,
    pub icon: DataId,
    /// On the game's clock. `None` lasts as long as its item is worn.
    pub ends: Option<f64>,
}

/// The penalty for dying.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Vitae {
    /// How much is taken from vitals and skills.
    pub percent: u32,
    /// The experience that will win back one percent.
    pub experience: u32,
}

impl Game {
    /// Those that pass `test` and are not outranked by another that does.
    fn strongest(&self, test: impl Fn(&Active) -> bool + Copy) -> impl Iterator<Item = &Active> {
        let passing =
            self.play.character.enchantments.iter().filter(move |it| !it.is_vitae() && !it.is_cooldown() && test(it));
        passing.clone().filter(move |active| !passing.clone().any(|other| other.outranks(active)))
    }

    /// What magic multiplies one attribute, vital or skill by, and what it then adds.
    pub(super) fn modifiers(&self, kind: EnchantmentFlags, key: u32) -> (f32, f32) {
        let values = |how: EnchantmentFlags| {
            let applies = move |it: &Active| {
                let for_all = it.spell.key == 0 && it.has(EnchantmentFlags::MULTIPLE_STAT);
                let for_family =
                    it.spell.kind.intersects(EnchantmentFlags::ATTACK_SKILLS | EnchantmentFlags::DEFENSE_SKILLS);
                it.has(kind | how) && (it.spell.key == key || for_all && !for_family)
            };
            self.strongest(applies).map(|active| active.spell.value)
        };
        (values(EnchantmentFlags::MULTIPLICATIVE).product(), values(EnchantmentFlags::ADDITIVE).sum())
    }

    /// What magic adds to all attack skills, or to all defences.
    pub(super) fn family_bonus(&self, family: EnchantmentFlags) -> f32 {
        self.strongest(move |it| it.has(family | EnchantmentFlags::ADDITIVE)).map(|active| active.spell.value).sum()
    }

    pub(super) fn vitae_factor(&self) -> f32 {
        self.play.character.enchantments.iter().find(|it| it.is_vitae()).map_or(1.0, |vitae| vitae.spell.value.min(1.0))
    }

    pub fn vitae(&self) -> Option<Vitae> {
        let factor = f64::from(self.vitae_factor());
        let properties = self.properties();
        let level =
            f64::from(properties.int(PropertyInt::DEATH_LEVEL).or(properties.int(PropertyInt::LEVEL)).unwrap_or(1));
        let needed = ((level.powf(2.5) * 2.5 + 20.0) * factor.powi(5)).round() as u32;
        let percent = ((1.0 - factor) * 100.0).round() as u32;
        (percent > 0)
            .then(|| Vitae { percent, experience: needed.saturating_sub(properties.count(PropertyInt::VITAE_CP_POOL)) })
    }

    pub(crate) fn has_effects(&self, helpful: bool) -> bool {
        self.strongest(move |it| it.has(EnchantmentFlags::BENEFICIAL) == helpful).next().is_some()
    }

    /// The helpful or the harmful spells that count, by name.
    pub fn effects(&self, helpful: bool) -> Vec<Effect> {
        let effect = |active: &Active| {
            let spell = self.spell(active.spell.id.spell);
            Effect {
                spell: spell.id,
                name: spell.name,
                description: spell.description,
                icon: spell.icon,
                ends: active.ends(),
            }
        };
        let mut effects: Vec<_> =
            self.strongest(move |it| it.has(EnchantmentFlags::BENEFICIAL) == helpful).map(effect).collect();
        effects.sort_by(|a, b| a.name.cmp(&b.name));
        effects
    }

    fn cooldown(&self, cooldown: u32) -> Option<&Active> {
        self.play.character.enchantments.iter().find(|it| it.spell.id.spell == SpellId(cooldown | COOLDOWN_BIT))
    }

    pub(crate) fn cooldown_tenths(&self, cooldown: u32) -> Option<u8> {
        self.cooldown(cooldown)?.tenths
    }

    fn enchantment_changed(&mut self, active: &Active) {
        if active.is_cooldown() {
            let cooldown = Some(active.spell.id.spell.0 & !COOLDOWN_BIT);
            let items = self.play.objects.table.values().filter(|item| item.weenie.cooldown == cooldown);
            self.events.extend(items.map(|item| Event::Object(item.id)));
        } else {
            self.emit(Event::Enchantments);
        }
    }

    pub(crate) fn update_enchantments(&mut self, enchantments: impl IntoIterator<Item = Enchantment>) {
        for spell in enchantments {
            let mut active = Active { spell, began: self.now + spell.start_time, tenths: None };
            active.tenths = active.tenths_left(self.now);
            let held = &mut self.play.character.enchantments;
            held.retain(|old| !old.is(spell.id));
            if held.len() < LIMIT {
                held.push(active);
            }
            self.enchantment_changed(&active);
        }
        self.stats_changed();
    }

    fn remove_enchantments_if(&mut self, test: impl Fn(&Active) -> bool) -> Vec<Active> {
        let removed: Vec<_> = self.play.character.enchantments.extract_if(.., |active| test(active)).collect();
        removed.iter().for_each(|active| self.enchantment_changed(active));
        self.stats_changed();
        removed
    }

    pub(crate) fn dispel(&mut self, spells: &[LayeredSpell]) {
        self.remove_enchantments_if(|active| spells.iter().any(|&id| active.is(id)));
    }

    pub(crate) fn expire(&mut self, spells: &[LayeredSpell]) {
        for active in self.remove_enchantments_if(|active| spells.iter().any(|&id| active.is(id))) {
            if active.is_vitae() {
                self.print(ChatType::MAGIC, "Your vitae penalty has lifted.");
            } else if !active.is_cooldown() {
                self.print(ChatType::MAGIC, format!("{} has expired.", self.spell(active.spell.id.spell).name));
            }
        }
    }

    /// Death takes the spells that were cast, or only the harmful ones. What items give, and vitae, stay.
    pub(crate) fn purge(&mut self, helpful_too: bool) {
        self.remove_enchantments_if(|it| {
            it.ends().is_some()
                && !it.is_cooldown()
                && !it.is_vitae()
                && (helpful_too || !it.has(EnchantmentFlags::BENEFICIAL))
        });
    }

    pub(crate) fn advance_cooldowns(&mut self) {
        let now = self.now;
        while let Some(active) = self.play.character.enchantments.iter_mut().find(|it| it.tenths != it.tenths_left(now))
        {
            active.tenths = active.tenths_left(now);
            let active = *active;
            self.enchantment_changed(&active);
        }
    }
}
