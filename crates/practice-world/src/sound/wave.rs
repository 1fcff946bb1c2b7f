//! Every sample, and its recipe.

use dat::RecordSet;
use wire::DataId;

use super::synth::{Span, synth};

/// A constant sound lasts this many seconds, and is started again `BED_OVERLAP` before its end.
pub(super) const BED_LENGTH: f32 = 7.0;
pub(super) const BED_OVERLAP: f32 = 2.0;
const FIRST_ID: u32 = 0x0A00_1000;

macro_rules! waves {
    ($($name:ident = $recipe:expr;)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only numbers the constants")]
        enum Number { $($name),* }

        $(pub const $name: DataId = DataId(FIRST_ID + Number::$name as u32);)*

        pub(super) fn generate(set: &mut RecordSet) {
            $(set.add(&$recipe.wave($name));)*
        }
    };
}

waves! {
    STEP = synth().thud(0.0, 0.09, 95.0).noise(Span(0.01, 0.12, 0.2), [1500.0, 900.0], 1.2, 0.2);
    OTHER_STEP = synth().thud(0.0, 0.08, 110.0).noise(Span(0.02, 0.1, 0.2), [1900.0, 1100.0], 1.2, 0.2);
    STOMP = synth().thud(0.0, 0.35, 60.0);
    SWOOSH = synth().noise(Span(0.0, 0.3, 0.4), [500.0, 2200.0], 0.4, 1.0);
    HEAVY_SWOOSH = synth().noise(Span(0.0, 0.4, 0.45), [250.0, 1200.0], 0.4, 1.0);
    HIT = synth().thud(0.0, 0.18, 140.0).noise(Span::struck(0.0, 0.07), [2500.0, 1200.0], 1.0, 0.6);
    CLANG = synth().bell(0.0, 0.4, 1130.0, 0.5).bell(0.0, 0.25, 1710.0, 0.3).thud(0.0, 0.08, 220.0);
    TWANG = synth().voice(Span::struck(0.0, 0.25), [170.0, 140.0], 500.0, 0.0).noise(Span(0.02, 0.25, 0.2), [3000.0, 1500.0], 0.4, 0.2);
    GRUNT = synth().voice(Span(0.0, 0.25, 0.15), [150.0, 105.0], 560.0, 0.3);
    GROAN = synth().voice(Span(0.0, 0.9, 0.12), [170.0, 75.0], 640.0, 0.4);
    GROWL = synth().voice(Span(0.0, 0.6, 0.3), [65.0, 85.0], 380.0, 1.5);
    YELP = synth().voice(Span(0.0, 0.28, 0.15), [380.0, 210.0], 850.0, 0.4);
    HOWL = synth().voice(Span(0.0, 1.1, 0.15), [290.0, 90.0], 620.0, 0.7);
    CHITTER = synth().repeat(7, |synth, tick| synth.noise(Span::struck(tick * 0.045, 0.04), [2600.0 + tick * 90.0; 2], 0.1, 1.0));
    HISS = synth().noise(Span(0.0, 0.7, 0.1), [3600.0, 1200.0], 0.3, 1.0);
    GRIND = synth().voice(Span(0.0, 0.7, 0.3), [32.0, 44.0], 210.0, 2.5).noise(Span(0.0, 0.7, 0.3), [500.0, 300.0], 1.0, 0.3);
    CRUMBLE = synth().repeat(6, |synth, stone| synth.thud(stone * stone * 0.025, 0.3, 70.0 + stone * 23.0));
    CREAK = synth().voice(Span(0.0, 0.7, 0.4), [38.0, 75.0], 950.0, 0.2).tone(Span::struck(0.0, 0.05), [260.0, 150.0], 0.2);
    SLAM = synth().thud(0.0, 0.3, 85.0).bell(0.06, 0.08, 1500.0, 0.15);
    RATTLE = synth().repeat(3, |synth, shake| synth.thud(shake * 0.09, 0.06, 240.0).bell(shake * 0.09, 0.07, 1400.0, 0.3));
    RUSTLE = synth().noise(Span(0.0, 0.14, 0.3), [1200.0, 2600.0], 1.2, 1.0).noise(Span(0.09, 0.15, 0.3), [2200.0, 900.0], 1.2, 0.7);
    DROP = synth().thud(0.0, 0.12, 170.0).thud(0.11, 0.06, 210.0);
    GULP = synth().repeat(3, |synth, gulp| synth.tone(Span(gulp * 0.22, 0.14, 0.3), [170.0, 390.0 + gulp * 30.0], 1.0));
    CRUNCH = synth().repeat(3, |synth, bite| synth.noise(Span::struck(bite * 0.2, 0.13), [2400.0, 800.0], 1.0, 1.0));
    CAST = synth().noise(Span(0.0, 0.8, 0.6), [400.0, 3000.0], 0.08, 0.5).tone(Span(0.0, 0.8, 0.6), [220.0, 660.0], 0.3);
    LAUNCH = synth().noise(Span(0.0, 0.6, 0.1), [2200.0, 350.0], 0.6, 1.0).tone(Span::struck(0.0, 0.4), [420.0, 110.0], 0.5);
    EXPLODE = synth().noise(Span::struck(0.0, 1.0), [700.0, 70.0], 1.2, 1.5).thud(0.0, 0.5, 75.0);
    FIZZLE = synth().noise(Span(0.0, 0.5, 0.05), [4000.0, 700.0], 0.5, 0.6).tone(Span::struck(0.0, 0.4), [330.0, 120.0], 0.4);
    HEAL = synth().chime(0.1, 0.8, &[3, 7, 10]);
    BUFF = synth().chime(0.07, 0.6, &[0, 7, 12, 19]);
    DEBUFF = synth().chime(0.11, 0.7, &[0, -4, -11]);
    FANFARE = synth().chime(0.13, 1.2, &[-2, 3, 7, 10, 15]);
    HUM = synth().repeat(3, |synth, note| synth.tone(Span(0.0, 1.8, 0.35), [147.0 * (note + 2.0) / 2.0 + note; 2], 0.4));
    PORTAL_ENTER = synth().noise(Span(0.0, 1.6, 0.55), [150.0, 2400.0], 0.15, 0.8).tone(Span(0.0, 1.6, 0.55), [70.0, 280.0], 0.3);
    PORTAL_EXIT = synth().noise(Span(0.0, 1.3, 0.15), [2200.0, 150.0], 0.15, 0.8).tone(Span(0.0, 1.3, 0.15), [280.0, 70.0], 0.3);
    CLICK = synth().tone(Span::struck(0.0, 0.04), [900.0, 600.0], 1.0).noise(Span::struck(0.0, 0.015), [3000.0; 2], 1.0, 0.3);
    PING = synth().bell(0.0, 0.25, 880.0, 1.0);
    REFUSAL = synth().repeat(2, |synth, beat| synth.voice(Span(beat * 0.12, 0.13, 0.1), [131.0 - beat * 21.0; 2], 400.0, 0.0));
    WIND = synth().bed(BED_LENGTH, BED_OVERLAP, [220.0, 480.0], 2.0);
    SURF = synth().bed(BED_LENGTH, BED_OVERLAP, [300.0, 1700.0], 1.0);
    WARBLE = synth().repeat(5, |synth, note| synth.tone(Span(note * 0.11, 0.09, 0.4), [2700.0 + note % 2.0 * 500.0, 3600.0], 1.0));
    WHISTLE = synth().tone(Span(0.0, 0.35, 0.4), [2500.0, 2600.0], 1.0).tone(Span(0.38, 0.5, 0.3), [2150.0, 2000.0], 1.0);
    GULL = synth().repeat(3, |synth, cry| synth.voice(Span(cry * 0.33, 0.32, 0.25), [1050.0 - cry * 50.0, 720.0], 1900.0, 0.05));
    CRICKET = synth().repeat(12, |synth, rub| synth.tone(Span(rub * 0.035 + (rub / 4.0).floor() * 0.25, 0.03, 0.4), [4300.0; 2], 1.0));
}
