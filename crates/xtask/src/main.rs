//! Sets up, builds, tests and measures Portalspace.

mod bench;
mod check;
mod compile;
mod dist;
mod shell;
mod tools;

use anyhow::{Result, bail};

use site::Profile;

use crate::shell::Shell;

const USAGE: &str = "\
cargo xtask TASK

  play [ARGS]   build, then serve the practice world; ARGS go to `portalspace serve`
  test          check formatting and lints, and run every test
  build         make target/release/portalspace, with the client inside
  bench [SEED]  measure against the targets, and write target/bench.json
  dist          make the release archive in target/dist
  web           make an unoptimised client in target/site/dev, for `portalspace serve --web`
  e2e [FILTER]  run the browser tests on an unoptimised client";

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let task = arguments.next().unwrap_or_default();
    let arguments: Vec<String> = arguments.collect();
    let mut shell = Shell::new()?;
    match task.as_str() {
        "play" => {
            let binary = compile::release(&mut shell)?;
            shell.run(shell.command(binary).arg("serve").args(arguments))
        }
        "test" => check::everything(&mut shell),
        "build" => compile::release(&mut shell).map(|binary| println!("{}", binary.display())),
        "bench" => bench::run(&mut shell, &arguments),
        "dist" => dist::archive(&mut shell).map(|archive| println!("{}", archive.display())),
        "web" => compile::client(&mut shell, Profile::Dev).map(drop),
        "e2e" => check::unoptimised_in_browser(&mut shell, &arguments),
        "" | "help" | "--help" | "-h" => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("there is no task `{task}`\n\n{USAGE}"),
    }
}
