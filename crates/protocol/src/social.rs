//! Friends, squelches and fellowships.

use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Friend {
    pub id: ObjectId,
    #[wire(with = Bool32)]
    pub online: bool,
    #[wire(with = Bool32)]
    pub appear_offline: bool,
    #[wire(with = Text16)]
    pub name: String,
    pub friends: Vec<ObjectId>,
    pub friend_of: Vec<ObjectId>,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Squelches {
    /// ACE leaves this empty, and marks whole accounts in `characters`.
    #[wire(with = TableOf(Text16, Plain))]
    pub accounts: Table<String, u32>,
    pub characters: Table<ObjectId, Squelch>,
    pub global: Squelch,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Squelch {
    /// A bit for each [`ChatType`]. ACE repeats the one word four times.
    pub filters: Vec<u32>,
    #[wire(with = Text16)]
    pub name: String,
    #[wire(with = Bool32)]
    pub whole_account: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Fellowship {
    pub fellows: Table<ObjectId, Fellow>,
    #[wire(with = Text16)]
    pub name: String,
    pub leader: ObjectId,
    #[wire(with = Bool32)]
    pub share_experience: bool,
    #[wire(with = Bool32)]
    pub even_share: bool,
    #[wire(with = Bool32)]
    pub open: bool,
    #[wire(with = Bool32)]
    pub locked: bool,
    /// Who left a locked fellowship, and when.
    pub departed: Table<ObjectId, i32>,
    #[wire(with = TableOf(Text16, Plain))]
    pub locks: Table<String, FellowshipLock>,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Fellow {
    pub cached_experience: u32,
    pub cached_luminance: u32,
    pub level: u32,
    pub max_health: u32,
    pub max_stamina: u32,
    pub max_mana: u32,
    pub health: u32,
    pub stamina: u32,
    pub mana: u32,
    /// Not zero when sharing. ACE sends 16 for everyone in a full update, and 2 or 0 in a single one.
    pub share_loot: u32,
    #[wire(with = Text16)]
    pub name: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct FellowshipLock {
    pub reserved: [u32; 3],
    pub time: u32,
    pub sequence: u32,
}
