//! Repeatable randomness as a function of place. Given a period, each pattern tiles.

use glam::{IVec2, Vec2};

/// A number from 0 up to 1 that depends on nothing but its arguments.
pub fn hash(x: i32, y: i32, seed: u32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    bits = bits.wrapping_add(seed.wrapping_mul(0xC2B2_AE3D));
    bits = (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297A_2D39);
    ((bits ^ bits >> 15) >> 8) as f32 / (1 << 24) as f32
}

/// 0 at `from`, 1 at `to`, and eased between.
pub fn ease(from: f32, to: f32, at: f32) -> f32 {
    let t = ((at - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

pub fn mix(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// Smooth noise from 0 to 1 with `period` features across the unit square.
pub fn cloud(at: Vec2, period: i32, seed: u32) -> f32 {
    let at = at * period as f32;
    let (x, y) = (at.x.floor() as i32, at.y.floor() as i32);
    let corner = |dx: i32, dy: i32| hash((x + dx).rem_euclid(period), (y + dy).rem_euclid(period), seed);
    let (across, down) = (ease(0.0, 1.0, at.x - x as f32), ease(0.0, 1.0, at.y - y as f32));
    mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across), down)
}

/// Where a point lies in a crazy paving.
pub struct Facet {
    /// From 0 to 1, the same all over one facet.
    pub lot: f32,
    /// From the facet's centre, in facet widths.
    pub offset: Vec2,
    /// The distance to the nearest joint, roughly, in facet widths.
    pub margin: f32,
}

pub fn facet(at: Vec2, period: i32, seed: u32) -> Facet {
    let (x, y) = (at.x * period as f32, at.y * period as f32);
    let (mut nearest, mut second) = (f32::MAX, f32::MAX);
    let (mut owner, mut offset) = (IVec2::ZERO, Vec2::ZERO);
    for neighbour in 0..9 {
        let (column, row) = (x.floor() as i32 + neighbour % 3 - 1, y.floor() as i32 + neighbour / 3 - 1);
        let (i, j) = (column.rem_euclid(period), row.rem_euclid(period));
        let jitter = hash(i, j, seed);
        let dx = x - (column as f32 + 0.12 + 0.76 * jitter);
        let dy = y - (row as f32 + 0.12 + 0.76 * (jitter * 4096.0).fract());
        let distance = dx * dx + dy * dy;
        second = second.min(distance.max(nearest));
        if distance < nearest {
            (nearest, owner, offset) = (distance, IVec2::new(i, j), Vec2::new(dx, dy));
        }
    }
    Facet { lot: hash(owner.x, owner.y, seed + 1), offset, margin: (second.sqrt() - nearest.sqrt()) / 2.0 }
}

/// Where a point lies in a bond of blocks, each row set half a block along from the last.
pub struct Course {
    pub lot: f32,
    /// From 0 to 1 across and down the block.
    pub within: Vec2,
}

pub fn course(at: Vec2, columns: i32, rows: i32, seed: u32) -> Course {
    let row = (at.y * rows as f32).floor();
    let along = at.x * columns as f32 + row * 0.5;
    Course {
        lot: hash((along.floor() as i32).rem_euclid(columns), row as i32, seed),
        within: Vec2::new(along.fract(), at.y * rows as f32 - row),
    }
}
