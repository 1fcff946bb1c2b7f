use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::compile;
use crate::shell::Shell;

/// What travels with the binary. The font is inside it, so its licence must come too.
const PAPERS: [&str; 5] = ["README.md", "LICENSE", "docs", "deploy", "web/fonts/OFL.txt"];

/// Makes the release archive with the system's `tar`, which Windows has too.
pub fn archive(shell: &mut Shell) -> Result<PathBuf> {
    let binary = compile::release(shell)?;
    let name = format!("portalspace-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let dist = shell.target.join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    for source in PAPERS.iter().map(|paper| shell.root.join(paper)).chain([binary]) {
        copy_into(&source, &dist.join(&name))?;
    }
    let archive = format!("{name}.tar.gz");
    shell.run(shell.words("tar -czf").args([&archive, &name]).current_dir(&dist))?;
    Ok(dist.join(archive))
}

fn copy_into(source: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let copy = folder.join(source.file_name().unwrap_or_default());
    if source.is_dir() {
        fs::read_dir(source)?.try_for_each(|entry| copy_into(&entry?.path(), &copy))
    } else {
        Ok(fs::copy(source, copy).map(drop)?)
    }
}
