//! A game in the world, and the means to speak to it as ACE does.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, LazyLock};

use dat::Library;
use game::*;
use glam::Vec3;
use protocol::*;
use wire::{CellId, Frame, ObjectId, Position, Wire};

use crate::things;

pub const ME: ObjectId = ObjectId(0x5000_0001);
pub const OTHER: ObjectId = ObjectId(0x5000_0002);
pub const HERE: CellId = CellId(0xA9B4_0019);

/// The practice world's records.
pub static LIBRARY: LazyLock<Arc<Library>> =
    LazyLock::new(|| Arc::new(practice_world::Recipe::default().records().into_library()));

pub struct Stage {
    game: Game,
    next_id: u32,
    counter: u8,
    lines_read: u64,
}

impl Deref for Stage {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl DerefMut for Stage {
    fn deref_mut(&mut self) -> &mut Game {
        &mut self.game
    }
}

/// This many metres east and north of the player, and up.
pub fn at(east: f32, north: f32, up: f32) -> Position {
    physics::land::locate(Position {
        cell: HERE,
        frame: Frame { origin: Vec3::new(84.0 + east, 12.0 + north, up), ..Frame::default() },
    })
}

pub fn character(id: ObjectId, name: &str) -> CharacterSummary {
    CharacterSummary { id, name: name.to_owned(), seconds_greyed_out: 0 }
}

impl Stage {
    /// Connected, with nothing heard yet.
    pub fn connected(library: Arc<Library>) -> Self {
        let mut game = Game::new(library);
        game.connect([2072, 982, 994, 0]);
        Self { game, next_id: 0x8000_0001, counter: 0, lines_read: 0 }
    }

    pub fn choosing(library: Arc<Library>) -> Self {
        let mut stage = Self::connected(library);
        stage.list(vec![character(ME, "Ada"), character(OTHER, "Bram")]);
        stage.hear(ServerMessage::DatCheckEnd);
        stage.take_messages();
        stage
    }

    /// In a world without records, where nothing falls or is in the way.
    pub fn new() -> Self {
        Self::playing(Arc::new(dat::RecordSet::default().into_library()), PlayerDescription::default())
    }

    pub fn playing(library: Arc<Library>, description: PlayerDescription) -> Self {
        let mut stage = Self::choosing(library);
        stage.enter(ME);
        stage.event(GameEvent::PlayerDescription(Box::new(description)));
        stage.create(CreateObject { id: ME, ..things::placed(things::player("Ada"), at(0.0, 0.0, 0.0)) });
        (0..3).for_each(|_| stage.pass(0.125));
        assert_eq!(stage.phase(), Phase::World);
        stage.settle();
        stage
    }

    pub fn list(&mut self, characters: Vec<CharacterSummary>) {
        self.hear(ServerMessage::CharacterList(CharacterList {
            characters,
            slots: 3,
            account: "ada".into(),
            ..Default::default()
        }));
    }

    pub fn enter(&mut self, id: ObjectId) {
        self.command(SessionCommand::Enter(id));
        self.hear(ServerMessage::EnterWorldReady);
    }

    /// Forgets what has been sent, printed and changed so far.
    pub fn settle(&mut self) {
        self.take_messages();
        self.take_events();
        self.said();
    }

    /// Every message goes through its bytes.
    pub fn hear(&mut self, message: ServerMessage) {
        self.receive_bytes(&message.to_bytes().unwrap());
        assert_eq!(self.skipped_messages().count(), 0, "{message:?}");
    }

    pub fn event(&mut self, event: GameEvent) {
        self.hear(ServerMessage::Event { recipient: ME, sequence: 0, event });
    }

    pub fn update(&mut self, object: Option<ObjectId>, quality: Quality) {
        self.counter = self.counter.wrapping_add(1);
        self.hear(Update { sequence: self.counter, object, quality }.into());
    }

    pub fn set(&mut self, key: PropertyInt, value: i32) {
        self.update(None, Quality::Int { key, value });
    }

    pub fn mode(&mut self, mode: CombatMode) {
        self.set(PropertyInt::COMBAT_MODE, mode.0 as i32);
    }

    pub fn resize(&mut self, id: ObjectId, stack_size: u32) {
        self.counter = self.counter.wrapping_add(1);
        self.hear(ServerMessage::SetStackSize { sequence: self.counter, id, stack_size, value: stack_size });
    }

    pub fn pass(&mut self, seconds: f64) {
        let now = self.now() + seconds;
        self.advance(now);
    }

    /// The actions since the last call, but for pings and reports of position.
    pub fn sent(&mut self) -> Vec<Action> {
        let action = |message| match message {
            ClientMessage::Action {
                action: Action::Ping | Action::AutonomousPosition(_) | Action::MoveToState(_),
                ..
            } => None,
            ClientMessage::Action { action, .. } => Some(action),
            other => panic!("not an action: {other:?}"),
        };
        self.take_messages().into_iter().filter_map(action).collect()
    }

    /// The lines since the last call.
    pub fn said(&mut self) -> Vec<String> {
        let lines: Vec<_> =
            self.chat().lines().filter(|line| line.id >= self.lines_read).map(|line| line.text.clone()).collect();
        self.lines_read = self.chat().lines().last().map_or(0, |line| line.id + 1);
        lines
    }

    pub fn new_id(&mut self) -> ObjectId {
        self.next_id += 1;
        ObjectId(self.next_id)
    }

    /// Describes an object, which is given an id if it has none.
    pub fn create(&mut self, mut object: CreateObject) -> ObjectId {
        let id = object.id.some().unwrap_or_else(|| self.new_id());
        object.id = id;
        self.hear(ServerMessage::CreateObject(Box::new(object)));
        id
    }

    pub fn delete(&mut self, id: ObjectId) {
        self.hear(ServerMessage::DeleteObject { id, instance_sequence: 0 });
    }

    pub fn put(&mut self, container: ObjectId, item: WeenieDesc) -> ObjectId {
        self.create(CreateObject { weenie: WeenieDesc { container: Some(container), ..item }, ..Default::default() })
    }

    pub fn pack(&mut self, item: WeenieDesc) -> ObjectId {
        self.put(ME, item)
    }

    pub fn wear_at(&mut self, item: WeenieDesc, location: EquipMask) -> ObjectId {
        self.create(CreateObject {
            weenie: WeenieDesc { wielder: Some(ME), wielded_location: Some(location), ..item },
            ..Default::default()
        })
    }

    pub fn wear(&mut self, item: WeenieDesc) -> ObjectId {
        let location = item.valid_locations.unwrap();
        self.wear_at(item, location)
    }

    /// Puts an object in the world, this far north of the player.
    pub fn lay(&mut self, object: WeenieDesc, north: f32) -> ObjectId {
        self.create(things::placed(object, at(0.0, north, 0.0)))
    }

    pub fn meet(&mut self, player: WeenieDesc) -> ObjectId {
        self.create(CreateObject { id: OTHER, ..things::placed(player, at(0.0, 1.0, 0.0)) })
    }

    pub fn open(&mut self, container: ObjectId, items: &[ObjectId]) {
        let items = items.iter().map(|&id| ContentEntry { id, kind: self.kind_of(id) }).collect();
        self.event(GameEvent::ViewContents { container, items });
    }

    fn kind_of(&self, id: ObjectId) -> ContainerType {
        if self.object(id).is_some_and(Object::is_container) { ContainerType::PACK } else { ContainerType::ITEM }
    }

    /// What ACE sends just before an item changes hands.
    pub fn zeroes(&mut self, item: ObjectId) {
        self.update(Some(item), Quality::InstanceId { key: PropertyInstanceId::WIELDER, value: ObjectId::NONE });
        self.update(Some(item), Quality::Int { key: PropertyInt::CURRENT_WIELDED_LOCATION, value: 0 });
    }

    pub fn confirm_wield(&mut self, item: ObjectId, location: EquipMask) {
        self.zeroes(item);
        self.event(GameEvent::WieldItem { item, location });
    }

    pub fn confirm_put(&mut self, item: ObjectId, container: ObjectId, place: u32) {
        self.zeroes(item);
        self.update(Some(item), Quality::InstanceId { key: PropertyInstanceId::CONTAINER, value: container });
        self.event(GameEvent::ContainItem { item, container, place, kind: self.kind_of(item) });
    }

    pub fn refuse(&mut self, item: ObjectId) {
        self.event(GameEvent::InventoryFailed { item, error: WeenieError::NONE });
    }

    pub fn double_click(&mut self, item: ObjectId) {
        self.command(ItemCommand::Use(item));
    }

    pub fn drag(&mut self, item: ObjectId, target: DropTarget) {
        self.command(ItemCommand::Drop(Drag::Item(item), target));
    }

    pub fn select(&mut self, id: ObjectId) {
        self.command(SelectCommand::Select(Some(id)));
        self.take_messages();
    }

    pub fn type_in(&mut self, line: &str) {
        self.command(ChatCommand::Submit(line.to_owned()));
    }

    /// Checks that the last command sent nothing and printed exactly this.
    #[track_caller]
    pub fn assert_refused(&mut self, messages: &[&str]) {
        assert_eq!(self.sent(), []);
        assert_eq!(self.said(), messages);
    }
}

pub fn put_away(item: ObjectId) -> Action {
    Action::PutItemInContainer { item, container: ME, place: 0 }
}

pub fn wield(item: ObjectId, location: EquipMask) -> Action {
    Action::GetAndWieldItem { item, location }
}
