//! The rules, played against a server whose every word is scripted.

#![allow(clippy::unwrap_used)]

mod captures;
mod character;
mod chat;
mod combat;
mod commerce;
mod company;
mod inventory;
mod objects;
mod random;
mod selection;
mod session;
mod stage;
mod things;
mod using;
mod wielding;
