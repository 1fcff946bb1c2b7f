//! Generates the practice world: original dats, and who and what stands where.

pub mod sound;
pub mod ui;
