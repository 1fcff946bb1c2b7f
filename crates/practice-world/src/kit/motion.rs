//! Motion tables, put together the way retail's are: cycles for what lasts, and links for getting there and for actions.

use std::collections::BTreeMap;

use dat::{Clip, Motion, MotionTable};
use glam::Vec3;
use wire::DataId;

use super::clip::{Pose, Rig, Take};
use crate::archive::Archive;

/// Whole motion commands, class bits included.
pub mod command {
    pub const READY: u32 = 0x4100_0003;
    pub const WALK: u32 = 0x4500_0005;
    pub const RUN: u32 = 0x4400_0007;
    pub const ON: u32 = 0x4000_000B;
    pub const OFF: u32 = 0x4000_000C;
    pub const TURN: u32 = 0x6500_000D;
    pub const SIDESTEP: u32 = 0x6500_000F;
    pub const DEAD: u32 = 0x4000_0011;
    pub const FALLING: u32 = 0x4000_0015;
    pub const TWITCH: u32 = 0x1000_0051;
    /// High, middle and low follow one another, and then a second and a third set.
    pub const ATTACK_HIGH: u32 = 0x1000_0062;
    pub const UNARMED: u32 = 0x8000_003C;
    pub const PEACE: u32 = 0x8000_003D;
}

use command::*;

/// Metres a second at a speed of 1, as retail's clients and servers assume.
pub const WALK_SPEED: f32 = 3.12;
pub const RUN_SPEED: f32 = 4.0;
pub const SIDESTEP_SPEED: f32 = 1.25;
/// Radians a second, clockwise.
const TURN_SPEED: f32 = 1.5;

/// How a creature stands and gets about in one stance.
pub struct Gaits {
    pub idle: Take,
    pub walk: Take,
    pub run: Take,
    pub turn: Take,
    pub sidestep: Take,
}

pub struct Motions<'a> {
    archive: &'a mut Archive,
    rig: Rig,
    defaults: BTreeMap<u32, u32>,
    cycles: BTreeMap<u32, Motion>,
    links: BTreeMap<u32, BTreeMap<u32, Motion>>,
}

fn playing(clip: Clip) -> Motion {
    Motion { clips: vec![clip], ..Motion::default() }
}

impl<'a> Motions<'a> {
    pub fn new(archive: &'a mut Archive, rig: Rig) -> Self {
        Self { archive, rig, defaults: BTreeMap::new(), cycles: BTreeMap::new(), links: BTreeMap::new() }
    }

    pub fn clip(&mut self, take: &Take) -> Clip {
        Clip { animation: take.add(self.archive, self.rig), low_frame: 0, high_frame: -1, framerate: take.framerate() }
    }

    pub fn cycle(&mut self, stance: u32, command: u32, clip: Clip) {
        self.cycles.insert(MotionTable::key(stance, command), playing(clip));
    }

    pub fn link(&mut self, stance: u32, from: u32, to: u32, clip: Clip) {
        self.links.entry(MotionTable::key(stance, from)).or_default().insert(to, playing(clip));
    }

    /// Something done once from standing ready.
    pub fn action(&mut self, stance: u32, command: u32, take: &Take) {
        let clip = self.clip(take);
        self.link(stance, READY, command, clip);
    }

    /// The way from one motion to another, which played backwards is the way back.
    fn there_and_back(&mut self, stance: u32, from: u32, to: u32, clip: Clip) {
        self.link(stance, to, from, Clip { framerate: -clip.framerate, ..clip });
        self.link(stance, from, to, clip);
    }

    /// A pose that is reached from `from` and then held.
    pub fn hold_from(&mut self, stance: u32, from: u32, command: u32, take: &Take) {
        let (clip, last) = (self.clip(take), take.poses.len() as i32 - 1);
        self.cycle(stance, command, Clip { low_frame: last, high_frame: last, framerate: 0.0, ..clip });
        self.there_and_back(stance, from, command, clip);
    }

    pub fn hold(&mut self, stance: u32, command: u32, take: &Take) {
        self.hold_from(stance, READY, command, take);
    }

    /// A loop that is eased into from `ready` in so many seconds.
    pub fn repeat(&mut self, stance: u32, command: u32, ready: Pose, seconds: f32, take: &Take) {
        let (way_in, looped) = (self.clip(&Take::keyed(ready, &[(seconds, take.poses[0])])), self.clip(take));
        self.cycle(stance, command, looped);
        self.there_and_back(stance, READY, command, way_in);
    }

    /// Makes `command` what a stance comes to rest in.
    pub fn rest_in(&mut self, stance: u32, command: u32) {
        self.defaults.insert(stance, command);
    }

    /// A stance with its ways of getting about, and the change to it from the pose of peace.
    pub fn stance(&mut self, stance: u32, peace: Pose, gaits: Gaits) {
        const SETTING_OFF: f32 = 0.15;
        const CHANGING: f32 = 0.45;
        let ready = gaits.idle.poses[0];
        self.rest_in(stance, READY);
        let idle = self.clip(&gaits.idle);
        self.cycle(stance, READY, idle);
        let (walking, running) = (Vec3::Y * WALK_SPEED, Vec3::Y * RUN_SPEED);
        let quicken =
            self.clip(&Take::keyed(gaits.walk.poses[0], &[(SETTING_OFF, gaits.run.poses[0])]).moving(walking));
        self.link(stance, WALK, RUN, quicken);
        let slow = self.clip(&Take::keyed(gaits.run.poses[0], &[(SETTING_OFF, gaits.walk.poses[0])]).moving(walking));
        self.link(stance, RUN, WALK, slow);
        for (command, take, velocity) in [
            (WALK, gaits.walk, walking),
            (RUN, gaits.run, running),
            (SIDESTEP, gaits.sidestep, Vec3::X * SIDESTEP_SPEED),
        ] {
            let start = self.clip(&Take::keyed(ready, &[(SETTING_OFF, take.poses[0])]).moving(velocity));
            let stop = self.clip(&Take::keyed(take.poses[0], &[(SETTING_OFF, ready)]));
            let looped = self.clip(&take.moving(velocity));
            self.link(stance, READY, command, start);
            self.link(stance, command, READY, stop);
            self.cycle(stance, command, looped);
        }
        let turn = Motion { omega: Some(Vec3::NEG_Z * TURN_SPEED), ..playing(self.clip(&gaits.turn)) };
        self.cycles.insert(MotionTable::key(stance, TURN), turn);
        if stance != PEACE {
            let change = self.clip(&Take::keyed(peace, &[(CHANGING, ready)]));
            self.link(stance, READY, PEACE, Clip { framerate: -change.framerate, ..change });
            self.link(PEACE, READY, stance, change);
        }
    }

    pub fn finish(self, id: DataId) {
        let turn = Motion { omega: Some(Vec3::NEG_Z * TURN_SPEED), ..Motion::default() };
        let sidestep = Motion { velocity: Some(Vec3::X * SIDESTEP_SPEED), ..Motion::default() };
        let modifiers = [(TURN, turn), (SIDESTEP, sidestep)].into_iter();
        let modifiers = modifiers.filter(|(command, _)| self.cycles.contains_key(&MotionTable::key(PEACE, *command)));
        self.archive.add(&MotionTable {
            id,
            default_style: PEACE,
            modifiers: modifiers.map(|(command, motion)| (MotionTable::key(0, command), motion)).collect(),
            style_defaults: self.defaults.into_iter().collect(),
            cycles: self.cycles.into_iter().collect(),
            links: self.links.into_iter().map(|(key, links)| (key, links.into_iter().collect())).collect(),
        });
    }
}
