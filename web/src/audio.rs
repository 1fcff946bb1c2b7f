//! Plays sounds through Web Audio. [`Soundscape`] decides what is heard; this loads samples and starts them.

use std::cell::RefCell;

use assets::sound::{Bus, Choice, Ears, PATIENCE, Play, Sample, Soundscape};
use dat::{HookKind, Record, Setup, Wave};
use game::{Event, Game, Phase};
use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Uint8Array;
use leptos::ev;
use leptos::prelude::*;
use protocol::{Environment, Sound};
use rustc_hash::FxHashMap;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioBuffer, AudioContext, AudioContextState, AudioScheduledSourceNode, GainNode};
use wire::{DataId, ObjectId, Position};

use crate::client;
use crate::settings::Setting;

/// From 0 to 1.
pub const MASTER_VOLUME: Setting<f32> = Setting::new("volume", 1.0);
/// In the order of [`Bus`], with their names for the player.
pub const VOLUMES: [(&str, Setting<f32>); 3] = [
    ("Effects", Setting::new("volume-effects", 1.0)),
    ("Ambience", Setting::new("volume-ambience", 1.0)),
    ("Interface", Setting::new("volume-interface", 1.0)),
];

const MAX_VOICES: usize = 24;
/// Decoded, a second of sound takes about 200 kB.
const MAX_KEPT_SECONDS: f64 = 150.0;

struct Audio {
    context: AudioContext,
    buses: Vec<GainNode>,
    soundscape: Soundscape,
    samples: FxHashMap<DataId, Slot>,
    voices: Vec<Voice>,
}

enum Slot {
    /// With the latest wish to play it, and when that was.
    Loading(Option<(Play, f64)>),
    Ready {
        buffer: AudioBuffer,
        last_played: f64,
    },
    Missing,
}

struct Voice {
    source: AudioScheduledSourceNode,
    gain: f32,
    ends: f64,
}

thread_local! {
    /// `None` until the player's first key or click, before which a browser plays nothing.
    static AUDIO: RefCell<Option<Audio>> = const { RefCell::new(None) };
}

fn with(act: impl FnOnce(&mut Audio)) {
    AUDIO.with_borrow_mut(|audio| audio.as_mut().map(act));
}

/// Called once, by the root of the page.
pub fn start() {
    let started = Trigger::new();
    for gesture in ["pointerup", "keydown"] {
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&window(), gesture, options, move |_| {
            if AUDIO.with_borrow(Option::is_none) {
                AUDIO.set(Audio::new().ok());
                started.notify();
            }
            with(|audio| drop((!audio.is_running()).then(|| audio.context.resume())));
        })
        .forget();
    }
    window_event_listener(ev::pointerdown, |event| {
        if event_target::<web_sys::Element>(&event).closest("button:enabled").is_ok_and(|button| button.is_some()) {
            interface(Sound::UI_BUTTON_PRESS);
        }
    });
    Effect::new(move || {
        started.track();
        let levels = VOLUMES.map(|(_, volume)| (MASTER_VOLUME.get() * volume.get()).clamp(0.0, 1.0));
        with(|audio| audio.buses.iter().zip(levels).for_each(|(bus, level)| bus.gain().set_value(level)));
    });
    let phase = std::cell::Cell::new(Phase::Login);
    client::listen(move |event| match *event {
        Event::Sound { id, sound, volume } => {
            let (table, place) = client::read(|game| (table_of(game, id), game.movement().position(id)));
            // What has no place is in the player's own packs.
            cue(Choice::FromTable { table, kind: sound.0, volume: Some(volume.get()) }, Bus::Effects, place);
        }
        Event::Environment(change) => called_up(change).into_iter().for_each(interface),
        Event::Cleared => with(Audio::silence),
        Event::Phase => match (phase.replace(client::read(Game::phase)), phase.get()) {
            (Phase::World, Phase::Portal) => {
                with(Audio::silence);
                interface(Sound::UI_ENTER_PORTAL);
            }
            (Phase::Portal, Phase::World) => interface(Sound::UI_EXIT_PORTAL),
            _ => {}
        },
        _ => {}
    });
}

pub fn interface(sound: Sound) {
    cue(Choice::Interface { kind: sound.0 }, Bus::Interface, None);
}

/// A step of a layout's media, which names a wave or a sound table.
pub fn from_layout(file: DataId, kind: u32) {
    let in_table = Choice::FromTable { table: file, kind, volume: None };
    cue(if Wave::holds(file.0) { Choice::wave(file) } else { in_table }, Bus::Interface, None);
}

/// Plays a hook, if it is a sound. One that belongs to no object has no sound table.
pub fn hook(game: &Game, hook: &HookKind, object: Option<ObjectId>, place: Position) {
    let table = object.map(|id| table_of(game, id)).unwrap_or_default();
    Choice::of_hook(hook, table).inspect(|&choice| cue(choice, Bus::Effects, Some(place)));
}

fn cue(choice: Choice, bus: Bus, place: Option<Position>) {
    with(|audio| audio.soundscape.cue(browser::now(), choice, bus, place));
}

/// Starts what is due. It is called for each frame that is drawn, so a hidden tab falls silent.
pub fn advance(ears: Option<Ears>) {
    with(|audio| {
        let (now, mut plays) = (browser::now(), Vec::new());
        audio.soundscape.listen_from(ears);
        audio.soundscape.advance(now, client::data().library(), |play| plays.push(play));
        plays.into_iter().for_each(|play| audio.play(play, now));
    });
}

fn table_of(game: &Game, id: ObjectId) -> DataId {
    let Some(physics) = game.object(id).map(|object| &object.physics) else { return DataId::NONE };
    let default = || Some(game.library().get::<Setup>(physics.setup?).ok()?.default_sound_table);
    physics.sound_table.or_else(default).unwrap_or_default()
}

/// The sounds that an administrator can call up are two runs of the interface's.
fn called_up(change: Environment) -> Option<Sound> {
    let runs = [
        (Environment::ROAR_SOUND..=Environment::LOST_SOULS_SOUND, Sound::UI_ROAR),
        (Environment::SQUEAL_SOUND..=Environment::THUNDER6_SOUND, Sound::UI_SQUEAL),
    ];
    runs.into_iter()
        .find(|(run, _)| run.contains(&change))
        .map(|(run, first)| Sound(first.0 + change.0 - run.start().0))
}

impl Audio {
    fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let bus =
            |_| context.create_gain().and_then(|bus| bus.connect_with_audio_node(&context.destination()).map(|_| bus));
        let buses = VOLUMES.iter().map(bus).collect::<Result<_, _>>()?;
        let soundscape = Soundscape::new(js_sys::Date::now() as u64);
        Ok(Self { context, buses, soundscape, samples: FxHashMap::default(), voices: Vec::new() })
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    fn play(&mut self, play: Play, now: f64) {
        // A muted sound is not even fetched.
        if !self.is_running() || self.buses[play.bus as usize].gain().value() == 0.0 {
            return;
        }
        let slot = self.samples.entry(play.wave).or_insert_with(|| {
            spawn_local(load(self.context.clone(), play.wave));
            Slot::Loading(None)
        });
        match slot {
            Slot::Loading(wish) => *wish = Some((play, now)),
            // A layout may ask for the click that every button makes anyway.
            Slot::Ready { last_played, .. } if play.bus == Bus::Interface && *last_played == now => {}
            Slot::Ready { buffer, last_played } => {
                *last_played = now;
                let buffer = buffer.clone();
                if let Err(thrown) = self.start_voice(&buffer, play, now) {
                    log::warn!("cannot play {}: {}", play.wave, browser::describe(&thrown));
                }
            }
            Slot::Missing => {}
        }
    }

    /// When every voice is taken, the faintest gives way.
    fn start_voice(&mut self, buffer: &AudioBuffer, play: Play, now: f64) -> Result<(), JsValue> {
        self.voices.retain(|voice| voice.ends > now);
        if self.voices.len() >= MAX_VOICES {
            let fainter = self.voices.iter().enumerate().filter(|(_, voice)| voice.gain < play.mix.gain);
            let Some((faintest, _)) = fainter.min_by(|a, b| a.1.gain.total_cmp(&b.1.gain)) else { return Ok(()) };
            self.voices.swap_remove(faintest).source.stop()?;
        }
        let source = self.context.create_buffer_source()?;
        let (gain, panner) = (self.context.create_gain()?, self.context.create_stereo_panner()?);
        source.set_buffer(Some(buffer));
        gain.gain().set_value(play.mix.gain);
        panner.pan().set_value(play.mix.pan);
        let panned = source.connect_with_audio_node(&gain)?.connect_with_audio_node(&panner)?;
        panned.connect_with_audio_node(&self.buses[play.bus as usize])?;
        let source = AudioScheduledSourceNode::from(source);
        source.start()?;
        self.voices.push(Voice { source, gain: play.mix.gain, ends: now + buffer.duration() });
        Ok(())
    }

    fn keep(&mut self, wave: DataId, buffer: Option<AudioBuffer>) {
        let now = browser::now();
        let slot = buffer.map_or(Slot::Missing, |buffer| Slot::Ready { buffer, last_played: now - PATIENCE });
        // After a silence nobody is waiting for it, and the dats may be others.
        let Some(Slot::Loading(wish)) = self.samples.get_mut(&wave).map(|old| std::mem::replace(old, slot)) else {
            return;
        };
        // The land's sounds need not match anything on screen.
        let timely = wish.filter(|(play, wished)| play.bus == Bus::Ambience || now - wished <= PATIENCE);
        timely.inspect(|&(play, _)| self.play(play, now));

        let mut kept: Vec<_> = (self.samples.iter())
            .filter_map(|(&wave, slot)| match slot {
                Slot::Ready { buffer, last_played } => Some((*last_played, buffer.duration(), wave)),
                _ => None,
            })
            .collect();
        kept.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let mut seconds = 0.0;
        for (_, duration, wave) in kept {
            if seconds > MAX_KEPT_SECONDS {
                self.samples.remove(&wave);
            }
            seconds += duration;
        }
    }

    fn silence(&mut self) {
        self.soundscape.clear();
        self.samples.clear();
        self.voices.drain(..).for_each(|voice| drop(voice.source.stop()));
    }
}

async fn load(context: AudioContext, wave: DataId) {
    let buffer = async {
        let file = Uint8Array::from(client::data().build(Sample(wave)).await?.as_slice());
        let decoded = JsFuture::from(context.decode_audio_data(&file.buffer()).ok()?).await;
        decoded.inspect_err(|thrown| log::warn!("Wave {wave}: {}", browser::describe(thrown))).ok()
    };
    let buffer = buffer.await.map(JsCast::unchecked_into);
    with(|audio| audio.keep(wave, buffer));
}
