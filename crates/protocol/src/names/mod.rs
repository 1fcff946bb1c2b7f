//! The game's numbers, by name. A value without a name still decodes and encodes.

mod company;
mod creatures;
mod effects;
mod errors;
mod items;
mod options;
mod properties;

pub use company::*;
pub use creatures::*;
pub use effects::*;
pub use errors::*;
pub use items::*;
pub use options::*;
pub use properties::*;

wire::id! {
    pub struct SpellId(u32);

    /// What an object was made from. Objects of one class stack together.
    pub struct ClassId(u32);

    pub struct TitleId(u32);

    pub struct ContractId(u32);

    /// A TurbineChat room. Zero is none.
    pub struct RoomId(u32);
}

wire::open_enum! {
    /// The fragment queue that a message travels on.
    pub struct Queue(u16) { CONTROL = 2, ACTION = 3, LOGIN = 4, DATA = 5, SECURE_ACTION = 7, INTERFACE = 9, WORLD = 10 }
}

impl SpellId {
    /// The penalty for dying.
    pub const VITAE: Self = Self(666);
}
