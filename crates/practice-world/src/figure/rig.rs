//! The humanoid skeleton, in retail's part order.
//!
//! A pose says where the hands and feet are, and elbows and knees are solved to suit, so that feet stay planted and a
//! hand moves in a clean line between keys. Hands are placed as if the trunk were at rest, and go where it goes.

use glam::{Mat3, Quat, Vec3, vec3};
use wire::Frame;

use crate::kit::clip::{Pose, joint, tilt};

/// Retail's humanoids have 34 parts. Those after the head are empty until something, such as a cloak, fills them.
pub const PART_COUNT: usize = 34;

/// The parts by number.
pub mod part {
    pub const ABDOMEN: u8 = 0;
    pub const THIGHS: [u8; 2] = [1, 5];
    pub const SHINS: [u8; 2] = [2, 6];
    pub const FEET: [u8; 2] = [3, 7];
    pub const TOES: [u8; 2] = [4, 8];
    pub const CHEST: u8 = 9;
    pub const UPPER_ARMS: [u8; 2] = [10, 13];
    pub const FOREARMS: [u8; 2] = [11, 14];
    pub const HANDS: [u8; 2] = [12, 15];
    pub const HEAD: u8 = 16;
    pub const CLOAK: [u8; 3] = [29, 30, 31];
}

const PELVIS: Vec3 = vec3(0.0, 0.0, 0.98);
const WAIST: Vec3 = vec3(0.0, 0.0, 1.08);
const NECK: Vec3 = vec3(0.0, 0.0, 1.53);
const HIP: Vec3 = vec3(0.095, 0.0, 0.94);
const SHOULDER: Vec3 = vec3(0.215, 0.0, 1.44);
const NAPE: Vec3 = vec3(0.0, -0.12, 1.49);
const BALL_OF_FOOT: Vec3 = vec3(0.0, 0.12, -0.06);
const LEG: [f32; 2] = [0.43, 0.425];
const ARM: [f32; 2] = [0.29, 0.26];
pub const ANKLE_HEIGHT: f32 = 0.09;
pub const CLOAK_PANEL: f32 = 0.29;

/// The channels of a pose. Those in pairs are left, then right.
const SHIFT: usize = 0;
const LEAN: usize = 1;
const CHEST: usize = 2;
const HEAD: usize = 3;
const FEET: usize = 4;
const ANKLES: usize = 6;
const HANDS: usize = 8;
const GRIPS: usize = 10;
const CLOAK: usize = 12;

pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;

/// Standing at ease.
pub fn rest() -> Pose {
    Pose::default().hips(0.0, 0.0, -0.008).feet(-0.12, 0.0, 0.12, 0.0).hands(0.285, 0.04, 0.91)
}

/// Angles are a bow forward, a lean to the right and a turn to the left.
impl Pose {
    pub fn hips(self, x: f32, y: f32, z: f32) -> Self {
        self.with(SHIFT, vec3(x, y, z))
    }

    pub fn lean(self, bow: f32, lean: f32, turn: f32) -> Self {
        self.with(LEAN, vec3(bow, lean, turn))
    }

    pub fn chest(self, bow: f32, lean: f32, turn: f32) -> Self {
        self.with(CHEST, vec3(bow, lean, turn))
    }

    pub fn head(self, bow: f32, lean: f32, turn: f32) -> Self {
        self.with(HEAD, vec3(bow, lean, turn))
    }

    /// Turns the trunk, and the head back again to keep looking ahead.
    pub fn twist(self, bow: f32, turn: f32) -> Self {
        self.lean(bow * 0.4, 0.0, turn * 0.4).chest(bow * 0.6, 0.0, turn * 0.6).head(-bow * 0.6, 0.0, -turn * 0.85)
    }

    /// Both feet flat on the ground.
    pub fn feet(self, left_x: f32, left_y: f32, right_x: f32, right_y: f32) -> Self {
        let left = self.foot(LEFT, vec3(left_x, left_y, ANKLE_HEIGHT), 0.0);
        left.foot(RIGHT, vec3(right_x, right_y, ANKLE_HEIGHT), 0.0)
    }

    /// One ankle, and how far its toes point down.
    pub fn foot(self, side: usize, ankle: Vec3, dip: f32) -> Self {
        self.with(FEET + side, ankle).with(ANKLES + side, vec3(dip, 0.0, if side == LEFT { 7.0 } else { -7.0 }))
    }

    pub fn left(self, x: f32, y: f32, z: f32) -> Self {
        self.with(HANDS + LEFT, vec3(x, y, z))
    }

    pub fn right(self, x: f32, y: f32, z: f32) -> Self {
        self.with(HANDS + RIGHT, vec3(x, y, z))
    }

    /// The right hand here and the left opposite.
    pub fn hands(self, x: f32, y: f32, z: f32) -> Self {
        self.left(-x, y, z).right(x, y, z)
    }

    /// Where what the right hand holds points.
    pub fn blade(self, x: f32, y: f32, z: f32) -> Self {
        self.with(GRIPS + RIGHT, vec3(x, y, z).normalize_or_zero())
    }

    /// Where what the left hand holds points.
    pub fn off_blade(self, x: f32, y: f32, z: f32) -> Self {
        self.with(GRIPS + LEFT, vec3(x, y, z).normalize_or_zero())
    }

    /// Brings both hands near the middle, the left below the right on the same hilt.
    pub fn both_hands(self) -> Self {
        let (hand, blade) = (self.0[HANDS + RIGHT] * vec3(0.35, 0.85, 1.0), self.0[GRIPS + RIGHT]);
        self.with(HANDS + RIGHT, hand).with(HANDS + LEFT, hand - blade * 0.13 - Vec3::X * 0.07).with(GRIPS, blade)
    }

    /// Takes the arms of another pose.
    pub fn arms_of(mut self, other: Self) -> Self {
        self.0[HANDS..CLOAK].copy_from_slice(&other.0[HANDS..CLOAK]);
        self
    }

    /// Moves the hands from where they are.
    pub fn swing(self, left: Vec3, right: Vec3) -> Self {
        self.nudged(HANDS + LEFT, left).nudged(HANDS + RIGHT, right)
    }

    /// Moves the feet from where they are.
    pub fn step(self, left: Vec3, right: Vec3) -> Self {
        self.nudged(FEET + LEFT, left).nudged(FEET + RIGHT, right)
    }

    /// Raises the body and bends the trunk from where they are.
    pub fn sway(self, rise: f32, bow: f32) -> Self {
        self.nudged(SHIFT, Vec3::Z * rise).nudged(CHEST, Vec3::X * bow)
    }

    /// How far a cloak streams behind, and how much it ripples.
    pub fn cloak(self, lift: f32, ripple: f32) -> Self {
        self.with(CLOAK, vec3(lift, ripple, 0.0))
    }

    /// The same with left and right exchanged.
    pub fn other_handed(mut self) -> Self {
        for pair in [FEET, ANKLES, HANDS, GRIPS] {
            self.0.swap(pair, pair + 1);
        }
        for place in [SHIFT, FEET, FEET + 1, HANDS, HANDS + 1, GRIPS, GRIPS + 1] {
            self.0[place].x *= -1.0;
        }
        for angles in [LEAN, CHEST, HEAD, ANKLES, ANKLES + 1] {
            self.0[angles] *= vec3(1.0, -1.0, -1.0);
        }
        self
    }
}

/// The turn that hangs a part along `down`, facing as near to `forward` as it can.
fn hanging(down: Vec3, forward: Vec3) -> Quat {
    let up = -down.normalize();
    let right = forward.cross(up).try_normalize().unwrap_or(Vec3::X);
    Quat::from_mat3(&Mat3::from_cols(right, up.cross(right), up))
}

/// The frames of a two-boned limb and the point where it ends. `hinge` is the axis that it bends round: a limb that
/// hangs straight down bends its middle joint towards `hinge × up`.
fn limb(root: Vec3, target: Vec3, [upper, lower]: [f32; 2], hinge: Vec3, facing: f32) -> ([Frame; 2], Vec3) {
    let reach = root.distance(target).clamp(0.08, upper + lower - 0.001);
    let along = (target - root).normalize();
    let outward = along.cross(hinge).normalize_or(Vec3::Y);
    let hinge = outward.cross(along);
    let to_middle = (upper * upper - lower * lower + reach * reach) / (2.0 * reach);
    let middle = root + along * to_middle + outward * (upper * upper - to_middle * to_middle).max(0.0).sqrt();
    let end = root + along * reach;
    let bone = |origin, to: Vec3| Frame { origin, rotation: hanging(to - origin, (to - origin).cross(hinge) * facing) };
    ([bone(root, middle), bone(middle, end)], end)
}

/// Where every part is in a pose.
pub fn frames(Pose(channels): &Pose) -> Vec<Frame> {
    let pelvis = Frame { origin: PELVIS + channels[SHIFT], rotation: tilt(channels[LEAN]) };
    let chest = joint(pelvis, WAIST - PELVIS, channels[CHEST]);
    let on_chest = |point: Vec3| chest.origin + chest.rotation * (point - WAIST);
    let mut frames = vec![Frame::default(); PART_COUNT];
    let mut place = |part: u8, frame: Frame| frames[usize::from(part)] = frame;
    place(part::ABDOMEN, pelvis);
    place(part::CHEST, chest);
    place(part::HEAD, joint(chest, NECK - WAIST, channels[HEAD]));

    for (side, outward) in [(LEFT, -1.0), (RIGHT, 1.0)] {
        let flip = vec3(outward, 1.0, 1.0);
        let hip = joint(pelvis, HIP * flip - PELVIS, Vec3::ZERO).origin;
        let knee_hinge = pelvis.rotation * vec3(-1.0, outward * 0.12, 0.0);
        let ([thigh, shin], ankle) = limb(hip, channels[FEET + side], LEG, knee_hinge, 1.0);
        let foot = Frame { origin: ankle, rotation: tilt(channels[ANKLES + side]) };
        let toes_flat = if ankle.z < 0.22 { -channels[ANKLES + side].x.max(0.0) } else { 0.0 };
        place(part::THIGHS[side], thigh);
        place(part::SHINS[side], shin);
        place(part::FEET[side], foot);
        place(part::TOES[side], joint(foot, BALL_OF_FOOT, Vec3::X * toes_flat));

        // Elbows point back, down and out, whichever way the arm reaches.
        let reach = (channels[HANDS + side] - SHOULDER * flip).normalize();
        let elbow_hinge = chest.rotation * (vec3(outward * 0.75, -0.6, -0.55).cross(reach) + Vec3::X * 0.15);
        let (shoulder, target) = (on_chest(SHOULDER * flip), on_chest(channels[HANDS + side]));
        let ([upper, forearm], wrist) = limb(shoulder, target, ARM, elbow_hinge, -1.0);
        let grip = chest.rotation * channels[GRIPS + side];
        let loose = (forearm.rotation * Vec3::Y).lerp(chest.rotation * vec3(outward * 0.75, 1.0, -0.5), 0.5);
        let thumb = (grip + loose * (1.0 - grip.length()).max(0.0)).normalize_or(Vec3::Z);
        let fingers = (wrist - forearm.origin).reject_from_normalized(thumb).normalize_or(Vec3::NEG_Z);
        place(part::UPPER_ARMS[side], upper);
        place(part::FOREARMS[side], forearm);
        place(part::HANDS[side], Frame { origin: wrist, rotation: hanging(fingers, thumb) });
    }

    let Vec3 { x: lift, y: ripple, .. } = channels[CLOAK];
    let mut panel = joint(chest, NAPE - WAIST, Vec3::X * (9.0 + lift * 0.5));
    for (part, bend) in part::CLOAK.into_iter().zip([lift * 0.4 + ripple - 5.0, lift * 0.2 - ripple * 1.5, 0.0]) {
        place(part, panel);
        panel = joint(panel, Vec3::NEG_Z * CLOAK_PANEL, Vec3::X * bend);
    }
    frames
}
