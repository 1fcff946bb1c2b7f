use dat::{SpellFlags, SpellTable};
use game::*;
use protocol::*;

use crate::stage::*;
use crate::things::*;

const OVER: GameEvent = GameEvent::AttackDone { error: WeenieError::ACTION_CANCELLED };

#[test]
fn the_stance_key_asks_for_the_mode_that_suits_the_weapon() {
    for (weapon, mode) in [
        (ring(), CombatMode::MELEE),
        (greatsword(), CombatMode::MELEE),
        (bow(), CombatMode::MISSILE),
        (wand(), CombatMode::MAGIC),
    ] {
        let mut stage = Stage::new();
        stage.wear(weapon);
        stage.command(CombatCommand::ToggleStance);
        assert_eq!(stage.combat_mode(), CombatMode::NON_COMBAT);
        stage.mode(mode);
        stage.command(CombatCommand::ToggleStance);
        assert_eq!(stage.sent(), [mode, CombatMode::NON_COMBAT].map(|mode| Action::ChangeCombatMode { mode }));
    }
}

#[test]
fn an_attack_waits_for_the_bar_is_repeated_by_the_server_and_stops_on_moving() {
    let mut stage = Stage::new();
    let (target, height) = (stage.lay(monster("Rat"), 2.0), AttackHeight::LOW);
    stage.mode(CombatMode::MELEE);
    stage.command(CombatCommand::StepPower(3));
    stage.command(CombatCommand::Attack(height));
    stage.pass(0.5);
    assert_eq!((stage.sent(), stage.power()), (vec![Action::QueryHealth { id: target }], 0.5));
    stage.pass(0.5);
    assert_eq!(stage.sent(), [Action::MeleeAttack { target, height, power: 0.8 }]);

    stage.event(GameEvent::AttackDone { error: WeenieError::NONE });
    stage.pass(2.0);
    assert_eq!((stage.sent(), stage.power()), (vec![], 0.8));
    stage.event(GameEvent::AttackCommenced);
    stage.command(movement::Command::Hold(movement::Key::Backward, true));
    stage.event(OVER);
    assert_eq!((stage.sent(), stage.is_attacking(), stage.said()), (vec![Action::CancelAttack], false, vec![]));
}

#[test]
fn without_repeat_a_press_during_the_swing_is_the_next_attack() {
    let mut stage = Stage::new();
    let (target, height) = (stage.lay(monster("Rat"), 20.0), AttackHeight::HIGH);
    stage.command(SetOption(CharacterOption::AUTO_REPEAT_ATTACKS, false));
    stage.mode(CombatMode::MISSILE);
    stage.select(target);
    for _ in 0..2 {
        stage.command(CombatCommand::Attack(height));
        stage.pass(1.0);
    }
    stage.event(OVER);
    stage.pass(1.0);
    stage.event(OVER);
    assert_eq!(stage.sent(), [(); 2].map(|()| Action::MissileAttack { target, height, accuracy: 0.5 }));
    assert!(!stage.is_attacking());
}

#[test]
fn auto_target_takes_the_attacker_and_then_the_next_living_enemy() {
    let mut stage = Stage::new();
    let (near, attacker) = (stage.lay(monster("Rat"), 2.0), stage.lay(monster("Wasp"), 4.0));
    stage.lay(creature("Tom", ObjectFlags::empty()), 1.0);
    stage.mode(CombatMode::MELEE);
    stage.event(GameEvent::EvasionDefenderNotification { attacker: "Wasp".into() });
    assert_eq!(stage.selected(), Some(attacker));
    stage.event(GameEvent::UpdateHealth { id: attacker, fraction: 0.0 });
    assert_eq!(stage.selected(), Some(near));
    stage.delete(attacker);
    stage.delete(near);
    stage.settle();
    stage.command(CombatCommand::Attack(AttackHeight::MEDIUM));
    stage.assert_refused(&["Select something to attack"]);
}

#[test]
fn the_count_of_ammunition_follows_each_shot() {
    let mut stage = Stage::new();
    let [_, arrows] = [bow(), arrows(20)].map(|item| stage.wear(item));
    stage.settle();
    stage.resize(arrows, 19);
    assert!(stage.ammunition() == 19 && stage.take_events().contains(&Event::Equipment));
}

#[test]
fn blows_read_as_sentences() {
    let mut stage = Stage::new();
    let conditions = AttackConditions::empty();
    stage.event(GameEvent::AttackerNotification {
        defender: "Rat".into(),
        damage_type: DamageType::SLASH,
        fraction: 0.6,
        damage: 31,
        critical: true,
        conditions,
    });
    let location = DamageLocation::LOWER_LEG;
    stage.event(GameEvent::DefenderNotification {
        attacker: "Rat".into(),
        damage_type: DamageType::BLUDGEON,
        fraction: 0.2,
        damage: 1,
        location,
        critical: false,
        conditions,
    });
    stage.event(GameEvent::WeenieError { error: WeenieError::YOUR_SPELL_FIZZLED });
    let expected = [
        "Critical hit! You mangle Rat for 31 points of slashing damage!",
        "Rat bashes your lower leg for 1 point of bludgeoning damage!",
        "Your spell fizzled.",
    ];
    assert_eq!(stage.said(), expected);
}

/// A mage who knows a spell for oneself, one for a target and one for neither, in that order.
fn mage() -> Stage {
    let spell = |name: &str, school, scarab, flags, target_type| dat::Spell {
        name: name.into(),
        school,
        components: vec![scarab],
        flags,
        target_type,
        ..Default::default()
    };
    let spells = [
        (1, spell("Heal Self", dat::School::LIFE, 1, SpellFlags::SELF_TARGETED, 16)),
        (2, spell("Flame Bolt", dat::School::WAR, 112, SpellFlags::empty(), 16)),
        (3, spell("Flame Ring", dat::School::WAR, 3, SpellFlags::empty(), 0)),
    ];
    let mut records = dat::RecordSet::default();
    records.add(&SpellTable { id: SpellTable::ID, spells: spells.into(), ..Default::default() });
    let abilities =
        Abilities { spells: Some(Table::new(8, [1, 2, 3].map(|id| (SpellId(id), 2.0)))), ..Default::default() };
    Stage::playing(records.into_library().into(), PlayerDescription { abilities, ..Default::default() })
}

#[test]
fn a_spell_is_cast_on_the_caster_the_selection_or_nothing() {
    let mut stage = mage();
    let [heal, bolt, ring] = [1, 2, 3].map(SpellId);
    stage.command(MagicCommand::Cast(heal));
    stage.assert_refused(&["Wield a wand and enter magic mode to cast a spell"]);
    stage.mode(CombatMode::MAGIC);
    stage.command(MagicCommand::Cast(bolt));
    stage.assert_refused(&["Select a target for Flame Bolt"]);
    let (target, item) = (stage.lay(monster("Rat"), 9.0), stage.wear(WeenieDesc { spell: Some(bolt), ..wand() }));
    stage.select(target);
    [heal, bolt, ring].into_iter().for_each(|spell| stage.command(MagicCommand::Cast(spell)));
    stage.command(MagicCommand::CastWand);
    let expected = [
        Action::CastTargeted { target: ME, spell: heal },
        Action::CastTargeted { target, spell: bolt },
        Action::CastUntargeted { spell: ring },
        Action::UseWithTarget { item, target },
    ];
    assert_eq!(stage.sent(), expected);
}

#[test]
fn the_spellbook_is_filtered_and_searched_and_the_bars_are_saved() {
    let mut stage = mage();
    let found = |stage: &Stage, query| {
        stage.spellbook(query).into_iter().map(|spell| (spell.id.0, spell.level)).collect::<Vec<_>>()
    };
    assert_eq!(found(&stage, "flame"), [(2, 7), (3, 3)]);
    stage.command(MagicCommand::SetFilter(SpellbookFilter::all() - SpellbookFilter::LEVEL7 - SpellbookFilter::LIFE));
    assert_eq!(found(&stage, ""), [(3, 3)]);

    let (spell, other) = (SpellId(1), SpellId(2));
    stage.command(MagicCommand::StepBar(-1));
    [other, spell].into_iter().for_each(|spell| stage.command(MagicCommand::AddToBar { spell, index: 9 }));
    stage.sent();
    stage.command(MagicCommand::AddToBar { spell, index: 0 });
    assert_eq!(
        stage.sent(),
        [Action::RemoveSpellFavorite { spell, bar: 7 }, Action::AddSpellFavorite { spell, place: 0, bar: 7 }]
    );
    stage.command(MagicCommand::StepChoice(-1));
    assert_eq!(stage.chosen_spell(), Some(other));
    stage.event(GameEvent::ForgetSpell(LayeredSpell { spell: other, layer: 0 }));
    assert_eq!((stage.spell_bar(), stage.chosen_spell()), (&[spell][..], Some(spell)));
}
