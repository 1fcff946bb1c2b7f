//! Gestures, and the table that lets them be typed in chat.

use dat::{ChatEmote, ChatPoseTable};
use glam::vec3;

use super::rig::{LEFT, RIGHT, rest};
use crate::kit::clip::{Pose, Take};
use crate::kit::motion::{Motions, command::PEACE};

struct Emote {
    /// What is typed, and the name of its motion command.
    words: (&'static str, &'static str),
    /// What you are said to do, and what another is.
    told: (&'static str, &'static str),
    /// The command that does it once and the one that keeps it up. Either may be 0.
    commands: (u32, u32),
    /// The poses that it rocks between, and the seconds from one to the other.
    poses: (Pose, Pose, f32),
}

pub fn kneeling() -> Pose {
    let low = rest().hips(0.0, -0.05, -0.45).twist(8.0, 0.0).hands(0.16, 0.32, 1.08);
    low.foot(LEFT, vec3(-0.13, 0.36, 0.09), 0.0).foot(RIGHT, vec3(0.12, -0.48, 0.16), 65.0)
}

pub fn sitting() -> Pose {
    rest()
        .hips(0.0, -0.2, -0.84)
        .lean(-14.0, 0.0, 0.0)
        .chest(22.0, 0.0, 0.0)
        .feet(-0.2, 0.42, 0.2, 0.42)
        .hands(0.2, 0.42, 1.28)
        .cloak(20.0, 0.0)
}

#[rustfmt::skip]
fn emotes() -> Vec<Emote> {
    let at_ease = rest();
    let emote = |words, told, commands, one, other, beat| Emote { words, told, commands, poses: (one, other, beat) };
    let hail = at_ease.chest(0.0, -4.0, 0.0).head(0.0, 5.0, 0.0);
    let bowed = at_ease.hips(0.0, -0.1, -0.03).lean(28.0, 0.0, 0.0).chest(24.0, 0.0, 0.0).right(0.0, 0.2, 1.2).left(-0.2, -0.2, 1.08);
    let cheering = at_ease.twist(-10.0, 0.0).head(-16.0, 0.0, 0.0);
    let holding_sides = at_ease.hands(0.13, 0.16, 1.1).head(-18.0, 0.0, 0.0);
    let weeping = at_ease.chest(14.0, 0.0, 0.0).head(22.0, 0.0, 0.0).hands(0.06, 0.24, 1.5);
    let pointing = at_ease.twist(2.0, 16.0).right(0.36, 0.54, 1.5);
    let saluting = at_ease.chest(-4.0, 0.0, 0.0).right(0.17, 0.16, 1.66);
    let (akimbo, folded) = (at_ease.hands(0.23, 0.03, 1.07).feet(-0.2, 0.0, 0.2, 0.0), at_ease.left(0.08, 0.2, 1.27).right(-0.08, 0.23, 1.22));
    let shrugging = at_ease.hands(0.46, 0.22, 1.24).head(0.0, 12.0, 0.0).sway(0.005, -3.0);
    let dancing = at_ease.hips(0.08, 0.0, -0.08).lean(0.0, -8.0, 20.0).right(0.4, 0.15, 1.9).left(-0.25, 0.05, 1.08).foot(LEFT, vec3(-0.25, 0.2, 0.3), 30.0);
    vec![
        emote(("wave", "Wave"), ("wave.", "waves."), (0x1300_0087, 0x4300_00F1), hail.right(0.34, 0.16, 1.85), hail.right(0.56, 0.14, 1.76), 0.22),
        emote(("bow", "BowDeep"), ("bow deeply.", "bows deeply."), (0x1300_007D, 0x4300_00EC), bowed, bowed.sway(0.0, 3.0), 0.3),
        emote(("cheer", "Cheer"), ("cheer!", "cheers!"), (0x1300_004C, 0), cheering.hands(0.42, 0.1, 1.95), cheering.hands(0.4, 0.16, 1.66).sway(-0.07, 4.0), 0.22),
        emote(("clap", "ClapHands"), ("clap.", "claps."), (0x1300_007E, 0x4300_00ED), at_ease.hands(0.2, 0.3, 1.28), at_ease.hands(0.05, 0.32, 1.3), 0.14),
        emote(("laugh", "Laugh"), ("laugh.", "laughs."), (0x1300_0080, 0), holding_sides.sway(0.0, -12.0), holding_sides.sway(-0.02, -3.0), 0.14),
        emote(("cry", "Cry"), ("weep.", "weeps."), (0x1300_007F, 0), weeping, weeping.sway(-0.015, 5.0), 0.2),
        emote(("nod", "Nod"), ("nod.", "nods."), (0x1300_0083, 0), at_ease.head(20.0, 0.0, 0.0), at_ease.head(-5.0, 0.0, 0.0), 0.18),
        emote(("no", "ShakeHead"), ("shake your head.", "shakes %p head."), (0x1300_0085, 0), at_ease.head(4.0, 0.0, 28.0), at_ease.head(4.0, 0.0, -28.0), 0.2),
        emote(("shrug", "Shrug"), ("shrug.", "shrugs."), (0x1300_0086, 0), shrugging, shrugging.sway(0.0, 2.0), 0.15),
        emote(("point", "Point"), ("point.", "points."), (0x1300_0084, 0x4300_00F0), pointing, pointing.sway(0.0, 2.0), 0.3),
        emote(("beckon", "Beckon"), ("beckon.", "beckons."), (0x1300_007A, 0), at_ease.right(0.3, 0.48, 1.3), at_ease.right(0.2, 0.24, 1.48), 0.25),
        emote(("salute", "Salute"), ("salute.", "salutes."), (0x1300_008A, 0x4300_00F3), saluting, saluting.sway(0.0, -1.0), 0.25),
        emote(("shake fist", "ShakeFist"), ("shake your fist.", "shakes %p fist."), (0x1300_0079, 0x4300_00EA), pointing.right(0.3, 0.3, 1.62), pointing.right(0.32, 0.4, 1.55), 0.12),
        emote(("akimbo", "Akimbo"), ("put your hands on your hips.", "puts %p hands on %p hips."), (0x1300_0088, 0x4300_00F2), akimbo, akimbo.sway(-0.01, -2.0), 0.5),
        emote(("cross arms", "CrossArms"), ("fold your arms.", "folds %p arms."), (0, 0x4300_00EE), folded, folded.sway(0.0, -2.0), 1.2),
        emote(("kneel", "Kneel"), ("kneel.", "kneels."), (0x1300_0092, 0x4300_00F7), kneeling(), kneeling().sway(0.0, 3.0), 0.6),
        emote(("sit", "Sit"), ("sit down.", "sits down."), (0, 0x4300_013D), sitting(), sitting().sway(0.0, 2.0), 1.5),
        emote(("dance", "DrudgeDance"), ("dance.", "dances."), (0x1300_0151, 0x4300_0144), dancing, dancing.other_handed(), 0.4),
    ]
}

pub fn add(motions: &mut Motions) {
    const EASING: f32 = 0.4;
    for Emote { commands: (once, lasting), poses: (one, other, beat), .. } in emotes() {
        if once != 0 {
            let steps = [(EASING, one), (beat, other), (beat, one), (beat, other), (EASING, rest())];
            motions.action(PEACE, once, &Take::keyed(rest(), &steps));
        }
        if lasting != 0 {
            motions.repeat(PEACE, lasting, rest(), EASING, &Take::keyed(one, &[(beat, other), (beat, one)]));
        }
    }
}

pub fn chat_poses() -> ChatPoseTable {
    let entry = |Emote { words: (typed, name), told: (mine, theirs), commands: (once, _), .. }| {
        let name = if once == 0 { format!("{name}State") } else { name.to_owned() };
        (
            (typed.to_owned(), name.clone()),
            (name, ChatEmote { my_emote: mine.to_owned(), other_emote: theirs.to_owned() }),
        )
    };
    let (poses, emotes) = emotes().into_iter().map(entry).unzip();
    ChatPoseTable { id: ChatPoseTable::ID, poses, emotes, ..ChatPoseTable::default() }
}
