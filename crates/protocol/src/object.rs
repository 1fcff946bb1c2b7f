//! How a server describes an object: its looks, its body and what the game makes of it.

use crate::prelude::*;

const MESHES: PackedId = PackedId(0x0100_0000);
const PALETTES: PackedId = PackedId(0x0400_0000);
const TEXTURES: PackedId = PackedId(0x0500_0000);
const ICONS: PackedId = PackedId(0x0600_0000);

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct CreateObject {
    pub id: ObjectId,
    pub model: ObjDesc,
    pub physics: PhysicsDesc,
    pub weenie: WeenieDesc,
}

/// Changes to a setup's looks. Later entries win.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize)]
pub struct ObjDesc {
    /// The palette that `sub_palettes` are laid over. It travels only with them.
    pub palette: DataId,
    pub sub_palettes: Vec<SubPalette>,
    pub textures: Vec<TextureChange>,
    pub parts: Vec<PartChange>,
}

impl ObjDesc {
    const VERSION: u8 = 0x11;
}

impl Wire for ObjDesc {
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let [_version, palettes, textures, parts] = reader.read::<[u8; 4]>()?.map(usize::from);
        let model = Self {
            palette: if palettes > 0 { PALETTES.read(reader)? } else { DataId::NONE },
            sub_palettes: Wire::read_many(reader, palettes)?,
            textures: Wire::read_many(reader, textures)?,
            parts: Wire::read_many(reader, parts)?,
        };
        reader.align().map(|()| model)
    }

    fn write(&self, writer: &mut Writer) {
        writer.write(&Self::VERSION);
        for count in [self.sub_palettes.len(), self.textures.len(), self.parts.len()] {
            u8::write_count(count, writer);
        }
        if !self.sub_palettes.is_empty() {
            PALETTES.write(&self.palette, writer);
        }
        Wire::write_many(&self.sub_palettes, writer);
        Wire::write_many(&self.textures, writer);
        Wire::write_many(&self.parts, writer);
        writer.align();
    }
}

/// A range of colours taken from another palette, in units of eight colours. A length of 0 means all 256 units.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Wire, Serialize)]
pub struct SubPalette {
    #[wire(with = PALETTES)]
    pub palette: DataId,
    pub offset: u8,
    pub length: u8,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Wire, Serialize)]
pub struct TextureChange {
    pub part: u8,
    #[wire(with = TEXTURES)]
    pub old: DataId,
    #[wire(with = TEXTURES)]
    pub new: DataId,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Wire, Serialize)]
pub struct PartChange {
    pub part: u8,
    #[wire(with = MESHES)]
    pub mesh: DataId,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
#[wire(align)]
pub struct PhysicsDesc {
    pub flags: PhysicsFields,
    pub state: PhysicsState,
    #[wire(flag(flags, PhysicsFields::MOVEMENT), with = SizedMovement)]
    pub movement: Option<Movement>,
    #[wire(flag(flags, PhysicsFields::PLACEMENT))]
    pub placement: Option<Placement>,
    #[wire(flag(flags, PhysicsFields::POSITION))]
    pub position: Option<Position>,
    #[wire(flag(flags, PhysicsFields::MOTION_TABLE))]
    pub motion_table: Option<DataId>,
    #[wire(flag(flags, PhysicsFields::SOUND_TABLE))]
    pub sound_table: Option<DataId>,
    #[wire(flag(flags, PhysicsFields::SCRIPT_TABLE))]
    pub script_table: Option<DataId>,
    #[wire(flag(flags, PhysicsFields::SETUP))]
    pub setup: Option<DataId>,
    #[wire(flag(flags, PhysicsFields::PARENT))]
    pub parent: Option<Attachment>,
    #[wire(flag(flags, PhysicsFields::CHILDREN))]
    pub children: Option<Vec<Attachment>>,
    #[wire(flag(flags, PhysicsFields::SCALE))]
    pub scale: Option<f32>,
    #[wire(flag(flags, PhysicsFields::FRICTION))]
    pub friction: Option<f32>,
    #[wire(flag(flags, PhysicsFields::ELASTICITY))]
    pub elasticity: Option<f32>,
    #[wire(flag(flags, PhysicsFields::TRANSLUCENCY))]
    pub translucency: Option<f32>,
    #[wire(flag(flags, PhysicsFields::VELOCITY))]
    pub velocity: Option<Vec3>,
    #[wire(flag(flags, PhysicsFields::ACCELERATION))]
    pub acceleration: Option<Vec3>,
    #[wire(flag(flags, PhysicsFields::OMEGA))]
    pub omega: Option<Vec3>,
    #[wire(flag(flags, PhysicsFields::DEFAULT_SCRIPT))]
    pub default_script: Option<PlayScript>,
    #[wire(flag(flags, PhysicsFields::DEFAULT_SCRIPT_INTENSITY))]
    pub default_script_intensity: Option<f32>,
    pub sequences: Sequences,
}

/// The other party to a hold, and the holder's attachment point.
#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Attachment {
    pub id: ObjectId,
    pub location: ParentLocation,
}

/// An object's counters, which tell a late message from a new one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Sequences {
    pub position: u16,
    pub movement: u16,
    pub state: u16,
    pub vector: u16,
    pub teleport: u16,
    pub server_control: u16,
    pub force_position: u16,
    pub visual: u16,
    pub instance: u16,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
#[wire(align)]
pub struct WeenieDesc {
    pub fields: WeenieFields,
    #[wire(with = Text16)]
    pub name: String,
    #[wire(with = PackedClass)]
    pub class: ClassId,
    #[wire(with = ICONS)]
    pub icon: DataId,
    pub item_type: ItemType,
    #[wire(align)]
    pub flags: ObjectFlags,
    #[wire(flag(flags, ObjectFlags::INCLUDES_SECOND_HEADER))]
    pub more_fields: Option<MoreWeenieFields>,
    #[wire(flag(fields, WeenieFields::PLURAL_NAME), with = Text16)]
    pub plural_name: Option<String>,
    #[wire(flag(fields, WeenieFields::ITEM_CAPACITY))]
    pub item_capacity: Option<u8>,
    #[wire(flag(fields, WeenieFields::CONTAINER_CAPACITY))]
    pub container_capacity: Option<u8>,
    #[wire(flag(fields, WeenieFields::AMMO_TYPE))]
    pub ammo_type: Option<AmmoType>,
    #[wire(flag(fields, WeenieFields::VALUE))]
    pub value: Option<u32>,
    #[wire(flag(fields, WeenieFields::USABLE))]
    pub usable: Option<Usable>,
    #[wire(flag(fields, WeenieFields::USE_RADIUS))]
    pub use_radius: Option<f32>,
    #[wire(flag(fields, WeenieFields::TARGET_TYPE))]
    pub target_type: Option<ItemType>,
    #[wire(flag(fields, WeenieFields::UI_EFFECTS))]
    pub ui_effects: Option<UiEffects>,
    #[wire(flag(fields, WeenieFields::COMBAT_USE))]
    pub combat_use: Option<CombatUse>,
    #[wire(flag(fields, WeenieFields::STRUCTURE))]
    pub structure: Option<u16>,
    #[wire(flag(fields, WeenieFields::MAX_STRUCTURE))]
    pub max_structure: Option<u16>,
    #[wire(flag(fields, WeenieFields::STACK_SIZE))]
    pub stack_size: Option<u16>,
    #[wire(flag(fields, WeenieFields::MAX_STACK_SIZE))]
    pub max_stack_size: Option<u16>,
    #[wire(flag(fields, WeenieFields::CONTAINER))]
    pub container: Option<ObjectId>,
    #[wire(flag(fields, WeenieFields::WIELDER))]
    pub wielder: Option<ObjectId>,
    #[wire(flag(fields, WeenieFields::VALID_LOCATIONS))]
    pub valid_locations: Option<EquipMask>,
    #[wire(flag(fields, WeenieFields::WIELDED_LOCATION))]
    pub wielded_location: Option<EquipMask>,
    #[wire(flag(fields, WeenieFields::PRIORITY))]
    pub priority: Option<CoverageMask>,
    #[wire(flag(fields, WeenieFields::RADAR_COLOR))]
    pub radar_color: Option<RadarColor>,
    #[wire(flag(fields, WeenieFields::RADAR_BEHAVIOR))]
    pub radar_behavior: Option<RadarBehavior>,
    #[wire(flag(fields, WeenieFields::SCRIPT))]
    pub script: Option<u16>,
    #[wire(flag(fields, WeenieFields::WORKMANSHIP))]
    pub workmanship: Option<f32>,
    #[wire(flag(fields, WeenieFields::BURDEN))]
    pub burden: Option<u16>,
    #[wire(flag(fields, WeenieFields::SPELL), with = As::<u16>::NEW)]
    pub spell: Option<SpellId>,
    #[wire(flag(fields, WeenieFields::HOUSE_OWNER))]
    pub house_owner: Option<ObjectId>,
    #[wire(flag(fields, WeenieFields::RESTRICTIONS))]
    pub restrictions: Option<Restrictions>,
    #[wire(flag(fields, WeenieFields::HOOK_ITEM_TYPES))]
    pub hook_item_types: Option<ItemType>,
    #[wire(flag(fields, WeenieFields::MONARCH))]
    pub monarch: Option<ObjectId>,
    #[wire(flag(fields, WeenieFields::HOOK_TYPE))]
    pub hook_type: Option<u16>,
    #[wire(flag(fields, WeenieFields::ICON_OVERLAY), with = ICONS)]
    pub icon_overlay: Option<DataId>,
    #[wire(flag(more_fields, MoreWeenieFields::ICON_UNDERLAY), with = ICONS)]
    pub icon_underlay: Option<DataId>,
    #[wire(flag(fields, WeenieFields::MATERIAL))]
    pub material: Option<MaterialType>,
    #[wire(flag(more_fields, MoreWeenieFields::COOLDOWN))]
    pub cooldown: Option<u32>,
    #[wire(flag(more_fields, MoreWeenieFields::COOLDOWN_DURATION))]
    pub cooldown_duration: Option<f64>,
    #[wire(flag(more_fields, MoreWeenieFields::PET_OWNER))]
    pub pet_owner: Option<ObjectId>,
}

struct PackedClass;

impl Codec<ClassId> for PackedClass {
    fn read(&self, reader: &mut Reader<'_>) -> Result<ClassId> {
        Packed.read(reader).map(ClassId)
    }

    fn write(&self, class: &ClassId, writer: &mut Writer) {
        Packed.write(&class.0, writer);
    }
}

wire::flags! {
    pub struct PhysicsFields: u32 {
        const SETUP = 1 << 0;
        const MOTION_TABLE = 1 << 1;
        const VELOCITY = 1 << 2;
        const ACCELERATION = 1 << 3;
        const OMEGA = 1 << 4;
        const PARENT = 1 << 5;
        const CHILDREN = 1 << 6;
        const SCALE = 1 << 7;
        const FRICTION = 1 << 8;
        const ELASTICITY = 1 << 9;
        const SOUND_TABLE = 1 << 11;
        const SCRIPT_TABLE = 1 << 12;
        const DEFAULT_SCRIPT = 1 << 13;
        const DEFAULT_SCRIPT_INTENSITY = 1 << 14;
        const POSITION = 1 << 15;
        const MOVEMENT = 1 << 16;
        const PLACEMENT = 1 << 17;
        const TRANSLUCENCY = 1 << 18;
    }

    pub struct WeenieFields: u32 {
        const PLURAL_NAME = 1 << 0;
        const ITEM_CAPACITY = 1 << 1;
        const CONTAINER_CAPACITY = 1 << 2;
        const VALUE = 1 << 3;
        const USABLE = 1 << 4;
        const USE_RADIUS = 1 << 5;
        const MONARCH = 1 << 6;
        const UI_EFFECTS = 1 << 7;
        const AMMO_TYPE = 1 << 8;
        const COMBAT_USE = 1 << 9;
        const STRUCTURE = 1 << 10;
        const MAX_STRUCTURE = 1 << 11;
        const STACK_SIZE = 1 << 12;
        const MAX_STACK_SIZE = 1 << 13;
        const CONTAINER = 1 << 14;
        const WIELDER = 1 << 15;
        const VALID_LOCATIONS = 1 << 16;
        const WIELDED_LOCATION = 1 << 17;
        const PRIORITY = 1 << 18;
        const TARGET_TYPE = 1 << 19;
        const RADAR_COLOR = 1 << 20;
        const BURDEN = 1 << 21;
        const SPELL = 1 << 22;
        const RADAR_BEHAVIOR = 1 << 23;
        const WORKMANSHIP = 1 << 24;
        const HOUSE_OWNER = 1 << 25;
        const RESTRICTIONS = 1 << 26;
        const SCRIPT = 1 << 27;
        const HOOK_TYPE = 1 << 28;
        const HOOK_ITEM_TYPES = 1 << 29;
        const ICON_OVERLAY = 1 << 30;
        const MATERIAL = 1 << 31;
    }

    pub struct MoreWeenieFields: u32 {
        const ICON_UNDERLAY = 1 << 0;
        const COOLDOWN = 1 << 1;
        const COOLDOWN_DURATION = 1 << 2;
        const PET_OWNER = 1 << 3;
    }
}
