//! Synthesised sounds, and the tables that choose among them.

mod synth;
pub mod wave;

use dat::{Ambience, AmbientSound, RecordSet, SoundChoices, SoundEntry, SoundTable};
use protocol::Sound;
use wave::*;
use wire::DataId;

pub mod table {
    use wire::DataId;

    pub const HUMAN: DataId = DataId(0x2000_0001);
    pub const BEAST: DataId = DataId(0x2000_1001);
    pub const INSECT: DataId = DataId(0x2000_1002);
    pub const GOLEM: DataId = DataId(0x2000_1003);
    pub const DOOR: DataId = DataId(0x2000_1004);
    pub const CHEST: DataId = DOOR;
    /// For whatever has no voice.
    pub const ITEM: DataId = DataId(0x2000_0014);
    pub const PORTAL: DataId = ITEM;
    pub const LIFESTONE: DataId = ITEM;
    pub const MISSILE: DataId = ITEM;
    pub const INTERFACE: DataId = DataId(0x2000_004B);
    pub const LAND: DataId = DataId(0x2000_1005);
}

/// Kinds of sound, as hooks name them.
pub mod kind {
    use protocol::Sound;

    pub const FOOTSTEP: u32 = Sound::FOOTSTEP1.0;
    pub const SWOOSH: u32 = Sound::SWOOSH1.0;
    pub const OPEN: u32 = Sound::OPEN.0;
    pub const CLOSE: u32 = Sound::CLOSE.0;
    pub const CAST: u32 = Sound::CREATE.0;
    pub const HEAL: u32 = Sound::HEALTH_UP.0;
    pub const BUFF: u32 = Sound::ATTRIB_UP.0;
    pub const DEBUFF: u32 = Sound::ATTRIB_DOWN.0;
    pub const EXPLODE: u32 = Sound::EXPLODE.0;
    pub const LAUNCH: u32 = Sound::LAUNCH.0;
    pub const PORTAL_ENTER: u32 = Sound::TRANS_UP.0;
    pub const PORTAL_EXIT: u32 = Sound::TRANS_DOWN.0;
    pub const LEVEL_UP: u32 = Sound::RAISE_TRAIT.0;
    pub const DEATH: u32 = Sound::DEATH1.0;
    pub const WOUND: u32 = Sound::WOUND1.0;
    pub const ATTACK: u32 = Sound::ATTACK1.0;
}

/// Indices into [`ambiences`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surroundings {
    Meadow,
    Forest,
    Shore,
    Heights,
}

const BREEZE: Sound = Sound::AMBIENT1;
const WAVES: Sound = Sound::AMBIENT2;
const BIRDS: Sound = Sound::AMBIENT3;
const GULLS: Sound = Sound::AMBIENT4;
const CRICKETS: Sound = Sound::AMBIENT5;

pub fn ambiences() -> Vec<Ambience> {
    let rate = BED_LENGTH - BED_OVERLAP;
    let constant = |sound: Sound, volume| AmbientSound {
        sound: sound.0,
        volume,
        base_chance: 0.0,
        min_rate: rate,
        max_rate: rate,
    };
    let sometimes = |sound: Sound, base_chance| AmbientSound {
        sound: sound.0,
        volume: 0.8,
        base_chance,
        min_rate: 3.0,
        max_rate: 9.0,
    };
    let sounds = [
        vec![constant(BREEZE, 0.1), sometimes(BIRDS, 0.4), sometimes(CRICKETS, 0.3)],
        vec![constant(BREEZE, 0.12), sometimes(BIRDS, 0.95)],
        vec![constant(WAVES, 0.3), sometimes(GULLS, 0.5)],
        vec![constant(BREEZE, 0.3)],
    ];
    sounds.map(|sounds| Ambience { sound_table: table::LAND, sounds }).into()
}

/// Kinds of sound, the waves to choose among for them, and their volume.
type Row<'a> = (&'a [Sound], &'a [DataId], f32);

/// What can happen to anything.
const COMMON: &[Row] = &[
    (&[Sound::HIT_FLESH1, Sound::HIT_LEATHER1, Sound::COLLISION, Sound::ARROW_LAND, Sound::THUMP1], &[HIT], 0.6),
    (&[Sound::HIT_CHAIN1, Sound::HIT_PLATE1], &[CLANG], 0.4),
    (&[Sound::SWOOSH1, Sound::SWOOSH2, Sound::SWOOSH3, Sound::THROWN_WEAPON_RELEASE1], &[SWOOSH, HEAVY_SWOOSH], 0.4),
    (&[Sound::BOW_RELEASE, Sound::CROSSBOW_RELEASE], &[TWANG], 0.5),
    (&[Sound::CREATE], &[CAST], 0.35),
    (&[Sound::LAUNCH], &[LAUNCH], 0.5),
    (&[Sound::EXPLODE], &[EXPLODE], 0.7),
    (&[Sound::FIZZLE, Sound::RESIST_SPELL], &[FIZZLE], 0.4),
    (&[Sound::HEALTH_UP], &[HEAL], 0.35),
    (&[Sound::ATTRIB_UP, Sound::SKILL_UP, Sound::SHIELD_UP, Sound::ENCHANT_UP], &[BUFF], 0.35),
    (&[Sound::ATTRIB_DOWN, Sound::SKILL_DOWN, Sound::HEALTH_DOWN, Sound::SHIELD_DOWN], &[DEBUFF], 0.35),
    (&[Sound::TRANS_UP], &[PORTAL_ENTER], 0.3),
    (&[Sound::TRANS_DOWN], &[PORTAL_EXIT], 0.3),
    (&[Sound::LIFESTONE_ON], &[HUM], 0.5),
];

const PERSON: &[Row] = &[
    (&[Sound::RAISE_TRAIT], &[FANFARE], 0.4),
    (&[Sound::SPELL_EXPIRE, Sound::ITEM_MANA_DEPLETED], &[DEBUFF], 0.2),
    (&[Sound::WIELD_OBJECT], &[CLANG], 0.12),
    (&[Sound::UNWIELD_OBJECT, Sound::PICK_UP_ITEM, Sound::RECEIVE_ITEM], &[RUSTLE], 0.3),
    (&[Sound::DROP_ITEM], &[DROP], 0.4),
    (&[Sound::EAT1], &[CRUNCH], 0.3),
    (&[Sound::DRINK1], &[GULP], 0.3),
    (&[Sound::PICKLOCK_FAIL, Sound::LOCKPICKING], &[RATTLE], 0.3),
];

const HINGED: &[Row] = &[
    (&[Sound::OPEN, Sound::OPEN_SLAM], &[CREAK], 0.4),
    (&[Sound::CLOSE, Sound::CLOSE_SLAM], &[SLAM], 0.6),
    (&[Sound::OPEN_FAIL_DUE_TO_LOCK, Sound::LOCKPICKING, Sound::PICKLOCK_FAIL], &[RATTLE], 0.4),
    (&[Sound::LOCK_SUCCESS], &[CLICK], 0.5),
];

const INTERFACE: &[Row] = &[
    (&[Sound::UI_ENTER_PORTAL], &[PORTAL_ENTER], 0.4),
    (&[Sound::UI_EXIT_PORTAL], &[PORTAL_EXIT], 0.4),
    (&[Sound::UI_BUTTON_PRESS, Sound::UI_GRAB_SLIDER, Sound::UI_RELEASE_SLIDER], &[CLICK], 0.2),
    (&[Sound::UI_GENERAL_QUERY, Sound::UI_TRANSIENT_MESSAGE, Sound::UI_BELL], &[PING], 0.25),
    (&[Sound::UI_NEW_TARGET_SELECTED], &[PING], 0.08),
    (&[Sound::UI_GENERAL_ERROR, Sound::UI_ICON_INVALID_DROP], &[REFUSAL], 0.25),
    (&[Sound::UI_ICON_PICK_UP], &[RUSTLE], 0.2),
    (&[Sound::UI_ICON_SUCCESSFUL_DROP], &[DROP], 0.25),
    (&[Sound::UI_ROAR], &[GROWL], 0.6),
    (&[Sound::UI_THUNDER1], &[EXPLODE], 0.6),
];

const LAND: &[Row] = &[
    (&[BREEZE], &[WIND], 1.0),
    (&[WAVES], &[SURF], 1.0),
    (&[BIRDS], &[WARBLE, WHISTLE], 1.0),
    (&[GULLS], &[GULL], 1.0),
    (&[CRICKETS], &[CRICKET], 1.0),
];

pub fn generate(set: &mut RecordSet) {
    wave::generate(set);
    for (id, steps, [attack, wound, death], more) in [
        (table::HUMAN, [STEP, OTHER_STEP], [GRUNT, GRUNT, GROAN], PERSON),
        (table::BEAST, [STEP, OTHER_STEP], [GROWL, YELP, HOWL], &[]),
        (table::INSECT, [CLICK; 2], [CHITTER, CHITTER, HISS], &[]),
        (table::GOLEM, [STOMP; 2], [GRIND, SLAM, CRUMBLE], &[]),
    ] {
        let voice: &[Row] = &[
            (&[Sound::FOOTSTEP1, Sound::FOOTSTEP2, Sound::WALK1], &steps, 0.18),
            (&[Sound::ATTACK1, Sound::ATTACK2, Sound::ATTACK3], &[attack], 0.35),
            (&[Sound::WOUND1, Sound::WOUND2, Sound::WOUND3], &[wound], 0.45),
            (&[Sound::DEATH1, Sound::DEATH2, Sound::DEATH3], &[death], 0.55),
        ];
        set.add(&sound_table(id, &[COMMON, voice, more].concat()));
    }
    for (id, rows) in [(table::DOOR, HINGED), (table::ITEM, COMMON), (table::INTERFACE, INTERFACE), (table::LAND, LAND)]
    {
        set.add(&sound_table(id, rows));
    }
}

fn sound_table(id: DataId, rows: &[Row]) -> SoundTable {
    let sounds = rows.iter().flat_map(|&(kinds, waves, volume)| {
        let entries = waves.iter().map(move |&wave| SoundEntry { wave, priority: 0.5, probability: 1.0, volume });
        kinds.iter().map(move |kind| (kind.0, SoundChoices { entries: entries.clone().collect(), unknown: 0 }))
    });
    SoundTable { id, sounds: sounds.collect(), ..SoundTable::default() }
}
