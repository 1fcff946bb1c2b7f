//! The `portalspace` binary.

use std::process::ExitCode;

use clap::Parser;

/// The client's files by path. Empty in an unoptimised build, which is given a folder with `--web`.
static SITE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

/// Asheron's Call in a browser tab.
#[derive(Parser)]
#[command(version)]
enum Command {}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {}
}

fn main() -> ExitCode {
    run(Command::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
