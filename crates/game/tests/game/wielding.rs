use game::*;
use protocol::{EquipMask as At, *};

use crate::stage::*;
use crate::things::*;

#[test]
fn a_weapon_goes_straight_into_an_empty_hand_and_shows_there_ghosted_until_confirmed() {
    let mut stage = Stage::new();
    let sword = stage.pack(sword());
    stage.double_click(sword);
    assert_eq!(stage.sent(), [wield(sword, At::MELEE_WEAPON)]);
    assert_eq!((stage.equipped(At::WEAPON_READY), stage.contents(ME)), (Some(sword), vec![]));
    assert!(stage.cell(sword).unwrap().ghost && stage.is_switching());

    stage.zeroes(sword);
    assert_eq!(stage.equipped(At::WEAPON_READY), Some(sword), "the zeroes must not make it flicker");
    stage.event(GameEvent::WieldItem { item: sword, location: At::MELEE_WEAPON });
    assert_eq!(stage.place(sword), Some(Place::Worn { by: ME, location: At::MELEE_WEAPON }));
    assert!(!stage.cell(sword).unwrap().ghost && !stage.is_switching());
}

#[test]
fn every_main_hand_weapon_waits_for_every_other_to_be_put_away() {
    let weapons = [sword(), bow(), wand(), greatsword()];
    for (old, new) in weapons.iter().flat_map(|old| weapons.iter().map(move |new| (old, new))) {
        let mut stage = Stage::new();
        let (held, wanted) = (stage.wear(old.clone()), stage.pack(new.clone()));
        stage.double_click(wanted);
        assert_eq!(stage.sent(), [put_away(held)]);
        assert_eq!(stage.said(), [format!("Moving {} to your backpack", old.name)]);
        assert_eq!(stage.chat().lines().last().unwrap().kind, ChatType(0x1A));
        stage.zeroes(held);
        assert_eq!(stage.sent(), []);
        stage.confirm_put(held, ME, 0);
        assert_eq!(stage.sent(), [wield(wanted, new.valid_locations.unwrap())]);
    }
}

#[test]
fn a_bow_clears_the_weapon_then_the_shield_then_the_wrong_ammunition() {
    let mut stage = Stage::new();
    let blockers = [sword(), shield(), bolts(20)].map(|item| stage.wear(item));
    let bow = stage.pack(bow());
    stage.double_click(bow);
    for blocker in blockers {
        assert_eq!(stage.sent(), [put_away(blocker)]);
        assert!(stage.is_pending(bow));
        stage.confirm_put(blocker, ME, 0);
    }
    assert_eq!(stage.sent(), [wield(bow, At::MISSILE_WEAPON)]);
}

#[test]
fn only_two_handers_launchers_and_casters_take_the_shield_off() {
    for (weapon, blocks) in [(greatsword(), true), (bow(), true), (wand(), true), (sword(), false), (darts(5), false)] {
        let mut stage = Stage::new();
        let (shield, location) = (stage.wear(shield()), weapon.valid_locations.unwrap());
        stage.wear(arrows(10));
        let weapon = stage.pack(weapon);
        stage.double_click(weapon);
        assert_eq!(stage.sent(), [if blocks { put_away(shield) } else { wield(weapon, location) }]);
    }
}

#[test]
fn a_second_wield_is_swallowed_until_the_first_is_confirmed() {
    let mut stage = Stage::new();
    let (sword, bow, wand) = (stage.wear(sword()), stage.pack(bow()), stage.pack(wand()));
    stage.double_click(bow);
    stage.double_click(wand);
    assert_eq!(stage.sent(), [put_away(sword)]);
    stage.confirm_put(sword, ME, 0);
    stage.double_click(wand);
    stage.drag(wand, DropTarget::Slot(At::WEAPON_READY));
    assert_eq!(stage.sent(), [wield(bow, At::MISSILE_WEAPON)]);
    stage.confirm_wield(bow, At::MISSILE_WEAPON);
    stage.double_click(wand);
    assert_eq!(stage.sent(), [put_away(bow)]);
}

#[test]
fn a_refusal_or_removal_of_either_item_ends_the_switch() {
    for (removed, of_blocker) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut stage = Stage::new();
        let (sword, bow) = (stage.wear(sword()), stage.pack(bow()));
        stage.double_click(bow);
        stage.sent();
        let item = if of_blocker { sword } else { bow };
        if removed {
            stage.delete(item)
        } else {
            stage.refuse(item)
        }
        assert!(!stage.is_switching());
        if !of_blocker {
            stage.confirm_put(sword, ME, 0);
        } else if !removed {
            assert_eq!(stage.equipped(At::WEAPON_READY), Some(sword));
        }
        assert_eq!(stage.sent(), []);
    }
}

#[test]
fn a_refused_move_to_the_other_hand_goes_back_and_the_next_move_works() {
    let mut stage = Stage::new();
    let sword = stage.wear(sword());
    stage.drag(sword, DropTarget::Slot(At::SHIELD));
    assert_eq!(stage.sent(), [wield(sword, At::SHIELD)]);
    assert_eq!(stage.equipment(), [(sword, At::SHIELD)]);
    stage.refuse(sword);
    assert_eq!(stage.equipment(), [(sword, At::MELEE_WEAPON)]);
    assert_eq!(stage.said(), ["The Sword can't be wielded"]);
    stage.drag(sword, DropTarget::Container(ME));
    assert_eq!(stage.sent(), [put_away(sword)]);
}

#[test]
fn a_request_that_is_never_answered_goes_back_and_a_late_answer_still_counts() {
    let mut stage = Stage::new();
    let (sword, bow) = (stage.wear(sword()), stage.pack(bow()));
    stage.double_click(bow);
    stage.pass(10.0);
    assert_eq!(stage.equipment(), [(sword, At::MELEE_WEAPON)]);
    assert!(!stage.is_switching() && !stage.is_pending(sword) && !stage.is_pending(bow));
    stage.sent();
    stage.confirm_put(sword, ME, 0);
    assert_eq!((stage.contents(ME), stage.sent()), (vec![sword, bow], vec![]));
}

#[test]
fn a_left_hand_weapon_packs_the_shield_and_leaves_the_main_hand() {
    let mut stage = Stage::new();
    let (main, shield) = (stage.wear(sword()), stage.wear(shield()));
    let dagger = stage.pack(flagged(ObjectFlags::WIELD_LEFT, sword()));
    stage.double_click(dagger);
    assert_eq!(stage.sent(), [put_away(shield)]);
    stage.confirm_put(shield, ME, 0);
    assert_eq!(stage.sent(), [wield(dagger, At::SHIELD)]);
    assert_eq!(stage.equipped(At::WEAPON_READY), Some(main));
}

#[test]
fn the_side_of_a_drop_is_kept_through_the_retry() {
    for (item, worn, slot) in [
        (ring(), ring(), At::FINGER_WEAR_LEFT),
        (ring(), ring(), At::FINGER_WEAR_RIGHT),
        (sword(), shield(), At::SHIELD),
    ] {
        let mut stage = Stage::new();
        let (old, new) = (stage.wear_at(worn, slot), stage.pack(item));
        stage.drag(new, DropTarget::Slot(slot));
        assert_eq!(stage.sent(), [put_away(old)], "the other side is free, but was not asked for");
        stage.confirm_put(old, ME, 0);
        assert_eq!(stage.sent(), [wield(new, slot)]);
    }
}

#[test]
fn a_blocker_that_is_already_on_its_way_is_waited_for_and_not_moved_twice() {
    let mut stage = Stage::new();
    let (sword, bow) = (stage.wear(sword()), stage.pack(bow()));
    stage.drag(sword, DropTarget::Container(ME));
    stage.double_click(bow);
    assert_eq!(stage.sent(), [put_away(sword)]);
    stage.confirm_put(sword, ME, 0);
    assert_eq!(stage.sent(), [wield(bow, At::MISSILE_WEAPON)]);
}

#[test]
fn a_blocker_goes_to_the_first_side_pack_with_room_or_nowhere() {
    let mut stage = Stage::new();
    let (sword, bow) = (stage.wear(sword()), stage.pack(bow()));
    (0..7).for_each(|_| _ = stage.pack(thing("Rock")));
    let full = stage.pack(sack(1));
    stage.put(full, thing("Rock"));
    stage.double_click(bow);
    stage.assert_refused(&["Backpack is completely full!", "Moving Sword to your backpack - cannot unwield the Sword"]);
    assert!(!stage.is_switching());

    let container = stage.pack(sack(1));
    stage.double_click(bow);
    assert_eq!(stage.sent(), [Action::PutItemInContainer { item: sword, container, place: 0 }]);
    stage.confirm_put(sword, container, 0);
    assert_eq!(stage.sent(), [wield(bow, At::MISSILE_WEAPON)]);
}

#[test]
fn an_illegal_wield_says_why() {
    let torch = flagged(ObjectFlags::WIELD_ON_USE, wearable("Torch", At::HELD));
    let cases: [(_, _, &[&str]); 5] = [
        (bow(), bolts(5), &["Cannot be used with Bow"]),
        (greatsword(), shield(), &["A shield may not be worn with the Greatsword"]),
        (sword(), torch, &["Cannot hold Torch while in combat"]),
        (arrows(100), arrows(5), &["You cannot wield more Arrows"]),
        (sword(), WeenieDesc { valid_locations: None, ..sword() }, &[]),
    ];
    for (worn, wanted, messages) in cases {
        let mut stage = Stage::new();
        stage.mode(CombatMode::MELEE);
        stage.wear(worn);
        let wanted = stage.pack(wanted);
        stage.double_click(wanted);
        stage.assert_refused(messages);
    }
}

#[test]
fn what_another_wields_cannot_be_taken() {
    let mut stage = Stage::new();
    let owner = stage.meet(player("Bram"));
    let theirs =
        stage.create(CreateObject { weenie: WeenieDesc { wielder: Some(owner), ..sword() }, ..Default::default() });
    stage.drag(theirs, DropTarget::Slot(At::WEAPON_READY));
    stage.assert_refused(&["The Sword is being wielded by someone else"]);
}

#[test]
fn ammunition_and_thrown_weapons_merge_into_the_wielded_stack_as_far_as_it_has_room() {
    for kind in [arrows, darts] {
        let mut stage = Stage::new();
        let (to, from) = (stage.wear(kind(90)), stage.pack(kind(30)));
        stage.double_click(from);
        assert_eq!(stage.sent(), [Action::Merge { from, to, amount: 10 }]);
        stage.resize(from, 20);
        stage.resize(to, 100);
        assert!(!stage.is_switching() && !stage.is_pending(from));
    }
}

#[test]
fn other_ammunition_and_a_full_stack_of_thrown_weapons_are_put_away() {
    for (worn, wanted) in [(bolts(10), arrows(10)), (darts(100), darts(5))] {
        let mut stage = Stage::new();
        let (worn, wanted) = (stage.wear(worn), stage.pack(wanted));
        stage.double_click(wanted);
        assert_eq!(stage.sent(), [put_away(worn)]);
    }
}

#[test]
fn part_of_a_stack_is_split_into_the_slot() {
    let mut stage = Stage::new();
    let stack = stage.pack(arrows(50));
    stage.select(stack);
    stage.command(SelectCommand::SetAmount(20));
    stage.drag(stack, DropTarget::Slot(At::MISSILE_AMMO));
    assert_eq!(stage.sent(), [Action::SplitToWield { stack, location: At::MISSILE_AMMO, amount: 20 }]);
    assert_eq!(stage.contents(ME), [stack]);
    stage.resize(stack, 30);
    assert!(!stage.is_switching());
}

#[test]
fn clothing_is_worn_on_its_whole_mask_and_never_takes_anything_off() {
    let mut stage = Stage::new();
    let covers = At::CHEST_ARMOR | At::UPPER_ARM_ARMOR;
    stage.wear(garment("Shirt", At::CHEST_WEAR, CoverageMask::UNDERWEAR_CHEST));
    let coat = stage.pack(garment("Coat", covers, CoverageMask::OUTERWEAR_CHEST | CoverageMask::OUTERWEAR_UPPER_ARMS));
    let plate = stage.pack(garment("Breastplate", At::CHEST_ARMOR, CoverageMask::OUTERWEAR_CHEST));
    stage.drag(coat, DropTarget::Slot(At::UPPER_ARM_ARMOR));
    assert_eq!(stage.sent(), [wield(coat, covers)]);
    stage.confirm_wield(coat, covers);

    stage.double_click(plate);
    stage.assert_refused(&["You must remove your Coat to wear that"]);
    stage.drag(plate, DropTarget::Figure);
    stage.assert_refused(&["You must remove your Coat to wear that"]);
    stage.drag(coat, DropTarget::Figure);
    stage.assert_refused(&["The Coat is already being worn"]);
    let sword = stage.pack(sword());
    for target in [DropTarget::Figure, DropTarget::Slot(At::HEAD_WEAR)] {
        stage.drag(sword, target);
        stage.assert_refused(&["You can't put that item there"]);
    }
}

#[test]
fn sorting_fills_the_right_side_then_the_left_and_then_complains() {
    let pairs =
        [(At::FINGER_WEAR_RIGHT, At::FINGER_WEAR_LEFT, "hands"), (At::WRIST_WEAR_RIGHT, At::WRIST_WEAR_LEFT, "wrists")];
    for (right, left, limbs) in pairs {
        let mut stage = Stage::new();
        let [first, second, third] = [(); 3].map(|()| stage.pack(wearable("Band", right | left)));
        for (item, side) in [(first, right), (second, left)] {
            stage.double_click(item);
            assert_eq!(stage.sent(), [wield(item, side)]);
            stage.confirm_wield(item, side);
        }
        stage.double_click(third);
        stage.assert_refused(&[&format!("You're already wearing jewelry on both {limbs}.")]);
    }
}

#[test]
fn each_full_slot_speaks_when_sorting() {
    let slots = [
        (At::NECK_WEAR, "You're already wearing jewelry on your neck."),
        (At::TRINKET_ONE, "You're already wearing a trinket."),
        (At::CLOAK, "You're already wearing a cloak."),
        (At::SIGIL_ONE, "You're already using aetheria of Lyr."),
        (At::SIGIL_TWO, "You're already using aetheria of Kor."),
        (At::SIGIL_THREE, "You're already using aetheria of Tem."),
        (At::HEAD_WEAR, "You're already wearing a helm."),
        (At::CHEST_ARMOR, "You're already wearing chest armor."),
        (At::ABDOMEN_ARMOR, "You're already wearing abdomen armor."),
        (At::UPPER_ARM_ARMOR, "You're already wearing upper arm armor."),
        (At::LOWER_ARM_ARMOR, "You're already wearing lower arm armor."),
        (At::HAND_WEAR, "You're already wearing hand armor."),
        (At::UPPER_LEG_ARMOR, "You're already wearing upper leg armor."),
        (At::LOWER_LEG_ARMOR, "You're already wearing lower leg armor."),
        (At::FOOT_WEAR, "You're already wearing foot armor."),
        (At::CHEST_WEAR | At::UPPER_LEG_WEAR, "You must unwield your shirt and pants to wield that."),
    ];
    for (slot, complaint) in slots {
        // Armour and clothing reach the walk only if they also fit a slot that is not theirs.
        let mut stage = Stage::new();
        let also = if slot.intersects(At::JEWELRY) { At::empty() } else { At::SHIELD };
        stage.wear(shield());
        stage.wear(garment("Old", slot, CoverageMask::HEAD));
        let new = stage.pack(garment("New", slot | also, CoverageMask::HEAD));
        stage.double_click(new);
        stage.assert_refused(&[complaint]);
    }
}

#[test]
fn the_walk_sends_the_first_free_slot_and_else_clears_the_last_taken() {
    let mut stage = Stage::new();
    let odd = stage
        .pack(flagged(ObjectFlags::WIELD_ON_USE, wearable("Oddity", At::NECK_WEAR | At::TRINKET_ONE | At::FOOT_WEAR)));
    let mut last = odd;
    for slot in [At::NECK_WEAR, At::TRINKET_ONE, At::FOOT_WEAR] {
        stage.double_click(odd);
        assert_eq!(stage.sent(), [wield(odd, slot)]);
        stage.refuse(odd);
        last = stage.wear(wearable("Other", slot));
    }
    stage.double_click(odd);
    assert_eq!(stage.sent(), [put_away(last)]);
}

/// Swaps a wand for a bow, and gives the modes that the client then asks for as the server reports `after`.
fn modes_asked(start: CombatMode, has_arrows: bool, between: fn(&mut Stage), after: &[CombatMode]) -> Vec<CombatMode> {
    let mut stage = Stage::new();
    let (wand, bow) = (stage.wear(wand()), stage.pack(bow()));
    if has_arrows {
        stage.wear(arrows(10));
    }
    stage.mode(start);
    stage.double_click(bow);
    if start != CombatMode::NON_COMBAT {
        stage.mode(CombatMode::MELEE);
    }
    stage.confirm_put(wand, ME, 0);
    stage.confirm_wield(bow, At::MISSILE_WEAPON);
    between(&mut stage);
    stage.sent();
    for &mode in after {
        stage.mode(mode);
        assert_eq!(stage.combat_mode(), mode, "no report is ignored or delayed");
    }
    let mode = |action| if let Action::ChangeCombatMode { mode } = action { mode } else { panic!("{action:?}") };
    stage.sent().into_iter().map(mode).collect()
}

const PEACE: CombatMode = CombatMode::NON_COMBAT;
const MISSILE: CombatMode = CombatMode::MISSILE;

#[test]
fn a_trailing_fall_to_peace_gets_exactly_one_request() {
    assert_eq!(modes_asked(CombatMode::MAGIC, true, |_| (), &[PEACE, MISSILE, PEACE, MISSILE, PEACE]), [MISSILE]);
}

#[test]
fn a_server_that_settles_at_once_gets_no_request() {
    assert_eq!(modes_asked(CombatMode::MAGIC, true, |_| (), &[MISSILE, PEACE, MISSILE, PEACE]), []);
    assert_eq!(modes_asked(CombatMode::MAGIC, true, |_| (), &[PEACE, MISSILE]), []);
}

#[test]
fn a_switch_begun_in_peace_gets_no_request() {
    assert_eq!(modes_asked(PEACE, true, |_| (), &[PEACE, MISSILE, PEACE]), []);
}

#[test]
fn a_bow_without_arrows_is_left_to_fall_to_peace() {
    assert_eq!(modes_asked(CombatMode::MAGIC, false, |_| (), &[PEACE, MISSILE, PEACE]), []);
    assert_eq!(modes_asked(CombatMode::MAGIC, false, |_| (), &[MISSILE, PEACE]), []);
}

#[test]
fn a_toggle_a_new_wield_or_time_ends_the_watch_for_a_fall_to_peace() {
    let interruptions: [fn(&mut Stage); 3] = [
        |stage| stage.command(CombatCommand::ToggleStance),
        |stage| stage.double_click(stage.contents(ME)[0]),
        |stage| stage.pass(7.0),
    ];
    for between in interruptions {
        assert_eq!(modes_asked(CombatMode::MAGIC, true, between, &[PEACE, MISSILE, PEACE]), []);
    }
}

#[test]
fn only_the_four_modes_are_taken() {
    let mut stage = Stage::new();
    stage.mode(CombatMode::MAGIC);
    for value in [0, 3, 16, -1] {
        stage.set(PropertyInt::COMBAT_MODE, value);
        assert_eq!(stage.combat_mode(), CombatMode::MAGIC);
    }
}

#[test]
fn the_table_of_slots_has_retails_elements_masks_and_prototypes() {
    let table = [
        (0x1DA, 0x8000, 0x446),
        (0x1DB, 0x1_0000, 0x447),
        (0x1DC, 0x4_0000, 0x448),
        (0x1DD, 0x2_0000, 0x449),
        (0x1DE, 0x8_0000, 0x44A),
        (0x1DF, 0x350_0000, 0x44B),
        (0x1E0, 0x80_0000, 0x44C),
        (0x1E1, 0x20_0000, 0x44D),
        (0x1E2, 0x2, 0x44E),
        (0x1E3, 0x40, 0x44F),
        (0x58E, 0x400_0000, 0x58F),
        (0x5E9, 0x800_0000, 0x5EA),
        (0x595, 0x1000_0000, 0x592),
        (0x596, 0x2000_0000, 0x593),
        (0x597, 0x4000_0000, 0x594),
        (0x5AB, 0x1, 0x5B4),
        (0x5AC, 0x200, 0x5B5),
        (0x5AD, 0x400, 0x5B6),
        (0x5AE, 0x800, 0x5B7),
        (0x5AF, 0x1000, 0x5B8),
        (0x5B0, 0x20, 0x5B9),
        (0x5B1, 0x2000, 0x5BA),
        (0x5B2, 0x4000, 0x5BB),
        (0x5B3, 0x100, 0x5BD),
    ];
    assert_eq!(
        SLOTS.map(|slot| (slot.element - 0x1000_0000, slot.locations.bits(), slot.prototype - 0x1000_0000)),
        table
    );
    let armor: Vec<_> = SLOTS.iter().filter(|slot| slot.is_armor()).map(|slot| slot.element).collect();
    assert_eq!(armor, Vec::from_iter(0x1000_05AB..=0x1000_05B3));
}

#[test]
fn an_item_shows_in_every_slot_that_it_covers_and_the_figure_picks_the_outermost() {
    let mut stage = Stage::new();
    let coat = stage.wear(garment("Coat", At::CHEST_ARMOR | At::ABDOMEN_ARMOR, CoverageMask::OUTERWEAR_CHEST));
    let shirt = stage.wear(garment("Shirt", At::CHEST_WEAR | At::UPPER_ARM_WEAR, CoverageMask::UNDERWEAR_CHEST));
    let showing = |item| {
        SLOTS
            .iter()
            .filter(|slot| stage.equipped(slot.locations) == Some(item))
            .map(|slot| slot.name)
            .collect::<Vec<_>>()
    };
    assert_eq!((showing(coat), showing(shirt)), (vec!["Chest", "Abdomen"], vec!["Shirt"]));
    assert_eq!(
        [[0, 255, 0], [0, 255, 255], [0, 0, 255], [9, 9, 9]].map(|color| stage.figure_pick(color)),
        [coat, shirt, ME, ME]
    );
}

#[test]
fn the_aetheria_slots_follow_their_property_at_login_and_live() {
    let properties = protocol::Properties { ints: Some(Table::new(8, [(PropertyInt(322), 2)])), ..Default::default() };
    let mut stage = Stage::playing(LIBRARY.clone(), PlayerDescription { properties, ..Default::default() });
    let hidden = |stage: &Stage| {
        SLOTS.iter().filter(|slot| !stage.has_slot(slot)).map(|slot| &slot.name[..1]).collect::<String>()
    };
    assert_eq!(hidden(&stage), "BR");
    for (bits, expected) in [(0, "BYR"), (1, "YR"), (3, "R"), (7, "")] {
        stage.set(PropertyInt(322), bits);
        assert_eq!(hidden(&stage), expected);
        assert!(stage.take_events().contains(&Event::Equipment));
    }
}
