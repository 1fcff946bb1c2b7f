//! The `portalspace` binary.

mod dat;
mod decode;
mod practice;
mod serve;

use std::process::ExitCode;

use clap::Parser;

/// The client's files by path. Empty in an unoptimised build, which is given a folder with `--web`.
static SITE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

/// Asheron's Call in a browser tab.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Serve the client, and bridge it to game servers or to the practice world.
    Serve(Box<serve::Arguments>),
    /// Check a folder of dats, or show one of its records.
    #[command(subcommand)]
    Dat(dat::Args),
    /// Decode game messages: JSON Lines with `direction` (s2c or c2s) and `hex` on standard input.
    Decode,
    /// Work with the practice world.
    #[command(subcommand)]
    Practice(practice::Args),
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Serve(arguments) => serve::run(*arguments, SITE),
        Command::Dat(arguments) => dat::run(arguments),
        Command::Decode => decode::run(),
        Command::Practice(arguments) => practice::run(arguments),
    }
}

fn main() -> ExitCode {
    run(Command::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
