#![cfg(test)]

mod format;
mod loader;
mod town;
