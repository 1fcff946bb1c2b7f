//! TurbineChat: the world-wide rooms, which have a protocol of their own inside one message.

use crate::prelude::*;

/// The rooms that a player may speak in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct ChatRooms {
    pub allegiance: RoomId,
    pub general: RoomId,
    pub trade: RoomId,
    pub lfg: RoomId,
    pub roleplay: RoomId,
    pub olthoi: RoomId,
    pub society: RoomId,
    pub celestial_hand: RoomId,
    pub eldrytch_web: RoomId,
    pub radiant_blood: RoomId,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct TurbineChat {
    /// 1 for a room by name and 2 for a room by number. ACE always says 1.
    pub dispatch: u32,
    /// Addresses in the retail chat service, which nobody reads.
    pub routing: [u32; 5],
    pub body: RoomMessage,
}

#[rustfmt::skip]
#[derive(Debug, Clone, PartialEq, Wire, Serialize)]
#[wire(context(kind: u32), tag = kind)]
#[repr(u32)]
pub enum RoomMessage {
    /// What a room hears.
    Said {
        room: RoomId, #[wire(with = utf16::<Compressed>())] sender_name: String, #[wire(with = SaidText)] text: String,
        speaker: Speaker,
    } = 1,
    /// What a client says. The answer repeats `context`.
    Say {
        context: u32, method: [u32; 2], room: RoomId, #[wire(with = utf16::<Compressed>())] text: String,
        speaker: Speaker,
    } = 3,
    Answer { context: u32, method: [u32; 2], result: u32 } = 5,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Speaker {
    /// The size of the rest.
    pub size: u32,
    pub id: ObjectId,
    pub result: u32,
    pub kind: RoomKind,
}

impl Speaker {
    fn new(id: ObjectId, kind: RoomKind) -> Self {
        Self { size: (size_of::<Self>() - size_of::<u32>()) as u32, id, result: 0, kind }
    }
}

impl TurbineChat {
    const BY_NAME: u32 = 1;
    const BY_NUMBER: u32 = 2;
    const SERVER_ROUTING: [u32; 5] = [1, 0x000B_00B5, 1, 0x000B_00B5, 0];
    /// By how much ACE overstates both sizes.
    const SERVER_EXCESS: usize = 8;

    pub fn say(context: u32, room: RoomId, kind: RoomKind, sender: ObjectId, text: String) -> Self {
        let body =
            RoomMessage::Say { context, method: [Self::BY_NUMBER; 2], room, text, speaker: Speaker::new(sender, kind) };
        Self { dispatch: Self::BY_NUMBER, routing: [1, 0, 0, 0, 0], body }
    }

    pub fn said(room: RoomId, kind: RoomKind, sender: ObjectId, sender_name: String, text: String) -> Self {
        Self::from_server(RoomMessage::Said { room, sender_name, text, speaker: Speaker::new(sender, kind) })
    }

    pub fn answer(context: u32) -> Self {
        Self::from_server(RoomMessage::Answer { context, method: [Self::BY_NUMBER; 2], result: 0 })
    }

    fn from_server(body: RoomMessage) -> Self {
        Self { dispatch: Self::BY_NAME, routing: Self::SERVER_ROUTING, body }
    }
}

impl Wire for TurbineChat {
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let [_size, kind, dispatch]: [u32; 3] = reader.read()?;
        let (routing, _body_size): (_, u32) = reader.read()?;
        Ok(Self { dispatch, routing, body: RoomMessage::read_in(reader, kind)? })
    }

    fn write(&self, writer: &mut Writer) {
        let excess = if matches!(self.body, RoomMessage::Say { .. }) { 0 } else { Self::SERVER_EXCESS };
        write_sized(writer, excess, |writer| {
            writer.write(&(self.body.tag(), self.dispatch, self.routing));
            write_sized(writer, excess, |writer| self.body.write_in(writer, self.body.tag()));
        });
    }
}

/// ACE sends only the low byte of a long text's length, so the text is taken to run up to the [`Speaker`].
struct SaidText;

impl SaidText {
    const LONG: u8 = 0x80;
}

impl Codec<String> for SaidText {
    fn read(&self, reader: &mut Reader<'_>) -> Result<String> {
        if reader.read::<u8>()? >= Self::LONG {
            reader.read::<u8>()?;
        }
        let units = reader.rest().len().saturating_sub(size_of::<Speaker>()) / size_of::<u16>();
        u16::read_many(reader, units).map(|units| String::from_utf16_lossy(&units))
    }

    fn write(&self, text: &String, writer: &mut Writer) {
        let units: Vec<_> = text.encode_utf16().collect();
        if units.len() >= Self::LONG.into() {
            writer.write(&Self::LONG);
        }
        writer.write(&(units.len() as u8));
        u16::write_many(&units, writer);
    }
}
