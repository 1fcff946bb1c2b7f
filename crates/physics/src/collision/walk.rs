//! Moving over the ground: slopes, steps, walls and edges.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{MOST_PUSHES, Mover, Solid, Support, TOLERANCE, WALKABLE};

/// Rise over run of the steepest walkable slope.
const STEEPEST: f32 = 1.126;
/// Retail lets a sphere that touches a polygon climb onto it from this many times its step height below.
const POLYGON_CLIMB: f32 = 1.5;
/// How far, in radii, a body may walk out over a drop.
const OVERHANG: f32 = 0.5;
/// An obstacle whose normal has less of a level part than this is a ceiling, which cannot be slid along.
const LEAST_WALL: f32 = 0.2;

/// What a place turned out to be like.
enum Fit {
    Stands(Support),
    /// There is nothing to stand on, and the body may fall.
    Drop,
    /// It might do after this level push.
    Push(Vec2),
    Ceiling,
}

/// One step being tried.
#[derive(Clone, Copy)]
struct Stride {
    step: Vec2,
    /// The normal of the ground being left.
    ground: Vec3,
    up: f32,
    down: f32,
    keeps_to_edges: bool,
}

impl Mover<'_> {
    /// Walks a level `offset` from ground with the normal `ground`. Returns the normal of the ground at the end, or
    /// `None` if the body has walked off it, which one that `keeps_to_edges` never does.
    pub fn walk(&mut self, offset: Vec2, mut ground: Vec3, keeps_to_edges: bool) -> Option<Vec3> {
        let steps = self.steps(offset.length());
        for _ in 0..steps {
            let level = offset / steps as f32;
            // Going uphill covers less ground; going downhill covers the same.
            let step = level - ground.xy() * level.dot(ground.xy()).min(0.0);
            let slope_drop = step.dot(ground.xy()).max(0.0) / ground.z;
            let down = (self.figure.step_down + slope_drop).max(step.length() * STEEPEST);
            let stride = Stride { step, ground, up: self.figure.step_up, down, keeps_to_edges };
            self.survey(step.length(), stride.up * POLYGON_CLIMB, down);
            ground = self.stride(stride)?;
        }
        Some(ground)
    }

    /// Finds the cell of a body that has just been put somewhere and, if it `stands`, the ground within a step of it.
    pub fn settle(&mut self, stands: bool) -> Option<Vec3> {
        let (up, down) = (self.figure.step_up, self.figure.step_down);
        self.cell = self.locale.find(self.cell, self.center);
        if !stands {
            return None;
        }
        self.survey(0.0, up * POLYGON_CLIMB, down);
        let stride = Stride { step: Vec2::ZERO, ground: Vec3::Z, up, down, keeps_to_edges: false };
        let Fit::Stands(support) = self.fit(self.center, stride) else { return None };
        self.arrive(self.center.with_z(support.height))?;
        Some(support.normal)
    }

    fn stride(&mut self, mut stride: Stride) -> Option<Vec3> {
        let mut center = self.center + stride.step.extend(0.0);
        for _ in 0..MOST_PUSHES {
            match self.fit(center, stride) {
                Fit::Stands(support) => {
                    return Some(self.arrive(center.with_z(support.height)).map_or(stride.ground, |()| support.normal));
                }
                Fit::Drop => return self.arrive(center).is_none().then_some(stride.ground),
                Fit::Push(push) => center += push.extend(0.0),
                // There may still be room without the climb.
                Fit::Ceiling if stride.up > 0.0 => stride.up = 0.0,
                Fit::Ceiling => break,
            }
            if center.distance(self.center) > stride.step.length() * 1.5 {
                break;
            }
        }
        Some(stride.ground)
    }

    fn fit(&self, center: Vec3, stride: Stride) -> Fit {
        if let Some(push) = self.off_limits(center, false) {
            return Fit::Push(push);
        }
        let lowest = center.z - stride.down;
        let mut top = self.climb(center, stride);
        let mut firm = false;
        if let Some(land) = self.land(center) {
            let Support { height, normal, .. } = land.support;
            let in_reach = height >= lowest && (land.binding || height <= center.z + stride.up);
            let uppermost = top.is_none_or(|top| height > top.height);
            if in_reach && normal.z >= WALKABLE {
                firm = true;
                top = top.filter(|_| !uppermost).or(Some(land.support));
            } else if in_reach && uppermost && land.binding && (stride.keeps_to_edges || height > center.z) {
                return Fit::Push(along_cliff(center.xy() - self.center.xy(), stride.ground, normal));
            }
        }

        if let Some(overlap) = self.deepest(center.with_z(top.map_or(center.z, |top| top.height))) {
            let level = overlap.normal.xy();
            if level.length() < LEAST_WALL {
                return Fit::Ceiling;
            }
            return Fit::Push(level * overlap.depth / level.length_squared());
        }
        if stride.keeps_to_edges && !firm {
            let highest = top.map_or(center.z, |top| top.height.max(center.z)) + stride.step.length() * STEEPEST;
            let supports = self.supports(center).map(|(_, support)| support);
            let inward = supports.filter(|support| (lowest..=highest).contains(&support.height)).map(|s| s.inward);
            let Some(inward) = inward.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared())) else {
                return Fit::Ceiling;
            };
            let too_far = inward.length() - self.figure.feet.radius * OVERHANG;
            if too_far > TOLERANCE {
                // A body that landed further out than this may stay there, but not go further still.
                let before = self.supports(self.center).filter(|(_, support)| rests_on(support, self.center));
                let allowed = before.map(|(_, support)| support.inward.length()).fold(f32::INFINITY, f32::min);
                if top.is_none() || inward.length() > allowed || allowed.is_infinite() {
                    return Fit::Push(inward.normalize_or_zero() * too_far);
                }
            }
        }
        top.map_or(Fit::Drop, Fit::Stands)
    }

    pub(super) fn supports(&self, center: Vec3) -> impl Iterator<Item = (&Solid, Support)> {
        let feet = self.feet(center);
        self.locale.solids().iter().filter_map(move |solid| Some((solid, solid.support(feet)?)))
    }

    /// The highest solid that the feet come to rest on: one no higher than they are, or one they touch and can step
    /// onto. A step up can bring the next stair into touch.
    fn climb(&self, center: Vec3, stride: Stride) -> Option<Support> {
        let (radius, run) = (self.figure.feet.radius, stride.step.length());
        let mut top: Option<Support> = None;
        let mut level = center.z;
        loop {
            let reachable = |(solid, support): &(&Solid, Support)| {
                let slope = support.normal.xy().length() / support.normal.z;
                let rise = support.height - center.z - slope * run - TOLERANCE;
                let step = stride.up * if matches!(solid, Solid::Face(_)) { POLYGON_CLIMB } else { 1.0 };
                support.inward.length() < radius
                    && support.height >= center.z - stride.down
                    && (rise <= 0.0 || rise <= step && solid.overlap(self.feet(center.with_z(level))).is_some())
            };
            let supports = self.supports(center).filter(reachable).map(|(_, support)| support);
            // Where a ramp meets a landing, the landing counts.
            let rank = |support: &Support| support.height + support.normal.z * TOLERANCE;
            top = supports.chain(top).max_by(|a, b| rank(a).total_cmp(&rank(b)));
            match top {
                Some(top) if top.height > level + TOLERANCE => level = top.height,
                _ => return top,
            }
        }
    }
}

pub(super) fn rests_on(support: &Support, center: Vec3) -> bool {
    const SLACK: f32 = 0.02;
    (support.height - center.z).abs() < SLACK
}

/// The push that turns `step` along the crease between walkable ground and a slope that is not.
fn along_cliff(step: Vec2, ground: Vec3, cliff: Vec3) -> Vec2 {
    let across = ground.cross(cliff).xy().normalize_or_zero().perp();
    let inward = step.dot(across);
    // A hair more, to end clear of the crease.
    -across * (inward + TOLERANCE.copysign(inward))
}
