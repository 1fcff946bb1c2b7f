//! Assets built from invented records and from the practice world's.

#![cfg(test)]

mod sound;
mod ui;
