//! The selected object, and the keys that choose one.

mod blip;
mod radar;

pub use blip::blip_color;
use protocol::{Action, CharacterOption, ItemType, ObjectFlags, PhysicsState};
pub use radar::{Blip, BlipShape, Coordinates};
use wire::ObjectId;

use crate::{Event, Game, ItemCommand, Object, Rgb};

/// What a selection key chooses among.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Category {
    /// Anything on the radar.
    Radar,
    Item,
    Monster,
    Player,
    Fellow,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum SelectCommand {
    /// A click on an object or on nothing. It gives a waiting item its target, and otherwise selects.
    Click(Option<ObjectId>),
    Select(Option<ObjectId>),
    Nearest(Category),
    /// The next further away, and after the furthest the nearest.
    Next(Category),
    Previous(Category),
    /// What was selected before.
    Back,
    LastAttacker,
    /// How much of the selected stack the next move takes.
    SetAmount(u32),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Meter {
    /// From 0 to 1.
    Health(f32),
    Mana(f32),
}

#[derive(Default)]
pub(crate) struct Selection {
    current: Option<ObjectId>,
    before: Option<ObjectId>,
    amount: Option<u32>,
    meter: Option<Meter>,
    /// Whether the server is sending a creature's health.
    watching_health: bool,
    /// The last creature seen to die. It stays in the world until it has fallen.
    slain: Option<ObjectId>,
}

impl Game {
    pub fn selected(&self) -> Option<ObjectId> {
        self.play.selection.current
    }

    /// The selected creature's health or the selected item's mana, once the server has told.
    pub fn selection_meter(&self) -> Option<Meter> {
        self.play.selection.meter
    }

    /// How many of a stack a move takes: all, unless it is selected and a smaller amount has been set.
    pub fn amount_of(&self, id: ObjectId) -> u32 {
        let all = self.object(id).map_or(1, Object::stack_size);
        self.play.selection.amount.filter(|_| self.selected() == Some(id)).map_or(all, |amount| amount.clamp(1, all))
    }

    /// False for decorations and for what is hidden, which are never clicked, cycled to or shown on the radar.
    pub fn is_selectable(&self, id: ObjectId) -> bool {
        let unseen = PhysicsState::HIDDEN | PhysicsState::NO_DRAW;
        let shows =
            |object: &Object| !object.physics.state.intersects(unseen) || self.place(id).is_some() || id == self.me();
        self.object(id).is_some_and(|object| !object.has(ObjectFlags::UI_HIDDEN) && shows(object))
    }

    /// The object to frame in the scene, and the frame's colour.
    pub fn target_indicator(&self) -> Option<(ObjectId, Rgb)> {
        let id = self.selected().filter(|&id| id != self.me() && self.place(id).is_none())?;
        self.movement().position(id).filter(|_| self.option(CharacterOption::VIVID_TARGETING_INDICATOR))?;
        Some((id, self.color_of(id)))
    }

    /// An object's colour on the radar and in the target indicator.
    pub fn color_of(&self, id: ObjectId) -> Rgb {
        blip_color(self.object(id).map(|object| &object.weenie), self.is_fellow(id))
    }

    pub(crate) fn select_command(&mut self, command: SelectCommand) {
        let found = match command {
            SelectCommand::Click(target) if self.targeting().is_some() => {
                return match self.targeting().zip(target) {
                    Some((item, target)) => self.item_command(ItemCommand::UseOn { item, target }),
                    None => self.set_targeting(None),
                };
            }
            SelectCommand::Click(id) | SelectCommand::Select(id) => return self.select(id),
            SelectCommand::SetAmount(amount) => {
                self.play.selection.amount = Some(amount);
                return self.emit(Event::Selection);
            }
            SelectCommand::Nearest(category) => self.nearest(category),
            SelectCommand::Next(category) => self.after_selected(self.by_distance(category)),
            SelectCommand::Previous(category) => {
                self.after_selected(self.by_distance(category).into_iter().rev().collect())
            }
            SelectCommand::Back => self.play.selection.before,
            SelectCommand::LastAttacker => self.last_attacker(),
        };
        if found.is_some() {
            self.select(found);
        }
    }

    pub(crate) fn select(&mut self, id: Option<ObjectId>) {
        let old = self.selected();
        if id == old || id.is_some_and(|id| !self.is_selectable(id)) {
            return;
        }
        self.stop_attacking();
        let creature = id.filter(|&id| self.object(id).is_some_and(|object| object.is(ItemType::CREATURE)));
        if creature.is_some() || self.play.selection.watching_health {
            self.act(Action::QueryHealth { id: creature.unwrap_or_default() });
        }
        if let Some(item) =
            id.filter(|&id| self.owns(id) && self.object(id).is_some_and(|item| item.max_stack_size() == 1))
        {
            self.act(Action::QueryItemMana { item });
        }
        let Selection { before, slain, .. } = self.play.selection;
        let watching_health = creature.is_some();
        self.play.selection =
            Selection { current: id, before: old.or(before), amount: None, meter: None, watching_health, slain };
        self.events.extend(old.into_iter().chain(id).map(Event::Object));
        self.events.extend([Event::Selection, Event::SelectionMeter]);
        self.examine_selection();
    }

    pub(crate) fn nearest(&self, category: Category) -> Option<ObjectId> {
        self.by_distance(category).first().copied()
    }

    fn after_selected(&self, order: Vec<ObjectId>) -> Option<ObjectId> {
        order.iter().skip_while(|&&id| Some(id) != self.selected()).nth(1).or(order.first()).copied()
    }

    /// Those of a category that are within the radar's range, nearest first.
    pub(crate) fn by_distance(&self, category: Category) -> Vec<ObjectId> {
        let belongs = |object: &Object| match category {
            Category::Radar => radar::shows(object),
            Category::Item => {
                !object.is(ItemType::CREATURE)
                    && !radar::shows(object)
                    && !object.physics.state.contains(PhysicsState::MISSILE)
            }
            Category::Monster => self.is_enemy(object) && Some(object.id) != self.play.selection.slain,
            Category::Player => object.has(ObjectFlags::PLAYER),
            Category::Fellow => self.is_fellow(object.id),
        };
        let mut found: Vec<_> = self
            .nearby()
            .filter(|(object, _)| belongs(object))
            .map(|(object, offset)| (offset.length(), object.id))
            .collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        found.into_iter().map(|(_, id)| id).collect()
    }

    pub(crate) fn update_meter(&mut self, id: ObjectId, meter: Meter) {
        if self.selected() != Some(id) {
            return;
        }
        self.play.selection.meter = Some(meter);
        self.emit(Event::SelectionMeter);
        match meter {
            Meter::Health(left) if left <= 0.0 => {
                self.play.selection.slain = Some(id);
                self.target_next();
            }
            _ => drop(self.play.selection.slain.take_if(|slain| *slain == id)),
        }
    }

    /// Something about an object has changed that the selection field may show.
    pub(crate) fn selection_changed(&mut self, id: ObjectId) {
        if self.selected() == Some(id) {
            if self.is_selectable(id) { self.emit(Event::Selection) } else { self.select(None) }
        }
    }

    /// An amount is for one move only.
    pub(crate) fn spend_amount(&mut self, id: ObjectId) {
        if self.selected() == Some(id) && self.play.selection.amount.take().is_some() {
            self.emit(Event::Selection);
        }
    }

    /// Lets go of an object that somebody else has picked up.
    pub(crate) fn picked_up(&mut self, id: ObjectId) {
        if self.selected() == Some(id) && self.place(id).is_none() && !self.is_pending(id) {
            self.select(None);
        }
    }
}
