use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::page;
use crate::shell::Shell;
use crate::tools::{self, WASM};

/// The page, then its workers.
pub const PROGRAMS: [&str; 3] = ["web", "net-worker", "data-worker"];

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Dev,
    Release,
}

/// Builds the client, and returns the folder of files to serve.
pub fn client(shell: &mut Shell, profile: Profile) -> Result<PathBuf> {
    tools::for_building(shell)?;
    let (name, folder, site) = match profile {
        Profile::Dev => ("dev", "debug", "dev"),
        Profile::Release => ("web", "web", "release"),
    };
    let packages = PROGRAMS.map(|program| format!("--package {program}")).join(" ");
    shell.run(&mut shell.words(&format!("cargo build --profile {name} --target {WASM} {packages}")))?;

    let compiled = shell.target.join(WASM).join(folder);
    let bound = compiled.join("bound");
    for program in PROGRAMS {
        let wasm = compiled.join(format!("{program}.wasm"));
        if modified(&wasm) < modified(&bound.join(format!("{program}_bg.wasm"))) {
            continue;
        }
        let mut bind = shell.words("wasm-bindgen --target web --no-typescript");
        if profile == Profile::Release {
            bind.args(["--remove-name-section", "--remove-producers-section"]);
        }
        shell.run(bind.arg("--out-dir").arg(&bound).arg(wasm))?;
    }

    let site = shell.target.join("site").join(site);
    page::assemble(&shell.root, &bound, &site, profile)?;
    Ok(site)
}

/// Builds the `portalspace` binary around the optimised client.
pub fn release(shell: &mut Shell) -> Result<PathBuf> {
    let site = client(shell, Profile::Release)?;
    shell.run(shell.words("cargo build --release --package portalspace").env("PORTALSPACE_EMBED", site))?;
    Ok(binary(shell, "release"))
}

pub fn binary(shell: &Shell, folder: &str) -> PathBuf {
    shell.target.join(folder).join(format!("portalspace{EXE_SUFFIX}"))
}

fn modified(path: &Path) -> Option<std::time::SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}
