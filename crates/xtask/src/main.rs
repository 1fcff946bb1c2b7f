//! Sets up, builds, tests and measures Portalspace.

fn main() {}
