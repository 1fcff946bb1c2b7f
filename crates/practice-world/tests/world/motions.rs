use dat::{Animation, CombatTable, HookKind, Motion, MotionTable, Setup, SpellComponentTable};
use practice_world::template::Data;
use wire::DataId;

use crate::{POPULATION, library};

const READY: u32 = 0x4100_0003;
const RUN: u32 = 0x4400_0007;
const DEAD: u32 = 0x4000_0011;
const MAGIC: u32 = 0x8000_0049;
const NO_GESTURE: u32 = 0x8000_0000;
const HUMAN_MOTIONS: DataId = DataId(0x0900_0001);

fn link(table: &MotionTable, stance: u32, to: u32) -> &Motion {
    let link = table.links.get(MotionTable::key(stance, READY)).and_then(|links| links.get(to));
    link.unwrap_or_else(|| panic!("{} has no way to {to:#X} in {stance:#X}", table.id))
}

#[test]
fn every_creature_can_run_die_and_land_each_of_its_blows_in_each_of_its_stances() {
    let library = library();
    for creature in POPULATION.templates.iter().filter(|template| template.body.is_some()) {
        let table = library.get::<MotionTable>(creature.id(Data::MotionTable).unwrap()).unwrap();
        let animation = |motion: &Motion| library.get::<Animation>(motion.clips[0].animation).unwrap();
        let parts = library.get::<Setup>(creature.id(Data::Setup).unwrap()).unwrap().parts.len();
        for stance in table.style_defaults.keys() {
            let run = table.cycles.get(MotionTable::key(stance, RUN)).unwrap();
            // This is how ACE finds a creature's speed.
            let speed = animation(run).root_frames.as_ref().unwrap()[0].origin.y * run.clips[0].framerate;
            assert!((speed - 4.0).abs() < 0.01, "{}", creature.key);
            assert_eq!(animation(link(&table, stance, DEAD)).num_parts as usize, parts, "{}", creature.key);
            if stance != table.default_style {
                assert!(link(&table, stance, table.default_style).clips[0].framerate < 0.0);
                assert!(link(&table, table.default_style, stance).clips[0].framerate > 0.0);
            }
        }
        for blow in &library.get::<CombatTable>(creature.id(Data::CombatTable).unwrap()).unwrap().maneuvers {
            let swing = animation(link(&table, blow.style, blow.motion));
            let hooks = swing.frames.iter().flat_map(|frame| &frame.hooks);
            assert_eq!(hooks.filter(|hook| matches!(hook.kind, HookKind::Attack { .. })).count(), 1);
        }
    }
}

#[test]
fn every_component_s_gesture_can_be_made() {
    let library = library();
    let table = library.get::<MotionTable>(HUMAN_MOTIONS).unwrap();
    let components = &library.get::<SpellComponentTable>(SpellComponentTable::ID).unwrap().components;
    for component in components.values().filter(|component| component.gesture != NO_GESTURE) {
        assert_eq!(link(&table, MAGIC, component.gesture).clips.len(), 1);
    }
}

#[test]
fn no_human_pose_has_a_part_adrift_or_under_the_ground() {
    let library = library();
    let table = library.get::<MotionTable>(HUMAN_MOTIONS).unwrap();
    let motions = table.cycles.values().chain(table.links.values().flat_map(|links| links.values()));
    for id in motions.map(|motion| motion.clips[0].animation) {
        let animation = library.get::<Animation>(id).unwrap();
        // The cloak, which follows the head, may trail in the dust.
        for part in animation.frames.iter().flat_map(|frame| &frame.parts[..17]) {
            assert!(
                part.rotation.is_normalized() && part.origin.length() < 2.3 && part.origin.z > -0.06,
                "{id}: {part:?}"
            );
        }
    }
}
