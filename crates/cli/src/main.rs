//! Asheron's Call in a browser tab.

fn main() {}
