//! The barrow, and the academy where a character may start indoors.

use glam::vec3;
use wire::{LandblockId, Position};

use crate::interior::Lining;
use crate::interior::dungeon::Dungeon;
use crate::look::Material::*;
use crate::settlement::Settlement;

/// A column and a row of a map, metres east and north of that tile's middle, and a heading.
type Spot = (i32, i32, f32, f32, f32);

pub const VAULTED: Lining = Lining { walls: Vault, floor: Flagstones, ceiling: Vault, ribs: Rock };

struct Site {
    block: LandblockId,
    dungeon: Dungeon,
    living: &'static [(&'static str, Spot)],
    places: &'static [(&'static str, Spot)],
}

#[rustfmt::skip]
const SITES: [Site; 2] = [
    Site {
        block: LandblockId::new(0x01, 0xE3),
        dungeon: Dungeon {
            map: &[
                "...E....",
                "...c....",
                ".Tcccc..",
                "...c.cGG",
                "...v..GG",
                "..ccc...",
                "..c.ccS.",
                ".TT.c...",
                ".TT.c...",
                "...PHP..",
                "...PHP..",
                "....d...",
                "....E...",
            ],
            lining: VAULTED,
        },
        living: &[
            ("villageportal", (3, 0, 0.0, 3.2, 180.0)),
            ("capfolk", (1, 2, 0.0, 0.0, 90.0)),
            ("capfolk", (6, 6, 0.0, 0.0, 270.0)),
            ("ghostcap", (2, 7, 0.0, 0.0, 0.0)),
            ("capfolkchief", (1, 8, 0.0, 0.0, 45.0)),
            ("wasp", (7, 3, 0.0, 0.0, 270.0)),
            ("wasp", (6, 4, 0.0, 0.0, 0.0)),
            ("golem", (4, 10, 0.0, 0.0, 0.0)),
            ("lockeddoor", (4, 11, 0.0, 4.6, 0.0)),
            ("lockedchest", (4, 12, 0.0, -3.6, 0.0)),
            ("villageportal", (4, 12, -3.2, 1.0, 90.0)),
        ],
        places: &[("dungeon", (3, 0, 0.0, -1.0, 180.0)), ("crypt", (4, 8, 0.0, -2.0, 180.0))],
    },
    Site {
        block: LandblockId::new(0x86, 0x02),
        dungeon: Dungeon {
            map: &[".L.", ".d.", "ScL", ".c.", ".E."],
            lining: Lining { walls: Masonry, floor: Planks, ceiling: Plaster, ribs: Timber },
        },
        living: &[
            ("tutor", (1, 0, 1.6, -2.0, 330.0)),
            ("door", (1, 1, 0.0, 4.6, 0.0)),
            ("chest", (0, 2, -3.8, 0.0, 90.0)),
            ("guide", (2, 2, 0.0, 0.0, 0.0)),
            ("villageportal", (1, 4, 0.0, -2.5, 0.0)),
        ],
        places: &[("academy", (1, 0, 0.0, 1.0, 180.0))],
    },
];

/// Their landblocks, and a ring round each, for a server loads a landblock's neighbours.
pub fn blocks() -> impl Iterator<Item = LandblockId> {
    let around = |block: LandblockId| {
        (0..9).map(move |step| LandblockId::new(block.x() + step % 3 - 1, block.y() + step / 3 - 1))
    };
    SITES.into_iter().flat_map(move |site| around(site.block))
}

pub fn lay_out(settlement: &mut Settlement) {
    for Site { block, dungeon, living, places } in SITES {
        let interior =
            settlement.hollow(dungeon.rooms(), Position { cell: block.cell(1), ..Position::default() }, None);
        let at = |(column, row, east, north, heading): Spot| {
            interior.at(dungeon.middle(column, row) + vec3(east, north, 0.0), heading)
        };
        living.iter().for_each(|&(key, spot)| settlement.spawn(key, at(spot)));
        places.iter().for_each(|&(name, spot)| settlement.name(name, at(spot)));
    }
}
