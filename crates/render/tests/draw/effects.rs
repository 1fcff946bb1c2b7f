use dat::*;
use glam::Vec3;
use render::Cue;
use wire::DataId;

use crate::{studio::Studio, testbed::*};

fn script(bed: &mut Testbed, steps: &[(f64, HookKind)]) -> DataId {
    let step = |&(start_time, kind): &(f64, HookKind)| ScriptStep {
        start_time,
        hook: Hook { direction: HookDirection::BOTH, kind },
    };
    let id = bed.id(0x33);
    bed.records.add(&PhysicsScript { id, steps: steps.iter().map(step).collect() });
    id
}

/// Red squares of 1 m, two a second, that rise at 3 m/s for two seconds.
fn fountain(bed: &mut Testbed) -> HookKind {
    let (id, card) = (bed.id(0x32), bed.card(Surface::solid(color(RED))));
    let hardware_gfx_obj = bed.degrading(&[(card, 2, 100.0), (DataId::NONE, 1, f32::MAX)]);
    bed.records.add(&ParticleEmitter {
        id,
        emitter_type: EmitterType::PER_SECOND,
        particle_type: ParticleType::LOCAL_VELOCITY,
        hardware_gfx_obj,
        birthrate: 0.5,
        max_particles: 10,
        lifespan: 2.0,
        a: Spread { vector: Vec3::Z, min: 3.0, max: 3.0 },
        start_scale: 0.25,
        final_scale: 0.25,
        ..ParticleEmitter::default()
    });
    HookKind::CreateParticle(Emission { emitter: id, part: -1, emitter_id: 7, ..Emission::default() })
}

#[test]
fn a_script_fires_its_hooks_on_time() {
    let mut bed = Testbed::new();
    let (card, blue) = (bed.card(Surface::solid(color(RED))), bed.card(Surface::solid(color(BLUE))));
    let setup = bed.setup(&[(card, [0.0; 3])], Setup::default());
    let fade = |start, end, time| HookKind::Transparent { ramp: Ramp { start, end, time } };
    let steps = [
        (1.0, fade(0.0, 1.0, 2.0)),
        (4.0, fade(0.0, 0.0, 0.0)),
        (4.0, HookKind::ReplaceObject { part: 0, gfx_obj: blue }),
        (5.0, HookKind::Scale { end: 2.0, time: 0.0 }),
        (6.0, HookKind::NoDraw { no_draw: true }),
    ];
    let (faint, strong, table) = (script(&mut bed, &[]), script(&mut bed, &steps), bed.id(0x34));
    let choices = [(0.5, faint), (1.0, strong)].map(|(intensity, script)| ScriptChoice { intensity, script }).to_vec();
    bed.records.add(&PhysicsScriptTable { id: table, scripts: [(3, choices)].into() });
    let mut studio = Studio::new(bed);
    let id = studio.stage(setup, [0.0; 3]);
    studio.cast.0[0].1.script_table = Some(table);
    studio.scene.cue(id, Cue::Effect { kind: 3, intensity: 0.8 }, 100.0);

    for (now, color, pixels) in
        [(100.5, RED, 576), (102.0, [150, 75, 125], 576), (104.1, BLUE, 576), (105.1, BLUE, 2304), (106.1, BLUE, 0)]
    {
        studio.now = now;
        assert_eq!(studio.shoot().count(color), pixels, "at {now}");
    }
}

#[test]
fn particles_fly_the_same_at_any_frame_rate_and_die_out_when_stopped() {
    let pictures = [4, 144].map(|rate| {
        let mut bed = Testbed::new();
        let (start, setup) = (fountain(&mut bed), bed.setup(&[], Setup::default()));
        let mut studio = Studio::new(bed);
        let id = studio.stage(setup, [0.0; 3]);
        studio.scene.cue(id, Cue::Hook(start), studio.now);
        assert_eq!(studio.shoot().count(RED), 36, "the first is born at once");
        for frame in 1..=rate * 9 / 4 {
            studio.now = 100.0 + f64::from(frame) / f64::from(rate);
            studio.compose();
        }
        let picture = studio.shoot();
        assert_eq!(studio.scene.counters().parts, 4);
        picture.expect([80, 28], RED);

        studio.scene.cue(id, Cue::Hook(HookKind::StopParticle { emitter_id: 7 }), studio.now);
        for (wait, parts) in [(1.0, 2), (1.0, 0)] {
            studio.now += wait;
            studio.shoot();
            assert_eq!(studio.scene.counters().parts, parts);
        }
        picture
    });
    assert!(pictures[0] == pictures[1]);
}

#[test]
fn scenery_has_always_been_burning_and_hands_its_sounds_to_the_host() {
    let mut bed = Testbed::new();
    let steps = [(0.0, fountain(&mut bed)), (1.0, HookKind::SoundTable { sound: 5 })];
    let default_script = script(&mut bed, &steps);
    let model = bed.setup(&[], Setup { default_script, ..Setup::default() });
    bed.furnish(
        FIELD,
        LandblockInfo { objects: vec![StaticObject { model, frame: frame([96.0, 96.0, 2.0]) }], ..Default::default() },
    );
    let mut studio = Studio::new(bed);
    studio.view.eye.frame.origin.z = 2.0;
    studio.shoot();
    assert_eq!(studio.scene.counters().parts, 4);

    studio.now += 1.1;
    studio.compose();
    let [sound] = studio.scene.sounds() else { panic!("{:?}", studio.scene.sounds()) };
    assert_eq!((sound.hook, sound.place), (steps[1].1, Vec3::new(96.0, 96.0, 2.0)));
}

#[test]
fn a_script_that_calls_itself_twice_over_does_not_run_away() {
    let mut bed = Testbed::new();
    let call = HookKind::CallScript { script: DataId(0x3300_0001), pause: 0.0 };
    let step = |kind| ScriptStep { start_time: 0.0, hook: Hook { direction: HookDirection::BOTH, kind } };
    let steps = [call, call, HookKind::SoundTable { sound: 1 }].map(step).to_vec();
    bed.records.add(&PhysicsScript { id: DataId(0x3300_0001), steps });
    let setup = bed.setup(&[], Setup::default());
    let mut studio = Studio::new(bed);
    let id = studio.stage(setup, [0.0; 3]);
    studio.scene.cue(id, Cue::Hook(call), studio.now);
    (0..10).for_each(|_| _ = studio.shoot());
    assert!((1..=50).contains(&studio.scene.sounds().len()), "{} in one frame", studio.scene.sounds().len());
}
