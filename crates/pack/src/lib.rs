//! Which records travel together, and the pack format.
