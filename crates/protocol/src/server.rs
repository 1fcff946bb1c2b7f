use crate::prelude::*;

const GAME_EVENT: u32 = 0xF7B0;

/// Everything that a server sends.
#[rustfmt::skip]
#[derive(Debug, Clone, PartialEq, Wire, Serialize)]
#[serde(untagged)]
#[repr(u32)]
pub enum ServerMessage {
    // The account and its characters.
    CharacterList(CharacterList) = 0xF658,
    ServerName { connections: i32, max_connections: i32, #[wire(with = Text16)] name: String } = 0xF7E1,
    /// The answer to creating a character, and to restoring one.
    CharacterCreateResponse {
        result: CreationResult, #[wire(when = *result == CreationResult::OK)] character: Option<CharacterSummary>,
    } = 0xF643,
    CharacterDelete = 0xF655,
    CharacterError { error: CharacterError } = 0xF659,
    EnterWorldReady = 0xF7DF,
    CharacterLogOff = 0xF653,
    AccountBoot { #[wire(with = Trailing(Text16))] reason: Option<String> } = 0xF7DC,
    AccountBanned { seconds: u32, #[wire(with = Trailing(Text16))] reason: Option<String> } = 0xF7C1,

    // The dat check, and patching.
    DatInterrogation { region: u32, name_language: u32, product: u32, languages: Vec<u32> } = 0xF7E5,
    DatPatchBegin { size: u32, revisions: Vec<DatRevision> } = 0xF7E7,
    DatRecord(DatRecord) = 0xF7E2,
    DatError { kind: u32, id: DataId, error: u32 } = 0xF7E4,
    DatCheckEnd = 0xF7EA,

    // Objects.
    PlayerCreate { id: ObjectId } = 0xF746,
    CreateObject(Box<CreateObject>) = 0xF745,
    UpdateObject(Box<CreateObject>) = 0xF7DB,
    DeleteObject { id: ObjectId, #[wire(align)] instance_sequence: u16 } = 0xF747,
    ObjDescEvent { id: ObjectId, model: ObjDesc, instance_sequence: u16, visual_sequence: u16 } = 0xF625,
    /// `child` is now held by `parent`. The instance counter is the parent's; the position counter, the child's.
    ParentEvent {
        parent: ObjectId, child: ObjectId, location: ParentLocation, placement: Placement, instance_sequence: u16,
        position_sequence: u16,
    } = 0xF749,
    /// The object has left the ground or a hand.
    PickupEvent { id: ObjectId, instance_sequence: u16, position_sequence: u16 } = 0xF74A,
    SetState { id: ObjectId, state: PhysicsState, instance_sequence: u16, state_sequence: u16 } = 0xF74B,
    InventoryRemoveObject { id: ObjectId } = 0x0024,
    SetStackSize { sequence: u8, id: ObjectId, stack_size: u32, value: u32 } = 0x0197,

    // Movement and effects.
    UpdatePosition(UpdatePosition) = 0xF748,
    UpdateMotion(UpdateMotion) = 0xF74C,
    VectorUpdate { id: ObjectId, velocity: Vec3, omega: Vec3, instance_sequence: u16, vector_sequence: u16 } = 0xF74E,
    PlayerTeleport { #[wire(align)] teleport_sequence: u16 } = 0xF751,
    AutonomousPosition {
        id: ObjectId, frame: wire::Frame, sequences: MoveSequences, #[wire(with = Bool32)] contact: bool,
    } = 0xF753,
    Sound { id: ObjectId, sound: Sound, volume: f32 } = 0xF750,
    /// Plays what the object's script table has for `effect` at this intensity.
    PlayEffect { id: ObjectId, effect: PlayScript, intensity: f32 } = 0xF755,
    PlayScript { id: ObjectId, script: DataId } = 0xF754,
    AdminEnvirons { change: Environment } = 0xEA60,

    // Chat.
    SystemChat { #[wire(with = Text16)] text: String, kind: ChatType } = 0xF7E0,
    HearSpeech {
        #[wire(with = Text16)] text: String, #[wire(with = Text16)] sender_name: String, sender: ObjectId,
        kind: ChatType,
    } = 0x02BB,
    HearRangedSpeech {
        #[wire(with = Text16)] text: String, #[wire(with = Text16)] sender_name: String, sender: ObjectId, range: f32,
        kind: ChatType,
    } = 0x02BC,
    EmoteText {
        sender: ObjectId, #[wire(with = Text16)] sender_name: String, #[wire(with = Text16)] text: String,
    } = 0x01E0,
    SoulEmote {
        sender: ObjectId, #[wire(with = Text16)] sender_name: String, #[wire(with = Text16)] text: String,
    } = 0x01E2,
    PlayerKilled { #[wire(with = Text16)] text: String, victim: ObjectId, killer: ObjectId } = 0x019E,
    TurbineChat(Box<TurbineChat>) = 0xF7DE,

    /// Something meant for one player. `sequence` counts from 1 at each entry to the world.
    Event { recipient: ObjectId, sequence: u32, event: GameEvent } = GAME_EVENT,

    /// A property, attribute, vital or skill has changed. These take many opcodes: build one with `Update::into`.
    #[wire(other)]
    Update { opcode: u32, #[wire(with = In(*opcode))] update: Update } = 0,
}

impl Message for ServerMessage {
    const WRAPPER: (u32, usize) = (GAME_EVENT, 3);

    fn name(&self) -> &'static str {
        match self {
            Self::Event { event, .. } => event.variant_name(),
            Self::Update { update: Update { object: None, .. }, .. } => "PrivateUpdate",
            Self::Update { .. } => "PublicUpdate",
            other => other.variant_name(),
        }
    }

    fn queue(&self) -> Queue {
        match self {
            Self::DatInterrogation { .. }
            | Self::DatPatchBegin { .. }
            | Self::DatRecord(_)
            | Self::DatError { .. }
            | Self::DatCheckEnd => Queue::DATA,
            Self::PlayerCreate { .. }
            | Self::CreateObject(_)
            | Self::UpdateObject(_)
            | Self::DeleteObject { .. }
            | Self::ObjDescEvent { .. }
            | Self::ParentEvent { .. }
            | Self::PickupEvent { .. }
            | Self::SetState { .. }
            | Self::UpdatePosition(_)
            | Self::UpdateMotion(_)
            | Self::VectorUpdate { .. }
            | Self::PlayerTeleport { .. }
            | Self::Sound { .. }
            | Self::PlayEffect { .. }
            | Self::PlayScript { .. } => Queue::WORLD,
            Self::AutonomousPosition { .. } => Queue::SECURE_ACTION,
            Self::TurbineChat(_) => Queue::LOGIN,
            _ => Queue::INTERFACE,
        }
    }
}
