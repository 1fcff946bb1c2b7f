//! Keeps the picture of a body smooth, though the body itself moves in ticks and jumps to each correction.

use glam::{Quat, Vec3};
use wire::Frame;

/// The share of a correction that is still to be shown after each tick.
const LINGER: f32 = 0.8;

/// How the picture differs from the body, at the start of a tick and at its end, in the world's frame.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trail {
    from: Frame,
    to: Frame,
}

impl Trail {
    pub fn apply(&self, frame: Frame, phase: f32) -> Frame {
        Frame {
            origin: frame.origin + self.from.origin.lerp(self.to.origin, phase),
            rotation: self.from.rotation.lerp(self.to.rotation, phase) * frame.rotation,
        }
    }

    /// Begins a tick.
    pub fn advance(&mut self) {
        const UNSEEN: f32 = 1e-4;
        self.from = self.to;
        self.to = match self.to.origin.length() < UNSEEN && self.to.rotation.xyz().length() < UNSEEN {
            true => Frame::default(),
            false => Frame { origin: self.to.origin * LINGER, rotation: Quat::IDENTITY.lerp(self.to.rotation, LINGER) },
        };
    }

    /// Spreads a move over this tick.
    pub fn follow(&mut self, moved: Vec3, turned: Quat) {
        self.from = undo(self.from, moved, turned);
    }

    /// Spreads a move over the next several ticks.
    pub fn absorb(self, moved: Vec3, turned: Quat) -> Self {
        Self { from: undo(self.from, moved, turned), to: undo(self.to, moved, turned) }
    }

    /// Spreads part of a move that was followed over the next several ticks.
    pub fn delay(&mut self, moved: Vec3) {
        self.to.origin -= moved;
    }
}

fn undo(difference: Frame, moved: Vec3, turned: Quat) -> Frame {
    Frame { origin: difference.origin - moved, rotation: (difference.rotation * turned.inverse()).normalize() }
}
