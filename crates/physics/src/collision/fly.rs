//! Moving through the air: jumps, falls, slides down steep slopes, and missiles.

use glam::Vec3;

use super::{MOST_PUSHES, Mover, Overlap, Support, TOLERANCE, WALKABLE, walk::rests_on};

/// How a flight through one tick went.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flight {
    /// The normal of the last thing struck.
    pub struck: Option<Vec3>,
    /// The normal of the ground that it ended on.
    pub landed: Option<Vec3>,
}

impl Mover<'_> {
    /// A missile stops at the first thing it strikes, and may cross deep water. Anything else slides on until it lands.
    pub fn fly(&mut self, offset: Vec3, missile: bool) -> Flight {
        let steps = self.steps(offset.length());
        let mut step = offset / steps as f32;
        let mut flight = Flight::default();
        for _ in 0..steps {
            self.survey(step.length(), self.figure.feet.radius, 0.0);
            let Some((center, struck)) = self.glide(step, missile).filter(|(center, _)| self.arrive(*center).is_some())
            else {
                return Flight { struck: Some(-step.normalize_or(Vec3::NEG_Z)), landed: None };
            };
            let Some(normal) = struck else { continue };
            flight = Flight { struck, landed: self.resting(center).filter(|ground| step.dot(*ground) <= 0.0) };
            if missile || flight.landed.is_some() {
                break;
            }
            step -= normal * step.dot(normal).min(0.0);
        }
        flight
    }

    /// Where one step ends, and the normal of what it struck.
    fn glide(&self, step: Vec3, missile: bool) -> Option<(Vec3, Option<Vec3>)> {
        let mut center = self.center + step;
        let mut struck = None;
        if let Some(floor) = self.floor_struck(center, step) {
            let raised = center.with_z(floor.height);
            if self.deepest(raised).is_none_or(|overlap| overlap.normal.z > -WALKABLE) {
                (center, struck) = (raised, Some(floor.normal));
            }
        }
        for _ in 0..MOST_PUSHES {
            let border = self.off_limits(center, missile).map(|push| push.extend(0.0));
            let border = border.map(|push| Overlap { normal: push.normalize_or_zero(), depth: push.length() });
            let Some(overlap) = border.or_else(|| self.buried(center)).or_else(|| self.deepest(center)) else {
                return Some((center, struck));
            };
            center += overlap.normal * overlap.depth;
            struck = Some(overlap.normal);
        }
        None
    }

    /// The highest walkable solid that the feet have come down into.
    fn floor_struck(&self, center: Vec3, step: Vec3) -> Option<Support> {
        let feet = self.feet(center);
        let struck = self.supports(center).filter(|(solid, support)| {
            support.height - center.z <= feet.radius && step.dot(support.normal) < 0.0 && solid.overlap(feet).is_some()
        });
        struck.map(|(_, support)| support).max_by(|a, b| a.height.total_cmp(&b.height))
    }

    /// The way out of the land: straight up where it is walkable, so that a landing does not skid.
    fn buried(&self, center: Vec3) -> Option<Overlap> {
        let land = self.land(center)?;
        let (normal, depth) = (land.support.normal, land.support.height - center.z);
        let counts = depth > TOLERANCE && (land.binding || depth <= self.figure.feet.radius);
        counts.then_some(match normal.z >= WALKABLE {
            true => Overlap { normal: Vec3::Z, depth },
            false => Overlap { normal, depth: depth * normal.z },
        })
    }

    fn resting(&self, center: Vec3) -> Option<Vec3> {
        let supports = self.supports(center).map(|(_, support)| support).chain(self.land(center).map(|l| l.support));
        let mut beneath = supports.filter(|s| s.normal.z >= WALKABLE && s.inward.length() < self.figure.feet.radius);
        beneath.find(|support| rests_on(support, center)).map(|support| support.normal)
    }
}
