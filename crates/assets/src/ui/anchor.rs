//! How an element follows its parent's size.
//!
//! Whatever its mode, an edge lies at a share of the parent's length plus an offset. CSS can say that, so the page
//! needs no script to lay a window out again.

use wire::Wire;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Wire)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// The modes of an element's two edges along one axis, as the dats number them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Wire)]
pub struct Anchor {
    pub near: u8,
    pub far: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Wire)]
pub struct Anchors {
    pub across: Anchor,
    pub down: Anchor,
}

/// A distance of `share` times the parent's length, plus `offset` pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    pub share: f64,
    pub offset: f64,
}

impl Length {
    fn within(self, parent: i32) -> i32 {
        // The nudge keeps a share such as 1/3 from truncating a pixel short.
        (self.share * f64::from(parent) + self.offset + 1e-6).floor() as i32
    }

    pub fn minus(self, other: Self) -> Self {
        Self { share: self.share - other.share, offset: self.offset - other.offset }
    }
}

impl Anchor {
    /// Keeps its distance from the parent's edge on the same side.
    const OWN_SIDE: u8 = 1;
    const OTHER_SIDE: u8 = 2;
    const CENTRED: u8 = 3;
    const SCALED: u8 = 4;

    pub const NEAR: Self = Self { near: Self::OWN_SIDE, far: Self::OTHER_SIDE };
    pub const FAR: Self = Self { near: Self::OTHER_SIDE, far: Self::OWN_SIDE };
    pub const STRETCH: Self = Self { near: Self::OWN_SIDE, far: Self::OWN_SIDE };

    /// The near and far edges of something authored at `start`, `length` long, in a parent `parent` long.
    pub fn edges(self, start: i32, length: i32, parent: i32) -> [Length; 2] {
        let (start, length, parent) = (f64::from(start), f64::from(length), f64::from(parent));
        let half = (length / 2.0).floor();
        let edge = |mode, at: f64, follows, from_middle| match mode {
            _ if mode == follows => Length { share: 1.0, offset: at - parent },
            Self::CENTRED => Length { share: 0.5, offset: from_middle },
            Self::SCALED if parent > 0.0 => Length { share: at / parent, offset: 0.0 },
            _ => Length { share: 0.0, offset: at },
        };
        [edge(self.near, start, Self::OTHER_SIDE, -half), edge(self.far, start + length, Self::OWN_SIDE, length - half)]
    }

    fn follow(self, start: i32, length: i32, from: i32, to: i32) -> (i32, i32) {
        let [near, far] = self.edges(start, length, from).map(|edge| edge.within(to));
        (near, far.saturating_sub(near))
    }
}

impl Anchors {
    pub const STRETCH: Self = Self { across: Anchor::STRETCH, down: Anchor::STRETCH };

    /// Where `rect` goes when its parent changes from one size to another.
    pub fn follow(self, rect: Rect, from: Rect, to: Rect) -> Rect {
        let (x, width) = self.across.follow(rect.x, rect.width, from.width, to.width);
        let (y, height) = self.down.follow(rect.y, rect.height, from.height, to.height);
        Rect { x, y, width, height }
    }
}
