//! Builds the client into a folder of files to serve, for `cargo xtask` and for `cargo install` alike.

mod page;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

pub const WASM: &str = "wasm32-unknown-unknown";

/// The page, then its workers.
pub const PROGRAMS: [&str; 3] = ["web", "net-worker", "data-worker"];

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Dev,
    Release,
}

pub fn has_wasm_target(mut rustc: Command) -> bool {
    let output = rustc.args(["--print", "target-libdir", "--target", WASM]).output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

/// Builds the workspace at `root` in the folder `target`, and returns the site's folder.
pub fn build(mut cargo: Command, root: &Path, target: &Path, profile: Profile) -> Result<PathBuf> {
    let (name, folder, site) = match profile {
        Profile::Dev => ("dev", "debug", "dev"),
        Profile::Release => ("web", "web", "release"),
    };
    cargo.current_dir(root).args(["build", "--profile", name, "--target", WASM, "--target-dir"]).arg(target);
    let status = cargo.args(PROGRAMS.map(|program| format!("--package={program}"))).status();
    ensure!(status.context("cannot start cargo")?.success(), "the client did not compile");

    let compiled = target.join(WASM).join(folder);
    let bound = compiled.join("bound");
    for program in PROGRAMS {
        let wasm = compiled.join(format!("{program}.wasm"));
        if modified(&wasm) >= modified(&bound.join(format!("{program}_bg.wasm"))) {
            let release = profile == Profile::Release;
            let mut bindgen = Bindgen::new();
            bindgen.input_path(wasm).web(true)?.omit_default_module_path(false);
            bindgen.remove_name_section(release).remove_producers_section(release).generate(&bound)?;
        }
    }

    let site = target.join("site").join(site);
    page::assemble(root, &bound, &site, profile)?;
    Ok(site)
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}
