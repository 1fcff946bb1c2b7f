//! Descriptions of things, as a server gives them.

use protocol::*;
use wire::{DataId, Position};

pub fn thing(name: &str) -> WeenieDesc {
    WeenieDesc {
        name: name.to_owned(),
        class: ClassId(dat::string_hash(name) % 30_000 + 1),
        icon: DataId(0x0600_1234),
        item_type: ItemType::MISC,
        usable: Some(Usable::NO),
        value: Some(10),
        ..WeenieDesc::default()
    }
}

pub fn placed(weenie: WeenieDesc, position: Position) -> CreateObject {
    CreateObject {
        weenie,
        physics: PhysicsDesc { position: Some(position), ..Default::default() },
        ..Default::default()
    }
}

pub fn flagged(flags: ObjectFlags, base: WeenieDesc) -> WeenieDesc {
    WeenieDesc { flags: base.flags | flags, ..base }
}

pub fn creature(name: &str, flags: ObjectFlags) -> WeenieDesc {
    let flags = flags | ObjectFlags::STUCK;
    WeenieDesc { item_type: ItemType::CREATURE, flags, radar_behavior: Some(RadarBehavior::SHOW_ALWAYS), ..thing(name) }
}

pub fn monster(name: &str) -> WeenieDesc {
    creature(name, ObjectFlags::ATTACKABLE)
}

pub fn player(name: &str) -> WeenieDesc {
    WeenieDesc {
        item_capacity: Some(8),
        container_capacity: Some(2),
        ..creature(name, ObjectFlags::PLAYER | ObjectFlags::ATTACKABLE)
    }
}

pub fn stack(name: &str, count: u16) -> WeenieDesc {
    WeenieDesc { stack_size: Some(count), max_stack_size: Some(100), ..thing(name) }
}

pub fn sack(cells: u8) -> WeenieDesc {
    WeenieDesc {
        item_type: ItemType::CONTAINER,
        item_capacity: Some(cells),
        flags: ObjectFlags::OPENABLE,
        usable: Some(Usable::CONTAINED),
        ..thing("Sack")
    }
}

pub fn chest() -> WeenieDesc {
    WeenieDesc {
        name: "Chest".into(),
        container_capacity: Some(2),
        usable: Some(Usable::REMOTE),
        ..flagged(ObjectFlags::STUCK, sack(20))
    }
}

pub fn wearable(name: &str, locations: EquipMask) -> WeenieDesc {
    WeenieDesc { valid_locations: Some(locations), ..thing(name) }
}

pub fn garment(name: &str, locations: EquipMask, priority: CoverageMask) -> WeenieDesc {
    WeenieDesc { priority: Some(priority), ..wearable(name, locations) }
}

pub fn arm(name: &str, locations: EquipMask, combat_use: CombatUse) -> WeenieDesc {
    WeenieDesc { combat_use: Some(combat_use), ..wearable(name, locations) }
}

pub fn sword() -> WeenieDesc {
    WeenieDesc { item_type: ItemType::MELEE_WEAPON, ..arm("Sword", EquipMask::MELEE_WEAPON, CombatUse::MELEE) }
}

pub fn shield() -> WeenieDesc {
    arm("Shield", EquipMask::SHIELD, CombatUse::SHIELD)
}

pub fn greatsword() -> WeenieDesc {
    arm("Greatsword", EquipMask::TWO_HANDED, CombatUse::TWO_HANDED)
}

pub fn bow() -> WeenieDesc {
    WeenieDesc { ammo_type: Some(AmmoType::ARROW), ..arm("Bow", EquipMask::MISSILE_WEAPON, CombatUse::MISSILE) }
}

pub fn wand() -> WeenieDesc {
    WeenieDesc { item_type: ItemType::CASTER, ..wearable("Wand", EquipMask::HELD) }
}

pub fn ammunition(name: &str, kind: AmmoType, count: u16) -> WeenieDesc {
    WeenieDesc {
        ammo_type: Some(kind),
        valid_locations: Some(EquipMask::MISSILE_AMMO),
        combat_use: Some(CombatUse::AMMO),
        ..stack(name, count)
    }
}

pub fn arrows(count: u16) -> WeenieDesc {
    ammunition("Arrow", AmmoType::ARROW, count)
}

pub fn bolts(count: u16) -> WeenieDesc {
    ammunition("Bolt", AmmoType::BOLT, count)
}

pub fn darts(count: u16) -> WeenieDesc {
    WeenieDesc {
        valid_locations: Some(EquipMask::MISSILE_WEAPON),
        combat_use: Some(CombatUse::MISSILE),
        ..stack("Dart", count)
    }
}

pub fn ring() -> WeenieDesc {
    wearable("Ring", EquipMask::FINGER_WEAR)
}
