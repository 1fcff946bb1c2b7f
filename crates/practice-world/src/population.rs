//! Who and what stands where.

use std::collections::BTreeMap;

use wire::Position;

use crate::template::{Lot, Template};

/// An object that is there when the world starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spawn {
    pub what: Lot,
    pub position: Position,
}

/// A spot worth going to by name.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// Lower case, one word.
    pub name: &'static str,
    pub position: Position,
}

/// What a character made by "Play now" owns.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kit {
    pub wielded: Vec<Lot>,
    /// A pack among these brings its own contents.
    pub carried: Vec<Lot>,
    pub spells: Vec<u32>,
}

/// What a spell does, which its record in the dats leaves to the server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// Changes a number for a while. The flags are ACE's `EnchantmentTypeFlags`, and say what the key names.
    Enchant { flags: u32, key: u32, value: f32 },
    /// Adds to a vital, named as a damage type, or with negative numbers takes from it.
    Boost { vital: u32, min: i32, max: i32 },
    /// Throws the template of that key.
    Bolt { projectile: &'static str, damage_type: u32, min: u32, max: u32 },
    /// Returns the caster to their lifestone.
    Recall,
}

/// Everything that a server needs besides the dats.
#[derive(Clone, Debug, PartialEq)]
pub struct Population {
    pub templates: Vec<Template>,
    pub spawns: Vec<Spawn>,
    /// Where "Play now" begins. CharGen lists the start areas of other characters.
    pub start: Position,
    pub places: Vec<Place>,
    pub kit: Kit,
    /// By spell.
    pub effects: BTreeMap<u32, Effect>,
}

impl Population {
    pub fn template(&self, key: &str) -> Option<&Template> {
        self.templates.iter().find(|template| template.key == key)
    }

    pub fn template_of_class(&self, class: u32) -> Option<&Template> {
        self.templates.iter().find(|template| template.class == class)
    }

    /// The place of that name, in any letter case.
    pub fn place(&self, name: &str) -> Option<Position> {
        self.places.iter().find(|place| place.name.eq_ignore_ascii_case(name)).map(|place| place.position)
    }
}
