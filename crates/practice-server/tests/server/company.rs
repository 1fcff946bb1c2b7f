use protocol::*;

use crate::items::int_update;
use crate::stage::*;

fn pair() -> (Stage, Visitor, Visitor) {
    let mut stage = Stage::new();
    let (mut me, mut other) = (stage.guest("guest1"), stage.guest("guest2"));
    stage.watch(&mut me, 1);
    stage.news(&mut other);
    (stage, me, other)
}

fn agree(stage: &mut Stage, visitor: &mut Visitor) -> Vec<ServerMessage> {
    let (kind, context) =
        heard!(stage.news(visitor), event GameEvent::ConfirmationRequest { kind, context, .. } => (kind, context));
    stage.act(visitor, Action::ConfirmationResponse { kind, context, accepted: true })
}

#[test]
fn speech_carries_only_so_far_but_tells_and_rooms_reach_everywhere_unless_squelched() {
    let (mut stage, mut me, mut other) = pair();
    stage.say(&mut me, "well met");
    assert_eq!(
        heard!(stage.news(&mut other), ServerMessage::HearSpeech { text, sender_name, .. } => (text, sender_name)),
        ("well met".into(), me.name())
    );
    stage.say(&mut other, "@telepoi moor");
    stage.news(&mut other);

    let call = |stage: &mut Stage, other: &mut Visitor| {
        stage.send(&me, Action::Talk { text: "hello".into() });
        stage.send(&me, Action::Tell { text: "hello".into(), name: other.name().to_uppercase() });
        stage.server.receive(
            me.client,
            ClientMessage::TurbineChat(Box::new(TurbineChat::say(
                1,
                RoomId(2),
                RoomKind::GENERAL,
                me.id,
                "héllo".into(),
            ))),
        );
        names(&stage.news(other))
    };
    assert_eq!(call(&mut stage, &mut other), ["TurbineChat", "Tell"]);
    let squelched = stage.act(
        &mut other,
        Action::SquelchCharacter { squelch: true, id: me.id, name: String::new(), kind: ChatType::ALL_CHANNELS },
    );
    assert_eq!(heard!(squelched, event GameEvent::Squelches(all) => all.characters.entries[0].0), me.id);
    assert!(call(&mut stage, &mut other).is_empty());
    assert!(
        text(&stage.act(&mut me, Action::Tell { text: "hello".into(), name: "Nobody".into() }))
            .contains("CHARACTER_NOT_AVAILABLE")
    );
}

#[test]
fn a_friend_is_seen_to_go() {
    let (mut stage, mut me, other) = pair();
    assert!(
        heard!(stage.act(&mut me, Action::AddFriend { name: other.name() }), event GameEvent::Friends { friends, .. } => friends[0].online)
    );
    stage.server.disconnect(other.client);
    assert!(
        !heard!(stage.watch(&mut me, 7), event GameEvent::Friends { friends, update: FriendsUpdate::FRIEND_STATUS_CHANGED } => friends[0].online)
    );
}

#[test]
fn a_fellowship_forms_by_consent_talks_and_passes_on_when_its_leader_quits() {
    let (mut stage, mut me, mut other) = pair();
    let fellowship = |log: Vec<ServerMessage>| heard!(log, event GameEvent::FellowshipFullUpdate { fellowship: Some(fellowship) } => (fellowship.leader, fellowship.fellows.entries.len()));
    stage.act(&mut me, Action::FellowshipCreate { name: "Larks".into(), share_experience: true });
    stage.act(&mut me, Action::FellowshipRecruit { player: other.id });
    assert_eq!(fellowship(agree(&mut stage, &mut other)), (me.id, 2));
    assert!(text(&stage.act(&mut other, Action::FellowshipDismiss { player: me.id })).contains("MUST_BE_LEADER"));

    stage.act(&mut other, Action::FellowshipUpdateRequest { panel_open: true });
    stage.say(&mut me, "@harm 10");
    heard!(stage.news(&mut other), event GameEvent::FellowshipUpdateFellow { fellow, .. } if fellow.health + 10 == fellow.max_health => ());
    let own_copy = stage.act(&mut me, Action::ChannelBroadcast { channel: Channel::FELLOW, text: "onward".into() });
    let sender =
        |log: Vec<ServerMessage>| heard!(log, event GameEvent::ChannelBroadcast { sender_name, .. } => sender_name);
    assert_eq!((sender(own_copy), sender(stage.news(&mut other))), (String::new(), me.name()));

    stage.act(&mut me, Action::FellowshipQuit { disband: false });
    assert_eq!(fellowship(stage.news(&mut other)), (other.id, 1));
}

#[test]
fn an_unanswered_question_is_withdrawn_and_counts_as_a_no() {
    let (mut stage, mut me, _) = pair();
    stage.say(&mut me, "@ask Ready?");
    let log = stage.watch(&mut me, 31);
    assert!(names(&log).contains(&"ConfirmationDone") && text(&log).contains("You said no."));
}

#[test]
fn an_oath_makes_a_tree_that_cannot_loop_and_can_be_broken() {
    let (mut stage, mut me, mut other) = pair();
    let members = |log: Vec<ServerMessage>| heard!(log, event GameEvent::AllegianceUpdate { allegiance, .. } => allegiance.members.iter().map(|member| (member.id, member.patron)).collect::<Vec<_>>());
    stage.act(&mut me, Action::SwearAllegiance { player: other.id });
    assert_eq!(members(agree(&mut stage, &mut other)), [(other.id, None), (me.id, Some(other.id))]);
    assert!(text(&stage.act(&mut other, Action::SwearAllegiance { player: me.id })).contains("BAD_CREATION"));
    stage.act(&mut other, Action::SetMotd { text: "Meet at the mill".into() });
    assert!(text(&stage.act(&mut me, Action::QueryMotd)).contains("Meet at the mill"));
    assert_eq!(members(stage.act(&mut me, Action::BreakAllegiance { player: other.id })), []);
}

#[test]
fn a_trade_needs_both_to_accept_the_same_offer_and_holds_its_items_meanwhile() {
    let (mut stage, mut me, mut other) = pair();
    let (dagger, bow) = (me.find("Dagger"), other.find("Longbow"));
    let accept = Action::AcceptTrade(TradeState::default());
    stage.act(&mut me, Action::OpenTrade { partner: other.id });
    stage.act(&mut me, Action::AddToTrade { item: dagger, place: 0 });
    assert!(names(&stage.act(&mut me, Action::DropItem { item: dagger })).contains(&"InventoryFailed"));
    stage.act(&mut me, accept.clone());
    stage.act(&mut other, Action::AddToTrade { item: bow, place: 0 });
    assert!(!text(&stage.play(&mut other, accept.clone())).contains("TRADE_COMPLETE"));

    for (log, item, owner) in [(stage.play(&mut me, accept), bow, me.id), (stage.news(&mut other), dagger, other.id)] {
        assert_eq!(
            heard!(log, event GameEvent::ContainItem { item, container, .. } => (item, container)),
            (item, owner)
        );
    }
    stage.act(&mut other, Action::ChangeCombatMode { mode: CombatMode::MELEE });
    assert_eq!(
        heard!(stage.news(&mut me), event GameEvent::CloseTrade { reason } => reason),
        EndTradeReason::ENTERED_COMBAT
    );
}

#[test]
fn part_of_a_stack_can_be_given_to_one_who_accepts_gifts() {
    let (mut stage, mut me, mut other) = pair();
    let gift = Action::Give { target: other.id, item: stage.conjure(&mut me, "@ci hide 5"), amount: 2 };
    assert_eq!(
        heard!(stage.act(&mut me, gift.clone()), ServerMessage::SetStackSize { stack_size, .. } => stack_size),
        3
    );
    assert!(text(&stage.news(&mut other)).contains("gives you 2 Boar Hides"));
    stage
        .act(&mut other, Action::SetOption { option: CharacterOption::LET_OTHER_PLAYERS_GIVE_YOU_ITEMS, value: false });
    assert!(text(&stage.act(&mut me, gift)).contains("IS_NOT_ACCEPTING_GIFTS"));
}

#[test]
fn a_vendor_charges_its_rate_refuses_a_pauper_and_sells_back_what_it_bought() {
    let (mut stage, mut me, _) = pair();
    let (vendor, dagger) = (me.find("Brannoch the Smith"), me.find("Dagger"));
    let wares = |log: &[ServerMessage]| heard!(log, event GameEvent::ApproachVendor(wares) => wares);
    let shop = wares(&stage.play(&mut me, Action::Use { item: vendor }));
    let coins = heard!(me.welcome, event GameEvent::PlayerDescription(description) => *description.properties.ints.unwrap().get(PropertyInt::COIN_VALUE).unwrap());
    let ware = &shop.items[0];
    let buy = |id, amount| Action::Buy { vendor, items: vec![ItemAmount { amount, id }], currency: None };
    let cost = (ware.weenie.value.unwrap() as f32 * shop.sell_rate - 0.1).ceil() as i32;
    assert_eq!(int_update(&stage.act(&mut me, buy(ware.id, 1)), PropertyInt::COIN_VALUE), coins - cost);
    for amount in [200, u32::MAX] {
        assert_eq!(names(&stage.act(&mut me, buy(ware.id, amount))), ["TransientString", "InventoryFailed", "UseDone"]);
    }

    let sold = stage.act(&mut me, Action::Sell { vendor, items: vec![ItemAmount { amount: 1, id: dagger }; 2] });
    let pay = (me.objects[&dagger].weenie.value.unwrap() as f32 * shop.buy_rate + 0.1) as i32;
    assert_eq!(
        (int_update(&sold, PropertyInt::COIN_VALUE), wares(&sold).items.last().unwrap().id),
        (coins - cost + pay, dagger)
    );
    heard!(stage.act(&mut me, buy(dagger, 1)), event GameEvent::ContainItem { item, .. } if item == dagger => ());
}

#[test]
fn a_collector_takes_tokens_in_place_of_coins() {
    let (mut stage, mut me, _) = pair();
    let vendor = me.find("Isolde the Collector");
    stage.say(&mut me, "@ci token 1000");
    let shop =
        heard!(stage.play(&mut me, Action::Use { item: vendor }), event GameEvent::ApproachVendor(wares) => wares);
    assert_eq!((shop.currency_held, shop.currency_name.as_str()), (1000, "Barrow Tokens"));
    let cheapest = shop.items.iter().min_by_key(|item| item.weenie.value).unwrap().id;
    let bought =
        stage.act(&mut me, Action::Buy { vendor, items: vec![ItemAmount { amount: 1, id: cheapest }], currency: None });
    heard!(bought, event GameEvent::ContainItem { .. } => ());
    let shop =
        heard!(stage.play(&mut me, Action::Use { item: vendor }), event GameEvent::ApproachVendor(wares) => wares);
    assert!(shop.currency_held < 1000);
}

#[test]
fn a_contract_is_tracked_across_visits_until_it_is_abandoned() {
    let (mut stage, mut me, _) = pair();
    let item = stage.conjure(&mut me, "@ci contract");
    let contract = heard!(stage.act(&mut me, Action::Use { item }), event GameEvent::UpdateContract { contract, delete: false, .. } => contract.id);
    stage.revisit(&mut me, "guest1");
    assert!(heard!(me.welcome, event GameEvent::ContractTable { contracts } => contracts).get(contract).is_some());
    heard!(stage.act(&mut me, Action::AbandonContract { contract }), event GameEvent::UpdateContract { delete: true, .. } => ());
}

#[test]
fn a_house_is_bought_and_kept_up_and_its_hooks_and_storage_obey_the_owner() {
    let (mut stage, mut me, mut other) = pair();
    for visitor in [&mut me, &mut other] {
        stage.say(visitor, "@telepoi cottage");
    }
    let [crystal, hook, storage, dagger] =
        ["Cottage for Sale", "Wall Hook", "Storage", "Dagger"].map(|name| me.find(name));
    let coins = stage.conjure(&mut me, "@ci coinstack 1200");
    assert_eq!(
        heard!(stage.play(&mut me, Action::Use { item: crystal }), event GameEvent::HouseProfile { profile, .. } => profile.buy[0].required),
        1000
    );
    assert!(text(&stage.act(&mut me, Action::BuyHouse { crystal, items: vec![dagger] })).contains("not offered all"));
    let rent_paid = |log: &[ServerMessage]| heard!(log, event GameEvent::HouseData(house) => house.rent[0].paid);
    assert_eq!(rent_paid(&stage.act(&mut me, Action::BuyHouse { crystal, items: vec![coins] })), 0);
    let rent = stage.act(&mut me, Action::RentHouse { crystal, items: vec![coins] });
    assert_eq!((rent_paid(&rent), int_update(&rent, PropertyInt::COIN_VALUE)), (100, 2600));

    stage.play(&mut me, Action::Use { item: hook });
    let hung = stage.play(&mut me, Action::PutItemInContainer { item: dagger, container: hook, place: 0 });
    assert_eq!(
        heard!(hung, ServerMessage::UpdateObject(object) => object.physics.setup),
        me.objects[&dagger].physics.setup
    );

    assert!(text(&stage.play(&mut other, Action::Use { item: storage })).contains("permission"));
    let listed = stage.act(&mut me, Action::SetStoragePermission { name: other.name(), allowed: true });
    assert_eq!(
        heard!(listed, event GameEvent::HouseRestrictions { restrictions, .. } => restrictions.guests.entries),
        [(other.id, 1)]
    );
    assert!(names(&stage.play(&mut other, Action::Use { item: storage })).contains(&"ViewContents"));
    assert!(names(&stage.act(&mut me, Action::AbandonHouse)).contains(&"HouseStatus"));
}
