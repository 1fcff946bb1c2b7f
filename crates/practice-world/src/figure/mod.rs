//! The humanoid: its setups, heads, clothes and motions.

pub mod body;
pub mod combat;
mod emotes;
mod gaits;
pub mod garments;
mod motions;
pub mod rig;
pub mod stances;

use dat::{Attachment, ClothingTable, DyePalette, GarmentPart, GfxObj, Setup, SetupFlags, Sphere, Table};
use glam::{Vec3, vec3};
use wire::DataId;

use self::body::{HairStyle, Member, Sex};
use self::garments::{Garment, Seat};
use self::rig::{LEFT, PART_COUNT, RIGHT, part};
use crate::archive::Archive;
use crate::kit::clip::{placed, still};
use crate::kit::geometry::plain;
use crate::kit::mesh::Mesh;
use crate::kit::setup::Prop;
use crate::kit::shapes::Shapes;
use crate::look::Material;
use crate::look::dyes::{Dye, Zone};

// Retail's ids for a human's tables.
pub const MOTION_TABLE: DataId = DataId(0x0900_0001);
pub const COMBAT_TABLE: DataId = DataId(0x3000_0000);
/// Retail's stand-in for a part that is not there.
const NO_PART: DataId = DataId(0x0100_01EC);

impl Sex {
    pub const fn setup(self) -> DataId {
        match self {
            Self::Male => Setup::HUMAN,
            Self::Female => DataId(0x0200_004E),
        }
    }
}

impl HairStyle {
    /// The head that has this hair.
    pub const fn head(self, sex: Sex) -> DataId {
        DataId(0x0100_0800 + sex as u32 * 0x10 + self as u32)
    }
}

impl Garment {
    pub const fn clothing_table(self) -> DataId {
        DataId(0x1000_0100 + self as u32)
    }

    /// How it looks on the ground.
    pub const fn setup(self) -> DataId {
        DataId(0x0200_0800 + self as u32)
    }
}

/// Files a piece, mirrored for the left side where there are two, and says which parts it is.
pub fn seated(archive: &mut Archive, seat: Seat, mesh: Mesh) -> Vec<(u8, DataId)> {
    let parts: &[u8] = match seat {
        Seat::Head => &[part::HEAD],
        Seat::CloakPanel(panel) => &part::CLOAK[panel..=panel],
        Seat::Body(Member::Abdomen) => &[part::ABDOMEN],
        Seat::Body(Member::Chest) => &[part::CHEST],
        Seat::Body(Member::Thigh) => &part::THIGHS,
        Seat::Body(Member::Shin) => &part::SHINS,
        Seat::Body(Member::Foot) => &part::FEET,
        Seat::Body(Member::Toe) => &part::TOES,
        Seat::Body(Member::UpperArm) => &part::UPPER_ARMS,
        Seat::Body(Member::Forearm) => &part::FOREARMS,
        Seat::Body(Member::Hand) => &part::HANDS,
    };
    parts.iter().rev().zip([mesh.clone(), mesh.mirrored()]).map(|(&part, mesh)| (part, archive.mesh(&mesh))).collect()
}

/// A humanoid of these parts, with retail's measurements and places to hold things.
pub fn setup(id: DataId, parts: impl IntoIterator<Item = (u8, DataId)>) -> Setup {
    const PARENTS: [u32; 17] = [u32::MAX, 0, 1, 2, 3, 0, 5, 6, 7, 0, 9, 10, 11, 9, 13, 14, 9];
    let mut meshes = vec![NO_PART; PART_COUNT];
    parts.into_iter().for_each(|(part, mesh)| meshes[usize::from(part)] = mesh);
    let on = |part: u8, origin, angles| Attachment { part: part.into(), frame: placed(origin, angles) };
    // Held things are modelled pointing up, with their edge forward.
    let fist = |side: usize| on(part::HANDS[side], vec3(0.0, 0.0, -0.075), vec3(90.0, 0.0, 0.0));
    let holds = [
        fist(RIGHT),
        fist(LEFT),
        on(part::HANDS[LEFT], vec3(-0.07, 0.0, 0.03), vec3(90.0, 0.0, 0.0)),
        on(part::ABDOMEN, vec3(-0.19, 0.04, 0.04), vec3(-150.0, 0.0, 0.0)),
        on(part::CHEST, vec3(0.08, -0.16, 0.3), vec3(0.0, 20.0, 0.0)),
        on(part::CHEST, vec3(0.0, -0.16, 0.25), Vec3::ZERO),
        on(part::HEAD, vec3(0.0, 0.11, 0.08), Vec3::ZERO),
        fist(LEFT),
        fist(LEFT),
    ];
    let sphere = |z, radius| Sphere { origin: Vec3::Z * z, radius };
    let standing = still(rig::frames(&rig::rest()));
    Setup {
        id,
        flags: SetupFlags::FREE_HEADING,
        parts: meshes,
        parents: Some((0..PART_COUNT).map(|part| PARENTS.get(part).copied().unwrap_or(u32::MAX)).collect()),
        holding_locations: (1..).zip(holds).collect(),
        placements: [(Setup::DEFAULT_PLACEMENT, standing.clone()), (Setup::RESTING_PLACEMENT, standing)].into(),
        spheres: vec![sphere(0.475, 0.48), sphere(1.35, 0.48)],
        height: 1.835,
        radius: 0.679,
        step_up_height: 0.6,
        step_down_height: 1.5,
        sorting_sphere: sphere(0.95, 1.1),
        selection_sphere: sphere(0.93, 0.95),
        ..Setup::default()
    }
}

/// A table that offers every dye for one zone of the palette.
pub fn clothing_table(id: DataId, zone: Option<Zone>, bodies: Table<DataId, dat::Garment>) -> ClothingTable {
    let dye = |dye: Dye| {
        let ranges = zone.map(Zone::range).into_iter().collect();
        let palettes = vec![DyePalette { ranges, palette_set: dye.palette_set() }];
        (dye as u32, dat::Dye { icon: DataId::NONE, palettes })
    };
    ClothingTable { id, bodies, dyes: Dye::all().map(dye).collect() }
}

pub fn garment_of(parts: impl IntoIterator<Item = (u8, DataId)>) -> dat::Garment {
    let part = |(part, gfx_obj): (u8, DataId)| GarmentPart { part: part.into(), gfx_obj, textures: Vec::new() };
    dat::Garment { parts: parts.into_iter().map(part).collect() }
}

fn add_garment(archive: &mut Archive, garment: Garment) {
    let mut bodies = Table::default();
    for sex in Sex::BOTH {
        let pieces = garment.pieces(sex).into_iter();
        bodies.insert(sex.setup(), garment_of(pieces.flat_map(|(seat, mesh)| seated(archive, seat, mesh))));
    }
    let dropped = garment.dropped();
    bodies.insert(garment.setup(), garment_of([(0, archive.mesh(&dropped))]));
    Prop::from(dropped).add(archive, garment.setup());
    archive.add(&clothing_table(garment.clothing_table(), garment.cloth().zone(), bodies));
}

pub fn add(archive: &mut Archive) {
    let speck = Material::Opening.polygon(&[Vec3::ZERO, Vec3::X * 0.002, Vec3::Y * 0.002]);
    archive.add(&GfxObj { id: NO_PART, ..plain(&speck) });
    for sex in Sex::BOTH {
        for style in HairStyle::ALL {
            archive.add(&GfxObj { id: style.head(sex), ..plain(&(body::head(sex) + style.mesh(sex))) });
        }
        let members = Member::ALL.into_iter().flat_map(|member| seated(archive, Seat::Body(member), member.bare(sex)));
        let setup = setup(sex.setup(), members.chain([(part::HEAD, HairStyle::Tousled.head(sex))]));
        archive.add(&setup);
    }
    Garment::ALL.into_iter().for_each(|garment| add_garment(archive, garment));
    motions::add(archive);
}
