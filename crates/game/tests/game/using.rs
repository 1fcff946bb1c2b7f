use game::*;
use protocol::*;

use crate::stage::*;
use crate::things::*;

fn usable(usable: Usable, base: WeenieDesc) -> WeenieDesc {
    WeenieDesc { usable: Some(usable), ..base }
}

fn tool(name: &str, target: Usable, target_type: ItemType) -> WeenieDesc {
    WeenieDesc { target_type: Some(target_type), ..usable(Usable::CONTAINED.with_target(target), thing(name)) }
}

#[test]
fn each_kind_of_object_has_its_own_use() {
    use UseResult::*;
    let mut stage = Stage::new();
    let of_type = |item_type| WeenieDesc { item_type, ..thing("Thing") };
    let focus = WeenieDesc { class: ClassId(15271), ..flagged(ObjectFlags::REQUIRES_PACK_SLOT, thing("Focus")) };
    let (open, shut) = (stage.lay(chest(), 1.0), stage.lay(chest(), 1.0));
    stage.open(open, &[]);
    let cases = [
        (stage.lay(sword(), 1.0), PlaceInBackpack),
        (stage.lay(focus, 1.0), PlaceInBackpack),
        (stage.put(open, sword()), PlaceInBackpack),
        (stage.put(shut, sword()), Nothing),
        (stage.lay(sack(4), 1.0), Use),
        (stage.lay(flagged(ObjectFlags::REQUIRES_PACK_SLOT, thing("Crate")), 1.0), Nothing),
        (stage.lay(flagged(ObjectFlags::STUCK, thing("Post")), 1.0), Nothing),
        (stage.pack(sword()), WieldRight),
        (stage.pack(wand()), WieldRight),
        (stage.pack(flagged(ObjectFlags::WIELD_ON_USE, ring())), WieldRight),
        (stage.pack(flagged(ObjectFlags::WIELD_LEFT, sword())), WieldLeft),
        (stage.wear(sword()), Nothing),
        (stage.pack(ring()), AutoSort),
        (stage.pack(wearable("Plate", EquipMask::CHEST_ARMOR)), AutoSort),
        (stage.pack(wearable("Cloak", EquipMask::CLOAK)), AutoSort),
        (stage.wear(wearable("Shirt", EquipMask::CHEST_WEAR)), Nothing),
        (stage.pack(of_type(ItemType::TINKERING_TOOL)), OpenSalvage),
        (stage.lay(flagged(ObjectFlags::STUCK, of_type(ItemType::GAMEBOARD)), 1.0), BeginGame),
        (stage.pack(usable(Usable::CONTAINED, thing("Apple"))), Use),
        (stage.meet(player("Bram")), OpenSecureTrade),
        (ME, Nothing),
    ];
    for (row, (id, result)) in cases.into_iter().enumerate() {
        assert_eq!(stage.use_result(id), result, "row {row}");
    }
}

#[test]
fn what_cannot_be_used_says_why() {
    let mut stage = Stage::new();
    let cases = [
        (stage.pack(usable(Usable::WIELDED, thing("Horn"))), "You must wield the Horn to use it"),
        (
            stage.lay(flagged(ObjectFlags::DOOR | ObjectFlags::STUCK, thing("Gate")), 1.0),
            "You can't open or close this Gate that way",
        ),
        (stage.lay(monster("Rat"), 1.0), "To attack Rat, click on the dove icon first"),
        (stage.pack(thing("Rock")), "The Rock cannot be used"),
    ];
    for (id, reason) in cases {
        stage.double_click(id);
        stage.assert_refused(&[reason]);
    }
    let key = stage.pack(tool("Key", Usable::REMOTE, ItemType::CONTAINER));
    stage.command(ItemCommand::UseOnSelection(key));
    stage.assert_refused(&["Select your target before using the Key"]);
    stage.event(GameEvent::RegisterTrade { initiator: ME, partner: OTHER, stamp: 0.0 });
    stage.event(GameEvent::AddToTrade { item: key, side: TradeSide::SELF, place: 0 });
    stage.double_click(key);
    stage.assert_refused(&["You cannot use the Key because you are trading it"]);
}

#[test]
fn an_item_that_takes_a_target_waits_for_the_next_click() {
    let mut stage = Stage::new();
    let (item, target) = (stage.pack(tool("Key", Usable::REMOTE, ItemType::CONTAINER)), stage.lay(chest(), 1.0));
    stage.double_click(item);
    assert_eq!(
        (stage.targeting(), stage.is_valid_target(target), stage.is_valid_target(ME)),
        (Some(item), true, false)
    );
    stage.command(SelectCommand::Click(Some(target)));
    assert_eq!(
        (stage.sent(), stage.targeting(), stage.selected()),
        (vec![Action::UseWithTarget { item, target }], None, None)
    );

    let endings: [fn(&mut Stage); 3] = [
        |stage| assert!(stage.cancel()),
        |stage| stage.command(SelectCommand::Click(None)),
        |stage| stage.delete(stage.contents(ME)[0]),
    ];
    for end in endings {
        stage.double_click(item);
        end(&mut stage);
        assert_eq!((stage.targeting(), stage.sent()), (None, vec![]));
    }
}

#[test]
fn a_wrong_target_is_refused_before_the_server_hears_of_it() {
    let mut stage = Stage::new();
    let (oil, kit) = (
        stage.pack(tool("Oil", Usable::CONTAINED, ItemType::MELEE_WEAPON)),
        stage.pack(tool("Kit", Usable::REMOTE | Usable::SELF, ItemType::CREATURE)),
    );
    let cases = [
        (stage.lay(sword(), 1.0), "You can't use the Oil on what you don't own"),
        (ME, "Cannot use the Oil on yourself"),
        (kit, "Cannot use the Oil with the Kit"),
    ];
    for (target, reason) in cases {
        stage.command(ItemCommand::UseOn { item: oil, target });
        stage.assert_refused(&[reason]);
    }
    stage.command(ItemCommand::UseOn { item: kit, target: ME });
    assert_eq!(stage.sent(), [Action::UseWithTarget { item: kit, target: ME }]);
}

#[test]
fn an_altar_and_a_rare_gem_ask_first() {
    for flag in [ObjectFlags::PK_SWITCH, ObjectFlags::NPK_SWITCH, ObjectFlags::VOLATILE_RARE] {
        let mut stage = Stage::new();
        let item = stage.pack(flagged(flag, usable(Usable::CONTAINED, thing("Thing"))));
        for (answer, expected) in [(DialogCommand::No, vec![]), (DialogCommand::Yes, vec![Action::Use { item }])] {
            stage.double_click(item);
            assert!(stage.dialogs()[0].is_question() && stage.sent().is_empty());
            stage.command(answer);
            assert_eq!((stage.sent(), stage.dialogs().len()), (expected, 0));
        }
    }
}

fn details(stage: &Stage) -> Vec<String> {
    stage.examination().unwrap().details.iter().map(ToString::to_string).collect()
}

#[test]
fn a_weapon_is_appraised_in_words() {
    let mut stage = Stage::new();
    let id = stage.pack(WeenieDesc { material: Some(MaterialType::STEEL), ..sword() });
    stage.command(ExamineCommand::Object(id));
    assert!(stage.sent().contains(&Action::Identify { id }) && details(&stage).is_empty());
    let ints =
        [(19, 1250), (5, 400), (105, 7), (158, 2), (159, 44), (160, 250), (179, 0x201), (114, 1), (107, 30), (108, 90)];
    stage.event(GameEvent::Appraisal(Box::new(Appraisal {
        id,
        success: true,
        ints: Some(Table::new(16, ints.map(|(key, value)| (PropertyInt(key), value)))),
        floats: Some(Table::new(8, [(PropertyFloat::WEAPON_DEFENSE, 1.08), (PropertyFloat::MANA_RATE, -0.05)])),
        strings: Some(Table::new(8, [(PropertyString::LONG_DESC, "A <b>plain</b> blade.".to_owned())])),
        weapon: Some(WeaponProfile {
            damage_type: DamageType::SLASH | DamageType::PIERCE,
            speed: 35,
            skill: Skill::HEAVY_WEAPONS,
            damage: 25,
            variance: 0.5,
            offense: 1.0,
            ..Default::default()
        }),
        weapon_highlights: Some(Highlights {
            changed: WeaponMask::DAMAGE | WeaponMask::SPEED,
            raised: WeaponMask::DAMAGE,
        }),
        ..Default::default()
    })));
    let expected = [
        "Value: 1,250",
        "Burden: 400",
        "Workmanship: Flawless (7)",
        "",
        "Skill: Heavy Weapons",
        "Damage: 12.5 - 25, slashing/piercing",
        "Speed: Average (35)",
        "Bonus to Melee Defense: +8%",
        "",
        "Properties: Attuned, Critical Strike, Fire Rending",
        "",
        "Wielding needs: base Heavy Weapons 250",
        "",
        "Mana: 30/90",
        "Mana cost: 1 every 20 seconds",
        "",
        "A <b>plain</b> blade.",
    ];
    assert_eq!(details(&stage), expected);
    let shown = stage.examination().unwrap();
    assert_eq!(
        (shown.title.as_str(), shown.details[5].tone, shown.details[6].tone),
        ("Steel Sword", Tone::Better, Tone::Worse)
    );
}

#[test]
fn a_failed_assessment_hides_the_figures_and_the_window_follows_the_selection() {
    let mut stage = Stage::new();
    let (id, next) = (stage.lay(monster("Rat"), 3.0), stage.lay(thing("Rock"), 2.0));
    stage.command(ExamineCommand::Object(id));
    let ints = Some(Table::new(8, [(PropertyInt::LEVEL, 4), (PropertyInt::CREATURE_TYPE, 9)]));
    let creature = Some(CreatureProfile { health: 5, max_health: 20, ..Default::default() });
    stage.event(GameEvent::Appraisal(Box::new(Appraisal { id, ints, creature, ..Default::default() })));
    let Subject::Creature { level, kind, stats, .. } = stage.examination().unwrap().subject else {
        panic!("not a creature")
    };
    assert_eq!(
        (level, kind.as_str(), stats[0].to_string(), stats[6].to_string()),
        (Some(4), "Phyntos Wasp", "Strength: ???".into(), "Health: 25%".into())
    );
    stage.select(next);
    assert_eq!(stage.examination().unwrap().title, "Rock");
    stage.delete(next);
    assert_eq!(stage.examination(), None);
}

#[test]
fn only_a_blank_item_or_ones_own_words_can_be_inscribed() {
    for (scribe, editable) in [("Ada", true), ("Bram", false)] {
        let mut stage = Stage::new();
        let id = stage.pack(flagged(ObjectFlags::INSCRIBABLE, sword()));
        stage.command(ExamineCommand::Object(id));
        let strings = Some(Table::new(
            8,
            [(PropertyString::INSCRIPTION, "Mine".to_owned()), (PropertyString::SCRIBE_NAME, scribe.to_owned())],
        ));
        stage.event(GameEvent::Appraisal(Box::new(Appraisal { id, strings, ..Default::default() })));
        stage.sent();
        stage.command(ExamineCommand::Inscribe("Ours".into()));
        assert_eq!(stage.sent().contains(&Action::SetInscription { item: id, text: "Ours".into() }), editable);
    }
}

#[test]
fn a_book_is_read_page_by_page_and_written_in() {
    let mut stage = Stage::new();
    let book = stage.pack(thing("Diary"));
    let page = |text: Option<&str>| Page { author: OTHER, text: text.map(str::to_owned), ..Default::default() };
    stage.event(GameEvent::BookData(Box::new(Book {
        id: book,
        max_pages: 2,
        max_characters: 5,
        pages: vec![page(None)],
        ..Default::default()
    })));
    assert_eq!(stage.sent(), [Action::BookPageData { book, page: 0 }]);
    stage.event(GameEvent::BookPageData { book, page: 0, data: Box::new(page(Some("Once"))) });
    assert_eq!(stage.reading().unwrap().text.as_deref(), Some("Once"));
    stage.command(BookCommand::Write("Twice".into()));
    stage.assert_refused(&["You cannot change that page"]);

    stage.command(BookCommand::AddPage);
    stage.event(GameEvent::BookPageAdded { book, page: 1, success: true });
    stage.command(BookCommand::Write("Twice".into()));
    assert_eq!(
        stage.sent(),
        [Action::BookAddPage { book }, Action::BookModifyPage { book, page: 1, text: "Twice".into() }]
    );
    stage.command(BookCommand::Write("Thrice".into()));
    stage.assert_refused(&["A page holds 5 characters at most"]);
    assert!(!stage.reading().unwrap().can_add_page);
    stage.event(GameEvent::BookPageDeleted { book, page: 1, success: true });
    assert_eq!(stage.reading().map(|open| (open.page, open.page_count)), Some((0, 1)));
    stage.delete(book);
    assert_eq!(stage.reading(), None);
}
