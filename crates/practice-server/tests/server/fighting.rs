use practice_world::Effect;
use protocol::*;
use wire::ObjectId;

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

/// A guest alone in the fields, in combat with what the first names, facing a new monster.
fn duel(wielding: &[(&str, EquipMask)], mode: CombatMode, monster: &str) -> (Stage, Visitor, ObjectId) {
    let mut stage = Stage::with(Some(practice_world::Population {
        spawns: Vec::new(),
        ..practice_world::Recipe::default().population()
    }));
    let mut me = stage.guest("guest1");
    stage.say(&mut me, "@telepoi fields");
    for name in ["Long Sword", "Round Shield"] {
        stage.send(&me, Action::PutItemInContainer { item: me.find(name), container: me.id, place: 0 });
    }
    for &(name, location) in wielding {
        stage.send(&me, Action::GetAndWieldItem { item: me.find(name), location });
    }
    stage.play(&mut me, Action::ChangeCombatMode { mode });
    let monster = stage.conjure(&mut me, &format!("@create {monster}"));
    (stage, me, monster)
}

#[test]
fn blows_repeat_until_the_monster_dies_and_leaves_experience_and_a_corpse() {
    let (mut stage, mut me, target) = duel(&[("Dagger", EquipMask::MELEE_WEAPON)], CombatMode::MELEE, "golem");
    stage.act(&mut me, Action::QueryHealth { id: target });
    stage.send(&me, Action::MeleeAttack { target, height: AttackHeight::MEDIUM, power: 0.5 });
    let log = stage.watch(&mut me, 90);
    for name in ["AttackerNotification", "AttackCommenced", "DefenderNotification", "KillerNotification"] {
        assert!(names(&log).contains(&name), "{name} in {:?}", names(&log));
    }
    heard!(log, event GameEvent::UpdateHealth { fraction: 0.0, .. } => ());
    heard!(log, event GameEvent::AttackDone { error: WeenieError::ACTION_CANCELLED } => ());
    heard!(log, ServerMessage::Update { update: Update { quality: Quality::Int64 { key: PropertyInt64::TOTAL_EXPERIENCE, .. }, .. }, .. } => ());
    let corpse = me.find("Corpse of Barrow Golem");
    assert_eq!(me.objects[&corpse].physics.setup, me.objects[&target].physics.setup);
    assert_eq!(
        heard!(stage.play(&mut me, Action::Use { item: corpse }), event GameEvent::ViewContents { items, .. } => items.len()),
        3
    );
}

#[test]
fn each_shot_flies_and_uses_an_arrow_and_the_last_one_ends_in_peace() {
    let (mut stage, mut me, target) = duel(&[("Longbow", EquipMask::MISSILE_WEAPON)], CombatMode::NON_COMBAT, "golem");
    let arrows = stage.conjure(&mut me, "@ci arrow 2");
    stage.send(&me, Action::GetAndWieldItem { item: arrows, location: EquipMask::MISSILE_AMMO });
    stage.play(&mut me, Action::ChangeCombatMode { mode: CombatMode::MISSILE });
    stage.send(&me, Action::MissileAttack { target, height: AttackHeight::HIGH, accuracy: 0.5 });
    let log = stage.watch(&mut me, 12);
    let flying = |message: &&ServerMessage| matches!(message, ServerMessage::CreateObject(object) if object.physics.velocity.is_some());
    assert_eq!(log.iter().filter(flying).count(), 2);
    heard!(log, ServerMessage::InventoryRemoveObject { id } if id == arrows => ());
    heard!(log, event GameEvent::AttackDone { error: WeenieError::ACTION_CANCELLED } => ());
    assert_eq!(int_update(&log, PropertyInt::COMBAT_MODE), CombatMode::NON_COMBAT.0 as i32);
}

#[test]
fn a_monster_wanders_chases_whoever_comes_near_and_gives_up_when_they_are_gone() {
    let (mut stage, mut me, monster) = duel(&[], CombatMode::NON_COMBAT, "capfolk");
    let (home, mut spot) = (me.position(monster), me.position(me.id));
    spot.frame.origin += (spot.frame.origin - home.frame.origin).with_z(0.0);
    stage.step_to(&me, spot);
    let chase = stage.watch(&mut me, 10);
    heard!(chase, ServerMessage::UpdateMotion(UpdateMotion { movement: Movement { kind: MovementKind::MoveToObject { target, .. }, .. }, .. }) if target == me.id => ());
    assert!(physics::land::offset(&me.position(monster), &spot).length() < 3.0);
    assert!(names(&chase).iter().any(|name| name.ends_with("DefenderNotification")));

    spot.frame.origin.x += 48.0;
    stage.step_to(&me, spot);
    let strolls = stage.watch(&mut me, 60);
    let is_stroll = |message: &&ServerMessage| {
        matches!(
            message,
            ServerMessage::UpdateMotion(UpdateMotion {
                movement: Movement { kind: MovementKind::MoveToPosition { .. }, .. },
                ..
            })
        )
    };
    assert!(
        strolls.iter().filter(is_stroll).count() >= 2
            && physics::land::offset(&me.position(monster), &home).length() < 6.0
    );
}

/// The guest's first spell with such an effect.
fn spell(wanted: fn(&Effect) -> bool) -> SpellId {
    let population = practice_world::Recipe::default().population();
    SpellId(
        *population
            .kit
            .spells
            .iter()
            .find(|spell| population.effects.get(spell).is_some_and(wanted))
            .expect("such a spell"),
    )
}

#[test]
fn a_buff_costs_mana_lasts_through_a_visit_and_runs_out() {
    let (mut stage, mut me, _) = duel(&[("Tidewood Wand", EquipMask::HELD)], CombatMode::MAGIC, "sprout");
    let spell = spell(|effect| matches!(effect, Effect::Enchant { value: 1.0.., .. }));
    let target = me.id;
    let log = [stage.play(&mut me, Action::CastTargeted { target, spell }), stage.watch(&mut me, 3)].concat();
    let entry = heard!(log, event GameEvent::UpdateEnchantment(entry) if entry.id.spell == spell => entry);
    heard!(log, ServerMessage::HearSpeech { kind: ChatType::SPELLCASTING, .. } => ());
    heard!(log, ServerMessage::Update { update: Update { quality: Quality::VitalLevel { key: Vital::MANA, .. }, .. }, .. } => ());
    heard!(log, event GameEvent::UseDone { error: WeenieError::NONE } => ());

    let kept = stage.revisit(&mut me, "guest1").abilities.enchantments.unwrap();
    assert!(kept.all().any(|kept| kept.id == entry.id && kept.start_time < -6.0));
    assert!(text(&stage.act(&mut me, Action::CastUntargeted { spell })).contains("UNPREPARED"));
    stage.say(&mut me, "@smite all");
    stage.pass(entry.duration);
    heard!(stage.news(&mut me), event GameEvent::RemoveEnchantment(id) if id == entry.id => ());
}

#[test]
fn a_bolt_needs_a_foe_the_spell_and_its_components() {
    let (mut stage, mut me, target) = duel(&[("Tidewood Wand", EquipMask::HELD)], CombatMode::MAGIC, "golem");
    let (spell, own) = (spell(|effect| matches!(effect, Effect::Bolt { .. })), me.id);
    assert!(text(&stage.play(&mut me, Action::CastTargeted { target, spell })).contains("You blast Barrow Golem"));
    assert!(text(&stage.play(&mut me, Action::CastTargeted { target: own, spell })).contains("INCORRECT_TARGET_TYPE"));

    stage.say(&mut me, "@drain wand");
    let components: Vec<_> = me
        .objects
        .values()
        .filter(|object| object.weenie.item_type == ItemType::SPELL_COMPONENTS)
        .map(|object| object.id)
        .collect();
    components.iter().for_each(|id| _ = stage.say(&mut me, &format!("@delete {id}")));
    assert!(text(&stage.act(&mut me, Action::CastTargeted { target, spell })).contains("COMPONENTS"));
    stage.act(&mut me, Action::ForgetSpell { spell });
    assert!(!text(&stage.act(&mut me, Action::CastTargeted { target, spell })).contains("COMPONENTS"));

    let scroll = stage.conjure(&mut me, "@ci firescroll");
    assert!(names(&stage.act(&mut me, Action::Use { item: scroll })).contains(&"LearnSpell"));
}
