//! Spells in effect.

use crate::prelude::*;

/// One casting of a spell. Layers tell apart the castings of one spell on one target.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Wire, Serialize)]
pub struct LayeredSpell {
    #[wire(with = As::<u16>::NEW)]
    pub spell: SpellId,
    pub layer: u16,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Enchantment {
    pub id: LayeredSpell,
    /// Of the enchantments in one category, only the most powerful counts.
    pub category: u16,
    pub flags: EnchantmentFields,
    pub power: u32,
    /// Seconds from now, so zero or less.
    pub start_time: f64,
    /// In seconds; -1 lasts as long as its item is worn.
    pub duration: f64,
    pub caster: ObjectId,
    pub degrade_modifier: f32,
    pub degrade_limit: f32,
    pub last_degraded: f64,
    pub kind: EnchantmentFlags,
    /// The attribute, vital, skill or property that `kind` says is changed.
    pub key: u32,
    pub value: f32,
    #[wire(flag(flags, EnchantmentFields::SPELL_SET))]
    pub spell_set: Option<u32>,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Enchantments {
    pub flags: EnchantmentLists,
    #[wire(flag(flags, EnchantmentLists::MULTIPLICATIVE))]
    pub multiplicative: Option<Vec<Enchantment>>,
    #[wire(flag(flags, EnchantmentLists::ADDITIVE))]
    pub additive: Option<Vec<Enchantment>>,
    #[wire(flag(flags, EnchantmentLists::COOLDOWNS))]
    pub cooldowns: Option<Vec<Enchantment>>,
    #[wire(flag(flags, EnchantmentLists::VITAE))]
    pub vitae: Option<Enchantment>,
}

impl Enchantments {
    pub fn all(&self) -> impl Iterator<Item = &Enchantment> {
        [&self.multiplicative, &self.additive, &self.cooldowns].into_iter().flatten().flatten().chain(&self.vitae)
    }
}

impl FromIterator<Enchantment> for Enchantments {
    fn from_iter<I: IntoIterator<Item = Enchantment>>(enchantments: I) -> Self {
        let mut lists = Self::default();
        for enchantment in enchantments {
            let list = match enchantment.kind {
                kind if kind.contains(EnchantmentFlags::VITAE) => {
                    lists.vitae = Some(enchantment);
                    continue;
                }
                kind if kind.contains(EnchantmentFlags::COOLDOWN) => &mut lists.cooldowns,
                kind if kind.contains(EnchantmentFlags::MULTIPLICATIVE) => &mut lists.multiplicative,
                _ => &mut lists.additive,
            };
            list.get_or_insert_default().push(enchantment);
        }
        lists
    }
}

wire::flags! {
    pub struct EnchantmentFields: u16 {
        const SPELL_SET = 1 << 0;
    }

    pub struct EnchantmentLists: u32 {
        const MULTIPLICATIVE = 1 << 0;
        const ADDITIVE = 1 << 1;
        const VITAE = 1 << 2;
        const COOLDOWNS = 1 << 3;
    }
}
