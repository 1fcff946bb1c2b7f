use protocol::*;
use wire::ObjectId;

use crate::stage::*;

fn start() -> (Stage, Visitor) {
    let mut stage = Stage::new();
    let guest = stage.guest("guest1");
    (stage, guest)
}

fn put(item: ObjectId, container: ObjectId, place: u32) -> Action {
    Action::PutItemInContainer { item, container, place }
}

fn wield(item: ObjectId, location: EquipMask) -> Action {
    Action::GetAndWieldItem { item, location }
}

fn is_refused(log: &[ServerMessage]) -> bool {
    names(log).contains(&"InventoryFailed")
}

pub fn int_update(log: &[ServerMessage], wanted: PropertyInt) -> i32 {
    heard!(log, ServerMessage::Update { update: Update { quality: Quality::Int { key, value }, .. }, .. } if key == wanted => value)
}

#[test]
fn the_server_never_makes_room_and_knows_what_cannot_go_together() {
    let (mut stage, mut me) = start();
    let [sword, shield, bow, dagger] = ["Long Sword", "Round Shield", "Longbow", "Dagger"].map(|name| me.find(name));
    let [quarrels, sigil] = ["@ci quarrel 5", "@ci blueaetheria"].map(|command| stage.conjure(&mut me, command));
    let mut refuses = |action| is_refused(&stage.act(&mut me, action));
    assert!(refuses(wield(dagger, EquipMask::MELEE_WEAPON)) && refuses(wield(sword, EquipMask::SHIELD)));
    assert!(refuses(wield(sigil, EquipMask::SIGIL_ONE)) && refuses(wield(dagger, EquipMask::HEAD_WEAR)));
    assert!(refuses(put(sword, ObjectId::NONE, 0)));

    let id = me.id;
    stage.say(&mut me, "@enable-aetheria 1");
    let mut refuses = |action| is_refused(&stage.act(&mut me, action));
    assert!(!refuses(wield(sigil, EquipMask::SIGIL_ONE)) && !refuses(put(sword, id, 0)));
    assert!(refuses(wield(bow, EquipMask::MISSILE_WEAPON)), "the shield is in the way");
    assert!(!refuses(put(shield, id, 0)) && !refuses(wield(bow, EquipMask::MISSILE_WEAPON)));
    assert!(refuses(wield(quarrels, EquipMask::MISSILE_AMMO)) && refuses(wield(dagger, EquipMask::SHIELD)));
    assert!(
        !refuses(put(bow, id, 0))
            && !refuses(wield(dagger, EquipMask::SHIELD))
            && !refuses(wield(dagger, EquipMask::MELEE_WEAPON))
    );
}

#[test]
fn a_wield_straight_after_a_put_away_in_combat_passes_through_peace_as_on_ace() {
    let (mut stage, mut me) = start();
    stage.send(&me, put(me.find("Round Shield"), me.id, 0));
    stage.play(&mut me, Action::ChangeCombatMode { mode: CombatMode::MELEE });
    stage.send(&me, put(me.find("Long Sword"), me.id, 0));
    while !names(&stage.news(&mut me)).contains(&"ContainItem") {
        stage.pass(0.01);
    }
    let wand = me.find("Tidewood Wand");
    let mode = |message: &ServerMessage| match message {
        ServerMessage::Update {
            update: Update { quality: Quality::Int { key: PropertyInt::COMBAT_MODE, value }, .. },
            ..
        } => Some(CombatMode(*value as u32)),
        _ => None,
    };
    let modes: Vec<_> = stage.play(&mut me, wield(wand, EquipMask::HELD)).iter().filter_map(mode).collect();
    assert_eq!(modes, [CombatMode::NON_COMBAT, CombatMode::MAGIC]);
}

#[test]
fn items_keep_their_order_and_a_full_pack_or_a_pack_in_a_pack_is_refused() {
    let (mut stage, mut me) = start();
    let (pouch, dagger, sack, id) = (stage.conjure(&mut me, "@ci pouch"), me.find("Dagger"), me.find("Sack"), me.id);
    assert!(
        is_refused(&stage.act(&mut me, put(sack, pouch, 0))) && is_refused(&stage.act(&mut me, put(pouch, pouch, 0)))
    );
    for _ in 0..4 {
        let ring = stage.conjure(&mut me, "@ci ring");
        assert!(!is_refused(&stage.act(&mut me, put(ring, pouch, 0))));
    }
    assert!(is_refused(&stage.act(&mut me, put(dagger, pouch, 0))));
    assert_eq!(heard!(stage.act(&mut me, put(dagger, id, 3)), event GameEvent::ContainItem { place, .. } => place), 3);
    assert_eq!(stage.revisit(&mut me, "guest1").inventory[3].id, dagger);
}

#[test]
fn what_one_player_drops_another_walks_to_and_picks_up() {
    let (mut stage, mut me) = start();
    let (mut other, dagger) = (stage.guest("guest2"), me.find("Dagger"));
    let dropped = stage.play(&mut me, Action::DropItem { item: dagger });
    heard!(dropped, event GameEvent::ItemDropped { item } if item == dagger => ());
    stage.say(&mut other, "@telepoi lifestone");
    stage.news(&mut other);

    let id = other.id;
    let taken = stage.play(&mut other, put(dagger, id, 0));
    heard!(taken, ServerMessage::UpdateMotion(UpdateMotion { movement: Movement { kind: MovementKind::MoveToObject { target, .. }, .. }, .. }) if target == dagger => ());
    heard!(taken, event GameEvent::ContainItem { item, container, .. } if (item, container) == (dagger, id) => ());
    let burden = me.objects[&dagger].weenie.burden.unwrap();
    assert_eq!(
        int_update(&taken, PropertyInt::ENCUMBRANCE_VAL) - int_update(&dropped, PropertyInt::ENCUMBRANCE_VAL),
        2 * i32::from(burden)
    );
    heard!(stage.news(&mut me), ServerMessage::PickupEvent { id, .. } if id == dagger => ());
    let id = me.id;
    assert!(is_refused(&stage.act(&mut me, put(dagger, id, 0))));
}

#[test]
fn a_walk_that_is_never_made_ends_in_a_refusal() {
    let (mut stage, me) = start();
    stage.send(&me, put(me.find("Bearded Axe"), me.id, 0));
    stage.pass(16.0);
    assert_eq!(
        heard!(stage.server.take(me.client), event GameEvent::InventoryFailed { error, .. } => error),
        WeenieError::ACTION_CANCELLED
    );
}

#[test]
fn stacks_split_and_merge_only_with_their_own_class() {
    let (mut stage, mut me) = start();
    let (stack, id) = (stage.conjure(&mut me, "@ci hide 15"), me.id);
    let size = |log: &[ServerMessage], wanted| heard!(log, ServerMessage::SetStackSize { id, stack_size, .. } if id == wanted => stack_size);
    assert!(is_refused(&stage.act(&mut me, Action::SplitToContainer { stack, container: id, place: 0, amount: 15 })));
    let split = stage.act(&mut me, Action::SplitToContainer { stack, container: id, place: 0, amount: 5 });
    let part = me.find("Boar Hide");
    assert_eq!((size(&split, stack), me.objects[&part].weenie.stack_size), (10, Some(5)));

    let ingots = stage.conjure(&mut me, "@ci ingot 2");
    assert!(is_refused(&stage.act(&mut me, Action::Merge { from: part, to: ingots, amount: 5 })));
    let merged = stage.act(&mut me, Action::Merge { from: part, to: stack, amount: 5 });
    assert_eq!((names(&merged)[0], size(&merged, stack)), ("InventoryRemoveObject", 15));

    let heap = stage.conjure(&mut me, "@create hide 9");
    let topped_up = stage.play(&mut me, Action::Merge { from: heap, to: stack, amount: 9 });
    assert_eq!((size(&topped_up, heap), size(&topped_up, stack)), (4, 20));
    assert_eq!(size(&stage.play(&mut me, Action::SplitToGround { stack, amount: 8 }), stack), 12);

    let arrows = stage.conjure(&mut me, "@ci arrow 30");
    let quiver =
        stage.act(&mut me, Action::SplitToWield { stack: arrows, location: EquipMask::MISSILE_AMMO, amount: 10 });
    assert_eq!(
        (size(&quiver, arrows), heard!(quiver, event GameEvent::WieldItem { item, .. } => item)),
        (20, me.find("Arrow"))
    );
}

#[test]
fn a_locked_chest_opens_to_its_key_for_one_player_and_shuts_when_they_leave() {
    let (mut stage, mut me) = start();
    let mut other = stage.guest("guest2");
    let [chest, key] = ["@create lockedchest", "@ci key"].map(|command| stage.conjure(&mut me, command));
    assert!(text(&stage.play(&mut me, Action::Use { item: chest })).contains("is locked"));
    assert_eq!(
        int_update(&stage.play(&mut me, Action::UseWithTarget { item: key, target: chest }), PropertyInt::STRUCTURE),
        2
    );
    let items =
        heard!(stage.play(&mut me, Action::Use { item: chest }), event GameEvent::ViewContents { items, .. } => items);
    assert!(text(&stage.play(&mut other, Action::Use { item: chest })).contains("THE_IS_CURRENTLY_IN_USE"));

    let id = me.id;
    heard!(stage.play(&mut me, put(items[0].id, id, 0)), event GameEvent::ContainItem { container, .. } if container == id => ());
    heard!(stage.say(&mut me, "@telepoi jetty"), event GameEvent::CloseGroundContainer { container } if container == chest => ());
    assert!(is_refused(&stage.play(&mut me, put(items[1].id, id, 0))));
}

#[test]
fn a_wand_that_runs_out_of_mana_loses_its_glow_until_a_stone_fills_it() {
    let (mut stage, mut me) = start();
    let (wand, stone) = (me.find("Tidewood Wand"), me.find("Mana Stone"));
    for name in ["Long Sword", "Round Shield"] {
        stage.send(&me, put(me.find(name), me.id, 0));
    }
    stage.send(&me, wield(wand, EquipMask::HELD));
    stage.send(&me, Action::Identify { id: wand });
    stage.say(&mut me, "@setproperty PropertyInt.ItemCurMana 1");
    assert_eq!(int_update(&stage.watch(&mut me, 6), PropertyInt::UI_EFFECTS), 0);
    assert_eq!(
        heard!(stage.act(&mut me, Action::QueryItemMana { item: wand }), event GameEvent::ItemMana { mana, success, .. } => (mana, success)),
        (0.0, 1)
    );
    let glow = me.objects[&wand].weenie.ui_effects.unwrap();
    assert_eq!(
        int_update(&stage.act(&mut me, Action::UseWithTarget { item: stone, target: wand }), PropertyInt::UI_EFFECTS),
        glow.bits() as i32
    );
}

#[test]
fn potions_and_kits_heal_and_a_charm_must_cool_down() {
    let (mut stage, mut me) = start();
    let (potion, kit, charm, id) =
        (me.find("Health Potion"), me.find("Healing Kit"), stage.conjure(&mut me, "@ci charm"), me.id);
    stage.say(&mut me, "@harm 95");
    let drunk = stage.play(&mut me, Action::Use { item: potion });
    assert!(text(&drunk).contains("restores 40 points of your health") && names(&drunk).contains(&"SetStackSize"));
    assert!(text(&stage.act(&mut me, Action::UseWithTarget { item: kit, target: id })).contains("You heal yourself"));

    let cooldown = heard!(stage.play(&mut me, Action::Use { item: charm }), event GameEvent::UpdateEnchantment(entry) if entry.kind == EnchantmentFlags::COOLDOWN => entry);
    assert!(text(&stage.play(&mut me, Action::Use { item: charm })).contains("too recently"));
    heard!(stage.watch(&mut me, 30), event GameEvent::RemoveEnchantment(spell) if spell == cooldown.id => ());
}

#[test]
fn an_inscription_shows_on_appraisal_and_only_ones_own_pages_can_be_written() {
    let (mut stage, mut me) = start();
    let (sword, book) = (me.find("Long Sword"), me.find("A Visitor's Guide to Larkspur"));
    stage.send(&me, Action::SetInscription { item: sword, text: "Mine".into() });
    let appraisal =
        heard!(stage.act(&mut me, Action::Identify { id: sword }), event GameEvent::Appraisal(appraisal) => appraisal);
    assert!(
        appraisal.weapon.unwrap().damage > 0
            && appraisal.strings.unwrap().get(PropertyString::INSCRIPTION).unwrap() == "Mine"
    );

    let page = heard!(stage.act(&mut me, Action::BookAddPage { book }), event GameEvent::BookPageAdded { page, success: true, .. } => page);
    for (page, allowed) in [(0, false), (page, true)] {
        let written = stage.act(&mut me, Action::BookModifyPage { book, page, text: "Notes".into() });
        assert_eq!(heard!(written, event GameEvent::BookPageModified { success, .. } => success), allowed);
    }
    let pages = heard!(stage.act(&mut me, Action::Use { item: book }), event GameEvent::BookData(book) => book.pages);
    assert_eq!(pages.last().unwrap().text.as_deref(), Some("Notes"));
}

#[test]
fn salvage_makes_a_bag_that_tinkers_once_the_player_agrees() {
    let (mut stage, mut me) = start();
    let (tool, dagger, sword) = (me.find("Ust"), me.find("Dagger"), me.find("Long Sword"));
    let salvaged = stage.act(&mut me, Action::Salvage { tool, items: vec![dagger, dagger] });
    assert_eq!(heard!(salvaged, event GameEvent::SalvageResult { results, .. } => results.len()), 1);
    let bag = heard!(salvaged, ServerMessage::CreateObject(object) => object.id);
    let asked = stage.act(&mut me, Action::UseWithTarget { item: bag, target: sword });
    let (kind, context) = heard!(asked, event GameEvent::ConfirmationRequest { kind, context, .. } => (kind, context));
    assert!(
        text(&stage.act(&mut me, Action::ConfirmationResponse { kind, context, accepted: true }))
            .contains("apply the salvage")
    );
}

#[test]
fn the_next_request_can_be_refused_or_ignored_and_the_one_after_works() {
    let (mut stage, mut me) = start();
    let request = put(me.find("Dagger"), me.find("Sack"), 0);
    for (command, answer) in
        [("@refuse", &["InventoryFailed"][..]), ("@ignore", &[]), ("@loc", &["PublicUpdate", "ContainItem"])]
    {
        stage.say(&mut me, command);
        assert_eq!(names(&stage.act(&mut me, request.clone())), answer);
    }
}
