//! Positions and movement.
//!
//! Stances and motion commands are the dats' numbers. A server sends only their low 16 bits; a client sends them whole,
//! except in a list of actions.

use glam::Quat;

use crate::prelude::*;

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct UpdatePosition {
    pub id: ObjectId,
    pub flags: PositionFlags,
    #[wire(with = SparsePosition(*flags))]
    pub position: Position,
    #[wire(flag(flags, PositionFlags::VELOCITY))]
    pub velocity: Option<Vec3>,
    #[wire(flag(flags, PositionFlags::PLACEMENT))]
    pub placement: Option<Placement>,
    pub instance_sequence: u16,
    pub position_sequence: u16,
    pub teleport_sequence: u16,
    pub force_position_sequence: u16,
}

/// A position without the parts of its rotation that the flags say are zero.
struct SparsePosition(PositionFlags);

impl PositionFlags {
    /// In the order W, X, Y, Z.
    const ZEROES: [Self; 4] = [Self::NO_W, Self::NO_X, Self::NO_Y, Self::NO_Z];

    /// The flags that leave out the zero parts of `rotation`.
    pub fn omitting_zeroes(rotation: Quat) -> Self {
        let parts = Self::ZEROES.into_iter().zip([rotation.w, rotation.x, rotation.y, rotation.z]);
        parts.filter(|&(_, part)| part == 0.0).map(|(flag, _)| flag).collect()
    }
}

impl Codec<Position> for SparsePosition {
    fn read(&self, reader: &mut Reader<'_>) -> Result<Position> {
        let (cell, origin) = reader.read()?;
        let [w, x, y, z] =
            PositionFlags::ZEROES.map(|zero| if self.0.contains(zero) { Ok(0.0) } else { reader.read() });
        Ok(Position { cell, frame: wire::Frame { origin, rotation: Quat::from_xyzw(x?, y?, z?, w?) } })
    }

    fn write(&self, Position { cell, frame }: &Position, writer: &mut Writer) {
        writer.write(&(*cell, frame.origin));
        let [x, y, z, w] = frame.rotation.to_array();
        for (zero, part) in PositionFlags::ZEROES.into_iter().zip([w, x, y, z]) {
            if !self.0.contains(zero) {
                writer.write(&part);
            }
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct UpdateMotion {
    pub id: ObjectId,
    pub instance_sequence: u16,
    pub movement_sequence: u16,
    pub server_control_sequence: u16,
    pub movement: Movement,
}

/// What an object is doing.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Movement {
    /// True when it repeats what the object's own client reported.
    pub autonomous: bool,
    pub flags: MotionFlags,
    pub stance: u16,
    pub kind: MovementKind,
}

#[rustfmt::skip]
#[derive(Debug, Clone, PartialEq, Wire, Serialize)]
#[wire(context(kind: u8, flags: MotionFlags), tag = kind)]
#[repr(u8)]
pub enum MovementKind {
    Interpreted {
        state: InterpretedState, #[wire(when = flags.contains(MotionFlags::STICKY))] sticky: Option<ObjectId>,
    } = 0,
    MoveToObject { target: ObjectId, cell: CellId, origin: Vec3, parameters: MoveToParameters, run_rate: f32 } = 6,
    MoveToPosition { cell: CellId, origin: Vec3, parameters: MoveToParameters, run_rate: f32 } = 7,
    /// `heading` serves if the target is not known.
    TurnToObject { target: ObjectId, heading: f32, parameters: TurnToParameters } = 8,
    TurnToHeading { parameters: TurnToParameters } = 9,
}

impl Default for MovementKind {
    fn default() -> Self {
        Self::Interpreted { state: InterpretedState::default(), sticky: None }
    }
}

impl Movement {
    fn read_body(reader: &mut Reader<'_>, autonomous: bool) -> Result<Self> {
        let (kind, flags, stance) = reader.read()?;
        Ok(Self { autonomous, flags, stance, kind: MovementKind::read_in(reader, (kind, flags))? })
    }

    fn write_body(&self, writer: &mut Writer) {
        let mut flags = self.flags;
        if let MovementKind::Interpreted { sticky, .. } = &self.kind {
            flags.set(MotionFlags::STICKY, sticky.is_some());
        }
        writer.write(&(self.kind.tag(), flags, self.stance));
        self.kind.write_in(writer, (self.kind.tag(), flags));
    }
}

impl Wire for Movement {
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let autonomous = Aligned(Plain).read(reader)?;
        Self::read_body(reader, autonomous)
    }

    fn write(&self, writer: &mut Writer) {
        Aligned(Plain).write(&self.autonomous, writer);
        self.write_body(writer);
    }
}

/// A movement inside an object's description: its size comes first, and `autonomous` last.
pub(crate) struct SizedMovement;

impl Codec<Movement> for SizedMovement {
    fn read(&self, reader: &mut Reader<'_>) -> Result<Movement> {
        let size = u32::read_count(reader)?;
        let mut body = Reader::new(reader.take(size)?);
        Movement::read_body(&mut body, Bool32.read(reader)?)
    }

    fn write(&self, movement: &Movement, writer: &mut Writer) {
        write_sized(writer, 0, |writer| movement.write_body(writer));
        Bool32.write(&movement.autonomous, writer);
    }
}

/// Writes a 32-bit size, `excess` too large, and then the body that it measures.
pub(crate) fn write_sized(writer: &mut Writer, excess: usize, body: impl FnOnce(&mut Writer)) {
    writer.write(&0_u32);
    let start = writer.position();
    body(writer);
    let size = (writer.position() - start + excess) as u32;
    writer.written()[start - size_of::<u32>()..start].copy_from_slice(&size.to_le_bytes());
}

/// The commands in force. A missing command is none, and a missing speed is 1.
#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
#[wire(align)]
pub struct InterpretedState {
    pub flags: InterpretedFields,
    #[wire(flag(flags, InterpretedFields::STANCE))]
    pub stance: Option<u16>,
    #[wire(flag(flags, InterpretedFields::FORWARD))]
    pub forward: Option<u16>,
    #[wire(flag(flags, InterpretedFields::SIDESTEP))]
    pub sidestep: Option<u16>,
    #[wire(flag(flags, InterpretedFields::TURN))]
    pub turn: Option<u16>,
    #[wire(flag(flags, InterpretedFields::FORWARD_SPEED))]
    pub forward_speed: Option<f32>,
    #[wire(flag(flags, InterpretedFields::SIDESTEP_SPEED))]
    pub sidestep_speed: Option<f32>,
    #[wire(flag(flags, InterpretedFields::TURN_SPEED))]
    pub turn_speed: Option<f32>,
    #[wire(count = flags)]
    pub actions: Vec<MotionAction>,
}

/// A motion that plays once, such as an attack or a wave.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct MotionAction {
    pub command: u16,
    /// Fifteen bits.
    pub sequence: u16,
    pub autonomous: bool,
    pub speed: f32,
}

impl MotionAction {
    const AUTONOMOUS: u16 = 1 << 15;
}

impl Wire for MotionAction {
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let (command, packed, speed): (u16, u16, f32) = reader.read()?;
        Ok(Self { command, sequence: packed & !Self::AUTONOMOUS, autonomous: packed & Self::AUTONOMOUS != 0, speed })
    }

    fn write(&self, writer: &mut Writer) {
        let packed = self.sequence & !Self::AUTONOMOUS | if self.autonomous { Self::AUTONOMOUS } else { 0 };
        writer.write(&(self.command, packed, self.speed));
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Wire, Serialize)]
pub struct MoveToParameters {
    pub flags: MoveToFlags,
    /// How near to come.
    pub distance: f32,
    pub min_distance: f32,
    pub fail_distance: f32,
    pub speed: f32,
    pub walk_run_threshold: f32,
    /// Degrees clockwise from north.
    pub heading: f32,
}

impl Default for MoveToParameters {
    fn default() -> Self {
        Self {
            flags: MoveToFlags::USUAL,
            distance: 0.6,
            min_distance: 0.0,
            fail_distance: f32::MAX,
            speed: 1.0,
            walk_run_threshold: 15.0,
            heading: 0.0,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct TurnToParameters {
    pub flags: MoveToFlags,
    pub speed: f32,
    pub heading: f32,
}

/// The counters that a client repeats, to show which of the server's orders it has seen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct MoveSequences {
    pub instance: u16,
    pub server_control: u16,
    pub teleport: u16,
    pub force_position: u16,
}

/// The keys held have changed.
#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
#[wire(align)]
pub struct MoveToState {
    pub state: RawState,
    pub position: Position,
    pub sequences: MoveSequences,
    pub contact: Contact,
}

/// The keys that a player holds.
#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct RawState {
    pub flags: RawFields,
    #[wire(flag(flags, RawFields::HOLD_KEY))]
    pub hold_key: Option<HoldKey>,
    #[wire(flag(flags, RawFields::STANCE))]
    pub stance: Option<u32>,
    #[wire(flag(flags, RawFields::FORWARD))]
    pub forward: Option<u32>,
    #[wire(flag(flags, RawFields::FORWARD_HOLD_KEY))]
    pub forward_hold_key: Option<HoldKey>,
    #[wire(flag(flags, RawFields::FORWARD_SPEED))]
    pub forward_speed: Option<f32>,
    #[wire(flag(flags, RawFields::SIDESTEP))]
    pub sidestep: Option<u32>,
    #[wire(flag(flags, RawFields::SIDESTEP_HOLD_KEY))]
    pub sidestep_hold_key: Option<HoldKey>,
    #[wire(flag(flags, RawFields::SIDESTEP_SPEED))]
    pub sidestep_speed: Option<f32>,
    #[wire(flag(flags, RawFields::TURN))]
    pub turn: Option<u32>,
    #[wire(flag(flags, RawFields::TURN_HOLD_KEY))]
    pub turn_hold_key: Option<HoldKey>,
    #[wire(flag(flags, RawFields::TURN_SPEED))]
    pub turn_speed: Option<f32>,
    #[wire(count = flags)]
    pub actions: Vec<MotionAction>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
#[wire(align)]
pub struct AutonomousPosition {
    pub position: Position,
    pub sequences: MoveSequences,
    pub contact: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Jump {
    /// From 0 to 1.
    pub power: f32,
    /// In the jumper's own frame.
    pub velocity: Vec3,
    pub sequences: MoveSequences,
    /// ACE reads these and makes no use of them, but loses a jump that lacks them.
    pub unused: [u32; 2],
}

wire::open_enum! {
    pub struct HoldKey(u32) { DEFAULT = 0, NONE = 1, RUN = 2 }
}

wire::flags! {
    pub struct PositionFlags: u32 {
        const VELOCITY = 1 << 0;
        const PLACEMENT = 1 << 1;
        const GROUNDED = 1 << 2;
        const NO_W = 1 << 3;
        const NO_X = 1 << 4;
        const NO_Y = 1 << 5;
        const NO_Z = 1 << 6;
    }

    pub struct MotionFlags: u8 {
        const STICKY = 1 << 0;
        const STANDING_LONG_JUMP = 1 << 1;
    }

    pub struct Contact: u8 {
        const GROUNDED = 1 << 0;
        const STANDING_LONG_JUMP = 1 << 1;
    }

    pub struct InterpretedFields: u32 {
        const STANCE = 1 << 0;
        const FORWARD = 1 << 1;
        const FORWARD_SPEED = 1 << 2;
        const SIDESTEP = 1 << 3;
        const SIDESTEP_SPEED = 1 << 4;
        const TURN = 1 << 5;
        const TURN_SPEED = 1 << 6;
    }

    pub struct RawFields: u32 {
        const HOLD_KEY = 1 << 0;
        const STANCE = 1 << 1;
        const FORWARD = 1 << 2;
        const FORWARD_HOLD_KEY = 1 << 3;
        const FORWARD_SPEED = 1 << 4;
        const SIDESTEP = 1 << 5;
        const SIDESTEP_HOLD_KEY = 1 << 6;
        const SIDESTEP_SPEED = 1 << 7;
        const TURN = 1 << 8;
        const TURN_HOLD_KEY = 1 << 9;
        const TURN_SPEED = 1 << 10;
    }

    pub struct MoveToFlags: u32 {
        const CAN_WALK = 1 << 0;
        const CAN_RUN = 1 << 1;
        const CAN_SIDESTEP = 1 << 2;
        const CAN_WALK_BACKWARDS = 1 << 3;
        const CAN_CHARGE = 1 << 4;
        const FAIL_WALK = 1 << 5;
        const USE_FINAL_HEADING = 1 << 6;
        const STICKY = 1 << 7;
        const MOVE_AWAY = 1 << 8;
        const MOVE_TOWARDS = 1 << 9;
        const USE_SPHERES = 1 << 10;
        const SET_HOLD_KEY = 1 << 11;
        const AUTONOMOUS = 1 << 12;
        const MODIFY_RAW_STATE = 1 << 13;
        const MODIFY_INTERPRETED_STATE = 1 << 14;
        const CANCEL_MOVE_TO = 1 << 15;
        const STOP_COMPLETELY = 1 << 16;
        const DISABLE_JUMP_DURING_LINK = 1 << 17;
        const USUAL = 0x1_EE0F;
    }
}

/// Makes the bits above a word's flags serve as the count of its actions.
macro_rules! count_above_flags {
    ($($fields:ty),*) => {$(
        impl From<$fields> for usize {
            fn from(fields: $fields) -> Self {
                (fields.bits() >> <$fields>::all().bits().count_ones()) as Self
            }
        }

        impl From<usize> for $fields {
            fn from(count: usize) -> Self {
                Self::from_bits_retain((count as u32) << Self::all().bits().count_ones())
            }
        }
    )*};
}

count_above_flags!(InterpretedFields, RawFields);
