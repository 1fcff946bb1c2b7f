//! The one copy of game state, and the rules.
