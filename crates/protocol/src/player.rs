//! What a player is told about their own character on entering the world.

use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct PlayerDescription {
    pub properties: Properties,
    pub abilities: Abilities,
    #[wire(with = In(BlockEnd::Inventory))]
    pub options: PlayerOptions,
    /// The main pack: its items in order, then its side packs in order.
    pub inventory: Vec<ContentEntry>,
    pub equipped: Vec<EquippedItem>,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Properties {
    pub flags: PropertyTables,
    pub weenie_type: WeenieType,
    #[wire(flag(flags, PropertyTables::INTS))]
    pub ints: Option<Table<PropertyInt, i32>>,
    #[wire(flag(flags, PropertyTables::INT64S))]
    pub int64s: Option<Table<PropertyInt64, i64>>,
    #[wire(flag(flags, PropertyTables::BOOLS), with = TableOf(Plain, Bool32))]
    pub bools: Option<Table<PropertyBool, bool>>,
    #[wire(flag(flags, PropertyTables::FLOATS))]
    pub floats: Option<Table<PropertyFloat, f64>>,
    #[wire(flag(flags, PropertyTables::STRINGS), with = TableOf(Plain, Text16))]
    pub strings: Option<Table<PropertyString, String>>,
    #[wire(flag(flags, PropertyTables::DATA_IDS))]
    pub data_ids: Option<Table<PropertyDataId, DataId>>,
    #[wire(flag(flags, PropertyTables::INSTANCE_IDS))]
    pub instance_ids: Option<Table<PropertyInstanceId, ObjectId>>,
    #[wire(flag(flags, PropertyTables::POSITIONS))]
    pub positions: Option<Table<PositionType, Position>>,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Abilities {
    pub flags: AbilityTables,
    #[wire(with = Bool32)]
    pub has_health: bool,
    #[wire(flag(flags, AbilityTables::ATTRIBUTES))]
    pub attributes: Option<Attributes>,
    #[wire(flag(flags, AbilityTables::SKILLS))]
    pub skills: Option<Table<Skill, SkillState>>,
    /// The spellbook. The value, a monster's chance of casting, means nothing to a player.
    #[wire(flag(flags, AbilityTables::SPELLS))]
    pub spells: Option<Table<SpellId, f32>>,
    #[wire(flag(flags, AbilityTables::ENCHANTMENTS))]
    pub enchantments: Option<Enchantments>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Attributes {
    #[wire(align)]
    pub flags: AttributeMask,
    #[wire(flag(flags, AttributeMask::STRENGTH))]
    pub strength: Option<AttributeState>,
    #[wire(flag(flags, AttributeMask::ENDURANCE))]
    pub endurance: Option<AttributeState>,
    #[wire(flag(flags, AttributeMask::QUICKNESS))]
    pub quickness: Option<AttributeState>,
    #[wire(flag(flags, AttributeMask::COORDINATION))]
    pub coordination: Option<AttributeState>,
    #[wire(flag(flags, AttributeMask::FOCUS))]
    pub focus: Option<AttributeState>,
    /// The attribute that the game calls Self.
    #[wire(flag(flags, AttributeMask::SELF))]
    pub willpower: Option<AttributeState>,
    #[wire(flag(flags, AttributeMask::HEALTH))]
    pub health: Option<VitalState>,
    #[wire(flag(flags, AttributeMask::STAMINA))]
    pub stamina: Option<VitalState>,
    #[wire(flag(flags, AttributeMask::MANA))]
    pub mana: Option<VitalState>,
}

impl Attributes {
    pub fn primary(&self) -> impl Iterator<Item = (Attribute, AttributeState)> {
        let states = [self.strength, self.endurance, self.quickness, self.coordination, self.focus, self.willpower];
        (Attribute::STRENGTH.0..).zip(states).filter_map(|(key, state)| Some((Attribute(key), state?)))
    }

    /// Keyed by the maximums.
    pub fn vitals(&self) -> impl Iterator<Item = (Vital, VitalState)> {
        let states =
            [(Vital::MAX_HEALTH, self.health), (Vital::MAX_STAMINA, self.stamina), (Vital::MAX_MANA, self.mana)];
        states.into_iter().filter_map(|(key, state)| Some((key, state?)))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct AttributeState {
    pub ranks: u32,
    pub initial: u32,
    pub experience: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct VitalState {
    pub ranks: u32,
    pub initial: u32,
    pub experience: u32,
    pub current: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct SkillState {
    pub ranks: u16,
    /// Always 1.
    pub version: u16,
    pub training: Training,
    pub experience: u32,
    pub initial: u32,
    pub last_difficulty: u32,
    pub last_used: f64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct ContentEntry {
    pub id: ObjectId,
    pub kind: ContainerType,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct EquippedItem {
    pub id: ObjectId,
    pub location: EquipMask,
    pub priority: CoverageMask,
}

/// What the server keeps on the client's behalf.
#[derive(Debug, Clone, PartialEq, Wire, Serialize)]
#[wire(context(end: BlockEnd))]
pub struct PlayerOptions {
    pub flags: OptionFields,
    pub options1: Options1,
    #[wire(flag(flags, OptionFields::SHORTCUTS))]
    pub shortcuts: Option<Vec<Shortcut>>,
    #[wire(with = Repeat(flags.spell_bars(), Plain))]
    pub spell_bars: Vec<Vec<SpellId>>,
    #[wire(flag(flags, OptionFields::DESIRED_COMPONENTS))]
    pub desired_components: Option<Table<ClassId, u32>>,
    #[wire(flag(flags, OptionFields::SPELLBOOK_FILTER))]
    pub spellbook_filter: Option<SpellbookFilter>,
    #[wire(flag(flags, OptionFields::OPTIONS2))]
    pub options2: Option<Options2>,
    #[wire(flag(flags, OptionFields::TIMESTAMP_FORMAT), with = Text16)]
    pub timestamp_format: Option<String>,
    #[wire(flag(flags, OptionFields::QUALITIES))]
    pub qualities: Option<OptionQualities>,
    /// The retail client's own settings. Send it back as it came.
    #[wire(flag(flags, OptionFields::GAMEPLAY), with = end)]
    pub gameplay: Option<GameplayOptions>,
}

impl Default for PlayerOptions {
    /// A new character's.
    fn default() -> Self {
        Self {
            flags: OptionFields::EIGHT_BARS,
            options1: Options1::DEFAULT,
            shortcuts: None,
            spell_bars: vec![Vec::new(); OptionFields::EIGHT_BARS.spell_bars()],
            desired_components: None,
            spellbook_filter: Some(SpellbookFilter::all()),
            options2: Some(Options2::DEFAULT),
            timestamp_format: None,
            qualities: None,
            gameplay: None,
        }
    }
}

impl PlayerOptions {
    pub fn get(&self, option: CharacterOption) -> bool {
        let (first, second) = option.bits();
        self.options1.intersects(first) || self.options2.unwrap_or_default().intersects(second)
    }

    pub fn set(&mut self, option: CharacterOption, value: bool) {
        let (first, second) = option.bits();
        self.options1.set(first, value);
        self.options2.get_or_insert_default().set(second, value);
    }
}

impl OptionFields {
    fn spell_bars(self) -> usize {
        let more = [(Self::FIVE_BARS, 4), (Self::SEVEN_BARS, 6), (Self::EIGHT_BARS, 7)];
        1 + more.into_iter().filter(|&(flag, _)| self.contains(flag)).map(|(_, bars)| bars).sum::<usize>()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Shortcut {
    pub index: u32,
    pub id: ObjectId,
    pub spell: LayeredSpell,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct OptionQualities {
    pub flags: QualityTables,
    #[wire(flag(flags, QualityTables::INTS))]
    pub ints: Option<Table<u32, i32>>,
    #[wire(flag(flags, QualityTables::BOOLS), with = TableOf(Plain, Bool32))]
    pub bools: Option<Table<u32, bool>>,
    #[wire(flag(flags, QualityTables::FLOATS))]
    pub floats: Option<Table<u32, f64>>,
    #[wire(flag(flags, QualityTables::STRINGS), with = TableOf(Plain, Text16))]
    pub strings: Option<Table<u32, String>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Contract {
    pub version: u32,
    pub id: ContractId,
    pub stage: ContractStage,
    pub seconds_until_done: f64,
    pub seconds_until_repeat: f64,
}

wire::flags! {
    pub struct PropertyTables: u32 {
        const INTS = 1 << 0;
        const BOOLS = 1 << 1;
        const FLOATS = 1 << 2;
        const DATA_IDS = 1 << 3;
        const STRINGS = 1 << 4;
        const POSITIONS = 1 << 5;
        const INSTANCE_IDS = 1 << 6;
        const INT64S = 1 << 7;
    }

    pub struct AbilityTables: u32 {
        const ATTRIBUTES = 1 << 0;
        const SKILLS = 1 << 1;
        const SPELLS = 1 << 8;
        const ENCHANTMENTS = 1 << 9;
    }

    pub struct OptionFields: u32 {
        const SHORTCUTS = 1 << 0;
        const FIVE_BARS = 1 << 2;
        const DESIRED_COMPONENTS = 1 << 3;
        const SEVEN_BARS = 1 << 4;
        const SPELLBOOK_FILTER = 1 << 5;
        const OPTIONS2 = 1 << 6;
        const TIMESTAMP_FORMAT = 1 << 7;
        const QUALITIES = 1 << 8;
        const GAMEPLAY = 1 << 9;
        const EIGHT_BARS = 1 << 10;
    }

    pub struct QualityTables: u32 {
        const INTS = 1 << 0;
        const BOOLS = 1 << 1;
        const FLOATS = 1 << 2;
        const STRINGS = 1 << 3;
    }
}
