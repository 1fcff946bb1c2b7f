//! Moves that the server has not yet answered.
//!
//! A request never changes the holdings. The views lay the open requests over them instead, so an item shows in its
//! new place at once, and going back is no more than dropping the request. Every request ends: by the server's word,
//! by its item going away, or by running out of time.

use protocol::{Action, EquipMask, WeenieError};
use wire::ObjectId;

use super::{Place, Shelf};
use crate::{Event, Game, text};

/// Seconds to wait for a move among the player's own things, and for one that may take a walk first.
const NEAR_PATIENCE: f64 = 8.0;
const FAR_PATIENCE: f64 = 20.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Move {
    Put { container: ObjectId, index: usize },
    Wield(EquipMask),
    Merge { into: ObjectId },
    Give { to: ObjectId },
    Drop,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Done,
    /// Refused, or never answered.
    Failed,
    Gone,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Request {
    item: ObjectId,
    what: Move,
    /// Whether only a part of the stack moves, so that the item itself stays where it is.
    partial: bool,
    until: f64,
}

impl Request {
    /// Where the item is shown meanwhile, if not where it was.
    fn destination(&self, player: ObjectId) -> Option<Place> {
        match self.what {
            Move::Put { container, .. } if !self.partial => Some(Place::In(container)),
            Move::Wield(location) if !self.partial => Some(Place::Worn { by: player, location }),
            _ => None,
        }
    }
}

impl Game {
    /// Whether an item is waiting for the server, and so shows ghosted and cannot be moved.
    pub fn is_pending(&self, item: ObjectId) -> bool {
        self.request_for(item).is_some() || self.play.items.switch.item() == Some(item)
    }

    fn request_for(&self, item: ObjectId) -> Option<&Request> {
        self.play.items.requests.iter().find(|request| request.item == item)
    }

    /// Where an item is shown: where it is, or where it has been asked to go.
    pub fn shown_place(&self, item: ObjectId) -> Option<Place> {
        self.request_for(item).and_then(|request| request.destination(self.me())).or(self.place(item))
    }

    /// One of a holder's lists, as it will be if every open request succeeds.
    pub(super) fn shown_shelf(&self, holder: ObjectId, shelf: Shelf) -> Vec<ObjectId> {
        let mut list = self.play.items.holdings.shelf(holder, shelf).to_vec();
        for request in &self.play.items.requests {
            if request.destination(self.me()).is_none() {
                continue;
            }
            list.retain(|&id| id != request.item);
            match request.what {
                Move::Put { container, index } if container == holder && self.shelf_for(request.item) == shelf => {
                    list.insert(index.min(list.len()), request.item);
                }
                Move::Wield(_) if holder == self.me() && shelf == Shelf::Worn => list.push(request.item),
                _ => {}
            }
        }
        list.retain(|&id| self.object(id).is_some());
        list
    }

    /// Asks the server to move `amount` of an item.
    pub(super) fn request(&mut self, item: ObjectId, what: Move, amount: u32) {
        let partial = self.object(item).is_some_and(|object| amount < object.stack_size());
        self.act(match what {
            Move::Put { container, index } if partial => {
                Action::SplitToContainer { stack: item, container, place: index as u32, amount }
            }
            Move::Put { container, index } => Action::PutItemInContainer { item, container, place: index as u32 },
            Move::Wield(location) if partial => Action::SplitToWield { stack: item, location, amount },
            Move::Wield(location) => Action::GetAndWieldItem { item, location },
            Move::Merge { into } => Action::Merge { from: item, to: into, amount },
            Move::Give { to } => Action::Give { target: to, item, amount },
            Move::Drop if partial => Action::SplitToGround { stack: item, amount },
            Move::Drop => Action::DropItem { item },
        });
        let near = self.owns(item)
            && match what {
                Move::Put { container: other, .. } | Move::Merge { into: other } => self.root_of(other) == self.me(),
                Move::Wield(_) | Move::Drop => true,
                Move::Give { .. } => false,
            };
        let request =
            Request { item, what, partial, until: self.now + if near { NEAR_PATIENCE } else { FAR_PATIENCE } };
        self.play.items.requests.push(request);
        self.touch_request(&request);
        self.spend_amount(item);
    }

    fn touch_request(&mut self, request: &Request) {
        if let Some(destination) = request.destination(self.me()) {
            self.touch_place(self.place(request.item));
            self.touch_place(Some(destination));
        }
        self.emit(Event::Object(request.item));
    }

    pub(super) fn finish_request(&mut self, item: ObjectId, outcome: Outcome) {
        let requests = &mut self.play.items.requests;
        if let Some(index) = requests.iter().position(|request| request.item == item) {
            let request = requests.remove(index);
            self.touch_request(&request);
        }
        self.continue_switch(item, outcome);
    }

    /// The stack that an item is being merged into, whole.
    pub(super) fn merging_into(&self, item: ObjectId) -> Option<ObjectId> {
        match self.request_for(item)? {
            &Request { what: Move::Merge { into }, partial: false, .. } => Some(into),
            _ => None,
        }
    }

    /// The new size of a stack is all the answer that a split gets.
    pub(crate) fn stack_changed(&mut self, item: ObjectId) {
        if self.request_for(item).is_some_and(|request| request.partial) {
            self.finish_request(item, Outcome::Done);
        }
        if !self.worn_at(item).is_empty() {
            self.emit(Event::Equipment);
        } else if self.owns(item) {
            self.carried_changed();
        }
    }

    /// ACE names either stack when it refuses a merge, and the player when it refuses a sale.
    pub(crate) fn item_refused(&mut self, named: ObjectId, error: WeenieError) {
        let merge = self.play.items.requests.iter().find(|request| request.what == Move::Merge { into: named });
        let request = self.request_for(named).or(merge).copied();
        if error != WeenieError::NONE {
            self.notice(text::error_sentence(
                error,
                self.object(named).map(|object| object.weenie.name.as_str()).filter(|_| named != self.me()),
            ));
        } else if let Some(Request { item, what, .. }) = request {
            let verb = match what {
                Move::Put { .. } => "moved",
                Move::Wield(_) => "wielded",
                Move::Merge { .. } => "merged",
                Move::Give { .. } => "given",
                Move::Drop => "dropped",
            };
            self.notice(format!("The {} can't be {verb}", self.name_of(item)));
        }
        self.finish_request(request.map_or(named, |request| request.item), Outcome::Failed);
    }

    /// Ends the requests that an object which has gone was the goal of.
    pub(super) fn abandon_requests_to(&mut self, gone: ObjectId) {
        let stranded = |request: &&Request| matches!(request.what, Move::Put { container, .. } if container == gone);
        while let Some(item) = self.play.items.requests.iter().find(stranded).map(|request| request.item) {
            self.finish_request(item, Outcome::Failed);
        }
    }

    pub(super) fn expire_requests(&mut self) {
        while let Some(item) = self.play.items.requests.iter().find(|it| self.now >= it.until).map(|it| it.item) {
            self.notice(format!("The server did not answer about the {}", self.name_of(item)));
            self.finish_request(item, Outcome::Failed);
        }
    }
}
