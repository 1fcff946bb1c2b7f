use crate::prelude::*;

/// The part of an allegiance round one player: the monarch, the patron, the player and the vassals.
#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Allegiance {
    pub total_members: u32,
    pub total_vassals: u32,
    pub count: u16,
    /// Always [`Self::VERSION`].
    pub version: u16,
    pub officers: Table<ObjectId, OfficerLevel>,
    #[wire(with = list::<u32>().of(Text16))]
    pub officer_titles: Vec<String>,
    pub monarch_broadcast_time: u32,
    pub monarch_broadcasts_today: u32,
    pub speaker_broadcast_time: u32,
    pub speaker_broadcasts_today: u32,
    #[wire(with = Text16)]
    pub motd: String,
    #[wire(with = Text16)]
    pub motd_set_by: String,
    pub chat_room: RoomId,
    pub bind_point: Position,
    #[wire(with = Text16)]
    pub name: String,
    pub name_set_time: u32,
    #[wire(with = Bool32)]
    pub locked: bool,
    pub approved_vassal: ObjectId,
    /// The monarch comes first. Empty for a player without an allegiance.
    #[wire(count = count, with = MonarchFirst)]
    pub members: Vec<AllegianceMember>,
}

impl Allegiance {
    pub const VERSION: u16 = 11;
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct AllegianceMember {
    /// `None` for the monarch. The player's own patron is given the monarch, whoever lies between.
    #[wire(skip)]
    pub patron: Option<ObjectId>,
    pub id: ObjectId,
    pub cached_experience: u32,
    pub tithed_experience: u32,
    pub flags: MemberFlags,
    #[wire(with = As::<u8>::NEW)]
    pub gender: Gender,
    #[wire(with = As::<u8>::NEW)]
    pub heritage: Heritage,
    pub rank: u16,
    #[wire(flag(flags, MemberFlags::LEVEL))]
    pub level: Option<u32>,
    pub loyalty: u16,
    pub leadership: u16,
    pub seconds_online: u32,
    pub seconds_sworn: u32,
    #[wire(with = Text16)]
    pub name: String,
}

/// Members, of whom all but the first are preceded by their patron.
struct MonarchFirst;

impl Codec<AllegianceMember> for MonarchFirst {
    fn read(&self, reader: &mut Reader<'_>) -> Result<AllegianceMember> {
        Ok(AllegianceMember { patron: Some(reader.read()?), ..reader.read()? })
    }

    fn write(&self, member: &AllegianceMember, writer: &mut Writer) {
        ObjectId::write_many(member.patron.as_slice(), writer);
        writer.write(member);
    }

    fn read_many(&self, reader: &mut Reader<'_>, count: usize) -> Result<Vec<AllegianceMember>> {
        let mut first = true;
        reader.repeat(count, |reader| if std::mem::take(&mut first) { reader.read() } else { self.read(reader) })
    }
}

wire::flags! {
    pub struct MemberFlags: u32 {
        const ONLINE = 1 << 0;
        const UPDATE = 1 << 1;
        const HAS_AGE = 1 << 2;
        const LEVEL = 1 << 3;
        const PASSES_UP_EXPERIENCE = 1 << 4;
    }
}
