use game::*;
use protocol::*;
use wire::ObjectId;

use crate::stage::*;
use crate::things::*;

const THIRD: ObjectId = ObjectId(0x5000_0003);

fn fellow(name: &str) -> Fellow {
    Fellow { name: name.into(), ..Default::default() }
}

/// Ada and Bram's fellowship.
pub fn fellowship(leader: ObjectId) -> GameEvent {
    let fellows = Table::new(16, [(ME, fellow("Ada")), (OTHER, fellow("Bram"))]);
    GameEvent::FellowshipFullUpdate {
        fellowship: Some(Box::new(Fellowship { fellows, name: "Larks".into(), leader, ..Default::default() })),
    }
}

#[test]
fn a_fellowship_is_joined_by_invitation_grows_and_is_left() {
    let mut stage = Stage::new();
    let kind = ConfirmationType::FELLOWSHIP;
    stage.event(GameEvent::ConfirmationRequest { kind, context: 7, text: "Bram".into() });
    assert_eq!(stage.dialogs()[0].text, "Bram invites you to a fellowship. Do you accept?");
    stage.command(DialogCommand::Yes);
    assert_eq!(stage.sent(), [Action::ConfirmationResponse { kind, context: 7, accepted: true }]);
    stage.event(fellowship(OTHER));
    stage.event(GameEvent::FellowshipUpdateFellow { id: THIRD, fellow: fellow("Cora"), update: FellowUpdate::FULL });
    assert!(stage.is_fellow(THIRD) && !stage.can_recruit() && stage.can_address(Audience::Fellowship));
    stage.event(GameEvent::FellowshipQuit { player: THIRD });
    stage.event(GameEvent::FellowshipDismiss { player: ME });
    let expected = [
        "You have joined the fellowship Larks.",
        "Cora has joined your fellowship.",
        "Cora has left your fellowship.",
        "You have been dismissed from the fellowship.",
    ];
    assert_eq!((stage.said(), stage.is_fellow(OTHER)), (expected.map(String::from).to_vec(), false));
}

#[test]
fn a_question_that_runs_out_is_declined_so_that_the_server_can_ask_another() {
    let mut stage = Stage::new();
    let kind = ConfirmationType::CRAFT_INTERACTION;
    stage.event(GameEvent::ConfirmationRequest { kind, context: 1, text: "You have a 40% chance.".into() });
    stage.event(GameEvent::ConfirmationDone { kind, context: 1 });
    assert_eq!(
        (stage.dialogs().len(), stage.sent()),
        (0, vec![Action::ConfirmationResponse { kind, context: 1, accepted: false }])
    );
}

#[test]
fn an_oath_is_sworn_to_the_selected_player_and_the_tree_is_read_from_ones_own_place() {
    let mut stage = Stage::new();
    stage.command(AllegianceCommand::Swear);
    stage.assert_refused(&["Select another player first"]);
    let player = stage.meet(player("Bram"));
    stage.select(player);
    stage.command(AllegianceCommand::Swear);
    stage.command(DialogCommand::Yes);
    assert_eq!(stage.sent(), [Action::SwearAllegiance { player }]);

    let member = |id, patron, name: &str| AllegianceMember { id, patron, name: name.into(), ..Default::default() };
    let members = vec![member(OTHER, None, "Bram"), member(ME, Some(OTHER), "Ada"), member(THIRD, Some(ME), "Cora")];
    stage.event(GameEvent::AllegianceUpdate {
        rank: 1,
        allegiance: Box::new(Allegiance { members, ..Default::default() }),
    });
    let ties = stage.allegiance().unwrap();
    assert_eq!((ties.name, ties.patron.unwrap().id, ties.vassals[0].id, ties.vassals.len()), ("Bram", OTHER, THIRD, 1));
}

#[test]
fn friends_who_are_online_come_first_and_squelches_are_listed() {
    let mut stage = Stage::new();
    let friend = |id, name: &str, online| Friend { id, name: name.into(), online, ..Default::default() };
    let names = |stage: &Stage| stage.friends().iter().map(|friend| friend.name.clone()).collect::<Vec<_>>();
    stage.event(GameEvent::Friends {
        friends: vec![friend(THIRD, "Cora", false), friend(OTHER, "Bram", false)],
        update: FriendsUpdate::FULL_LIST,
    });
    stage.event(GameEvent::Friends {
        friends: vec![friend(THIRD, "Cora", true)],
        update: FriendsUpdate::FRIEND_STATUS_CHANGED,
    });
    assert_eq!(names(&stage), ["Cora", "Bram"]);
    stage.event(GameEvent::Friends { friends: vec![friend(THIRD, "", false)], update: FriendsUpdate::FRIEND_REMOVED });
    assert_eq!(names(&stage), ["Bram"]);

    let characters =
        Table::new(32, [(OTHER, Squelch { name: "Bram".into(), whole_account: true, ..Default::default() })]);
    stage.event(GameEvent::Squelches(Box::new(Squelches { characters, ..Default::default() })));
    let squelched = stage.squelched()[0].clone();
    stage.command(ContactCommand::Unsquelch(squelched));
    assert_eq!(stage.sent(), [Action::SquelchAccount { squelch: false, name: "Bram".into() }]);
}
