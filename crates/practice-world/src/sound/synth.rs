//! A small synthesiser: sounds are sums of swept tones and filtered noise.

use std::f32::consts::{PI, TAU};

use dat::Wave;
use wire::{DataId, Wire};

const RATE: u32 = 16_000;
const PEAK: f32 = 0.8;

/// When a layer starts and how long it lasts, in seconds, and the share of that time for which it rises.
#[derive(Clone, Copy)]
pub struct Span(pub f32, pub f32, pub f32);

impl Span {
    /// Starts at once and dies away.
    pub const fn struck(start: f32, length: f32) -> Self {
        Self(start, length, 0.003 / length)
    }

    fn level(self, progress: f32) -> f32 {
        let rise = self.2;
        if progress < rise {
            (progress / rise * PI / 2.0).sin().powi(2)
        } else {
            ((1.0 - progress) / (1.0 - rise)).powi(3)
        }
    }
}

/// A frequency that glides from the first to the second, in hertz.
pub type Sweep = [f32; 2];

fn glide([from, to]: Sweep, progress: f32) -> f32 {
    from + (to - from) * progress
}

/// Passes what is near a frequency: the less damping, the narrower.
#[derive(Default)]
struct Resonator {
    low: f32,
    band: f32,
}

impl Resonator {
    fn pass(&mut self, input: f32, hertz: f32, damping: f32) -> f32 {
        // Two half steps keep it stable up to the top of the range.
        let step = PI * hertz / RATE as f32;
        for _ in 0..2 {
            self.low += step * self.band;
            self.band += step * (input - self.low - damping * self.band);
        }
        self.band * damping.sqrt()
    }
}

pub struct Synth {
    samples: Vec<f32>,
    random: fastrand::Rng,
}

pub fn synth() -> Synth {
    Synth { samples: Vec::new(), random: fastrand::Rng::with_seed(1) }
}

impl Synth {
    fn layer(mut self, span: Span, gain: f32, mut next: impl FnMut(f32, &mut fastrand::Rng) -> f32) -> Self {
        let [start, length] = [span.0, span.1].map(|seconds| (seconds * RATE as f32) as usize);
        self.samples.resize(self.samples.len().max(start + length), 0.0);
        for (index, sample) in self.samples[start..start + length].iter_mut().enumerate() {
            let progress = index as f32 / length as f32;
            *sample += gain * span.level(progress) * next(progress, &mut self.random);
        }
        self
    }

    pub fn tone(self, span: Span, pitch: Sweep, gain: f32) -> Self {
        let mut phase = 0.0;
        self.layer(span, gain, |progress, _| {
            phase = (phase + glide(pitch, progress) / RATE as f32).fract();
            (phase * TAU).sin()
        })
    }

    pub fn noise(self, span: Span, centre: Sweep, damping: f32, gain: f32) -> Self {
        let mut filter = Resonator::default();
        self.layer(span, gain * 3.0, |progress, random| {
            filter.pass(random.f32() * 2.0 - 1.0, glide(centre, progress), damping)
        })
    }

    /// A buzz through a throat that rings at `vowel`. Low pitches creak, and `rough` ones growl.
    pub fn voice(self, span: Span, pitch: Sweep, vowel: f32, rough: f32) -> Self {
        let (mut phase, mut throat, mut mouth) = (0.0, Resonator::default(), Resonator::default());
        self.layer(span, 1.0, |progress, random| {
            let jitter = 1.0 + rough * (random.f32() * 2.0 - 1.0) * 4.0;
            phase = (phase + glide(pitch, progress) * jitter / RATE as f32).rem_euclid(1.0);
            let buzz = phase * 2.0 - 1.0;
            throat.pass(buzz, vowel, 0.25) + 0.5 * mouth.pass(buzz, vowel * 2.1, 0.2)
        })
    }

    /// Struck metal, whose overtones are out of tune and die first.
    pub fn bell(self, start: f32, length: f32, hertz: f32, gain: f32) -> Self {
        let overtones = [(1.0, 1.0), (2.0, 0.45), (2.76, 0.3)];
        overtones.into_iter().fold(self, |synth, (ratio, share)| {
            synth.tone(Span::struck(start, length * f32::sqrt(share)), [hertz * ratio; 2], gain * share)
        })
    }

    /// Bells in a row, each so many semitones from concert A.
    pub fn chime(self, gap: f32, length: f32, notes: &[i8]) -> Self {
        notes.iter().enumerate().fold(self, |synth, (index, &note)| {
            synth.bell(index as f32 * gap, length, 440.0 * (f32::from(note) / 12.0).exp2(), 0.5)
        })
    }

    pub fn thud(self, start: f32, length: f32, hertz: f32) -> Self {
        let knock = self.tone(Span::struck(start, length), [hertz, hertz * 0.55], 1.0);
        knock.noise(Span::struck(start, length * 0.5), [hertz * 7.0, hertz * 3.0], 1.0, 0.7)
    }

    pub fn repeat(self, times: u8, add: impl Fn(Self, f32) -> Self) -> Self {
        (0..times).fold(self, |synth, index| add(synth, index.into()))
    }

    /// Noise of even loudness that swells and fades over `overlap` seconds at each end, to be played over and over.
    pub fn bed(mut self, length: f32, overlap: f32, centre: Sweep, swells: f32) -> Self {
        let (mut filter, mut dull, count) = (Resonator::default(), 0.0, (length * RATE as f32) as usize);
        self.samples = (0..count)
            .map(|index| {
                let time = index as f32 / RATE as f32;
                let swell = (time / length * swells * PI).sin().powi(2);
                let edge = ((time.min(length - time) / overlap).min(1.0) * PI / 2.0).sin();
                dull += (filter.pass(self.random.f32() * 2.0 - 1.0, glide(centre, swell), 0.9) - dull) * 0.3;
                dull * edge * (0.55 + 0.45 * swell)
            })
            .collect();
        self
    }

    /// As 16-bit mono PCM, brought to one peak level.
    pub fn wave(&self, id: DataId) -> Wave {
        const PCM: u16 = 1;
        let peak = self.samples.iter().fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()));
        let data =
            self.samples.iter().flat_map(|sample| ((sample / peak * PEAK * f32::from(i16::MAX)) as i16).to_le_bytes());
        let (channels, block, bits, extra) = (1_u16, 2_u16, 16_u16, 0_u16);
        let header =
            ([PCM, channels], [RATE, RATE * u32::from(block)], [block, bits, extra]).to_bytes().unwrap_or_default();
        Wave { id, header, data: data.collect(), ..Wave::default() }
    }
}
