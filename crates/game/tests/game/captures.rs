//! Traffic that others recorded, and messages that ACE's own code wrote.

use std::collections::BTreeMap;
use std::path::Path;

use game::*;
use protocol::*;
use serde_json::Value;
use wire::ObjectId;

use crate::stage::*;
use crate::things::*;

fn lines(file: &str) -> Vec<Value> {
    let folder = std::env::var("PORTALSPACE_VECTORS").expect("PORTALSPACE_VECTORS");
    let text = std::fs::read_to_string(Path::new(&folder).join(file)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn bytes(line: &Value) -> Vec<u8> {
    hex::decode(line["hex"].as_str().unwrap()).unwrap()
}

fn number(line: &Value, field: &str) -> u32 {
    line["fields"][field].as_u64().unwrap() as u32
}

/// One capture, and a game that has just entered as its player.
fn replaying(capture: &str) -> (Stage, Vec<Value>) {
    let lines: Vec<_> =
        lines("captures/messages.jsonl").into_iter().filter(|line| line["capture"] == capture).collect();
    let player = ObjectId(number(
        lines.iter().find(|line| line["fields"]["OrderedObjectId"].is_u64()).unwrap(),
        "OrderedObjectId",
    ));
    let mut stage = Stage::choosing(LIBRARY.clone());
    stage.list(vec![character(player, "Ada")]);
    stage.enter(player);
    (stage, lines)
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn the_captured_armour_changes_are_asked_for_as_retail_asked_and_land_in_the_right_slots() {
    // Between these two stretches the capture lacks some of the requests and answers.
    assert_eq!([0..=702, 1917..=2087].map(replay_armour_changes), [(10, 10), (3, 0)]);
}

/// Returns how many pieces went on, and how many came off.
fn replay_armour_changes(stretch: std::ops::RangeInclusive<u64>) -> (u32, u32) {
    let (mut stage, lines) = replaying("play-session");
    let me = stage.player().unwrap();
    // The capture begins in mid-session, so each piece is described here as it is first touched.
    let mut masks = BTreeMap::new();
    for line in lines.iter().filter(|line| line["name"] == "Item_WearItem") {
        masks.insert(ObjectId(number(line, "ObjectId")), EquipMask::from(number(line, "Slot")));
    }
    let (mut wields, mut removals) = (0, 0);
    for line in lines.iter().filter(|line| stretch.contains(&line["index"].as_u64().unwrap())) {
        let name = line["name"].as_str().unwrap();
        if line["direction"] == "s2c" {
            stage.receive_bytes(&bytes(line));
        }
        let item = || ObjectId(number(line, "ObjectId"));
        match name {
            "Inventory_PutItemInContainer" | "Inventory_GetAndWieldItem" => {
                let ClientMessage::Action { action: retail, .. } = ClientMessage::decode(&bytes(line)).unwrap() else {
                    panic!("not an action")
                };
                let (id, taking_off) = (item(), name == "Inventory_PutItemInContainer");
                let mask = masks.get(&id).copied().unwrap_or(EquipMask::TRINKET_ONE);
                if stage.object(id).is_none() {
                    let weenie = WeenieDesc {
                        wielder: taking_off.then_some(me),
                        wielded_location: Some(mask),
                        container: Some(me),
                        ..wearable("Piece", mask)
                    };
                    stage.create(CreateObject { id, weenie, ..Default::default() });
                }
                stage.settle();
                stage.command(if taking_off { ItemCommand::PickUp(id) } else { ItemCommand::Use(id) });
                assert_eq!(stage.sent(), [retail], "{line} {:?}", stage.said());
            }
            "Item_WearItem" => {
                let mask = EquipMask::from(number(line, "Slot"));
                assert_eq!(stage.place(item()), Some(Place::Worn { by: me, location: mask }));
                for slot in SLOTS {
                    assert_eq!(
                        stage.equipped(slot.locations) == Some(item()),
                        slot.locations.intersects(mask),
                        "{} in {line}",
                        slot.name
                    );
                }
                wields += 1;
            }
            "Item_ServerSaysContainId" => {
                assert_eq!((stage.contents(me)[0], stage.is_pending(item())), (item(), false));
                assert!(stage.equipment().iter().all(|&(worn, _)| worn != item()));
                removals += 1;
            }
            _ => {}
        }
    }
    assert_eq!(stage.skipped_messages().count(), 0);
    (wields, removals)
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn a_captured_entry_lists_what_its_description_lists() {
    let (mut stage, lines) = replaying("enter-world");
    lines.iter().filter(|line| line["direction"] == "s2c").for_each(|line| stage.receive_bytes(&bytes(line)));
    let line = lines.iter().find(|line| line["name"] == "Login_PlayerDescription").unwrap();
    let Ok(ServerMessage::Event { event: GameEvent::PlayerDescription(description), .. }) =
        ServerMessage::decode(&bytes(line))
    else {
        panic!("no description")
    };
    let me = stage.player().unwrap();
    assert_eq!(
        [stage.contents(me), stage.packs(me)].concat(),
        Vec::from_iter(description.inventory.iter().map(|entry| entry.id))
    );
    assert_eq!(stage.equipment(), Vec::from_iter(description.equipped.iter().map(|item| (item.id, item.location))));
    assert_eq!((stage.objects().count(), stage.external_container(), stage.skipped_messages().count()), (136, None, 0));
    assert!(stage.can_address(Audience::General) && stage.burden().percent() > 0);
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn whatever_ace_can_write_is_taken_and_shown_without_a_panic() {
    let files = ["objects", "movement", "properties", "player_description", "vendor_identify", "social", "events"];
    let (mut stage, mut examined) = (Stage::playing(LIBRARY.clone(), PlayerDescription::default()), 0);
    for line in
        files.iter().flat_map(|file| lines(&format!("ace/{file}.jsonl"))).filter(|line| line["direction"] == "s2c")
    {
        let message = ServerMessage::decode(&bytes(&line)).unwrap();
        if let ServerMessage::Event { event: GameEvent::Appraisal(appraisal), .. } = &message {
            stage.create(CreateObject { id: appraisal.id, weenie: bow(), ..Default::default() });
            stage.command(ExamineCommand::Object(appraisal.id));
        }
        stage.receive(message);
        stage.pass(0.0);
        examined += usize::from(stage.examination().is_some_and(|shown| !shown.details.is_empty()));
        stage.command(ExamineCommand::Close);
        if stage
            .take_events()
            .iter()
            .any(|event| matches!(event, Event::Stats | Event::Vendor | Event::Contracts | Event::House))
        {
            drop((
                stage.attribute_rows(),
                stage.experience(),
                stage.lamps(),
                stage.effects(true),
                stage.stock(),
                stage.contracts(),
                stage.house_terms(),
            ));
        }
    }
    assert!(examined > 5 && stage.player() == Some(ME), "{examined}");
}
