use crate::prelude::*;

const GAME_ACTION: u32 = 0xF7B1;

/// Everything that a client sends.
#[rustfmt::skip]
#[derive(Debug, Clone, PartialEq, Wire, Serialize)]
#[serde(untagged)]
#[repr(u32)]
pub enum ClientMessage {
    /// The answer to [`ServerMessage::DatInterrogation`].
    DatIterations { language: u32, dats: Vec<DatIterations>, unkeyed: Vec<DatIterations>, flags: u32 } = 0xF7E6,
    DatRequest { kind: u32, id: DataId } = 0xF7E3,
    DatCheckEnd = 0xF7EA,

    CharacterCreate(Box<CharacterCreate>) = 0xF656,
    /// `slot` is the character's place in the list.
    CharacterDelete { #[wire(with = Text16)] account: String, slot: u32 } = 0xF655,
    CharacterRestore { id: ObjectId } = 0xF7D9,
    EnterWorldRequest = 0xF7C8,
    EnterWorld { id: ObjectId, #[wire(with = Text16)] account: String } = 0xF657,
    /// ACE does not read `id`.
    CharacterLogOff { #[wire(with = Trailing(Plain))] id: Option<ObjectId> } = 0xF653,

    /// Asks for an object's appearance again.
    ForceObjDesc { id: ObjectId } = 0xF6EA,
    GetServerVersion = 0xF7CC,
    /// The retired form of the friends command, which ACE answers with a notice.
    FriendsOld { command: u32, #[wire(with = Text16)] name: String } = 0xF7CD,
    TurbineChat(Box<TurbineChat>) = 0xF7DE,

    /// Something that the character does. `sequence` counts from 1.
    Action { sequence: u32, action: Action } = GAME_ACTION,
}

impl Message for ClientMessage {
    const WRAPPER: (u32, usize) = (GAME_ACTION, 2);

    fn name(&self) -> &'static str {
        match self {
            Self::Action { action, .. } => action.variant_name(),
            other => other.variant_name(),
        }
    }

    fn queue(&self) -> Queue {
        match self {
            Self::Action { .. } => Queue::ACTION,
            Self::DatIterations { .. } | Self::DatRequest { .. } | Self::DatCheckEnd => Queue::DATA,
            Self::CharacterRestore { .. }
            | Self::ForceObjDesc { .. }
            | Self::GetServerVersion
            | Self::FriendsOld { .. } => Queue::CONTROL,
            _ => Queue::LOGIN,
        }
    }
}
