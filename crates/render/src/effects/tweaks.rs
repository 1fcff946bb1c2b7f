//! What hooks have changed in the way an object's parts are drawn.

use dat::Ramp;
use glam::Vec2;

use crate::list::Style;

#[derive(Clone, Copy)]
pub enum Change {
    Translucency(Ramp),
    Luminosity(Ramp),
    Diffuse(Ramp),
    /// In texture widths a second.
    Scroll(Vec2),
}

struct Tweak {
    /// `None` for all.
    part: Option<u32>,
    change: Change,
    since: f64,
}

#[derive(Default)]
pub struct Tweaks(Vec<Tweak>);

pub fn ramp_at(ramp: Ramp, seconds: f64) -> f32 {
    let progress = if ramp.time > 0.0 { (seconds as f32 / ramp.time).clamp(0.0, 1.0) } else { 1.0 };
    ramp.start + (ramp.end - ramp.start) * progress
}

impl Tweaks {
    pub fn set(&mut self, part: Option<u32>, change: Change, since: f64) {
        let same_kind = |old: &Tweak| std::mem::discriminant(&old.change) == std::mem::discriminant(&change);
        self.0.retain(|old| !(same_kind(old) && (part.is_none() || old.part == part)));
        self.0.push(Tweak { part, change, since });
    }

    pub fn style(&self, part: usize, base: &Style, now: f64) -> Style {
        let mut style = *base;
        for tweak in self.0.iter().filter(|tweak| tweak.part.is_none_or(|only| only as usize == part)) {
            let seconds = now - tweak.since;
            match tweak.change {
                // An object never becomes more solid than the server made it.
                Change::Translucency(ramp) => style.opacity = base.opacity.min(1.0 - ramp_at(ramp, seconds)),
                Change::Luminosity(ramp) => style.luminosity = ramp_at(ramp, seconds),
                Change::Diffuse(ramp) => style.diffuse = ramp_at(ramp, seconds),
                Change::Scroll(speed) => style.scroll = super::scroll(speed, now),
            }
        }
        style
    }
}
