//! The worker that keeps the connection.

fn main() {}
