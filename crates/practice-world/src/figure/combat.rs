//! Blows, shots and spells.

use dat::{CombatTable, HookKind, Maneuver};
use glam::vec2;

use super::COMBAT_TABLE;
use super::rig::{RIGHT, part};
use super::stances::Stance::{self, *};
use crate::kit::clip::{Pose, Take, hook};
use crate::kit::motion::{Motions, command};
use crate::sound::kind as sound;

/// Kinds of attack, as weapons and the combat table name them.
pub const PUNCH: u32 = 0x1;
pub const THRUST: u32 = 0x2;
pub const SLASH: u32 = 0x4;
pub const KICK: u32 = 0x8;
const OFFHAND_PUNCH: u32 = 0x10;
const OFFHAND_THRUST: u32 = 0x200;
const OFFHAND_SLASH: u32 = 0x400;

// Commands that begin a run of three: high, middle and low.
const SLASHES: u32 = 0x1000_005B;
const BACKHANDS: u32 = 0x1000_005E;
const KICKS: u32 = command::ATTACK_HIGH + 3;
const OFFHAND_SLASHES: u32 = 0x1000_0173;
const OFFHAND_THRUSTS: u32 = 0x1000_0176;
const OFFHAND_PUNCHES: u32 = 0x1000_0195;
const THRUSTS: [u32; 3] = [0x1000_005A, 0x1000_0058, 0x1000_0059];

const RELOAD: u32 = 0x4000_0016;
/// Level aim, then six steps of 15 degrees up, then six down.
const AIM: u32 = 0x4000_001E;
pub const POWER_UP: u32 = 0x1000_006F;

/// The casting gestures, from the first command on.
pub mod gesture {
    pub const BLAST: u32 = 0x4000_002B;
    pub const SELF_HEAD: u32 = 0x4000_002C;
    pub const SELF_HEART: u32 = 0x4000_002D;
    pub const PENALTY: u32 = 0x4000_0034;
    pub const ENCHANT_ITEM: u32 = 0x4000_0037;
    pub const PORTAL: u32 = 0x4000_0038;
    pub const CAST: u32 = 0x4000_00D3;
    pub const USE_WAND: u32 = 0x4000_00E1;
}

/// Marks the moment at which a blow lands.
pub fn landing(take: Take, fraction: f32, part: u8) -> Take {
    let cone =
        HookKind::Attack { part: part.into(), left: vec2(-0.7, 0.7), right: vec2(0.7, 0.7), radius: 1.5, height: 1.0 };
    take.sounding(fraction * 0.75, sound::SWOOSH).hooked(fraction, hook(cone))
}

/// The wind-up, the hit and the follow-through of a blow at a height from 1 (high) to -1 (low).
type Blow = fn(Pose, f32) -> [Pose; 3];

fn lunge(guard: Pose, height: f32) -> Pose {
    guard.hips(0.0, 0.14, -0.15 + 0.07 * height)
}

fn slash(guard: Pose, height: f32) -> [Pose; 3] {
    let (low, bow) = (lunge(guard, height), 16.0 - 10.0 * height);
    [
        guard.hips(0.0, -0.05, -0.06).twist(-6.0, -48.0).right(0.42, 0.02, 1.62 + 0.14 * height).blade(0.3, -0.75, 0.6),
        low.twist(bow, 12.0).right(0.26, 0.52, 1.4 + 0.12 * height).blade(0.2, 1.0, 0.3 + 0.15 * height),
        low.twist(bow + 8.0, 46.0).right(-0.06, 0.36, 1.12).blade(-0.85, 0.45, -0.3),
    ]
}

fn backhand(guard: Pose, height: f32) -> [Pose; 3] {
    let (low, bow) = (lunge(guard, height), 14.0 - 10.0 * height);
    [
        guard.twist(6.0, 42.0).right(-0.12, 0.28, 1.42 + 0.1 * height).blade(-0.75, -0.4, 0.5),
        low.twist(bow, 5.0).right(0.2, 0.52, 1.38 + 0.12 * height).blade(-0.2, 1.0, 0.25),
        low.twist(bow, -42.0).right(0.62, 0.26, 1.3).blade(0.85, 0.5, 0.1),
    ]
}

fn jab(guard: Pose, height: f32) -> [Pose; 3] {
    let out = lunge(guard, height).twist(14.0 - 9.0 * height, 32.0).right(0.42, 0.5, 1.44 + 0.13 * height);
    [guard.hips(0.0, -0.07, -0.08).twist(2.0, -40.0).right(0.26, 0.04, 1.26), out, out.sway(-0.02, 4.0)]
}

fn thrust(guard: Pose, height: f32) -> [Pose; 3] {
    let [back, out, through] = jab(guard, height);
    let level = |pose: Pose| pose.blade(0.5, 0.85, 0.28 + 0.1 * height);
    [back.blade(-0.6, 0.8, 0.1), level(out), level(through)]
}

fn kick(guard: Pose, height: f32) -> [Pose; 3] {
    let leg = |y, z, dip| guard.hips(-0.08, 0.12, -0.03).twist(-16.0, 25.0).foot(RIGHT, glam::vec3(0.08, y, z), dip);
    [leg(0.1, 0.45, 40.0), leg(0.95, 0.85 + 0.3 * height, -50.0), leg(0.6, 0.7, -10.0)]
}

/// The blows of a stance: the kind of attack, the commands from high to low, the blow, and whether the left hand deals it.
fn blows(stance: Stance) -> Vec<(u32, [u32; 3], Blow, bool)> {
    let run = |first: u32| [first, first + 1, first + 2];
    let armed = [
        (SLASH, run(SLASHES), slash as Blow, false),
        (SLASH, run(BACKHANDS), backhand, false),
        (THRUST, THRUSTS, thrust, false),
    ];
    let punch = (PUNCH, run(command::ATTACK_HIGH), jab as Blow, false);
    let offhand = [
        (OFFHAND_SLASH, run(OFFHAND_SLASHES), slash as Blow, true),
        (OFFHAND_THRUST, run(OFFHAND_THRUSTS), thrust, true),
        (OFFHAND_PUNCH, run(OFFHAND_PUNCHES), jab, true),
    ];
    match stance {
        Unarmed => vec![punch, (KICK, run(KICKS), kick, false)],
        Sword | SwordAndShield => [&armed[..], &[punch]].concat(),
        DualWield => [&armed[..], &[punch], &offhand].concat(),
        TwoHandedSword | TwoHandedStaff => armed.into(),
        _ => Vec::new(),
    }
}

fn add_melee(motions: &mut Motions, stance: Stance) {
    let guard = stance.guard();
    for (_, commands, blow, left_handed) in blows(stance) {
        for (command, height) in commands.into_iter().zip([1.0, 0.0, -1.0]) {
            let [back, hit, through] = match stance {
                _ if left_handed => blow(guard.other_handed(), height).map(Pose::other_handed),
                TwoHandedSword | TwoHandedStaff => blow(guard, height).map(Pose::both_hands),
                _ => blow(guard, height),
            };
            let take = Take::keyed(guard, &[(0.34, back), (0.15, hit), (0.13, through), (0.38, guard)]);
            motions.action(stance as u32, command, &landing(take, 0.5, part::HANDS[usize::from(!left_handed)]));
        }
    }
}

fn add_missile(motions: &mut Motions, stance: Stance) {
    let guard = stance.guard();
    let aimed = |rise: f32| match stance {
        Bow | EmptyBow => {
            let drawn = guard.twist(0.0, -60.0).left(-0.68, 0.28, 1.5).off_blade(0.0, 0.0, 1.0).right(0.03, 0.22, 1.52);
            [
                (0.25, drawn.right(-0.2, 0.3, 1.48)),
                (0.3, drawn.blade(0.0, 0.0, 1.0).chest(-rise * 0.3, rise * 0.6, -36.0)),
            ]
        }
        Crossbow | EmptyCrossbow => {
            let level = guard.left(-0.16, 0.5, 1.42).off_blade(0.0, 0.0, 1.0).right(0.02, 0.3, 1.42);
            [(0.25, level), (0.2, level.sway(0.0, -rise * 0.7))]
        }
        _ => {
            let [back, ..] = slash(guard, 1.0);
            [
                (0.3, back),
                (0.15, lunge(guard, 0.0).twist(16.0 - rise * 0.5, 24.0).right(0.34, 0.5, 1.56).blade(0.0, 1.0, 0.5)),
            ]
        }
    };
    for step in 0..13 {
        // Neighbouring steps share an animation.
        let rise = if step <= 6 { (step / 2) as f32 * 30.0 } else { ((step - 6) / 2) as f32 * -30.0 };
        motions.hold(stance as u32, AIM + step, &Take::keyed(guard, &aimed(rise)));
    }
    let fetching = guard.twist(2.0, -26.0).right(0.3, -0.08, 1.62);
    motions.hold(stance as u32, RELOAD, &Take::keyed(guard, &[(0.35, fetching)]));
}

fn add_magic(motions: &mut Motions) {
    let (style, guard) = (Magic as u32, Magic.guard());
    let gathered = guard.twist(-4.0, -32.0).right(0.2, 0.16, 1.3).left(0.0, 0.24, 1.26);
    let hurled = lunge(guard, 0.5).twist(12.0, 14.0).right(0.24, 0.54, 1.46).left(-0.1, 0.5, 1.42).blade(0.1, 1.0, 0.5);
    let raised =
        guard.twist(-14.0, 0.0).head(-18.0, 0.0, 0.0).hands(0.42, 0.2, 1.92).blade(0.2, 0.0, 1.0).cloak(20.0, 8.0);
    let spread = guard.twist(-6.0, 0.0).hands(0.68, 0.14, 1.32).blade(0.4, 0.2, 1.0);
    let clasped = guard.twist(6.0, 0.0).head(16.0, 0.0, 0.0).hands(0.07, 0.25, 1.36).blade(0.0, 0.1, 1.0);
    let all = (gesture::BLAST..=gesture::PORTAL + 1).chain([gesture::CAST, gesture::USE_WAND - 1, gesture::USE_WAND]);
    for command in all {
        let [first, last] = match command {
            gesture::SELF_HEAD | gesture::PORTAL => [clasped, raised],
            gesture::SELF_HEART | gesture::ENCHANT_ITEM => [spread, clasped],
            _ => [gathered, hurled],
        };
        motions.hold(style, command, &Take::keyed(guard, &[(0.55, first), (0.45, last)]).sounding(0.8, sound::CAST));
    }
    let winding = Take::keyed(guard, &[(0.35, spread), (0.35, raised), (0.3, clasped), (0.2, guard)]);
    (POWER_UP..POWER_UP + 10).for_each(|command| motions.action(style, command, &winding));
}

pub fn add(motions: &mut Motions) {
    Stance::ALL.into_iter().for_each(|stance| add_melee(motions, stance));
    for stance in [Bow, EmptyBow, Crossbow, EmptyCrossbow, Thrown, ThrownAndShield, Atlatl] {
        add_missile(motions, stance);
    }
    add_magic(motions);
}

/// Heights run from 1 (high) to 3 (low).
pub fn maneuvers(style: u32, attack_type: u32, commands: [u32; 3]) -> impl Iterator<Item = Maneuver> {
    (1..).zip(commands).map(move |(attack_height, motion)| Maneuver {
        style,
        attack_height,
        attack_type,
        min_skill_level: 0,
        motion,
    })
}

pub fn table() -> CombatTable {
    let of_stance = |stance| {
        blows(stance).into_iter().flat_map(move |(kind, commands, ..)| maneuvers(stance as u32, kind, commands))
    };
    CombatTable { id: COMBAT_TABLE, maneuvers: Stance::ALL.into_iter().flat_map(of_stance).collect() }
}
