//! The @ commands. Every player has them all, as this world is for trying things.

use std::str::FromStr;

use wire::{CellId, Frame, LandblockId};

use crate::prelude::*;
use crate::world::Key;

const LARGEST_CROWD: u32 = 1000;
const MOST_STACKS: u32 = 300;
/// Nothing more is made for a player who has this many things in view.
const CLUTTER: usize = 2000;

/// What is to become of a player's next request about an item.
#[derive(Clone, Copy)]
pub(crate) enum Mischief {
    Refuse,
    Ignore,
}

/// A handler gives `None` when its arguments make no sense, and the player is shown how to use it.
type Handler = fn(&mut Server, ObjectId, &[&str]) -> Done;

/// The name, the arguments and what it does.
const COMMANDS: &[(&str, &str, &str, Handler)] = &[
    ("help", "", "lists these commands", Server::help),
    ("list", "", "lists the things and places that have names", Server::list),
    ("ci", "THING [COUNT]", "puts something in your pack", Server::create_in_pack),
    ("create", "THING [COUNT]", "makes something in front of you", Server::create_in_front),
    ("delete", "", "removes what is selected", Server::delete_selected),
    ("crowd", "COUNT", "gathers peaceful creatures round you", Server::crowd),
    ("loc", "", "says where you are", Server::say_location),
    ("telepoi", "PLACE", "takes you to a named place", |server, me, words| {
        server.teleport(me, server.population.place(words.first()?)?).or(Some(()))
    }),
    ("teleto", "NAME", "takes you to a player, a creature or a thing", Server::teleport_to_object),
    ("tele", "42.0N 33.6E", "takes you to map coordinates", Server::teleport_to_coordinates),
    ("teleloc", "CELL X Y Z [QW QX QY QZ]", "takes you to an exact spot", Server::teleport_to_spot),
    ("smite", "[all]", "kills the selected monster, or all in view", Server::smite),
    ("heal", "", "restores your vitals", |server, me, _| {
        server.object(me)?.is_alive().then(|| server.restore_vitals(me, 1.0))?
    }),
    ("harm", "POINTS", "wounds you", |server, me, words| {
        number(words, 0).map(|points| _ = server.hurt(me, me, points))
    }),
    ("grantxp", "AMOUNT", "gives you experience", |server, me, words| {
        number(words, 0).map(|amount| _ = server.grant_experience(me, amount))
    }),
    ("addspell", "NUMBER|all", "teaches you a spell", Server::add_spell),
    ("enable-aetheria", "0|1|3|7", "opens none, one, two or three aetheria slots", |server, me, words| {
        server.set_private(me, PropertyInt::AETHERIA_BITFIELD, number(words, 0).filter(|slots| (0..8).contains(slots))?)
    }),
    (
        "setproperty",
        "PropertyInt.UiEffects VALUE [NAME]",
        "changes a property of something, or of what is selected",
        Server::set_property,
    ),
    ("drain", "[NAME]", "empties an item of mana", |server, me, words| {
        server.subject(me, words).map(|item| _ = server.drain_item(me, item, u32::MAX))
    }),
    ("effect", "NAME|NUMBER", "plays a visual effect on you", |server, me, words| {
        server.effect(me, named(PlayScript::NAMED, words.first()?)?)
    }),
    ("sound", "NAME|NUMBER", "plays one of your sounds", |server, me, words| {
        server.sound(me, named(Sound::NAMED, words.first()?)?)
    }),
    ("settime", "HOUR", "sets the time of day, from 0 to 24", |server, _, words| {
        server.set_hour(number(words, 0).filter(|hour| (0.0..=24.0).contains(hour))?)
    }),
    ("popup", "TEXT", "shows you a notice", |server, me, words| {
        server.event(me, GameEvent::PopupString { text: words.join(" ") })
    }),
    ("ask", "TEXT", "asks you a question", |server, me, words| {
        server.ask(me, ConfirmationType::YES_NO, words.join(" "), move |server, yes| {
            server.inform(me, if yes { "You said yes." } else { "You said no." })
        })
    }),
    ("refuse", "", "refuses your next request about an item", |server, me, _| {
        server.plan_mischief(me, Mischief::Refuse)
    }),
    ("ignore", "", "never answers your next request about an item", |server, me, _| {
        server.plan_mischief(me, Mischief::Ignore)
    }),
];

fn number<T: FromStr>(words: &[&str], index: usize) -> Option<T> {
    words.get(index)?.trim_matches(['[', ']', ',']).parse().ok()
}

/// Decimal, or hexadecimal after `0x`.
fn whole_number(word: &str) -> Option<u32> {
    word.strip_prefix("0x").map_or_else(
        || word.parse::<i64>().ok().map(|number| number as u32),
        |digits| u32::from_str_radix(digits, 16).ok(),
    )
}

/// A constant by its number, or by its name with or without underscores.
fn named<T: Copy + From<u32>>(all: &[(T, &str)], word: &str) -> Option<T> {
    let found = all.iter().find(|(_, name)| name.replace('_', "").eq_ignore_ascii_case(&word.replace('_', "")));
    found.map(|&(value, _)| value).or_else(|| whole_number(word).map(T::from))
}

impl Server {
    pub(crate) fn run_command(&mut self, me: ObjectId, line: &str) -> Done {
        let words: Vec<_> = line.split_whitespace().collect();
        let (name, arguments) = words.split_first()?;
        let Some((name, usage, purpose, handler)) =
            COMMANDS.iter().find(|(known, ..)| known.eq_ignore_ascii_case(name))
        else {
            return self.chat(me, ChatType::HELP, format!("Unknown command: {name}. Type @help for the list."));
        };
        handler(self, me, arguments)
            .or_else(|| self.chat(me, ChatType::HELP, format!("That did not work. @{name} {usage} {purpose}.")))
    }

    fn help(&mut self, me: ObjectId, _: &[&str]) -> Done {
        let lines = COMMANDS
            .iter()
            .map(|(name, usage, purpose, _)| format!("{} - {purpose}", format!("@{name} {usage}").trim_end()));
        self.inform(me, lines.collect::<Vec<_>>().join("\n"))
    }

    fn list(&mut self, me: ObjectId, _: &[&str]) -> Done {
        let things: Vec<_> = self.population.templates.iter().map(|template| template.key).collect();
        let places: Vec<_> = self.population.places.iter().map(|place| place.name).collect();
        self.inform(me, format!("Things: {}.\nPlaces: {}.", things.join(", "), places.join(", ")))
    }

    fn check_clutter(&self, me: ObjectId) -> Done {
        (self.players.get(&me)?.known.len() < CLUTTER).then_some(())
    }

    /// The template, by key or class, and how many of it.
    fn order_of(&self, me: ObjectId, words: &[&str]) -> Option<(&Template, u32)> {
        self.check_clutter(me)?;
        let word = words.first()?.to_lowercase();
        let template =
            self.population.template(&word).or_else(|| self.population.template_of_class(word.parse().ok()?))?;
        let most = MOST_STACKS * template.int(template::Int::MaxStackSize).unwrap_or(1);
        Some((template, if words.len() > 1 { number(words, 1).filter(|count| (1..=most).contains(count))? } else { 1 }))
    }

    fn create_in_pack(&mut self, me: ObjectId, words: &[&str]) -> Done {
        let (template, count) = self
            .order_of(me, words)
            .filter(|(template, _)| !template.is(template::Bool::Stuck) && template.body.is_none())?;
        self.make_stacks(template.key, count).into_iter().for_each(|item| _ = self.grant(me, item));
        Some(())
    }

    fn create_in_front(&mut self, me: ObjectId, words: &[&str]) -> Done {
        let (template, count) = self.order_of(me, words)?;
        let mut spot = self.ahead_of(me, if self.position(me)?.cell.is_interior() { 1.5 } else { 4.0 })?;
        spot.frame.rotation *= land::facing(std::f32::consts::PI);
        self.make_stacks(template.key, count)
            .into_iter()
            .try_for_each(|id| self.set_down(id, spot).and(self.effect(id, PlayScript::CREATE)))
    }

    /// What the words name, by id or by name, nearest first. With no words, what is selected.
    fn subject(&self, me: ObjectId, words: &[&str]) -> Option<ObjectId> {
        let name = words.join(" ");
        if name.is_empty() {
            return self.players.get(&me)?.selection;
        }
        let is_it = |object: &&Object| {
            let is_called = || {
                object.name().eq_ignore_ascii_case(&name)
                    || self.template(object.id).is_some_and(|template| template.key == name)
            };
            whole_number(&name) == Some(object.id.0) || is_called()
        };
        let found = self
            .objects
            .values()
            .filter(is_it)
            .filter_map(|object| Some((self.distance(me, object.id)?, !self.owns(me, object.id), object.id)));
        found.min_by(|a, b| a.0.total_cmp(&b.0).then((a.1, a.2).cmp(&(b.1, b.2)))).map(|(.., id)| id)
    }

    fn delete_selected(&mut self, me: ObjectId, words: &[&str]) -> Done {
        let id = self.subject(me, words).filter(|id| !self.characters.contains_key(id))?;
        if self.owns(me, id) {
            self.consume(me, id, u32::MAX)
        } else {
            self.object(id)?.position().and_then(|_| self.destroy(id))
        }
    }

    fn crowd(&mut self, me: ObjectId, words: &[&str]) -> Done {
        /// Seeds on a sunflower's head stand evenly, however many there are.
        const GOLDEN_ANGLE: f32 = 2.399_963;
        self.check_clutter(me)?;
        let (count, centre) = (number(words, 0).filter(|&count| count <= LARGEST_CROWD)?, self.position(me)?);
        let kinds: Vec<_> = self
            .population
            .templates
            .iter()
            .filter(|template| template.kind == Kind::Creature)
            .map(|template| template.key)
            .collect();
        for (index, &key) in (0..count).zip(kinds.iter().cycle()) {
            let (id, turn) = (self.make(key)?, land::facing(index as f32 * GOLDEN_ANGLE));
            self.object_mut(id)?.set(PropertyInt::TOLERANCE, 1);
            let mut spot = self.beside(centre, turn * Vec3::Y * (4.0 + 1.5 * (index as f32).sqrt()));
            spot.frame.rotation = turn;
            self.set_down(id, spot);
        }
        Some(())
    }

    fn say_location(&mut self, me: ObjectId, _: &[&str]) -> Done {
        let Position { cell, frame: Frame { origin: at, rotation: q } } = self.position(me)?;
        self.inform(
            me,
            format!(
                "Your location is: {cell} [{:.3} {:.3} {:.3}] {:.4} {:.4} {:.4} {:.4}",
                at.x, at.y, at.z, q.w, q.x, q.y, q.z
            ),
        )
    }

    fn teleport_to_object(&mut self, me: ObjectId, words: &[&str]) -> Done {
        let target = self.root(self.subject(me, words)?);
        let mut spot = self.ahead_of(target, 1.0 + self.size(target).0)?;
        spot.frame.rotation *= land::facing(std::f32::consts::PI);
        self.teleport(me, spot)
    }

    fn teleport_to_coordinates(&mut self, me: ObjectId, words: &[&str]) -> Done {
        /// Metres to a map unit, and the map's middle in those units from its corner.
        const SCALE: (f32, f32) = (240.0, 101.95);
        let along = |index: usize, positive: char, negative: char| {
            let word = words.get(index)?.trim_end_matches(',').to_uppercase();
            let units = word.strip_suffix(positive).map_or_else(
                || word.strip_suffix(negative)?.parse::<f32>().ok().map(|units| -units),
                |units| units.parse().ok(),
            )?;
            Some((units + SCALE.1) * SCALE.0).filter(|metres| metres.is_finite())
        };
        let frame = Frame { origin: Vec3::new(along(1, 'E', 'W')?, along(0, 'N', 'S')?, 0.0), ..Frame::default() };
        let corner = LandblockId::new(0, 0);
        let mut spot =
            land::rebase(Position { cell: corner.cell(1), frame }, land::cell_at(corner, frame.origin.truncate())?);
        spot.frame.origin.z = self.land_height(&spot)?;
        self.teleport(me, spot)
    }

    fn teleport_to_spot(&mut self, me: ObjectId, words: &[&str]) -> Done {
        let cell = CellId(u32::from_str_radix(words.first()?.trim_start_matches("0x"), 16).ok()?);
        let origin = Vec3::new(number(words, 1)?, number(words, 2)?, number(words, 3)?);
        let rotation = (|| {
            glam::Vec4::new(number(words, 5)?, number(words, 6)?, number(words, 7)?, number(words, 4)?).try_normalize()
        })();
        // A client sent to a landblock that does not exist would wait in portal space for good.
        land::Terrain::load(&self.library, cell.landblock()).ok().filter(|_| origin.is_finite())?;
        let spot = Position {
            cell,
            frame: Frame { origin, rotation: rotation.map(glam::Quat::from_vec4).unwrap_or_default() },
        };
        self.teleport(me, if cell.is_interior() { spot } else { land::locate(spot) })
    }

    fn smite(&mut self, me: ObjectId, words: &[&str]) -> Done {
        let victims: Vec<_> = match words {
            ["all"] => self.players.get(&me)?.known.keys().copied().filter(|id| self.brains.contains_key(id)).collect(),
            _ => vec![self.subject(me, words).filter(|id| self.brains.contains_key(id))?],
        };
        victims.into_iter().for_each(|victim| _ = self.die(victim, me));
        Some(())
    }

    fn add_spell(&mut self, me: ObjectId, words: &[&str]) -> Done {
        if words != ["all"] {
            return self.learn_spell(me, SpellId(number(words, 0)?));
        }
        self.population.clone().effects.keys().for_each(|&spell| _ = self.learn_spell(me, SpellId(spell)));
        Some(())
    }

    fn set_property(&mut self, me: ObjectId, words: &[&str]) -> Done {
        fn set<K: Key>(server: &mut Server, me: ObjectId, id: ObjectId, key: K, value: K::Value) -> Done {
            if id == me { server.set_private(me, key, value) } else { server.set_public(id, key, value) }
        }
        let [property, value, name @ ..] = words else { return None };
        // Another player's character and belongings are theirs alone.
        let id = self
            .subject(me, name)
            .filter(|&id| self.root(id) == me || !self.characters.contains_key(&self.root(id)))?;
        let (table, key) = property.split_once('.')?;
        match table.to_lowercase().as_str() {
            "propertyint" => set(self, me, id, named(PropertyInt::NAMED, key)?, whole_number(value)?.cast_signed()),
            "propertybool" => set(self, me, id, named(PropertyBool::NAMED, key)?, value.parse().ok()?),
            "propertyfloat" => set(
                self,
                me,
                id,
                named(PropertyFloat::NAMED, key)?,
                value.parse().ok().filter(|number: &f64| number.is_finite())?,
            ),
            "propertystring" => set(self, me, id, named(PropertyString::NAMED, key)?, value.replace('_', " ")),
            "propertydataid" => set(self, me, id, named(PropertyDataId::NAMED, key)?, DataId(whole_number(value)?)),
            _ => None,
        }
    }

    fn plan_mischief(&mut self, me: ObjectId, mischief: Mischief) -> Done {
        self.players.get_mut(&me)?.mischief = Some(mischief);
        self.inform(
            me,
            match mischief {
                Mischief::Refuse => "Your next request about an item will be refused.",
                Mischief::Ignore => "Your next request about an item will be ignored.",
            },
        )
    }

    /// `None` if the action is to go no further.
    pub(crate) fn apply_mischief(&mut self, me: ObjectId, action: &Action) -> Done {
        use Action as A;
        let (&A::PutItemInContainer { item, .. }
        | &A::GetAndWieldItem { item, .. }
        | &A::DropItem { item }
        | &A::Give { item, .. }
        | &A::Merge { from: item, .. }
        | &A::SplitToContainer { stack: item, .. }
        | &A::SplitToGround { stack: item, .. }
        | &A::SplitToWield { stack: item, .. }) = action
        else {
            return Some(());
        };
        match self.players.get_mut(&me)?.mischief.take() {
            Some(Mischief::Refuse) => {
                self.event(me, GameEvent::InventoryFailed { item, error: WeenieError::NONE }).and(None)
            }
            Some(Mischief::Ignore) => None,
            None => Some(()),
        }
    }
}
