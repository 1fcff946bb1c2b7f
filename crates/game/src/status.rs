//! The row of lamps.

use protocol::Action;

use crate::{Event, Game};

/// Seconds between pings.
const PING_PERIOD: f64 = 10.0;
/// The seconds for which a ping may go unanswered, with nothing else heard, before the link counts as each of these.
const SILENCES: [(f64, LinkQuality); 3] =
    [(20.0, LinkQuality::Lost), (6.0, LinkQuality::Bad), (2.0, LinkQuality::Uncertain)];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum LinkQuality {
    #[default]
    Good,
    Uncertain,
    Bad,
    Lost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BurdenLevel {
    Light,
    /// From 100%, which slows the player down.
    Encumbered,
    /// From 200%.
    Overloaded,
}

/// These change with [`Event::Link`], [`Event::Enchantments`] and [`Event::Burden`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lamps {
    pub link: LinkQuality,
    pub helpful: bool,
    pub harmful: bool,
    pub vitae: bool,
    pub burden: BurdenLevel,
}

#[derive(Default)]
pub(crate) struct Link {
    quality: LinkQuality,
    last_ping: Option<f64>,
    silent_since: Option<f64>,
    round_trip: Option<f64>,
}

impl Game {
    pub fn lamps(&self) -> Lamps {
        Lamps {
            link: self.play.link.quality,
            helpful: self.has_effects(true),
            harmful: self.has_effects(false),
            vitae: self.vitae().is_some(),
            burden: match self.burden().percent() {
                ..100 => BurdenLevel::Light,
                100..200 => BurdenLevel::Encumbered,
                _ => BurdenLevel::Overloaded,
            },
        }
    }

    /// The seconds that the last ping took.
    pub fn round_trip(&self) -> Option<f64> {
        self.play.link.round_trip
    }

    pub(crate) fn heard_from_server(&mut self) {
        self.play.link.silent_since = None;
    }

    pub(crate) fn ping_answered(&mut self) {
        self.play.link.round_trip = self.play.link.last_ping.map(|sent| self.now - sent);
        self.emit(Event::Link);
    }

    pub(crate) fn advance_link(&mut self) {
        let (now, link) = (self.now, &mut self.play.link);
        let silence = link.silent_since.map_or(0.0, |since| now - since);
        let quality =
            SILENCES.into_iter().find(|&(limit, _)| silence >= limit).map_or(LinkQuality::Good, |(_, quality)| quality);
        if std::mem::replace(&mut link.quality, quality) != quality {
            self.events.push(Event::Link);
        }
        if now - *link.last_ping.get_or_insert(now) >= PING_PERIOD {
            link.last_ping = Some(now);
            link.silent_since.get_or_insert(now);
            self.act(Action::Ping);
        }
    }
}
