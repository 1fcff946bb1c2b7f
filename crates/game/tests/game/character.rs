use std::sync::Arc;

use dat::{ExperienceTable, Formula, SkillTable, VitalTable};
use game::*;
use protocol::{EnchantmentFlags as Kind, *};

use crate::stage::*;

/// Strength, endurance and coordination of 100, 55 and 50; heavy weapons trained, and healing not.
fn fighter() -> Stage {
    let formula = |first: Attribute, second: Attribute, divisor| Formula {
        attribute1_multiplier: 1,
        attribute1: first.0,
        attribute2: second.0,
        divisor,
        ..Default::default()
    };
    let skill = |name: &str, min_level| dat::Skill {
        name: name.into(),
        trained_cost: 6,
        min_level,
        formula: formula(Attribute::STRENGTH, Attribute::COORDINATION, 3),
        ..Default::default()
    };
    let mut records = dat::RecordSet::default();
    records.add(&SkillTable {
        id: SkillTable::ID,
        skills: [(44, skill("Heavy Weapons", 1)), (21, skill("Healing", 2))].into(),
    });
    records.add(&VitalTable {
        id: VitalTable::ID,
        health: formula(Attribute::ENDURANCE, Attribute::NONE, 2),
        ..Default::default()
    });
    let ranks = || vec![0, 100, 300, 700];
    records.add(&ExperienceTable {
        id: ExperienceTable::ID,
        attributes: ranks(),
        vitals: ranks(),
        trained_skills: ranks(),
        specialized_skills: ranks(),
        levels: vec![0, 0, 1000, 3000],
        skill_credits: vec![0; 4],
        ..Default::default()
    });
    let attribute = |initial| Some(AttributeState { initial, ..Default::default() });
    let health = Some(VitalState { ranks: 2, current: 20, ..Default::default() });
    let trained = |training, ranks| SkillState { training, ranks, ..Default::default() };
    let abilities = Abilities {
        attributes: Some(Attributes {
            strength: attribute(100),
            endurance: attribute(55),
            coordination: attribute(50),
            health,
            ..Default::default()
        }),
        skills: Some(Table::new(
            8,
            [(Skill::HEAVY_WEAPONS, trained(Training::TRAINED, 10)), (Skill::HEALING, trained(Training::UNTRAINED, 0))],
        )),
        ..Default::default()
    };
    Stage::playing(Arc::new(records.into_library()), PlayerDescription { abilities, ..Default::default() })
}

fn spell(id: u32, category: u16, power: u32, kind: Kind, key: u32, value: f32) -> Enchantment {
    Enchantment {
        id: LayeredSpell { spell: SpellId(id), layer: 1 },
        category,
        power,
        duration: 60.0,
        kind,
        key,
        value,
        ..Default::default()
    }
}

const BOON: Kind = Kind::ATTRIBUTE.union(Kind::ADDITIVE).union(Kind::SINGLE_STAT).union(Kind::BENEFICIAL);

#[test]
fn skills_and_vitals_come_from_attributes_rounded_to_the_nearest() {
    let mut stage = fighter();
    assert_eq!((stage.skill(Skill::HEAVY_WEAPONS).current, stage.skill(Skill::HEALING).current), (60, 0));
    assert_eq!(stage.vital(Vital::MAX_HEALTH).to_string(), "20/30");
    stage.update(None, Quality::VitalLevel { key: Vital::HEALTH, value: 15 });
    assert_eq!((stage.vital(Vital::MAX_HEALTH).fraction(), stage.take_events()), (0.5, vec![Event::Vitals]));
    let rows: Vec<_> = stage.skill_rows().into_iter().map(|row| (row.name, row.training)).collect();
    assert_eq!(rows, [("Heavy Weapons".into(), Some(Training::TRAINED)), ("Healing".into(), Some(Training::INACTIVE))]);
}

#[test]
fn only_the_strongest_of_a_category_counts_and_the_next_takes_over() {
    let mut stage = fighter();
    let (weak, strong) = (spell(1, 1, 50, BOON, 1, 10.0), spell(2, 1, 100, BOON, 1, 30.0));
    let curse = spell(3, 2, 50, BOON - Kind::BENEFICIAL, 1, -15.0);
    stage.event(GameEvent::UpdateEnchantments { enchantments: vec![strong, weak, curse] });
    assert_eq!(
        (stage.attribute(Attribute::STRENGTH), stage.skill(Skill::HEAVY_WEAPONS)),
        (Rating { base: 100, current: 115 }, Rating { base: 60, current: 65 })
    );
    assert_eq!(
        stage.effects(true).iter().map(|it| (it.spell, it.ends)).collect::<Vec<_>>(),
        [(SpellId(2), Some(stage.now() + 60.0))]
    );
    stage.event(GameEvent::RemoveEnchantment(strong.id));
    assert_eq!(
        (stage.attribute(Attribute::STRENGTH).current, stage.said()),
        (95, vec!["Spell 2 has expired.".to_owned()])
    );
    stage.event(GameEvent::DispelEnchantment(curse.id));
    assert_eq!((stage.lamps().helpful, stage.lamps().harmful, stage.said().len()), (true, false, 0));
    stage.event(GameEvent::UpdateEnchantment(Enchantment { value: -500.0, ..curse }));
    assert_eq!(stage.attribute(Attribute::STRENGTH).current, 10);
}

#[test]
fn death_takes_cast_spells_and_leaves_vitae_which_spares_attributes_and_bonuses() {
    let mut stage = fighter();
    let from_item =
        Enchantment { duration: -1.0, ..spell(4, 3, 1, Kind::SKILL | Kind::ADDITIVE | Kind::SINGLE_STAT, 44, 20.0) };
    let vitae = Enchantment {
        duration: -1.0,
        ..spell(
            666,
            204,
            30,
            Kind::VITAE | Kind::MULTIPLICATIVE | Kind::MULTIPLE_STAT | Kind::SKILL | Kind::SECOND_ATT,
            0,
            0.9,
        )
    };
    stage.event(GameEvent::UpdateEnchantments { enchantments: vec![spell(1, 1, 50, BOON, 1, 10.0), from_item, vitae] });
    stage.event(GameEvent::PurgeEnchantments);
    stage.set(PropertyInt::DEATH_LEVEL, 4);
    stage.set(PropertyInt::VITAE_CP_POOL, 9);
    assert_eq!(
        (
            stage.attribute(Attribute::STRENGTH).current,
            stage.skill(Skill::HEAVY_WEAPONS).current,
            stage.vital(Vital::MAX_HEALTH).max
        ),
        (100, 74, 27)
    );
    assert_eq!(stage.vitae(), Some(Vitae { percent: 10, experience: 50 }));
    stage.event(GameEvent::RemoveEnchantment(LayeredSpell { layer: 0, ..vitae.id }));
    assert_eq!(stage.vitae(), None);
}

#[test]
fn experience_buys_whole_ranks_and_credits_train_after_asking() {
    let mut stage = fighter();
    let (strength, attribute) = (Stat::Attribute(Attribute::STRENGTH), Attribute::STRENGTH);
    stage.command(CharacterCommand::Raise(strength, 1));
    stage.assert_refused(&["You lack the experience to raise Strength"]);
    stage.set(PropertyInt::LEVEL, 2);
    stage.update(None, Quality::Int64 { key: PropertyInt64::TOTAL_EXPERIENCE, value: 1500 });
    stage.update(None, Quality::Int64 { key: PropertyInt64::AVAILABLE_EXPERIENCE, value: 500 });
    stage.update(
        None,
        Quality::Attribute { key: attribute, value: AttributeState { initial: 100, ranks: 0, experience: 40 } },
    );
    assert_eq!(
        (stage.experience().to_next_level, stage.experience().progress, stage.stat_row(strength).raise_cost),
        (Some(1500), 0.25, Some(60))
    );
    stage.command(CharacterCommand::Raise(strength, 10));
    assert_eq!(stage.sent(), [Action::RaiseAttribute { attribute, experience: 260 }]);

    stage.command(CharacterCommand::Train(Skill::HEALING));
    stage.assert_refused(&["You lack the credits to train Healing"]);
    stage.set(PropertyInt::AVAILABLE_SKILL_CREDITS, 6);
    stage.command(CharacterCommand::Train(Skill::HEALING));
    stage.command(DialogCommand::Yes);
    assert_eq!(stage.sent(), [Action::TrainSkill { skill: Skill::HEALING, credits: 6 }]);
}

#[test]
fn titles_and_contracts_take_their_words_from_the_dats() {
    let mut stage = Stage::playing(LIBRARY.clone(), PlayerDescription::default());
    stage.event(GameEvent::CharacterTitles { version: 1, current: TitleId(1), titles: vec![TitleId(1)] });
    stage.event(GameEvent::UpdateTitle { title: TitleId(9999), display: false });
    let titles = stage.titles();
    assert!(
        titles.contains(&(TitleId(9999), "Title 9999".into()))
            && titles.contains(&(TitleId(1), stage.player_description()))
    );

    let table = LIBRARY.get::<dat::ContractTable>(dat::ContractTable::ID).unwrap();
    let (id, record) = table.contracts.iter().next().unwrap();
    let contract = Contract {
        id: ContractId(*id),
        stage: ContractStage::DONE_OR_PENDING_REPEAT,
        seconds_until_repeat: 100.0,
        ..Default::default()
    };
    stage.event(GameEvent::UpdateContract { contract, delete: false, display: false });
    stage.pass(10.0);
    assert_eq!(
        (&stage.contracts()[0].name, stage.contracts()[0].status.as_str()),
        (&record.name, "Done (repeatable in 1m 30s)")
    );
    stage.event(GameEvent::UpdateContract { contract, delete: true, display: false });
    assert_eq!(stage.contracts(), []);
}
