//! Random wishes against a server that refuses, delays and ignores at random.

use std::collections::{BTreeMap, VecDeque};

use game::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use protocol::*;
use wire::ObjectId;

use crate::stage::*;
use crate::things::*;

#[derive(Debug, Clone)]
enum Turn {
    DoubleClick(usize),
    Drag(usize, usize),
    Amount(usize, u32),
    Answer,
    Refuse,
    Ignore,
    Wait(u8),
}

fn turn() -> impl Strategy<Value = Turn> {
    prop_oneof![
        4 => (0..99_usize).prop_map(Turn::DoubleClick),
        6 => (0..99_usize, 0..99_usize).prop_map(|(item, target)| Turn::Drag(item, target)),
        1 => (0..99_usize, 1..60_u32).prop_map(|(item, amount)| Turn::Amount(item, amount)),
        8 => Just(Turn::Answer),
        2 => Just(Turn::Refuse),
        1 => Just(Turn::Ignore),
        1 => (1..12_u8).prop_map(Turn::Wait),
    ]
}

/// The server's own record of each item: what it is, and where. `None` is the ground.
struct Keeper {
    stage: Stage,
    items: BTreeMap<ObjectId, (WeenieDesc, Option<Place>)>,
    inbox: VecDeque<Action>,
    packs: [ObjectId; 3],
}

/// What the windows show.
#[derive(Debug, PartialEq)]
struct Views {
    contents: [Vec<ObjectId>; 3],
    equipment: Vec<(ObjectId, EquipMask)>,
    cells: BTreeMap<ObjectId, Option<Cell>>,
}

impl Keeper {
    fn new() -> Self {
        let mut stage = Stage::new();
        let packs = [ME, stage.pack(sack(2)), stage.pack(sack(4))];
        let carried = [
            sword(),
            flagged(ObjectFlags::WIELD_LEFT, sword()),
            shield(),
            bow(),
            wand(),
            greatsword(),
            arrows(70),
            arrows(50),
            bolts(30),
            ring(),
            ring(),
            ring(),
        ];
        let homes = [ME; 8].into_iter().chain([packs[2]; 4]);
        let items = carried
            .into_iter()
            .zip(homes)
            .map(|(item, home)| (stage.put(home, item.clone()), (item, Some(Place::In(home)))))
            .collect();
        stage.settle();
        Self { stage, items, inbox: VecDeque::new(), packs }
    }

    fn size(&self, id: ObjectId) -> u32 {
        self.items[&id].0.stack_size.unwrap_or(1).into()
    }

    fn is_free(&self, item: ObjectId, place: Place) -> bool {
        let others = self.items.iter().filter(|(id, _)| **id != item).filter_map(|(_, (_, place))| *place);
        match place {
            Place::In(pack) => others.filter(|&other| other == place).count() < self.stage.item_capacity(pack),
            Place::Worn { location, .. } => !others
                .into_iter()
                .any(|other| matches!(other, Place::Worn { location: taken, .. } if taken.intersects(location))),
        }
    }

    fn settle_at(&mut self, item: ObjectId, place: Option<Place>, index: u32) {
        self.items.get_mut(&item).unwrap().1 = place;
        match place {
            Some(Place::In(pack)) => self.stage.confirm_put(item, pack, index),
            Some(Place::Worn { location, .. }) => self.stage.confirm_wield(item, location),
            None => self.stage.event(GameEvent::ItemDropped { item }),
        }
    }

    fn resize(&mut self, id: ObjectId, size: u32) {
        if size == 0 {
            self.items.remove(&id);
            return self.stage.hear(ServerMessage::InventoryRemoveObject { id });
        }
        self.items.get_mut(&id).unwrap().0.stack_size = Some(size as u16);
        self.stage.resize(id, size);
    }

    /// Returns `None` to refuse.
    fn carry_out(&mut self, action: &Action) -> Option<()> {
        let item = subject(action).filter(|item| self.items.contains_key(item))?;
        let worn = |location| Some(Place::Worn { by: ME, location });
        let (place, index, part) = match *action {
            Action::Merge { to, amount, .. } => {
                let (left, total) = (
                    self.size(item).checked_sub(amount)?,
                    self.items.contains_key(&to).then(|| self.size(to) + amount)?,
                );
                return (total <= 100)
                    .then(|| [(item, left), (to, total)].into_iter().for_each(|(id, size)| self.resize(id, size)));
            }
            Action::PutItemInContainer { container, place, .. } => (Some(Place::In(container)), place, None),
            Action::GetAndWieldItem { location, .. } => (worn(location), 0, None),
            Action::SplitToContainer { container, place, amount, .. } => {
                (Some(Place::In(container)), place, Some(amount))
            }
            Action::SplitToWield { location, amount, .. } => (worn(location), 0, Some(amount)),
            Action::SplitToGround { amount, .. } => (None, 0, Some(amount)),
            _ => (None, 0, None),
        };
        let moved = if part.is_some() { self.stage.new_id() } else { item };
        place.is_none_or(|place| self.is_free(moved, place)).then_some(())?;
        if let Some(amount) = part {
            let left = self.size(item).checked_sub(amount).filter(|&left| left > 0)?;
            let weenie = WeenieDesc { stack_size: Some(amount as u16), ..self.items[&item].0.clone() };
            self.stage.create(CreateObject { id: moved, ..placed(weenie.clone(), at(0.0, 1.0, 0.0)) });
            self.items.insert(moved, (weenie, None));
            self.resize(item, left);
        }
        self.settle_at(moved, place, index);
        if place.is_none() {
            let weenie = self.items[&moved].0.clone();
            self.stage.create(CreateObject { id: moved, ..placed(weenie, at(0.0, 1.0, 0.0)) });
        }
        Some(())
    }

    fn views(&self) -> Views {
        let cells = self.items.keys().chain(&self.packs).map(|&id| (id, self.stage.cell(id))).collect();
        Views { contents: self.packs.map(|pack| self.stage.contents(pack)), equipment: self.stage.equipment(), cells }
    }

    fn play(&mut self, turn: &Turn) {
        let item = |choice: usize| *self.items.keys().nth(choice % self.items.len()).unwrap();
        let cells =
            self.packs.into_iter().flat_map(|container| [0, 1, 3].map(|index| DropTarget::Cell { container, index }));
        let slots = [EquipMask::WEAPON_READY, EquipMask::SHIELD, EquipMask::MISSILE_AMMO, EquipMask::FINGER_WEAR_LEFT]
            .map(DropTarget::Slot);
        let targets: Vec<_> = cells
            .chain(slots)
            .chain([DropTarget::Container(ME), DropTarget::World(None), DropTarget::Shortcut(0)])
            .collect();
        let before = self.views();
        match *turn {
            Turn::DoubleClick(choice) => self.stage.double_click(item(choice)),
            Turn::Drag(choice, target) => self.stage.drag(item(choice), targets[target % targets.len()]),
            Turn::Amount(choice, amount) => {
                self.stage.command(SelectCommand::Select(Some(item(choice))));
                self.stage.command(SelectCommand::SetAmount(amount));
            }
            Turn::Wait(seconds) => self.stage.pass(seconds.into()),
            Turn::Ignore => drop(self.inbox.pop_front()),
            Turn::Answer | Turn::Refuse => {
                if let Some(action) = self.inbox.pop_front()
                    && (matches!(turn, Turn::Refuse) || self.carry_out(&action).is_none())
                {
                    self.stage.refuse(subject(&action).unwrap());
                }
            }
        }
        self.inbox.extend(self.stage.sent().into_iter().filter(|action| subject(action).is_some()));
        self.check(&before);
    }

    /// Each item shows exactly once, and no view has changed without its event.
    fn check(&mut self, before: &Views) {
        let (events, now) = (self.stage.take_events(), self.views());
        for (&id, (_, place)) in &self.items {
            let listed = now
                .contents
                .iter()
                .flatten()
                .chain(now.equipment.iter().map(|(id, _)| id))
                .filter(|&&listed| listed == id)
                .count();
            assert_eq!(self.stage.place(id), *place);
            assert!(listed == 1 || listed == 0 && place.is_none(), "{id} shows {listed} times");
            assert_eq!(now.cells[&id].unwrap().count, self.size(id));
        }
        for (index, pack) in self.packs.into_iter().enumerate() {
            assert!(now.contents[index] == before.contents[index] || events.contains(&Event::Contents(pack)));
        }
        assert!(now.equipment == before.equipment || events.contains(&Event::Equipment));
        for (id, cell) in &now.cells {
            assert!(before.cells.get(id) == Some(cell) || events.contains(&Event::Object(*id)), "{cell:?}");
        }
    }
}

fn subject(action: &Action) -> Option<ObjectId> {
    match *action {
        Action::PutItemInContainer { item, .. }
        | Action::GetAndWieldItem { item, .. }
        | Action::DropItem { item }
        | Action::Merge { from: item, .. }
        | Action::SplitToContainer { stack: item, .. }
        | Action::SplitToWield { stack: item, .. }
        | Action::SplitToGround { stack: item, .. } => Some(item),
        _ => None,
    }
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_item_is_ever_lost_doubled_or_locked(turns in prop::collection::vec(turn(), 40..120)) {
        let mut keeper = Keeper::new();
        turns.iter().for_each(|turn| keeper.play(turn));
        while !keeper.inbox.is_empty() {
            keeper.play(&Turn::Answer);
        }
        keeper.play(&Turn::Wait(21));
        prop_assert!(!keeper.stage.is_switching());
        for (&id, (_, place)) in &keeper.items {
            prop_assert!(keeper.stage.can_drag(id) && keeper.stage.shown_place(id) == *place);
        }
    }
}
