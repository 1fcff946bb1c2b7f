//! Repeats a visit that was recorded on a running ACE, and compares the answers.

use std::collections::BTreeMap;

use protocol::*;
use serde_json::Value;
use wire::ObjectId;

use crate::accounts::newcomer;
use crate::stage::*;

/// What a message says that does not depend on the world that it came from. `None` for what only one world sends.
fn gist(message: &ServerMessage) -> Option<String> {
    Some(match message {
        ServerMessage::Update {
            update: Update { quality: Quality::Int { key: PropertyInt::AGE, .. } | Quality::VitalLevel { .. }, .. },
            ..
        } => return None,
        ServerMessage::Update {
            update: Update { quality: Quality::Int { key: PropertyInt::COMBAT_MODE, value }, sequence, .. },
            ..
        } => format!("mode {value} #{sequence}"),
        ServerMessage::Update { update, .. } => {
            format!("{} {:?} #{}", message.name(), update.quality.counter(), update.sequence)
        }
        ServerMessage::Event { event: GameEvent::WieldItem { location, .. }, .. } => format!("wield {location:?}"),
        ServerMessage::Event { event: GameEvent::InventoryFailed { error, .. }, .. } => format!("failed {error:?}"),
        ServerMessage::ParentEvent { location, placement, .. } => format!("parent {location:?} {placement:?}"),
        ServerMessage::Sound { sound, .. } => format!("{sound:?}"),
        ServerMessage::UpdateMotion(update) => {
            format!("stance {:#x} {}", update.movement.stance, update.movement.autonomous)
        }
        ServerMessage::HearSpeech { text, .. } => text.clone(),
        other => other.name().into(),
    })
}

#[test]
#[ignore = "needs PORTALSPACE_VECTORS"]
fn weapon_swaps_and_chat_are_answered_with_aces_messages_in_aces_order() {
    let folder =
        std::path::PathBuf::from(std::env::var_os("PORTALSPACE_VECTORS").expect("PORTALSPACE_VECTORS is not set"));
    let recording = std::fs::read_to_string(folder.join("ace/recorded_messages.jsonl")).unwrap();
    let lines: Vec<Value> = recording.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let step = |name: &str| lines.iter().position(|line| line["name"] == name).unwrap();

    let mut stage = Stage::new();
    let client = stage.server.connect("wrenna", "secret").unwrap();
    let created = stage.request(client, ClientMessage::CharacterCreate(Box::new(newcomer("wrenna", "Orrin Vale"))));
    let mut me = stage.enter(
        client,
        heard!(created, ServerMessage::CharacterCreateResponse { character: Some(character), .. } => character.id),
        "wrenna",
    );
    let mut ours: BTreeMap<_, _> = (0x8000_0000..)
        .map(ObjectId)
        .zip(["sword", "bow", "arrow 20", "wand"].map(|key| stage.conjure(&mut me, &format!("@ci {key}"))))
        .collect();
    ours.insert(ObjectId(0x5000_0001), me.id);

    let (mut expected, mut answered, mut last_request) = (Vec::new(), Vec::new(), 0);
    for line in &lines[step("wield_blade_at_peace")..step("run_forward")] {
        let bytes = hex::decode(line["hex"].as_str().unwrap()).unwrap();
        if line["direction"] == "s2c" {
            expected.extend(gist(&ServerMessage::decode(&bytes).unwrap()));
            continue;
        }
        // Requests that went together go together again. Between the rest, every animation has time to end.
        let time = line["fields"]["ms"].as_u64().unwrap();
        if time > std::mem::replace(&mut last_request, time) {
            answered.extend([stage.news(&mut me), stage.watch(&mut me, 4)].concat());
        }
        let Ok(ClientMessage::Action { mut action, .. }) = ClientMessage::decode(&bytes) else {
            panic!("not an action")
        };
        match &mut action {
            Action::GetAndWieldItem { item, .. } | Action::Identify { id: item } => *item = ours[item],
            Action::PutItemInContainer { item, container, .. } => (*item, *container) = (ours[item], ours[container]),
            _ => {}
        }
        stage.send(&me, action);
    }
    answered.extend(stage.news(&mut me));
    let is_about_others = |message: &&ServerMessage| match message {
        ServerMessage::UpdateMotion(UpdateMotion { id, .. })
        | ServerMessage::UpdatePosition(UpdatePosition { id, .. }) => *id != me.id,
        _ => false,
    };
    let answered: Vec<_> = answered.iter().filter(|message| !is_about_others(message)).filter_map(gist).collect();
    assert!(expected.len() > 90);
    assert_eq!(answered.join("\n"), expected.join("\n"));
}
