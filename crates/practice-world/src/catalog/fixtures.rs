//! What stays where it is put: doors, chests, portals and the like.

use super::goods::BARROW_LOCK;
use super::{lots, object};
use crate::kit::setup::motion_table_of;
use crate::models::Model;
use crate::population::Place;
use crate::sound::table;
use crate::template::item_type::*;
use crate::template::state::*;
use crate::template::{Bool, Data, Float, Int, Kind, Template, Text, useable};
use crate::ui::Icon;

/// The value of [`Int::ShowableOnRadar`] for what always shows.
pub const ALWAYS_ON_RADAR: u32 = 4;
/// The value of [`Int::PortalBitmask`] that lets anyone through.
const UNRESTRICTED: u32 = 1;
/// A value of [`Int::HouseType`], and one of [`Int::HookType`].
const COTTAGE: u32 = 1;
pub const WALL_HOOK: u32 = 2;

fn fixture(key: &'static str, name: &str, kind: Kind, item_type: u32, model: Model, icon: Icon) -> Template {
    object(key, name, kind, item_type, model.setup(), icon)
        .with(Bool::Stuck, true)
        .with(Int::PhysicsState, IGNORE_COLLISIONS | GRAVITY)
        .with(Int::ItemUseable, useable::REMOTE)
        .with(Float::UseRadius, 2.0)
}

fn chest(key: &'static str, name: &str) -> Template {
    fixture(key, name, Kind::Chest, CONTAINER, Model::Chest, Icon::Chest)
        .with(Data::SoundTable, table::DOOR)
        .with(Data::MotionTable, motion_table_of(Model::Chest.setup()))
        .with(Int::ItemUseable, useable::VIEWED_OR_REMOTE)
        .with(Int::ItemsCapacity, 120u32)
        .with(Int::ContainersCapacity, 10u32)
}

/// Ties it to the one house that is for sale.
fn of_cottage(template: Template) -> Template {
    template.with(Data::HouseId, wire::DataId(1))
}

fn locked(template: Template) -> Template {
    template.with(Bool::Locked, true).with(Text::LockCode, BARROW_LOCK).with(Int::ResistLockpick, 40u32)
}

pub fn portal(key: &'static str, name: &str, places: &[Place], to: &str) -> Template {
    Template {
        destination: places.iter().find(|place| place.name == to).map(|place| place.position),
        ..fixture(key, name, Kind::Portal, PORTAL, Model::Portal, Icon::Portal)
            .with(Int::PhysicsState, ETHEREAL | REPORT_COLLISIONS | GRAVITY | LIGHTING_ON)
            .with(Int::PortalBitmask, UNRESTRICTED)
            .with(Int::ShowableOnRadar, ALWAYS_ON_RADAR)
            .with(Float::UseRadius, 0.2)
    }
}

pub fn all(places: &[Place]) -> Vec<Template> {
    let door = fixture("door", "Door", Kind::Door, MISC, Model::Door, Icon::Door)
        .with(Data::SoundTable, table::DOOR)
        .with(Data::MotionTable, motion_table_of(Model::Door.setup()))
        .with(Int::PhysicsState, REPORT_COLLISIONS | IGNORE_COLLISIONS | HAS_PHYSICS_BSP);
    let armoury = [
        "axe",
        "mace",
        "spear",
        "staff",
        "knuckles",
        "maingauche",
        "crossbow",
        "atlatl",
        "orb",
        "buckler",
        "coat",
        "leggings",
        "girth",
        "gauntlets",
        "tassets",
        "greaves",
        "sollerets",
        "robe",
        "pointedhat",
        "cap",
        "necklace",
        "bracelet",
        "ring",
        "trinket",
        "blueaetheria",
        "yellowaetheria",
        "redaetheria",
        "charm",
        "pouch",
    ];
    vec![
        fixture("lifestone", "Lifestone", Kind::Lifestone, LIFESTONE, Model::Lifestone, Icon::Lifestone)
            .with(Int::PhysicsState, IGNORE_COLLISIONS | GRAVITY | LIGHTING_ON)
            .with(Int::ShowableOnRadar, ALWAYS_ON_RADAR)
            .described("Use this, and you will return here when you die."),
        portal("portal", "Portal to the Barrow", places, "dungeon"),
        portal("villageportal", "Portal to Larkspur", places, "start"),
        locked(door.clone().renamed("lockeddoor", "Barrow Door")),
        door,
        Template {
            contents: [lots(armoury), lots([("quarrel", 50), ("dart", 50), ("throwingknife", 20)])].concat(),
            ..chest("chest", "Armoury Chest")
        },
        Template {
            contents: lots([("flamingsword", 1), ("gem", 3), ("coinstack", 800), ("token", 5)]),
            ..locked(chest("lockedchest", "Barrow Hoard"))
        },
        Template {
            contents: lots([("bread", 4), ("apple", 9), ("almanac", 1), ("key", 1)]),
            ..chest("larder", "Larder")
        },
        fixture("corpse", "Corpse", Kind::Corpse, CONTAINER, Model::Sack, Icon::Corpse)
            .with(Int::PhysicsState, ETHEREAL | IGNORE_COLLISIONS | GRAVITY)
            .with(Int::ItemUseable, useable::VIEWED_OR_REMOTE)
            .with(Int::ItemsCapacity, 120u32)
            .with(Int::ContainersCapacity, 10u32),
        // ACE finds a house by the number in its class name.
        of_cottage(fixture("housecottage1", "Cottage", Kind::House, MISC, Model::Hook, Icon::House))
            .with(Int::PhysicsState, ETHEREAL | IGNORE_COLLISIONS | NO_DRAW)
            .with(Int::ItemUseable, useable::NO)
            .with(Bool::UiHidden, true)
            .with(Int::HouseType, COTTAGE),
        Template {
            stock: lots([("coinstack", 1000)]),
            contents: lots([("coinstack", 100)]),
            ..of_cottage(fixture("slumlord", "Cottage for Sale", Kind::SlumLord, MISC, Model::Signpost, Icon::House))
                .with(Int::ItemsCapacity, 120u32)
        },
        of_cottage(fixture("hook", "Wall Hook", Kind::Hook, CONTAINER, Model::Hook, Icon::Hook))
            .with(Int::PhysicsState, ETHEREAL | IGNORE_COLLISIONS)
            .with(Int::ItemUseable, useable::VIEWED_OR_REMOTE)
            .with(Int::ItemsCapacity, 1u32)
            .with(Int::HookType, WALL_HOOK),
        Template { kind: Kind::Storage, ..of_cottage(chest("storage", "Storage")) },
        fixture("signpost", "Signpost", Kind::Generic, MISC, Model::Signpost, Icon::Sign)
            .with(Int::ItemUseable, useable::NO)
            .described("North: the mill and the barrow. West: the wood and the moor. East: the jetty."),
        fixture("banner", "Banner", Kind::Generic, MISC, Model::Banner, Icon::Sign)
            .with(Int::ItemUseable, useable::NO)
            .with(Bool::UiHidden, true),
    ]
}
