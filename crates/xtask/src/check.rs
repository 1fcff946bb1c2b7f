use std::path::Path;
use std::{env, fs, thread};

use anyhow::{Result, anyhow, ensure};
use site::{PROGRAMS, Profile, WASM};

use crate::shell::Shell;
use crate::{compile, tools};

/// Type-checks the little JavaScript that there is.
const TYPESCRIPT: &str = "typescript@5.9.3";

/// The bytes, with brotli, that the client's code and styles may add up to.
const CODE_BUDGET: u64 = 1_500_000;

/// `option` before each package that only compiles for the browser.
fn browser_packages(option: &str) -> String {
    PROGRAMS.iter().chain(&["browser"]).map(|package| format!(" {option} {package}")).collect()
}

pub fn everything(shell: &mut Shell) -> Result<()> {
    tools::wasm_target(shell)?;
    tools::for_testing(shell)?;
    let (native, wasm) = (browser_packages("--exclude"), browser_packages("--package"));
    let ignored = if env::var_os("PORTALSPACE_VECTORS").is_some() {
        "--include-ignored --skip real_ace"
    } else {
        eprintln!("PORTALSPACE_VECTORS is not set, so the tests against outside vectors will not run");
        ""
    };
    let shell = &*shell;
    let run = |line: String, site: Option<&Path>| {
        eprintln!("\n> {line}");
        let mut command = shell.words(&line);
        command.env("WASM_BINDGEN_TEST_TIMEOUT", "120").env("CARGO_INCREMENTAL", "0");
        shell.run(command.envs(site.map(|site| ("PORTALSPACE_EMBED", site))))
    };
    run("cargo fmt --all --check".to_owned(), None)?;
    run(format!("npx --yes --package {TYPESCRIPT} tsc --project web"), None)?;

    // Optimising the client keeps only one core busy for minutes, so the lints run beside it.
    let site = thread::scope(|scope| {
        let site = scope.spawn(|| site::build(shell.command("cargo"), &shell.root, &shell.target, Profile::Release));
        run(format!("cargo clippy --locked --all-targets --workspace {native} -- --deny warnings"), None)?;
        run(format!("cargo clippy --all-targets --target {WASM} {wasm} -- --deny warnings"), None)?;
        run(format!("cargo test --target {WASM} --package browser"), None)?;
        site.join().map_err(|_| anyhow!("building the client panicked"))?
    })?;
    check_size(&site)?;

    // The browser tests take the binary that this builds, with the optimised client inside it.
    run(format!("cargo test --no-fail-fast --workspace --exclude e2e {native} -- {ignored}"), Some(&site))?;
    browser_tests(shell, &[], None)
}

fn check_size(site: &Path) -> Result<()> {
    let mut size = 0;
    for folder in fs::read_dir(site.join("app"))? {
        for file in fs::read_dir(folder?.path())? {
            let file = file?;
            if file.path().extension().is_some_and(|extension| extension == "br") {
                size += file.metadata()?.len();
            }
        }
    }
    eprintln!("\nThe client is {size} bytes with brotli, of a budget of {CODE_BUDGET}");
    ensure!(size <= CODE_BUDGET, "the client has outgrown its budget");
    Ok(())
}

pub fn unoptimised_in_browser(shell: &mut Shell, arguments: &[String]) -> Result<()> {
    let site = compile::client(shell, Profile::Dev)?;
    shell.run(&mut shell.words("cargo build --package portalspace"))?;
    browser_tests(shell, arguments, Some(&site))
}

/// One at a time, as drawing without a GPU takes every core.
fn browser_tests(shell: &Shell, arguments: &[String], site: Option<&Path>) -> Result<()> {
    let mut test = shell.words("cargo test --no-fail-fast --package e2e -- --test-threads 1");
    test.args(arguments).env("PORTALSPACE_BIN", compile::binary(shell, "debug"));
    shell.run(test.envs(site.map(|site| ("PORTALSPACE_WEB", site))))
}
