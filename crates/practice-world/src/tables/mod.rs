//! The tables of rules.

mod creation;
pub mod lore;
pub mod magic;
pub mod skills;

use crate::archive::Archive;
use crate::population::Population;

pub fn add(archive: &mut Archive, population: &Population) {
    skills::add(archive);
    magic::add(archive, population);
    lore::add(archive, population);
    archive.add(&creation::char_gen(population));
}
