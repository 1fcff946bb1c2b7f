//! A queue of clips that play once, and then a cycle of clips that repeats.

use std::{collections::VecDeque, sync::Arc};

use dat::{Absent, Animation, Hook, HookDirection, Keyframe, Library};
use glam::Quat;
use wire::Frame;

use super::table::Link;

/// Seconds over which a pose that was cut short gives way to the next.
const FADE: f32 = 0.12;
/// Bounds the work of one advance, whatever the frame rates.
const MOST_FRAMES: usize = 512;

/// Why a link is being played, from the least to the most worth finishing.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Role {
    Locomotion,
    Gesture,
}

#[derive(Debug)]
struct Clip {
    source: dat::Clip,
    /// Frames a second; negative is backwards.
    rate: f32,
    animation: Result<Arc<Animation>, Absent>,
}

impl Clip {
    fn new(source: &dat::Clip, speed: f32) -> Self {
        Self { source: *source, rate: source.framerate * speed, animation: Err(Absent::Pending) }
    }

    /// The first of its frames in the animation, and how many there are.
    fn span(&self) -> Option<(usize, usize)> {
        let last = self.animation.as_ref().ok()?.frames.len().checked_sub(1)?;
        let low = usize::try_from(self.source.low_frame).unwrap_or(0).min(last);
        let high = usize::try_from(self.source.high_frame).unwrap_or(last).clamp(low, last);
        Some((low, high - low + 1))
    }

    /// The animation, and the index in it of the frame that is played `nth`.
    fn frame(&self, nth: usize) -> Option<(&Arc<Animation>, usize)> {
        let (low, count) = self.span().filter(|(_, count)| nth < *count)?;
        Some((self.animation.as_ref().ok()?, low + if self.rate < 0.0 { count - 1 - nth } else { nth }))
    }
}

#[derive(Debug, Default)]
pub(super) struct Sequence {
    links: VecDeque<(Clip, Role)>,
    /// The clip in front plays first.
    cycle: VecDeque<Clip>,
    /// Frames played of the current clip.
    played: f32,
    /// The frame that was showing at the last cut, and the seconds since.
    fading: Option<(Arc<Animation>, usize, f32)>,
}

/// The frames that a pose is mixed from.
#[derive(Default)]
pub(super) struct Blend<'a> {
    frames: Option<(&'a Keyframe, &'a Keyframe, f32)>,
    fading: Option<(&'a Keyframe, f32)>,
}

impl Blend<'_> {
    pub fn part(&self, part: usize) -> Option<Frame> {
        let mix = |from: &Frame, to: &Frame, amount| Frame {
            origin: from.origin.lerp(to.origin, amount),
            rotation: from.rotation.lerp(to.rotation, amount),
        };
        let old = self.fading.and_then(|(frame, faded)| Some((frame.parts.get(part)?, faded)));
        let Some((this, next, amount)) = self.frames else { return old.map(|(frame, _)| *frame) };
        let this = this.parts.get(part)?;
        let frame = mix(this, next.parts.get(part).unwrap_or(this), amount);
        Some(old.map_or(frame, |(old, faded)| mix(old, &frame, faded)))
    }
}

impl Sequence {
    pub fn queued(&self) -> usize {
        self.links.len()
    }

    pub fn is_gesturing(&self) -> bool {
        self.links.iter().any(|(_, role)| *role == Role::Gesture)
    }

    fn current(&self) -> Option<&Clip> {
        self.links.front().map(|(clip, _)| clip).or(self.cycle.front())
    }

    /// Leaves the current clip, to fade from where it had got to.
    fn cut(&mut self) {
        let showing = self.current().and_then(|clip| clip.frame(self.played as usize));
        let just_cut = self.fading.as_ref().is_some_and(|(.., since)| *since == 0.0);
        if let Some((animation, index)) = showing.filter(|_| !just_cut) {
            self.fading = Some((animation.clone(), index, 0.0));
        }
        self.played = 0.0;
    }

    /// Drops the links at the end of the queue that matter no more than `role`.
    pub fn drop_links(&mut self, role: Role) {
        let keep = self.links.iter().rposition(|(_, link)| *link > role).map_or(0, |last| last + 1);
        if keep == 0 && !self.links.is_empty() {
            self.cut();
        }
        self.links.truncate(keep);
    }

    pub fn queue(&mut self, links: [Link; 4], role: Role) {
        /// A server that sends changes faster than they play must not leave a body far behind.
        const LONGEST: usize = 48;
        if self.links.len() > LONGEST {
            self.drop_links(Role::Gesture);
        }
        for (motion, speed) in links.into_iter().flatten() {
            // A link that stands still would never end.
            for clip in motion.clips.iter().map(|clip| Clip::new(clip, speed)).filter(|clip| clip.rate.abs() > 0.0) {
                if self.links.is_empty() {
                    self.cut();
                }
                self.links.push_back((clip, role));
            }
        }
    }

    pub fn set_cycle(&mut self, clips: &[dat::Clip], speed: f32) {
        if self.links.is_empty() {
            self.cut();
        }
        self.cycle.clear();
        self.cycle.extend(clips.iter().map(|clip| Clip::new(clip, speed)));
    }

    pub fn retime_cycle(&mut self, speed: f32) {
        self.cycle.iter_mut().for_each(|clip| clip.rate = clip.source.framerate * speed);
    }

    /// Returns the root's movement, or `None` if the clip to play has not arrived or the cycle is missing.
    pub fn advance(&mut self, seconds: f32, library: &Library, on_hook: &mut dyn FnMut(&Hook)) -> Option<Frame> {
        for clip in self.links.iter_mut().map(|(clip, _)| clip).chain(&mut self.cycle) {
            if matches!(clip.animation, Err(Absent::Pending)) {
                clip.animation = library.get(clip.source.animation);
            }
        }
        self.links.retain(|(clip, _)| clip.span().is_some() || matches!(clip.animation, Err(Absent::Pending)));

        let (mut root, mut left) = (Frame::default(), seconds);
        for _ in 0..MOST_FRAMES {
            let Some(clip) = self.current() else { break };
            let (animation, index) = clip.frame(self.played as usize)?;
            let (rate, backwards) = (clip.rate.abs(), clip.rate < 0.0);
            let next_frame = self.played.floor() + 1.0;
            let played = (self.played + left * rate).min(next_frame);
            if let Some(step) = animation.root_frames.as_ref().and_then(|frames| frames.get(index)) {
                let share = (played - self.played).copysign(clip.rate);
                root.origin += root.rotation * step.origin * share;
                root.rotation *= Quat::from_scaled_axis(step.rotation.to_scaled_axis() * share);
            }
            if played < next_frame {
                self.played = played;
                break;
            }
            let unheard = if backwards { HookDirection::FORWARD } else { HookDirection::BACKWARD };
            animation.frames[index].hooks.iter().filter(|hook| hook.direction != unheard).for_each(&mut *on_hook);
            left = (left - (played - self.played) / rate).max(0.0);
            let finished = clip.frame(played as usize).is_none();
            self.played = if finished { 0.0 } else { played };
            if finished && self.links.pop_front().is_none() {
                self.cycle.rotate_left(1);
            }
        }
        self.fading =
            self.fading.take().map(|(from, index, since)| (from, index, since + seconds)).filter(|f| f.2 < FADE);
        Some(root)
    }

    /// The pose `ahead` seconds from now, which may fall in the next clip.
    pub fn sample(&self, ahead: f32) -> Blend<'_> {
        let fading = self
            .fading
            .as_ref()
            .map(|(animation, index, since)| (&animation.frames[*index], ((since + ahead) / FADE).min(1.0)));
        let mut clips = self.links.iter().map(|(clip, _)| clip).chain(&self.cycle).chain(&self.cycle);
        let (this, next) = (clips.next(), clips.next());
        let frames = this.and_then(|this| {
            let played = self.played + ahead * this.rate.abs();
            let count = this.span()?.1;
            let keyframe = |nth: usize| {
                let frame = this.frame(nth).or_else(|| next?.frame(nth - count)).or_else(|| this.frame(count - 1));
                frame.map(|(animation, index)| &animation.frames[index])
            };
            Some((keyframe(played as usize)?, keyframe((played as usize).saturating_add(1))?, played.fract()))
        });
        Blend { frames, fading }
    }
}
