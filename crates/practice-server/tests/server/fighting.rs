use protocol::*;

use crate::items::int_update;
use crate::stage::*;

#[test]
fn death_costs_coins_and_vitae_and_experience_works_the_vitae_off() {
    let mut stage = Stage::new();
    let mut me = stage.guest("guest1");
    stage.say(&mut me, "@telepoi jetty");
    let log = [stage.say(&mut me, "@harm 9999"), stage.watch(&mut me, 12)].concat();
    assert_eq!(
        heard!(log, event GameEvent::UpdateEnchantment(entry) => (entry.id.spell, entry.value)),
        (SpellId::VITAE, 0.95)
    );
    assert!(names(&log).contains(&"PlayerTeleport") && text(&log).contains("You've lost 1250 Pyreals"));
    heard!(log, ServerMessage::Update { update: Update { quality: Quality::VitalLevel { key: Vital::HEALTH, value: 50.. }, .. }, .. } => ());

    let corpse = me.find(&format!("Corpse of {}", me.name()));
    stage.say(&mut me, "@telepoi jetty");
    stage.news(&mut me);
    let (coins, id) = (
        heard!(stage.play(&mut me, Action::Use { item: corpse }), event GameEvent::ViewContents { items, .. } => items[0].id),
        me.id,
    );
    assert_eq!(
        int_update(
            &stage.play(&mut me, Action::PutItemInContainer { item: coins, container: id, place: 0 }),
            PropertyInt::COIN_VALUE
        ),
        2500
    );
    heard!(stage.act(&mut me, Action::StopViewingContents { container: corpse }), ServerMessage::DeleteObject { id, .. } if id == corpse => ());
    heard!(stage.say(&mut me, "@grantxp 500"), event GameEvent::RemoveEnchantment(LayeredSpell { spell: SpellId::VITAE, .. }) => ());
}

#[test]
fn experience_brings_levels_and_is_spent_only_when_there_is_enough() {
    let mut stage = Stage::new();
    let mut me = stage.guest("guest1");
    let quality = |log: Vec<ServerMessage>| heard!(log[1..], ServerMessage::Update { update, .. } => update.quality);
    assert!(
        stage
            .act(&mut me, Action::RaiseAttribute { attribute: Attribute::FOCUS, experience: 1_000_000_000 })
            .is_empty()
    );
    assert!(int_update(&stage.say(&mut me, "@grantxp 5000000"), PropertyInt::LEVEL) > 10);

    let raised = quality(stage.act(&mut me, Action::RaiseAttribute { attribute: Attribute::FOCUS, experience: 5000 }));
    assert!(matches!(
        raised,
        Quality::Attribute { key: Attribute::FOCUS, value: AttributeState { ranks: 1.., experience: 5000, .. } }
    ));
    let raised = quality(stage.act(&mut me, Action::RaiseVital { vital: Vital::MAX_MANA, experience: 5000 }));
    assert!(matches!(raised, Quality::Vital { key: Vital::MAX_MANA, value: VitalState { ranks: 1.., .. } }));

    let raise = Action::RaiseSkill { skill: Skill::COOKING, experience: 5000 };
    assert!(stage.act(&mut me, raise.clone()).is_empty(), "it is untrained");
    let skills = dat::Library::over(DATS.clone()).get::<dat::SkillTable>(dat::SkillTable::ID).unwrap();
    let credits = skills.skills.get(Skill::COOKING.0).unwrap().trained_cost as u32;
    assert!(text(&stage.act(&mut me, Action::TrainSkill { skill: Skill::COOKING, credits: 0 })).contains("Failed"));
    stage.act(&mut me, Action::TrainSkill { skill: Skill::COOKING, credits });
    assert!(matches!(quality(stage.act(&mut me, raise)), Quality::Skill { value: SkillState { ranks: 1.., .. }, .. }));
}
