//! The tables of rules.

mod creation;
pub mod skills;

use crate::archive::Archive;
use crate::population::Population;

pub fn add(archive: &mut Archive, population: &Population) {
    skills::add(archive);
    archive.add(&creation::char_gen(population));
}
