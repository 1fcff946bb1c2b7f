//! Monsters. The two-legged ones borrow the humanoid's skeleton and motions, and the others have their own.

mod bipeds;
mod boar;
mod wasp;

use dat::{CombatTable, Setup, Sphere};
use glam::Vec3;
use wire::DataId;

use crate::archive::Archive;
use crate::figure::combat::{KICK, PUNCH, landing, maneuvers};
use crate::figure::{clothing_table, garment_of};
use crate::kit::clip::{Pose, Rig, Take, still};
use crate::kit::mesh::Mesh;
use crate::kit::motion::{Gaits, Motions, command};
use crate::kit::setup::{measured, motion_table_of};
use crate::look::dyes::Zone;
use crate::sound::kind as sound;

/// The combat table of those that have no hands.
pub const BEAST_COMBAT_TABLE: DataId = DataId(0x3000_0001);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Monster {
    Capfolk,
    Golem,
    Boar,
    Wasp,
}

impl Monster {
    pub const fn setup(self) -> DataId {
        DataId(0x0200_0900 + self as u32)
    }

    /// The table that recolours it.
    pub const fn clothing_table(self) -> DataId {
        DataId(0x1000_0200 + self as u32)
    }
}

/// A creature with a skeleton of its own. Its resting pose is the default one.
struct Beast {
    parts: Vec<Mesh>,
    rig: Rig,
    /// The one sphere that it collides as.
    radius: f32,
    gaits: fn() -> Gaits,
    /// Drawing back, and striking.
    attack: [Pose; 2],
    dead: Pose,
}

impl Beast {
    fn add(self, archive: &mut Archive, id: DataId) -> Setup {
        let rest = Pose::default();
        let [back, strike] = self.attack;
        let attack = Take::keyed(rest, &[(0.4, back), (0.15, strike), (0.45, rest)]).sounding(0.2, sound::ATTACK);
        let dying = Take::keyed(rest, &[(0.2, back), (0.5, self.dead)]).sounding(0.1, sound::DEATH);
        let mut motions = Motions::new(archive, self.rig);
        for stance in [command::PEACE, command::UNARMED] {
            motions.stance(stance, rest, (self.gaits)());
            motions.hold(stance, command::DEAD, &dying);
            motions.action(stance, command::TWITCH, &Take::keyed(rest, &[(0.1, back), (0.3, rest)]));
        }
        (0..3).for_each(|height| {
            motions.action(command::UNARMED, command::ATTACK_HIGH + height, &landing(attack.clone(), 0.55, 0))
        });
        motions.finish(motion_table_of(id));

        let frames = (self.rig)(&rest);
        let posed: Mesh = self
            .parts
            .iter()
            .zip(&frames)
            .map(|(part, frame)| part.clone().turned(frame.rotation).shifted(frame.origin))
            .sum();
        let setup = Setup {
            id,
            parts: self.parts.iter().map(|part| archive.mesh(part)).collect(),
            placements: [Setup::DEFAULT_PLACEMENT, Setup::RESTING_PLACEMENT]
                .map(|placement| (placement, still(frames.clone())))
                .into(),
            spheres: vec![Sphere { origin: Vec3::Z * self.radius, radius: self.radius }],
            step_up_height: 0.6,
            step_down_height: 1.5,
            ..Setup::default()
        };
        measured(setup, posed.points())
    }
}

pub fn add(archive: &mut Archive) {
    for monster in [Monster::Capfolk, Monster::Golem, Monster::Boar, Monster::Wasp] {
        let id = monster.setup();
        let setup = match monster {
            Monster::Capfolk => bipeds::capfolk(archive, id),
            Monster::Golem => bipeds::golem(archive, id),
            Monster::Boar => boar::beast().add(archive, id),
            Monster::Wasp => wasp::beast().add(archive, id),
        };
        archive.add(&setup);
        archive.add(&clothing_table(monster.clothing_table(), Some(Zone::Pelt), [(id, garment_of([]))].into()));
    }
    let commands = [0, 1, 2].map(|height| command::ATTACK_HIGH + height);
    let maneuvers = [PUNCH, KICK].into_iter().flat_map(|kind| maneuvers(command::UNARMED, kind, commands));
    archive.add(&CombatTable { id: BEAST_COMBAT_TABLE, maneuvers: maneuvers.collect() });
}
