//! A whole evening, played by two through the game's own commands. On ACE it needs the practice world's weenies, and
//! accounts that are admins.

use std::sync::Arc;

use dat::{Library, SpellFlags, SpellTable, SpellType};
use game::*;
use headless::{Player, Realm, new_name};
use practice_server::{ClientId, Server};
use practice_world::Recipe;
use protocol::{
    AttackHeight, Attribute, CharacterOption, CombatMode, EquipMask, ObjectFlags, Skill, SpellId, Training, Vital,
};
use wire::{ObjectId, Wire};

const HERO: usize = 0;
const FRIEND: usize = 1;
const PATIENCE: f64 = 90.0;

/// Two games, and a server that moves on with them.
trait Table {
    fn game(&mut self, who: usize) -> &mut Game;
    fn step(&mut self);
}

impl Table for [Player; 2] {
    fn game(&mut self, who: usize) -> &mut Game {
        &mut self[who].game
    }

    fn step(&mut self) {
        self.iter_mut().for_each(Player::step);
    }
}

/// The practice server with no sockets, on virtual time.
struct Simulation {
    server: Server,
    seats: [(Game, ClientId); 2],
    now: f64,
}

impl Table for Simulation {
    fn game(&mut self, who: usize) -> &mut Game {
        &mut self.seats[who].0
    }

    fn step(&mut self) {
        self.now += 0.1;
        self.server.advance(self.now);
        for (game, client) in &mut self.seats {
            game.advance(self.now);
            self.server.take(*client).iter().for_each(|message| game.receive_bytes(&message.to_bytes().unwrap()));
            game.take_messages().into_iter().for_each(|message| self.server.receive(*client, message));
            game.take_events();
        }
    }
}

impl dyn Table {
    fn command(&mut self, who: usize, command: impl Into<Command>) {
        self.game(who).command(command);
    }

    fn say(&mut self, who: usize, line: &str) {
        self.command(who, ChatCommand::Submit(line.to_owned()));
    }

    #[track_caller]
    fn find<T>(&mut self, who: usize, what: &str, look: impl Fn(&Game) -> Option<T>) -> T {
        let give_up = self.game(who).now() + PATIENCE;
        loop {
            let game = self.game(who);
            if let Some(found) = look(game) {
                return found;
            }
            let chat = || game.chat().lines().rev().take(10).map(|line| &line.text).collect::<Vec<_>>();
            assert!(
                game.now() < give_up,
                "waited in vain for {what}; {:?}; latest first {:#?}",
                game.refusal(),
                chat()
            );
            self.step();
        }
    }

    #[track_caller]
    fn wait(&mut self, who: usize, what: &str, done: impl Fn(&Game) -> bool) {
        self.find(who, what, |game| done(game).then_some(()));
    }

    fn idle(&mut self, seconds: f64) {
        let until = self.game(HERO).now() + seconds;
        self.wait(HERO, "time to pass", |game| game.now() >= until);
    }

    /// Has the server make something, and gives the new object that passes `test`.
    #[track_caller]
    fn conjure(&mut self, line: &str, test: impl Fn(&Object) -> bool) -> ObjectId {
        let before: Vec<_> = self.game(HERO).objects().map(|object| object.id).collect();
        self.say(HERO, line);
        self.find(HERO, line, |game| {
            game.objects().find(|object| test(object) && !before.contains(&object.id)).map(|it| it.id)
        })
    }

    fn visit(&mut self, vendor: &str) -> ObjectId {
        let id = self.conjure(&format!("@create {vendor}"), |object| object.has(ObjectFlags::VENDOR));
        self.command(HERO, ItemCommand::Use(id));
        self.wait(HERO, "the shop", |game| game.shop().is_some_and(|shop| shop.id == id));
        id
    }

    fn dismiss(&mut self, vendor: ObjectId) {
        self.command(HERO, ExamineCommand::Object(vendor));
        self.command(HERO, ExamineCommand::Close);
        self.idle(0.5);
        self.say(HERO, "@delete");
        self.wait(HERO, "the shop to close", |game| game.shop().is_none());
    }

    fn wield(&mut self, item: ObjectId) {
        self.command(HERO, ItemCommand::Use(item));
        self.wait(HERO, "the wield", |game| {
            game.equipped(EquipMask::WEAPON_READY) == Some(item) && !game.is_switching()
        });
        self.idle(2.0);
    }

    fn take_stance(&mut self, mode: CombatMode) {
        self.command(HERO, CombatCommand::ToggleStance);
        self.wait(HERO, "the stance", |game| game.combat_mode() == mode);
        self.idle(2.0);
    }

    /// Says yes to the next question, and to any greeting of the server's that is ahead of it.
    fn agree(&mut self, who: usize) {
        self.wait(who, "a question", |game| game.dialogs().iter().any(Dialog::is_question));
        while !self.game(who).dialogs().is_empty() {
            self.command(who, DialogCommand::Yes);
        }
    }

    fn enter(&mut self, who: usize) -> ObjectId {
        let id = self
            .find(who, "a character", |game| game.characters().first().map(|it| it.id).filter(|_| !game.is_waiting()));
        self.command(who, SessionCommand::Enter(id));
        self.wait(who, "the world", |game| game.phase() == Phase::World);
        id
    }
}

fn create(table: &mut (dyn Table + 'static), who: usize) -> ObjectId {
    table.wait(who, "the characters", |game| game.phase() == Phase::Characters);
    let mut draft = table.game(who).draft_character().unwrap();
    draft.name = new_name();
    draft.skills().iter().for_each(|row| _ = draft.set_training(row.skill, Training::UNTRAINED));
    assert!(
        draft.set_training(Skill::HEAVY_WEAPONS, Training::SPECIALIZED)
            && draft.set_training(Skill::CREATURE_ENCHANTMENT, Training::SPECIALIZED)
    );
    for value in [10, 55] {
        ATTRIBUTES.into_iter().for_each(|attribute| draft.set_attribute(attribute, value));
    }
    let promised = draft.skills();
    table.command(who, SessionCommand::Create(Box::new(draft)));
    let id = table.enter(who);
    let game = table.game(who);
    assert_eq!(game.attribute(Attribute::SELF).base, 55);
    for row in promised.iter().filter(|row| row.training == Training::SPECIALIZED) {
        assert_eq!(game.skill(row.skill).base, row.value, "{}", row.name);
    }
    id
}

fn buy_a_sword(table: &mut (dyn Table + 'static)) -> ObjectId {
    table.conjure("@ci coinstack 9000", |object| object.stack_size() == 9000);
    let smith = table.visit("smith");
    table.idle(1.0);
    let game = table.game(HERO);
    let (ware, purse) = (game.stock().into_iter().find(|ware| ware.name.contains("Long Sword")).unwrap(), game.purse());
    let before = game.search("Long Sword");
    table.command(HERO, VendorCommand::Buy(ware.id, 1));
    table.wait(HERO, "the price that was shown", |game| game.purse() == purse - ware.price);
    let sword =
        table.find(HERO, "the sword", |game| game.search("Long Sword").into_iter().find(|id| !before.contains(id)));
    table.dismiss(smith);
    sword
}

fn buff(table: &mut (dyn Table + 'static)) {
    let spells = table.game(HERO).library().get::<SpellTable>(SpellTable::ID).unwrap();
    let suits = |spell: &dat::Spell| {
        spell.school == dat::School::CREATURE
            && spell.kind == SpellType::ENCHANTMENT
            && spell.flags.contains(SpellFlags::SELF_TARGETED | SpellFlags::BENEFICIAL)
    };
    let spell =
        SpellId(spells.spells.iter().filter(|(_, spell)| suits(spell)).min_by_key(|(_, spell)| spell.power).unwrap().0);
    table.say(HERO, &format!("@addspell {}", spell.0));
    table.wait(HERO, "the spell", |game| game.knows_spell(spell));
    table.command(HERO, MagicCommand::AddToBar { spell, index: 0 });

    table.command(HERO, ExamineCommand::Spell(spell));
    let Subject::Spell { formula, .. } = table.game(HERO).examination().unwrap().subject else { panic!("not a spell") };
    formula.iter().for_each(|component| table.command(HERO, MagicCommand::SetDesired(component.class, 5)));
    let mage = table.visit("mage");
    table.say(HERO, "/fillcomps");
    table.command(HERO, VendorCommand::BuyAll);
    table.wait(HERO, "the components", |game| formula.iter().all(|component| game.count_carried(component.class) >= 5));
    table.dismiss(mage);

    let wand = table.conjure("@ci wand", |object| object.valid_locations() == EquipMask::HELD);
    table.wield(wand);
    table.take_stance(CombatMode::MAGIC);
    // A spell may fizzle.
    for _ in 0..8 {
        if table.game(HERO).effects(true).iter().all(|effect| effect.spell != spell) {
            table.command(HERO, MagicCommand::CastChosen);
            table.idle(4.0);
        }
    }
    table.wait(HERO, "the spell to take", |game| {
        game.effects(true).iter().any(|effect| effect.spell == spell && effect.ends > Some(game.now()))
    });
}

fn kill_and_loot(table: &mut (dyn Table + 'static), sword: ObjectId) {
    table.wield(sword);
    assert_eq!(table.game(HERO).combat_mode(), CombatMode::MELEE);
    let prey = table.conjure("@create sprout", Object::is_monster);
    table.command(HERO, SelectCommand::Select(Some(prey)));
    table.command(HERO, CombatCommand::Attack(AttackHeight::MEDIUM));
    table.wait(HERO, "the kill", |game| game.object(prey).is_none() && game.experience().total > 0);
    assert!(table.game(HERO).chat().lines().any(|line| line.text.contains("Capfolk Sprout")));
    table.take_stance(CombatMode::NON_COMBAT);

    let corpse = table.find(HERO, "the corpse", |game| {
        let gap =
            |corpse: &&Object| game.movement().distance(game.player().unwrap(), corpse.id).unwrap_or(f32::MAX) as u32;
        game.objects().filter(|object| object.has(ObjectFlags::CORPSE)).min_by_key(gap).map(|corpse| corpse.id)
    });
    table.command(HERO, ItemCommand::Use(corpse));
    let loot = table.find(HERO, "the loot", |game| game.contents(game.external_container()?).first().copied());
    let (class, count) = table.game(HERO).object(loot).map(|loot| (loot.weenie.class, loot.stack_size())).unwrap();
    let carried = table.game(HERO).count_carried(class);
    table.command(HERO, ItemCommand::Use(loot));
    table.wait(HERO, "the pickup", |game| game.count_carried(class) == carried + count);
    table.command(HERO, ItemCommand::CloseContainer);
    table.idle(2.0);
}

fn level_up(table: &mut (dyn Table + 'static)) {
    table.say(HERO, "@grantxp 20000");
    table.wait(HERO, "a level", |game| game.experience().level > 1 && game.experience().unassigned >= 20_000);
    for stat in
        [Stat::Attribute(Attribute::ENDURANCE), Stat::Vital(Vital::MAX_HEALTH), Stat::Skill(Skill::HEAVY_WEAPONS)]
    {
        let base = table.game(HERO).stat_row(stat).rating.base;
        table.command(HERO, CharacterCommand::Raise(stat, 3));
        table.wait(HERO, "three ranks", |game| game.stat_row(stat).rating.base == base + 3);
    }
    table.command(HERO, CharacterCommand::Train(Skill::HEALING));
    table.agree(HERO);
    table.wait(HERO, "the training", |game| {
        game.stat_row(Stat::Skill(Skill::HEALING)).training == Some(Training::TRAINED)
    });
    agree_with_the_server(table);
}

/// Assessing oneself gives the server's figures, to hold the client's formulas to.
fn agree_with_the_server(table: &mut (dyn Table + 'static)) {
    let me = table.game(HERO).player().unwrap();
    table.command(HERO, ExamineCommand::Object(me));
    let stats = table.find(HERO, "the assessment", |game| match game.examination()?.subject {
        Subject::Creature { stats, .. } if !stats.is_empty() => Some(stats),
        _ => None,
    });
    for (told, row) in stats.iter().zip(table.game(HERO).attribute_rows()) {
        let most = told.value.rsplit('/').next().and_then(|rest| rest.split(' ').next());
        assert_eq!((&told.label, most), (&row.name, Some(&*row.rating.current.to_string())));
    }
    table.command(HERO, ExamineCommand::Close);
}

fn keep_company(table: &mut (dyn Table + 'static), hero: ObjectId, friend: ObjectId) {
    table.command(FRIEND, SetOption(CharacterOption::IGNORE_FELLOWSHIP_REQUESTS, false));
    table.command(HERO, FellowshipCommand::Create("Larks".into()));
    table.wait(HERO, "the fellowship", |game| game.leads_fellowship() && game.is_selectable(friend));
    table.command(HERO, SelectCommand::Select(Some(friend)));
    table.command(HERO, FellowshipCommand::Recruit);
    table.agree(FRIEND);
    table.wait(HERO, "the fellow", |game| game.is_fellow(friend));
    table.say(HERO, "/f well met");
    table.wait(FRIEND, "the greeting", |game| {
        game.is_fellow(hero)
            && game.chat().lines().any(|line| line.text.starts_with("[Fellowship]") && line.text.contains("well met"))
    });

    let gift = table.conjure("@ci gem", |object| object.name().contains("Emerald"));
    table.command(HERO, ItemCommand::Use(friend));
    table.wait(HERO, "the trade", |game| game.trade().is_some());
    table.command(HERO, TradeCommand::Offer(gift));
    table.wait(FRIEND, "the offer", |game| {
        game.trade().is_some_and(|trade| trade.partner == hero && trade.theirs == [gift]) && game.cell(gift).is_some()
    });
    table.command(FRIEND, TradeCommand::Accept);
    table.wait(HERO, "the acceptance", |game| game.trade().is_some_and(|trade| trade.partner_accepted));
    table.command(HERO, TradeCommand::Accept);
    table.wait(FRIEND, "the gem", |game| game.owns(gift) && game.trade().is_some_and(|trade| trade.theirs.is_empty()));
    table.command(HERO, TradeCommand::Close);
    table.wait(FRIEND, "the trade to end", |game| game.trade().is_none());
    assert!(table.game(HERO).object(gift).is_none() && table.game(FRIEND).cell(gift).is_some());
}

fn sell(table: &mut (dyn Table + 'static), sword: ObjectId) {
    let smith = table.visit("smith");
    table.command(HERO, VendorCommand::Offer(sword));
    let expected = table.game(HERO).purse() + table.game(HERO).sell_list()[0].price;
    table.command(HERO, VendorCommand::SellAll);
    table.wait(HERO, "the price that was offered", |game| game.purse() == expected && !game.owns(sword));
    table.dismiss(smith);
}

fn die_and_recover(table: &mut (dyn Table + 'static)) {
    table.say(HERO, "/die");
    table.agree(HERO);
    table.wait(HERO, "the way to the lifestone", |game| game.phase() == Phase::Portal);
    table.wait(HERO, "life", |game| game.phase() == Phase::World && game.vital(Vital::MAX_HEALTH).current > 0);
    table.idle(5.0);
    let vitae = table.game(HERO).vitae().unwrap();
    assert_eq!((vitae.percent, table.game(HERO).effects(true)), (5, vec![]));
    agree_with_the_server(table);
    table.say(HERO, "@grantxp 20000");
    table.idle(1.0);
}

fn leave_and_return(table: &mut (dyn Table + 'static), me: ObjectId) {
    let item = table.game(HERO).contents(me)[1];
    table.command(HERO, ItemCommand::Drop(Drag::Item(item), DropTarget::Cell { container: me, index: 0 }));
    table.command(HERO, ItemCommand::Drop(Drag::Item(item), DropTarget::Shortcut(11)));
    table.command(HERO, SetOption(CharacterOption::SIDE_BY_SIDE_VITALS, true));
    table.idle(4.0);
    let state = |game: &Game| {
        let mut worn = game.equipment();
        worn.sort_by_key(|&(id, _)| id);
        let cells: Vec<_> = game.contents(me).into_iter().map(|id| (id, game.object(id).map(Object::label))).collect();
        let settings =
            (game.shortcut(11), game.spell_bar().to_vec(), game.option(CharacterOption::SIDE_BY_SIDE_VITALS));
        (cells, worn, settings, game.attribute_rows(), game.skill_rows(), game.experience(), game.vitae(), game.purse())
    };
    let before = state(table.game(HERO));
    table.command(HERO, SessionCommand::LogOff);
    table.wait(HERO, "the characters", |game| game.phase() == Phase::Characters);
    table.idle(1.0);
    table.enter(HERO);
    assert_eq!(state(table.game(HERO)), before);
}

fn play(table: &mut (dyn Table + 'static)) {
    let [hero, friend] = [HERO, FRIEND].map(|who| create(table, who));
    let sword = buy_a_sword(table);
    buff(table);
    kill_and_loot(table, sword);
    level_up(table);
    keep_company(table, hero, friend);
    sell(table, sword);
    die_and_recover(table);
    leave_and_return(table, hero);
    assert_eq!(table.game(HERO).skipped_messages().count(), 0);
}

#[test]
fn an_evening_on_the_practice_server() {
    let dats = Arc::new(Recipe::default().records().to_dats().unwrap());
    let mut server = Server::new(dats.clone(), Some(Recipe::default().population()), 1);
    let pack::Iterations { portal, cell, language, highres } = pack::Manifest::of(&dats).unwrap().iterations;
    let seats = ["hero", "friend"].map(|account| {
        let mut game = Game::new(Library::over(dats.clone()));
        game.connect([portal, cell, language, highres]);
        (game, server.connect(account, "practice").unwrap())
    });
    play(&mut Simulation { server, seats, now: 0.0 });
}

#[test]
#[ignore = "needs PORTALSPACE_ACE"]
fn an_evening_on_real_ace() {
    let realm = Realm::real_ace();
    play(&mut [(); 2].map(|()| Player::new(&realm, &new_name(), "practice")));
}
