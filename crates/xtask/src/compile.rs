use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::Result;
use site::Profile;

use crate::shell::Shell;
use crate::tools;

/// Builds the client, and returns the folder of files to serve.
pub fn client(shell: &mut Shell, profile: Profile) -> Result<PathBuf> {
    tools::wasm_target(shell)?;
    site::build(shell.command("cargo"), &shell.root, &shell.target, profile)
}

/// Builds the `portalspace` binary around the optimised client.
pub fn release(shell: &mut Shell) -> Result<PathBuf> {
    let site = client(shell, Profile::Release)?;
    let mut build = shell.words("cargo build --release --package portalspace --no-default-features");
    shell.run(build.env("PORTALSPACE_EMBED", site))?;
    Ok(binary(shell, "release"))
}

pub fn binary(shell: &Shell, folder: &str) -> PathBuf {
    shell.target.join(folder).join(format!("portalspace{EXE_SUFFIX}"))
}
