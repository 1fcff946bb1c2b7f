//! The humanoid's motion table.

use super::stances::Stance;
use super::{MOTION_TABLE, gaits, rig};
use crate::archive::Archive;
use crate::kit::motion::{Motions, command};

pub fn add(archive: &mut Archive) {
    let mut motions = Motions::new(archive, rig::frames);
    let dying = gaits::dying();
    for stance in Stance::ALL {
        let (style, guard) = (stance as u32, stance.guard());
        motions.stance(style, rig::rest(), gaits::from(guard));
        motions.repeat(style, command::FALLING, guard, 0.15, &gaits::falling(guard));
        motions.hold(style, command::DEAD, &dying);
    }
    motions.finish(MOTION_TABLE);
}
