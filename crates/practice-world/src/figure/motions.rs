//! The humanoid's motion table.

use super::rig::rest;
use super::stances::Stance;
use super::{MOTION_TABLE, combat, emotes, gaits, rig};
use crate::archive::Archive;
use crate::kit::clip::Take;
use crate::kit::motion::{Motions, command::*};

const CROUCH: u32 = 0x4100_0012;
const SITTING: u32 = 0x4100_0013;
const SLEEPING: u32 = 0x4100_0014;
const PICK_UP: u32 = 0x4000_0018;
/// Reaching for what is at four greater heights.
const PICK_UP_HIGHER: u32 = 0x4000_0136;
const EAT: u32 = 0x4000_001A;
const DRINK: u32 = 0x4000_001B;
const READING: u32 = 0x4000_001C;
const HEAL_SELF: u32 = 0x1000_010E;
const HEAL_OTHER: u32 = 0x1000_010F;
const CLAP: u32 = 0x1300_007E;
const SANCTUARY: u32 = 0x1000_0057;
const LOG_OUT: u32 = 0x1000_011E;
/// To the house, the lifestone, the marketplace and the allegiance's home.
const RECALLS: [u32; 4] = [0x1000_013A, 0x1000_0153, 0x1000_0166, 0x1000_0171];

/// What can be done whatever is in one's hands.
fn add_common(motions: &mut Motions, stance: Stance) {
    let (style, guard) = (stance as u32, stance.guard());
    motions.stance(style, rest(), gaits::from(guard));
    motions.repeat(style, FALLING, guard, 0.15, &gaits::falling(guard));
    motions.hold(style, DEAD, &gaits::dying());
    motions.hold(
        style,
        PICK_UP,
        &Take::keyed(guard, &[(0.4, rest().hips(0.0, -0.16, -0.42).twist(62.0, 14.0).right(0.25, 0.52, 1.3))]),
    );
    let reaching = Take::keyed(rest(), &[(0.35, rest().twist(16.0, 14.0).right(0.28, 0.5, 1.3))]);
    (PICK_UP_HIGHER..PICK_UP_HIGHER + 4).for_each(|command| motions.hold(style, command, &reaching));
    let flinch = Take::keyed(guard, &[(0.1, guard.sway(-0.04, -16.0).head(-14.0, 0.0, 12.0)), (0.3, guard)]);
    (TWITCH..TWITCH + 4).for_each(|command| motions.action(style, command, &flinch));
    let tending = rest().twist(12.0, 0.0).head(22.0, 0.0, 0.0).left(-0.1, 0.34, 1.2);
    let (over, under) = (tending.right(-0.04, 0.3, 1.32), tending.right(0.02, 0.26, 1.1));
    let bandaging = Take::keyed(rest(), &[(0.35, over), (0.25, under), (0.25, over), (0.25, under), (0.35, rest())]);
    [HEAL_SELF, HEAL_OTHER].into_iter().for_each(|command| motions.action(style, command, &bandaging));
    if stance != Stance::Peace {
        // A server has one clap while crafting, in whatever stance.
        motions.action(style, CLAP, &bandaging);
    }
}

fn add_peaceful(motions: &mut Motions) {
    let to_mouth = rest().right(0.08, 0.2, 1.52);
    let held = [
        (CROUCH, 0.4, rest().hips(0.0, -0.14, -0.5).twist(30.0, 0.0).hands(0.2, 0.36, 1.18)),
        (SITTING, 0.8, emotes::sitting()),
        (SLEEPING, 1.1, gaits::lying().hands(0.1, 0.16, 1.2)),
        (EAT, 0.5, to_mouth.head(8.0, 0.0, 0.0)),
        (DRINK, 0.6, to_mouth.right(0.08, 0.18, 1.64).head(-24.0, 0.0, 0.0).sway(0.0, -6.0)),
        (READING, 0.5, rest().hands(0.14, 0.32, 1.28).head(22.0, 0.0, 0.0)),
    ];
    for (command, seconds, pose) in held {
        motions.hold(PEACE, command, &Take::keyed(rest(), &[(seconds, pose)]));
    }
    let praying = emotes::kneeling().hands(0.06, 0.28, 1.4).head(20.0, 0.0, 0.0);
    let rapt = rest().twist(-12.0, 0.0).head(-20.0, 0.0, 0.0).hands(0.62, 0.1, 1.75).cloak(25.0, 10.0);
    let devotion = Take::keyed(rest(), &[(0.6, praying), (0.9, praying.sway(-0.01, 5.0)), (0.9, rapt), (0.6, rest())]);
    for command in [SANCTUARY, LOG_OUT].into_iter().chain(RECALLS) {
        motions.action(PEACE, command, &devotion);
    }
}

pub fn add(archive: &mut Archive) {
    archive.add(&combat::table());
    archive.add(&emotes::chat_poses());
    let mut motions = Motions::new(archive, rig::frames);
    Stance::ALL.into_iter().for_each(|stance| add_common(&mut motions, stance));
    add_peaceful(&mut motions);
    combat::add(&mut motions);
    emotes::add(&mut motions);
    motions.finish(MOTION_TABLE);
}
