//! Embeds the client: the one that `cargo xtask` names in `PORTALSPACE_EMBED` or, for `cargo install`, one built here.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;

fn main() -> Result<()> {
    println!("cargo::rerun-if-env-changed=PORTALSPACE_EMBED");
    let output = PathBuf::from(env::var("OUT_DIR")?);
    let mut list = String::new();
    if let Some(site) = env::var_os("PORTALSPACE_EMBED").map(PathBuf::from) {
        println!("cargo::rerun-if-changed={}", site.display());
        add_folder(&mut list, &site, "")?;
    } else if env::var("PROFILE")? == "release" && env::var_os("CLIPPY_ARGS").is_none() {
        #[cfg(feature = "build-client")]
        add_folder(&mut list, &build_client(&output)?, "")?;
    }
    Ok(fs::write(output.join("site.rs"), format!("&[{list}]"))?)
}

#[cfg(feature = "build-client")]
fn build_client(output: &Path) -> Result<PathBuf> {
    use std::process::Command;

    anyhow::ensure!(
        site::has_wasm_target(Command::new(env::var("RUSTC")?)),
        "the client needs Rust's WebAssembly target. Run `rustup target add {}`, then try again",
        site::WASM
    );
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for source in ["Cargo.lock", "index.html", "crates", "web"] {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    let mut cargo = Command::new(env::var("CARGO")?);
    // The host's flags would hide the ones that the workspace sets for wasm.
    cargo.env_remove("CARGO_ENCODED_RUSTFLAGS").env_remove("RUSTFLAGS");
    // The outer build holds the lock on its own target folder.
    site::build(cargo, &root, &output.join("target"), site::Profile::Release)
}

fn add_folder(list: &mut String, folder: &Path, prefix: &str) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            add_folder(list, &entry.path(), &format!("{name}/"))?;
        } else {
            writeln!(list, "({name:?}, include_bytes!({:?})),", entry.path())?;
        }
    }
    Ok(())
}
