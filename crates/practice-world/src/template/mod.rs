//! What a kind of object is, in the shape of ACE's weenies: numbered properties, and what the object is made with.

mod property;

use std::collections::BTreeMap;

use wire::{DataId, Position};

pub use property::*;

/// Some of a template, named by its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lot {
    pub key: &'static str,
    /// The size of the stack; 1 for what does not stack.
    pub count: u32,
}

impl From<&'static str> for Lot {
    fn from(key: &'static str) -> Self {
        Self { key, count: 1 }
    }
}

impl From<(&'static str, u32)> for Lot {
    fn from((key, count): (&'static str, u32)) -> Self {
        Self { key, count }
    }
}

/// The numbers of a creature.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// Strength, endurance, quickness, coordination, focus and self.
    pub attributes: [u32; 6],
    /// The greatest health, stamina and mana.
    pub vitals: [u32; 3],
    /// Its level in each skill that it fights with.
    pub skill: u32,
    /// The most that it does with no weapon.
    pub damage: u32,
    pub damage_type: u32,
    pub armor: u32,
}

/// A kind of object. The [`Data::ClothingBase`] of what is worn or dyed says how it looks, by ACE's rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Template {
    /// The weenie class id. Those that ACE names itself (`human`, `coinstack`, `corpse`) have retail's.
    pub class: u32,
    /// A short name to ask for it by: ACE's class name.
    pub key: &'static str,
    pub kind: Kind,
    pub ints: BTreeMap<Int, u32>,
    pub bools: BTreeMap<Bool, bool>,
    pub floats: BTreeMap<Float, f64>,
    pub texts: BTreeMap<Text, String>,
    pub data: BTreeMap<Data, DataId>,
    /// A creature's numbers.
    pub body: Option<Body>,
    /// The spells that an item holds or a creature knows.
    pub spells: Vec<u32>,
    /// What a creature wears and holds.
    pub wielded: Vec<Lot>,
    /// What a container starts with, or a creature carries and leaves on its corpse.
    pub contents: Vec<Lot>,
    /// What a vendor sells without end, or what a house costs.
    pub stock: Vec<Lot>,
    /// What a creature says when used, or a book's pages.
    pub lines: Vec<&'static str>,
    /// Where a portal leads.
    pub destination: Option<Position>,
}

impl Template {
    pub(crate) fn new(key: &'static str, name: &str, kind: Kind) -> Self {
        Self {
            class: 0,
            key,
            kind,
            ints: BTreeMap::new(),
            bools: BTreeMap::new(),
            floats: BTreeMap::new(),
            texts: BTreeMap::from([(Text::Name, name.to_owned())]),
            data: BTreeMap::new(),
            body: None,
            spells: Vec::new(),
            wielded: Vec::new(),
            contents: Vec::new(),
            stock: Vec::new(),
            lines: Vec::new(),
            destination: None,
        }
    }

    pub fn name(&self) -> &str {
        self.text(Text::Name).unwrap_or_default()
    }

    pub fn int(&self, property: Int) -> Option<u32> {
        self.ints.get(&property).copied()
    }

    /// Whether the property is present and true.
    pub fn is(&self, property: Bool) -> bool {
        self.bools.get(&property) == Some(&true)
    }

    pub fn float(&self, property: Float) -> Option<f64> {
        self.floats.get(&property).copied()
    }

    pub fn text(&self, property: Text) -> Option<&str> {
        self.texts.get(&property).map(String::as_str)
    }

    pub fn id(&self, property: Data) -> Option<DataId> {
        self.data.get(&property).copied()
    }

    /// Whether it stands in for another player, which a server shows with a player's flags.
    pub fn is_player_like(&self) -> bool {
        self.ints.contains_key(&Int::PlayerKillerStatus)
    }

    pub(crate) fn with<P: Property>(mut self, property: P, value: impl Into<P::Value>) -> Self {
        P::table(&mut self).insert(property, value.into());
        self
    }
}

/// A key into one of a template's tables.
pub(crate) trait Property: Ord + Sized {
    type Value;
    fn table(template: &mut Template) -> &mut BTreeMap<Self, Self::Value>;
}

macro_rules! properties {
    ($($key:ty => $table:ident: $value:ty,)*) => {$(
        impl Property for $key {
            type Value = $value;
            fn table(template: &mut Template) -> &mut BTreeMap<Self, $value> {
                &mut template.$table
            }
        }
    )*};
}

properties! {
    Int => ints: u32,
    Bool => bools: bool,
    Float => floats: f64,
    Text => texts: String,
    Data => data: DataId,
}
