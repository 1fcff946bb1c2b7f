use game::*;
use protocol::*;
use wire::{DataId, ObjectId};

use crate::stage::*;
use crate::things::*;

fn cell(container: ObjectId, index: usize) -> DropTarget {
    DropTarget::Cell { container, index }
}

#[test]
fn at_login_items_and_their_packs_are_listed_in_whatever_order_they_come() {
    let [first, second, pack, inner, inmost] = [1, 2, 3, 4, 5].map(|number| ObjectId(0x8000_1000 + number));
    let entry = |id, kind| ContentEntry { id, kind };
    let described = |id, container, weenie| {
        ServerMessage::CreateObject(Box::new(CreateObject {
            id,
            weenie: WeenieDesc { container: Some(container), ..weenie },
            ..Default::default()
        }))
    };
    let event = |event| ServerMessage::Event { recipient: ME, sequence: 0, event };
    let inventory =
        vec![entry(second, ContainerType::ITEM), entry(first, ContainerType::ITEM), entry(pack, ContainerType::PACK)];
    let mut messages = vec![
        event(GameEvent::PlayerDescription(Box::new(PlayerDescription { inventory, ..Default::default() }))),
        event(GameEvent::ViewContents {
            container: pack,
            items: vec![entry(inmost, ContainerType::ITEM), entry(inner, ContainerType::ITEM)],
        }),
        ServerMessage::CreateObject(Box::new(CreateObject { id: ME, weenie: player("Ada"), ..Default::default() })),
        described(first, ME, thing("First")),
        described(second, ME, thing("Second")),
        described(pack, ME, sack(4)),
        described(inner, pack, thing("Inner")),
        described(inmost, pack, thing("Inmost")),
    ];
    let (mut random, library) = (fastrand::Rng::with_seed(3), Stage::new().library().clone());
    for _ in 0..300 {
        random.shuffle(&mut messages);
        let mut stage = Stage::choosing(library.clone());
        stage.enter(ME);
        messages.iter().for_each(|message| stage.hear(message.clone()));
        assert_eq!(
            [stage.contents(ME), stage.packs(ME), stage.contents(pack)],
            [vec![second, first], vec![pack], vec![inmost, inner]]
        );
        assert_eq!(stage.external_container(), None);
    }
}

#[test]
fn an_item_is_reordered_at_once_and_a_refusal_puts_it_back() {
    let mut stage = Stage::new();
    let [a, b, c] = ["A", "B", "C"].map(|name| stage.pack(thing(name)));
    stage.drag(a, cell(ME, 6));
    assert_eq!(stage.sent(), [Action::PutItemInContainer { item: a, container: ME, place: 2 }], "never past the end");
    assert_eq!(stage.contents(ME), [b, c, a]);
    stage.drag(a, cell(ME, 0));
    assert_eq!(stage.sent(), [], "one request at a time for an item");
    stage.refuse(a);
    assert_eq!(stage.contents(ME), [a, b, c]);
    assert_eq!(stage.drop_hint(Drag::Item(b), cell(ME, 1)), DropHint::None);
    stage.drag(c, cell(ME, 0));
    stage.confirm_put(c, ME, 0);
    assert_eq!(stage.contents(ME), [c, a, b]);
}

#[test]
fn packs_take_items_and_are_reordered_but_do_not_nest() {
    let mut stage = Stage::new();
    let (one, two, rock, stone) =
        (stage.pack(sack(1)), stage.pack(sack(1)), stage.pack(thing("Rock")), stage.pack(thing("Stone")));
    let pack_cell = |index| DropTarget::PackCell { container: ME, index };
    assert_eq!(stage.drop_hint(Drag::Item(rock), pack_cell(1)), DropHint::IntoPack);
    stage.drag(rock, pack_cell(1));
    assert_eq!((stage.contents(two), stage.cell(two).unwrap().capacity), (vec![rock], Some(1.0)));
    stage.settle();
    assert_eq!(stage.drop_hint(Drag::Item(stone), pack_cell(1)), DropHint::Refuse);
    stage.drag(stone, pack_cell(1));
    stage.assert_refused(&["The Sack is completely full!"]);
    stage.drag(two, cell(one, 0));
    stage.assert_refused(&["You can't put that item there"]);
    assert_eq!(stage.drop_hint(Drag::Item(two), pack_cell(0)), DropHint::Accept);
    stage.drag(two, pack_cell(0));
    assert_eq!(stage.packs(ME), [two, one]);
}

#[test]
fn the_open_pack_takes_pickups_and_closes_when_it_is_dropped() {
    let mut stage = Stage::new();
    let (container, item) = (stage.pack(sack(4)), stage.lay(thing("Rock"), 1.0));
    stage.double_click(container);
    assert_eq!((stage.cell(container).unwrap().open, stage.cell(ME).unwrap().open), (true, false));
    assert_eq!(stage.contents_heading(stage.open_pack()), "Contents of Sack");
    stage.double_click(item);
    assert_eq!(stage.sent(), [Action::PutItemInContainer { item, container, place: 0 }]);
    stage.refuse(item);
    stage.command(SetOption(CharacterOption::USE_MAIN_PACK_AS_DEFAULT_FOR_PICKING_UP_ITEMS, true));
    stage.double_click(item);
    assert_eq!(stage.sent()[1], put_away(item));

    stage.drag(container, DropTarget::World(None));
    assert_eq!(stage.sent(), [Action::DropItem { item: container }]);
    stage.event(GameEvent::ItemDropped { item: container });
    stage.pass(0.1);
    assert_eq!((stage.open_pack(), stage.packs(ME)), (ME, vec![]));
}

#[test]
fn a_pickup_merges_only_into_its_own_class_and_the_count_follows_at_once() {
    let mut stage = Stage::new();
    stage.pack(stack("Bead", 5));
    let (to, from) = (stage.pack(stack("Coin", 60)), stage.lay(stack("Coin", 40), 1.0));
    stage.double_click(from);
    assert_eq!(stage.sent(), [Action::Merge { from, to, amount: 40 }]);
    stage.hear(ServerMessage::InventoryRemoveObject { id: from });
    for count in [100, 25] {
        stage.take_events();
        stage.resize(to, count);
        assert_eq!((stage.cell(to).unwrap().count, stage.count_carried(stack("Coin", 1).class)), (count, count));
        assert!(stage.take_events().contains(&Event::Object(to)));
    }
    assert_eq!(stage.object(to).unwrap().label(), "25 Coins");

    let too_many = stage.lay(stack("Coin", 80), 1.0);
    stage.double_click(too_many);
    assert_eq!(stage.sent(), [put_away(too_many)]);
    stage.refuse(too_many);
    stage.drag(to, cell(ME, 0));
    assert_eq!(stage.sent(), [put_away(to)], "dropped on the beads, it only changes places");
}

#[test]
fn a_merge_that_is_refused_by_naming_the_other_stack_is_over() {
    let mut stage = Stage::new();
    let (to, from) = (stage.pack(stack("Coin", 5)), stage.pack(stack("Coin", 5)));
    stage.drag(from, cell(ME, 0));
    stage.refuse(to);
    assert!(!stage.is_pending(from));
}

#[test]
fn the_chosen_amount_is_split_off_for_one_move() {
    let mut stage = Stage::new();
    let (stack, friend) = (stage.pack(stack("Coin", 50)), stage.meet(player("Bram")));
    stage.select(stack);
    let moves = [
        (cell(ME, 5), Action::SplitToContainer { stack, container: ME, place: 1, amount: 7 }),
        (DropTarget::World(None), Action::SplitToGround { stack, amount: 7 }),
        (DropTarget::World(Some(friend)), Action::Give { target: friend, item: stack, amount: 7 }),
    ];
    for (target, action) in moves {
        stage.command(SelectCommand::SetAmount(7));
        stage.drag(stack, target);
        assert_eq!((stage.sent(), stage.contents(ME), stage.amount_of(stack)), (vec![action], vec![stack], 50));
        stage.resize(stack, 50);
    }
    stage.command(ItemCommand::Split(stack));
    assert_eq!(stage.sent(), [Action::SplitToContainer { stack, container: ME, place: 1, amount: 25 }]);
}

#[test]
fn a_gift_leaves_with_everything_in_it_and_its_shortcuts() {
    let mut stage = Stage::new();
    let (pack, friend) = (stage.pack(sack(2)), stage.meet(player("Bram")));
    let inner = stage.put(pack, thing("Rock"));
    stage.command(ItemCommand::MakeShortcut(inner));
    stage.drag(pack, DropTarget::World(Some(friend)));
    stage.sent();
    stage.confirm_put(pack, friend, 0);
    assert!(stage.object(pack).is_none() && stage.object(inner).is_none());
    assert_eq!(stage.sent(), [Action::RemoveShortcut { index: 0 }]);
}

#[test]
fn a_chest_is_looted_and_filled_and_forgotten_when_closed() {
    let mut stage = Stage::new();
    let (container, mine) = (stage.lay(chest(), 1.0), stage.pack(thing("Rock")));
    stage.drag(mine, DropTarget::World(Some(container)));
    stage.assert_refused(&["You must open the Chest first"]);
    stage.double_click(container);
    assert_eq!(stage.sent(), [Action::Use { item: container }]);

    let (gem, inner) = (stage.put(container, thing("Gem")), stage.put(container, sack(2)));
    stage.open(container, &[gem, inner]);
    stage.open(inner, &[]);
    assert_eq!(
        (stage.external_container(), stage.contents(container), stage.packs(container)),
        (Some(container), vec![gem], vec![inner])
    );
    stage.double_click(inner);
    assert_eq!(stage.external_pack(), Some(inner));
    stage.drag(gem, DropTarget::World(None));
    stage.assert_refused(&["You must first pick up the Gem"]);
    stage.double_click(gem);
    stage.drag(mine, cell(container, 9));
    assert_eq!(stage.sent(), [put_away(gem), Action::PutItemInContainer { item: mine, container, place: 0 }]);
    stage.confirm_put(gem, ME, 0);
    stage.confirm_put(mine, container, 0);

    stage.command(ItemCommand::CloseContainer);
    assert_eq!(stage.sent(), [Action::StopViewingContents { container }]);
    assert_eq!((stage.external_container(), stage.contents(ME)), (None, vec![gem]));
    assert!(stage.object(mine).is_none() && stage.object(inner).is_none());
}

#[test]
fn a_corpse_takes_nothing_and_closes_when_left_behind() {
    let mut stage = Stage::new();
    let (container, mine) = (stage.lay(flagged(ObjectFlags::CORPSE, chest()), 30.0), stage.pack(thing("Rock")));
    stage.open(container, &[]);
    assert_eq!(stage.drop_hint(Drag::Item(mine), cell(container, 0)), DropHint::Refuse);
    stage.pass(0.1);
    assert_eq!((stage.external_container(), stage.sent()), (None, vec![Action::StopViewingContents { container }]));
}

#[test]
fn shortcuts_come_from_the_server_and_every_change_goes_back() {
    let (saved, add) =
        (ObjectId(0x8000_0F00), |index, id| Action::AddShortcut(Shortcut { index, id, ..Default::default() }));
    let options = PlayerOptions {
        shortcuts: Some(vec![Shortcut { index: 17, id: saved, ..Default::default() }]),
        ..Default::default()
    };
    let mut stage = Stage::playing(LIBRARY.clone(), PlayerDescription { options, ..Default::default() });
    assert_eq!(stage.shortcut(17), None);
    stage.create(CreateObject {
        id: saved,
        weenie: WeenieDesc { container: Some(ME), ..sword() },
        ..Default::default()
    });
    assert!(stage.take_events().contains(&Event::Shortcuts));
    assert_eq!((stage.shortcut(17), stage.cell(saved).unwrap().shortcut), (Some(saved), Some(17)));

    let rock = stage.pack(thing("Rock"));
    stage.drag(rock, DropTarget::Shortcut(17));
    assert_eq!(stage.sent(), [Action::RemoveShortcut { index: 17 }, add(17, rock), add(0, saved)]);
    stage.command(ItemCommand::Drop(Drag::Shortcut(0), DropTarget::Shortcut(17)));
    assert_eq!((stage.shortcut(0), stage.shortcut(17)), (Some(rock), Some(saved)));
    stage.sent();
    stage.command(ItemCommand::Drop(Drag::Shortcut(0), DropTarget::World(None)));
    assert_eq!(stage.sent(), [Action::RemoveShortcut { index: 0 }], "the item itself stays");
    stage.command(ItemCommand::UseShortcut(17));
    assert_eq!(stage.sent(), [wield(saved, EquipMask::MELEE_WEAPON)]);
    stage.mode(CombatMode::MAGIC);
    assert!(stage.cell(saved).unwrap().shortcut_greyed);
}

#[test]
fn a_shortcut_follows_its_stack_into_a_merge() {
    let mut stage = Stage::new();
    let (to, from) = (stage.pack(stack("Coin", 5)), stage.pack(stack("Coin", 5)));
    stage.command(ItemCommand::MakeShortcut(from));
    stage.drag(from, cell(ME, 0));
    stage.hear(ServerMessage::InventoryRemoveObject { id: from });
    assert_eq!(stage.shortcut(0), Some(to));
}

#[test]
fn search_finds_words_in_any_case_across_packs_and_equipment() {
    let mut stage = Stage::new();
    let pack = stage.pack(sack(2));
    let (inner, worn) =
        (stage.put(pack, WeenieDesc { material: Some(MaterialType::STEEL), ..sword() }), stage.wear(greatsword()));
    stage.lay(sword(), 1.0);
    assert_eq!(
        (stage.search("SWORD"), stage.search("sword steel"), stage.search("axe")),
        (vec![inner, worn], vec![inner], vec![])
    );
}

#[test]
fn burden_is_measured_against_strength_and_its_text_stops_at_300() {
    let mut stage = Stage::new();
    stage.update(
        None,
        Quality::Attribute { key: Attribute::STRENGTH, value: AttributeState { initial: 100, ..Default::default() } },
    );
    for (carried, percent, lamp) in [
        (7_500, 50, BurdenLevel::Light),
        (15_000, 100, BurdenLevel::Encumbered),
        (90_000, 300, BurdenLevel::Overloaded),
    ] {
        stage.set(PropertyInt::ENCUMBRANCE_VAL, carried);
        assert_eq!((stage.burden().percent(), stage.lamps().burden), (percent, lamp));
        assert!((stage.burden().level() - percent as f32 / 300.0).abs() < 1e-6);
    }
    stage.set(PropertyInt::AUGMENTATION_INCREASED_CARRYING_CAPACITY, 2);
    assert_eq!(stage.burden().capacity, 21_000);
}

#[test]
fn an_icon_follows_its_properties_and_touches_only_its_own_cell() {
    let mut stage = Stage::new();
    let wand = stage.pack(WeenieDesc {
        ui_effects: Some(UiEffects::MAGICAL),
        icon_underlay: Some(DataId(0x0600_0009)),
        ..wand()
    });
    stage.pack(sword());
    let before = stage.cell(wand).unwrap().icon;
    assert_eq!(
        (before.effects, before.underlay, before.item_type),
        (UiEffects::MAGICAL, DataId(0x0600_0009), ItemType::CASTER)
    );
    stage.settle();
    stage.update(Some(wand), Quality::Int { key: PropertyInt(18), value: 0 });
    stage.update(Some(wand), Quality::DataId { key: PropertyDataId::ICON_OVERLAY, value: DataId(0x0600_0007) });
    assert_eq!(stage.take_events(), [Event::Object(wand)]);
    assert_eq!(
        stage.cell(wand).unwrap().icon,
        IconInputs { effects: UiEffects::empty(), overlay: DataId(0x0600_0007), ..before }
    );
    let own = stage.cell(ME).unwrap().icon;
    assert_eq!((own.icon, own.item_type), (None, ItemType::CONTAINER));
}

#[test]
fn the_structure_meter_is_hidden_while_full() {
    let mut stage = Stage::new();
    let kit = stage.pack(WeenieDesc { structure: Some(20), max_structure: Some(20), ..thing("Kit") });
    assert_eq!(stage.cell(kit).unwrap().structure, None);
    stage.update(Some(kit), Quality::Int { key: PropertyInt::STRUCTURE, value: 5 });
    assert_eq!(stage.cell(kit).unwrap().structure, Some(0.25));
}

#[test]
fn a_cooldown_steps_down_in_tenths_on_the_items_that_share_it() {
    let mut stage = Stage::new();
    let (gem, other) = (
        stage.pack(WeenieDesc { cooldown: Some(5), ..thing("Gem") }),
        stage.pack(WeenieDesc { cooldown: Some(6), ..thing("Orb") }),
    );
    let id = LayeredSpell { spell: SpellId(0x8005), layer: 1 };
    stage.event(GameEvent::UpdateEnchantment(Enchantment {
        id,
        duration: 30.0,
        kind: EnchantmentFlags::COOLDOWN,
        ..Default::default()
    }));
    let mut shown = Vec::new();
    for _ in 0..31 {
        if stage.take_events().contains(&Event::Object(gem)) {
            shown.push(stage.cell(gem).unwrap().cooldown.unwrap_or(0));
        }
        assert_eq!(stage.cell(other).unwrap().cooldown, None);
        stage.pass(1.01);
    }
    assert_eq!(shown, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    assert!(!stage.lamps().harmful);
}
