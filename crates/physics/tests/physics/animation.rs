use dat::{HookKind, Library, Setup};
use physics::{Animator, Command, Motion};
use wire::{DataId, Frame};

use crate::yard::*;

struct Player {
    animator: Animator,
    library: Library,
}

impl Player {
    fn new() -> Self {
        let library = Yard::new().into_records().into_library();
        let mut player = Self { animator: Animator::new(Setup::HUMAN, HUMAN_MOTIONS), library };
        player.hooks(0.0);
        player
    }

    /// Plays on, and returns the animations whose hooks fired.
    fn hooks(&mut self, seconds: f32) -> Vec<u32> {
        let mut fired = Vec::new();
        self.animator.advance(seconds, &self.library, |hook| {
            let HookKind::SoundTable { sound } = hook.kind else { panic!("{hook:?}") };
            fired.push(sound);
        });
        fired
    }

    #[track_caller]
    fn assert_shows(&self, ahead: f32, anim: Anim, frame: f32) {
        let mut pose = [Frame::default()];
        self.animator.pose(ahead, &mut pose);
        let expected = f32::from(anim as u8) + frame / 100.0;
        assert!((pose[0].origin.z - expected).abs() < 1e-4, "{} is not {expected}", pose[0].origin.z);
    }
}

fn sitting() -> Motion {
    Motion { forward: Command::SITTING, ..Motion::default() }
}

#[test]
fn a_cycle_loops_and_is_posed_between_its_frames() {
    let mut player = Player::new();
    assert_eq!(player.hooks(2.25), [Anim::Idle as u32; 2]);
    player.assert_shows(0.0, Anim::Idle, 2.5);
    player.assert_shows(0.02, Anim::Idle, 2.7);
    player.assert_shows(0.7, Anim::Idle, 4.5);
}

#[test]
fn a_change_of_state_plays_its_link_and_then_its_cycle() {
    let mut player = Player::new();
    player.animator.perform(sitting());
    assert_eq!(player.hooks(1.7), [Anim::SitDown as u32, Anim::Sitting as u32]);
    assert!(!player.animator.is_busy());
}

#[test]
fn a_change_of_stance_goes_through_rest_and_a_backward_link_fires_no_forward_hook() {
    let mut player = Player::new();
    player.animator.perform(sitting());
    player.hooks(2.0);
    player.animator.perform(Motion::standing(SWORD_STANCE));
    assert_eq!(player.hooks(0.7), []);
    player.assert_shows(0.0, Anim::SitDown, 2.0);
    assert_eq!(player.hooks(2.0), [Anim::Draw as u32, Anim::Guard as u32]);
}

#[test]
fn actions_queue_and_then_give_way_to_the_cycle() {
    let mut player = Player::new();
    assert!(player.animator.play(WAVE, 2.0) && player.animator.play(WAVE, 1.0));
    assert!(!player.animator.play(Command(0x1234), 1.0));
    assert_eq!(player.hooks(2.2), [Anim::Wave as u32, Anim::Wave as u32, Anim::Idle as u32]);
}

#[test]
fn a_change_of_speed_keeps_the_cycles_place() {
    let mut player = Player::new();
    player.animator.perform(running());
    player.hooks(0.3);
    player.animator.perform(Motion { forward_speed: 2.0, ..running() });
    player.hooks(0.1);
    player.assert_shows(0.0, Anim::Run, 5.0);
}

#[test]
fn turning_is_added_to_running_but_not_to_sitting() {
    for (motion, turned) in [(running(), 0.75), (Motion::default(), 0.75), (sitting(), 0.0)] {
        let mut player = Player::new();
        player.animator.perform(Motion { turn: 1.0, ..motion });
        let root = player.animator.advance(0.5, &player.library, |_| {});
        assert!((physics::land::heading(root.rotation) - turned).abs() < 1e-4);
    }
}

#[test]
fn a_body_whose_animations_are_late_or_missing_still_moves() {
    let mut without_table = Animator::new(Setup::HUMAN, DataId::NONE);
    let mut records = Yard::new().into_records();
    records.remove::<dat::Animation>(Anim::Run.id());
    let (library, mut without_run) = (records.into_library(), Animator::new(Setup::HUMAN, HUMAN_MOTIONS));
    for (animator, library) in [
        (&mut without_table, &library),
        (&mut Player::new().animator, &Library::streamed()),
        (&mut without_run, &library),
    ] {
        animator.perform(running());
        assert_near(animator.advance(1.0, library, |_| {}).origin, [0.0, 4.0, 0.0]);
    }
}

#[test]
fn an_action_sent_as_the_forward_motion_plays_once() {
    let mut scene = Yard::new().enter(50.0, 50.0);
    scene.me().set_motion(Motion { forward: WAVE, ..Motion::default() });
    let waves = (0..90).filter(|_| {
        scene.tick();
        scene.world.hooks().iter().any(|(_, hook)| hook.kind == HookKind::SoundTable { sound: Anim::Wave as u32 })
    });
    assert_eq!(waves.count(), 1);
}
