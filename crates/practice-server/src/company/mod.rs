//! Dealings between players, and with the people of the world.

mod allegiance;
mod chat;
mod contracts;
mod fellowship;
mod friends;
mod housing;
mod questions;
mod trade;
mod vendors;

pub(crate) use fellowship::Band;
pub(crate) use housing::House;
pub(crate) use questions::Question;
pub(crate) use trade::Offer;
