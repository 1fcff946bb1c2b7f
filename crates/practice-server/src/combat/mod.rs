//! Fighting and magic.

mod attack;
mod damage;
mod death;
mod enchantment;
mod magic;
mod monsters;
mod stance;

pub(crate) use attack::Attack;
pub(crate) use enchantment::Active;
pub(crate) use magic::school_skill;
pub(crate) use monsters::Brain;
pub(crate) use stance::stance_of;
