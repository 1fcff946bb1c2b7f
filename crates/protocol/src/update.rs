//! Changes to one property, attribute, vital or skill.
//!
//! Each kind has a private opcode, about the player, and the next one up is its public twin, which names an object.

use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Update {
    /// Counts for each object, kind and key, and wraps. Private and public updates share it.
    pub sequence: u8,
    /// `None` in a private update, which is about the player.
    pub object: Option<ObjectId>,
    pub quality: Quality,
}

#[rustfmt::skip]
#[derive(Debug, Clone, PartialEq, Wire, Serialize)]
#[wire(context(private_opcode: u32), tag = private_opcode)]
#[repr(u32)]
pub enum Quality {
    Int { key: PropertyInt, value: i32 } = 0x02CD,
    Int64 { key: PropertyInt64, value: i64 } = 0x02CF,
    Bool { key: PropertyBool, #[wire(with = Bool32)] value: bool } = 0x02D1,
    Float { key: PropertyFloat, value: f64 } = 0x02D3,
    String { key: PropertyString, #[wire(with = Text16, align_before)] value: String } = STRING,
    DataId { key: PropertyDataId, value: DataId } = 0x02D7,
    InstanceId { key: PropertyInstanceId, value: ObjectId } = 0x02D9,
    Position { key: PositionType, value: Position } = 0x02DB,
    Skill { key: Skill, value: SkillState } = 0x02DD,
    SkillLevel { key: Skill, value: u32 } = 0x02DF,
    Attribute { key: Attribute, value: AttributeState } = 0x02E3,
    /// `key` is one of the maximums.
    Vital { key: Vital, value: VitalState } = 0x02E7,
    /// `key` is one of the present levels.
    VitalLevel { key: Vital, value: u32 } = 0x02E9,
}

const STRING: u32 = 0x02D5;
/// The one update whose key comes before its object.
const PUBLIC_STRING: u32 = STRING + 1;
const OPCODES: std::ops::RangeInclusive<u32> = 0x02CD..=0x02EA;

impl WireIn<u32> for Update {
    fn read_in(reader: &mut Reader<'_>, opcode: u32) -> Result<Self> {
        if !OPCODES.contains(&opcode) {
            return Err(reader.error(ErrorKind::UnknownTag(opcode)));
        }
        let sequence = reader.read()?;
        if opcode == PUBLIC_STRING {
            let (key, object) = reader.read()?;
            let value = AlignedBefore(Text16).read(reader)?;
            return Ok(Self { sequence, object: Some(object), quality: Quality::String { key, value } });
        }
        let public = opcode.is_multiple_of(2);
        let object = public.then(|| reader.read()).transpose()?;
        Ok(Self { sequence, object, quality: Quality::read_in(reader, opcode - u32::from(public))? })
    }

    fn write_in(&self, writer: &mut Writer, _opcode: u32) {
        writer.write(&self.sequence);
        if let (Some(object), Quality::String { key, value }) = (self.object, &self.quality) {
            writer.write(&(*key, object));
            return AlignedBefore(Text16).write(value, writer);
        }
        ObjectId::write_many(self.object.as_slice(), writer);
        self.quality.write_in(writer, self.quality.tag());
    }
}

impl From<Update> for ServerMessage {
    fn from(update: Update) -> Self {
        Self::Update { opcode: update.quality.tag() + u32::from(update.object.is_some()), update }
    }
}

impl Quality {
    /// The kind and the key, which together with the object pick an update's counter.
    pub fn counter(&self) -> (u32, u32) {
        let key = match self {
            Self::Int { key, .. } => key.0,
            Self::Int64 { key, .. } => key.0,
            Self::Bool { key, .. } => key.0,
            Self::Float { key, .. } => key.0,
            Self::String { key, .. } => key.0,
            Self::DataId { key, .. } => key.0,
            Self::InstanceId { key, .. } => key.0,
            Self::Position { key, .. } => key.0,
            Self::Skill { key, .. } | Self::SkillLevel { key, .. } => key.0,
            Self::Attribute { key, .. } => key.0,
            Self::Vital { key, .. } | Self::VitalLevel { key, .. } => key.0,
        };
        (self.tag(), key)
    }
}
