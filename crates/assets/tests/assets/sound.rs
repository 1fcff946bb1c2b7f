use assets::sound::{Bus, Choice, Ears, Play, Soundscape};
use dat::*;
use glam::Vec3;
use practice_world::sound::{self, Surroundings, kind, table, wave};
use wire::{Frame, LandblockId, Position};

const HOME: LandblockId = LandblockId::new(9, 9);

fn at(block: LandblockId, x: f32) -> Position {
    Position { cell: block.cell(1), frame: Frame { origin: Vec3::new(x, 96.0, 0.0), ..Frame::default() } }
}

/// Forest in the west of one landblock, and shore in its east.
fn coast() -> RecordSet {
    let mut set = RecordSet::default();
    sound::generate(&mut set);
    let scene_type = |around: Surroundings| SceneType { ambience: around as u32, scenes: Vec::new() };
    set.add(&Region {
        id: Region::ID,
        land: LandDefs { heights: vec![0.0; 256], ..LandDefs::default() },
        ambiences: Some(sound::ambiences()),
        scene_types: Some([Surroundings::Forest, Surroundings::Shore].map(scene_type).into()),
        terrain_types: vec![TerrainType { scene_types: vec![0, 1], ..TerrainType::default() }],
        ..Region::default()
    });
    let terrain = std::array::from_fn(|x| [Terrain::new(0, 0, (x > 4).into()); 9]);
    set.add(&Landblock { id: Landblock::id_of(HOME), terrain, ..Landblock::default() });
    set.add(&EnvCell { id: HOME.cell(0x100), environment: wire::DataId(0x0D00_0001), ..EnvCell::default() });
    set
}

fn listener(position: Position) -> Soundscape {
    let mut soundscape = Soundscape::new(1);
    soundscape.listen_from(Some(Ears { position, right: Vec3::X }));
    soundscape
}

fn played(soundscape: &mut Soundscape, now: f64, library: &Library) -> Vec<Play> {
    let mut plays = Vec::new();
    soundscape.advance(now, library, |play| plays.push(play));
    plays
}

#[test]
fn a_sound_is_full_within_five_metres_and_then_fades_and_leans_to_its_side() {
    let (library, mut soundscape) = (RecordSet::default().into_library(), listener(at(HOME, 0.0)));
    for place in [at(HOME, 4.0), at(HOME, 10.0), at(LandblockId::new(8, 9), 172.0), at(HOME, 90.0)] {
        soundscape.cue(0.0, Choice::wave(wave::HIT), Bus::Effects, Some(place));
    }
    let mixes =
        played(&mut soundscape, 0.0, &library).into_iter().map(|play| (play.mix.gain, (play.mix.pan * 100.0).round()));
    assert_eq!(mixes.collect::<Vec<_>>(), [(1.0, 0.0), (0.25, 78.0), (0.0625, -78.0)]);
}

#[test]
fn a_sound_waits_a_moment_for_its_table_but_not_for_long_nor_past_a_log_off() {
    let (library, mut soundscape) = (Library::streamed(), Soundscape::new(1));
    let creak = Choice::of_hook(&HookKind::SoundTable { sound: kind::OPEN }, table::DOOR).unwrap();
    soundscape.cue(1.5, creak, Bus::Effects, None);
    soundscape.clear();
    soundscape.cue(0.0, creak, Bus::Effects, None);
    soundscape.cue(1.5, creak, Bus::Effects, None);
    assert_eq!(played(&mut soundscape, 1.5, &library), []);
    let key = SoundTable::key(table::DOOR);
    library.supply(key, coast().read(key).unwrap());
    assert!(matches!(played(&mut soundscape, 2.0, &library)[..], [Play { wave: wave::CREAK, .. }]));
}

#[test]
fn the_land_sounds_of_what_is_near_and_a_dungeon_of_nothing() {
    let library = coast().into_library();
    let minutes = |position| {
        let mut soundscape = listener(position);
        (0..1200).flat_map(|tick| played(&mut soundscape, f64::from(tick) / 4.0, &library)).collect::<Vec<_>>()
    };
    let of = |plays: &[Play], wave| plays.iter().filter(|play| play.wave == wave).copied().collect::<Vec<_>>();
    let (forest, edge, shore) = (minutes(at(HOME, 10.0)), minutes(at(HOME, 100.0)), minutes(at(HOME, 170.0)));
    assert_eq!((of(&forest, wave::SURF).len(), of(&shore, wave::SURF).len()), (0, 60));
    assert!(of(&edge, wave::SURF)[0].mix.gain < of(&shore, wave::SURF)[0].mix.gain / 1.5);
    assert!(of(&forest, wave::WARBLE).len() > 3 * of(&shore, wave::WARBLE).len().max(1));
    let gulls = of(&edge, wave::GULL);
    assert!(!gulls.is_empty() && gulls.iter().all(|gull| gull.mix.pan > 0.0));
    assert_eq!(minutes(Position { cell: HOME.cell(0x100), ..at(HOME, 100.0) }), []);
}

#[test]
fn every_practice_wave_is_audible_and_ends_without_a_click() {
    let set = coast();
    let waves: Vec<_> = set.records(DatKind::Portal).filter(|(id, _)| Wave::holds(*id)).collect();
    assert!(waves.len() > 40);
    for (id, bytes) in waves {
        let data = Wave::decode(bytes, &MasterProperty::default()).unwrap().data;
        let levels: Vec<_> =
            data.as_chunks().0.iter().map(|&sample| u32::from(i16::from_le_bytes(sample).unsigned_abs())).collect();
        let mean = levels.iter().map(|&level| u64::from(level)).sum::<u64>() / levels.len() as u64;
        assert!(mean > 500 && levels[0] < 300 && levels[levels.len() - 1] < 300, "{id:#X} averages {mean}");
    }
}
