//! The stances, and how one stands in each.

use super::rig::rest;
use crate::kit::clip::Pose;
use crate::kit::motion::command;

/// Each is its motion command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Stance {
    Unarmed = command::UNARMED,
    Peace = command::PEACE,
    Sword = 0x8000_003E,
    Bow = 0x8000_003F,
    SwordAndShield = 0x8000_0040,
    Crossbow = 0x8000_0041,
    TwoHandedSword = 0x8000_0044,
    TwoHandedStaff = 0x8000_0045,
    DualWield = 0x8000_0046,
    Thrown = 0x8000_0047,
    Magic = 0x8000_0049,
    EmptyBow = 0x8000_00E8,
    EmptyCrossbow = 0x8000_00E9,
    Atlatl = 0x8000_013B,
    ThrownAndShield = 0x8000_013C,
}

use Stance::*;

impl Stance {
    #[rustfmt::skip]
    pub const ALL: [Self; 15] = [
        Peace, Unarmed, Sword, Bow, SwordAndShield, Crossbow, TwoHandedSword, TwoHandedStaff, DualWield, Thrown, Magic,
        EmptyBow, EmptyCrossbow, Atlatl, ThrownAndShield,
    ];

    pub fn guard(self) -> Pose {
        let braced = rest().hips(0.0, 0.0, -0.08).feet(-0.19, 0.2, 0.21, -0.18).twist(9.0, -14.0);
        let sword = braced.right(0.3, 0.32, 1.14).blade(-0.15, 0.6, 0.8).left(-0.36, 0.16, 1.1);
        let shielded = |pose: Pose| pose.left(-0.08, 0.3, 1.24).off_blade(0.0, 0.0, 1.0);
        match self {
            Peace => rest(),
            Unarmed => braced.left(-0.18, 0.36, 1.38).right(0.15, 0.25, 1.33),
            Sword => sword,
            SwordAndShield => shielded(sword),
            DualWield => sword.left(-0.33, 0.3, 1.12).off_blade(0.05, 0.75, 0.65),
            TwoHandedSword | TwoHandedStaff => braced.right(0.25, 0.36, 1.24).blade(0.15, 0.5, 0.85).both_hands(),
            Bow | EmptyBow => braced.left(-0.2, 0.4, 1.15).off_blade(0.35, 0.35, 0.85).right(0.1, 0.22, 1.16),
            Crossbow | EmptyCrossbow => braced.left(-0.1, 0.34, 1.2).off_blade(0.0, 0.15, 1.0).right(0.1, 0.2, 1.15),
            Thrown | Atlatl => braced.right(0.36, 0.1, 1.55).blade(0.0, -0.2, 1.0).left(-0.28, 0.32, 1.2),
            ThrownAndShield => shielded(Thrown.guard()),
            Magic => braced.sway(0.035, -5.0).right(0.3, 0.32, 1.22).blade(0.0, 0.35, 1.0).left(-0.32, 0.26, 1.25),
        }
    }
}
