use protocol::{Environment, PlayScript, Sound};
use wire::{DataId, ObjectId};

/// Word that something has changed. An event names a subject, whose state is then read from the [`Game`](crate::Game).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Event {
    Phase,
    Refusal,
    /// The list of characters, the server's name, or whether a request about them is waiting.
    Characters,
    CharacterCreated(ObjectId),
    /// The character has left the world, and everything that belonged to it is gone.
    Cleared,

    /// An object has been described, for the first time or again.
    Created(ObjectId),
    Removed(ObjectId),
    /// An object's palettes, textures or parts.
    Appearance(ObjectId),
    /// Anything that an object's name, cell or blip shows.
    Object(ObjectId),
    /// Which items and packs a container holds, or their order.
    Contents(ObjectId),
    /// What the paperdoll's slots hold and how many, and which slots there are.
    Equipment,
    /// The pack whose contents the inventory shows.
    OpenPack,
    /// The chest or corpse that is open, and the pack chosen inside it.
    ExternalContainer,
    Shortcuts,
    Burden,
    /// Whether an item is waiting to be used on a target.
    Targeting,

    /// The selected object, or how much of a selected stack is meant.
    Selection,
    /// The selected object's health or mana.
    SelectionMeter,
    Examined,

    /// The transcript has a new line.
    Chat,
    /// The channel that typed text goes to, the channels on offer, or the filters.
    ChatSettings,
    /// The messages shown over the scene.
    Notices,
    Dialog,
    Options,
    /// The quality of the link to the server.
    Link,

    Vitals,
    /// Attributes, skills, experience and the character's other properties.
    Stats,
    Titles,
    Enchantments,
    CombatMode,
    /// The attack's height, power or progress.
    Attack,
    /// The known spells, or the filter over them.
    Spellbook,
    SpellBars,
    Components,

    Book,
    Vendor,
    Trade,
    Salvage,
    Contracts,
    House,
    Fellowship,
    Allegiance,
    Friends,
    Squelches,

    Sound {
        id: ObjectId,
        sound: Sound,
        volume: Level,
    },
    /// What the object's script table has for `effect`.
    Effect {
        id: ObjectId,
        effect: PlayScript,
        intensity: Level,
    },
    Script {
        id: ObjectId,
        script: DataId,
    },
    /// Animations have reached hooks, which `movement().world().hooks()` holds until the next advance.
    Hooks,
    /// A fog or a sound that an administrator has called up.
    Environment(Environment),
}

/// A volume or an intensity, in a form that can be hashed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Level(u32);

impl Level {
    pub fn new(value: f32) -> Self {
        Self(value.to_bits())
    }

    pub fn get(self) -> f32 {
        f32::from_bits(self.0)
    }
}
