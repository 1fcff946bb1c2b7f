//! Every action with arguments at random, from two players at once.

use std::collections::BTreeSet;

use protocol::*;
use wire::{Reader, Wire};

use crate::stage::*;

const COMMANDS: [&str; 12] = [
    "@ci pouch",
    "@ci hide 7",
    "@create door",
    "@create chest",
    "@create arrow 9",
    "@harm 60",
    "@smite all",
    "@delete",
    "@drain",
    "@telepoi start",
    "@teleto vendor",
    "@grantxp 99999",
];

fn action_from(words: impl IntoIterator<Item = u32>) -> Option<Action> {
    let bytes: Vec<_> = words.into_iter().flat_map(u32::to_le_bytes).collect();
    Action::read(&mut Reader::new(&bytes)).ok()
}

fn random_action(rng: &mut fastrand::Rng, kinds: &[u32], visitor: &Visitor) -> Option<Action> {
    let kind = rng.choice(kinds).copied()?;
    let mut word = || match rng.u8(0..10) {
        0..5 => rng.choice(visitor.objects.keys()).map_or(0, |id| id.0),
        5 => visitor.id.0,
        6 => 1 << rng.u32(0..32),
        7 => [u32::MAX, f32::NAN.to_bits(), 1.0_f32.to_bits()][rng.usize(0..3)],
        _ => rng.u32(0..4),
    };
    action_from(std::iter::once(kind).chain(std::iter::repeat_with(&mut word).take(24)))
}

#[test]
fn random_requests_never_stop_the_server_or_double_an_item() {
    let kinds: Vec<_> =
        (0..=u16::MAX.into()).filter(|&kind| action_from([kind].into_iter().chain([0; 24])).is_some()).collect();
    // Item handling has the most ways to go wrong, so it gets as many turns as all the rest.
    let about_items =
        [0x19, 0x1A, 0x1B, 0x35, 0x36, 0x53, 0x54, 0x55, 0x56, 0xCD, 0x19B, 0x1F6, 0x1F8, 0x1FA, 0x08, 0x0A];

    for seed in 0..4 {
        let (mut stage, mut rng) = (Stage::new(), fastrand::Rng::with_seed(seed));
        let mut visitors = ["guest1", "guest2"].map(|account| (stage.guest(account), account));
        for _ in 0..2500 {
            let (visitor, _) = &mut visitors[rng.usize(0..2)];
            let pool = if rng.bool() { &kinds[..] } else { &about_items };
            let action = match rng.u8(0..40) {
                0 => rng.choice(COMMANDS).map(|text| Action::Talk { text: text.into() }),
                1 => Some(Action::Talk {
                    text: format!(
                        "@setproperty PropertyInt.{} {}",
                        rng.u32(1..110),
                        [-1, 0, i32::MAX][rng.usize(0..3)]
                    ),
                }),
                _ => random_action(&mut rng, pool, visitor),
            };
            action.into_iter().for_each(|action| _ = stage.act(visitor, action));
            stage.pass(rng.f64() * 0.4);
        }
        stage.pass(20.0);
        let mut owned = BTreeSet::new();
        for (visitor, account) in &mut visitors {
            stage.server.take(visitor.client);
            let description = stage.revisit(visitor, account);
            for id in
                description.inventory.iter().map(|item| item.id).chain(description.equipped.iter().map(|item| item.id))
            {
                assert!(owned.insert(id) && visitor.objects.contains_key(&id), "seed {seed}: {id}");
            }
        }
    }
}
