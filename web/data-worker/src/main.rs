//! The worker that fetches, stores and decodes game data.

fn main() {}
