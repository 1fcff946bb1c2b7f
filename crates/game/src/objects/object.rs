use protocol::*;
use wire::ObjectId;

use crate::{Properties, text};

/// Anything that the server has described: a creature, an item, a door.
#[derive(Debug, Clone)]
pub struct Object {
    pub id: ObjectId,
    pub model: ObjDesc,
    /// As it was first described, but for `state`. Where it is now, and how it moves, is up to `Movement`.
    pub physics: PhysicsDesc,
    /// Kept up to date, but for the container and the wielder: see [`Game::place`](crate::Game::place).
    pub weenie: WeenieDesc,
    /// What has been updated since the description.
    pub properties: Properties,
    pub(super) unseen_since: Option<f64>,
}

/// The bits of a player's `PLAYER_KILLER_STATUS`, and the flags that they stand for.
const KILLER_FLAGS: [(u32, ObjectFlags); 3] = [
    (1 << 2, ObjectFlags::PLAYER_KILLER),
    (1 << 5, ObjectFlags::FREE_PK_STATUS),
    (1 << 6, ObjectFlags::PK_LITE_STATUS),
];

impl From<CreateObject> for Object {
    fn from(CreateObject { id, model, physics, weenie }: CreateObject) -> Self {
        Self { id, model, physics, weenie, properties: Properties::default(), unseen_since: None }
    }
}

impl Object {
    /// The name, after the material if it has one: "Steel Long Sword".
    pub fn name(&self) -> String {
        self.with_material(&self.weenie.name)
    }

    pub fn plural_name(&self) -> String {
        match &self.weenie.plural_name {
            Some(plural) => self.with_material(plural),
            None => text::plural(&self.name()),
        }
    }

    /// The name with the count of a stack: "1,250 Pyreals".
    pub fn label(&self) -> String {
        match self.stack_size() {
            1 => self.name(),
            count => format!("{} {}", text::grouped(count), self.plural_name()),
        }
    }

    fn with_material(&self, name: &str) -> String {
        match self.weenie.material.and_then(MaterialType::name).map(|material| text::words(Some(material))) {
            Some(material) if !name.contains(&material) => format!("{material} {name}"),
            _ => name.to_owned(),
        }
    }

    /// Whether it has any of `flags`.
    pub fn has(&self, flags: ObjectFlags) -> bool {
        self.weenie.flags.intersects(flags)
    }

    /// Whether it is of any of `types`.
    pub fn is(&self, types: ItemType) -> bool {
        self.weenie.item_type.intersects(types)
    }

    /// An attackable creature that is not a player.
    pub fn is_monster(&self) -> bool {
        self.is(ItemType::CREATURE) && self.has(ObjectFlags::ATTACKABLE) && !self.has(ObjectFlags::PLAYER)
    }

    pub fn is_container(&self) -> bool {
        self.weenie.item_capacity.unwrap_or(0) > 0 || self.weenie.container_capacity.unwrap_or(0) > 0
    }

    /// Whether it is carried among the side packs, as packs and foci are.
    pub fn takes_pack_slot(&self) -> bool {
        self.is_container() || self.has(ObjectFlags::REQUIRES_PACK_SLOT)
    }

    pub fn stack_size(&self) -> u32 {
        self.weenie.stack_size.unwrap_or(1).max(1).into()
    }

    pub fn max_stack_size(&self) -> u32 {
        self.weenie.max_stack_size.unwrap_or(1).max(1).into()
    }

    pub fn valid_locations(&self) -> EquipMask {
        self.weenie.valid_locations.unwrap_or_default()
    }

    pub fn ammo_type(&self) -> AmmoType {
        self.weenie.ammo_type.unwrap_or_default()
    }

    pub fn usable(&self) -> Usable {
        self.weenie.usable.unwrap_or_default()
    }

    /// Takes an update, and carries it into the description if that has a field for it.
    pub(crate) fn update(&mut self, quality: Quality) {
        let weenie = &mut self.weenie;
        match quality {
            Quality::Int { key, value } => update_int(weenie, key, value.cast_unsigned()),
            Quality::Bool { key, value } => match key {
                PropertyBool::STUCK => weenie.flags.set(ObjectFlags::STUCK, value),
                PropertyBool::LOCKED => weenie.flags.set(ObjectFlags::OPENABLE, !value),
                PropertyBool::ATTACKABLE => weenie.flags.set(ObjectFlags::ATTACKABLE, value),
                PropertyBool::INSCRIBABLE => weenie.flags.set(ObjectFlags::INSCRIBABLE, value),
                PropertyBool::UI_HIDDEN => weenie.flags.set(ObjectFlags::UI_HIDDEN, value),
                PropertyBool::HIDDEN_ADMIN => weenie.flags.set(ObjectFlags::HIDDEN_ADMIN, value),
                PropertyBool::RETAINED => weenie.flags.set(ObjectFlags::RETAINED, value),
                _ => {}
            },
            Quality::Float { key: PropertyFloat::USE_RADIUS, value } => weenie.use_radius = Some(value as f32),
            Quality::String { key: PropertyString::NAME, ref value } => weenie.name.clone_from(value),
            Quality::String { key: PropertyString::PLURAL_NAME, ref value } => weenie.plural_name = Some(value.clone()),
            Quality::DataId { key: PropertyDataId::ICON, value } => weenie.icon = value,
            Quality::DataId { key: PropertyDataId::ICON_OVERLAY, value } => weenie.icon_overlay = value.some(),
            Quality::DataId { key: PropertyDataId::ICON_UNDERLAY, value } => weenie.icon_underlay = value.some(),
            Quality::DataId { key: PropertyDataId::SPELL, value } => weenie.spell = Some(SpellId(value.0)),
            Quality::InstanceId { key: PropertyInstanceId::MONARCH, value } => weenie.monarch = value.some(),
            Quality::InstanceId { key: PropertyInstanceId::HOUSE_OWNER, value } => weenie.house_owner = value.some(),
            _ => {}
        }
        self.properties.set(quality);
    }
}

fn update_int(weenie: &mut WeenieDesc, key: PropertyInt, value: u32) {
    let (short, byte) = (value.try_into().unwrap_or(u16::MAX), value.try_into().unwrap_or(u8::MAX));
    match key {
        PropertyInt::ITEM_TYPE => weenie.item_type = value.into(),
        PropertyInt::CLOTHING_PRIORITY => weenie.priority = Some(value.into()),
        PropertyInt::ENCUMBRANCE_VAL => weenie.burden = Some(short),
        PropertyInt::ITEMS_CAPACITY => weenie.item_capacity = Some(byte),
        PropertyInt::CONTAINERS_CAPACITY => weenie.container_capacity = Some(byte),
        PropertyInt::VALID_LOCATIONS => weenie.valid_locations = Some(value.into()),
        PropertyInt::MAX_STACK_SIZE => weenie.max_stack_size = Some(short),
        PropertyInt::STACK_SIZE => weenie.stack_size = Some(short),
        PropertyInt::ITEM_USEABLE => weenie.usable = Some(value.into()),
        PropertyInt::UI_EFFECTS => weenie.ui_effects = Some(value.into()),
        PropertyInt::VALUE => weenie.value = Some(value),
        PropertyInt::AMMO_TYPE => weenie.ammo_type = Some(short.into()),
        PropertyInt::COMBAT_USE => weenie.combat_use = Some(byte.into()),
        PropertyInt::MAX_STRUCTURE => weenie.max_structure = Some(short),
        PropertyInt::STRUCTURE => weenie.structure = Some(short),
        PropertyInt::TARGET_TYPE => weenie.target_type = Some(value.into()),
        PropertyInt::RADAR_BLIP_COLOR => weenie.radar_color = Some(byte.into()),
        PropertyInt::SHOWABLE_ON_RADAR => weenie.radar_behavior = Some(byte.into()),
        PropertyInt::MATERIAL_TYPE => weenie.material = Some(value.into()),
        PropertyInt::PLAYER_KILLER_STATUS => {
            KILLER_FLAGS.into_iter().for_each(|(bit, flag)| weenie.flags.set(flag, value & bit != 0));
        }
        _ => {}
    }
}
