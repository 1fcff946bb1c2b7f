use game::*;
use protocol::*;
use wire::ObjectId;

use crate::stage::*;
use crate::things::*;

const APPLE: ObjectId = ObjectId(0x8000_0A01);
const BLADE: ObjectId = ObjectId(0x8000_0A02);

fn approach(stage: &mut Stage, currency: ClassId) -> ObjectId {
    let id = stage.lay(creature("Tom", ObjectFlags::VENDOR), 1.0);
    let apple = WeenieDesc { value: Some(3), item_type: ItemType::FOOD, ..stack("Apple", 1) };
    let items =
        vec![VendorItem { supply: -1, id: APPLE, weenie: apple }, VendorItem { supply: 2, id: BLADE, weenie: sword() }];
    let item_types = ItemType::MELEE_WEAPON | ItemType::CONTAINER;
    let terms = Vendor {
        id,
        item_types,
        max_value: 500,
        buy_rate: 0.75,
        sell_rate: 1.25,
        currency,
        currency_name: "Tokens".into(),
        items,
        ..Default::default()
    };
    stage.event(GameEvent::ApproachVendor(Box::new(terms)));
    id
}

#[test]
fn wares_are_priced_as_the_server_prices_them_and_bought_within_the_purse() {
    let mut stage = Stage::new();
    let vendor = approach(&mut stage, ClassId::default());
    let stock: Vec<_> = stage.stock().into_iter().map(|ware| (ware.category, ware.price, ware.supply)).collect();
    assert_eq!(stock, [("Weapons", 13, Some(2)), ("Food", 4, None)]);
    stage.double_click(BLADE);
    stage.command(VendorCommand::Order(APPLE, 10));
    stage.command(VendorCommand::Order(BLADE, 5));
    assert_eq!(stage.buy_list().iter().map(|ware| (ware.amount, ware.price)).collect::<Vec<_>>(), [(10, 38), (2, 26)]);
    stage.set(PropertyInt::COIN_VALUE, 63);
    stage.command(VendorCommand::BuyAll);
    stage.assert_refused(&["That costs 64 pyreals, and you have 63"]);
    stage.set(PropertyInt::COIN_VALUE, 64);
    stage.command(VendorCommand::BuyAll);
    let items = vec![ItemAmount { amount: 10, id: APPLE }, ItemAmount { amount: 2, id: BLADE }];
    assert_eq!(
        (stage.sent(), stage.buy_list()),
        (vec![Action::Buy { vendor, items, currency: Some(ClassId(0)) }], vec![])
    );
    stage.delete(vendor);
    stage.pass(0.1);
    assert!(stage.shop().is_none() && stage.object(APPLE).is_none());
}

#[test]
fn another_currency_is_counted_in_the_packs() {
    let mut stage = Stage::new();
    stage.pack(stack("Token", 3));
    approach(&mut stage, stack("Token", 1).class);
    stage.command(VendorCommand::Buy(APPLE, 1));
    stage.assert_refused(&["That costs 4 Tokens, and you have 3"]);
}

#[test]
fn a_vendor_takes_only_what_it_deals_in_and_a_pack_stands_for_its_contents() {
    let mut stage = Stage::new();
    let vendor = approach(&mut stage, ClassId::default());
    let pack = stage.pack(sack(4));
    let [id, rock, dear] =
        [sword(), thing("Rock"), WeenieDesc { value: Some(501), ..sword() }].map(|item| stage.put(pack, item));
    for (item, reason) in
        [(rock, "Tom does not buy things like the Rock"), (dear, "The Sword is too valuable to sell here")]
    {
        stage.drag(item, DropTarget::List(ItemList::Sell));
        stage.assert_refused(&[reason]);
    }
    stage.drag(pack, DropTarget::World(Some(vendor)));
    assert_eq!(
        (stage.sell_list().len(), stage.sell_list()[0].price, stage.cell(id).unwrap().mark),
        (1, 7, Some(Mark::Sell))
    );
    stage.command(VendorCommand::SellAll);
    assert_eq!(stage.sent(), [Action::Sell { vendor, items: vec![ItemAmount { amount: 1, id }] }]);
    stage.confirm_put(id, vendor, 0);
    assert_eq!(stage.contents(pack), [rock, dear]);
}

fn ore(material: MaterialType) -> WeenieDesc {
    WeenieDesc { material: Some(material), workmanship: Some(5.0), ..sword() }
}

fn open_salvage(stage: &mut Stage) -> ObjectId {
    let tool = stage.pack(WeenieDesc { item_type: ItemType::TINKERING_TOOL, ..thing("Ust") });
    stage.double_click(tool);
    tool
}

#[test]
fn a_row_dragged_out_of_a_list_onto_the_world_drops_nothing() {
    let mut stage = Stage::new();
    approach(&mut stage, ClassId::default());
    open_salvage(&mut stage);
    let item = stage.pack(ore(MaterialType::IRON));
    let listed =
        |stage: &Stage| stage.sell_list().len() + stage.buy_list().len() + stage.salvaging().unwrap().items.len();
    for (list, item) in [(ItemList::Sell, item), (ItemList::Salvage, item), (ItemList::Buy, APPLE)] {
        stage.drag(item, DropTarget::List(list));
        assert_eq!(listed(&stage), 1);
        stage.command(ItemCommand::Drop(Drag::Row(list, item), DropTarget::World(None)));
        assert_eq!((listed(&stage), stage.sent()), (0, vec![]));
    }
    assert!(stage.contents(ME).contains(&item));
}

#[test]
fn salvage_takes_one_material_at_a_time_and_reports_the_yield() {
    let mut stage = Stage::new();
    let tool = open_salvage(&mut stage);
    let [iron, gold, plain] = [ore(MaterialType::IRON), ore(MaterialType::GOLD), sword()].map(|item| stage.pack(item));
    [iron, iron, gold, plain].into_iter().for_each(|item| stage.command(SalvageCommand::Add(item)));
    stage.assert_refused(&["The Gold Sword is of another material than the rest", "The Sword cannot be salvaged"]);
    stage.command(SalvageCommand::Salvage);
    assert_eq!(stage.sent(), [Action::Salvage { tool, items: vec![iron] }]);
    let results = vec![Salvage { material: MaterialType::IRON, workmanship: 5.0, units: 3 }];
    stage.event(GameEvent::SalvageResult { skill: Skill::SALVAGING, rejected: vec![], results, bonus_percent: 0 });
    assert_eq!(stage.said(), ["Your Salvaging yields 3 units of Iron (workmanship 5.00)."]);
    stage.delete(tool);
    assert_eq!(stage.salvaging(), None);
}

#[test]
fn a_trade_opens_with_the_dragged_item_and_any_change_takes_back_acceptance() {
    let mut stage = Stage::new();
    let (partner, item) = (stage.meet(player("Bram")), stage.pack(sword()));
    stage.command(SetOption(CharacterOption::DRAG_ITEM_TO_PLAYER_OPENS_TRADE, true));
    stage.sent();
    stage.drag(item, DropTarget::World(Some(partner)));
    stage.event(GameEvent::RegisterTrade { initiator: ME, partner, stamp: 0.0 });
    assert_eq!(stage.sent(), [Action::OpenTrade { partner }, Action::AddToTrade { item, place: 0 }]);
    stage.event(GameEvent::AddToTrade { item, side: TradeSide::SELF, place: 0 });
    assert_eq!((stage.cell(item).unwrap().mark, stage.can_drag(item)), (Some(Mark::Trade), false));
    stage.event(GameEvent::AcceptTrade { player: ME });
    assert!(stage.trade().unwrap().accepted);

    let theirs = stage.put(partner, bow());
    stage.event(GameEvent::AddToTrade { item: theirs, side: TradeSide::PARTNER, place: 0 });
    assert_eq!(stage.trade().map(|trade| (trade.accepted, trade.theirs.clone())), Some((false, vec![theirs])));
    stage.event(GameEvent::ClearTradeAcceptance);
    assert!(stage.trade().unwrap().mine.is_empty() && stage.object(theirs).is_none() && stage.can_drag(item));
    stage.event(GameEvent::CloseTrade { reason: EndTradeReason::NORMAL });
    assert_eq!(stage.trade(), None);
}

#[test]
fn a_house_is_bought_with_what_is_due_and_no_more() {
    let mut stage = Stage::new();
    let crystal = stage.lay(thing("Crystal"), 1.0);
    let price =
        HousePayment { required: 150, class: stack("Coin", 1).class, name: "Coin".into(), ..Default::default() };
    let profile = Box::new(HouseProfile {
        kind: HouseType::COTTAGE,
        min_level: 20,
        max_level: -1,
        buy: vec![price],
        ..Default::default()
    });
    stage.event(GameEvent::HouseProfile { crystal, profile });
    stage.command(HouseCommand::Pay);
    stage.assert_refused(&["Set aside what is due first"]);
    let [first, _, second, _] =
        [stack("Coin", 100), thing("Rock"), stack("Coin", 100), stack("Coin", 100)].map(|item| stage.pack(item));
    stage.command(HouseCommand::OfferWhatIsDue);
    let terms = stage.house_terms().unwrap();
    assert_eq!((terms.conditions, terms.due[0].offered), (vec!["Level 20 or above".to_owned()], 200));
    stage.command(HouseCommand::Pay);
    stage.command(DialogCommand::Yes);
    assert_eq!(stage.sent(), [Action::BuyHouse { crystal, items: vec![first, second] }]);
    stage.event(GameEvent::HouseData(Box::new(HouseData { rent_time: 100, ..Default::default() })));
    assert_eq!(stage.rent_due(), Some(2_592_100));
}
