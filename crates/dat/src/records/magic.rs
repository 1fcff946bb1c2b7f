//! Spells and their components.

use super::prelude::*;

wire::open_enum! {
    pub struct School(u32) { WAR = 1, LIFE = 2, ITEM = 3, CREATURE = 4, VOID = 5 }

    pub struct SpellType(u32) {
        ENCHANTMENT = 1,
        PROJECTILE = 2,
        BOOST = 3,
        TRANSFER = 4,
        PORTAL_LINK = 5,
        PORTAL_RECALL = 6,
        PORTAL_SUMMON = 7,
        PORTAL_SENDING = 8,
        DISPEL = 9,
        LIFE_PROJECTILE = 10,
        FELLOW_BOOST = 11,
        FELLOW_ENCHANTMENT = 12,
        FELLOW_PORTAL_SENDING = 13,
        FELLOW_DISPEL = 14,
        ENCHANTMENT_PROJECTILE = 15,
    }

    pub struct ComponentType(u32) { SCARAB = 1, HERB = 2, POWDER = 3, POTION = 4, TALISMAN = 5, TAPER = 6, PEA = 7 }
}

wire::flags! {
    pub struct SpellFlags: u32 {
        const RESISTABLE = 0x1;
        const PK_SENSITIVE = 0x2;
        const BENEFICIAL = 0x4;
        const SELF_TARGETED = 0x8;
        const REVERSED = 0x10;
        const NOT_INDOOR = 0x20;
        const NOT_OUTDOOR = 0x40;
        const NOT_RESEARCHABLE = 0x80;
        const PROJECTILE = 0x100;
        const CREATURE_SPELL = 0x200;
        const EXCLUDED_FROM_ITEM_DESCRIPTIONS = 0x400;
        const IGNORES_MANA_CONVERSION = 0x800;
        const NON_TRACKING_PROJECTILE = 0x1000;
        const FELLOWSHIP = 0x2000;
        const FAST_CAST = 0x4000;
        const INDOOR_LONG_RANGE = 0x8000;
        const DAMAGE_OVER_TIME = 0x1_0000;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SpellTable {
    pub id: DataId,
    #[wire(with = table::<Bucketed>())]
    pub spells: Table<u32, Spell>,
    /// By equipment set.
    #[wire(with = table::<Bucketed>())]
    pub sets: Table<u32, SpellSet>,
}

impl SpellTable {
    pub const ID: DataId = DataId(0x0E00_000E);
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Spell {
    #[wire(with = Obfuscated)]
    pub name: String,
    #[wire(with = Obfuscated)]
    pub description: String,
    pub school: School,
    pub icon: DataId,
    pub category: u32,
    pub flags: SpellFlags,
    pub base_mana: u32,
    pub base_range_constant: f32,
    pub base_range_mod: f32,
    pub power: u32,
    pub economy_mod: f32,
    pub formula_version: u32,
    pub component_loss: f32,
    pub kind: SpellType,
    pub meta_spell_id: u32,
    #[wire(when = matches!(*kind, SpellType::ENCHANTMENT | SpellType::FELLOW_ENCHANTMENT))]
    pub enchantment: Option<SpellDuration>,
    #[wire(when = *kind == SpellType::PORTAL_SUMMON)]
    pub portal_lifetime: Option<f64>,
    /// At most eight keys of the [`SpellComponentTable`].
    #[wire(with = Scrambled::by(name, description))]
    pub components: Vec<u32>,
    pub caster_effect: u32,
    pub target_effect: u32,
    pub fizzle_effect: u32,
    pub recovery_interval: f64,
    pub recovery_amount: f32,
    pub display_order: u32,
    /// The item types that it can be cast on.
    pub target_type: u32,
    pub mana_mod: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SpellDuration {
    pub duration: f64,
    pub degrade_modifier: f32,
    pub degrade_limit: f32,
}

/// Eight slots, each either zero or a component plus a key made from the spell's texts.
struct Scrambled(u32);

impl Scrambled {
    const SLOTS: usize = 8;
    const LAST_COMPONENT: u32 = 198;

    fn by(name: &str, description: &str) -> Self {
        const MODULI: [u32; 2] = [0x1210_7680, 0xBEAD_CF45];
        Self((string_hash(name) % MODULI[0]).wrapping_add(string_hash(description) % MODULI[1]))
    }
}

impl Codec<Vec<u32>> for Scrambled {
    fn read(&self, reader: &mut Reader<'_>) -> wire::Result<Vec<u32>> {
        let slots: [u32; Self::SLOTS] = reader.read()?;
        let components = slots.into_iter().filter(|&slot| slot != 0).map(|slot| slot.wrapping_sub(self.0));
        // A few retail spells with accented texts come out right only in the low byte.
        Ok(components.map(|id| if id > Self::LAST_COMPONENT { (id as u8).into() } else { id }).collect())
    }

    fn write(&self, components: &Vec<u32>, writer: &mut Writer) {
        let mut slots: Vec<_> = components.iter().map(|id| id.wrapping_add(self.0)).collect();
        slots.resize(slots.len().max(Self::SLOTS), 0);
        Repeat(Self::SLOTS, Plain).write(&slots, writer);
    }
}

/// The spells that a set gives, by how much of it is worn.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SpellSet {
    #[wire(with = table::<Bucketed>())]
    pub tiers: Table<u32, Vec<u32>>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SpellComponentTable {
    pub id: DataId,
    #[wire(with = table::<Bucketed>())]
    pub components: Table<u32, SpellComponent>,
}

impl SpellComponentTable {
    pub const ID: DataId = DataId(0x0E00_000F);
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct SpellComponent {
    #[wire(with = Obfuscated)]
    pub name: String,
    pub category: u32,
    pub icon: DataId,
    pub kind: ComponentType,
    /// A motion command.
    pub gesture: u32,
    pub time: f32,
    /// Its syllables in the spell's words.
    #[wire(with = Obfuscated)]
    pub text: String,
    pub burn_rate: f32,
}
