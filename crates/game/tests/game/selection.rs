use game::*;
use protocol::{ObjectFlags as Is, *};
use wire::CellId;

use crate::stage::*;
use crate::things::*;

#[test]
fn the_whole_matrix_of_colours() {
    let [blue, gold, white, purple, red, pink, green, yellow, cyan, bright] =
        [0x40A8FF, 0xFFAB00, 0xFFFFFF, 0xBF63FF, 0xFF4063, 0xFFA8BF, 0x008040, 0xFFFF80, 0x00FFFF, 0x00FF00].map(Rgb);
    let given = |color, base| WeenieDesc { radar_color: Some(RadarColor(color)), ..base };
    let person = |flags| flagged(flags, player("Bram"));
    let cases = [
        ("an item", thing("Rock"), false, white),
        ("an attackable item", flagged(Is::ATTACKABLE, thing("Rock")), false, white),
        ("a monster", monster("Rat"), false, gold),
        ("a townsman", creature("Tom", Is::empty()), false, white),
        ("a townsman as servers send him", given(8, creature("Tom", Is::empty())), false, yellow),
        ("a vendor", creature("Tom", Is::VENDOR | Is::ATTACKABLE), false, yellow),
        ("a portal", flagged(Is::PORTAL | Is::VENDOR, thing("Portal")), false, purple),
        ("a lifestone", flagged(Is::LIFE_STONE, thing("Stone")), false, white),
        ("a lifestone as servers send it", given(1, flagged(Is::LIFE_STONE, thing("Stone"))), false, blue),
        ("a player", person(Is::empty()), false, white),
        ("a player killer", person(Is::PLAYER_KILLER | Is::PK_LITE_STATUS), false, red),
        ("a lite player killer", person(Is::PK_LITE_STATUS | Is::FREE_PK_STATUS), false, pink),
        ("a free player killer", person(Is::FREE_PK_STATUS), false, gold),
        ("an admin", person(Is::ADMIN | Is::PLAYER_KILLER), false, cyan),
        ("a hidden admin", person(Is::ADMIN | Is::HIDDEN_ADMIN | Is::PLAYER_KILLER), false, red),
        ("a fellow", person(Is::ADMIN), true, bright),
        ("a fellow with an override", given(5, person(Is::empty())), true, red),
        ("a killer who is no player", creature("Tom", Is::PLAYER_KILLER), true, white),
        ("the top flag", given(5, flagged(Is::from(1 << 31), monster("Rat"))), false, white),
        ("an override of 16", given(16, monster("Rat")), false, white),
        ("an override of 0", given(0, monster("Rat")), false, gold),
    ];
    for (what, object, is_fellow, color) in cases {
        assert_eq!(blip_color(Some(&object), is_fellow), color, "{what}");
    }
    for (value, color) in (1..).zip([blue, gold, white, purple, red, pink, green, yellow, cyan, bright]) {
        assert_eq!(blip_color(Some(&given(value, flagged(Is::PORTAL, thing("Portal")))), false), color);
    }
    assert_eq!(blip_color(None, false), white);
}

#[test]
fn colours_follow_live_changes() {
    let mut stage = Stage::new();
    let id = stage.meet(player("Bram"));
    stage.update(Some(id), Quality::Int { key: PropertyInt::PLAYER_KILLER_STATUS, value: 4 });
    assert_eq!(stage.color_of(id), Rgb(0xFF4063));
    stage.update(Some(id), Quality::Int { key: PropertyInt(95), value: 9 });
    assert_eq!(stage.color_of(id), Rgb(0x00FFFF));
}

#[test]
fn selecting_asks_for_health_or_mana_and_takes_only_the_answer_for_it() {
    let mut stage = Stage::new();
    let (rat, wand) = (stage.lay(monster("Rat"), 5.0), stage.pack(wand()));
    stage.command(SelectCommand::Click(Some(rat)));
    assert_eq!(stage.sent(), [Action::QueryHealth { id: rat }]);
    stage.event(GameEvent::UpdateHealth { id: rat, fraction: 0.5 });
    assert_eq!(stage.selection_meter(), Some(Meter::Health(0.5)));
    stage.command(SelectCommand::Click(Some(wand)));
    assert_eq!(stage.sent(), [Action::QueryHealth { id: Default::default() }, Action::QueryItemMana { item: wand }]);
    stage.event(GameEvent::UpdateHealth { id: rat, fraction: 0.4 });
    assert_eq!(stage.selection_meter(), None);
    stage.event(GameEvent::ItemMana { item: wand, mana: 0.25, success: 1 });
    assert_eq!(stage.selection_meter(), Some(Meter::Mana(0.25)));
    stage.command(SelectCommand::Back);
    assert_eq!(stage.selected(), Some(rat));
    stage.command(SelectCommand::Click(None));
    assert_eq!(stage.selected(), None);
}

#[test]
fn the_indicator_frames_only_what_is_out_in_the_world() {
    let mut stage = Stage::new();
    let (rat, coin, gem, mine) = (
        stage.lay(monster("Rat"), 5.0),
        stage.lay(thing("Coin"), 1.0),
        stage.lay(thing("Gem"), 1.0),
        stage.wear(sword()),
    );
    for (id, framed) in [(ME, false), (mine, false), (rat, true)] {
        stage.select(id);
        assert_eq!(stage.target_indicator(), framed.then_some((id, Rgb(0xFFAB00))));
    }
    stage.delete(rat);
    assert_eq!((stage.selected(), stage.target_indicator()), (None, None));
    stage.select(coin);
    stage.confirm_put(coin, ME, 0);
    assert_eq!((stage.selected(), stage.target_indicator()), (Some(coin), None));
    stage.select(gem);
    stage.command(SetOption(CharacterOption::VIVID_TARGETING_INDICATOR, false));
    assert_eq!(stage.target_indicator(), None);
    stage.hear(ServerMessage::PickupEvent { id: gem, instance_sequence: 0, position_sequence: 1 });
    assert_eq!(stage.selected(), None, "somebody else has it");
}

#[test]
fn the_keys_cycle_by_distance_within_a_category_and_skip_decorations() {
    let mut stage = Stage::new();
    let [far, near, middle] = [30.0, 5.0, -10.0].map(|north| stage.lay(monster("Rat"), north));
    let (rock, friend, decoration) = (
        stage.lay(thing("Rock"), 3.0),
        stage.meet(player("Bram")),
        stage.lay(flagged(Is::UI_HIDDEN, monster("Banner")), 2.0),
    );
    stage.lay(monster("Distant"), 80.0);
    let monsters = Category::Monster;
    let steps = [
        (SelectCommand::Next(monsters), near),
        (SelectCommand::Next(monsters), middle),
        (SelectCommand::Next(monsters), far),
        (SelectCommand::Next(monsters), near),
        (SelectCommand::Previous(monsters), far),
        (SelectCommand::Nearest(monsters), near),
        (SelectCommand::Nearest(Category::Item), rock),
        (SelectCommand::Next(Category::Fellow), rock),
        (SelectCommand::Click(Some(decoration)), rock),
        (SelectCommand::Nearest(Category::Player), friend),
        (SelectCommand::Next(Category::Radar), near),
    ];
    for (command, expected) in steps {
        stage.command(command);
        assert_eq!(stage.selected(), Some(expected), "{command:?}");
    }
    assert!(stage.blips(50.0).all(|blip| ![decoration, rock].contains(&blip.id)));
}

#[test]
fn the_radar_turns_with_the_player_dims_what_is_overhead_and_ends_short_of_its_range() {
    let mut stage = Stage::new();
    let mut facing_east = CreateObject { id: ME, ..placed(player("Ada"), at(0.0, 0.0, 0.0)) };
    facing_east.physics.sequences.teleport = 1;
    facing_east.physics.position.as_mut().unwrap().frame.rotation = physics::land::facing(std::f32::consts::FRAC_PI_2);
    stage.create(facing_east);
    let [ahead, left, _] = [at(31.0, 0.0, 0.0), at(0.0, 73.9, 5.0), at(0.0, 74.1, 0.0)]
        .map(|position| stage.create(placed(monster("Rat"), position)));
    let mut blips: Vec<_> = stage.blips(50.0).map(|blip| (blip.id, blip.x, blip.y, blip.color)).collect();
    blips.sort_by_key(|blip| blip.0);
    assert_eq!(blips, [(ahead, 0, -20, Rgb(0xFFAB00)), (left, -49, 0, Rgb(0xA66F00))]);
    assert_eq!((stage.blip_at(50.0, 3, -16), stage.blip_at(50.0, 0, -13)), (Some(ahead), None));
}

#[test]
fn a_blips_shape_tells_how_a_player_stands_to_you() {
    let mut stage = Stage::new();
    let shape = |stage: &Stage| stage.blips(50.0).next().unwrap().shape;
    stage.meet(flagged(Is::PLAYER_KILLER, player("Bram")));
    assert_eq!(shape(&stage), BlipShape::Plus);
    stage.update(Some(ME), Quality::Int { key: PropertyInt::PLAYER_KILLER_STATUS, value: 4 });
    assert_eq!(shape(&stage), BlipShape::Cross);
    [ME, OTHER]
        .into_iter()
        .for_each(|id| stage.update(Some(id), Quality::InstanceId { key: PropertyInstanceId::MONARCH, value: OTHER }));
    assert_eq!(shape(&stage), BlipShape::HollowBox);
    for (leader, expected) in [(ME, BlipShape::InvertedTriangle), (OTHER, BlipShape::Triangle)] {
        stage.event(crate::company::fellowship(leader));
        assert_eq!(shape(&stage), expected);
    }
}

#[test]
fn coordinates_are_tenths_from_the_middle_of_the_world_and_absent_indoors() {
    let shown = |cell| Coordinates::of(CellId(cell)).map(|at| at.to_string());
    assert_eq!(shown(0xA9B4_0019).as_deref(), Some("42.1N,33.6E"));
    assert_eq!(shown(0x0000_0001).as_deref(), Some("101.9S,101.9W"));
    assert_eq!((shown(0xA9B4_0100), shown(0)), (None, None));
}
