//! The retail client's own settings: chiefly where its windows are.
//!
//! ACE stores this block as it came and sends it back in the middle of the player's description. It has no size, and
//! the size of each value in it depends on its key, so one unknown key would hide where the inventory begins. The
//! inventory is the last thing in the message, however, and can be recognised from its own shape. A block that cannot
//! be understood is measured that way and kept as bytes.

use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum GameplayOptions {
    Known(KnownOptions),
    Unknown(Vec<u8>),
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
#[wire(align)]
pub struct KnownOptions {
    pub version: u32,
    pub settings: Settings,
}

/// Settings by key. Each entry gives its key twice: once here, and once as the setting's tag.
#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Settings {
    pub buckets: u8,
    #[wire(with = list::<Compressed>())]
    pub entries: Vec<(u32, Setting)>,
}

#[derive(Debug, Clone, PartialEq, Wire, Serialize)]
#[repr(u32)]
pub enum Setting {
    ChatFilter(u64) = 0x1000_007F,
    IdleOpacity(f32) = 0x1000_0080,
    ActiveOpacity(f32) = 0x1000_0081,
    X(i32) = 0x1000_0086,
    Y(i32) = 0x1000_0087,
    Width(i32) = 0x1000_0088,
    Height(i32) = 0x1000_0089,
    Visible(bool) = 0x1000_008A,
    Window(Settings) = 0x1000_008B,
    Windows(Vec<Setting>) = 0x1000_008C,
}

/// What follows the block.
#[derive(Debug, Clone, Copy)]
pub enum BlockEnd {
    Message,
    Inventory,
}

type Inventory = (Vec<ContentEntry>, Vec<EquippedItem>);

/// Whether `tail` is exactly two counted lists of the inventory's entry sizes.
fn has_inventory_shape(tail: &[u8]) -> bool {
    let mut reader = Reader::new(tail);
    let mut skip = |entry_size: usize| {
        let count = reader.read::<u32>().ok()? as usize;
        reader.take(count.checked_mul(entry_size)?).ok()
    };
    skip(size_of::<ContentEntry>()).and_then(|_| skip(size_of::<EquippedItem>())).is_some() && reader.rest().is_empty()
}

/// A block's last words can make the inventory's shape begin too early, but not with sensible entries.
fn has_sensible_entries(tail: &[u8]) -> bool {
    Inventory::from_bytes(tail).is_ok_and(|(items, equipped)| {
        let is_object = |id: ObjectId| id.0 > u16::MAX.into();
        items.iter().all(|item| is_object(item.id) && item.kind.name().is_some())
            && equipped.iter().all(|item| is_object(item.id) && !item.location.is_empty())
    })
}

impl BlockEnd {
    fn is_at(self, tail: &[u8]) -> bool {
        match self {
            Self::Message => tail.is_empty(),
            Self::Inventory => has_inventory_shape(tail),
        }
    }

    /// The size of the block at the start of `rest`, without looking inside it.
    fn measure(self, rest: &[u8]) -> Option<usize> {
        let ends = (0..=rest.len()).filter(|&size| self.is_at(&rest[size..]));
        ends.min_by_key(|&size| !has_sensible_entries(&rest[size..]))
    }
}

impl Codec<GameplayOptions> for BlockEnd {
    fn read(&self, reader: &mut Reader<'_>) -> Result<GameplayOptions> {
        let mut trial = reader.clone();
        if let Ok(known) = trial.read()
            && self.is_at(trial.rest())
        {
            *reader = trial;
            return Ok(GameplayOptions::Known(known));
        }
        let size = self.measure(reader.rest()).ok_or_else(|| reader.invalid("no inventory follows the options"))?;
        Ok(GameplayOptions::Unknown(reader.take(size)?.to_vec()))
    }

    fn write(&self, options: &GameplayOptions, writer: &mut Writer) {
        match options {
            GameplayOptions::Known(known) => writer.write(known),
            GameplayOptions::Unknown(bytes) => writer.put(bytes),
        }
    }
}
