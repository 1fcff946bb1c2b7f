//! ACE's own order of messages when weapons change. It must have the practice world's weenies, and make us an admin.

use game::{CombatCommand, ItemCommand};
use headless::{Player, Realm};
use protocol::{Action, ClientMessage, CombatMode, EquipMask, GameEvent, ServerMessage};
use wire::ObjectId;

/// Arrows go on before their bow, or the server would fall back to peace.
const LOADOUTS: [(&[(&str, EquipMask)], CombatMode); 4] = [
    (&[("sword", EquipMask::MELEE_WEAPON), ("shield", EquipMask::SHIELD)], CombatMode::MELEE),
    (&[("arrow", EquipMask::MISSILE_AMMO), ("bow", EquipMask::MISSILE_WEAPON)], CombatMode::MISSILE),
    (&[("wand", EquipMask::HELD)], CombatMode::MAGIC),
    (&[("greatsword", EquipMask::TWO_HANDED)], CombatMode::MELEE),
];
/// From the first loadout, every ordered pair once.
const TOUR: [usize; 12] = [1, 2, 3, 0, 2, 0, 3, 1, 3, 2, 1, 0];
/// Long enough for any change of stance that a swap has left queued.
const SETTLING_SECONDS: f64 = 3.0;

fn conjure(player: &mut Player, key: &str) -> ObjectId {
    let before: Vec<_> = player.game.carried().map(|item| item.id).collect();
    let new = |player: &Player| player.game.carried().map(|item| item.id).find(|id| !before.contains(id));
    player.say(&format!("@ci {key}"));
    player.wait(key, |player| new(player).is_some());
    new(player).unwrap()
}

fn put_on(player: &mut Player, items: &[(ObjectId, EquipMask)]) {
    for &(item, slot) in items {
        if player.game.equipped(slot) != Some(item) {
            let (sent, received) = (player.sent.len(), player.received.len());
            player.command(ItemCommand::Use(item));
            player.wait("the swap", |player| !player.game.is_switching());
            assert_eq!(
                player.game.equipped(slot),
                Some(item),
                "{:?}\n{:?}",
                &player.sent[sent..],
                &player.received[received..]
            );
        }
    }
}

fn mode_requests(player: &Player) -> usize {
    let is_request = |message: &&ClientMessage| {
        matches!(message, ClientMessage::Action { action: Action::ChangeCombatMode { .. }, .. })
    };
    player.sent.iter().filter(is_request).count()
}

fn swap_in_every_order(in_combat: bool) {
    let mut player = Player::play(&Realm::real_ace());
    player.say("@attackable off");
    player.idle(1.0);
    let loadouts = LOADOUTS
        .map(|(items, _)| items.iter().map(|&(key, slot)| (conjure(&mut player, key), slot)).collect::<Vec<_>>());
    let count_owned = |player: &Player| player.game.carried().count() + player.game.equipment().len();
    let owned = count_owned(&player);
    put_on(&mut player, &loadouts[0]);
    if in_combat {
        player.command(CombatCommand::ToggleStance);
        player.idle(SETTLING_SECONDS);
    }

    for next in TOUR {
        let (items, requests) = (&loadouts[next], mode_requests(&player));
        let received = player.received.len();
        put_on(&mut player, items);
        player.idle(if in_combat { SETTLING_SECONDS } else { 0.3 });
        let mode = if in_combat { LOADOUTS[next].1 } else { CombatMode::NON_COMBAT };
        assert_eq!(player.game.combat_mode(), mode, "{:?}", &player.received[received..]);
        assert!(mode_requests(&player) - requests <= usize::from(in_combat));
        for (item, slot) in player.game.equipment().into_iter().filter(|(_, slot)| slot.intersects(EquipMask::HANDS)) {
            assert!(items.contains(&(item, slot)), "{slot:?} with {next}");
        }
        assert_eq!(count_owned(&player), owned);
    }
    let is_refusal = |message: &ServerMessage| {
        matches!(message, ServerMessage::Event { event: GameEvent::InventoryFailed { .. }, .. })
    };
    assert!(!player.received.iter().any(is_refusal));
    println!("{} mode requests", mode_requests(&player));
}

#[test]
#[ignore = "needs PORTALSPACE_ACE"]
fn on_real_ace_weapons_swap_in_every_order_at_peace() {
    swap_in_every_order(false);
}

#[test]
#[ignore = "needs PORTALSPACE_ACE"]
fn on_real_ace_weapons_swap_in_every_order_in_combat() {
    swap_in_every_order(true);
}
