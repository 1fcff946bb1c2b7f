//! An object as CreateObject gives it.

use crate::prelude::*;

/// Values of [`PropertyInt::PLAYER_KILLER_STATUS`], and the flags that show them.
const KILLER_FLAGS: [(i32, ObjectFlags); 3] =
    [(0x4, ObjectFlags::PLAYER_KILLER), (0x20, ObjectFlags::FREE_PK_STATUS), (0x40, ObjectFlags::PK_LITE_STATUS)];

fn flags(object: &Object) -> ObjectFlags {
    let mut flags = match object.kind {
        Kind::Container | Kind::Chest | Kind::Hook | Kind::Storage if !object.is(PropertyBool::LOCKED) => {
            ObjectFlags::OPENABLE
        }
        Kind::Corpse => ObjectFlags::OPENABLE | ObjectFlags::CORPSE,
        Kind::Book => ObjectFlags::BOOK,
        Kind::Vendor => ObjectFlags::VENDOR,
        Kind::Door => ObjectFlags::DOOR,
        Kind::Lifestone => ObjectFlags::LIFE_STONE,
        Kind::Food => ObjectFlags::FOOD,
        Kind::Healer => ObjectFlags::HEALER,
        Kind::Lockpick => ObjectFlags::LOCKPICK,
        Kind::Portal => ObjectFlags::PORTAL,
        _ => ObjectFlags::empty(),
    };
    let shown = [
        (PropertyBool::INSCRIBABLE, ObjectFlags::INSCRIBABLE),
        (PropertyBool::STUCK, ObjectFlags::STUCK),
        (PropertyBool::UI_HIDDEN, ObjectFlags::UI_HIDDEN),
        (PropertyBool::IS_ADMIN, ObjectFlags::ADMIN),
        (PropertyBool::AUTOWIELD_LEFT, ObjectFlags::WIELD_LEFT),
    ];
    flags.extend(shown.into_iter().filter(|&(key, _)| object.is(key)).map(|(_, flag)| flag));
    // ACE calls everything attackable that does not say otherwise, items too.
    flags.set(ObjectFlags::ATTACKABLE, object.get(PropertyBool::ATTACKABLE).unwrap_or(true));
    if let Some(status) = object.get(PropertyInt::PLAYER_KILLER_STATUS) {
        flags.insert(ObjectFlags::PLAYER);
        flags.extend(KILLER_FLAGS.into_iter().filter(|&(value, _)| value == status).map(|(_, flag)| flag));
    }
    flags
}

impl Server {
    pub(crate) fn describe(&self, id: ObjectId) -> Option<Box<CreateObject>> {
        let object = self.object(id)?;
        let (shown, weenie) = (self.shown_as(object), self.weenie(object));
        Some(Box::new(CreateObject { id, model: self.look(shown), physics: self.physics(object, shown), weenie }))
    }

    /// A hook takes the looks of what hangs on it.
    fn shown_as<'a>(&'a self, object: &'a Object) -> &'a Object {
        self.each(&object.contents).next().filter(|_| object.kind == Kind::Hook).unwrap_or(object)
    }

    fn physics(&self, object: &Object, shown: &Object) -> PhysicsDesc {
        let held = |item: &Object| Some(Attachment { id: item.id, location: item.grip?.0 });
        let children: Vec<_> = self.each(&object.equipment).filter_map(held).collect();
        let lying = if object.velocity.is_some() {
            Placement::MISSILE_FLIGHT
        } else if object.kind == Kind::Hook {
            Placement::HOOK
        } else {
            Placement::RESTING
        };
        PhysicsDesc {
            state: object.state,
            movement: object.movement.clone(),
            placement: object.movement.is_none().then(|| object.grip.map_or(lying, |(_, placement)| placement)),
            position: object.position(),
            motion_table: shown.get(PropertyDataId::MOTION_TABLE),
            sound_table: shown.get(PropertyDataId::SOUND_TABLE),
            script_table: shown.get(PropertyDataId::PHYSICS_EFFECT_TABLE),
            setup: shown.get(PropertyDataId::SETUP),
            parent: object.holder().zip(object.grip).map(|(id, (location, _))| Attachment { id, location }),
            children: Some(children).filter(|children| !children.is_empty()),
            scale: shown.get(PropertyFloat::DEFAULT_SCALE).map(|scale| scale as f32),
            translucency: shown.get(PropertyFloat::TRANSLUCENCY).map(|translucency| translucency as f32),
            velocity: object.velocity,
            sequences: object.sequences,
            ..PhysicsDesc::default()
        }
    }

    pub(crate) fn weenie(&self, object: &Object) -> WeenieDesc {
        use PropertyInt as Int;
        let byte = |key| object.get(key).map(|value: i32| value as u8);
        let short = |key| object.get(key).map(|value: i32| value as u16);
        let is_carried = !object.is_creature() && !object.is(PropertyBool::STUCK);
        let lifestone_blue = (object.kind == Kind::Lifestone).then_some(RadarColor::BLUE);
        WeenieDesc {
            name: self.shown_as(object).name(),
            class: object.class,
            icon: self.icon(object),
            item_type: object.item_type(),
            flags: flags(object),
            plural_name: object.get(PropertyString::PLURAL_NAME),
            item_capacity: byte(Int::ITEMS_CAPACITY),
            container_capacity: byte(Int::CONTAINERS_CAPACITY),
            ammo_type: short(Int::AMMO_TYPE).map(Into::into),
            value: object.typed(Int::VALUE).filter(|&value| value > 0),
            usable: object.typed(Int::ITEM_USEABLE),
            use_radius: object.get(PropertyFloat::USE_RADIUS).map(|radius| radius as f32),
            target_type: object.typed(Int::TARGET_TYPE),
            ui_effects: object.typed(Int::UI_EFFECTS),
            combat_use: byte(Int::COMBAT_USE).map(CombatUse),
            structure: short(Int::STRUCTURE),
            max_structure: short(Int::MAX_STRUCTURE),
            stack_size: short(Int::STACK_SIZE),
            max_stack_size: short(Int::MAX_STACK_SIZE),
            container: object.holder().filter(|_| object.location().is_empty()),
            wielder: object.holder().filter(|_| !object.location().is_empty()),
            valid_locations: object.typed(Int::VALID_LOCATIONS),
            wielded_location: Some(object.location()).filter(|location| !location.is_empty()),
            priority: object.typed(Int::CLOTHING_PRIORITY),
            radar_color: lifestone_blue.or(byte(Int::RADAR_BLIP_COLOR).map(RadarColor)),
            radar_behavior: byte(Int::SHOWABLE_ON_RADAR).map(RadarBehavior),
            workmanship: object.get(Int::ITEM_WORKMANSHIP).map(|workmanship| workmanship as f32),
            burden: is_carried.then(|| self.burden(object.id).try_into().unwrap_or(u16::MAX)),
            spell: object.get(PropertyDataId::SPELL).map(|spell| SpellId(spell.0)),
            house_owner: self.house_of(object.id).and_then(|house| house.owner),
            restrictions: self
                .house_of(object.id)
                .filter(|_| object.kind == Kind::House)
                .map(|house| house.restrictions()),
            hook_item_types: object.typed(Int::HOOK_ITEM_TYPE),
            monarch: object.get(PropertyInstanceId::MONARCH).and_then(ObjectId::some),
            hook_type: short(Int::HOOK_TYPE),
            icon_overlay: object.get(PropertyDataId::ICON_OVERLAY),
            icon_underlay: object.get(PropertyDataId::ICON_UNDERLAY),
            material: object.typed(Int::MATERIAL_TYPE),
            cooldown: object.typed(Int::SHARED_COOLDOWN),
            cooldown_duration: object.get(PropertyFloat::COOLDOWN_DURATION),
            ..WeenieDesc::default()
        }
    }
}
