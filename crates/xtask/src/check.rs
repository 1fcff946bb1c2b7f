use std::env;

use anyhow::Result;

use crate::compile::{self, PROGRAMS, Profile};
use crate::shell::Shell;
use crate::tools::{self, WASM};

/// `option` before each package that only compiles for the browser.
fn browser_packages(option: &str) -> String {
    PROGRAMS.iter().chain(&["browser"]).map(|package| format!(" {option} {package}")).collect()
}

pub fn everything(shell: &mut Shell) -> Result<()> {
    tools::for_building(shell)?;
    tools::for_testing(shell)?;
    let (native, wasm) = (browser_packages("--exclude"), browser_packages("--package"));
    let ignored = if env::var_os("PORTALSPACE_VECTORS").is_some() {
        "--include-ignored --skip real_ace"
    } else {
        eprintln!("PORTALSPACE_VECTORS is not set, so the tests against outside vectors will not run");
        ""
    };
    for line in [
        "cargo fmt --all --check".to_owned(),
        format!("cargo clippy --locked --all-targets --workspace {native} -- --deny warnings"),
        format!("cargo clippy --all-targets --target {WASM} {wasm} -- --deny warnings"),
        format!("cargo test --no-fail-fast --workspace --exclude e2e {native} -- {ignored}"),
        format!("cargo test --target {WASM} --package browser"),
    ] {
        eprintln!("\n> {line}");
        shell.run(shell.words(&line).env("WASM_BINDGEN_TEST_TIMEOUT", "120").env("CARGO_INCREMENTAL", "0"))?;
    }
    in_browser(shell, Profile::Release, &[])
}

/// Runs the end-to-end tests, one at a time: drawing without a GPU takes every core.
pub fn in_browser(shell: &mut Shell, profile: Profile, arguments: &[String]) -> Result<()> {
    let (binary, site) = match profile {
        Profile::Release => (compile::release(shell)?, None),
        Profile::Dev => {
            let site = compile::client(shell, profile)?;
            shell.run(&mut shell.words("cargo build --package portalspace"))?;
            (compile::binary(shell, "debug"), Some(("PORTALSPACE_WEB", site)))
        }
    };
    let mut test = shell.words("cargo test --no-fail-fast --package e2e -- --test-threads 1");
    shell.run(test.args(arguments).env("PORTALSPACE_BIN", binary).envs(site))
}
