//! Embeds the site that `cargo xtask build` names in `PORTALSPACE_EMBED`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-env-changed=PORTALSPACE_EMBED");
    let mut list = String::new();
    if let Some(site) = env::var_os("PORTALSPACE_EMBED").map(PathBuf::from) {
        println!("cargo::rerun-if-changed={}", site.display());
        add_folder(&mut list, &site, "")?;
    }
    let output = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo set no OUT_DIR")?);
    Ok(fs::write(output.join("site.rs"), format!("&[{list}]"))?)
}

fn add_folder(list: &mut String, folder: &Path, prefix: &str) -> Result<(), Box<dyn std::error::Error>> {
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
