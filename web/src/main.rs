//! The Portalspace page.

fn main() {}
